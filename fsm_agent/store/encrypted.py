"""The columns of content, which are encrypted once the database has a keyring.

A value's associated data is its table, its column and the values that identify its row. So a ciphertext that
is moved elsewhere does not decrypt. Every read and write of such a column goes through its entry here.
"""

import logging
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, AnyStr, Generic, Protocol, cast

from sqlalchemy import Column, LargeBinary, select

from fsm_agent.crypto.encryption import MARK, PREFIX_SIZE, Keyring
from fsm_agent.errors import DamagedData
from fsm_agent.store import keyring, tables
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data

logger = logging.getLogger("fsm_agent")


class HasKeyring(Protocol):
    """A transaction, or the database for a write that is a single statement."""

    keyring: Keyring | None


class Encrypted(Generic[AnyStr]):
    """A column of content. `row` names the columns that bind a value to its row, or gives SQL for one.

    `blank` is the value of a row that has no content yet or any more, and is stored as it is.
    Unless the content `is_json`, a plain value may happen to begin as a ciphertext does.
    """

    def __init__(
        self, column: Column[Any], *row: Any, blank: AnyStr | None = None, is_json: bool = True
    ) -> None:
        self.column, self.table, self._is_json = column, column.table, is_json
        self.blank: AnyStr | None = blank
        self.row: list[Any] = [self.table.c[each] if isinstance(each, str) else each for each in row]
        self.with_row: tuple[Any, ...] = (column, *self.row)  # A query selects these for `decrypt`.
        self._width: int = len(self.with_row)
        self.name = f"{self.table.name}.{column.name}"
        self.is_binary = isinstance(column.type, LargeBinary)
        self._mark: Any = MARK.encode() if self.is_binary else MARK

    def _associated(self, row: Sequence[str | int]) -> bytes:
        assert len(row) == len(self.row)
        return "\0".join([self.name, *map(str, row)]).encode()  # No id or name contains NUL.

    def encrypt(self, tx: HasKeyring, plain: AnyStr, *row: str | int) -> AnyStr:
        """Return what is to be stored for a value in this row."""
        if (keys := tx.keyring) is None or plain == self.blank:
            return plain
        key, associated = keys.data_keys[keys.prefix], self._associated(row)
        if isinstance(plain, bytes):
            return keys.prefix.encode() + key.encrypt(plain, associated)
        return keys.prefix + b2a_base64(key.encrypt(plain.encode(), associated), newline=False).decode()

    def decrypt(self, tx: Transaction, stored: Any, *row: str | int) -> Any:
        """Return the value that is stored in this row. Raise `DamagedData` if it does not belong there."""
        keys = tx.keyring
        value: Any = bytes(stored) if isinstance(stored, memoryview) else stored
        if value[: len(MARK)] == self._mark:
            prefix = (
                value[:PREFIX_SIZE].decode("latin-1") if isinstance(value, bytes) else value[:PREFIX_SIZE]
            )
            # Encryption may have been turned on, or a data key added, since the process last looked.
            latest = keys
            if not (keys and prefix in keys.data_keys):
                latest = keyring.refreshed(tx, keys) if keys else keyring.load(tx, tx.user_keys)
            if latest and (key := latest.data_keys.get(prefix)):
                if (plain := key.decrypt(_body(value), self._associated(row))) is None:
                    raise self._damaged(row, "has been changed, or moved there from another place")
                return plain if self.is_binary else plain.decode()
            if self._is_json or (keys and keys.fully_encrypted):
                raise self._damaged(row, "is encrypted with a data key that the database does not have")
        elif keys and keys.fully_encrypted and value != self.blank:
            raise self._damaged(row, "is plain, in a database where all content is encrypted")
        return value

    def rows(self, tx: Transaction, rows: Iterable[Sequence[Any]]) -> Iterator[tuple[Any, ...]]:
        """Yield rows that end in `with_row`, each with the plain value in place of those columns."""
        return (self._with_plain(tx, row) for row in rows)

    def intact(self, tx: Transaction, rows: Iterable[Sequence[Any]]) -> Iterator[tuple[Any, ...]]:
        """Do as `rows`, but log and skip a damaged row, so that it does not hide the others."""
        for row in rows:
            try:
                yield self._with_plain(tx, row)
            except DamagedData as error:
                log_skipped(error)

    def _with_plain(self, tx: Transaction, row: Sequence[Any]) -> tuple[Any, ...]:
        return *row[: -self._width], self.decrypt(tx, *row[-self._width :])

    def as_stored(self, tx: Transaction, plain: AnyStr, which: Any) -> AnyStr:
        """Return what to compare the column with in SQL, to see whether the row `which` has this value.

        Two ciphertexts of one value differ, so this reads the row, and locks it against `db rekey`.
        """
        for stored, *row in (
            tx.rows(select(*self.with_row).where(which).with_for_update()) if tx.keyring else ()
        ):
            if self.decrypt(tx, stored, *row) == plain:
                return cast(AnyStr, stored)
        return plain

    def _damaged(self, row: Sequence[str | int], fault: str) -> DamagedData:
        where = ", ".join(f"{column.name} {data.brief(x)}" for column, x in zip(self.row, row, strict=True))
        return DamagedData(f"the value of {self.name} with {where} {fault}; restore that row from a backup")


def log_skipped(error: DamagedData) -> None:
    logger.error("skipping a damaged row: %s", error)


def _body(stored: str | bytes) -> bytes:
    try:
        return stored[PREFIX_SIZE:] if isinstance(stored, bytes) else a2b_base64(stored[PREFIX_SIZE:])
    except ValueError:
        return b""


_runs, _journal = tables.runs.c, tables.journal.c
_LINE_TENANT = select(_runs.tenant).where(_runs.pk == _journal.pk // 2**31).label("tenant")

# The names and the order of each row's columns are part of the stored format.
HEAD = Encrypted(_runs.head, "tenant", "pk", "id", blank="")
PAYLOAD = Encrypted[str](_journal.payload, _LINE_TENANT, "pk")
DETAIL = Encrypted(_journal.detail, _LINE_TENANT, "pk", blank="", is_json=False)
ACTION = Encrypted[str](tables.actions.c.data, "tenant", "id")
GRANT = Encrypted[str](tables.grants.c.data, "tenant", "id")
NOTIFICATION = Encrypted[str](tables.outbox.c.data, "tenant", "action_id", "receiver")
SHARED = Encrypted(tables.shared.c.value, "tenant", "owner", "name", blank="null")
SECRET = Encrypted[str](tables.secrets.c.value, "tenant", "owner", "digest")
LIVE_TEXT = Encrypted[str](tables.live_text.c.text, "run_pk", "effect")  # The run's head binds the tenant.
FILE = Encrypted[bytes](tables.files.c.data, "tenant", "digest", is_json=False)
FILE_REF = Encrypted[str](tables.file_holders.c.ref, "tenant", "digest", "run_pk", "key")
MEMORY = Encrypted[str](tables.memories.c.text, "tenant", "owner", "id")
RECORD = Encrypted[str](tables.records.c.content, "tenant", "id")
USAGE_LABELS = Encrypted[str](tables.usage.c.labels, "tenant", "run_pk")

COLUMNS: tuple[Encrypted[Any], ...] = tuple(x for x in list(globals().values()) if isinstance(x, Encrypted))
