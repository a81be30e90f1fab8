"""Values that several runs share. Each is locked while a change is merged into it."""

from collections.abc import Callable, Sequence
from typing import Any

from pydantic_core import from_json
from sqlalchemy import bindparam, select, update

from fsm_agent.errors import DamagedData
from fsm_agent.store.encrypted import SHARED
from fsm_agent.store.sql import TENANT, LockOrCreate, Statement, Transaction, placeholders
from fsm_agent.store.tables import shared
from fsm_agent.values import data
from fsm_agent.values.runs import SharedValue

_THIS = shared.c.tenant == TENANT, shared.c.owner == bindparam("of"), shared.c.name == bindparam("called")
_GET = Statement(lambda _: select(shared.c.value, shared.c.version).where(*_THIS))
_LOCK = LockOrCreate(
    shared,
    {"tenant": TENANT, "owner": bindparam("of"), "name": bindparam("called")},
    {"version": 0, "value": "null"},
    [shared.c.value, shared.c.version],
)
_SET = Statement(lambda _: update(shared).where(*_THIS).values(placeholders("value", "version")))


def _value(tx: Transaction, owner: str, name: str, row: Sequence[Any], expendable: bool) -> SharedValue:
    stored, version = row
    try:
        return SharedValue(
            value=from_json(SHARED.decrypt(tx, stored, tx.tenant, owner, name)), version=version
        )
    except DamagedData:
        if not expendable:
            raise
        return SharedValue(version=version)


def get(tx: Transaction, owner: str, name: str, *, expendable: bool = False) -> SharedValue:
    """Return a value. If it is damaged and `expendable`, it counts as unset."""
    for row in tx.rows(_GET, {"whose": tx.tenant, "of": owner, "called": name}):
        return _value(tx, owner, name, row, expendable)
    return SharedValue()


def change(
    tx: Transaction, owner: str, name: str, merge: Callable[[SharedValue], Any], *, expendable: bool = False
) -> SharedValue:
    """Lock a value, replace it with what `merge` makes of it, and return the new value."""
    this = {"whose": tx.tenant, "of": owner, "called": name}
    stored = _value(tx, owner, name, _LOCK(tx, this), expendable)
    new = SharedValue(value=merge(stored), version=stored.version + 1)
    text = SHARED.encrypt(tx, data.dumps(new.value), tx.tenant, owner, name)
    tx.run(_SET, this | {"value": text, "version": new.version})
    return new
