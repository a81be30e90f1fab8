"""The texts under which turns are found again."""

import textwrap
from collections.abc import Iterable, Iterator

from fsm_agent.core import data
from fsm_agent.core.messages import Message
from fsm_agent.memory.tools import TOOLS

_PIECE = 600  # characters: small sentence models read little more
_FIRST, _LAST = 6, 2  # the pieces that are kept of a long message
_OURS = {each.name for each in TOOLS}


def pieces(messages: Iterable[Message]) -> Iterator[str]:
    """Without the memory's own calls and their results, which would bring back a forgotten note."""
    skipped: set[str | None] = set()
    for message in messages:
        if message.calls:
            skipped = {call.id for call in message.calls if call.name in _OURS}
        if message.call_id in skipped:
            continue
        calls = (
            f"[calls {call.name} with {data.as_text(call.args)}]"
            for call in message.calls
            if call.name not in _OURS
        )
        for piece in _split(" ".join([message.content, *calls]).strip()):
            yield f"{message.role}: {piece}"


def _split(text: str) -> list[str]:
    if len(text) > (_FIRST + _LAST) * _PIECE:
        text = f"{text[: _FIRST * _PIECE]} … {text[-_LAST * _PIECE :]}"
    lines = textwrap.wrap(text, _PIECE, expand_tabs=False, break_on_hyphens=False)
    return lines[:_FIRST] + lines[_FIRST:][-_LAST:]
