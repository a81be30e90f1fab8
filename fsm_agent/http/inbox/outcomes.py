"""The outcome of a call, for display. An approval only lets a call run, and it may never do so."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from typing import Any, Literal

from fsm_agent import wording
from fsm_agent.core import submitted
from fsm_agent.core.call import RetryAllowed
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.journal import JournalLine
from fsm_agent.errors import InvalidInput, UnknownRun
from fsm_agent.http.inbox import branches, words
from fsm_agent.http.visibility import Visibility
from fsm_agent.store import journal, queries, runs
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.actions import REVIEW_ID, UNDO_ID, Action
from fsm_agent.values.files import FileRef
from fsm_agent.values.masking import Mask
from fsm_agent.values.messages import Message
from fsm_agent.values.runs import DONE, FAILED, Run

# This process cannot know whether another has the tool, so the sentence covers both cases.
_WHEN_ASKED_AGAIN = (
    "It will run when its caller asks again, or sooner if a service that has this tool picks it up."
)
_WHEN_GATEWAY_IS_UP = "It will run as soon as its gateway and its server are up."


@dataclass(frozen=True)
class Outcome:
    """An outcome. `detail` is the result or error, and `action_id` is a later action that says more."""

    tone: branches.Tone
    summary: str
    detail: Any = None
    action_id: str | None = None
    files: Sequence[FileRef] = ()


class CallHistory:
    """A run's open calls and its journal, which together say what became of each call."""

    def __init__(self, run: Checkpoint, lines: list[JournalLine], mask: Mask, *, has_code: bool) -> None:
        self.run, self._lines, self._mask, self._has_code = run, lines, mask, has_code
        self.forks: dict[str, branches.Fork] = {}  # This has each parallel call, by its id.
        self._edit_notes = {note for line in lines for _, note in line.payload.get("edits", ())}

    @classmethod
    async def read(cls, visibility: Visibility, run_id: str, mask: Mask) -> "CallHistory":
        def read(tx: Transaction) -> CallHistory:
            row = queries.head(tx, run_id)
            run, lines = runs.without_journal(row), journal.lines(tx, row.pk, row.version)
            return cls(run, lines, mask, has_code=run.agent in visibility.agents)

        history = await visibility.fsm._transact(None, read)
        lines = history._lines
        if made := {each.call_id: each for line in lines for each in line.payload.get("parallel", ())}:
            results = {result.call_id: result for line in lines for result in _results(line)}
            actions = await visibility.fsm.actions(run_id)
            for call_id, each in made.items():
                history.forks[call_id] = branches.fork(each, history.run, results, actions, mask)
        return history

    def outcome(self, action: Action, call_actions: list[Action]) -> Outcome | None:
        """Return what followed from an approval or a settled doubt, given all actions of its call."""
        if action.status != "approved" and (action.kind, action.status) != ("in_doubt", "resolved"):
            return None
        # A child that had ended has handed the late result's action to its parent.
        asked_here = any(each.doubt and each.doubt.about == "late_result" for each in call_actions)
        if (result := self._corrected().get(action.call_id)) and not asked_here:
            what = "did not go through" if result.is_error else "went through"
            summary = f"After a late result, it was found that {wording.quoted(action)} {what}."
            return Outcome("bad" if result.is_error else "good", summary, self._display(result))
        _, *later = dropwhile(lambda each: each.id != action.id, call_actions)
        doubts = [each for each in takewhile(lambda each: each.kind != "approval", later) if each.doubt]
        if doubts and (found := _of_doubts(action, doubts)):
            return found
        if action.call_id.startswith(REVIEW_ID) or _verdict(action) in ("happened", "not_happened"):
            return None
        since = list(dropwhile(lambda line: action.id not in line.payload.get("closed", ()), self._lines))
        until_restore = list(takewhile(lambda line: line.trigger != "restore", since))
        if found := self._ended(action, until_restore):
            return found
        if len(until_restore) < len(since):
            return Outcome("warn", "The run was put back to an earlier point before this had a result.")
        return self._unfinished(action)

    def _ended(self, action: Action, lines: list[JournalLine]) -> Outcome | None:
        name, undo_id = wording.quoted(action), None
        for line in lines:
            if action.call_id in (UNDO_ID + each for each in line.payload.get("undone", ())):
                given_up = action.call_id in (UNDO_ID + each for each in line.payload.get("given_up", ()))
                return (
                    Outcome("bad", f"{name} is not undone.")
                    if given_up
                    else Outcome("good", f"{name} is undone.")
                )
            for each in line.payload.get("deeds", ()):
                if each.tool == action.tool and data.same(
                    self._mask.data(each.args), self._mask.data(action.args)
                ):
                    undo_id = each.id
            for result in _results(line):
                if result.call_id != action.call_id:
                    continue
                if result.is_error:
                    return Outcome("bad", f"{name} failed.", self._display(result))
                if undo_id in self._listed("undone") - self._listed("given_up"):
                    return Outcome(
                        "warn", f"{name} went through, and was later undone.", self._display(result)
                    )
                return Outcome("good", f"{name} went through.", self._display(result), files=result.files)
        return None

    def _unfinished(self, action: Action) -> Outcome:
        name = wording.quoted(action, undo="The undo of ")
        call = self.run.call(action.call_id)
        if call and call.pending:
            asked = call.pending.kind == "approval"
            summary = "needs a new approval" if asked else "has begun, and is waiting. It has no result yet"
            return Outcome("warn", f"{name} {summary}.", action_id=call.pending.id)
        if call and call.effect:
            return Outcome("warn", f"{name} is running. It has no result yet.")
        if call and call.attempts.failures and not isinstance(call.phase, RetryAllowed):
            error = words.error(self._mask.data(call.attempts.last_error))
            return Outcome("warn", f"{name} failed, and is to be tried again.", error)
        again = " again" if action.kind == "in_doubt" else ""
        if self.run.state is FAILED:
            return Outcome("bad", f"{name} has not run{again}, because the run failed first.")
        return Outcome("warn", f"{name} has not run{again} yet.", self.next_step)

    @property
    def next_step(self) -> str | None:
        """What starts a submitted call that is ready, if this process cannot. Otherwise None."""
        head = self.run.head
        if self._has_code or not head.submission or head.background_call or head.held:
            return None
        when = _WHEN_GATEWAY_IS_UP if words.is_gateways(self.run.agent) else _WHEN_ASKED_AGAIN
        return when if submitted.outcome(self.run).status == "ready" else None

    def failures(self) -> list[Outcome]:
        """Return the calls with a side effect that did not succeed, and the undos that were given up."""
        payloads = [line.payload for line in self._lines]
        started = {call_id for each in payloads for call_id, *_ in each.get("started", ())}
        started |= {call.call_id for each in payloads for call in each.get("parallel", ())}
        tools = {c.id: c.name for each in payloads for said in each.get("messages", ()) for c in said.calls}
        results = {result.call_id: result for line in self._lines for result in _results(line)}
        results |= self._corrected()
        failed = [
            Outcome("bad", f"“{wording.label(tool)}” did not succeed.", self._why(results[call_id]))
            for call_id, tool in tools.items()
            if call_id in started and call_id in results and results[call_id].is_error
        ]
        given_up = self._listed("given_up")
        left = [
            undo_record.tool
            for each in payloads
            for undo_record in each.get("deeds", ())
            if undo_record.id in given_up
        ]
        return failed + [Outcome("bad", f"“{wording.label(tool)}” was not undone.") for tool in left]

    def _why(self, failure: Message) -> Any:
        """Return an error for display. A parallel call's is written for the model, so list its branches."""
        fork = self.forks.get(failure.call_id or "")
        return {each.name: each.summary for each in fork.branches} if fork else self._display(failure)

    def _corrected(self) -> dict[str | None, Message]:
        return {each.call_id: each for line in self._lines for each in line.payload.get("corrected", ())}

    def _listed(self, key: Literal["undone", "given_up"]) -> set[str]:
        return {each for line in self._lines for each in line.payload.get(key, ())}

    def _display(self, result: Message) -> Any:
        """Return a result for display, with JSON parsed and without the model's note about an edit."""
        text = result.content
        for note in self._edit_notes:
            text = text.removesuffix(f"\n\n[{note}]")
        if words.is_gateways(self.run.agent) and not result.is_error:
            with suppress(InvalidInput):
                text = data.as_text(words.result(self.run.agent, data.parse(text, "the result")))
        text = data.clip(self._mask.data(text), words.MAX_RESULT)
        if result.is_error:
            return words.error(text)
        return words.parsed(text) if text else None


async def with_failures(visibility: Visibility, listed: list[Run]) -> set[str]:
    """Return the ids of the runs that are done although a call with a side effect did not succeed."""
    found = set()
    for run in listed:
        if run.state is DONE and any(each.is_error for each in run.messages):
            with suppress(UnknownRun):  # It was removed just now.
                if (await CallHistory.read(visibility, run.id, await visibility.mask(run))).failures():
                    found.add(run.id)
    return found


def _results(line: JournalLine) -> Iterator[Message]:
    messages = *line.payload.get("early", ()), *line.payload.get("messages", ())
    return (each for each in messages if each.role == "tool")


def _verdict(action: Action) -> str | None:
    return action.decisions[-1].verdict if action.decisions else None


def _of_doubts(action: Action, doubts: list[Action]) -> Outcome | None:
    """Return the outcome according to the doubts after an action, or None if the call's result has it."""
    last, name = doubts[-1], wording.quoted(action)
    about = wording.doubt(last)
    if failed := next((each for each in map(wording.doubt, doubts) if each.about == "failed_undo"), None):
        summary = f"The undo of {name} failed{' again' * (action.kind == 'in_doubt')}."
        return Outcome("bad", summary, words.error(failed.reason), last.id)
    what = "was undone" if last.call_id.startswith(UNDO_ID) else "went through"
    if last.status == "pending":
        summary = f"It is {'still ' * (action.kind == 'in_doubt')}not known whether {name} {what}."
        if about.about == "late_result":
            summary = f"A late result of {name} contradicts what was found."
        return Outcome("warn", summary, words.error(about.reason), last.id)
    if _verdict(last) == "happened":
        return Outcome(
            "good", f"{last.closed_by} found that {name} {what}.", last.decisions[-1].value, last.id
        )
    if _verdict(last) == "not_happened":
        what = "was not undone" if last.call_id.startswith(UNDO_ID) else "did not go through"
        return Outcome("bad", f"{last.closed_by} found that {name} {what}.", action_id=last.id)
    return None
