"""Asks one framework how many devices of a platform it sees, and prints the answer as JSON. The last one counts.

Usage: python -c SOURCE FRAMEWORK PLATFORM, where PLATFORM is cpu, cuda, rocm, tpu or other.
"""

from __future__ import annotations

import importlib
import importlib.util
import json
import os
import sys
from typing import Any


def jax_devices(jax: Any, platform: str) -> int:
    # Only the default backend counts: it is where the tests' arrays go.
    devices = jax.local_devices()
    if platform == "cpu":
        return len(devices)
    if platform == "other":
        return sum(device.platform != "cpu" for device in devices)
    return sum(device.platform in (("tpu",) if platform == "tpu" else ("gpu", platform)) for device in devices)


def torch_devices(torch: Any, platform: str) -> int:
    if platform == "cpu":
        return 1
    if platform == "tpu":
        runtime = importlib.import_module("torch_xla.runtime")
        return int(runtime.addressable_runtime_device_count()) if runtime.device_type() == "TPU" else 0
    backend = getattr(torch, "accelerator", torch.cuda) if platform == "other" else torch.cuda
    return int(backend.device_count()) if backend.is_available() else 0


def tensorflow_devices(tensorflow: Any, platform: str) -> int:
    if platform == "other":
        return sum(device.device_type != "CPU" for device in tensorflow.config.list_physical_devices())
    return len(tensorflow.config.list_physical_devices({"cpu": "CPU", "tpu": "TPU"}.get(platform, "GPU")))


COUNTERS = {"jax": jax_devices, "torch": torch_devices, "tensorflow": tensorflow_devices}


def tell(answer: dict[str, object]) -> None:
    os.write(REPORTS, f"\naccel-test: {json.dumps(answer)}\n".encode())


def ask(name: str, platform: str) -> dict[str, object]:
    spec = importlib.util.find_spec(name)
    # A plain folder called `jax` or `torch` in the project imports too, as a namespace package.
    if spec is None or spec.origin is None:
        return {"installed": False}
    answer: dict[str, object] = {"installed": True, "version": "unknown", "count": 0}
    # Stands if the import takes the process down.
    tell(answer)
    try:
        module = importlib.import_module(name)
        answer["version"] = str(getattr(module, "__version__", "unknown"))
        answer["count"] = COUNTERS[name](module, platform)
    except Exception as error:
        answer["error"] = f"{type(error).__name__}: {error}"[:2000]
    return answer


if __name__ == "__main__":
    # What a framework prints must not mix with the reports.
    REPORTS = os.dup(1)
    os.dup2(2, 1)
    tell({**ask(sys.argv[1], sys.argv[2]), "isWhole": True})
    sys.stderr.flush()
    # A framework's threads must not keep this process, and with it the device, from the tests.
    os._exit(0)
