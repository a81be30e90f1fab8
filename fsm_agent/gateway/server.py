"""The gateway's MCP server, put together from its parts."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from importlib.metadata import version
from typing import Any

from mcp import types
from mcp.server import CacheHint, NotificationOptions, Server
from mcp.server.models import InitializationOptions

from fsm_agent.gateway import tasks
from fsm_agent.gateway.callers import Context, Transport
from fsm_agent.gateway.calls import Calls
from fsm_agent.gateway.catalog import Catalog
from fsm_agent.gateway.changes import Changes
from fsm_agent.gateway.config import Config, ServerConfig
from fsm_agent.gateway.passthrough import Passthrough
from fsm_agent.gateway.repeats import KEY_NAME
from fsm_agent.gateway.upstream import Upstream
from fsm_agent.orchestrator import AsyncOrchestrator
from fsm_agent.orchestrator.base import add_agent
from fsm_agent.store.random_keys import keyed_digest, random_key
from fsm_agent.values.records import SUBMITTED

logger = logging.getLogger("fsm_agent")

# The gateway starts without a server that takes longer than this to answer, and adds its tools later.
_START_WAIT = 10
_UNCACHED: Any = "prompts/list", "resources/list", "resources/templates/list", "resources/read"


class _Server(Server[Any]):
    def create_initialization_options(self, *_: Any, **__: Any) -> InitializationOptions:
        """Tell older clients that every list may change, as it does when a server comes up."""
        return super().create_initialization_options(NotificationOptions(True, True, True), extensions={})


@asynccontextmanager
async def running(
    config: Config, fsm: AsyncOrchestrator, transport: Transport, place: str = ""
) -> AsyncIterator[Server[Any]]:
    """Connect to the upstream servers, and yield the server for clients. Run a worker beside it.

    `place` is this machine's host name, if other machines must not run its commands' calls.
    It raises `InvalidInput` if the file does not fit a server's tools. At the end it closes the orchestrator,
    which lets calls in flight finish, and only then the upstream sessions.
    """
    upstreams: list[Upstream] = []
    catalog = Catalog(partial(add_agent, fsm))
    calls = Calls(catalog, upstreams, transport, config.wait, config.inbox)
    passthrough = Passthrough(upstreams)
    changes = Changes(passthrough.owners_of)
    for each in config.servers:
        upstreams.append(Upstream(each, await _source(fsm, each, place), catalog.update, changes.bus.publish))
    sessions = [asyncio.create_task(each.stay_connected()) for each in upstreams]
    try:
        attempts, _ = await asyncio.wait([each.first_attempt for each in upstreams], timeout=_START_WAIT)
        for attempt in attempts:
            if config_error := attempt.result():
                raise config_error
        instructions = "\n\n".join(each.instructions for each in upstreams if each.instructions)
        yield _server(catalog, calls, passthrough, changes, instructions)
    finally:
        await calls.repeats.flush()
        await fsm._host().call(partial(fsm._local.close, 10))
        for session in sessions:
            session.cancel()
        await asyncio.wait(sessions)


async def _source(fsm: AsyncOrchestrator, server: ServerConfig, place: str) -> str:
    """Return a server's name with a digest of its identity, so that no other server gets its calls.

    The digest is keyed, since approvers see it and the identity may hold a password.
    """
    key = await fsm._host().store(partial(random_key, fsm._setup.database, "", KEY_NAME))
    source = f"{server.name}@{keyed_digest(key, server.identity(place))[:12]}"
    waiting = await fsm.runs("resuming", labels={"mcp.server": server.name}, limit=100)
    if others := [run.id for run in waiting if not run.agent.startswith(f"{SUBMITTED}{source}/")]:
        logger.warning(
            "%d approved call(s), such as run %s, are for a server %s with another command, URL, folder, "
            "env or headers. They wait for that one's gateway",
            len(others),
            others[0],
            server.name,
        )
    return source


def _server(
    catalog: Catalog, calls: Calls, passthrough: Passthrough, changes: Changes, instructions: str
) -> Server[Any]:
    async def list_tools(_: Context, __: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=catalog.listed())

    server = _Server(
        "fsm-agent gateway",
        version=version("fsm-agent"),
        instructions=instructions or None,
        cache_hints=dict.fromkeys(_UNCACHED, CacheHint()),
        get_tool_input_schema=lambda name: (
            offer.listed.input_schema if (offer := catalog.offers.get(name)) else None
        ),
        on_list_tools=list_tools,
        on_call_tool=calls.call_tool,
        on_list_resources=passthrough.list_resources,
        on_list_resource_templates=passthrough.list_templates,
        on_read_resource=passthrough.read_resource,
        on_list_prompts=passthrough.list_prompts,
        on_get_prompt=passthrough.get_prompt,
        on_completion=passthrough.complete,
        on_subscriptions_listen=changes.listen,
        on_subscribe_resource=changes.subscribe,
        on_unsubscribe_resource=changes.unsubscribe,
    )
    server.add_notification_handler(
        "notifications/initialized", types.NotificationParams, changes.tell_session
    )
    server.add_notification_handler(
        "notifications/cancelled", types.CancelledNotificationParams, calls.on_cancel
    )
    server.extensions[tasks.EXTENSION] = {}
    server.add_method(tasks.GET, calls.get_task)
    server.add_method(tasks.UPDATE, calls.update_task)
    server.add_method(tasks.CANCEL, calls.cancel_task)
    return server
