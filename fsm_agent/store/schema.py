"""The creation and upgrade of the tables. Alembic is imported only when there is a migration to run."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sqlalchemy import Column, Connection, MetaData, String, Table, create_mock_engine, inspect, select, text
from sqlalchemy.exc import ProgrammingError
from sqlalchemy.schema import CreateSchema

from fsm_agent.errors import SchemaVersionError
from fsm_agent.store.database import Database
from fsm_agent.store.faults import NOT_PERMITTED, sqlstate
from fsm_agent.store.sql import Statement, Transaction, kind_of
from fsm_agent.store.tables import VERSION_TABLE, metadata

if TYPE_CHECKING:
    from alembic.config import Config

# The revisions are listed oldest first, and each is a script in MIGRATIONS.
REVISIONS: tuple[str, ...] = tuple(f"{number:04}" for number in range(1, 13))
MIGRATIONS = Path(__file__).with_name("migrations")

_version = Table(VERSION_TABLE, MetaData(), Column("version_num", String(32), primary_key=True))
_version.primary_key.name = f"{VERSION_TABLE}_pkc"  # Alembic uses this name.
_FOUND = Statement(lambda _: select(_version.c.version_num))
_UPGRADE_LOCK = 0x66736D5F6167  # Any number will do, as long as no other program picks it.
_using_alembic = threading.Lock()
_CREATION: dict[object, list[tuple[str, str]]] = {}


def upgrade(target: object) -> str | None:
    """Create the tables at this URL or engine, or bring them up to date. Return the revision they had."""
    database = Database(target)
    try:
        found = revision(database)
        ensure(database, migrate=True)
        return found
    finally:
        database.close()


def revision(database: Database) -> str | None:
    """Return the tables' revision, or None if there are none. Raise if a newer release has made it."""
    with database.connection(write=False) as (connection, _):
        return _revision(connection)


def ensure(database: Database, *, migrate: bool) -> None:
    """Bring the tables up to date. Without `migrate`, raise `SchemaVersionError` if they are not."""
    if (found := revision(database)) == REVISIONS[-1]:
        return
    if not migrate:
        raise needs_upgrade(found)
    with database.connection(write=True) as (connection, _):
        # Of the processes that get here at once, one does the work. SQLite's write lock does the same.
        if database.postgres:
            connection.execute(text(f"SELECT pg_advisory_xact_lock({_UPGRADE_LOCK})"))
        found = _revision(connection)
        try:
            if found is None:
                _create(connection)
            elif found != REVISIONS[-1]:
                run_revisions(connection)
        except ProgrammingError as error:
            if sqlstate(error) != NOT_PERMITTED:
                raise
            reason = str(error.orig).partition("\n")[0]
            raise SchemaVersionError(
                f"this role may not create or upgrade the fsm-agent tables ({reason}); "
                "run `fsm-agent db upgrade` as one that may"
            ) from error


def needs_upgrade(found: str | None) -> SchemaVersionError:
    state = f"has schema version {found}" if found else "has no fsm-agent tables"
    return SchemaVersionError(
        f"the database {state}, and this release needs {REVISIONS[-1]}; run `fsm-agent db upgrade`"
    )


def require_current(tx: Transaction) -> None:
    """Raise if the tables have another revision than this release's, as after a newer one's upgrade."""
    if (found := _known(next((each for (each,) in tx.rows(_FOUND)), None))) != REVISIONS[-1]:
        raise needs_upgrade(found)


def _create(connection: Connection) -> None:
    # The schema is looked up first, since IF NOT EXISTS needs the right to create schemas even where there is
    # nothing to do.
    schema = schema_of(connection)
    if schema and connection.dialect.name == "postgresql" and not inspect(connection).has_schema(schema):
        connection.execute(CreateSchema(schema))
    existing = inspect(connection).get_table_names(schema)
    for table, statement in _creation(connection):
        if table not in existing:
            connection.exec_driver_sql(statement)
    connection.execute(_version.insert().values(version_num=REVISIONS[-1]))


def _creation(connection: Connection) -> list[tuple[str, str]]:
    """Return the statements that create the tables and their indexes, each with its table's name.

    They are kept, since compiling them takes longer than running them, and tests make many databases.
    """
    dialect, schemas = connection.dialect, connection.get_execution_options().get("schema_translate_map")
    if (kind := kind_of(dialect, schemas)) not in _CREATION:
        made: list[Any] = []
        recorder = create_mock_engine(connection.engine.url, lambda each, *_, **__: made.append(each))
        for tables in metadata, _version.metadata:
            tables.create_all(recorder, checkfirst=False)
        options = {"schema_translate_map": schemas, "render_schema_translate": True} if schemas else {}
        _CREATION[kind] = [
            (getattr(each.element, "table", each.element).name, str(each.compile(dialect=dialect, **options)))
            for each in made
        ]
    return _CREATION[kind]


def run_revisions(connection: Connection, last: str | None = None) -> None:
    """Run the scripts that the database has yet to run, up to `last` or else the newest."""
    from alembic import command, context, op

    # Alembic keeps the migration under way in these modules' globals. It may be the application's, whose
    # env.py has imported a module that opens an orchestrator.
    with _using_alembic:
        theirs = [(vars(module), vars(module).copy()) for module in (context, op)]
        try:
            command.upgrade(alembic_config(connection), last or REVISIONS[-1])
        finally:
            for names, before in theirs:
                names.update(before)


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
    return _known(connection.scalar(select(_version.c.version_num)))


def _known(found: str | None) -> str | None:
    if found is not None and found not in REVISIONS:
        raise SchemaVersionError(
            f"the database has schema version {found!r}, from a newer release than this one "
            f"(which knows up to {REVISIONS[-1]}); upgrade fsm-agent"
        )
    return found
