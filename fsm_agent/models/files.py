"""Which files a model has to see, and what it and its user are told of those that it cannot."""

from collections.abc import Sequence

from fsm_agent.errors import ContextTooLong, FsmAgentError
from fsm_agent.models.protocol import ToolSpec
from fsm_agent.values.files import SCHEMA_FORMAT, FileRef
from fsm_agent.values.messages import Message
from fsm_agent.values.schemas.references import References

_TEXT_SUBTYPES = "json", "xml", "yaml", "x-yaml", "toml", "x-ndjson", "jsonl", "sql", "javascript", "rfc822"
_CONVERT_OR_CHOOSE = "convert or shorten the file, choose a model that takes it"
_OR_A_TOOL = "or give the agent a tool that has a File parameter"


def is_text(file: FileRef) -> bool:
    kind, _, subtype = file.media_type.partition("/")
    return kind == "text" or subtype.rpartition("+")[2] in _TEXT_SUBTYPES


def needed(messages: Sequence[Message], tools: Sequence[ToolSpec], turn: int) -> list[FileRef]:
    """Return the files without which a request must fail: those of a run's input, unless a tool takes files.

    Once a run has had a reply, calls may have been made, so it is better to go on and tell the model.
    """
    if turn or not (messages and messages[-1].files) or messages[-1].author != "user":
        return []
    schemas = (each for tool in tools for each in References(tool.json_schema).subschemas())
    return [] if any(each.get("format") == SCHEMA_FORMAT for each in schemas) else list(messages[-1].files)


def not_shown(file: FileRef, why: str) -> str:
    """Return what a model is told of a file whose bytes are not in the request."""
    return f"[The content of {file.handle} is not shown, because {why}.]"


def cannot_send(file: FileRef, why: str, way_out: str = _CONVERT_OR_CHOOSE) -> FsmAgentError:
    return FsmAgentError(f"{file.label} cannot be sent, because {why}: {way_out}, {_OR_A_TOOL}")


def refused(fault: FsmAgentError, files: Sequence[FileRef]) -> FsmAgentError:
    """Return the error for a provider's refusal of a request that had these files. It is never transient."""
    kind = ContextTooLong if isinstance(fault, ContextTooLong) else FsmAgentError
    suspects = " or ".join(file.label for file in files)
    said = str(fault).removeprefix("the model is unavailable: ")  # Some servers refuse with HTTP 500.
    return kind(f"{said}. The cause may be {suspects}: {_CONVERT_OR_CHOOSE}, {_OR_A_TOOL}")
