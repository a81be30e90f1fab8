"""A simplified view of a JSON schema, for building forms."""

from collections.abc import Sequence
from typing import Any

from fsm_agent import wording
from fsm_agent.values import data, files, masking
from fsm_agent.values.schemas import secret_fields
from fsm_agent.values.schemas.references import References, mapping, of_item, of_property

_FOLLOWED = {"$ref", "$dynamicRef", "$recursiveRef", "allOf", "anyOf", "oneOf"}


class Shape:
    """One part of a schema, with references followed, `allOf` merged and "or null" taken out.

    `others` are further subschemas that may apply to the same value. They only decide what is secret.
    """

    def __init__(self, part: Any, references: References | None = None, others: Sequence[Any] = ()) -> None:
        part = part if isinstance(part, dict) else {}
        self.references = references or References(part)
        self._applicable = self.references.alternatives([part, *others])
        self.schema: dict[str, Any] = {}
        self.nullable = False
        self.reference: int | None = None  # This identifies the definition that the part refers to.
        union: list[Any] = []
        for layer in (layers := [part]):
            # The title of a class is for programmers, and that of a field is for people.
            self._merge({key: layer[key] for key in layer if key != "title" or layer is part})
            if (target := self.references.target(layer)) is not None:
                self.reference = id(target)
            forms = layer.get("anyOf") or layer.get("oneOf") or []
            real = [each for each in forms if not (isinstance(each, dict) and each.get("type") == "null")]
            self.nullable |= len(real) < len(forms)
            union = real if len(real) > 1 else union
            for inner in target, *layer.get("allOf", ()), *(real if len(real) == 1 else ()):
                if isinstance(inner, dict) and not any(inner is each for each in layers):
                    layers.append(inner)
        self.forms = [self._resolved(each) for each in union]  # These are the members of a union.
        stated = [each.get("type") for each in (self.schema, *self.forms)]
        types = {name for each in stated for name in (each if isinstance(each, list) else [each]) if name}
        self.nullable |= "null" in types or None in self.schema.get("enum", ())
        self.nullable |= self.schema.get("nullable") is True
        self.types = types - {"null"}

    def _merge(self, layer: dict[str, Any]) -> None:
        for keyword, value in layer.items():
            if keyword == "properties":
                self.schema[keyword] = value | self.schema.get(keyword, {})
            elif keyword == "required" and isinstance(value, list):
                self.schema[keyword] = [*self.schema.get(keyword, ()), *value]
            elif keyword not in _FOLLOWED:
                self.schema.setdefault(keyword, value)

    def _resolved(self, form: Any) -> dict[str, Any]:
        target = self.references.target(form) if isinstance(form, dict) else None
        return (target if isinstance(target, dict) else {}) | (form if isinstance(form, dict) else {})

    @property
    def secret(self) -> bool:
        return any(map(secret_fields.is_secret, self._applicable))

    @property
    def may_hold_secret(self) -> bool:
        """Whether the value, or any part of it at any depth, may be secret."""
        return secret_fields.reaches_a_secret(self.references, self._applicable)

    @property
    def is_file(self) -> bool:
        return self.schema.get("format") == files.SCHEMA_FORMAT

    @property
    def choices(self) -> list[Any]:
        if "enum" in self.schema:
            return [each for each in self.schema["enum"] if each is not None]
        forms = self.forms or [self.schema]
        if all("const" in each for each in forms):
            return [each["const"] for each in forms]
        return [True, False] if self.types == {"boolean"} else []

    @property
    def properties(self) -> list[str]:
        return list(self.schema.get("properties", ()))

    def title(self, key: str) -> str:
        """Return the author's title for a member, or a label if pydantic only derived it from the name.

        A key that the schema does not name is data, such as a payee in a dict, so it is returned as it is.
        """
        if not any(key in mapping(each, "properties") for each in self._applicable):
            return key
        own = self.member(key).schema.get("title")
        return own if own and own != key.title().replace("_", " ").strip() else wording.label(key)

    def member(self, key: str) -> "Shape":
        named = [each["properties"][key] for each in self._applicable if key in mapping(each, "properties")]
        own = self.schema.get("properties", {}).get(key, _either(named))
        return Shape(
            self.schema.get("additionalProperties") if own is None else own,
            self.references,
            of_property(self._applicable, key),
        )

    def item(self, index: int) -> "Shape":
        possible = of_item(self._applicable, index)
        return Shape(next(iter(of_item([self.schema], index)), _either(possible)), self.references, possible)

    def hidden(self, value: Any) -> Any:
        """Return the value with its secret parts masked."""
        return masking.hidden_value(self.references.root, {"anyOf": self._applicable}, value)

    def has_masked_secret(self, value: Any) -> bool:
        """Return whether asterisks in this value stand for a secret, and are not ordinary text."""
        without_asterisks = data.parse(data.dumps(value).replace(data.MASK, "x"), "the value")
        return not data.same(self.hidden(without_asterisks), without_asterisks)


def _either(parts: list[Any]) -> Any:
    """Return one schema for a value that the members of a union each describe differently."""
    if len(parts) < 2:
        return next(iter(parts), None)
    titles = [each["title"] for each in parts if isinstance(each, dict) and "title" in each]
    return {"anyOf": parts, "title": titles[0] if len(set(titles)) == 1 else None}
