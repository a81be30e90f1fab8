"""The journal: a run's history, and the only place where its messages, input, output and vars are kept."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import bindparam, insert, select

from fsm_agent.core import payloads
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Line
from fsm_agent.core.runs import Transition
from fsm_agent.store.sql import Statement, Transaction, placeholders
from fsm_agent.store.tables import journal

LAST_VERSION = 2**31 - 1


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _between(*columns: Any) -> Any:
    return (
        select(*columns)
        .where(journal.c.run_pk == bindparam("run"))
        .where(journal.c.version > bindparam("after"), journal.c.version <= bindparam("upto"))
        .order_by(journal.c.version)
    )


_LINE = ("version", "trigger", "source", "dest", "at", "actor", "action_id", "detail")
_APPEND = Statement(lambda _: insert(journal).inline().values(placeholders(*journal.c.keys())))
_PAYLOADS = Statement(lambda _: _between(journal.c.payload).where(journal.c.payload.is_not(None)))
_LINES = Statement(lambda _: _between(*(journal.c[name] for name in _LINE)))
_WHOLE_LINES = Statement(lambda _: _between(*(journal.c[name] for name in (*_LINE, "payload"))))
_NONCES = Statement(lambda _: _between(journal.c.nonce))


def append(tx: Transaction, run_pk: int, lines: Sequence[Line], nonce: int) -> None:
    dump = _adapter(payloads.Payload).dump_json
    for line in lines:
        row = {
            "run_pk": run_pk,
            "version": line.version,
            "trigger": line.trigger,
            "source": line.source and line.source.value,
            "dest": line.dest.value,
            "at": line.at,
            "actor": line.by,
            "action_id": line.action_id,
            "detail": line.detail,
            "nonce": nonce,
            "payload": dump(line.payload, exclude_defaults=True).decode() if line.payload else None,
        }
        tx.run(_APPEND, row)


def replay(tx: Transaction, run: Checkpoint, known: Checkpoint | None) -> None:
    """Fill in what the journal holds of `run`. Lines never change, so this needs no lock."""
    if known:
        run.messages, run.call_ids = known.messages, known.call_ids
        run.input, run.output, run.vars, run.passed = known.input, known.output, known.vars, known.passed
    span = {"run": run.pk, "after": known.version if known else 0, "upto": run.version}
    read = _adapter(payloads.Content).validate_json
    payloads.fold(run, (read(text) for (text,) in tx.rows(_PAYLOADS, span)))


def lines(tx: Transaction, run_pk: int, upto: int) -> list[Line]:
    """The lines from the first to `upto`, with their payloads."""
    read, result = _adapter(payloads.Payload).validate_json, []
    for *row, text in tx.rows(_WHOLE_LINES, {"run": run_pk, "after": 0, "upto": upto}):
        result.append(line := Line(*row))
        line.payload = read(text or "{}")
    return result


def history(
    tx: Transaction, run_pk: int, run_id: str, after: int, upto: int = LAST_VERSION
) -> list[Transition]:
    rows = tx.rows(_LINES, {"run": run_pk, "after": after, "upto": upto})
    return [Line(*row).to_transition(run_id) for row in rows]


def has(tx: Transaction, run_pk: int, version: int, nonce: int) -> bool:
    """Whether the line at this version came from the commit with this nonce."""
    return [row[0] for row in tx.rows(_NONCES, {"run": run_pk, "after": version - 1, "upto": version})] == [
        nonce
    ]
