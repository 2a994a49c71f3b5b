# Two flavors, gpu-smoke and gpu-e2e. There is no image, so they run on the runner itself.
defaults:
  when_changed: [src_test_deps]
  # The tests get the built wheel, and `uv run` must not put the sources back in its place.
  install: uv sync --no-editable --extra cuda
  env: { UV_NO_SYNC: 1 }
  python: uv run python

devices:
  gpu:
    device_type: cuda12
    device_name: a100
    cloud_runner: linux-amd64-gpu-a100-latest-1
    frameworks: [torch]

suites:
  smoke:
    timeout_minutes: 30
    maxfail: 1
    steps:
      - { name: train only, run: make test-smoke-gpu-train-only, timeout_minutes: 10 }
      - { name: generation, run: make test-smoke-gpu-generation, timeout_minutes: 10 }
      - { name: resume, run: make test-smoke-gpu-resume, timeout_minutes: 10 }
      - { name: structured generation, run: make test-smoke-gpu-structured-generation, timeout_minutes: 10 }
      - { name: timeseries, run: make test-smoke-gpu-timeseries, timeout_minutes: 10 }
      - { name: SmolLM2, run: make test-smoke-gpu-smollm2, timeout_minutes: 20 }
  e2e:
    required: false
    timeout_minutes: 60
    steps:
      - { name: e2e, run: make test-e2e, timeout_minutes: 45 }
