"""The driver, which starts the effects that a run's stored state calls for and stores how they end.

An effect is a model call, a tool call or a `before_run` hook. The intent to start one is always committed
first, so a driver that takes over after a crash knows what may have happened.
"""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

from fsm_agent import swallowed
from fsm_agent.commit import Commit, Write
from fsm_agent.core import children, timers
from fsm_agent.core.call import BackingOff, Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.events import (
    Aborted,
    CallEnded,
    Event,
    ModelFailed,
    Prepared,
    Recover,
    Refresh,
    Release,
    Unknown,
)
from fsm_agent.core.scheduler import outstanding
from fsm_agent.definitions.agent import Agent
from fsm_agent.errors import DamagedData, MissingKey, StoreUnavailable, UnknownRun
from fsm_agent.functions import is_async
from fsm_agent.runtime import before_run, hosts, model_calls, tool_calls
from fsm_agent.runtime.background import POLL, backoff
from fsm_agent.runtime.hosts import BlockingHost, Host, LoopHost
from fsm_agent.runtime.process import OUTAGE_DELAYS, DriverContext, Process
from fsm_agent.store import queries
from fsm_agent.store.database import MaybeCommitted
from fsm_agent.values import data
from fsm_agent.values.runs import IDLE, RESUMING, RUNNING

logger = logging.getLogger("fsm_agent")

# A command waits out a retry delay up to this long. A longer one is left to a worker.
LONGEST_WAIT = 60

# These are the runs whose drivers have called the current code. That code must not wait for them to stop,
# since they are waiting for it.
driving: ContextVar[tuple[int, ...]] = ContextVar("fsm_agent_driving", default=())


@dataclass(eq=False)
class _RunningEffect:
    """An effect that runs in another thread or task. `call` is None for the model and for `before_run`."""

    effect: int
    call: Call | None
    future: Future[Any]
    timeout: float | None
    deadline: float | None
    prepares: bool


class _DriverLeft(Exception):
    """Rolls back a claim whose driver was cancelled, since nobody would begin the call that it announces."""


class Driver:
    """Claims one run at a time, and drives it until it pauses, ends or is taken by another driver.

    `own_agent` is code that only the driver's caller has, such as a submitted tool that is a closure.
    `on_commit` hears of each commit that the driver makes.
    """

    def __init__(
        self,
        process: Process,
        host: Host,
        own_agent: Agent | None = None,
        on_commit: Callable[[Commit], None] = lambda commit: None,
    ) -> None:
        self._process, self._host, self._own_agent, self._on_commit = process, host, own_agent, on_commit
        self._mailbox = host.mailbox()
        self._running: dict[int, _RunningEffect] = {}
        self._last_begun = 0
        self._unsent: tuple[Event, ...] = ()
        self._stopping = False
        self._context: DriverContext | None = None

    def stop(self) -> None:
        """Drop a model call, let a tool finish and store its result, and start nothing new.

        Any thread may call this.
        """
        self._stopping = True
        if context := self._context:
            context.draining = True
        self._mailbox.put(None)

    async def claim_and_drive(self, write: Write) -> Checkpoint:
        """Drive a run until it pauses, ends or has another driver. A short retry delay is waited out."""
        while True:
            await self.claim(write)
            await self.drive()
            run = self._commit.run
            agent = self._agent_of(run)
            if self._stopping or run.head.stopped_by_hold or not (agent and agent.available):
                return run
            # A run is resuming when its child has ended in the command's own commit.
            if run.state is not RESUMING:
                delay = (run.wake_at or 0) - self._commit.now
                if run.state is not IDLE or self._process.database.clock or delay > LONGEST_WAIT:
                    return run
                await self._sleep(delay)
                if self._stopping:
                    return run
            write = Write(run, claim=True)

    def _agent_of(self, run: Checkpoint) -> Agent | None:
        own = self._own_agent
        return own if own and own.name == run.agent else self._process.setup.agents.get(run.agent)

    def _write(self, run: Checkpoint, events: tuple[Event, ...], **more: Any) -> Write:
        return Write(run, events, agent=self._own_agent, **more)

    async def claim(self, write: Write) -> None:
        """Store `write`, which takes the run's lease if the run needs a driver."""
        self._lease_confirmed = time.monotonic()
        attempts: list[Commit] = []
        has_left = False

        def on_attempt(attempt: Commit) -> None:
            # A cancelled task's write goes on in its thread. Each side sets its mark before it reads the
            # other's, so the claim is either rolled back here or released below.
            attempts.append(attempt)
            if has_left and attempt.claimed:
                raise _DriverLeft

        write.on_attempt, write.agent = on_attempt, self._own_agent
        try:
            self._commit = commit = await self._process.store(self._host, write)
        except BaseException as error:
            has_left = True
            unknown = isinstance(error, MaybeCommitted) or not isinstance(error, Exception)
            if unknown and attempts and attempts[-1].claimed:
                # If the claim went through, its call would be in doubt, though it was never begun.
                run = attempts[-1].run
                release = Release(run.epoch, self._last_begun, frozenset())
                write = Write(run.run_id, (release,), run.tenant, only_after=attempts[-1])
                self._store_last(write, outage=isinstance(error, StoreUnavailable))
            raise
        self._store_time = commit.now, self._lease_confirmed, time.monotonic()
        agent = self._agent_of(commit.run) if commit.claimed and commit.run.state is RUNNING else None
        self._context = DriverContext(self._process, commit.run, agent) if agent else None
        if self._context:
            self._context.draining = self._stopping

    async def drive(self) -> None:
        """Drive the run that `claim` took, for as long as this driver holds its lease."""
        process, context, run = self._process, self._context, self._commit.run
        if not context:
            self._publish(self._commit)
            return
        token = driving.set((*driving.get(), run.pk))
        try:
            process.leases.hold(run.pk, context.epoch, self._lease_confirmed, lambda: self._commit.run)
            process.monitor.listen(run.pk, self._mailbox)
            self._publish(self._commit)
            with process.observer.driving(lambda: self._commit.run):
                while self._holds_lease(context):
                    await self._advance(context)
        except BaseException as error:
            self._release(context, outage=isinstance(error, StoreUnavailable))
            raise
        finally:
            for running in list(self._running.values()):
                self._abandon(context, running)
            process.monitor.leave(run.pk, self._mailbox)
            process.leases.drop(run.pk, context.epoch)
            driving.reset(token)

    def _publish(self, commit: Commit) -> None:
        self._process.publish(self._host, commit)
        self._on_commit(commit)

    def _holds_lease(self, context: DriverContext) -> bool:
        """Return whether the run was still this driver's at the last commit that it saw."""
        return self._commit.run.state is RUNNING and self._commit.run.epoch == context.epoch

    def _outstanding(self, context: DriverContext) -> dict[int, Call | None]:
        return outstanding(self._commit.run) if self._holds_lease(context) else {}

    async def _advance(self, context: DriverContext) -> None:
        """Start the effects that have not been started, then wait for one to end and store its result."""
        wanted = self._outstanding(context)
        if not wanted or (self._stopping and None in wanted.values()):
            await self._report(Refresh(context.epoch))
            return
        stalled = time.monotonic() - self._lease_confirmed > self._process.setup.lease / 2
        if stalled and max(wanted) > self._last_begun:
            # This process has stalled since the intent was stored, so another driver may have the run.
            await self._report(Refresh(context.epoch))
            wanted = self._outstanding(context)
        for effect, call in sorted(wanted.items()):
            if effect > self._last_begun:
                self._last_begun = effect
                if len(wanted) == 1 and self._runs_inline(context, call):
                    host, run = self._host, self._commit.run
                    work = (
                        tool_calls.perform(context, host, run, call)
                        if call
                        else model_calls.ask(context, host, run)
                    )
                    await self._handle_result(await work)
                    return
                self._begin(context, effect, call)
        if wanted:
            await self._wait(context)

    def _runs_inline(self, context: DriverContext, call: Call | None) -> bool:
        """Return whether the effect runs in the caller's own thread or task.

        A sync function of a sync caller does, but only with no timeout, since nothing can interrupt it there.
        The caller's own tool also runs in the caller's task, where it may have a session or a lock open.
        """
        if self._commit.run.head.side_by_side:  # The driver must stay free to start the other calls.
            return False
        if call and context.agent is self._own_agent:
            on_loop, function = isinstance(self._host, LoopHost), tool_calls.function_of(context, call)
            if on_loop == is_async(function) and not (on_loop and call.safety.transactional):
                return context.agent.toolbox.of(call).timeout is None
        if not self._host.inline:
            return False
        if call is None:
            model = context.agent.model
            return not (self._commit.run.head.before_run_effect or not model or is_async(model.complete))
        timeout = context.agent.toolbox.of(call).timeout
        return timeout is None and not is_async(tool_calls.function_of(context, call))

    def _begin(self, context: DriverContext, effect: int, call: Call | None) -> None:
        """Start an effect on the event loop or in a thread of its own."""
        run, loop = self._commit.run, self._host.loop
        future: Future[Any]
        host = LoopHost(loop, self._process.executor)
        if call is None:
            ask = before_run.prepare if run.head.before_run_effect else model_calls.ask
            future = hosts.on_loop(ask(context, host, run), loop)
        elif is_async(tool_calls.function_of(context, call)) and not call.safety.transactional:
            future = hosts.on_loop(tool_calls.perform(context, host, run, call), loop)
        else:
            perform = partial(tool_calls.perform, context, BlockingHost(loop), run, call)
            future = hosts.in_thread(lambda: hosts.finish(perform()))
        timeout = context.agent.toolbox.of(call).timeout if call else None
        deadline, prepares = timeout and time.monotonic() + timeout, bool(run.head.before_run_effect)
        self._running[effect] = _RunningEffect(effect, call, future, timeout, deadline, prepares)
        future.add_done_callback(lambda _: self._mailbox.put(None))

    async def _wait(self, context: DriverContext) -> None:
        """Wait until an effect ends or times out, or someone else changes the run."""
        while True:
            now = time.monotonic()
            for running in self._running.values():
                if running.future.done():
                    del self._running[running.effect]
                    return await self._handle_result(_outcome(context, running))
                if running.call and running.deadline and running.deadline <= now:
                    unknown = Unknown(f"it timed out after {running.timeout:g} s", may_still_run=True)
                    return await self._report(tool_calls.ended(context, running.call, unknown))
            deadlines = [running.deadline - now for running in self._running.values() if running.deadline]
            timers_in = self._seconds_to_timers()
            update = await self._mailbox.get(min(deadlines + timers_in, default=None))
            changed = isinstance(update, int) and update > self._commit.run.version
            # A tool is never dropped. While one runs, other changes matter only to the calls beside it.
            if None in self._outstanding(context).values() and (changed or self._stopping):
                return await self._report(Refresh(context.epoch))
            is_timer_due = timers_in and time.monotonic() >= now + min(timers_in)
            if self._commit.run.head.side_by_side and (changed or is_timer_due):
                return await self._report(Refresh(context.epoch))

    def _seconds_to_timers(self) -> list[float]:
        """Return the times until each retry, deadline and escalation of the calls beside the running ones."""
        run, now = self._commit.run, self._commit.now
        if not run.head.side_by_side:
            return []
        retries = (call.phase.until for call in run.head.calls if isinstance(call.phase, BackingOff))
        return [each - now for each in (*retries, timers.earliest(run) or 0) if each > now]

    async def _handle_result(self, result: Event | Commit) -> None:
        if isinstance(result, Commit):
            await self._adopt(result)
        else:
            await self._report(result)

    async def _report(self, event: Event) -> None:
        """Store an event. A result must not be lost, so an outage is waited out for the length of a lease."""
        self._unsent = (event,)
        give_up = time.monotonic() + self._process.setup.lease
        for failures in count():
            began = time.monotonic()
            write = self._write(
                self._commit.run, self._unsent, draining=self._stopping, now=self._estimate_store_time(began)
            )
            try:
                commit = await self._process.store(self._host, write)
                break
            except StoreUnavailable as error:
                if time.monotonic() > give_up:
                    raise
                logger.warning("run %r waits for the database: %s", self._commit.run.run_id, error)
                await self._host.mailbox().get(backoff(failures, *OUTAGE_DELAYS))
            except (MissingKey, DamagedData) as error:
                if isinstance(event, CallEnded):
                    run_id = self._commit.run.run_id
                    logger.error(
                        "a call of run %r has ended, but its result is not stored: %s", run_id, error
                    )
                raise
        self._unsent = ()
        self._lease_confirmed = began
        if not commit.fast:
            self._store_time = commit.now, began, time.monotonic()
        await self._adopt(commit)

    def _estimate_store_time(self, at: float) -> float | None:
        """Return a slightly early estimate of the store's time, or None if the last reading is too old."""
        store_time, asked, answered = self._store_time
        return store_time + at - answered if at - asked < min(1, self._process.setup.lease / 8) else None

    async def _adopt(self, commit: Commit) -> None:
        """Continue from a new commit, and abandon the effects that it no longer calls for."""
        assert self._context
        # A transactional branch commits by itself, so its commit may be older than another branch's report.
        if commit.run.version >= self._commit.run.version:
            self._commit = commit
        wanted = self._outstanding(self._context)
        for running in [running for running in self._running.values() if running.effect not in wanted]:
            if own := await self._own_commit(self._context, running):
                del self._running[running.effect]
                self._publish(own)
            else:
                self._abandon(self._context, running)
        self._publish(commit)

    async def _own_commit(self, context: DriverContext, running: _RunningEffect) -> Commit | None:
        """Return the commit in which a transactional call, which is no longer outstanding, stored its result.

        The driver may read of that commit before the call's thread returns it. Only the commit itself says to
        which other runs it has given work.
        """
        if not (
            running.call and running.call.safety.transactional and self._commit.run.epoch == context.epoch
        ):
            return None
        while not running.future.done():
            if running.deadline and running.deadline <= time.monotonic():
                return None
            await self._host.mailbox().get(POLL / 10)
        return result if isinstance(result := _outcome(context, running), Commit) else None

    async def _sleep(self, delay: float) -> None:
        """Wait until the delay is over or someone changes the run. No lease is held meanwhile."""
        run, until = self._commit.run, time.monotonic() + delay
        self._process.monitor.listen(run.pk, self._mailbox)
        try:
            while not self._stopping and (left := until - time.monotonic()) > 0:
                update = await self._mailbox.get(left)
                if isinstance(update, int) and update > run.version:
                    return
        finally:
            self._process.monitor.leave(run.pk, self._mailbox)

    def _abandon(self, context: DriverContext, running: _RunningEffect) -> None:
        """Stop waiting for an effect. One with a side effect goes on, and its result is stored late."""
        del self._running[running.effect]
        call, run = running.call, self._commit.run
        if call is None or call.is_lookup or call.safety.read_only:
            running.future.cancel()
            return

        def store(_: object) -> None:
            result = _outcome(context, running)
            if isinstance(result, CallEnded):
                write = self._write(run, (replace(result, late=True),), draining=True)
                self._process.commit_later(self._host, write)
            elif isinstance(result, Commit):
                self._process.publish(self._host, result)

        running.future.add_done_callback(store)
        self._process.await_at_close(running.future)

    def _release(self, context: DriverContext, *, outage: bool) -> None:
        """Give up the lease after an interruption, so that nobody has to wait for it to run out."""
        may_still_run = frozenset(each.effect for each in self._running.values() if not each.future.done())
        ended = [self._running.pop(effect) for effect in self._running.keys() - may_still_run]
        results = [_outcome(context, running) for running in ended if running.call]
        events = (
            *self._unsent,
            # These results count as late, since the unsent event may be the timeout of one of them.
            *(replace(result, late=True) for result in results if isinstance(result, CallEnded)),
            Release(context.epoch, self._last_begun, may_still_run),
        )
        self._store_last(self._write(self._commit.run, events, draining=True), outage=outage)

    def _store_last(self, write: Write, *, outage: bool) -> None:
        """Store a driver's last write now, or in the background if the database is down."""
        if not outage:
            with suppress(StoreUnavailable, UnknownRun):
                # This blocks, since a task that is being cancelled cannot count on another await.
                self._process.publish(self._host, self._process.writer.commit(write))
                return
        self._process.commit_later(self._host, write)


async def wait_until_held(process: Process, host: Host, tenant: str, run_id: str) -> None:
    """Wait until a held run, and then each of its live descendants and background calls, has stopped."""
    mailbox = host.mailbox()
    for next_id in (run_ids := [run_id]):
        run = await host.store(partial(process.database.read, partial(queries.run, run_id=next_id), tenant))
        while run.state is RUNNING and run.head.is_held and run.pk not in driving.get():
            await mailbox.get(POLL / 4)
            run = (await process.commit(host, Write(run, (Recover(),)))).run
        run_ids += *children.live(run), *run.live_background(own=True)


def _outcome(context: DriverContext, running: _RunningEffect) -> Event | Commit:
    """Return the result of an effect that has ended, or an event that says why it has none."""
    try:
        result: Event | Commit = running.future.result()
    except Exception as error:
        if isinstance(error, data.Escaped) and error.__cause__:
            source = f"tool {running.call.tool}" if running.call else "a model or a hook"
            swallowed.report(source, error.__cause__)
        why = f"it was cut short by {data.describe(error)}"
        if running.call:
            return tool_calls.ended(context, running.call, Aborted(why))
        if running.prepares:
            return Prepared(running.effect, error=f"before_run failed: {why}")
        return ModelFailed(running.effect, f"the model call failed: {why}")
    return result
