"""A tool's parameters: their JSON schema, and the way from a model's arguments to the function's."""

import inspect
import typing
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from typing import Annotated, Any, Protocol

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    Secret,
    SecretBytes,
    SecretStr,
    TypeAdapter,
    ValidationError,
    create_model,
)

from fsm_agent.core import data, masking, schemas
from fsm_agent.errors import InvalidInput

Json = dict[str, Any]

_ANYTHING: TypeAdapter[Any] = TypeAdapter(Any)


class Arguments(Protocol):
    schema: Json

    def read(self, given: Json) -> tuple[Json, Json]:
        """The arguments as a person sees them, and as the function gets them."""


def bind(arguments: Arguments, given: Json, stored: Json | None) -> tuple[Json, Json]:
    """Read a call's arguments so that they come out as `stored`, if today's code allows.

    `stored` is what a person sees, and may have lost something: a secret is masked in it. So it supplies only
    what comes out differently each time. First the defaults, so that none is made twice; then the model's
    own values too, since a validator may not give the same result twice.
    """
    if stored is None:
        return arguments.read(given)
    known = {name: stored[name] for name in stored if name in arguments.schema.get("properties", {})}
    try:
        best = arguments.read(given)
    except InvalidInput:
        given = _filled(given, {}, known)  # a default may have been removed since
        best = arguments.read(given)
    fresh = best[0]
    for overwrite in False, True:
        if data.same(best[0], stored):
            break
        with suppress(InvalidInput):  # a stored default may no longer be valid
            attempt = arguments.read(_filled(given, fresh, known, overwrite))
            if not overwrite or data.same(attempt[0], stored):
                best = attempt
    return best


def _filled(given: Any, fresh: Any, stored: Any, overwrite: bool = False) -> Any:
    """`given`, with the parts of `stored` that did not come out the same in `fresh`."""
    parts = given, fresh, stored
    if all(isinstance(each, dict) for each in parts):
        filled = dict(given)
        for key, value in stored.items():
            if key in given:
                filled[key] = _filled(given[key], fresh.get(key, value), value, overwrite)
            elif not (key in fresh and data.same(fresh[key], value)) and not data.masked(value):
                filled[key] = value
        return filled
    if all(isinstance(each, list) and len(each) == len(given) for each in parts):
        return [_filled(a, b, c, overwrite) for a, b, c in zip(*parts, strict=True)]
    return stored if overwrite and not data.same(fresh, stored) and not data.masked(stored) else given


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
        return masking.hidden(self.schema, args), data.plain(args, "the arguments")


class SignatureArguments:
    """Parameters that a function's annotations describe."""

    def __init__(self, parameters: list[inspect.Parameter], notes: dict[str, str], tool: str) -> None:
        # Fields go by number, so that a parameter may be called `schema`, `json` or `_id`.
        self._names = {f"field_{index}": each.name for index, each in enumerate(parameters)}
        fields: Json = {
            field: _field(each, notes.get(each.name))
            for field, each in zip(self._names, parameters, strict=True)
        }
        config = ConfigDict(extra="forbid", allow_inf_nan=False)
        try:
            self._model: type[BaseModel] = create_model(tool, __config__=config, **fields)
            self.schema = self._model.model_json_schema()
        except Exception as error:
            cause = str(error).partition("\n")[0]
            raise InvalidInput(f"the parameters of tool {tool} have no JSON schema: {cause}") from None

    def read(self, given: Json) -> tuple[Json, Json]:
        try:
            values = self._model.model_validate_json(data.dumps(given))
            for field in self._names.keys() - values.model_fields_set:
                self._validate_default(values, field)
            args = to_data(partial(values.model_dump, by_alias=True, round_trip=True), "the arguments")
        except Exception as error:
            said = error if isinstance(error, InvalidInput) else data.describe(error)
            raise InvalidInput(f"invalid arguments: {said}") from None
        return args, {name: getattr(values, field) for field, name in self._names.items()}

    def _validate_default(self, values: BaseModel, field: str) -> None:
        """As the Python value that it is. `validate_default` would read it as JSON, and refuse a `Path`."""
        try:
            self._model.__pydantic_validator__.validate_assignment(values, field, getattr(values, field))
        except ValidationError as error:
            raise InvalidInput(data.describe(error).replace(field, self._names[field])) from None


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
    try:
        parameters = list(inspect.signature(function).parameters.values())
        written = {each.name: each.annotation for each in parameters if each.annotation is not each.empty}
        hints = _looked_up(function, written)
    except Exception as error:
        raise InvalidInput(f"cannot read the annotations of tool {tool}: {data.describe(error)}") from None
    return [each.replace(annotation=hints.get(each.name, each.empty)) for each in parameters]


def return_type(function: Callable[..., Any]) -> Any:
    written = inspect.signature(function).return_annotation
    return Any if written is inspect.Signature.empty else _looked_up(function, {"return": written})["return"]


def _looked_up(function: Callable[..., Any], written: Json) -> Json:
    inner: Any = inspect.unwrap(function)
    while isinstance(inner, partial):
        inner = inspect.unwrap(inner.func)
    namespace = getattr(inner, "__globals__", None) or vars(inspect.getmodule(inner) or typing)
    return typing.get_type_hints(SimpleNamespace(__annotations__=written), namespace, include_extras=True)


def to_data(dump: Callable[..., Any], what: str, *, reveal: bool = False) -> Any:
    """A validated value as JSON data that is the same in every process. `reveal` keeps secrets whole."""
    return _mended(dump, data.plain(dump(mode="json"), what), reveal)


def given_data(value: object, what: str, *, reveal: bool = False) -> Any:
    """As `to_data`, for a value of any type that a caller hands in."""
    result = data.plain(value, what, convert=True)
    return _mended(partial(_ANYTHING.dump_python, value, by_alias=True, warnings=False), result, reveal)


def _mended(dump: Callable[[], Any], result: Any, reveal: bool) -> Any:
    def mend(python: Any, json: Any) -> Any:
        if reveal and isinstance(python, Secret | SecretStr | SecretBytes) and json == data.MASK:
            return given_data(python.get_secret_value(), "a secret", reveal=True)
        if isinstance(python, set | frozenset) and isinstance(json, list):
            # A set's order depends on the process's hash seed.
            if reveal and data.MASK in json:
                json = [given_data(each, "a secret", reveal=True) for each in python]
            return sorted(
                json, key=lambda each: (0, each) if type(each) is int else (1, data.canonical(each))
            )
        if isinstance(python, dict) and isinstance(json, dict) and len(python) == len(json):
            return {key: mend(a, b) for a, (key, b) in zip(python.values(), json.items(), strict=True)}
        if isinstance(python, list | tuple) and isinstance(json, list) and len(python) == len(json):
            return [mend(a, b) for a, b in zip(python, json, strict=True)]
        return json

    text = data.dumps(result)
    return mend(dump(), result) if "[" in text or (reveal and data.MASK in text) else result
