"""Estimating a file's tokens from its reference, and leaving out the files that a request has no room for."""

import math
from collections.abc import Callable

from fsm_agent.models.files import is_text, not_shown
from fsm_agent.values.files import FileRef
from fsm_agent.values.messages import Message

_IMAGE = 1600  # Providers scale an image down, and Claude's largest then costs about this much.
_PAGE = 3000  # A page goes to the model both as its text and as an image.
_FIRST_PAGE_BYTES = 25_000
_PROSE = "text/plain", "text/markdown", "text/html"
_DOCUMENTS = "application/pdf", "application/msword", "application/vnd.ms-", "application/vnd.openxml"
_UNCOMPRESSED_AUDIO = "wav", "aiff", "flac"
_NO_ROOM = "the context window has no room for it"


def estimate(file: FileRef) -> int:
    """Return a guess at a file's tokens, from its type and size alone."""
    kind, size = file.media_type, file.size
    if is_text(file):
        return size // 2 if kind in _PROSE else size  # In a table of numbers each byte is a token.
    if kind.startswith("image/"):
        return _IMAGE
    if kind.startswith("audio/"):  # Gemini counts 32 tokens a second, and speech takes 4 KB, or 32 KB raw.
        return size // (1000 if kind.endswith(_UNCOMPRESSED_AUDIO) else 125)
    if kind.startswith("video/"):  # Gemini counts 300 tokens a second, which take about 120 KB.
        return size // 400
    if kind.startswith(_DOCUMENTS):
        # A large document is large more by its pictures than by its pages, so pages grow slowly with size.
        return _PAGE * max(1, round(math.sqrt(size / _FIRST_PAGE_BYTES)))
    return 0  # No model is sent the bytes of any other type.


def within(message: Message, limit: int, count: Callable[[FileRef], int]) -> Message:
    """Return the message with the files that fit `limit` tokens. Its text names each of the others."""
    if not message.files:
        return message
    kept, lines = [], [message.content]
    for file in message.files:
        if (size := count(file)) <= limit:
            kept.append(file)
            limit -= size
        else:
            lines += [file.label, not_shown(file, _NO_ROOM)]
    if len(kept) == len(message.files):
        return message
    return message.model_copy(update={"content": "\n".join(filter(None, lines)), "files": kept})
