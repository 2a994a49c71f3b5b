defaults:
  install: python3 -m pip install ".[test]" pytest-xdist
  pytest_args: -n auto --pyargs optax
  # From another folder, so that the installed package is tested and not the checkout.
  setup: mkdir -p build/elsewhere
  working_directory: build/elsewhere
  timeout_minutes: 60

devices:
  cpu:
    cloud_runner: ubuntu-latest

axes:
  python:
    py3.10: { vars: { python: "3.10" } }
    py3.12: { vars: { python: "3.12" } }
    py3.13: { vars: { python: "3.13" } }
  jax:
    oldest:
      vars: { python: "3.10" }
      setup: python3 -m pip install jax==0.5.3 jaxlib==0.5.3
    nightly:
      vars: { python: "3.12" }
      setup: python3 -m pip install --upgrade --pre jax jaxlib --index-url "$JAX_NIGHTLY_INDEX"
      pass_env: [JAX_NIGHTLY_INDEX]

suites:
  # The newest JAX on every Python, and each other JAX on one Python.
  newest:
    axes: [python]
  jax:
    axes: [jax]
