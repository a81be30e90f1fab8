"""Keys, and a small office whose runs put content into every encrypted column."""

from base64 import urlsafe_b64encode

from pydantic import SecretStr
from sqlalchemy import NullPool, select

from fsm_agent import Actor, Agent, Approval, File, Usage, tool
from fsm_agent.store import encrypted
from fsm_agent.testing import ScriptedModel, call, say
from tests.support.crashes import engine_for, sql

# Child processes import this module too, and must get the same keys.
OLD_KEY, NEW_KEY = (urlsafe_b64encode(bytes(range(first, first + 32))).decode() for first in (180, 224))
MARK = "zebrafinch"
CFO = Actor("dana", ["finance"])


@tool(approval=Approval(standing=True, roles=["finance"]))
def pay(to: str, token: SecretStr) -> str:
    return f"paid {to}"


def payer():
    replies = [call("pay", to=MARK, token=f"{MARK}-token"), say(f"Paid {MARK}.")]
    billed = [each.model_copy(update={"usage": Usage(input_tokens=1)}) for each in replies]
    return Agent("payer", model=ScriptedModel(billed), tools=[pay])


def fill(fsm, name):
    """Leave a paused run, a cancelled one, a grant, a note and a shared value, all of which have the mark."""
    invoice = File(f"{MARK} {name}".encode(), media_type="text/plain", name=f"{MARK}.txt")
    fsm.start("payer", [f"Pay {MARK}.", invoice], run_id=name, session_id=name, user=name, labels={"a": name})
    fsm.start("payer", f"Pay {MARK}.", run_id=f"{name}-ended", user=f"{name}-ended", labels={"a": name})
    fsm.cancel(f"{name}-ended", reason=MARK)
    fsm.grant("pay", by=CFO, where={"to": {"eq": f"another {MARK}"}}, expires=3600)
    fsm.remember(name, f"{name} likes a {MARK}")
    fsm.set_shared(name, MARK)


def stored_values(url):
    """Every stored value that is content, by its column's name."""
    with engine_for(url, poolclass=NullPool).connect() as connection:
        found = {each: connection.scalars(select(each.column)).all() for each in encrypted.COLUMNS}
    return {
        column.name: [
            x.decode("latin-1") if column.is_binary else x for x in values if x not in (None, column.blank)
        ]
        for column, values in found.items()
    }


def prefixes(url):
    """How the stored values begin. An encrypted one begins with the id of its data key."""
    return {value[:14] for values in stored_values(url).values() for value in values}


def drop_guards(url):
    if not url.startswith("sqlite"):
        sql(url, "DROP FUNCTION fsm_agent_refuse_unencrypted CASCADE")
        return
    for (name,) in sql(url, "SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        sql(url, f"DROP TRIGGER {name}")
