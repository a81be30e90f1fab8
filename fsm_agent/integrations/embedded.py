"""Taking the base64 out of another library's result before it is stored, and putting it back exactly.

The gateway and the frameworks' adapters must hand a result on as it came. Its images and documents are stored
as files all the same, so that they stay out of the journal and people can open them.
"""

import base64
import re
from collections.abc import Callable
from typing import Any

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.definitions.foreign.content import from_base64
from fsm_agent.orchestrator import AsyncOrchestrator
from fsm_agent.values import files
from fsm_agent.values.files import MAX_FILE_BYTES, File, FileRef

_FILE = "fsm_agent_file"  # This key is stored, with the two beside it.
_SHORTEST = 1024  # A shorter text would save nothing, and may be no file at all.
_DATA_URL = re.compile(r"data:[^,]{1,255};base64,")
# MCP, LangChain, pydantic-ai and OpenAI put base64 under these keys, or under "data" beside a type or a name.
_BASE64_KEYS = "blob", "base64", "file_data"
_TYPE_KEYS = "mimeType", "mime_type", "media_type"


def taken_out(result: Any) -> Any:
    """Return the data with a `File` in place of each long text that is a file's base64."""
    found: dict[str, Any] = {}

    def note(text: Any, key: object, parent: Any) -> Any:
        if isinstance(text, str) and len(text) >= _SHORTEST and not found.get(text):
            found[text] = _stand_in(text, key, parent)
        return text

    _mapped(result, note)
    if not any(found.values()):
        return result
    # This second pass also finds a file that a server has repeated in its structured content.
    return _mapped(result, lambda text, *_: (isinstance(text, str) and found.get(text)) or text)


async def put_back(stored: Any, run: Checkpoint, fsm: AsyncOrchestrator) -> Any:
    """Undo `taken_out`. Only the run's own files are read, since anyone can write what looks like one."""
    own = {ref: await fsm.file(ref) for ref in files.refs_in(stored) if run.files.get(ref.key) == ref}
    return _with_base64(stored, own) if own else stored


def _mapped(
    value: Any, change: Callable[[Any, object, Any], Any], key: object = None, parent: Any = None
) -> Any:
    """Return a copy with `change(leaf, its key, its dict)` in place of each leaf."""
    if type(value) is dict:
        return {name: _mapped(each, change, name, value) for name, each in value.items()}
    return [_mapped(each, change) for each in value] if type(value) is list else change(value, key, parent)


def _stand_in(text: str, key: object, parent: dict[Any, Any] | None) -> dict[str, Any] | None:
    """Return what is stored for a text, or None if it is no file or could not be made again from one."""
    said = {name: each for name, each in (parent or {}).items() if isinstance(each, str)}
    media_type, name = next(filter(None, map(said.get, _TYPE_KEYS)), None), said.get("filename")
    prefix = found.group() if (found := _DATA_URL.match(text)) else ""
    if prefix or key in _BASE64_KEYS or (key == "data" and (media_type or name)):
        file = from_base64(text, media_type, name)
        for url_safe in False, True:
            if (
                isinstance(file, File)
                and file.size <= MAX_FILE_BYTES
                and _text(file, prefix, url_safe) == text
            ):
                return {_FILE: file, "prefix": prefix, "url_safe": url_safe}
    return None


def _text(file: File, prefix: str, url_safe: bool) -> str:
    return prefix + base64.b64encode(file.data, b"-_" if url_safe else None).decode()


def _with_base64(value: Any, own: dict[FileRef, File]) -> Any:
    match value:
        case {"prefix": str(prefix), "url_safe": bool(url_safe)} if (
            ref := files.as_ref(value.get(_FILE))
        ) in own:
            assert ref
            return _text(own[ref], prefix, url_safe)
        case dict():
            return {key: _with_base64(each, own) for key, each in value.items()}
        case list():
            return [_with_base64(each, own) for each in value]
    return value
