"""The masks that hide secrets from people.

A model's call is stored as it was made, since the tool needs the real values. This module finds a call's
secrets, and replaces them in whatever is shown.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import is_dataclass, replace
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus

from pydantic import BaseModel

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.escapes import Span, unescaped
from fsm_agent.values.files import File, FileRef, stored
from fsm_agent.values.messages import Message, ToolCall
from fsm_agent.values.schemas import secret_fields
from fsm_agent.values.schemas.references import Json
from fsm_agent.values.schemas.secret_fields import Path, at, texts

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

_TEXTS = {"content", "rationale", "detail", "error", "reason", "closed_because", "result"}
_TEXTS |= {"prompt", "proposed_prompt"}
_ARGUMENTS = {"args", "proposed_args", "approved_args"}
_DATA = {"input", "output", "vars", "value", "payload", "steering", "follow_ups", "edit", "edits"}

# Hiding a shorter secret wherever it occurs would garble ordinary text, and so give the secret away.
SHORTEST = 4
# This much of a secret's beginning, followed later by an ellipsis, shows that a text was cut inside it.
# A shorter beginning shows that only if the ellipsis comes right after it.
_RECOGNISABLE = 16
_LONGEST_IN_A_URL = 65_536
# With more secrets than this, one pass over the text is cheaper than a search for each of them.
_FEW = 200
AS_SPACES = str.maketrans("\t\n\v\f\r", " " * 5)  # `textwrap` does this to a turn that the memory stores.
_NEVER_QUOTED = re.compile(r"[A-Za-z0-9_.~-]*")

# An index maps a beginning to each form that starts with it, paired with its secret.
Index = dict[str, tuple[tuple[str, str], ...]]


def marked(call: ToolCall, schemas: Sequence[Json]) -> ToolCall:
    """Return the call with its secret arguments named. It may be invalid, and be for any of the schemas."""
    names: list[str] = []
    parts: list[Path] = []
    for schema in filter(secret_fields.may_have_secrets, schemas):
        given, declared = _unquoted_arguments(call), secret_fields.declared(schema)
        found = secret_fields.argument_paths(schema, given)
        secret = [*(name for name in declared if declared[name]), *(str(path[0]) for path in found)]
        if secret and len(schemas) == 1:  # An argument that the tool lacks may be a secret, misspelt.
            secret += (name for name in given if name not in declared)
        names += secret
        parts += (path for path in found if isinstance(given[str(path[0])], dict | list))
    if not names:
        return call
    return call.model_copy(update={"secrets": list(dict.fromkeys(names)), "secret_parts": parts})


def hidden(schema: Json, args: Json) -> Json:
    """Return the arguments with a mask for each value that the schema marks as secret."""
    return secret_fields.hidden(args, secret_fields.argument_paths(schema, args))


def hidden_value(root: Json, schema: Json, value: T) -> T:
    """Return the value with a mask for each secret, which may be all of it. `schema` is part of `root`."""
    return secret_fields.hidden(value, secret_fields.paths(root, value, schema))


def secrets_in(messages: Iterable[Message]) -> Iterator[str]:
    """Yield the secret arguments of these messages' calls."""
    for call in (call for message in messages for call in message.calls if call.secrets):
        given = _arguments(call) or {}
        for name in call.secrets:
            if not isinstance(given.get(name), dict | list):
                yield from texts(given.get(name))
        unquoted = _unquoted_arguments(call) if call.secret_parts else given
        for path in call.secret_parts:
            yield from texts(at(unquoted, path))


def behind_masks(given: Any, shown: Any) -> Iterator[str]:
    """Yield a call's secrets, found by comparing its arguments as given and as shown."""
    if shown == data.MASK:
        yield from texts(None if given == data.MASK else given)
    elif isinstance(given, dict) and isinstance(shown, dict):
        for key, each in given.items():
            yield from behind_masks(each, shown.get(key))
    elif isinstance(given, list) and isinstance(shown, list):
        for pair in zip(given, shown, strict=False):
            yield from behind_masks(*pair)


IN_LOG_RECORD = "fsm_agent_mask"  # A log record may have a mask in this attribute.


class Mask:
    """A function that hides these secrets, and those in these messages' calls, wherever text repeats them."""

    def __init__(self, messages: Iterable[Message] = (), secrets: Iterable[str] = ()) -> None:
        known = secrets if isinstance(secrets, SecretSet) else SecretSet(secrets)
        self._secrets = known.plus(secrets_in(messages))

    def __bool__(self) -> bool:
        return bool(self._secrets)

    def __call__(self, value: M) -> M:
        """Return a masked copy of a run, snapshot, action, message or transition, without provider data."""
        # An approver sees the arguments that will run, or a model could hide one by calling it a secret.
        exact = getattr(value, "kind", None) == "approval"
        changes: Json = {}
        for name, part in value:
            if name == "provider_data":
                changes[name] = None
            elif name in ("secret_values", "secret_edits"):
                changes[name] = type(part)()
            elif name in _TEXTS or name in _DATA or (name in _ARGUMENTS and not exact):
                changes[name] = self.data(part)
            elif isinstance(part, list):
                changes[name] = list(map(self._part, part))
            elif name in ("progress", "doubt", "message", "parallel", "submission"):
                changes[name] = self._part(part)
        if isinstance(value, FileRef):
            changes["name"] = self.data(value.name)
        if isinstance(value, ToolCall) and value.secrets:
            masks = dict.fromkeys(value.secrets, data.MASK)
            given = _arguments(value)
            changes["args"] = (
                data.MASK
                if given is None
                else {name: masks.get(name) or self.data(each) for name, each in given.items()}
            )
        if isinstance(value, Action) and value.kind == "question" and (schema := value.json_schema):
            changes["decisions"] = [  # The schema finds an answer that is too short to be found as text.
                masked.model_copy(update={"value": self.data(hidden_value(schema, schema, made.value))})
                for made, masked in zip(value.decisions, changes["decisions"], strict=True)
            ]
        return value.model_copy(update=changes)

    def _part(self, part: Any) -> Any:
        if isinstance(part, BaseModel):
            return self(part)
        if isinstance(part, File):  # Only its name is masked, since other bytes would be another file.
            return stored(self(part.ref), part.data)
        if is_dataclass(part) and not isinstance(part, type):  # This is a snapshot's record of a call.
            known = vars(part)
            masked = {name: self.data(known[name]) for name in ("args", "result") if name in known}
            return replace(part, **masked | ({"given": masked["args"]} if "given" in known else {}))
        return part

    def for_log(self) -> dict[str, "Mask"]:
        """Return the `extra` with which a log record's exception is masked."""
        return {IN_LOG_RECORD: self}

    def error(self, error: BaseException) -> str:
        """Return an exception as text of limited length, with a mask for each secret in it."""
        return str(self.data(data.describe(error, self.data)))

    def data(self, value: Any) -> Any:
        """Return a copy of JSON data, with a mask for each secret in it."""
        if not self._secrets:
            return value
        if isinstance(value, dict):
            return {self.data(key): self.data(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self.data, value))
        if type(value) is int and self._secrets.hide(str(value)) == data.MASK:
            return data.MASK
        return self._secrets.hide(value) if isinstance(value, str) else value


def _unquoted_arguments(call: ToolCall) -> Json:
    """Return the arguments, parsing any object or list sent as JSON text, which may hold secrets."""
    given = dict(_arguments(call) or {})
    for name, value in given.items():
        if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
            with suppress(InvalidInput):
                given[name] = data.parse(value, "the argument")
    return given


def _arguments(call: ToolCall) -> Json | None:
    try:
        return call.arguments()
    except InvalidInput:
        return None


class SecretSet:
    """An immutable set of secrets. The cost of hiding them grows with the text, and not with their size."""

    __slots__ = ("_index", "_values")

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._values = frozenset(each for each in values if len(each) >= SHORTEST)
        self._index: Index | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"<{len(self)} secrets>"

    def lacking(self, values: Iterable[str]) -> set[str]:
        """Return the values that are long enough to hide and are not in this set."""
        return {each for each in values if len(each) >= SHORTEST and each not in self._values}

    def plus(self, values: Iterable[str]) -> "SecretSet":
        if not (new := self.lacking(values)):
            return self
        result = SecretSet()
        result._values = self._values | new
        result._index = None if self._index is None else _indexed(new, self._index)
        return result

    def hide(self, text: str) -> str:
        return _with_masks(text, self._spans(text))

    def excerpts(self, text: str) -> Callable[[int, int], str]:
        """Return a function that slices the text, with a mask for each secret that a slice cuts.

        No later mask would recognise what is left of one. Whole secrets stay as they are.
        """
        spans = _merged(self._spans(text))

        def excerpt(start: int, end: int) -> str:
            split = [(first, last) for first, last in spans if first < start < last or first < end < last]
            inside = [(max(first - start, 0), last - start) for first, last in split]
            return _with_masks(text[start:end], inside) if start < end else ""

        return excerpt

    def hide_unfinished(self, text: str) -> str:
        """Hide the secrets in a text that will go on, and leave out an end that may be the start of one."""
        spans, forms = self._spans(text), (form for each in self._values for form in _forms(each))
        cut = min((_start_of_unfinished(form, text) for form in forms), default=len(text))
        for start, end in reversed(spans):  # The part of a secret before the cut would not be recognised.
            if start < cut < end:
                cut = start
        return self.hide(text[:cut])

    def _spans(self, text: str) -> list[Span]:
        spans = self._literal_spans(text)
        for each in unescaped(text) if self else ():
            if found := self._literal_spans(each.text):
                spans += each.in_original(found)
        return sorted(spans)

    def _literal_spans(self, text: str) -> list[Span]:
        return [span for form, _ in self._candidates(text) for span in _occurrences(form, text)]

    def found_in(self, texts: Iterable[str]) -> set[str]:
        return {
            secret
            for original in texts
            for text in (original, *(each.text for each in unescaped(original)))
            for form, secret in self._candidates(text)
            if any(_occurrences(form, text))
        }

    def _candidates(self, text: str) -> list[tuple[str, str]]:
        if (index := self._index) is None:
            index = self._index = _indexed(self._values, {})
        beginnings: Iterable[str]
        if len(index) > _FEW:
            beginnings = index.keys() & (text[at : at + SHORTEST] for at in range(len(text)))
        else:
            beginnings = [each for each in index if each in text]
        return [entry for each in beginnings for entry in index[each]]


NO_SECRETS = SecretSet()


def _merged(spans: list[Span]) -> list[Span]:
    """Join the sorted spans that overlap, so that their secrets share one mask."""
    result: list[Span] = []
    for start, end in spans:
        if result and start < result[-1][1]:
            result[-1] = result[-1][0], max(result[-1][1], end)
        else:
            result.append((start, end))
    return result


def _with_masks(text: str, spans: list[Span]) -> str:
    if not spans:
        return text
    parts, done = list[str](), 0
    for start, end in _merged(spans):
        parts += text[done:start], data.MASK
        done = end
    return "".join([*parts, text[done:]])


def _indexed(secrets: Iterable[str], earlier: Index) -> Index:
    index = dict(earlier)
    for secret in secrets:
        for form in _forms(secret):
            index[form[:SHORTEST]] = (*index.get(form[:SHORTEST], ()), (form, secret))
    return index


def _forms(secret: str) -> set[str]:
    """Return the secret as it is, on one line, and as JSON, a URL and `repr` of text or bytes write it."""
    if _NEVER_QUOTED.fullmatch(secret):
        return {secret}
    quoted = json.dumps(secret), json.dumps(secret, ensure_ascii=False), repr(secret)
    forms = {secret, *(each[1:-1] for each in quoted)}
    encoded = secret.encode(errors="replace")
    # `repr` escapes a single quote only in a text that also has a double one, perhaps outside the secret.
    forms |= {repr(encoded)[2:-1], repr(b'"' + encoded)[3:-1], repr('"' + secret)[2:-1]}
    if len(on_one_line := " ".join(secret.split())) >= SHORTEST:  # A recalled memory is written so.
        forms |= {on_one_line, secret.translate(AS_SPACES)}
    if len(secret) <= _LONGEST_IN_A_URL:
        forms.update(encode(encoded, safe=safe) for encode in (quote, quote_plus) for safe in ("", "/"))
        # A client that encodes only some characters may write a space as a plus, and leave a `%41` as it is.
        forms.add(secret.replace(" ", "+"))
        forms.update(each.text for each in unescaped(secret) if len(each.text) >= SHORTEST)
    return forms


def _occurrences(form: str, text: str) -> Iterator[Span]:
    """Yield where the form occurs in the text, in full or cut short by an ellipsis."""
    yield from _exactly(form, text)
    if "…" not in text:
        return
    for length in range(SHORTEST, min(len(form), _RECOGNISABLE)):
        yield from _exactly(f"{form[:length]}…", text)
    if len(form) <= _RECOGNISABLE:
        return
    beginning, start = form[:_RECOGNISABLE], 0
    while (start := text.find(beginning, start)) >= 0 and (cut := text.find("…", start)) >= 0:
        if cut - start > len(form):
            start = cut - len(form)
        elif text.startswith(form, start):
            start += len(form)
        else:
            yield start, (start := cut + 1)


def _exactly(part: str, text: str) -> Iterator[Span]:
    at = 0
    while (at := text.find(part, at)) >= 0:
        yield at, (at := at + len(part))


def _start_of_unfinished(form: str, text: str) -> int:
    """Return where the text's end begins to spell a part of the form, or else the text's length."""
    at = max(len(text) - len(form), -1)
    while (at := text.find(form[0], at + 1)) >= 0:
        if form.startswith(text[at:]):
            return at
    return len(text)
