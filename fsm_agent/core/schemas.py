"""Checking data against a JSON schema. A schema is data, so this needs none of the agent's code."""

import copy
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import TYPE_CHECKING, Any
from uuid import UUID

from pydantic import TypeAdapter

from fsm_agent.core import data
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from jsonschema import FormatChecker

_FORMATS = {"date": date, "date-time": datetime, "time": time, "duration": timedelta, "uuid": UUID}
_YES_AND_NO = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}


def checked(schema: object, what: str) -> dict[str, Any]:
    """A copy of a schema that is known to be valid."""
    from jsonschema import Draft202012Validator, SchemaError, validators

    result = data.plain(schema, what)
    if not isinstance(result, dict):
        raise InvalidInput(f"{what} must be a JSON schema object, not {data.brief(schema)}")
    try:
        validators.validator_for(result, Draft202012Validator).check_schema(result)
    except SchemaError as error:
        raise InvalidInput(f"{what} is not a valid JSON schema: {data.clip(error.message, 300)}") from None
    return result


def validate(schema: dict[str, Any], value: Any) -> Any:
    """The value with the schema's defaults filled in. The error says what does not fit."""
    from jsonschema import Draft202012Validator, validators
    from jsonschema.exceptions import best_match
    from referencing import Registry

    # With an empty registry, a `$ref` to another address is an error and not a request to that address.
    validator = validators.validator_for(schema, Draft202012Validator)(
        schema, registry=Registry(), format_checker=_format_checker()
    )
    try:
        problem = best_match(validator.iter_errors(value))
    except Exception as error:
        raise InvalidInput(f"the schema cannot be applied: {data.describe(error)}") from None
    if problem:
        where = ".".join(map(str, problem.absolute_path))
        raise InvalidInput(f"{where}: {data.clip(problem.message, 500)}".removeprefix(": "))
    return _with_defaults(schema, schema, value)


def read_answer(schema: dict[str, Any], value: Any) -> Any:
    """A valid answer. Typed text such as `42` or `yes` counts as what it spells, if the schema wants that."""
    if schema == {"type": "string"} and isinstance(value, str):
        return value
    try:
        return validate(schema, value)
    except InvalidInput as error:
        for reading in _readings(value):
            with suppress(InvalidInput):
                return validate(schema, reading)
        raise InvalidInput(f"the answer does not fit the question's schema: {error}") from None


def _readings(value: Any) -> Iterator[Any]:
    if isinstance(value, str):
        yield (typed := value.strip())
        if typed.lower() in _YES_AND_NO:
            yield _YES_AND_NO[typed.lower()]
        with suppress(InvalidInput):
            yield data.parse(typed, "the answer")


def _with_defaults(root: dict[str, Any], schema: Any, value: Any) -> Any:
    if not isinstance(schema, dict):
        return value
    if (reference := schema.get("$ref", "")).startswith("#/$defs/"):
        schema = root.get("$defs", {}).get(reference.removeprefix("#/$defs/"))
        if not isinstance(schema, dict):
            return value
    if isinstance(value, list):
        return [_with_defaults(root, schema.get("items"), each) for each in value]
    if not isinstance(value, dict):
        return value
    properties = schema.get("properties", {})
    filled = {key: _with_defaults(root, properties.get(key), each) for key, each in value.items()}
    for key, rule in properties.items():
        # A default of null often contradicts its own type, and would make the stored value invalid.
        if key not in filled and isinstance(rule, dict) and rule.get("default") is not None:
            filled[key] = copy.deepcopy(rule["default"])
    return filled


@cache
def _format_checker() -> "FormatChecker":
    from jsonschema import FormatChecker

    def check(kind: type) -> Callable[[object], bool]:
        adapter: TypeAdapter[object] = TypeAdapter(kind)
        return lambda value: not isinstance(value, str) or adapter.validate_python(value) is not None

    checker = FormatChecker(formats=())
    for name, kind in _FORMATS.items():
        checker.checks(name, raises=ValueError)(check(kind))
    return checker
