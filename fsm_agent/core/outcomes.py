"""What becomes of a call when its effect ends or is lost, and the doubts that a person resolves.

The table in `call.py` chooses the next phase. The functions here count the attempt, and fill that phase in.
"""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from fsm_agent.core import calls, evidence, files, grants, signals
from fsm_agent.core.call import (
    BackingOff,
    Call,
    Finished,
    HoldingLateResult,
    InDoubt,
    LookingUp,
    RetryAllowed,
    Transition,
    Waiting,
)
from fsm_agent.core.draft import Draft
from fsm_agent.core.events import Aborted, Asked, NotFound, NotStarted, Outcome, Raised, Returned, Unknown
from fsm_agent.errors import InvalidInput, InvalidTransition
from fsm_agent.values import data
from fsm_agent.values.actions import Decision, Doubt, DoubtSubject
from fsm_agent.values.merging import merged
from fsm_agent.values.records import Finding

FIRST_RETRY_DELAY = 0.5

_TRIGGERS = {Unknown: "no_outcome", Raised: "raise", NotStarted: "fail_setup"}
_STILL_RUNNING = (
    " It may still be running, so make sure that it has ended before you say that it did not happen."
)
DRIVER_LOST = "its driver was lost while it ran"
_MAY_BE_FROZEN = " If that driver's process has only frozen, the call may still finish."
_CANCELLED = " The run has been cancelled, so the call cannot be retried."
_ROLLING_BACK = " Another branch has not succeeded, so this one cannot be retried."


def end(draft: Draft, call: Call, outcome: Outcome) -> None:
    """Apply the outcome of the effect that the call has in flight."""
    if _had_a_late_result(call):
        return
    match outcome:
        case Returned() | Asked():
            succeed(draft, call.transition("return" if isinstance(outcome, Returned) else "wait"), outcome)
        case Aborted(why):
            lose(draft, call, why, may_still_run=False)
        case NotFound():
            _not_found(draft, call)
        case Unknown(why) | Raised(why) | NotStarted(why) if call.is_lookup:
            why = f"{call.attempts.last_error}, and looking it up gave no answer ({why})"
            doubt(draft, call.transition(_TRIGGERS[type(outcome)]), why)
        case Unknown(why, may_still_run):
            _outcome_lost(draft, call, "no_outcome", why, may_still_run)
        case Raised():
            _raised(draft, call, outcome)
        case NotStarted(error):
            _setup_failed(draft, call, error)


def lose(draft: Draft, call: Call, why: str, *, may_still_run: bool) -> None:
    """Recover a call whose driver is gone."""
    if _had_a_late_result(call):
        return
    if not isinstance(call.phase, LookingUp):
        _outcome_lost(draft, call, "driver_lost", why, may_still_run)
        return
    call.attempts = call.attempts._replace(recoveries=call.attempts.recoveries + 1)
    _go_on_or_doubt(
        draft, call.transition("driver_lost"), f"{call.attempts.last_error}, and so did looking it up"
    )


def release(draft: Draft, call: Call) -> None:
    """Take back an intent on which the driver knows that it never acted."""
    if not call.is_lookup:
        _take_back_attempt(draft, call, "its driver stopped before it called the tool")
    if not _had_a_late_result(call):
        transition = call.transition("release")
        transition.enter(transition.dest())


def _take_back_attempt(draft: Draft, call: Call, why: str) -> None:
    evidence.record_outcome(draft, call, "not_started", why)
    call.attempts = call.attempts._replace(number=call.attempts.number - 1)
    if not call.attempts.number:
        grants.start_over(draft, call)


def _had_a_late_result(call: Call) -> bool:
    """If an earlier attempt's result came first, finish the call with that, and return True."""
    if not isinstance(phase := call.phase, HoldingLateResult):
        return False
    call.fire("end", Finished(phase.result, journalled=phase.journalled))
    return True


def succeed(draft: Draft, transition: Transition, outcome: Returned | Asked) -> None:
    """Store that the call happened, with its result or with what it now waits for."""
    call = transition.call
    if call.attempts.unknown:
        call.attempts = call.attempts._replace(unknown=False)
    draft.offer_files(outcome.files)
    _store_vars(draft, outcome)
    draft.changes += outcome.changes
    calls.record_for_undo(draft, call, outcome.value if isinstance(outcome, Returned) else None)
    evidence.record_outcome(draft, call, "done", outcome.content if isinstance(outcome, Returned) else "")
    if isinstance(outcome, Returned):
        if draft.head.submission or call.branch:
            calls.keep_result(draft, call, _as_data(outcome))
        said = _as_data(outcome) if outcome.attached else outcome.content
        result = calls.result_message(call, *files.content(draft, said, outcome.attached))
        is_last = transition.dest is Finished
        transition.enter(
            Finished(result) if is_last else HoldingLateResult(result, call.effect, call.is_lookup)
        )
        draft.note(f"{call.tool} returned")
        return
    fields: dict[str, Any] = {"json_schema": outcome.schema, "into": outcome.into}
    if not (outcome.signal or outcome.timeout):
        transition.enter(
            Waiting(draft.open_action(call, "question", outcome.prompt, to=outcome.to, **fields))
        )
        draft.note(f"{call.tool} asks a question")
        return
    fields["expires_at"] = draft.now + timedelta(seconds=outcome.timeout) if outcome.timeout else None
    transition.enter(
        Waiting(draft.open_action(call, "wait", outcome.prompt, signal=outcome.signal, **fields))
    )
    draft.note(f"{call.tool} waits")
    signals.deliver(draft)


def _store_vars(draft: Draft, outcome: Returned | Asked) -> None:
    """Store a call's changes to the vars. A branch's are merged with those of the branches beside it."""
    if outcome.vars is None or outcome.vars_before is None:
        draft.set_vars(outcome.vars)
    elif error := calls.try_to_set_vars(draft, merged(draft.run.vars, outcome.vars_before, outcome.vars)):
        draft.note(f"its changes to vars do not fit another branch's, and were not stored: {error}")


def _as_data(returned: Returned) -> Any:
    """Return a result as JSON data. It is read from its text, in which any secrets have been masked."""
    if returned.is_json:
        with suppress(InvalidInput):  # A result that was too large has been cut.
            return data.parse(returned.content, "the result")
    return returned.content


def _raised(draft: Draft, call: Call, raised: Raised) -> None:
    error, details = raised.error, raised.details
    call.attempts = call.attempts._replace(failures=call.attempts.failures + 1)
    draft.note(f"{call.tool} failed: {error}")
    evidence.record_outcome(draft, call, "failed", error)
    transition = call.transition("raise")
    # A tool that raises may have had its effect, unless that was rolled back or never sent.
    did_nothing = call.safety.transactional or (raised.not_sent and call.attempts.number == 1)
    if did_nothing and not call.attempts.unknown and not call.attempts.lost:
        grants.start_over(draft, call)
    if transition.dest is BackingOff:
        call.attempts = call.attempts._replace(last_error=error)
        delay = draft.backoff(FIRST_RETRY_DELAY, call.attempts.failures)
        transition.enter(BackingOff(draft.context.now + delay))
    elif transition.dest is InDoubt:
        doubt(draft, transition, f"one attempt's outcome was lost, and the next failed ({error})")
    else:
        if details is not None and not call.branch:
            calls.keep_result(draft, call, details)
        calls.finish(transition, error, is_error=True)


def _setup_failed(draft: Draft, call: Call, error: str) -> None:
    _take_back_attempt(draft, call, error)
    transition = call.transition("fail_setup")
    if transition.dest is InDoubt:
        cannot_try_again(draft, transition, error)
    elif transition.dest is Finished:
        calls.finish(transition, error, is_error=True)
    else:
        transition.enter(transition.dest())
        draft.head.fail(error)


def _outcome_lost(draft: Draft, call: Call, trigger: str, why: str, may_still_run: bool) -> None:
    call.attempts = attempts = call.attempts._replace(recoveries=call.attempts.recoveries + 1, last_error=why)
    transition = call.transition(trigger)
    if "rolled_back" in transition.row.guards:
        grants.start_over(draft, call)
        _did_not_happen(draft, transition)
        return
    call.attempts = attempts._replace(
        unknown=True,
        lost=(*attempts.lost, call.effect),
        may_still_run=attempts.may_still_run or may_still_run,
    )
    draft.note(f"no outcome from {call.tool}: {why}")
    evidence.record_outcome(draft, call, "unknown", why)
    if transition.dest is Finished:
        content = f"The call gave no result in {attempts.number} attempts: {why}."
        calls.finish(transition, content, is_error=True)
    else:
        _go_on_or_doubt(draft, transition, why)


def _not_found(draft: Draft, call: Call) -> None:
    attempts, transition = call.attempts, call.transition("not_found")
    if transition.dest is InDoubt:
        doubt(
            draft, transition, f"{attempts.last_error}; it has not happened so far, but may still be running"
        )
        return
    draft.add_finding(Finding(attempts.lost, False, attempts.number, retried=transition.dest is not Finished))
    call.attempts = attempts._replace(unknown=False, lost=())
    _did_not_happen(draft, transition)


def _did_not_happen(draft: Draft, transition: Transition) -> None:
    attempts = transition.call.attempts
    draft.note(f"{transition.call.tool} did not happen")
    evidence.record_outcome(draft, transition.call, "not_happened", attempts.last_error)
    if transition.dest is Finished:
        content = f"The call did not happen in {attempts.number} attempts: {attempts.last_error}."
        grants.give_back(draft, transition.call)
        calls.finish(transition, content, is_error=True)
    else:
        transition.enter(transition.dest())


def _go_on_or_doubt(draft: Draft, transition: Transition, why: str) -> None:
    if transition.dest is InDoubt:
        doubt(draft, transition, why)
    else:
        transition.enter(transition.dest())


def cannot_try_again(draft: Draft, transition: Transition, error: object) -> None:
    """Ask a person about a call whose outcome is unknown, and which this error keeps from being repeated."""
    doubt(draft, transition, f"{transition.call.attempts.last_error}, and it cannot be tried again: {error}")


def doubt(draft: Draft, transition: Transition, why: str) -> None:
    """Ask a person whether the call happened."""
    call = transition.call
    sentence = why.removesuffix(".")
    prompt = f"It is unknown whether {call.tool} happened: {sentence}. Find out, and resolve this action."
    if call.undoes:
        prompt += " `not_happened` gives up on this undo, and `retry` runs it again."
    prompt += _STILL_RUNNING if call.attempts.may_still_run else _MAY_BE_FROZEN * why.startswith(DRIVER_LOST)
    prompt += _why_no_retry(draft, call)
    open_doubt(draft, transition, "undo" if call.undoes else "call", why, prompt)
    draft.note(f"{call.tool} is in doubt: {why}")


def open_doubt(draft: Draft, transition: Transition, about: DoubtSubject, reason: str, prompt: str) -> None:
    """Complete a transition to `InDoubt`. The action is for those who could have voted on the call."""
    call, attempts, late = transition.call, transition.call.attempts, about == "late_result"
    details = Doubt(
        about=about,
        reason=reason,
        may_still_run=attempts.may_still_run and not late,
        can_retry=not (late or _why_no_retry(draft, call)),
        idempotency_key=attempts.key,
        started_at=data.instant(attempts.started_at) if attempts.started_at else None,
        attempts=attempts.number,
        approved_by=tuple(vote.name for vote in call.approval.votes),
    )
    more: dict[str, Any] = {"rationale": ""} if late else {}  # The latest reply is not about that call.
    action = draft.open_action(call, "in_doubt", prompt, doubt=details, policy=call.policy, **more)
    transition.enter(InDoubt(action))


def resolve_doubt(draft: Draft, call: Call, decision: Decision) -> None:
    """Act on what a person has found out about an open call."""
    checked = f"The call's outcome was lost. A person ({decision.by}) checked, and found that it"
    told = None if decision.value is None else data.as_text(decision.value)
    happened, retried, record_id = decision.verdict == "happened", decision.verdict == "retry", None
    if retried:
        call.fire("retry", RetryAllowed())
    elif happened:
        record_id = calls.record_for_undo(draft, call, decision.value)
        calls.keep_result(draft, call, decision.value)
        said = f"{checked} happened." if told is None else decision.value
        calls.finish(call.transition("resolve"), *files.content(draft, said))
    else:
        content = f"{checked} did not happen. {told or ''}".strip()
        grants.give_back(draft, call)
        calls.finish(call.transition("resolve"), content, is_error=True, declined=call.undoes is not None)
    if lost := call.attempts.lost:
        draft.add_finding(Finding(lost, happened, call.attempts.number, decision.by, retried, record_id))


def require_retry_possible(draft: Draft, call: Call) -> None:
    assert call.action
    if any(each.call is call for each in draft.head.disputes):
        why = f"the call of {call.tool} is over"
    elif _why_no_retry(draft, call) == _CANCELLED:
        why = f"run {draft.run.run_id} has been cancelled, and makes no more calls"
    elif _why_no_retry(draft, call):
        why = "another branch has not succeeded"
    else:
        return
    raise InvalidTransition(
        f"cannot retry: {why}; resolve action {call.action.id} as happened or not_happened"
    )


def forbid_retries(draft: Draft) -> None:
    """After a cancel or a failed branch, have the doubts say so, and call off retries that have not begun."""
    for call in draft.head.calls:
        if call.undoes:
            continue
        if isinstance(call.phase, RetryAllowed):
            doubt(draft, call.transition("call_off"), call.attempts.last_error)
        elif (action := call.pending) and action.doubt and action.doubt.can_retry:
            details = action.doubt.model_copy(update={"can_retry": False})
            draft.change_action(call, doubt=details, prompt=action.prompt + _why_no_retry(draft, call))


def _why_no_retry(draft: Draft, call: Call) -> str:
    """Return a sentence that says why the call is no longer wanted, or nothing if it still is."""
    if draft.head.ending == "cancelled" and not call.undoes:
        return _CANCELLED
    return _ROLLING_BACK if call.branch and draft.head.is_rolling_back else ""
