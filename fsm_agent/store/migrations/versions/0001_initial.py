"""The first tables. It is rewritten, to match `store/tables.py`, until the first release."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text, text

revision = "0001"
down_revision = None

SERIAL = BigInteger().with_variant(Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "fsm_agent_runs",
        *key(pk=SERIAL),
        *required(id=Text, agent=Text, state=Text, version=Integer, epoch=Integer, head=Text),
        *optional(wake_at=Double, stage=Text, parent_id=Text, root_pk=BigInteger),
    )
    index("runs", "id", ["id"], unique=True)
    index("runs", "state", ["state", "pk"])
    index("runs", "due", ["agent", "wake_at"], where="wake_at IS NOT NULL")
    index("runs", "parent", ["parent_id"], where="parent_id IS NOT NULL")

    op.create_table(
        "fsm_agent_journal",
        Column("pk", SERIAL, primary_key=True, autoincrement=False),
        *required(version=Integer, trigger=Text, dest=Text, at=Double, detail=Text, nonce=Integer),
        *optional(source=Text, actor=Text, action_id=Text, stage=Text, payload=Text),
    )

    op.create_table(
        "fsm_agent_actions",
        *key(pk=SERIAL),
        *required(id=Text, run_pk=BigInteger, agent=Text, kind=Text, tool=Text, status=Text, data=Text),
        *required(restricted=Integer),
    )
    index("actions", "id", ["id"], unique=True)
    index("actions", "run", ["run_pk", "pk"])
    index("actions", "pending", ["pk"], where="status = 'pending'")
    index("actions", "anyone", ["pk"], where="status = 'pending' AND restricted = 0")

    op.create_table("fsm_agent_audience", *key(who=Text, action_pk=BigInteger), *required(since=Double))

    op.create_table(
        "fsm_agent_outbox",
        *key(pk=SERIAL),
        *required(receiver=Integer, action_id=Text, due_at=Double, attempts=Integer, data=Text),
    )
    index("outbox", "due", ["receiver", "due_at"])
    index("outbox", "action", ["action_id"])

    op.create_table("fsm_agent_keys", *key(key=Text), *required(fingerprint=Text, run_id=Text))


def key(**types: Any) -> list[Column[Any]]:
    return [Column(name, kind, primary_key=True) for name, kind in types.items()]


def required(**types: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in types.items()]


def optional(**types: Any) -> list[Column[Any]]:
    return [Column(name, kind) for name, kind in types.items()]


def index(table: str, name: str, columns: list[str], *, unique: bool = False, where: str = "") -> None:
    table, partial = f"fsm_agent_{table}", text(where) if where else None
    op.create_index(
        f"{table}_{name}", table, columns, unique=unique, sqlite_where=partial, postgresql_where=partial
    )
