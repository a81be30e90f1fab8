"""The history of edits to an approval, and what each changed: by field, and in long texts by word."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from difflib import SequenceMatcher
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

from fsm_agent.http.inbox.shapes import Shape
from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.files import as_ref

_LONG = 70  # A text with more characters is compared word by word.
_CONTEXT = 40  # This many unchanged characters are shown on each side of a change.
_MAX_PAIRS = 200_000  # With more pairs of equal words than this, difflib ignores common words to stay fast.
_MAX_COMPARED = 20_000
# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WORD = re.compile(r"[\u3040-\u9fff]|[^\s\u3040-\u9fff]+|\s+")


class Passage(NamedTuple):
    """A stretch of a text before and after an edit. The two are equal where nothing has changed."""

    old: str
    new: str


@dataclass(frozen=True)
class Change:
    """One part that differs. Secrets are masked in `old` and `new`, and None marks an absent part."""

    label: str
    shape: Shape
    old: Any
    new: Any

    @property
    def passages(self) -> list[Passage]:
        """The changed words with their surroundings. This is empty unless the part is a long text."""
        texts = self.old, self.new
        if not all(isinstance(each, str) and each for each in texts) or max(map(len, texts)) <= _LONG:
            return []
        old, new = map(_WORD.findall, texts)
        found = [Passage("".join(old[a]), "".join(new[b])) for a, b in _aligned(old, new)]
        return [_shortened(each, at == 0, at == len(found) - 1) for at, each in enumerate(found)]


class _Side(NamedTuple):
    """A value, and the same value with its secrets masked."""

    value: Any = None
    shown: Any = None

    def part(self, key: Any) -> "_Side":
        there = isinstance(self.shown, list) or key in (self.shown or ())
        return _Side(self.value[key], self.shown[key]) if there else _Side()


def changes_between(shape: Shape, old: dict[str, Any], new: dict[str, Any]) -> list[Change]:
    return list(_changes("", shape, _Side(old, shape.hidden(old)), _Side(new, shape.hidden(new))))


def _changes(label: str, shape: Shape, old: _Side, new: _Side) -> Iterator[Change]:
    if data.same(old.value, new.value):
        return
    if isinstance(old.shown, dict) and isinstance(new.shown, dict) and not as_ref(old.shown):
        for key in old.shown | new.shown:
            name = " / ".join(filter(None, [label, shape.title(key)]))
            yield from _changes(name, shape.member(key), old.part(key), new.part(key))
    elif isinstance(old.shown, list) and isinstance(new.shown, list):
        for before, after in _aligned(*([data.canonical(row) for row in side.value] for side in (old, new))):
            for was, now in zip_longest(range(before.start, before.stop), range(after.start, after.stop)):
                place = was if now is None else now
                rows = (_Side() if at is None else side.part(at) for side, at in ((old, was), (new, now)))
                yield from _changes(f"{label} {place + 1}", shape.item(place), *rows)
    else:
        yield Change(label, shape, old.shown, new.shown)


def _aligned(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[slice, slice]]:
    """Yield pairs of corresponding slices of the two sequences. Equal and unequal pairs alternate."""
    head = _common_start(old, new)
    tail = _common_start(old[head:][::-1], new[head:][::-1])
    ends = len(old) - tail, len(new) - tail
    middles = old[head : ends[0]], new[head : ends[1]]
    if head:
        yield slice(0, head), slice(0, head)
    if max(map(len, middles)) > _MAX_COMPARED:
        yield slice(head, ends[0]), slice(head, ends[1])
    else:
        counts = Counter(middles[0])
        repetitive = sum(counts[each] for each in middles[1] if each != " ") > _MAX_PAIRS
        matcher = SequenceMatcher(" ".__eq__, *middles, autojunk=repetitive)
        for _, a, b, c, d in matcher.get_opcodes():
            yield slice(head + a, head + b), slice(head + c, head + d)
    if tail:
        yield slice(ends[0], len(old)), slice(ends[1], len(new))


def _common_start(old: Sequence[str], new: Sequence[str]) -> int:
    unequal = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(unequal, min(len(old), len(new)))


def _shortened(passage: Passage, first: bool, last: bool) -> Passage:
    """Leave out the part of an unchanged stretch that is far from every change."""
    text = passage.old
    if text != passage.new or len(text) <= 3 * _CONTEXT:
        return passage
    start = "" if first else text[:_CONTEXT].rsplit(" ", 1)[0]
    end = "" if last else text[-_CONTEXT:].split(" ", 1)[-1]
    text = f"{start}{' ' * bool(start)}[…]{' ' * bool(end)}{end}"
    return Passage(text, text)


@dataclass(frozen=True)
class Edit:
    """One edit. `by` is None if no person made it, as when a deploy gives the tool a new argument."""

    by: str | None
    at: datetime | None
    changes: list[Change]
    action_id: str  # This is the action that has the changed arguments.


def versions(action: Action, call_actions: list[Action]) -> list[Action]:
    """Return the chain of approvals that replaced each other, oldest first. `action` is one of them."""
    chain: list[Action] = []
    for each in call_actions:
        if each.kind != "approval":
            continue
        if chain and not _replaces(each, chain[-1]):
            if any(earlier.id == action.id for earlier in chain):
                break
            chain = []
        chain.append(each)
    return chain if any(each.id == action.id for each in chain) else [action]


def _replaces(new: Action, old: Action) -> bool:
    """Return whether `new` replaces `old`. A retried run asks again without setting `replaced_by`."""
    if old.replaced_by:
        return old.replaced_by == new.id
    return old.status == "withdrawn" and data.same(old.args, new.as_proposed().args)


def history(shape: Shape, chain: list[Action]) -> list[Edit]:
    edits = []
    for action, successor in pairwise([*chain, None]):
        assert action
        last = action.decisions[-1] if action.decisions else None
        if last and action.proposed_args is not None:
            changes = changes_between(shape, action.as_proposed().args, action.args)
            edits.append(Edit(last.by, last.at, changes, action.id))
        if successor:
            # An editor closes the action, and usually has their signature carried over to the next.
            signed = [(each.by, each.at) for each in successor.decisions[:1]]
            own = last and last.args and action.proposed_args is None
            own = own and last and (action.closed_by == last.by or signed == [(last.by, last.at)])
            changes = changes_between(shape, action.args, successor.as_proposed().args)
            edits.append(Edit(last.by if last and own else None, successor.created_at, changes, successor.id))
    return [edit for edit in edits if edit.changes or edit.by]
