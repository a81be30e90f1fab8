"""The one row that holds a database's keyring, wrapped by the user's key. Encryption is on once it exists."""

from dataclasses import replace

from sqlalchemy import select, update

from fsm_agent.crypto.encryption import Key, Keyring
from fsm_agent.errors import MissingKey
from fsm_agent.store.sql import Statement, Transaction, placeholders, upsert
from fsm_agent.store.tables import keyring

ARGUMENT = "encryption_keys"

_ROW = select(keyring.c.prefix, keyring.c.wrapped)
_GET = Statement(lambda _: _ROW)
_LOCK = Statement(lambda _: _ROW.with_for_update())
_ADD = Statement(
    lambda dialect: (
        upsert(dialect, keyring)
        .values(pk=1, **placeholders("prefix", "wrapped"))
        .on_conflict_do_nothing()
        .returning(keyring.c.pk)
    )
)
_SET = Statement(lambda _: update(keyring).values(placeholders("prefix", "wrapped")))


def no_keys() -> MissingKey:
    return MissingKey(
        "the database is encrypted, and this process has no key; pass encryption_keys", ARGUMENT
    )


def lost() -> MissingKey:
    return MissingKey(
        "the database has lost the encryption keyring that this process opened; "
        "if it was restored from a backup, restart the process"
    )


def load(tx: Transaction, user_keys: tuple[Key, ...], *, lock: bool = False) -> Keyring | None:
    """Return the keyring, or None if encryption is off. Raise `MissingKey` if these keys do not open it."""
    for _, wrapped in tx.rows(_LOCK if lock else _GET):
        return _unwrap(wrapped, user_keys)
    return None


def _unwrap(wrapped: str, user_keys: tuple[Key, ...]) -> Keyring:
    if not user_keys:
        raise no_keys()
    if found := Keyring.unwrap(wrapped, user_keys):
        return found
    raise MissingKey(
        "the database is encrypted with a key that this process was not given; add it to encryption_keys",
        ARGUMENT,
    )


def refreshed(tx: Transaction, known: Keyring) -> Keyring:
    """Return the keyring as it is now, which `db rekey` may have changed."""
    for prefix, wrapped in tx.rows(_GET):
        if wrapped == known.wrapped:
            return known
        try:
            return _unwrap(wrapped, known.user_keys)
        except MissingKey:
            if prefix != known.prefix:
                raise
            return replace(known, wrapped=wrapped)  # The user's key is new, but the data key still serves.
    raise lost()


def add(tx: Transaction, new: Keyring) -> bool:
    """Store the first keyring. Return False if another process has stored one."""
    return bool(tx.rows(_ADD, {"prefix": new.prefix, "wrapped": new.wrap()}))


def save(tx: Transaction, changed: Keyring) -> None:
    """Replace the keyring, which the transaction has locked."""
    tx.run(_SET, {"prefix": changed.prefix, "wrapped": changed.wrap()})
