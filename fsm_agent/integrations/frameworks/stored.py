"""What the store knows of a framework's call, and what the framework is told because of it.

A call usually is one submitted run. If it has to start over, as when its tool pauses the framework, that run
fails with one of the errors below, and the next start is a new run with its own key and its own approval.
So a "start" is a run, and like any run it may make several attempts under its one approval.
"""

import asyncio
from dataclasses import dataclass
from typing import Any, Literal

from fsm_agent import swallowed
from fsm_agent.definitions.arguments import Json
from fsm_agent.definitions.foreign.parts import ToolError
from fsm_agent.errors import InvalidInput
from fsm_agent.integrations import embedded
from fsm_agent.orchestrator import AsyncOrchestrator, submitting
from fsm_agent.orchestrator.base import Base
from fsm_agent.orchestrator.submitting import Found
from fsm_agent.runtime import hosts
from fsm_agent.values import data, results
from fsm_agent.values.records import run_id_of
from fsm_agent.values.stored_texts import NOT_RUN

_REMOVED = "The call ran earlier and succeeded, but its result is no longer stored. Do not repeat it."
_WRAPPED = "fsm_agent_result"
AFTER_ENTRY = " after the tool had been entered"


@dataclass(frozen=True)
class Pause:
    """The call waits for a person. `details` are for the application, and hold no arguments."""

    details: Json


@dataclass(frozen=True)
class Result:
    """The call succeeded. `note` tells the model if it ran with other arguments than the model sees."""

    value: Any
    note: str = ""


@dataclass(frozen=True)
class Failure:
    """The call has no result, for a reason that the model is told."""

    text: str
    kind: Literal["rejected", "invalid", "failed", "removed"] = "failed"


Answer = Pause | Result | Failure


# The names of these errors are stored, as the beginning of a failed run's error.


class ToolRetry(swallowed.Deliberate):
    """The tool failed, and asked the model to try again."""


class ToolPaused(swallowed.Deliberate):
    """The tool or a hook has paused the framework, which will make the call again from its start."""


class ApprovalAsked(swallowed.Deliberate):
    """The framework asked for approval before the tool was entered, so the next start needs one."""


class ReadFailed(swallowed.Deliberate):
    """A read-only tool raised an exception, after which its framework may try again."""


class _SyncOnALoop(AsyncOrchestrator):
    """Lets async code use a sync `Orchestrator`.

    Background work, such as delivering notifications, stays off the framework's event loop, which may stop
    as soon as the agent's run ends.
    """

    def _host(self) -> hosts.Host:
        return hosts.LoopHost(asyncio.get_running_loop(), self._local.executor, lasting=hosts.BlockingHost())


def on_this_loop(fsm: Base) -> AsyncOrchestrator:
    return fsm if isinstance(fsm, AsyncOrchestrator) else fsm._view(_SyncOnALoop)


def key_of(framework: str, conversation: str | None, place: object) -> str:
    return f"{framework}/{data.clip(conversation or '-', 100)}/{data.digest([conversation, place])}"


def key_after(key: str, earlier_starts: int) -> str:
    return f"{key}/{earlier_starts + 1}" if earlier_starts else key


async def starts_of(fsm: Base, key: str) -> list[Found]:
    """Return the run of each start of a call, oldest first. A call that was never submitted has none."""
    starts: list[Found] = []
    while found := await submitting.read(fsm, run_id_of(key_after(key, len(starts)))):
        starts.append(found)
        if found.outcome.status != "failed":
            break
    return starts


def ended_with(found: Found, *errors: type[Exception]) -> bool:
    error = found.run.head.submission and found.run.head.submission.error
    return bool(error and error.startswith(tuple(f"{each.__name__}: " for each in errors)))


def starts_over(found: Found) -> bool:
    return ended_with(found, ToolPaused, ApprovalAsked, ReadFailed)


def paused_after_entry(found: Found) -> bool:
    """Return whether a start may have had an effect before it paused, as only an idempotent tool's may."""
    return ended_with(found, ToolPaused) and AFTER_ENTRY in (found.outcome.error or "")


def is_yet_to_run(found: Found) -> bool:
    """Return whether the call is still open, and its next attempt would be the first of a start."""
    call = found.run.head.first_call
    return starts_over(found) or bool(call and not call.attempts.number)


def edit_note(found: Found) -> str:
    submission = found.run.head.submission
    return f"[{submission.edit}]" if submission and submission.edit else ""


def answer_for(found: Found, key: str, tool: str) -> Answer:
    """Return what the store says of a call. The value of a `Result` is still in its stored form."""
    run, outcome, note = found.run, found.outcome, edit_note(found)
    match outcome.status:
        case "done" if found.removed:
            return Failure(_REMOVED, "removed")
        case "done":  # The model has not seen a secret that an approver gave.
            return Result(run.mask.data(outcome.result) if note and run.secrets else outcome.result, note)
        case "rejected":
            return Failure(f"The call was not run. {outcome.error or 'It was rejected.'}", "rejected")
        case "failed":
            error = outcome.error or "The call failed."
            if ended_with(found, ToolError, ToolRetry, ReadFailed):
                error = error.partition(": ")[2]
            if error.startswith(NOT_RUN):
                note = note.replace(", and the call ran with that change", "")
            return Failure(
                f"{error}\n\n{note}".strip(), "invalid" if ended_with(found, ToolRetry) else "failed"
            )
    actions = [each.id for each in outcome.pending]
    return Pause({"key": key, "tool": tool, "status": outcome.status, "actions": actions})


def wrapped(kind: str, value: Any) -> Json:
    """Return the stored form of a result that is more than JSON data to its framework."""
    return {_WRAPPED: kind, "value": value}


def for_the_application(part: Any) -> Any:
    """Return the stored form of a part of a result that no model may read, such as an artifact.

    A part that is too large becomes a note. Otherwise the whole result would be stored as an outline, which
    the model would read.
    """
    try:
        return results.as_data(embedded.taken_out(part))
    except InvalidInput as error:
        return f"[This was not stored: {error}]"


def unwrapped(stored: Any) -> tuple[str | None, Any]:
    """Return the kind and the value that `wrapped` was given, or None and the result as it is."""
    if isinstance(stored, dict) and stored.keys() == {_WRAPPED, "value"}:
        return stored[_WRAPPED], stored["value"]
    return None, stored
