"""The one write path: lock the run, load it, `step`, save, commit.

Every command and every driver's report comes through `Writer.commit`. The run's row is locked before anything
is read, so whatever races with a write happens wholly before it or wholly after it. The one exception is a
fast commit (`store/fast_commit.py`), which locks last and is stored only if the run has not changed.
"""

import logging
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field, replace
from itertools import islice
from operator import attrgetter
from typing import Any

from fsm_agent.core import background, fallbacks, step
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import StepContext
from fsm_agent.core.events import Claim, Command, Decide, Event, Forward, Join, Report, Restore, Start
from fsm_agent.core.journal import JournalLine
from fsm_agent.core.partial import JournalNeeded, PartialCheckpoint
from fsm_agent.crypto.signing import needs_signing_key
from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.evidence import Evidence
from fsm_agent.errors import InvalidInput, MissingKey, RunExists, SessionBusy, StoreUnavailable, UnknownRun
from fsm_agent.memory import turns
from fsm_agent.store import (
    caller_transaction,
    encryption,
    faults,
    files,
    grants,
    journal,
    keys,
    queries,
    records,
    removal,
    runs,
    sessions,
    shared,
    step_inputs,
)
from fsm_agent.store.cache import LargeRuns
from fsm_agent.store.database import Database
from fsm_agent.store.fast_commit import FastTransaction, NeedsTransaction
from fsm_agent.store.pipeline import Pipeline
from fsm_agent.store.sql import OnCursor, Transaction
from fsm_agent.values import data
from fsm_agent.values.actions import Action, Actor
from fsm_agent.values.files import Attachment, FileRef
from fsm_agent.values.records import Trace

logger = logging.getLogger("fsm_agent")

_UNREADABLE_DELAY = 60
_MAX_LEFT_TO_OTHERS = 100_000
_COMMANDS = Start | Join | Command
_LOCK_ORDER = attrgetter("owner", "name")  # Shared values are locked in this order.


@dataclass(frozen=True)
class Due:
    """Selects the run of this agent that has waited the longest for a driver."""

    agent: str
    any_tenant: bool = True
    root_first: bool = False


@dataclass(slots=True)
class Write:
    """A request to apply events to a run and store the result.

    `run` is the run's id, the checkpoint that a driver last saw, a `Due`, or None when the first event names
    the run.
    """

    run: str | Checkpoint | Due | None
    events: tuple[Event, ...] = ()
    tenant: str = ""  # This is ignored when `run` is a checkpoint, which has its own tenant.
    claim: bool = False  # The same commit takes the run's lease, if this process can drive the run.
    draining: bool = False
    now: float | None = None  # A driver's estimate of the store's time allows a fast commit.
    actor: Actor | None = None
    agent: Agent | None = None  # This is the run's code, if it is not among the orchestrator's agents.
    key: str | None = None
    fingerprint: str = ""
    on_attempt: "Callable[[Commit], None] | None" = None  # It is called just before the commit.
    only_after: "Commit | None" = None  # Nothing is stored unless that earlier attempt was committed.
    files: Mapping[FileRef, Attachment] = field(default_factory=dict)  # The events' data may refer to these.
    # The journal is read only if the step needs it, so `Commit.run` may be a `PartialCheckpoint`.
    partial: bool = False


@dataclass(slots=True)
class Commit:
    """What one transaction stored for a run."""

    run: Checkpoint
    now: float
    lines: list[JournalLine] = field(default_factory=list)
    nonce: int = 0
    fast: bool = False
    announced: list[Action] = field(default_factory=list)  # These actions have opened, escalated or closed.
    warnings: tuple[str, ...] = ()
    # These are the same transaction's changes to the run's parent or children.
    others: "list[Commit]" = field(default_factory=list)

    @property
    def claimed(self) -> bool:
        return any(line.trigger == "claim" for line in self.lines)


class NothingDue(Exception):
    """No due run could be taken, usually because another worker was faster."""


class Postponed(NothingDue):
    """The run that was due cannot be driven here, and has made way for those behind it."""


class _Repeat(Exception):
    """The command's idempotency key has been used before, for the same command."""

    def __init__(self, run_id: str) -> None:
        self.run_id = run_id


class _Unreadable(Exception):
    """A due run cannot be loaded, stepped or saved."""

    def __init__(self, row: runs.HeadRow) -> None:
        self.row = row


class Writer:
    """Applies writes to runs. Nothing else calls `step` and stores its result."""

    def __init__(
        self,
        database: Database,
        agents: Mapping[str, Agent],
        lease: float,
        receivers: int,
        trace: Callable[[Checkpoint, tuple[Event, ...]], Trace | None],
        evidence: Evidence | None,
    ) -> None:
        self._trace = trace
        self._signer = evidence.signer if evidence else None
        self._records_all_calls = evidence is not None and evidence.calls == "all"
        self._may_lack_key = evidence is None  # The process's first start looks for others' records.
        self.large_runs = LargeRuns()
        self._left_to_others: set[tuple[str, str]] = set()  # These runs need a key that this process lacks.
        self._database, self._agents, self._lease, self._receivers = database, agents, lease, receivers

    def commit(self, write: Write, session: Any = None) -> Commit:
        """Store `write`, in a transaction of its own or in the session's.

        If the database refuses a value in a driver's report, a simpler report is stored in its place.
        """
        try:
            return self._commit(write, session)
        except faults.StoreRefused as refusal:
            if isinstance(run := write.run, Checkpoint):
                logger.error("cannot store a step of run %r as it is: %s", run.run_id, refusal)
                for events in fallbacks.for_reports(run, write.events, refusal.reason):
                    with suppress(faults.StoreRefused):
                        return self._commit(replace(write, events=events, now=None), session)
            raise

    def _commit(self, write: Write, session: Any) -> Commit:
        if write.now and self._database.postgres:
            # Storing a report twice changes nothing, so it is safe to fall back on a transaction.
            with suppress(NeedsTransaction, StoreUnavailable):
                return self._commit_fast(write, self._database.now() or write.now)
        try:
            if session is None:
                return self._database.write(lambda tx: self.apply(tx, write), self._was_committed)
            with caller_transaction.joined(self._database, session, write.tenant, write=True) as tx:
                return self.apply(tx, write)
        except _Repeat as repeat:
            # The transaction is undone, and with it any row that a repeated `start` had made.
            try:
                return self.commit(replace(write, run=repeat.run_id, events=(), key=None), session)
            except UnknownRun:
                raise _removed(repeat.run_id) from None
        except JournalNeeded:
            return self.commit(replace(write, partial=False), session)
        except runs.RootLocked:
            # One family in a long transaction must not keep workers from the runs that are due behind it.
            assert isinstance(write.run, Due)
            return self.commit(replace(write, run=replace(write.run, root_first=True)))
        except _Unreadable as unreadable:
            row = unreadable.row
            is_news = self.postpone(row.id, row.tenant, row.wake_at, unreadable.__cause__)
            raise (Postponed if is_news else NothingDue) from None

    def postpone(self, run_id: str, tenant: str, wake_at: float | None, error: BaseException | None) -> bool:
        """Move a due run that cannot be stepped, since it would keep workers from every run behind it.

        If this process only lacks a key, the run stays due for those that have it, at the end of the line.
        Return False if it has come round again, so that the caller can rest.
        """
        delay, is_news = _UNREADABLE_DELAY, (tenant, run_id) not in self._left_to_others
        if not isinstance(error, MissingKey):
            logger.error("cannot step run %r; trying again in %d s", run_id, delay, exc_info=error)
        else:
            delay = 0
            if len(self._left_to_others) == _MAX_LEFT_TO_OTHERS:
                self._left_to_others.clear()
            self._left_to_others.add((tenant, run_id))
            if is_news:
                logger.error("run %r is left to other workers: %s", run_id, error)

        def move(tx: Transaction) -> None:
            row = runs.lock_by_id(tx, run_id, self._database.now())
            if row and row.wake_at == wake_at:  # Otherwise a driver has taken it, and that time is its lease.
                runs.set_wake_at(tx, row.pk, row.now + delay)

        self._database.write(move, tenant=tenant)
        return is_news or bool(delay)

    def _commit_fast(self, write: Write, now: float) -> Commit:
        """Step the driver's own checkpoint, and store the result in one statement."""
        run = write.run
        if not isinstance(run, Checkpoint) or run.head.parent:  # A child must be locked after its root.
            raise NeedsTransaction
        columns = run.pk, run.run_id, run.agent, run.state, run.version, run.epoch, run.wake_at
        row = runs.HeadRow(*columns, head="", root_pk=None, tenant=run.tenant, now=now)
        commit = self._step_family(tx := FastTransaction(run, self._database.keyring), row, write)
        if not self._database.write_at_once(tx.as_one()):
            raise NeedsTransaction
        commit.fast = True
        return commit

    def commit_all(self, writes: Sequence[tuple[Write, Context]]) -> list[Commit | NothingDue]:
        """Store several writes in one transaction, each in its caller's context.

        If one write is refused, none is stored.
        """

        def each_in_turn(tx: Transaction, locked: dict[int, runs.HeadRow]) -> list[Commit | NothingDue]:
            results: list[Commit | NothingDue] = []
            for write, context in writes:
                row = locked.get(write.run.pk) if isinstance(write.run, Checkpoint) else None
                try:
                    results.append(commit := context.run(self.apply, tx, write, row))
                except NothingDue as nothing:
                    results.append(nothing)
                    continue
                for stepped in commit, *commit.others:  # Its row is no longer as it was read.
                    locked.pop(stepped.run.pk, None)
            return results

        def store(tx: Transaction) -> list[Commit | NothingDue]:
            if not (tx.postgres and isinstance(tx, OnCursor)):
                return each_in_turn(tx, {})
            # A round trip costs as much as a step, so drivers' runs are locked and written many at a time.
            pks = [write.run.pk for write, _ in writes if isinstance(write.run, Checkpoint)]
            locked = runs.lock_free_roots(tx, pks, self._database.now())
            results = each_in_turn(pipeline := Pipeline(tx), locked)
            pipeline.flush()
            return results

        def was_committed(tx: Transaction, results: list[Commit | NothingDue]) -> bool:
            changed = (each for each in results if isinstance(each, Commit) and each.lines)
            return any(self._was_committed(tx, each) for each in islice(changed, 1))

        return self._database.write(store, was_committed, brief=True)

    def apply(self, tx: Transaction, write: Write, locked: runs.HeadRow | None = None) -> Commit:
        """Lock the run, check the idempotency key, then step and save it, all in the given transaction.

        `locked` is the run's row, if the transaction has locked it already.
        """
        tx.tenant = write.run.tenant if isinstance(write.run, Checkpoint) else write.tenant
        start = write.events[0] if write.events and isinstance(write.events[0], Start) else None
        row, write = (locked, write) if locked else self._lock_target(tx, write)
        if start and self._may_lack_key:
            self._may_lack_key = False
            records.warn_if_any(tx)
        if row.state == runs.REMOVED:
            raise _removed(row.id) if write.run is None else queries.unknown_run(row.id)
        tx.tenant = row.tenant
        if write.only_after and not self._was_committed(tx, write.only_after):
            write = Write(row.id)
        if write.key and (
            first := keys.take(tx, write.key, write.fingerprint, row.id, None if start else row.pk)
        ):
            if start and first[0] == keys.ERASED:
                raise _removed(first[1])
            if first[0] != write.fingerprint:
                if start and write.key == start_key(start):
                    raise _different_start(start.run_id)
                raise InvalidInput(
                    f"idempotency key {write.key!r} was used for another command or other arguments; "
                    "use a new key for a new command"
                )
            raise _Repeat(first[1])
        return self._step_family(tx, row, write)

    def _step_family(self, tx: Transaction, row: runs.HeadRow, write: Write) -> Commit:
        nonce = int.from_bytes(os.urandom(4), signed=True)
        family: dict[int, Commit] = {}
        try:
            self._step(tx, row, write, family, nonce)
            self._forward_outcomes(tx, family, nonce)
        except Exception as error:
            if isinstance(write.run, Due) and (refusal := faults.refusal(error)):
                raise _Unreadable(row) from refusal
            raise
        commit = family.pop(row.pk)
        commit.others = list(family.values())
        if write.on_attempt:
            write.on_attempt(commit)
        return commit

    def _forward_outcomes(self, tx: Transaction, family: dict[int, Commit], nonce: int) -> None:
        """Send on the outcomes that ended runs hold, and bring each commit's background calls up to date.

        If the session is locked, the run stays due, and its next step tries again.
        """
        for commit in list(family.values()):
            run = commit.run
            if background.must_forward(run) and sessions.lock_if_free(tx, run.head.session_id or ""):
                write = Write(run, (Forward(),))
                self._step(tx, self._lock(tx, write)._replace(now=commit.now), write, family, nonce)
        for commit in family.values() if len(family) > 1 else ():
            if calls := commit.run.head.background:
                commit.run.background = runs.of_background(tx, calls)

    def _step(
        self, tx: Transaction, row: runs.HeadRow, write: Write, family: dict[int, Commit], nonce: int
    ) -> None:
        """Step one run and save it, then do the same for each run that it has sent a family event."""
        agent = write.agent if write.agent and write.agent.name == row.agent else self._agents.get(row.agent)
        events = (*write.events, Claim()) if write.claim and agent else write.events
        context = StepContext(
            row.now, os.urandom(32), self._lease, agent, write.actor, write.draining, self._receivers
        )
        context.files = stored_files = files.ForStep(tx)
        context.offered = write.files
        signer = self._signer
        # A command alone starts no call. It reads grants with no lock, since its transaction may stay open.
        only_stores = all(isinstance(each, _COMMANDS) for each in events)
        try:
            before, events = self._load(tx, row, write, events)
            tools = agent.toolbox.names if agent else lambda: [call.tool for call in before.head.calls]
            context.grants = granted = grants.ForStep(tx, tools, row.now, signer, lock=not only_stores)
            if signer:
                context.signer, context.records_all_calls = signer, self._records_all_calls
                context.is_signed_grant = granted.is_signed
            context.trace = self._trace(before, write.events)
            events, family_events = step_inputs.read_context(tx, context, before, events)
            step_inputs.read_background(tx, before, events)
            lacks_signing_key = bool(before.head.evidence_since and not signer)
            context.draining |= lacks_signing_key
            with stored_files:
                draft = step.step(before, events, context)
            if (lacks_signing_key or tx.keyring) and draft.lines and not family:
                _require_keys(tx, row, events, lacks_signing_key=lacks_signing_key)
        except (ValueError, LookupError, TypeError, MissingKey) as error:
            if isinstance(write.run, Due):
                raise _Unreadable(row) from error
            raise

        if draft.lines:
            stored_files.save(draft)
            runs.save(
                tx, before, draft, nonce, records.adding(tx, signer, draft.records, row.pk) if signer else []
            )
            self.large_runs.remember(draft.run, nonce)
            if any("keep" in line.payload for line in draft.lines):
                turns.forget_discarded(tx, before, draft.run)
        elif draft.run.wake_at != before.wake_at:
            runs.set_wake_at(tx, row.pk, draft.run.wake_at)
        granted.save(draft)
        for change in sorted(draft.changes, key=_LOCK_ORDER):
            shared.change(tx, change.owner, change.name, change.merge)
        commit = family.setdefault(row.pk, Commit(draft.run, row.now, nonce=nonce))
        commit.run, commit.announced = draft.run, commit.announced + draft.announced
        commit.lines += draft.lines
        commit.warnings += tuple(draft.warnings)

        for run_id, event, actor in *draft.family_events, *family_events:
            known = next((each.run for each in family.values() if each.run.run_id == run_id), None)
            target = known or (None if isinstance(event, Start) else run_id)
            offered = {ref: ref for ref in draft.run.files.values()} | dict(write.files)
            family_write = Write(target, (event,), actor=actor, agent=write.agent, files=offered)
            family_write.partial = write.partial
            other, its_write = self._lock_target(tx, family_write)
            # One commit has one time, so parent and child agree on whether a deadline has passed.
            self._step(tx, other._replace(now=row.now), its_write, family, nonce)

    def _lock_target(self, tx: Transaction, write: Write) -> tuple[runs.HeadRow, Write]:
        """Lock the run that the write is for. A start in a session may become a message to its live run."""
        match write.events:
            case (Start(session_id=str(), parent=None, background_call=None) as start,):
                row, event = _lock_in_session(tx, start, self._database.now())
                return row, replace(write, events=(event,))
        return self._lock(tx, write), write

    def _lock(self, tx: Transaction, write: Write) -> runs.HeadRow:
        """Lock the run that the write is for, and return its row."""
        now = self._database.now()
        match write.run or write.events[0]:
            case Checkpoint(pk=pk, run_id=run_id):
                row = runs.lock_by_pk(tx, pk, now)
            case Due(agent, any_tenant, root_first):
                lock = runs.lock_due_root_first if root_first else runs.lock_due
                if not (row := lock(tx, agent, now, any_tenant=any_tenant)):
                    raise NothingDue
                return row
            case Start(run_id=run_id, agent=agent) | Restore(run_id=run_id, agent=agent):
                return runs.lock_or_create(tx, run_id, now, agent)
            case Decide(decisions):
                if not (row := runs.lock_by_action(tx, decisions[0].action_id, now)):
                    raise queries.unknown_action(decisions[0].action_id)
                return row
            case _:
                run_id = str(write.run)
                row = runs.lock_by_id(tx, run_id, now)
        if not row:
            raise queries.unknown_run(run_id)
        return row

    def _load(
        self, tx: Transaction, row: runs.HeadRow, write: Write, events: tuple[Event, ...]
    ) -> tuple[Checkpoint, tuple[Event, ...]]:
        """Return the run before the step, and the events to apply. A repeated start is left out of them."""
        start = events[0] if events and isinstance(events[0], Start | Restore) else None
        if start and row.version == 0:
            return step.blank(row.pk, start, row.now, row.tenant), events
        seen = write.run if isinstance(write.run, Checkpoint) else None
        if write.partial and not (seen or row.root_pk):  # A child's report to its parent needs its journal.
            known = PartialCheckpoint.of(runs.without_journal(row))
            return runs.load(tx, row, known, new_secrets=True), events
        run = runs.load(tx, row, seen) if seen else self.large_runs.load(tx, row)
        if not start:
            return run, events
        if isinstance(start, Restore):
            if start.fork or run.agent != start.agent:
                raise RunExists(f"run {data.brief(row.id)} exists, with agent {run.agent}; use a new id")
            return run, events
        if run.head.fingerprint != start.fingerprint:
            raise _different_start(row.id)
        return run, events[1:]

    def _was_committed(self, tx: Transaction, commit: Commit) -> bool:
        """Return whether an attempt to commit went through."""
        # Taking the lock waits out the broken transaction, should the server still be working on it.
        run = commit.run
        tx.tenant = run.tenant
        row = runs.lock_by_id(tx, run.run_id, self._database.now())
        return bool(row) and journal.has(tx, run.pk, run.version, commit.nonce)


def _require_keys(
    tx: Transaction, row: runs.HeadRow, events: tuple[Event, ...], *, lacks_signing_key: bool
) -> None:
    """Refuse a step for which this process lacks the signing key, or the run's driver the encryption key."""
    # A result that was under way when the run began to keep evidence must still be stored.
    if lacks_signing_key and not (events and all(isinstance(each, Report) for each in events)):
        raise needs_signing_key(f"run {row.id}")
    if tx.keyring and not tx.keyring.fully_encrypted and any(isinstance(x, _COMMANDS) for x in events):
        encryption.require_no_driver_without_key(tx, row.now, row.root_pk or row.pk)


def start_key(start: Start) -> str:
    """Return the idempotency key of a start that may become a message, in which case no run has its id.

    It cannot collide with a user's key, because those never contain a tab.
    """
    return f"\t{start.run_id}"


def _different_start(run_id: str) -> RunExists:
    return RunExists(
        f"run {data.brief(run_id)} exists, and was started with another agent, input or vars; "
        "use a new run_id"
    )


def _removed(run_id: str) -> RunExists:
    return RunExists(
        f"run {data.brief(run_id)} has ended and been removed, and cannot run again; use a new id"
    )


def _lock_in_session(tx: Transaction, start: Start, now: float | None) -> tuple[runs.HeadRow, Start | Join]:
    """Lock the run that a start in a session applies to, and return its row with the event for it.

    The start becomes a `Join` if the session's latest run is live, and otherwise makes a new run. The session
    is locked first and then its latest run, so that run cannot end or be retried in between.
    """
    assert start.session_id
    session, name = sessions.lock(tx, start.session_id), data.brief(start.session_id)
    if session.used_at == sessions.BEING_REMOVED:
        raise SessionBusy(f"session {name} is being removed; try again, or finish that with delete_session")
    session.require_user(start.session_id, start.user)
    last = runs.lock_by_pk(tx, session.last_run_pk, now) if session.last_run_pk else None
    if last and last.state not in removal.GONE_OR_ENDED and not queries.find_even_removed(tx, start.run_id):
        if start.user and not session.user_id:  # or `delete_user` would not find what they said
            sessions.save(tx, start.session_id, session._replace(user_id=start.user))
        return last, Join(start)
    row = runs.lock_or_create(tx, start.run_id, now, start.agent)
    if row.version:
        return row, start
    user = start.user or session.user_id
    sessions.save(tx, start.session_id, sessions.SessionRow(user, row.pk, row.now))
    earlier = runs.head_of(last) if last else runs.NO_HEAD
    start = replace(start, user=user, window_start=earlier.window_start)
    return row, background.following(start, last.id, earlier) if last else start
