from fsm_agent.store.sql import Transaction


def remove_owner(tx: Transaction, owner: str, limit: int | None = None) -> int:
    return 0


def count_expired(tx: Transaction, tenant: str | None, now: float) -> int:
    return 0


def remove_expired(tx: Transaction, tenant: str | None, now: float, limit: int) -> int:
    return 0
