"""The index that stores and finds texts by their vectors. The embedder is never called in a transaction."""

import inspect
import logging
import re
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from fsm_agent.errors import EmbedderChanged, InvalidInput, StoreUnavailable
from fsm_agent.memory import vectors
from fsm_agent.store import memories, pgvector, queries, runs, sql
from fsm_agent.store.database import Database
from fsm_agent.store.faults import StoreRefused
from fsm_agent.store.memories import Scope
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.runs import MemoryItem

logger = logging.getLogger("fsm_agent")

T = TypeVar("T")
Waiter = Callable[[Awaitable[Any]], Any]

_BATCH = 64  # One call of the embedder, and one transaction, takes this many texts.
_PAGE = 2000  # A scan holds this many vectors at a time.
_SPARE = 95  # A search finds this many extra candidates, to choose a varied few from.
# The speaker is shown to the model, but is no part of a turn's meaning.
_SPEAKER = re.compile(r"^(?:user|assistant|tool): ")
_UNKNOWN = 0  # An embedder that has stored nothing here has this number.
# An embedder is known by its vectors of these sentences, so a change would make every embedder look new.
_PROBES = [
    "The customer would like a refund for order 1042, which arrived broken.",
    "Quick zephyrs vex the bold jumping fox; 東京は晴れ, y mañana llueve?",
]


class Embedder:
    """Wraps a user's embedder, and checks what it returns."""

    def __init__(self, given: Any) -> None:
        self._function = getattr(given, "embed", given)
        if isinstance(given, type) or not callable(self._function):
            raise InvalidInput(
                "embedder must be a function of a list of texts, or an object with `embed`, "
                f"not {data.brief(given)}"
            )
        self._probe: list[bytes] = []

    def probe(self, wait: Waiter) -> bytes:
        """Return the vectors of the probe sentences, which identify this embedder."""
        self._probe = self._probe or self._call(_PROBES, wait)
        return b"".join(self._probe)

    def embed(self, texts: Sequence[str], wait: Waiter) -> list[bytes]:
        self.probe(wait)
        made = self._call([_SPEAKER.sub("", text) for text in texts], wait)
        if len(made[0]) != len(self._probe[0]):
            raise InvalidInput("the embedder must return vectors of the same length on every call")
        return made

    def _call(self, texts: Sequence[str], wait: Waiter) -> list[bytes]:
        returned = self._function(list(texts))
        return vectors.normalised(wait(returned) if inspect.isawaitable(returned) else returned, len(texts))


@dataclass(frozen=True)
class Index:
    """Stores and searches one tenant's items with one embedder."""

    database: Database
    tenant: str
    embedder: Embedder
    wait: Waiter
    ttl: float | None
    min_score: float
    run_pk: int | None = None  # This is the run that the index works for, if any.
    epoch: int = 0  # This is that run's epoch when its driver claimed it.

    def add(self, owner: str, texts: dict[str, str], *, only_while_driven: bool = False) -> list[MemoryItem]:
        """Store texts by their ids. With `only_while_driven`, a driver that has lost its run stores none."""

        def put(tx: Transaction, batch: list[tuple[str, str]], made: list[bytes]) -> list[MemoryItem]:
            if self.run_pk and (run := runs.lock_by_pk(tx, self.run_pk, self.database.now())):
                if run.state == runs.REMOVED:  # While the embedder worked, the user's data was deleted.
                    raise queries.unknown_run(run.id)
                if only_while_driven and run.epoch != self.epoch:  # A rewind may have discarded these texts.
                    return []
            now = self._now(tx)
            _require_same_embedder(tx, Scope([owner], now), number)
            times = {"created_at": now, "expires_at": self.ttl and now + self.ttl}
            return [
                memories.put(tx, owner, item_id, text, number, vector, **times)
                for (item_id, text), vector in zip(batch, made, strict=True)
            ]

        # The texts are sorted, so that two writers lock rows in the same order.
        number, todo, stored = self._register(), sorted(texts.items()), []
        for start in range(0, len(todo), _BATCH):
            batch = todo[start : start + _BATCH]
            made = self.embedder.embed([text for _, text in batch], self.wait)
            stored += self._write(partial(put, batch=batch, made=made))
        return stored

    def id_of(self, owner: str, text: str) -> str | None:
        return self._read(lambda tx: memories.id_of(tx, owner, text))

    def get(self, owners: Sequence[str], ids: Collection[str]) -> list[MemoryItem]:
        return self._read(lambda tx: memories.by_ids(tx, Scope(owners, self._now(tx)), ids))

    def remove(self, owner: str, item_id: str) -> bool:
        return self._write(lambda tx: memories.remove(tx, owner, item_id))

    def search(self, owners: Sequence[str], query: str, limit: int) -> list[MemoryItem]:
        """Return the owners' items that are nearest in meaning to the query, best first."""
        probe = self.embedder.probe(self.wait)

        def look(tx: Transaction) -> tuple[Scope, int, bool]:
            scope, number = Scope(owners, self._now(tx)), _number(memories.probes(tx), probe)
            _require_same_embedder(tx, scope, number)
            return scope, number, memories.has_any(tx, scope)

        scope, number, any_stored = self._read(look)
        if not any_stored:
            return []
        (vector,) = self.embedder.embed([query], self.wait)
        nearest = self._nearest(scope, number, vector, limit + _SPARE)
        scores = {pk: score for pk, score in nearest.items() if score > self.min_score}
        rows = self._read(lambda tx: memories.vectors_of(tx, scope, number, list(scores)))
        chosen = vectors.varied(scores, rows, limit, self.database.postgres)
        return self._read(lambda tx: memories.scored(tx, scope, chosen))

    def reembed(self, tenant: str | None) -> Iterator[int]:
        """Embed again what other embedders stored, for one tenant or with None for all.

        Yield how many items each transaction has converted.
        """

        def read(tx: Transaction) -> dict[int, str]:
            return memories.of_other_embedders(tx, tenant, number, self._now(tx), after, _BATCH)

        def replace(tx: Transaction) -> None:
            for (pk, text), vector in zip(texts.items(), made, strict=True):
                memories.replace_vector(tx, pk, text, number, vector)

        number, after = self._register(), 0
        while texts := self._read(read):
            made, after = self.embedder.embed(list(texts.values()), self.wait), max(texts)
            self._write(replace)
            yield len(texts)

    def _nearest(self, scope: Scope, number: int, vector: bytes, limit: int) -> dict[int, float]:
        if len(vector) // 4 <= pgvector.MAX_DIMENSIONS and (schema := self._read(pgvector.schema)):
            try:
                return self._read(lambda tx: pgvector.nearest(tx, schema, scope, number, vector, limit))
            # The extension was dropped, or its library is gone.
            except (StoreUnavailable, StoreRefused) as error:
                logger.warning("pgvector failed, so memories are scanned: %s", error)
        best: dict[int, float] = {}
        for owner in scope.owners:
            page = partial(memories.vectors, scope=Scope([owner], scope.now), embedder=number, limit=_PAGE)
            after = 0
            while rows := self._read(partial(page, after=after)):
                best, after = vectors.best(best, rows, vector, limit, self.database.postgres), rows[-1][0]
        return best

    def _register(self) -> int:
        """Return the embedder's number, registering it if it is new.

        Processes that race for a number agree, since each reads again after its attempt.
        """
        probe = self.embedder.probe(self.wait)
        while (number := _number(known := self._read(memories.probes), probe)) == _UNKNOWN:
            self._write(partial(memories.add_probe, number=max(known, default=0) + 1, probe=probe))
        return number

    def _now(self, tx: Transaction) -> float:
        return sql.current_time(tx, self.database.now())

    def _read(self, work: Callable[[Transaction], T]) -> T:
        return self.database.read(work, self.tenant)

    def _write(self, work: Callable[[Transaction], T]) -> T:
        return self.database.write(work, tenant=self.tenant)


def _number(known: dict[int, bytes], probe: bytes) -> int:
    return next((number for number, each in known.items() if vectors.alike(each, probe)), _UNKNOWN)


def _require_same_embedder(tx: Transaction, scope: Scope, number: int) -> None:
    if memories.has_other_embedder(tx, scope, number):
        raise EmbedderChanged(
            "these memories were stored by another embedder, whose vectors cannot be compared with this "
            "one's; go back to that embedder, or call `reembed()` on the orchestrator"
        )
