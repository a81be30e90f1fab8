"""Values that several runs share. Each is locked while a change is merged into it."""

from collections.abc import Callable
from typing import Any

from pydantic_core import from_json
from sqlalchemy import bindparam, select, update

from fsm_agent.core import data
from fsm_agent.core.runs import SharedValue
from fsm_agent.store.sql import TENANT, Statement, Transaction, placeholders, upsert
from fsm_agent.store.tables import shared

_THIS = shared.c.tenant == TENANT, shared.c.owner == bindparam("of"), shared.c.name == bindparam("called")
_GET = Statement(lambda _: select(shared.c.value, shared.c.version).where(*_THIS))
_LOCK = Statement(
    lambda dialect: (
        upsert(dialect, shared)
        .values(tenant=TENANT, owner=bindparam("of"), name=bindparam("called"), version=0, value="null")
        .on_conflict_do_update(index_elements=["tenant", "owner", "name"], set_={"version": shared.c.version})
        .returning(shared.c.value, shared.c.version)
    )
)
_SET = Statement(lambda _: update(shared).where(*_THIS).values(placeholders("value", "version")))


def get(tx: Transaction, owner: str, name: str, how: Statement = _GET) -> SharedValue:
    for text, version in tx.rows(how, {"whose": tx.tenant, "of": owner, "called": name}):
        return SharedValue(value=from_json(text), version=version)
    return SharedValue()


def change(tx: Transaction, owner: str, name: str, merge: Callable[[SharedValue], Any]) -> SharedValue:
    stored = get(tx, owner, name, _LOCK)
    new = SharedValue(value=merge(stored), version=stored.version + 1)
    tx.run(
        _SET,
        {
            "whose": tx.tenant,
            "of": owner,
            "called": name,
            "value": data.dumps(new.value),
            "version": new.version,
        },
    )
    return new
