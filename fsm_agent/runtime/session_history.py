"""The messages of a session's earlier runs, as a later run's model reads them.

Each process parses them once. Any process may change or delete those runs, so the database is asked before
each use whether they are still the same. That reads one row, however long the session is.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from fsm_agent.store import sessions
from fsm_agent.store.cache import MESSAGE_OVERHEAD
from fsm_agent.store.sql import Transaction
from fsm_agent.store.undos import Status, UndoState
from fsm_agent.values import data
from fsm_agent.values.messages import Message, closed, with_distinct_ids
from fsm_agent.values.records import Summary

Place = tuple[int, int]  # A place is a run's pk and the index of one of its messages.

_NOTES_BEFORE_WINDOW = 3
_HEADINGS: dict[Status, str] = {
    "undone": "These calls of an earlier run were undone, so their results no longer hold",
    "undoing": "These calls of an earlier run are being undone, so do not rely on their results",
    "given_up": "A person gave up on the undo of these calls of an earlier run, so they may still hold",
    "stands": "These calls were not undone",
}


@dataclass(frozen=True)
class History:
    """The messages of a session's runs from `first_pk` to `last_pk`."""

    first_pk: int = 0
    last_pk: int = -1
    revision: sessions.Revision = sessions.NO_RUNS  # It covers all the runs up to `last_pk`.
    messages: tuple[Message, ...] = ()
    places: tuple[Place, ...] = ()
    call_ids: frozenset[str] = frozenset()
    # The key is the pk of the run that made the summary.
    summaries: Mapping[int, Summary] = field(default_factory=dict)
    earlier_notes: tuple[Message, ...] = ()  # These notes tell of undone calls in the runs before `first_pk`.
    size: int = MESSAGE_OVERHEAD

    def extended(self, transcripts: Sequence[sessions.Transcript]) -> "History":
        added: list[Message] = []
        places: list[Place] = []
        for run in transcripts:
            messages = [*closed(run.messages), *_undo_note(run.undos)]
            added += messages
            places += [(run.run_pk, index) for index in range(len(messages))]
        added = with_distinct_ids(added, self.call_ids)
        summaries = {run.run_pk: run.summary for run in transcripts if run.summary != Summary()}
        return replace(
            self,
            messages=self.messages + tuple(added),
            places=self.places + tuple(places),
            call_ids=self.call_ids.union(call.id for message in added for call in message.calls),
            summaries={**self.summaries, **summaries},
            size=self.size + sum(len(message.model_dump_json()) + MESSAGE_OVERHEAD for message in added),
        )


def read(tx: Transaction, session_id: str, first_pk: int, last_pk: int, known: History | None) -> History:
    """Return the history as it is now. Only the runs that `known` lacks are read, unless it is stale."""
    usable = known and known.first_pk == first_pk and known.last_pk <= last_pk
    if not (known and usable and known.revision == sessions.revision(tx, session_id, 0, known.last_pk)):
        known = History(first_pk)
    if known.last_pk == last_pk:
        return known
    # The revision is read before the journals, so a change that comes in between shows at the next use.
    added = sessions.revision(tx, session_id, known.last_pk + 1, last_pk)
    if first_pk and known.last_pk < 0:
        undone = sessions.latest_undone(tx, session_id, first_pk - 1, _NOTES_BEFORE_WINDOW)
        known = replace(known, earlier_notes=tuple(note for run in undone for note in _undo_note(run.undos)))
    if added.runs:
        known = known.extended(sessions.history(tx, session_id, max(first_pk, known.last_pk + 1), last_pk))
    return replace(known, last_pk=last_pk, revision=known.revision.plus(added))


def _undo_note(undos: Sequence[UndoState]) -> list[Message]:
    """Return the message that tells a later run's model which of a run's calls were undone, if any were."""
    sentences = []
    for status, heading in _HEADINGS.items():
        if calls := [_as_call(each) for each in undos if each.status == status]:
            sentences.append(f"{heading}: {', '.join(calls)}.")
    return [Message(role="user", content=f"[{' '.join(sentences)}]")] if sentences else []


def _as_call(undo: UndoState) -> str:
    arguments = (f"{name}={data.as_text(value)}" for name, value in undo.undo_record.given.items())
    return f"{undo.undo_record.tool}({', '.join(arguments)})"
