"""What a running run does next. Every path ends by storing an intent, or by letting go of the run."""

from fsm_agent.core import (
    answers,
    approvals,
    background,
    branches,
    budgets,
    calls,
    children,
    evidence,
    grants,
    leases,
    reviews,
    signatures,
    stages,
    submitted,
    undo,
)
from fsm_agent.core.call import AwaitingApproval, BackingOff, Call, Finished, Ready, WaitingForBranches
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft
from fsm_agent.core.late_results import CORRECTED
from fsm_agent.values import stored_texts
from fsm_agent.values.messages import text_of

MAX_READS_AT_ONCE = 16


def outstanding(run: Checkpoint) -> dict[int, Call | None]:
    """Return what the run's driver must be doing. This follows from the stored state alone.

    Each effect is listed by its id. It is a tool call, or None for the call to the model or to `before_run`.
    """
    head = run.head
    if effect := head.model_effect or head.before_run_effect:
        return {effect: None}
    return {call.effect: call for call in head.calls if call.effect}


def proceed(draft: Draft) -> None:
    """Renew the driver's lease and, unless the run must wait for an effect in flight, find its next step."""
    head = draft.head
    draft.run.wake_at = leases.end(draft)
    if head.before_run_effect or (outstanding(draft.run) and not head.side_by_side):
        return
    definition = draft.definition
    if definition.workflow or definition.automatic or head.stage or head.automatic:
        stages.enter(draft)
    if head.reviewed or (head.first_call and head.first_call.is_review):
        reviews.drop_if_reviewer_changed(draft)
    while not _take_next_step(draft):
        pass


def _take_next_step(draft: Draft) -> bool:
    """Take the next step. Return True when the run now waits or has ended, and False to be called again."""
    run, head = draft.run, draft.head
    collect_results(draft)
    if head.ending and run.settled and not run.owes_undo:
        return _end(draft)
    if run.owes_undo and not head.disputed_and_open_calls:
        undo.open_next(draft)
    if head.disputed_and_open_calls:
        return _go_on_with_calls(draft)
    if (head.submission or not head.stopped_by_hold) and answers.finish_if_answered(draft):
        return True
    if head.calls or head.ending:  # A review has begun, or the run may not end in its stage.
        return False
    if error := _limit_reached(draft):
        head.fail(error)
        return False
    if _must_let_go(draft):
        _let_go(draft)
    elif head.automatic:
        stages.open_next_edge(draft)
        return False
    else:
        _ask_model(draft)
    return True


def _go_on_with_calls(draft: Draft) -> bool:
    run, head = draft.run, draft.head
    before = [(call.result, call.unsettled) for call in head.calls]
    batch = _startable(draft)
    if before != [(call.result, call.unsettled) for call in head.calls]:
        return False  # A check has finished or settled a call, so a cancel or a message may now overtake.
    for call in batch:
        _start(draft, call)
    if batch and (head.side_by_side or not batch[0].effect):  # More may start, or no tool is to be called.
        return False
    if outstanding(run):
        if draft.has_unjournalled_changes:
            draft.store_intent()
    elif run.blocked:
        draft.fire("pause", action_id=next(x.pending.id for x in head.disputed_and_open_calls if x.pending))
    else:
        _let_go(draft)
    return True


def _start(draft: Draft, call: Call) -> None:
    if has_drawn := grants.must_draw(call):
        grants.draw(draft, call)
    if call.branch:
        branches.note_start(draft, call)
    elif draft.head.stage_unconfirmed and call.move and not call.is_lookup:
        stages.confirm(draft, call)
    if draft.head.stage:
        stages.note_met_rules(draft, call)
    calls.start(draft, call)
    if call.id in draft.to_hand_off:  # A background call's own run signs and records its start.
        background.hand_off(draft, call)
        return
    if (signer := draft.context.signer) and not call.is_lookup:
        evidence.record_start(draft, call, signatures.sign_start(draft, signer, call), has_drawn=has_drawn)
    if call.child:
        children.spawn(draft, call)
    elif call.safety.has_branches:
        branches.open_branches(draft, call)


def _startable(draft: Draft) -> list[Call]:
    """Return the calls that may start now. Every rule about that is here.

    - Calls start in the model's order, and none overtakes one that waits for a person or a delay.
    - Neighbours that only read start together. Any other call, such as an edge or a child, starts alone.
      So does one that draws from a grant, since that may leave too little for the next.
    - The branches of a `parallel` tool are the exception, and so are neighbours that are parallel children.
      Each of those starts as soon as it may, whatever the others wait for.
    - Each is checked against today's code first, which may refuse it or put it before a person again.
    - Nothing starts while the run is held, while a late result is disputed, or when the driver is stopping.
    """
    head = draft.head
    if (first := head.first_call) and type(first.phase) is WaitingForBranches:
        branches.add_missing(draft, first)
    signatures.drop_unsigned_votes_for_branches(draft)
    approvals.check_new_calls(draft)
    batch = _next_side_by_side(draft) if head.side_by_side else _next_in_order(draft)
    return [] if _must_let_go(draft) or head.disputes else batch


def _next_side_by_side(draft: Draft) -> list[Call]:
    head = draft.head
    due = [call for call in head.runnable_calls if not (call.effect or _is_backing_off(draft, call))]
    passed = {call.id for call in due if approvals.check_before_start(draft, call)}
    batch: list[Call] = []
    for call in head.runnable_calls:  # After a deploy, a check may have found a child no longer parallel.
        if call.id in passed:
            batch.append(call)
            if grants.must_draw(call):
                break
    return batch


def _next_in_order(draft: Draft) -> list[Call]:
    batch: list[Call] = []
    for call in draft.head.calls:
        if type(call.phase) is Finished and not call.move:
            continue
        if call.result or call.pending or _is_backing_off(draft, call) or len(batch) == MAX_READS_AT_ONCE:
            break
        may_start = approvals.check_before_start(draft, call)
        if call.result:
            continue
        alone = call.move or not call.safety.read_only or grants.must_draw(call)
        if not may_start or (batch and alone):
            break
        batch.append(call)
        if alone:
            break
    return batch


def _is_backing_off(draft: Draft, call: Call) -> bool:
    return isinstance(call.phase, BackingOff) and call.phase.until > draft.context.now


def _must_let_go(draft: Draft) -> bool:
    return draft.context.draining or draft.head.stopped_by_hold


def _let_go(draft: Draft) -> None:
    if call := next((each for each in draft.head.current_calls if _is_backing_off(draft, each)), None):
        draft.note(f"{call.tool} waits to be tried again")
    else:
        draft.note("it is held" if draft.head.stopped_by_hold else "its driver is stopping")
    draft.fire("defer")


def collect_results(draft: Draft) -> None:
    """Skip calls that are no longer wanted, and move finished calls' results to the messages, in order."""
    run, head = draft.run, draft.head
    if not (first := head.first_call):
        return
    if first.is_internal:
        (undo if first.undoes else reviews).collect_result(draft, first)
        return
    if head.ending == "cancelled":
        skip_all(draft, "the run was cancelled")
    elif run.owes_undo:
        skip_all(draft, "the run failed")
    elif head.steering and (run.settled or head.side_by_side):
        corrected = text_of(head.steering[-1]).startswith(stored_texts.CORRECTION)
        skip_all(draft, CORRECTED if corrected else "the user sent a new message")
    if first.has_open_branches:
        branches.settle(draft, first)
    while (call := head.first_call) and isinstance(finished := call.phase, Finished):
        head.calls.pop(0)
        draft.add_message(finished.result)
        if head.submission:
            submitted.note_result(draft, call, finished)
        elif call.move or head.automatic:
            stages.follow(draft, call, finished)
    calls.journal_early_results(draft)


def skip_all(draft: Draft, because: str) -> None:
    """Skip each call that has nothing under way. A parallel call then follows from its branches."""
    for call in draft.head.calls:
        if not (call.result or call.unsettled or call.has_open_branches or call.undoes):
            calls.skip(draft, call, because)


def _limit_reached(draft: Draft) -> str | None:
    head, limits = draft.head, draft.definition
    if head.turn - head.turn_base >= limits.max_turns:
        return f"the run reached its limit of turns (max_turns={limits.max_turns}){children.RETRY_HINT}"
    if head.failed_reviews > limits.max_reviews:
        return f"its review sent back more than max_reviews={limits.max_reviews} answers{children.RETRY_HINT}"
    if reason := budgets.used_up(draft):
        return reason + children.RETRY_HINT
    return None


def _ask_model(draft: Draft) -> None:
    head = draft.head
    if head.steering:
        draft.note(f"delivered {len(head.steering)} steering message(s)")
        answers.tell_model(draft, *draft.dequeue("steering"))
    head.not_before = 0
    head.model_effect = draft.new_effect()
    draft.store_intent()


def _end(draft: Draft) -> bool:
    """End the run, and return True. Return False if it has first to roll back a parallel call."""
    head = draft.head
    if head.ending == "cancelled":
        draft.fire("stop")
        return True
    # A failed run waits for nobody. Approvals that were given stay, and `retry` asks for the rest again.
    for call in head.calls:
        if isinstance(call.phase, AwaitingApproval):
            calls.withdraw_action(draft, call, "the run failed")
            call.fire("withdraw", Ready())
        elif call.pending:
            calls.skip(draft, call, "the run failed")
    collect_results(draft)
    if head.is_rolling_back:
        return False
    draft.note(head.error or "")
    draft.put("error", head.error)
    draft.fire("fail")
    return True
