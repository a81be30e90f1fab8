"""The events that `step` takes: commands from outside, drivers' reports, and news from a parent or child."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Dispute
from fsm_agent.values.actions import Action, Decision, Signal
from fsm_agent.values.files import File, FileRef
from fsm_agent.values.messages import Message, QueueItem
from fsm_agent.values.records import BackgroundCall, Execution, Parent, Queue, Summary, WindowStart
from fsm_agent.values.runs import SharedValue, State
from fsm_agent.values.snapshots import Snapshot
from fsm_agent.values.usage import Spending, Usage

IfBusy = Literal["raise", "steer", "follow_up"]


class NewCall(NamedTuple):
    """A call that is submitted, with the arguments as its caller gave them."""

    key: str
    tool: str
    given: dict[str, Any]
    rationale: str


@dataclass(frozen=True)
class Start:
    run_id: str
    agent: str
    input: Any
    vars: dict[str, Any]
    fingerprint: str
    parent: Parent | None = None
    started_by: str | None = None  # A child has the starter of its parent.
    session_id: str | None = None
    user: str | None = None
    if_busy: IfBusy = "raise"
    window_start: WindowStart | None = None
    co_starters: tuple[str, ...] = ()  # A child has these and its requesters from its parent.
    requesters: tuple[str, ...] = ()
    passed: tuple[Execution, ...] = ()  # A restore of a child's parent has passed over these.
    labels: dict[str, str] = field(default_factory=dict)
    call: NewCall | None = None  # The run makes this one call, in place of taking an input.
    background_call: BackgroundCall | None = None  # Another run has handed `call` off.
    outcome: Message | None = None  # This outcome of a background call is the input.
    unattended: int = 0
    receivers: int = 0  # The sender's actions go to this many `notify` functions, and so must this run's.
    background: tuple[BackgroundCall, ...] = ()  # The session's previous run knew of these background calls.
    outcomes_in: str | None = None  # This is that run's id, if it has yet to forward some of their outcomes.
    outcome_of: BackgroundCall | None = None  # `outcome` is this call's.

    @property
    def by_a_run(self) -> bool:
        """Whether another run sends this start, and names its people."""
        return bool(self.parent or self.background_call or self.outcome)


@dataclass(frozen=True)
class Join:
    """A `start` has found this run live in its session, so its input may become a message."""

    start: Start


@dataclass(frozen=True)
class Decide:
    decisions: tuple[Decision, ...]


@dataclass(frozen=True)
class Steer:
    text: QueueItem


@dataclass(frozen=True)
class FollowUp:
    text: QueueItem


@dataclass(frozen=True)
class Signalled:
    signal: Signal


@dataclass(frozen=True)
class MoveTo:
    stage: str
    reason: str | None


@dataclass(frozen=True)
class ChildChanged:
    """A child has ended, or waits for something else. `said` is its output or its error."""

    run_id: str
    state: State
    pending: tuple[Action, ...]
    spending: Spending
    said: Any
    has_undo_records: bool
    not_undone: tuple[str, ...]
    deciders: tuple[str, ...]


@dataclass(frozen=True)
class StarterAdded:
    """A live child is told that this person's start has become a message to the run above it."""

    name: str


@dataclass(frozen=True)
class RequesterAdded:
    """A live child is told that this person has steered, followed up, answered or signalled above it."""

    name: str


@dataclass(frozen=True)
class Disputed:
    """A child that has ended tells its parent that a late result contradicts the verdict on a call."""

    dispute: Dispute


@dataclass(frozen=True)
class Corrected:
    """A child that has ended is told that a person has overturned the verdict on a call of its family."""

    dispute: Dispute
    decision: Decision


@dataclass(frozen=True)
class UndoAll:
    """A child that is done is told to undo its calls, because its parent is undoing the call that ran it."""


@dataclass(frozen=True)
class Forward:
    """A run that has ended may send its queued outcomes on, since its session is now locked."""


@dataclass(frozen=True)
class ClearQueues:
    only: Queue | None


@dataclass(frozen=True)
class Cancel:
    reason: str | None


@dataclass(frozen=True)
class Retry:
    pass


@dataclass(frozen=True)
class Hold:
    held: bool


@dataclass(frozen=True)
class PassedOn:
    """A command that another run of the family has taken, and that applies to this run too.

    It cannot be refused, since that would take back its sender's commit, and with it perhaps a tool's result.
    The exception is `checked`: a signal that has only just come from outside must fit its wait.
    """

    command: Cancel | Hold | Signalled | Steer
    checked: bool = False


@dataclass(frozen=True)
class Restore:
    """The run becomes what a snapshot says. A fork is a new run, with another id than the snapshot's."""

    snapshot: Snapshot
    run_id: str
    fork: bool

    @property
    def agent(self) -> str:
        return self.snapshot.agent


@dataclass(frozen=True)
class Claim:
    """Take the run if it is due and has no driver. Otherwise nothing happens."""


@dataclass(frozen=True)
class Recover:
    """Take the run from a driver whose lease has run out."""


@dataclass(frozen=True)
class Refresh:
    """The driver reads the run again, as after a stall, and renews its lease if it still has the run."""

    epoch: int


@dataclass(frozen=True)
class Release:
    """The driver lets go without waiting for its effects. It began none after `last_begun`."""

    epoch: int
    last_begun: int
    may_still_run: frozenset[int]  # These effects have begun, and go on.


@dataclass(frozen=True)
class Prepared:
    """`before_run` has ended. It was shown the run at `sequence`, with `shown` messages."""

    effect: int
    snapshot: Snapshot | None = None
    sequence: int = 0
    shown: int = 0
    error: str | None = None


@dataclass(frozen=True)
class Replied:
    effect: int
    message: Message
    usage: Usage
    unreadable: dict[int, str]  # By a call's index, this says why its arguments could not be kept.
    files: tuple[File, ...] = ()  # These have the bytes of the message's files.
    from_provider: bool = False  # The reply has a cost, even if it reports no usage.


@dataclass(frozen=True)
class ModelFailed:
    effect: int
    error: str
    transient: bool = False
    retry_after: float = 0
    fatal: bool = False
    too_long: int = 0  # The request was too long, and this token budget would make a shorter one.
    usage: Usage | None = None  # The provider bills this for the failed reply.


@dataclass(frozen=True)
class Compacted:
    """The model call has summarized instead of replying. `count` messages have left the context window."""

    effect: int
    run_pk: int
    index: int
    count: int
    summary: Summary
    usage: Usage | None  # This is None if no model was asked for the summary.
    from_provider: bool = False


@dataclass(frozen=True)
class Change:
    """A tool's change to shared state. `merge` makes the new value from the stored one."""

    owner: str
    name: str
    merge: Callable[[SharedValue], Any]


@dataclass(frozen=True)
class Returned:
    """The call happened. `vars` is set if it changed them, and `value` if it can be undone."""

    content: str
    vars: dict[str, Any] | None = None
    value: Any = None
    changes: tuple[Change, ...] = ()
    is_json: bool = False  # The tool returned something else than text, and `content` is its JSON.
    attached: tuple[FileRef, ...] = ()  # These files are in the result.
    files: tuple[File, ...] = ()  # These are new to the run. They may be in the result or in the vars.
    # A branch was given these vars, which other branches may have changed since.
    vars_before: dict[str, Any] | None = None


@dataclass(frozen=True)
class Asked:
    """The call happened, and its result is a person's answer; or it waits for `signal` or `timeout`."""

    prompt: str
    vars: dict[str, Any] | None = None
    into: str | None = None
    schema: dict[str, Any] | None = None
    to: list[str] = field(default_factory=list)
    signal: str | None = None
    timeout: float | None = None
    changes: tuple[Change, ...] = ()
    files: tuple[File, ...] = ()  # These are new to the run, and may be in the vars.
    vars_before: dict[str, Any] | None = None


@dataclass(frozen=True)
class Traced:
    """An outcome that an exception may have caused. Only operators see its masked traceback."""

    traceback: str = field(default="", kw_only=True, repr=False)


@dataclass(frozen=True)
class Raised(Traced):
    error: str
    details: Any = None  # A submitted call keeps this JSON data as its run's output.
    not_sent: bool = False  # The tool could not reach its server.


@dataclass(frozen=True)
class Unknown(Traced):
    """Nobody can say whether the call happened."""

    why: str
    may_still_run: bool = False


@dataclass(frozen=True)
class NotFound:
    """The tool's `reconcile` found that the call did not happen."""


@dataclass(frozen=True)
class NotStarted(Traced):
    """The application's own set-up failed before the tool was entered."""

    error: str


@dataclass(frozen=True)
class Aborted(Traced):
    """The call was cut short, as if its driver had been lost."""

    why: str


Outcome = Returned | Asked | Raised | Unknown | NotFound | NotStarted | Aborted


@dataclass(frozen=True)
class CallEnded:
    """A tool call or a lookup has ended. It is `late` if the driver had already given up on it."""

    epoch: int
    call: Call  # This is the call as it was when the attempt began.
    outcome: Outcome
    late: bool = False

    @property
    def effect(self) -> int:
        return self.call.effect


Command = Decide | Steer | FollowUp | Signalled | MoveTo | ClearQueues | Cancel | Retry | Hold | Restore
Report = Refresh | Release | Prepared | Replied | Compacted | ModelFailed | CallEnded
FromFamily = ChildChanged | UndoAll | PassedOn | StarterAdded | RequesterAdded | Disputed | Corrected
Event = Start | Join | Command | Claim | Recover | Forward | Report | FromFamily

# An idempotency key is stored with a digest that includes the command's name, so these names never change.
STORED_NAMES: dict[type, str] = {
    Start: "Start",
    Decide: "Decide",
    Steer: "Steer",
    FollowUp: "FollowUp",
    Signalled: "Signalled",
    MoveTo: "MoveTo",
    ClearQueues: "ClearQueues",
    Cancel: "Cancel",
    Retry: "Retry",
    Hold: "Hold",
    Restore: "Restore",
    type(None): "NoneType",  # `drive` has no event.
}
