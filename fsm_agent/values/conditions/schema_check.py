"""Checking a condition against a tool's schema, to refuse a mistake and to find the keys that are secret."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.conditions import formats, paths, scalars
from fsm_agent.values.conditions.condition import ORDERINGS, Comparison, Condition
from fsm_agent.values.conditions.scalars import Kind, Scalar
from fsm_agent.values.files import SCHEMA_FORMAT, FileRef
from fsm_agent.values.schemas.references import (
    Json,
    References,
    listed,
    mapping,
    of_item,
    of_property,
    types_of,
)
from fsm_agent.values.schemas.secret_fields import is_secret

_KINDS_OF_TYPE: dict[str, set[Kind]] = {
    "integer": {"number"},
    "number": {"number"},
    "boolean": {"boolean"},
    "string": {"text", *scalars.ORDERED},
}
_KINDS_OF_FORMAT: dict[str, set[Kind]] = {"date": {"date"}, "date-time": {"datetime", "naive datetime"}}

# A model gives a file's handle, and a condition sees the file's reference.
_FILE: Json = {
    "type": "object",
    "properties": {
        name: {"type": "integer" if name == "size" else "string"} for name in FileRef.model_fields
    },
}


class UnknownKey(InvalidInput):
    """The tool has no argument at a condition's key."""


@dataclass(frozen=True)
class Argument:
    """What a tool says of the value at one key. With no `schemas`, that value may be anything."""

    schemas: list[Json]
    secret: bool


def fitted(condition: Condition, schema: Json, bound: Mapping[str, Any], owner: str) -> Condition:
    """Return the condition with its keys' secrecy and formats, or raise `InvalidInput` if it does not fit.

    `bound` has the keywords that `partial` has bound, which are not in the schema.
    """

    def fit(comparison: Comparison) -> Comparison:
        found = argument(comparison.key, schema, bound, owner)
        comparison = replace(comparison, secret=found.secret, formats=formats.of(found.schemas))
        if problem := _mismatch(comparison, found.schemas):
            raise InvalidInput(f"the condition `{comparison.words()}` does not fit {owner}: {problem}")
        return comparison

    return condition.with_each(fit)


def argument(key: str, schema: Json, bound: Mapping[str, Any], owner: str) -> Argument:
    """Return what the tool says of the value at this key, or raise `UnknownKey`."""
    references, parts, secret = References(schema), key.split("."), False
    options = references.alternatives([schema])
    if parts[0] in bound and paths.at(bound, key) is not paths.MISSING:
        return Argument([], paths.passes_a_secret(bound, key))
    for depth, part in enumerate(parts):
        position = paths.index(part)
        inner = of_property(options, part) + ([] if position is None else of_item(options, position))
        if not inner and not _is_open(options, part):
            names = [name for each in options for name in mapping(each, "properties")]
            offered = [".".join([*parts[:depth], name]) for name in (names if depth else [*names, *bound])]
            hint = f"; it may name: {', '.join(dict.fromkeys(offered))}" if offered else ""
            raise UnknownKey(f"the condition names {key}, which {owner} lacks{hint}")
        options = [_FILE if _is_file(each) else each for each in references.alternatives(inner)]
        secret |= any(map(is_secret, options))
    return Argument(options, secret)


def _is_file(schema: Json) -> bool:
    return schema.get("format") == SCHEMA_FORMAT


def _is_open(options: list[Json], part: str) -> bool:
    """Return whether a value of these schemas may have this member, though they do not describe it."""
    for each in options:
        rules = each.get("additionalProperties"), each.get("unevaluatedProperties")
        if True in (*rules, mapping(each, "properties").get(part)):
            return True
    types = _types(options)
    if paths.index(part) is not None and "array" in types:
        return not any("prefixItems" in each for each in options)
    lists_members = any("properties" in each or each.get("additionalProperties") is False for each in options)
    return (not types or "object" in types) and not lists_members


def _types(options: list[Json]) -> set[str]:
    """Return the JSON types that the schemas allow, or an empty set if they allow any."""
    return set() if {} in options else types_of(options)


def _mismatch(comparison: Comparison, options: list[Json]) -> str | None:
    """Return why no value of these schemas can be compared with one of the operands, if that is so."""
    if not (types := _types(options)):
        return None
    key, kinds = comparison.key, {kind for each in options for kind in _kinds(each)}
    operands = [each.scalar for each in comparison.operands if each.scalar.kind != "null"]
    needed = {each.kind for each in operands} if comparison.pattern is None else {"text"}
    if not needed <= kinds:
        named = {each["format"] for each in options if str(each.get("format")) in _KINDS_OF_FORMAT}
        hint = "; name a part of it with a dotted key, or use a function" * bool(types & {"array", "object"})
        return f"{key} is of type {' or '.join(sorted(named or types))}{hint}"
    choices = _choices(options) if comparison.pattern is None and comparison.operator not in ORDERINGS else []
    if choices and not all(_is_among(each, choices) for each in operands):
        return f"{key} is always one of {data.brief(choices)}"
    return None


def _kinds(schema: Json) -> set[Kind]:
    by_type = {kind for name in types_of([schema]) for kind in _KINDS_OF_TYPE.get(name, ())}
    return _KINDS_OF_FORMAT.get(str(schema.get("format")), by_type)


def _choices(options: list[Json]) -> list[Any]:
    """Return every value other than null that the schemas allow, or an empty list if they list none."""
    typed = [each for each in options if types_of([each]) - {"null"}]
    lists = [[each["const"]] if "const" in each else listed(each, "enum") for each in typed]
    return [value for each in lists for value in each] if all(lists) else []


def _is_among(operand: Scalar, choices: list[Any]) -> bool:
    return any(scalars.equal(scalars.of(each), operand) for each in choices)
