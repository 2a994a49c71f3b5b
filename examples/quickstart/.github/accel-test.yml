# Two devices times two suites: cpu-unit, gpu-unit and gpu-integration.
# There is no base_image, so the tests run in place.
defaults:
  # So that the example runs on a machine without pytest.
  setup: |
    if ! python3 -c "import pytest" 2>/dev/null; then
      python3 -m venv .venv
      source .venv/bin/activate
      python3 -m pip install --quiet pytest
    fi
devices:
  cpu:
    device_type: cpu
    cloud_runner: ubuntu-latest
    pytest_marker: not gpu_only
  gpu:
    device_type: cuda12
    device_name: a100-40gb-4
    xla_python_client_mem_fraction: 0.65
suites:
  unit:
    pytest_marker: not integration_test
  integration:
    devices: [gpu]
    pytest_marker: integration_test
