"""The pages in which `verify` and the export read the evidence, and the actions and grants that it is about.

Each page must be read in `Database.read_snapshot`, so that its queries agree with each other. Nothing here
trusts a row, or parses one. A `tenant` of None means every tenant.
"""

import sqlite3
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Select,
    Table,
    Text,
    bindparam,
    case,
    cast,
    exists,
    false,
    func,
    select,
)

from fsm_agent.errors import DamagedData
from fsm_agent.store import encrypted, tables
from fsm_agent.store.runs import REMOVED
from fsm_agent.store.seals import SealRow
from fsm_agent.store.sql import TENANT, Params, Rows, Statement, Transaction, is_among, is_listed
from fsm_agent.store.tables import records, seals
from fsm_agent.store.untrusted import UNREADABLE, any_number, any_text, as_text
from fsm_agent.values import data
from fsm_agent.values.seals import MAX_KEY, MIN_KEY

R = TypeVar("R")

PAGE = 500


class RecordRow(NamedTuple):
    pk: int
    seal: int | None
    body: str
    signature: str
    content: str | None
    content_removed: bool  # The content is gone, though its run or grant was not removed.
    # An export has none of the fields below.
    id: str = ""
    tenant: str = ""
    at: float = 0
    run_pk: int | None = None
    grant_id: str | None = None
    run_id: str | None = None  # This is the id of the tenant's run that has `run_pk`.


class BareRecordRow(NamedTuple):
    """A record without the columns that only the check of the chain needs."""

    pk: int
    seal: int | None
    body: str
    content: str | None
    id: str
    tenant: str
    run_pk: int | None


class BodyRow(NamedTuple):
    pk: int
    body: str


class RunRow(NamedTuple):
    pk: int
    id: str
    tenant: str
    agent: str
    parent_id: str | None
    state: str
    head: str


class ActionRow(NamedTuple):
    pk: int
    run_pk: int
    id: str
    tenant: str
    agent: str
    kind: str
    tool: str
    status: str
    data: str


class GrantRow(NamedTuple):
    pk: int
    id: str
    tenant: str
    tool: str
    maker: str
    session_id: str
    user_id: str
    ends_at: float
    data: str


class RunsPage(NamedTuple):
    """A range of runs with their actions, and the records of those and of attempts that were taken back."""

    runs: list[RunRow]
    actions: list[ActionRow]
    records: list[BareRecordRow]
    last: int


_FIRST, _LAST, _LIMIT = (bindparam(name, type_=BigInteger) for name in ("first", "last", "limit"))
_ANY_TENANT = bindparam("any_tenant", type_=Boolean)
_ITS_RUN = tables.runs.c.pk == records.c.run_pk, tables.runs.c.tenant.concat("") == records.c.tenant
_ITS_STATE = select(tables.runs.c.state).where(*_ITS_RUN).scalar_subquery()
_DERIVED = {
    "run_id": select(tables.runs.c.id).where(*_ITS_RUN),
    # `_with_grants_checked` does this for a grant's records. Doing it here makes PostgreSQL ten times slower.
    "content_removed": case(
        (
            records.c.content.is_(None) & records.c.run_pk.is_not(None),
            func.coalesce(_ITS_STATE, "") != REMOVED,
        ),
        else_=false(),
    ),
}


class _Rows(Generic[R]):
    """A query for the rows in a range of an indexed column, in its order and with their content decrypted.

    `where` gets the dialect's name, and `instead` has SQL for the fields that are not read as they are.
    """

    def __init__(self, kind: type[R], column: Any, where: Any = lambda _: True, **instead: Any) -> None:
        self._kind: Any = kind
        table = column.table
        of_table = (each for each in encrypted.COLUMNS if each.table is table)
        self._content = next((each for each in of_table if each.column.name in kind.__annotations__), None)
        values = {**table.c, **(_DERIVED if table is records else {}), **instead}
        fields = [values[name] for name in kind.__annotations__]

        def build(dialect: str, as_bytes: bool) -> Any:
            def readable(value: Any) -> Any:
                if isinstance(value, Select):  # Converting inside a subquery keeps it from being run twice.
                    return value.with_only_columns(readable(value.selected_columns[0])).scalar_subquery()
                if isinstance(value.type, Text):
                    return any_text(dialect, value) if as_bytes else value
                if value.primary_key:  # SQLite keeps nothing but integers in these.
                    return value
                return any_number(dialect, value, "real" if isinstance(value.type, Double) else "integer")

            query = select(*map(readable, fields)).where(column.between(_FIRST, _LAST), where(dialect))
            if "tenant" in table.c:
                # The concatenation keeps a planner from preferring an index that begins with the tenant.
                query = query.where(_ANY_TENANT | (table.c.tenant.concat("") == TENANT))
            return query.order_by(*dict.fromkeys([column, *table.primary_key])).limit(_LIMIT)

        self._plain, self._as_bytes = (Statement(partial(build, as_bytes=each)) for each in (False, True))

    def __call__(
        self,
        tx: Transaction,
        tenant: str | None,
        first: int = MIN_KEY,
        last: int = MAX_KEY,
        limit: int = MAX_KEY,
        **more: Any,
    ) -> list[R]:
        params = {"first": first, "last": last, "limit": limit, **more}
        params |= {"any_tenant": tenant is None, "whose": tenant or ""}
        rows: list[R] = list(map(partial(tuple.__new__, self._kind), self._read(tx, params)))
        return [self._decrypted(tx, row) for row in rows] if tx.keyring and self._content else rows

    def _read(self, tx: Transaction, params: Params) -> Rows:
        """Return the rows. Only a page in which a text column holds something else is read the slow way."""
        with suppress(sqlite3.OperationalError):  # The driver fails on text that is not UTF-8.
            found = tx.rows(self._plain, params)
            if tx.postgres or bytes not in set(map(type, chain.from_iterable(found))):
                return found
        return [list(map(as_text, row)) for row in tx.rows(self._as_bytes, params)]

    def _decrypted(self, tx: Transaction, row: Any) -> Any:
        assert self._content
        if (stored := getattr(row, name := self._content.column.name)) is None:
            return row
        try:
            plain = self._content.decrypt(tx, stored, *(getattr(row, x.name) for x in self._content.row))
        except DamagedData:
            plain = UNREADABLE
        return row._replace(**{name: plain})


def _page_end(column: Any) -> Statement:
    query = select(cast(column, BigInteger)).where(column.between(_FIRST, MAX_KEY)).order_by(column)
    return Statement(lambda _: query.offset(_LIMIT).limit(1))


def _is_latest_of_a_grant(dialect: str) -> Any:
    its = records.alias("its")
    latest = select(func.max(its.c.pk)).where(is_listed(dialect, its.c.grant_id, "ids"))
    return is_among(
        dialect, records.c.pk, latest.group_by(its.c.grant_id, its.c.tenant, its.c.content.is_(None))
    )


_grants, _later = tables.grants, records.alias("later")
_HAS_GRANT = exists().where(_grants.c.id == records.c.grant_id, _grants.c.tenant == records.c.tenant)
# After clean-up, an idempotency key can give a new grant the id of an old one.
_IS_GRANTED_AGAIN = exists().where(
    _later.c.grant_id == records.c.grant_id,
    _later.c.tenant == records.c.tenant,
    _later.c.pk > records.c.pk,
    _later.c.body.like('%"event":"grant"%'),
)
_OF_STORED_GRANTS = Statement(
    lambda dialect: select(records.c.pk).where(
        is_listed(dialect, records.c.pk, "pks"), _HAS_GRANT, ~_IS_GRANTED_AGAIN
    )
)
_HAS_SEAL = exists().where(seals.c.number == records.c.seal)
_RUN_PKS = tables.runs.c.pk, tables.actions.c.run_pk, records.c.run_pk

_SEALS = _Rows(SealRow, seals.c.number)
_RUNS, _ACTIONS = _Rows(RunRow, _RUN_PKS[0]), _Rows(ActionRow, _RUN_PKS[1])
_UNFILED_ACTIONS = _Rows(ActionRow, tables.actions.c.pk, lambda _: func.typeof(_RUN_PKS[1]) != "integer")
_GRANTS = _Rows(GrantRow, _grants.c.pk)
_RECORDS, _OF_SEALS = _Rows(BareRecordRow, records.c.pk), _Rows(RecordRow, records.c.seal)
_BODIES = _Rows(BodyRow, records.c.pk)
_LISTED = _Rows(BareRecordRow, records.c.pk, lambda dialect: is_listed(dialect, records.c.pk, "pks"))
_OF_ACTIONS = _Rows(
    BareRecordRow,
    records.c.run_pk,
    lambda _: records.c.body.like('%kind":%') | records.c.body.like("%not_started%"),
)
_LATEST_OF_GRANTS = _Rows(BareRecordRow, records.c.pk, _is_latest_of_a_grant)
_WITHOUT_GRANT = _Rows(
    BareRecordRow,
    records.c.pk,
    lambda _: records.c.grant_id.is_not(None) & records.c.content.is_not(None) & ~_HAS_GRANT,
)
_OUTSIDE_CHAIN = _Rows(
    RecordRow,
    records.c.pk,
    lambda _: ~_HAS_SEAL | (records.c.seal > bindparam("last_seal", type_=BigInteger)),
    seal=case((~_HAS_SEAL, records.c.seal)),
)
_ENDS_BY_SEAL = [_page_end(each) for each in (seals.c.number, records.c.seal)]
_ENDS_BY_RUN = [_page_end(each) for each in _RUN_PKS]
_NEXT_SEAL = Statement(lambda _: select(func.min(seals.c.number)).where(seals.c.number >= _FIRST))


def _end_of_page(tx: Transaction, first: int, ends: list[Statement]) -> int:
    """Return the key up to which none of the tables has much more than a page of rows."""
    found = (end for each in ends for (end,) in tx.rows(each, {"first": first, "limit": PAGE}))
    return max(first, min(found, default=MAX_KEY))


def _with_grants_checked(tx: Transaction, rows: list[RecordRow]) -> list[RecordRow]:
    """Set `content_removed` for each record that has no content, though its grant is stored."""
    if not (erased := [row.pk for row in rows if row.content is None and row.grant_id]):
        return rows
    removed = {pk for (pk,) in tx.rows(_OF_STORED_GRANTS, {"pks": data.dumps(erased)})}
    return [row._replace(content_removed=True) if row.pk in removed else row for row in rows]


def count(tx: Transaction, table: Table, tenant: str | None) -> int:
    where = [] if tenant is None else [table.c.tenant == tenant]
    return int(tx.rows(select(func.count()).select_from(table).where(*where))[0][0])


def first_records(tx: Transaction) -> list[BareRecordRow]:
    """Return the database's first few records, so that one damaged row does not hide when they began."""
    return _RECORDS(tx, None, limit=10)


def bodies(tx: Transaction, tenant: str | None, first: int) -> list[BodyRow]:
    return _BODIES(tx, tenant, first, limit=PAGE)


def contents(tx: Transaction, pks: list[int]) -> dict[int, str | None]:
    return {row.pk: row.content for row in _LISTED(tx, None, min(pks), max(pks), pks=data.dumps(pks))}


def sealed(tx: Transaction, tenant: str | None, first: int) -> tuple[list[SealRow], list[RecordRow]]:
    """Return a page of seals from a number on, and the records that name them, in the order of the chain."""
    if (first := tx.rows(_NEXT_SEAL, {"first": first})[0][0]) is None:
        return [], []
    found = _SEALS(tx, None, first, _end_of_page(tx, first, _ENDS_BY_SEAL))
    return found, _with_grants_checked(tx, _OF_SEALS(tx, tenant, first, found[-1].number))


def unsealed(tx: Transaction, tenant: str | None, last_seal: int, first: int, last: int) -> list[RecordRow]:
    """Return a page of the records in a range of pks that `sealed` has not given up to `last_seal`.

    A record that has been sealed since is given as unsealed. So a `seal` that is left names no stored seal.
    """
    return _with_grants_checked(tx, _OUTSIDE_CHAIN(tx, tenant, first, last, PAGE, last_seal=last_seal))


def runs(tx: Transaction, tenant: str | None, first: int) -> RunsPage:
    last = _end_of_page(tx, first, _ENDS_BY_RUN)
    within = tx, tenant, first, last
    actions = _ACTIONS(*within)
    if last == MAX_KEY and not tx.postgres:  # On SQLite, a `run_pk` that is no number is in no range.
        actions += [each for each in _UNFILED_ACTIONS(tx, tenant, limit=PAGE) if each not in actions]
    return RunsPage(_RUNS(*within), actions, _OF_ACTIONS(*within), last)


def grants(tx: Transaction, tenant: str | None, first: int) -> tuple[list[GrantRow], list[BareRecordRow]]:
    """Return a page of grants from a pk on, and for each the latest record with content and without."""
    found = _GRANTS(tx, tenant, first, limit=PAGE)
    return found, _LATEST_OF_GRANTS(tx, tenant, ids=data.dumps([each.id for each in found]))


def without_grant(tx: Transaction, tenant: str | None, first: int) -> list[BareRecordRow]:
    """Return a page of the records from a pk on whose grant is gone, but whose content is not."""
    return _WITHOUT_GRANT(tx, tenant, first, limit=PAGE)
