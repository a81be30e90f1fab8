"""Delivery records, which say what a receiver has sent about an action, and to which address.

They are shared values that the action's run owns, so clean-up removes them with that run.
"""

from typing import Any

from sqlalchemy import bindparam, select

from fsm_agent.store import owners, shared
from fsm_agent.store.sql import TENANT, Statement, Transaction
from fsm_agent.store.tables import actions

DeliveryRecord = dict[str, Any]

_ITS_RUN = select(actions.c.run_pk).where(actions.c.id == bindparam("target"), actions.c.tenant == TENANT)
_FIND_RUN = Statement(lambda _: _ITS_RUN)
# This lock makes a removal of the action wait, so that no record outlives its run. It delays no decision.
_HOLD_ACTION = Statement(lambda _: _ITS_RUN.with_for_update(read=True, key_share=True))


def get(tx: Transaction, action_id: str, sender: str) -> dict[str, DeliveryRecord]:
    """Return the sender's latest record for each address."""
    for (run_pk,) in tx.rows(_FIND_RUN, {"whose": tx.tenant, "target": action_id}):
        return shared.get(tx, owners.run(run_pk), _name(action_id, sender)).value or {}
    return {}


def put(tx: Transaction, action_id: str, sender: str, address: str, record: DeliveryRecord) -> None:
    """Store a delivery record, unless the action has been removed."""
    for (run_pk,) in tx.rows(_HOLD_ACTION, {"whose": tx.tenant, "target": action_id}):
        name = _name(action_id, sender)
        shared.change(tx, owners.run(run_pk), name, lambda old: (old.value or {}) | {address: record})


def _name(action_id: str, sender: str) -> str:
    return f"receipts:{sender}:{action_id}"  # This name is stored, so it never changes.
