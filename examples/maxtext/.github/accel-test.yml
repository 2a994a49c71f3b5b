# MaxText's 14 flavors, and its notebooks.
defaults:
  container_resource_option: --init --privileged
  xla_python_client_mem_fraction: 0.75
  tf_force_gpu_allow_growth: false
  # A test that the change itself adds runs at once, and from then on only on a schedule.
  scheduled_marker: scheduled_only and not newly_added
  env:
    LIBTPU_INIT_ARGS: --xla_tpu_scoped_vmem_limit_kib=65536
    MAXTEXT_PACKAGE_EXTRA: tpu
    UV_TORCH_BACKEND: cpu
    VLLM_TARGET_DEVICE: tpu
  # Only without maxtext_installed.
  install: |
    python3 -m uv venv --seed
    source .venv/bin/activate
    uv pip install --resolution=lowest ".[$MAXTEXT_PACKAGE_EXTRA]"
  setup: |
    export PYTHONPATH="$PWD/src${PYTHONPATH:+:$PYTHONPATH}"
    export MAXTEXT_REPO_ROOT="$PWD" MAXTEXT_PKG_DIR="$PWD/src/maxtext"
    export MAXTEXT_ASSETS_ROOT="$PWD/src/maxtext/assets" MAXTEXT_TEST_ASSETS_ROOT="$PWD/tests/assets"

devices:
  tpu: &tpu
    device_type: tpu
    device_name: v6e-4
    device_count: 4
    frameworks: [jax]
    cloud_runner: linux-x86-ct6e-180-4tpu
    pytest_marker: not cpu_only and not gpu_only
  tpu7x:
    <<: *tpu
    device_name: tpu7x-8
    cloud_runner: linux-x86-tpu7x-224-4tpu
  gpu:
    device_type: cuda12
    device_name: a100-40gb-4
    device_count: 4
    frameworks: [jax]
    cloud_runner: linux-x86-a2-48-a100-4gpu
    pytest_marker: not cpu_only and not tpu_only
    container_resource_option: --init --shm-size 2g --runtime=nvidia --gpus all --privileged
    xla_python_client_mem_fraction: 0.65
    tf_force_gpu_allow_growth: true
    env: { LIBTPU_INIT_ARGS: null, MAXTEXT_PACKAGE_EXTRA: cuda12 }
  cpu:
    device_type: cpu
    device_name: X64
    cloud_runner: linux-x86-n2-32
    pytest_marker: cpu_only
    env: { TPU_SKIP_MDS_QUERY: 1, ALLOW_MULTIPLE_LIBTPU_LOAD: true }

suites:
  unit:
    pytest_marker: not integration_test and not post_training
    pytest_args: --ignore=tests/post_training
    devices:
      tpu: { total_workers: 2 }
      tpu7x:
      gpu:
      cpu: { total_workers: 4, processes: auto }
  integration:
    pytest_marker: integration_test and not post_training
    pytest_args: --ignore=tests/post_training
  post-training-unit:
    pytest_marker: not integration_test and post_training
    pytest_args: tests/post_training/unit tests/unit
    env: &post-training { MAXTEXT_PACKAGE_EXTRA: tpu-post-train }
    devices:
      tpu:
      tpu7x:
      cpu: { pytest_marker: post_training, total_workers: 4, processes: auto }
  post-training-integration:
    pytest_marker: integration_test and post_training
    pytest_args: tests/post_training/integration
    env: *post-training
    devices: [tpu, tpu7x, cpu]
  notebook:
    trigger: on-demand
    notebooks: [src/maxtext/examples/*.ipynb]
    env: *post-training
    devices:
      cpu: { flavor: notebook }
