"""The stored form of what a LangChain tool returns: a message, a `Command`, or a list of those."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from langchain_core.messages import BaseMessage, ToolCall, ToolMessage, message_to_dict, messages_from_dict
from langgraph.types import Command, Overwrite, Send

from fsm_agent.integrations import embedded
from fsm_agent.integrations.frameworks.stored import for_the_application, unwrapped, wrapped
from fsm_agent.values import data, results


def dump(result: Any) -> Any:
    """Return JSON data. A message that has only text is stored as that text, for people to read."""
    if isinstance(result, ToolMessage) and isinstance(result.content, str):
        extras = result.artifact is not None or result.additional_kwargs or result.response_metadata
        if not extras:
            return result.content
    return wrapped("output", _dump(result))


def _dump(value: Any) -> Any:
    match value:
        case BaseMessage():
            if isinstance(value, ToolMessage):
                value = value.model_copy(update={"artifact": for_the_application(value.artifact)})
            # Files come out first, or they would count towards the limit of a result's data.
            return wrapped("message", results.as_data(embedded.taken_out(message_to_dict(value))))
        case Command():
            update = value.update if isinstance(value.update, dict | None) else value._update_as_tuples()
            return wrapped("command", [value.graph, _dump(update), _dump(value.resume), _dump(value.goto)])
        case Send():
            return wrapped("send", [value.node, _dump(value.arg)])
        case Overwrite():
            return wrapped("overwrite", _dump(value.value))
        case tuple():
            return wrapped("tuple", [_dump(each) for each in value])
        case list():
            return [_dump(each) for each in value]
        case dict():  # A dict is wrapped too, so that no data of a tool's can pass for one of the above.
            return wrapped("dict", [[_dump(key), _dump(each)] for key, each in value.items()])
    return wrapped("data", results.as_data(value))


def load(stored: Any, call: ToolCall) -> Any:
    kind, value = unwrapped(stored)
    if kind == "output":
        with suppress(LookupError, TypeError, ValueError):  # A person may have written this result.
            return _load(value)
    return ToolMessage(data.as_text(stored), name=call["name"], tool_call_id=call["id"])


def _load(stored: Any) -> Any:
    kind, value = unwrapped(stored)
    match kind:
        case "message":
            return messages_from_dict([value])[0]
        case "command":
            graph, update, resume, goto = value
            return Command(graph=graph, update=_load(update), resume=_load(resume), goto=_load(goto))
        case "send":
            return Send(value[0], _load(value[1]))
        case "overwrite":
            return Overwrite(_load(value))
        case "tuple":
            return tuple(map(_load, value))
        case "dict":
            return {_load(key): _load(each) for key, each in value}
        case "data":
            return value
    return [_load(each) for each in value]


def with_note(result: Any, note: str, call: ToolCall) -> Any:
    """Return the result with a note added to the message that answers the call, wherever that is in it."""
    match result:
        case ToolMessage(content=content) if result.tool_call_id == call["id"]:
            text = {"type": "text", "text": note}
            noted = f"{content}\n\n{note}" if isinstance(content, str) else [*content, text]
            return result.model_copy(update={"content": noted})
        case Command():
            return replace(result, update=with_note(result.update, note, call))
        case dict():
            return {key: with_note(each, note, call) for key, each in result.items()}
        case list() | tuple() if type(result) in (list, tuple):
            return type(result)(with_note(each, note, call) for each in result)
    return result
