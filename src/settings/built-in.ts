const TPU = {
  device_type: 'tpu',
  device_name: 'v6e-4',
  cloud_runner: 'linux-x86-ct6e-180-4tpu',
  pytest_marker: 'not cpu_only and not gpu_only',
  xla_python_client_mem_fraction: 0.75,
  tf_force_gpu_allow_growth: false,
  container_resource_option: '--privileged',
}

const GPU = {
  device_type: 'cuda12',
  device_name: 'a100-40gb-4',
  cloud_runner: 'linux-x86-a2-48-a100-4gpu',
  pytest_marker: 'not cpu_only and not tpu_only',
  xla_python_client_mem_fraction: 0.65,
  tf_force_gpu_allow_growth: true,
  container_resource_option: '--shm-size 2g --runtime=nvidia --gpus all --privileged',
}

const CPU = {
  device_type: 'cpu',
  device_name: 'X64',
  cloud_runner: 'linux-x86-n2-16',
  xla_python_client_mem_fraction: 0.75,
  tf_force_gpu_allow_growth: false,
  container_resource_option: '--privileged',
}

/** MaxText's six flavors, in the format of the settings file. */
export const BUILT_IN = {
  devices: { tpu: TPU, gpu: GPU, cpu: CPU },
  suites: {
    unit: {
      pytest_marker: 'not integration_test',
      devices: { tpu: null, gpu: null, cpu: { pytest_marker: 'cpu_only' } },
    },
    integration: { pytest_marker: 'integration_test', devices: ['tpu', 'gpu'] },
    notebook: { notebooks: ['**/*.ipynb'], devices: { cpu: { flavor: 'notebook' } } },
  },
}
