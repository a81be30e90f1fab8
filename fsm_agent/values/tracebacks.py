"""A tool's traceback as text. It is for operators, and is in no message, result, action or snapshot."""

import textwrap
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime

from fsm_agent.values import data
from fsm_agent.values.data import Value
from fsm_agent.values.masking import Mask

MAX_LENGTH = 16_000
_MAX_EXCEPTIONS = 16
_MAX_FRAMES = 40  # Of each exception, the innermost frames are kept.
_MAX_TEXT = 2000
_CAUSED = "\nThe above exception was the direct cause of the following exception:\n\n"
_DURING = "\nDuring handling of the above exception, another exception occurred:\n\n"


class Traceback(Value):
    """The traceback of one attempt of a call. `version` is the line of the run's history that stored it."""

    version: int
    at: datetime
    tool: str
    call_id: str
    text: str


def masked(error: BaseException, mask: Mask) -> str:
    """Return the traceback with the texts and notes of its exceptions, and with the secrets hidden."""

    def describe(each: BaseException) -> str:
        # Each text is masked before it is cut or indented, after which a secret would not be recognised.
        return data.clip(mask.data(_text_and_notes(each)), _MAX_TEXT)

    return _bounded(mask.data("".join(_lines(error, describe, []))))


def without_texts(error: BaseException, mask: Mask) -> str:
    """Return the traceback with only the types of its exceptions, since a text may quote arguments."""
    return _bounded(mask.data("".join(_lines(error, lambda each: type(each).__name__, []))))


def _text_and_notes(error: BaseException) -> str:
    lines = [type(error).__name__]
    with suppress(Exception):
        if text := data.text_of_error(error):
            lines[0] += f": {text}"
    with suppress(Exception):
        lines += map(str, getattr(error, "__notes__", ()))
    return "\n".join(lines)


def _lines(error: BaseException, describe: Callable[[BaseException], str], seen: list[int]) -> Iterator[str]:
    """Yield the exception as Python prints it: after its cause, and before the members of its group."""
    seen.append(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause is not None and id(cause) not in seen and len(seen) < _MAX_EXCEPTIONS:
        yield from _lines(cause, describe, seen)
        yield _CAUSED if error.__cause__ else _DURING
    if error.__traceback__:
        yield "Traceback (most recent call last):\n"
        yield from traceback.format_tb(error.__traceback__, -_MAX_FRAMES)
    yield f"{describe(error)}\n"
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for number, member in enumerate(members, 1):
        if len(seen) >= _MAX_EXCEPTIONS:
            yield f"+ and {len(members) - number + 1} more\n"
            return
        yield f"+ exception {number} of {len(members)}:\n"
        yield textwrap.indent("".join(_lines(member, describe, seen)), "| ")


def _bounded(text: str) -> str:
    """Keep both ends of a long traceback: the first cause, and the exception that the tool raised."""
    text, half = data.encodable(text).rstrip("\n"), MAX_LENGTH // 2 - 4
    return text if len(text) <= MAX_LENGTH else f"{text[:half]}\n[…]\n{text[-half:]}"
