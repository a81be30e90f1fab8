"""Triggers that make the database refuse content that is not encrypted with its newest data key.

They stop a process that was started before encryption was turned on, and they add no statement to a commit.
"""

from typing import Any

from sqlalchemy import Connection

from fsm_agent.store import encrypted, schema
from fsm_agent.store.encrypted import Encrypted
from fsm_agent.store.faults import NOT_ENCRYPTED
from fsm_agent.store.tables import PREFIX

_FUNCTION = f"{PREFIX}refuse_unencrypted"
# This is under PostgreSQL's `deadlock_timeout`, so that in a deadlock it is never a worker that gives way.
_LOCK_WAIT_MS = 500


def lock_out_writers(connection: Connection) -> None:
    """Wait for the transactions that have written content, and make new ones wait. SQLite does so anyway."""
    if connection.dialect.name == "postgresql":
        names = dict.fromkeys(_qualified(connection, each.table.name) for each in encrypted.COLUMNS)
        connection.exec_driver_sql(f"SET LOCAL statement_timeout = {_LOCK_WAIT_MS}")
        connection.exec_driver_sql(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
        connection.exec_driver_sql("SET LOCAL statement_timeout TO DEFAULT")


def install(connection: Connection, prefix: str) -> None:
    """Admit only ciphertexts with this prefix. The transaction must have called `lock_out_writers`."""
    postgres = connection.dialect.name == "postgresql"
    for statement in (_for_postgres if postgres else _for_sqlite)(connection, prefix):
        connection.exec_driver_sql(statement)


def _for_postgres(connection: Connection, prefix: str) -> list[str]:
    function = _qualified(connection, _FUNCTION)
    return [
        f"CREATE OR REPLACE FUNCTION {function}() RETURNS trigger LANGUAGE plpgsql "
        f"AS $$ BEGIN RAISE EXCEPTION '{NOT_ENCRYPTED}'; END $$",
        *(
            f"CREATE OR REPLACE TRIGGER {_name(each)} BEFORE INSERT OR UPDATE OF {each.column.name} "
            f"ON {_qualified(connection, each.table.name)} FOR EACH ROW "
            f"WHEN ({_is_refused(each, prefix, repr(prefix))}) EXECUTE FUNCTION {function}()"
            for each in encrypted.COLUMNS
        ),
    ]


def _for_sqlite(connection: Connection, prefix: str) -> list[str]:
    statements = []
    for each in encrypted.COLUMNS:
        when = _is_refused(each, prefix, f"CAST({prefix!r} AS BLOB)" if each.is_binary else repr(prefix))
        for suffix, event in ("insert", "INSERT"), ("update", f"UPDATE OF {each.column.name}"):
            name = _qualified(connection, f"{_name(each)}_{suffix}")
            statements += [
                f"DROP TRIGGER IF EXISTS {name}",
                f"CREATE TRIGGER {name} BEFORE {event} ON {each.table.name} WHEN {when} "
                f"BEGIN SELECT RAISE(ABORT, '{NOT_ENCRYPTED}'); END",
            ]
    return statements


def _name(column: Encrypted[Any]) -> str:
    return f"{column.name.replace('.', '_')}_encrypted"


def _is_refused(column: Encrypted[Any], prefix: str, literal: str) -> str:
    new = f"NEW.{column.column.name}"
    not_blank = "" if column.blank is None else f" AND {new} <> {column.blank!r}"
    # The substring of an empty blob is null in SQLite.
    return f"{new} IS NOT NULL AND coalesce(substr({new}, 1, {len(prefix)}) <> {literal}, true){not_blank}"


def _qualified(connection: Connection, name: str) -> str:
    found = schema.schema_of(connection)
    return f"{connection.dialect.identifier_preparer.quote_schema(found)}.{name}" if found else name
