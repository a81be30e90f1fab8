"""The two threads that look after whatever this process drives or watches. Each ends when it has no work."""

import logging
import threading
import time
from collections.abc import Hashable
from typing import Generic, TypeVar

from fsm_agent.errors import StoreUnavailable
from fsm_agent.runtime.hosts import Mailbox
from fsm_agent.store import queries, runs
from fsm_agent.store.database import Database

logger = logging.getLogger("fsm_agent")

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

POLL = 0.1


class Ticker(Generic[K, V]):
    def __init__(self, database: Database, interval: float) -> None:
        self._database, self._interval = database, interval
        self._entries: dict[K, V] = {}
        self._lock = threading.RLock()
        self._running = False

    def _tick(self, entries: dict[K, V]) -> None:
        raise NotImplementedError

    def _add(self, key: K, value: V) -> None:
        with self._lock:
            self._entries[key] = value
            if not self._running:
                name = f"fsm-agent-{type(self).__name__.lower()}"
                threading.Thread(target=self._run, name=name, daemon=True).start()
                self._running = True

    def _run(self) -> None:
        while True:
            time.sleep(self._interval)
            with self._lock:
                if not (entries := self._entries.copy()):
                    self._running = False
                    return
            try:
                self._tick(entries)
            except StoreUnavailable as error:
                logger.debug("%s", error)  # drivers and workers report the outage
            except Exception:
                logger.exception("a background check failed")


class Leases(Ticker[tuple[int, int], float]):
    """Renews leases in a thread that runs no user code, since a tool may block its event loop."""

    def __init__(self, database: Database, lease: float) -> None:
        super().__init__(database, min(lease / 8, 0.5))
        self._lease = lease

    def hold(self, pk: int, epoch: int, since: float) -> None:
        self._add((pk, epoch), since)

    def drop(self, pk: int, epoch: int) -> None:
        with self._lock:
            self._entries.pop((pk, epoch), None)

    def _tick(self, entries: dict[tuple[int, int], float]) -> None:
        began = time.monotonic()
        if due := [key for key, since in entries.items() if began - since > self._lease / 5]:
            self._database.write(lambda tx: runs.renew(tx, due, self._lease, self._database.now()))
            with self._lock:
                self._entries.update({key: began for key in due if key in self._entries})


class Monitor(Ticker[int, tuple[Mailbox, ...]]):
    """Tells mailboxes a run's version. One query covers all runs, however many drivers and watchers wait."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, POLL)
        self._told: dict[int, int] = {}

    def listen(self, pk: int, mailbox: Mailbox) -> None:
        with self._lock:
            self._add(pk, (*self._entries.get(pk, ()), mailbox))
            self._told.pop(pk, None)

    def leave(self, pk: int, mailbox: Mailbox) -> None:
        with self._lock:
            if others := tuple(each for each in self._entries.pop(pk, ()) if each is not mailbox):
                self._entries[pk] = others
            else:
                self._told.pop(pk, None)

    def tell(self, pk: int, news: int | str) -> None:
        """A version that was committed, or a piece of the model's text."""
        for mailbox in self._entries.get(pk, ()):
            mailbox.put(news)

    def _tick(self, entries: dict[int, tuple[Mailbox, ...]]) -> None:
        versions = self._database.read(lambda tx: queries.versions(tx, list(entries)))
        with self._lock:
            for pk, version in versions.items():
                if pk in self._entries and self._told.get(pk) != version:
                    self._told[pk] = version
                    self.tell(pk, version)
