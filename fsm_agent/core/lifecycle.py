"""The lifecycle of a run, as one table. `call.py` has the table for each of its calls.

A run that has work and no driver is `idle`. A driver claims it, and it is `running` for as long as that
driver calls the model and the tools. When nothing can go on without a person, it is `awaiting_input`. Input
that lets it go on makes it `resuming`, until a driver claims it again. It ends `done`, `failed` or
`cancelled`.

`Draft.fire` is the only way in which a state changes. The diagrams and the manual's table are made from
`TABLE`.
"""

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.machine import Row, StateMachine
from fsm_agent.errors import InvalidTransition
from fsm_agent.values.runs import (
    AWAITING_INPUT,
    CANCELLED,
    DONE,
    ENDED,
    FAILED,
    IDLE,
    LIVE,
    RESUMING,
    RUNNING,
    State,
)

START, INITIAL = "start", IDLE
ANY = tuple(State)
NOT_RUNNING = tuple(state for state in State if state is not RUNNING)
_INPUT = "approve reject answer steer signal expire"

# fmt: off
TABLE: tuple[Row[State], ...] = (
    # A driver takes the run, works, and lets go.
    Row("claim", (IDLE, RESUMING), RUNNING, "a driver takes the run, once it is due"),
    Row("advance", (RUNNING,), None, "a reply, a result or a delivered message is stored"),
    Row("pause", (RUNNING,), AWAITING_INPUT, "a pending action blocks the run"),
    Row("defer", (RUNNING,), IDLE, "a retry delay or a hold begins, or the driver stops"),
    Row("recover", (RUNNING,), IDLE, "the driver's lease has run out"),
    Row("finish", (RUNNING,), DONE, "there is an output, and both queues are empty", "may_end"),
    Row("fail", (RUNNING,), FAILED, "the model fails for good, or a limit is reached", "may_end"),
    Row("stop", (RUNNING,), CANCELLED, "it completes a cancel that was asked for earlier", "may_end"),
    # A submitted call needs a driver only to call its tool.
    Row("pause", (IDLE, RESUMING), AWAITING_INPUT, "a pending action blocks the call", "submitted"),
    Row("finish", (IDLE, RESUMING), DONE, "the call has its result", "submitted may_end"),
    Row("fail", (IDLE, RESUMING), FAILED, "the call has failed", "submitted may_end"),
    Row("stop", (IDLE, RESUMING), CANCELLED, "the call is rejected, or has expired", "submitted may_end"),
    # Input comes from a person, a timer, a tool or another run of the family.
    Row(f"{_INPUT} resolve late_result child", (AWAITING_INPUT,), RESUMING, "the input lets the run go on",
        "unblocked"),
    Row(_INPUT, LIVE, None, "the input is stored for later"),
    Row("escalate", LIVE, None, "more roles may decide an approval"),
    Row("child", LIVE, None, "a child waits for something else, or the run has other calls side by side"),
    Row("add_starter", LIVE, None, "someone's start has become a message to a run above it"),
    Row("add_requester", LIVE, None, "someone has steered, answered or signalled a run above it"),
    Row("resolve", ANY, None, "a doubt is resolved, and the run's state stays"),
    Row("late_result", ANY, None, "a call ends after its driver gave up on it, or a lost driver reports"),
    Row("follow_up clear_queues", LIVE, None, "a queue changes"),
    # Background calls outlive the run that made them.
    Row("outcome", LIVE, None, "a background call's outcome is queued as a follow-up"),
    Row("forward", ENDED, None, "an outcome that is still queued goes on to the session"),
    Row("withdraw", (DONE, FAILED), None, "a cancel finds nothing to stop but background calls"),
    # A person, or a parent, changes the course of the run.
    Row("cancel", (IDLE, AWAITING_INPUT, RESUMING), CANCELLED, "nothing is under way", "may_end"),
    Row("cancel", (AWAITING_INPUT,), RESUMING, "something is left to undo", "unblocked"),
    Row("cancel", (FAILED,), IDLE, "something is left to undo"),
    Row("cancel", LIVE, None, "something is under way, so only `ending` is set"),
    Row("retry", (FAILED,), IDLE, "the run goes on from its last stored step"),
    Row("undo", (DONE,), IDLE, "it is a child, and its parent undoes what it did"),
    Row("move", (IDLE, AWAITING_INPUT, RESUMING, FAILED), IDLE, "a person puts the run in another stage"),
    Row("hold unhold", LIVE, None, "`held` changes; no driver claims a held run"),
    # The run becomes what a snapshot says.
    Row("restore", NOT_RUNNING, DONE, "the snapshot is done", "restored_done"),
    Row("restore", NOT_RUNNING, FAILED, "the snapshot is failed", "restored_failed"),
    Row("restore", NOT_RUNNING, CANCELLED, "the snapshot is cancelled", "restored_cancelled"),
    Row("restore", NOT_RUNNING, IDLE, "the restored run has work to do", "unblocked"),
    Row("restore", NOT_RUNNING, AWAITING_INPUT, "the restored run waits for an action"),
)
# fmt: on


def may_end(run: Checkpoint, end: State | None) -> bool:
    """No call is in flight, in doubt or left to undo, no dispute is open, and no child is live."""
    return run.settled and not run.owes_undo


def unblocked(run: Checkpoint, end: State | None) -> bool:
    """The run can do something without further input."""
    return not run.blocked


def submitted(run: Checkpoint, end: State | None) -> bool:
    """The run is one submitted call."""
    return run.head.submission is not None


def restored_done(run: Checkpoint, end: State | None) -> bool:
    """The snapshot was done, and the run has no message queued."""
    return end is DONE


def restored_failed(run: Checkpoint, end: State | None) -> bool:
    """The snapshot had failed."""
    return end is FAILED


def restored_cancelled(run: Checkpoint, end: State | None) -> bool:
    """The snapshot was cancelled, or was being cancelled and has nothing left to settle."""
    return end is CANCELLED


_GUARDS = may_end, unblocked, submitted, restored_done, restored_failed, restored_cancelled
MACHINE = StateMachine(TABLE, _GUARDS)

_FROM_FAMILY = "child", "undo", "add_starter", "add_requester", "outcome", "forward", "withdraw"
_NOT_COMMANDS = *_FROM_FAMILY, "late_result", "expire", "escalate", "pause", "finish", "fail", "stop"


def next_state(run: Checkpoint, trigger: str, end: State | None = None) -> State:
    """Return the state to which the trigger leads. `end` is the state in which a snapshot had ended."""
    if row := MACHINE.choose(run.state, trigger, run, end):
        return row.dest or run.state
    require(run.state, trigger)
    raise InvalidTransition(f"cannot {trigger} a run that is {run.state} while a call is unsettled")


def require(state: State, trigger: str) -> None:
    """Refuse a trigger that has no row in this state, and name the commands that have one."""
    if trigger not in (triggers := MACHINE.triggers(state)):
        # A run that has ended has a doubt to resolve only in the rare case of a late result.
        unnamed = (*_NOT_COMMANDS, "resolve") if state in ENDED else _NOT_COMMANDS
        allowed = ", ".join(each for each in triggers if each not in unnamed)
        raise InvalidTransition(f"cannot {trigger} a run that is {state}; allowed in that state: {allowed}")
