"""The handlers of resources, prompts and completions, which pass through to the servers that have them."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from mcp import Client, MCPError, types

from fsm_agent.errors import InvalidInput
from fsm_agent.gateway.callers import Context
from fsm_agent.gateway.upstream import Upstream
from fsm_agent.integrations.mcp import results
from fsm_agent.integrations.mcp.server import McpError, Request
from fsm_agent.values import data

logger = logging.getLogger("fsm_agent")

R = TypeVar("R", bound=types.Result)
Page = types.PaginatedRequestParams | None

_MOST_OWNERS = 100_000
_COMPLETE = {"resultType": "complete"}


class Passthrough:
    def __init__(self, upstreams: Sequence[Upstream]) -> None:
        self._upstreams = upstreams
        # These say which servers have listed a URI, and which have a template that starts with a text.
        self._by_uri: dict[str, list[Upstream]] = {}
        self._by_start: dict[str, list[Upstream]] = {}

    async def list_resources(self, _: Context, params: Page) -> Any:
        return await self._merged(params, "resources", "resources", Client.list_resources, self._note_owner)

    async def list_templates(self, _: Context, params: Page) -> Any:
        return await self._merged(
            params, "resources", "resourceTemplates", Client.list_resource_templates, self._note_owner
        )

    async def list_prompts(self, _: Context, params: Page) -> Any:
        return await self._merged(params, "prompts", "prompts", Client.list_prompts, _with_prefix)

    async def read_resource(self, _: Context, params: types.ReadResourceRequestParams) -> Any:
        for upstream in (candidates := self.owners_of(params.uri)):
            try:
                return await _forward(upstream, lambda client: client.read_resource(params.uri))
            except MCPError:
                if upstream is candidates[-1]:
                    raise
        raise MCPError(types.INVALID_PARAMS, "Resource not found", {"uri": params.uri})

    async def get_prompt(self, _: Context, params: types.GetPromptRequestParams) -> Any:
        upstream, name = self._owner_of_prompt(params.name)
        return await _forward(upstream, lambda client: client.get_prompt(name, params.arguments))

    async def complete(self, _: Context, params: types.CompleteRequestParams) -> Any:
        ref = params.ref
        if isinstance(ref, types.PromptReference):
            upstream, name = self._owner_of_prompt(ref.name)
            owners, ref = [upstream], ref.model_copy(update={"name": name})
        else:
            owners = self.owners_of(ref.uri)
        argument, known = params.argument.model_dump(), params.context.arguments if params.context else None
        for upstream in owners:
            if upstream.capabilities.completions is not None:
                return await _forward(upstream, lambda client: client.complete(ref, argument, known))
        return types.CompleteResult(completion=types.Completion(values=[]))

    def owners_of(self, uri: str) -> list[Upstream]:
        """Return the servers that have listed a resource or its template, or else all that have resources."""
        start = max(filter(uri.startswith, self._by_start), key=len, default="")
        return self._by_uri.get(uri) or self._by_start.get(start) or self._having("resources")

    def _having(self, capability: str) -> list[Upstream]:
        return [
            each
            for each in self._upstreams
            if each.is_up and getattr(each.capabilities, capability) is not None
        ]

    def _owner_of_prompt(self, name: str) -> tuple[Upstream, str]:
        """Return the server whose prefix the name has, and that server's own name for the prompt."""
        for upstream in sorted(self._having("prompts"), key=lambda each: -len(_prefix(each))):
            if name.startswith(_prefix(upstream)):
                return upstream, name.removeprefix(_prefix(upstream))
        raise MCPError(types.INVALID_PARAMS, f"Unknown prompt: {data.clip(name, data.MAX_NAME)}")

    def _note_owner(self, upstream: Upstream, item: dict[str, Any]) -> dict[str, Any]:
        known = self._by_uri if "uri" in item else self._by_start
        if len(self._upstreams) > 1 and len(known) < _MOST_OWNERS:
            owners = known.setdefault(item.get("uri") or item["uriTemplate"].partition("{")[0], [])
            owners += [upstream] * (upstream not in owners)
        return item

    async def _merged(
        self,
        params: Page,
        capability: str,
        field: str,
        fetch: Callable[..., Any],
        adapt: Callable[[Upstream, dict[str, Any]], dict[str, Any]],
    ) -> dict[str, Any]:
        """Return one page of each server's list, as one page. Its cursor holds each server's own cursor."""
        cursors = _cursors(params.cursor) if params and params.cursor else None
        asked = [each for each in self._having(capability) if cursors is None or each.config.name in cursors]

        async def page(upstream: Upstream) -> dict[str, Any]:
            cursor = cursors and cursors[upstream.config.name]
            try:
                return await _forward(upstream, lambda client: fetch(client, cursor=cursor))
            except MCPError as error:
                if error.code != types.METHOD_NOT_FOUND:
                    logger.warning("leaving out the %s of %s: %s", field, upstream, error)
                return {field: []}

        pages = dict(zip(asked, await asyncio.gather(*map(page, asked)), strict=True))
        merged: dict[str, Any] = {field: [adapt(each, item) for each in asked for item in pages[each][field]]}
        if more := {each.config.name: cursor for each in asked if (cursor := pages[each].get("nextCursor"))}:
            merged["nextCursor"] = data.dumps(more)
        return merged | _COMPLETE


async def _forward(upstream: Upstream, request: Request[R]) -> dict[str, Any]:
    """Return a server's answer, or raise the server's own error."""
    errors: list[MCPError] = []

    async def noting_errors(client: Client) -> R:
        try:
            return await request(client)
        except MCPError as error:
            errors.append(error)
            raise

    try:
        return results.as_data(await upstream.ask(noting_errors, lost=McpError)) | _COMPLETE
    except McpError as error:
        # The SDK makes its own subclasses for faults of the connection, and their texts may quote the URL.
        own = errors and type(errors[-1]) is MCPError and "HTTP " not in str(error)
        raise (errors[-1] if own else MCPError(types.INTERNAL_ERROR, str(error))) from None


def _prefix(upstream: Upstream) -> str:
    return upstream.config.settings.get("prefix", "")


def _with_prefix(upstream: Upstream, prompt: dict[str, Any]) -> dict[str, Any]:
    return {**prompt, "name": _prefix(upstream) + prompt["name"]}


def _cursors(cursor: str) -> dict[str, str]:
    try:
        cursors = data.parse(cursor, "the cursor")
    except InvalidInput:
        cursors = None
    if not isinstance(cursors, dict) or not all(isinstance(each, str) for each in cursors.values()):
        raise MCPError(types.INVALID_PARAMS, "Invalid cursor")
    return cursors
