# Plans what to test, runs each shard on its device, and checks that every test ran.
# Devices and suites are in .github/accel-test.yml. Make the job `gate` the required check.
name: accel-test

# No `paths` filter here: a required check that never starts stays pending. The plan leaves out what did not change.
on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  # A scheduled run also has the tests that are marked scheduled_only.
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions: {}

# A new push to a pull request frees the runners of the one before.
concurrency:
  group: ${{ github.workflow }}-${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  plan:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: read # to list a pull request's files
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      has_jobs: ${{ steps.plan.outputs.has_jobs }}
      plan: ${{ steps.plan.outputs.plan }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: changes
        uses: org/accel-test-action/detect-changes@v1
      # The newest timings that a gate saved. The first run has none, and splits by count.
      - name: Restore the timings
        uses: actions/cache/restore@v5
        with:
          path: accel-test-timings.json
          key: accel-test-timings-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: accel-test-timings-
      - id: plan
        uses: org/accel-test-action@v1
        with:
          mode: resolve
          flavor: all
          change_report: ${{ steps.changes.outputs.change_report }}
          durations: accel-test-timings.json

  test:
    needs: plan
    # To GitHub an empty matrix is an error.
    if: needs.plan.outputs.has_jobs == 'true'
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    continue-on-error: ${{ !matrix.required }}
    # A little above timeout_minutes in the settings, which covers neither the checkout nor the upload.
    timeout-minutes: 130
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The flavor and the shard come from the matrix. Secrets go in this step's `env`.
      - id: test
        uses: org/accel-test-action@v1
        with:
          plan: ${{ needs.plan.outputs.plan }}
      - name: Upload the results
        if: always() && steps.test.outputs.results_dir != ''
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.test.outputs.artifact_name }}
          path: ${{ steps.test.outputs.results_dir }}
          include-hidden-files: true
          if-no-files-found: error
          # "Re-run failed jobs" needs the passed shards' results, and GitHub offers it for 30 days.
          retention-days: 30

  gate:
    # Plain always(): a skipped job counts as a passed check, so the gate must run even after a cancel.
    if: always()
    needs: [plan, test]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - name: Download the results
        uses: actions/download-artifact@v8
        with:
          pattern: accel-test-*
          path: ${{ runner.temp }}/results
      - name: Restore the timings
        uses: actions/cache/restore@v5
        with:
          path: accel-test-timings.json
          key: accel-test-timings-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: accel-test-timings-
      - id: gate
        uses: org/accel-test-action/gate@v1
        with:
          jobs: ${{ toJSON(needs) }}
          plan: ${{ needs.plan.outputs.plan }}
          results: ${{ runner.temp }}/results
          durations: accel-test-timings.json
      # A red run's timings are worth keeping too.
      - name: Save the timings
        if: always() && steps.gate.outputs.durations_updated == 'true'
        uses: actions/cache/save@v5
        with:
          path: accel-test-timings.json
          key: accel-test-timings-${{ github.run_id }}-${{ github.run_attempt }}
