"""The texts under which turns are indexed, and their removal when a restore discards the turns."""

import textwrap
from collections.abc import Iterable, Iterator

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.store import memories, owners, sessions
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.masking import AS_SPACES, NO_SECRETS, SecretSet
from fsm_agent.values.messages import Message, closed, labelled_text

_PIECE = 600  # A piece has this many characters, since small sentence models read little more.
_FIRST, _LAST = 6, 2  # A long message keeps this many of its first and last pieces.
_GAP = " … "
_MEMORY_TOOLS = {"remember", "forget", "recall"}  # These are the tools that a `Memory` gives its agent.


def owner_of(run: Checkpoint) -> str:
    """Return the owner of a run's turns: its session, or the run itself if it has none or is a child."""
    session_id = _session_id(run)
    return owners.session(session_id) if session_id else owners.run(run.pk)


def forget_discarded(tx: Transaction, before: Checkpoint, after: Checkpoint) -> None:
    """Remove the turns that the run's messages have lost, unless an earlier run said the same."""
    owner = owner_of(before)
    if not (stored := memories.ids(tx, owner)):
        return
    discarded = (stored & pieces_by_id(before.messages).keys()) - pieces_by_id(after.messages).keys()
    if discarded and (session_id := _session_id(before)):
        for earlier in sessions.history(tx, session_id, 0, before.pk - 1):
            discarded -= pieces_by_id(closed(earlier.messages)).keys()
    for item_id in sorted(discarded):
        memories.remove(tx, owner, item_id)


def pieces_by_id(messages: Iterable[Message], secrets: SecretSet = NO_SECRETS) -> dict[str, str]:
    """Return the messages' pieces by id, with a mask for each secret that a piece has only in part.

    An id is a digest, so a repeated text is recalled only once. It does not depend on the secrets, of which
    there may be more by the time that the turn is discarded.
    """
    return {
        data.digest(f"{author}: {plain}"): f"{author}: {masked}"
        for author, text in _texts(messages)
        for plain, masked in _split(text, secrets)
    }


def _session_id(run: Checkpoint) -> str | None:
    return None if run.head.parent else run.head.session_id


def pieces(messages: Iterable[Message]) -> list[str]:
    """Return the messages' text in pieces that are short enough to embed."""
    return list(pieces_by_id(messages).values())


def _texts(messages: Iterable[Message]) -> Iterator[tuple[str, str]]:
    """Yield each message's author and text. A file is there only by its label.

    The memory's own calls and their results are left out, since they would bring back a forgotten note.
    """
    skipped: set[str | None] = set()
    for message in messages:
        if message.calls:
            skipped = {call.id for call in message.calls if call.name in _MEMORY_TOOLS}
        if message.call_id in skipped:
            continue
        calls = (
            f"[calls {call.name} with {data.as_text(call.args)}]"
            for call in message.calls
            if call.name not in _MEMORY_TOOLS
        )
        yield message.author, " ".join([labelled_text(message), *calls]).strip()


def _split(text: str, secrets: SecretSet) -> list[tuple[str, str]]:
    """Return each piece of the text, as it is and with a mask for each secret that has been split."""
    head, tail = _FIRST * _PIECE, _LAST * _PIECE
    gap = len(text) - head - tail
    kept = f"{text[:head]}{_GAP}{text[-tail:]}" if gap > 0 else text
    lines = textwrap.wrap(kept, _PIECE, expand_tabs=False, break_on_hyphens=False)
    excerpt, flat, end = secrets.excerpts(text), kept.translate(AS_SPACES), 0
    result = []
    for line in lines:
        start = flat.index(line, end)
        end = start + len(line)
        if gap > 0:  # The piece may have some of the head, some of the mark and some of the tail.
            after, shift = head + len(_GAP), gap - len(_GAP)
            masked = excerpt(start, min(end, head)) + flat[max(start, head) : min(end, after)]
            masked += excerpt(max(start, after) + shift, end + shift)
        else:
            masked = excerpt(start, end)
        result.append((line, masked.translate(AS_SPACES)))
    return result[:_FIRST] + result[_FIRST:][-_LAST:]
