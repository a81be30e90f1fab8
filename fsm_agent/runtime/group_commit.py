"""Group commit. Writes that queue up behind a busy database share one transaction, and so one sync."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from contextvars import Context, copy_context
from typing import NamedTuple

from fsm_agent.commit import Commit, Write, Writer
from fsm_agent.store.database import MaybeCommitted

logger = logging.getLogger("fsm_agent")

_BATCH_SIZE = 32


class _QueuedWrite(NamedTuple):
    write: Write
    context: Context
    future: asyncio.Future[Commit]
    if_cancelled: Callable[[Commit], None]


_Answer = tuple[_QueuedWrite, Commit | BaseException]


class GroupCommit:
    """Batches the writes of callers on an event loop. No write waits for a batch to fill."""

    def __init__(self, writer: Writer, executor: Executor) -> None:
        self._writer, self._executor = writer, executor
        self._queue: list[_QueuedWrite] = []
        self._lock = threading.Lock()

    async def commit(self, write: Write, if_cancelled: Callable[[Commit], None]) -> Commit:
        """Store the write. If the caller is cancelled too late to stop it, `if_cancelled` gets the commit."""
        future: asyncio.Future[Commit] = asyncio.get_running_loop().create_future()
        with self._lock:
            if len(self._queue) % _BATCH_SIZE == 0:  # This write begins a new batch.
                self._executor.submit(self._drain)
            self._queue.append(_QueuedWrite(write, copy_context(), future, if_cancelled))
        try:
            return await future
        except asyncio.CancelledError:
            if not (future.cancelled() or future.exception()):  # The commit came just before the cancel.
                if_cancelled(future.result())
            raise

    def _drain(self) -> None:
        with self._lock:
            taken, self._queue = self._queue[:_BATCH_SIZE], self._queue[_BATCH_SIZE:]
        batch = [each for each in taken if not each.future.cancelled()]
        if len(batch) > 1 and self._commit_together(batch):
            return
        # The writes run in parallel, so that a run which is locked delays no other.
        for queued in batch[1:]:
            try:
                self._executor.submit(self._commit_alone, queued)
            except RuntimeError:  # The orchestrator is closing.
                self._commit_alone(queued)
        for queued in batch[:1]:
            self._commit_alone(queued)

    def _commit_together(self, batch: list[_QueuedWrite]) -> bool:
        """Store the batch in one transaction. Return False if each write must be stored by itself instead."""
        writes = [(each.write, each.context) for each in batch]
        try:
            results: list[Commit | BaseException] = [*self._writer.commit_all(writes)]
        except MaybeCommitted as error:
            results = [error] * len(batch)
        except BaseException as error:
            logger.debug("storing %d writes one by one: %r", len(batch), error)
            return False
        _answer(batch, results)
        return True

    def _commit_alone(self, queued: _QueuedWrite) -> None:
        try:
            result: Commit | BaseException = queued.context.run(self._writer.commit, queued.write)
        except BaseException as error:
            result = error
        _answer([queued], [result])


def _answer(batch: list[_QueuedWrite], results: list[Commit | BaseException]) -> None:
    """Give each waiting caller its result. A loop is woken once, however many of the callers it has."""
    by_loop: dict[asyncio.AbstractEventLoop, list[_Answer]] = {}
    for queued, result in zip(batch, results, strict=True):
        by_loop.setdefault(queued.future.get_loop(), []).append((queued, result))
    for loop, answers in by_loop.items():
        with suppress(RuntimeError):  # The loop is closed.
            loop.call_soon_threadsafe(_set_results, answers)


def _set_results(answers: list[_Answer]) -> None:
    for queued, result in answers:
        if isinstance(result, Commit):
            (queued.if_cancelled if queued.future.cancelled() else queued.future.set_result)(result)
        elif not queued.future.cancelled():
            queued.future.set_exception(result)
