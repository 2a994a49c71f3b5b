# Each platform is a device, so the flavors are amd64-debs and arm64-debs.
defaults:
  device_type: cpu
  cloud_runner: ubuntu-22.04-4core

# ${OPENMPI_VERSION} reaches the build as it stands here.
devices:
  amd64:
    build:
      platform: linux/amd64
      args:
        LD_LIBRARY_PATH: /usr/mpi/gcc/openmpi-${OPENMPI_VERSION}/lib:/lib/x86_64-linux-gnu:/usr/lib/x86_64-linux-gnu:/usr/local/nvidia/lib:/usr/local/nvidia/lib64:/usr/local/cuda/targets/x86_64-linux/lib
  arm64:
    build:
      platform: linux/arm64
      args:
        LD_LIBRARY_PATH: /usr/mpi/gcc/openmpi-${OPENMPI_VERSION}/lib:/lib/aarch64-linux-gnu:/usr/lib/aarch64-linux-gnu:/usr/local/nvidia/lib:/usr/local/cuda-12.9/targets/sbsa-linux/lib/

suites:
  debs:
    # With no steps, nothing runs in the image: it is built, and the packages are copied out.
    stage: build
    build:
      file: slurm-packages/Dockerfile.ubuntu-2204
      context: slurm-packages
      args:
        SLURM_VERSION: &version "25.11.2"
    collect: [/usr/src/debs/*.deb]
    # The workflow names the release after these.
    vars:
      version: *version
      distribution: ubuntu22.04
