# Runs flavors of .github/accel-test.yml for the workflow that calls it.
name: MaxText Test Coordinator

on:
  workflow_call:
    inputs:
      flavor:
        description: A flavor such as tpu-unit or notebook, several of them, or all.
        type: string
        required: true
      base_image:
        description: An image in the project's registry.
        type: string
        required: true
      is_scheduled_run: { type: boolean, default: false }
      maxtext_installed: { type: boolean, default: true }
      # With total_workers above 1, the call runs this one shard. Otherwise it runs all that the settings ask for.
      worker_group: { type: number, default: 1 }
      total_workers: { type: number, default: 1 }
    secrets:
      HF_TOKEN: { required: false }

permissions: {}

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      plan: ${{ steps.plan.outputs.plan }}
      id: ${{ steps.plan.outputs.plan_id }}
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - id: plan
        uses: org/accel-test-action@v1
        with:
          mode: resolve
          flavor: ${{ inputs.flavor }}
          base_image: gcr.io/tpu-prod-env-multipod/${{ inputs.base_image }}
          is_scheduled_run: ${{ inputs.is_scheduled_run }}
          maxtext_installed: ${{ inputs.maxtext_installed }}
          working_directory: ${{ inputs.maxtext_installed && '/deps' || '.' }}
          worker_group: ${{ inputs.total_workers > 1 && inputs.worker_group || '' }}
          total_workers: ${{ inputs.total_workers > 1 && inputs.total_workers || '' }}

  test:
    needs: plan
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
    runs-on: ${{ matrix.cloud_runner }}
    permissions: { contents: read }
    steps:
      - if: ${{ !inputs.maxtext_installed }}
        uses: actions/checkout@v6
        with: { persist-credentials: false }
      - id: test
        uses: org/accel-test-action@v1
        with:
          plan: ${{ needs.plan.outputs.plan }}
        env:
          HF_TOKEN: ${{ secrets.HF_TOKEN }}
      - if: always() && steps.test.outputs.results_dir != ''
        uses: actions/upload-artifact@v7
        with:
          # All the calls of a run share its artifacts.
          name: ${{ needs.plan.outputs.id }}-${{ steps.test.outputs.artifact_name }}
          path: ${{ steps.test.outputs.results_dir }}
          include-hidden-files: true

  gate:
    # One shard alone can't show that every test ran.
    if: always() && inputs.total_workers <= 1
    needs: [plan, test]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: ${{ needs.plan.outputs.id }}-*
          path: ${{ runner.temp }}/results
      - uses: org/accel-test-action/gate@v1
        with:
          jobs: ${{ toJSON(needs) }}
          plan: ${{ needs.plan.outputs.plan }}
          results: ${{ runner.temp }}/results
