"""The records of a database or of an export, gathered run by run for the audit.

Only a record's body says which run it is of, so no other table has a say. The bodies are sorted in a
temporary file, which never holds content.
"""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from math import inf
from typing import Any, NamedTuple

from fsm_agent.evidence.exports import FilePath, opened
from fsm_agent.evidence.reading import Reader, last_key
from fsm_agent.evidence.scratch import temporary_database
from fsm_agent.store import inspection, queries
from fsm_agent.values import data, evidence
from fsm_agent.values.evidence import Body, body_of

_SCHEMA = "CREATE TABLE bodies (run_id, parent_id, at, pk, place, body)"
_INDEXES = "CREATE INDEX by_run ON bodies (run_id, pk); CREATE INDEX by_parent ON bodies (parent_id, run_id)"
_RUNS = """
WITH RECURSIVE family (id) AS (SELECT :root UNION SELECT run_id FROM bodies JOIN family ON parent_id = id)
SELECT run_id FROM bodies WHERE :root IS NULL OR run_id IN family
GROUP BY run_id HAVING max(at BETWEEN :since AND :until) ORDER BY min(pk)
"""
_IS_KNOWN = "SELECT 1 FROM bodies WHERE run_id = :root OR parent_id = :root"
_OF_RUN = "SELECT pk, place, body FROM bodies WHERE run_id = ? ORDER BY pk"


class Signed(NamedTuple):
    """Both parts of a record. The content is None if it has been erased."""

    body: Body
    content: dict[str, Any] | None


class Choice(NamedTuple):
    """The runs to read: those of a tenant, in the family of `root`, that have a record in the span."""

    tenant: str | None
    root: str | None
    since: datetime | None
    until: datetime | None


def of_database(reader: Reader, choice: Choice) -> Iterator[list[Signed]]:
    def contents(pks: list[int]) -> list[str | None]:
        found = reader.database.read_snapshot(partial(inspection.contents, pks=pks))
        return [found.get(pk) for pk in pks]

    pages = reader.pages(inspection.bodies, last_key)
    return _by_run(((pk, pk, body) for page in pages for pk, body in page), contents, choice)


def of_export(file: FilePath, choice: Choice) -> Iterator[list[Signed]]:
    with opened(file) as exported:
        if exported.tenant is not None:
            exported.require_tenant(choice.tenant)
        yield from _by_run(exported.bodies(), lambda places: list(map(exported.content_at, places)), choice)


def _by_run(
    bodies: Iterable[tuple[int, int, str]], contents: Callable[[list[int]], list[str | None]], choice: Choice
) -> Iterator[list[Signed]]:
    """Yield each run's records. `bodies` has each pk, the place that `contents` takes, and the body."""
    since, until = choice.since, choice.until
    span = {"since": since.timestamp() if since else -inf, "until": until.timestamp() if until else inf}
    with _indexed(bodies, choice.tenant) as db:
        root = {"root": choice.root}
        if choice.root is not None and not (
            data.is_name(choice.root) and db.execute(_IS_KNOWN, root).fetchone()
        ):
            raise queries.unknown_run(choice.root)
        for run in db.execute(_RUNS, span | root):
            pks, places, texts = zip(*db.execute(_OF_RUN, run), strict=True)
            yield list(map(_signed, pks, texts, contents(list(places))))


@contextmanager
def _indexed(bodies: Iterable[tuple[int, int, str]], tenant: str | None) -> Iterator[sqlite3.Connection]:
    rows = (
        (body.run_id, body.parent_id, body.at.timestamp(), pk, place, text)
        for pk, place, text in bodies
        if (body := _signed(pk, text, None).body).run_id and body.tenant == tenant
    )
    with temporary_database(_SCHEMA) as db:
        db.executemany("INSERT INTO bodies VALUES (?, ?, ?, ?, ?, ?)", rows)
        db.executescript(_INDEXES)
        yield db


def _signed(pk: int, body_text: str, content: str | None) -> Signed:
    body = body_of(body_text)
    if not body or (content is not None and evidence.content_digest(content) != body.content):
        raise evidence.damaged(pk)
    return Signed(body, None if content is None else json.loads(content))
