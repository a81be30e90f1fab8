"""Talking to an MCP server, and telling a request that was never sent from one whose answer was lost."""

import os
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import anyio
import httpx2
from mcp import Client, MCPError, StdioServerParameters, stdio_client, types
from mcp.client.streamable_http import streamable_http_client

from fsm_agent.core import data
from fsm_agent.errors import FsmAgentError, InDoubt, InvalidInput

T = TypeVar("T")

# Only these say that the tool was not run. The SDK gives other codes to a proxy's 502 or a garbled answer.
_REFUSALS = types.INVALID_PARAMS, types.METHOD_NOT_FOUND
_MOST_PAGES = 1000


class McpError(FsmAgentError):
    """An MCP server could not be reached, refused a request, or said that its tool failed."""


class Server:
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
            self._address = StdioServerParameters(
                command=command, args=args, env=_texts(env, "env"), cwd=None if cwd is None else Path(cwd)
            )
        else:
            raise InvalidInput(
                'an MCP server is an http(s):// URL, or a command as a list, such as ["python", "server.py"]'
            )

    def __repr__(self) -> str:
        """The rest of a URL or a command may hold a token."""
        return f"the MCP server {self._name}"

    async def tools(self) -> list[types.Tool]:
        async def pages(client: Client) -> list[types.Tool]:
            found, cursor = [], None
            for _ in range(_MOST_PAGES):
                page = await client.list_tools(cursor=cursor)
                found += page.tools
                if not (cursor := page.next_cursor):
                    return found
            raise McpError("its list of tools does not end")

        return await self._exchange(pages, lost=McpError)

    async def call(self, name: str, arguments: dict[str, Any]) -> Any:
        result = await self._exchange(lambda client: client.call_tool(name, arguments), lost=InDoubt)
        text = "\n".join(map(_readable, result.content))
        if result.is_error:
            raise McpError(text or f"{name} failed")
        return text if text or result.structured_content is None else result.structured_content

    async def _exchange(self, request: Callable[[Client], Awaitable[T]], lost: type[Exception]) -> T:
        """Connect, ask and hang up. Once there is an answer, no fault in hanging up can take it away."""
        answers: list[T] = []
        sent, fault = False, None
        try:
            with anyio.move_on_after(self._timeout) as limit:
                async with self._client() as client:
                    limit.deadline = anyio.current_time() + self._timeout
                    sent = True
                    try:
                        answers.append(await request(client))
                    except MCPError as error:
                        fault = error
        except Exception as error:
            if not fault or fault.code not in _REFUSALS:
                why = _describe(error)
        else:
            why = _describe(fault) if fault else f"it timed out after {self._timeout:g} s"
        if answers:
            return answers[0]
        if fault and fault.code in _REFUSALS:
            raise McpError(f"{self} refused the request: {fault.message}")
        if not sent:
            raise McpError(f"cannot connect to {self}, so nothing was sent: {why}")
        raise lost(f"{self} gave no result: {why}")

    @asynccontextmanager
    async def _client(self) -> AsyncIterator[Client]:
        # A result that does not fit the server's own schema still means that the call has happened.
        if isinstance(self._address, str):
            async with httpx2.AsyncClient(headers=self._headers, timeout=self._timeout) as http:
                transport = streamable_http_client(
                    self._address, http_client=http, max_sse_event_size=2 * data.MAX_BYTES
                )
                async with Client(transport, validate_tool_results=False) as client:
                    yield client
        else:
            # A replaced `sys.stderr`, as in a notebook, may have no file to hand to a process.
            transport = stdio_client(self._address, sys.__stderr__ or sys.stderr)
            async with Client(transport, validate_tool_results=False) as client:
                yield client


def _texts(given: Mapping[str, str] | None, what: str) -> dict[str, str]:
    """The error leaves out the values, which are often keys. The libraries would quote them."""
    if given is None:
        return {}
    if not isinstance(given, Mapping) or not all(isinstance(x, str) for pair in given.items() for x in pair):
        raise InvalidInput(f"{what} must be a dict of text")
    if what == "headers" and not all(
        x.isascii() and x.isprintable() and x == x.strip() for x in given.values()
    ):
        raise InvalidInput("a header's value must be printable ASCII, with no space or newline at its ends")
    return dict(given)


def _describe(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return data.describe(error)


def _readable(block: types.ContentBlock) -> str:
    """A tool's result is text, so other media are only named."""
    match block:
        case (
            types.TextContent(text=text)
            | types.EmbeddedResource(resource=types.TextResourceContents(text=text))
        ):
            return text
        case (
            types.ResourceLink(uri=uri) | types.EmbeddedResource(resource=types.BlobResourceContents(uri=uri))
        ):
            return f"[resource: {uri}]"
    return f"[{block.type} left out]"
