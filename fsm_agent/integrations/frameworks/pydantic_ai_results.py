"""The stored form of what a pydantic-ai tool returns."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_ai import ToolReturn
from pydantic_ai.messages import is_multi_modal_content, tool_return_ta

from fsm_agent.integrations.frameworks.stored import for_the_application, unwrapped, wrapped
from fsm_agent.values import data

_TOOL_RETURN: TypeAdapter[ToolReturn[Any]] = TypeAdapter(ToolReturn)


def dump(value: Any) -> Any:
    """Return JSON data. Files are stored in a `ToolReturn`, which records which parts are files."""
    if not (isinstance(value, ToolReturn) or _has_files(value)):
        stored = tool_return_ta.dump_python(value, mode="json", by_alias=True)
        if not unwrapped(stored)[0]:
            return stored
    whole = value if isinstance(value, ToolReturn) else ToolReturn(value)
    metadata = whole.metadata
    with suppress(ValueError):  # Metadata may be any object.
        metadata = tool_return_ta.dump_python(metadata, mode="json", by_alias=True)
    stored = tool_return_ta.dump_python(replace(whole, metadata=None), mode="json", by_alias=True)
    return wrapped("ToolReturn", stored | {"metadata": for_the_application(metadata)})


def load(stored: Any) -> Any:
    """Undo `dump`. Other data stays as it is, even if it looks like a file, whose URL would be fetched."""
    kind, value = unwrapped(stored)
    if kind == "ToolReturn":
        with suppress(ValidationError):  # A person may have written this result.
            return _TOOL_RETURN.validate_json(data.dumps(value))
    return stored


def _has_files(value: Any) -> bool:
    if isinstance(value, dict | list | tuple):
        return any(map(_has_files, value.values() if isinstance(value, dict) else value))
    return is_multi_modal_content(value)


def with_note(value: Any, note: str) -> Any:
    if isinstance(value, str):
        return f"{value}\n\n{note}"
    whole = value if isinstance(value, ToolReturn) else ToolReturn(value)
    content = [whole.content] if isinstance(whole.content, str) else whole.content
    return replace(whole, content=[*content, note] if content else note)
