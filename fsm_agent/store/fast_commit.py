"""The fast commit, which stores a driver's report on PostgreSQL in one round trip instead of four.

The driver has the run as it last stored it, so the step can be made first. One statement then locks the run,
checks that it is still at that version, and writes. In any other case the usual transaction is made.
"""

from functools import cache
from typing import Any, NoReturn

from sqlalchemy import Delete, Update, bindparam, column, exists, func, insert, literal_column, select, table

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.crypto.encryption import Key, Keyring
from fsm_agent.store.sql import MOST_MERGED, Insert, InsertNew, Params, Statement, Writes, part_name
from fsm_agent.store.tables import runs

# The statement's first part finds the run only if it is unchanged and free, and every write depends on that.
# So a lost race writes nothing and is no error, which the server would log with the statement.
_LOCK_IF_UNCHANGED = Statement(
    lambda _: (
        select(runs.c.pk)
        .where(runs.c.pk == bindparam("target"), runs.c.version == bindparam("seen"))
        # Where the server's default is a stricter level, locking a row that has just changed is an error.
        .where(
            func.current_setting(literal_column("'transaction_isolation'"))
            == literal_column("'read committed'")
        )
        .with_for_update(skip_locked=True)
    )
)
_LOCKED = select(table(part_name(0), column("pk")).c.pk.label("unchanged"))
_WAS_STORED = Statement(lambda _: _LOCKED)


class NeedsTransaction(Exception):
    """The write cannot be made as a fast commit, and must take the usual transaction."""


@cache
def _if_locked(write: Statement) -> Statement:
    """Return a form of the write that does nothing unless the statement's first part locked the run."""
    if isinstance(write, Insert):
        row = select(*write.values.values()).where(exists(_LOCKED))
        return Statement(lambda _: insert(write.table).inline().from_select(list(write.values), row))
    if isinstance(write, InsertNew):
        return InsertNew(write.table, write.rows, exists(_LOCKED), write.columns)
    if isinstance(change := write.build("postgresql"), Update | Delete):
        return Statement(lambda _: change.where(exists(_LOCKED)))
    raise NeedsTransaction


class FastTransaction:
    """A `Transaction` that collects one set of independent writes, and can do nothing else."""

    postgres = True
    waits = False
    user_keys: tuple[Key, ...] = ()

    def __init__(self, run: Checkpoint, keyring: Keyring | None) -> None:
        self.tenant, self.keyring, self._run = run.tenant, keyring, run
        self._writes: Writes = []

    def rows(self, statement: Any, params: Params | None = None) -> NoReturn:
        raise NeedsTransaction

    run = rows

    def run_all(self, writes: Writes) -> None:
        if self._writes or len(writes) >= MOST_MERGED:
            raise NeedsTransaction
        self._writes = writes

    def as_one(self) -> Writes:
        """Return the parts of one statement, which gives a row if it has stored the writes."""
        if not self._writes:  # Only a read can confirm that nothing is to be done.
            raise NeedsTransaction
        return [
            (_LOCK_IF_UNCHANGED, {"target": self._run.pk, "seen": self._run.version}),
            *((_if_locked(write), params) for write, params in self._writes),
            (_WAS_STORED, {}),
        ]
