"""A run and its history, as users see them."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from pydantic import Field, PrivateAttr

from fsm_agent.values.actions import Action, Signal
from fsm_agent.values.data import Value
from fsm_agent.values.masking import NO_SECRETS, Mask, SecretSet
from fsm_agent.values.messages import Message
from fsm_agent.values.usage import Usage

Ending = Literal["failed", "cancelled"]
OutcomeStatus = Literal["waiting", "ready", "running", "done", "rejected", "failed", "in_doubt"]


class State(StrEnum):
    """A state in the lifecycle of a run."""

    IDLE = "idle"
    RUNNING = "running"
    AWAITING_INPUT = "awaiting_input"
    RESUMING = "resuming"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


IDLE, RUNNING, AWAITING_INPUT, RESUMING, DONE, FAILED, CANCELLED = State
LIVE = (IDLE, RUNNING, AWAITING_INPUT, RESUMING)
ENDED = (DONE, FAILED, CANCELLED)


@dataclass(frozen=True)
class _KnownSecrets:
    """The secrets that `Run.masked` hides. They are ignored when two runs are compared."""

    secrets: SecretSet = field(default=NO_SECRETS, compare=False)


class Run(Value):
    """A run at one version."""

    id: str
    agent: str
    state: State
    version: int
    input: Any
    output: Any
    error: str | None
    pending: list[Action]
    steering: list[str]
    follow_ups: list[str]
    signals: list[Signal]
    messages: list[Message]
    vars: dict[str, Any]
    usage: Usage
    started_by: str | None
    ending: Ending | None
    held: bool
    stage: str | None
    parent_id: str | None
    session_id: str | None
    user: str | None
    tenant: str | None
    created_at: datetime
    updated_at: datetime
    labels: dict[str, str] = Field(default_factory=dict)
    co_starters: tuple[str, ...] = ()  # These people's `start` became a message to the run.
    decided_by: tuple[str, ...] = ()  # These people have decided an action of the run or of a descendant.
    background: list[Action] = Field(default_factory=list)  # The run's background calls wait for these.

    # Pydantic would deep-copy a plain default for each run.
    _known: _KnownSecrets = PrivateAttr(default_factory=_KnownSecrets)

    def masked(self) -> "Run":
        """Return a copy to show to people, with the secrets of its session or family hidden."""
        return Mask(self.messages, self._known.secrets)(self)._knowing(NO_SECRETS)

    def _knowing(self, secrets: SecretSet) -> "Run":
        self._known = _KnownSecrets(secrets)
        return self


class Outcome(Value):
    """Where a submitted call stands. `args` are those that ran or will run, with any secret masked."""

    status: OutcomeStatus
    key: str
    run_id: str
    tool: str
    args: dict[str, Any]
    pending: list[Action]
    result: Any = None  # This is the tool's return value as JSON data, once the call is `done`.
    error: str | None = None
    approved_by: tuple[str, ...] = ()


class Transition(Value):
    """One line of a run's history. The first, `start`, has no source. `stage` is the stage afterwards."""

    run_id: str
    version: int
    trigger: str
    source: State | None
    dest: State
    at: datetime
    by: str | None = None
    action_id: str | None = None
    detail: str = ""
    stage: str | None = None
    tenant: str | None = None


class TextPiece(str):
    """A piece of a model's reply. It continues the piece before it, unless it is a `first`.

    A `first` piece takes the place of any reply that has had no `last` piece. A `last` piece completes a
    reply that is stored. Either may be empty.
    """

    first: bool
    last: bool

    def __new__(cls, text: str, first: bool = False, last: bool = False) -> "TextPiece":
        piece = super().__new__(cls, text)
        piece.first, piece.last = first, last
        return piece


class Session(Value):
    """A conversation: the messages of all its runs, and the vars that they share."""

    id: str
    user: str | None
    run_id: str  # This is the id of the session's latest run.
    messages: list[Message]
    vars: dict[str, Any]


class SharedValue(Value):
    """A shared value. Each change adds one to `version`. Before the first, it is 0 and `value` is None."""

    value: Any = None
    version: int = 0


MAX_RECALL = 1000  # One recall may ask for at most this many items.


class MemoryItem(Value):
    """A note about a user, or a turn that has left the window. Recall sets `score`, a cosine similarity."""

    id: str
    kind: Literal["note", "turn"]
    text: str
    created_at: datetime
    expires_at: datetime | None = None
    score: float | None = None

    def as_note(self) -> str:
        """Return the item as the model sees it, on one line so that its text cannot pose as a second item."""
        return f"[{self.id if self.kind == 'note' else 'earlier'}] {' '.join(self.text.split())}"


class Removed(Value):
    """The numbers of things that were removed, or that a dry run would remove."""

    runs: int = 0
    sessions: int = 0
    memories: int = 0

    def __add__(self, other: "Removed") -> "Removed":
        return Removed(**{name: count + getattr(other, name) for name, count in self})
