# Builds the packages for each platform, and publishes them as one release if all were built.
# The version, the platforms and the build arguments are in .github/accel-test.yml.
name: Slurm packages

on:
  workflow_dispatch:

permissions: {}

# Two runs would write to the same release.
concurrency: ${{ github.workflow }}

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      plan: ${{ steps.plan.outputs.plan }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: plan
        uses: org/accel-test-action@v1
        with:
          mode: resolve
          flavor: debs

  build:
    needs: plan
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: build
        uses: org/accel-test-action@v1
        with:
          plan: ${{ needs.plan.outputs.plan }}
      - name: Upload the packages and the result
        if: always() && steps.build.outputs.results_dir != ''
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.build.outputs.artifact_name }}
          path: ${{ steps.build.outputs.results_dir }}
          include-hidden-files: true
          if-no-files-found: error

  gate:
    if: always()
    needs: [plan, build]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: accel-test-*
          path: ${{ runner.temp }}/results
      - uses: org/accel-test-action/gate@v1
        with:
          jobs: ${{ toJSON(needs) }}
          plan: ${{ needs.plan.outputs.plan }}
          planned_jobs: build
          results: ${{ runner.temp }}/results

  # The only job that may write. It checks nothing out.
  release:
    needs: [plan, gate]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # to make the release
    env:
      VERSION: ${{ fromJSON(needs.plan.outputs.matrix).include[0].vars.version }}
      DISTRIBUTION: ${{ fromJSON(needs.plan.outputs.matrix).include[0].vars.distribution }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: accel-test-*
          path: ${{ runner.temp }}/results
      - uses: org/accel-test-action/release@v1
        with:
          tag_name: slurm-packages-${{ env.DISTRIBUTION }}-${{ env.VERSION }}
          name: Slurm packages ${{ env.VERSION }} for ${{ env.DISTRIBUTION }}
          prerelease: false
          files: ${{ runner.temp }}/results/**/*.deb
          # Both platforms build the _all.deb packages. Should they differ, amd64's are published.
          on_name_clash: first
