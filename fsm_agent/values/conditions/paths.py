"""Finding the value that a dotted path names, in validated arguments or in JSON data."""

import dataclasses
from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any

from pydantic import AliasChoices, AliasPath, BaseModel, RootModel, Secret, SecretBytes, SecretStr
from pydantic.fields import FieldInfo

from fsm_agent.values.files import File

MISSING = object()
_SECRETS = Secret, SecretStr, SecretBytes


def at(values: Mapping[str, Any], key: str) -> object:
    """Return the real value at this key, also of a secret, or `MISSING`."""
    *_, last = _along(values, key)
    return last


def passes_a_secret(values: Mapping[str, Any], key: str) -> bool:
    """Return whether the value at this key is a secret or a part of one."""
    return any(isinstance(each, _SECRETS) for each in _along(values, key))


def unwrapped(value: object) -> object:
    """Return the value of an enum's member, and any other value as it is."""
    return value.value if isinstance(value, Enum) else value


def index(part: str) -> int | None:
    """Return the position in a list that this part of a path names, if it is a number."""
    return int(part) if part.isascii() and part.isdigit() else None


def name_in_schema(name: str, field: FieldInfo) -> str:
    """Return the name that a pydantic field has in its JSON schema."""
    alias = field.validation_alias
    for choice in alias.choices if isinstance(alias, AliasChoices) else [alias]:
        path = choice.path if isinstance(choice, AliasPath) else [choice]
        if len(path) == 1 and isinstance(path[0], str):
            return path[0]
    return name


def _along(value: object, key: str) -> Iterator[object]:
    """Yield each value on the way to the key, including the secrets and root models that wrap one."""
    for part in key.split("."):
        value = _member(value, part)
        while isinstance(value, (RootModel, *_SECRETS)):
            yield value
            value = value.root if isinstance(value, RootModel) else value.get_secret_value()
        yield unwrapped(value)


def _member(value: object, part: str) -> object:
    if isinstance(value, File):
        value = value.ref
    if isinstance(value, Mapping):
        return value.get(part, MISSING)
    if isinstance(value, list | tuple):
        position = index(part)
        return MISSING if position is None or position >= len(value) else value[position]
    fields: dict[str, FieldInfo] = getattr(type(value), "__pydantic_fields__", {})
    names = {name_in_schema(name, field): name for name, field in fields.items()}
    if dataclasses.is_dataclass(value) and not fields:
        names = {each.name: each.name for each in dataclasses.fields(value)}
    if part in names:
        return getattr(value, names[part], MISSING)
    return (value.model_extra or {}).get(part, MISSING) if isinstance(value, BaseModel) else MISSING
