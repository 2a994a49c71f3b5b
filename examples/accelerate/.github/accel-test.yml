defaults:
  device_type: cuda12
  frameworks: [torch]
  base_image: huggingface/accelerate:gpu-nightly
  container_resource_option: --gpus all --shm-size 16gb
  trigger: post-merge
  timeout_minutes: 120
  install:
    - source activate accelerate
    - pip install -e ".[testing,test_trackers]" pytest-reportlog
  setup: |
    if [ "$ACCEL_TEST_SCHEDULED" = true ]; then export RUN_SLOW=yes; else export TESTING_MOCKED_DATALOADERS=1; fi

devices:
  single:
    cloud_runner: { group: aws-g6-4xlarge-plus }
    env: { CUDA_VISIBLE_DEVICES: "0" }
  multi:
    cloud_runner: { group: aws-g6-12xlarge-plus }
    device_count: 2
    env: { CUDA_VISIBLE_DEVICES: "0,1" }

suites:
  # One job and one install. Each step is a pytest call of its own, as in the Makefile.
  core:
    steps:
      - name: core
        pytest_args:
          - tests
          - --ignore-glob=*/test_big_modeling.py
          - --ignore-glob=*/test_cli.py
          - --ignore-glob=*/test_examples.py
          - --ignore-glob=*/test_modeling_utils.py
          - --ignore=tests/deepspeed
          - --ignore=tests/fsdp
          - --ignore=tests/tp
      - { name: cli, pytest_args: tests/test_cli.py }
      - { name: big-modeling, pytest_args: tests/test_big_modeling.py tests/test_modeling_utils.py }
      - { name: fsdp, pytest_args: tests/fsdp }
      - { name: tp, pytest_args: tests/tp }
      - { name: examples, pytest_args: tests/test_examples.py }
  deepspeed:
    base_image: huggingface/accelerate:gpu-deepspeed-nightly
    pytest_args: tests/deepspeed

  # Other projects' tests, against this checkout. Their folders are made by setup.
  trainer:
    trigger: schedule
    base_image: huggingface/accelerate:gpu-deepspeed-nightly
    setup:
      - git clone --depth 1 https://github.com/huggingface/transformers
      - pip install "./transformers[torch,deepspeed-testing]"
    working_directory: transformers
    env: { WANDB_DISABLED: "true" }
    pytest_args: tests/trainer
  skorch:
    trigger: schedule
    devices: [multi]
    setup:
      - git clone --depth 1 https://github.com/skorch-dev/skorch
      - pip install "./skorch[test]" flaky
    working_directory: skorch
    pytest_args: -k TestAccelerate
