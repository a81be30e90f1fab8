"""Approvals for the function tools of an agent of the OpenAI Agents SDK."""

import copy
import inspect
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel

from fsm_agent.definitions.arguments import Json, SchemaArguments
from fsm_agent.errors import InvalidInput, needs_extra
from fsm_agent.integrations.frameworks import calls
from fsm_agent.integrations.frameworks.calls import Meaning
from fsm_agent.integrations.frameworks.settings import Settings
from fsm_agent.integrations.frameworks.stored import Failure, Pause, Result
from fsm_agent.integrations.frameworks.watch import Refused
from fsm_agent.values import data, results
from fsm_agent.values.stored_texts import NOT_RUN

with needs_extra("openai-agents", "Approvals for the OpenAI Agents SDK"):
    from agents import (
        Agent,
        FunctionTool,
        ItemHelpers,
        ModelBehaviorError,
        RunContextWrapper,
        RunResult,
        RunResultStreaming,
        ToolInputGuardrailData,
        ToolInputGuardrailTripwireTriggered,
        ToolTimeoutError,
    )
    from agents.tool import invoke_function_tool, maybe_invoke_function_tool_failure_error_function
    from agents.tool_context import ToolContext

    from fsm_agent.definitions.foreign.openai_agents import arguments_of, raising
    from fsm_agent.integrations.frameworks import openai_state
    from fsm_agent.integrations.frameworks.openai_guardrails import (
        TEXT_PAST_THE_SCHEMA,
        BeforeSubmitting,
        OnTheResult,
        OurText,
    )

__all__ = ["Approvals"]


class Approvals(Settings):
    """Wraps tools so that each of their calls is submitted. A call that waits becomes an interruption."""

    def wrap(self, tools: Iterable[FunctionTool]) -> list[Any]:
        """Return copies of the tools, for an agent's `tools`. The originals are not changed."""
        if not isinstance(tools, Iterable):
            raise InvalidInput(f"wrap takes a list of tools, not {data.brief(tools)}")
        wrapped = [self._wrap(each) for each in tools]
        offered = [name for each in wrapped for name in dict.fromkeys([each.qualified_name, each.name])]
        if missing := [name for name in self._options if name not in offered]:
            raise InvalidInput(f"options names {', '.join(missing)}, but the tools are: {', '.join(offered)}")
        return wrapped

    @staticmethod
    def conversation(result: RunResult | RunResultStreaming) -> str | None:
        """Return the `conversation` label of a run's calls. It is the run's `group_id`, if that was set."""
        return openai_state.conversation(result.context_wrapper)

    def _wrap(self, tool: FunctionTool) -> FunctionTool:
        if not isinstance(tool, FunctionTool):
            raise InvalidInput(
                f"wrap takes function tools, not {data.brief(tool)}; make one with agents.function_tool, "
                "and put any other kind of tool beside the wrapped ones"
            )
        if tool._is_agent_tool:
            raise InvalidInput(f"tool {tool.name} runs an agent; wrap that agent's own tools instead")
        if isinstance(tool.on_invoke_tool, _Invoker):
            raise InvalidInput(f"tool {tool.name} is wrapped already; give it one Approvals")
        name = tool.qualified_name if tool.name not in self._options else tool.name
        arguments = arguments_of(tool)
        inner, outer = raising(tool), copy.copy(tool)
        # Making our own tool also checks the policy against the parameters.
        if self._tool(name, lambda **_: None, arguments, False).safety.read_only:
            inner.timeout_behavior = tool.timeout_behavior
        outer.on_invoke_tool = _Invoker(self, name, arguments, tool, inner, outer)
        outer.is_enabled, outer.needs_approval = outer.on_invoke_tool.is_enabled, False
        outer.tool_input_guardrails = [BeforeSubmitting(each) for each in tool.tool_input_guardrails or ()]
        outer.tool_output_guardrails = [OnTheResult(each) for each in tool.tool_output_guardrails or ()]
        outer.timeout_seconds = None  # The timeout is for the tool alone, and not for the wait for people.
        if tool.output_json_schema:
            outer.tool_output_guardrails.append(TEXT_PAST_THE_SCHEMA)
        return outer


@dataclass(frozen=True, eq=False)
class _Invoker:
    """What the SDK calls in place of a tool's function.

    Attributes:
        original: The tool as the user made it.
        inner: A copy of it that raises its errors.
        outer: The tool that the agent has.
    """

    settings: Settings
    name: str
    arguments: SchemaArguments
    original: FunctionTool
    inner: FunctionTool
    outer: FunctionTool

    def __agents_bind_function_tool__(self, outer: FunctionTool) -> "_Invoker":
        """Follow a copy of the wrapped tool, such as `tool_namespace` makes. The SDK calls this."""
        bound = replace(self, outer=outer)
        if outer.is_enabled == self.is_enabled:
            outer.is_enabled = bound.is_enabled
        return bound

    async def __call__(self, context: ToolContext[Any], text: str) -> Any:
        return await _Call(
            self, context, text, await _needs_approval(self.original, context, text)
        ).response()

    async def is_enabled(self, context: RunContextWrapper[Any], agent: Any) -> bool:
        """Keep the tool while a call of it is paused, or the model would not learn what became of that."""
        # This is the only hook that the SDK calls on a resume before it looks at its own approvals.
        openai_state.wake(context)
        return openai_state.is_waiting(context, self.outer) or await _is_enabled(
            self.original, context, agent
        )


async def _is_enabled(tool: FunctionTool, context: RunContextWrapper[Any], agent: Any) -> bool:
    enabled = tool.is_enabled(context, agent) if callable(tool.is_enabled) else tool.is_enabled
    return bool(await enabled if inspect.isawaitable(enabled) else enabled)


async def _needs_approval(tool: FunctionTool, context: ToolContext[Any], text: str) -> bool:
    """Return what the tool's own flag or function says. One that fails says yes."""
    if not callable(tool.needs_approval):
        return bool(tool.needs_approval)
    with suppress(Exception):
        said = tool.needs_approval(context, data.parse(text, "the arguments"), context.tool_call_id)
        return bool(await said if inspect.isawaitable(said) else said)
    return True


class _Call(calls.FrameworkCall):
    framework = "openai-agents"

    def __init__(self, invoker: _Invoker, context: ToolContext[Any], text: str, asks: bool) -> None:
        self._context, self._invoker, self._inner = context, invoker, invoker.inner
        self._resumed = openai_state.was_seen(context)
        conversation, place = openai_state.conversation_and_place(context)
        super().__init__(
            invoker.settings,
            context,
            name=invoker.name,
            arguments=invoker.arguments,
            given=text,
            conversation=conversation,
            place=[place, invoker.name],
            asks=asks,
        )

    async def check(self, args: Json) -> None:
        """Apply `is_enabled` and the input guardrails, unless the SDK has done so for these arguments."""
        if not self._resumed and data.same(args, self.given):
            return
        context = copy.copy(self._context)
        assert context.tool_call and isinstance(context.agent, Agent)
        if not await _is_enabled(self._invoker.original, context, context.agent):
            raise Refused("its tool is no longer enabled")
        context.tool_arguments = text = data.dumps(args)
        context.tool_call = context.tool_call.model_copy(update={"arguments": text})
        for each in self._invoker.outer.tool_input_guardrails or ():
            guardrail = each.original if isinstance(each, BeforeSubmitting) else each
            said = await guardrail.run(ToolInputGuardrailData(context, context.agent))
            if said.behavior["type"] == "raise_exception":
                raise ToolInputGuardrailTripwireTriggered(guardrail, said)
            if said.behavior["type"] == "reject_content":
                raise Refused(said.behavior["message"])

    async def run(self, args: Json) -> Any:
        self._context.tool_arguments = text = data.dumps(args)
        with self.watch.inside(as_approved=True):  # No hook stands between here and the tool.
            return await invoke_function_tool(
                function_tool=self._inner, context=self._context, arguments=text
            )

    def meaning(self, error: Exception) -> Meaning:
        # An error that has a run's data comes from an agent that the tool ran, which may have had effects.
        return "failed" if isinstance(error, ModelBehaviorError) and not error.run_data else None

    def dump(self, value: Any) -> Any:
        """Return the result as JSON data, such that the model reads the same on a repeat as the first time.

        The SDK shows a model most results by `str`. So a value whose text would change in JSON, such as an
        object or a tuple, is stored as that text.
        """
        if self._inner.output_json_schema:
            return results.as_data(value)
        if ItemHelpers._convert_tool_output_as_structured(value):
            items = value if isinstance(value, list | tuple) else [value]
            plain = [x.model_dump(exclude_none=True) if isinstance(x, BaseModel) else x for x in items]
            return plain if items is value else plain[0]
        with suppress(InvalidInput):
            if str(plain := data.plain(value, "the result")) == str(value):
                return plain
        return str(value)

    def load(self, stored: Any) -> Any:
        """Return a stored result. If it is no object though the tool's schema wants one, it goes as text."""
        fits = isinstance(stored, dict) or not self._inner.output_json_schema
        with suppress(InvalidInput):
            fits = fits or isinstance(data.parse(data.as_text(stored), "the result"), dict)
        return stored if fits else OurText(data.as_text(stored), stored)

    async def response(self) -> Any:
        tool = self._invoker.original
        openai_state.stop_waiting(self._context)
        try:
            answer = await self.answer()
        except Exception as error:
            if error is not self._raised or not self._checked or isinstance(error, ToolTimeoutError):
                raise
            handle = maybe_invoke_function_tool_failure_error_function
            if (text := await handle(function_tool=tool, context=self._context, error=error)) is None:
                raise
            return text
        match answer:
            case Pause():
                openai_state.pause(self._context, self._invoker.outer)
                return None
            case Result(value, ""):
                return value
            case Result(value, note) if ItemHelpers._convert_tool_output_as_structured(value):
                return [
                    *(value if isinstance(value, list | tuple) else [value]),
                    {"type": "text", "text": note},
                ]
            case Result(value, note):
                return OurText(f"{data.as_text(self.dump(value))}\n\n{note}", value)
            case Failure(text, kind) if kind in ("rejected", "removed") or text.startswith(NOT_RUN):
                return OurText(text)
            case Failure(text):  # This has the words of the tool's own error, so guardrails check it.
                return OurText(text, text)
