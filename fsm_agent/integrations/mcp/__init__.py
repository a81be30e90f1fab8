"""The tools of an MCP server, as an agent's tools."""

import asyncio
import logging
import os
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Unpack

from fsm_agent.definitions.arguments import SchemaArguments
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import InvalidInput, needs_extra
from fsm_agent.runtime.hosts import in_thread
from fsm_agent.values import data

with needs_extra("mcp", "an MCP server"):
    from fsm_agent.integrations.mcp.server import McpError, Server
    from fsm_agent.integrations.mcp.settings import (
        DEFAULT_TIMEOUT,
        Settings,
        as_function,
        options_for,
        require_offered,
        wanted,
    )

__all__ = ["McpError", "amcp_tools", "mcp_tools"]

logger = logging.getLogger("fsm_agent")

Address = str | Sequence[str | os.PathLike[str]]


def mcp_tools(server: Address, **settings: Unpack[Settings]) -> list[Tool[..., Any]]:
    """Return a server's tools. Each call opens its own connection, so there is nothing to close.

    Args:
        server: The URL of a Streamable HTTP server, or the command of a stdio server as a list.
        approval: As for `tool`, for all the tools. By default each call needs approval.
        options: By the server's name for a tool, any options of `tool`. They override other settings.
        trust_hints: Believe the server that a tool is idempotent, or read-only and so needs no approval.
        only: The server's names for the tools to take. By default all.
        prefix: Text to put before each name, to keep two servers' tools apart.
        timeout: The limit for connecting, and again for the answer. By default 60 seconds.
        headers: The headers to send to an HTTP server.
        env: Environment variables for a stdio server, which inherits only PATH, HOME and the like.
        cwd: The working directory of a stdio server.
        receipts: Send each call's `ctx.receipt` in its `_meta`. A receipt names the approvers.
    """
    # This runs in a new thread, since the caller's thread may have a running event loop.
    return in_thread(lambda: asyncio.run(amcp_tools(server, **settings))).result()


async def amcp_tools(server: Address, **settings: Unpack[Settings]) -> list[Tool[..., Any]]:
    """Return a server's tools as `mcp_tools` does, without blocking the event loop."""
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise InvalidInput(f"mcp_tools has no setting {', '.join(sorted(unknown))}")
    options = settings.get("options", {})
    if not (isinstance(options, Mapping) and all(isinstance(each, Mapping) for each in options.values())):
        raise InvalidInput('options must be by tool, such as {"search": {"approval": False}}')
    data.flag(settings.get("trust_hints", False), "trust_hints")
    receipts = data.flag(settings.get("receipts", False), "receipts")
    data.text(settings.get("prefix", ""), "prefix")
    timeout = data.seconds(settings.get("timeout", DEFAULT_TIMEOUT), "timeout")
    remote = Server(server, timeout, settings.get("headers"), settings.get("env"), settings.get("cwd"))

    offered = {each.name: each for each in await remote.tools()}
    if "only" in settings:
        settings["only"] = wanted(settings, offered)  # An iterator can be read only once.
    require_offered(settings, offered, remote)
    tools = []
    for name in wanted(settings, offered):
        try:
            arguments = SchemaArguments(offered[name].input_schema, {}, name, remote=True)
        except InvalidInput as error:
            if "only" in settings:
                raise
            logger.warning("leaving out the MCP tool %s: %s", data.brief(name), error)
        else:
            function = as_function(partial(remote.call, name), receipts=receipts)
            tools.append(Tool(function, arguments, **options_for(settings, offered[name])))
    return tools
