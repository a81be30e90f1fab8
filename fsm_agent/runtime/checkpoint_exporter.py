"""Copies paused and ended runs to a checkpointer in the background, so one that is down delays nothing."""

import asyncio
import logging
import threading
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from urllib.parse import quote

from fsm_agent import swallowed
from fsm_agent.runtime import hosts
from fsm_agent.runtime.background import BackgroundQueue
from fsm_agent.store import files, snapshots
from fsm_agent.store.database import Database
from fsm_agent.values.masking import Mask
from fsm_agent.values.runs import AWAITING_INPUT, ENDED
from fsm_agent.values.snapshots import Snapshot, check_size_of_files, load_files

logger = logging.getLogger("fsm_agent")

COPIED = (AWAITING_INPUT, *ENDED)
# A command waits this long for its copy, unless the checkpointer is known to be failing.
PATIENCE = 1.0
# A put that takes longer is given up and tried again, or a few dead connections would end all copying.
LONGEST_PUT = 60.0

Key = tuple[str, str]  # A key is a tenant and the id of one of its runs.
Put = Callable[[str, Snapshot], Awaitable[None]]


class CheckpointExporter:
    """Copies each run in one thread at a time, so that its copies arrive in order."""

    def __init__(self, database: Database, put: Put) -> None:
        self._database, self._put = database, put
        self._queue = BackgroundQueue("exporter", threads=4)
        self._failing = False  # The last copy failed or was slow, so commands do not wait for theirs.

    def schedule(self, key: Key, loop: asyncio.AbstractEventLoop) -> None:
        self._queue.put(partial(self._try_copy, key, loop), key)

    def wait(self, key: Key) -> None:
        """Wait a short while for the run's copy to be made."""
        if not self._queue.wait_until(lambda: self._failing or key not in self._queue, PATIENCE):
            self._failing = True

    def close(self, timeout: float) -> None:
        """Try each outstanding copy once more."""
        self._queue.close(min(timeout, PATIENCE) if self._failing else timeout)

    def _try_copy(self, key: Key, loop: asyncio.AbstractEventLoop) -> bool:
        (tenant, run_id), mask = key, Mask()
        thread_id = f"{quote(tenant, safe='')}/{run_id}" if tenant else run_id
        try:
            for snapshot in self._latest_snapshots(key):
                mask = Mask(snapshot.messages, snapshot.progress.secret_values)
                self._send(thread_id, snapshot, hosts.BlockingHost.near(loop).loop)
        except BaseException as error:
            swallowed.report("the checkpointer", error)
            logger.warning("the checkpointer has no copy of run %r yet: %s", run_id, mask.error(error))
            self._failing = True
            return False
        self._failing = False
        return True

    def _latest_snapshots(self, key: Key) -> Iterator[Snapshot]:
        # If the run has paused again meanwhile, another process may have put that newer copy first. Looking
        # again after each put repairs this, even in a store that overwrites blindly.
        (tenant, run_id), copied = key, 0
        while (
            version := self._database.read(lambda tx: snapshots.last_in(tx, run_id, COPIED), tenant)
        ) > copied:
            copied = version
            yield self._snapshot(key, version)

    def _snapshot(self, key: Key, version: int) -> Snapshot:
        tenant, run_id = key

        def read(digest: str) -> bytes:
            return self._database.read(partial(files.read, digest=digest), tenant)

        snapshot = self._database.read(lambda tx: snapshots.take_lazily(tx, run_id, read, version), tenant)
        check_size_of_files(snapshot)  # A copy that fails is tried again and again, so it must fail cheaply.
        load_files(snapshot)
        return snapshot

    def _send(self, thread_id: str, snapshot: Snapshot, loop: asyncio.AbstractEventLoop) -> None:
        give_up = time.monotonic() + LONGEST_PUT
        future = hosts.on_loop(hosts.call_off_loop(partial(self._put, thread_id, snapshot)), loop)
        ended = threading.Event()
        future.add_done_callback(lambda _: ended.set())
        while not ended.wait(0.1):
            # A future never completes if its loop is closed while the work is pending.
            if loop.is_closed() or time.monotonic() > give_up:
                future.cancel()
                raise TimeoutError("its put did not return")
        future.result()
