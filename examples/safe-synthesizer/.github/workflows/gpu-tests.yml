# Runs the flavors of .github/accel-test.yml. `GPU CI Status` is the required check.
name: GPU Tests

on:
  schedule:
    - cron: "0 2 * * *"
  # To test pull requests, through the branches that copy-pr-bot makes of them:
  # push: { branches: ["pull-request/[0-9]+"] }
  workflow_dispatch:
    inputs:
      suite:
        description: Which suite
        type: choice
        options: [all, smoke, e2e]
        default: all
        required: true

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  plan:
    runs-on: linux-amd64-cpu4
    permissions: { contents: read, pull-requests: read }
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      has_jobs: ${{ steps.plan.outputs.has_jobs }}
      plan: ${{ steps.plan.outputs.plan }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - id: changes
        uses: org/accel-test-action/detect-changes@v1
      - id: plan
        uses: org/accel-test-action@v1
        with:
          mode: resolve
          flavor: ${{ inputs.suite || 'all' }}
          change_report: ${{ steps.changes.outputs.change_report }}

  test:
    needs: plan
    if: needs.plan.outputs.has_jobs == 'true'
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    continue-on-error: ${{ !matrix.required }}
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { fetch-depth: 0, persist-credentials: false }
      - uses: astral-sh/setup-uv@v7
      - id: test
        uses: org/accel-test-action@v1
        with:
          plan: ${{ needs.plan.outputs.plan }}
      - if: always() && steps.test.outputs.results_dir != ''
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.test.outputs.artifact_name }}
          path: ${{ steps.test.outputs.results_dir }}
          include-hidden-files: true

  gate:
    name: GPU CI Status
    if: always()
    needs: [plan, test]
    runs-on: linux-amd64-cpu4
    steps:
      - uses: actions/download-artifact@v8
        with: { pattern: accel-test-*, path: "${{ runner.temp }}/results" }
      - uses: org/accel-test-action/gate@v1
        with:
          jobs: ${{ toJSON(needs) }}
          plan: ${{ needs.plan.outputs.plan }}
          results: ${{ runner.temp }}/results
