"""The lifecycle of one call, as one table. The guarantees about tools can be read from it.

These words are used throughout the core:

- A *call* is one use of a tool. An *action* is what a call waits for, such as an approval or a question.
- A *driver* is the thread or task that holds the run's lease, and calls the model and the tools.
- An *effect* is one such piece of work by a driver. Its id is committed before it begins, as the *intent*.
- *Today's code* is the agent's definition in this process, which a deploy may have changed.

A call is `new` until today's code has checked it. If it needs approval, it is `awaiting_approval` until the
policy is met, by votes or by grants. It is then `ready`, which is not yet permission to start. It is
`running` from the commit that stores the intent to the commit that stores the outcome.

- An unapproved call never runs. `scheduler._startable` fires `check` in the same step as each `start`, and
  `check` sends an unapproved call to `awaiting_approval`, from which there is no `start`.
- No call is repeated behind your back. If the outcome is lost, the call goes back to `ready` only if the
  tool's author declared that safe. Otherwise it is looked up, or is `in_doubt` until a person resolves it.

Each phase is a class that holds only its own data. A call moves to another phase only by `Transition.enter`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from fsm_agent.core.machine import Row, StateMachine
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Branch, Excluded, Move, Policy
from fsm_agent.values.grants import Draw
from fsm_agent.values.masking import Mask, behind_masks
from fsm_agent.values.messages import Message
from fsm_agent.values.policy import Vote
from fsm_agent.values.records import NO_SAFETY, Execution, Safety, UndoRecord
from fsm_agent.values.usage import NOTHING_SPENT, Spending

# A call that kills its worker would otherwise kill them all, one after another.
MAX_RECOVERIES = 3


class Phase:
    """Where a call is in its lifecycle."""

    @classmethod
    def name(cls) -> str:
        """Return the phase's name in diagrams and the manual, such as `in_doubt`."""
        return re.sub(r"(?<=.)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True)
class New(Phase):
    """Today's code has not checked the call yet."""


@dataclass(frozen=True)
class AwaitingApproval(Phase):
    """The call waits for people's votes."""

    action: Action


@dataclass(frozen=True)
class Ready(Phase):
    """The call waits for its turn."""


@dataclass(frozen=True)
class BackingOff(Phase):
    """The tool raised, and is tried again after a delay."""

    until: float


@dataclass(frozen=True)
class Running(Phase):
    """A driver is calling the tool."""

    effect: int


@dataclass(frozen=True)
class Waiting(Phase):
    """The tool has run, and waits for an answer, a signal or a time."""

    action: Action


@dataclass(frozen=True)
class WaitingForChild(Phase):
    """A child run is doing the work."""

    action: Action
    pending: tuple[Action, ...] = ()  # These are what the child last said that it waits for.
    spending: Spending = NOTHING_SPENT  # The parent has counted this much of the child's usage.


@dataclass(frozen=True)
class WaitingForBranches(Phase):
    """Each branch of a `parallel` tool is a call of its own."""


@dataclass(frozen=True)
class RollingBack(Phase):
    """A branch has not succeeded, so the others are stopped and undone."""

    cause: str  # This is the name of that branch.


@dataclass(frozen=True)
class NeedsLookup(Phase):
    """The outcome was lost, and the tool's `reconcile` is next."""


@dataclass(frozen=True)
class LookingUp(Phase):
    """A driver is calling the tool's `reconcile`."""

    effect: int


@dataclass(frozen=True)
class InDoubt(Phase):
    """A person must say what became of the call."""

    action: Action


@dataclass(frozen=True)
class RetryAllowed(Phase):
    """A person has allowed one more attempt."""


@dataclass(frozen=True)
class HoldingLateResult(Phase):
    """An earlier attempt's result came late, and a later effect is still in flight."""

    result: Message
    effect: int
    is_lookup: bool = False
    journalled: bool = False


@dataclass(frozen=True)
class Finished(Phase):
    """The call has its result."""

    result: Message
    declined: bool = False  # A person or a deadline said no, so an edge leads to its `on_reject`.
    journalled: bool = False  # The result is stored, and joins the messages once earlier calls finish.


_STARTABLE = Ready, BackingOff, RetryAllowed
_IN_FLIGHT = Running, LookingUp
_BETWEEN_ATTEMPTS = *_STARTABLE, NeedsLookup, AwaitingApproval, InDoubt
_LOST = "driver_lost no_outcome"  # `no_outcome` is a timeout, or a tool that has raised `InDoubt`.

# A row has triggers, sources, a destination, a meaning and guards. Spaces separate names. The first row whose
# guards all hold is taken, and a destination of None means that the phase stays.
# fmt: off
TABLE: tuple[Row[type[Phase]], ...] = (
    # Today's code checks the call when it is made, and again just before each start.
    Row("check", (Ready, BackingOff), InDoubt, "a deploy has made a repeat unsafe", "unsafe_to_repeat"),
    Row("check", (New, *_STARTABLE), AwaitingApproval, "people are asked, or asked again", "unapproved"),
    Row("check", (New,), Ready, "it needs nobody, or grants cover it"),
    Row("check", _STARTABLE, None, "it may start"),
    Row("check", (NeedsLookup,), None, "the lookup may start", "can_look_up"),
    Row("check", (NeedsLookup,), InDoubt, "a deploy has changed the tool"),
    Row("refuse", (Ready, BackingOff, NeedsLookup), InDoubt, "it cannot be tried again", "outcome_unknown"),
    Row("refuse", (New, *_STARTABLE), Finished, "the tool is unknown, or the arguments do not fit"),
    # People decide.
    Row("approve", (AwaitingApproval,), Ready, "the last vote that it needs is given", "policy_met"),
    Row("approve", (AwaitingApproval,), None, "it needs more votes"),
    Row("reject expire", (AwaitingApproval, Waiting), Finished, "a person says no, or the time is up"),
    Row("withdraw", (AwaitingApproval,), Ready, "the run fails; after a retry, `check` asks again"),
    Row("skip", (New, AwaitingApproval, *_STARTABLE, Waiting, InDoubt), Finished, "it is no longer wanted",
        "outcome_known"),
    # The intent is stored, and then the tool is called.
    Row("start", _STARTABLE, Running, "the intent to call the tool is stored"),
    Row("start", (NeedsLookup,), LookingUp, "the intent to look the call up is stored"),
    Row("release", (Running,), Ready, "the driver stops before it has called the tool"),
    Row("release", (LookingUp,), NeedsLookup, "the driver stops before it has begun the lookup"),
    Row("return", _IN_FLIGHT, Finished, "the tool returns, or the lookup finds its result"),
    Row("wait", _IN_FLIGHT, Waiting, "the tool returns `Ask` or `Wait`"),
    Row("answer signal", (Waiting,), Finished, "the answer or the signal comes"),
    Row("spawn", (Running,), WaitingForChild, "a child run starts"),
    Row("hand_off", (Running,), Finished, "a background call goes on in a run of its own"),
    Row("child_ends", (WaitingForChild,), Finished, "the child run ends"),
    Row("branch", (Running,), WaitingForBranches, "the branches of a `parallel` tool are opened"),
    Row("join", (WaitingForBranches,), Finished, "every branch has succeeded"),
    Row("branch_fails", (WaitingForBranches,), RollingBack, "a branch is rejected or skipped, or fails"),
    Row("join", (RollingBack,), Finished, "every branch has ended, and what can be undone is undone"),
    Row("skip", (WaitingForBranches,), Finished, "a person moves the run, which undoes nothing"),
    Row("raise", (Running,), BackingOff, "the tool raises, and may be retried", "retries_left"),
    Row("raise fail_setup", (Running,), InDoubt, "an earlier attempt may have worked", "outcome_unknown"),
    Row("raise", (Running,), Finished, "the tool raises"),
    Row("fail_setup", (Running,), Finished, "the undo cannot be called", "is_undo"),
    Row("fail_setup", (Running,), Ready, "the tool cannot be called, so the run fails"),
    # The outcome is lost.
    Row("driver_lost", (Running,), Ready, "its writes were rolled back", "rolled_back recoveries_left"),
    Row("driver_lost", (Running,), Finished, "its writes were rolled back too often", "rolled_back"),
    Row(_LOST, (Running,), Ready, "it is safe to repeat", "idempotent recoveries_left"),
    Row(_LOST, (Running,), Finished, "a read has been lost too often", "read_only"),
    Row(_LOST, (Running,), NeedsLookup, "the tool can look it up", "reconciles"),
    Row(_LOST, (Running,), InDoubt, "only a person can tell"),
    Row("not_found", (LookingUp,), InDoubt, "it has not happened so far", "may_still_run"),
    Row("not_found", (LookingUp,), Ready, "it did not happen", "recoveries_left"),
    Row("not_found", (LookingUp,), Finished, "it did not happen in any attempt"),
    Row("driver_lost", (LookingUp,), NeedsLookup, "the lookup was lost too", "recoveries_left"),
    Row("driver_lost no_outcome raise fail_setup", (LookingUp,), InDoubt, "the lookup gives no answer"),
    # A person, or a late result, settles the doubt.
    Row("resolve", (InDoubt,), Finished, "a person says that it happened, or did not"),
    Row("retry", (InDoubt,), RetryAllowed, "a person asks for one more attempt"),
    Row("call_off", (*_STARTABLE, NeedsLookup), InDoubt, "the run ends before an unknown outcome is settled"),
    Row("late_result", _BETWEEN_ATTEMPTS, Finished, "an earlier attempt ends after all"),
    Row("late_wait", _BETWEEN_ATTEMPTS, Waiting, "an earlier attempt returns `Ask` or `Wait` after all"),
    Row("late_result", _IN_FLIGHT, HoldingLateResult, "an earlier attempt returns during a later one"),
    Row("end", (HoldingLateResult,), Finished, "the later effect ends, whatever its outcome"),
    Row("fail_undo", (Finished,), InDoubt, "an undo has failed, and there is no model to tell"),
    # The call itself may be long over, so this fires on a copy of it as it was when the attempt began.
    Row("dispute", (New, Running, HoldingLateResult), InDoubt, "a late result contradicts a verdict"),
    # A restore opens the call again as its snapshot has it.
    Row("restore_result", (New,), Finished, "the snapshot has its result"),
    Row("restore_wait", (New,), Waiting, "the snapshot has its question or wait"),
    Row("restore_doubt", (New,), InDoubt, "the snapshot has its doubt"),
    Row("restore_branches", (New,), WaitingForBranches, "the snapshot has its branches"),
)
# fmt: on


class GuardFacts(NamedTuple):
    """What the guards of `check` and `approve` know beyond the call itself."""

    policy: Policy = ()  # These are the rules that apply to the call's arguments now.
    votes: tuple[Vote, ...] = ()  # These were given for those same arguments and the same prompt.
    excluded: Excluded = Excluded()
    unchanged: bool = True  # Today's code gives the call the arguments that it had.
    safety: Safety = NO_SAFETY  # This is what today's code declares.


def policy_met(call: "Call", facts: GuardFacts) -> bool:
    """The votes for these very arguments meet every rule."""
    return bool(facts.votes) and policy.met(facts.policy, facts.votes, facts.excluded)


def unapproved(call: "Call", facts: GuardFacts) -> bool:
    """A rule applies to the call, or it has needed approval before, and the policy is not met."""
    return bool(facts.policy or call.approval.required) and not policy_met(call, facts)


def outcome_unknown(call: "Call", facts: GuardFacts) -> bool:
    """An earlier attempt may have had its side effect."""
    return call.attempts.unknown and not call.safety.read_only


def outcome_known(call: "Call", facts: GuardFacts) -> bool:
    """The outcome of every earlier attempt is known, or the tool only reads."""
    return not outcome_unknown(call, facts)


def unsafe_to_repeat(call: "Call", facts: GuardFacts) -> bool:
    """The outcome is unknown, and the tool has changed, is no longer idempotent, or now needs approval."""
    safe = facts.unchanged and facts.safety.idempotent
    return outcome_unknown(call, facts) and (not safe or unapproved(call, facts))


def can_look_up(call: "Call", facts: GuardFacts) -> bool:
    """The tool still has `reconcile`, and the arguments are unchanged."""
    return facts.unchanged and facts.safety.reconciles


def retries_left(call: "Call", facts: GuardFacts) -> bool:
    """The tool has raised no more often than its `retries` allow."""
    return call.attempts.failures <= call.safety.retries


def recoveries_left(call: "Call", facts: GuardFacts) -> bool:
    """Counting this time, the call has been lost no more often than `MAX_RECOVERIES`, which is three."""
    return call.attempts.recoveries <= MAX_RECOVERIES


def rolled_back(call: "Call", facts: GuardFacts) -> bool:
    """The tool is transactional, so a lost attempt has written nothing, and it has raised no `InDoubt`."""
    return call.safety.transactional and not call.attempts.unknown


def idempotent(call: "Call", facts: GuardFacts) -> bool:
    """The tool was declared `idempotent` or `read_only` when the attempt began."""
    return call.safety.idempotent


def read_only(call: "Call", facts: GuardFacts) -> bool:
    """The tool was declared `read_only` when the attempt began."""
    return call.safety.read_only


def reconciles(call: "Call", facts: GuardFacts) -> bool:
    """The tool had `reconcile` when the attempt began."""
    return call.safety.reconciles


def may_still_run(call: "Call", facts: GuardFacts) -> bool:
    """A driver has reported that an attempt goes on, as after a timeout. A frozen one reports nothing."""
    return call.attempts.may_still_run


def is_undo(call: "Call", facts: GuardFacts) -> bool:
    """The call undoes another."""
    return call.undoes is not None


_ABOUT_APPROVAL = unapproved, policy_met, unsafe_to_repeat, can_look_up
_ABOUT_ATTEMPTS = outcome_known, outcome_unknown, retries_left, recoveries_left, rolled_back, may_still_run
MACHINE = StateMachine(
    TABLE, [*_ABOUT_APPROVAL, *_ABOUT_ATTEMPTS, idempotent, read_only, reconciles, is_undo]
)


class ApprovalState(NamedTuple):
    """What people have been asked about a call, and what they have said."""

    required: bool = False  # This stays true, so a deploy that removes a gate releases no waiting call.
    ran_before_restore: Execution | None = None  # The call would repeat this execution.
    votes: tuple[Vote, ...] = ()  # These votes approved the call's present arguments.
    vars_shown: str = ""  # This is a digest of the vars from which the prompt may have been made.
    edit: str = ""  # The result will tell the model of an approver's edit in these words.
    unchecked: tuple[str, ...] = ()  # A process without the tool's code has edited these arguments.
    routes: Policy = ()  # These are the routed rules, as this database's code worked them out for the voters.
    grants: tuple[str, ...] = ()  # The grants with these ids covered the call when it was proposed.
    draws: tuple[Draw, ...] = ()  # The call has taken these from its grants.
    # A branch keeps the rules under which its parallel call was approved, and from its start its own too.
    earlier_rules: Policy = ()
    reserved_key: str = ""  # Votes are signed for this idempotency key, which the first start takes.
    signatures: tuple[tuple[str, str], ...] = ()  # Each has a voter's name, and the signature of their vote.


class Attempts(NamedTuple):
    """What has happened so far in the attempts to make a call."""

    key: str = ""  # The idempotency key is the same for every attempt.
    number: int = 0
    started_at: float = 0
    failures: int = 0  # This many attempts have raised.
    recoveries: int = 0  # This many attempts or lookups have been lost.
    last_error: str = ""
    lost: tuple[int, ...] = ()  # The results of these effects have not come, and still may.
    unknown: bool = False  # An attempt may or may not have had its side effect.
    may_still_run: bool = False
    undo_record_id: str = ""  # A branch that has happened is undone by this record, if another branch fails.
    signature: str = ""  # This is the signature of the latest start.


# A call is for an edge of the workflow, a branch, an undo, a review, or a tool that the model chose.
Purpose = Move | Branch | UndoRecord | Literal["review"] | None

_NO_FACTS = GuardFacts()


@dataclass
class Call:
    """An open call. It leaves the run's head when its result has joined the messages."""

    id: str
    tool: str
    # `given` has the arguments as the model wrote them, with any edit. `args` has them as people see them:
    # validated, with defaults filled in and secrets masked.
    given: dict[str, Any] = field(default_factory=dict)
    args: dict[str, Any] = field(default_factory=dict)
    purpose: Purpose = None
    # `bound` has a digest of each value that a `partial` binds, so that a deploy cannot change one unseen.
    bound: dict[str, str] = field(default_factory=dict)
    child: str | None = None  # This agent does the work in the tool's place.
    safety: Safety = NO_SAFETY
    approval: ApprovalState = ApprovalState()  # noqa: RUF009
    attempts: Attempts = Attempts()  # noqa: RUF009
    closed_action: Action | None = None  # This is the last action that the call has waited for.
    _phase: Phase = New()

    @property
    def phase(self) -> Phase:
        return self._phase

    def transition(self, trigger: str, facts: GuardFacts = _NO_FACTS) -> "Transition":
        """Look the trigger up in the table. The phase changes when the caller enters the destination."""
        row = MACHINE.choose(source := type(self._phase), trigger, self, facts)
        assert row, f"a call that is {source.__name__} has no row for {trigger}"
        return Transition(self, row, row.dest or source)

    def fire(self, trigger: str, phase: Phase) -> None:
        """Make a transition whose destination the caller knows."""
        self.transition(trigger).enter(phase)

    def update_phase(self, **changes: Any) -> None:
        """Change the data of the phase that the call is in."""
        phase: Any = self._phase
        self._phase = replace(phase, **changes)

    def copy(self) -> "Call":
        twin = object.__new__(Call)
        twin.__dict__ = self.__dict__.copy()
        return twin

    @property
    def move(self) -> Move | None:
        return self.purpose if type(self.purpose) is Move else None

    @property
    def branch(self) -> Branch | None:
        return self.purpose if type(self.purpose) is Branch else None

    @property
    def has_open_branches(self) -> bool:
        return type(self._phase) in (WaitingForBranches, RollingBack)

    @property
    def is_parallel_child(self) -> bool:
        """Whether a model has called a child with `parallel=True`. An edge always starts alone."""
        return self.safety.parallel and self.purpose is None

    @property
    def undoes(self) -> UndoRecord | None:
        return self.purpose if type(self.purpose) is UndoRecord else None

    @property
    def is_review(self) -> bool:
        return isinstance(self.purpose, str) and self.purpose == "review"

    @property
    def is_internal(self) -> bool:
        """Whether the library made this call. No model gets the result of an undo or a review."""
        return self.purpose is not None and type(self.purpose) not in (Move, Branch)

    @property
    def is_lookup(self) -> bool:
        """Whether the call's present or next effect is the tool's `reconcile`."""
        phase = self._phase
        return (
            phase.is_lookup if type(phase) is HoldingLateResult else type(phase) in (NeedsLookup, LookingUp)
        )

    @property
    def idempotency_key(self) -> str:
        """The key of the call's attempts, or before the first one the key that its votes have reserved."""
        return self.attempts.key or self.approval.reserved_key

    @property
    def effect(self) -> int:
        """The id of the effect that is in flight, or 0."""
        effect: int = getattr(self._phase, "effect", 0)
        return effect

    @property
    def result(self) -> Message | None:
        return getattr(self._phase, "result", None)

    @property
    def action(self) -> Action | None:
        """The call's latest action, pending or closed."""
        return getattr(self._phase, "action", self.closed_action)

    @property
    def pending(self) -> Action | None:
        action: Action | None = getattr(self._phase, "action", None)
        return action if action and action.status == "pending" else None

    @property
    def live_child(self) -> str | None:
        return self._phase.action.child_id if type(self._phase) is WaitingForChild else None

    @property
    def child_pending(self) -> tuple[Action, ...]:
        return self._phase.pending if type(self._phase) is WaitingForChild else ()

    @property
    def unsettled(self) -> bool:
        """Whether something of the call is under way or unknown, so that it cannot be skipped."""
        kind = type(self._phase)
        if kind in (Running, LookingUp, HoldingLateResult, WaitingForChild, RollingBack):
            return True
        return self.attempts.unknown and kind is not Finished and not self.safety.read_only

    @property
    def ran_elsewhere(self) -> bool:
        """Whether only a snapshot says that the call has run. A start in this database gives it a key."""
        return not self.attempts.key and bool(
            self.attempts.number or (self.result and not self.result.is_error)
        )

    @property
    def policy(self) -> Policy:
        """The rules under which the call was approved. Each doubt about it keeps them."""
        if self.undoes:
            return self.undoes.policy
        return policy.union(
            policy.without_timers(self.action) if self.action else (), self.approval.earlier_rules
        )

    def differing(self, names: Iterable[str], given: dict[str, Any], args: dict[str, Any]) -> set[str]:
        """Return those of these names for which a branch's arguments differ from this parallel call's."""
        return {
            name
            for name in names
            if not data.same(args.get(name), self.args.get(name))
            or (data.masked(args.get(name)) and not data.same(given.get(name), self.given.get(name)))
        }

    @property
    def mask(self) -> Mask:
        """Hides this call's own secrets, including any that an approver has edited in."""
        return Mask((), behind_masks(self.given, self.args))


class Transition(NamedTuple):
    """A row that the table has chosen for a call."""

    call: Call
    row: Row[type[Phase]]
    dest: type[Phase]

    def enter(self, phase: Phase) -> None:
        """Put the call in the row's destination. An action that it waited for must have been closed."""
        call = self.call
        assert type(phase) is self.dest and not call.pending, (self.row, call.phase, phase)
        call.closed_action, call._phase = call.action, phase
