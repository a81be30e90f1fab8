"""Background calls, which wait in runs of their own while the conversation goes on.

When its turn comes, such a call is *handed off*: it becomes a submitted call, in a run that has the caller's
agent, session, people and vars. That run asks for the approval and calls the tool.

One rule brings the outcome back. A run that has ended with an outcome among its follow-ups *forwards* it to
the session: to the live run, or else as the input of a new one. The call's own run queues the outcome as it
ends, and a run that is cancelled or fails before it has read an outcome passes it on in the same way. So an
outcome is always in exactly one queue or among one run's messages.

A call that is withdrawn wakes nobody. The session's next run tells the model of it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeGuard

from fsm_agent.core import calls
from fsm_agent.core import events as ev
from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint, Head
from fsm_agent.core.context import Plan
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, masking, results
from fsm_agent.values.messages import BackgroundOutcome, BackgroundStatus, Message, QueueItem
from fsm_agent.values.records import NO_SAFETY, BackgroundCall, Queue, run_id_of
from fsm_agent.values.runs import ENDED
from fsm_agent.values.stored_texts import HANDED_OFF, WAS_CANCELLED, WAS_EXPIRED

MAX_WAITING = 100  # This many background calls of one session may wait at once.
# A model that answers each outcome with another call would never meet `max_turns`, since each has a new run.
MAX_UNATTENDED = 8
_FORWARD_DELAYS = 0.05, 10  # While the session is locked, the delay doubles from the first to the second.
_MAX_ARGUMENTS = 1000

_STILL_WAITS = (
    "the same call was made before, and still waits in the background. You will be told its outcome, "
    "so do not make it again."
)


def plan_hand_off(draft: Draft, call: Call, plan: Plan) -> Plan:
    """Return the plan for a call of the model. One that will be handed off needs nobody in this run.

    Raise if the same call waits in the background, whatever today's code says of the tool.
    """
    draft.to_hand_off.discard(call.id)
    if not (plan.background or draft.head.background) or call.attempts.number or call.purpose:
        return plan
    waiting, digests = still_waiting(draft.run), set(_digests(call, plan.args))
    if not all(digests.isdisjoint(each.digests) for each in waiting):
        raise InvalidInput(_STILL_WAITS)
    if not (plan.background and _may_hand_off(draft, call)):
        return plan
    if len(waiting) >= MAX_WAITING:
        raise InvalidInput(f"{MAX_WAITING} calls wait in the background already, which is the limit")
    draft.to_hand_off.add(call.id)
    return replace(plan, policy=(), safety=NO_SAFETY)


def _may_hand_off(draft: Draft, call: Call) -> bool:
    """Return whether the call may go to the background. If not, the run waits for it as for any other."""
    head = draft.head
    has_conversation = head.session_id and not (head.parent or head.submission)
    # The call's own run would know neither that people were asked here, nor what a restore has passed over.
    must_stay = (
        call.approval.required or head.undone or any(x.tool == call.tool for x in draft.run.passed_over)
    )
    return bool(has_conversation) and not must_stay and head.unattended < MAX_UNATTENDED


def _digests(call: Call, args: dict[str, object]) -> tuple[str, ...]:
    """Return digests of the call as it was written, and as it was understood."""
    understood = calls.digest_of(Call(call.id, call.tool, args=args))
    secrets = sorted(masking.behind_masks(call.given, args))
    return data.digest([call.tool, call.given]), data.digest([understood, secrets])


def hand_off(draft: Draft, call: Call) -> None:
    """Submit a call that has just started, and tell the model that it waits."""
    run, head = draft.run, draft.head
    key = f"background/{draft.new_id()}"
    digests = _digests(call, call.args)
    handed = BackgroundCall(run_id_of(key), run.run_id, call.id, call.tool, digests, run.agent)
    rationale = next(each.content for each in reversed(run.messages) if each.role == "assistant")
    made = ev.NewCall(key, call.tool, call.given, rationale)
    start = _start_like(run, handed.run_id, head.unattended)
    draft.send(handed.run_id, replace(start, input=call.args, call=made, background_call=handed))
    head.background = (*(each for each in head.background if _is_open(run, each)), handed)
    draft.note(f"{call.tool} waits in the background, in run {handed.run_id}")
    calls.finish(call.transition("hand_off"), HANDED_OFF)


def _start_like(run: Checkpoint, run_id: str, unattended: int) -> ev.Start:
    """Return the start of a run for the same people, so that those who may not vote here may not there."""
    head = run.head
    return ev.Start(
        run_id,
        run.agent,
        None,
        run.vars,
        "",
        started_by=head.started_by,
        session_id=head.session_id,
        user=head.user,
        co_starters=head.co_starters,
        requesters=head.requesters,
        labels=head.labels,
        unattended=unattended,
        receivers=head.receivers,
    )


def still_waiting(run: Checkpoint) -> list[BackgroundCall]:
    """Return the session's background calls whose outcome the model has yet to read, and will."""
    return [each for each in run.head.background if _is_open(run, each) and not _withdrawn(run, each)]


def _is_open(run: Checkpoint, call: BackgroundCall) -> bool:
    """Return whether the model has anything left to hear of the call."""
    if call.run_id not in run.background:  # It has been handed off in this very step.
        return True
    call_run = run.background[call.run_id]
    queued = *queued_outcomes(run.head), *(queued_outcomes(call_run.head) if call_run else ())
    is_queued = any(each.outcome and each.outcome.run_id == call.run_id for each in queued)
    return is_queued or bool(call_run and call_run.state not in ENDED) or _withdrawn(run, call)


def _withdrawn(run: Checkpoint, call: BackgroundCall) -> bool:
    call_run = run.background.get(call.run_id)
    return call_run is not None and call_run.state in ENDED and _status(call_run.head) == "withdrawn"


def withdrawals(run: Checkpoint) -> list[Message]:
    """Return the outcomes of the withdrawn calls that no model has been told of."""
    withdrawn = (each for each in run.head.background if _withdrawn(run, each))
    return [_outcome(each, "withdrawn", "", "It was withdrawn before it ran.") for each in withdrawn]


def following(start: ev.Start, previous_id: str, previous: Head) -> ev.Start:
    """Return the start of a session's new run, with what the previous run has left of background calls."""
    holder = previous_id if queued_outcomes(previous) else None
    return replace(start, background=previous.background, outcomes_in=holder)


def inherit(draft: Draft, start: ev.Start) -> None:
    """Have a session's new run take over the calls that wait, and tell its model of withdrawn ones."""
    run, head = draft.run, draft.head
    head.background = start.background
    for message in withdrawals(run):
        draft.add_message(message)
    head.background = tuple(still_waiting(run))
    if start.outcomes_in:  # Unless this run holds those outcomes, its model could make their calls again.
        draft.send(start.outcomes_in, ev.Forward())
    if draft.by:
        for run_id in run.live_background():
            draft.send(run_id, ev.StarterAdded(draft.by))


def withdraw(draft: Draft, reason: str | None) -> bool:
    """Cancel the background calls that this run has made. Return whether any was live."""
    live = draft.run.live_background(own=True)
    for run_id in live:
        draft.note(f"cancelled the background call in run {run_id}")
        draft.send(run_id, ev.PassedOn(ev.Cancel(reason)))
    return bool(live)


def hold(draft: Draft) -> None:
    """Have the background calls that this run has made held for as long as the run is."""
    for run_id in draft.run.live_background(own=True):
        draft.send(run_id, ev.PassedOn(ev.Hold(draft.head.is_held)))


def report(draft: Draft, before: Checkpoint) -> None:
    """Queue the outcome, if the call's run has just ended or a person has overturned its verdict."""
    run, head = draft.run, draft.head
    assert head.background_call and head.submission
    if run.state not in ENDED or (status := _status(head)) == "withdrawn":
        return
    result, error = run.messages[-1], head.submission.error or head.error
    if before.state in ENDED:
        if status == _status(before.head):
            return
        result = Message(
            role="tool", content=f"This corrects its earlier outcome. {error or 'It did happen.'}"
        )
    elif result.role != "tool" or head.undone:
        result = Message(role="tool", content=error or "It ran, and was then undone.")
    args = data.clip(data.dumps(draft.masked(run.input)), _MAX_ARGUMENTS)
    message = _outcome(head.background_call, status, f" with {args}", result.content)
    draft.enqueue("follow_ups", message.model_copy(update={"files": result.files}))
    draft.store_intent()


def _status(head: Head) -> BackgroundStatus:
    """Return how the call of a run that has ended came out."""
    assert head.submission
    status, error = head.submission.status, head.submission.error
    if status == "rejected":
        return "withdrawn" if error == WAS_CANCELLED else "expired" if error == WAS_EXPIRED else status
    return "done" if status == "done" and not (head.undone and not head.not_undone) else "failed"


def _outcome(call: BackgroundCall, status: BackgroundStatus, arguments: str, text: str) -> Message:
    heading = f"[The outcome of the background call of {call.tool}{arguments}: {status}]"
    outcome = BackgroundOutcome(run_id=call.run_id, call_id=call.call_id, tool=call.tool, status=status)
    content = results.readable(f"{heading}\n{text}")  # The heading may take it past the size of a message.
    return Message(role="user", content=content, is_error=status != "done", outcome=outcome)


def queued_outcomes(head: Head) -> list[Message]:
    return [each for each in head.follow_ups if _is_outcome(each)]


def _is_outcome(item: object) -> TypeGuard[Message]:
    return isinstance(item, Message) and item.outcome is not None


def must_forward(run: Checkpoint) -> bool:
    """Return whether the run has ended with an outcome that its session has yet to get."""
    head = run.head
    return bool(head.follow_ups and run.state in ENDED and head.session_id and queued_outcomes(head))


def forward_at(run: Checkpoint, now: float) -> float:
    """Return when to try again, should the session be locked now."""
    first, longest = _FORWARD_DELAYS
    return now + min(max(now - run.head.updated_at, first), longest)


def forward(draft: Draft) -> None:
    """Send each queued outcome to the session, which the transaction has locked."""
    run, head = draft.run, draft.head
    known = {each.run_id: each for each in (*head.background, head.background_call) if each}
    for message in _take_outcomes(draft, queued_outcomes(head)):
        assert message.outcome
        call = known.get(message.outcome.run_id)
        start = _start_like(run, draft.new_id(), head.unattended + 1)
        if call and call.agent and call.agent != run.agent:
            # This run only held the outcome. To start its agent again would repeat that agent's work.
            call_run = run.background.get(call.run_id)
            start = replace(start, agent=call.agent, vars=call_run.vars if call_run else {})
        draft.send(start.run_id, replace(start, input=message.content, outcome=message, outcome_of=call))
    draft.fire("forward")


def _take_outcomes(draft: Draft, wanted: Sequence[Message]) -> Sequence[Message]:
    for each in wanted:
        index = draft.head.follow_ups.index(each)
        draft.dequeue("follow_ups", index, index + 1)
    return wanted


def take(draft: Draft, start: ev.Start) -> None:
    """Queue an outcome for a live run. Even a full queue, or a run that is ending, takes it."""
    outcome, call = start.outcome, start.outcome_of
    assert outcome and outcome.outcome
    if call and call not in draft.head.background:
        draft.head.background += (call,)
    draft.enqueue("follow_ups", outcome)
    draft.note(f"the background call of {outcome.outcome.tool} is {outcome.outcome.status}")
    draft.fire("outcome")


def dequeue_but_outcomes(draft: Draft, queue: Queue) -> Sequence[QueueItem]:
    """Remove and return what people have queued. An outcome stays until a model reads it."""
    items = getattr(draft.head, queue)
    if not any(map(_is_outcome, items)):
        return draft.dequeue(queue)
    theirs = [at for at, each in enumerate(items) if not _is_outcome(each)]
    for at in reversed(theirs):
        draft.dequeue(queue, at, at + 1)
    return [items[at] for at in theirs]


def keep_outcomes(draft: Draft, read_before: Sequence[Message]) -> None:
    """After a restore, queue each outcome that the messages have lost, and none that they hold."""
    read = [each for each in draft.run.messages if each.outcome]
    queued = queued_outcomes(draft.head)
    _take_outcomes(draft, [each for at, each in enumerate(queued) if each in read or each in queued[:at]])
    for each in read_before:
        if each.outcome and each not in read and each not in queued:
            draft.enqueue("follow_ups", each)
