"""Copies of actions and messages for the application, which is free to change the dicts inside them.

The originals share their arguments with the run, and a process may use those for the run's next command.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.messages import Message

V = TypeVar("V", Action, Message)


class Copies:
    """A maker of copies. It reuses those that `earlier` made, unless the application has changed them."""

    def __init__(self, earlier: "Copies | None" = None) -> None:
        self._earlier = earlier._made if earlier else {}
        # This holds each original and its copy, by the original's id.
        self._made: dict[int, tuple[Any, Any]] = {}

    def of(self, values: Iterable[V]) -> list[V]:
        copies = []
        for value in values:
            if isinstance(value, Action) or value.calls or value.files:
                pair = self._earlier.get(id(value))
                if not pair or _contents(pair[1]) != _contents(value):
                    pair = value, _copy(value)
                self._made[id(value)] = pair
                value = pair[1]
            copies.append(value)
        return copies


def _contents(value: Action | Message) -> object:
    return vars(value) if isinstance(value, Action) else [*map(vars, value.calls), *value.files]


def _copy(value: V) -> V:
    if isinstance(value, Message):
        return Message.model_validate_json(value.model_dump_json())
    args, schema = data.deep_copy((value.args, value.json_schema))
    lists = {"to": [*value.to], "decisions": [each.model_copy(deep=True) for each in value.decisions]}
    return value.model_copy(update={"args": args, "json_schema": schema, "files": [*value.files], **lists})
