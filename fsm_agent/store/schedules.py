"""How far each schedule has come. That is one of the library's shared values, under the schedule's name."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter
from sqlalchemy import select

from fsm_agent.store import owners, shared, tables
from fsm_agent.store.encrypted import SHARED
from fsm_agent.store.sql import TENANT, Statement, Transaction
from fsm_agent.values.runs import SharedValue

logger = logging.getLogger("fsm_agent")


@dataclass(frozen=True)
class Progress:
    """What is stored of a schedule. The fields' names are part of the stored format."""

    salt: str  # The runs' ids derive from this, so that nobody can take one ahead of its time.
    # For each definition's digest, this says when a worker last had it. They are in order of first sight.
    seen: dict[str, float]
    definition: str  # This is the digest of the definition in force, which the next three fields describe.
    agent: str
    cron: str
    timezone: str
    through: float  # Each due time up to this instant has been started or passed over.
    next: float
    last: float | None = None
    last_run_id: str | None = None


@cache
def _adapter() -> TypeAdapter[Progress]:
    return TypeAdapter(Progress)


_ROW = tables.shared.c
_ALL = Statement(
    lambda _: select(_ROW.name, *SHARED.with_row).where(_ROW.tenant == TENANT, _ROW.owner == owners.SCHEDULES)
)


def _parsed(stored: SharedValue) -> Progress | None:
    return None if stored.value is None else _adapter().validate_python(stored.value)


def get(tx: Transaction, name: str) -> Progress | None:
    return _parsed(shared.get(tx, owners.SCHEDULES, name, expendable=True))


def change(tx: Transaction, name: str, advance: Callable[[Progress | None], Progress]) -> None:
    """Lock a schedule's progress and replace it. Raise `Locked` if another transaction has it."""

    def merge(stored: SharedValue) -> object:
        tx.waits = True
        if stored.version and stored.value is None:
            logger.error("the progress of schedule %r is damaged, so it begins with its next time", name)
        return _adapter().dump_python(advance(_parsed(stored)))

    tx.waits = not tx.postgres
    shared.change(tx, owners.SCHEDULES, name, merge, expendable=True)


def every(tx: Transaction) -> dict[str, Progress]:
    """Return the progress of each schedule that a worker has ever had in this tenant, by name."""
    rows = SHARED.intact(tx, tx.rows(_ALL, {"whose": tx.tenant}))
    return {name: _adapter().validate_json(text) for name, text in rows if text != "null"}
