"""The names of the tenants. No table lists them, so they are read from the indexes that begin with one."""

from typing import Any

from sqlalchemy import Table, Text, cast, func, literal_column, select, union

from fsm_agent.store import tables
from fsm_agent.store.sql import Statement, Transaction

# A tenant that has any data has a row in one of these.
_TABLES = tables.runs, tables.grants, tables.shared, tables.memories, tables.files


def _names_in(table: Table) -> Any:
    """Return a query that goes from each name in the index to the next, and skips the rows between."""
    found = select(cast(literal_column("''"), Text).label("name")).cte(f"in_{table.name}", recursive=True)
    following = select(func.min(table.c.tenant)).where(table.c.tenant > found.c.name).scalar_subquery()
    found = found.union_all(select(following).where(found.c.name.is_not(None)))
    return select(found.c.name)


_NAMES = Statement(lambda _: union(*map(_names_in, _TABLES)))


def names(tx: Transaction) -> list[str]:
    """Return the tenants that have data, in order. A named tenant's transaction finds only that one."""
    if not tx.tenant:
        return sorted(name for (name,) in tx.rows(_NAMES) if name)
    its_rows = (select(each.c.tenant).where(each.c.tenant == tx.tenant).limit(1) for each in _TABLES)
    return [tx.tenant] if any(map(tx.rows, its_rows)) else []
