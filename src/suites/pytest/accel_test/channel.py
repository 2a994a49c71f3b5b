"""pytest's end of the line to the supervisor."""

from __future__ import annotations

import faulthandler
import json
import os
import signal
import socket
from typing import Any


class Channel:
    """Binds all that it uses at once, since tests patch `json`, `os` and `socket`."""

    def __init__(self) -> None:
        # Popped, so that a pytest that a test starts is an ordinary one.
        given = json.loads(os.environ.pop("ACCEL_TEST_CHANNEL"))
        self.orders: dict[str, Any] = json.loads(os.environ.pop("ACCEL_TEST_ORDERS"))
        del os.environ["PYTHONPATH"]
        if given["path"] is not None:
            os.environ["PYTHONPATH"] = given["path"]

        self._descriptors: list[int] = given["descriptors"]
        for descriptor in self._descriptors:
            os.set_inheritable(descriptor, False)
        journal, self._stacks, line = self._descriptors
        self._write = open(journal, "wb", buffering=0, closefd=False).write
        self._ring = open(line, "wb", buffering=0, closefd=False).write
        self._read_line = open(line, "rb", closefd=False).readline
        self._encode = json.JSONEncoder(separators=(",", ":"), default=str).encode
        self._decode = json.JSONDecoder().decode
        self.pid, self.getpid, self.exit = os.getpid(), os.getpid, os._exit
        os.register_at_fork(after_in_child=self._disconnect)
        self.record_stacks()

    def record_stacks(self) -> None:
        """Sends stacks to the warden. pytest's own fault handler takes this over twice, so it is called again."""
        faulthandler.enable(self._stacks, all_threads=True)
        # Chained, so it then dies: the signal may wake a hung native call, and the next tests would run unseen.
        faulthandler.register(signal.SIGUSR2, self._stacks, all_threads=True, chain=True)

    def share(self, descriptors: list[int]) -> None:
        with socket.socket(fileno=os.dup(self._descriptors[2])) as line:
            socket.send_fds(line, [b"."], descriptors)

    def send(self, kind: str, **fields: object) -> None:
        self.send_encoded(self.encode(kind, **fields))

    def encode(self, kind: str, **fields: object) -> bytes:
        return f"\n\x1e{self._encode({'type': kind, **fields})}\n".encode()

    def send_encoded(self, data: bytes) -> None:
        while data:
            data = data[self._write(data) :]

    def next_command(self) -> dict[str, Any]:
        self.send("idle")
        self._ring(b".")
        line = self._read_line()
        if not line:
            self.exit(1)
        command: dict[str, Any] = self._decode(line.decode())
        return command

    def end_unless(self, pid: int, code: int = 0) -> None:
        """A forked child that returns from its test would run the remaining tests again."""
        if self.getpid() != pid:
            self.exit(code)

    def _disconnect(self) -> None:
        # Only once: a child may since have given these numbers to files of its own.
        descriptors, self._descriptors = self._descriptors, []
        if descriptors:
            null = os.open(os.devnull, os.O_RDWR)
            for descriptor in descriptors:
                os.dup2(null, descriptor, inheritable=False)
            os.close(null)
            faulthandler.enable(2)
