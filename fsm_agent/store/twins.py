"""The search for a call's twins: other approved calls of the same tool and arguments from the recent past."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from sqlalchemy import BigInteger, bindparam, select, union_all

from fsm_agent.store import actions, queries, runs, tables, timelines
from fsm_agent.store.encrypted import ACTION
from fsm_agent.store.sql import TENANT, Statement, Transaction, is_among, is_listed, listed
from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.runs import AWAITING_INPUT, RESUMING, RUNNING

_MOST = 10  # Only this many of the latest calls are considered, of each tool and arguments.
_MOST_OPEN = 200  # Calls that have not started are looked for in this many of the latest runs of each state.
_TIMELINES = tables.timelines


def _latest(term: Any, count: int) -> Any:
    recent = _TIMELINES.c.term == term, _TIMELINES.c.at > bindparam("since")
    order = _TIMELINES.c.at.desc(), _TIMELINES.c.action_pk.desc()
    return select(_TIMELINES.c.action_pk).where(*recent).order_by(*order).limit(count)


def _with_any(dialect: str) -> Any:
    term = listed(dialect, "digests", BigInteger).subquery().c[0]
    return select(term).where(_latest(term, 1).scalar_subquery().is_not(None))


def _approved_in_open_runs(dialect: str) -> Any:
    run, action = tables.runs.c, tables.actions.c
    ours = select(run.pk).where(run.tenant == TENANT).order_by(run.pk.desc()).limit(_MOST_OPEN)
    latest = (ours.where(run.state == str(each)).subquery() for each in (RESUMING, RUNNING, AWAITING_INPUT))
    open_runs = select(union_all(*map(select, latest)).subquery())
    approved = action.status == "approved", is_listed(dialect, action.tool, "tools")
    found = select(*ACTION.with_row).where(is_among(dialect, action.run_pk, open_runs), *approved)
    return found.order_by(action.pk.desc()).limit(_MOST_OPEN)


_APPROVED_IN_OPEN_RUNS = Statement(_approved_in_open_runs)
_WITH_ANY = Statement(_with_any)
_LATEST = Statement(lambda _: _latest(bindparam("digest"), _MOST))


def _terms(tenant: str, asked: Sequence[Action]) -> dict[str, int]:
    """Return the term of each action's call, by the action's id. An action that cannot repeat has none."""
    # An edge of a workflow is about its own run, so the same edge in another run is no repeat.
    calls = (each for each in asked if each.kind in ("approval", "in_doubt") and not each.move)
    return {each.id: timelines.of_call(tenant, each) for each in calls}


def among(asked: Sequence[Action]) -> set[str]:
    """Return the ids of the actions that have the same tool and arguments as another of these."""
    term_of = _terms("", asked)
    counts = Counter(term_of.values())
    return {action_id for action_id, term in term_of.items() if counts[term] > 1}


def of(tx: Transaction, asked: Sequence[Action], since: float) -> dict[str, list[Action]]:
    """Return the twins by the id of each action that has any.

    Those that started after `since` come first, latest first. Those that have yet to start follow.
    """
    if not (term_of := _terms(tx.tenant, asked)):
        return {}
    # Calls that started before encryption was turned on are under the plain term, until `db rekey`.
    forms = {form: term for term in term_of.values() for form in (timelines.stored_call(tx, term), term)}
    found = {form for (form,) in tx.rows(_WITH_ANY, {"digests": data.dumps([*forms]), "since": since})}
    latest: dict[int, list[Action]] = {}
    for form in filter(found.__contains__, forms):
        latest.setdefault(forms[form], []).extend(_started(tx, form, since))
    for term, each in _yet_to_start(tx, {each.tool for each in asked}, {*term_of.values()}):
        latest.setdefault(term, []).append(each)
    may_run = cache(lambda run_id, call_id: _may_run(tx, run_id, call_id))
    twins = {
        action.id: [
            each
            for each in latest.get(term_of[action.id], ())
            if (each.run_id, each.call_id) != (action.run_id, action.call_id)
            and may_run(each.run_id, each.call_id)
        ]
        for action in asked
        if action.id in term_of
    }
    return {action_id: each for action_id, each in twins.items() if each}


def _started(tx: Transaction, term: int, since: float) -> list[Action]:
    pks = [pk for (pk,) in tx.rows(_LATEST, {"digest": term, "since": since})]
    read = actions.at(tx, pks)
    # An approval is withdrawn if its call is dropped after the intent was stored, but before the tool ran.
    return [read[pk] for pk in pks if pk in read and read[pk].status == "approved"]


def _yet_to_start(tx: Transaction, tools: set[str], terms: set[int]) -> Iterator[tuple[int, Action]]:
    """Yield the approvals of calls that have one of these terms and have not started, each after its term."""
    rows = tx.rows(_APPROVED_IN_OPEN_RUNS, {"whose": tx.tenant, "tools": data.dumps([*tools])})
    read = (Action.model_validate_json(text) for (text,) in ACTION.intact(tx, rows))
    approved = {each.id: each for each in read}
    for action_id, term in _terms(tx.tenant, [*approved.values()]).items():
        action = approved[action_id]
        if term in terms and (row := queries.find(tx, action.run_id)):
            call = runs.without_journal(row).call(action.call_id)
            if call and call.action and call.action.id == action_id and not call.attempts.number:
                yield term, action


def _may_run(tx: Transaction, run_id: str, call_id: str) -> bool:
    """Return whether an approved call may have run, or has yet to."""
    if not (row := queries.find(tx, run_id)):
        return False
    if (call := runs.without_journal(row).call(call_id)) and not call.attempts.number:
        return call.action is not None and call.action.status == "approved"
    doubts = (each for each in actions.of_run(tx, row.pk, "kind", "in_doubt") if each.call_id == call_id)
    verdicts = [decision.verdict for each in doubts for decision in each.decisions]
    return verdicts[-1:] != ["not_happened"]


def can_repeat(action: Action) -> bool:
    """Return False for a branch with no arguments, which is alike in every call."""
    return bool(action.args or not action.branch)
