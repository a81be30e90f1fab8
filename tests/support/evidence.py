"""Keys for tests of evidence, and reading and changing its tables by SQL."""

import json

from sqlalchemy import select, text

from fsm_agent.evidence import Evidence, generate_key
from fsm_agent.store.encrypted import RECORD
from fsm_agent.store.tables import records

PRIVATE_KEY, PUBLIC_KEY = generate_key()
EVIDENCE = Evidence(PRIVATE_KEY)


def sql(fsm, statement, **params):
    """Run one statement as someone who can write to the database, and return its rows."""
    with fsm._setup.database.engine.begin() as connection:
        result = connection.execute(text(statement), params)
        return result.all() if result.returns_rows else []


def stored_records(fsm):
    """Return each record's body, oldest first, with its content in place of the content's digest."""
    query = select(records.c.body, *RECORD.with_row).order_by(records.c.pk)
    return fsm._setup.database.read(
        lambda tx: [
            json.loads(body) | {"content": content and json.loads(RECORD.decrypt(tx, content, *row))}
            for body, content, *row in tx.rows(query)
        ]
    )


def edit_head(fsm, run_id, change, **columns):
    """Have `change` edit a run's stored head in place, and set these other columns of its row."""
    ((stored,),) = sql(fsm, "SELECT head FROM fsm_agent_runs WHERE id = :id", id=run_id)
    change(head := json.loads(stored))
    columns["head"] = json.dumps(head)
    assignments = ", ".join(f"{name} = :{name}" for name in columns)
    sql(fsm, f"UPDATE fsm_agent_runs SET {assignments} WHERE id = :id", id=run_id, **columns)
