# The examples name the runners of the projects that they come from.
self-hosted-runner:
  labels: [gpu, "linux-*", "ubuntu-22.04-4core"]
