"""One request through pydantic-ai's direct API."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.messages import ModelResponse, PartDeltaEvent, PartStartEvent, TextPart, TextPartDelta
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.models.fallback import FallbackModel
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from fsm_agent.core.data import brief
from fsm_agent.errors import FsmAgentError, ModelUnavailable
from fsm_agent.models import wire
from fsm_agent.models.protocol import Reply, Request

REQUEST_TIMEOUT = 600


async def ask(model: Model, request: Request) -> Reply:
    members = _members(model)
    tools = [
        ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=tool.json_schema)
        for tool in request.tools
    ]
    arguments: dict[str, Any] = {
        "messages": wire.history(request, members),
        "model_settings": _settings(members),
        "model_request_parameters": ModelRequestParameters(function_tools=tools),
    }
    # Other models that cannot stream say so when asked; this one fails an assertion.
    streams = not any(isinstance(each, FunctionModel) and not each.stream_function for each in members)
    response = await _stream(model, arguments, request.emit) if streams else None
    if response is None:
        response = await model_request(model, **arguments)
        if text := wire.text(response):
            request.emit(text)
    elif _lacks_chat_ending(response, members):
        response.state = "incomplete"
    _check_finished(response)
    return wire.reply(response, members)


def api_keys(model: Model) -> list[str]:
    """The keys that the model's SDK clients were given, so that an error can hide them."""
    clients = [member.provider.client for member in _members(model) if member.provider]
    found = [getattr(client, name, None) for client in clients for name in ("api_key", "auth_token")]
    return [key for key in found if isinstance(key, str)]


def _members(model: Model) -> list[Model]:
    """The models that may answer, from inside any wrappers and fallback chains."""
    if isinstance(model, WrapperModel):
        return _members(model.wrapped)
    if isinstance(model, FallbackModel):
        return [member for each in model.models for member in _members(each)]
    return [model]


def _settings(members: list[Model]) -> ModelSettings:
    """These are laid over the model's own settings."""
    settings = ModelSettings()
    # An SDK's retries would multiply ours, and wait where no other process can see it.
    if not any("max_retries" in each.unsupported_settings for each in members):
        settings["max_retries"] = 0
    if not any({"request_timeout", "timeout"} & set(each.settings or ()) for each in members):
        settings["request_timeout"] = REQUEST_TIMEOUT
    return settings


async def _stream(
    model: Model, arguments: dict[str, Any], emit: Callable[[str], None]
) -> ModelResponse | None:
    """The streamed response, or None if the model cannot stream."""
    async with AsyncExitStack() as stack:
        try:
            stream = await stack.enter_async_context(model_request_stream(model, **arguments))
        except NotImplementedError:
            return None
        async for event in stream:
            match event:
                case (
                    PartStartEvent(part=TextPart(content=piece))
                    | PartDeltaEvent(delta=TextPartDelta(content_delta=piece))
                ) if piece:
                    emit(piece)
    return stream.get()


def _lacks_chat_ending(response: ModelResponse, members: list[Model]) -> bool:
    """pydantic-ai takes a Chat Completions stream that just stops for a whole one, unless told not to."""
    if response.finish_reason == "content_filter" or "finish_reason" in (response.provider_details or {}):
        return False
    senders = [each for each in members if each.system == response.provider_name]
    # By name, since importing these classes would load the OpenAI SDK for every provider.
    return bool(senders) and all(
        type(each).__name__ in ("OpenAIChatModel", "OllamaModel")
        and each.profile.get("openai_chat_streaming_requires_finish_reason", True)
        for each in senders
    )


def _check_finished(response: ModelResponse) -> None:
    details = response.provider_details or {}
    reason = brief(details.get("refusal") or details.get("finish_reason") or response.finish_reason)
    if response.finish_reason == "content_filter":
        raise FsmAgentError(f"the model refused, or the provider's content filter stopped it ({reason})")
    if response.finish_reason == "length":
        # Cut-off arguments go back to the model as an error. But a call that was cut before its
        # arguments began would pass for a call that wants the defaults.
        if not response.tool_calls or not response.tool_calls[-1].has_content():
            raise FsmAgentError(
                f"the model's reply was cut off at its token limit ({reason}): "
                "raise max_tokens in the model's settings, then retry the run"
            )
    elif response.finish_reason == "error":
        raise ModelUnavailable(f"the provider could not finish the reply ({reason})")
    elif response.state == "suspended":
        raise FsmAgentError(
            "the provider suspended the reply, which is not supported: "
            "turn off background mode and server-side tools in the model's settings"
        )
    elif response.state != "complete":
        raise ModelUnavailable("the model's stream ended before its reply did")
