"""Reading tools' tracebacks, which a run's journal holds."""

from collections import deque

from fsm_agent.store import journal, queries, secrets
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.tracebacks import Traceback

LATEST = 20


def of_run(tx: Transaction, run_id: str, version: int | None = None) -> list[Traceback]:
    """Return the run's latest tracebacks, oldest first. Secrets that it has gained since are masked too."""
    row = queries.head(tx, run_id)
    lines = journal.lines(tx, row.pk, version or row.version)
    found = deque(((line, *each) for line in lines for each in line.payload.get("tracebacks", ())), LATEST)
    hide = secrets.Secrets().around(tx, run_id).hide
    return [
        Traceback(version=line.version, at=data.instant(line.at), tool=tool, call_id=call_id, text=hide(text))
        for line, call_id, tool, text in found
    ]
