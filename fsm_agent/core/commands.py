"""What each command from outside does to a run. A command that is refused raises, and changes nothing."""

from fsm_agent.core import (
    background,
    branches,
    calls,
    children,
    driver_events,
    evidence,
    files,
    late_results,
    lifecycle,
    outcomes,
    people,
    signals,
    stages,
)
from fsm_agent.core import events as ev
from fsm_agent.core.approvals import approve
from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft
from fsm_agent.core.late_results import CORRECTED
from fsm_agent.core.restore import restore
from fsm_agent.core.scheduler import collect_results, skip_all
from fsm_agent.errors import ActionClosed, InvalidInput, InvalidTransition, RunBusy, SessionBusy
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Decision, Signal
from fsm_agent.values.evidence import AttemptStatus
from fsm_agent.values.messages import QueueItem, as_queued, text_of
from fsm_agent.values.records import Queue
from fsm_agent.values.runs import DONE, ENDED, FAILED, RUNNING
from fsm_agent.values.schemas import secret_fields, validation
from fsm_agent.values.snapshots import Snapshot

MESSAGES: tuple[Queue, ...] = ("steering", "follow_ups")


def enqueue(draft: Draft, trigger: str, queue: Queue, item: QueueItem) -> None:
    """Queue a steering message, a follow-up or a signal."""
    lifecycle.require(draft.run.state, trigger)
    if len(getattr(draft.head, queue)) >= data.MAX_QUEUED:
        raise InvalidInput(f"the queue is at its limit of {data.MAX_QUEUED}; let the run read from it first")
    if draft.head.automatic and queue in MESSAGES:
        raise InvalidInput(f"run {draft.run.run_id} has no model to read a message; send it a signal")
    people.add_requesters(draft, [draft.by])
    if queue == "signals":
        _take_signal(draft, Signal.from_text(text_of(item)), strict=True)
        return
    draft.head.unattended = 0
    draft.enqueue(queue, item)
    collect_results(draft)
    draft.fire(trigger, by=draft.by)


def _take_signal(draft: Draft, signal: Signal, *, strict: bool) -> None:
    draft.accept_files_in(signal.payload)
    draft.enqueue("signals", signal.as_text())
    draft.note(f"signal {signal.name}")
    action_id = signals.deliver(draft, strict=strict)
    with draft.unattributed():
        collect_results(draft)
    draft.fire("signal", by=draft.by, action_id=action_id)


def passed_on(draft: Draft, event: ev.PassedOn) -> None:
    """Apply a command that another run of the family has taken."""
    if draft.run.state in ENDED:  # It has ended earlier in this same commit.
        return
    match event.command:
        case ev.Cancel(reason):
            cancel(draft, reason)
        case ev.Signalled(signal):
            _take_signal(draft, signal, strict=event.checked)
        case ev.Hold(held):
            _set_hold(draft, draft.head.held, held)
        case ev.Steer() if draft.head.automatic:  # No model could read the correction and think again.
            cancel(draft, CORRECTED)
        case ev.Steer(text):
            children.pass_on(draft, event.command)
            draft.enqueue("steering", text)
            collect_results(draft)
            draft.fire("steer")


def join(draft: Draft, start: ev.Start) -> None:
    """Turn a `start` into a message to the session's live run, or refuse it."""
    run = draft.run
    if start.if_busy == "raise" or run.head.ending:
        ways = "wait for it to end" + ("" if run.head.ending else ", or set if_busy to steer or follow_up")
        raise SessionBusy(f"session {data.brief(start.session_id)} has a live run, {run.run_id}; {ways}")
    people.add_starters(draft, [draft.by])
    queue: Queue = "steering" if start.if_busy == "steer" else "follow_ups"
    enqueue(draft, start.if_busy, queue, as_queued(files.user_message(draft, start.input)))


def move(draft: Draft, event: ev.MoveTo) -> None:
    run, head, workflow = draft.run, draft.head, draft.definition.workflow
    if not workflow:
        raise InvalidInput(f"agent {run.agent} has no workflow, so its runs have no stages")
    data.one_of(event.stage, workflow.stages, "the stage")
    driver_events.recover(draft)
    require_at_rest(run)
    lifecycle.require(run.state, "move")
    _require_mendable(draft)
    if head.ending and run.state is not FAILED:
        raise InvalidTransition(f"run {run.run_id} is ending as {head.ending}, and cannot be moved")
    branches.give_up(draft, because := f"a person moved the run to stage {event.stage!r}")
    skip_all(draft, because)
    collect_results(draft)
    head.start_afresh()
    head.stage_unconfirmed = False
    source = head.stage
    stages.change(draft, "", event.stage)
    evidence.record_move(draft, source, event.reason)
    if event.reason:
        draft.note(f"reason: {event.reason}")
        draft.put("reason", event.reason)
    draft.fire("move", by=draft.by)


def cancel(draft: Draft, reason: str | None) -> None:
    """Have the run end as cancelled, at once if nothing is under way or left to undo."""
    run, head = draft.run, draft.head
    nothing_to_stop = run.state is DONE or (run.state is FAILED and not run.undo_records)
    if background.withdraw(draft, reason) and nothing_to_stop:
        draft.fire("withdraw", by=draft.by)
        return
    lifecycle.require(run.state, "cancel")
    if run.state is FAILED and not run.undo_records:
        raise InvalidTransition(
            "cannot cancel a run that is failed and has nothing to undo; allowed in that state: retry"
        )
    driver_events.recover(draft)
    if head.ending == "cancelled" and (run.state is RUNNING or not run.settled or run.owes_undo):
        return
    children.pass_on(draft, ev.Cancel(reason))
    head.ending, head.error, head.model_effect, head.before_run_effect = "cancelled", None, 0, 0
    if reason:
        draft.note(reason)
    outcomes.forbid_retries(draft)
    collect_results(draft)
    draft.fire("cancel", by=draft.by)


def hold(draft: Draft, held: bool) -> None:
    head = draft.head
    if held:
        lifecycle.require(draft.run.state, "hold")
    elif head.held_by_ancestor and not head.held and head.parent:
        raise InvalidTransition(
            f"run {draft.run.run_id} is held through its parent; unhold run {head.parent.run_id} instead, "
            "or resolve the late result that it waits for"
        )
    # A background call can be released by itself, since its caller may have ended while it was held.
    _set_hold(draft, held, head.held_by_ancestor and (held or not head.background_call))


def _set_hold(draft: Draft, own: bool, above: bool) -> None:
    head = draft.head
    driver_events.recover(draft)
    if (own, above) != (head.held, head.held_by_ancestor):
        trigger = "hold" if own + above > head.held + head.held_by_ancestor else "unhold"
        head.held, head.held_by_ancestor = own, above
        children.pass_on(draft, ev.Hold(head.holds_children))
        background.hold(draft)
        draft.fire(trigger, by=draft.by)


def retry(draft: Draft) -> None:
    lifecycle.require(draft.run.state, "retry")
    _require_mendable(draft)
    draft.head.start_afresh()
    draft.fire("retry", by=draft.by)


def restore_snapshot(draft: Draft, snapshot: Snapshot) -> None:
    driver_events.recover(draft)
    require_at_rest(draft.run)
    if parent := draft.head.parent:
        raise InvalidTransition(f"run {draft.run.run_id} is a child; restore run {parent.root_id} instead")
    _require_latest(draft)
    restore(draft, snapshot)


def child_changed(draft: Draft, event: ev.ChildChanged) -> None:
    action_id = children.hear(draft, event)
    signals.deliver(draft)
    collect_results(draft)
    draft.fire("child", action_id=action_id)
    if draft.head.ending == "cancelled" and draft.run.settled and not draft.run.owes_undo:
        draft.fire("cancel")  # Ending here needs no driver, and so none of the agent's code.


def require_at_rest(run: Checkpoint) -> None:
    """Refuse to move or restore a run that has work under way."""
    if run.state is RUNNING:
        raise RunBusy(f"run {run.run_id} is being driven; hold it first")
    if live := children.live(run):
        raise RunBusy(f"run {run.run_id} has a live child, run {live[0]}; let that end, or cancel it")
    if any(call.undoes for call in run.head.calls):
        raise RunBusy(f"run {run.run_id} is undoing its calls; let it end first")
    if not run.settled:
        raise RunBusy(f"run {run.run_id} has a call whose outcome is in doubt; drive or resolve it first")


def _require_latest(draft: Draft) -> None:
    if draft.head.background_call:
        raise InvalidTransition(
            f"run {draft.run.run_id} is a background call, whose session hears its outcome once; "
            "have the agent make a new call"
        )
    if draft.context.superseded:
        raise InvalidTransition(
            f"a later run of its session has built on run {draft.run.run_id}; start a new run"
            + " (the outcome of a background call starts a run too)" * bool(draft.head.background)
        )


def _require_mendable(draft: Draft) -> None:
    run = draft.run
    _require_latest(draft)
    if run.head.submission and run.head.submission.status:
        raise InvalidTransition(f"the call of run {run.run_id} is over; submit a new one, under a new key")
    if run.head.undone:
        raise InvalidTransition(
            f"run {run.run_id} cannot go on, since its calls were undone; start a new run"
        )
    if run.head.parent and run.state is FAILED:
        parent = run.head.parent.run_id
        raise InvalidTransition(
            f"run {run.run_id} cannot go on, since its parent {parent} has been told that it failed"
        )


def decide(draft: Draft, decision: Decision) -> bool:
    """Apply one decision. Return False if it repeats one that is already stored."""
    call = draft.run.pending_call(decision.action_id)
    action = call and call.pending
    if not call or not action:
        closed = draft.actions.get(decision.action_id) or draft.context.closed[decision.action_id]
        if not _repeats(draft, closed, decision):
            raise _closed(closed)
        return False
    if _repeats(draft, action, decision):
        return False

    trigger = policy.verb_of(decision.verdict)
    actor = draft.actor
    assert actor
    if why_not := policy.refusal(action, actor, draft.now, trigger):
        raise why_not.error()

    people.add_deciders(draft, [actor.name])
    draft.head.unattended = 0
    draft.accept_files_in([decision.args, decision.value])
    stamp = {"by": actor.name, "roles": list(actor.roles), "at": draft.now}
    decision = _normalised(draft, action, decision).model_copy(update=stamp)
    with evidence.recording_decision(draft, call, action.id):
        {"approve": approve, "reject": _reject, "answer": _answer, "resolve": _resolve}[trigger](
            draft, call, decision
        )
    if decision.reason:
        draft.note(f"reason: {decision.reason}")
    with draft.unattributed():
        collect_results(draft)
    draft.fire(trigger, by=actor.name, action_id=action.id)
    return True


def _normalised(draft: Draft, action: Action, decision: Decision) -> Decision:
    if decision.verdict != "answer" or action.json_schema is None:
        return decision
    if draft.run.files_in(decision.value):
        validation.validate(action.json_schema, draft.run.with_handles(decision.value))
        return decision
    return decision.model_copy(update={"value": validation.read_answer(action.json_schema, decision.value)})


def _repeats(draft: Draft, action: Action, decision: Decision) -> bool:
    """Return whether this person has made this decision before, and it still stands."""
    standing = action.decisions
    if action.status in ("withdrawn", "expired"):
        # Of a withdrawn action, only the edit that replaced it still stands.
        standing = standing[-1:] if action.replaced_by and action.closed_by else []
    stored = next((each for each in standing if policy.same_person(each.by, draft.by)), None)
    if not stored:
        return False
    try:
        again = _normalised(draft, action, decision)
    except InvalidInput:
        return False
    before, now = stored.args or {}, again.args or {}
    if action.kind == "approval":  # A secret in an edit is stored as its mask.
        secret = secret_fields.argument_names(action.json_schema, before)
        now = {name: before[name] if name in secret else value for name, value in now.items()}
    return data.same(
        [stored.verdict, before, stored.value, stored.stop, stored.remember],
        [again.verdict, now, again.value, again.stop, again.remember],
    )


def _closed(action: Action) -> ActionClosed:
    return ActionClosed(
        f"action {action.id} ({action.tool}) was already {action.status}"
        + (f" by {action.closed_by}" if action.closed_by else "")
        + (f" at {action.closed_at:%Y-%m-%d %H:%M:%S} UTC" if action.closed_at else "")
        + (f": {action.closed_because}" if action.closed_because else "")
        + f". See what run {action.run_id} waits for now"
    )


def _reject(draft: Draft, call: Call, decision: Decision) -> None:
    assert call.action
    why = f" Their reason: {decision.reason}" if decision.reason else ""
    if call.action.kind == "question":
        people.add_requesters(draft, [decision.by] if decision.reason else [])  # The reason is an answer.
        content = f"A person ({decision.by}) declined to answer. Do not ask the same again."
    elif repeats := call.approval.ran_before_restore:
        content = f"A person ({decision.by}) declined to run this call again. {calls.about_earlier(repeats)}"
    else:
        content = f"A person ({decision.by}) declined this call. {calls.what_has_run(call)} "
        content += "Do not ask for the same again."
    draft.note(f"rejected {call.tool}")
    draft.close_action(call, "rejected", decision.reason, decision)
    calls.finish(call.transition("reject"), content + why, is_error=True, declined=True)


def _answer(draft: Draft, call: Call, decision: Decision) -> None:
    assert call.action
    draft.add_secrets(secret_fields.values(call.action.json_schema or {}, decision.value))
    people.add_requesters(draft, [draft.by])
    draft.note(f"answered {call.tool}")
    draft.close_action(call, "answered", decision.reason, decision)
    calls.store_into_var(draft, call, decision.value)
    calls.keep_result(draft, call, decision.value)
    calls.finish(call.transition("answer"), *files.content(draft, decision.value))


def _resolve(draft: Draft, call: Call, decision: Decision) -> None:
    if decision.verdict == "retry":
        outcomes.require_retry_possible(draft, call)
    verdict = decision.verdict.replace("_", " ")
    draft.note(f"{call.tool}: {verdict}")
    draft.close_action(call, "resolved", verdict, decision)
    if decision.verdict != "retry":
        found: AttemptStatus = "done" if decision.verdict == "happened" else "not_happened"
        evidence.record_outcome(draft, call, found, f"{decision.by} has checked")
    if any(each.call is call for each in draft.head.disputes):
        late_results.resolve(draft, call, decision)
    else:
        outcomes.resolve_doubt(draft, call, decision)
