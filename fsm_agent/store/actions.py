"""The rows of actions."""

from collections.abc import Container, Iterable

from sqlalchemy import bindparam, insert, select, update

from fsm_agent.core.actions import Action
from fsm_agent.store.sql import Statement, Transaction, placeholders
from fsm_agent.store.tables import actions

_THIS = actions.c.id == bindparam("target")
_OPEN = Statement(
    lambda _: (
        insert(actions)
        .inline()
        .values(placeholders("id", "run_pk", "agent", "kind", "tool", "status", "data"))
    )
)
_CHANGE = Statement(lambda _: update(actions).where(_THIS).values(placeholders("status", "data")))
_GET = Statement(lambda _: select(actions.c.data).where(_THIS))


def save(tx: Transaction, run_pk: int, changed: Iterable[Action], opened: Container[str]) -> None:
    for action in changed:
        row = {"status": action.status, "data": action.model_dump_json(exclude_defaults=True)}
        if action.id in opened:
            more = {"id": action.id, "agent": action.agent, "kind": action.kind, "tool": action.tool}
            tx.run(_OPEN, {"run_pk": run_pk, **more, **row})
        else:
            tx.run(_CHANGE, {"target": action.id, **row})


def get(tx: Transaction, action_id: str) -> Action | None:
    rows = tx.rows(_GET, {"target": action_id})
    return Action.model_validate_json(rows[0][0]) if rows else None
