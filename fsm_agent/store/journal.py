"""The journal: a run's history, and the only place where its messages, input, output and vars are kept."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import bindparam, insert, select
from typing_extensions import TypedDict

from fsm_agent.core import patch
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Line
from fsm_agent.core.messages import Message
from fsm_agent.core.runs import Transition
from fsm_agent.store.sql import Statement, Transaction, placeholders
from fsm_agent.store.tables import journal

LAST_VERSION = 2**31 - 1


class _Payload(TypedDict, total=False):
    messages: list[Message]
    input: Any
    output: Any
    vars: patch.Patch


@cache
def _payloads() -> TypeAdapter[Any]:
    return TypeAdapter(_Payload)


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
_NONCES = Statement(lambda _: _between(journal.c.nonce))


def append(tx: Transaction, run_pk: int, lines: Sequence[Line], nonce: int) -> None:
    dump = _payloads().dump_json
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
        run.input, run.output, run.vars = known.input, known.output, known.vars
    span = {"run": run.pk, "after": known.version if known else 0, "upto": run.version}
    messages: list[Message] = []
    changes: patch.Patch = []
    for (text,) in tx.rows(_PAYLOADS, span):
        payload = _payloads().validate_json(text)
        messages += payload.get("messages", ())
        changes += payload.get("vars", ())
        run.input = payload.get("input", run.input)
        run.output = payload.get("output", run.output)
    run.append(messages)
    run.vars = patch.apply(run.vars, changes)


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
