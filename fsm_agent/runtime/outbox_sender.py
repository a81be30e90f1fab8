"""The delivery of the outbox to `notify` functions, in background threads that never delay a run."""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from functools import partial

from fsm_agent import swallowed
from fsm_agent.errors import FsmAgentError, StoreUnavailable
from fsm_agent.runtime import hosts
from fsm_agent.runtime.background import BackgroundQueue, Ticker, backoff
from fsm_agent.store import outbox
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.actions import Action

logger = logging.getLogger("fsm_agent")

Receiver = Callable[[Action], object]

# During a receiver's call this holds the database and the receiver's number, for its delivery records.
DELIVERING: ContextVar[tuple[Database, int]] = ContextVar("fsm_agent_delivering")

# A call that takes longer is given up and tried again, or a few dead connections would end all delivery.
LONGEST_CALL = 60.0
_THREADS = 4
_LONGEST_THROTTLE = 30  # This is short, since one event that always fails must not keep the others waiting.
_LONGEST_PAUSE = 86400
_JITTER = 0.2  # A delay is shortened at random by up to this fraction.


class DeliveryFailed(FsmAgentError):
    """A receiver's failure, with what the other side said about further deliveries."""

    gone = False  # The receiver wants nothing more.
    overloaded = False  # The receiver should get nothing for a short while.
    retry_after = 0.0  # The receiver asked to get nothing for this many seconds.


class OutboxSender(Ticker[int, asyncio.AbstractEventLoop]):
    """Polls the outbox for as long as a receiver has anything in it.

    A receiver is known by its number, which is its place in `notify`.
    """

    def __init__(self, database: Database, receivers: Sequence[Receiver], lease: float) -> None:
        super().__init__(database, 0.25)
        self._receivers, self._lease = receivers, lease
        # Each receiver has a queue of its own, so that a slow one delays no other. The queues retry nothing:
        # a failed delivery stays in the outbox with its delay, where any process can find it.
        self._queues = [BackgroundQueue("outbox", _THREADS) for _ in receivers]
        self._starts = 0  # This counts the calls of `_start_delivery`.
        self._gone: set[int] = set()  # These receivers want nothing more.
        self._closed = False

    def poll(self, loop: asyncio.AbstractEventLoop) -> None:
        """Begin to poll the outbox, for notifications that any process has left there."""
        for number in range(len(self._receivers)):
            self._add(number, loop)

    def wake(self, loop: asyncio.AbstractEventLoop) -> None:
        """Begin to deliver at once."""
        self.poll(loop)
        for number in range(len(self._receivers)):
            self._start_delivery(number, loop)

    def flush(self, loop: asyncio.AbstractEventLoop) -> None:
        """Try every delivery that is due, and wait for those attempts."""
        self.wake(loop)
        self._wait_until_idle(None)

    def close(self, timeout: float) -> None:
        self._wait_until_idle(timeout)
        with self._lock:
            self._closed = True
            self._entries.clear()
        for queue in self._queues:
            queue.close(0)

    def _wait_until_idle(self, timeout: float | None) -> None:
        """Wait until no queue has work. A receiver's commands can make new work for an idle queue."""
        deadline = time.monotonic() + (timeout or 0)
        while not self._closed and (busy := next((each for each in self._queues if not each.idle), None)):
            left = None if timeout is None else deadline - time.monotonic()
            if not busy.wait_until(lambda: self._closed or busy.idle, left):
                return

    def _tick(self, entries: dict[int, asyncio.AbstractEventLoop]) -> None:
        for number, loop in entries.items():
            starts = self._starts
            now = self._database.now()
            waits = self._database.read(partial(outbox.wait_for, receiver=number, now=now, lease=self._lease))
            if waits is not None and waits <= 0:
                waits = self._database.read(partial(outbox.pause_left, receiver=number, now=now))
            with self._lock:
                # A notification may have come, and failed, since the outbox was seen empty.
                if waits is None and self._queues[number].idle and starts == self._starts:
                    self._entries.pop(number, None)
                elif waits is not None and waits <= 0:
                    self._start_delivery(number, loop)

    def _start_delivery(self, number: int, loop: asyncio.AbstractEventLoop) -> None:
        with self._lock:
            self._starts += 1
            # A task that is still waiting will see the new rows too, so one for each thread is enough.
            if self._queues[number].backlog < _THREADS and not self._closed:
                self._queues[number].put(partial(self._deliver_all, number, loop))

    def _deliver_all(self, number: int, loop: asyncio.AbstractEventLoop) -> bool:
        try:
            while not self._closed and self._deliver_one(number, loop):
                pass
        except Exception as error:
            quiet = isinstance(error, StoreUnavailable)  # Drivers and workers report an outage.
            logger.log(logging.DEBUG if quiet else logging.ERROR, "cannot read the outbox: %s", error)
        return True

    def _deliver_one(self, number: int, loop: asyncio.AbstractEventLoop) -> bool:
        """Try the receiver's next notification. Return False if none is due."""
        database = self._database

        def take(tx: Transaction) -> outbox.Notification | None:
            now = database.now()
            return None if outbox.pause_left(tx, number, now) else outbox.take(tx, number, now, self._lease)

        if not (notification := database.write(take)):
            return False

        def renew() -> None:
            database.write(lambda tx: outbox.postpone(tx, notification, database.now(), self._lease))

        if number in self._gone:
            logger.warning(
                "dropping the news of action %s, since its receiver is gone", notification.action.id
            )
        elif error := self._call(number, notification.action, loop, renew):
            swallowed.report("a notify function", error)
            if not (isinstance(error, DeliveryFailed) and error.gone):
                self._try_later(number, notification, error)
                return True
            self._gone.add(number)
            logger.error("a receiver is gone, and this orchestrator sends it nothing more: %s", error)
        database.write(lambda tx: outbox.remove(tx, notification))
        return True

    def _try_later(self, number: int, notification: outbox.Notification, error: BaseException) -> None:
        delay, pause = backoff(notification.attempts - 1, 1, outbox.LONGEST_DELAY), 0.0
        if isinstance(error, DeliveryFailed):
            delay *= 1 - _JITTER * random.random()  # Events that failed together do not return together.
            throttle = min(delay, _LONGEST_THROTTLE) if error.overloaded else 0
            pause = min(error.retry_after, _LONGEST_PAUSE) or throttle
        logger.warning(
            "notify failed for action %s; trying again in %.0f s: %s",
            notification.action.id,
            max(delay, pause),
            data.describe(error),
        )

        def postpone(tx: Transaction) -> None:
            now = self._database.now()
            outbox.postpone(tx, notification, now, delay)
            if pause:
                outbox.pause(tx, number, now, pause)

        self._database.write(postpone)

    def _call(
        self, number: int, action: Action, loop: asyncio.AbstractEventLoop, renew: Callable[[], None]
    ) -> BaseException | None:
        """Call the receiver, renewing the notification's lease meanwhile. Return its error, or None."""
        host = hosts.BlockingHost.near(loop)

        def call() -> None:
            DELIVERING.set((self._database, number))
            hosts.finish(host.call(partial(self._receivers[number], action)))

        future = hosts.in_thread(call)
        give_up = time.monotonic() + LONGEST_CALL
        while (left := give_up - time.monotonic()) > 0 and not self._closed:
            try:
                return future.exception(min(left, self._lease / 3))
            except TimeoutError:
                if not self._closed:
                    renew()
        return TimeoutError("it did not return")
