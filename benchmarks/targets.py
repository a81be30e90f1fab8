"""What each figure must reach, and what we aim for."""

import operator
from dataclasses import dataclass

_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(frozen=True)
class Target:
    job: str
    figure: str
    must: str = ""  # a bound, such as "<= 1.5"
    aim: str = ""
    database: str | None = None  # None is any


def meets(value, bound):
    comparison, limit = bound.split()
    return _COMPARISONS[comparison](value, float(limit))


def _round_trip(us, kind=""):
    """The targets against the peers with the same kind of caller, whose names end with `kind`."""
    return [
        Target("round-trip", f"LangGraph{kind} / {us}", ">= 5", database="sqlite"),
        Target("round-trip", f"DBOS{kind} / {us}", ">= 5", database="sqlite"),
        Target("round-trip", f"Burr{kind} / {us}", ">= 0.8", "> 1", database="sqlite"),
        Target("round-trip", f"LangGraph{kind} / {us}", ">= 3.5", database="postgres"),
        Target("round-trip", f"DBOS{kind} / {us}", ">= 3.5", database="postgres"),
        Target("round-trip", f"{us} / floor", aim="<= 2"),
    ]


_ORCHESTRATORS = "Orchestrator", "Orchestrator, sync model"

TARGETS = [
    *(target for us in _ORCHESTRATORS for target in _round_trip(us)),
    Target("round-trip", "LangGraph, DeltaChannel / Orchestrator", ">= 4", database="sqlite"),
    Target("round-trip", "LangGraph, DeltaChannel / Orchestrator", ">= 3", database="postgres"),
    *_round_trip("AsyncOrchestrator", ", async"),
    Target("round-trip", "AsyncOrchestrator / Orchestrator, sync model", "<= 1.25"),
    *(Target("long-run", f"last turn / turn 30: {us}", "<= 1.3", "<= 1") for us in _ORCHESTRATORS),
    Target("long-run", "size / payloads: Orchestrator", "<= 3"),
    Target("long-run", "size: DBOS / Orchestrator", aim="> 1"),
    Target("cold-command", "store_decisions: long / short", "<= 1.3", "<= 1"),
    Target("backlog", "approve: many / few", "<= 1.3", "<= 1"),
    Target("backlog", "approve, pages in memory: many / few", "<= 1.3", "<= 1"),
    *(
        Target("backlog", f"{name}: many / few", "<= 1.5", "<= 1")
        for name in ("claim", "pending", "pending for an approver", "pending for a bystander")
    ),
    # None at all, but for the slack of pools and caches. To hold anything of each run would take 1 or more.
    Target("footprint", "threads for each paused run", "< 0.01"),
    Target("footprint", "Python allocations for each paused run", "< 0.5"),
    Target("at-once", "from the worker's start until all are done", "<= 6", "<= 3", database="sqlite"),
    Target("at-once", "from the worker's start until all are done", "<= 4", "<= 3", database="postgres"),
    Target("wake", "from the stored decision", "< 50", "<= 10"),
    Target("startup", "import fsm_agent / import sqlmodel", "<= 1.25"),
    Target("startup", "from fsm_agent import Orchestrator / import sqlmodel", "<= 1.25"),
    Target("startup", "fsm-agent --help / import sqlmodel", "<= 1"),
]


def judged(results):
    """(target, database, figure) for each target whose figure was measured."""
    for (job, database), figures in results.items():
        for target in TARGETS:
            if target.job == job and target.database in (None, database) and target.figure in figures:
                yield target, database, figures[target.figure]
