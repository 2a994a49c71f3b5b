name: Move the major tag

on:
  release:
    types: [released]

permissions: {}

concurrency: major-tag

jobs:
  move:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: true
      - name: Point v1 at v1.2.3
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if ! [[ $TAG =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]]; then
            echo "::error::The tag of a release must look like v1.2.3."
            exit 1
          fi
          major=${BASH_REMATCH[1]}
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | tail -n 1)
          if [ "$newest" != "$TAG" ]; then
            echo "$major stays where it is, since $newest is newer than $TAG."
            exit 0
          fi
          git push --force origin "$TAG^{commit}:refs/tags/$major"
