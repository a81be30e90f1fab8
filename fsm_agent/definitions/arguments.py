"""The JSON schema of a tool's parameters, and the conversion of a model's arguments to Python values."""

import inspect
import typing
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from enum import Enum
from functools import cache, cached_property, partial
from types import SimpleNamespace, UnionType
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
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import JsonOrPythonSchema

from fsm_agent import functions, swallowed
from fsm_agent.definitions import received
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, files, masking, results
from fsm_agent.values.conditions import paths
from fsm_agent.values.schemas import dates, secret_fields, validation

Json = dict[str, Any]

_ANYTHING: TypeAdapter[Any] = TypeAdapter(Any)


class Arguments(Protocol):
    """The parameters of one tool, whether they come from its annotations or from a JSON schema."""

    schema: Json
    validator: validation.Schema
    bound: Json  # The keywords that `partial` has bound are among the values, but not in the schema.
    names: list[str] | None  # A `when` or an undo may ask for these. None means that the schema lists none.

    aliases: Mapping[str, str] = {}  # This gives the parameter for each name in the schema that is an alias.

    def read(self, given: Json) -> tuple[Json, Json]:
        """Validate the arguments, and return them as a person sees them and as the function gets them."""

    @cached_property
    def bound_digests(self) -> dict[str, str]:
        """Return a digest of each simple bound value, to notice when a deploy changes one.

        An object such as a client has no stable text, and so gets no digest.
        """
        simple = str | int | float | Decimal | Enum | None
        return {name: data.digest(str(each)) for name, each in self.bound.items() if isinstance(each, simple)}

    def pick(self, arguments: Json) -> Json:
        """Return those of the arguments that the schema names."""
        return {name: arguments[name] for name in self.schema["properties"] if name in arguments}

    def as_understood(self, values: Json) -> Json:
        """Return the values with a remote server's defaults, for `when`, `prompt`, `reconcile` or `undo`."""
        return values


def bind(arguments: Arguments, given: Json, stored: Json | None) -> tuple[Json, Json]:
    """Read a call's arguments so that they equal the `stored` ones, if the current code allows that.

    `stored` is what the approver saw. Its secrets are masked, so it cannot simply replace `given`, and
    supplies only the values that come out differently on each reading. The first attempt takes only defaults
    from it, so that a default factory's value stays the same. The second also takes values that the model
    gave, because a validator may not return the same result twice.
    """
    if stored is None:
        return arguments.read(given)
    if shown := _now_bound(arguments, stored):
        rest = {name: given[name] for name in given if not (name in shown and given[name] == shown[name])}
        args, values = bind(arguments, rest, {name: stored[name] for name in stored if name not in shown})
        return args | shown, values
    known = {name: stored[name] for name in stored if name in arguments.schema.get("properties", {})}
    try:
        best = arguments.read(given)
    except InvalidInput:
        given = _with_stored_values(given, {}, known)  # A deploy may have removed a default.
        best = arguments.read(given)
    fresh = best[0]
    for overwrite in False, True:
        if data.same(best[0], stored):
            break
        with suppress(InvalidInput):  # A stored default may no longer be valid.
            attempt = arguments.read(_with_stored_values(given, fresh, known, overwrite))
            if not overwrite or data.same(attempt[0], stored):
                best = attempt
    return best


def _now_bound(arguments: Arguments, stored: Json) -> Json:
    """Return the stored arguments that the code now binds to the same value. They need no new approval."""
    return {
        name: stored[name]
        for name in arguments.bound.keys() & stored.keys()
        if results.readable([arguments.bound[name]]) == results.readable([stored[name]])
    }


def _with_stored_values(given: Any, fresh: Any, stored: Any, overwrite: bool = False) -> Any:
    """Return `given`, with each part of `stored` that came out differently in the `fresh` reading."""
    parts = given, fresh, stored
    if all(isinstance(each, dict) for each in parts):
        filled = dict(given)
        for key, value in stored.items():
            if key in given:
                filled[key] = _with_stored_values(given[key], fresh.get(key, value), value, overwrite)
            elif not (key in fresh and data.same(fresh[key], value)) and not data.masked(value):
                filled[key] = value
        return filled
    if all(isinstance(each, list) and len(each) == len(given) for each in parts):
        return [_with_stored_values(a, b, c, overwrite) for a, b, c in zip(*parts, strict=True)]
    return stored if overwrite and not data.same(fresh, stored) and not data.masked(stored) else given


class SchemaArguments(Arguments):
    """The parameters of a tool that a JSON schema describes.

    A `remote` tool's schema comes from a server. That server applies its own defaults, so none is sent to it.
    """

    def __init__(self, schema: object, bound: Json, tool: str, *, remote: bool = False) -> None:
        self.schema = own = validation.checked(schema, f"the schema of tool {tool}", wholly=remote)
        self.bound, self._remote = bound, remote
        if own.setdefault("type", "object") != "object":
            raise InvalidInput(f"the schema of tool {tool} must describe an object")
        for name in bound:
            own.get("properties", {}).pop(name, None)
            if name in own.get("required", ()):
                own["required"].remove(name)
        self.names = [*own["properties"], *bound] if "properties" in own else None
        self.validator = validation.Schema(data.deep_copy(validation.closed(own)))
        secret_fields.mask_secret_defaults(own)

    def read(self, given: Json) -> tuple[Json, Json]:
        try:
            self.validator.check(given)
            if fixed := given.keys() & self.bound.keys():
                raise InvalidInput(f"{', '.join(sorted(fixed))} cannot be given")
        except InvalidInput as error:
            raise InvalidInput(f"invalid arguments: {error}") from None
        args = given if self._remote else self.validator.with_defaults(given)
        args = {name: args[name] for name in args if name not in self.bound}
        return masking.hidden(self.schema, args), data.plain(args, "the arguments") | self.bound

    def as_understood(self, values: Json) -> Json:
        return self.validator.with_defaults(values) if self._remote else values


class MarkingSecrets(GenerateJsonSchema):
    """A schema generator that marks `Secret[T]` as secret. Pydantic marks only its str and bytes forms."""

    def json_or_python_schema(self, schema: JsonOrPythonSchema) -> Json:
        result = super().json_or_python_schema(schema)
        serializer = dict(schema.get("serialization", {})).get("function")
        return result | {"writeOnly": True} if serializer is _secret_serializer() else result


@cache
def _secret_serializer() -> object:
    schema: Any = TypeAdapter(Secret[int]).core_schema
    return schema["serialization"]["function"]


class SignatureArguments(Arguments):
    """The parameters of a tool that its function's annotations describe."""

    def __init__(
        self, parameters: list[inspect.Parameter], notes: dict[str, str], bound: Json, tool: str
    ) -> None:
        self.bound = bound
        # The model's fields are numbered, so that a parameter may be called `schema`, `json` or `_id`.
        self._names = {f"field_{index}": each.name for index, each in enumerate(parameters)}
        fields: Json = {
            field: _field(each, _annotated_description(each.annotation) or notes.get(each.name))
            for field, each in zip(self._names, parameters, strict=True)
        }
        config = ConfigDict(extra="forbid", allow_inf_nan=False)
        try:
            self._model: type[BaseModel] = create_model(tool, __config__=config, **fields)
            self.schema = self._model.model_json_schema(schema_generator=MarkingSecrets)
        except Exception as error:
            cause = str(error).partition("\n")[0]
            raise InvalidInput(
                f"the parameters of tool {tool} have no JSON schema: {cause} (pass what the model does not "
                "choose through a ToolContext parameter, or bind it with functools.partial)"
            ) from None
        secret_fields.mask_secret_defaults(self.schema)
        self.validator = validation.Schema(self.schema)
        self._has_secrets = secret_fields.may_have_secrets(self.schema)
        self._may_differ = received.may_differ(self._model.__pydantic_core_schema__)
        self.names: list[str] | None = [*self.schema["properties"], *bound]
        self.aliases = {
            alias: name
            for field, name in self._names.items()
            if (alias := paths.name_in_schema(field, self._model.model_fields[field])) != name
        }
        self._has_dates = any(f'"format":"{kind}' in data.dumps(self.schema) for kind in ("date", "time"))

    def read(self, given: Json) -> tuple[Json, Json]:
        try:
            values = self._model.model_validate_json(data.dumps(given))
            for field in self._names.keys() - values.model_fields_set:
                self._validate_default(values, field)
            if self._may_differ:
                received.with_lists(values)
            dump = partial(values.model_dump, by_alias=True, round_trip=True, warnings=False)
            if self._has_dates:
                dates.require_not_misread(given, dump())
            args = to_data(dump, "the arguments")
            if self._may_differ:
                args = received.corrected_json(values, args)
            if self._has_secrets:  # A schema may mark as secret a value that pydantic does not mask.
                args = masking.hidden(self.schema, args)
        except Exception as error:
            if not isinstance(error, ValueError):  # A validator refuses with a ValueError, so this is a bug.
                swallowed.report("the validation of a tool's arguments", error)
            reason = error if isinstance(error, InvalidInput) else data.problems(error)
            raise InvalidInput(f"invalid arguments: {reason}") from None
        return args, {name: getattr(values, field) for field, name in self._names.items()} | self.bound

    def _validate_default(self, values: BaseModel, field: str) -> None:
        """Validate a default as Python data. `validate_default` reads it as JSON, and refuses a `Path`."""
        try:
            self._model.__pydantic_validator__.validate_assignment(values, field, getattr(values, field))
        except ValidationError as error:
            raise InvalidInput(data.problems(error).replace(field, self._names[field])) from None


def _field(parameter: inspect.Parameter, note: str | None) -> tuple[Any, Any]:
    kind = Any if parameter.annotation is parameter.empty else parameter.annotation
    if parameter.default is None:
        kind = typing.Optional[kind]  # noqa: UP045
    # This `Field` comes first in the annotation, so that the tool author's own `Field` overrides it.
    ours = Field(alias=parameter.name, description=note) if note else Field(alias=parameter.name)
    base, *own = typing.get_args(kind) if typing.get_origin(kind) is Annotated else (kind,)
    annotated: Any = Annotated
    return annotated[base, ours, *own], ... if parameter.default is parameter.empty else parameter.default


def _annotated_description(annotation: Any) -> str | None:
    """Return the description in an annotation such as `Annotated[int, "In cents."]`, optional or not."""
    is_union = typing.get_origin(annotation) in (typing.Union, UnionType)
    for kind in typing.get_args(annotation) if is_union else [annotation]:
        for each in getattr(kind, "__metadata__", ()):
            if isinstance(text := getattr(each, "documentation", each), str):
                return text
    return None


def parameters_of(function: Callable[..., Any], tool: str) -> list[inspect.Parameter]:
    """Return the function's parameters, with annotations resolved, except those that `partial` has bound."""
    bound = functions.bound_keywords(function)
    return [
        _with_type(function, each, tool)
        for each in functions.signature(function, f"tool {tool}")
        if each.name not in bound
    ]


def _with_type(function: Callable[..., Any], parameter: inspect.Parameter, tool: str) -> inspect.Parameter:
    if parameter.annotation is parameter.empty:
        return parameter
    try:
        return parameter.replace(annotation=_resolve_annotation(function, parameter.annotation))
    except Exception as error:
        way_out = "; import or define it at the top of the module, and not under TYPE_CHECKING"
        raise InvalidInput(
            f"cannot read the annotation of parameter {parameter.name} of tool {tool}: "
            f"{data.describe(error)}{way_out * isinstance(error, NameError)}"
        ) from None


def return_type(function: Callable[..., Any]) -> Any:
    written = inspect.signature(function).return_annotation
    return Any if written is inspect.Signature.empty else _resolve_annotation(function, written)


def _resolve_annotation(function: Callable[..., Any], written: Any) -> Any:
    *_, inner = functions.layers(function)
    namespace = getattr(inner, "__globals__", None) or vars(inspect.getmodule(inner) or typing)
    holder = SimpleNamespace(__annotations__={"kind": written})
    return typing.get_type_hints(holder, namespace, include_extras=True)["kind"]


def to_data(dump: Callable[..., Any], what: str, *, reveal: bool = False) -> Any:
    """Return a validated value as JSON data that is the same in every process.

    `dump` is the value's pydantic dump function. With `reveal`, secrets are not masked.
    """
    return _normalized(dump, data.plain(dump(mode="json"), what), reveal)


def given_data(value: object, what: str, *, reveal: bool = False) -> Any:
    """Return a caller's value of any type as JSON data, in the same form as `to_data` gives."""
    result = data.plain(value, what, convert=files.json_form)
    return _normalized(partial(_ANYTHING.dump_python, value, by_alias=True, warnings=False), result, reveal)


def _normalized(dump: Callable[[], Any], result: Any, reveal: bool) -> Any:
    """Return the JSON data `result` with its sets sorted and, with `reveal`, its secrets unmasked."""

    def normalize(python: Any, json: Any) -> Any:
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
            return {key: normalize(a, b) for a, (key, b) in zip(python.values(), json.items(), strict=True)}
        if isinstance(python, list | tuple) and isinstance(json, list) and len(python) == len(json):
            return [normalize(a, b) for a, b in zip(python, json, strict=True)]
        return json

    text = data.dumps(result)
    return normalize(dump(), result) if "[" in text or (reveal and data.MASK in text) else result
