"""The usage of each model call, from which totals are summed.

A row is added in the commit that stores the call's outcome, and for nothing else. So a parent's count of its
child, a restore and a fork add none. Rows outlive their runs.
"""

import logging
from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import add
from typing import Any, Literal, get_args

from pydantic_core import from_json
from sqlalchemy import BigInteger, cast, func, select, tuple_, update

from fsm_agent.core.draft import Draft
from fsm_agent.errors import DamagedData
from fsm_agent.store.encrypted import USAGE_LABELS
from fsm_agent.store.sql import TENANT, Insert, Transaction, Writes, placeholders
from fsm_agent.store.tables import usage
from fsm_agent.values import data
from fsm_agent.values.usage import Usage, summed

logger = logging.getLogger("fsm_agent")

Grouping = Literal["agent", "user", "tenant", "day"]
Totals = dict[str | None, Usage]

LABEL = "label:"  # Before a label's name, this tells it from a `Grouping` of the same name.
BATCH = 20_000
_DAY = 86400
_MILLION = 10**6
_ADD = Insert(usage, tenant=TENANT, **placeholders(*usage.c.keys()[1:]))
_TOKENS = usage.c.input_tokens, usage.c.output_tokens, usage.c.cached_tokens
# SQLite's integers would overflow at nine million dollars, so the cost is summed in two parts.
_SUMS = [func.sum(x) for x in (*_TOKENS, usage.c.cost // _MILLION, usage.c.cost % _MILLION, usage.c.unpriced)]


def of_step(tx: Transaction, draft: Draft) -> Writes:
    """Return the write that records the step's model call, if it had one that reported usage."""
    if not (billed := draft.billed):
        return []
    run, labels = draft.run, draft.head.labels
    row = {
        "whose": tx.tenant,
        "at": draft.context.now,
        "run_pk": run.pk,
        "version": run.version,
        "agent": run.agent,
        "user_id": run.head.user,
        "labels": USAGE_LABELS.encrypt(tx, data.dumps(labels), tx.tenant, run.pk) if labels else None,
        "input_tokens": billed.input,
        "output_tokens": billed.output,
        "cached_tokens": billed.cached,
        "cost": billed.cost,
        "unpriced": int(billed.unpriced > 0),
    }
    return [(_ADD, row)]


def totals(
    tx: Transaction,
    tenants: list[str],
    group_by: str,
    since: float | None,
    until: float | None,
    agent: str | None = None,
) -> Totals:
    """Sum these tenants' calls by a `Grouping` or a label. The keys are in order, with None last."""
    where = [] if since is None else [usage.c.at >= since]
    where += [] if until is None else [usage.c.at < until]
    where += [] if agent is None else [usage.c.agent == agent]
    groups = _by_column if group_by in get_args(Grouping) else _by_label
    sums: dict[str | None, Sequence[Any]] = {}
    for tenant in tenants:
        for name, *numbers in groups(tx, [usage.c.tenant == tenant, *where], group_by):
            sums[name] = tuple(map(add, sums.get(name, repeat(0)), map(int, numbers)))
    return {name: _as_usage(*sums[name]) for name in sorted(sums, key=lambda name: (name is None, name))}


def _as_usage(input: int, output: int, cached: int, millions: int, rest: int, unpriced: int) -> Usage:
    return summed(input, output, cached, millions * _MILLION + rest, is_complete=not unpriced)


def _by_column(tx: Transaction, where: list[Any], group_by: str) -> Iterator[Sequence[Any]]:
    """Yield each group's name, followed by its `_SUMS`."""
    if group_by == "day":
        days = usage.c.at / _DAY
        key: Any = cast(func.floor(days) if tx.postgres else days, BigInteger)  # PostgreSQL's cast rounds.
    else:
        key = usage.c["user_id" if group_by == "user" else group_by]
    for name, *sums in tx.rows(select(key.label("grouped_by"), *_SUMS).where(*where).group_by("grouped_by")):
        yield data.instant(name * _DAY).date().isoformat() if group_by == "day" else name or None, *sums


def _by_label(tx: Transaction, where: list[Any], group_by: str) -> Iterator[Sequence[Any]]:
    """Yield the label's value and the `_SUMS` of calls with the same labels. A value may come many times.

    No two ciphertexts are alike, so encrypted labels are grouped by their run, whose labels never change.
    """
    name = group_by.removeprefix(LABEL)
    query = select(func.min(usage.c.labels), usage.c.tenant, func.min(usage.c.run_pk), *_SUMS)
    query = query.group_by(usage.c.tenant, usage.c.run_pk if tx.keyring else usage.c.labels)
    for batch in _batches(tx, where):
        for stored, tenant, run_pk, *sums in tx.rows(query.where(*batch)):
            try:
                labels = from_json(USAGE_LABELS.decrypt(tx, stored, tenant, run_pk)) if stored else {}
            except DamagedData as error:
                logger.error("counting model calls as having no labels: %s", error)
                labels = {}
            yield labels.get(name), *sums


def _batches(tx: Transaction, where: list[Any]) -> Iterator[list[Any]]:
    """Yield conditions that divide these rows by time, so that about `BATCH` of them are read at once."""
    rest = where
    while found := tx.rows(select(usage.c.at).where(*rest).order_by(usage.c.at).offset(BATCH).limit(1)):
        # With two bounds on one side, SQLite would use the first to walk its index.
        yield [usage.c.at <= found[0][0], *rest]
        rest = [usage.c.at > found[0][0], *where]
    yield rest


def has_more_calls(tx: Transaction, since: float, count: int) -> bool:
    """Return whether the tenant has over `count` calls from this time on. No more rows than that are read."""
    recent = select(usage.c.at).where(usage.c.tenant == tx.tenant, usage.c.at >= since)
    return bool(tx.rows(recent.order_by(usage.c.at).offset(count).limit(1)))


def anonymize(tx: Transaction, user: str, most: int) -> int:
    """Take the name and the labels, which may repeat it, off some of a user's calls. Return how many."""
    theirs = usage.c.user_id == user, usage.c.tenant == tx.tenant
    some = tuple_(*usage.primary_key).in_(select(*usage.primary_key).where(*theirs).limit(most))
    return len(tx.rows(update(usage).where(some).values(user_id=None, labels=None).returning(usage.c.run_pk)))
