# Two flavors, cpu-unit and gpu-unit. Neither runs for a change to the docs alone.
defaults:
  install: python3 -c "import pytest" || python3 -m pip install pytest
  timeout_minutes: 120
devices:
  cpu:
    device_type: cpu
    cloud_runner: ubuntu-latest
    pytest_marker: not gpu_only
    total_workers: 2
  gpu:
    device_type: cuda12
    cloud_runner: [self-hosted, gpu]
    pytest_marker: gpu_only
    # One shard, until the timings say that the tests take longer than this.
    total_workers: auto
    target_minutes: 15
suites:
  unit:
    when_changed: [src_test_deps]
