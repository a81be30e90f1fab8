"""The tools that an agent with a `Memory` gets. Each may be run again after a crash."""

from typing import TYPE_CHECKING, Any

from fsm_agent.contexts import ToolContext
from fsm_agent.errors import InvalidInput
from fsm_agent.tools import Tool, tool

if TYPE_CHECKING:
    from fsm_agent.memory.user import UserMemory


@tool(idempotent=True)
def remember(text: str, ctx: ToolContext) -> str:
    """Keep one lasting fact about the user for later conversations, as a sentence that stands alone."""
    return f"Remembered as [{_memory(ctx).remember(text, key=ctx.idempotency_key).id}]."


@tool(idempotent=True)
def forget(id: str, ctx: ToolContext) -> str:
    """Remove a note that is wrong or unwanted, by the id in brackets before it."""
    # An earlier attempt may have removed it.
    if _memory(ctx).forget(id.strip("[] ")) or ctx.attempt > 1:
        return "Forgotten."
    raise InvalidInput("no note has this id; `recall` shows notes with their ids")


@tool(read_only=True)
def recall(query: str, ctx: ToolContext) -> str:
    """Search the notes about the user, and the earlier part of this conversation."""
    return "\n".join(each.as_note() for each in _memory(ctx).recall(query)) or "Nothing was found."


def _memory(ctx: ToolContext) -> "UserMemory":
    if ctx.memory is None:
        raise InvalidInput("this agent has no memory; pass memory= to it")
    return ctx.memory


TOOLS: tuple[Tool[..., Any], ...] = (remember, forget, recall)
