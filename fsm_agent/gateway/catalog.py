"""The tools that the gateway offers. Each is an upstream's tool, with the policy that the file gives it."""

import logging
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from mcp import types
from mcp.shared.dispatcher import ProgressFnT

from fsm_agent.definitions.arguments import SchemaArguments
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.definitions.tools import Tool, callable_name
from fsm_agent.errors import InDoubt, InvalidInput
from fsm_agent.gateway.config import in_table
from fsm_agent.gateway.upstream import Upstream
from fsm_agent.integrations import embedded
from fsm_agent.integrations.mcp import results, settings
from fsm_agent.integrations.mcp.server import McpError
from fsm_agent.values import data

logger = logging.getLogger("fsm_agent")

# A request sets this, so that it hears the progress of a call that it drives.
on_progress: ContextVar[ProgressFnT | None] = ContextVar("fsm_agent_on_progress", default=None)


@dataclass(frozen=True)
class Offer:
    """One tool, as its server describes it (`original`) and as clients see it (`listed`)."""

    upstream: Upstream
    original: types.Tool
    listed: types.Tool
    agent: ToolAgent


class Catalog:
    """The offers by the name that clients call. An offer stays here while its server is down.

    `register` gets each new agent.
    """

    def __init__(self, register: Callable[[ToolAgent], None]) -> None:
        self.offers: dict[str, Offer] = {}
        self._register = register
        self._checked: set[Upstream] = set()

    def listed(self) -> list[types.Tool]:
        return [offer.listed for offer in self.offers.values() if offer.agent.available]

    def update(self, upstream: Upstream, tools: list[types.Tool] | None) -> None:
        """Take a server's tools, or None if it is down.

        Until the file has once been found to fit that server's tools, a mismatch raises `InvalidInput`.
        """
        current = {} if tools is None else self._offers_of(upstream, {each.name: each for each in tools})
        for offer in self.offers.values():
            if offer.upstream is upstream:
                offer.agent.available = False
        for name, offer in current.items():
            self.offers[name], offer.agent.available = offer, True
            self._register(offer.agent)

    def _offers_of(self, upstream: Upstream, tools: dict[str, types.Tool]) -> dict[str, Offer]:
        config, is_first = upstream.config, upstream not in self._checked
        if is_first:
            with in_table("servers", config.name):
                settings.require_offered(config.settings, tools, upstream)
        offers: dict[str, Offer] = {}
        for original in (tools[name] for name in settings.wanted(config.settings, tools) if name in tools):
            try:
                with in_table("servers", config.name, "tools", original.name):
                    offer = self._offer(upstream, original)
                    self._require_free_name(offer, offers)
            except InvalidInput as error:
                if is_first:
                    raise
                logger.warning("leaving out a tool that has changed: %s", error)
            except _UnusableSchema as error:
                logger.warning(
                    "leaving out the tool %s of %s: %s", data.brief(original.name), upstream, error
                )
            else:
                offers[offer.listed.name] = offer
        self._checked.add(upstream)
        return offers

    def _require_free_name(self, offer: Offer, same_server: dict[str, Offer]) -> None:
        name = offer.listed.name
        other = same_server.get(name) or self.offers.get(name)
        if other and (other.upstream is not offer.upstream or name in same_server):
            raise InvalidInput(
                f"{name} is also a tool of {other.upstream}; give one a name, or its server a prefix"
            )

    def _offer(self, upstream: Upstream, original: types.Tool) -> Offer:
        config = upstream.config
        own = config.settings.get("options", {}).get(original.name, {})
        name = config.listed_name(original.name)
        if (known := self.offers.get(name)) and (known.upstream, known.original) == (upstream, original):
            return known
        try:
            arguments = SchemaArguments(original.input_schema, {}, original.name, remote=True)
        except InvalidInput as error:
            raise _UnusableSchema(error) from None
        options = settings.options_for(config.settings, original)
        # A stored call is known by the server's own name for its tool, which no change of the file can move.
        options["name"] = callable_name(original.name)
        timeout = options.pop("timeout", None)
        limit = None if timeout is None else data.seconds(timeout, "timeout")
        tool = Tool(
            _function(upstream, original.name, options.get("read_only", False), limit), arguments, **options
        )
        changes: dict[str, Any] = {"name": name, "description": own.get("description", original.description)}
        if tool.approval:
            # Clients refuse a result without the promised structure, and "this call waits" has none.
            changes["output_schema"] = None
        agent = ToolAgent(tool, upstream.source)
        return Offer(upstream, original, original.model_copy(update=changes), agent)


class _UnusableSchema(Exception):
    """A tool's schema is invalid. That is the server's fault and not the file's, so it stops nothing else."""


def _function(upstream: Upstream, name: str, read_only: bool, timeout: float | None) -> Callable[..., Any]:
    async def send(given: dict[str, Any], meta: Any) -> Any:
        result = await upstream.ask(
            lambda client: client.call_tool(name, given, progress_callback=on_progress.get(), meta=meta),
            McpError if read_only else InDoubt,
            timeout,
        )
        upstream.require_success(name, result)
        return embedded.taken_out(results.as_data(result))

    return settings.as_function(send, receipts=upstream.config.settings.get("receipts", False))
