"""Alembic runs this on the connection that `store.schema` gives it, inside that connection's transaction."""

from alembic import context
from sqlalchemy import func, select

from fsm_agent.store.schema import schema_of
from fsm_agent.store.tables import VERSION_TABLE

connection = context.config.attributes["connection"]
schema = schema_of(connection)
if schema and connection.dialect.name == "postgresql":
    # Alembic's ALTER TABLE ignores a schema_translate_map. This way a revision never has to name a schema.
    quoted = connection.dialect.identifier_preparer.quote_identifier(schema)
    connection.execute(select(func.set_config("search_path", quoted, True)))

context.configure(connection=connection, version_table=VERSION_TABLE, version_table_schema=schema)
context.run_migrations()
