"""A part of format 2. It indexes each run by the hours in which something happened in it."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, column, select, table

from fsm_agent.store import hours
from fsm_agent.store.sql import upsert

revision = "0010"
down_revision = "0009"

LINES_PER_RUN = 2**31
BATCH = 1000

RUNS = table("fsm_agent_runs", *map(column, ["pk", "tenant", "state"]))
JOURNAL = table("fsm_agent_journal", column("pk", BigInteger), column("at"))
ACTIONS = table("fsm_agent_actions", *map(column, ["run_pk", "status", "data"]))
TERMS: Any = table(
    "fsm_agent_terms", column("term", BigInteger), column("run_pk", BigInteger), column("since")
)


def upgrade() -> None:
    connection, after = op.get_bind(), 0
    kept = select(RUNS.c.pk, RUNS.c.tenant).where(RUNS.c.state != "removed").order_by(RUNS.c.pk).limit(BATCH)
    add = upsert(connection.dialect.name, TERMS).on_conflict_do_nothing()
    while tenants := dict(connection.execute(kept.where(RUNS.c.pk > after)).all()):
        times = times_between(connection, min(tenants), after := max(tenants))
        if entries := {(hours.term(tenants[pk], at), pk) for pk, at in times if pk in tenants}:
            connection.execute(add, [{"term": term, "run_pk": pk, "since": 0.0} for term, pk in entries])


def times_between(connection: Any, first: int, last: int) -> Iterator[tuple[int, float]]:
    """Yield each time at which something happened in the runs from `first` to `last`, with the run's pk."""
    its_lines = JOURNAL.c.pk.between(first * LINES_PER_RUN, (last + 1) * LINES_PER_RUN - 1)
    for pk, at in connection.execute(select(JOURNAL).where(its_lines)):
        yield pk // LINES_PER_RUN, at
    # No line need have the time of a deadline, or that at which a snapshot's action was opened.
    its_actions = ACTIONS.c.run_pk.between(first, last), ACTIONS.c.status.in_(["expired", "pending"])
    for run_pk, text in connection.execute(select(ACTIONS.c.run_pk, ACTIONS.c.data).where(*its_actions)):
        action = json.loads(text)
        yield run_pk, datetime.fromisoformat(action.get("closed_at") or action["created_at"]).timestamp()
