"""Calling hosted and local models through pydantic-ai.

That package takes seconds to import, and a process that only approves never needs it. So this module
imports it, by way of `direct`, on the first request and off the event loop.
"""

import asyncio
import importlib
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from fsm_agent.errors import needs_extra
from fsm_agent.models import files
from fsm_agent.models.faults import explain
from fsm_agent.models.protocol import Reply, Request

if TYPE_CHECKING:
    from pydantic_ai.models import Model as PydanticModel


@dataclass
class _LoopState:
    """The model that one event loop uses. Pooled connections work only on the loop that opened them."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    model: "PydanticModel | None" = None
    keeper: AsyncGenerator[None, None] | None = None


class ProviderModel:
    """Adapts a pydantic-ai model, or a provider string such as "anthropic:claude-sonnet-5-5", to `Model`."""

    def __init__(self, model: "str | PydanticModel") -> None:
        self._source = model
        self._by_loop: dict[asyncio.AbstractEventLoop, _LoopState] = {}

    @cached_property
    def stable_prefix(self) -> bool:
        """Return False for pydantic-ai's test models and custom ones, which may call any tool they see."""
        if isinstance(self._source, str):
            return self._source != "test"
        from fsm_agent.models.members import calls_a_provider, members_of

        return all(map(calls_a_provider, members_of(self._source)))

    async def complete(self, request: Request) -> Reply:
        exchange = None
        try:
            model = await self._model()
            from fsm_agent.models.direct import Exchange

            exchange = Exchange(model)
            # A model closes its connections when its last user leaves this block, and reopens them for the
            # next. That lets a model object, which cannot be copied for each loop, move between loops.
            async with model:
                return await exchange.ask(request)
        except Exception as error:
            fault = explain(error, exchange.api_keys() if exchange else ())
            if exchange and exchange.suspects:
                fault = files.refused(fault, exchange.suspects)
            vars(fault)["usage"] = exchange.usage if exchange else None  # The run counts these tokens.
            # The original exception may quote a key, and a logged traceback would show it.
            raise fault from None

    async def _model(self) -> "PydanticModel":
        loop = asyncio.get_running_loop()
        if loop not in self._by_loop:
            # A WeakKeyDictionary would never drop a loop, since the model's connections refer to it.
            for other in list(self._by_loop):
                if other.is_closed():
                    self._by_loop.pop(other, None)
            self._by_loop[loop] = _LoopState()
        state = self._by_loop[loop]
        async with state.lock:
            if state.model is None:
                model = await asyncio.to_thread(self._load)
                if isinstance(self._source, str):
                    state.keeper = _keep_open(model)
                    await anext(state.keeper)
                state.model = model
            return state.model

    def _load(self) -> "PydanticModel":
        with needs_extra("models", "a provider's model"):
            importlib.import_module("fsm_agent.models.direct")
            from pydantic_ai.models import infer_model

            return infer_model(self._source)


async def _keep_open(model: "PydanticModel") -> AsyncGenerator[None, None]:
    """Hold the model's connections until the loop shuts down, when it closes every async generator."""
    async with model:
        yield
