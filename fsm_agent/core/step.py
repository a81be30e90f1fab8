"""`step`: a checkpoint and what has happened go in; the next checkpoint and its journal lines come out.

It is pure. The caller stores the result, and only then carries out what `effects.outstanding` finds in it.
A refused command raises, and since `step` works on a copy, nothing has changed.
"""

from fsm_agent.core import (
    calls,
    checks,
    children,
    data,
    decisions,
    lifecycle,
    outcomes,
    restoring,
    signals,
    stages,
    timers,
)
from fsm_agent.core import events as ev
from fsm_agent.core.actions import Signal
from fsm_agent.core.checkpoint import Checkpoint, Cut, Head, Queue
from fsm_agent.core.draft import Draft
from fsm_agent.core.lifecycle import FAILED, IDLE, RESUMING, RUNNING
from fsm_agent.core.messages import Message
from fsm_agent.core.moment import Moment
from fsm_agent.core.proceed import finished, proceed
from fsm_agent.core.tidy import skip_all, tidy
from fsm_agent.errors import InvalidInput, InvalidTransition, RunBusy, SessionBusy

FIRST_MODEL_DELAY = 1.0
_MESSAGES: tuple[Queue, ...] = ("steering", "follow_ups")


def blank(pk: int, start: ev.Start | ev.Restore, now: float, tenant: str) -> Checkpoint:
    """What a run is before its first event."""
    head = Head(created_at=now, updated_at=now, fingerprint="")
    return Checkpoint(pk, start.run_id, start.agent, lifecycle.INITIAL, 0, 0, None, head, tenant)


def step(checkpoint: Checkpoint, events: tuple[ev.Event, ...], moment: Moment) -> Draft:
    draft = Draft(checkpoint, moment)
    run = draft.run
    run.head.receivers = moment.receivers or run.head.receivers
    timers.fire(draft)
    for event in events:
        _apply(draft, event)
    children.report(draft, checkpoint)
    if run.state is not RUNNING:
        run.wake_at = timers.earliest(run)
    if run.wants_driver:
        # A run keeps its place in the line of due runs, whatever else is stored meanwhile.
        since = checkpoint.wake_at if checkpoint.state in (IDLE, RESUMING) else None
        due = max(_not_before(run), min(moment.now, since or moment.now))
        run.wake_at = min(due, run.wake_at or due)
    return draft


def _apply(draft: Draft, event: ev.Event) -> None:
    run, head = draft.run, draft.head
    match event:
        case ev.Start():
            head.started_by, head.parent = event.started_by if event.parent else draft.by, event.parent
            head.fingerprint, head.next_claim = event.fingerprint, "start"
            head.session_id, head.user = event.session_id, event.user
            head.cut = head.first_cut = event.cut
            if draft.moment.definition:
                stages.enter(draft)
            draft.set_input(event.input)
            draft.set_vars(event.vars)
            draft.add_message(Message(role="user", content=data.as_text(event.input)))
            draft.begin()
        case ev.Join():
            _join(draft, event.start)
        case ev.Decide():
            made = [decision for decision in event.decisions if decisions.decide(draft, decision)]
            if stops := [decision for decision in made if decision.stop]:
                _cancel(draft, stops[0].reason)
                if head.parent:
                    draft.errands.append((head.parent.root_id, ev.Cancel(stops[0].reason)))
        case ev.Steer():
            _enqueue(draft, "steer", "steering", event.text)
        case ev.FollowUp():
            _enqueue(draft, "follow_up", "follow_ups", event.text)
        case ev.Signalled():
            _enqueue(draft, "signal", "signals", event.signal.as_text())
        case ev.MoveTo():
            _move(draft, event)
        case ev.ChildChanged():
            _child_changed(draft, event)
        case ev.ClearQueues():
            for queue in (event.only,) if event.only else _MESSAGES:
                draft.note(f"{queue}: dropped {len(draft.dequeue(queue))}")
            draft.fire("clear_queues", by=draft.by)
        case ev.Cancel():
            _cancel(draft, event.reason)
        case ev.Retry():
            lifecycle.require(run.state, "retry")
            _require_mendable(draft)
            head.start_afresh()
            draft.fire("retry", by=draft.by)
        case ev.Hold():
            _hold(draft, event.held)
        case ev.Restore():
            _recover(draft)
            require_at_rest(run)
            if head.parent:
                raise InvalidTransition(
                    f"run {run.run_id} is a child; restore run {head.parent.root_id} instead"
                )
            _require_latest(draft)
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
        case ev.Replied() | ev.Compacted() | ev.ModelFailed():
            # Whatever drops a model call also clears `asking`, so this fences out a stale driver too.
            if head.asking == event.effect:
                head.asking = 0
                if isinstance(event, ev.Replied):
                    _replied(draft, event)
                elif isinstance(event, ev.Compacted):
                    _compacted(draft, event)
                else:
                    _model_failed(draft, event)
        case ev.CallEnded():
            _call_ended(draft, event)


def _enqueue(draft: Draft, trigger: str, queue: Queue, text: str) -> None:
    lifecycle.require(draft.run.state, trigger)
    if len(getattr(draft.head, queue)) >= data.MAX_QUEUED:
        raise InvalidInput(f"the queue is at its limit of {data.MAX_QUEUED}; let the run read from it first")
    if draft.head.automatic and queue in _MESSAGES:
        raise InvalidInput(f"run {draft.run.run_id} has no model to read a message; send it a signal")
    draft.enqueue(queue, text)
    if queue == "signals":
        draft.note(f"signal {Signal.from_text(text).name}")
    action_id = signals.deliver(draft, strict=True)
    tidy(draft)
    draft.fire(trigger, by=draft.by, action_id=action_id)


def _join(draft: Draft, start: ev.Start) -> None:
    run = draft.run
    if start.if_busy == "raise" or run.head.ending:
        ways = "wait for it to end" + ("" if run.head.ending else ', or pass if_busy="steer" or "follow_up"')
        raise SessionBusy(f"session {data.brief(start.session_id)} has a live run, {run.run_id}; {ways}")
    _enqueue(
        draft,
        start.if_busy,
        "steering" if start.if_busy == "steer" else "follow_ups",
        data.as_text(start.input),
    )


def _require_latest(draft: Draft) -> None:
    if draft.moment.superseded:
        raise InvalidTransition(
            f"a later run of its session has built on run {draft.run.run_id}; start a new run"
        )


def _require_mendable(draft: Draft) -> None:
    run = draft.run
    _require_latest(draft)
    if run.head.undone:
        raise InvalidTransition(
            f"run {run.run_id} cannot go on, since its calls were undone; start a new run"
        )
    if run.head.parent and run.state is FAILED:
        parent = run.head.parent.run_id
        raise InvalidTransition(
            f"run {run.run_id} cannot go on, since its parent {parent} has been told that it failed"
        )


def _move(draft: Draft, event: ev.MoveTo) -> None:
    run, head, workflow = draft.run, draft.head, draft.definition.workflow
    if not workflow:
        raise InvalidInput(f"agent {run.agent} has no workflow, so its runs have no stages")
    data.one_of(event.stage, workflow.stages, "the stage")
    _recover(draft)
    require_at_rest(run)
    lifecycle.require(run.state, "move")
    _require_mendable(draft)
    if head.ending and run.state is not FAILED:
        raise InvalidTransition(f"run {run.run_id} is ending as {head.ending}, and cannot be moved")
    skip_all(draft, f"a person moved the run to stage {event.stage!r}")
    tidy(draft)
    head.start_afresh()
    head.unproven = False
    stages.change(draft, "", event.stage)
    if event.reason:
        draft.note(f"reason: {event.reason}")
    draft.fire("move", by=draft.by)


def _child_changed(draft: Draft, event: ev.ChildChanged) -> None:
    action_id = children.hear(draft, event)
    signals.deliver(draft)
    tidy(draft)
    draft.fire("child", action_id=action_id)
    if draft.head.ending == "cancelled" and draft.run.settled and not draft.run.owes_undo:
        draft.fire("cancel", by=draft.by)  # this needs no driver, and so none of the agent's code


def _not_before(run: Checkpoint) -> float:
    head = run.head
    if head.calls:
        return head.calls[0].not_before
    return 0 if head.ending else head.not_before


def _cancel(draft: Draft, reason: str | None) -> None:
    run, head = draft.run, draft.head
    lifecycle.require(run.state, "cancel")
    if run.state is FAILED and not run.deeds:
        raise InvalidTransition(
            "cannot cancel a run that is failed and has nothing to undo; allowed in that state: retry"
        )
    _recover(draft)
    if head.ending == "cancelled" and (run.state is RUNNING or not run.settled or run.owes_undo):
        return
    draft.errands += [(call.live_child, ev.Cancel(reason)) for call in head.calls if call.live_child]
    head.ending, head.error, head.asking, head.preparing = "cancelled", None, 0, 0
    if reason:
        draft.note(reason)
    tidy(draft)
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
    if child := children.next_of_kin(run) if run.head.calls and not run.settled else None:
        raise RunBusy(f"run {run.run_id} has a live child, run {child}; let that end, or cancel it")
    if run.head.calls and run.head.calls[0].undoes:
        raise RunBusy(f"run {run.run_id} is undoing its calls; let it end first")
    if not run.settled:
        raise RunBusy(f"run {run.run_id} has a call whose outcome is in doubt; drive or resolve it first")


def _claim(draft: Draft) -> None:
    run, head = draft.run, draft.head
    _recover(draft)
    if run.wants_driver and _not_before(run) <= draft.moment.now:
        run.epoch += 1
        draft.fire("claim")
        if draft.definition.has_before_run and not (head.ending and run.settled) and not run.owes_undo:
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
        head.fail(error)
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
            head.fail(f"its driver was lost {head.model_recoveries} times at the same step")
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
    tidy(draft)


def _replied(draft: Draft, event: ev.Replied) -> None:
    head = draft.head
    draft.spend(1, event.usage.input_tokens, event.usage.output_tokens)
    head.model_failures = head.model_recoveries = head.squeeze = 0
    message = calls.with_unique_ids(draft, event.message)
    draft.add_message(message)
    draft.note("the model replied")
    for index, made in enumerate(message.calls):
        calls.take_in(draft, made, event.unreadable.get(index))
    if message.calls:
        checks.vet(draft)
        tidy(draft)
    elif not head.halted and finished(draft):
        return
    draft.fire("advance")
    proceed(draft)


def _compacted(draft: Draft, event: ev.Compacted) -> None:
    head = draft.head
    draft.spend(0, event.usage.input_tokens, event.usage.output_tokens)
    head.model_failures = head.model_recoveries = 0
    head.cut, draft.run.summary = Cut(event.run_pk, event.index, draft.run.pk), event.summary
    draft.put("summary", event.summary)
    draft.note(f"{event.count} message(s) left the context window")
    draft.fire("advance")
    proceed(draft)


def _model_failed(draft: Draft, event: ev.ModelFailed) -> None:
    head = draft.head
    if event.too_long and not head.squeeze:
        head.squeeze = event.too_long
        draft.note(f"trying a shorter request: {event.error}")
        proceed(draft)
        return
    head.model_failures += 1
    if event.transient and head.model_failures <= draft.definition.model_retries:
        delay = max(event.retry_after, draft.backoff(FIRST_MODEL_DELAY, head.model_failures))
        head.not_before = draft.moment.now + delay
        draft.note(f"trying the model again in {delay:.1f} s: {event.error}")
        draft.fire("defer")
        return
    tries = f" (tried {head.model_failures} times)" if head.model_failures > 1 else ""
    head.fail(event.error + tries, fatal=event.fatal)
    proceed(draft)


def _call_ended(draft: Draft, event: ev.CallEnded) -> None:
    run = draft.run
    call = run.call(event.call_id)
    if call and call.flight == event.effect:
        outcomes.end(draft, call, event.outcome)
        tidy(draft)
        draft.fire("advance")
        proceed(draft)
    # Neither late nor fenced out means that this very report was stored before, and its answer was lost.
    elif (event.late or event.epoch != run.epoch) and isinstance(
        event.outcome, ev.Returned | ev.Asked | ev.Raised
    ):
        action_id = outcomes.late(draft, event)
        tidy(draft)
        draft.fire("late_result", action_id=action_id)
