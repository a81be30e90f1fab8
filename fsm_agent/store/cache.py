"""Caches of parsed data, so that a process need not read and parse the same rows for every command."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.partial import PartialCheckpoint
from fsm_agent.store import journal, runs
from fsm_agent.store.sql import Transaction
from fsm_agent.values.runs import ENDED

T = TypeVar("T")

MAX_BYTES = 64 * 2**20  # This limit applies to each cache.
MESSAGE_OVERHEAD = 1000  # A parsed message takes about this many bytes beyond its text.
_CALL_OVERHEAD = 5000  # An open call with its action takes about this many.
_LARGE_RUN = 50  # A run with fewer messages and open calls than this is as quickly read again.


class Cache(Generic[T]):
    """Keeps the values that were stored last, up to `MAX_BYTES` in all. Threads may share it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._entries: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()
        self._size = 0

    def get(self, key: Hashable) -> T | None:
        entry = self._entries.get(key)
        return entry[0] if entry else None

    def put(self, key: Hashable, value: T, size: int) -> None:
        with self._lock:
            self._size -= self._entries.pop(key, (value, 0))[1]
            if size <= MAX_BYTES:
                self._entries[key] = value, size
                self._size += size
            while self._size > MAX_BYTES:
                self._size -= self._entries.popitem(last=False)[1][1]

    def drop(self, key: Hashable) -> None:
        with self._lock:
            self._size -= self._entries.pop(key, (None, 0))[1]

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._size = 0


class LargeRuns(Cache[tuple[Checkpoint, int]]):
    """Keeps the large live runs that this process stored last, each with the nonce of that commit."""

    def load(self, tx: Transaction, row: runs.HeadRow) -> Checkpoint:
        """Return the run at the row's version, reading only what has changed since this process stored it."""
        known, nonce = self.get(row.pk) or (None, 0)
        # The commit may have been rolled back, and another may have made a version of the same number.
        if known and not journal.has(tx, row.pk, known.version, nonce):
            known = None
        return runs.load(tx, row, known, new_secrets=True)

    def remember(self, run: Checkpoint, nonce: int) -> None:
        """Keep a run that has just been saved, if it is live and large."""
        if isinstance(run, PartialCheckpoint):  # An entry for an earlier version stays usable.
            return
        messages, calls = len(run.messages), len(run.head.calls)
        if run.state not in ENDED and messages + calls >= _LARGE_RUN:
            run.cached = True
            size = run.journal_bytes + messages * MESSAGE_OVERHEAD + calls * _CALL_OVERHEAD
            self.put(run.pk, (run, nonce), size)
        elif self.get(run.pk):
            self.drop(run.pk)
