"""Form fields built from a schema and a value, and the parsing of what is typed into them.

A field whose text comes back as it was sent keeps its value, whatever showing it has cost.
Fields are named by position, since a key may hold anything.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fsm_agent import wording
from fsm_agent.errors import InvalidInput
from fsm_agent.http.inbox import field_errors, words
from fsm_agent.http.inbox.shapes import Shape
from fsm_agent.values import data
from fsm_agent.values.files import FileRef

ABSENT: Any = object()

_MAX_ROWS, _MAX_DEPTH = 50, 6  # A value beyond these limits is edited as JSON.
_MAX_BYTES = 64_000  # A browser sends every field back, and all of them must fit in one request.
_LONG = 70
_WHOLE, _NUMBER = re.compile(r"[+-]?[0-9]{1,300}"), re.compile(r"[+-]?([0-9]{1,300}(\.[0-9]*)?|\.[0-9]+)")
_KINDS = {"string": "text", "integer": "whole", "number": "number", "object": "group", "array": "rows"}
_BY_VALUE = {str: "text", int: "number", float: "number", bool: "choice", dict: "group", list: "rows"}


@dataclass
class Field:
    """One control of a form, or a group or list of controls. `before` is its original value."""

    name: str
    label: str
    shape: Shape
    before: Any
    required: bool
    kind: str = "json"
    text: str = ""  # This is the text in the field's control.
    choices: list[Any] = field(default_factory=list)
    parts: dict[Any, "Field"] = field(default_factory=dict)
    removable: bool = False
    removed: bool = False
    touched: bool = False
    error: str | None = None

    @property
    def hint(self) -> str:
        schema, hints = self.shape.schema, []
        if self.shape.is_file:  # Its description is for the model, and is about handles.
            return ""
        if self.kind == "secret" and self.before not in (ABSENT, None):
            hints.append("Leave this empty to keep it as it is.")
        if known := field_errors.FORMATS.get(schema.get("format", "")):
            hints.append(f"Written like {known[1]}.")
        if self.before is ABSENT and schema.get("default") is not None and self.kind != "secret":
            hints.append(f"If left empty: {words.scalar(schema['default'])}.")
        said = ["Written as JSON."] * (self.kind == "json")
        return " ".join([schema.get("description", ""), *hints, *said]).strip()

    @property
    def optional(self) -> bool:
        return self.shape.nullable or not self.required

    @property
    def may_be_blank(self) -> bool:
        return self.optional or self.before not in self.choices

    @property
    def long(self) -> bool:
        """Whether the control is a textarea, which keeps line breaks. Only the original text decides."""
        sent = self.sent()
        return self.kind == "json" or "\n" in sent or len(sent) > _LONG or self.name == "answer"

    @property
    def typed_value(self) -> str:
        """The person's entry, as text to display."""
        if self.removed:
            return "Removed"
        if self.kind == "choice" and self.text in map(str, range(len(self.choices))):
            return words.scalar(self.choices[int(self.text)])
        return data.MASK if self.has_typed_secret else self.text

    @property
    def holds_mask(self) -> bool:
        return self.before is not ABSENT and self.shape.has_masked_secret(self.before)

    @property
    def resized(self) -> bool:
        changes = (each.removed or (each.before is ABSENT and each.touched) for each in self.parts.values())
        return self.kind == "rows" and any(changes)

    def sent(self) -> str:
        """Return the text that the control had when the form was first sent to the browser."""
        if self.before is ABSENT or self.before is None or self.kind in ("secret", "group", "rows"):
            return ""
        if self.kind == "choice":
            return str(next(n for n, each in enumerate(self.choices) if data.same(each, self.before)))
        if self.kind == "json":
            return wording.reveal_hidden(json.dumps(self.before, indent=2, ensure_ascii=False))
        return wording.reveal_hidden(data.as_text(self.before))

    def walk(self) -> Iterator["Field"]:
        """Yield this field and its parts, except those marked for removal."""
        if not self.removed:
            yield self
            for part in self.parts.values():
                yield from part.walk()

    def entries(self) -> Iterator[tuple[str, str]]:
        """Yield the name and text of each changed control in this field and its parts."""
        if self.removed:
            yield f"{self.name}-remove", "on"
        elif self.text != self.sent():
            yield self.name, self.text
        for part in () if self.removed else self.parts.values():
            yield from part.entries()

    def counterparts(self, other: "Field | None") -> Iterator[tuple["Field", "Field | None"]]:
        """Yield each changed control with the matching control in another version of this field."""
        if other and (other.kind, other.choices) != (self.kind, self.choices):
            other = None
        if self.removed or self.text != self.sent():
            yield self, other
            return
        # Once a colleague has changed a list, a row's place no longer says which row it is.
        same_rows = other and (self.kind != "rows" or self.before == other.before)
        for key, part in self.parts.items():
            yield from part.counterparts(other.parts.get(key) if other and same_rows else None)

    @property
    def has_typed_secret(self) -> bool:
        """Whether a secret was typed. JSON counts if its schema has any secret, since it may not parse."""
        return any(
            part.text != part.sent()
            and (part.kind == "secret" or (part.kind == "json" and part.shape.may_hold_secret))
            for part in self.walk()
        )

    def read(self, needed: bool = False) -> Any:
        """Return the field's current value, and record any problem in `error`, here or in a part."""
        if self.removed:
            return None
        if not self.touched and not (needed and self.before is ABSENT):
            return self.before
        try:
            value = self._joined() if self.kind in ("group", "rows") else self._parsed()
            if value is not ABSENT and value is not None and not any(each.error for each in self.walk()):
                self._check(value)
            return value
        except InvalidInput as error:
            self.error = wording.sentence(str(error))
            return self.before

    def _joined(self) -> Any:
        if self.kind == "rows":
            rows = (part.read() for part in self.parts.values() if not part.removed)
            return [each for each in rows if each is not ABSENT]
        members = ((key, part.read(part.required)) for key, part in self.parts.items())
        return {key: value for key, value in members if value is not ABSENT}

    def _parsed(self) -> Any:
        typed = self.text if self.kind in ("text", "secret") else self.text.strip()
        if self.before is ABSENT and not typed.strip():
            typed = ""
        if not typed:
            if self.shape.nullable:
                return None
            if self.kind == "text" and self.before is not ABSENT:
                return ""
            if self.required:
                raise InvalidInput("Choose one." if self.kind == "choice" else "Fill this in.")
            return ABSENT
        if self.kind == "choice":
            if typed not in map(str, range(len(self.choices))):
                raise InvalidInput("Choose one from the list.")
            return self.choices[int(typed)]
        if self.kind == "json":
            return _json(typed)
        if self.kind in ("text", "secret"):
            crlf = isinstance(self.before, str) and "\r\n" in self.before
            return typed.replace("\n", "\r\n") if crlf else typed
        return self._number(typed)

    def _number(self, typed: str) -> Any:
        if self.kind == "whole" and not _WHOLE.fullmatch(typed):
            raise InvalidInput("Type a whole number, such as 12.")
        if not _NUMBER.fullmatch(typed):
            raise InvalidInput("Type a number such as 1250.50, with no commas, spaces or currency sign.")
        if self.kind == "decimal":
            return typed
        if _WHOLE.fullmatch(typed):
            return int(typed)
        whole, _, fraction = typed.lstrip("+-").partition(".")
        number = data.parse(f"{'-' * typed.startswith('-')}{int(whole or 0)}.{fraction or 0}", "this")
        if isinstance(number, str):
            raise InvalidInput("This has more digits than can be kept. Round it.")
        return number

    def _check(self, value: Any) -> None:
        """Check this field's limits, so that an error appears beside its cause. The command checks all."""
        if self.kind == "decimal":  # A decimal's limits are in the numeric member of its union.
            numeric = (each for each in self.shape.forms if each.get("type") == "number")
            field_errors.check(next(numeric, {}), float(value))
        elif self.kind not in ("group", "choice"):
            # Two secrets are shown as the same mask, so only the command can tell whether rows are unique.
            unique = {"uniqueItems": None} if self.shape.may_hold_secret else {}
            field_errors.check(self.shape.schema | unique, value)


def _json(typed: str) -> Any:
    try:
        return data.parse(typed, "this")
    except InvalidInput as error:
        if not (place := re.search(r"line \d+", str(error))):
            raise
        raise InvalidInput(
            f"This is not valid JSON. Check the brackets, commas and quotation marks in {place[0]}."
        ) from None


def build(
    name: str,
    label: str,
    shape: Shape,
    value: Any,
    typed: Mapping[str, str],
    required: bool = True,
    above: tuple[int | None, ...] = (),
    files: Sequence[FileRef] = (),
) -> Field:
    """Return the field for a value. A file's field is a choice among `files`."""
    made = Field(name, label, shape, value, required)
    made.kind = _kind(shape, value, above)
    above = (*above, shape.reference)
    if made.kind == "choice":
        made.choices = (
            [each.model_dump() for each in files] if shape.is_file else shape.choices or [True, False]
        )
        if value not in (ABSENT, None) and not any(data.same(each, value) for each in made.choices):
            made.choices = [*made.choices, value]
    elif made.kind == "group":
        given = value if isinstance(value, dict) else {}
        for index, key in enumerate(dict.fromkeys([*shape.properties, *given])):
            member, needed = shape.member(key), key in shape.schema.get("required", ())
            made.parts[key] = build(
                f"{name}.{index}",
                shape.title(key),
                member,
                given.get(key, ABSENT),
                typed,
                needed,
                above,
                files,
            )
        made.removable = shape.nullable and isinstance(value, dict)
    elif made.kind == "rows":
        rows = value if isinstance(value, list) else []
        for index in range(max(len(rows), min(shape.schema.get("maxItems", _MAX_ROWS), _MAX_ROWS))):
            old = index < len(rows)
            before = rows[index] if old else ABSENT
            part = build(
                f"{name}.{index}", f"{label} {index + 1}", shape.item(index), before, typed, old, above, files
            )
            made.parts[index], part.removable = part, old
            part.removed = old and f"{part.name}-remove" in typed
            later = f"{name}.{index + 1}"
            if not (
                old or part.touched or any(v and f"{k}.".startswith(f"{later}.") for k, v in typed.items())
            ):
                break  # One blank row stays, so that the person can add to the list.
    made.text = typed.get(name, made.sent())
    made.removed = made.removable and f"{name}-remove" in typed
    parts = made.parts.values()
    made.touched = made.removed or made.text != made.sent() or any(p.touched or p.removed for p in parts)
    return made


def _kind(shape: Shape, value: Any, above: tuple[int | None, ...]) -> str:
    given = value is not ABSENT and value is not None
    if shape.secret:
        return "secret"
    if shape.choices or shape.is_file:
        return "choice"
    if shape.types == {"number", "string"} and (not given or _NUMBER.fullmatch(data.as_text(value))):
        return "decimal"  # Pydantic describes a decimal as a number or a string.
    stated = _KINDS.get(next(iter(shape.types))) if len(shape.types) == 1 else None
    kind = stated or (
        _BY_VALUE[type(value)] if given else "json" if shape.types and "string" not in shape.types else "text"
    )
    if kind in ("group", "rows"):
        endless = not given and shape.reference is not None and shape.reference in above
        nameless = kind == "group" and not shape.properties and not (given and value)
        unfit = given and (_BY_VALUE[type(value)] != kind or len(value) > _MAX_ROWS)
        if endless or nameless or unfit or len(above) > _MAX_DEPTH:
            return "json"
    return kind


def for_arguments(
    shape: Shape,
    args: dict[str, Any],
    editable: list[str] | None,
    typed: Mapping[str, str],
    files: Sequence[FileRef],
) -> dict[str, Field]:
    fields, room = {}, _MAX_BYTES
    for index, key in enumerate(dict.fromkeys([*shape.properties, *args])):
        size = len(data.dumps(args.get(key)).encode())
        if (editable is None or key in editable) and size <= room:
            room -= size
            member, value = shape.member(key), args.get(key, ABSENT)
            # An edit replaces an argument, and cannot take one away.
            fields[key] = build(
                f"arg{index}", shape.title(key), member, value, typed, key in args, files=files
            )
    return fields


def edit_of(fields: dict[str, Field]) -> dict[str, Any]:
    """Return the arguments that were changed. A mask that comes back in its place keeps its secret."""
    edit = {}
    for key, each in fields.items():
        value = each.read()
        if value is ABSENT or (each.before is not ABSENT and data.same(value, each.before)):
            continue
        edit[key] = value
        # Once rows come or go, a mask's place no longer says whose secret it is.
        for part in (part for rows in each.walk() if rows.resized for part in rows.walk()):
            if part.kind == "secret" and part.before == data.MASK and not part.text:
                part.error = f"To add to “{each.label}” or remove from it, type this again."
            elif part.kind == "json" and data.masked(part.text) and part.holds_mask:
                part.error = "Part of this is hidden. Replace the stars with the real text."
    return edit
