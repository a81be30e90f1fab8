"""A tool's parameters: their JSON schema, and the way from a model's arguments to the function's."""

import inspect
import typing
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from typing import Annotated, Any, Protocol

from pydantic import BaseModel, ConfigDict, Field, create_model

from fsm_agent.core import data, schemas
from fsm_agent.errors import InvalidInput

Json = dict[str, Any]


class Arguments(Protocol):
    schema: Json

    def read(self, given: Json) -> tuple[Json, Json]:
        """The arguments as a person sees them, and as the function gets them."""


def bind(arguments: Arguments, given: Json, stored: Json | None) -> tuple[Json, Json]:
    """Read a call's arguments so that they come out as `stored`, if today's code allows.

    Defaults are taken from `stored`, so none is made twice. The model's own values are tried first, since a
    validator may not be safe to apply to its own result; then the stored ones, since it may not give the
    same result twice.
    """
    if stored is None:
        return arguments.read(given)
    known = arguments.schema.get("properties", {})
    wanted = data.canonical(stored)
    try:
        first = arguments.read({name: stored[name] for name in stored if name in known} | given)
    except InvalidInput:
        first = arguments.read(given)  # a stored default is no longer valid
    if data.canonical(first[0]) != wanted:
        with suppress(InvalidInput):
            second = arguments.read(stored)
            if data.canonical(second[0]) == wanted:
                return second
    return first


class SchemaArguments:
    """Parameters that a JSON schema describes."""

    def __init__(self, schema: object, tool: str) -> None:
        self.schema = schemas.checked(schema, f"the schema of tool {tool}")
        if self.schema.setdefault("type", "object") != "object":
            raise InvalidInput(f"the schema of tool {tool} must describe an object")
        # Unless the schema says otherwise, an argument that it does not name is a mistake.
        open_ended = {"additionalProperties", "patternProperties", "allOf", "anyOf", "oneOf", "$ref", "if"}
        closed = "properties" in self.schema and not open_ended & self.schema.keys()
        self._strict = self.schema | {"additionalProperties": False} if closed else self.schema

    def read(self, given: Json) -> tuple[Json, Json]:
        try:
            args = schemas.validate(self._strict, given)
        except InvalidInput as error:
            raise InvalidInput(f"invalid arguments: {error}") from None
        return args, data.plain(args, "the arguments")


class SignatureArguments:
    """Parameters that a function's annotations describe."""

    def __init__(self, parameters: list[inspect.Parameter], notes: dict[str, str], tool: str) -> None:
        # Fields go by number, so that a parameter may be called `schema`, `json` or `_id`.
        self._names = {f"field_{index}": each.name for index, each in enumerate(parameters)}
        fields: Json = {
            field: _field(each, notes.get(each.name))
            for field, each in zip(self._names, parameters, strict=True)
        }
        config = ConfigDict(extra="forbid", validate_default=True, allow_inf_nan=False)
        try:
            self._model: type[BaseModel] = create_model(tool, __config__=config, **fields)
            self.schema = self._model.model_json_schema()
        except Exception as error:
            cause = str(error).partition("\n")[0]
            raise InvalidInput(f"the parameters of tool {tool} have no JSON schema: {cause}") from None

    def read(self, given: Json) -> tuple[Json, Json]:
        try:
            values = self._model.model_validate_json(data.dumps(given))
            args = to_data(partial(values.model_dump, by_alias=True, round_trip=True), "the arguments")
        except Exception as error:
            raise InvalidInput(f"invalid arguments: {data.describe(error)}") from None
        return args, {name: getattr(values, field) for field, name in self._names.items()}


def _field(parameter: inspect.Parameter, note: str | None) -> tuple[Any, Any]:
    kind = Any if parameter.annotation is parameter.empty else parameter.annotation
    if parameter.default is None:
        kind = typing.Optional[kind]  # noqa: UP045
    # Ours comes first, so that whatever the author's own `Field` says wins.
    ours = Field(alias=parameter.name, description=note) if note else Field(alias=parameter.name)
    base, *own = typing.get_args(kind) if typing.get_origin(kind) is Annotated else (kind,)
    annotated: Any = Annotated
    return annotated[base, ours, *own], ... if parameter.default is parameter.empty else parameter.default


def parameters_of(function: Callable[..., Any], tool: str) -> list[inspect.Parameter]:
    """The function's parameters, with annotations that were written as text looked up."""
    inner: Any = inspect.unwrap(function)
    while isinstance(inner, partial):
        inner = inspect.unwrap(inner.func)
    namespace = getattr(inner, "__globals__", None) or vars(inspect.getmodule(inner) or typing)
    try:
        parameters = list(inspect.signature(function).parameters.values())
        written = {each.name: each.annotation for each in parameters if each.annotation is not each.empty}
        hints = typing.get_type_hints(
            SimpleNamespace(__annotations__=written), namespace, include_extras=True
        )
    except Exception as error:
        raise InvalidInput(f"cannot read the annotations of tool {tool}: {data.describe(error)}") from None
    return [each.replace(annotation=hints.get(each.name, each.empty)) for each in parameters]


def to_data(dump: Callable[..., Any], what: str) -> Any:
    """A validated value as JSON data that is the same in every process."""
    result = data.plain(dump(mode="json"), what)
    return _with_sorted_sets(dump(), result) if "[" in data.dumps(result) else result


def _with_sorted_sets(python: Any, json: Any) -> Any:
    """A set's order depends on the process's hash seed."""
    if isinstance(python, set | frozenset) and isinstance(json, list):
        return sorted(json, key=lambda each: (0, each) if type(each) is int else (1, data.canonical(each)))
    if isinstance(python, dict) and isinstance(json, dict) and len(python) == len(json):
        return {
            key: _with_sorted_sets(a, b) for a, (key, b) in zip(python.values(), json.items(), strict=True)
        }
    if isinstance(python, list | tuple) and isinstance(json, list) and len(python) == len(json):
        return [_with_sorted_sets(a, b) for a, b in zip(python, json, strict=True)]
    return json
