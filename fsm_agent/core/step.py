"""`step` takes a checkpoint and some events, and returns the next checkpoint with its journal lines.

It is pure. The caller stores the result, and only then carries out what `scheduler.outstanding` finds in it.
A refused command raises, and since `step` works on a copy, nothing has changed.
"""

from fsm_agent.core import (
    background,
    children,
    commands,
    driver_events,
    evidence,
    files,
    late_results,
    lifecycle,
    people,
    stages,
    submitted,
    timers,
)
from fsm_agent.core import events as ev
from fsm_agent.core.checkpoint import Checkpoint, Head
from fsm_agent.core.context import StepContext
from fsm_agent.core.draft import Draft
from fsm_agent.core.scheduler import collect_results, proceed
from fsm_agent.values.files import read_from
from fsm_agent.values.runs import ENDED, IDLE, RESUMING, RUNNING

# A claim may share the commit of a person's command, but what the driver then does is not that person's act.
_BY_A_PERSON = ev.Start | ev.Join | ev.Command | ev.PassedOn | ev.StarterAdded | ev.RequesterAdded


def blank(pk: int, start: ev.Start | ev.Restore, now: float, tenant: str) -> Checkpoint:
    """Return a run as it is before its first event."""
    head = Head(created_at=now, updated_at=now, fingerprint="")
    return Checkpoint(pk, start.run_id, start.agent, lifecycle.INITIAL, 0, 0, None, head, tenant)


def step(checkpoint: Checkpoint, events: tuple[ev.Event, ...], context: StepContext) -> Draft:
    """Apply the timers that are due and then the events, and work out when a worker should next look."""
    draft = Draft(checkpoint, context)
    with read_from(files.source_for(draft)):  # Vars may hold files.
        return _step(draft, checkpoint, events)


def _step(draft: Draft, checkpoint: Checkpoint, events: tuple[ev.Event, ...]) -> Draft:
    run, context = draft.run, draft.context
    run.head.receivers = context.receivers or run.head.receivers
    run.head.trace = context.trace or run.head.trace
    if context.signer and not run.head.evidence_since:
        run.head.evidence_since = context.now
    timers.fire_due(draft)
    for event in events:
        if run.head.submission:
            submitted.pause_or_end(draft)
        draft.actor = context.actor if isinstance(event, _BY_A_PERSON) else None
        _apply(draft, event)
    if run.head.submission:
        submitted.pause_or_end(draft)
    if run.head.background_call:
        background.report(draft, checkpoint)
    if run.head.parent:
        children.report(draft, checkpoint)
    if draft.records:
        evidence.complete(draft)
    run.head.has_secrets = bool(run.secrets)
    if run.state is not RUNNING:
        run.wake_at = timers.earliest(run)
    if background.must_forward(run):
        run.wake_at = background.forward_at(run, context.now)
    if run.wants_driver:
        # A run keeps its place in the line of due runs, whatever else is stored meanwhile.
        since = checkpoint.wake_at if checkpoint.state in (IDLE, RESUMING) else None
        due = max(driver_events.not_before(run), min(context.now, since or context.now))
        run.wake_at = min(due, run.wake_at or due)
    return draft


def _start(draft: Draft, event: ev.Start) -> None:
    head = draft.head
    head.started_by, head.parent = event.started_by if event.by_a_run else draft.by, event.parent
    head.fingerprint, head.next_claim = event.fingerprint, "start"
    head.session_id, head.user, head.labels = event.session_id, event.user, event.labels
    head.window_start = head.first_window_start = event.window_start
    people.add_starters(draft, event.co_starters)
    people.add_requesters(draft, event.requesters)
    if event.passed:
        draft.run.passed_over = event.passed
        draft.put("passed", list(event.passed))
    head.background_call, head.unattended = event.background_call, event.unattended
    head.receivers = head.receivers or event.receivers
    if event.background:
        background.inherit(draft, event)
    if event.call:
        draft.set_vars(event.vars)
        submitted.begin(draft, event)
        collect_results(draft)
    else:
        if draft.context.definition:
            stages.enter(draft)
        draft.set_input(event.input)
        draft.set_vars(event.vars)
        draft.add_message(event.outcome or files.user_message(draft, event.input))
    draft.begin()


def _apply(draft: Draft, event: ev.Event) -> None:
    run, head = draft.run, draft.head
    match event:
        case ev.Claim():
            driver_events.claim(draft)
        case ev.Replied() | ev.Compacted() | ev.ModelFailed():
            # Whatever drops a model call also clears `model_effect`, so a lost driver's reply is dropped too.
            if head.model_effect == event.effect:
                head.model_effect = 0
                if isinstance(event, ev.Replied):
                    driver_events.replied(draft, event)
                elif isinstance(event, ev.Compacted):
                    driver_events.compacted(draft, event)
                else:
                    driver_events.model_failed(draft, event)
            else:
                driver_events.lost_driver_reported(draft)
        case ev.CallEnded():
            driver_events.call_ended(draft, event)
        case ev.Start():
            _start(draft, event)
        case ev.Join(start) if start.outcome:
            background.take(draft, start)
        case ev.Forward():
            background.forward(draft)
        case ev.Join():
            commands.join(draft, event.start)
        case ev.Decide():
            made = [decision for decision in event.decisions if commands.decide(draft, decision)]
            if stops := [decision for decision in made if decision.stop]:
                commands.cancel(draft, stops[0].reason)
                if head.parent:
                    draft.send(head.parent.root_id, ev.PassedOn(ev.Cancel(stops[0].reason)))
        case ev.Steer():
            commands.enqueue(draft, "steer", "steering", event.text)
        case ev.FollowUp():
            commands.enqueue(draft, "follow_up", "follow_ups", event.text)
        case ev.Signalled():
            commands.enqueue(draft, "signal", "signals", event.signal.as_text())
        case ev.MoveTo():
            commands.move(draft, event)
        case ev.ChildChanged():
            commands.child_changed(draft, event)
        case ev.PassedOn():
            commands.passed_on(draft, event)
        case ev.StarterAdded():
            if run.state not in ENDED and people.add_starters(draft, [event.name]):
                draft.fire("add_starter", by=draft.by)
        case ev.RequesterAdded():
            if run.state not in ENDED and people.add_requesters(draft, [event.name]):
                draft.fire("add_requester", by=draft.by)
        case ev.Disputed():
            draft.note(f"a child's call of {event.dispute.call.tool} had a late result")
            draft.fire("late_result", action_id=late_results.open_dispute(draft, event.dispute))
        case ev.Corrected():
            late_results.correct(draft, event.dispute, event.decision)
            draft.fire("late_result")
        case ev.ClearQueues():
            for queue in (event.only,) if event.only else commands.MESSAGES:
                draft.note(f"{queue}: dropped {len(background.dequeue_but_outcomes(draft, queue))}")
            draft.fire("clear_queues", by=draft.by)
        case ev.Cancel():
            commands.cancel(draft, event.reason)
        case ev.UndoAll():
            head.ending = "cancelled"
            draft.fire("undo")
        case ev.Retry():
            commands.retry(draft)
        case ev.Hold():
            commands.hold(draft, event.held)
        case ev.Restore():
            commands.restore_snapshot(draft, event.snapshot)
        case ev.Prepared():
            if head.before_run_effect == event.effect:
                head.before_run_effect = 0
                driver_events.prepared(draft, event)
            else:
                driver_events.lost_driver_reported(draft)
        case ev.Recover():
            driver_events.recover(draft)
        case ev.Refresh():
            if run.state is RUNNING and run.epoch == event.epoch:
                if draft.context.draining:
                    head.model_effect = head.before_run_effect = 0
                proceed(draft)
            elif run.epoch != event.epoch:
                driver_events.lost_driver_reported(draft)
        case ev.Release():
            if run.state is RUNNING and run.epoch == event.epoch:
                driver_events.take_from_driver(draft, "its driver was interrupted", event)
                draft.fire("defer")
