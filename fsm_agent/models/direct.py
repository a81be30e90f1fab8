"""Making one request through pydantic-ai's direct API."""

import logging
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from decimal import Decimal
from typing import Any

from pydantic_ai.direct import model_request, model_request_stream
from pydantic_ai.exceptions import FallbackExceptionGroup, ModelConnectionError
from pydantic_ai.messages import (
    ModelRequestAttempt,
    ModelResponse,
    PartDeltaEvent,
    PartStartEvent,
    TextPart,
    TextPartDelta,
)
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.models.function import FunctionModel
from pydantic_ai.settings import ModelSettings
from pydantic_ai.usage import RequestUsage

from fsm_agent.errors import ModelUnavailable
from fsm_agent.models import endings, wire
from fsm_agent.models.attachments import Attachments
from fsm_agent.models.declarations import Declarations
from fsm_agent.models.members import calls_a_provider, members_of
from fsm_agent.models.protocol import Reply, Request
from fsm_agent.values.data import describe
from fsm_agent.values.files import FileRef
from fsm_agent.values.messages import Message
from fsm_agent.values.usage import NOTHING_SPENT, UNREPORTED_CALL, Spending, Usage

logger = logging.getLogger("fsm_agent")

REQUEST_TIMEOUT = 600
_EMPTY_REPLY_REMINDER = Message(role="user", content="Your reply was empty. Go on, or give your answer.")


class Exchange:
    """An exchange asks a model for one reply.

    After a failure, `usage` still has the reported tokens, and `suspects` the files that may have caused it.
    """

    def __init__(self, model: Model) -> None:
        self._model, self._members = model, members_of(model)
        self._spent = NOTHING_SPENT
        self.suspects: list[FileRef] = []

    @property
    def usage(self) -> Usage:
        return self._spent.to_usage()

    def api_keys(self) -> list[str]:
        """Return the keys that the model's SDK clients were given, so that an error can hide them."""
        clients = [member.provider.client for member in self._members if member.provider]
        found = [getattr(client, name, None) for client in clients for name in ("api_key", "auth_token")]
        return [key for key in found if isinstance(key, str)]

    async def ask(self, request: Request) -> Reply:
        tools, files = Declarations(request.tools, self._members), Attachments(request, self._members)
        await files.load()
        response = await self._respond_without_refused_files(request, tools, files)
        if _is_empty(response):
            # A model that had nothing to add to a tool's result would answer the same request the same way.
            reminded = request.model_copy(update={"messages": [*request.messages, _EMPTY_REPLY_REMINDER]})
            response = await self._respond(reminded, tools, files)
        if _is_empty(response):
            raise ModelUnavailable("the model's reply was empty")
        return wire.reply(response, self._members, tools, self.usage, files)

    async def _respond_without_refused_files(
        self, request: Request, tools: Declarations, files: Attachments
    ) -> ModelResponse:
        while True:
            try:
                return await self._respond(request, tools, files)
            except Exception as error:
                if not files.leave_out_more(error):
                    self.suspects = files.blamed_for(error)
                    raise

    async def _respond(self, request: Request, tools: Declarations, files: Attachments) -> ModelResponse:
        members = self._members
        # OpenAI caches without being asked. A model's own cache settings take precedence over this default.
        cache = request.cache and any(each.system not in ("openai", "azure") for each in members)
        arguments: dict[str, Any] = {
            "messages": wire.history(request, members, tools, files),
            "model_settings": _settings(members),
            "model_request_parameters": ModelRequestParameters(
                function_tools=tools.definitions(), cache=cache or None
            ),
        }
        # A model that cannot stream raises NotImplementedError, but FunctionModel fails an assertion.
        streams = not any(isinstance(each, FunctionModel) and not each.stream_function for each in members)
        try:
            response = await self._stream(arguments, request.emit) if streams else None
            if response is None:
                response = await self._request_whole(arguments, request.emit)
            elif endings.stream_was_cut(response, members):
                response.state = "incomplete"
        except FallbackExceptionGroup as errors:
            self._count_attempts(errors.attempts)
            raise
        endings.check(response)
        if not response.usage.total_tokens and response.usage.cost is None:
            # The prices of this exchange's other responses must not pass for its whole cost.
            self._spent = self._spent.plus(UNREPORTED_CALL)
        return response

    async def _request_whole(self, arguments: dict[str, Any], emit: Callable[[str], None]) -> ModelResponse:
        response = await model_request(self._model, **arguments)
        self._count(response)
        if text := wire.text(response):
            emit(text)
        return response

    async def _stream(self, arguments: dict[str, Any], emit: Callable[[str], None]) -> ModelResponse | None:
        """Stream the response and return it, or return None if the model cannot stream."""
        async with AsyncExitStack() as stack:
            try:
                stream = await stack.enter_async_context(model_request_stream(self._model, **arguments))
            except NotImplementedError:
                return None
            stack.callback(lambda: self._count(stream.get()))
            try:
                async for event in stream:
                    if piece := _text_of(event):
                        emit(piece)
            except (AttributeError, TypeError, ValueError) as error:
                # An SDK raises these for an event that it does not expect, such as a gateway's error.
                if not all(map(calls_a_provider, self._members)):
                    raise
                message = f"the stream had an event that could not be read: {describe(error)}"
                raise ModelConnectionError(self._model.model_name, message) from error
        return stream.get()

    def _count(self, response: ModelResponse) -> None:
        """Add a response's usage, and that of the responses that a fallback chain rejected before it."""
        self._add(response.usage, _cost(response))
        self._count_attempts(response.failed_attempts or ())

    def _count_attempts(self, attempts: Sequence[ModelRequestAttempt]) -> None:
        for attempt in attempts:
            if attempt.usage:
                self._add(attempt.usage, attempt.usage.cost)

    def _add(self, reported: RequestUsage, cost: Decimal | None) -> None:
        self._spent = self._spent.plus(Spending.of(_usage(reported, cost)))


def _usage(reported: RequestUsage, cost: Decimal | None) -> Usage:
    """Return a request's usage. For every provider, pydantic-ai counts a cache's tokens among the input."""
    return Usage(
        input_tokens=max(reported.input_tokens, 0),
        output_tokens=max(reported.output_tokens, 0),
        cached_tokens=max(reported.cache_read_tokens, 0),
        cost=cost if cost is not None and cost.is_finite() and cost >= 0 else None,
    )


def _cost(response: ModelResponse) -> Decimal | None:
    """Return the cost that a gateway has reported, or else genai-prices' price for the response.

    That price covers cache reads and writes, audio and tiers, each at its own rate.
    """
    if response.usage.cost is not None:
        return response.usage.cost
    if not response.usage.total_tokens:  # The provider has left its usage out, so the cost is unknown.
        return None
    try:
        return response.cost().total_price
    except (LookupError, ValueError):  # The model is not listed, or its counts do not add up.
        return None
    except Exception:  # A list of prices may be the application's own. Its faults must not lose the reply.
        logger.warning("a reply of %s cannot be priced", response.model_name, exc_info=True)
        return None


def _text_of(event: object) -> str:
    match event:
        case PartStartEvent(part=TextPart(content=piece)):
            return piece
        case PartDeltaEvent(delta=TextPartDelta(content_delta=piece)):
            return piece
    return ""


def _is_empty(response: ModelResponse) -> bool:
    return not (response.tool_calls or response.files or wire.text(response).strip())


def _settings(members: list[Model]) -> ModelSettings:
    """Return the settings that override the model's own."""
    settings = ModelSettings()
    # An SDK's own retries would multiply the run's, and their delays would not be stored.
    if not any("max_retries" in each.unsupported_settings for each in members):
        settings["max_retries"] = 0
    if not any({"request_timeout", "timeout"} & set(each.settings or ()) for each in members):
        settings["request_timeout"] = REQUEST_TIMEOUT
    return settings
