"""What the adapter keeps in the saved state of an OpenAI Agents run, and how it pauses that run.

The SDK asks `needs_approval` only once for a call, and has no public way to pause a call that has begun or to
add to a run's state. So this file relies on its internals. The guarantee depends on the notes that are kept
here: they are part of a call's key, so a state that lost them would make its calls anew.
"""

from operator import attrgetter
from typing import Any, cast
from uuid import uuid4
from weakref import WeakValueDictionary

from agents import Agent, FunctionTool, ItemHelpers, RunContextWrapper, ToolApprovalItem, __version__
from agents.tool_context import ToolContext

from fsm_agent.errors import MissingExtra

try:
    from agents._tool_identity import get_function_tool_lookup_key_for_tool
    from agents.agent_tool_state import (
        drop_agent_tool_run_result,
        get_agent_tool_state_scope,
        record_agent_tool_run_result,
    )
    from agents.run_context import _ApprovalRecord

    attrgetter("_approvals", "_tool_invocations")(RunContextWrapper(None))
    attrgetter("rejection_messages", "approved", "rejected")(_ApprovalRecord())
    attrgetter("_is_agent_tool")(FunctionTool)
    attrgetter("_convert_tool_output_as_structured")(ItemHelpers)
except (ImportError, AttributeError) as error:
    raise MissingExtra(
        f"Approvals relies on internals that openai-agents {__version__} lacks ({error}); "
        "install version 0.30 of it, or a newer fsm-agent"
    ) from error

# Notes are saved among the run's approvals, as the rejection messages of a tool that cannot exist.
_NOTES = "fsm_agent notes"
_CONVERSATION = "conversation"
_CALL = "call "
_WAITING = "waiting "


def _notes(context: RunContextWrapper[Any]) -> dict[str, str]:
    record = context._approvals.get(_NOTES)
    return record.rejection_messages if record else {}


def _note(context: RunContextWrapper[Any], name: str, value: str) -> str:
    """Save a note unless it exists, and return the saved one."""
    return context._approvals.setdefault(_NOTES, _ApprovalRecord()).rejection_messages.setdefault(name, value)


def conversation(context: RunContextWrapper[Any]) -> str | None:
    return _notes(context).get(_CONVERSATION)


def was_seen(context: ToolContext[Any]) -> bool:
    """Return whether the call has reached the adapter before, so that the store may know it."""
    return _CALL + context.tool_call_id in _notes(context)


def is_waiting(context: RunContextWrapper[Any], tool: FunctionTool) -> bool:
    """Return whether the run has a paused call of this tool."""
    return any(x.startswith(_WAITING) and name == tool.qualified_name for x, name in _notes(context).items())


def stop_waiting(context: ToolContext[Any]) -> None:
    _notes(context).pop(_WAITING + context.tool_call_id, None)


def conversation_and_place(context: ToolContext[Any]) -> tuple[str, str]:
    """Return the id of the call's conversation, and a random id for the call.

    The SDK has nothing that tells two runs apart, since they may have the same input and the same call ids.
    So we make these ids when we first see the call, and save them in the run's state for each resume to find.
    """
    group = context.run_config and context.run_config.group_id
    return (
        _note(context, _CONVERSATION, group or uuid4().hex),
        _note(context, _CALL + context.tool_call_id, uuid4().hex),
    )


class _Paused:
    """Imitates the result of an inner agent that has paused.

    That is the only case in which the SDK pauses a call that has begun, so `pause` records one of these.
    """

    def __init__(self, item: ToolApprovalItem) -> None:
        self.interruptions = [item]


# The SDK holds these for as long as their calls exist. They are found here by the run's scope and the call.
_PAUSED: WeakValueDictionary[tuple[str | None, str], _Paused] = WeakValueDictionary()


def pause(context: ToolContext[Any], tool: FunctionTool) -> None:
    """Make the running call an interruption of its run. The SDK then ignores what the call returns."""
    assert context.tool_call and isinstance(context.agent, Agent)
    item = ToolApprovalItem(
        agent=context.agent,
        raw_item=context.tool_call,
        tool_name=tool.name,
        tool_namespace=context.tool_namespace,
        tool_lookup_key=get_function_tool_lookup_key_for_tool(tool),
    )
    _note(context, _WAITING + context.tool_call_id, tool.qualified_name)
    scope = get_agent_tool_state_scope(context)
    drop_agent_tool_run_result(context.tool_call, scope_id=scope)
    context.approve_tool(item)  # The SDK calls a paused tool again only if it holds an approval for it.
    context._tool_invocations[context.tool_call_id].executed = False
    _PAUSED[scope, conversation_and_place(context)[1]] = paused = _Paused(item)
    record_agent_tool_run_result(context.tool_call, cast(Any, paused), scope_id=scope)


def wake(context: RunContextWrapper[Any]) -> None:
    """Have the SDK hand each of our paused calls to its tool, even one that it was told to reject."""
    scope = get_agent_tool_state_scope(context)
    ours = {
        name.removeprefix(_CALL): note for name, note in _notes(context).items() if name.startswith(_CALL)
    }
    for note in ours.values():
        if paused := _PAUSED.pop((scope, note), None):
            paused.interruptions = []
    for record in context._approvals.values():
        for call_id in [each for each in record.rejected if each in ours]:
            record.rejected.remove(call_id)
            record.approved.append(call_id)
