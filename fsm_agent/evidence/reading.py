"""Reading the evidence from a database, a page at a time. No transaction stays open between pages."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Table

from fsm_agent.errors import InvalidInput
from fsm_agent.orchestrator.base import Base
from fsm_agent.store import inspection, seals
from fsm_agent.store.database import Database
from fsm_agent.store.inspection import RecordRow
from fsm_agent.store.seals import SealRow
from fsm_agent.values.seals import MAX_KEY, MIN_KEY

T = TypeVar("T")


class Part(NamedTuple):
    """A seal with the records that name it, or with no seal, records that the chain does not cover."""

    seal: SealRow | None
    records: Iterable[RecordRow]


class Reader:
    """Reads one tenant's rows, or with None every tenant's."""

    def __init__(self, database: Database, tenant: str | None) -> None:
        self.database, self.tenant = database, tenant

    @classmethod
    def of(cls, fsm: Base) -> "Reader":
        if not hasattr(fsm, "_setup"):  # The command line passes a wrapper of an `AsyncOrchestrator`.
            raise InvalidInput(f"expected an orchestrator, not a value of type {type(fsm).__name__}")
        return cls(fsm._process.database, fsm._tenant)

    def count(self, table: Table) -> int:
        return self.database.read(partial(inspection.count, table=table, tenant=self.tenant))

    def pages(self, read: Callable[..., T], last_key: Callable[[T], int | None], **more: Any) -> Iterator[T]:
        """Yield the pages that `read` gives, until `last_key` finds no key in one."""
        first = MIN_KEY
        while True:
            page = self.database.read_snapshot(partial(read, tenant=self.tenant, first=first, **more))
            yield page
            if (last := last_key(page)) is None or last == MAX_KEY:
                return
            first = last + 1

    def parts(self) -> Iterator[Part]:
        """Yield each record once: those of each seal in turn, and then the others."""
        last_seal = MIN_KEY
        for found, records in self.pages(inspection.sealed, lambda page: last_key(page[0])):
            by_seal = grouped(records, lambda record: record.seal)
            for seal in found:
                yield Part(seal, by_seal[seal.number])
                last_seal = seal.number
        last = self.database.read(seals.last_record_pk)
        for records in self.pages(inspection.unsealed, last_key, last_seal=last_seal, last=last):
            yield Part(None, records)


def last_key(rows: list[Any]) -> int | None:
    return int(rows[-1][0]) if rows else None


def grouped(items: Iterable[T], key: Callable[[T], Any]) -> defaultdict[Any, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
