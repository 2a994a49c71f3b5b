# Each flavor is a stage that `/bot run` can name. `/bot help` lists them.
defaults:
  base_image: nvcr.io/nvidia/pytorch:25.06-py3
filters:
  parallel: ["tinyllm/parallel.py", "tests/test_parallel.py"]
devices:
  CPU:
    device_type: cpu
    cloud_runner: ubuntu-latest
    base_image: python:3.12
  A10: { device_type: cuda12, device_name: A10 }
  H100_PCIe: { device_type: cuda12, device_name: H100_PCIe }
  DGX_H100: { device_type: cuda12, device_name: DGX_H100, device_count: 4 }
suites:
  Build:
    stage: build
    devices: [CPU]
    steps:
      - name: package
        run: mkdir -p dist && python3 -m zipfile --create dist/tinyllm.zip tinyllm
      - name: sanity check
        run: cd dist && PYTHONPATH=tinyllm.zip python3 -c "import tinyllm.sampling, tinyllm.parallel"
    collect: [dist/*.zip]
  Pre-Merge:
    devices: [A10, H100_PCIe]
    pytest_marker: not post_merge and not multi_gpu
    when_changed: [src_test_deps]
  Multi-GPU:
    multi_gpu: true
    devices: [DGX_H100]
    pytest_marker: multi_gpu and not post_merge
    when_changed: [parallel]
  Post-Merge:
    trigger: post-merge
    devices:
      H100_PCIe: { pytest_marker: post_merge and not multi_gpu }
      DGX_H100: { pytest_marker: post_merge and multi_gpu, multi_gpu: true }
