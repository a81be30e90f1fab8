"""Driving a command's whole family: the run that it names, and each parent or child that then has work.

A session's background calls follow, and so do the runs that read their outcomes.
"""

import threading
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from fsm_agent.commit import Commit, Write
from fsm_agent.core import background, children
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.definitions.agent import Agent
from fsm_agent.runtime import hosts
from fsm_agent.runtime.driver import Driver
from fsm_agent.runtime.due import LONGEST_WAIT_FOR_SESSION
from fsm_agent.runtime.hosts import BlockingHost, Host, LoopHost
from fsm_agent.runtime.process import Process
from fsm_agent.store import queries, sessions
from fsm_agent.values.runs import IDLE, RUNNING


class FamilyDriver:
    """Stores one command, and drives until no run of the family has work that another driver lacks.

    While one run at a time has work, it is driven in the caller's thread or task. When several have, each
    gets a thread or task of its own, and the caller waits for them.
    """

    def __init__(self, process: Process, host: Host, own_agent: Agent | None = None) -> None:
        self._process, self._host, self._own_agent = process, host, own_agent
        self._lock = threading.RLock()  # Drivers report from their own threads.
        self._due: dict[str, None] = {}  # The runs with these ids may have work.
        self._seen: set[str] = set()
        self._drivers: dict[str | None, Driver] = {}  # The key is the run's id, or None before that is known.
        self._latest: dict[str, int] = {}  # This has the newest version of each run that a commit has shown.
        self._in_session: Commit | None = None  # This is the last commit of a run with background calls.
        self._tried: set[tuple[int, int]] = set()  # Each has the key and the version of a run of its session.
        self._errors: list[BaseException] = []
        self._stopping = False
        self._mailbox = host.mailbox()

    def stop(self) -> None:
        """Stop every driver at its next boundary, and claim no more runs. Any thread may call this."""
        with self._lock:
            self._stopping = True
            for driver in self._drivers.values():
                driver.stop()

    async def command(self, write: Write) -> Checkpoint:
        """Store the command, drive the family, and return the command's run as it is then."""
        self._tenant = write.run.tenant if isinstance(write.run, Checkpoint) else write.tenant
        with self._process.busy(self.stop):
            try:
                named = await self._drive(self._new_driver(None, self._host), write)
                while next_one := await self._next_in_family() or await self._next_in_session():
                    run = await self._drive(*next_one)
                    named = run if run.pk == named.pk else named
            except BaseException:  # This may be Ctrl-C, while the caller waits for the other drivers.
                self.stop()
                raise
            if self._errors:
                raise self._errors[0]
            if self._latest[named.run_id] == named.version and not self._in_session:
                return named
            read = partial(queries.run, run_id=named.run_id)
            return await self._host.store(partial(self._process.database.read, read, named.tenant))

    def _new_driver(self, run_id: str | None, host: Host) -> Driver:
        with self._lock:
            driver = self._drivers[run_id] = Driver(self._process, host, self._own_agent, self._hear)
            if self._stopping:
                driver.stop()
            return driver

    def _take(self, run_id: str, host: Host) -> tuple[Driver, Write]:
        self._due.pop(run_id, None)
        return self._new_driver(run_id, host), Write(run_id, tenant=self._tenant, claim=True)

    async def _drive(self, driver: Driver, write: Write) -> Checkpoint:
        try:
            return await driver.claim_and_drive(write)
        except BaseException as error:
            self._errors.append(error)
            self.stop()
            raise
        finally:
            with self._lock:
                self._drivers = {key: each for key, each in self._drivers.items() if each is not driver}

    def _hear(self, commit: Commit) -> None:
        """Note the runs to which a commit has given work. Start them now if its own driver stays busy."""
        run = commit.run
        with self._lock:
            if None in self._drivers:
                self._drivers[run.run_id] = self._drivers.pop(None)
            for each in commit, *commit.others:
                self._latest[each.run.run_id] = max(each.run.version, self._latest.get(each.run.run_id, 0))
            self._seen.add(run.run_id)
            if self._in_session or run.head.background or run.head.background_call:
                self._in_session = commit
            # A run that an earlier command or a crash has left with work is in no commit of this command.
            for run_id in children.next_to_drive(run):
                if run_id not in self._seen:
                    self._add_due(run_id)
            for other in commit.others:
                if other.run.wants_driver and _root(other.run) == _root(run):
                    self._add_due(other.run.run_id)
            if self._due and run.state in (RUNNING, IDLE):
                self._start_side_by_side()

    def _add_due(self, run_id: str) -> None:
        self._seen.add(run_id)
        self._due[run_id] = None

    def _unclaimed(self) -> list[str]:
        return [] if self._stopping else [each for each in self._due if each not in self._drivers]

    async def _next_in_family(self) -> tuple[Driver, Write] | None:
        """Wait until the caller has one run to drive, and take that. Return None once none has work."""
        while True:
            with self._lock:
                if not (self._due or self._drivers):
                    return None
                self._start_side_by_side()
                if not self._drivers:
                    return next((self._take(each, self._host) for each in self._unclaimed()), None)
            await self._mailbox.get(None)

    async def _next_in_session(self) -> tuple[Driver, Write] | None:
        """Take a run of the session that this process can now drive, if the session has background calls."""
        if self._stopping or not (commit := self._in_session):
            return None
        last, database = commit.run, self._process.database
        delay = (last.wake_at or 0) - commit.now
        if background.must_forward(last) and delay <= LONGEST_WAIT_FOR_SESSION and not database.clock:
            await self._host.mailbox().get(delay)
            return self._take(last.run_id, self._host)
        due = partial(sessions.due_runs, session_id=last.head.session_id or "", now=database.now())
        for row in await self._host.store(partial(database.read, due, last.tenant)):
            if row.agent in self._process.setup.agents and (row.pk, row.version) not in self._tried:
                self._tried.add((row.pk, row.version))
                return self._take(row.id, self._host)
        return None

    def _start_side_by_side(self) -> None:
        """Give each run that may have work a thread or task, unless it is the only one at work."""
        if len(due := self._unclaimed()) + len(self._drivers) < 2:
            return
        for run_id in due:
            on_loop = isinstance(self._host, LoopHost)
            host = self._host if on_loop else BlockingHost(self._host.loop)
            work = self._drive_beside_others(*self._take(run_id, host))
            done: Future[None] = (
                hosts.on_loop(work, host.loop) if on_loop else hosts.in_thread(partial(hosts.finish, work))
            )
            self._process.await_at_close(done)

    async def _drive_beside_others(self, driver: Driver, write: Write) -> None:
        try:
            with suppress(Exception):  # The caller raises it.
                await self._drive(driver, write)
            with self._lock:
                self._start_side_by_side()
        finally:
            self._mailbox.put(None)


def _root(run: Checkpoint) -> int:
    return run.head.parent.root_pk if run.head.parent else run.pk
