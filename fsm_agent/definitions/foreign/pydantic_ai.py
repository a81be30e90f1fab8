"""Reading a tool of pydantic-ai."""

from contextlib import suppress
from typing import Any, cast

from pydantic import BaseModel
from pydantic_ai import BinaryContent, CachePoint, TextContent, Tool, ToolReturn
from pydantic_ai.messages import FileUrl
from pydantic_core import SchemaValidator

from fsm_agent.definitions.arguments import Json, MarkingSecrets
from fsm_agent.definitions.foreign import content
from fsm_agent.definitions.foreign.parts import ForeignArguments, ForeignTool, needs_runtime
from fsm_agent.values import data


def arguments_of(name: str, schema: Json, validator: Any, context: Any = None) -> ForeignArguments:
    """Return the parameters that a schema and pydantic-ai's validator for it describe."""
    core = _core_schema(validator)
    if core.get("type") == "any":
        return ForeignArguments(schema, name)
    names = _names_in_schema(core)
    # Where a function's only parameter is an object, the schema has that object's fields instead.
    is_flattened = (core["schema"] if "definitions" in core else core).get("type") == "function-wrap"

    def parse(given: Json) -> Json:
        parsed = validator.validate_json(data.dumps(given), context=context)
        if is_flattened:
            (parsed,) = parsed.values()
        if not isinstance(parsed, dict | BaseModel):
            parsed = {field: getattr(parsed, field) for field in names if hasattr(parsed, field)}
        return {names.get(field, field): value for field, value in dict(parsed).items()}

    with suppress(Exception):  # A parameter that the model is not shown may have no JSON schema.
        schema = _with_secrets(schema, MarkingSecrets().generate(cast(Any, core)))
    return ForeignArguments(schema, name, parse)


def _core_schema(validator: Any) -> Json:
    """Return what a validator was made from, which it reveals only for pickling. A toolset's own has none."""
    for wrapped in "validator", "_schema_validator":  # Pydantic-ai wraps it, and so does a pydantic plugin.
        validator = getattr(validator, wrapped, validator)
    return dict(cast(Any, validator.__reduce__())[1][0]) if isinstance(validator, SchemaValidator) else {}


def _names_in_schema(core: Json) -> dict[str, str]:
    """Return the name that each field of the outermost object has in the JSON schema."""
    definitions = {each["ref"]: each for each in core.get("definitions", ())}
    while core and core["type"] not in ("typed-dict", "model-fields", "dataclass-args"):
        core = definitions.get(core.get("schema_ref")) or core.get("schema", {})
    fields, names = core.get("fields", {}), {}
    for name, field in fields.items() if isinstance(fields, dict) else ((x["name"], x) for x in fields):
        alias = field.get("validation_alias", name)
        choices = [[alias]] if isinstance(alias, str) else alias
        names[name] = next((path[0] for path in choices if isinstance(path, list) and len(path) == 1), name)
    return names


def _with_secrets(schema: Any, marked: Any) -> Any:
    """Return the schema, with a mark for a secret wherever the other form of it has one."""
    if isinstance(schema, list) and isinstance(marked, list) and len(schema) == len(marked):
        return list(map(_with_secrets, schema, marked))
    if not (isinstance(schema, dict) and isinstance(marked, dict)):
        return schema
    mark = {"writeOnly": True} if marked.get("writeOnly") is True else {}
    return {key: _with_secrets(each, marked.get(key)) for key, each in schema.items()} | mark


def _content(result: Any) -> Any:
    """Return what the model is told. Any metadata is only for the application."""
    values = [result]
    if isinstance(result, ToolReturn):
        more = result.content
        if more and not isinstance(more, str):
            parts = (each for each in more if not isinstance(each, CachePoint))
            more = [each.content if isinstance(each, TextContent) else each for each in parts]
        values = [result.return_value, more] if more else [result.return_value]
    items = [each for value in values for each in (value if isinstance(value, list | tuple) else [value])]
    if any(isinstance(each, BinaryContent | FileUrl) for each in items):
        return content.texts_and_files(_as_ours(each) for each in items if each is not None)
    return values if values[1:] else values[0]


def _as_ours(item: Any) -> Any:
    if isinstance(item, BinaryContent):
        # An identifier that the tool chose serves as a name. The default one is a digest.
        is_chosen = item.identifier != BinaryContent(item.data, media_type=item.media_type).identifier
        return content.file_of(item.data, item.media_type, item.identifier if is_chosen else None)
    return content.from_url(item.url) if isinstance(item, FileUrl) else item


def read(tool: Tool[Any]) -> ForeignTool:
    for what, used in (
        ("function", tool.takes_ctx),
        ("`prepare`", tool.prepare),
        ("`args_validator`", tool.args_validator),
    ):
        if used:
            raise needs_runtime(tool.name, "pydantic-ai", f"its {what} takes a RunContext")
    schema = tool.function_schema

    async def call(**given: Any) -> Any:
        result = await schema.call(schema.validator.validate_json(data.dumps(given)), cast(Any, None))
        return _content(result)

    arguments = arguments_of(tool.name, schema.json_schema, schema.validator)
    return ForeignTool(tool.name, tool.description, arguments, call, tool.requires_approval, tool.timeout)
