"""Memories and their vectors, which share a row and so are removed together.

A vector comes here as little-endian float32. Each is marked with the number of the embedder that made it.

An item's id is a digest of its text. So in an encrypted database the column of ids has a keyed digest, and
the column of texts has a list of the id and the text.
"""

import struct
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from pydantic_core import from_json
from sqlalchemy import and_, bindparam, delete, func, select, update

from fsm_agent.errors import InvalidInput
from fsm_agent.store import digests, owners
from fsm_agent.store.encrypted import MEMORY
from fsm_agent.store.sql import Rows, Statement, Transaction, placeholders, upsert
from fsm_agent.store.tables import embedders, memories
from fsm_agent.values import data
from fsm_agent.values.runs import MemoryItem

_C = memories.c
ITEM = _C.id, _C.owner, _C.text, _C.created_at, _C.expires_at
_ID_AND_TEXT = _C.id.label("item"), *MEMORY.with_row
_RENEWED = "text", "embedder", "embedding", "expires_at"
_PUT = Statement(
    lambda dialect: (
        (insert := upsert(dialect, memories))
        .values(placeholders("tenant", "owner", "id", "created_at", *_RENEWED))
        .on_conflict_do_update(
            index_elements=["tenant", "owner", "id"], set_={name: insert.excluded[name] for name in _RENEWED}
        )
        .returning(*ITEM)
    )
)
# The text is compared too, since SQLite may give a removed row's pk to a new one.
_REPLACE = Statement(
    lambda _: (
        update(memories)
        .where(_C.pk == bindparam("row"), _C.text == bindparam("said"))
        .values(placeholders("embedder", "embedding"))
    )
)


class Scope(NamedTuple):
    """Selects the items of some owners, in the transaction's tenant, that have not expired by `now`."""

    owners: Sequence[str]
    now: float

    def where(self, tx: Transaction) -> Any:
        return and_(_C.tenant == tx.tenant, _C.owner.in_(self.owners), _alive(self.now))


def _opened(stored_id: str, decrypted: str) -> tuple[str, str]:
    """Return an item's id and text, from its columns."""
    value = from_json(decrypted)
    return (value[0], value[1]) if stored_id.startswith(digests.KEYED) else (stored_id, value)


def _columns(tx: Transaction, owner: str, item_id: str, text: str) -> dict[str, str]:
    """Return the columns that hold an item's id and text."""
    stored_id, value = digests.stored(tx, item_id, owner), [item_id, text] if tx.keyring else text
    return {"id": stored_id, "text": MEMORY.encrypt(tx, data.dumps(value), tx.tenant, owner, stored_id)}


def _has_id(tx: Transaction, owner: str, item_id: str) -> Any:
    return _C.id.in_(digests.forms(tx, item_id, owner))


def _texts(tx: Transaction, owner: str) -> dict[str, str]:
    """Return all of an owner's texts by id."""
    rows = tx.rows(select(*_ID_AND_TEXT).where(*_of(tx, owner)))
    return dict(_opened(*row) for row in MEMORY.intact(tx, rows))


def convert_id(tx: Transaction, owner: str, item_id: str, text: str) -> None:
    """Give the keyed form to an item that was stored under its plain id, if there is one."""
    tx.run(
        update(memories).where(*_of(tx, owner), _C.id == item_id).values(_columns(tx, owner, item_id, text))
    )


def item(tx: Transaction, row: Sequence[Any], score: float | None = None) -> MemoryItem:
    stored_id, owner, stored_text, created_at, expires_at = row
    item_id, text = _opened(stored_id, MEMORY.decrypt(tx, stored_text, tx.tenant, owner, stored_id))
    return MemoryItem(
        id=item_id,
        kind="note" if owner.startswith(owners.user("")) else "turn",
        text=text,
        created_at=data.instant(created_at),
        expires_at=None if expires_at is None else data.instant(expires_at),
        score=score,
    )


def put(
    tx: Transaction, owner: str, item_id: str, text: str, embedder: int, vector: bytes, **times: float | None
) -> MemoryItem:
    """Add an item, or renew the one with this id. `times` are `created_at` and `expires_at`."""
    if tx.keyring and not tx.keyring.fully_encrypted:
        convert_id(tx, owner, item_id, text)
    row = {"tenant": tx.tenant, "owner": owner, "embedder": embedder, **_columns(tx, owner, item_id, text)}
    return item(tx, tx.rows(_PUT, {**row, **times, "embedding": as_parameter(tx, vector)})[0])


def as_parameter(tx: Transaction, vector: bytes) -> bytes | list[float]:
    return list(struct.unpack(f"<{len(vector) // 4}f", vector)) if tx.postgres else vector


def id_of(tx: Transaction, owner: str, text: str) -> str | None:
    if tx.keyring:  # The database cannot compare encrypted texts.
        return next((item_id for item_id, its_text in _texts(tx, owner).items() if its_text == text), None)
    rows = tx.rows(select(_C.id).where(*_of(tx, owner), _C.text == data.dumps(text)).limit(1))
    return rows[0][0] if rows else None


def ids(tx: Transaction, owner: str) -> set[str]:
    if tx.keyring:
        return set(_texts(tx, owner))
    return {item_id for (item_id,) in tx.rows(select(_C.id).where(*_of(tx, owner)))}


def listed(tx: Transaction, owner: str, now: float, limit: int | None, after: str | None) -> list[MemoryItem]:
    query = select(*ITEM).where(*_of(tx, owner), _alive(now)).order_by(_C.pk).limit(limit)
    if after is not None:
        if not (last := tx.rows(select(_C.pk).where(*_of(tx, owner), _has_id(tx, owner, after)))):
            raise InvalidInput(f"after must be the id of one of the user's memories, not {data.brief(after)}")
        query = query.where(_C.pk > last[0][0])
    return [item(tx, row) for row in tx.rows(query)]


def by_ids(tx: Transaction, scope: Scope, ids: Collection[str]) -> list[MemoryItem]:
    forms = {form for owner in scope.owners for each in ids for form in digests.forms(tx, each, owner)}
    return [item(tx, row) for row in tx.rows(select(*ITEM).where(scope.where(tx), _C.id.in_(list(forms))))]


def has_any(tx: Transaction, scope: Scope, *conditions: Any) -> bool:
    return bool(tx.rows(select(_C.pk).where(scope.where(tx), *conditions).limit(1)))


def has_other_embedder(tx: Transaction, scope: Scope, embedder: int) -> bool:
    """Return whether another embedder made any item in the scope.

    The query asks for two ranges, because an index cannot answer `!=`.
    """
    return has_any(tx, scope, _C.embedder < embedder) or has_any(tx, scope, _C.embedder > embedder)


def vectors(tx: Transaction, scope: Scope, embedder: int, after: int, limit: int) -> Rows:
    return tx.rows(_vectors(tx, scope, embedder).where(_C.pk > after).order_by(_C.pk).limit(limit))


def vectors_of(tx: Transaction, scope: Scope, embedder: int, pks: Sequence[int]) -> Rows:
    return tx.rows(_vectors(tx, scope, embedder).where(_C.pk.in_(pks)))


def _vectors(tx: Transaction, scope: Scope, embedder: int) -> Any:
    """Return a query for pks with their vectors. PostgreSQL sends each in its binary form of an array."""
    raw = func.array_send(_C.embedding) if tx.postgres else _C.embedding
    return select(_C.pk, raw).where(scope.where(tx), _C.embedder == embedder)


def scored(tx: Transaction, scope: Scope, scores: dict[int, float]) -> list[MemoryItem]:
    """Return the items with these pks, in this order, leaving out those that are gone."""
    rows = tx.rows(select(_C.pk, *ITEM).where(scope.where(tx), _C.pk.in_(list(scores))))
    found = {pk: row for pk, *row in rows}
    return [item(tx, found[pk], score) for pk, score in scores.items() if pk in found]


def of_other_embedders(
    tx: Transaction, tenant: str | None, embedder: int, now: float, after: int, limit: int
) -> dict[int, str]:
    """Return a page of the texts that another embedder has embedded, by pk."""
    where = *_within(tenant), _alive(now), _C.embedder != embedder, _C.pk > after
    rows = tx.rows(select(_C.pk, *_ID_AND_TEXT).where(*where).order_by(_C.pk).limit(limit))
    return {pk: _opened(*columns)[1] for pk, *columns in MEMORY.rows(tx, rows)}


def replace_vector(tx: Transaction, pk: int, text: str, embedder: int, vector: bytes) -> None:
    new = {"embedder": embedder, "embedding": as_parameter(tx, vector)}
    said = data.dumps(text)
    if tx.keyring:  # Two ciphertexts of one text differ, so the row is read, and locked against `db rekey`.
        for stored_id, stored, *row in tx.rows(select(*_ID_AND_TEXT).where(_C.pk == pk).with_for_update()):
            if _opened(stored_id, MEMORY.decrypt(tx, stored, *row))[1] == text:
                said = stored
    tx.run(_REPLACE, {"row": pk, "said": said, **new})


def probes(tx: Transaction) -> dict[int, bytes]:
    """Return each known embedder's vectors of the probe sentences, by the embedder's number."""
    return {number: bytes(probe) for number, probe in tx.rows(select(embedders).order_by(embedders.c.number))}


def add_probe(tx: Transaction, number: int, probe: bytes) -> None:
    """Register an embedder under this number, unless another process has taken the number."""
    insert = upsert("postgresql" if tx.postgres else "sqlite", embedders)
    tx.run(insert.values(number=number, probe=probe).on_conflict_do_nothing())


def remove(tx: Transaction, owner: str, item_id: str) -> bool:
    return bool(_remove(tx, None, *_of(tx, owner), _has_id(tx, owner, item_id)))


def remove_owner(tx: Transaction, owner: str, limit: int | None = None) -> int:
    return _remove(tx, limit, *_of(tx, owner))


def count_expired(tx: Transaction, tenant: str | None, now: float) -> int:
    return int(tx.rows(select(func.count(_C.pk)).where(*_within(tenant), _C.expires_at <= now))[0][0])


def remove_expired(tx: Transaction, tenant: str | None, now: float, limit: int) -> int:
    return _remove(tx, limit, *_within(tenant), _C.expires_at <= now)


def _remove(tx: Transaction, limit: int | None, *where: Any) -> int:
    # The conditions are repeated outside the subquery, because PostgreSQL checks only those again for a row
    # that was renewed meanwhile.
    batch = [_C.pk.in_(select(_C.pk).where(*where).limit(limit).correlate(None))] if limit else []
    return len(tx.rows(delete(memories).where(*where, *batch).returning(_C.pk)))


def _of(tx: Transaction, owner: str) -> tuple[Any, Any]:
    return _C.tenant == tx.tenant, _C.owner == owner


def _within(tenant: str | None) -> list[Any]:
    return [] if tenant is None else [_C.tenant == tenant]


def _alive(now: float) -> Any:
    return _C.expires_at.is_(None) | (_C.expires_at > now)
