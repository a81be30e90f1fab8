"""Hiding secrets from people. A model's own call is stored as it was made, since the tool needs it whole."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import is_dataclass, replace
from typing import TYPE_CHECKING, Any, Self, TypeVar
from urllib.parse import quote, quote_plus

from pydantic import BaseModel

from fsm_agent.core import data
from fsm_agent.core.actions import Action
from fsm_agent.core.messages import Message, ToolCall
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from fsm_agent.core.checkpoint import Call, Checkpoint

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Json = dict[str, Any]
Path = list[str | int]

# Hiding a shorter secret wherever it occurs would garble ordinary text, and so give it away.
_SHORTEST = 4
_TELLING = 16  # so much of a secret's beginning shows that a clipped text ends inside it
_TEXTS = {"content", "rationale", "prompt", "detail", "error", "reason", "closed_because", "result"}
_ARGUMENTS = {"args", "proposed_args", "approved_args"}
_DATA = {"input", "output", "vars", "value", "payload", "steering", "follow_ups", "edit", "edits"}


def secret_arguments(schema: dict[str, Any]) -> list[str]:
    """The arguments that are secret, or have a part that is."""

    def hides(part: Any, seen: set[str]) -> bool:
        if isinstance(part, list):
            return any(hides(each, seen) for each in part)
        if not isinstance(part, dict):
            return False
        name = str(part.get("$ref", "")).removeprefix("#/$defs/")
        if name and name not in seen:
            seen.add(name)
            if hides(schema.get("$defs", {}).get(name), seen):
                return True
        return is_secret(part) or hides(list(part.values()), seen)

    return [name for name, part in schema.get("properties", {}).items() if hides(part, set())]


def marked(call: ToolCall, schemas: Sequence[Json]) -> ToolCall:
    """The call, knowing its secrets. It may be invalid, and may mean a tool of any of these schemas."""
    names: list[str] = []
    parts: list[Path] = []
    for schema in schemas:
        if secret := secret_arguments(schema):
            given = _arguments(call) or {}
            names += secret
            parts += (path for path in _places(schema, [schema], given) if len(path) > 1)
            if len(schemas) == 1:  # an argument that the tool lacks may be a secret, misspelt
                names += (name for name in given if name not in schema["properties"])
    if not names:
        return call
    return call.model_copy(update={"secrets": list(dict.fromkeys(names)), "secret_parts": parts})


def hidden(schema: Json, args: Json) -> Json:
    """The arguments with a mask for each value that the schema calls secret."""
    if not secret_arguments(schema):
        return args
    result: Json = data.plain(args, "the arguments")
    return _hide(result, filter(None, _places(schema, [schema], args)))


def hidden_value(root: Json, schema: Json, value: T) -> T:
    """Likewise for any value, which may be secret as a whole. `root` has the schema's definitions."""
    paths = [[0, *path] for path in _places(root, [schema], value)]
    return _hide([deepcopy(value)], paths)[0] if paths else value


def secret_answers(actions: Iterable[Action | None]) -> Iterator[str]:
    for action in actions:
        if action and action.status == "answered" and (schema := action.json_schema):
            for each in action.decisions:
                for path in _places(schema, [schema], each.value):
                    yield from _texts(_at(each.value, path))


def secrets_in(messages: Iterable[Message]) -> Iterator[str]:
    for call in (call for message in messages for call in message.calls if call.secrets):
        given = _arguments(call) or {}
        for name in call.secrets:
            if not isinstance(given.get(name), dict | list):
                yield from _texts(given.get(name))
        for path in call.secret_parts:
            yield from _texts(_at(given, path))


def may_add_secrets(call: "Call") -> bool:
    """Whether a person has given it something that no message shows to be secret: an edit, or an answer."""
    return bool(call.edit or (call.action and call.action.status == "answered"))


class Mask:
    """Hides the secret arguments of these messages' calls, also where other text repeats them."""

    def __init__(self, messages: Iterable[Message] = (), secrets: Iterable[str] = ()) -> None:
        found = {each for each in (*secrets_in(messages), *secrets) if len(each) >= _SHORTEST}
        forms = sorted({form for each in found for form in _forms(each)}, key=len, reverse=True)
        clipped = [
            f"{re.escape(each[:_TELLING])}[^…]{{0,{len(each)}}}…" for each in forms if len(each) > _TELLING
        ]
        self._pattern = re.compile("|".join([*map(re.escape, forms), *clipped])) if forms else None

    @classmethod
    def of_calls(cls, calls: "Iterable[Call]", secrets: Iterable[str] = ()) -> Self:
        """An open call also knows a secret that an approver has edited in, which no message has."""
        return cls((), [*secrets, *(each for call in calls for each in _behind_masks(call.given, call.args))])

    @classmethod
    def of_edit(cls, given: Json, shown: Json) -> Self:
        return cls((), _behind_masks(given, shown))

    @classmethod
    def of(cls, run: "Checkpoint") -> Self:
        """This costs the same however long the conversation is."""
        answers = secret_answers(call.action for call in run.head.calls)
        return cls.of_calls((call for call in run.head.calls if call.edit), [*run.secrets, *answers])

    def __bool__(self) -> bool:
        return self._pattern is not None

    def __call__(self, value: M) -> M:
        """A copy of a run, a snapshot, an action, a message or a transition, without providers' own data."""
        # An approver sees the arguments that will run. Else a model could hide one by calling it a secret.
        exact = getattr(value, "kind", None) == "approval"
        changes: Json = {}
        for name, part in value:
            if name == "provider_data":
                changes[name] = None
            elif name in _TEXTS or name in _DATA or (name in _ARGUMENTS and not exact):
                changes[name] = self.data(part)
            elif isinstance(part, list):
                changes[name] = list(map(self._part, part))
            elif name in ("progress", "doubt") and part:
                changes[name] = self(part)
        if isinstance(value, ToolCall) and value.secrets:
            masks = dict.fromkeys(value.secrets, data.MASK)
            given = _arguments(value)
            changes["args"] = (
                data.MASK
                if given is None
                else {name: masks.get(name) or self.data(each) for name, each in given.items()}
            )
        if isinstance(value, Action) and value.kind == "question" and (schema := value.json_schema):
            changes["decisions"] = [  # by its schema, so that a short answer is hidden too
                masked.model_copy(update={"value": self.data(hidden_value(schema, schema, made.value))})
                for made, masked in zip(value.decisions, changes["decisions"], strict=True)
            ]
        return value.model_copy(update=changes)

    def _part(self, part: Any) -> Any:
        if isinstance(part, BaseModel):
            return self(part)
        if is_dataclass(part) and not isinstance(part, type):  # a snapshot's record of a call
            known = vars(part)
            given = {"given": known["args"]} if "given" in known else {}
            return replace(part, result=self.data(known["result"]), **given)
        return part

    def data(self, value: Any) -> Any:
        if not self._pattern:
            return value
        if isinstance(value, dict):
            return {self.data(key): self.data(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self.data, value))
        return self._pattern.sub(data.MASK, value) if isinstance(value, str) else value


def is_secret(schema: Json) -> bool:
    return schema.get("format") == "password" or schema.get("writeOnly") is True


def _places(root: Json, schemas: list[Any], value: Any) -> Iterator[Path]:
    """Where the secrets are in a value that may fit any of the schemas, or none."""
    options: list[Json] = []
    for each in (todo := list(schemas)):
        if isinstance(each, dict) and not any(each is other for other in options):
            options.append(each)
            todo += (part for key in ("anyOf", "oneOf", "allOf") for part in each.get(key, ()))
            todo.append(root.get("$defs", {}).get(str(each.get("$ref", "")).removeprefix("#/$defs/")))
    if value is not None and any(map(is_secret, options)):
        yield []
    elif options and isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            inner = [_schema_at(each, key) for each in options]
            yield from ([key, *path] for path in _places(root, inner, part))


def _schema_at(schema: Json, key: str | int) -> Any:
    if isinstance(key, str):
        # Whichever pattern the key fits: hiding too much is the lesser fault.
        others = [schema.get("additionalProperties"), *schema.get("patternProperties", {}).values()]
        return schema.get("properties", {}).get(key, {"anyOf": others} if any(others) else None)
    first = schema.get("prefixItems", ())
    return first[key] if key < len(first) else schema.get("items")


def _at(value: Any, path: Path) -> Any:
    """None if there is nothing there: a snapshot's paths may not fit its arguments."""
    try:
        for key in path:
            value = value[key]
    except (LookupError, TypeError):
        return None
    return value


def _hide(value: T, paths: Iterable[Path]) -> T:
    for path in paths:
        _at(value, path[:-1])[path[-1]] = data.MASK
    return value


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
    elif not isinstance(value, bool | None):
        yield str(value)


def _behind_masks(given: Any, shown: Any) -> Iterator[str]:
    if shown == data.MASK:
        yield from _texts(given)
    elif isinstance(given, dict) and isinstance(shown, dict):
        for key, each in given.items():
            yield from _behind_masks(each, shown.get(key))
    elif isinstance(given, list) and isinstance(shown, list):
        for pair in zip(given, shown, strict=False):
            yield from _behind_masks(*pair)


def _forms(secret: str) -> set[str]:
    """As it is, and as JSON, `repr` and a URL write it."""
    quoted = json.dumps(secret), json.dumps(secret, ensure_ascii=False), repr(secret)
    in_url = (each(secret, safe="", errors="replace") for each in (quote, quote_plus))
    return {secret, *(each[1:-1] for each in quoted), *in_url}


def _arguments(call: ToolCall) -> Json | None:
    try:
        return call.arguments()
    except InvalidInput:
        return None
