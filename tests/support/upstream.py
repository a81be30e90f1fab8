"""An MCP server to put behind the gateway. Its arguments: a folder for its notes and, for HTTP, a port.

Beside a shop's tools it has the tools, resources and prompts that the MCP conformance suite asks for.
"""

import json
import os
import sys
from pathlib import Path
from typing import Annotated

import anyio
from mcp import MCPError, types
from mcp.server.mcpserver import Audio, Context, Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.mcpserver.prompts.base import UserMessage
from pydantic import Field, SecretStr

server = MCPServer("shop", instructions="Be kind to customers.", log_level="CRITICAL")
PICTURE = Image(data=b"picture", format="png")
SOLD_OUT = types.CallToolResult(
    content=[types.TextContent(text="sold out " * 1000), PICTURE.to_image_content()],
    structured_content={"left": 0},
    is_error=True,
    _meta={"shop/trace": "t-1"},
)


def note(file, line):
    with Path(sys.argv[1], file).open("a") as notes:
        print(line, file=notes)


async def wait_for(file):
    while not Path(sys.argv[1], file).exists():
        await anyio.sleep(0.01)


@server.tool(annotations=types.ToolAnnotations(title="Refund", destructive_hint=True))
async def refund(order: str, amount: int = 5) -> str:
    """Send money back."""
    if order.startswith("slow before"):
        note("entered", order)
        await wait_for(f"go {order}")
    note("ledger", f"{order} {amount}")
    if order.startswith("slow after"):
        await wait_for(f"go {order}")
    if order == "crash":
        os._exit(1)
    if order == "fault":
        raise MCPError(types.INTERNAL_ERROR, "something broke")
    if order == "nested fault":
        raise MCPError(types.METHOD_NOT_FOUND, "a further server lacks the method")
    return f"sent {amount}"


@server.tool(name="orders.count", annotations=types.ToolAnnotations(read_only_hint=True))
def count() -> int:
    """Count the refunds."""
    ledger = Path(sys.argv[1], "ledger")
    return len(ledger.read_text().splitlines()) if ledger.exists() else 0


@server.tool()
def pay(to: str, ctx: Context) -> str:
    """Note the call's receipt."""
    note("ledger", json.dumps((ctx.request_context.meta or {}).get("fsm-agent/receipt")))
    return "paid"


@server.tool()
def buy():
    """Fail, with a result that has more than text."""
    return SOLD_OUT


@server.tool()
def scan(size: int):
    """Return a picture of this many bytes, and repeat it as structured content."""
    picture = Image(data=b"\xff" * size, format="png").to_image_content()
    return types.CallToolResult(content=[picture], structured_content={"scan": picture.data})


@server.tool()
def log_in(password: SecretStr) -> str:
    """Take a secret."""
    return f"in as {password.get_secret_value()}"


@server.tool()
def whoami(ctx: Context) -> str:
    """Name this process and its setting."""
    request = ctx.request_context.request
    return f"{os.getpid()} {request.headers.get('x-shop') if request else os.environ.get('SHOP')}"


@server.tool()
async def restock(name: str, ctx: Context) -> str:
    """Add a tool, and change a resource."""
    server.add_tool(lambda: "new", name=name, description="A new tool.")
    await ctx.notify_tools_changed()
    await ctx.notify_resource_updated("test://watched-resource")
    return "restocked"


def embedded(uri):
    return types.EmbeddedResource(
        resource=types.TextResourceContents(uri=uri, mime_type="text/plain", text="Hi")
    )


def fail():
    raise ToolError("This always fails.")


async def report(ctx: Context):
    for done in 0, 50, 100:
        await ctx.report_progress(done, 100)
        await anyio.sleep(0.05)
    return "reported"


def route(region: Annotated[str, Field(json_schema_extra={"x-mcp-header": "Region"})]):
    return region


async def compute(seconds: float, label: str = ""):
    await anyio.sleep(seconds)
    return "computed"


for name, function in {
    "test_simple_text": lambda: "Some text.",
    "test_image_content": lambda: PICTURE,
    "test_audio_content": lambda: Audio(data=b"sound", format="wav"),
    "test_embedded_resource": lambda: embedded("test://embedded"),
    "test_multiple_content_types": lambda: ["Three kinds:", PICTURE, embedded("test://mixed")],
    "test_error_handling": fail,
    "test_tool_with_progress": report,
    "route": route,
    "greet": lambda name: f"Hello, {name}!",
    "json_schema_2020_12_tool": lambda: "Called.",
    "slow_compute": compute,
    "failing_job": fail,
}.items():
    server.add_tool(function, name=name, description="For the conformance suite.")


server._tool_manager.get_tool("json_schema_2020_12_tool").parameters = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "type": "object",
    "$defs": {"address": {"$anchor": "addressDef", "type": "string"}},
    "properties": {"address": {"$ref": "#/$defs/address"}, "pickup": {"type": "boolean"}},
    "allOf": [{"anyOf": [{"required": ["address"]}, {"required": ["pickup"]}]}],
    "if": {"required": ["pickup"]},
    "then": {"maxProperties": 1},
    "else": {"minProperties": 1},
    "additionalProperties": False,
}


def described(name):
    return {"name": name, "description": "For the conformance suite."}


server.resource("test://static-text", mime_type="text/plain", **described("text"))(lambda: "Some text.")
server.resource("test://watched-resource", **described("watched"))(lambda: "Watched.")
server.resource("test://static-binary", mime_type="image/png", **described("binary"))(lambda: b"picture")
server.resource("test://template/{id}/data", **described("template"))(lambda id: f"Data of {id}")
server.prompt(**described("test_simple_prompt"))(lambda: "A prompt.")
server.prompt(**described("test_prompt_with_arguments"))(lambda arg1, arg2: f"{arg1} and {arg2}")
server.prompt(**described("test_prompt_with_image"))(lambda: [UserMessage(PICTURE.to_image_content())])
server.prompt(**described("test_prompt_with_embedded_resource"))(
    lambda resourceUri: [UserMessage(embedded(resourceUri))]
)


@server.completion()
async def complete(ref, argument, context):
    return types.Completion(values=[f"{argument.value}is"])


if __name__ == "__main__":
    if sys.argv[2:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[2]))
    else:
        server.run()
