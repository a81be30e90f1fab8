"""Results that come after their driver gave up on them, because the call timed out or the lease ran out.

A late result settles its call if nobody else has. If the call was settled and the result says otherwise, it
opens an action. Until a person resolves that, the run and its children start nothing.
"""

from dataclasses import replace

from fsm_agent.core import calls, children, evidence, grants, outcomes
from fsm_agent.core.call import Call, InDoubt, Waiting, WaitingForChild
from fsm_agent.core.checkpoint import Dispute
from fsm_agent.core.draft import Draft
from fsm_agent.core.events import Asked, CallEnded, Corrected, Disputed, Hold, Raised, Returned, Steer
from fsm_agent.values import data, stored_texts
from fsm_agent.values.actions import Decision, Status
from fsm_agent.values.messages import Message
from fsm_agent.values.records import Finding, Safety
from fsm_agent.values.runs import CANCELLED, DONE, ENDED

Result = Returned | Asked | Raised

_EXCERPT = 1000

CORRECTED = "an earlier call turned out to have had another outcome"


def take(draft: Draft, event: CallEnded, result: Result) -> str | None:
    """Store a late result. Return the id of the action that it closed or opened, if any."""
    draft.note(f"{event.call.tool} ({event.call.id}) {_verb(result)} late: {_text(result)}")
    finding = _finding_on(draft, event.effect, event.call)
    call = draft.run.call(event.call.id)
    if call and not call.result and event.effect in call.attempts.lost and draft.run.state not in ENDED:
        call.attempts = call.attempts._replace(lost=tuple(x for x in call.attempts.lost if x != event.effect))
        made_again = (
            finding is not None and call.attempts.number > finding.attempt and not call.safety.idempotent
        )
        if not made_again or isinstance(result, Raised):
            if finding and not isinstance(result, Raised):
                # The result replaces the finding, so that a repeat of this report contradicts nothing.
                draft.add_finding(Finding((event.effect,), True, finding.attempt))
            return _settle(draft, call, result)
    if not (finding and _contradicts(result, finding, event.call)):
        return None

    # The result is now the finding on this attempt, so a report that is stored twice opens one action.
    # All attempts of an idempotent call are one effect, so it is the finding on each of them.
    attempts = finding.effects if event.call.safety.idempotent else (event.effect,)
    draft.add_finding(Finding(attempts, not finding.happened, finding.attempt))
    evidence.record_outcome(
        draft, event.call, "failed" if finding.happened else "done", _text(result), is_disputed=True
    )
    if not finding.happened:  # The call is no longer known not to have happened.
        grants.take(draft, event.call)
    concluded = f"{finding.by} said" if finding.by else "A lookup found"
    reason = (
        f"{concluded} that it {'happened' if finding.happened else 'did not happen'}"
        f"{', and it may have been made again' * finding.retried}. "
        f"Then it {_verb(result)}: {data.clip(draft.masked(_text(result)), _EXCERPT)}"
    )
    value = result.value if isinstance(result, Returned) else None
    if isinstance(result, Returned):
        draft.offer_files(result.files)
        draft.accept_files(result.attached)
    return open_dispute(
        draft, Dispute(event.call.copy(), reason, finding.happened, value, finding.undo_record_id)
    )


def open_dispute(draft: Draft, dispute: Dispute) -> str | None:
    """Put a contradiction before a person. A child that has ended hands it to its parent, which goes on."""
    call, run, head = dispute.call, draft.run, draft.head
    if run.state in ENDED and head.parent:
        original, below = dispute.original or call.copy(), (*dispute.descendants, (run.run_id, run.agent))
        # The parent has neither the child's stages nor its branches.
        call.purpose = call.purpose if call.is_internal else None
        if run.state is not DONE:  # This child has had its turn to undo, and cannot be woken again.
            original.safety = Safety()
        draft.send(head.parent.run_id, Disputed(replace(dispute, descendants=below, original=original)))
        return None
    prompt = (
        f"The result of {call.tool} came late, and contradicts how the call was settled. {dispute.reason}\n"
        "Find out which is right, and resolve this action as `happened` or `not_happened`."
    )
    if run.state in (DONE, CANCELLED):
        prompt += " The run has ended, so put right by hand whatever needs it."
    outcomes.open_doubt(draft, call.transition("dispute"), "late_result", dispute.reason, prompt)
    head.disputes = [*head.disputes, dispute]
    children.pass_on(draft, Hold(True))
    assert call.action
    return call.action.id


def resolve(draft: Draft, call: Call, decision: Decision) -> None:
    """Apply a person's second verdict. If the run believed otherwise, correct its records and its model."""
    run, head = draft.run, draft.head
    dispute = next(each for each in head.disputes if each.call is call)
    head.disputes = [each for each in head.disputes if each is not dispute]
    happened = decision.verdict == "happened"
    if not happened:
        grants.give_back(draft, call)
    with draft.unattributed():
        if happened != dispute.believed and not call.undoes:
            correct(draft, dispute, decision)
            if not (head.automatic or run.state in (DONE, CANCELLED)):
                # As steering, this also skips the calls that have not started, such as a second payment.
                text = stored_texts.correction(call.tool, dispute.reason, _found(decision))
                draft.enqueue("steering", text)
                children.pass_on(draft, Steer(text))
        children.pass_on(draft, Hold(head.holds_children))


def correct(draft: Draft, dispute: Dispute, decision: Decision) -> None:
    """Record the new verdict in the run that made the call, and have a later cancel undo what happened."""
    run, call, happened = draft.run, dispute.original or dispute.call, decision.verdict == "happened"
    draft.note(f"{call.tool}: {_found(decision)}")
    if submission := draft.head.submission:
        error = None if happened else draft.masked(_found(decision))
        draft.set_submission(replace(submission, status="done" if happened else "failed", error=error))
        draft.set_output(dispute.value if decision.value is None else decision.value)
    if any(each.call_id == call.id for each in run.passed_over):
        run.passed_over = tuple(
            replace(each, result=_found(decision)) if each.call_id == call.id else each
            for each in run.passed_over
        )
        draft.put("passed", list(run.passed_over))
    # A child that is done can still be woken to undo its calls.
    can_undo = run.state not in (DONE, CANCELLED) or (run.state is DONE and run.head.parent)
    if dispute.descendants:
        *rest, (child_id, agent) = dispute.descendants
        draft.send(child_id, Corrected(replace(dispute, descendants=tuple(rest)), decision))
        is_new = all(each.child_id != child_id for each in run.undo_records)
        if can_undo and happened and call.safety.undoable and is_new:
            calls.record_for_undo(draft, Call(call.id, agent), None, child_id)
        return
    draft.record(
        "corrected", Message(role="tool", content=_found(decision), call_id=call.id, is_error=not happened)
    )
    is_left_to_roll_back = call.safety.undoable and run.call(call.id)
    may_be_made_again = call.branch or (call.move and not draft.head.parent)
    if happened and may_be_made_again and draft.may_lack_model and not is_left_to_roll_back:
        # No model reads the correction, so a person is asked before the edge or the branch is made again.
        draft.add_not_undone([call.tool])
        for each in draft.head.calls:
            if each.tool == call.tool and not each.attempts.number:
                calls.require_approval(draft, each)
    if can_undo and happened:
        calls.record_for_undo(draft, call, dispute.value if decision.value is None else decision.value)
    elif can_undo and dispute.undo_record_id:
        _drop_undo(draft, dispute.undo_record_id)


def _found(decision: Decision) -> str:
    told = "" if decision.value is None else f" They add: {data.as_text(decision.value)}"
    return stored_texts.second_verdict(decision.by, happened=decision.verdict == "happened") + told


def _drop_undo(draft: Draft, undo_record_id: str) -> None:
    """Drop the undo of a call that did not happen, unless that undo has already begun."""
    for call in draft.head.calls:
        if call.undoes and call.undoes.id == undo_record_id:
            if call.attempts.number:
                return
            calls.withdraw_action(draft, call, "its call did not happen")
            draft.head.calls = [each for each in draft.head.calls if each is not call]
    draft.run.undo_records = tuple(each for each in draft.run.undo_records if each.id != undo_record_id)
    draft.record("retracted", undo_record_id)


def _finding_on(draft: Draft, effect: int, call: Call) -> Finding | None:
    """Return the finding on this attempt. Of those with the lowest attempt number, that is the latest.

    The attempts of an idempotent call are one effect, so the latest finding of all holds for each.
    """
    about_it = [each for each in reversed(draft.run.findings) if effect in each.effects]
    if about_it and call.safety.idempotent:
        return about_it[0]
    return min(about_it, key=lambda each: each.attempt, default=None)


def _contradicts(result: Result, finding: Finding, call: Call) -> bool:
    if isinstance(result, Raised):  # Of several lost attempts, another may be the one that happened.
        return finding.happened and finding.by is not None and len(finding.effects) == 1
    return not finding.happened and not (finding.retried and call.safety.idempotent)


def _settle(draft: Draft, call: Call, result: Result) -> str | None:
    """Give an open call the late result of one of its attempts. Return the id of any action it closes."""
    action, attempts = call.pending, call.attempts
    waits = isinstance(call.phase, Waiting | WaitingForChild) or call.has_open_branches
    if waits or (isinstance(result, Asked) and call.effect):
        return None
    if isinstance(result, Raised):
        call.attempts = attempts._replace(may_still_run=attempts.may_still_run and bool(attempts.lost))
        if attempts.lost or not isinstance(call.phase, InDoubt):
            return None  # One attempt's failure says nothing of the others.
    if action:
        status: Status = "resolved" if action.kind == "in_doubt" else "withdrawn"
        draft.close_action(call, status, "its result came late")
    transition = call.transition("late_wait" if isinstance(result, Asked) else "late_result")
    if isinstance(result, Raised):
        evidence.record_outcome(draft, call, "failed", result.error)
        calls.finish(transition, result.error, is_error=True)
    else:
        outcomes.succeed(draft, transition, result)
    return action.id if action else None


def _verb(result: Result) -> str:
    return {Returned: "returned", Asked: "asked", Raised: "failed"}[type(result)]


def _text(result: Result) -> str:
    if isinstance(result, Returned):
        return result.content
    return result.prompt if isinstance(result, Asked) else result.error
