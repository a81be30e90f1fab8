"""A part of format 2. It adds the table of the records of evidence."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text, text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        records := "fsm_agent_records",
        Column("pk", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        *(Column(name, Text, nullable=False) for name in ("id", "tenant")),
        Column("at", Double, nullable=False),
        Column("run_pk", BigInteger),
        Column("grant_id", Text),
        *(Column(name, Text, nullable=False) for name in ("body", "signature")),
        Column("content", Text),
        Column("seal", BigInteger),
    )
    op.create_index(f"{records}_time", records, ["tenant", "at"])
    op.create_index(f"{records}_seal", records, ["seal", "pk"])
    for name, column in ("run", "run_pk"), ("grant", "grant_id"):
        where = text(f"{column} IS NOT NULL")
        op.create_index(f"{records}_{name}", records, [column], sqlite_where=where, postgresql_where=where)
