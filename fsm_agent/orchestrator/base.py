"""What commands and reads share: the set-up, and the way to the store."""

import asyncio
import os
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

from fsm_agent.agent import Agent
from fsm_agent.checkpointers import Checkpointer
from fsm_agent.core import data
from fsm_agent.core.runs import Run
from fsm_agent.errors import InvalidInput, StoreUnavailable
from fsm_agent.runtime.copier import Put
from fsm_agent.runtime.hosts import Host, LoopHost
from fsm_agent.runtime.process import Process, Setup
from fsm_agent.store import schema
from fsm_agent.store.database import Clock, Database

T = TypeVar("T")
B = TypeVar("B", bound="Base")


class Base:
    def __init__(
        self,
        url: Any,
        *,
        agents: Iterable[Agent] = (),
        deps: Any = None,
        deps_for: Callable[[Run], Any] | None = None,
        lease: data.Duration = 30,
        clock: Clock | None = None,
        migrate: bool = True,
        checkpointer: Checkpointer | None = None,
    ) -> None:
        """Open the database, and create or upgrade its tables.

        Args:
            url: A database URL, or a SQLAlchemy engine. `sqlite://` is in memory.
            agents: The agents that this process can drive. With none, commands are only stored.
            deps: Given to tools as `ctx.deps`. It is never stored.
            deps_for: A function of the `Run` that returns the deps.
            lease: How long after a driver dies another may take its run.
            clock: A function that returns the time, for tests. By default the database tells it.
            migrate: With False, no DDL is ever issued.
            checkpointer: Gets a copy of each run after every pause and end.
        """
        if deps is not None and deps_for is not None:
            raise InvalidInput("pass deps or deps_for, not both")
        deps_for, clock = data.function(deps_for, "deps_for"), data.function(clock, "clock")
        put_copy = None if checkpointer is None else _put_of(checkpointer)
        by_name, lease = _by_name(agents), data.seconds(lease, "lease")
        database = Database(url, lease=lease, clock=clock)
        try:
            schema.ensure(database, migrate=migrate)
        except BaseException:
            database.close()
            raise
        self._setup = Setup(database, by_name, lease, deps, deps_for, put_copy)
        self._processes: dict[int, Process] = {}

    def _view(self, kind: type[B]) -> B:
        """Another face of the same orchestrator."""
        view = kind.__new__(kind)
        view._setup, view._processes = self._setup, self._processes
        return view

    @property
    def _local(self) -> Process:
        pid = os.getpid()
        return self._processes.get(pid) or self._processes.setdefault(pid, Process(self._setup))

    @property
    def _process(self) -> Process:
        if (process := self._local).closed:
            raise StoreUnavailable("this orchestrator is closed; make a new one")
        return process

    def _host(self) -> Host:
        return LoopHost(asyncio.get_running_loop(), self._local.executor)

    async def _with_session(self, db: Any, work: Callable[[Any], T]) -> T:
        """Do blocking work with the caller's session, if there is one."""
        host = self._host()
        if hasattr(db, "session_factory"):  # a scoped session, such as Flask-SQLAlchemy's
            db = db()
        if hasattr(db, "run_sync") and isinstance(host, LoopHost):
            result: T = await db.run_sync(work)
            return result
        # A session is not for other threads. Its owner blocks on it, and so do we.
        return await host.store(partial(work, None)) if db is None else work(db)


def _put_of(checkpointer: Any) -> Put:
    if isinstance(checkpointer, type) or not (hasattr(checkpointer, "aput") or hasattr(checkpointer, "put")):
        raise InvalidInput(f"checkpointer must be a Checkpointer object, not {data.brief(checkpointer)}")
    return getattr(checkpointer, "aput", None) or partial(Checkpointer.aput, checkpointer)


def _by_name(agents: Iterable[Agent]) -> dict[str, Agent]:
    by_name: dict[str, Agent] = {}
    if not isinstance(agents, Iterable):
        raise InvalidInput(f"agents must be a list, not {data.brief(agents)}")
    for agent in agents:
        if not isinstance(agent, Agent):
            raise InvalidInput(f"agents must be Agent objects, not {data.brief(agent)}")
        if by_name.setdefault(agent.name, agent) is not agent:
            raise InvalidInput(f"two agents are named {agent.name}; each needs a name of its own")
    return by_name
