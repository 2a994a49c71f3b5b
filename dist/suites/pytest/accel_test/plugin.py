"""Loaded with `-p`. Reports what pytest collects and does, and runs the tests that it is told to."""

from __future__ import annotations

import contextlib
from collections.abc import Generator
from typing import Any

import pytest

from . import describe, measuring, options, sharing
from .channel import Channel

Wrapper = Generator[None, Any, None]

channel = Channel()
orders = channel.orders
if int(pytest.__version__.split(".")[0]) < 7 and not pytest.__version__.startswith("0."):
    channel.send("unfit", reason=f"pytest {pytest.__version__} is older than 7")
    channel.exit(4)

# What every test sends is encoded once.
START = channel.encode("start")
PASSED = channel.encode("report", when="call", outcome="passed", isSubtest=False)
CALL, TEARDOWN = (channel.encode("phase", phase=phase) for phase in ("call", "teardown"))


class State:
    session: Any = None
    coverage: dict[str, Any] | None = None
    project: dict[str, Any] = {}
    item: Any = None
    # The process that began the test, which pytest-forked makes a child.
    pid = channel.pid
    raised = False
    seconds = 0.0
    saver = measuring.Saver()


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: Any) -> Wrapper:
    wanted = options.wanted_processes(early_config.known_args_namespace)
    if orders["followsProjectProcesses"] and wanted != 1:
        # Before any conftest can touch a device: each process needs its variables from the start.
        channel.send("processes", count=wanted)
        channel.exit(0)
    options.switch_off_xdist(early_config.known_args_namespace)
    State.coverage = options.take_coverage(early_config.known_args_namespace, orders["coverageFile"])
    yield


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config: Any) -> Wrapper:
    State.project = options.take_over(config, orders)
    yield


@pytest.hookimpl(trylast=True)
def pytest_configure(config: Any) -> None:
    channel.record_stacks()
    # Again, since a conftest may have switched it on. Its controller collects nothing.
    options.switch_off_xdist(config.option)
    for name in orders["markerNames"]:
        config.addinivalue_line("markers", f"{name}: left out by accel-test unless the run is scheduled")
    if orders["isShared"]:
        sharing.begin(config, shows_header=orders["isFirst"])
    # Not public, and only evidence: without it a crash is reported all the same.
    with contextlib.suppress(Exception):
        capture = config.pluginmanager.getplugin("capturemanager")._global_capturing
        channel.share([capture.out.tmpfile.fileno(), capture.err.tmpfile.fileno()])


def pytest_sessionstart(session: Any) -> None:
    State.session = session


def pytest_collectstart(collector: Any) -> None:
    if isinstance(collector, pytest.File):
        channel.send("collecting", id=collector.nodeid)


def pytest_collectreport(report: Any) -> None:
    if not report.passed:
        channel.send("uncollected", id=report.nodeid, outcome=report.outcome, **describe.report(report))


@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session: Any) -> bool:
    items = session.items
    channel.send(
        "collected",
        ids=[item.nodeid for item in items],
        root=str(session.config.rootpath),
        coverage=State.coverage,
        **State.project,
        **(sharing.constraints(items) if orders["isShared"] else {}),
    )
    # The two checks of pytest's own loop.
    if session.testsfailed and not session.config.option.continue_on_collection_errors:
        raise session.Interrupted(f"{session.testsfailed} error{'s' * (session.testsfailed != 1)} during collection")
    if not session.config.option.collectonly:
        obey(session, list(items))
    return True


def obey(session: Any, items: list[Any]) -> None:
    promised = None
    while True:
        command = channel.next_command()
        if command["total"] and State.item is None:
            count_from(session, command["before"], command["total"])
        batch = [items[index] for index in command["run"]]
        successors = [*batch[1:], None if command["successor"] is None else items[command["successor"]]]
        first = batch[0] if batch else None
        if promised is not None and promised is not first:
            tear_down_for(session, first)
        if first is None:
            return
        for item, promised in zip(batch, successors):
            run(session, item, promised)
            # The process may be poisoned, or enough may have failed: the supervisor decides.
            if State.raised:
                break


def count_from(session: Any, before: int, total: int) -> None:
    """Has pytest's percentages go on where the last process left off."""
    session.testscollected = total
    with contextlib.suppress(AttributeError):
        session.config.pluginmanager.getplugin("terminalreporter")._progress_nodeids_reported.update(range(before))


def run(session: Any, item: Any, successor: Any) -> None:
    State.item, State.raised, State.seconds = item, False, 0.0
    if State.coverage:
        State.saver.save(session.config)
    channel.send_encoded(START)
    session.config.hook.pytest_runtest_protocol(item=item, nextitem=successor)
    channel.end_unless(channel.pid)
    channel.send("done", seconds=State.seconds, **describe.properties(item))
    if session.shouldfail or session.shouldstop:
        channel.send("halted", reason=str(session.shouldfail or session.shouldstop))
        raise session.Failed(session.shouldfail) if session.shouldfail else session.Interrupted(session.shouldstop)


def tear_down_for(session: Any, item: Any) -> None:
    """Ends the fixtures that were kept for a test which went to another process."""
    channel.send_encoded(TEARDOWN)
    try:
        session._setupstate.teardown_exact(item)
    except (KeyboardInterrupt, pytest.exit.Exception):
        raise
    except BaseException:
        channel.send("teardown-failed", **describe.exception(pytest.ExceptionInfo.from_current()))


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef: Any) -> Wrapper:
    yield
    if fixturedef.scope != "function" and not str(getattr(fixturedef.func, "__module__", "")).startswith("_pytest"):
        # The last to be added runs first.
        fixturedef.addfinalizer(lambda: note_ending(fixturedef.argname))


def note_ending(fixture: str) -> None:
    """A wide fixture ends with the last test of its scope, which need not use it."""
    if fixture not in getattr(State.item, "fixturenames", ()):
        channel.send("ending", fixture=fixture)


@pytest.hookimpl(optionalhook=True)
def pytest_timeout_set_timer(item: Any, settings: Any) -> bool | None:
    """pytest-timeout's thread would end the process without a word to us. The supervisor keeps that limit instead."""
    if settings.method != "thread" or item is not State.item:
        return None
    channel.send("limit", seconds=settings.timeout)
    item.cancel_timeout = lambda: channel.send("limit", seconds=0)
    return True


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_setup() -> Wrapper:
    State.pid = channel.getpid()
    yield


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call() -> None:
    channel.send_encoded(CALL)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown() -> None:
    channel.send_encoded(TEARDOWN)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: Any, call: Any) -> Wrapper:
    channel.end_unless(State.pid, 0 if call.excinfo is None else describe.exit_code(call.excinfo.value))
    # unittest's failures reach `call` only inside this hook.
    yield
    if call.excinfo is None:
        return
    # A skip in an `except` block may hide a device error.
    if not call.excinfo.errisinstance(pytest.skip.Exception) or call.excinfo.value.__context__ is not None:
        State.raised = True
        channel.send("raised", text=describe.causes(call.excinfo.value), **describe.place(item, call.excinfo))


def pytest_runtest_logreport(report: Any) -> None:
    is_subtest = hasattr(report, "context") and type(report).__name__.lower() == "subtestreport"
    if not is_subtest:
        State.seconds += report.duration
    if report.passed and (report.when != "call" or is_subtest):
        return
    if report.passed and not hasattr(report, "wasxfail"):
        channel.send_encoded(PASSED)
        return
    State.raised = State.raised or report.failed or (report.skipped and orders["forbidsSkips"])
    if hasattr(report, "wasxfail") and not report.failed:
        extra: dict[str, Any] = {"xfail": str(report.wasxfail)}
    else:
        extra = {**describe.report(report), "line": describe.first_line(State.item)}
    channel.send("report", when=report.when, outcome=report.outcome, isSubtest=is_subtest, **extra)


def pytest_keyboard_interrupt(excinfo: Any) -> None:
    channel.send("interrupted", **describe.exception(excinfo))


def pytest_internalerror(excinfo: Any) -> None:
    channel.send("interrupted", **describe.exception(excinfo))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_unconfigure() -> Wrapper:
    # By now the reports are written and the status is final.
    status = None if State.session is None else int(State.session.exitstatus)
    channel.send("finished", status=status, isLast=False)
    yield
    channel.send("finished", status=status, isLast=True)
