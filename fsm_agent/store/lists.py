"""Lists of runs and actions, a page at a time.

This module chooses the index that a list walks, and `list_queries.py` has the SQL. What an index cannot tell,
such as whether a word has become a secret, is then checked on the rows that it gives.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice
from math import inf
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from sqlalchemy import Table, bindparam, select

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import DamagedData
from fsm_agent.store import (
    actions,
    audiences,
    labels,
    list_queries,
    queries,
    runs,
    secrets,
    sql,
    tables,
    terms,
    timelines,
)
from fsm_agent.store.encrypted import ACTION, log_skipped
from fsm_agent.store.labels import ListName
from fsm_agent.store.list_queries import FEW, FEW_ACTIONS, RUN_KEYS, Content, Filters, named
from fsm_agent.store.sql import TENANT, Rows, Statement, Transaction
from fsm_agent.values import data, policy, words
from fsm_agent.values.actions import Action, Actor
from fsm_agent.values.involvement import involves
from fsm_agent.values.labels import Labels, checked
from fsm_agent.values.masking import SecretSet
from fsm_agent.values.runs import AWAITING_INPUT, Run
from fsm_agent.values.words import Search

Params = dict[str, Any]
Order = Literal["oldest", "newest", "deadline"]

_TABLES: dict[type, Table] = {Run: tables.runs, Action: tables.actions}
_ALL = 2**31 - 1
_LAST_PK = 2**63 - 1
_RANGES_AT_ONCE = 20  # SQLite limits the terms of a UNION.
_NO_WORD = "?"  # A search that is all punctuation looks this up, and so finds nothing at once.
_WORDS_LOOKED_UP = 4  # The index is asked for a search's longest words, and the rest are checked on the rows.


@dataclass(frozen=True)
class Position:
    """A place in a list, given as a row's pk. Unlike an id, it still serves once that row is removed."""

    pk: int


@dataclass(frozen=True)
class Page:
    """The filters and bounds of one page. `equal` maps each column to its value, or to None for any."""

    equal: Mapping[str, object]
    after: str | Position | None
    limit: int | None
    id_prefix: str | None = None
    labels: Labels | None = None
    order: Order = "oldest"
    search: Search | None = None
    involving: Actor | None = None
    actor: Actor | None = None  # Only the pending actions that this person may settle are listed.
    decided_by: str | None = None
    now: float | None = None  # With None, the server's clock tells who may settle an action.

    def params(self, tx: Transaction, after: int | None) -> Params:
        filters = {**self.equal, "id_prefix": self.id_prefix}
        given = {name: value for name, value in filters.items() if value is not None}
        params: Params = {name: data.name(value, name.removesuffix("_id")) for name, value in given.items()}
        params |= {f"label_{n}": each for n, each in enumerate(labels.digests(checked(self.labels)))}
        if self.search:
            longest = sorted(self.search.words or [_NO_WORD], key=len)[-_WORDS_LOOKED_UP:]
            params |= {f"word_{n}": each for n, each in enumerate(terms.of_words(tx.tenant, longest))}
        if self.actor or self.involving:
            params["now"] = sql.current_time(tx, self.now)
        # For one person, the two filters together give what `need_to_know` lets them settle.
        both = self.involving == self.actor
        if self.actor:
            params["audience"] = audiences.of_actor(self.actor, need_to_know=both)
        if self.involving and not both:
            params["involving"] = terms.of_actor(tx.tenant, self.involving)
        if self.order == "newest":
            params["newest"] = True
        params["limit"] = _ALL if self.limit is None else min(data.whole(self.limit, "limit"), _ALL)
        return params | {"whose": tx.tenant, "after": _start(params) if after is None else after}


class Outline(NamedTuple):
    pk: int
    id: str
    agent: str
    parent_id: str | None
    stage: str | None


class _Sample(NamedTuple):
    """The beginning of an index's list. Of two samples, the greater is of the list that is more sparse."""

    whole: bool  # The list has no more than the sample.
    last: int
    first: int


def list_runs(tx: Transaction, page: Page) -> list[Checkpoint]:
    params = page.params(tx, _after(page, lambda run_id: queries.head(tx, run_id).pk))
    batches = _run_batches(tx, runs.HeadRow._fields[:-1], params)
    return _first(page, (_checked_runs(tx, page, params, rows) for rows in batches))


def outlines(tx: Transaction, page: Page, after: int) -> list[Outline]:
    """Return an outline of each run after this pk, without loading the runs."""
    return [Outline(*row) for row in next(_run_batches(tx, Outline._fields, page.params(tx, after)), ())]


def list_actions(tx: Transaction, run_id: str | None, page: Page) -> list[Action]:
    params = page.params(tx, _after(page, partial(_action_pk, tx)))
    if run_id is not None:
        params["run_pk"] = queries.head(tx, run_id).pk
    if page.decided_by is not None:
        params["decider"] = timelines.of_decider(tx.tenant, data.name(page.decided_by, "decided_by"))
        at = timelines.time_of(tx, params["decider"], params["after"]) if page.after else None
        # If the action has been removed, and its time with it, the list starts again rather than skip any.
        params["after_at"] = (inf if page.order == "newest" else -inf) if at is None else at
    batches = _action_batches(tx, "actions", "data", params)
    return _first(page, (_checked_actions(tx, page, params, rows) for rows in batches))


def list_pending(tx: Transaction, run_id: str | None, page: Page) -> list[Action]:
    params = _pending_params(tx, run_id, page)
    walk = (
        _by_deadline
        if page.order == "deadline"
        else partial(_action_batches, among="pending", content="data")
    )
    return _first(page, (_checked_actions(tx, page, params, rows) for rows in walk(tx, params=params)))


def count_pending(tx: Transaction, run_id: str | None, page: Page) -> int:
    """Return how many actions `list_pending` would give. Unless it must read them, it reads their index."""
    params = _pending_params(tx, run_id, page)
    most, params["limit"] = params["limit"], min(params["limit"], 10 * FEW)
    found: Iterable[Iterable[object]]
    if page.search or "involving" in params:
        batches = _action_batches(tx, "pending", "data", params)
        found = (_checked_actions(tx, page, params, rows) for rows in batches)
    else:
        found = _batches_to_count(tx, params)
        if page.actor:
            found = _eligible(tx, page.actor, params["now"], found)
    return sum(1 for _ in islice(chain.from_iterable(found), most))


def _first(page: Page, batches: Iterable[Iterable[Any]]) -> list[Any]:
    return list(islice(chain.from_iterable(batches), None if page.limit is None else min(page.limit, _ALL)))


def _start(params: Params) -> int:
    return _LAST_PK if "newest" in params else 0


def _after(page: Page, pk_of: Callable[[str], int]) -> int | None:
    if page.after is None:
        return None
    return page.after.pk if isinstance(page.after, Position) else pk_of(page.after)


def _action_pk(tx: Transaction, action_id: str) -> int:
    if number := data.is_name(action_id) and number_of(tx, Action, action_id):
        return number
    raise queries.unknown_action(action_id)


def _pending_params(tx: Transaction, run_id: str | None, page: Page) -> Params:
    params = page.params(tx, _after(page, partial(_action_pk, tx)))
    if params.get("kind") == "in_doubt":
        params["doubts"] = params.pop("kind")
    if run_id is not None:
        run = runs.without_journal(queries.head(tx, run_id))
        own = [call.pending for call in run.head.calls if call.pending]
        params["ids"] = [action.id for action in (*own, *run.pending)]
    return params


# Choosing an index, and walking it


def _run_batches(tx: Transaction, columns: tuple[str, ...], params: Params) -> Iterator[Rows]:
    keyed = not params.keys().isdisjoint(RUN_KEYS)
    other_index = keyed or "state" in params or "involving" in params
    params = _with_list_to_walk(tx, params, "runs", other_index=other_index)
    walks = keyed or "walked_label" in params or "walked_word" in params
    if not walks and "involving" in params and params.get("state", AWAITING_INPUT) != AWAITING_INPUT:
        # A long list of one person's is mostly of runs that wait for their role.
        walks = _few_runs(tx, params, ["involving"]) is None
    ranges = [] if walks else params.pop("involving", [])
    return _batches(tx, partial(list_queries.of_runs, columns), params, ranges)


def _action_batches(tx: Transaction, among: ListName, content: Content, params: Params) -> Iterator[Rows]:
    params, ranges = _with_index(tx, among, params)
    return _batches(tx, partial(list_queries.of_actions, among, content), params, ranges)


def _batches_to_count(tx: Transaction, params: Params) -> Iterator[Rows]:
    """Yield pending actions in no order, which spares a count the merging of a person's lists."""
    params, ranges = _with_index(tx, "pending", params)
    if not ranges:
        yield from _batches(tx, partial(list_queries.of_actions, "pending", "eligibility"), params, [])
        return
    seen: set[int] = set()
    for one in [], *([name] for name in ranges):
        for rows in _batches(tx, list_queries.of_one_audience, params, one):
            yield [row for row in rows if row[0] not in seen]
            seen.update(map(itemgetter(0), rows))


def _with_index(tx: Transaction, among: ListName, params: Params) -> tuple[Params, list[str]]:
    """Return the parameters that name the best index of actions, and any audiences to walk instead."""
    if not params.keys().isdisjoint(["decider", "due", "doubts", "run_pk", *FEW_ACTIONS]):
        return params, []
    of_runs = [*named(frozenset(params), "word"), "session_id", "user_id", "involving"]
    if (few := _few_runs(tx, params, of_runs)) is not None:
        return params | {"run_pks": few}, []
    params = _with_list_to_walk(tx, params, among, other_index="audience" in params)
    return params, [] if "walked_label" in params else params.pop("audience", [])


def _by_deadline(tx: Transaction, params: Params) -> Iterator[Rows]:
    """Yield the pending actions that have a deadline, soonest first, and then the others, oldest first."""
    last = actions.at(tx, [params["after"]]).get(params["after"]) if params["after"] else None
    # If the action has been removed, and its deadline with it, the list starts again rather than skip any.
    after, deadline = (
        (params["after"], last.expires_at) if last and (last.tenant or "") == tx.tenant else (0, None)
    )
    # A short list is sorted, since a walk through all deadlines would pass mostly other people's.
    batches = _batches_to_count(tx, params | {"after": 0, "limit": FEW})
    some = list(islice(chain.from_iterable(batches), FEW))
    if len(some) < FEW:
        params = params | {"pks": [row[0] for row in some]}
    if deadline or not after:
        due = {"due": True, "after": after, "after_at": deadline.timestamp() if deadline else -inf}
        yield from _action_batches(tx, "pending", "data", params | due)
    undue = {"undue": True, "after": 0 if deadline else after}
    yield from _action_batches(tx, "pending", "data", params | undue)


def _few_runs(tx: Transaction, params: Params, names: list[str]) -> list[int] | None:
    """Return the pks of the runs that one of these parameters selects, if any of them selects only a few."""
    for name in names:
        if name in params and len(rows := tx.rows(list_queries.some_runs(name), _as_sql(params))) < FEW:
            return [pk for (pk,) in rows]
    return None


def _with_list_to_walk(tx: Transaction, params: Params, among: ListName, *, other_index: bool) -> Params:
    """Return the parameters with the label or word whose list the query will walk, if any, renamed.

    The most sparse list is walked, unless it is long and there is an `other_index`.
    """
    params = dict(params)
    names = named(frozenset(params), "label", *["word"] * (among == "runs"))
    if len(names) > 1 or (names and other_index):
        forwards = "newest" not in params
        samples = {name: _sample(tx, name, params[name], among, params["after"] * forwards) for name in names}
        if forwards:
            params["after"] = max(params["after"], *(each.first - 1 for each in samples.values()))
        sparse = max(names, key=samples.__getitem__)
        names = [sparse] if samples[sparse].whole or not other_index else []
    if names:
        params[f"walked_{names[0].partition('_')[0]}"] = params.pop(names[0])
    return params


def _sample(tx: Transaction, name: str, value: object, among: ListName, after: int) -> _Sample:
    kind = name.partition("_")[0]
    ((count, last, first),) = tx.rows(
        list_queries.sample(kind, among), {"whose": tx.tenant, kind: value, "after": after}
    )
    return _Sample(count < FEW, last or 0, first or 0)


def _batches(
    tx: Transaction, query: Callable[[Filters], Statement], params: Params, ranges: Sequence[object]
) -> Iterator[Rows]:
    """Yield a query's rows in growing batches. With `ranges`, those are the rows on any of these lists."""
    params, timed = _as_sql(params), "after_at" in params
    groups = [
        {f"range_{n}": each for n, each in enumerate(ranges[start : start + _RANGES_AT_ONCE])}
        for start in range(0, len(ranges) or 1, _RANGES_AT_ONCE)
    ]
    while size := params["limit"]:
        rows, *more = (tx.rows(query(frozenset(params | each)), params | each) for each in groups)
        if more:
            unique = {row[0]: row for row in chain(rows, *more)}
            rows = sorted(unique.values(), key=itemgetter(0), reverse="newest" in params)[:size]
        if rows:
            yield rows
        if len(rows) < size:
            return
        params |= {"after": rows[-1][0], "limit": max(size, min(2 * size, FEW))}
        if timed:
            params["after_at"] = rows[-1][1]


def _as_sql(params: Params) -> Params:
    return {name: data.dumps(each) if isinstance(each, list) else each for name, each in params.items()}


# Checking the rows that an index has given


def _checked_runs(tx: Transaction, page: Page, params: Params, rows: Rows) -> Iterator[Checkpoint]:
    heads = list(runs.intact(runs.head_row(tx, row) for row in rows))
    known = secrets.of_runs(tx, [each.pk for each in heads]) if page.search else {}
    for head in heads:
        if page.involving and not _involves(head, page.involving, params["now"]):
            continue
        try:
            run = queries.unless_removed(tx, head)
        except DamagedData as error:
            log_skipped(error)
            continue
        if run and (not page.search or _run_matches(tx, page.search, run, known[run.pk])):
            yield run


def _run_matches(tx: Transaction, search: Search, run: Checkpoint, known: SecretSet) -> bool:
    """Return whether the search matches the run, which has the words of its own actions too."""
    known = known.plus(run.secrets)  # These were read later, and a secret may have come in between.
    if tx.keyring:
        return search.matches(words.of_labels(run.head.labels, known))
    found = words.of_run(run.agent, run.head.labels, run.input, known)
    if search.matches(found):
        return True
    theirs = list_actions(tx, run.run_id, Page({}, None, None))
    known = secrets.get(tx, secrets.owner_of(run), known)
    return search.matches(chain(found, *(words.of_action(each, known) for each in theirs)))


def _checked_actions(tx: Transaction, page: Page, params: Params, rows: Rows) -> Iterator[Action]:
    run_pks = {row[2] for row in rows}
    if page.involving and "involving" in params:
        heads = runs.intact(queries.heads(tx, run_pks))
        run_pks = {each.pk for each in heads if _involves(each, page.involving, params["now"])}
    known = secrets.of_runs(tx, run_pks) if page.search else {}
    for _, _, run_pk, text in ACTION.intact(tx, rows):
        if run_pk not in run_pks:
            continue
        action = Action.model_validate_json(text)
        if page.actor and policy.refusal(action, page.actor, data.instant(params["now"])):
            continue
        if not page.search or page.search.matches(_searched_words(tx, action, known[run_pk])):
            yield action


def _searched_words(tx: Transaction, action: Action, known: SecretSet) -> list[str]:
    return words.of_labels(action.labels, known) if tx.keyring else words.of_action(action, known)


def _involves(row: runs.HeadRow, actor: Actor, now: float) -> bool:
    run = runs.without_journal(row)
    return involves(actor, run.head, run.head.deciders, run.pending, data.instant(now))


def _eligible(tx: Transaction, actor: Actor, now: float, batches: Iterable[Rows]) -> Iterator[list[int]]:
    """Yield the pks of the actions that the person may settle. One action of each eligibility is read."""
    may: dict[int, bool] = {}
    for batch in batches:
        rows = [(pk, kind) for pk, deadline, _, kind in batch if deadline is None or deadline > now]
        while examples := {kind: pk for pk, kind in rows if kind not in may}:
            read, at = actions.at(tx, examples.values()), data.instant(now)
            may |= {k: not policy.refusal(read[pk], actor, at) for k, pk in examples.items() if pk in read}
            # An action that is gone or damaged tells nothing of the others.
            rows = [(pk, kind) for pk, kind in rows if kind in may or pk != examples[kind]]
        yield [pk for pk, kind in rows if may[kind]]


def number_of(tx: Transaction, kind: type[Run | Action], row_id: str | None) -> int | None:
    """Return the pk of the tenant's run or action with this id, or None."""
    rows = tx.rows(_number_statement(_TABLES[kind]), {"id": row_id, "whose": tx.tenant})
    return int(rows[0][0]) if rows else None


@cache
def _number_statement(table: Table) -> Statement:
    return Statement(
        lambda _: select(table.c.pk).where(table.c.id == bindparam("id"), table.c.tenant == TENANT)
    )
