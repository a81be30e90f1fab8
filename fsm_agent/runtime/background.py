"""Background threads: a queue of tasks that are retried, and tickers that do a job at intervals.

Threads are daemons that start when there is work and end when there is none, so an idle process has none.
"""

import logging
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from fsm_agent.core import leases
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import StoreUnavailable
from fsm_agent.runtime.hosts import Mailbox
from fsm_agent.store import live_text, runs
from fsm_agent.store.database import Database

logger = logging.getLogger("fsm_agent")

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

POLL = 0.1  # The monitor looks for new versions of runs this often, in seconds.


def backoff(failures: int, first: float, longest: float) -> float:
    """Return the delay before the next attempt. It doubles with each earlier failure, up to `longest`."""
    return min(first * 2.0 ** min(failures, 10), longest)


@dataclass(order=True)
class _Task:
    due: float
    number: int  # Tasks that are due at the same time run in the order of their arrival.
    key: Hashable = field(compare=False)
    attempt: Callable[[], bool] = field(compare=False)
    failures: int = field(compare=False)


class BackgroundQueue:
    """Runs tasks in up to `threads` threads, and retries those that fail until the queue is closed.

    A task is a function that returns whether it is done, and it must not raise. Tasks with the same key
    never run at the same time, and a new one replaces one that is still waiting.
    """

    def __init__(
        self, name: str, threads: float, first_delay: float = 0.1, longest_delay: float = 30
    ) -> None:
        self._name, self._max_threads, self._delays = name, threads, (first_delay, longest_delay)
        self._waiting: dict[Hashable, _Task] = {}
        self._heap: list[_Task] = []  # An entry that is no longer in `_waiting` is skipped.
        self._running: set[Hashable] = set()
        self._numbers = count()
        self._threads = 0
        self._closed = False
        self._changed = threading.Condition()

    @property
    def idle(self) -> bool:
        return not self._threads

    @property
    def backlog(self) -> int:
        """The number of tasks that are waiting for a thread or for a retry."""
        return len(self._waiting)

    def __contains__(self, key: Hashable) -> bool:
        with self._changed:
            return key in self._waiting or key in self._running

    def put(self, attempt: Callable[[], bool], key: Hashable = None) -> None:
        """Add a task. One without a key is independent of all others."""
        with self._changed:
            task = _Task(0, next(self._numbers), object() if key is None else key, attempt, 0)
            self._waiting[task.key] = task
            heappush(self._heap, task)
            self._changed.notify_all()
            if self._threads < self._max_threads:
                threading.Thread(target=self._work, name=f"fsm-agent-{self._name}", daemon=True).start()
                self._threads += 1

    def wait_until(self, condition: Callable[[], bool], timeout: float | None) -> bool:
        """Wait for a condition, which is checked whenever the queue changes. Return whether it holds."""
        with self._changed:
            return self._changed.wait_for(condition, timeout)

    def close(self, timeout: float) -> None:
        """Give each task one last attempt at once, and wait up to `timeout` for those to end."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: self.idle, timeout)

    def _work(self) -> None:
        while task := self._take():
            done = task.attempt()
            with self._changed:
                self._running.remove(task.key)
                if not (done or self._closed):
                    due = time.monotonic() + backoff(task.failures, *self._delays)
                    retry = _Task(due, task.number, task.key, task.attempt, task.failures + 1)
                    self._waiting.setdefault(task.key, retry)
                if task.key in self._waiting:  # `_take` skipped this key while it was running.
                    heappush(self._heap, self._waiting[task.key])
                self._changed.notify_all()

    def _take(self) -> _Task | None:
        """Wait for the next task to be due and return it. Return None when this thread should end."""
        with self._changed:
            while self._heap:
                task = self._heap[0]
                if task.key in self._running or self._waiting.get(task.key) is not task:
                    heappop(self._heap)
                elif self._closed or task.due <= time.monotonic():
                    self._running.add(task.key)
                    return self._waiting.pop(task.key)
                else:
                    self._changed.wait(task.due - time.monotonic())
            self._threads -= 1
            self._changed.notify_all()
            return None


class Ticker(Generic[K, V]):
    """Calls `_tick` at intervals in a thread of its own, for as long as it has entries."""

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
                logger.debug("%s", error)  # Drivers and workers report the outage.
            except Exception:
                logger.exception("a background check failed")


class _Held(NamedTuple):
    since: float  # The lease was last confirmed at this monotonic time.
    run: Callable[[], Checkpoint]  # This returns the run as its driver last saw it.


class Leases(Ticker[tuple[int, int], _Held]):
    """Renews leases in a thread that runs no user code, since a tool may block its event loop."""

    def __init__(self, database: Database, lease: float) -> None:
        super().__init__(database, min(lease / 8, 0.5))
        self._lease = lease

    def hold(self, pk: int, epoch: int, since: float, run: Callable[[], Checkpoint]) -> None:
        """Keep renewing this lease, which was last confirmed at the monotonic time `since`."""
        self._add((pk, epoch), _Held(since, run))

    def drop(self, pk: int, epoch: int) -> None:
        with self._lock:
            self._entries.pop((pk, epoch), None)

    def _tick(self, entries: dict[tuple[int, int], _Held]) -> None:
        began = time.monotonic()
        due = {key: each.run for key, each in entries.items() if began - each.since > self._lease / 5}
        if lengths := {key: leases.length(run().head, self._lease) for key, run in due.items()}:
            self._database.write(lambda tx: runs.renew(tx, lengths, self._database.now()))
            with self._lock:
                self._entries.update({key: _Held(began, due[key]) for key in due if key in self._entries})


class Monitor(Ticker[int, tuple[Mailbox, ...]]):
    """Sends each new version of a run to the mailboxes that listen to it.

    One query covers all runs, however many drivers and watchers wait. It also finds who reads their text.
    """

    def __init__(self, database: Database) -> None:
        super().__init__(database, POLL)
        self._notified: dict[int, int] = {}
        self.readers: dict[int, set[int]] = {}
        self.after_tick: Callable[[], None] = lambda: None

    def listen(self, pk: int, mailbox: Mailbox) -> None:
        with self._lock:
            self._add(pk, (*self._entries.get(pk, ()), mailbox))
            self._notified.pop(pk, None)

    def leave(self, pk: int, mailbox: Mailbox) -> None:
        with self._lock:
            if others := tuple(each for each in self._entries.pop(pk, ()) if each is not mailbox):
                self._entries[pk] = others
            else:
                self._notified.pop(pk, None)
                self.readers.pop(pk, None)

    def notify(self, pk: int, update: int | str) -> None:
        """Send the run's listeners a version that was committed, or a piece of the model's text."""
        for mailbox in self._entries.get(pk, ()):
            mailbox.put(update)

    def _tick(self, entries: dict[int, tuple[Mailbox, ...]]) -> None:
        found = self._database.read(lambda tx: live_text.statuses(tx, list(entries)))
        with self._lock:
            for pk in found.keys() & self._entries.keys():
                version, self.readers[pk] = found[pk].version, found[pk].readers
                if self._notified.get(pk) != version:
                    self._notified[pk] = version
                    self.notify(pk, version)
        self.after_tick()
