"""Everything that `step` may know of the world outside the run."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Protocol

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.values.actions import Action, Actor, Move, Policy
from fsm_agent.values.files import Attachment, FileRef, unknown_file
from fsm_agent.values.grants import Grant
from fsm_agent.values.records import BranchSpec, Execution, MetRule, Queue, Safety, Trace


@dataclass(slots=True)
class Plan:
    """How today's code would run a call."""

    args: dict[str, Any]
    schema: dict[str, Any]
    safety: Safety
    policy: Policy = ()  # These rules apply to these arguments.
    met_rules: tuple[MetRule, ...] = ()  # These join `Head.met_rules` when the call starts.
    prompt: str = ""
    move: Move | None = None
    child: str | None = None
    background: bool = False
    values: dict[str, Any] = field(default_factory=dict, repr=False)  # The tool gets these for `args`.
    # A grant reads these. They are the values under the names that the schema has, as a `when` reads them.
    understood: dict[str, Any] = field(default_factory=dict, repr=False)
    bound: dict[str, str] = field(default_factory=dict)  # This becomes `Call.bound`.
    # These replace the given arguments, which had a slip.
    repaired: dict[str, Any] | None = field(default=None, repr=False)


class ToolDefinition(Protocol):
    """What the core needs of a tool."""

    @property
    def json_schema(self) -> dict[str, Any]: ...


class EdgeDefinition(Protocol):
    """What the core needs of an edge."""

    @property
    def trigger(self) -> str: ...

    @property
    def source(self) -> str: ...

    @property
    def move(self) -> Move: ...

    @property
    def tool(self) -> ToolDefinition | None: ...


class WorkflowDefinition(Protocol):
    """What the core needs of a workflow."""

    name: str
    initial: str
    final: tuple[str, ...]
    stages: tuple[str, ...]

    @property
    def edges(self) -> Sequence[EdgeDefinition]: ...

    def obstacles(self, stage: str, load_vars: Callable[[], Any]) -> Iterable[tuple[str, str | None]]: ...

    def approvals_before(self, stage: str) -> Sequence[object]: ...

    def edge(self, stage: str, trigger: str) -> EdgeDefinition | None: ...

    def edges_from(self, stage: str) -> Sequence[EdgeDefinition]: ...

    def edges_before(self, stage: str) -> Sequence[EdgeDefinition]: ...


class AgentDefinition(Protocol):
    """The agent's definition. Its methods are pure, and raise only `InvalidInput`."""

    max_turns: int
    token_budget: int | None
    cost_budget: Decimal | None
    model_retries: int
    has_before_run: bool
    automatic: bool
    max_reviews: int
    reviewer: str | None

    @property
    def workflow(self) -> WorkflowDefinition | None: ...

    @property
    def tools(self) -> Mapping[str, ToolDefinition]: ...

    def plan(
        self, run: Checkpoint, call: Call, given: dict[str, Any], stored: dict[str, Any] | None
    ) -> Plan: ...

    def branches(self, run: Checkpoint, call: Call) -> tuple[Move | None, dict[str, BranchSpec]]:
        """Return the move and the branches of a call of a `parallel` tool."""

    def has_child(self, name: str) -> bool:
        """Return whether a child agent, or the tool that runs one, has this name."""

    def choose_edge(self, run: Checkpoint) -> tuple[str, dict[str, Any]]:
        """Return the trigger and the arguments with which a run that has no model goes on."""

    def strays_from_vars(self, run: Checkpoint, call: Call) -> bool:
        """Return whether the run has no model, and yet would not have made this edge's call from its vars."""

    def review_args(self, run: Checkpoint, output: Any) -> dict[str, Any] | None:
        """Return the arguments of the call that reviews this answer, or None if the agent has no review."""

    def load_vars(self, stored: dict[str, Any]) -> Any: ...

    def var_schema(self, name: str | None) -> dict[str, Any] | None: ...

    def read_output(self, text: str) -> Any: ...

    def secrets_in_vars(self, stored: dict[str, Any]) -> Iterable[str]: ...

    def secrets_in_output(self, output: Any) -> Iterable[str]: ...


class FileStore(Protocol):
    """What the core needs of the stored files."""

    def read(self, digest: str) -> bytes: ...

    def of_session(self, run: Checkpoint, matches: Callable[[FileRef], bool]) -> list[FileRef]:
        """Return the matching files of the earlier runs of this run's session."""


class Signer(Protocol):
    """What the core needs of a signing key."""

    def sign(self, text: str) -> str: ...

    def is_signed(self, text: str, signature: str) -> bool: ...


class _NoFiles:
    def read(self, digest: str) -> bytes:
        raise unknown_file(digest)

    def of_session(self, run: Checkpoint, matches: Callable[[FileRef], bool]) -> list[FileRef]:
        return []


@dataclass(frozen=True)
class RestoreContext:
    """What this database knows that a snapshot may not."""

    # These are this run's, and the snapshot's run's.
    executions: Mapping[str, Execution] = field(default_factory=dict)
    seen: frozenset[str] = frozenset()  # These are the ids of every message that this run has ever queued.
    queued: Mapping[Queue, Sequence[str]] = field(default_factory=dict)  # These ids are queued now.
    own_executions: frozenset[str] = frozenset()
    undo_records: frozenset[str] = frozenset()  # These are the ids of all that this run has ever had.
    undone: frozenset[str] = frozenset()  # This run, or the snapshot's, is done with these undo records.
    not_undone: tuple[str, ...] = ()  # The snapshot's run has left calls of these tools standing, by now.
    action_ids: frozenset[str] = frozenset()  # These ids of the snapshot's actions are taken here.


_NO_RESTORE, _NO_FILES = RestoreContext(), _NoFiles()


@dataclass(slots=True)
class StepContext:
    """The time, the randomness, the code and the person that one step works with."""

    now: float
    seed: bytes  # This is random, so the ids that are made from it cannot be guessed.
    lease: float
    definition: AgentDefinition | None = None  # This is None in a process without the agent's code.
    actor: Actor | None = None
    draining: bool = False  # The driver is stopping, so results are stored and nothing starts.
    receivers: int = 0  # This process has this many `notify` functions.
    trace: Trace | None = None
    superseded: bool = False  # The run's session has a later run.
    closed: Mapping[str, Action] = field(default_factory=dict)  # A decision names these settled actions.
    restore: RestoreContext = _NO_RESTORE  # This is set for an event that brings a snapshot.
    # This returns the grants that may cover calls of a session and a user. Few steps need them.
    grants: Callable[[str | None, str | None], Sequence[Grant]] = lambda session_id, user: ()
    # These four are set in a process that keeps evidence.
    signer: Signer | None = None
    records_all_calls: bool = False
    is_signed_grant: Callable[[str], bool] = lambda grant_id: True
    stored_actions: Mapping[str, Action] = field(default_factory=dict)  # A decision names these.
    files: FileStore = _NO_FILES
    # The events' data may refer to these files: a command's own, or those of the run that sent the event.
    offered: Mapping[FileRef, Attachment] = field(default_factory=dict)
