# For Actions Runner Controller in its kubernetes and kubernetes-novolume modes.
name: accel-test

on:
  pull_request:
  push:
    branches: [main]

permissions: {}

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
        with: { mode: resolve, flavor: all }

  test:
    needs: plan
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    container:
      image: ${{ matrix.base_image }}
    timeout-minutes: 130
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: org/accel-test-action@v1
        with:
          plan: ${{ needs.plan.outputs.plan }}
          results_dir: accel-test-results
      # It uses no output of the test step: in kubernetes-novolume mode, a step that fails loses its outputs.
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: accel-test-${{ matrix.flavor }}-${{ matrix.worker_group }}of${{ matrix.total_workers }}-attempt${{ github.run_attempt }}
          path: accel-test-results
          include-hidden-files: true
          retention-days: 30

  gate:
    if: always()
    needs: [plan, test]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: accel-test-*
          path: ${{ runner.temp }}/results
      - uses: org/accel-test-action/gate@v1
        with:
          jobs: ${{ toJSON(needs) }}
          plan: ${{ needs.plan.outputs.plan }}
          results: ${{ runner.temp }}/results
