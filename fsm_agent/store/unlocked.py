"""Storing a driver's report on PostgreSQL in one round trip instead of four.

The driver has the run as it last stored it, so the step can be made first. One statement then locks the run,
checks that it is still at that version, and writes. In any other case the usual transaction is made.
"""

from typing import Any, NoReturn

from sqlalchemy import bindparam, func, literal_column, select

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.store.sql import MOST_MERGED, Params, Statement, Writes
from fsm_agent.store.tables import runs

# Dividing by no rows is an error, which takes back the writes that come with it. They run after this does.
_IF_UNCHANGED = Statement(
    lambda _: select(literal_column("1").op("/")(func.count()).label("unchanged")).select_from(
        select(runs.c.pk)
        .where(runs.c.pk == bindparam("target"), runs.c.version == bindparam("seen"))
        .with_for_update(skip_locked=True)
        .subquery()
    )
)


class NeedsTransaction(Exception):
    pass


class Unlocked:
    """A `Transaction` that takes one set of independent writes, and can do nothing else."""

    postgres = True

    def __init__(self, run: Checkpoint) -> None:
        self.tenant, self._run = run.tenant, run
        self._writes: Writes = []

    def rows(self, statement: Any, params: Params | None = None) -> NoReturn:
        raise NeedsTransaction

    run = rows

    def run_all(self, writes: Writes) -> None:
        if self._writes or len(writes) >= MOST_MERGED:
            raise NeedsTransaction
        self._writes = writes

    def as_one(self) -> Writes:
        if not self._writes:  # only a read can tell that nothing is to be done
            raise NeedsTransaction
        return [*self._writes, (_IF_UNCHANGED, {"target": self._run.pk, "seen": self._run.version})]
