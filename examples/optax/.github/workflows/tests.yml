name: tests

on:
  pull_request:
  push: { branches: [main] }
  schedule: [{ cron: "0 3 * * *" }]

permissions: {}

jobs:
  lint:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - run: pipx run ruff check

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
    needs: [lint, plan]
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    timeout-minutes: 70
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.vars.python }}
          cache: pip
      - uses: org/accel-test-action@v1
        env:
          JAX_NIGHTLY_INDEX: ${{ vars.JAX_NIGHTLY_INDEX }}
        with:
          plan: ${{ needs.plan.outputs.plan }}

  gate:
    if: always()
    needs: [lint, plan, test]
    runs-on: ubuntu-latest
    permissions: { actions: read, contents: read }
    steps:
      - uses: org/accel-test-action/gate@v1
        with:
          jobs: ${{ toJSON(needs) }}
          plan: ${{ needs.plan.outputs.plan }}
