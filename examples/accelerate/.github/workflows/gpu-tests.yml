name: GPU tests

on:
  push: { branches: [main] }
  schedule: [{ cron: "0 2 * * *" }]

permissions: {}

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: { actions: read, contents: read }
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      plan: ${{ steps.plan.outputs.plan }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - id: plan
        uses: org/accel-test-action@v1
        with: { mode: resolve, flavor: all, store: github }

  test:
    needs: plan
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    timeout-minutes: 130
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: org/accel-test-action@v1
        with:
          plan: ${{ needs.plan.outputs.plan }}

  gate:
    if: always()
    needs: [plan, test]
    runs-on: ubuntu-latest
    permissions: { actions: read, contents: read, issues: write }
    steps:
      - uses: org/accel-test-action/gate@v1
        with:
          jobs: ${{ toJSON(needs) }}
          plan: ${{ needs.plan.outputs.plan }}
          issue: true
