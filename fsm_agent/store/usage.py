"""The usage of each model call, from which totals are summed.

A row is added in the commit that stores the call's outcome, and for nothing else. So a parent's count of its
child, a restore and a fork add none. Rows outlive their runs.
"""

from typing import Any, Literal, get_args

from sqlalchemy import JSON, BigInteger, cast, func, literal, select, tuple_, update

from fsm_agent.core.draft import Draft
from fsm_agent.store.sql import TENANT, Insert, Transaction, Writes, placeholders
from fsm_agent.store.tables import usage
from fsm_agent.values import data
from fsm_agent.values.usage import Usage, summed

Grouping = Literal["agent", "user", "tenant", "day"]
Totals = dict[str | None, Usage]

LABEL = "label:"  # Before a label's name, this tells it from a `Grouping` of the same name.
_DAY = 86400
_MILLION = 10**6
_ADD = Insert(usage, tenant=TENANT, **placeholders(*usage.c.keys()[1:]))


def of_step(tx: Transaction, draft: Draft) -> Writes:
    """Return the write that records the step's model call, if it had one that reported usage."""
    if not (billed := draft.billed):
        return []
    run = draft.run
    row = {
        "whose": tx.tenant,
        "at": draft.context.now,
        "run_pk": run.pk,
        "version": run.version,
        "agent": run.agent,
        "user_id": run.head.user,
        "labels": data.dumps(run.head.labels) if run.head.labels else None,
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
    where = [usage.c.tenant == TENANT]
    where += [] if since is None else [usage.c.at >= since]
    where += [] if until is None else [usage.c.at < until]
    where += [] if agent is None else [usage.c.agent == agent]
    key = _key(tx, group_by).label("grouped_by")
    # SQLite's integers would overflow at nine million dollars, so the cost is summed in two parts.
    millions, rest = usage.c.cost // _MILLION, usage.c.cost % _MILLION
    sums = (
        usage.c.input_tokens,
        usage.c.output_tokens,
        usage.c.cached_tokens,
        millions,
        rest,
        usage.c.unpriced,
    )
    query = select(key, *map(func.sum, sums)).where(*where).group_by("grouped_by")
    found: Totals = {}
    for tenant in tenants:
        for name, *numbers in tx.rows(query.params(whose=tenant)):
            input, output, cached, high, low, unpriced = map(int, numbers)
            name = data.instant(name * _DAY).date().isoformat() if group_by == "day" else name or None
            found[name] = summed(input, output, cached, high * _MILLION + low, is_complete=not unpriced)
    return {name: found[name] for name in sorted(found, key=lambda name: (name is None, name))}


def _key(tx: Transaction, group_by: str) -> Any:
    if group_by == "day":
        days = usage.c.at / _DAY
        return cast(func.floor(days) if tx.postgres else days, BigInteger)  # PostgreSQL's cast rounds.
    if group_by in get_args(Grouping):
        return usage.c["user_id" if group_by == "user" else group_by]
    name = group_by.removeprefix(LABEL)
    if tx.postgres:
        return func.json_extract_path_text(cast(usage.c.labels, JSON), literal(name))
    # A JSON path could not spell every name.
    pairs = func.json_each(usage.c.labels).table_valued("key", "value")
    return select(pairs.c.value).where(pairs.c.key == name).scalar_subquery()


def anonymize(tx: Transaction, user: str, most: int) -> int:
    """Take the name and the labels, which may repeat it, off some of a user's calls. Return how many."""
    theirs = usage.c.user_id == user, usage.c.tenant == tx.tenant
    some = tuple_(*usage.primary_key).in_(select(*usage.primary_key).where(*theirs).limit(most))
    return len(tx.rows(update(usage).where(some).values(user_id=None, labels=None).returning(usage.c.run_pk)))
