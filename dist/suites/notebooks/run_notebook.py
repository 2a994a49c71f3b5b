"""Runs one notebook on this Python, and reports each cell as it starts, so that a kill still names one.

It uses nbclient, which papermill is built on. papermill itself passes a notebook that `sys.exit(0)` cut short.
"""

from __future__ import annotations

import contextlib
import importlib
import json
import os
import sys
import traceback
from typing import Any

KERNEL = "accel-test"

# The kernel inherits our streams, so what it prints must not mix with the reports.
REPORTS = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)


def report(**fields: object) -> None:
    print("\naccel-test:", json.dumps(fields), file=REPORTS, flush=True)


def register_kernel(folder: str) -> None:
    """The notebook's own kernel may not exist here, or may be another Python."""
    spec = os.path.join(folder, "kernels", KERNEL)
    os.makedirs(spec, exist_ok=True)
    argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    with open(os.path.join(spec, "kernel.json"), "w") as file:
        json.dump({"argv": argv, "display_name": KERNEL, "language": "python"}, file)
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, [folder, os.environ.get("JUPYTER_PATH")]))


def join_streams(cell: Any) -> None:
    """A secret that came in two messages would not be found in either."""
    joined: list[Any] = []
    for output in cell.outputs:
        last = joined[-1] if joined else {}
        if output.output_type == "stream" and last.get("output_type") == "stream" and last["name"] == output.name:
            last["text"] += output.text
        else:
            joined.append(output)
    cell.outputs[:] = joined


def live_client(notebook: Any) -> Any:
    client = importlib.import_module("nbclient").NotebookClient(notebook, kernel_name=KERNEL, timeout=None)
    process = client.process_message

    def show_and_process(message: Any, *rest: Any) -> Any:
        if message["msg_type"] == "stream":
            os.write(2, message["content"]["text"].encode(errors="replace"))
        return process(message, *rest)

    client.process_message = show_and_process
    return client


def execute(source: str, copy: str) -> dict[str, object]:
    nbformat = importlib.import_module("nbformat")
    errors = importlib.import_module("nbclient.exceptions")
    with open(source, encoding="utf-8-sig") as file:
        notebook = nbformat.read(file, as_version=4)
    cells = [(index, cell) for index, cell in enumerate(notebook.cells) if cell.cell_type == "code"]
    if not any(cell.source.strip() for _, cell in cells):
        return {"outcome": "skipped", "error": "It has no code."}
    # Stored outputs would pass for this run's.
    for _, cell in cells:
        cell.outputs, cell.execution_count = [], None

    def save() -> None:
        nbformat.write(notebook, copy + ".draft")
        os.replace(copy + ".draft", copy)

    save()
    client = live_client(notebook)
    with client.setup_kernel():
        for count, (index, cell) in enumerate(cells, 1):
            report(cell=index + 1, source=cell.source[:2000])
            try:
                client.execute_cell(cell, index, execution_count=count)
            except errors.CellExecutionError as error:
                lines = [line for output in cell.outputs for line in output.get("traceback", [])]
                details = "\n".join(lines)[-20_000:]
                return {"outcome": "failed", "error": f"{error.ename}: {error.evalue[:2000]}", "details": details}
            except errors.DeadKernelError:
                return {"outcome": "crashed", "error": "The kernel died."}
            finally:
                join_streams(cell)
                save()
    return {"outcome": "passed"}


def main() -> None:
    source, copy = sys.argv[1:]
    with contextlib.suppress(FileNotFoundError):
        os.remove(copy)
    register_kernel(os.path.dirname(copy))
    try:
        report(**execute(source, copy))
    except Exception as error:
        report(outcome="error", error=f"{type(error).__name__}: {error}", details=traceback.format_exc())


main()
