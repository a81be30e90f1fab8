"""An upstream server, with one session that stays open and is opened again when it is lost."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Self, TypeVar

import anyio
from mcp import Client, MCPError, types
from mcp.client.subscriptions import SubscriptionLost
from mcp.shared.subscriptions import (
    PromptsListChanged,
    ResourcesListChanged,
    ServerEvent,
    ToolsListChanged,
    event_from_wire,
)
from mcp.types.version import MODERN_PROTOCOL_VERSIONS

from fsm_agent.errors import InvalidInput
from fsm_agent.gateway.config import ServerConfig
from fsm_agent.integrations.mcp import tool_list
from fsm_agent.integrations.mcp.server import Exchange, McpError, Request, Server, current_exchange
from fsm_agent.integrations.mcp.settings import DEFAULT_TIMEOUT
from fsm_agent.runtime.background import backoff
from fsm_agent.values import data

logger = logging.getLogger("fsm_agent")

T = TypeVar("T")

_RECONNECT_DELAYS = 0.1, 10  # These are the first and the longest delay between attempts to connect.
_RECONNECT_WAIT = 3  # A request waits this many seconds for a lost session to be replaced.
# A stream of events is renewed after this many seconds, since an open one keeps a web server from stopping.
_HTTP_STREAM_LIMIT = 20
_MOST_SUBSCRIPTIONS = 1000


class _Session:
    """An open session, and the requests that are using it."""

    client: Client
    tools: list[types.Tool]

    def __init__(self) -> None:
        self.lost = asyncio.Event()
        self.requests: set[asyncio.Event] = set()  # Each is set when its request ends.
        self.tools_changed = asyncio.Event()
        self.new_subscriptions: asyncio.Queue[str] = asyncio.Queue()


class Upstream(Server):
    """A server behind the gateway. `source` is part of its tools' agents' names.

    `on_tools` gets the server's tools whenever they are listed, or None when the server is down.
    """

    def __init__(
        self,
        config: ServerConfig,
        source: str,
        on_tools: Callable[["Upstream", list[types.Tool] | None], None],
        on_event: Callable[[ServerEvent], Awaitable[None]],
    ) -> None:
        given = config.settings
        timeout = data.seconds(given.get("timeout", DEFAULT_TIMEOUT), "timeout")
        super().__init__(config.address, timeout, given.get("headers"), given.get("env"), given.get("cwd"))
        self.config, self.source, self._name = config, source, config.name
        self.capabilities, self.instructions = types.ServerCapabilities(), ""
        self.why_down = "it has not answered yet"
        # This is done after the first attempt to connect. It has an error if the file does not fit the tools.
        self.first_attempt: asyncio.Future[InvalidInput | None] = asyncio.get_running_loop().create_future()
        self._on_tools, self._on_event = on_tools, on_event
        self._session: _Session | None = None
        self._up = asyncio.Event()
        self._subscriptions: set[str] = set()

    @property
    def is_up(self) -> bool:
        return self._session is not None

    async def stay_connected(self) -> None:
        """Keep a session open until this task is cancelled."""
        failures, clock = 0, asyncio.get_running_loop().time
        while True:
            current_exchange.set(exchange := Exchange())
            began = clock()
            try:
                await self._use_one_session(_Session(), exchange)
            except Exception as error:
                exchange.fail(error)
            config_error = exchange.error if isinstance(exchange.error, InvalidInput) else None
            why = str(config_error or exchange.reason(self._timeout))
            why = "its session was lost" if exchange.connected and not exchange.error else why
            if why != self.why_down and (self.first_attempt.done() or not config_error):
                logger.warning("%s is down, and its tools are left out until it is back: %s", self, why)
            self.why_down = why
            if not self.first_attempt.done():
                self.first_attempt.set_result(config_error)
            failures = 0 if exchange.connected and clock() - began > _RECONNECT_DELAYS[1] else failures + 1
            await asyncio.sleep(backoff(failures, *_RECONNECT_DELAYS))

    async def _use_one_session(self, session: _Session, exchange: Exchange) -> None:
        async def on_notification(message: Any) -> None:
            if isinstance(message, types.ServerNotification):
                params = message.params.model_dump(by_alias=True, mode="json") if message.params else None
                if event := event_from_wire(message.method, params):
                    await self._pass_on(session, event)

        with anyio.move_on_after(self._timeout) as limit:
            async with self._client(self._watched(session), message_handler=on_notification) as client:
                session.client, self.capabilities = client, client.server_capabilities
                self.instructions = client.instructions or ""
                session.tools = await self._list_tools(client)
                self._on_tools(self, session.tools)
                limit.deadline, exchange.connected = float("inf"), True
                try:
                    await self._serve(session)
                finally:
                    self._lose(session)
                for request in list(session.requests):
                    await request.wait()

    async def _serve(self, session: _Session) -> None:
        """Let requests use the session, and follow the server's changes, until the session is lost."""
        self._session, self.why_down = session, ""
        self._up.set()
        if not self.first_attempt.done():
            self.first_attempt.set_result(None)
        for uri in self._subscriptions:
            session.new_subscriptions.put_nowait(uri)
        async with asyncio.TaskGroup() as tasks:
            started = [
                tasks.create_task(self._follow_tools(session)),
                tasks.create_task(self._follow_resources(session)),
                tasks.create_task(self._follow_lists(session)),
            ]
            for event in ToolsListChanged(), PromptsListChanged(), ResourcesListChanged():
                await self._on_event(event)
            await session.lost.wait()
            for task in started:
                task.cancel()

    async def _list_tools(self, client: Client) -> list[types.Tool]:
        return await tool_list.all_tools(client) if self.capabilities.tools is not None else []

    async def _attempt(self, request: Request[T], exchange: Exchange, timeout: float) -> list[T]:
        """Ask in the open session. Return a list with the answer, if there is one."""
        with anyio.move_on_after(_RECONNECT_WAIT):
            await self._up.wait()
        if not (session := self._session):
            exchange.fail(ConnectionError(self.why_down or "its session was lost"))
            return []
        exchange.connected = exchange.method_exists = True
        session.requests.add(ended := asyncio.Event())
        try:
            with anyio.move_on_after(timeout):
                return [await request(session.client)]
        except Exception as error:
            exchange.fail(error)
            if exchange.session_lost or exchange.unsent:
                self._lose(session)
        finally:
            session.requests.remove(ended)
            ended.set()
        return []

    def _lose(self, session: _Session) -> None:
        session.lost.set()
        if session is self._session:
            self._session = None
            self._up.clear()
            self._on_tools(self, None)

    @asynccontextmanager
    async def _watched(self, session: _Session) -> AsyncIterator[Any]:
        async with self._transport(stays_open=True) as (read, write):
            yield read, _WatchedStream(write, lambda: self._lose(session))

    def subscribe(self, uri: str) -> None:
        """Have the server report this resource's changes, in this session and in later ones."""
        if uri in self._subscriptions:
            return
        if len(self._subscriptions) == _MOST_SUBSCRIPTIONS:
            raise MCPError(
                types.INTERNAL_ERROR, f"The gateway follows {_MOST_SUBSCRIPTIONS} resources already"
            )
        self._subscriptions.add(uri)
        if self._session:
            self._session.new_subscriptions.put_nowait(uri)

    async def _pass_on(self, session: _Session, event: ServerEvent) -> None:
        if isinstance(event, ToolsListChanged):
            session.tools_changed.set()
        else:
            await self._on_event(event)

    async def _follow_tools(self, session: _Session) -> None:
        while await session.tools_changed.wait():
            session.tools_changed.clear()
            try:
                tools = await self.ask(self._list_tools, lost=McpError)
            except McpError as error:
                logger.warning("cannot list the changed tools: %s", error)
                continue
            if tools != session.tools and session is self._session:
                session.tools = tools
                self._on_tools(self, tools)
                await self._on_event(ToolsListChanged())

    async def _follow_lists(self, session: _Session) -> None:
        """Ask for changes of the lists. In older versions of the protocol a server sends them unasked."""
        lists = self.capabilities.tools, self.capabilities.prompts, self.capabilities.resources
        if _is_modern(session.client) and any(each and each.list_changed for each in lists):
            await self._listen(
                session, tools_list_changed=True, prompts_list_changed=True, resources_list_changed=True
            )

    async def _follow_resources(self, session: _Session) -> None:
        async with asyncio.TaskGroup() as tasks:
            while uri := await session.new_subscriptions.get():
                if _is_modern(session.client):
                    tasks.create_task(self._listen(session, resource_subscriptions=[uri]))
                else:
                    request = types.SubscribeRequest(params=types.SubscribeRequestParams(uri=uri))
                    with suppress(MCPError):
                        await session.client.session.send_request(request, types.EmptyResult, self._timeout)

    async def _listen(self, session: _Session, **wanted: Any) -> None:
        """Pass on the wanted events. A stream that ends, as when a proxy cuts it, is opened again."""
        limit = _HTTP_STREAM_LIMIT if isinstance(self.config.address, str) else None
        current_exchange.set(exchange := Exchange())
        exchange.connected = True
        while True:
            try:
                with anyio.move_on_after(limit) as renewal:
                    async with session.client.listen(**wanted) as events:
                        async for event in events:
                            await self._pass_on(session, event)
            except SubscriptionLost:
                pass
            except MCPError as error:
                exchange.fail(error)
                if exchange.unsent:
                    self._lose(session)
                return
            session.tools_changed.set()  # A change may come before the next stream is open.
            await asyncio.sleep(0 if renewal.cancelled_caught else 1)


def _is_modern(client: Client) -> bool:
    return client.protocol_version in MODERN_PROTOCOL_VERSIONS


class _WatchedStream:
    """A session's outgoing stream. The SDK closes it when the server is gone, and gives no other sign."""

    def __init__(self, stream: Any, on_close: Callable[[], None]) -> None:
        self.send, self.aclose, self._on_close = stream.send, stream.aclose, on_close

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._on_close()
        await self.aclose()
