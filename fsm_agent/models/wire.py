"""Converting this library's messages to pydantic-ai's, and its response to a `Reply`.

A reply's `provider_data` holds an outline of the response: the order of its parts, their ids and signatures,
and the thinking, but not the text, the calls or the files. Later requests fill the outline in from the stored
message, so that what is sent is what the run shows.
"""

import hashlib
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from typing import Any

from pydantic_ai.messages import (
    BinaryContent,
    FilePart,
    ModelMessage,
    ModelMessagesTypeAdapter,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    ModelResponsePart,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import Model

from fsm_agent.errors import InvalidInput
from fsm_agent.models import endings
from fsm_agent.models.attachments import Attachments
from fsm_agent.models.declarations import Declarations
from fsm_agent.models.members import calls_a_provider, senders
from fsm_agent.models.protocol import ProviderReply, Reply, Request
from fsm_agent.values.files import File, FileRef
from fsm_agent.values.messages import Message, ToolCall
from fsm_agent.values.usage import Usage

# This replaces blank text, which Anthropic refuses. Dropping the message could leave nothing to answer.
_BLANK = "(empty)"
# Every provider accepts a call id of this form. Anthropic limits the characters, and OpenAI the length.
_PORTABLE_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_NEVER_SENT_BACK = {"usage", "duration", "request_timestamp", "failed_attempts"}
_CUT_OFF = (
    "your reply was cut off at its token limit, so its arguments may be incomplete or not valid JSON, "
    "and none of its calls was run; send a shorter one"
)
_ROUNDED = (
    "the number {number!r} has more than 15 digits, so it may have been rounded on its way here; "
    "send it as a string, or with fewer digits"
)


def text(response: ModelResponse) -> str:
    return "".join(part.content for part in response.parts if isinstance(part, TextPart))


def reply(
    response: ModelResponse, members: list[Model], tools: Declarations, usage: Usage, files: Attachments
) -> Reply:
    calls = [
        ToolCall(id=part.tool_call_id, name=tools.own_name(part.tool_name), args=part.args or {})
        for part in response.tool_calls
    ]
    parsed_by_sdk = any(map(calls_a_provider, senders(response, members)))
    unusable = {}
    for index, call in enumerate(calls):
        if endings.hit_token_limit(response):
            unusable[index] = _CUT_OFF
        elif parsed_by_sdk and (number := next(_long_floats(call.args), None)):
            unusable[index] = _ROUNDED.format(number=number)
    return ProviderReply(
        text=text(response),
        calls=calls,
        files=[File(each.data, each.media_type) for each in response.files],
        usage=usage,
        provider_data=_outline(response, members) | files.record(),
        unusable=unusable,
    )


def _long_floats(value: object) -> Iterator[float]:
    """Yield the numbers that may have lost digits when an SDK, such as Gemini's, read them as floats."""
    if isinstance(value, float):
        digits = len(Decimal(repr(value)).as_tuple().digits)
        if digits > sys.float_info.dig or abs(value) >= 10**sys.float_info.dig:
            yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _long_floats(each)


def history(
    request: Request, members: list[Model], tools: Declarations, files: Attachments
) -> list[ModelMessage]:
    shown: set[FileRef] = set()
    messages: list[ModelMessage] = []
    calls: dict[str | None, ToolCallPart] = {}
    for message in request.messages:
        if message.role == "assistant":
            # Providers refuse an empty turn, and thinking that leads to nothing.
            if message.calls or message.content.strip():
                response = _response(message, members, tools, files)
                calls = {call.id: part for call, part in zip(message.calls, response.tool_calls, strict=True)}
                messages.append(response)
            continue
        content = _content(message, files.parts(message.files, shown))
        part: ModelRequestPart = UserPromptPart(content)
        if message.role == "tool":
            call = calls[message.call_id]
            part = ToolReturnPart(
                call.tool_name,
                content,
                call.tool_call_id,
                outcome="failed" if message.is_error else "success",
            )
        # The results of one reply must arrive as one turn.
        if messages and isinstance(last := messages[-1], ModelRequest):
            last.parts = [*last.parts, part]
        else:
            messages.append(ModelRequest([part], instructions=request.instructions or None))
    return messages


def _content(message: Message, attached: list[str | BinaryContent]) -> str | list[str | BinaryContent]:
    parts = [message.content, *attached] if message.content.strip() else attached
    texts = [part for part in parts if isinstance(part, str)]
    return parts if len(texts) < len(parts) else "\n".join(texts) or _BLANK


def _replace_call(part: ToolCallPart, **changes: Any) -> ToolCallPart:
    """Return a changed copy. mypy refuses `replace` on the union of pydantic-ai's kinds of call."""
    return replace(part, **changes)


def _outline(response: ModelResponse, members: list[Model]) -> dict[str, Any]:
    def without_content(part: ModelResponsePart) -> ModelResponsePart:
        if isinstance(part, TextPart):
            return replace(part, content="")
        if isinstance(part, ToolCallPart):
            return _replace_call(part, tool_name="", args=None, tool_call_id="")
        if isinstance(part, FilePart):
            return replace(part, content=BinaryContent(b"", media_type=part.content.media_type))
        return part

    outline = replace(response, parts=[without_content(part) for part in response.parts])
    (data,) = ModelMessagesTypeAdapter.dump_python(
        [outline], mode="json", exclude={0: _NEVER_SENT_BACK}, exclude_none=True
    )
    return {
        "systems": [member.system for member in members],
        "response": data,
        "text_lengths": [len(part.content) for part in response.parts if isinstance(part, TextPart)],
    }


def _stored_outline(message: Message, members: list[Model]) -> tuple[ModelResponse, list[int]] | None:
    """Return the stored outline and its text lengths, if this provider sent it and it fits the message."""
    data = message.provider_data or {}
    # The data may be a custom model's, in any shape.
    with suppress(KeyError, TypeError, ValueError):
        (response,) = ModelMessagesTypeAdapter.validate_python([data["response"]])
        lengths = data["text_lengths"]
        if (
            isinstance(response, ModelResponse)
            and any(_was_sent_by(member, response, data["systems"]) for member in members)
            and (sum(lengths) == len(message.content) or bool(message.files))
            and len(lengths) == sum(isinstance(part, TextPart) for part in response.parts)
            and len(message.calls) == len(response.tool_calls)
            and len(message.files) == len(response.files)
        ):
            return response, lengths
    return None


def _was_sent_by(model: Model, response: ModelResponse, systems: list[str]) -> bool:
    if model.provider is None:
        return model.system in systems
    # This compares the address too: every OpenAI-compatible server goes by the name "openai".
    return model.accepts_server_state(response)


def _response(
    message: Message, members: list[Model], tools: Declarations, files: Attachments
) -> ModelResponse:
    own = _stored_outline(message, members)
    outline, lengths = own or (
        ModelResponse([TextPart(""), *(ToolCallPart("") for _ in message.calls)]),
        [len(message.content)],
    )
    calls, sizes, rest = iter(message.calls), iter(lengths), message.content
    parts: list[ModelResponsePart] = []
    made = iter(message.files)
    for part in outline.parts:
        if isinstance(part, TextPart):
            size = next(sizes)
            part, rest = replace(part, content=rest[:size]), rest[size:]
            if not (part.content.strip() or part.id or part.provider_details):
                continue
        elif isinstance(part, ToolCallPart):
            call = next(calls)
            part = _replace_call(
                part,
                tool_name=tools.wire_name(call.name),
                args=_arguments(call),
                tool_call_id=call.id if own else _portable_id(call.id),
            )
        elif isinstance(part, FilePart):
            if not isinstance(content := files.content(next(made)), BinaryContent):
                continue
            part = replace(part, content=content)
        parts.append(part)
    if rest:  # These are the labels of the reply's files, which the provider did not write.
        parts.append(TextPart(rest))
    return replace(outline, parts=parts)


def _arguments(call: ToolCall) -> dict[str, Any]:
    """Return the call's arguments as an object, which providers require. pydantic-ai would round amounts."""
    try:
        return call.arguments()
    except InvalidInput:
        return {"INVALID_JSON": call.args}


def _portable_id(call_id: str) -> str:
    if _PORTABLE_ID.fullmatch(call_id):
        return call_id
    return "call_" + hashlib.sha256(call_id.encode()).hexdigest()[:24]
