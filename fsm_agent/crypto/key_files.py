"""The reading of a key, which is given as a text, as bytes or as the path of a file."""

import re
from pathlib import Path

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data

MAX_BYTES = 64 * 1024


def read(given: object, what: str) -> str | bytes:
    """Return what was given, or for a path its file, up to `MAX_BYTES`. `what` names the key in an error."""
    if isinstance(given, str | bytes):
        return given[:MAX_BYTES]
    if not isinstance(given, Path):
        raise InvalidInput(f"{what} must be a text, bytes or a Path, not of type {type(given).__name__}")
    try:
        with given.open("rb") as file:
            return file.read(MAX_BYTES)
    except OSError as error:
        raise InvalidInput(f"cannot read the file of {what}: {error.strerror}") from None


def as_text(content: str | bytes) -> str:
    """Return a key's text, or an empty one if it is no text. A decoding error would hold the key."""
    try:
        return content if isinstance(content, str) else data.decode(content)
    except UnicodeError:
        return ""


def words(text: str) -> list[str]:
    """Return the keys that a text lists with commas or white space between them. A # begins a comment."""
    return re.sub("#.*|[,\ufeff]", " ", text).split()


def hint(given: object) -> str:
    """Return advice for someone who may have passed a file's name as a text."""
    return ". To name a file, pass a Path" if isinstance(given, str) and "-----" not in given else ""
