"""A part of format 2. It adds the tables of files and of their holders."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, LargeBinary, Text, text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "fsm_agent_files",
        *(Column(name, Text, primary_key=True) for name in ("tenant", "digest")),
        Column("size", Integer, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )
    op.create_table(
        holders := "fsm_agent_file_holders",
        *(Column(name, Text, primary_key=True) for name in ("tenant", "digest")),
        Column("run_pk", BigInteger, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("ref", Text, nullable=False),
        Column("expires_at", Double),
    )
    op.create_index(f"{holders}_run", holders, ["run_pk"])
    expires = text("expires_at IS NOT NULL")
    op.create_index(
        f"{holders}_expiry", holders, ["expires_at"], sqlite_where=expires, postgresql_where=expires
    )
