"""Small records that are stored with a run, in its row, its journal and its snapshots."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from fsm_agent.values import data
from fsm_agent.values.actions import Branch, Move, Policy
from fsm_agent.values.format import stored_as
from fsm_agent.values.messages import ToolCall

Queue = Literal["steering", "follow_ups", "signals"]
QUEUES: tuple[Queue, ...] = get_args(Queue)
ClaimKind = Literal["start", "resume", "recover"]
# An approval rule that an edge's call has met. The parts are the edge's source stage, the edge's trigger,
# the rule's `policy.digest` and its `policy.voters_digest`.
MetRule = tuple[str, str, str, str]
SUBMITTED = "tool:"  # The name of a submitted call's agent begins with this.
Trace = tuple[str, str]  # These are the W3C `traceparent` of a run's last driver, and of any command since.


class SubmittedTool(NamedTuple):
    """The tool of a submitted call. `source` is the framework or server that it comes from, or is empty."""

    name: str
    source: str
    is_gateways: bool = False  # A gateway's source ends with `@` and a digest, which is left out here.


def submitted_tool(agent: str) -> SubmittedTool | None:
    """Return the tool that an agent's name stands for, or None if it is the name of an ordinary agent."""
    source, _, name = agent.removeprefix(SUBMITTED).rpartition("/")
    source, at, _ = source.partition("@")
    return SubmittedTool(name, source, bool(at)) if agent.startswith(SUBMITTED) else None


def run_id_of(key: str) -> str:
    """Return the id of a submitted call's run. Stored runs have these ids, so this function never changes."""
    return data.digest(["submit", key])


@stored_as("safety")
@dataclass(frozen=True)
class Safety:
    """What a tool's author declared. It is stored with each intent, so recovery never trusts newer code."""

    idempotent: bool = False
    read_only: bool = False
    transactional: bool = False
    reconciles: bool = False
    retries: int = 0
    undoable: bool = False
    parallel: bool = False  # The tool runs a child, which may work beside the other children of its reply.
    has_branches: bool = False  # `parallel` has made the tool.


@stored_as("execution")
@dataclass(frozen=True)
class Execution:
    """A call with a side effect that was started. `result` is the beginning of its result, if it has one."""

    id: str
    call_id: str
    tool: str
    digests: tuple[str, ...]  # One is of what the model wrote. Another is of what ran, if that differs.
    result: str | None = None


@stored_as("undo_record")
@dataclass(frozen=True)
class UndoRecord:
    """A call that is known to have happened, and that its tool can undo."""

    id: str
    tool: str
    stage: str | None  # If the call was an edge's, this is that edge's source.
    given: dict[str, Any]
    args: dict[str, Any]
    result: Any = None
    from_snapshot: bool = False  # Only a snapshot says that the call happened.
    child_id: str | None = None  # This child run did the work, and has undo records of its own.
    policy: Policy = ()  # These rules say who may settle a doubt about the undo.
    bound: dict[str, str] = field(default_factory=dict)  # This is the call's `bound`.
    branch: Branch | None = None


@stored_as("branch_spec")
@dataclass(frozen=True)
class BranchSpec:
    """One branch of a `parallel` tool: the name of the branch's own tool, and the arguments that it takes."""

    tool: str
    arguments: tuple[str, ...]

    def pick(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {name: arguments[name] for name in self.arguments if name in arguments}


@stored_as("parallel_call")
@dataclass(frozen=True)
class ParallelCall:
    """A call of a `parallel` tool that has opened its branches. The branches are in no message."""

    call_id: str
    given: dict[str, Any]
    args: dict[str, Any]
    branches: dict[str, BranchSpec]
    move: Move | None = None
    declined: str = ""  # A person or a deadline has said no to the branch of this name.

    def branch_calls(self, made: ToolCall) -> list[tuple[Branch, ToolCall]]:
        """Return each branch with its call, as if the model that wrote `made` had written those too."""
        stage, calls = self.move.source if self.move else None, []
        for name, spec in self.branches.items():
            branch = Branch(name=name, tool=made.name, call_id=made.id, stage=stage)
            own = {"id": branch.own_call_id, "name": spec.tool, "args": spec.pick(self.given)}
            calls.append((branch, made.model_copy(update=own)))
        return calls


@stored_as("finding")
@dataclass(frozen=True)
class Finding:
    """What a person or a lookup concluded about attempts whose results had not come, and still may."""

    effects: tuple[int, ...]
    happened: bool
    attempt: int  # The call had had this many attempts by then.
    by: str | None = None  # This is None if no person said so.
    retried: bool = False
    undo_record_id: str | None = None


@stored_as("parent")
@dataclass(frozen=True)
class Parent:
    """The run that a child works for."""

    run_id: str
    root_id: str
    root_pk: int
    depth: int
    has_cost_budget: bool = False  # That run, or an ancestor of it, has a `cost_budget`.


@stored_as("submission")
@dataclass(frozen=True)
class Submission:
    """What a run knows of the call that was submitted to it. The fields after `tool` are set when it ends."""

    key: str
    tool: str
    status: Literal["done", "rejected", "failed"] | None = None
    error: str | None = None
    args: dict[str, Any] | None = None  # These are set if an edit or a deploy has changed the run's input.
    approved_by: tuple[str, ...] = ()
    edit: str = ""  # These words tell a model of an approver's edit.
    starter_digest: str = ""  # Only a tombstone has this, in place of its starter's name.


@stored_as("background_call")
@dataclass(frozen=True)
class BackgroundCall:
    """A call that the run `caller_id` has handed off to the run `run_id`."""

    run_id: str
    caller_id: str
    call_id: str
    tool: str
    digests: tuple[str, ...]  # A later call that has one of these is the same call.
    agent: str = ""  # This agent made the call.


@stored_as("window_start")
@dataclass(frozen=True)
class WindowStart:
    """The first message of the context window. Its run may be an earlier one of the session."""

    run_pk: int
    index: int
    summary_pk: int  # This run's latest summary stands for the earlier messages.


@stored_as("summary")
@dataclass(frozen=True)
class Summary:
    """What is still sent of the messages that have left the window."""

    text: str = ""
    pinned: tuple[str, ...] = ()


NO_SAFETY, NO_SUMMARY = Safety(), Summary()
