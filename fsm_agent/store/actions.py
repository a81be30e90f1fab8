"""The rows of actions, and the index of who may settle them."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic_core import to_json
from sqlalchemy import bindparam, delete, select, update

from fsm_agent.core.draft import Draft
from fsm_agent.store import audiences, labels, terms, timelines
from fsm_agent.store.action_pk import ACTION_PK, THIS_ACTION
from fsm_agent.store.encrypted import ACTION
from fsm_agent.store.sql import TENANT, Insert, Rows, Statement, Transaction, Writes, is_listed, placeholders
from fsm_agent.store.tables import actions, audience
from fsm_agent.values import data, involvement, policy
from fsm_agent.values.actions import Action

_WHILE_PENDING = "expires_at", "eligibility"
_OPEN = Insert(
    actions,
    tenant=TENANT,
    **placeholders("id", "run_pk", "agent", "kind", "tool", "status", "restricted", "data", *_WHILE_PENDING),
)
_CHANGE = Statement(
    lambda _: (
        update(actions)
        .where(THIS_ACTION)
        .values(placeholders("status", "restricted", "data", *_WHILE_PENDING))
    )
)
_GET = Statement(lambda _: select(*ACTION.with_row).where(THIS_ACTION))
_IN_RUN = select(*ACTION.with_row).where(actions.c.run_pk == bindparam("target")).order_by(actions.c.pk)
_ALL_OF_RUN = Statement(lambda _: _IN_RUN)
_OF_RUN = {
    "kind": Statement(lambda _: _IN_RUN.where(actions.c.kind == bindparam("value"))),
    "status": Statement(lambda _: _IN_RUN.where(actions.c.status == bindparam("value"))),
}
_AT = Statement(
    lambda dialect: select(actions.c.pk, *ACTION.with_row).where(is_listed(dialect, actions.c.pk, "pks"))
)
_LIST = Insert(audience, tenant=TENANT, action_pk=ACTION_PK, **placeholders("who", "since"))
_UNLIST = Statement(
    lambda _: delete(audience).where(
        audience.c.tenant == TENANT, audience.c.who == bindparam("whom"), audience.c.action_pk == ACTION_PK
    )
)


def save(tx: Transaction, draft: Draft, others: Writes) -> None:
    """Store a step's changed actions, and update their labels, their timelines and who may settle them.

    `others` are the run's own writes, which are sent in the same round trip.
    """
    rows: Writes = []
    listing: Writes = []
    run_pk, opened, head = draft.run.pk, draft.opened, draft.head
    for action in draft.actions.values():
        this = {"whose": tx.tenant, "target": action.id}
        stored = ACTION.encrypt(tx, action.model_dump_json(exclude_defaults=True), tx.tenant, action.id)
        row: dict[str, Any] = {"status": action.status, "data": stored}
        new, pending, allowed = (
            action.id in opened,
            action.status == "pending",
            audiences.of_action(action, head),
        )
        row |= {"restricted": int(allowed is not None), **_while_pending(action)}
        if new:
            row |= {"id": action.id, "agent": action.agent, "kind": action.kind, "tool": action.tool}
            row["whose"] = tx.tenant
            rows.append((_OPEN, {"run_pk": run_pk, **row}))
        else:
            rows.append((_CHANGE, this | row))
        if action.labels:
            listing += labels.of_action(tx, action, new=new)
        # A run can gain starters, so an action that is for its owners is listed afresh when it changes.
        if new or not pending or involvement.is_for_owners(action, head):
            for who, since in (allowed or {}).items():
                if not new:
                    listing.append((_UNLIST, {**this, "whom": who}))
                if pending:
                    listing.append((_LIST, {**this, "who": who, "since": since.timestamp()}))
    for action_id, writes in timelines.of_step(tx, draft).items():
        if action_id in opened:  # The entry needs the action's pk.
            listing += writes
        else:
            others = others + writes
    # Several new actions are inserted one by one, so that their pks follow the model's order.
    together = 0 if len(opened) > 1 else len(rows)
    tx.run_all(others + rows[:together])
    for write in *rows[together:], *listing:
        tx.run(*write)


def _while_pending(action: Action) -> dict[str, Any]:
    """Return the columns by which pending actions are sorted and counted."""
    if action.status != "pending":
        return dict.fromkeys(_WHILE_PENDING)
    return {
        "expires_at": action.expires_at and action.expires_at.timestamp(),
        "eligibility": eligibility(action),
    }


def eligibility(action: Action) -> int:
    """Return a digest of all that `policy.refusal` reads but the deadline. A count asks once for each."""
    rules = action.policy
    excludes = any(rule.exclude_starter or rule.exclude_requesters for rule in rules)
    # The audience tells when a role is let in, but not under which of several rules.
    timed = len(rules) > 1 and any(rule.escalate_after for rule in rules)
    facts: list[object] = [action.kind, action.to, rules, [each.by for each in action.decisions]]
    facts += [excludes and action.excluded, timed and policy.asked_at(action)]
    # A rule's `branch` admits nobody, and stored digests were made without it.
    return terms.term("", "eligibility", to_json(facts, exclude={2: {"__all__": {"branch"}}}).decode())


def all_of_run(tx: Transaction, run_pk: int) -> list[Action]:
    """Return the run's actions, oldest first."""
    return _parsed(tx, tx.rows(_ALL_OF_RUN, {"target": run_pk}))


def of_run(tx: Transaction, run_pk: int, column: Literal["kind", "status"], value: str) -> list[Action]:
    """Return the run's actions of one kind or status, oldest first."""
    return _parsed(tx, tx.rows(_OF_RUN[column], {"target": run_pk, "value": value}))


def _parsed(tx: Transaction, rows: Rows) -> list[Action]:
    return [Action.model_validate_json(text) for (text,) in ACTION.rows(tx, rows)]


def unlist_pending(tx: Transaction, run_pk: int, run: involvement.Owned) -> None:
    """Take the run's pending actions off people's lists, before the actions are deleted."""
    for action in of_run(tx, run_pk, "status", "pending"):
        for who in audiences.of_action(action, run) or ():
            tx.run(_UNLIST, {"whose": tx.tenant, "target": action.id, "whom": who})


def unlist_all(tx: Transaction, run_pk: int) -> None:
    """Do as `unlist_pending` without reading the actions, at the cost of a scan."""
    its = select(actions.c.pk).where(actions.c.run_pk == run_pk)
    tx.run(delete(audience).where(audience.c.tenant == tx.tenant, audience.c.action_pk.in_(its)))


def at(tx: Transaction, pks: Iterable[int]) -> dict[int, Action]:
    """Return the actions with these pks, leaving out those that are gone or damaged."""
    rows = tx.rows(_AT, {"pks": data.dumps(list(pks))})
    return {pk: Action.model_validate_json(text) for pk, text in ACTION.intact(tx, rows)}


def get(tx: Transaction, action_id: str) -> Action | None:
    rows = tx.rows(_GET, {"whose": tx.tenant, "target": action_id})
    return Action.model_validate_json(ACTION.decrypt(tx, *rows[0])) if rows else None
