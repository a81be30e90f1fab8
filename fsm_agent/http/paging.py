"""Pagination that skips the rows that a caller may not see.

A cursor stands for a row's number. An id would name a run that `authorize` hides, and would fail once that
run is removed. The number itself would tell how many rows other tenants have, so it is scrambled with a key.
"""

import hmac
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Query
from pydantic import BaseModel, Field

from fsm_agent.http.access import Caller
from fsm_agent.store import lists
from fsm_agent.store.random_keys import random_key
from fsm_agent.values.actions import Action
from fsm_agent.values.runs import Run

T = TypeVar("T")
Row = TypeVar("Row", Run, Action)

_MAX_EXAMINED = 500  # One request examines at most this many rows, hidden ones included.
_MIN_BATCH = 50
_HALF_BITS = 26  # A cursor must be an integer that JavaScript can hold, which has 53 bits.
# This bit is set in every scrambled cursor. A cursor without it is a plain row number.
_SCRAMBLED = 1 << 2 * _HALF_BITS
_ROUNDS = range(10)

After = Annotated[int, Query(ge=0, le=2**53, description="The `next` of the page before.")]


class Listed(BaseModel):
    """The answer to a request that may have a search."""

    note: str | None = Field(
        default=None,
        description="It is present only if a search covered labels alone, since the database is encrypted.",
        exclude_if=lambda note: note is None,
    )


class Page(Listed, Generic[T]):
    """A page of items. A page may be short, or even empty, and still have a `next`."""

    items: list[T]
    next: int | None = Field(description="Pass it as `after`. It is null on the last page.")


async def page(
    caller: Caller,
    kind: type[Row],
    fetch: Callable[..., Awaitable[list[Row]]],
    keep: Callable[[list[Row]], Awaitable[list[Row]]],
    after: int,
    limit: int,
) -> Page[Row]:
    """Return the page after a cursor. `fetch` reads a batch of rows, and `keep` returns the visible ones."""
    read = partial(caller.fsm._transact, None)
    fsm = caller.fsm
    key = partial(
        fsm._host().store, partial(random_key, fsm._process.database, fsm._tenant or "", "cursor_key")
    )
    last: Any = lists.Position(number_behind(after, await key())) if after else None
    size = max(limit + 1, 0 if caller.index_is_exact else _MIN_BATCH)
    items: list[Row] = []
    examined = 0
    while True:
        rows = await fetch(after=last, limit=size)
        kept = {row.id for row in await keep(rows[: _MAX_EXAMINED - examined])}
        for row in rows:
            if examined == _MAX_EXAMINED or (len(items) == limit and row.id in kept):
                number = await read(partial(lists.number_of, kind=kind, row_id=last))
                return Page(items=items, next=cursor_for(number, await key()) if number else after)
            if row.id in kept:
                items.append(row)
            last, examined = row.id, examined + 1
        if len(rows) < size:
            return Page(items=items, next=None)


def cursor_for(number: int, key: bytes) -> int:
    return _SCRAMBLED | _feistel(number, key, _ROUNDS)


def number_behind(cursor: int, key: bytes) -> int:
    return _feistel(cursor - _SCRAMBLED, key, _ROUNDS[::-1]) if cursor & _SCRAMBLED else cursor


def _feistel(value: int, key: bytes, rounds: range) -> int:
    """Scramble a value with a Feistel network. The same rounds in reverse order unscramble it."""
    left, right = divmod(value, 1 << _HALF_BITS)
    for each in rounds:
        mixed = int.from_bytes(hmac.digest(key, f"{each}:{right}".encode(), "sha256"))
        left, right = right, left ^ mixed % (1 << _HALF_BITS)
    return right << _HALF_BITS | left
