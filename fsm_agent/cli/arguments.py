"""Parsers for values typed on the command line. Numbers keep all their digits."""

from contextlib import suppress
from datetime import datetime, tzinfo
from typing import TYPE_CHECKING, Any

from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from fsm_agent import Action


def duration(typed: str | None, option: str) -> float | None:
    """Parse a duration into seconds. The unit is required: 30 meant as days would remove nearly all data."""
    from fsm_agent.values.durations import parse

    return None if typed is None else parse(typed, option)


def time(typed: str | None, option: str, zone: tzinfo | None = None) -> datetime | None:
    """Parse an ISO time. One without a zone is in `zone`, or else local, as commands print times."""
    if typed is None:
        return None
    try:
        parsed = datetime.fromisoformat(typed)
        return parsed.replace(tzinfo=parsed.tzinfo or zone).astimezone()
    except (ValueError, OverflowError):
        raise InvalidInput(
            f"{option} takes a time such as 2030-01-31 or 2030-01-31T09:00Z, not {typed!r}"
        ) from None


def json_value(typed: str, what: str) -> Any:
    from fsm_agent.values.data import parse

    return parse(typed, what)


def json_object(typed: str | None, what: str) -> dict[str, Any] | None:
    if typed is None:
        return None
    if not isinstance(value := json_value(typed, what), dict):
        raise InvalidInput(f'{what} must be a JSON object, such as {{"name": "value"}}')
    return value


def labels(pairs: list[str] | None) -> dict[str, str]:
    from fsm_agent.values.labels import from_pairs

    return from_pairs(pairs)


def edits(action: "Action", pairs: list[str], whole: str | None) -> dict[str, Any] | None:
    """Return the arguments that `--set` and `--args` replace."""
    edited = json_object(whole, "--args") or {}
    for pair in pairs:
        name, equals, typed = pair.partition("=")
        if not name or not equals:
            raise InvalidInput(f"--set takes NAME=VALUE, not {pair!r}")
        if name in edited:
            raise InvalidInput(f"the argument {name} is set twice")
        edited[name] = _argument(action, name, typed)
    return edited or None


def _argument(action: "Action", name: str, typed: str) -> Any:
    """Parse a `--set` value as JSON, unless the argument takes text: order 1042 must stay a string."""
    from fsm_agent.values.data import NotJson
    from fsm_agent.values.schemas.references import types_of_argument

    types = types_of_argument(action.json_schema or {}, name)
    if typed == "null" and "null" in types:
        return None
    if not types or types - {"string", "null"}:
        with suppress(NotJson):
            value = json_value(typed, name)  # JSON past a limit is refused, even where text would do.
            if "string" not in types and not isinstance(action.args.get(name), str):
                return value
    return typed
