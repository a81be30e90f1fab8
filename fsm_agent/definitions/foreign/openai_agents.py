"""Reading a function tool of the OpenAI Agents SDK."""

import copy
from contextlib import suppress
from typing import Any

from agents import FunctionTool, ItemHelpers
from agents.function_schema import FuncSchema, function_schema
from agents.tool import invoke_function_tool, set_function_tool_failure_error_function
from agents.tool_context import ToolContext as TheirContext

from fsm_agent.definitions.arguments import Json, MarkingSecrets
from fsm_agent.definitions.contexts import ToolContext
from fsm_agent.definitions.foreign import content
from fsm_agent.definitions.foreign.parts import ForeignArguments, ForeignTool, names_in_schema, needs_runtime
from fsm_agent.values import data


def arguments_of(tool: FunctionTool) -> ForeignArguments:
    """Return the tool's parameters. A strict schema requires them all, so the function's own is preferred."""
    if not (signature := _signature(tool)):
        return ForeignArguments(tool.params_json_schema, tool.name)

    model = signature.params_pydantic_model
    names = names_in_schema(model)

    def parse(given: Json) -> Json:
        return {names.get(name, name): value for name, value in model(**given)}

    return ForeignArguments(model.model_json_schema(schema_generator=MarkingSecrets), tool.name, parse)


def _signature(tool: FunctionTool) -> FuncSchema | None:
    """Return what the SDK makes of the tool's function. A tool that was built by hand has none."""
    with suppress(Exception):
        signature = function_schema(tool.__wrapped__, name_override=tool.name, strict_json_schema=False)
        own, shown = signature.params_json_schema, tool.params_json_schema
        if own.get("properties", {}).keys() == shown.get("properties", {}).keys():
            return signature
    return None


def raising(tool: FunctionTool) -> FunctionTool:
    """Return a copy of the tool that raises its errors and timeouts. The SDK would turn them into text."""
    result = set_function_tool_failure_error_function(copy.copy(tool), None)
    result.timeout_behavior = "raise_exception"
    return result


def _content(result: Any) -> Any:
    """Return what the model is told. The SDK decides which results are texts, images and files."""
    items = ItemHelpers._convert_tool_output_as_structured(result) or ()
    if all(each["type"] == "input_text" for each in items):
        return result
    return content.texts_and_files(_as_ours(dict(each)) for each in items)


def _as_ours(item: Json) -> Any:
    if "file_data" in item:
        return content.from_base64(item["file_data"], None, item.get("filename"))
    if url := item.get("image_url") or item.get("file_url"):
        return content.from_url(url, name=item.get("filename"))
    return item.get("text", item)


def read(tool: FunctionTool) -> ForeignTool:
    signature = _signature(tool)
    for because, holds in (
        ("its function takes the run's context", signature and signature.takes_context),
        ("it runs an agent", tool._is_agent_tool),
        ("it has guardrails", tool.tool_input_guardrails or tool.tool_output_guardrails),
        ("its `is_enabled` is not True", tool.is_enabled is not True),
    ):
        if holds:
            raise needs_runtime(tool.name, "the OpenAI Agents SDK", because)
    inner = raising(tool)
    inner.timeout_seconds = None  # The timeout becomes ours, after which the outcome counts as unknown.

    async def call(fsm_agent_context: ToolContext | None = None, **given: Any) -> Any:
        ours, text = fsm_agent_context or ToolContext(), data.dumps(given)
        call_id = ours.idempotency_key or "call"
        theirs = TheirContext(ours.deps, tool_name=tool.name, tool_call_id=call_id, tool_arguments=text)
        return _content(await invoke_function_tool(function_tool=inner, context=theirs, arguments=text))

    # A `needs_approval` function takes the run's context, so here it counts as always saying yes.
    asks = bool(tool.needs_approval)
    return ForeignTool(tool.name, tool.description, arguments_of(tool), call, asks, tool.timeout_seconds)
