"""What a form needs to know of a JSON schema."""

from typing import Any

from fsm_agent.core import masking

_MOST_HOPS = 16  # a reference may lead to itself


class Shape:
    """One part of a schema, with references followed and "or null" taken out."""

    def __init__(self, part: Any, root: dict[str, Any] | None = None) -> None:
        schema = dict(part) if isinstance(part, dict) else {}
        self.root, self.nullable = schema if root is None else root, False
        self.reference: str | None = None
        self.forms: list[Any] = []  # of a union
        for _ in range(_MOST_HOPS):
            inner = self._unwrap(schema := dict(schema))
            if not isinstance(inner, dict):
                break
            # The title and description of a class are for programmers; those of a field are for people.
            schema = {key: inner[key] for key in inner if key != "title"} | schema
        self.schema = schema
        stated = [each.get("type") for each in (schema, *self.forms) if isinstance(each, dict)]
        types = {name for each in stated for name in (each if isinstance(each, list) else [each]) if name}
        self.nullable |= "null" in types or None in schema.get("enum", ())
        self.types = types - {"null"}

    def _unwrap(self, schema: dict[str, Any]) -> Any:
        if isinstance(reference := schema.pop("$ref", None), str):
            self.reference, target = reference, self.root
            for key in reference.split("/")[1:]:
                target = target.get(key, {}) if isinstance(target, dict) else {}
            return target
        if len(schema.get("allOf", ())) == 1:
            return schema.pop("allOf")[0]
        forms = schema.pop("anyOf", None) or schema.pop("oneOf", None) or []
        real = [each for each in forms if not (isinstance(each, dict) and each.get("type") == "null")]
        self.nullable |= len(real) < len(forms)
        if len(real) == 1:
            return real[0]
        self.forms = real
        return None

    @property
    def secret(self) -> bool:
        return any(isinstance(each, dict) and masking.is_secret(each) for each in (self.schema, *self.forms))

    @property
    def choices(self) -> list[Any]:
        if "enum" in self.schema:
            return [each for each in self.schema["enum"] if each is not None]
        forms = self.forms or [self.schema]
        if all(isinstance(each, dict) and "const" in each for each in forms):
            return [each["const"] for each in forms]
        return [True, False] if self.types == {"boolean"} else []

    @property
    def properties(self) -> list[str]:
        return list(self.schema.get("properties", ()))

    def member(self, key: str) -> "Shape":
        named = self.schema.get("properties", {})
        return Shape(named.get(key, self.schema.get("additionalProperties")), self.root)

    def item(self, index: int) -> "Shape":
        first = self.schema.get("prefixItems", ())
        return Shape(first[index] if index < len(first) else self.schema.get("items"), self.root)

    def hidden(self, value: Any) -> Any:
        """The value with each part masked that is secret."""
        return masking.hidden_value(self.root, {**self.schema, "anyOf": self.forms}, value)
