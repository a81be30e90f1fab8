"""A part of format 2. It adds the table of usage, with the tokens of earlier calls and no cost for them."""

import json
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text, column, select, table, text

revision = "0012"
down_revision = "0011"

LINES_PER_RUN = 2**31
BATCH = 1000
TOKENS = "input_tokens", "output_tokens", "cached_tokens"

RUNS = table("fsm_agent_runs", *map(column, ["pk", "tenant", "agent", "user_id"]))
JOURNAL = table("fsm_agent_journal", column("pk", BigInteger), *map(column, ["trigger", "at", "payload"]))


def upgrade() -> None:
    usage = op.create_table(
        "fsm_agent_usage",
        Column("tenant", Text, primary_key=True),
        Column("at", Double, primary_key=True),
        Column("run_pk", BigInteger, primary_key=True),
        Column("version", Integer, primary_key=True),
        Column("agent", Text, nullable=False),
        *(Column(name, Text) for name in ("user_id", "labels")),
        *(Column(name, BigInteger, nullable=False) for name in (*TOKENS, "cost")),
        Column("unpriced", Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    connection, after = op.get_bind(), 0
    # A line of a child's news repeats that child's own tokens. An encrypted payload does not match.
    spending = (
        select(JOURNAL.c.pk, JOURNAL.c.at, JOURNAL.c.payload, RUNS.c.tenant, RUNS.c.agent, RUNS.c.user_id)
        .join(RUNS, RUNS.c.pk == JOURNAL.c.pk // LINES_PER_RUN)
        .where(JOURNAL.c.trigger != "child", JOURNAL.c.payload.like('{%"spent":%'))
        .order_by(JOURNAL.c.pk)
        .limit(BATCH)
    )
    while lines := connection.execute(spending.where(JOURNAL.c.pk > after)).all():
        if rows := list(filter(None, map(row_of, lines))):
            connection.execute(usage.insert(), rows)
        after = lines[-1].pk
    has_user: Any = {f"{connection.dialect.name}_where": text("user_id IS NOT NULL")}
    op.create_index("fsm_agent_usage_user", "fsm_agent_usage", ["user_id", "tenant"], **has_user)


def row_of(line: Any) -> dict[str, Any] | None:
    """Return the row for a journal line's model call, or None if it has none that reported tokens."""
    payload = json.loads(line.payload)
    # A line with `bases` has taken over a snapshot, whose tokens were spent earlier or elsewhere.
    spent = [] if "bases" in payload else payload.get("spent", [])
    tokens = {name: sum(sum(each[at : at + 1]) for each in spent) for at, name in enumerate(TOKENS, 1)}
    if not any(tokens.values()):
        return None
    run_pk, version = divmod(line.pk, LINES_PER_RUN)
    key = {"tenant": line.tenant, "at": line.at, "run_pk": run_pk, "version": version}
    return key | tokens | {"agent": line.agent, "user_id": line.user_id, "cost": 0, "unpriced": 1}
