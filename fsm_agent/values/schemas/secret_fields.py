"""The parts of a value that its JSON schema marks as secret."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from typing import Any, TypeVar

from fsm_agent.values import data
from fsm_agent.values.schemas.references import Json, References, mapping, of_item, of_property

T = TypeVar("T")
Path = list[str | int]

_OF_PROPERTIES = "additionalProperties", "unevaluatedProperties"
_OF_ITEMS = "items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"


def is_secret(schema: Json) -> bool:
    return schema.get("format") == "password" or schema.get("writeOnly") is True


def may_have_secrets(schema: Json) -> bool:
    """Return False if the schema certainly has no secret. This spares most schemas a full search."""
    text = data.dumps(schema)
    return '"password"' in text or '"writeOnly"' in text


def has_secrets(schema: Json) -> bool:
    return may_have_secrets(schema) and any(map(is_secret, References(schema).subschemas()))


def mask_secret_defaults(schema: Json) -> None:
    """Mask the defaults of secret fields in place, since models and approvers see the schema."""
    if may_have_secrets(schema):
        for part in (references := References(schema)).subschemas():
            if type(part.get("default")) in (str, int) and any(
                map(is_secret, references.alternatives([part]))
            ):
                part["default"] = data.MASK


def declared(schema: Json) -> dict[str, bool]:
    """Return the arguments that the schema names, each with whether it is or contains a secret."""
    references, names = References(schema), dict[str, bool]()
    for option in references.alternatives([schema]):
        for name, part in mapping(option, "properties").items():
            names[name] = names.get(name, False) or reaches_a_secret(references, part)
    return names


def paths(root: Json, value: Any, schema: Json | None = None) -> list[Path]:
    """Return the paths of the secrets in a value, which may be invalid. `schema` is its part of `root`."""
    if not may_have_secrets(root):
        return []
    return list(_paths(References(root), [root if schema is None else schema], value))


def argument_paths(schema: Json, args: Json) -> list[Path]:
    """Return the paths of secret arguments. A `writeOnly` root is ignored, or approvers see nothing."""
    if not may_have_secrets(schema):
        return []
    references = References(schema)
    return list(_paths_inside(references, references.alternatives([schema]), args))


def argument_names(schema: Json | None, args: Json) -> set[str]:
    """Return the names of the arguments that are secret, or that hold a secret."""
    return {str(path[0]) for path in argument_paths(schema or {}, args)}


def values(schema: Json, value: Any) -> Iterator[str]:
    """Yield the secrets in a value, as text."""
    for path in paths(schema, value):
        yield from texts(at(value, path))


def hidden(value: T, found: list[Path]) -> T:
    """Return the value with a mask at each of these paths."""
    if not found:
        return value
    holder = [deepcopy(value)]
    for *way, last in ([0, *path] for path in found):
        at(holder, way)[last] = data.MASK
    return holder[0]


def at(value: Any, path: Iterable[str | int]) -> Any:
    """Return the part of the value at the path, or None: a snapshot's paths may not fit its arguments."""
    try:
        for key in path:
            value = value[key]
    except (LookupError, TypeError):
        return None
    return value


def texts(value: Any) -> Iterator[str]:
    """Yield every string and number in a JSON value, as text."""
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)
    elif not isinstance(value, bool | None):
        yield str(value)


def reaches_a_secret(references: References, schema: Any) -> bool:
    seen: set[int] = set()
    for part in (todo := [schema]):
        for option in references.alternatives(part if isinstance(part, list) else [part]):
            if is_secret(option):
                return True
            if id(option) not in seen:
                seen.add(id(option))
                todo += (option.get(keyword) for keyword in (*_OF_PROPERTIES, *_OF_ITEMS))
                todo += (list(mapping(option, each).values()) for each in ("properties", "patternProperties"))
    return False


def _paths(references: References, schemas: list[Any], value: Any) -> Iterator[Path]:
    options = references.alternatives(schemas)
    if value is not None and any(map(is_secret, options)):
        yield []
    elif options and isinstance(value, dict | list):
        yield from _paths_inside(references, options, value)


def _paths_inside(references: References, options: list[Json], value: Json | list[Any]) -> Iterator[Path]:
    for key, part in value.items() if isinstance(value, dict) else enumerate(value):
        inner = of_property(options, key) if isinstance(key, str) else of_item(options, key)
        yield from ([key, *path] for path in _paths(references, inner, part))
