"""A client for an MCP server, which opens a new connection for each request."""

import json
import os
import re
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import anyio
import httpx2
from mcp import Client, MCPError, SessionNotFoundError, StdioServerParameters, stdio_client, types
from mcp.client import MCPMessage, SendNext, Transport
from mcp.client.streamable_http import streamable_http_client

from fsm_agent.definitions.returns import DetailedError, NotSent
from fsm_agent.errors import InDoubt, InvalidInput
from fsm_agent.integrations.mcp import results, tool_list
from fsm_agent.values import data
from fsm_agent.values.files import MAX_FILE_BYTES

T = TypeVar("T")
Request = Callable[[Client], Awaitable[T]]

# The TypeScript SDK reports this as the tool's own error, though the tool has run to its end.
_OUTPUT_REFUSED = re.compile(r"(MCP error -32602: )?Output validation error")
# A server gives these errors before it reaches a tool. INVALID_PARAMS is not among them, because servers
# also give it for a result that does not fit its schema. The SDK gives other codes to a garbled answer.
_REFUSING_CODES = types.METHOD_NOT_FOUND, types.HEADER_MISMATCH, types.UNSUPPORTED_PROTOCOL_VERSION
# These statuses turn a request away unprocessed. 400 is not among them: it also carries a tool's own errors.
_REFUSING_STATUSES = 401, 403, 404, 405, 406, 407, 411, 413, 414, 415, 421, 429, 431
# A request that meets the server's closing of an idle connection is in doubt, so the client closes first.
_HTTP_LIMITS = httpx2.Limits(max_connections=None, keepalive_expiry=1)
# A command inherits these beside the SDK's few, since behind a private authority `npx` hangs without them.
_CERTIFICATE_VARIABLES = "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "SSL_CERT_DIR", "SSL_CERT_FILE"
_PHRASES = {status.value: status.phrase for status in HTTPStatus}


class McpError(DetailedError):
    """An MCP server could not be reached, refused a request, or said that its tool failed."""


class Unreachable(McpError, NotSent):
    """An MCP server could not be reached, so the request was not sent."""


class Exchange:
    """A request's record, which tells one that never ran from one that may have.

    The SDK's errors leave out most of this.
    """

    def __init__(self) -> None:
        self.connected = False
        self.method_exists = False  # The server has offered what the request asks for, in the same session.
        self._method = ""
        self.error: BaseException | None = None  # The error stays None after a timeout.
        self._status: int | None = None  # This is the HTTP status of the latest request, if it failed.
        # A call may take several requests. This is set once one of them has been answered.
        self._tool_began = False

    async def on_message(self, message: MCPMessage[Any], send: SendNext) -> dict[str, Any]:
        """Clean up each answer before the SDK validates it. This is the MCP client's middleware."""
        if not message.is_notification:
            self._status, self._method = None, message.method
        answer = await send(message)
        if message.method == "tools/list":
            return tool_list.without_malformed_tools(answer)
        if message.method == "tools/call":
            self._tool_began = True
            return results.with_known_content(answer)
        return answer

    async def on_response(self, response: httpx2.Response) -> None:
        """Record a request's HTTP status. Ignore notifications, replies to the server and disconnects."""
        if _is_request(response.request):
            self._status = None if response.is_success else response.status_code

    def fail(self, error: BaseException) -> None:
        """Keep the first error, since later ones come from disconnecting."""
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        if isinstance(error, MCPError) and isinstance(error.__cause__, httpx2.RequestError):
            error = error.__cause__  # A session that stays open wraps the network's errors.
        self.error = self.error or error

    @property
    def unsent(self) -> bool:
        """Whether the request never left this process."""
        if isinstance(self.error, httpx2.ConnectError | httpx2.ConnectTimeout) and not self._tool_began:
            return not self.connected or _is_request(self.error.request)
        return not self.connected

    @property
    def refused(self) -> bool:
        """Whether the server said for certain that it ran nothing."""
        if self._tool_began or not isinstance(self.error, MCPError):
            return False
        # A tool may pass on the error of a request of its own, such as one to a further server.
        about_another_method = self.method_exists or self.error.data not in (None, self._method)
        if self.error.code == types.METHOD_NOT_FOUND and about_another_method:
            return False
        by_code = self.error.code in _REFUSING_CODES and (self._status or 0) < 500
        return by_code or self._status in _REFUSING_STATUSES

    @property
    def session_lost(self) -> bool:
        """Whether the server ran nothing because it has forgotten the session, as after a restart."""
        return isinstance(self.error, SessionNotFoundError) and not self._tool_began

    def reason(self, timeout: float) -> str:
        """Describe why there is no answer, with the HTTP status or the protocol's error code."""
        status = self._status and f"HTTP {self._status} {_PHRASES.get(self._status, '')}".strip()
        if self.error is None:
            return f"it timed out after {timeout:g} s"
        if not isinstance(self.error, MCPError):
            return data.describe(self.error)
        said = data.encodable(data.clip(self.error.message, 4000))
        if not status:
            return f"{said} (error {self.error.code})"
        # The SDK's message for a redirect quotes the URL, which may hold a token.
        return status if status.startswith("HTTP 3") else f"{status} ({said})"


# A session may serve many requests at once, and its hooks run in the context of each request.
current_exchange: ContextVar[Exchange] = ContextVar("fsm_agent_mcp_exchange")


async def on_message(message: MCPMessage[Any], send: SendNext) -> dict[str, Any]:
    return await current_exchange.get().on_message(message, send)


async def _on_response(response: httpx2.Response) -> None:
    await current_exchange.get().on_response(response)


class Server:
    """An MCP server's address, and the requests that are made of it."""

    def __init__(
        self,
        address: object,
        timeout: float,
        headers: Mapping[str, str] | None,
        env: Mapping[str, str] | None,
        cwd: str | os.PathLike[str] | None,
    ) -> None:
        self._timeout, self._headers = timeout, _texts(headers, "headers")
        self._address: str | StdioServerParameters
        if isinstance(address, str) and address.startswith(("http://", "https://")):
            if env is not None or cwd is not None:
                raise InvalidInput("env and cwd are for a stdio server; an HTTP server takes headers")
            self._address, self._name = address, urlsplit(address).netloc.rpartition("@")[2]
        elif isinstance(address, Sequence) and not isinstance(address, str | bytes) and address:
            if headers is not None:
                raise InvalidInput("headers are for an HTTP server; a stdio server takes env")
            command, *args = map(str, address)
            self._name = Path(command).name
            trust = {name: os.environ[name] for name in _CERTIFICATE_VARIABLES if name in os.environ}
            self._address = StdioServerParameters(
                command=command,
                args=args,
                env=trust | _texts(env, "env"),
                cwd=None if cwd is None else Path(cwd),
            )
        else:
            raise InvalidInput(
                'an MCP server is an http(s):// URL, or a command as a list, such as ["python", "server.py"]'
            )

    def __repr__(self) -> str:
        """Name only the host or program, since the rest of a URL or command may hold a token."""
        return f"the MCP server {self._name}"

    async def tools(self) -> list[types.Tool]:
        return await self.ask(tool_list.all_tools, lost=McpError)

    async def call(self, name: str, arguments: dict[str, Any], meta: Any = None) -> Any:
        """Call a tool, and return its result as a model reads it."""
        result = await self.ask(lambda client: client.call_tool(name, arguments, meta=meta), lost=InDoubt)
        self.require_success(name, result)
        return results.content_of(result)

    def require_success(self, name: str, result: types.CallToolResult) -> None:
        if result.is_error:
            if _OUTPUT_REFUSED.match(said := results.error_in(result)):
                raise InDoubt(f"{self} ran {name}, and then refused its result: {said}")
            raise McpError(said or f"{name} failed", details=results.as_data(result))

    async def ask(self, request: Request[T], lost: type[Exception], timeout: float | None = None) -> T:
        """Return a request's answer. Raise `McpError` if it is certain that nothing ran, or else `lost`."""
        timeout = timeout or self._timeout
        # If the server has forgotten the session, the protocol tells a client to ask again in a new one.
        for exchange in Exchange(), Exchange():
            token = current_exchange.set(exchange)
            try:
                if answers := await self._attempt(request, exchange, timeout):
                    return answers[0]
            finally:
                current_exchange.reset(token)
            if not exchange.session_lost:
                break
        why = exchange.reason(timeout)
        if exchange.unsent:
            raise Unreachable(f"cannot connect to {self}, so nothing was sent: {why}")
        if exchange.refused:
            raise McpError(f"{self} refused the request, so nothing ran: {why}")
        raise lost(f"{self} gave no result: {why}")

    async def _attempt(self, request: Request[T], exchange: Exchange, timeout: float) -> list[T]:
        """Connect, ask and disconnect. Return a list with the answer, if any, even if disconnecting fails."""
        answers: list[T] = []
        try:
            with anyio.move_on_after(self._timeout) as limit:
                async with self._client(self._transport()) as client:
                    limit.deadline = anyio.current_time() + timeout
                    exchange.connected = True
                    try:
                        answers.append(await request(client))
                    except Exception as error:
                        exchange.fail(error)
        except Exception as error:
            exchange.fail(error)
        return answers

    def _client(self, transport: Transport, **options: Any) -> Client:
        # A result that does not fit the server's own schema still means that the call has happened.
        return Client(transport, validate_tool_results=False, middleware=[on_message], **options)

    @asynccontextmanager
    async def _transport(self, *, stays_open: bool = False) -> AsyncIterator[Any]:
        async with AsyncExitStack() as stack:
            if isinstance(self._address, str):
                http = httpx2.AsyncClient(
                    headers=self._headers,
                    timeout=None,  # Each request has its own limit.
                    limits=_HTTP_LIMITS,
                    event_hooks={"response": [_on_response]},
                )
                transport = streamable_http_client(
                    self._address,
                    http_client=await stack.enter_async_context(http),
                    max_sse_event_size=2 * MAX_FILE_BYTES,  # Base64 makes a file larger.
                    keep_open_on_network_error=stays_open,
                )
            else:
                # A replaced `sys.stderr`, as in a notebook, may have no file to hand to a process.
                transport = stdio_client(self._address, sys.__stderr__ or sys.stderr)
            yield await stack.enter_async_context(transport)


def _texts(given: Mapping[str, str] | None, what: str) -> dict[str, str]:
    """Check a dict of strings here, because the libraries' errors would quote values that may be keys."""
    if given is None:
        return {}
    if not isinstance(given, Mapping) or not all(isinstance(x, str) for pair in given.items() for x in pair):
        raise InvalidInput(f"{what} must be a dict of text")
    if what == "headers" and not all(
        x.isascii() and x.isprintable() and x == x.strip() for x in given.values()
    ):
        raise InvalidInput("a header's value must be printable ASCII, with no space or newline at its ends")
    return dict(given)


def _is_request(request: httpx2.Request) -> bool:
    """Return whether this HTTP request carries a JSON-RPC request."""
    # `content` is not set on a request that follows a redirect, but its stream can be read again.
    assert isinstance(request.stream, httpx2.ByteStream)
    return request.method == "POST" and json.loads(b"".join(request.stream)).keys() >= {"method", "id"}
