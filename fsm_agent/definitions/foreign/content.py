"""Turning the images, audio and documents in other libraries' results into `File`s.

A URL is never fetched, since a tool or a model could name any host. It stays in the result as text.
"""

import base64
from collections.abc import Iterable
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import unquote_to_bytes

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, results
from fsm_agent.values.files import UNKNOWN_TYPE, File, guessed_type

_URL_SAFE = bytes.maketrans(b"-_", b"+/")


def file_of(content: bytes, media_type: str | None, name: str | None = None) -> File | str:
    """Return a file, or a note on why there is none. The tool has had its effect, so this never raises."""
    media_type = media_type or guessed_type(name or "")
    name, problem = PureWindowsPath(name or "").name or None, None  # That class knows both kinds of slash.
    # A name or a type that a file may not have must not cost its bytes.
    for described in (media_type, name), (media_type, None), (UNKNOWN_TYPE, None):
        try:
            return File(content, *described)
        except InvalidInput as error:
            problem = error
    return f"[a file of type {data.brief(media_type)} is left out: {problem}]"


def from_base64(encoded: str, media_type: str | None, name: str | None = None) -> File | str:
    """Do as `file_of` does, for base64 or a `data:` URL."""
    try:
        if not is_data_url(encoded):
            return file_of(_decoded(encoded.encode()), media_type, name)
        head, _, body = encoded[len("data:") :].partition(",")
        content = unquote_to_bytes(body)
        content = _decoded(content) if head.endswith(";base64") else content
        return file_of(content, head.partition(";")[0] or media_type, name)
    except ValueError:
        return f"[a file of type {data.brief(media_type)} is left out: its data is not base64]"


def from_url(url: str, media_type: str | None = None, name: str | None = None) -> File | str:
    return from_base64(url, media_type, name) if is_data_url(url) else f"[a link to a file: {url}]"


def is_data_url(url: str) -> bool:
    return url[:5].lower() == "data:"


def texts_and_files(items: Iterable[Any]) -> list[str | File] | str:
    """Return a tool's result, in which any other item has become text. With no file it is one text."""
    parts = [each if isinstance(each, File) else results.readable(each) for each in items]
    texts = [each for each in parts if isinstance(each, str)]
    return parts if len(texts) < len(parts) else "\n".join(texts)


def _decoded(encoded: bytes) -> bytes:
    """Decode either alphabet, with or without line breaks and padding."""
    compact = b"".join(encoded.translate(_URL_SAFE).split())
    return base64.b64decode(compact + b"=" * (-len(compact) % 4), validate=True)
