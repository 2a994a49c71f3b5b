# ARC's Kubernetes modes have no engine. The image becomes the job's own container, and the pod's spec asks for the devices.
devices:
  gpu:
    device_type: cuda12
    cloud_runner: arc-gpu
    base_image: ghcr.io/acme/test:latest
    timeout_minutes: 120
suites:
  unit:
    total_workers: 2
