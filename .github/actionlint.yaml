# The examples name the runners of the projects that they come from.
self-hosted-runner:
  labels: ["linux-*", "ubuntu-22.04-4core"]
