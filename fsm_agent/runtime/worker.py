"""The worker, which drives the runs that are due, oldest first and a limited number at a time."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from fsm_agent.commit import Due, NothingDue, Postponed, Write
from fsm_agent.errors import StoreUnavailable
from fsm_agent.runtime import due, schedules, sealing
from fsm_agent.runtime.cleanup import Cleanup
from fsm_agent.runtime.driver import Driver
from fsm_agent.runtime.hosts import BlockingHost, LoopHost
from fsm_agent.runtime.process import Process, Setup
from fsm_agent.store import wakeups

logger = logging.getLogger("fsm_agent")

CLEAN_EVERY = 60
STUCK_AFTER = 60  # A worker that is this many seconds late in looking for due runs counts as lost.


def is_lost(process: Process) -> bool:
    """Return whether the process has had a lasting worker, and now has none that works."""
    return process.look_by is not None and (not process.workers or time.monotonic() > process.look_by)


def needs_cleaning(setup: Setup) -> bool:
    return setup.lifetimes.any or any(agent.memory for agent in setup.agents.values())


class Worker:
    def __init__(
        self,
        process: Process,
        host: LoopHost,
        concurrency: int,
        tenant: str | None,
        until_idle: bool,
        poll: float,
    ) -> None:
        self._process, self._host, self._tenant = process, host, tenant
        self._concurrency, self._until_idle, self._poll = concurrency, until_idle, poll
        self._mailbox = host.mailbox()
        self._driving: dict[asyncio.Task[None], Driver] = {}
        self._stopping = False
        self._next_timers = 0.0
        # With a frequent schedule and slow runs, a worker that kept looking would never be idle.
        self._schedules = schedules.Timer(tenant, once=until_idle)
        self._sealing = sealing.Timer()
        self._finished = asyncio.Event()

    def stop(self) -> None:
        """Take no more runs, and release each claimed run at its next boundary. Any thread may call this."""
        self._stopping = True
        self._wake()

    def _wake(self) -> None:
        self._mailbox.put(None)

    async def run(self) -> None:
        process = self._process
        with process.busy(self.stop), wakeups.listening(process.database, self._wake):
            process.workers.add(self._mailbox)
            chores = [asyncio.create_task(chore()) for chore in (self._clean, self._beat, self._seal_on_time)]
            try:
                await self._serve()
            finally:
                self._finished.set()
                for driver in self._driving.values():
                    driver.stop()
                process.workers.discard(self._mailbox)
                await asyncio.wait([*chores, *self._driving])
                if process.setup.seal_every:
                    await self._seal()

    async def _clean(self) -> None:
        """Remove expired data at once, and then at intervals until the worker ends."""
        setup = self._process.setup
        if not needs_cleaning(setup):
            return
        while True:
            try:
                await self._host.call(partial(self._collect, Cleanup(setup.database, self._tenant)))
            except Exception as error:
                logger.warning("the clean-up failed, and will be tried again: %s", error)
            if await self._ends_within(CLEAN_EVERY):
                return

    async def _beat(self) -> None:
        """Leave a heartbeat at once, and then at intervals, however busy the worker is."""
        while True:
            try:
                await self._host.call(partial(due.leave_heartbeat, self._process, self._tenant))
            except Exception as error:
                logger.warning("the worker cannot store its heartbeat: %s", error)
            if await self._ends_within(due.HEARTBEAT_EVERY):
                return

    async def _seal_on_time(self) -> None:
        """Seal the new records at once, and then at intervals until the worker ends."""
        while interval := self._process.setup.seal_every:
            await self._seal()
            if await self._ends_within(interval):
                return

    async def _seal(self) -> None:
        await self._sealing.fire(self._process, self._host, lambda: self._stopping)

    async def _ends_within(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._finished.wait(), seconds)
        return self._finished.is_set()

    def _collect(self, cleanup: Cleanup) -> None:
        for _ in cleanup.collect(self._process.setup.lifetimes):
            if self._stopping:
                return

    async def _serve(self) -> None:
        outage_began = None
        while not self._stopping:
            if not self._until_idle:
                self._process.look_by = time.monotonic() + self._poll + STUCK_AFTER
            may_return, seconds_to_outcome = self._until_idle and not self._driving, None
            try:
                # This read comes before the claims, so that no outcome comes due between them.
                if may_return:
                    seconds_to_outcome = await self._host.store(
                        partial(due.seconds_to_next_outcome, self._process, self._tenant)
                    )
                found = await self._claim_due_runs() | await self._fire_timers()
                outage_began = None
            except StoreUnavailable as error:
                if outage_began is None:
                    logger.warning("the worker waits for the database: %s", error)
                    outage_began = time.monotonic()
                if self._until_idle and time.monotonic() - outage_began > self._process.setup.lease:
                    raise
            else:
                if found:
                    continue
                if may_return and not seconds_to_outcome and not await self._flush_and_claim():
                    return
                if self._process.outbox_sender:
                    self._process.outbox_sender.poll(self._host.loop)
            await self._mailbox.get(min(seconds_to_outcome or self._poll, self._poll))
            self._mailbox.clear()

    async def _fire_timers(self) -> bool:
        """Fire the timers of submitted calls and of schedules, at most once in each poll interval."""
        if time.monotonic() < self._next_timers:
            return False
        host = BlockingHost(self._host.loop)
        changed = await self._host.store(lambda: due.fire_timers_of_calls(self._process, host, self._tenant))
        if self._process.setup.schedules:
            changed |= await self._host.store(partial(self._schedules.fire, self._process, host))
        self._next_timers = 0 if changed else time.monotonic() + self._poll
        return changed

    async def _flush_and_claim(self) -> bool:
        """Deliver the notifications that are due. Return True if their receivers have made more work."""
        if not (outbox_sender := self._process.outbox_sender):
            return False
        await self._host.call(partial(outbox_sender.flush, self._host.loop))
        return await self._claim_due_runs()

    async def _claim_due_runs(self) -> bool:
        """Claim due runs while there is room. Return True if it is worth looking again at once."""
        if not (room := self._concurrency - len(self._driving)):
            return False
        # A plain read comes first, so that an idle worker takes no lock.
        found = await self._host.store(lambda: due.runs(self._process, room, self._tenant))
        claims = await asyncio.gather(
            *(self._claim(each.agent) for each in found[:room]), return_exceptions=True
        )
        for error in claims:
            if isinstance(error, BaseException):
                raise error
        # These agents' runs were taken, or are locked by a transaction. Other agents' runs must not wait.
        missed = {each.agent for each, claimed in zip(found, claims, strict=False) if not claimed}
        for agent in dict.fromkeys(
            each.agent for each in found[room:] if missed and each.agent not in missed
        ):
            if len(self._driving) < self._concurrency:
                claims.append(await self._claim(agent))
        return any(claims)

    async def _claim(self, agent: str) -> bool:
        driver = Driver(self._process, self._host)
        try:
            if self._stopping:
                return False
            await driver.claim(Write(Due(agent, self._tenant is None), tenant=self._tenant or "", claim=True))
        except NothingDue as nothing:
            return isinstance(nothing, Postponed)  # The runs behind that one are worth a look.
        task = asyncio.create_task(driver.drive())
        self._driving[task] = driver
        task.add_done_callback(self._ended)
        return True

    def _ended(self, task: asyncio.Task[None]) -> None:
        del self._driving[task]
        if not task.cancelled() and (error := task.exception()):
            logger.error("a run's driver failed, and the run will be recovered", exc_info=error)
        self._wake()
