"""Opening a database with or without encryption keys, and turning encryption on."""

import logging
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import literal, select

from fsm_agent.crypto.encryption import MARK, Key, Keyring
from fsm_agent.errors import MissingKey, StoreUnavailable
from fsm_agent.store import encrypted, guards, keyring, tables
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Transaction

logger = logging.getLogger("fsm_agent")


def open_keyring(database: Database, user_keys: tuple[Key, ...], *, may_change_schema: bool) -> None:
    """Give the database its keyring, which is made on first use. Raise `MissingKey` if it does not open."""

    def load(tx: Transaction) -> Keyring | None:
        try:
            return keyring.load(tx, user_keys)
        except MissingKey as error:
            raise MissingKey(f"{error}. Nothing was changed") from None

    if not (found := database.read(load)) and user_keys:
        _create(database, Keyring.new(user_keys), may_change_schema)
        found = database.read(load)  # Another process may have been first.
    database.use_keyring(found)
    if found and not found.fully_encrypted:
        logger.warning("the database may still hold or get plain content; run `fsm-agent db rekey`")


def _create(database: Database, new: Keyring, may_change_schema: bool) -> None:
    """Store the first keyring. A database with no content is fully encrypted from the start."""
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


def _is_empty(tx: Transaction) -> bool:
    found = {each.table for each in encrypted.COLUMNS}
    return not any(tx.rows(select(literal(1)).select_from(table).limit(1)) for table in found)


def _has_ciphertext(tx: Transaction) -> bool:
    latest = select(tables.runs.c.head).order_by(tables.runs.c.pk.desc()).limit(100)
    return any(head.startswith(MARK) for (head,) in tx.rows(latest))
