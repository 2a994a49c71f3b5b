# Runs the flavors of .github/accel-test.yml. Make the job `gate` the required check.
name: GPU tests

on:
  pull_request:
    branches: [main]
  push:
    branches: [ci-*]

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.head_ref || github.run_id }}
  cancel-in-progress: true

jobs:
  plan:
    runs-on: ubuntu-latest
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
          flavor: all
          change_report: ${{ steps.changes.outputs.change_report }}

  test:
    needs: plan
    if: needs.plan.outputs.has_jobs == 'true'
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - id: test
        uses: org/accel-test-action@v1
        with:
          plan: ${{ needs.plan.outputs.plan }}
          keep_container: ${{ runner.debug == '1' && 'always' || 'on-failure' }}
        env:
          HF_TOKEN: ${{ secrets.OPTIMUM_NVIDIA_HUB_READ_TOKEN }}
      - if: always() && steps.test.outputs.results_dir != ''
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.test.outputs.artifact_name }}
          path: ${{ steps.test.outputs.results_dir }}
          include-hidden-files: true
      # The step `test` has logged the command that enters its container.
      - id: hold
        name: Hold the runner for debugging
        if: matrix.vars.hold && (failure() || runner.debug == '1')
        uses: huggingface/tailscale-action@e3e2cf6b630814899bce97e3ae31f701c6ba2b7e # main
        with:
          waitForSSH: true
          authkey: ${{ secrets.TAILSCALE_SSH_AUTHKEY }}
          slackChannel: ${{ secrets.SLACK_CIFEEDBACK_CHANNEL }}
          slackToken: ${{ secrets.SLACK_CIFEEDBACK_BOT_TOKEN }}

  gate:
    if: always()
    needs: [plan, test]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with: { pattern: accel-test-*, path: "${{ runner.temp }}/results" }
      - uses: org/accel-test-action/gate@v1
        with:
          jobs: ${{ toJSON(needs) }}
          plan: ${{ needs.plan.outputs.plan }}
          results: ${{ runner.temp }}/results
