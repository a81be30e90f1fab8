"""The work behind `submit` and `outcome`: finding a key's run, making it, driving it and waiting for it."""

import math
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from fsm_agent.commit import Write
from fsm_agent.core import submitted
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.events import NewCall, Start
from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.arguments import given_data
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import InvalidInput, RunExists, UnknownAgent, UnknownRun
from fsm_agent.orchestrator import files
from fsm_agent.orchestrator.base import Base
from fsm_agent.store import keys, queries, removal, runs
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Actor, actor_of
from fsm_agent.values.files import Attachment, FileRef
from fsm_agent.values.labels import checked
from fsm_agent.values.records import SUBMITTED, run_id_of
from fsm_agent.values.runs import ENDED, RUNNING, Outcome

# A caller that waits looks at least this often, in seconds, since a test's clock may jump.
_LOOK_EVERY = 1.0
_REMOVED = "Clean-up has removed the call's record, so only its status is known."


class Found(NamedTuple):
    """A submitted call's run, and the store's time when it was read. A removed run has only its head."""

    run: Checkpoint
    now: float
    removed: bool = False

    @property
    def outcome(self) -> Outcome:
        return submitted.outcome(self.run, data.instant(self.now) if self.now else None)

    def status_alone(self, key: str) -> Outcome:
        """Return the outcome of a removed call, whose tombstone does not have the key."""
        return self.outcome.model_copy(update={"key": key, "error": _REMOVED})

    def is_from(self, actor: Actor) -> bool:
        """Return whether this person submitted the call."""
        head = self.run.head
        if self.removed and head.submission:
            return head.submission.starter_digest == removal.starter_digest(self.run.run_id, actor.name)
        return policy.same_person(head.started_by, actor.name)


def find(tx: Transaction, run_id: str, clock: float | None) -> Found | None:
    if not (row := queries.find_even_removed(tx, run_id, clock)):
        return None
    if row.state == runs.REMOVED:
        return Found(runs.tombstone(row), 0, removed=True)
    if not (run := queries.unless_removed(tx, row)):
        return find(tx, run_id, clock)
    return Found(run, 0 if run.state in ENDED else row.now)


async def read(fsm: Base, run_id: str, db: Any = None) -> Found | None:
    return await fsm._transact(db, lambda tx: find(tx, run_id, fsm._setup.database.now()))


async def wait_for_end(
    fsm: Base,
    found: Found,
    until: float,
    *,
    while_running: float = 0,
    db: Any = None,
    on_change: Callable[[Found], Awaitable[Found]] | None = None,
) -> Found:
    """Wait until a call's run ends, until a monotonic time, or until the process stops serving.

    A run that is being driven gets `while_running` seconds more. `on_change` may drive the run.
    """

    def time_left() -> float:
        if found.run.state is RUNNING and while_running:
            return until + while_running - time.monotonic()
        return 0 if found.run.state in ENDED or fsm._local.stopping else until - time.monotonic()

    if time_left() <= 0:
        return found
    process, mailbox, pk = fsm._process, fsm._host().mailbox(), found.run.pk
    process.monitor.listen(pk, mailbox)
    try:
        while (left := time_left()) > 0 and not process.closed:
            delays = left, (found.run.wake_at or 0) - found.now, _LOOK_EVERY
            await mailbox.get(min(each for each in delays if each > 0))
            if process.closed or not (latest := await read(fsm, found.run.run_id, db)) or latest.removed:
                break
            found = await on_change(latest) if on_change else latest
    finally:
        process.monitor.leave(pk, mailbox)
    return found


async def outcome(fsm: Base, key: str, db: Any) -> Outcome:
    found = await read(fsm, run_id_of(key), db) if data.is_name(key) else None
    if not found or found.removed or not found.run.head.submission:
        raise unknown_key(key)
    return found.outcome


def unknown_key(key: object) -> UnknownRun:
    return UnknownRun(f"there is no call with the key {data.brief(key)}")


@dataclass
class Request:
    """One `submit`, with its arguments checked. `agent` is None if this process lacks the tool."""

    tool: str
    agent: ToolAgent | None
    given: dict[str, Any]
    key: str
    actor: Actor | None = None
    user: str | None = None
    labels: dict[str, str] = field(default_factory=dict)
    rationale: str = ""
    files: Mapping[FileRef, Attachment] = field(default_factory=dict)  # `given` refers to these.

    @classmethod
    def of(
        cls, agent: ToolAgent | str, args: Any, key: str, by: Any, user: Any, labels: Any, rationale: Any
    ) -> "Request":
        if not isinstance(args, Mapping):
            raise InvalidInput(f"args must be a dict of the tool's arguments, not {type(args).__name__}")
        with files.collecting() as attached:
            given = given_data(dict(args), "args", reveal=True)
        return cls(
            agent if isinstance(agent, str) else agent.tool.name,
            None if isinstance(agent, str) else agent,
            given,
            data.name(key, "key"),
            actor_of(by, "`by`"),
            None if user is None else data.name(user, "user"),
            checked(labels),
            data.text(rationale, "rationale"),
            attached,
        )

    @property
    def agent_name(self) -> str:
        return self.agent.name if self.agent else SUBMITTED + self.tool

    @property
    def fingerprint(self) -> str:
        return data.digest([self.agent_name, self.given])

    def start(self) -> Start:
        call = NewCall(self.key, self.tool, self.given, self.rationale)
        run_id, name = run_id_of(self.key), self.agent_name
        return Start(run_id, name, None, {}, self.fingerprint, user=self.user, labels=self.labels, call=call)

    def require_same(self, run: Checkpoint) -> None:
        """Refuse a key that was used for another call. Writing 900 for "900" makes no other call."""
        first = run.head.submission
        if first and run.head.fingerprint == self.fingerprint:
            return
        if first and run.head.fingerprint == keys.ERASED and first.tool == self.tool:
            return  # The call has been removed, and its arguments are no longer known.
        if first and self.agent and run.agent == self.agent_name and run.messages:
            with suppress(Exception):  # The arguments may not fit, or a user's type may fail to compare.
                read = self.agent.tool.arguments.read
                before, now = read(run.messages[0].calls[0].arguments())[1], read(self.given)[1]
                if before == now:
                    return
        same_tool = first and first.tool == self.tool and run.agent in ("", self.agent_name)
        other = "other arguments" if same_tool else "another tool"
        raise InvalidInput(
            f"the key {data.brief(self.key)} was used with {other}; give each call its own key"
        )


def agent_for(agents: Mapping[str, Agent], tool: object) -> ToolAgent | str:
    """Return the agent that makes this tool's calls, or only the tool's name if this process lacks it."""
    if not isinstance(tool, Tool | str):
        raise InvalidInput(f"submit takes a Tool or its name, not {data.brief(tool)}; make one with @tool")
    name = tool.name if isinstance(tool, Tool) else data.name(tool, "the tool's name")
    registered = None if "/" in name else agents.get(SUBMITTED + name)  # A gateway's tools are its own.
    if isinstance(registered, ToolAgent) and tool in (name, registered.tool):
        return registered
    if isinstance(tool, str):
        return name
    if tool.child and tool.child.name not in agents:
        raise UnknownAgent(f"tool {name} runs agent {tool.child.name}; pass that agent in agents=")
    return ToolAgent(tool)


class Submitter:
    """Takes one request to its outcome, in the caller's tenant and over the caller's host."""

    def __init__(self, fsm: Base, request: Request, *, drive: bool = True, db: Any = None) -> None:
        self._fsm, self._request, self._db = fsm, request, db
        self._drives = drive and db is None and request.agent is not None
        self._run_id = run_id_of(request.key)

    async def submit(self, wait: float = 0, *, outlast_other_drivers: bool = False) -> Outcome:
        """Return the outcome once the run has ended, or `wait` seconds are over.

        With `outlast_other_drivers`, go on waiting for as long as another caller is making the call.
        """
        found = await self.submitted_run(wait, outlast_other_drivers=outlast_other_drivers)
        return found.status_alone(self._request.key) if found.removed else found.outcome

    async def submitted_run(self, wait: float = 0, *, outlast_other_drivers: bool = False) -> Found:
        """Do as `submit` does, and return the call's run."""
        until = time.monotonic() + wait
        found = await self._read() or await self.create()
        if found.removed:
            return found
        found, longer = await self.drive_if_due(found), math.inf if outlast_other_drivers else 0
        return await wait_for_end(
            self._fsm, found, until, while_running=longer, db=self._db, on_change=self.drive_if_due
        )

    async def create(self, **write: Any) -> Found:
        """Store the call, and drive it. If a racing caller has stored it first, return that one."""
        if not self._request.agent:
            agents = tuple(self._fsm._setup.agents.values())
            known = [
                each.tool.name for each in agents if isinstance(each, ToolAgent) and "/" not in each.name
            ]
            raise InvalidInput(
                f"there is no tool {self._request.tool!r} in this orchestrator's tools=; "
                f"it has: {', '.join(known) or 'none'}"
            )
        try:
            return await self._store(
                Write(None, (self._request.start(),), actor=self._request.actor, **write)
            )
        except RunExists:
            if not (found := await self._read()):
                raise
            return found

    async def _read(self) -> Found | None:
        if found := await read(self._fsm, self._run_id, self._db):
            self._request.require_same(found.run)
        return found

    async def drive_if_due(self, found: Found) -> Found:
        """Drive the run if it has work. For a run that has ended or waits, nothing is written."""
        run = found.run
        due = (run.wake_at or float("inf")) <= found.now or any(call.live_child for call in run.head.calls)
        return await self._store(Write(run)) if due and self._drives else found

    async def _store(self, write: Write) -> Found:
        agent = self._request.agent
        write.tenant, write.claim = self._fsm._tenant or "", self._drives
        write.files = self._request.files
        write.agent = None if self._fsm._setup.agents.get(self._request.agent_name) is agent else agent
        return Found(await self._fsm._store(write, self._db), 0)
