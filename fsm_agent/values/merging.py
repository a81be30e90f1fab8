"""A three-way merge of JSON data, for changes to vars that branches have made at the same time."""

from typing import Any

from fsm_agent.values import data

_ABSENT: Any = object()


def merged(stored: Any, before: Any, after: Any) -> Any:
    """Return `stored`, with the change from `before` to `after` applied to it.

    Changes to different keys are all kept, and so are items that each side has appended to a list. Where both
    sides have changed the same value, `after` wins.
    """
    if _same(before, after):
        return stored
    if isinstance(stored, dict) and isinstance(after, dict) and isinstance(old := _or(before, {}), dict):
        result = dict(stored)
        for key in old.keys() - after.keys():
            result.pop(key, None)
        for key, value in after.items():
            if not _same(was := old.get(key, _ABSENT), value):
                result[key] = merged(stored.get(key, was), was, value)
        return result
    are_lists = (
        isinstance(stored, list) and isinstance(after, list) and isinstance(old := _or(before, []), list)
    )
    return stored + after[len(old) :] if are_lists and _same(old, after[: len(old)]) else after


def _or(value: Any, empty: Any) -> Any:
    return empty if value is _ABSENT else value


def _same(before: Any, after: Any) -> bool:
    return before is not _ABSENT and data.same(before, after)
