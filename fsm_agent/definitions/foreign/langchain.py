"""Reading a tool of LangChain."""

import logging
import re
import typing
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, NoReturn

from langchain_core.messages import ToolMessage
from langchain_core.messages.tool import ToolOutputMixin
from langchain_core.runnables import ensure_config
from langchain_core.tools import BaseTool, InjectedToolArg, InjectedToolCallId
from langchain_core.utils.function_calling import convert_to_openai_function
from pydantic import BaseModel

from fsm_agent.definitions.arguments import Json, MarkingSecrets, parameters_of, return_type
from fsm_agent.definitions.contexts import ToolContext, is_foreign_context
from fsm_agent.definitions.foreign import content
from fsm_agent.definitions.foreign.parts import (
    ForeignArguments,
    ForeignTool,
    ToolError,
    names_in_schema,
    needs_runtime,
)
from fsm_agent.errors import InvalidInput
from fsm_agent.values.files import File

logger = logging.getLogger("fsm_agent")

# Translating a block is slow, so only those are translated whose type, in any provider's form, may be a file.
_FILE_BLOCK = re.compile("image|audio|video|file|document|media|text-plain")


def injected(tool: BaseTool) -> set[str]:
    """Return the parameters that LangChain fills in, which are in the tool's schema but not in a model's."""
    whole, shown = _model(tool.args_schema or tool.get_input_schema()), _model(tool.tool_call_schema)
    return whole.model_fields.keys() - shown.model_fields.keys() if whole and shown else set()


def arguments_of(tool: BaseTool) -> ForeignArguments:
    whole, shown = _model(tool.args_schema), _model(tool.tool_call_schema)
    if isinstance(tool.args_schema, dict):
        return ForeignArguments(tool.args_schema, tool.name)
    if not (whole and shown):
        schema = convert_to_openai_function(tool)["parameters"]
        return ForeignArguments(schema, tool.name, partial(_parse_v1, tool) if tool.args_schema else None)
    hidden, aliases, offered = frozenset(injected(tool)), names_in_schema(whole), names_in_schema(shown)
    # LangChain shows a model the fields' own names, and then validates by their aliases.
    by_alias = whole.model_config.get("validate_by_alias", True)
    taken = {name: aliases[name] if by_alias else name for name in offered}

    def parse(given: Json) -> Json:
        values = _taking_anything(whole, hidden).model_validate(
            given | dict.fromkeys(hidden, _NotYetInjected())
        )
        for name in offered.keys() - values.model_fields_set:
            if taken[name] in given:
                raise InvalidInput(f"the tool would ignore {offered[name]}")
        return {offered.get(name, name): value for name, value in values if name not in hidden}

    schema = shown.model_json_schema(schema_generator=MarkingSecrets)
    return ForeignArguments(schema, tool.name, parse, {offered[name]: taken[name] for name in offered})


def _parse_v1(tool: Any, given: Json) -> Json:
    """Validate the arguments of a tool whose schema is a model of pydantic 1."""
    hidden = frozenset(tool.args_schema.__fields__.keys() - tool.tool_call_schema.__fields__.keys())
    model = _taking_anything(tool.args_schema, hidden)
    return dict(
        model.parse_obj(given | dict.fromkeys(hidden, _NotYetInjected())).dict(by_alias=True, exclude=hidden)
    )


@lru_cache(256)
def _taking_anything(model: type, names: frozenset[str]) -> Any:
    """Return the model, with all its validators, but with these fields optional and of any type."""
    fields = {"__annotations__": dict.fromkeys(names, Any), "__module__": model.__module__}
    return type(model.__name__, (model,), fields | dict.fromkeys(names)) if names else model


class _NotYetInjected:
    """Stands for an injected value. A validator that used it would give the policy a wrong result."""

    def _refuse(self, *_: object) -> NoReturn:
        raise InvalidInput(
            "a validator reads an injected argument, which is not known before the call; "
            "the tool's author must move that into its function"
        )

    __getattr__ = __getitem__ = __iter__ = __bool__ = __eq__ = __str__ = _refuse


def _model(schema: object) -> type[BaseModel] | None:
    return schema if isinstance(schema, type) and issubclass(schema, BaseModel) else None


def read(tool: BaseTool) -> ForeignTool:
    wants_call_id = _check_injected(tool)
    if _returns_a_command(tool):
        raise needs_runtime(tool.name, "LangChain", "it returns a Command for its graph")
    if tool.handle_validation_error:
        # The arguments are valid by then, so such an error comes from the function, perhaps after its effect.
        tool = tool.model_copy(update={"handle_validation_error": False})
    # LangChain gives a call that has an id a message as its result, and only a message tells of a failure.
    as_message = wants_call_id or tool.handle_tool_error

    def options(context: ToolContext | None) -> Json:
        call_id = context.idempotency_key if context else "call"
        return {"config": ensure_config(), "tool_call_id": call_id if as_message else None}

    def call(fsm_agent_context: ToolContext | None = None, **given: Any) -> Any:
        return _with_files(_content(tool.run(given, **options(fsm_agent_context))))

    async def acall(fsm_agent_context: ToolContext | None = None, **given: Any) -> Any:
        return _with_files(_content(await tool.arun(given, **options(fsm_agent_context))))

    is_async = tool.coroutine if hasattr(tool, "coroutine") else type(tool)._arun is not BaseTool._arun
    function = acall if is_async and not getattr(tool, "func", None) else call
    return ForeignTool(tool.name, tool.description, arguments_of(tool), function)


def _function(tool: BaseTool) -> Any:
    return getattr(tool, "func", None) or getattr(tool, "coroutine", None) or tool._run


def _returns_a_command(tool: BaseTool) -> bool:
    with suppress(Exception):  # The annotation may name what is imported only for type checking.
        for kind in (todo := [return_type(_function(tool))]):
            todo += typing.get_args(kind)
            if isinstance(base := typing.get_origin(kind) or kind, type) and _is_command(base):
                return True
    return False


def _is_command(kind: type) -> bool:
    """Return whether this is LangGraph's `Command`, without importing LangGraph, which may be missing."""
    return issubclass(kind, ToolOutputMixin) and not issubclass(kind, ToolMessage)


def _check_injected(tool: BaseTool) -> bool:
    """Refuse a tool that needs what only a graph can inject. Return whether it wants its call's id."""
    parameters = parameters_of(_function(tool), tool.name)
    declared = {
        each.name: (typing.get_args(each.annotation)[1:], each.default is each.empty) for each in parameters
    }
    if whole := _model(tool.args_schema):
        for name in injected(tool):
            declared[name] = tuple(whole.model_fields[name].metadata), whole.model_fields[name].is_required()
    unmet, wants_call_id = [each.name for each in parameters if is_foreign_context(each)], False
    for name, (marks, required) in declared.items():
        for kind in (each if isinstance(each, type) else type(each) for each in marks):
            if issubclass(kind, InjectedToolCallId):
                wants_call_id = True
            elif issubclass(kind, InjectedToolArg) and (required or kind is not InjectedToolArg):
                unmet.append(name)
    if unmet:
        raise needs_runtime(tool.name, "LangChain", f"LangChain injects its parameter {unmet[0]}")
    return wants_call_id


def _content(result: Any) -> Any:
    """Return what the model is told. A `Command` is no failure, since the tool has had its effect."""
    if isinstance(result, list) and result and all(isinstance(each, ToolOutputMixin) for each in result):
        return list(map(_content, result))
    if _is_command(type(result)):
        logger.warning("a LangChain tool returned a Command, of which only the message is used")
        update = getattr(result, "update", None)
        messages = update.get("messages") if isinstance(update, dict) else update
        said = [
            x for x in (messages if isinstance(messages, list) else [messages]) if isinstance(x, ToolMessage)
        ]
        return _content(said[-1]) if said else None
    if not isinstance(result, ToolMessage):
        return result
    if result.status == "error":
        raise ToolError(result.text)
    return result.content


def _with_files(result: Any) -> Any:
    """Return a result whose content blocks have data as texts and files, and any other as it is."""
    blocks = result if isinstance(result, list) else [result]
    files = list(map(_file_in, blocks))
    if not any(each is not None for each in files):
        return result
    return content.texts_and_files(file or _text_in(block) for file, block in zip(files, blocks, strict=True))


def _text_in(block: Any) -> Any:
    return block.get("text", block) if isinstance(block, dict) and block.get("type") == "text" else block


def _file_in(block: Any) -> File | str | None:
    """Return the file that a block holds. LangChain translates each provider's blocks into its own."""
    if isinstance(block, dict) and isinstance(kind := block.get("type"), str) and _FILE_BLOCK.search(kind):
        with suppress(Exception):  # A dict of the tool's own may only look like a block.
            standard: Any = ToolMessage([block], tool_call_id="").content_blocks[0]
            named = {**standard.get("extras", {}), **standard}
            about = standard.get("mime_type"), named.get("filename") or named.get("title")
            if standard["type"] in ("image", "audio", "video", "file", "text-plain"):
                if "base64" in standard:
                    return content.from_base64(standard["base64"], *about)
                if content.is_data_url(standard.get("url", "")):
                    return content.from_url(standard["url"], *about)
    return None
