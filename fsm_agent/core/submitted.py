"""A submitted call, which is a run that has one call and no model.

The call follows the call's table like any other. The run differs only in that it needs no driver to pause or
to end, because the tool's code may be in no process but its caller's.
"""

from dataclasses import replace
from datetime import datetime
from typing import Any

from fsm_agent.core import approvals, calls
from fsm_agent.core.call import Call, Finished, RetryAllowed
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft
from fsm_agent.core.events import Start
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action
from fsm_agent.values.records import Submission
from fsm_agent.values.runs import ENDED, FAILED, IDLE, RESUMING, Outcome, OutcomeStatus
from fsm_agent.values.stored_texts import NOT_RUN, WAS_CANCELLED, WAS_EXPIRED

_TRIGGER_FOR_ENDING = {None: "finish", "failed": "fail", "cancelled": "stop"}
_MAX_ERROR = 4000


def begin(draft: Draft, start: Start) -> None:
    """Open the run's call, and ask for approval if it needs that. Raise if the arguments do not fit."""
    assert start.call
    key, tool, given, rationale = start.call
    draft.head.automatic = True
    draft.accept_files_in(start.input or given)  # A background call comes with its handles resolved.
    draft.set_submission(Submission(key, tool))
    approvals.check_new(draft, call := calls.open_without_model(draft, tool, given, rationale))
    if call.result and not start.background_call:  # What another run sends cannot be refused.
        raise InvalidInput(f"cannot submit {tool}: {draft.masked(call.result.content.removeprefix(NOT_RUN))}")
    draft.set_input(call.args)


def note_result(draft: Draft, call: Call, finished: Finished) -> None:
    """Record how the call has ended, and choose the state in which the run will end."""
    head, action = draft.head, call.action
    assert head.submission
    error = None
    nothing_ran = not (call.attempts.number or call.ran_elsewhere or call.approval.ran_before_restore)
    rejected = nothing_ran and bool(finished.declined or head.ending == "cancelled")
    if rejected:
        error, head.ending = _why_rejected(action if finished.declined else None), "cancelled"
    elif finished.result.is_error:
        error = finished.result.content.removesuffix(f"\n\n[{call.approval.edit}]")
    error = error and data.clip(draft.masked(error), _MAX_ERROR)
    if finished.result.is_error:
        head.fail(error or "")
    ended = replace(
        head.submission,
        status="rejected" if rejected else "failed" if finished.result.is_error else "done",
        error=error,
        args=None if data.same(call.args, draft.run.input) else call.args,
        approved_by=() if rejected else _voters(call),
        edit=call.approval.edit if call.attempts.number else "",
    )
    draft.set_submission(ended)


def _why_rejected(action: Action | None) -> str:
    if not action:
        return WAS_CANCELLED
    if action.status == "expired":
        return WAS_EXPIRED
    return f"{action.closed_by} rejected it" + (f": {why}" if (why := action.closed_because) else ".")


def pause_or_end(draft: Draft) -> None:
    """Pause or end a run that has no driver, if it has nothing for a driver to do."""
    run, head = draft.run, draft.head
    if run.state not in (IDLE, RESUMING):
        return
    if run.blocked:
        draft.fire("pause", action_id=run.pending[0].id)
    elif not head.calls and not run.owes_undo:
        if head.ending == "failed":
            draft.put("error", head.error)
        draft.fire(_TRIGGER_FOR_ENDING[head.ending])


def outcome(run: Checkpoint, now: datetime | None = None) -> Outcome:
    """Return where the run's call stands. With `now`, a deadline counts even if no step has recorded it."""
    head, submission, pending = run.head, run.head.submission, run.pending
    assert submission
    call = None if submission.status else head.first_call
    status, error = _status(run, submission)
    if now and call and not call.attempts.number and call.pending and policy.is_overdue(call.pending, now):
        status, error, pending = "rejected", WAS_EXPIRED, []
    args: Any = call.args if call and call.args else submission.args or run.input or {}
    return Outcome(
        status=status,
        key=submission.key,
        run_id=run.run_id,
        tool=submission.tool,
        args=data.deep_copy(args),
        pending=[each.model_copy(deep=True) for each in pending] if run.cached else pending,
        result=data.deep_copy(run.output) if status == "done" else None,
        error=error,
        approved_by=_voters(call) if call else submission.approved_by,
    )


def _status(run: Checkpoint, submission: Submission) -> tuple[OutcomeStatus, str | None]:
    head, call = run.head, run.head.first_call
    if doubt := next((each.doubt for each in run.pending if each.doubt), None):
        return "in_doubt", doubt.reason
    if any(each.kind != "child" for each in run.pending):
        return "waiting", None
    if call and run.state is FAILED:  # The tool could not be called. A `retry` of the run would call it.
        return "failed", head.error
    if call and not call.undoes and (not call.attempts.number or isinstance(call.phase, RetryAllowed)):
        return "ready", None
    if call or (run.owes_undo and run.state not in ENDED):
        return "running", None
    if head.undone and not head.not_undone:
        return "failed", "It ran, and was then undone because its run was cancelled."
    return submission.status or "failed", submission.error


def _voters(call: Call) -> tuple[str, ...]:
    return tuple(vote.name for vote in call.approval.votes)
