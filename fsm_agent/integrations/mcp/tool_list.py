"""The paginated list of an MCP server's tools."""

import logging
from contextlib import suppress
from typing import Any, Literal

from mcp import Client, MCPError, types
from pydantic import Field, StrictBool, ValidationError

from fsm_agent.values import data

logger = logging.getLogger("fsm_agent")

_MOST_PAGES = 1000
_USED_FIELDS = "name", "title", "description", "inputSchema", "annotations"
# These fields are only passed on, so an error in one drops that field and not the tool.
_OTHER_FIELDS = "outputSchema", "icons", "_meta"


async def all_tools(client: Client) -> list[types.Tool]:
    """Return the tools of every page.

    The protocol says that an empty cursor is a cursor like any other, but some servers mean "no more" by it.
    Asked for that page, such a server refuses the cursor or repeats an earlier page, and the list ends there.
    """
    found: dict[str, types.Tool] = {}
    cursor: str | None = None
    followed: set[str] = set()
    for _ in range(_MOST_PAGES):
        try:
            page = await client.list_tools(cursor=cursor)
        except MCPError as error:
            if cursor == "" and (error.code == types.INVALID_PARAMS or "cursor" in error.message.lower()):
                break
            raise
        repeats = page.next_cursor in followed and all(each.name in found for each in page.tools)
        if cursor == "" and repeats:
            break
        found.update((each.name, each) for each in page.tools)
        if (cursor := page.next_cursor) is None:
            break
        followed.add(cursor)
    else:
        raise ValueError(f"its list of tools does not end after {_MOST_PAGES} pages")
    return list(found.values())


def without_malformed_tools(page: dict[str, Any]) -> dict[str, Any]:
    """Return the page without the tools for which the SDK would refuse the whole page."""
    if not isinstance(page.get("tools"), list):
        return page
    tools = []
    for listed in page["tools"]:
        try:
            tools.append(_well_formed(listed))
        except ValueError as error:
            name = listed.get("name") if isinstance(listed, dict) else listed
            why = data.problems(error) if isinstance(error, ValidationError) else error
            logger.warning("leaving out the MCP tool %s, which is malformed: %s", data.brief(name), why)
    return {**page, "tools": tools}


class _ObjectSchema(data.Value, extra="ignore"):
    """What every version of the protocol accepts as a tool's input or output schema."""

    dialect: str | None = Field(default=None, alias="$schema")
    type: Literal["object"]
    properties: dict[str, dict[str, Any] | StrictBool] | None = None
    required: list[str] | None = None


def _well_formed(listed: object) -> dict[str, Any]:
    if not isinstance(listed, dict):
        raise ValueError("it is not an object")
    tool = {name: listed[name] for name in _USED_FIELDS if name in listed}
    # Arguments are always an object, so servers often omit the type.
    tool["inputSchema"] = {"type": "object", **types.Tool.model_validate(tool).input_schema}
    _ObjectSchema.model_validate(tool["inputSchema"])
    for name in listed.keys() & _OTHER_FIELDS:
        with suppress(ValidationError):
            checked = types.Tool.model_validate({**tool, name: listed[name]})
            if name == "outputSchema":
                _ObjectSchema.model_validate(checked.output_schema)
            tool[name] = listed[name]
    return tool
