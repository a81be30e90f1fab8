"""The state that an orchestrator keeps in one process, and that each of its drivers keeps for a run."""

import inspect
import logging
import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from fsm_agent import swallowed
from fsm_agent.commit import Commit, Write, Writer
from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.events import Event, Outcome
from fsm_agent.core.files import RunFiles
from fsm_agent.crypto.signing import Signer
from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.contexts import RunContext
from fsm_agent.definitions.evidence import Evidence
from fsm_agent.definitions.schedule import Schedule
from fsm_agent.errors import StoreUnavailable
from fsm_agent.memory.turns import owner_of
from fsm_agent.memory.user import UserMemory
from fsm_agent.models.protocol import Model, Reply, Request
from fsm_agent.runtime import hosts, logs
from fsm_agent.runtime.background import BackgroundQueue, Leases, Monitor
from fsm_agent.runtime.checkpoint_exporter import COPIED, CheckpointExporter, Put
from fsm_agent.runtime.cleanup import Lifetimes
from fsm_agent.runtime.files import DriverFiles, input_of
from fsm_agent.runtime.group_commit import GroupCommit
from fsm_agent.runtime.hosts import Host, Mailbox, wait_for
from fsm_agent.runtime.live_text import TextPoller, TextSender
from fsm_agent.runtime.outbox_sender import OutboxSender, Receiver
from fsm_agent.runtime.session_history import History
from fsm_agent.runtime.shared_state import SharedState
from fsm_agent.store import caller_transaction
from fsm_agent.store.cache import Cache
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Transaction
from fsm_agent.values.files import read_from
from fsm_agent.values.records import Trace
from fsm_agent.values.runs import AWAITING_INPUT, ENDED, FAILED, Run, Transition

logger = logging.getLogger("fsm_agent")

OUTAGE_DELAYS = 0.05, 1  # These are the first and the longest delay between attempts in an outage.

_NOTHING = nullcontext(lambda _: None)

T = TypeVar("T")
Listener = Callable[[Transition], object]


class Observer:
    """The hooks for telemetry. These do nothing, and `integrations.otel` overrides them.

    No method may raise. The blocks of `asking` and `calling` get a function that records the result.
    """

    def trace(self, run: Checkpoint, events: tuple[Event, ...]) -> Trace | None:
        """Return the trace to store with the run, in the commit of these events."""
        return None

    def committed(self, commit: Commit) -> None:
        """Record a commit. No lock is held during this call."""

    def driving(self, latest: Callable[[], Checkpoint]) -> AbstractContextManager[object]:
        return _NOTHING

    def asking(
        self, run: Checkpoint, model: Model, request: Request
    ) -> AbstractContextManager[Callable[[Reply], None]]:
        return _NOTHING

    def calling(self, run: Checkpoint, call: Call) -> AbstractContextManager[Callable[[Outcome], None]]:
        return _NOTHING


@dataclass(frozen=True)
class Planned:
    """A schedule that has been checked against the orchestrator's agents."""

    schedule: Schedule
    agent: str
    digest: str  # This changes with anything in the schedule's definition.
    start: Callable[[str, dict[str, str]], Write]  # This takes the run's id and labels.


@dataclass(frozen=True)
class Setup:
    """What an orchestrator was given. It crosses a fork unchanged."""

    database: Database
    agents: dict[str, Agent]
    lease: float
    deps: Any
    deps_for: Callable[[Run], Any] | None
    put_copy: Put | None
    receivers: tuple[Receiver, ...]
    lifetimes: Lifetimes
    evidence: Evidence | None
    schedules: tuple[Planned, ...]
    listeners: dict[object, tuple[str | None, Listener]] = field(default_factory=dict)
    # Only the last observer is called.
    observers: list[Observer] = field(default_factory=lambda: [Observer()])

    @property
    def signer(self) -> Signer | None:
        return self.evidence.signer if self.evidence else None

    @property
    def seal_every(self) -> float | None:
        return self.evidence.seal_every if self.evidence else None


class Process:
    """An orchestrator's writer, threads and caches in one process. A forked child makes its own."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.database = setup, setup.database
        database, lease, receivers = setup.database, setup.lease, setup.receivers
        self.writer = Writer(
            database,
            setup.agents,
            lease,
            len(receivers),
            lambda *args: setup.observers[-1].trace(*args),
            setup.evidence,
        )
        self.has_searched = False  # The first search of an encrypted database logs what it covers.
        self.leases = Leases(database, lease)
        self.monitor = Monitor(database)
        self.text_sender, self.text_poller = TextSender(database, self.monitor), TextPoller(database)
        self.exporter = setup.put_copy and CheckpointExporter(database, setup.put_copy)
        self.outbox_sender = OutboxSender(database, receivers, lease) if receivers else None
        # Commits have threads of their own, so that no number of blocked tools can starve them.
        self.executor = ThreadPoolExecutor(database.share, "fsm-agent-store")
        self._group_commit = GroupCommit(self.writer, self.executor)
        # These threads have no limit, so that a write to a locked run delays no other.
        self._late_writes = BackgroundQueue("late-write", math.inf, *OUTAGE_DELAYS)
        self.transactional_tools = threading.Semaphore(setup.database.share)
        self.histories = Cache[History]()  # The keys are a tenant and a session id.
        self.workers: set[Mailbox] = set()
        # A worker without `until_idle` counts as stuck if it has not polled again by this time.
        self.look_by: float | None = None
        self.closed = False
        self.open_database: Callable[[], None] | None = None  # This is set while opening it is put off.
        self.stopping = False  # A server is shutting down, so requests no longer wait for people.
        self._active: dict[object, Callable[[], None] | None] = {}
        self._idle = threading.Condition()

    @property
    def observer(self) -> Observer:
        return self.setup.observers[-1]

    async def commit(self, host: Host, write: Write) -> Commit:
        """Store a write, and publish the commit."""
        commit = await self.store(host, write)
        self.publish(host, commit)
        return commit

    def commit_in_session(self, host: Host, write: Write, session: Any) -> Commit:
        """Store a write in the caller's transaction, and publish it once that has committed."""
        commit = self.writer.commit(write, session)
        caller_transaction.after_commit(session, lambda: self.publish(host, commit))
        return commit

    async def store(self, host: Host, write: Write) -> Commit:
        """Store a write without publishing it.

        The transaction runs whole in one thread, so cancelling the caller's task cannot tear it. A commit
        that a cancelled caller never gets is published here.
        """
        if isinstance(host, hosts.LoopHost):
            return await self._group_commit.commit(write, partial(self.publish, host))
        return self.writer.commit(write)

    def publish(self, host: Host, commit: Commit) -> None:
        """Pass a commit on to this process's logs, watchers, workers, background senders and listeners.

        No lock is held, so a listener may give commands.
        """
        for each in commit, *commit.others:
            self._publish(host.lasting, each)

    def _publish(self, host: Host, commit: Commit) -> None:
        run = commit.run
        if not commit.lines:
            return
        _log_commit(commit)
        self.observer.committed(commit)
        if self.outbox_sender and commit.announced:
            self.outbox_sender.wake(host.loop)
        self.monitor.notify(run.pk, run.version)
        if run.wants_driver:
            for worker in tuple(self.workers):
                worker.put(None)
        if self.exporter and run.state in COPIED:
            self.exporter.schedule((run.tenant, run.run_id), host.loop)
        subscribed = list(self.setup.listeners.values())
        if listeners := [each for tenant, each in subscribed if tenant in (None, run.tenant)]:
            for transition in [line.to_transition(run.run_id, run.tenant) for line in commit.lines]:
                for listener in listeners:
                    _call_listener(host, run, listener, transition)

    def commit_later(self, host: Host, write: Write) -> None:
        """Keep trying to store what a driver could not, for as long as this orchestrator is open."""

        def attempt() -> bool:
            try:
                hosts.finish(self.commit(background_host, write))
            except StoreUnavailable as error:
                if not self.closed:
                    return False
                logger.error("giving up on a result; its call will be recovered as unknown: %s", error)
            except BaseException as error:  # Another attempt would fail too, as when the run was removed.
                logger.debug("a late result was not stored: %s", type(error).__name__)
            return True

        background_host = hosts.BlockingHost.near(host.loop)
        self._late_writes.put(partial(copy_context().run, attempt))

    def await_at_close(self, future: Future[Any]) -> None:
        """Make `close` wait for this future."""
        self._enter(future, None)
        future.add_done_callback(self._leave)

    @contextmanager
    def busy(self, stop: Callable[[], None]) -> Iterator[None]:
        """Mark the block as work that `close` stops, by calling `stop`, and then waits for."""
        self._enter(token := object(), stop)
        try:
            if self.closed:
                stop()
            yield
        finally:
            self._leave(token)

    def _enter(self, token: object, stop: Callable[[], None] | None) -> None:
        with self._idle:
            self._active[token] = stop

    def _leave(self, token: object) -> None:
        with self._idle:
            del self._active[token]
            self._idle.notify_all()

    def close(self, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        with self._idle:
            self.closed = True
            stops = list(filter(None, self._active.values()))
        for stop in stops:  # A `stop` may wait for a thread that needs `_idle`.
            stop()
        with self._idle:
            self._idle.wait_for(lambda: not self._active, timeout)
        self._late_writes.close(deadline - time.monotonic())
        self.text_sender.close(timeout)
        self.text_poller.close(timeout)
        if self.exporter:
            self.exporter.close(timeout)
        if self.outbox_sender:
            self.outbox_sender.close(timeout)
        # A tool that is still running keeps the means to store its result.
        if not self._active and self._late_writes.idle:
            self.executor.shutdown(wait=False)
            self.database.close()


class DriverContext:
    """What a driver's effects share while it holds one run's lease."""

    def __init__(self, process: Process, run: Checkpoint, agent: Agent) -> None:
        self.process, self.epoch, self.agent = process, run.epoch, agent
        self.draining = False
        self.files = DriverFiles(process.database, run.tenant)
        # The history is kept here too, since it may be too large for the process's cache.
        self.history: History | None = None
        # The key is the message that the memories were recalled for.
        self.recalled: dict[str, dict[str, str]] = {}
        self.exits: dict[int, Outcome] = {}  # These effects' tools have raised SystemExit or the like.
        self._deps = [] if process.setup.deps_for else [process.setup.deps]

    async def deps(self, host: Host, run: Checkpoint) -> Any:
        """Return the deps. They are looked up on first need, and last until the run pauses."""
        if not self._deps and (deps_for := self.process.setup.deps_for):
            self._deps.append(await host.call(partial(deps_for, run.to_run())))
        return self._deps[0]

    async def shared_state(self, host: Host, run: Checkpoint, source: RunFiles | None = None) -> SharedState:
        """Return a new `RunContext` for a user's function, in a `SharedState` that tracks its changes."""
        head, source = run.head, source or self.files.source(run)
        with read_from(source):
            loaded = self.agent.load_vars(run.vars)
        context = RunContext(
            run_id=run.run_id,
            input=input_of(source),
            vars=loaded,
            deps=await self.deps(host, run),
            tenant=run.tenant or None,
            user=head.user,
            session_id=head.session_id,
            labels=dict(head.labels),
            memory=self.memory(host, run),
        )
        state = SharedState(context, self.agent.shared)
        if head.session_id or self.agent.shared:
            await self.read(host, run, state.fill)
        return state

    def memory(self, host: Host, run: Checkpoint) -> UserMemory | None:
        if not self.agent.memory:
            return None
        database, wait = self.process.database, partial(wait_for, host)
        return self.agent.memory.of(database, run.tenant, run.head.user, owner_of(run), wait, run)

    async def read(self, host: Host, run: Checkpoint, work: Callable[[Transaction], T]) -> T:
        return await host.store(partial(self.process.database.read, work, run.tenant))


def _log_commit(commit: Commit) -> None:
    run = commit.run

    def log(level: int, text: str, *values: object) -> None:
        if logger.isEnabledFor(level):
            logger.log(level, f"run %r of %s: {text}", run.run_id, run.agent, *values, extra=logs.fields(run))

    verbose = logger.isEnabledFor(logging.INFO)
    for line in commit.lines:
        if line.trigger == "recover":
            log(logging.WARNING, "its driver was lost, and it has been recovered")
        elif line.dest is FAILED and line.source is not FAILED:
            log(logging.WARNING, "it has failed; `fsm-agent show` says why")
        elif verbose:
            rests = line.dest is not line.source and (line.dest is AWAITING_INPUT or line.dest in ENDED)
            level = logging.INFO if rests or line.by or not line.source else logging.DEBUG
            log(level, "%s%s, now %s", line.trigger, f" by {line.by}" if line.by else "", line.dest.value)
    for action in commit.announced:
        level = logging.WARNING if (action.kind, action.status) == ("in_doubt", "pending") else logging.INFO
        log(level, "%s %s for %s is %s", action.kind, action.id, action.tool, action.status)
    for warning in commit.warnings:
        log(logging.WARNING, "%s", warning)


def _call_listener(host: Host, run: Checkpoint, listener: Listener, transition: Transition) -> None:
    def report(error: BaseException | None) -> None:
        if error:
            swallowed.report("a listener", error)
            said = "a listener failed on %s of run %r"
            logger.error(said, transition.trigger, run.run_id, exc_info=error, extra=logs.about(run))

    try:
        if inspect.isawaitable(result := listener(transition)):
            hosts.on_loop(result, host.loop).add_done_callback(
                lambda done: report(None if done.cancelled() else done.exception())
            )
    except Exception as error:
        report(error)
