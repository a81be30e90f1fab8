"""The one write path: lock the run, load it, `step`, save, commit.

Every command and every driver's report comes through `Writer.commit`. The run's row is locked before
anything is read, so whatever races with a write happens wholly before it or wholly after it.
"""

import logging
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from fsm_agent.agent import Agent
from fsm_agent.core import data, step
from fsm_agent.core.actions import Action, Actor
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Line
from fsm_agent.core.events import Claim, Decide, Event, Prepared, Restore, Start
from fsm_agent.core.rules import Moment
from fsm_agent.errors import InvalidInput, RunExists
from fsm_agent.store import journal, queries, runs, sessions, snapshots
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Transaction

logger = logging.getLogger("fsm_agent")

_UNREADABLE_DELAY = 60


@dataclass(frozen=True)
class Due:
    """The run of this agent that has waited the longest for a driver."""

    agent: str


@dataclass(slots=True)
class Write:
    """What to store. `run` is an id, what a driver last saw, or None where the first event says which."""

    run: str | Checkpoint | Due | None
    events: tuple[Event, ...] = ()
    claim: bool = False  # take the run in the same commit, if this process can drive it
    draining: bool = False
    actor: Actor | None = None
    key: str | None = None
    fingerprint: str = ""
    on_attempt: "Callable[[Commit], None] | None" = None  # is told what is about to be committed
    only_after: "Commit | None" = None  # store nothing unless that attempt went through


@dataclass(slots=True)
class Commit:
    run: Checkpoint
    now: float
    lines: list[Line] = field(default_factory=list)
    nonce: int = 0

    @property
    def claimed(self) -> bool:
        return any(line.trigger == "claim" for line in self.lines)


class NothingDue(Exception):
    """Another worker was faster."""


class _Repeat(Exception):
    def __init__(self, run_id: str) -> None:
        self.run_id = run_id


class _Unreadable(Exception):
    def __init__(self, row: runs.HeadRow) -> None:
        self.row = row


class Writer:
    def __init__(self, database: Database, agents: Mapping[str, Agent], lease: float) -> None:
        self._database, self._agents, self._lease = database, agents, lease

    def commit(self, write: Write, session: Any = None) -> Commit:
        """Store `write`, in a transaction of its own or in the session's."""
        try:
            if session is None:
                return self._database.write(lambda tx: self.apply(tx, write), self._landed)
            with sessions.joined(self._database, session, write=True) as tx:
                return self.apply(tx, write)
        except _Repeat as repeat:
            # The transaction is undone, and with it any row that a repeated `start` had made.
            return self.commit(Write(repeat.run_id, claim=write.claim, on_attempt=write.on_attempt), session)
        except _Unreadable as unreadable:
            # Left at the head of the line, it would keep workers from every run behind it.
            row = unreadable.row
            logger.exception("cannot drive run %r; trying again in %d s", row.id, _UNREADABLE_DELAY)
            self._database.write(lambda tx: runs.set_wake_at(tx, row.pk, row.now + _UNREADABLE_DELAY))
            raise NothingDue from None

    def apply(self, tx: Transaction, write: Write) -> Commit:
        row = self._lock(tx, write)
        if write.only_after and not self._landed(tx, write.only_after):
            write = Write(row.id)
        if write.key and (first := runs.take_key(tx, write.key, write.fingerprint, row.id)):
            if first[0] != write.fingerprint:
                raise InvalidInput(
                    f"idempotency key {write.key!r} was used for another command or other arguments; "
                    "use a new key for a new command"
                )
            raise _Repeat(first[1])

        agent = self._agents.get(row.agent)
        events = (*write.events, Claim()) if write.claim and agent else write.events
        seed = os.urandom(36)
        moment = Moment(row.now, seed[:32], self._lease, agent, write.actor, write.draining)
        try:
            before, events = self._load(tx, row, write, events)
            _inform(tx, moment, before, events)
            draft = step.step(before, events, moment)
        except (ValueError, LookupError, TypeError) as error:
            if isinstance(write.run, Due):
                raise _Unreadable(row) from error
            raise

        nonce = int.from_bytes(seed[32:], signed=True)
        if draft.lines:
            runs.save(tx, draft, nonce)
        elif draft.run.wake_at != before.wake_at:
            runs.set_wake_at(tx, row.pk, draft.run.wake_at)
        commit = Commit(draft.run, row.now, draft.lines, nonce)
        if write.on_attempt:
            write.on_attempt(commit)
        return commit

    def _lock(self, tx: Transaction, write: Write) -> runs.HeadRow:
        now = self._database.now()
        match write.run or write.events[0]:
            case Checkpoint(pk=pk, run_id=run_id):
                row = runs.lock(tx, runs.BY_PK, pk, now)
            case Due(agent):
                if not (row := runs.lock(tx, runs.BY_DUE_AGENT, agent, now)):
                    raise NothingDue
                return row
            case Start(run_id=run_id, agent=agent) | Restore(run_id=run_id, agent=agent):
                row = runs.lock(tx, runs.NEW_OR_BY_ID, run_id, now, agent=agent)
            case Decide(decisions):
                if not (row := runs.lock(tx, runs.BY_ACTION, decisions[0].action_id, now)):
                    raise queries.unknown_action(decisions[0].action_id)
                return row
            case _:
                run_id = str(write.run)
                row = runs.lock(tx, runs.BY_ID, run_id, now)
        if not row:
            raise queries.unknown_run(run_id)
        return row

    def _load(
        self, tx: Transaction, row: runs.HeadRow, write: Write, events: tuple[Event, ...]
    ) -> tuple[Checkpoint, tuple[Event, ...]]:
        start = events[0] if events and isinstance(events[0], Start | Restore) else None
        if start and row.version == 0:
            return step.blank(row.pk, start, row.now), events
        run = runs.load(tx, row, write.run if isinstance(write.run, Checkpoint) else None)
        if not start:
            return run, events
        if isinstance(start, Restore):
            if start.fork or run.agent != start.agent:
                raise RunExists(f"run {data.brief(row.id)} exists, with agent {run.agent}; use a new id")
            return run, events
        if run.head.fingerprint != start.fingerprint:
            raise RunExists(
                f"run {data.brief(row.id)} exists, and was started with another agent, input or vars; "
                "use a new run_id"
            )
        return run, events[1:]

    def _landed(self, tx: Transaction, commit: Commit) -> bool:
        # Taking the lock waits out the broken transaction, should the server still be working on it.
        run = commit.run
        row = runs.lock(tx, runs.BY_ID, run.run_id, self._database.now())
        return bool(row) and journal.has(tx, run.pk, run.version, commit.nonce)


def _inform(tx: Transaction, moment: Moment, run: Checkpoint, events: tuple[Event, ...]) -> None:
    """Add what else of the database the first event needs."""
    match events[0] if events else None:
        case Decide() as decide:
            moment.closed = _closed_actions(tx, run, decide)
        case Restore(snapshot=snapshot, fork=fork):
            moment.known = snapshots.known(tx, run, snapshot, fork=fork)
        case Prepared(snapshot=snapshot) if snapshot and run.head.next_claim == "start":
            moment.known = snapshots.known(tx, run, snapshot, fork=False)


def _closed_actions(tx: Transaction, run: Checkpoint, decide: Decide) -> dict[str, Action]:
    ids = [decision.action_id for decision in decide.decisions]
    closed = {each: queries.action(tx, each) for each in ids if not run.pending_call(each)}
    if foreign := [action for action in closed.values() if action.run_id != run.run_id]:
        raise InvalidInput(
            f"action {foreign[0].id} belongs to run {foreign[0].run_id}, not to {run.run_id}; "
            "decide one run's actions at a time"
        )
    return closed
