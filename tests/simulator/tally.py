"""What a number of schedules have done, for the report."""

from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import blake2b
from unittest import mock

from fsm_agent.core import call, lifecycle
from fsm_agent.core.machine import StateMachine
from tests.simulator import schedules

ROWS = {
    row: f"{table} {number:2} {row.triggers}: {row.meaning}"
    for table, machine in {"run": lifecycle.MACHINE, "call": call.MACHINE}.items()
    for number, row in enumerate(machine.rows, 1)
}
_BY_TRIGGER = {
    "escalate": "escalation",
    "expire": "deadline",
    "restore": "restore or fork",
    "late_result": "late report",
    "signal": "signal",
    "answer": "question",
    "steer": "steering",
    "follow_up": "follow-up",
    "hold": "hold",
    "cancel": "cancel",
    "retry": "retry of a run",
    "move": "move to another stage",
}
_BY_TOOL = {"sign": "separation of duties", "archive": "file", "aide": "parallel child", "clerk": "child"}
_OTHER_FEATURES = """submitted call, background call, workflow, branch, grant, grant for a session,
    batch decision, edit, send-back, doubt, second verdict, undo, fork, move to another database,
    deploy, signed evidence, token budget, cost budget, before_run, summary, longer lease,
    pauses that outlast the lease"""
FEATURES = *_BY_TRIGGER.values(), *_BY_TOOL.values(), *map(str.strip, _OTHER_FEATURES.split(","))
FAULTS = (
    *("crash", "stall", "interruption", "timeout of a tool", "lost answer of a tool", "failure of a model"),
    *("repeated report", "repeated decision", "forged vote"),
)


def features(world):
    """Yield each feature that a schedule has used with effect. A command that was refused does not count."""
    yield from world.used
    for run_id, run in world.runs.items():
        head = run.head
        yield from (_BY_TRIGGER.get(line.trigger) for line in world.lines[run_id])
        yield head.submission and ("background call" if head.background_call else "submitted call")
        yield head.stage and "workflow"
        yield head.stalls and "longer lease"
        yield from (f"{each} budget" for each in ("token", "cost") if f"{each}_budget" in (head.error or ""))
        yield run_id.startswith("copy") and "fork"
        yield head.failed_reviews and "send-back"
    for action in world.actions.values():
        yield (action.status == "approved" or action.kind == "child") and _BY_TOOL.get(action.tool)
        yield any(each.args for each in action.decisions) and "edit"
        yield action.doubt and ("second verdict" if action.doubt.about == "late_result" else "doubt")
    for ref, facts in world.oracle.calls.items():
        if facts.key:
            yield "undo" if isinstance(ref, tuple) else "+" in ref and "branch"
            yield facts.grants and ("grant" if facts.grants[0].startswith("grant") else "grant for a session")
    yield world.records and "signed evidence"


@dataclass
class Tally:
    """The counts of some schedules. One whose moves are those of an earlier one adds only to `seeds`."""

    next_seed: int = 0
    totals: Counter = field(default_factory=Counter)
    faults: Counter = field(default_factory=Counter)
    features: Counter = field(default_factory=Counter)  # This counts the schedules that have used each.
    rows: Counter = field(default_factory=Counter)
    digests: set = field(default_factory=set)
    violations: list = field(default_factory=list)

    def add(self, results, rows, violations):
        """Add what `play` has returned."""
        self.totals["seeds"] += len(results) + len(violations)
        self.rows += rows
        self.violations += violations
        for digest, totals, faults, used in results:
            if digest not in self.digests:
                self.digests.add(digest)
                self.totals.update(totals)
                self.faults.update(faults)
                self.features.update(used)

    def report(self):
        sections = {
            "totals": dict(self.totals) | {"violations": len(self.violations)},
            "faults": {name: self.faults[name] for name in FAULTS},
            "schedules that used each feature": {name: self.features[name] for name in FEATURES},
            "times that each row was taken": {name: self.rows[name] for name in ROWS.values()},
        }
        lines = []
        for title, counts in sections.items():
            lines += ["", title, *(f"{round(count):>12,}  {name}" for name, count in counts.items())]
        return "\n".join([*self.violations, *lines])


@contextmanager
def rows_taken():
    """Count the rows that either table chooses inside the block."""
    taken, choose = Counter(), StateMachine.choose

    def counting(*arguments):
        taken[row := choose(*arguments)] += 1
        return row

    with mock.patch.object(StateMachine, "choose", counting):
        yield taken


def play(seeds, length=None):
    """Play these seeds. Return the counts of each schedule, the rows that were taken, and any violations."""
    results, violations = [], []
    with rows_taken() as taken:
        for seed in seeds:
            try:
                world = schedules.simulate(seed, length, made := [])
            except AssertionError as error:
                violations.append(str(error))
                continue
            digest = blake2b(repr([move for move, _ in made]).encode(), digest_size=8).digest()
            totals = {
                "distinct schedules": 1,
                f"of those, with {schedules.LONG} moves or more": int(len(made) >= schedules.LONG),
                "runs": len(world.runs),
                "faulted runs": len({run_id for run_id, _ in world.faults}),
                "faults": len(world.faults),
                "steps": world.steps,
                "refused commands": world.refusals,
            }
            faults = [kind for _, kind in world.faults]
            results.append((digest, totals, faults, set(filter(None, features(world)))))
    return results, Counter({ROWS[row]: times for row, times in taken.items() if row}), violations
