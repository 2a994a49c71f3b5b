devices:
  cpu:
    cloud_runner: ubuntu-latest
    device_count: 2
  gpu:
    device_type: cuda12
    device_count: 4
    cloud_runner: [self-hosted, gpu-4]
    env: { BACKEND: nccl }
suites:
  torch:
    frameworks: [torch]
    pytest_args: tests/test_torch.py
    ranks: auto
  jax:
    devices: [cpu]
    frameworks: [jax]
    pytest_args: tests/test_jax.py
    ranks: 2
