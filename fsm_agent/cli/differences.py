"""The differences between two versions of a run, which `diff` prints."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import TYPE_CHECKING, Any, TypedDict

if TYPE_CHECKING:
    from fsm_agent.values.snapshots import Snapshot

_SINGLE = "state", "stage", "input", "output", "error", "usage"
_SEVERAL = "messages", "pending", "steering", "follow_ups", "signals"


class Change(TypedDict):
    """A field that differs. A single-valued field has at most one removed and one added value."""

    field: str
    removed: list[Any]
    added: list[Any]


def changes_between(before: "Snapshot", after: "Snapshot") -> list[Change]:
    old, new = dict(_parts(before)), dict(_parts(after))
    changes = (_change(field, old[field], new[field]) for field in old)
    return [change for change in changes if change["removed"] or change["added"]]


def _parts(snapshot: "Snapshot") -> Iterator[tuple[str, list[Any]]]:
    fields = snapshot.model_dump(mode="json", exclude={"progress"})
    for name in _SINGLE:
        yield name, [] if fields[name] is None else [fields[name]]
    yield "vars", [{name: value} for name, value in sorted(fields["vars"].items())]
    for name in _SEVERAL:
        yield name, fields[name]


def _change(field: str, old: list[Any], new: list[Any]) -> Change:
    from fsm_agent.values.data import canonical

    change = Change(field=field, removed=[], added=[])
    # Values are compared as JSON, because to Python 1 and True are equal.
    matcher = SequenceMatcher(None, [*map(canonical, old)], [*map(canonical, new)], autojunk=False)
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if kind != "equal":
            change["removed"] += old[old_start:old_end]
            change["added"] += new[new_start:new_end]
    return change
