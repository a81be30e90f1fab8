"""The runs that an audit reads, oldest first. They include each removed run that has records of evidence.

No transaction stays open between pages, so a slow reader blocks nobody. A run with records is chosen whether
it has been removed or not, so a removal during the audit can neither hide it nor add it a second time.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from heapq import merge
from itertools import groupby
from math import inf
from operator import attrgetter
from typing import Any

from sqlalchemy import BigInteger, Double, bindparam, literal_column, select

from fsm_agent.store import hours, lists, queries
from fsm_agent.store.lists import Outline
from fsm_agent.store.runs import REMOVED
from fsm_agent.store.sql import TENANT, Params, Statement, Transaction, is_listed
from fsm_agent.store.tables import records, runs, terms
from fsm_agent.values import data, evidence
from fsm_agent.values.evidence import Body

Read = Callable[[Callable[[Transaction], Any]], Any]

_PAGE = 200
_PKS_AT_ONCE = 100_000  # Each page of a time index sorts the whole span, so those pages are large.

_PK = attrgetter("pk")
_AFTER, _LIMIT = bindparam("after", type_=BigInteger), bindparam("limit", type_=BigInteger)
_OUTLINES = select(*(runs.c[name] for name in (*Outline._fields, "tenant"))).order_by(runs.c.pk)
_AT = Statement(lambda dialect: _OUTLINES.where(is_listed(dialect, runs.c.pk, "pks")))
_CHILDREN = Statement(lambda _: _OUTLINES.where(runs.c.parent_id == bindparam("target")))
_ANY_RECORD = Statement(
    lambda dialect: select(records.c.run_pk).where(is_listed(dialect, records.c.run_pk, "pks")).limit(1)
)
_BODIES = Statement(
    lambda _: (
        select(records.c.pk, records.c.body)
        .where(records.c.run_pk == bindparam("target"))
        .order_by(records.c.pk)
    )
)


def _distinct(run_pk: Any, *where: Any) -> Statement:
    # The addition keeps the planner from walking the table's index by run, which would read every run.
    pk = run_pk + literal_column("0")
    return Statement(lambda _: select(pk).where(*where, pk > _AFTER).distinct().order_by(pk).limit(_LIMIT))


_IN_HOURS = _distinct(terms.c.run_pk, hours.IN_RANGE)
_WITH_RECORDS = _distinct(
    records.c.run_pk,
    records.c.tenant == TENANT,
    records.c.at >= bindparam("since", type_=Double),
    records.c.at <= bindparam("until", type_=Double),
)


def in_span(
    read: Read, agent: str | None, since: datetime | None, until: datetime | None
) -> Iterator[Outline]:
    """Yield each run in which something may have happened in the span. Some may be of other agents."""
    tenant = read(attrgetter("tenant"))
    if since or until:
        kept = _selected(read, _IN_HOURS, hours.between(tenant, since, until))
    else:
        kept = _listed(read, agent)
    span = {"since": since.timestamp() if since else -inf, "until": until.timestamp() if until else inf}
    recorded = _selected(read, _WITH_RECORDS, {"whose": tenant, **span})
    return (next(same) for _, same in groupby(merge(kept, recorded, key=_PK), _PK))


def root(tx: Transaction, run_id: str) -> Outline:
    """Return the run with this id. Raise `UnknownRun` if there is none, or if it has left no records."""
    row = queries.find_even_removed(tx, run_id) if data.is_name(run_id) else None
    if not row or (row.state == REMOVED and not (have_records(tx, [row.pk]) or _children(tx, row.id))):
        raise queries.unknown_run(run_id)
    return _at(tx, [row.pk])[0]


def family(read: Read, run: Outline) -> Iterator[Outline]:
    """Yield the run and its descendants. A tombstone keeps its parent's id if its family has records."""
    yield run
    for child in read(partial(_children, run_id=run.id)):
        yield from family(read, child)


def have_records(tx: Transaction, pks: Sequence[int]) -> bool:
    return bool(tx.rows(_ANY_RECORD, {"pks": data.dumps(pks)}))


def bodies(tx: Transaction, run_pk: int) -> list[Body]:
    """Return the bodies of a run's records, oldest first."""
    return [_body(*row) for row in tx.rows(_BODIES, {"target": run_pk})]


def _body(pk: int, text: str) -> Body:
    if not (body := evidence.body_of(text)):
        raise evidence.damaged(pk)
    return body


def _listed(read: Read, agent: str | None) -> Iterator[Outline]:
    after = 0
    while page := read(partial(lists.outlines, page=lists.Page({"agent": agent}, None, _PAGE), after=after)):
        yield from page
        after = page[-1].pk


def _selected(read: Read, statement: Statement, params: Params) -> Iterator[Outline]:
    """Yield the runs whose pks a statement selects."""
    page = {**params, "after": 0, "limit": _PKS_AT_ONCE}
    while True:
        pks = [pk for (pk,) in read(lambda tx: tx.rows(statement, page))]
        for start in range(0, len(pks), _PAGE):
            yield from read(partial(_at, pks=pks[start : start + _PAGE]))
        if len(pks) < _PKS_AT_ONCE:
            return
        page["after"] = pks[-1]


def _at(tx: Transaction, pks: Sequence[int]) -> list[Outline]:
    return _outlines(tx, _AT, {"pks": data.dumps(pks)})


def _children(tx: Transaction, run_id: str) -> list[Outline]:
    return _outlines(tx, _CHILDREN, {"target": run_id})


def _outlines(tx: Transaction, statement: Statement, params: Params) -> list[Outline]:
    # In the SQL, a condition on the tenant could draw the planner to the index of all the tenant's runs.
    return [Outline(*row) for *row, tenant in tx.rows(statement, params) if tenant == tx.tenant]
