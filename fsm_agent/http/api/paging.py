"""Pages of what a caller may see.

A cursor is a row's number. An id would name a run that `authorize` hides, and fail once that run is removed.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, Generic, TypeVar

from fastapi import Query
from pydantic import BaseModel, Field
from sqlalchemy import Table, select

from fsm_agent.core.actions import Action
from fsm_agent.core.runs import Run
from fsm_agent.http.access import Caller
from fsm_agent.store import runs, tables
from fsm_agent.store.sql import Transaction

T = TypeVar("T")
Row = TypeVar("Row", Run, Action)

DEFAULT_LIMIT = 50
MOST_EXAMINED = 500  # by one request, however many of them are hidden
_LEAST_BATCH = 50

Limit = Annotated[int, Query(ge=1, le=200)]
After = Annotated[int, Query(ge=0, le=2**53, description="The `next` of the page before.")]


class Page(BaseModel, Generic[T]):
    """Oldest first. A page may be short, or even empty, and still have a `next`."""

    items: list[T]
    next: int | None = Field(description="Pass it as `after`. It is null on the last page.")


async def page(
    caller: Caller,
    table: Table,
    fetch: Callable[..., Awaitable[list[Row]]],
    show: Callable[[Row], Awaitable[Row | None]],
    after: int,
    limit: int,
) -> Page[Row]:
    last = await caller.fsm._transact(None, lambda tx: _id_at(tx, table, after)) if after else None
    size = max(limit + 1, _LEAST_BATCH if caller.authorize else 0)
    items: list[Row] = []
    examined = 0
    while True:
        rows = await fetch(after=last, limit=size)
        for row in rows:
            if len(items) == limit or examined == MOST_EXAMINED:
                number = await caller.fsm._transact(None, lambda tx: _number_of(tx, table, last))  # noqa: B023
                return Page(items=items, next=number or after)
            if shown := await show(row):
                items.append(shown)
            last, examined = row.id, examined + 1
        if len(rows) < size:
            return Page(items=items, next=None)


def _id_at(tx: Transaction, table: Table, number: int) -> str | None:
    """The tenant's last row up to this number."""
    # As an expression, the tenant does not draw the planner away from the primary key.
    query = select(table.c.id).where(table.c.pk <= number, table.c.tenant.concat("") == tx.tenant)
    if table is tables.runs:
        query = query.where(table.c.state != runs.REMOVED)
    return next((str(row[0]) for row in tx.rows(query.order_by(table.c.pk.desc()).limit(1))), None)


def _number_of(tx: Transaction, table: Table, row_id: str | None) -> int | None:
    query = select(table.c.pk).where(table.c.id == row_id, table.c.tenant == tx.tenant)
    return next((int(row[0]) for row in tx.rows(query)), None)
