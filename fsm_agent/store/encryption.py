"""Opening a database with or without encryption keys, and turning encryption on."""

import logging
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import bindparam, func, literal, select

from fsm_agent.crypto.encryption import MARK, Key, Keyring
from fsm_agent.errors import MissingKey, RunBusy, StoreUnavailable
from fsm_agent.store import encrypted, guards, keyring, tables
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Statement, Transaction
from fsm_agent.values.runs import RUNNING

logger = logging.getLogger("fsm_agent")

_RUNS = tables.runs.c
_LEASED_AND_PLAIN = Statement(
    lambda _: select(_RUNS.id, func.coalesce(_RUNS.root_pk, _RUNS.pk)).where(
        _RUNS.state == RUNNING.value,
        _RUNS.wake_at > bindparam("time"),
        func.substr(_RUNS.head, 1, len(MARK)) != MARK,
        _RUNS.head != "",  # A run that is being started has no head yet.
    )
)


def open_keyring(
    database: Database, user_keys: tuple[Key, ...], *, may_change_schema: bool, only_if_empty: bool
) -> None:
    """Give the database its keyring, which is made on first use. Raise `MissingKey` if it does not open.

    With `only_if_empty`, a database with plain content gets none, and the keys are kept until it has one.
    """
    found = read_keyring(database, user_keys)
    if user_keys and not found and (not only_if_empty or database.read(_is_empty)):
        create_keyring(database, user_keys, may_change_schema=may_change_schema)
        found = read_keyring(database, user_keys)  # Another process may have been first.
    database.user_keys = user_keys
    if user_keys and not found:
        logger.warning(
            "the database is not encrypted, so the keys are not used; `fsm-agent db rekey` encrypts it"
        )
    elif found and not found.fully_encrypted:
        logger.warning("the database may still hold or get plain content; run `fsm-agent db rekey`")


def read_keyring(database: Database, user_keys: tuple[Key, ...]) -> Keyring | None:
    """Give the database the keyring that it has stored, if it has one, and return that."""
    try:
        found = database.read(lambda tx: keyring.load(tx, user_keys))
    except MissingKey as error:
        raise MissingKey(f"{error}. Nothing was changed", error.argument) from None
    database.use_keyring(found)
    if found:
        database.user_keys = user_keys
    return found


def create_keyring(database: Database, user_keys: tuple[Key, ...], *, may_change_schema: bool) -> None:
    """Store the first keyring. A database with no content is fully encrypted from the start."""
    new = Keyring.new(user_keys)
    if may_change_schema and database.read(_is_empty):
        # If the role may not make triggers, or the tables stay locked, that is left to `db rekey`.
        with suppress(StoreUnavailable), database.connection(write=True) as (connection, tx):
            guards.lock_out_writers(connection)
            if _is_empty(tx) and keyring.add(tx, replace(new, fully_encrypted=True)):
                guards.install(connection, new.prefix)

    def add(tx: Transaction) -> None:
        if keyring.add(tx, new) and _has_ciphertext(tx):
            raise MissingKey(
                f"the database has encrypted runs, but {tables.keyring.name} is empty; restore that table"
            )

    database.write(add)


def require_no_driver_without_key(tx: Transaction, now: float, root_pk: int | None = None) -> None:
    """Raise if a run, of this family or of any, has a lease and a plain head.

    Its driver could not store the result of its call once the run was encrypted, or the guards were up.
    """
    for run_id, its_root_pk in tx.rows(_LEASED_AND_PLAIN, {"time": now}):
        if root_pk in (None, its_root_pk):
            raise RunBusy(
                f"a process with no encryption key is driving run {run_id}; "
                "try again when that run has paused, or that process has stopped"
            )


def _is_empty(tx: Transaction) -> bool:
    found = {each.table for each in encrypted.COLUMNS}
    return not any(tx.rows(select(literal(1)).select_from(table).limit(1)) for table in found)


def _has_ciphertext(tx: Transaction) -> bool:
    latest = select(_RUNS.head).order_by(_RUNS.pk.desc()).limit(100)
    return any(head.startswith(MARK) for (head,) in tx.rows(latest))
