"""What changes when several pytest processes share one job."""

from __future__ import annotations

import os
from collections.abc import Generator
from typing import Any

import pytest

Wrapper = Generator[None, Any, None]
# The supervisor prints these once, for all processes.
OWN_SUMMARIES = ("summary_errors", "summary_failures", "short_test_summary", "summary_stats")


class Worker:
    """Looks like an xdist worker to the tests, and keeps this process's progress out of the shared log."""

    def __init__(self, config: Any, shows_header: bool) -> None:
        self.config = config
        self.reporter = config.pluginmanager.getplugin("terminalreporter")
        self.null = open(os.devnull, "w", encoding="utf-8", errors="replace")
        config.add_cleanup(self.null.close)
        if self.reporter is not None:
            self.terminal = self.reporter._tw._file
            for name in OWN_SUMMARIES:
                setattr(self.reporter, name, lambda: None)
        if not shows_header:
            self.fall_silent()

    def fall_silent(self) -> None:
        if self.reporter is not None:
            self.reporter._tw._file = self.null

    # Not sooner and not longer: plugins that saw this while starting or finishing would look for a controller.
    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_collection(self) -> Wrapper:
        self.fall_silent()
        yield from self.as_worker()

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtestloop(self) -> Wrapper:
        yield from self.as_worker()

    def as_worker(self) -> Wrapper:
        self.config.workeroutput = {}
        self.config.workerinput = {
            "workerid": os.environ["PYTEST_XDIST_WORKER"],
            "workercount": int(os.environ["PYTEST_XDIST_WORKER_COUNT"]),
            "testrunuid": os.environ["PYTEST_XDIST_TESTRUNUID"],
        }
        yield
        del self.config.workerinput

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_terminal_summary(self) -> Wrapper:
        # Warnings, durations and the plugins' own sections are still worth reading.
        self.reporter._tw._file = self.terminal
        yield


class WithoutXdist:
    @pytest.fixture(scope="session")
    def worker_id(self, request: Any) -> str:
        return str(request.config.workerinput["workerid"])


def begin(config: Any, shows_header: bool) -> None:
    config.pluginmanager.register(Worker(config, shows_header))
    if not hasattr(config.option, "numprocesses"):
        config.pluginmanager.register(WithoutXdist())


def constraints(items: list[Any]) -> dict[str, Any]:
    """What the order of tests must respect, if no fixture is to be set up twice in a process."""
    whole: set[str] = set()
    ordered: set[str] = set()
    groups: dict[int, str] = {}
    keeps_order = False
    for index, item in enumerate(items):
        file = item.nodeid.split("::")[0]
        parameters = getattr(getattr(item, "callspec", None), "params", {})
        for name, definitions in getattr(getattr(item, "_fixtureinfo", None), "name2fixturedefs", {}).items():
            scope = definitions[-1].scope
            if scope == "package" or (scope == "session" and name in parameters):
                keeps_order = True
            elif scope == "class" or (scope == "module" and name in parameters):
                ordered.add(file)
            elif scope == "module":
                whole.add(file)
        mark = item.get_closest_marker("xdist_group")
        if mark is not None:
            groups[index] = str(mark.args[0] if mark.args else mark.kwargs.get("name", "default"))
    return {"constraints": {"keepsOrder": keeps_order, "whole": [*whole], "ordered": [*ordered], "groups": groups}}
