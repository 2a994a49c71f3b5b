"""The project's options that only make sense for a whole run. They are reported, and switched off in this process."""

from __future__ import annotations

import os
from typing import Any


def wanted_processes(known: Any) -> int | str:
    count = getattr(known, "numprocesses", None) or 1
    most = getattr(known, "maxprocesses", None)
    given = os.environ.get("PYTEST_XDIST_AUTO_NUM_WORKERS", "")
    if not isinstance(count, int) and given.isdecimal():
        count = int(given) or 1
    if isinstance(count, int):
        return int(min(count, most or count))
    return int(min(most, os.cpu_count() or 1)) if most else "auto"


def replace(option: Any, values: dict[str, object]) -> None:
    for name, value in values.items():
        if hasattr(option, name):
            setattr(option, name, value)


def switch_off_xdist(option: Any) -> None:
    replace(option, {"numprocesses": 0, "dist": "no", "tx": [], "distload": False, "looponfail": False})


def take_coverage(known: Any, data_file: str) -> dict[str, Any] | None:
    """Has pytest-cov only measure, into a file of this process's own. It reads its options before any other hook."""
    if not getattr(known, "cov_source", None) or known.no_cov:
        return None
    taken = {
        "reports": dict(known.cov_report) if known.cov_report else {"term": None},
        "failUnder": known.cov_fail_under,
        "precision": getattr(known, "cov_precision", None),
        "config": known.cov_config,
        "append": known.cov_append,
    }
    known.cov_fail_under, known.cov_report, known.cov_append = 0, [""], False
    os.environ["COVERAGE_FILE"] = data_file
    return taken


def absolute(path: str) -> str:
    return os.path.abspath(os.path.expanduser(os.path.expandvars(path)))


def take_over(config: Any, orders: dict[str, Any]) -> dict[str, Any]:
    option = config.option
    parts = [part for part in (orders["marker"] or option.markexpr.strip(), orders["narrowing"]) if part]
    option.markexpr = parts[0] if len(parts) == 1 else " and ".join(f"({part})" for part in parts)
    junit = getattr(option, "xmlpath", None)
    taken = {
        "marker": option.markexpr,
        "maxfail": option.maxfail or 0,
        "dist": getattr(option, "dist", "no"),
        "splits": getattr(option, "splits", None) or 1,
        "isVerbose": getattr(option, "verbose", 0) > 0,
        "onlyCollects": option.collectonly,
        "toleratesErrors": option.continue_on_collection_errors,
        "junit": {"path": absolute(junit), "prefix": option.junitprefix, "name": config.getini("junit_suite_name")}
        if junit
        else None,
    }
    # With --lf a restarted process would collect other tests, and --sw stops as -x does.
    off: dict[str, object] = {"maxfail": 0, "xmlpath": None}
    off.update(dict.fromkeys(["lf", "stepwise", "stepwise_skip", "stepwise_reset"], False))
    if getattr(option, "randomly_seed", None) == "default":
        off["randomly_seed"] = orders["seed"]
    if not orders["isFirst"]:
        off["no_header"] = True
    if orders["isShared"]:
        # pytest-benchmark does this itself in a worker, with a warning that a project may have made an error.
        off["benchmark_disable"] = True
    # pytest empties this folder when it starts.
    if orders["tempName"] and (option.basetemp or orders["isShared"]):
        parent = absolute(str(option.basetemp or orders["tempParent"]))
        os.makedirs(parent, exist_ok=True)
        off["basetemp"] = os.path.join(parent, orders["tempName"])
    replace(option, off)
    switch_off_xdist(option)
    return taken
