"""Snapshots, which are built from the journal. Its lines never change, so no lock is needed."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache, partial

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import RestoreContext
from fsm_agent.core.journal import JournalLine
from fsm_agent.core.replay import Replay
from fsm_agent.errors import InvalidInput, UnknownFile
from fsm_agent.store import actions, files, journal, queries, runs, secrets
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.snapshots import Snapshot, load_files, with_secrets


def take(tx: Transaction, run_id: str, version: int | None = None) -> Snapshot:
    """Return the run's snapshot at a version, by default its latest."""
    snapshot = take_lazily(tx, run_id, cache(partial(files.read, tx)), version)
    try:
        load_files(snapshot)
    except UnknownFile:
        queries.head(tx, run_id)  # This raises if a clean-up has removed the run meanwhile.
        raise
    return snapshot


def take_lazily(
    tx: Transaction, run_id: str, read: Callable[[str], bytes], version: int | None = None
) -> Snapshot:
    """Do as `take`, but leave each file's bytes until their first use, when `read` gets their digest."""
    run = runs.without_journal(queries.head(tx, run_id))
    upto = run.version if version is None else data.whole(version, "version")
    lines = journal.lines(tx, run.pk, upto) if upto <= run.version else []
    queries.head(tx, run_id)  # This raises if a clean-up has removed the run meanwhile.
    if not lines:
        first = journal.history(tx, run.pk, run_id, 0)[0].version
        raise InvalidInput(f"run {run_id} has no version {upto}; it has {first} to {run.version}")
    snapshot = _replay(tx, run, lines).snapshot(partial(queries.action, tx), read)
    return with_secrets(snapshot, secrets.get(tx, secrets.owner_of(run)))


def last_in(tx: Transaction, run_id: str, states: Collection[str]) -> int:
    """Return the run's latest version in one of these states, or 0."""
    row = queries.find(tx, run_id)
    if not row or row.state in states:
        return row.version if row else 0
    return journal.last_in(tx, row.pk, states)


def restore_context(tx: Transaction, run: Checkpoint, snapshot: Snapshot, *, fork: bool) -> RestoreContext:
    """Return the stored facts that a restore of this snapshot over this run has to respect."""
    own = _context_of(tx, run)
    executions, undone = dict(own.executions), own.undone
    if snapshot.run_id != run.run_id and (source := queries.find(tx, snapshot.run_id)):
        theirs = _context_of(tx, runs.without_journal(source))
        executions |= theirs.executions
        undone |= theirs.undone
        own = replace(own, not_undone=theirs.not_undone)
    ids = [each.id for each in snapshot.pending]
    taken = frozenset(each for each in ids if fork or not data.is_name(each) or actions.get(tx, each))
    return replace(
        own, executions=executions, own_executions=frozenset(own.executions), action_ids=taken, undone=undone
    )


def _context_of(tx: Transaction, run: Checkpoint) -> RestoreContext:
    return (
        _replay(tx, run, journal.lines(tx, run.pk, run.version)).restore_context()
        if run.version
        else RestoreContext()
    )


def _replay(tx: Transaction, run: Checkpoint, lines: Sequence[JournalLine]) -> Replay:
    """Return the run as of these lines, with every execution of the children that it had started by then."""
    replay, seen = Replay(run, lines), set[str | None]()
    for action in actions.of_run(tx, run.pk, "kind", "child"):
        if action.child_id not in seen and replay.has_opened(action.id):
            seen.add(action.child_id)  # A child's undo has a second action.
            if child := queries.find(tx, action.child_id or ""):
                replay.add_child(
                    action.call_id, _context_of(tx, runs.without_journal(child)).executions.values()
                )
    return replay
