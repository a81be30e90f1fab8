"""The tables. They have a prefix and a `MetaData` of their own, to sit beside an application's.

Times are seconds since the epoch. JSON is kept as text, because PostgreSQL's `jsonb` refuses NUL.
"""

from typing import Any

from sqlalchemy import BigInteger, Double, Index, Integer, MetaData, Text, text
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

PREFIX = "fsm_agent_"
VERSION_TABLE = f"{PREFIX}version"

metadata = MetaData()

# SQLite numbers rows by itself only for a key of exactly this type.
_SERIAL: Any = BigInteger().with_variant(Integer, "sqlite")
_DUE = text("wake_at IS NOT NULL")


class _Row(SQLModel, registry=registry(metadata=metadata)):
    pass


class RunRow(_Row, table=True):
    """A run's head: locked by every write to the run, and rewritten by every transition."""

    __tablename__ = f"{PREFIX}runs"
    __table_args__ = (
        Index(f"{PREFIX}runs_id", "id", unique=True),
        Index(f"{PREFIX}runs_state", "state", "pk"),
        Index(f"{PREFIX}runs_due", "agent", "wake_at", sqlite_where=_DUE, postgresql_where=_DUE),
    )

    pk: int = Field(sa_type=_SERIAL, primary_key=True)
    id: str = Field(sa_type=Text)
    agent: str = Field(sa_type=Text)
    state: str = Field(sa_type=Text)
    version: int
    epoch: int
    wake_at: float | None = Field(sa_type=Double)
    head: str = Field(sa_type=Text)


class JournalRow(_Row, table=True):
    """One transition, with the messages and values that it added. Rows are never changed."""

    __tablename__ = f"{PREFIX}journal"

    # The run's pk times 2**31, plus the version.
    pk: int = Field(sa_type=_SERIAL, primary_key=True, sa_column_kwargs={"autoincrement": False})
    version: int
    trigger: str = Field(sa_type=Text)
    source: str | None = Field(sa_type=Text)
    dest: str = Field(sa_type=Text)
    at: float = Field(sa_type=Double)
    actor: str | None = Field(sa_type=Text)
    action_id: str | None = Field(sa_type=Text)
    detail: str = Field(sa_type=Text)
    # Random for each commit, so that a writer who lost its connection can recognise its own line.
    nonce: int
    payload: str | None = Field(sa_type=Text)


class ActionRow(_Row, table=True):
    """Every action, pending or settled."""

    __tablename__ = f"{PREFIX}actions"
    __table_args__ = (
        Index(f"{PREFIX}actions_id", "id", unique=True),
        Index(f"{PREFIX}actions_status", "status", "pk"),
        Index(f"{PREFIX}actions_run", "run_pk", "status", "pk"),
    )

    pk: int = Field(sa_type=_SERIAL, primary_key=True)
    id: str = Field(sa_type=Text)
    run_pk: int = Field(sa_type=BigInteger)
    agent: str = Field(sa_type=Text)
    kind: str = Field(sa_type=Text)
    tool: str = Field(sa_type=Text)
    status: str = Field(sa_type=Text)
    data: str = Field(sa_type=Text)


class KeyRow(_Row, table=True):
    """A command's idempotency key."""

    __tablename__ = f"{PREFIX}keys"

    key: str = Field(sa_type=Text, primary_key=True)
    fingerprint: str = Field(sa_type=Text)
    run_id: str = Field(sa_type=Text)


runs, journal, actions, keys = (
    metadata.tables[PREFIX + name] for name in ("runs", "journal", "actions", "keys")
)
