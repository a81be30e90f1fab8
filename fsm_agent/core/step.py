"""`step`: a checkpoint and what has happened go in; the next checkpoint and its journal lines come out.

It is pure. The caller stores the result, and only then carries out what `effects.outstanding` finds in it.
A refused command raises, and since `step` works on a copy, nothing has changed.
"""

from fsm_agent.core import calls, data, decisions, lifecycle, outcomes, restoring
from fsm_agent.core import events as ev
from fsm_agent.core.checkpoint import QUEUES, Checkpoint, Head, Queue
from fsm_agent.core.draft import Draft
from fsm_agent.core.lifecycle import IDLE, RESUMING, RUNNING
from fsm_agent.core.messages import Message
from fsm_agent.core.proceed import finished, proceed
from fsm_agent.core.rules import Moment
from fsm_agent.errors import InvalidInput, RunBusy

FIRST_MODEL_DELAY = 1.0


def blank(pk: int, start: ev.Start | ev.Restore, now: float) -> Checkpoint:
    """What a run is before its first event."""
    head = Head(created_at=now, updated_at=now, fingerprint="")
    return Checkpoint(pk, start.run_id, start.agent, lifecycle.INITIAL, 0, 0, None, head)


def step(checkpoint: Checkpoint, events: tuple[ev.Event, ...], moment: Moment) -> Draft:
    draft = Draft(checkpoint, moment)
    for event in events:
        _apply(draft, event)
    run = draft.run
    if run.state in (IDLE, RESUMING) and not run.head.halted:
        # A run keeps its place in the line of due runs, whatever else is stored meanwhile.
        since = checkpoint.wake_at if checkpoint.state in (IDLE, RESUMING) else None
        run.wake_at = max(_not_before(run), min(moment.now, since or moment.now))
    elif run.state is not RUNNING:
        run.wake_at = None
    return draft


def _apply(draft: Draft, event: ev.Event) -> None:
    run, head = draft.run, draft.head
    match event:
        case ev.Start():
            head.started_by, head.fingerprint, head.next_claim = draft.by, event.fingerprint, "start"
            draft.set_input(event.input)
            draft.set_vars(event.vars)
            draft.add_message(Message(role="user", content=data.as_text(event.input)))
            draft.begin()
        case ev.Decide():
            made = [decision for decision in event.decisions if decisions.decide(draft, decision)]
            if stops := [decision for decision in made if decision.stop]:
                _cancel(draft, stops[0].reason)
        case ev.Steer():
            _enqueue(draft, "steer", "steering", event.text)
        case ev.FollowUp():
            _enqueue(draft, "follow_up", "follow_ups", event.text)
        case ev.ClearQueues():
            for queue in (event.only,) if event.only else QUEUES:
                draft.note(f"{queue}: dropped {len(draft.dequeue(queue))}")
            draft.fire("clear_queues", by=draft.by)
        case ev.Cancel():
            _cancel(draft, event.reason)
        case ev.Retry():
            head.start_afresh()
            draft.fire("retry", by=draft.by)
        case ev.Hold():
            _hold(draft, event.held)
        case ev.Restore():
            _recover(draft)
            require_at_rest(run)
            restoring.restore(draft, event.snapshot)
        case ev.Prepared():
            if head.preparing == event.effect:
                head.preparing = 0
                _prepared(draft, event)
        case ev.Recover():
            _recover(draft)
        case ev.Claim():
            _claim(draft)
        case ev.Check():
            if run.state is RUNNING and run.epoch == event.epoch:
                if draft.moment.draining:
                    head.asking = head.preparing = 0
                proceed(draft)
        case ev.Release():
            if run.state is RUNNING and run.epoch == event.epoch:
                _take_from_driver(draft, "its driver was interrupted", event)
                draft.fire("defer")
        case ev.Replied() | ev.ModelFailed():
            # Whatever drops a model call also clears `asking`, so this fences out a stale driver too.
            if head.asking == event.effect:
                head.asking = 0
                if isinstance(event, ev.Replied):
                    _replied(draft, event)
                else:
                    _model_failed(draft, event)
        case ev.CallEnded():
            _call_ended(draft, event)


def _enqueue(draft: Draft, trigger: str, queue: Queue, text: str) -> None:
    lifecycle.require(draft.run.state, trigger)
    if len(getattr(draft.head, queue)) >= data.MAX_QUEUED:
        raise InvalidInput(f"the queue is at its limit of {data.MAX_QUEUED}; let the run read from it first")
    draft.enqueue(queue, text)
    calls.tidy(draft)
    draft.fire(trigger, by=draft.by)


def _not_before(run: Checkpoint) -> float:
    head = run.head
    if head.calls:
        return head.calls[0].not_before
    return 0 if head.ending else head.not_before


def _cancel(draft: Draft, reason: str | None) -> None:
    run, head = draft.run, draft.head
    lifecycle.require(run.state, "cancel")
    _recover(draft)
    if head.ending == "cancelled" and (run.state is RUNNING or not run.settled):
        return
    head.ending, head.error, head.asking, head.preparing = "cancelled", None, 0, 0
    if reason:
        draft.note(reason)
    calls.tidy(draft)
    draft.fire("cancel", by=draft.by)


def _hold(draft: Draft, held: bool) -> None:
    trigger = "hold" if held else "unhold"
    if held:
        lifecycle.require(draft.run.state, trigger)
    _recover(draft)
    if draft.head.held != held:
        draft.head.held = held
        draft.fire(trigger, by=draft.by)


def require_at_rest(run: Checkpoint) -> None:
    if run.state is RUNNING:
        raise RunBusy(f"run {run.run_id} is being driven; hold it first")
    if not run.settled:
        raise RunBusy(f"run {run.run_id} has a call whose outcome is in doubt; drive or resolve it first")


def _claim(draft: Draft) -> None:
    run, head = draft.run, draft.head
    _recover(draft)
    if run.state in (IDLE, RESUMING) and _not_before(run) <= draft.moment.now and not head.halted:
        run.epoch += 1
        draft.fire("claim")
        if draft.rules.has_before_run and not (head.ending and run.settled):
            head.preparing = draft.new_effect()
        else:
            head.next_claim = "resume"
        proceed(draft)


def _prepared(draft: Draft, event: ev.Prepared) -> None:
    head, snapshot, error = draft.head, event.snapshot, event.error
    if snapshot and restoring.is_older(draft, snapshot, event.sequence):
        draft.note(f"ignored the older version {snapshot.version} from before_run")
        error = None
    elif snapshot and not error and head.next_claim == "start":
        restoring.start_from(draft, snapshot, event.sequence)
    elif snapshot and not error:
        try:
            restoring.replace_conversation(draft, snapshot, event.sequence, event.shown)
        except InvalidInput as problem:
            error = f"the messages from before_run do not fit the run: {problem}"
    if error:
        for call in head.calls:
            if call.unsettled and not call.pending:
                calls.doubt(draft, call, f"{call.last_error}, and it cannot be tried again: {error}")
        if not head.ending:
            head.ending, head.error = "failed", error
    else:
        head.next_claim = "resume"
    draft.fire("advance")
    proceed(draft)


def _recover(draft: Draft) -> None:
    """Take the run from a driver whose lease has run out. This needs none of the agent's code."""
    run, head = draft.run, draft.head
    if run.state is not RUNNING or (run.wake_at or 0) > draft.moment.now:
        return
    if head.next_claim == "resume":
        head.next_claim = "recover"
    if head.asking or head.preparing:
        head.model_recoveries += 1
        if head.model_recoveries > outcomes.MAX_RECOVERIES:
            head.ending = "failed"
            head.error = f"its driver was lost {head.model_recoveries} times at the same step"
    _take_from_driver(draft, "its driver was lost while it ran")
    draft.fire("recover")


def _take_from_driver(draft: Draft, why: str, release: ev.Release | None = None) -> None:
    draft.run.epoch += 1
    draft.head.asking = draft.head.preparing = 0
    for call in draft.head.calls:
        if release and call.flight > release.last_begun:
            outcomes.unstart(call)
        elif call.flight:
            outcomes.lose(draft, call, why, lingering=bool(release and call.flight in release.lingering))
    calls.tidy(draft)


def _replied(draft: Draft, event: ev.Replied) -> None:
    head = draft.head
    draft.spend(1, event.usage.input_tokens, event.usage.output_tokens)
    head.model_failures = head.model_recoveries = 0
    message = calls.with_unique_ids(draft, event.message)
    draft.add_message(message)
    draft.note("the model replied")
    for index, made in enumerate(message.calls):
        calls.take_in(draft, made, event.unreadable.get(index))
    if message.calls:
        calls.vet(draft)
        calls.tidy(draft)
    elif not head.halted and finished(draft):
        return
    draft.fire("advance")
    proceed(draft)


def _model_failed(draft: Draft, event: ev.ModelFailed) -> None:
    head = draft.head
    head.model_failures += 1
    if event.transient and head.model_failures <= draft.rules.model_retries:
        delay = max(event.retry_after, draft.backoff(FIRST_MODEL_DELAY, head.model_failures))
        head.not_before = draft.moment.now + delay
        draft.note(f"trying the model again in {delay:.1f} s: {event.error}")
        draft.fire("defer")
        return
    tries = f" (tried {head.model_failures} times)" if head.model_failures > 1 else ""
    head.ending, head.error = "failed", event.error + tries
    proceed(draft)


def _call_ended(draft: Draft, event: ev.CallEnded) -> None:
    run = draft.run
    call = run.call(event.call_id)
    if call and call.flight == event.effect:
        outcomes.end(draft, call, event.outcome)
        calls.tidy(draft)
        draft.fire("advance")
        proceed(draft)
    # Neither late nor fenced out means that this very report was stored before, and its answer was lost.
    elif (event.late or event.epoch != run.epoch) and isinstance(
        event.outcome, ev.Returned | ev.Asked | ev.Raised
    ):
        action_id = outcomes.late(draft, event)
        calls.tidy(draft)
        draft.fire("late_result", action_id=action_id)
