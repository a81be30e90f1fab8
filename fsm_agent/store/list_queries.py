"""The SQL of lists. `lists.py` chooses the index that a query walks, and names it in the parameters.

A planner does not know how common a label, a word or a person is. So each query here leaves it one way to the
rows, and checks every other filter row by row. Building a statement costs ten times as much as running it, so
there is one for each set of parameters. Beside `after`, `limit` and the names of columns, those are:

    label_N, word_N     the row has this label, or its run has this word
    walked_label        the same, and that label's list is walked; so is a word's, for `walked_word`
    involving           the row's run is listed under one of these terms of a person
    audience            the action is open to anyone, or to one of these names and roles
    range_N             one of those terms or names, whose list is walked
    pks, run_pks, ids   the action is one of these few
    decider             the action is on this person's timeline, which is walked from `after_at`
    due                 the action has a deadline. The deadlines are walked, from `after_at`
    doubts              the action is a doubt, and the pending doubts are walked
    undue               the action has no deadline
    newest              the order is reversed
"""

from functools import cache
from typing import Any, Literal

from sqlalchemy import (
    BigInteger,
    Boolean,
    Double,
    Integer,
    Table,
    Text,
    and_,
    bindparam,
    false,
    func,
    literal_column,
    or_,
    select,
    tuple_,
    union,
    union_all,
)

from fsm_agent.store import labels, runs, tables, terms
from fsm_agent.store.encrypted import ACTION
from fsm_agent.store.labels import ListName
from fsm_agent.store.sql import TENANT, Statement, is_among, is_listed, listed
from fsm_agent.values.runs import State

Filters = frozenset[str]  # Filters are the names of a query's parameters.
Content = Literal["data", "eligibility"]

FEW = 500  # A list with fewer entries than this is read whole, rather than checked row by row.
FEW_ACTIONS = "pks", "run_pks", "ids"
RUN_KEYS = "id", "parent_id", "session_id", "user_id"  # Each of these columns of a run has an index.

_RUNS, _ACTIONS, _AUDIENCE, _TIMELINES = tables.runs, tables.actions, tables.audience, tables.timelines
_CONTENT = {"data": ACTION.with_row, "eligibility": (_ACTIONS.c.eligibility,)}
_ZERO: Any = literal_column("0")
_ONE: Any = literal_column("1")
_FEW: Any = literal_column(str(FEW))
# These are literals, since a database does not use a partial index for a value that is a parameter.
_PENDING = _ACTIONS.c.status == literal_column("'pending'")
_ANYONE = _ACTIONS.c.restricted == _ZERO
_AFTER, _AFTER_AT = bindparam("after", type_=BigInteger), bindparam("after_at", type_=Double)


def named(filters: Filters, *kinds: str) -> list[str]:
    """Return the numbered parameters of these kinds, such as `label_0` and `label_1`."""
    return sorted(name for name in filters if name.rpartition("_")[0] in kinds)


@cache
def of_runs(columns: tuple[str, ...], filters: Filters) -> Statement:
    """Return the query for a page of runs."""
    pk, query = _RUNS.c.pk, select(*(_RUNS.c[name] for name in columns))

    def build(dialect: str) -> Any:
        where = [*_conditions(_RUNS, filters), *_run_checks(dialect, pk, filters)]
        where += _label_checks(pk, filters, "runs")
        kept = _RUNS.c.state != runs.REMOVED
        if walked := [name for name in filters if name.startswith(("walked_", "range_"))]:
            pages = [_walk(name, "runs", pk, [*where, kept], filters) for name in sorted(walked)]
            return _first(query.where(pk.in_(_together(pages))), filters, pk)
        if not filters.isdisjoint(RUN_KEYS):
            return _page(query.where(*where, kept), filters, pk)
        # The query has one index range for each state, which skips tombstones and other tenants.
        states: list[Any] = [bindparam("state")] if "state" in filters else [state.value for state in State]
        pages = [_page(query.where(*where, _in_state(dialect, each)), filters, pk) for each in states]
        ranges = union_all(*(each.subquery().select() for each in pages)).subquery()
        return _first(ranges.select(), filters, ranges.c.pk)

    return Statement(build)


def _in_state(dialect: str, state: Any) -> Any:
    """Once it has statistics, SQLite takes every state to be common, and would scan the table for it."""
    return func.unlikely(_RUNS.c.state == state) if dialect == "sqlite" else _RUNS.c.state == state


@cache
def of_actions(among: ListName, content: Content, filters: Filters) -> Statement:
    """Return the query for a page of actions. A row has a pk, a time, its run's pk and the `content`."""
    pk, deadline = _ACTIONS.c.pk, _ACTIONS.c.expires_at
    query = select(pk, deadline, _ACTIONS.c.run_pk, *_CONTENT[content])

    def build(dialect: str) -> Any:
        where = _action_conditions(dialect, among, filters)
        key = (deadline, pk) if "due" in filters else (pk,)
        if "decider" in filters:
            return _decided(content, where, filters)
        if few := [_one_of_few(dialect, name) for name in FEW_ACTIONS if name in filters]:
            # As an expression, the order does not draw the planner to another index.
            fits = _unindexed(*where, _past(filters, *key))
            return _first(query.where(*few, fits), filters, *(each + _ZERO for each in key))
        if "walked_label" in filters:
            pages = [_walk("walked_label", among, pk, where, filters)]
        elif ranges := named(filters, "range"):
            pages = [_page(select(pk).where(_ANYONE, *where), filters, pk)]
            for name in ranges:
                theirs = (
                    *_audience(_AUDIENCE.c.who == bindparam(name)),
                    _fits(pk, _AUDIENCE.c.action_pk, where),
                )
                pages.append(
                    _page(select(_AUDIENCE.c.action_pk).where(*theirs), filters, _AUDIENCE.c.action_pk)
                )
        else:
            return _page(query.where(*where), filters, *key)
        found = _together(pages).subquery()
        return _first(query.where(pk.in_(_first(found.select(), filters, found.c[0]))), filters, pk + _ZERO)

    return Statement(build)


@cache
def of_one_audience(filters: Filters) -> Statement:
    """Do as `of_actions` for the actions that are open to `range_0`, or without that to anyone."""
    pk, listed_pk = _ACTIONS.c.pk, _AUDIENCE.c.action_pk
    query = select(pk, _ACTIONS.c.expires_at, _ACTIONS.c.run_pk, _ACTIONS.c.eligibility)

    def build(dialect: str) -> Any:
        where = _action_conditions(dialect, "pending", filters)
        if "range_0" not in filters:
            return _page(query.where(_ANYONE, *where), filters, pk)
        theirs = _audience(_AUDIENCE.c.who == bindparam("range_0"))
        return _page(query.where(*theirs, pk == listed_pk + _ZERO, _unindexed(*where)), filters, listed_pk)

    return Statement(build)


def _one_of_few(dialect: str, name: str) -> Any:
    if name != "run_pks":
        return is_listed(dialect, _ACTIONS.c[name.removesuffix("s")], name)
    # Without statistics PostgreSQL expects many actions for each run, and would compile the query with JIT.
    theirs = _ACTIONS.alias("theirs")
    return is_among(
        dialect, _ACTIONS.c.pk, select(theirs.c.pk).where(is_listed(dialect, theirs.c.run_pk, name))
    )


def _unindexed(*where: Any) -> Any:
    """Return the conditions in a form for which a planner uses no index."""
    return func.coalesce(and_(*where), false(), type_=Boolean)


def _decided(content: Content, where: list[Any], filters: Filters) -> Any:
    at, pk = _TIMELINES.c.at, _TIMELINES.c.action_pk
    theirs = _TIMELINES.c.term == bindparam("decider"), _fits(_ACTIONS.c.pk, pk, where)
    found = _page(select(pk, at).where(*theirs), filters, at, pk).subquery()
    query = select(*found.c, _ACTIONS.c.run_pk, *_CONTENT[content]).where(_ACTIONS.c.pk == found.c.action_pk)
    return _first(query, filters, found.c.at, found.c.action_pk)


def _action_conditions(dialect: str, among: ListName, filters: Filters) -> list[Any]:
    pk, run_pk = _ACTIONS.c.pk, _ACTIONS.c.run_pk
    where = _conditions(_ACTIONS, filters)
    if among == "pending":
        where.append(_PENDING)
        if filters.isdisjoint(["kind", "doubts"]):
            # Nobody settles an action of this kind, and the child's own actions are listed.
            where.append(_ACTIONS.c.kind != "child")
    if "due" in filters:
        where.append(_ACTIONS.c.expires_at.is_not(None))
    if "doubts" in filters:
        where.append(_ACTIONS.c.kind == literal_column("'in_doubt'"))
    if "undue" in filters:
        where.append(_ACTIONS.c.expires_at.is_(None))
    if of_run := [_RUNS.c[name] == bindparam(name) for name in ("session_id", "user_id") if name in filters]:
        where.append(_fits(_RUNS.c.pk, run_pk, of_run))
    if "audience" in filters:
        # Each name is looked up by itself, since PostgreSQL may leave a list of names out of an index scan.
        name = listed(dialect, "audience", Text).subquery().c[0]
        theirs = _has(_AUDIENCE.c.action_pk, _audience(_AUDIENCE.c.who == name), pk)
        where.append(or_(_ANYONE, select(name).where(theirs).limit(_ONE).scalar_subquery().is_not(None)))
    return [*where, *_run_checks(dialect, run_pk, filters), *_label_checks(pk, filters, among)]


def _audience(who: Any) -> list[Any]:
    return [_AUDIENCE.c.tenant == TENANT, who, _AUDIENCE.c.since <= bindparam("now")]


def _conditions(table: Table, filters: Filters) -> list[Any]:
    where = [table.c.tenant == TENANT]
    where += [each == bindparam(each.name) for each in table.c if each.name in filters]
    if "id_prefix" in filters:
        prefix = bindparam("id_prefix", type_=Text)
        where.append(func.substr(table.c.id, 1, func.length(prefix)) == prefix)
    return where


def _label_checks(pk: Any, filters: Filters, among: ListName) -> list[Any]:
    return [_has(*labels.of_label(name, among), pk) for name in named(filters, "label")]


def _run_checks(dialect: str, run_pk: Any, filters: Filters) -> list[Any]:
    where = [_has(*terms.of_word(name), run_pk) for name in named(filters, "word")]
    if "involving" in filters:
        where.append(_has(*terms.of_person(dialect, "involving"), run_pk))
    return where


def _entries(name: str, among: ListName) -> tuple[Any, list[Any]]:
    """Return the pk column of the list that a parameter names, and the conditions that select that list."""
    if "label" in name:
        return labels.of_label(name, among)
    return terms.of_word(name) if "word" in name else terms.of_one_term(name)


def _has(listed_pk: Any, where: list[Any], pk: Any) -> Any:
    """Return the condition that a pk is on a list. A planner cannot make a join of this form."""
    found = select(listed_pk).where(*where, listed_pk == pk).correlate_except(listed_pk.table)
    return found.limit(_ONE).scalar_subquery().is_not(None)


def _fits(pk: Any, listed_pk: Any, where: list[Any]) -> Any:
    """Return whether a listed row meets the conditions. This leaves no way to the row but its primary key."""
    return select(and_(*where)).where(pk == listed_pk).correlate_except(pk.table).scalar_subquery()


def _walk(name: str, among: ListName, pk: Any, where: list[Any], filters: Filters) -> Any:
    """Return the query for the next pks on one list whose rows meet the conditions."""
    listed_pk, on_list = _entries(name, among)
    query = select(listed_pk).where(*on_list, _fits(pk, listed_pk, where))
    return _page(query.distinct() if name.startswith("range_") else query, filters, listed_pk)


def _together(pages: list[Any]) -> Any:
    return union(*(each.subquery().select() for each in pages)) if pages[1:] else pages[0]


def _past(filters: Filters, *key: Any) -> Any:
    ours, bound = (tuple_(*key), tuple_(_AFTER_AT, _AFTER)) if key[1:] else (key[0], _AFTER)
    return ours < bound if "newest" in filters else ours > bound


def _page(query: Any, filters: Filters, *key: Any) -> Any:
    return _first(query.where(_past(filters, *key)), filters, *key)


def _first(query: Any, filters: Filters, *key: Any) -> Any:
    order = (each.desc() if "newest" in filters else each for each in key)
    return query.order_by(*order).limit(bindparam("limit", type_=Integer))


@cache
def sample(name: str, among: ListName) -> Statement:
    """Return the query for the count, the last and the first of a list's first `FEW` entries past `after`."""
    pk, where = _entries(name, among)
    some = select(pk.label("pk")).where(*where, pk > _AFTER).order_by(pk).limit(_FEW).subquery()
    return Statement(lambda _: select(func.count(), func.max(some.c.pk), func.min(some.c.pk)))


@cache
def some_runs(name: str) -> Statement:
    """Return the query for up to `FEW` pks of the runs that one parameter selects."""

    def build(dialect: str) -> Any:
        if name in RUN_KEYS:
            key = _RUNS.c[name], _RUNS.c.tenant, _RUNS.c.pk
            return select(_RUNS.c.pk).where(*_conditions(_RUNS, frozenset([name]))).order_by(*key).limit(_FEW)
        pk, where = terms.of_person(dialect, name) if name == "involving" else terms.of_word(name)
        return select(pk).where(*where).order_by(pk.table.c.term, pk).limit(_FEW)

    return Statement(build)
