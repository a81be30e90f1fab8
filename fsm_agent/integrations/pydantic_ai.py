"""Approvals for the tools of a pydantic-ai agent."""

import copy
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any, Self

from pydantic_core import SchemaValidator, core_schema

from fsm_agent.definitions.arguments import Json
from fsm_agent.definitions.tools import callable_name
from fsm_agent.errors import InvalidInput, needs_extra
from fsm_agent.integrations.frameworks import stored
from fsm_agent.integrations.frameworks.settings import Settings
from fsm_agent.integrations.frameworks.stored import Failure, Pause, Result
from fsm_agent.orchestrator.submitting import Found
from fsm_agent.values.records import run_id_of

with needs_extra("pydantic-ai", "Approvals for pydantic-ai"):
    from pydantic_ai import (
        CallToolsNode,
        DeferredToolRequests,
        DeferredToolResults,
        ModelResponse,
        RunContext,
        ToolApproved,
        ToolCallPart,
        ToolDefinition,
        ToolDenied,
        exceptions,
    )
    from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
    from pydantic_ai.toolsets import AbstractToolset, FunctionToolset, ToolsetTool, WrapperToolset

    from fsm_agent.integrations.frameworks import pydantic_ai_call, pydantic_ai_watch
    from fsm_agent.integrations.frameworks.pydantic_ai_call import Call
    from fsm_agent.integrations.frameworks.pydantic_ai_results import with_note

__all__ = ["Approvals"]

_GONE = "fsm_agent_gone"  # This key is in the metadata of a placeholder for a tool that has gone.
_HAS_WAITED = {"fsm_agent_has_waited": True}  # A call with this metadata has used up its `wait`.
# This is set while we show our paused calls to all the handlers of deferred calls, of which we are one.
_asking_handlers: ContextVar[bool] = ContextVar("fsm_agent_asking_handlers", default=False)


class Approvals(Settings, AbstractCapability[Any]):
    """A capability that submits each tool call of its agent.

    A call that waits for a person is deferred, and the run's output is then a `DeferredToolRequests`.
    """

    __eq__, __hash__ = object.__eq__, object.__hash__

    # Each run has its own copy of these.
    _offered: set[str]  # These are the names under which the model may call tools.
    _declared: set[str]  # These are the functions' own names, before any is hidden or renamed.
    _opened: list[Call]  # The run has put these calls in the inbox.

    @classmethod
    def get_serialization_name(cls) -> None:
        """Keep this capability out of agent specs, since an orchestrator cannot be written in one."""

    def get_ordering(self) -> CapabilityOrdering:
        """Go around the other capabilities, so that what their hooks do is part of the submitted call."""
        return CapabilityOrdering(position="outermost")

    def for_agent(self, agent: Any) -> Self:
        """Let the agent pause even if `DeferredToolRequests` is not among its output types."""
        if schema := getattr(agent, "_output_schema", None):
            schema.allows_deferred_tools = True
        return self

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        """Return a copy that holds what one run has seen."""
        own = copy.copy(self)
        own._offered, own._declared, own._opened = set(), set(), []
        return own

    def get_wrapper_toolset(self, toolset: AbstractToolset[Any]) -> AbstractToolset[Any]:
        return _Offered(pydantic_ai_watch.watched(toolset), self)

    async def before_run(self, ctx: RunContext[Any]) -> None:
        """Refuse a second `Approvals`, which would wait for ever for the call that the first is making."""
        if sum(isinstance(each, Approvals) for each in _capabilities(ctx)) > 1:
            raise InvalidInput("this agent has two Approvals; give it one, with options for each tool")

    async def prepare_tools(
        self, ctx: RunContext[Any], tool_defs: list[ToolDefinition]
    ) -> list[ToolDefinition]:
        return list(map(_asking_in_the_inbox, tool_defs))

    async def before_node_run(self, ctx: RunContext[Any], *, node: Any) -> Any:
        """Ignore what a resume says about a call that we paused, since only the stored decision counts.

        A denial, new arguments or a result would keep pydantic-ai from passing the call to us again. So each
        is replaced by a plain `ToolApproved`.
        """
        if isinstance(node, CallToolsNode) and (told := node.tool_call_results):
            for call in node.model_response.tool_calls:
                is_other_answer = told.get(call.tool_call_id) not in (None, "skip", ToolApproved())
                if is_other_answer and await self._is_ours(ctx, call):
                    told[call.tool_call_id] = ToolApproved()
        return node

    async def handle_deferred_tool_calls(
        self, ctx: RunContext[Any], *, requests: DeferredToolRequests
    ) -> DeferredToolResults | None:
        """Show our paused calls to the other handlers, and ignore their answers as in a resume.

        A handler may have decided in the inbox. So each call is then answered with True, which only has
        pydantic-ai pass it to us again.
        """
        unset = AbstractCapability.handle_deferred_tool_calls, Approvals.handle_deferred_tool_calls
        if _asking_handlers.get() or all(
            type(x).handle_deferred_tool_calls in unset for x in _capabilities(ctx)
        ):
            return None
        ours = [call for call in requests.approvals if await self._is_ours(ctx, call)]
        if not (ours and ctx.root_capability):
            return None
        token = _asking_handlers.set(True)
        try:
            shown = replace(requests, approvals=ours, calls=[])
            await ctx.root_capability.handle_deferred_tool_calls(ctx, requests=shown)
        finally:
            _asking_handlers.reset(token)
        ids = [call.tool_call_id for call in ours]
        return DeferredToolResults(
            approvals=dict.fromkeys(ids, True), metadata=dict.fromkeys(ids, _HAS_WAITED)
        )

    async def wrap_tool_validate(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: ToolDefinition, args: Any, handler: Any
    ) -> Any:
        """Let a call get past validation if it asks for approval, or if the store already knows it.

        A call that has run must not be reported as refused. Any other is validated again before it runs.
        """
        try:
            return await handler(args)
        except Exception as error:
            is_skip = isinstance(error, exceptions.SkipToolValidation)
            if is_skip or pydantic_ai_call.being_checked.get() or tool_def.kind == "external":
                raise
            asks = isinstance(getattr(error, "deferral", error), exceptions.ApprovalRequired)
            if asks or await self._latest(ctx, call):
                return getattr(error, "validated_args", {})
            raise

    async def wrap_tool_execute(
        self, ctx: RunContext[Any], *, call: ToolCallPart, tool_def: ToolDefinition, args: Json, handler: Any
    ) -> Any:
        assert ctx.tool_manager and ctx.tool_manager.tools is not None
        tool = ctx.tool_manager.tools[call.tool_name]
        # Pydantic-ai offers some tools only through a "gate" tool. That passes the call on to the tool that
        # its arguments name, which then comes through here too. With no arguments, that tool has gone.
        is_gate = type(tool.toolset).__name__ == "DefinitionGate"
        if is_gate and args:
            return await handler(args)
        is_gone = is_gate or _GONE in (tool_def.metadata or {})
        if not is_gone:
            # A tool that `prepare` hides keeps its options. A renamed one must have them under its new name.
            hidden = self._declared if call.tool_name in self._declared else set()
            self._check_names(call.tool_name, self._offered | hidden)
        made = Call(self, ctx, call, await _repaired(ctx, call, tool_def), None if is_gone else tool, handler)
        if ctx.tool_call_metadata == _HAS_WAITED:
            made.wait = 0
        match await made.answer():
            case Pause(details):
                if made.is_new and details["status"] == "waiting":
                    self._opened.append(made)
                raise exceptions.ApprovalRequired(details)
            case Result(value, note):
                return with_note(value, note) if note else value
            case Failure(text, "rejected"):
                return ToolDenied(text)
            case Failure(text, "removed"):
                return text
            case Failure(text, kind):
                raise (exceptions.ModelRetry if kind == "invalid" else exceptions.ToolFailed)(text)

    async def before_output_process(self, ctx: RunContext[Any], *, output_context: Any, output: Any) -> Any:
        """Refuse options for an output function, which pydantic-ai cannot pause and so we cannot guard."""
        for name in output_context.function_name, output_context.tool_def and output_context.tool_def.name:
            if output_context.has_function and name in self._options:
                raise InvalidInput(
                    f"options names {name}, an output function, which cannot be guarded; make it a tool"
                )
        return output

    async def on_run_error(self, ctx: RunContext[Any], *, error: BaseException) -> Any:
        """Cancel the calls that the run has put in the inbox, if its own `output_type` forbids a pause."""
        if isinstance(error, exceptions.UserError) and "DeferredToolRequests" in str(error):
            for call in self._opened:
                await stored.on_this_loop(call.fsm).cancel(
                    run_id_of(call.key), reason="Its agent cannot pause."
                )
        raise error

    async def _latest(self, ctx: RunContext[Any], call: ToolCallPart) -> Found | None:
        key = stored.key_of(Call.framework, *pydantic_ai_call.conversation_and_place(ctx, call))
        starts = await stored.starts_of(stored.on_this_loop(self._fsm_for(self._requester(ctx))), key)
        return starts[-1] if starts else None

    async def _is_ours(self, ctx: RunContext[Any], call: ToolCallPart) -> bool:
        """Return whether a paused call was paused by us, and not by its own tool."""
        found = await self._latest(ctx, call)
        return found is not None and not stored.ended_with(found, stored.ToolPaused)


@dataclass
class _Offered(WrapperToolset[Any]):
    """All the agent's tools, with a placeholder for each that has gone while a call of it is unanswered.

    Pydantic-ai would otherwise tell the model that there is no such tool, even if the call has run.
    """

    approvals: Approvals

    async def get_tools(self, ctx: RunContext[Any]) -> dict[str, ToolsetTool[Any]]:
        offered = await super().get_tools(ctx)
        tools = {name: replace(x, tool_def=_asking_in_the_inbox(x.tool_def)) for name, x in offered.items()}
        self.approvals._offered.update(tools)
        self.apply(
            lambda x: self.approvals._declared.update(x.tools if isinstance(x, FunctionToolset) else ())
        )
        for call in _unanswered(ctx):
            found = None if (name := call.tool_name) in tools else await self.approvals._latest(ctx, call)
            if found and found.outcome.tool == callable_name(name):  # Any other name is a gate tool's.
                tools[name] = ToolsetTool(
                    toolset=self,
                    tool_def=ToolDefinition(name=name, metadata={_GONE: True}),
                    max_retries=ctx.max_retries,
                    args_validator=SchemaValidator(core_schema.any_schema()),
                )
        return tools

    async def call_tool(
        self, name: str, tool_args: Json, ctx: RunContext[Any], tool: ToolsetTool[Any]
    ) -> Any:
        return await pydantic_ai_watch.call_tool(self.wrapped, name, tool_args, ctx, tool)


async def _repaired(ctx: RunContext[Any], call: ToolCallPart, tool_def: ToolDefinition) -> str | Json:
    """Return the model's arguments as the `before_tool_validate` hooks leave them. These are submitted."""
    given = copy.deepcopy(call.args or {})
    with suppress(Exception):  # The hook raises again in `Call.check`, if the call has yet to run.
        assert ctx.root_capability
        return await ctx.root_capability.before_tool_validate(ctx, call=call, tool_def=tool_def, args=given)
    return call.args or {}


def _unanswered(ctx: RunContext[Any]) -> list[ToolCallPart]:
    if (index := pydantic_ai_call.last_reply(ctx)) < 0:
        return []
    reply, *later = ctx.messages[index:]
    assert isinstance(reply, ModelResponse)
    answered = {getattr(part, "tool_call_id", None) for each in later for part in each.parts}
    return [each for each in reply.tool_calls if each.tool_call_id not in answered]


def _asking_in_the_inbox(tool: ToolDefinition) -> ToolDefinition:
    """Replace a tool's `requires_approval` by our own mark, or its calls would pause before they reach us."""
    if tool.kind != "unapproved":
        return tool
    return replace(tool, kind="function", metadata={**(tool.metadata or {}), pydantic_ai_call.OWN_FLAG: True})


def _capabilities(ctx: RunContext[Any]) -> list[AbstractCapability[Any]]:
    found: list[AbstractCapability[Any]] = []
    if ctx.root_capability:
        ctx.root_capability.apply(found.append)
    return found
