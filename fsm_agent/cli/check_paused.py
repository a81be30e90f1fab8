"""`check --paused`, which says before a deploy what the app's code would do to the runs that are live."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, redirect_stdout
from functools import partial
from typing import Any, get_args

from fsm_agent.cli import terminal
from fsm_agent.cli.target import Target, require_database
from fsm_agent.core.dry_run import Problem, Verdict
from fsm_agent.errors import InvalidInput
from fsm_agent.runtime import deploy_check
from fsm_agent.runtime.deploy_check import Checked
from fsm_agent.store import read_only
from fsm_agent.store.database import Database

BROKEN = 3  # A run would be stranded or fail, or a call would be refused.
ONLY_ASKED_AGAIN = 4

_WORDS: dict[Verdict, str] = {
    "ask_again": "be asked for again",
    "refuse": "have a call refused",
    "fail": "fail",
    "strand": "be stranded",
}


def check_paused(target: Target, db: str | None, agent: str | None, *, as_json: bool) -> int:
    """Print each problem as it is found, and then the totals. Return the exit status."""
    with ExitStack() as stack:
        with redirect_stdout(sys.stderr):
            fsm = target.definitions()
        source = fsm._setup.database
        if db:
            source = stack.enter_context(closing(Database(db, clock=source.clock)))
        if not source.in_memory:
            require_database(source.engine.url.render_as_string())
        live = stack.enter_context(closing(read_only.LiveRuns(source, fsm._setup.database.user_keys)))
        if fsm._tenant and not live.has_had_runs(fsm._tenant):  # A misspelt name must not pass the check.
            raise InvalidInput(f"there is no tenant {fsm._tenant!r} among the runs, live or ended")
        report = _Report(as_json)
        for run in _quietly(live.visit(partial(deploy_check.check, fsm._setup), fsm._tenant, agent)):
            report.add(run)
    if agent is not None and not (report.runs or agent in fsm._setup.agents):
        raise InvalidInput(f"there is no agent {agent!r}, in the app or among the live runs")
    report.end(needs_upgrade=live.revision == read_only.RELEASE_1)
    if report.verdicts.keys() - {"ask_again"}:
        return BROKEN
    return ONLY_ASKED_AGAIN if report.verdicts else 0


def _quietly(runs: Iterator[Checked]) -> Iterator[Checked]:
    """Send to stderr what the app's validators and conditions print."""
    while True:
        with redirect_stdout(sys.stderr):
            run = next(runs, None)
        if run is None:
            return
        yield run


class _Report:
    """The output. Only counts are kept, so the JSON document is written piece by piece."""

    def __init__(self, as_json: bool) -> None:
        self._as_json, self._has_begun = as_json, False
        self.runs = 0
        self.verdicts = Counter[Verdict]()  # These count runs, and not problems.
        self._unchecked = Counter[str]()

    def add(self, run: Checked) -> None:
        self.runs += 1
        if run.problems is None:
            self._unchecked[run.agent] += 1
            return
        self.verdicts.update({each.verdict for each in run.problems})
        for problem in run.problems:
            (self._write if self._as_json else _show)(run, problem)

    def _write(self, run: Checked, problem: Problem) -> None:
        where = {
            "run_id": run.run_id,
            "agent": run.agent,
            "tenant": run.tenant or None,
            "parent_id": run.parent_id,
        }
        sys.stdout.write(",\n" if self._has_begun else '{"problems": [\n')
        sys.stdout.write(json.dumps(where | problem._asdict()))
        self._has_begun = True

    def end(self, *, needs_upgrade: bool) -> None:
        if self._as_json:
            totals: dict[str, Any] = {"runs": self.runs, **{x: self.verdicts[x] for x in get_args(Verdict)}}
            totals |= {"unchecked": self._unchecked, "needs_upgrade": needs_upgrade}
            sys.stdout.write("\n" if self._has_begun else '{"problems": [')
            sys.stdout.write(f"], {json.dumps(totals).removeprefix('{')}\n")
            return
        for agent, count in self._unchecked.items():
            terminal.say(f"{count} call(s) of {agent} were not checked: the app's tools= lacks it", "yellow")
        if needs_upgrade:
            terminal.say(
                "The tables are those of release 1, so the runs were checked as the upgrade will leave them. "
                "Stop the older processes before this release opens the database.",
                "yellow",
            )
        found = [f"{self.verdicts[x]} would {words}" for x, words in _WORDS.items() if self.verdicts[x]]
        checked = self.runs - self._unchecked.total()
        terminal.say(
            f"Checked {checked} live run(s): {', '.join(found) or 'all would go on'}. Nothing was changed.",
            "" if found else "green",
        )


def _show(run: Checked, problem: Problem) -> None:
    tenant = f" in tenant {run.tenant}" if run.tenant else ""
    parent = f" (a child of run {run.parent_id})" if run.parent_id else ""
    what = f"run {run.run_id} of {run.agent}{tenant}{parent}" + (f", {problem.tool}" if problem.tool else "")
    terminal.say(
        f"{problem.verdict.replace('_', ' '):9}  {what}: {' '.join(problem.reason.split())}",
        "yellow" if problem.verdict == "ask_again" else "red",
    )
