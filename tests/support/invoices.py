"""Files, and agents that work with them."""

from sqlalchemy import func, select

from fsm_agent import Agent, File, tool
from fsm_agent.orchestrator.base import reader
from fsm_agent.store import tables
from fsm_agent.testing import ScriptedModel

INVOICE = File(b"%PDF-1.7 invoice 1042 \x00\xff", "application/pdf", "invoice.pdf")
PHOTO = File(b"\x89PNG a broken lamp", "image/png", "lamp.png")
RECEIPT = File(b"paid 900", "text/plain")


def clerk(*replies, tools=(), name="clerk", **options):
    return Agent(name, model=ScriptedModel(replies), tools=tools, **options)


def paying(paid, **options):
    """Return a tool that needs approval, and adds each invoice that it pays to `paid`."""

    @tool(**{"approval": True} | options)
    def pay(invoice: File, amount: int = 900) -> str:
        paid.append((invoice.data, invoice.media_type, invoice.name))
        return "paid"

    return pay


def whole(file):
    return file.data, file.media_type, file.name


def stored(fsm):
    """Return the digests of the bytes in the database, of every tenant."""
    return sorted(digest for (digest,) in reader(fsm)(lambda tx: tx.rows(select(tables.files.c.digest))))


def journal_bytes(fsm):
    return reader(fsm)(lambda tx: tx.rows(select(func.sum(func.length(tables.journal.c.payload))))[0][0])
