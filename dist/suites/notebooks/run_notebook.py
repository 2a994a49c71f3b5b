"""Runs one notebook on this Python, and reports each cell as it starts, so that a kill still names one.

It uses nbclient, which papermill is built on. papermill itself passes a notebook that `sys.exit(0)` cut short.
"""

from __future__ import annotations

import importlib
import json
import os
import sys
import traceback
from typing import Any

KERNEL = "accel-test"
# Far more than is kept. The cut that counts comes after secrets are removed, so that it halves none.
MOST_CHARS = 100_000
# Linux allows a socket's path 107 bytes, and the kernel adds a suffix.
LONGEST_SOCKET_PATH = 90

# IPython carries on after a failed `!python train.py`. Only its newest versions have a setting for that.
FAIL_ON_SHELL_ERRORS = """
import subprocess
from ipykernel import zmqshell

def system(command, run=zmqshell.system):
    code = run(command)
    if code:
        raise subprocess.CalledProcessError(code, command)
    return code

zmqshell.system = system
"""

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
    # Captured, what native code says as it aborts would die with the kernel.
    argv.append("--IPKernelApp.capture_fd_output=False")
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


def live_client(notebook: Any, folder: str) -> Any:
    client = importlib.import_module("nbclient").NotebookClient(notebook, kernel_name=KERNEL, timeout=None)
    # Two jobs on one runner may be given the same free port, which can't happen to a socket file.
    sockets = os.path.join(folder, "ipc")
    if len(os.fsencode(sockets)) <= LONGEST_SOCKET_PATH:
        client.config.KernelManager.merge({"transport": "ipc", "ip": sockets})
    process = client.process_message

    def show_and_process(message: Any, *rest: Any) -> Any:
        if message["msg_type"] == "stream":
            os.write(2, message["content"]["text"].encode(errors="replace"))
        return process(message, *rest)

    client.process_message = show_and_process
    return client


def failure_in(cell: Any) -> dict[str, object] | None:
    """`%run` and `%%capture` show an exception and carry on, so the outputs decide."""
    errors = [output for output in cell.outputs if output.output_type == "error"]
    if not errors or "raises-exception" in cell.metadata.get("tags", []):
        return None
    return failure(errors[-1].ename, errors[-1].evalue, errors[-1].traceback)


def failure(name: str, value: str, lines: list[str]) -> dict[str, object]:
    return {"outcome": "failed", "error": f"{name}: {value}"[:MOST_CHARS], "details": "\n".join(lines)[-MOST_CHARS:]}


def execute(source: str, copy: str) -> dict[str, object]:
    nbformat = importlib.import_module("nbformat")
    errors = importlib.import_module("nbclient.exceptions")
    with open(source, encoding="utf-8-sig") as file:
        notebook = nbformat.read(file, as_version=4)
    cells = [(index, cell) for index, cell in enumerate(notebook.cells) if cell.cell_type == "code"]
    if not any(cell.source.strip() and "skip-execution" not in cell.metadata.get("tags", []) for _, cell in cells):
        return {"outcome": "skipped", "error": "It has no code to run."}
    # Stored outputs would pass for this run's.
    for _, cell in cells:
        cell.outputs, cell.execution_count = [], None

    def save() -> None:
        nbformat.write(notebook, copy + ".draft")
        os.replace(copy + ".draft", copy)

    save()
    client = live_client(notebook, os.path.dirname(copy))
    with client.setup_kernel():
        # A notebook that reads `_exit_code` deals with such failures itself.
        if not any("_exit_code" in cell.source for _, cell in cells):
            client.kc.execute(f"exec({FAIL_ON_SHELL_ERRORS!r}, {{}})", silent=True)
        for count, (index, cell) in enumerate(cells, 1):
            report(cell=index + 1, source=cell.source[:MOST_CHARS])
            try:
                client.execute_cell(cell, index, execution_count=count)
            except errors.CellExecutionError as error:
                return failure_in(cell) or failure(error.ename, error.evalue, [])
            except errors.DeadKernelError:
                return {"outcome": "crashed", "error": "The kernel died."}
            finally:
                join_streams(cell)
                save()
            if failed := failure_in(cell):
                return failed
    return {"outcome": "passed"}


def main() -> None:
    source, copy = sys.argv[1:]
    register_kernel(os.path.dirname(copy))
    try:
        report(**execute(source, copy))
    except Exception as error:
        report(outcome="error", error=f"{type(error).__name__}: {error}", details=traceback.format_exc())


main()
