# Two runner groups times two suites: g6-library, g5-library, g6-cli and g5-cli.
defaults:
  device_type: cuda12
  base_image: nvidia/cuda:12.6.3-devel-ubuntu24.04
  container_resource_option: --mount type=tmpfs,destination=/tmp --privileged --shm-size 64gb --gpus all --ipc host
  volumes: [/mnt/hf_cache:/mnt/cache/]
  when_changed: [src_test_deps]
  env:
    OPTIMUM_NVIDIA_IS_CI: ON
    HF_HUB_ENABLE_HF_TRANSFER: ON
    DEBIAN_FRONTEND: noninteractive
  # The image has no Python, and its Ubuntu has no 3.10.
  install: |
    apt-get update
    apt-get install -y git libmpich-dev libopenmpi-dev openmpi-bin pipx
    pipx run uv venv --python 3.10 --seed /opt/venv
    source /opt/venv/bin/activate
    pip install --upgrade -e ".[quality,tests]" --extra-index-url https://pypi.nvidia.com
  setup: python3 -c "import tensorrt_llm; print('TensorRT-LLM', tensorrt_llm.__version__)"

devices:
  g6: { cloud_runner: { group: aws-g6-12xlarge-cache } }
  g5: { cloud_runner: { group: aws-g5-12xlarge-cache } }

suites:
  library:
    pytest_args: tests --ignore=tests/cli -s -v -p no:warnings -o log_cli=true
  cli:
    pytest_args: tests/cli -s -rx -p no:warnings
    vars: { hold: true }
