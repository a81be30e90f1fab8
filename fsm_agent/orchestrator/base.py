"""The set-up and the database access that both orchestrators share."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Self, TypeVar

from fsm_agent.commit import Write
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.crypto.encryption import EncryptionKey, Key, KeysFromEnvironment, load_keys
from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.evidence import Evidence
from fsm_agent.definitions.schedule import Schedule
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.definitions.tools import as_tool
from fsm_agent.errors import InvalidInput, NotAllowed, StoreUnavailable
from fsm_agent.orchestrator import scheduling
from fsm_agent.runtime.checkpoint_exporter import Put
from fsm_agent.runtime.checkpointers import Checkpointer, method_of
from fsm_agent.runtime.cleanup import Lifetimes
from fsm_agent.runtime.family_driver import FamilyDriver
from fsm_agent.runtime.hosts import Host, LoopHost
from fsm_agent.runtime.outbox_sender import Receiver
from fsm_agent.runtime.process import Process, Setup
from fsm_agent.store import caller_transaction, encryption, pgvector, read_only, schema
from fsm_agent.store.database import Clock, Database
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.runs import Run
from fsm_agent.values.words import LABELS_ALONE, Search

logger = logging.getLogger("fsm_agent")

T = TypeVar("T")
B = TypeVar("B", bound="Base")


class Base:
    """The constructor and the shared state of `Orchestrator` and `AsyncOrchestrator`."""

    _tenant: str | None = None  # None is the default tenant, whose workers and listeners serve every tenant.

    def __init__(
        self,
        url: Any,
        *,
        agents: Iterable[Agent] = (),
        tools: Iterable[Callable[..., Any]] = (),
        deps: Any = None,
        deps_for: Callable[[Run], Any] | None = None,
        lease: data.Duration = 30,
        clock: Clock | None = None,
        migrate: bool = True,
        checkpointer: Checkpointer | None = None,
        notify: Iterable[Receiver] = (),
        session_ttl: data.Duration | None = None,
        retention: data.Duration | None = None,
        evidence: Evidence | None = None,
        encryption_keys: EncryptionKey | Iterable[EncryptionKey] | None = None,
        schedules: Iterable[Schedule] = (),
    ) -> None:
        """Open the database, and create or upgrade its tables.

        Args:
            url: A database URL, or a SQLAlchemy engine. `sqlite://` is in memory.
            agents: The agents that this process can drive, with their children. With none, commands
                are only stored.
            tools: The tools whose submitted calls this process makes as soon as they are approved.
            deps: The value that tools get as `ctx.deps`. It is never stored.
            deps_for: A function of the `Run` that returns the deps.
            lease: How long after a driver dies another may take its run.
            clock: A function that returns the time, for tests. By default the database tells it.
            migrate: With False, no DDL is ever issued.
            checkpointer: A store that gets a copy of each run after every pause and end.
            notify: Functions that get each `Action` that opens, escalates or closes, at least once.
            session_ttl: `gc` removes a session that has had no live run for this long.
            retention: `gc` removes a run this long after it ended.
            evidence: The key with which decisions, starts and outcomes are recorded and signed.
            encryption_keys: The keys that encrypt all content at rest, newest first.
            schedules: The times at which this orchestrator's workers start runs.
        """
        if deps is not None and deps_for is not None:
            raise InvalidInput("pass deps or deps_for, not both")
        deps_for, clock = data.function(deps_for, "deps_for"), data.function(clock, "clock")
        put_copy = None if checkpointer is None else _put_method(checkpointer)
        by_name, lease = _by_name(agents, tools), data.seconds(lease, "lease")
        receivers = tuple(notify if isinstance(notify, Iterable) else [notify] if notify is not None else [])
        if not all(map(callable, receivers)):
            raise InvalidInput(f"notify must be a list of functions, not {data.brief(notify)}")
        if not isinstance(evidence, Evidence | None):  # The value is not quoted, since it may be a key.
            raise InvalidInput(f"evidence must be Evidence(signing_key), not a {type(evidence).__name__}")
        lifetimes = Lifetimes(
            None if session_ttl is None else data.seconds(session_ttl, "session_ttl"),
            None if retention is None else data.seconds(retention, "retention"),
        )
        planned = scheduling.plan(schedules, by_name)
        user_keys = () if encryption_keys is None else load_keys(encryption_keys)
        database = Database(url, lease=lease, clock=clock)
        self._setup = Setup(
            database, by_name, lease, deps, deps_for, put_copy, receivers, lifetimes, evidence, planned
        )
        self._processes: dict[int, Process] = {}
        only_if_empty = isinstance(encryption_keys, KeysFromEnvironment)
        open_database = partial(_open, self._setup, user_keys, migrate=migrate, only_if_empty=only_if_empty)
        match read_only.opening.get():
            case "at once":
                open_database()
            case "on first use":
                self._local.open_database = open_database
            case "never":
                database.user_keys, self._local.closed = user_keys, True

    def tenant(self, name: str) -> Self:
        """Return a view of this orchestrator that reads and changes only that tenant's data."""
        if self._tenant not in (None, name := data.name(name, "a tenant's name")):
            raise NotAllowed(f"this orchestrator is for tenant {self._tenant!r} alone")
        view = self._view(type(self))
        view._tenant = name
        return view

    def _view(self, kind: type[B]) -> B:
        """Return an orchestrator of class `kind` that shares this one's set-up, threads and tenant."""
        view = kind.__new__(kind)
        view._setup, view._processes, view._tenant = self._setup, self._processes, self._tenant
        return view

    @property
    def _local(self) -> Process:
        """This process's state, even if it is closed. A forked child gets its own on first use."""
        pid = os.getpid()
        return self._processes.get(pid) or self._processes.setdefault(pid, Process(self._setup))

    @property
    def _process(self) -> Process:
        """This process's state. It raises `StoreUnavailable` once the orchestrator is closed."""
        if (process := self._local).closed:
            raise StoreUnavailable("this orchestrator is closed; make a new one")
        if open_database := process.open_database:
            open_database()
            process.open_database = None
        return process

    @property
    def _is_encrypted(self) -> bool:
        return self._setup.database.keyring is not None

    def _search(self, text: object) -> Search | None:
        """Return the search for a text. The process's first one logs a warning if it covers labels alone."""
        search = Search.checked(text)
        if search and self._is_encrypted and not self._local.has_searched:
            self._local.has_searched = True
            logger.warning(LABELS_ALONE)
        return search

    def _host(self) -> Host:
        return LoopHost(asyncio.get_running_loop(), self._local.executor)

    async def _with_session(self, db: Any, work: Callable[[Any], T]) -> T:
        """Do blocking work with the caller's session, if there is one."""
        host = self._host()
        if hasattr(db, "session_factory"):  # This is a scoped session, such as Flask-SQLAlchemy's.
            db = db()
        if hasattr(db, "run_sync") and isinstance(host, LoopHost):
            result: T = await db.run_sync(work)
            return result
        # A session must stay in its owner's thread, so work on it blocks the caller.
        return await host.store(partial(work, None)) if db is None else work(db)

    async def _transact(self, db: Any, work: Callable[[Transaction], T], *, write: bool = False) -> T:
        """Run `work` in the caller's session `db`, or in a transaction of its own if that is None."""
        database, tenant = self._process.database, self._tenant or ""

        def transact(session: Any) -> T:
            if session is None:
                return database.write(work, tenant=tenant) if write else database.read(work, tenant)
            with caller_transaction.joined(database, session, tenant, write=write) as tx:
                return work(tx)

        return await self._with_session(db, transact)

    async def _store(self, write: Write, db: Any) -> Checkpoint:
        """Store a write in the caller's session `db`, or else by itself, and drive the run if it says so."""
        process, host = self._process, self._host()
        if db is not None:
            return (await self._with_session(db, partial(process.commit_in_session, host, write))).run
        if write.claim:
            driver = FamilyDriver(process, host, write.agent)
            driving = driver.command(write)
            # The caller's own tool runs in the caller's task, so it is cancelled with that task.
            run = await (driving if write.agent else host.shield(driving, driver.stop))
        else:
            run = (await process.commit(host, write)).run
        if process.exporter:
            await host.call(partial(process.exporter.wait, (run.tenant, run.run_id)))
        return run


def _open(setup: Setup, user_keys: tuple[Key, ...], *, migrate: bool, only_if_empty: bool) -> None:
    """Create, upgrade or check the tables, and read the data keys."""
    database = setup.database
    try:
        schema.ensure(database, migrate=migrate)
        encryption.open_keyring(database, user_keys, may_change_schema=migrate, only_if_empty=only_if_empty)
        if migrate and any(agent.memory for agent in setup.agents.values()):
            pgvector.create_if_possible(database)
    except BaseException:
        database.close()
        raise


def reader(fsm: Base) -> Callable[[Callable[[Transaction], Any]], Any]:
    """Return a function that does blocking reads in the tenant of either kind of orchestrator."""
    return partial(fsm._process.database.read, tenant=fsm._tenant or "")


def agents_of(owner: Base | Agent) -> Mapping[str, Agent]:
    """Return an orchestrator's agents, or one agent, by name and with their children."""
    return _by_name([owner]) if isinstance(owner, Agent) else owner._setup.agents


def add_agent(fsm: Base, agent: Agent) -> None:
    """Let a running orchestrator drive this agent's runs, in place of any agent of the same name."""
    fsm._setup.agents[agent.name] = agent


def _put_method(checkpointer: Any) -> Put:
    if isinstance(checkpointer, type) or not (hasattr(checkpointer, "aput") or hasattr(checkpointer, "put")):
        raise InvalidInput(f"checkpointer must be a Checkpointer object, not {data.brief(checkpointer)}")
    return method_of(checkpointer, "aput")


def _by_name(agents: Iterable[Agent], tools: Iterable[Callable[..., Any]] = ()) -> dict[str, Agent]:
    by_name: dict[str, Agent] = {}
    for what, given in ("agents", agents), ("tools", tools):
        if not isinstance(given, Iterable):
            raise InvalidInput(f"{what} must be a list, not {data.brief(given)}")
    todo = [*agents, *(ToolAgent(as_tool(each)) for each in tools)]
    for agent in todo:
        if not isinstance(agent, Agent):
            raise InvalidInput(f"agents must be Agent objects, not {data.brief(agent)}")
        if agent.name not in by_name:
            todo += agent.children()
        if by_name.setdefault(agent.name, agent) is not agent:
            kind, name = (
                ("tools", agent.tool.name) if isinstance(agent, ToolAgent) else ("agents", agent.name)
            )
            raise InvalidInput(f"two {kind} are named {name}; each needs a name of its own")
    return by_name
