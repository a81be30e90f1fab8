"""A checkpoint whose journal has not been read, so that a step costs the same on a run of any length.

Most decisions need only the run's head. A step that turns out to need more raises `JournalNeeded`, and its
caller repeats it on the whole checkpoint. So no rule has to declare what it reads.
"""

from collections.abc import Sequence
from dataclasses import fields
from typing import NoReturn, Self

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.values.messages import Message

# A partial checkpoint has these fields. Any other, such as one that is added later, needs the journal.
_FROM_THE_ROW = "pk", "run_id", "agent", "state", "version", "epoch", "wake_at", "head", "tenant"
_FROM_ELSEWHERE = "secrets", "background", "journal_bytes", "dumped_calls"


class JournalNeeded(BaseException):
    """A step has used a part of the run that only its journal holds.

    This is not an `Exception`, so that no handler takes it for an error of the user's function.
    """


class PartialCheckpoint(Checkpoint):
    """A checkpoint that raises `JournalNeeded` on any use of its messages, vars or other large parts."""

    @classmethod
    def of(cls, run: Checkpoint) -> Self:
        partial = object.__new__(cls)
        partial.__dict__ = {name: getattr(run, name) for name in (*_FROM_THE_ROW, *_FROM_ELSEWHERE)}
        return partial

    def __repr__(self) -> str:
        return f"<run {self.run_id!r} at version {self.version}, without its journal>"

    @property
    def may_have_files(self) -> bool:
        return True

    def append(self, messages: Sequence[Message]) -> None:
        """Keep nothing. The step's journal line has the new messages, and reading them here raises."""


def _needs_journal(*_: object) -> NoReturn:
    raise JournalNeeded


for _field in fields(Checkpoint):
    if _field.name not in (*_FROM_THE_ROW, *_FROM_ELSEWHERE):
        setattr(PartialCheckpoint, _field.name, property(_needs_journal, _needs_journal))
