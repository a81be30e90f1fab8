"""Conversion of a tool's return value into the text that is stored and shown to a model.

A result is never refused, because its side effect has already happened. A part that has no JSON form gets a
readable stand-in, and whatever is left out is marked.
"""

import dataclasses
import inspect
import re
from typing import Any

from pydantic.dataclasses import is_pydantic_dataclass
from pydantic_core import to_jsonable_python

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data

# These are the conversion methods of polars, pyarrow, many SDKs, and numpy.
_CONVERSIONS = "to_dicts", "to_pylist", "to_dict", "tolist"
OUTLINE_NOTE = "The call succeeded, and this is an outline of its result"
_ELLIPSIS = re.compile(r"\.\.\.|…")


def readable(value: object) -> str:
    """Return any value as text to store and show to a model. This raises only `LazyWorkFailed`."""
    result = value if isinstance(value, str) else _binary(value)
    if result is None:
        try:
            result = data.dumps(as_data(value))
        except data.LazyWorkFailed:
            raise
        except Exception as error:
            result = outlined(value, str(error) if isinstance(error, InvalidInput) else data.describe(error))
    result = data.encodable(str.__str__(result))
    if len(result) * 4 > data.MAX_BYTES and len(encoded := result.encode()) > data.MAX_BYTES:
        kept = encoded[: data.MAX_BYTES - 100].decode(errors="ignore")
        return f"{kept}…\n[cut here: the whole result had {len(encoded)} bytes]"
    return result


def as_data(value: object) -> Any:
    """Return the value as JSON data. Raise `LimitExceeded`, or what an iterator inside it raises."""
    return data.plain(value, "the result", convert=_converted, stand_in=_stand_in)


def outlined(value: object, why: str) -> str:
    return f"{data.outline(value)}\n[{OUTLINE_NOTE}: {why}]"


def _converted(item: Any) -> Any:
    """Convert a value that is not JSON data one step towards JSON data."""
    if (text := _binary(item)) is not None:
        return text
    if dataclasses.is_dataclass(item) and not (isinstance(item, type) or is_pydantic_dataclass(type(item))):
        return {field.name: getattr(item, field.name) for field in dataclasses.fields(item)}
    return to_jsonable_python(item, by_alias=True, fallback=_from_another_library)


def _from_another_library(item: Any) -> Any:
    if getattr(getattr(item, "dtype", None), "kind", None) in ("M", "m"):
        item = item.astype(str)  # `tolist` would give numpy's times as bare counts of nanoseconds.
    if hasattr(item, "iloc"):  # This is pandas, whose default `to_dict` loses rows with the same label.
        return item.to_dict("split") if item.ndim == 2 else list(item.items())
    for method in _CONVERSIONS:
        if callable(convert := getattr(item, method, None)):
            return convert()
    return _stand_in(item)


def _binary(item: Any) -> str | None:
    """Return bytes as text, a note for other binary data (a model cannot read base64), or else None."""
    if isinstance(item, bytes | bytearray | memoryview):
        try:
            return bytes(item).decode()
        except ValueError:
            return f"<binary data that starts {data.brief(bytes(item[:80]))}>"
    if type(item).__module__.partition(".")[0] in ("pydantic_ai", "mcp", "mcp_types"):
        kind = getattr(item, "media_type", None) or getattr(item, "mime_type", None)
        if kind and isinstance(getattr(item, "data", None), bytes | str):
            text = kind.startswith("text/") and isinstance(item.data, bytes)
            return _binary(item.data) if text else f"[{kind} left out]"
    return None


def _stand_in(item: object) -> str:
    if inspect.iscoroutine(item) or inspect.isasyncgen(item):
        return f"<{item.__qualname__} was never awaited, so its work was not done>"
    text = data.outline(item)
    return f"{text} [an outline, which may be cut]" if _ELLIPSIS.search(text) else text
