"""The rows of seals, and the marks on the records that they cover."""

from typing import NamedTuple

from sqlalchemy import bindparam, exists, func, select, update

from fsm_agent.store.sql import Insert, Statement, Transaction, is_listed, placeholders
from fsm_agent.store.tables import records, seals
from fsm_agent.store.untrusted import any_text, as_text
from fsm_agent.values import data

_MAX_NUMBER = 2**53  # Every JSON parser reads a number up to this one exactly.
_SEALING_LOCK = 0x66736D5F7365616C  # This is the key of a PostgreSQL advisory lock.


class SealRow(NamedTuple):
    number: int
    text: str
    entries: str = ""


class Unsealed(NamedTuple):
    pk: int
    tenant: str
    body: str
    signature: str


_later = seals.alias("later")
# A forged row may have any number. Passing over one that leaves no room after it keeps sealing possible.
_LATEST = Statement(
    lambda dialect: (
        select(seals.c.number, any_text(dialect, seals.c.text))
        .where(seals.c.number.between(1, _MAX_NUMBER - 1))
        .where(~exists().where(_later.c.number == seals.c.number + 1))
        .order_by(seals.c.number.desc())
        .limit(1)
    )
)
_LAST_PK = Statement(lambda _: select(func.max(records.c.pk)))
_UNSEALED = Statement(
    lambda dialect: (
        select(records.c.pk, *(any_text(dialect, records.c[name]) for name in Unsealed._fields[1:]))
        .where(records.c.seal.is_(None), records.c.pk.between(bindparam("first"), bindparam("last")))
        .order_by(records.c.seal, records.c.pk)
        .limit(bindparam("limit"))
    )
)
_EXCLUDE_OTHERS = Statement(lambda _: select(func.pg_advisory_xact_lock(_SEALING_LOCK)))
_LOCK = Statement(
    lambda dialect: (
        select(records.c.pk, records.c.seal.is_(None))
        .where(is_listed(dialect, records.c.pk, "pks"))
        .with_for_update(skip_locked=True)
    )
)
_MARK = Statement(
    lambda dialect: (
        update(records).where(is_listed(dialect, records.c.pk, "pks")).values(seal=bindparam("number"))
    )
)
_ADD = Insert(seals, **placeholders(*SealRow._fields))


def latest(tx: Transaction) -> SealRow | None:
    """Return the seal that the next one follows, without its entries."""
    for number, text in tx.rows(_LATEST):
        return SealRow(number, as_text(text))
    return None


def last_record_pk(tx: Transaction) -> int:
    return int(tx.rows(_LAST_PK)[0][0] or 0)


def unsealed(tx: Transaction, first: int, last: int, limit: int) -> list[Unsealed]:
    """Return the first records in a range of pks that no seal covers, of every tenant."""
    rows = tx.rows(_UNSEALED, {"first": first, "last": last, "limit": limit})
    return [Unsealed(pk, *map(as_text, texts)) for pk, *texts in rows]


def lock(tx: Transaction, pks: list[int]) -> set[int]:
    """Wait for other sealers. Then lock those of the records that are still unsealed, and return their pks.

    A record that clean-up has locked is left out, because waiting for it could deadlock.
    """
    if tx.postgres:
        tx.rows(_EXCLUDE_OTHERS)
    return {pk for pk, is_unsealed in tx.rows(_LOCK, {"pks": data.dumps(pks)}) if is_unsealed}


def add(tx: Transaction, seal: SealRow, pks: list[int]) -> None:
    tx.run(_ADD, seal._asdict())
    tx.run(_MARK, {"pks": data.dumps(pks), "number": seal.number})
