"""A further part of format 2. It adds the table that carries a reply's text while the model writes it."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "fsm_agent_live_text",
        Column("run_pk", BigInteger, primary_key=True),
        Column("reader", BigInteger, primary_key=True),
        Column("expires_at", Double, nullable=False),
        Column("effect", Integer, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("text", Text),
    )
