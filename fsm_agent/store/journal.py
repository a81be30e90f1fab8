"""The journal, which is a run's history and the only store of its messages, input, output and vars."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import BigInteger, bindparam, literal, select

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.journal import Content, JournalLine, Payload, fold
from fsm_agent.store.encrypted import DETAIL, PAYLOAD
from fsm_agent.store.sql import Insert, Statement, Transaction, Writes, placeholders
from fsm_agent.store.tables import journal
from fsm_agent.values.runs import Transition

LAST_VERSION = 2**31 - 1


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _key(run_pk: int, version: int) -> int:
    """Return a line's pk. It is one integer, so that SQLite keeps a run's lines together without an index."""
    return run_pk * (LAST_VERSION + 1) + version


def _span(run_pk: int, after: int, upto: int) -> dict[str, int]:
    return {"after": _key(run_pk, after), "upto": _key(run_pk, upto)}


def _between(*columns: Any) -> Any:
    return (
        select(*columns)
        .where(journal.c.pk > bindparam("after"), journal.c.pk <= bindparam("upto"))
        .order_by(journal.c.pk)
    )


_LINE = ("version", "trigger", "source", "dest", "at", "actor", "action_id", "detail", "stage")
_APPEND = Insert(journal, **placeholders(*journal.c.keys()))
_PAYLOADS = Statement(
    lambda _: _between(journal.c.pk, journal.c.payload).where(journal.c.payload.is_not(None))
)
_LINES = Statement(lambda _: _between(*(journal.c[name] for name in _LINE)))
_WHOLE_LINES = Statement(lambda _: _between(*(journal.c[name] for name in (*_LINE, "payload"))))
_NONCES = Statement(lambda _: _between(journal.c.nonce))


def appending(tx: Transaction, run_pk: int, lines: Sequence[JournalLine], nonce: int) -> Writes:
    """Return the writes that append these lines."""
    return [(_APPEND, _row(tx, _key(run_pk, line.version), line, nonce)) for line in lines]


def _row(tx: Transaction, pk: int, line: JournalLine, nonce: int) -> dict[str, Any]:
    payload = None
    if line.payload:
        text = _adapter(Payload).serializer.to_json(line.payload, exclude_defaults=True).decode()
        payload = PAYLOAD.encrypt(tx, text, tx.tenant, pk)
    return {
        "pk": pk,
        "version": line.version,
        "trigger": line.trigger,
        "source": line.source and str(line.source),
        "dest": str(line.dest),
        "at": line.at,
        "actor": line.by,
        "action_id": line.action_id,
        "detail": line.detail and DETAIL.encrypt(tx, line.detail, tx.tenant, pk),
        "stage": line.stage,
        "nonce": nonce,
        "payload": payload,
    }


def replay(tx: Transaction, run: Checkpoint, known: Checkpoint | None) -> None:
    """Fill in the parts of `run` that the journal holds, reading only the lines that `known` lacks.

    Lines never change, so this needs no lock.
    """
    if known:
        run.messages, run.call_ids, run.secrets = known.messages, known.call_ids, known.secrets
        run.input, run.output, run.vars = known.input, known.output, known.vars
        run.passed_over, run.files = known.passed_over, known.files
        run.undo_records, run.findings, run.summary = known.undo_records, known.findings, known.summary
        run.cached, run.copies = known.cached, known.copies
    span = _span(run.pk, known.version if known else 0, run.version)
    texts = [PAYLOAD.decrypt(tx, stored, run.tenant, pk) for pk, stored in tx.rows(_PAYLOADS, span)]
    run.journal_bytes = sum(map(len, texts), known.journal_bytes if known else 0)
    fold(run, map(content, texts))


def content(text: str) -> Content:
    result: Content = _adapter(Content).validator.validate_json(text)
    return result


def of_run(run_pk: Any) -> Any:
    """Return the SQL condition for the lines of a run, whose pk is a number or a column."""
    size = literal(LAST_VERSION + 1, BigInteger)
    return journal.c.pk.between(size * run_pk, size * run_pk + LAST_VERSION)


def lines(tx: Transaction, run_pk: int, upto: int, after: int = 0) -> list[JournalLine]:
    """Return the lines between these versions, with their payloads."""
    read, result = _adapter(Payload).validate_json, []
    for *row, stored in tx.rows(_WHOLE_LINES, _span(run_pk, after, upto)):
        result.append(line := _line(tx, run_pk, row))
        pk = _key(run_pk, line.version)
        line.payload = read("{}" if stored is None else PAYLOAD.decrypt(tx, stored, tx.tenant, pk))
    return result


def _line(tx: Transaction, run_pk: int, row: Sequence[Any]) -> JournalLine:
    line = JournalLine(*row)
    if line.detail:
        line.detail = DETAIL.decrypt(tx, line.detail, tx.tenant, _key(run_pk, line.version))
    return line


def history(
    tx: Transaction, run_pk: int, run_id: str, after: int, upto: int = LAST_VERSION
) -> list[Transition]:
    rows = tx.rows(_LINES, _span(run_pk, after, upto))
    return [_line(tx, run_pk, row).to_transition(run_id, tx.tenant) for row in rows]


def has(tx: Transaction, run_pk: int, version: int, nonce: int) -> bool:
    """Return whether the line at this version came from the commit with this nonce."""
    return [row[0] for row in tx.rows(_NONCES, _span(run_pk, version - 1, version))] == [nonce]


def last_in(tx: Transaction, run_pk: int, states: Collection[str]) -> int:
    """Return the run's latest version in one of these states, or 0."""
    query = _between(journal.c.version).where(journal.c.dest.in_(list(map(str, states))))
    query = query.order_by(None).order_by(journal.c.pk.desc()).limit(1)
    return next((version for (version,) in tx.rows(query.params(_span(run_pk, 0, LAST_VERSION)))), 0)
