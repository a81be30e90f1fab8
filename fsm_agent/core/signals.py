"""Signals. Each is queued, and then taken by the first wait for its name, whichever of the two came first."""

from contextlib import suppress

from fsm_agent.core import calls, data
from fsm_agent.core import events as ev
from fsm_agent.core.actions import Signal
from fsm_agent.core.checkpoint import Call
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput


def deliver(draft: Draft, *, strict: bool = False) -> str | None:
    """Returns the id of an action that it settled. With `strict`, a payload that does not fit is refused."""
    settled = None
    for call in draft.head.calls if draft.head.signals else ():
        for action in call.below or filter(None, [call.pending]):
            if not (action.signal and (signal := _take(draft, action.signal))):
                continue
            settled = action.id
            if call.below:
                draft.note(f"passed signal {signal.name} to run {action.run_id}")
                draft.errands.append((action.run_id, ev.Signalled(signal)))
            else:
                _settle(draft, call, signal, strict)
    return settled


def _take(draft: Draft, name: str) -> Signal | None:
    beginning = f"[{data.dumps(name)},"
    with suppress(StopIteration):
        index = next(index for index, text in enumerate(draft.head.signals) if text.startswith(beginning))
        return Signal.from_text(*draft.dequeue("signals", index, index + 1))
    return None


def _settle(draft: Draft, call: Call, signal: Signal, strict: bool) -> None:
    try:
        calls.close_with(draft, call, signal.payload)
        if signal.payload is None:
            calls.close(call, f"The signal {signal.name} came.")
    except InvalidInput as error:
        if strict:
            raise
        calls.close(
            call, f"The signal {signal.name} came, but its payload does not fit: {error}", is_error=True
        )
    draft.note(f"{call.tool} has its signal")
    draft.close_action(call, "resolved", "its signal came")
