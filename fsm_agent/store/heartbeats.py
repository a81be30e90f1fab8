"""When a worker was last alive. A worker that serves every tenant writes to the default tenant's values."""

from sqlalchemy import and_, or_, select

from fsm_agent.store import owners, shared, sql, tables
from fsm_agent.store.encrypted import SHARED
from fsm_agent.store.sql import TENANT, Statement, Transaction

_NAME = "worker_seen"
_ROW = tables.shared.c
_SEEN = Statement(
    lambda _: select(*SHARED.with_row).where(
        or_(
            *(
                and_(_ROW.tenant == tenant, _ROW.owner == owners.LIBRARY, _ROW.name == _NAME)
                for tenant in ("", TENANT)
            )
        )
    )
)


def beat(tx: Transaction, now: float | None) -> None:
    at = sql.current_time(tx, now)
    shared.change(tx, owners.LIBRARY, _NAME, lambda _: at, expendable=True)


def last(tx: Transaction) -> float | None:
    """Return the time of the latest heartbeat of a worker that serves the transaction's tenant."""
    rows = SHARED.intact(tx, tx.rows(_SEEN, {"whose": tx.tenant}))
    return max((float(text) for (text,) in rows), default=None)
