"""The settings for an MCP server's tools, which `mcp_tools` and the gateway share."""

import os
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from typing import Any, TypedDict

from mcp import types

from fsm_agent.definitions.approval import Approvals
from fsm_agent.definitions.contexts import ToolContext
from fsm_agent.definitions.tools import Options, callable_name
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.actions import names

DEFAULT_TIMEOUT = 60
RECEIPT_KEY = "fsm-agent/receipt"  # A request's `_meta` has the receipt under this key.


class Settings(TypedDict, total=False):
    """The keyword arguments of `mcp_tools`."""

    approval: Approvals
    options: Mapping[str, Options]
    trust_hints: bool
    only: str | Iterable[str]
    prefix: str
    timeout: data.Duration
    headers: Mapping[str, str]
    env: Mapping[str, str]
    cwd: str | os.PathLike[str]
    receipts: bool


def wanted(settings: Settings, offered: Collection[str]) -> list[str]:
    """Return the server's names for the tools to take."""
    return names(settings["only"], "a name in `only`") if "only" in settings else list(offered)


def require_offered(settings: Settings, offered: Collection[str], server: object) -> None:
    """Raise if the settings name a tool that the server lacks. A misspelt name would lose its policy."""
    named = *wanted(settings, offered), *settings.get("options", {})
    if missing := [str(name) for name in named if name not in offered]:
        raise InvalidInput(f"{server} has no tool {', '.join(missing)}; it has: {', '.join(offered)}")


def options_for(settings: Settings, offered: types.Tool) -> Options:
    """Return a tool's options. Its own win over the server's hints, which win over the general settings."""
    own = settings.get("options", {}).get(offered.name, {})
    chosen = Options(
        name=callable_name(settings.get("prefix", "") + offered.name),
        description=offered.description or offered.title,
        approval=settings.get("approval", True),
    )
    if settings.get("trust_hints") and (hints := offered.annotations):
        # A user who overrides the server's read-only hint does not trust its idempotent hint either.
        doubted = own.get("read_only") is False and hints.read_only_hint
        chosen["idempotent"] = hints.idempotent_hint is True and not doubted
        if own.get("read_only", hints.read_only_hint) is True:
            chosen["read_only"], chosen["approval"] = True, False
    return chosen | own


def as_function(
    send: Callable[[dict[str, Any], Any], Awaitable[Any]], *, receipts: bool
) -> Callable[..., Any]:
    """Return a tool's function, which calls `send` with the arguments and the request's `_meta`, if any."""

    async def call(**given: Any) -> Any:
        return await send(given, None)

    async def call_with_receipt(fsm_agent_context: ToolContext | None = None, **given: Any) -> Any:
        receipt = fsm_agent_context and fsm_agent_context.receipt
        return await send(given, {RECEIPT_KEY: receipt} if receipt else None)

    # A context costs a read of the run's shared state, so a tool that sends no receipt takes none.
    return call_with_receipt if receipts else call
