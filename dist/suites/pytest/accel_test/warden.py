"""The parent of one pytest process. Usage: python warden.py PYTEST_ARGUMENT...

It joins pytest to the supervisor over its own stdio, which is all that a container's exec offers:
commands come on standard input, events go to standard output, and pytest's output goes to standard error.
It outlives any crash, kills all that pytest started, and reports how pytest ended.
"""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import select
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time

# Events are passed on this often, or at once when pytest rings. One wake-up for each test would slow quick tests.
RELAY_SECONDS = 0.05
# Output of less than this in that time, such as progress dots, is passed on at the same pace.
TRICKLE_BYTES = 4096
DUMP_SECONDS = 1
REAP_SECONDS = 3
EVIDENCE_BYTES = 6000
# The main thread comes last, after as many as 99 others.
STACK_BYTES = 1 << 21
PR_SET_CHILD_SUBREAPER = 36


def write_all(data: bytes, descriptor: int = 1) -> None:
    # With the supervisor gone, there is still a tree to kill.
    with contextlib.suppress(OSError):
        while data:
            data = data[os.write(descriptor, data) :]


def send(**event: object) -> None:
    write_all(b"\n\x1e" + json.dumps(event).encode() + b"\n")


def unnamed_file() -> int:
    with contextlib.suppress(AttributeError, OSError):
        return os.memfd_create("accel-test")
    descriptor, path = tempfile.mkstemp()
    os.unlink(path)
    return descriptor


def end_of(descriptor: int) -> str:
    start = max(0, os.fstat(descriptor).st_size - EVIDENCE_BYTES)
    return os.pread(descriptor, EVIDENCE_BYTES, start).decode(errors="replace")


def adopt_orphans() -> None:
    """Makes us the parent of what pytest's children leave behind, whatever session it moved to. Linux only."""
    with contextlib.suppress(ImportError, AttributeError, OSError):
        import ctypes

        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def children() -> list[int]:
    found = []
    for name in filter(str.isdigit, os.listdir("/proc") if os.path.isdir("/proc") else []):
        with contextlib.suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as stat:
            if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(name))
    return found


def memory_kills() -> int:
    for path in ("/sys/fs/cgroup/memory.events", "/sys/fs/cgroup/memory/memory.oom_control"):
        with contextlib.suppress(OSError), open(path) as counters:
            return sum(int(line.split()[1]) for line in counters if line.startswith("oom_kill "))
    return 0


class Output(threading.Thread):
    """Copies pytest's output to standard error. It is a thread, so that a slow log holds up no event and no kill."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.source, self.sink = os.pipe()
        self.is_over = threading.Event()

    def run(self) -> None:
        flood_ends = 0.0
        while not self.is_over.is_set():
            if select.select([self.source], [], [], RELAY_SECONDS)[0] and self.copy() >= TRICKLE_BYTES:
                flood_ends = time.monotonic() + 1
            if time.monotonic() > flood_ends:
                self.is_over.wait(RELAY_SECONDS)
        if select.select([self.source], [], [], 0)[0]:
            self.copy()

    def copy(self) -> int:
        """One read empties a pipe."""
        data = os.read(self.source, 1 << 20)
        write_all(data, 2)
        return len(data)

    def finish(self) -> None:
        """Waits for no end of file, which a process that outlived the kill would hold back."""
        self.is_over.set()
        self.join()


class Warden:
    def __init__(self, arguments: list[str]) -> None:
        # A file, unlike a pipe, never blocks pytest and wakes nobody.
        self.journal = unnamed_file()
        self.relayed = 0
        self.stacks = unnamed_file()
        # pytest's capture files: after a crash they hold the test's last words.
        self.captures: list[int] = []
        self.status: int | None = None
        self.line, theirs = socket.socketpair()
        self.alarm, self.wake = socket.socketpair()
        shared = (self.journal, self.stacks, theirs.fileno())
        library = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
        path = os.environ.get("PYTHONPATH")
        env = {
            **os.environ,
            "PYTHONPATH": os.pathsep.join(filter(None, [path, library])),
            "ACCEL_TEST_CHANNEL": json.dumps({"descriptors": shared, "path": path}),
        }
        flags = subprocess._args_from_interpreter_flags()  # type: ignore[attr-defined]
        command = [sys.executable, *flags, "-u", "-m", "pytest", "-p", "accel_test.plugin", *arguments]
        self.output = Output()
        sink = self.output.sink
        self.pytest = subprocess.Popen(
            command,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=sink,
            stderr=sink,
            pass_fds=shared,
            start_new_session=True,
        )
        theirs.close()
        self.output.start()

    def relay(self) -> None:
        while True:
            data = os.pread(self.journal, 1 << 20, self.relayed)
            if not data:
                return
            self.relayed += len(data)
            write_all(data)

    def reap(self) -> bool:
        """Collects the children that have ended, and says whether any is left."""
        while True:
            try:
                pid, status = os.waitpid(-1, os.WNOHANG)
            except ChildProcessError:
                return False
            if pid == 0:
                return True
            if pid == self.pytest.pid:
                self.status = self.pytest.returncode = os.waitstatus_to_exitcode(status)

    def dump(self) -> None:
        os.kill(self.pytest.pid, signal.SIGUSR2)
        deadline = time.monotonic() + DUMP_SECONDS
        while self.reap() and self.status is None and time.monotonic() < deadline:
            time.sleep(0.01)

    def watch(self) -> None:
        """Returns once pytest has ended or is to be killed. The end of our input means that the supervisor died."""
        alarm = self.alarm
        self.wake.setblocking(False)
        signal.set_wakeup_fd(self.wake.fileno(), warn_on_full_buffer=False)
        for number in (signal.SIGCHLD, signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, lambda *_: None)
        sources: list[int | socket.socket] = [0, self.line, alarm]
        pending = b""
        while self.reap() and self.status is None:
            ready = select.select(sources, [], [], RELAY_SECONDS)[0]
            if alarm in ready and set(alarm.recv(4096)) - {signal.SIGCHLD}:
                return
            if self.line in ready and not self.answer_ring():
                sources.remove(self.line)
            self.relay()
            if 0 in ready:
                data = os.read(0, 1 << 16)
                *commands, pending = (pending + data).split(b"\n")
                if b"kill" in commands:
                    return self.dump()
                if not data:
                    return
                with contextlib.suppress(OSError):
                    self.line.sendall(b"".join(command + b"\n" for command in commands))

    def answer_ring(self) -> bool:
        try:
            data, descriptors, _, _ = socket.recv_fds(self.line, 4096, 2)
        except OSError:
            return False
        self.captures += descriptors
        return bool(data)

    def kill_all(self) -> None:
        with contextlib.suppress(OSError):
            os.killpg(self.pytest.pid, signal.SIGKILL)
        # A process stuck in a driver outlives SIGKILL.
        deadline = time.monotonic() + REAP_SECONDS
        while self.reap() and time.monotonic() < deadline:
            for pid in children():
                with contextlib.suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
            time.sleep(0.005)


def signal_name(number: int) -> str:
    return next((known.name for known in signal.Signals if known == number), f"signal {number}")


def main() -> None:
    # As `python -m pytest` sees it: the working directory first.
    sys.path[0] = os.getcwd()
    if sys.hexversion < 0x03090000:
        return send(type="unfit", reason=f"{sys.executable} is Python {sys.version.split()[0]}, older than 3.9")
    if importlib.util.find_spec("pytest") is None:
        return send(type="unfit", reason=f"pytest is not installed for {sys.executable}")
    # Before pytest starts: `tempfile` passes over a folder that is missing at its first use, and never looks again.
    if json.loads(os.environ["ACCEL_TEST_ORDERS"])["isShared"]:
        os.makedirs(os.environ["TMPDIR"], exist_ok=True)
    adopt_orphans()
    kills_before = memory_kills()
    warden = Warden(sys.argv[1:])
    try:
        warden.watch()
    finally:
        signal.set_wakeup_fd(-1)
        warden.kill_all()
    warden.relay()
    status = -signal.SIGKILL if warden.status is None else warden.status
    send(
        type="exit",
        code=status if status >= 0 else None,
        signal=signal_name(-status) if status < 0 else None,
        outOfMemory=status == -signal.SIGKILL and memory_kills() > kills_before,
        stacks=os.pread(warden.stacks, STACK_BYTES, 0).decode(errors="replace"),
        captured="".join(map(end_of, warden.captures)),
    )
    warden.output.finish()


if __name__ == "__main__":
    main()
