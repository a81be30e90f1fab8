"""The outbox, which holds the notifications that receivers have yet to get.

A row is written in its transition's commit, and deleted once it is delivered. A receiver may ask to get
nothing for a while. That pause is stored too, so that every process keeps to it.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Double, bindparam, delete, exists, insert, select, update

from fsm_agent.errors import DamagedData
from fsm_agent.store import owners, shared, sql
from fsm_agent.store.encrypted import NOTIFICATION, log_skipped
from fsm_agent.store.sql import NOW, Statement, Transaction, placeholders
from fsm_agent.store.tables import outbox
from fsm_agent.values.actions import Action
from fsm_agent.values.runs import SharedValue

LONGEST_DELAY = 600  # A failed row is tried again after at most this many seconds.

_NAME = "pause"  # The shared value of this name holds the start and the end of a receiver's pause.
_CLOCKS_DIFFER = 600  # Two processes' clocks are taken to differ by at most this many seconds.


class Notification(NamedTuple):
    pk: int
    attempts: int
    action: Action
    text: str


def _next(*columns: Any) -> Any:
    """Return a query for a receiver's most urgent row. The rows of one action are delivered in order."""
    earlier = outbox.alias("earlier")
    behind = exists().where(
        earlier.c.action_id == _row.c.action_id,
        earlier.c.receiver == _row.c.receiver,
        earlier.c.pk < _row.c.pk,
    )
    return (
        select(*columns).where(_row.c.receiver == bindparam("who"), ~behind).order_by(_row.c.due_at).limit(1)
    )


_row = outbox.alias("notification")
_LATER = NOW + bindparam("delay", type_=Double)
# SQLite gives a removed row's key to the next, so the key alone could name another notification.
_THIS = (outbox.c.pk == bindparam("target")) & (outbox.c.data == bindparam("text")) & (outbox.c.attempts > 0)
_ADD = Statement(
    lambda _: (
        insert(outbox)
        .inline()
        .values(attempts=0, **placeholders("receiver", "tenant", "action_id", "due_at", "data"))
    )
)
_WAIT = Statement(lambda _: _next(_row.c.due_at - NOW))
_TAKE = Statement(
    lambda _: (
        update(outbox)
        .where(
            outbox.c.pk
            == _next(_row.c.pk)
            .where(_row.c.due_at <= select(NOW).scalar_subquery())
            .with_for_update(skip_locked=True, of=_row)
            .scalar_subquery()
        )
        .values(due_at=_LATER, attempts=outbox.c.attempts + 1)
        .returning(outbox.c.pk, outbox.c.attempts, *NOTIFICATION.with_row)
    )
)
_BRING_FORWARD = Statement(
    lambda _: (
        update(outbox)
        .where(outbox.c.receiver == bindparam("who"), outbox.c.due_at > select(_LATER).scalar_subquery())
        .values(due_at=NOW)
    )
)
_POSTPONE = Statement(lambda _: update(outbox).where(_THIS).values(due_at=_LATER))
_REMOVE = Statement(lambda _: delete(outbox).where(_THIS))


def add(tx: Transaction, announced: Iterable[Action], receivers: int, now: float) -> None:
    for action in announced:
        if action.kind != "child":
            row = {"tenant": tx.tenant, "action_id": action.id, "due_at": now}
            text = action.model_dump_json(exclude_defaults=True)
            for receiver in range(receivers):
                stored = NOTIFICATION.encrypt(tx, text, tx.tenant, action.id, receiver)
                tx.run(_ADD, {"receiver": receiver, "data": stored, **row})


def wait_for(tx: Transaction, receiver: int, now: float | None, lease: float) -> float | None:
    """Return the seconds until the receiver has something due, or None if it has nothing at all."""
    for (left,) in tx.rows(_WAIT, {"who": receiver, "now": now}):
        return float(left) if left <= _horizon(lease) else 0
    return None


def take(tx: Transaction, receiver: int, now: float | None, lease: float) -> Notification | None:
    """Return the receiver's next due notification, and keep other senders from it for one lease."""
    tx.run(_BRING_FORWARD, {"who": receiver, "now": now, "delay": _horizon(lease)})
    while taken := tx.rows(_TAKE, {"who": receiver, "now": now, "delay": lease}):
        pk, attempts, stored, *row = taken[0]
        try:
            text = NOTIFICATION.decrypt(tx, stored, *row)
        except DamagedData as error:
            log_skipped(error)
            tx.run(_POSTPONE, {"target": pk, "text": stored, "now": now, "delay": LONGEST_DELAY})
        else:
            return Notification(pk, attempts, Action.model_validate_json(text), text)
    return None


def _this(tx: Transaction, notification: Notification) -> dict[str, Any]:
    stored = NOTIFICATION.as_stored(tx, notification.text, outbox.c.pk == notification.pk)
    return {"target": notification.pk, "text": stored}


def postpone(tx: Transaction, notification: Notification, now: float | None, delay: float) -> None:
    tx.run(_POSTPONE, _this(tx, notification) | {"now": now, "delay": delay})


def remove(tx: Transaction, notification: Notification) -> None:
    tx.run(_REMOVE, _this(tx, notification))


def _horizon(lease: float) -> float:
    """Return a delay that no row is ever given.

    A row that is due later was written by a clock that was ahead.
    """
    return 2 * max(lease, LONGEST_DELAY)


def pause(tx: Transaction, receiver: int, now: float | None, seconds: float) -> None:
    """Pause deliveries to this receiver for `seconds`, unless a longer pause is under way."""
    start = sql.current_time(tx, now)
    shared.change(
        tx,
        owners.receiver(receiver),
        _NAME,
        lambda old: [start, start + max(seconds, _seconds_left(old, start))],
        expendable=True,
    )


def pause_left(tx: Transaction, receiver: int, now: float | None) -> float:
    """Return the seconds until the receiver's pause is over, or 0 if it has none."""
    stored = shared.get(tx, owners.receiver(receiver), _NAME, expendable=True)
    return _seconds_left(stored, sql.current_time(tx, now)) if stored.value else 0


def _seconds_left(stored: SharedValue, now: float) -> float:
    """Return what is left of a pause. One that begins far ahead came from a wrong clock, and is ignored."""
    start, end = stored.value or (0, 0)
    return end - now if start - _CLOCKS_DIFFER <= now < end else 0
