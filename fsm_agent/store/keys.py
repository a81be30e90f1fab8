"""The rows of idempotency keys."""

from sqlalchemy import bindparam, select, update

from fsm_agent.store import digests, keyring
from fsm_agent.store.sql import TENANT, Statement, Transaction, placeholders, upsert
from fsm_agent.store.tables import keys

ERASED = ""  # The key of a removed run's start has this in place of its fingerprint.

_TAKE = Statement(
    lambda dialect: (
        upsert(dialect, keys)
        .values(tenant=TENANT, **placeholders("key", "fingerprint", "run_id", "run_pk"))
        .on_conflict_do_nothing()
        .returning(keys.c.key)
    )
)
_READ = Statement(
    lambda _: select(keys.c.fingerprint, keys.c.run_id).where(
        keys.c.tenant == TENANT, keys.c.key == bindparam("key")
    )
)
_ERASE = Statement(
    lambda _: (
        update(keys)
        .where(keys.c.run_id == bindparam("target"), keys.c.tenant == TENANT, keys.c.run_pk.is_(None))
        .values(fingerprint=ERASED)
    )
)


def take(
    tx: Transaction, key: str, fingerprint: str, run_id: str, run_pk: int | None
) -> tuple[str, str] | None:
    """Store a new key and return None. For a used key, return the fingerprint and run id of its first use.

    The returned fingerprint equals the given one if the command is the same, in whichever form it is stored.
    """
    this, stored = {"whose": tx.tenant, "key": key}, digests.stored(tx, fingerprint, key)
    if tx.rows(_TAKE, {**this, "fingerprint": stored, "run_id": run_id, "run_pk": run_pk}):
        return None
    first_fingerprint, first_run_id = tx.rows(_READ, this)[0]
    if not tx.keyring and first_fingerprint.startswith(digests.KEYED):  # Encryption has been turned on.
        tx.keyring = keyring.load(tx, tx.user_keys)
        stored = digests.stored(tx, fingerprint, key)
    return fingerprint if first_fingerprint == stored else first_fingerprint, first_run_id


def erase_starts(tx: Transaction, run_id: str) -> None:
    """Erase the fingerprints of a removed run's starts, which would confirm a guess at their input."""
    tx.run(_ERASE, {"whose": tx.tenant, "target": run_id})
