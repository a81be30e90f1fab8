"""The tables of format 1. Frozen: users' databases have run this, so any change is a new revision."""

from typing import Any

from alembic import op
from sqlalchemy import ARRAY, REAL, BigInteger, Column, Double, Integer, LargeBinary, Text, text

revision = "0001"
down_revision = None

SERIAL = BigInteger().with_variant(Integer, "sqlite")
VECTOR = LargeBinary().with_variant(ARRAY(REAL), "postgresql")


def upgrade() -> None:
    op.create_table(
        "fsm_agent_runs",
        *key(pk=SERIAL),
        *required(id=Text, tenant=Text, agent=Text, state=Text, version=Integer, epoch=Integer, head=Text),
        *optional(wake_at=Double, stage=Text, parent_id=Text, root_pk=BigInteger),
        *optional(session_id=Text, user_id=Text, ended_at=Double),
    )
    index("runs", "id", ["id", "tenant"], unique=True)
    index("runs", "state", ["tenant", "state", "pk"])
    index("runs", "due", ["agent", "wake_at"], where="wake_at IS NOT NULL")
    index("runs", "parent", ["parent_id"], where="parent_id IS NOT NULL")
    index("runs", "session", ["session_id", "tenant", "pk"], where="session_id IS NOT NULL")
    index("runs", "user", ["user_id", "tenant", "pk"], where="user_id IS NOT NULL")
    index("runs", "ended", ["ended_at"], where="ended_at IS NOT NULL")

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
        *required(tenant=Text, restricted=Integer),
    )
    index("actions", "id", ["id", "tenant"], unique=True)
    index("actions", "run", ["run_pk", "pk"])
    index("actions", "pending", ["tenant", "pk"], where="status = 'pending'")
    index("actions", "anyone", ["tenant", "restricted", "pk"], where="status = 'pending' AND restricted = 0")

    op.create_table(
        "fsm_agent_audience", *key(tenant=Text, who=Text, action_pk=BigInteger), *required(since=Double)
    )

    op.create_table(
        "fsm_agent_outbox",
        *key(pk=SERIAL),
        *required(receiver=Integer, tenant=Text, action_id=Text, due_at=Double, attempts=Integer, data=Text),
    )
    index("outbox", "due", ["receiver", "due_at"])
    index("outbox", "action", ["action_id"])

    op.create_table(
        "fsm_agent_keys",
        *key(tenant=Text, key=Text),
        *required(fingerprint=Text, run_id=Text),
        *optional(run_pk=BigInteger),
    )
    index("keys", "run", ["run_pk"], where="run_pk IS NOT NULL")

    op.create_table(
        "fsm_agent_sessions",
        *key(tenant=Text, id=Text),
        *required(used_at=Double),
        *optional(user_id=Text, last_run_pk=BigInteger),
    )
    index("sessions", "used", ["used_at"])
    index("sessions", "user", ["user_id", "tenant"])

    op.create_table(
        "fsm_agent_shared",
        *key(tenant=Text, owner=Text, name=Text),
        *required(version=BigInteger, value=Text),
    )

    op.create_table(
        "fsm_agent_memories",
        *key(pk=SERIAL),
        *required(tenant=Text, owner=Text, id=Text, embedder=Integer, created_at=Double),
        *optional(expires_at=Double),
        *required(text=Text, embedding=VECTOR),
    )
    index("memories", "id", ["tenant", "owner", "id"], unique=True)
    index("memories", "scan", ["tenant", "owner", "embedder", "pk"])
    index("memories", "expiry", ["expires_at"], where="expires_at IS NOT NULL")

    op.create_table(
        "fsm_agent_embedders",
        Column("number", Integer, primary_key=True, autoincrement=False),
        *required(probe=LargeBinary),
    )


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
