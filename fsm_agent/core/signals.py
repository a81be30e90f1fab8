"""Signals. Each is queued, and then taken by the first wait for its name, whichever of the two came first."""

from fsm_agent.core import calls, files
from fsm_agent.core import events as ev
from fsm_agent.core.call import Call, WaitingForChild
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Signal


def deliver(draft: Draft, *, strict: bool = False) -> str | None:
    """Give queued signals to the waits of the run and its children. Return the id of a wait that got one.

    With `strict` the signal has just come from its sender, who is refused a payload that does not fit.
    """
    settled = None
    for call in draft.head.calls if draft.head.signals else ():
        if isinstance(phase := call.phase, WaitingForChild):
            for action in phase.pending:
                # The child's wait may have timed out with no commit yet. The signal then stays queued.
                if not policy.is_overdue(action, draft.now) and (signal := _take_for(draft, action)):
                    settled = action.id
                    draft.note(f"passed signal {signal.name} to run {action.run_id}")
                    draft.send(action.run_id, ev.PassedOn(ev.Signalled(signal), checked=strict))
                    # The runs above must not take the wait for open, and send it a second signal.
                    call.update_phase(
                        pending=tuple(each for each in call.child_pending if each is not action)
                    )
        elif (own := call.pending) and (signal := _take_for(draft, own)):
            settled = own.id
            _settle(draft, call, signal, strict)
    return settled


def _take_for(draft: Draft, action: Action) -> Signal | None:
    """Take the oldest signal that the action waits for out of the queue."""
    beginning = f"[{data.dumps(action.signal)},"
    for index, text in enumerate(draft.head.signals if action.signal else ()):
        if text.startswith(beginning):
            draft.dequeue("signals", index, index + 1)
            return Signal.from_text(text)
    return None


def _settle(draft: Draft, call: Call, signal: Signal, strict: bool) -> None:
    said = f"The signal {signal.name} came." if signal.payload is None else signal.payload
    content, attached = files.content(draft, said)
    fits = True
    try:
        calls.store_into_var(draft, call, signal.payload)
    except InvalidInput as error:
        if strict:
            raise
        content, fits = f"The signal {signal.name} came, but its payload does not fit: {error}", False
    draft.note(f"{call.tool} has its signal")
    draft.close_action(call, "resolved", "its signal came", closed_by=draft.by if strict else None)
    calls.keep_result(draft, call, signal.payload)
    calls.finish(call.transition("signal"), content, attached, is_error=not fits)
