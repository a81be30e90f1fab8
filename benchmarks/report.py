"""Results as tables and as JSON. `results` maps (job, database) to that job's figures by name."""

import json
import os
import platform
import re
import sqlite3
from contextlib import suppress
from dataclasses import asdict
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.figures import Figure
from benchmarks.targets import judged, meets

_console = Console(width=150, markup=False, highlight=False)


def number(value):
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _cells(figure):
    low, high = min(figure.samples), max(figure.samples)
    spread = f"{number(low)} to {number(high)}" if len(figure.samples) > 1 else ""
    return figure.name, f"{number(figure.median)} {figure.unit}", spread


def _verdict(figure, bound):
    return bound and f"{bound}: {'met' if meets(figure.median, bound) else 'MISSED'}"


def _print(title, columns, rows):
    table = Table(*columns, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    _console.print(title, table)


def print_figures(title, figures):
    rows = [(*_cells(figure), str(len(figure.samples))) for figure in figures]
    _print(title, ["figure", "median", "range", "samples"], rows)


def print_targets(title, results):
    rows = [
        (target.job, database, *_cells(figure), _verdict(figure, target.must), _verdict(figure, target.aim))
        for target, database, figure in judged(results)
    ]
    _print(title, ["job", "database", "figure", "median", "range", "must reach", "aim for"], rows)


def machine():
    found = {"system": platform.platform(), "cores": os.cpu_count(), "load": round(os.getloadavg()[0], 2)}
    with suppress(OSError, IndexError):
        found["processor"] = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())[0]
    found |= {"Python": platform.python_version(), "SQLite": sqlite3.sqlite_version}
    for package in "fsm-agent", "psycopg", "langgraph", "dbos", "apache-burr", "temporalio":
        with suppress(PackageNotFoundError):
            found[package] = version(package)
    return found


def save(path, about, results):
    figures = [
        {"job": job, "database": database, "median": figure.median, **asdict(figure)}
        for (job, database), each in results.items()
        for figure in each.values()
    ]
    targets = [
        asdict(target)
        | {"database": database, "median": figure.median}
        | {f"{kind} met": meets(figure.median, bound) for kind, bound in _bounds(target)}
        for target, database, figure in judged(results)
    ]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(about | {"targets": targets, "figures": figures}, indent=1) + "\n")


def _bounds(target):
    return [(kind, bound) for kind, bound in (("must", target.must), ("aim", target.aim)) if bound]


def load(path):
    results = {}
    for each in json.loads(path.read_text())["figures"]:
        figures = results.setdefault((each["job"], each["database"]), {})
        figures[each["name"]] = Figure(each["name"], each["unit"], each["samples"])
    return results
