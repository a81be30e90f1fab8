"""One delivery of an action to several addresses, of which each hears each piece of news once."""

from collections.abc import Callable, Iterable
from functools import partial

from fsm_agent.errors import InvalidInput
from fsm_agent.runtime import hosts
from fsm_agent.runtime.outbox_sender import DELIVERING, DeliveryFailed
from fsm_agent.store import actions, deliveries, queries
from fsm_agent.store.deliveries import DeliveryRecord
from fsm_agent.store.secrets import Secrets
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.actions import Action


class Delivery:
    """A receiver's access to the database during one call.

    A delivery may be late or repeated. So a receiver sends the action as it is now, to the addresses whose
    delivery records are for older news.
    """

    def __init__(self, announced: Action, service: str) -> None:
        if not (delivering := DELIVERING.get(None)):
            raise InvalidInput(
                f"{service} keeps what it has sent in the orchestrator's database, so it cannot be called "
                "directly: pass it in Orchestrator(notify=[...]), or call it from a function that is there"
            )
        self._database, number = delivering
        self._sender = f"{service}:{number}"
        self._action_id, self._tenant = announced.id, announced.tenant or ""

    def action(self) -> Action | None:
        """Return the masked action as it is now, or None if it has been removed."""
        return self._database.read(partial(masked_action, action_id=self._action_id), self._tenant)

    def records(self) -> dict[str, DeliveryRecord]:
        return self._database.read(lambda tx: deliveries.get(tx, self._action_id, self._sender), self._tenant)

    def record(self, address: str, record: DeliveryRecord) -> None:
        self._database.write(
            lambda tx: deliveries.put(tx, self._action_id, self._sender, address, record), tenant=self._tenant
        )


def masked_action(tx: Transaction, action_id: str) -> Action | None:
    """Return the action with its secrets masked, or None if there is no such action."""
    action = actions.get(tx, action_id)
    row = action and queries.find(tx, action.run_id)
    run = row and queries.unless_removed(tx, row)
    return Secrets().mask(tx, run.to_run())(action) if action and run else None


def news(action: Action) -> str:
    """Return a text that changes each time that the action escalates or closes."""
    escalated = action.status == "pending" and action.escalated_at
    return f"escalated at {escalated.timestamp()}" if escalated else action.status


def send_all(sends: Iterable[Callable[[], None]]) -> None:
    """Send side by side, so that an address that fails or hangs delays no other. Then raise any failures."""
    under_way = [hosts.in_thread(each) for each in sends]
    errors = [error for each in under_way if (error := each.exception())]
    if not errors:
        return
    known = [each for each in errors if isinstance(each, DeliveryFailed)]
    failure = DeliveryFailed(
        "; ".join(str(each) if each in known else data.describe(each) for each in errors)
    )
    failure.overloaded = any(each.overloaded for each in known)
    failure.retry_after = max((each.retry_after for each in known), default=0)
    raise failure
