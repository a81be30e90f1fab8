"""A part of format 2. It adds the table of the keyring, which stays empty until encryption is turned on."""

from alembic import op
from sqlalchemy import Column, Integer, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "fsm_agent_keyring",
        Column("pk", Integer, primary_key=True, autoincrement=False),
        *(Column(name, Text, nullable=False) for name in ("prefix", "wrapped")),
    )
