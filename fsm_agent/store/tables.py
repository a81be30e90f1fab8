"""The tables. They have a prefix and a `MetaData` of their own, to sit beside an application's.

Times are seconds since the epoch. JSON is kept as text, because PostgreSQL's `jsonb` refuses NUL.
"""

from typing import Any

from sqlalchemy import (
    ARRAY,
    REAL,
    BigInteger,
    Column,
    Connection,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Text,
    event,
    text,
)
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel

PREFIX = "fsm_agent_"
VERSION_TABLE = f"{PREFIX}version"

# This condition selects the submitted calls that have a deadline, an escalation or a lease.
SUBMITTED_WITH_TIMER = (
    "wake_at IS NOT NULL AND state IN ('awaiting_input', 'running') AND substr(agent, 1, 5) = 'tool:'"
)

PENDING_WITH_DEADLINE = "status = 'pending' AND expires_at IS NOT NULL"
PENDING_DOUBT = "status = 'pending' AND kind = 'in_doubt'"

metadata = MetaData()

# SQLite numbers rows by itself only for a key of exactly this type.
_SERIAL: Any = BigInteger().with_variant(Integer, "sqlite")
_VECTOR: Any = LargeBinary().with_variant(ARRAY(REAL), "postgresql")


def _index(name: str, *columns: str, where: str = "", unique: bool = False) -> Index:
    return Index(PREFIX + name, *columns, unique=unique, info={"where": where})


@event.listens_for(metadata, "before_create")
def _make_indexes_partial(target: MetaData, connection: Connection, **_: object) -> None:
    """Add the indexes' WHERE clauses just before creation, since naming a dialect's option imports it."""
    for index in (index for table in target.tables.values() for index in table.indexes):
        if where := index.info.get("where"):
            index.dialect_kwargs[f"{connection.dialect.name}_where"] = text(where)


@event.listens_for(metadata, "before_create")
def _leave_out_row_ids(target: MetaData, connection: Connection, **_: object) -> None:
    """Have SQLite store these tables in the order of their keys, and not once more as an index."""
    for table in target.tables.values():
        if table.info.get("without_rowid") and connection.dialect.name == "sqlite":
            table.dialect_kwargs["sqlite_with_rowid"] = False


class _Row(SQLModel, registry=registry(metadata=metadata)):
    model_config = {"defer_build": True}


class RunRow(_Row, table=True):
    """A run's head. Every write to the run locks it, and every transition rewrites it.

    Once the run is removed its row stays as a tombstone, in the state `removed`, so that its id stays taken.
    """

    __tablename__ = f"{PREFIX}runs"
    __table_args__ = (
        _index("runs_id", "id", "tenant", unique=True),
        _index("runs_state", "tenant", "state", "pk"),
        _index("runs_due", "agent", "wake_at", where="wake_at IS NOT NULL"),
        _index("runs_submitted", "wake_at", where=SUBMITTED_WITH_TIMER),
        _index("runs_parent", "parent_id", where="parent_id IS NOT NULL"),
        _index("runs_session", "session_id", "tenant", "pk", where="session_id IS NOT NULL"),
        _index("runs_user", "user_id", "tenant", "pk", where="user_id IS NOT NULL"),
        _index("runs_ended", "ended_at", where="ended_at IS NOT NULL"),
    )

    pk: int = Field(sa_type=_SERIAL, primary_key=True)
    id: str = Field(sa_type=Text)
    tenant: str = Field(sa_type=Text)
    agent: str = Field(sa_type=Text)
    state: str = Field(sa_type=Text)
    version: int
    # Format 2 renamed this column, so that a process of release 1 can no longer load a run.
    epoch: int = Field(sa_column=Column("lease_epoch", Integer, key="epoch", nullable=False))
    wake_at: float | None = Field(sa_type=Double)
    head: str = Field(sa_type=Text)
    stage: str | None = Field(sa_type=Text)
    parent_id: str | None = Field(sa_type=Text)
    # For a child, this is the run whose lock covers the family. A background call's run has its own pk here.
    # So this is null for just the runs that make up a session's conversation.
    root_pk: int | None = Field(sa_type=BigInteger)
    session_id: str | None = Field(sa_type=Text)
    user_id: str | None = Field(sa_type=Text)
    ended_at: float | None = Field(sa_type=Double)  # A child has none, since it is removed with its root.


class JournalRow(_Row, table=True):
    """One transition, with the messages and values that it added. Rows are never changed."""

    __tablename__ = f"{PREFIX}journal"

    # The pk is the run's pk times 2**31, plus the version.
    pk: int = Field(sa_type=_SERIAL, primary_key=True, sa_column_kwargs={"autoincrement": False})
    version: int
    trigger: str = Field(sa_type=Text)
    source: str | None = Field(sa_type=Text)
    dest: str = Field(sa_type=Text)
    at: float = Field(sa_type=Double)
    actor: str | None = Field(sa_type=Text)
    action_id: str | None = Field(sa_type=Text)
    detail: str = Field(sa_type=Text)
    stage: str | None = Field(sa_type=Text)
    # The nonce is random for each commit, so that a writer that lost its connection can recognise its own
    # line.
    nonce: int
    payload: str | None = Field(sa_type=Text)


class ActionRow(_Row, table=True):
    """Every action, pending or settled."""

    __tablename__ = f"{PREFIX}actions"
    __table_args__ = (
        _index("actions_id", "id", "tenant", unique=True),
        _index("actions_run", "run_pk", "pk"),
        _index("actions_pending", "tenant", "pk", where="status = 'pending'"),
        _index("actions_anyone", "tenant", "restricted", "pk", where="status = 'pending' AND restricted = 0"),
        _index("actions_due", "tenant", "expires_at", "pk", where=PENDING_WITH_DEADLINE),
        _index("actions_doubts", "tenant", "kind", "pk", where=PENDING_DOUBT),
    )

    pk: int = Field(sa_type=_SERIAL, primary_key=True)
    id: str = Field(sa_type=Text)
    tenant: str = Field(sa_type=Text)
    run_pk: int = Field(sa_type=BigInteger)
    agent: str = Field(sa_type=Text)
    kind: str = Field(sa_type=Text)
    tool: str = Field(sa_type=Text)
    status: str = Field(sa_type=Text)
    restricted: int  # This is 0 if anyone may settle the action, and otherwise 1.
    data: str = Field(sa_type=Text)
    # These two are set while the action is pending. The same people may settle actions of equal eligibility.
    expires_at: float | None = Field(sa_type=Double)
    eligibility: int | None = Field(sa_type=BigInteger)


class AudienceRow(_Row, table=True):
    """A name or a role that may settle a pending, restricted action."""

    __tablename__ = f"{PREFIX}audience"

    tenant: str = Field(sa_type=Text, primary_key=True)
    who: str = Field(sa_type=Text, primary_key=True)
    action_pk: int = Field(sa_type=BigInteger, primary_key=True)
    since: float = Field(sa_type=Double)


class LabelRow(_Row, table=True):
    """A run or an action that has a label."""

    __tablename__ = f"{PREFIX}labels"

    tenant: str = Field(sa_type=Text, primary_key=True)
    label: str = Field(sa_type=Text, primary_key=True)  # This is a digest of the name and the value.
    list: str = Field(sa_type=Text, primary_key=True)  # This is `runs`, `actions` or `pending`.
    pk: int = Field(sa_type=BigInteger, primary_key=True)


class TermRow(_Row, table=True):
    """A run that has a word, that involves a person, or that waits for a role."""

    __tablename__ = f"{PREFIX}terms"
    __table_args__ = (_index("terms_run", "run_pk"), {"info": {"without_rowid": True}})

    term: int = Field(sa_type=BigInteger, primary_key=True)  # This is a digest, which covers the tenant.
    run_pk: int = Field(sa_type=BigInteger, primary_key=True)
    since: float = Field(sa_type=Double, primary_key=True)  # This is 0, or the time of an escalation.


class TimelineRow(_Row, table=True):
    """An action that a person decided at some time, or whose call started then."""

    __tablename__ = f"{PREFIX}timelines"
    __table_args__ = (_index("timelines_action", "action_pk"), {"info": {"without_rowid": True}})

    term: int = Field(sa_type=BigInteger, primary_key=True)  # This is a digest of the person, or of the call.
    at: float = Field(sa_type=Double, primary_key=True)
    action_pk: int = Field(sa_type=BigInteger, primary_key=True)


class UsageRow(_Row, table=True):
    """What one model call has used. It outlives its run, so it repeats what totals are grouped by."""

    __tablename__ = f"{PREFIX}usage"
    __table_args__ = (
        _index("usage_user", "user_id", "tenant", where="user_id IS NOT NULL"),
        {"info": {"without_rowid": True}},
    )

    tenant: str = Field(sa_type=Text, primary_key=True)
    at: float = Field(sa_type=Double, primary_key=True)
    run_pk: int = Field(sa_type=BigInteger, primary_key=True)
    version: int = Field(primary_key=True)
    agent: str = Field(sa_type=Text)
    user_id: str | None = Field(sa_type=Text)
    labels: str | None = Field(sa_type=Text)  # The labels are stored as a JSON object.
    input_tokens: int = Field(sa_type=BigInteger)
    output_tokens: int = Field(sa_type=BigInteger)
    cached_tokens: int = Field(sa_type=BigInteger)
    cost: int = Field(sa_type=BigInteger)  # This is the known cost, in picodollars.
    unpriced: int  # This is 1 if the cost is unknown in whole or in part, and otherwise 0.


class GrantRow(_Row, table=True):
    """A standing approval. The commit that starts a call locks it, after the run."""

    __tablename__ = f"{PREFIX}grants"
    __table_args__ = (
        _index("grants_id", "id", "tenant", unique=True),
        _index("grants_live", "tenant", "tool", "session_id", "ends_at"),
        _index("grants_ended", "ends_at"),
    )

    pk: int = Field(sa_type=_SERIAL, primary_key=True)
    id: str = Field(sa_type=Text)
    tenant: str = Field(sa_type=Text)
    tool: str = Field(sa_type=Text)
    maker: str = Field(sa_type=Text)  # This is the person's name, in the form in which names are compared.
    session_id: str = Field(sa_type=Text)  # This and `user_id` are empty if the grant covers any.
    user_id: str = Field(sa_type=Text)
    ends_at: float = Field(sa_type=Double)  # The grant expires, or was revoked, at this time.
    data: str = Field(sa_type=Text)


class RecordRow(_Row, table=True):
    """A record of evidence. It outlives its run, which takes only the content with it."""

    __tablename__ = f"{PREFIX}records"
    __table_args__ = (
        _index("records_time", "tenant", "at"),
        _index("records_seal", "seal", "pk"),
        _index("records_run", "run_pk", where="run_pk IS NOT NULL"),
        _index("records_grant", "grant_id", where="grant_id IS NOT NULL"),
    )

    pk: int = Field(sa_type=_SERIAL, primary_key=True)
    id: str = Field(sa_type=Text)  # This, the tenant and the time repeat what the body says.
    tenant: str = Field(sa_type=Text)
    at: float = Field(sa_type=Double)
    run_pk: int | None = Field(sa_type=BigInteger)
    grant_id: str | None = Field(sa_type=Text)  # Only the records that make or revoke a grant have this.
    body: str = Field(sa_type=Text)
    signature: str = Field(sa_type=Text)
    content: str | None = Field(sa_type=Text)
    seal: int | None = Field(sa_type=BigInteger)  # This is the number of the seal that covers the record.


class SealRow(_Row, table=True):
    """A seal, in the one chain that covers every tenant's records. Rows are never changed."""

    __tablename__ = f"{PREFIX}seals"

    number: int = Field(sa_type=_SERIAL, primary_key=True, sa_column_kwargs={"autoincrement": False})
    text: str = Field(sa_type=Text)  # This is signed, and has a digest of `entries`.
    entries: str = Field(sa_type=Text)


class OutboxRow(_Row, table=True):
    """An action as it was when it opened, escalated or closed, until one receiver has heard of that."""

    __tablename__ = f"{PREFIX}outbox"
    __table_args__ = (_index("outbox_due", "receiver", "due_at"), _index("outbox_action", "action_id"))

    pk: int = Field(sa_type=_SERIAL, primary_key=True)
    receiver: int  # A receiver is known by its place in `notify`.
    tenant: str = Field(sa_type=Text)
    action_id: str = Field(sa_type=Text)
    due_at: float = Field(sa_type=Double)
    attempts: int
    data: str = Field(sa_type=Text)


class KeyRow(_Row, table=True):
    """A command's idempotency key."""

    __tablename__ = f"{PREFIX}keys"
    __table_args__ = (
        _index("keys_run", "run_pk", where="run_pk IS NOT NULL"),
        _index("keys_start", "run_id", "tenant", where="run_pk IS NULL"),
    )

    tenant: str = Field(sa_type=Text, primary_key=True)
    key: str = Field(sa_type=Text, primary_key=True)
    fingerprint: str = Field(
        sa_type=Text
    )  # This is a digest of the command, or empty once its run is removed.
    run_id: str = Field(sa_type=Text)
    # The key is removed with this run. A key of `start` has no run here, and stays for good.
    run_pk: int | None = Field(sa_type=BigInteger)


class SessionRow(_Row, table=True):
    """A conversation. Its history is the messages of its runs. `start` locks it, before any run."""

    __tablename__ = f"{PREFIX}sessions"
    __table_args__ = (_index("sessions_used", "used_at"), _index("sessions_user", "user_id", "tenant"))

    tenant: str = Field(sa_type=Text, primary_key=True)
    id: str = Field(sa_type=Text, primary_key=True)
    user_id: str | None = Field(sa_type=Text)
    last_run_pk: int | None = Field(sa_type=BigInteger)
    # This is when the session's last run began. It is negative while the session is being removed.
    used_at: float = Field(sa_type=Double)


class SharedRow(_Row, table=True):
    """A value that several runs share."""

    __tablename__ = f"{PREFIX}shared"

    tenant: str = Field(sa_type=Text, primary_key=True)
    owner: str = Field(sa_type=Text, primary_key=True)
    name: str = Field(sa_type=Text, primary_key=True)
    version: int = Field(sa_type=BigInteger)
    value: str = Field(sa_type=Text)


class SecretRow(_Row, table=True):
    """A text that is masked in all that is shown of a session, or of a family that is in no session."""

    __tablename__ = f"{PREFIX}secrets"

    tenant: str = Field(sa_type=Text, primary_key=True)
    owner: str = Field(sa_type=Text, primary_key=True)
    digest: str = Field(sa_type=Text, primary_key=True)
    value: str = Field(sa_type=Text)  # The text is stored as JSON.


class LiveTextRow(_Row, table=True):
    """A process that watches a run's text, with what the run's model has written so far."""

    __tablename__ = f"{PREFIX}live_text"

    run_pk: int = Field(sa_type=BigInteger, primary_key=True)
    reader: int = Field(sa_type=BigInteger, primary_key=True)  # This is a random number.
    expires_at: float = Field(sa_type=Double)
    effect: int  # This is the id of the model call that wrote the text, or 0.
    revision: int  # This rises as the text grows.
    text: str | None = Field(sa_type=Text)  # The text is stored as JSON.


class FileRow(_Row, table=True):
    """The bytes of a file, under their SHA-256."""

    __tablename__ = f"{PREFIX}files"

    tenant: str = Field(sa_type=Text, primary_key=True)
    digest: str = Field(sa_type=Text, primary_key=True)
    size: int
    data: bytes = Field(sa_type=LargeBinary)


class FileHolderRow(_Row, table=True):
    """A run that has a file under one type and name, or an upload that no run has taken yet."""

    __tablename__ = f"{PREFIX}file_holders"
    __table_args__ = (
        _index("file_holders_run", "run_pk"),
        _index("file_holders_expiry", "expires_at", where="expires_at IS NOT NULL"),
    )

    tenant: str = Field(sa_type=Text, primary_key=True)
    digest: str = Field(sa_type=Text, primary_key=True)
    run_pk: int = Field(sa_type=BigInteger, primary_key=True)  # This is 0 for an upload.
    key: str = Field(sa_type=Text, primary_key=True)  # This is `FileRef.key`, and for an upload who sent it.
    ref: str = Field(sa_type=Text)
    expires_at: float | None = Field(sa_type=Double)  # This is set for an upload, and for a removed run.


class MemoryRow(_Row, table=True):
    """A note about a user, or a piece of a turn that has left a window."""

    __tablename__ = f"{PREFIX}memories"
    __table_args__ = (
        _index("memories_id", "tenant", "owner", "id", unique=True),
        _index("memories_scan", "tenant", "owner", "embedder", "pk"),
        _index("memories_expiry", "expires_at", where="expires_at IS NOT NULL"),
    )

    pk: int = Field(sa_type=_SERIAL, primary_key=True)
    tenant: str = Field(sa_type=Text)
    owner: str = Field(sa_type=Text)
    id: str = Field(sa_type=Text)
    embedder: int
    created_at: float = Field(sa_type=Double)
    expires_at: float | None = Field(sa_type=Double)
    text: str = Field(sa_type=Text)  # The text is stored as JSON.
    embedding: bytes = Field(sa_type=_VECTOR)


class EmbedderRow(_Row, table=True):
    """An embedder, known by the vectors that it makes of fixed sentences. It holds nothing of a tenant's."""

    __tablename__ = f"{PREFIX}embedders"

    number: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    probe: bytes = Field(sa_type=LargeBinary)


class KeyringRow(_Row, table=True):
    """The database's data keys, wrapped by the user's key. There is one row if encryption is on."""

    __tablename__ = f"{PREFIX}keyring"

    pk: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    prefix: str = Field(sa_type=Text)  # The ciphertexts of the newest data key begin with this.
    wrapped: str = Field(sa_type=Text)


memories, embedders, secrets, labels, grants = (
    metadata.tables[PREFIX + name] for name in ("memories", "embedders", "secrets", "labels", "grants")
)
files, file_holders = (metadata.tables[PREFIX + name] for name in ("files", "file_holders"))
usage = metadata.tables[f"{PREFIX}usage"]
keyring = metadata.tables[f"{PREFIX}keyring"]
terms, timelines = (metadata.tables[PREFIX + name] for name in ("terms", "timelines"))
runs, journal, actions, audience, outbox, keys, sessions, shared = (
    metadata.tables[PREFIX + name]
    for name in "runs journal actions audience outbox keys sessions shared".split()  # noqa: SIM905
)
records, seals = (metadata.tables[PREFIX + name] for name in ("records", "seals"))
live_text = metadata.tables[f"{PREFIX}live_text"]
