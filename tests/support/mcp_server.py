"""A shop's MCP server, on the official SDK. Its arguments: a folder for its notes and, for HTTP, a port."""

import os
import sys
from pathlib import Path

import anyio
from mcp import MCPError, types
from mcp.server.mcpserver import Context, Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import SecretStr

server = MCPServer("shop", log_level="CRITICAL")


def note(file, line):
    with Path(sys.argv[1], file).open("a") as notes:
        print(line, file=notes)


@server.tool()
async def refund(order: str, amount: int = 5) -> str:
    """Send money back."""
    note("ledger", f"{order} {amount}")
    if order == "crash":
        os._exit(1)
    if order == "hang":
        await anyio.sleep_forever()
    if order == "fault":
        raise MCPError(types.INTERNAL_ERROR, "something broke")
    if order == "unknown":
        raise ToolError("no such order")
    return "sent"


@server.tool(name="orders.find", annotations=types.ToolAnnotations(read_only_hint=True))
def find(ctx: Context):
    request = ctx.request_context.request
    return [request.headers["x-shop"] if request else os.environ["SHOP"], Image(data=b"png", format="png")]


@server.tool(annotations=types.ToolAnnotations(idempotent_hint=True))
def log_in(password: SecretStr) -> str:
    note("ledger", password.get_secret_value())
    return "in"


if __name__ == "__main__":
    note("pids", os.getpid())
    if sys.argv[2:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[2]))
    else:
        server.run()
