"""The text by which two failures are told apart: the error's type, the project's frame and the whole message."""

from __future__ import annotations

import hashlib
import linecache
import os
import re
import subprocess
import tempfile
import traceback
from typing import Any

MOST_CHARS = 100_000
MOST_ERRORS = 50
LIBRARY = re.compile(r"/(site|dist)-packages/|/lib/python\d|/accel_test/")
# pytest-timeout and pytest-forked say the same whatever the cause.
GENERIC = re.compile(r"^Failed: Timeout [(>]|running the test CRASHED with signal", re.MULTILINE)


def project_frame(error: BaseException, root: str) -> str:
    """With the line's text and not its number, which any edit above it would change."""
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    ours = [one for one in frames if one[0].co_filename.startswith(root) and not LIBRARY.search(one[0].co_filename)]
    # The last may be a helper that many lines of the test call.
    return " > ".join(
        f"{code.co_filename[len(root) :]} {code.co_name} {linecache.getline(code.co_filename, line).strip()}"
        for code, line in ours[:1] + ours[1:][-1:]
    )


def is_child_fault(error: BaseException) -> bool:
    was_killed = isinstance(error, subprocess.CalledProcessError) and error.returncode < 0
    return was_killed or isinstance(error, subprocess.TimeoutExpired) or bool(getattr(error, "signal_name", None))


def with_causes(error: BaseException) -> list[BaseException]:
    errors = [error]
    for current in errors:
        behind = [current.__cause__ or (None if current.__suppress_context__ else current.__context__)]
        behind += getattr(current, "exceptions", ())
        errors += [one for one in behind if isinstance(one, BaseException)][: MOST_ERRORS - len(errors)]
    return errors


def of_error(error: BaseException, report: Any, root: str) -> str:
    text = f"{type(error).__name__}: {error}\n{project_frame(error, root)}"
    if isinstance(error, subprocess.CalledProcessError):
        # Its message has only the exit status.
        text += f"\n{error.output or report.capstdout}\n{error.stderr or report.capstderr}"
    return text


def of_failure(report: Any, item: Any, error: BaseException | None = None) -> str | None:
    """None for a failure that can't be compared with another."""
    try:
        errors = [] if error is None else with_causes(error)
        parts = [of_error(one, report, os.path.join(item.config.rootpath, "")) for one in errors]
        # A doctest or a plugin says in its report what the exception does not.
        if not parts or not hasattr(report.longrepr, "reprcrash"):
            parts.append(report.longreprtext)
        text = "\n".join(parts)
        if any(map(is_child_fault, errors)) or GENERIC.search(text):
            return None
        text = text.replace(str(item.config.rootpath), "<root>") if len(item.config.rootpath.parts) > 1 else text
        for folder in filter(None, (item.config.option.basetemp, tempfile.tempdir)):
            text = text.replace(os.path.join(folder, ""), "/tmp/")
    except Exception:
        return None
    rest = text[MOST_CHARS:].encode(errors="replace")
    return text[:MOST_CHARS] + (hashlib.sha256(rest).hexdigest() if rest else "")
