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


def _of_either_model(us):
    return [
        Target("round-trip", f"LangGraph / {us}", ">= 4", database="sqlite"),
        Target("round-trip", f"LangGraph, DeltaChannel / {us}", ">= 4", database="sqlite"),
        Target("round-trip", f"DBOS / {us}", ">= 5", database="sqlite"),
        Target("round-trip", f"Burr / {us}", aim="> 1", database="sqlite"),
        Target("round-trip", f"LangGraph / {us}", ">= 3", database="postgres"),
        Target("round-trip", f"LangGraph, DeltaChannel / {us}", ">= 3", database="postgres"),
        Target("round-trip", f"DBOS / {us}", ">= 3", database="postgres"),
        Target("round-trip", f"{us} / floor", aim="<= 2"),
        Target("long-run", f"last turn / turn 30: {us}", "<= 1.3", "<= 1"),
    ]


TARGETS = [
    *_of_either_model("fsm-agent"),
    *_of_either_model("fsm-agent, async model"),
    Target("long-run", "size / payloads: fsm-agent", "<= 3"),
    Target("long-run", "size: DBOS / fsm-agent", aim="> 1"),
    *(
        Target("backlog", f"{name}: many / few", "<= 1.5", "<= 1")
        for name in ("approve", "claim", "pending", "pending for an approver", "pending for a bystander")
    ),
    # None at all, but for the slack of pools and caches. To hold anything of each run would take 1 or more.
    Target("footprint", "threads for each paused run", "< 0.01"),
    Target("footprint", "Python allocations for each paused run", "< 0.5"),
    Target("at-once", "from the worker's start until all are done", "<= 6", "<= 3"),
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
