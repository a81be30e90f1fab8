"""Creating and upgrading the tables. Alembic is imported only when there is a migration to run."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select, text

from fsm_agent.errors import SchemaVersionError
from fsm_agent.store.database import Database
from fsm_agent.store.tables import VERSION_TABLE, metadata

if TYPE_CHECKING:
    from alembic.config import Config

# Oldest first. Each is a script in MIGRATIONS.
REVISIONS: tuple[str, ...] = ("0001",)
MIGRATIONS = Path(__file__).with_name("migrations")

_version = Table(VERSION_TABLE, MetaData(), Column("version_num", String(32), primary_key=True))
_UPGRADE_LOCK = 0x66736D5F6167  # any number will do, if no one else picks it


def upgrade(target: object) -> None:
    """Create the tables in the database at this URL or engine, or bring them up to date."""
    database = Database(target)
    try:
        ensure(database, migrate=True)
    finally:
        database.close()


def ensure(database: Database, *, migrate: bool) -> None:
    with database.connection(write=False) as (connection, _):
        found = _revision(connection)
    if found == REVISIONS[-1]:
        return
    if not migrate:
        state = f"has schema version {found}" if found else "has no fsm-agent tables"
        raise SchemaVersionError(
            f"the database {state}, and this release needs {REVISIONS[-1]}; run `fsm-agent db upgrade`"
        )
    with database.connection(write=True) as (connection, _):
        # Of the processes that get here at once, one does the work. SQLite's write lock does the same.
        if database.postgres:
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})"))
        found = _revision(connection)
        if found is None:
            metadata.create_all(connection)
            _version.create(connection, checkfirst=True)
            connection.execute(_version.insert().values(version_num=REVISIONS[-1]))
        elif found != REVISIONS[-1]:
            from alembic import command

            command.upgrade(alembic_config(connection), REVISIONS[-1])


def schema_of(connection: Connection) -> str | None:
    schema: str | None = (connection.get_execution_options().get("schema_translate_map") or {}).get(None)
    return schema


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE, schema_of(connection)):
        return None
    found: str | None = connection.scalar(select(_version.c.version_num))
    if found is not None and found not in REVISIONS:
        raise SchemaVersionError(
            f"the database has schema version {found!r}, from a newer release than this one "
            f"(which knows up to {REVISIONS[-1]}); upgrade fsm-agent"
        )
    return found
