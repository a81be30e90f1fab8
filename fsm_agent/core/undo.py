"""Undoing what a run has done, newest first, before it ends as failed or cancelled.

An undo is a call like any other, so it can wait, crash and be in doubt. Its result goes to no model.
"""

from fsm_agent.core import outcomes
from fsm_agent.core.call import ApprovalState, Call, Finished, Ready
from fsm_agent.core.draft import Draft
from fsm_agent.values.actions import UNDO_ID
from fsm_agent.values.records import UndoRecord


def open_next(draft: Draft) -> None:
    """Open the call that undoes the newest call that still stands."""
    draft.head.calls.append(call_for(draft.run.undo_records[-1]))
    draft.put("cancelling", True)


def call_for(record: UndoRecord) -> Call:
    call = Call(UNDO_ID + record.id, UNDO_ID + record.tool, record.given, record.args, purpose=record)
    # A snapshot carries no authority, and an undo has side effects too.
    call.approval = ApprovalState(required=record.from_snapshot)
    if record.child_id:  # The child's own run does the undoing, so there are no arguments to check here.
        call.child = record.tool
        call.fire("check", Ready())
    return call


def collect_result(draft: Draft, call: Call) -> None:
    """If the undo has finished, close it, or ask a person if it failed."""
    head, phase, record = draft.head, call.phase, call.undoes
    if not (isinstance(phase, Finished) and record):
        return
    # Only a person may give an undo up, and a deadline may not.
    given_up = phase.declined and call.action and call.action.status != "expired"
    if phase.result.is_error and not given_up:
        _ask_about_failure(draft, call, phase.result.content)
        return
    if head.is_rolling_back and not draft.run.owes_undo:
        # The parallel call's result tells of this undo, so the run may go on.
        draft.record("rolled_back", record.id)
    else:
        head.undone = True
    head.calls = [each for each in head.calls if each is not call]
    draft.run.undo_records = tuple(each for each in draft.run.undo_records if each.id != record.id)
    draft.record("undone", record.id)
    if phase.declined:
        draft.record("given_up", record.id)
        if not (call.action and call.action.kind == "child"):  # A child has named the tools itself.
            draft.add_not_undone([record.tool])
    draft.note(f"{record.tool} is {'not ' * phase.declined}undone")


def _ask_about_failure(draft: Draft, call: Call, error: str) -> None:
    call.attempts = call.attempts._replace(unknown=True)
    prompt = (
        f"{call.tool} failed{' again' * (call.attempts.number > 1)}: {error}\nResolve this action: "
        "`retry` runs it again, `happened` says that you have undone the call yourself, and `not_happened` "
        "leaves the call as it is."
    )
    outcomes.open_doubt(draft, call.transition("fail_undo"), "failed_undo", error, prompt)
