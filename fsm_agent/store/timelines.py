"""Lists of actions in the order of time: those that one person decided, and those whose calls were alike."""

from collections.abc import Iterable, Iterator

from sqlalchemy import BigInteger, Double, bindparam, delete, select

from fsm_agent.core import calls
from fsm_agent.core.draft import Draft
from fsm_agent.store import digests, terms
from fsm_agent.store.action_pk import ACTION_PK
from fsm_agent.store.sql import InsertNew, Statement, Transaction, Writes, listed
from fsm_agent.store.tables import actions, timelines
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action

Entry = tuple[int, float]  # An entry has the term of its timeline, and its time.

_AT = bindparam("time", type_=Double)
_ADD = InsertNew(
    timelines,
    lambda dialect: (
        listed(dialect, "digests", BigInteger).add_columns(_AT, ACTION_PK).where(ACTION_PK.is_not(None))
    ),
)
_OF_RUN = timelines.c.action_pk.in_(select(actions.c.pk).where(actions.c.run_pk == bindparam("target")))
_REMOVE = Statement(lambda _: delete(timelines).where(_OF_RUN))
_LISTED = Statement(lambda _: select(timelines.c.action_pk).distinct().where(_OF_RUN))
_ENTRIES = timelines.c.action_pk == bindparam("target"), timelines.c.term.op("+")(0) == bindparam("plain")
_TAKE = Statement(lambda _: delete(timelines).where(*_ENTRIES).returning(timelines.c.at))


def of_decider(tenant: str, name: str) -> int:
    return terms.term(tenant, "decider", policy.person(name))


def of_call(tenant: str, action: Action) -> int:
    """Return the term of the calls with the action's tool and arguments. "49.90" and 49.9 are the same."""
    return terms.term(tenant, "call", calls.digest_of(action))


def stored_call(tx: Transaction, term: int) -> int:
    """Return the form in which the term of a call is written, which in an encrypted database is keyed."""
    return terms.term(tx.tenant, "keyed", digests.stored(tx, str(term))) if tx.keyring else term


def decisions(tenant: str, action: Action) -> Iterator[Entry]:
    """Yield an entry for each person who has decided the action. Each has one decision."""
    for each in action.decisions:
        if each.by and each.at:
            yield of_decider(tenant, each.by), each.at.timestamp()


def start(tenant: str, action: Action, at: float) -> Entry:
    """Return the entry of a call that has started. Its time is rounded as that of a decision is."""
    return of_call(tenant, action), data.instant(at).timestamp()


def of_step(tx: Transaction, draft: Draft) -> dict[str, Writes]:
    """Return, by action id, the writes that list a step's decisions and the approved calls that it starts."""
    run = draft.run
    entries = {each.id: [*decisions(run.tenant, each)] for each in draft.actions.values() if each.decisions}
    for line in draft.lines:
        for call_id, *_ in line.payload.get("started", ()):
            if (call := run.call(call_id)) and call.action and call.action.status == "approved":
                term, at = start(run.tenant, call.action, line.at)
                entries.setdefault(call.action.id, []).append((stored_call(tx, term), at))
    return {action_id: _adding(run.tenant, action_id, each) for action_id, each in entries.items()}


def _adding(tenant: str, action_id: str, entries: Iterable[Entry]) -> Writes:
    this = {"whose": tenant, "target": action_id}
    return [(_ADD, this | {"time": at, "digests": each}) for at, each in terms.by_time(entries)]


def remove(tx: Transaction, run_pk: int) -> None:
    """Take a run's actions off every timeline, before the actions are deleted."""
    tx.run(_REMOVE, {"target": run_pk})


def listed_actions(tx: Transaction, run_pk: int) -> list[int]:
    """Return the pks of the run's actions that are on any timeline."""
    return [pk for (pk,) in tx.rows(_LISTED, {"target": run_pk})]


def convert_call(tx: Transaction, action_pk: int, action: Action) -> None:
    """Move the action from the timeline of its call's plain term to that of the keyed one."""
    plain = of_call(tx.tenant, action)
    taken = tx.rows(_TAKE, {"target": action_pk, "plain": plain})
    tx.run_all(_adding(tx.tenant, action.id, [(stored_call(tx, plain), at) for (at,) in taken]))


def time_of(tx: Transaction, term: int, action_pk: int) -> float | None:
    """Return the time at which an action is on a timeline, or None if it is not on it."""
    query = select(timelines.c.at).where(
        timelines.c.term.op("+")(0) == term, timelines.c.action_pk == action_pk
    )
    return next((at for (at,) in tx.rows(query)), None)
