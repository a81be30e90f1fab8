"""The removal of runs. The caller has checked, under a lock, that they may be removed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import delete, func, select, update

from fsm_agent.core import submitted
from fsm_agent.core.checkpoint import Checkpoint, Head
from fsm_agent.core.journal import JournalLine, Payload
from fsm_agent.errors import DamagedData
from fsm_agent.store import (
    actions,
    audited_runs,
    files,
    journal,
    keys,
    labels,
    live_text,
    memories,
    owners,
    queries,
    records,
    runs,
    secrets,
    tables,
    terms,
    timelines,
    undos,
)
from fsm_agent.store.encrypted import HEAD
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data, policy
from fsm_agent.values.files import FileRef
from fsm_agent.values.records import Submission
from fsm_agent.values.runs import ENDED, State

_RUNS, _ACTIONS = tables.runs, tables.actions
GONE_OR_ENDED = (runs.REMOVED, *map(str, ENDED))


def family(tx: Transaction, root: runs.HeadRow) -> list[int]:
    return [each.pk for each in queries.family(tx, root)]


def with_unsent_notifications() -> Any:
    """Return a query for the root pk of each family that still has a notification in the outbox."""
    its, outbox = _RUNS.alias("its"), tables.outbox
    action = _ACTIONS.c.id == outbox.c.action_id, _ACTIONS.c.tenant == outbox.c.tenant
    # Subqueries are used instead of joins so that the scan is of the outbox, which is nearly empty.
    run_pk = select(_ACTIONS.c.run_pk).where(*action).correlate(outbox).scalar_subquery()
    root = select(func.coalesce(its.c.root_pk, its.c.pk)).where(its.c.pk == run_pk).scalar_subquery()
    return select(func.coalesce(root, 0)).select_from(outbox)


def retire(tx: Transaction, root: runs.HeadRow) -> int:
    """Remove a run that has passed its retention. What it added to a session stays with the session."""
    run = runs.load(tx, root)
    undone = undos.to_keep(tx, run)
    in_conversation = run.head.session_id and not run.head.background_call
    kept = [ref for message in run.messages for ref in message.files] if in_conversation else []
    count = _remove(tx, root, family(tx, root), kept)
    if in_conversation:
        payload = Payload(messages=list(run.messages), summary=run.summary)
        payload.update(undone)
        line = JournalLine(run.version, "", None, State(run.state), 0, None, None, payload=payload)
        tx.run_all(journal.appending(tx, run.pk, [line], nonce=0))
        names = "window_start", "undone", "background", "reviewed", "review_edit"
        left = {name: getattr(run.head, name) for name in names}
        head = _stored(tx, root, replace(runs.NO_HEAD, **left))
        tx.run(update(_RUNS).where(_RUNS.c.pk == run.pk).values(session_id=run.head.session_id, head=head))
    return count


def erase(tx: Transaction, root: runs.HeadRow) -> int:
    """Remove a run with every trace of it, even its unsent notifications. Return how many runs went."""
    pks = family(tx, root)
    for pk in pks:
        its_actions = select(_ACTIONS.c.id).where(_ACTIONS.c.run_pk == pk)
        outbox = tables.outbox
        tx.run(delete(outbox).where(outbox.c.action_id.in_(its_actions), outbox.c.tenant == tx.tenant))
    return _remove(tx, root, pks) - (root.state == runs.REMOVED)


def _remove(tx: Transaction, root: runs.HeadRow, pks: Sequence[int], held: Sequence[FileRef] = ()) -> int:
    """Delete the data of a run and its descendants, and leave their rows as tombstones.

    The run goes on holding the files in `held`. A damaged row does not keep anything from being deleted.
    """
    is_damaged = isinstance(root.head, DamagedData)
    run = runs.tombstone(root._replace(head="")) if is_damaged else _as_checkpoint(root)
    heads = {each.pk: each for each in queries.heads(tx, pks)}
    blank = dict.fromkeys(["stage", "root_pk", "session_id", "user_id", "ended_at"])
    # If the family has records, the audit of its root must still find the descendants.
    if len(pks) == 1 or not audited_runs.have_records(tx, pks):
        blank["parent_id"] = None
    for pk in pks:
        labels.remove(tx, pk, None if is_damaged else run.head.labels)
        live_text.remove(tx, pk)
        terms.remove(tx, pk)
        files.release(tx, pk, held if pk == root.pk else ())
        timelines.remove(tx, pk)
        records.erase_run(tx, pk)
        memories.remove_owner(tx, owners.run(pk))
        secrets.remove(tx, owners.run(pk))
        tx.run(delete(tables.journal).where(journal.of_run(pk)))
        try:
            actions.unlist_pending(tx, pk, runs.head_of(heads[pk]) if pk in heads else runs.NO_HEAD)
        except DamagedData:
            actions.unlist_all(tx, pk)
        for table in _ACTIONS, tables.keys:
            tx.run(delete(table).where(table.c.run_pk == pk))
        remove_shared(tx, owners.run(pk))  # With the actions gone, no delivery record can be added.
        tx.run(update(_RUNS).where(_RUNS.c.pk == pk).values(state=runs.REMOVED, head="", agent="", **blank))
    keys.erase_starts(tx, root.id)
    if call := run.head.submission:
        # A late repeat of the call's key is told whether the call happened, and does not make it again.
        ended: Any = submitted.outcome(run).status
        starter = starter_digest(run.run_id, name) if (name := run.head.started_by) else call.starter_digest
        left = Submission("", call.tool, ended, starter_digest=starter)
        # The fingerprint tells a repeat from another call, but would also confirm a guess at the arguments.
        # A tombstone has no user or session, so a later request to delete those could not reach it.
        must_erase = run.head.user or run.head.session_id or run.head.evidence_since
        fingerprint = keys.ERASED if must_erase else run.head.fingerprint
        kept = replace(runs.NO_HEAD, fingerprint=fingerprint, submission=left)
        tx.run(update(_RUNS).where(_RUNS.c.pk == root.pk).values(head=_stored(tx, root, kept)))
    return len(pks)


def _as_checkpoint(row: runs.HeadRow) -> Checkpoint:
    return runs.tombstone(row) if row.state == runs.REMOVED else runs.without_journal(row)


def _stored(tx: Transaction, row: runs.HeadRow, head: Head) -> str:
    return HEAD.encrypt(tx, runs.dump_head(head), row.tenant, row.pk, row.id)


def starter_digest(run_id: str, name: str) -> str:
    """Return what a submitted call's tombstone keeps of its starter. It is part of the stored format."""
    return data.digest(["starter", run_id, policy.person(name)])


def remove_shared(tx: Transaction, owner: str) -> None:
    tx.run(delete(tables.shared).where(tables.shared.c.tenant == tx.tenant, tables.shared.c.owner == owner))
