"""Texts that a run stores, and that are later recognised by their words. They are part of the format.

Format 1 gave the notes that a run writes to its model the role `user`, and no other mark. Old journals and
snapshots must still be read, so these words never change.
"""

import re

from fsm_agent.values.messages import Message

# This is the result of a call that has gone to the background.
HANDED_OFF = (
    "The call has not happened yet. It waits in the background, for approval if it needs that, and you will "
    "be told its outcome. Go on with the conversation, and do not make the call again."
)
NOT_RUN = "The call was not run: "  # The result of a call that today's code has refused begins with this.
# A submitted call that never ran is stored with one of these errors, unless a person rejected it.
WAS_CANCELLED, WAS_EXPIRED = "It was cancelled.", "It was not approved before its deadline."

SENT_BACK = "A review sent that answer back: "
_DOES_NOT_FIT = "That answer does not fit the schema: "
_AGAIN = "\nAnswer again"
_CANNOT_END, _NOT_FINAL = "The run cannot end in stage ", ", which is not final. "

CORRECTION = "[A correction, not from the user"
_WHOLE_CORRECTION = re.compile(
    rf"{re.escape(CORRECTION)}, about an earlier call of (\S+)\. .*?"
    r"\) checked again, and found that it did (not )?happen",
    re.DOTALL,
)


def sent_back_by_review(critique: str) -> Message:
    return Message(role="user", content=f"{SENT_BACK}{critique}{_AGAIN}.")


def sent_back_by_schema(error: object) -> Message:
    return Message(role="user", content=f"{_DOES_NOT_FIT}{error}{_AGAIN}, with the JSON alone.")


def sent_back_by_stage(stage: str, advice: str) -> Message:
    return Message(role="user", content=f"{_CANNOT_END}{stage!r}{_NOT_FINAL}{advice}")


def is_send_back(text: str) -> bool:
    """Return whether this text, which follows an answer, tells the model that it was not accepted."""
    if text.startswith(_CANNOT_END):
        return _NOT_FINAL in text
    return text.startswith((_DOES_NOT_FIT, SENT_BACK)) and _AGAIN in text


def second_verdict(by: str | None, *, happened: bool) -> str:
    return f"A person ({by}) checked again, and found that it {'did' if happened else 'did not'} happen."


def correction(tool: str, reason: str, verdict: str) -> str:
    """Return the note that tells a model of a `second_verdict`."""
    return f"{CORRECTION}, about an earlier call of {tool}. {reason}\n{verdict}]"


def read_correction(text: str) -> tuple[str, bool] | None:
    """Return a correction's tool and whether its call happened, or None for any other text."""
    found = _WHOLE_CORRECTION.match(text)
    return (found[1], not found[2]) if found else None
