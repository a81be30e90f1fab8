"""A job's module has `measure(bench)`, which checks that the work was done and yields figures."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from benchmarks.contenders import Contender
from benchmarks.databases import KINDS
from benchmarks.sizes import Sizes

NO_DATABASE = "none"

# The databases that each job runs on. Those that write gigabytes go last, so that they disturb no other.
JOBS = {
    "startup": [NO_DATABASE],
    "round-trip": [*KINDS],
    "wake": ["postgres"],
    "at-once": [*KINDS],
    "workers": ["postgres"],
    "footprint": [*KINDS],
    "server-load": ["postgres"],
    "cold-command": [*KINDS],
    "backlog": [*KINDS],
    "long-run": [*KINDS],
}


@dataclass(frozen=True)
class Bench:
    server: Any
    sizes: Sizes
    contenders: list[Contender]


def module_of(job):
    return import_module(f"{__name__}.{job.replace('-', '_')}")
