"""`step`: a checkpoint and what has happened go in; the next checkpoint and its journal lines come out.

It is pure. The caller stores the result, and only then carries out what `effects.outstanding` finds in it.
A refused command raises, and since `step` works on a copy, nothing has changed.
"""

from fsm_agent.core import calls, data, decisions, lifecycle, outcomes
from fsm_agent.core import events as ev
from fsm_agent.core.checkpoint import Checkpoint, Head
from fsm_agent.core.draft import Draft
from fsm_agent.core.lifecycle import IDLE, RESUMING, RUNNING
from fsm_agent.core.messages import Message
from fsm_agent.core.proceed import proceed
from fsm_agent.core.rules import Moment
from fsm_agent.errors import InvalidInput

FIRST_MODEL_DELAY = 1.0
MAX_QUEUED = 1000


def blank(pk: int, start: ev.Start, now: float) -> Checkpoint:
    """What a run is before its `Start`."""
    head = Head(created_at=now, updated_at=now, fingerprint=start.fingerprint)
    return Checkpoint(pk, start.run_id, start.agent, lifecycle.INITIAL, 0, 0, None, head)


def step(checkpoint: Checkpoint, events: tuple[ev.Event, ...], moment: Moment) -> Draft:
    draft = Draft(checkpoint, moment)
    for event in events:
        _apply(draft, event)
    run = draft.run
    if run.state is IDLE or run.state is RESUMING:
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
            head.started_by = draft.by
            draft.set_input(event.input)
            draft.set_vars(event.vars)
            draft.add_message(Message(role="user", content=data.as_text(event.input)))
            draft.begin()
        case ev.Decide():
            made = [decision for decision in event.decisions if decisions.decide(draft, decision)]
            if stops := [decision for decision in made if decision.stop]:
                _cancel(draft, stops[0].reason)
        case ev.Steer():
            head.steering = _queued(draft, "steer", head.steering, event.text)
            calls.tidy(draft)
            draft.fire("steer", by=draft.by)
        case ev.FollowUp():
            head.follow_ups = _queued(draft, "follow_up", head.follow_ups, event.text)
            draft.fire("follow_up", by=draft.by)
        case ev.ClearQueues():
            for queue in [event.only] if event.only else ["steering", "follow_ups"]:
                draft.note(f"{queue}: dropped {len(getattr(head, queue))}")
                setattr(head, queue, ())
            draft.fire("clear_queues", by=draft.by)
        case ev.Cancel():
            _cancel(draft, event.reason)
        case ev.Retry():
            head.ending = head.error = None
            head.turn_base, head.token_base = head.turn, head.input_tokens + head.output_tokens
            head.model_failures = head.model_recoveries = 0
            draft.fire("retry", by=draft.by)
        case ev.Claim():
            _claim(draft)
        case ev.Check():
            if run.state is RUNNING and run.epoch == event.epoch:
                if draft.moment.draining:
                    head.asking = 0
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


def _queued(draft: Draft, trigger: str, queue: tuple[str, ...], text: str) -> tuple[str, ...]:
    lifecycle.require(draft.run.state, trigger)
    if len(queue) >= MAX_QUEUED:
        raise InvalidInput(f"the queue is at its limit of {MAX_QUEUED} messages; let the run read them first")
    return (*queue, text)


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
    head.ending, head.error, head.asking = "cancelled", None, 0
    if reason:
        draft.note(reason)
    calls.tidy(draft)
    draft.fire("cancel", by=draft.by)


def _claim(draft: Draft) -> None:
    run = draft.run
    _recover(draft)
    if run.state in (IDLE, RESUMING) and _not_before(run) <= draft.moment.now:
        run.epoch += 1
        draft.fire("claim")
        proceed(draft)


def _recover(draft: Draft) -> None:
    """Take the run from a driver whose lease has run out. This needs none of the agent's code."""
    run, head = draft.run, draft.head
    if run.state is not RUNNING or (run.wake_at or 0) > draft.moment.now:
        return
    if head.asking:
        head.model_recoveries += 1
        if head.model_recoveries > outcomes.MAX_RECOVERIES:
            head.ending = "failed"
            head.error = f"its driver was lost {head.model_recoveries} times during one model call"
    _take_from_driver(draft, "its driver was lost while it ran")
    draft.fire("recover")


def _take_from_driver(draft: Draft, why: str, release: ev.Release | None = None) -> None:
    draft.run.epoch += 1
    draft.head.asking = 0
    for call in draft.head.calls:
        if release and call.flight > release.last_begun:
            outcomes.unstart(call)
        elif call.flight:
            outcomes.lose(draft, call, why, lingering=bool(release and call.flight in release.lingering))
    calls.tidy(draft)


def _replied(draft: Draft, event: ev.Replied) -> None:
    head = draft.head
    head.turn += 1
    head.input_tokens += event.usage.input_tokens
    head.output_tokens += event.usage.output_tokens
    head.model_failures = head.model_recoveries = 0
    message = calls.with_unique_ids(draft, event.message)
    draft.add_message(message)
    draft.note("the model replied")
    for index, made in enumerate(message.calls):
        calls.take_in(draft, made, event.unreadable.get(index))
    if not message.calls and not head.steering and _answered(draft, message.content):
        draft.fire("finish")
        return
    draft.fire("advance")
    proceed(draft)


def _answered(draft: Draft, text: str) -> bool:
    """Whether the reply ends the run. The queues are read under the run's lock, so none is overlooked."""
    head = draft.head
    if head.follow_ups:
        draft.add_message(Message(role="user", content=head.follow_ups[0]))
        draft.note("delivered a follow-up")
        head.follow_ups = head.follow_ups[1:]
        return False
    try:
        draft.set_output(draft.rules.read_output(text))
    except InvalidInput as error:
        complaint = f"That answer does not fit the schema: {error}\nAnswer again, with the JSON alone."
        draft.add_message(Message(role="user", content=complaint))
        draft.note(f"its answer was sent back: {error}")
        return False
    return True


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
