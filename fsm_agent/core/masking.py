"""Hiding secrets from people. A model's own call is stored as it was made, since the tool needs it whole."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel

from fsm_agent.core import data
from fsm_agent.core.messages import Message, ToolCall
from fsm_agent.errors import InvalidInput

M = TypeVar("M", bound=BaseModel)

# Hiding a shorter secret wherever it occurs would garble ordinary text, and so give it away.
_SHORTEST = 4
_TEXTS = {"content", "rationale", "prompt", "detail", "error", "reason", "closed_because"}
_DATA = {"input", "output", "vars", "args", "proposed_args", "value", "payload", "steering", "follow_ups"}


def secret_arguments(schema: dict[str, Any]) -> list[str]:
    """The arguments that are secret, or have a part that is."""

    def hides(part: Any, seen: frozenset[str]) -> bool:
        if isinstance(part, list):
            return any(hides(each, seen) for each in part)
        if not isinstance(part, dict):
            return False
        name = str(part.get("$ref", "")).removeprefix("#/$defs/")
        if name and name not in seen and hides(schema.get("$defs", {}).get(name), seen | {name}):
            return True
        return (
            part.get("format") == "password"
            or part.get("writeOnly") is True
            or hides(list(part.values()), seen)
        )

    return [name for name, part in schema.get("properties", {}).items() if hides(part, frozenset())]


class Mask:
    """Hides the secret arguments of these messages' calls, also where other text repeats them."""

    def __init__(self, messages: Iterable[Message]) -> None:
        found = {text for each in messages for call in each.calls for text in _secrets_of(call)}
        longest_first = sorted((each for each in found if len(each) >= _SHORTEST), key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first))) if longest_first else None

    def __call__(self, value: M) -> M:
        """A copy of a run, an action, a message or a transition, without providers' own data."""
        changes: dict[str, Any] = {}
        for name, part in value:
            if name == "provider_data":
                changes[name] = None
            elif name in _TEXTS or name in _DATA:
                changes[name] = self.data(part)
            elif isinstance(part, list) and part and isinstance(part[0], BaseModel):
                changes[name] = list(map(self, part))
        if isinstance(value, ToolCall) and value.secrets:
            hidden = dict.fromkeys(value.secrets, data.MASK)
            given = _arguments(value)
            changes["args"] = (
                data.MASK
                if given is None
                else {name: hidden.get(name) or self.data(each) for name, each in given.items()}
            )
        return value.model_copy(update=changes)

    def data(self, value: Any) -> Any:
        if not self._pattern:
            return value
        if isinstance(value, dict):
            return {key: self.data(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self.data, value))
        return self._pattern.sub(data.MASK, value) if isinstance(value, str) else value


def _arguments(call: ToolCall) -> dict[str, Any] | None:
    try:
        return call.arguments()
    except InvalidInput:
        return None


def _secrets_of(call: ToolCall) -> Iterator[str]:
    """Of a structure, nothing here says which part is the secret, so only a secret that is text counts."""
    given = _arguments(call) if call.secrets else None
    return (each for name in call.secrets if isinstance(each := (given or {}).get(name), str))
