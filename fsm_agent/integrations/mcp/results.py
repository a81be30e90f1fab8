"""Conversion of an MCP call's result into what a model reads, and into data to store."""

import json
import re
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from mcp import types
from pydantic import TypeAdapter, ValidationError

from fsm_agent.definitions.foreign import content as foreign
from fsm_agent.values import data
from fsm_agent.values.files import File

_BLOCK: TypeAdapter[types.ContentBlock] = TypeAdapter(types.ContentBlock)


def with_known_content(result: dict[str, Any]) -> dict[str, Any]:
    """Return the result with a note in place of each block that the SDK cannot read.

    The call has happened, so one odd block must not cost the rest of its result.
    """
    content = result.get("content")
    if content is None and result.get("structuredContent") is not None:
        content = []
    return {**result, "content": list(map(_known, content))} if isinstance(content, list) else result


def _known(block: Any) -> Any:
    # These models have a default for `type`, but the SDK refuses a whole result if one block lacks it.
    if kind := block.get("type") if isinstance(block, dict) else None:
        with suppress(ValidationError):
            _BLOCK.validate_python(block, by_name=False)
            return block
    return {"type": "text", "text": f"[unreadable content of type {data.brief(kind)} left out]"}


def as_data(result: types.Result) -> dict[str, Any]:
    """Return a whole result as JSON data, without the parts that only describe the connection it came by."""
    whole = result.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude={"result_type"})
    meta = whole.pop("_meta", None) or {}
    meta.pop(types.SERVER_INFO_META_KEY, None)
    return {**whole, "_meta": meta} if meta else whole


def content_of(result: types.CallToolResult) -> Any:
    """Return a result as a model reads it. If it has files, that is a list of its text and those."""
    parts = [_file_in(block) or _readable(block) for block in result.content]
    said = _said(result, [each for each in parts if isinstance(each, str)])
    files = [each for each in parts if isinstance(each, File)]
    return foreign.texts_and_files([said, *files] if said != "" else files) if files else said


def error_in(result: types.CallToolResult) -> str:
    """Return what a failed call said. An error is text, so its files are only named."""
    return data.as_text(_said(result, list(map(_readable, result.content))))


def _said(result: types.CallToolResult, texts: list[str]) -> Any:
    """Return the texts, followed by the structured content unless that only repeats them."""
    text, structured = "\n".join(texts), result.structured_content
    if structured is None or (text and _repeats(structured, texts)):
        return text
    binary = list(filter(None, map(_base64, result.content)))
    if not (text or binary):
        return structured
    rest = data.dumps(structured)
    for encoded in binary:
        rest = rest.replace(data.dumps(encoded), '"[left out]"')
    return f"{text}\n{rest}" if text else rest


def _repeats(structured: Any, texts: list[str]) -> bool:
    """Return whether the text blocks already hold this value, as JSON or as plain text."""
    values = list(map(_parsed, texts))
    if structured in values or structured == values:
        return True
    # The SDKs wrap a value that is not an object, as in {"result": 5} or {"content": "text"}.
    if isinstance(structured, dict) and structured.keys() in ({"result"}, {"content"}):
        (value,) = structured.values()
        return value in (*values, *texts, values, texts)
    return False


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _readable(block: types.ContentBlock) -> str:
    """Return a block as text. Other media are only named."""
    match block:
        case (
            types.TextContent(text=text)
            | types.EmbeddedResource(resource=types.TextResourceContents(text=text))
        ):
            return text
        case types.ResourceLink(uri=uri, name=name, description=description):
            return f"[resource: {uri}] " + ": ".join(filter(None, [name, description]))
        case types.EmbeddedResource(resource=types.BlobResourceContents(uri=uri)):
            return f"[resource: {uri}]"
    return f"[{block.type} left out]"


def _file_in(block: types.ContentBlock) -> File | str | None:
    match block:
        case types.ImageContent() | types.AudioContent():
            return foreign.from_base64(block.data, block.mime_type)
        case types.EmbeddedResource(resource=types.BlobResourceContents() as resource):
            name = unquote(re.split("[?#]", resource.uri)[0].rpartition("/")[2])
            return foreign.from_base64(resource.blob, resource.mime_type, name or None)
    return None


def _base64(block: types.ContentBlock) -> str | None:
    """Return the data of a binary block. Some servers repeat it in their structured content."""
    match block:
        case (
            types.ImageContent(data=encoded)
            | types.AudioContent(data=encoded)
            | types.EmbeddedResource(resource=types.BlobResourceContents(blob=encoded))
        ):
            return encoded
    return None
