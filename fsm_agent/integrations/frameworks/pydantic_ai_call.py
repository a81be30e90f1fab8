"""One tool call of a pydantic-ai agent: how it is known again, checked and run."""

from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from pydantic_ai import ModelResponse, RunContext, ToolCallPart, exceptions
from pydantic_ai._run_context import get_current_run_context
from pydantic_ai.toolsets import ToolsetTool

from fsm_agent.definitions.arguments import Json
from fsm_agent.definitions.foreign.pydantic_ai import arguments_of
from fsm_agent.integrations.frameworks import pydantic_ai_results, pydantic_ai_watch
from fsm_agent.integrations.frameworks.calls import FrameworkCall, Meaning
from fsm_agent.integrations.frameworks.settings import Settings
from fsm_agent.integrations.frameworks.watch import Refused
from fsm_agent.values import data

# A tool's metadata has this key if the tool was declared with `requires_approval`.
OWN_FLAG = "fsm_agent_requires_approval"

_MEANINGS: dict[Meaning, tuple[type[Exception], ...]] = {
    "asks": (exceptions.ApprovalRequired,),
    "paused": (exceptions.CallDeferred,),
    "retry": (exceptions.ModelRetry, exceptions.ToolRetryError),
    "failed": (exceptions.ToolFailed, exceptions.ToolFailedError),
}
# This is set while `Call.check` has pydantic-ai validate a call, so that our own hook lets its errors pass.
being_checked: ContextVar[bool] = ContextVar("fsm_agent_pydantic_ai_check", default=False)


def last_reply(ctx: RunContext[Any]) -> int:
    """Return the index of the model's reply whose calls are being made, or -1 if there is none."""
    return max((i for i, each in enumerate(ctx.messages) if isinstance(each, ModelResponse)), default=-1)


def conversation_and_place(ctx: RunContext[Any], call: ToolCallPart) -> tuple[str | None, object]:
    """Return the call's conversation and its place in that. Both come from the saved messages.

    A reply is known by its time and not by its index, since a history may be trimmed or may branch.
    """
    *earlier, reply = ctx.messages[: last_reply(ctx) + 1]
    assert isinstance(reply, ModelResponse)
    conversation = (earlier[-1] if earlier else reply).conversation_id or ctx.conversation_id
    twins = sum(isinstance(each, ModelResponse) and each.timestamp == reply.timestamp for each in earlier)
    # Pydantic-ai offers some tools only through a "gate" tool. The reply then has the gate's name.
    names = [each.tool_name for each in reply.tool_calls if each.tool_call_id == call.tool_call_id]
    name = names[0] if len(names) == 1 else call.tool_name
    return conversation, [reply.timestamp.timestamp(), twins, call.tool_call_id, name]


class Call(FrameworkCall):
    framework = "pydantic-ai"

    def __init__(
        self,
        settings: Settings,
        ctx: RunContext[Any],
        call: ToolCallPart,
        given: str | Json,
        tool: ToolsetTool[Any] | None,
        handler: Any,
    ) -> None:
        """Describe the call. `tool` is None if the agent no longer offers it."""
        self.part, self._their_tool, self._handler = call, tool, handler
        self._under_way: pydantic_ai_watch.Attempt | None = None
        # `ctx` is our hook's own copy of the current context. Other hooks see only the original.
        self._ctx, self._was_answered = get_current_run_context() or ctx, ctx.tool_call_approved
        arguments, name = None, call.tool_name
        if tool:
            schema = tool.tool_def.parameters_json_schema
            arguments = arguments_of(name, schema, tool.args_validator, ctx.validation_context)
        conversation, place = conversation_and_place(ctx, call)
        super().__init__(
            settings,
            ctx,
            name=name,
            arguments=arguments,
            given=given,
            conversation=conversation,
            place=place,
            rationale=getattr(ctx.messages[last_reply(ctx)], "text", None) or "",
            asks=bool(tool and OWN_FLAG in (tool.tool_def.metadata or {})),
        )

    async def check(self, args: Json) -> None:
        assert self._ctx.tool_manager and self._their_tool
        # A resume says "approved" merely to wake us. That counts only if the tool itself has asked.
        self._ctx.tool_call_approved = approved = self.allowed or (self.tool_has_asked and self._was_answered)
        text, token = data.dumps(args), being_checked.set(True)
        try:
            checked = await self._ctx.tool_manager.validate_tool_call(
                replace(self.part, args=text), approved=approved, wrap_validation_errors=False
            )
        except ValidationError as error:
            raise Refused(data.problems(error)) from error
        finally:
            being_checked.reset(token)
        if checked.deferral:
            raise checked.deferral
        self._validated = checked.validated_args
        # No hook has touched this copy, so it is what the policy and the approver saw.
        untouched = self._their_tool.args_validator.validate_json(text, context=self._ctx.validation_context)
        self._under_way = pydantic_ai_watch.Attempt(self.part.tool_call_id, self.watch, untouched)

    async def run(self, args: Json) -> Any:
        token = pydantic_ai_watch.current.set(self._under_way)
        try:
            return await self._handler(self._validated)
        except exceptions.SkipToolExecution as skipped:
            return skipped.result
        finally:
            pydantic_ai_watch.current.reset(token)

    def meaning(self, error: Exception) -> Meaning:
        if self._under_way and error is self._under_way.inner_failure:
            return None
        if isinstance(error, exceptions.UnexpectedModelBehavior):  # The tool has used up its retries.
            return "retry" if isinstance(error.__cause__, _MEANINGS["retry"]) else None
        return next((meaning for meaning, kinds in _MEANINGS.items() if isinstance(error, kinds)), None)

    def dump(self, value: Any) -> Any:
        return pydantic_ai_results.dump(value)

    def load(self, stored: Any) -> Any:
        return pydantic_ai_results.load(stored)
