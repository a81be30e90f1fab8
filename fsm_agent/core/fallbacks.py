"""What is stored in place of a driver's report that the database refuses.

The report's effect has happened. If nothing were stored, the run would be recovered, and would be refused in
the same way again. So a stand-in is stored, which loses as little as it can and names the cause.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.events import (
    Aborted,
    Asked,
    CallEnded,
    Compacted,
    Event,
    ModelFailed,
    NotStarted,
    Outcome,
    Prepared,
    Raised,
    Replied,
    Returned,
    Traced,
    Unknown,
)
from fsm_agent.values import results
from fsm_agent.values.masking import Mask

_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")


class _Loss(Enum):
    """What a stand-in for a tool's result gives up, in the order in which they are tried."""

    SPELLING = auto()  # Its text is escaped.
    CHANGES = auto()  # Its changes to vars and shared values are dropped too.
    RESULT = auto()  # The outcome counts as unknown, since an undo must not be given an altered result.


def for_reports(run: Checkpoint, events: tuple[Event, ...], reason: str) -> Iterator[tuple[Event, ...]]:
    """Yield the events to try in turn. There are none if `events` holds no report of an effect."""
    tried = events
    for loss in _Loss:
        stand_ins = tuple(_for_event(run.mask, event, reason, loss) for event in events)
        if stand_ins != tried:
            yield (tried := stand_ins)


def _for_event(mask: Mask, event: Event, reason: str, loss: _Loss) -> Event:
    match event:
        case CallEnded():
            return replace(event, outcome=_for_outcome(mask, event.outcome, reason, loss))
        case Replied() | Compacted():
            error = f"the database refused the model's reply: {reason}"
            return ModelFailed(event.effect, _escaped(mask, error), fatal=True, usage=event.usage)
        case ModelFailed():
            return replace(event, error=_escaped(mask, event.error))
        case Prepared():
            error = event.error or f"the database refused what before_run changed: {reason}"
            return Prepared(event.effect, error=_escaped(mask, error))
    return event


def _for_outcome(mask: Mask, outcome: Outcome, reason: str, loss: _Loss) -> Outcome:
    if isinstance(outcome, Traced) and outcome.traceback:
        outcome = replace(outcome, traceback=_escaped(mask, outcome.traceback))
    match outcome:
        case Raised() | NotStarted():
            return replace(outcome, error=_escaped(mask, outcome.error))
        case Unknown() | Aborted():
            return replace(outcome, why=_escaped(mask, outcome.why))
        case Returned() | Asked() if loss is _Loss.RESULT:
            return Unknown(_escaped(mask, f"it returned, but the database refused its result ({reason})"))
        case Returned() | Asked():
            lost = "its text is escaped"
            if loss is _Loss.CHANGES:
                lost = f"its {'files and ' * bool(outcome.files)}changes to vars were not stored"
                outcome = replace(outcome, vars=None, changes=(), files=())
            note = _escaped(mask, f"\n\n[The call succeeded, but {lost}. The database said: {reason}]")
            if isinstance(outcome, Asked):
                return replace(outcome, prompt=_escaped(mask, outcome.prompt) + note)
            return replace(outcome, content=_escaped(mask, outcome.content) + note)
    return outcome


def _escaped(mask: Mask, text: str) -> str:
    """Return the text in ASCII, which every encoding holds. Secrets are masked before they are escaped."""
    return results.readable(_NOT_ASCII.sub(lambda found: json.dumps(found[0])[1:-1], mask.data(text)))
