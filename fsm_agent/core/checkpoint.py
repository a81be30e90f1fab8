"""Everything that is known about a run, at one version."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self, get_args

from pydantic_core import from_json

from fsm_agent.core.actions import Action
from fsm_agent.core.data import dumps, instant
from fsm_agent.core.lifecycle import State
from fsm_agent.core.messages import Message, Usage
from fsm_agent.core.runs import Ending, Run

Queue = Literal["steering", "follow_ups"]
QUEUES: tuple[Queue, ...] = get_args(Queue)
ClaimKind = Literal["start", "resume", "recover"]


def _unshared(action: Action) -> Action:
    """A new action's schema is the tool's own object, which later calls are checked against."""
    return action.model_copy(update={"json_schema": from_json(dumps(action.json_schema))})


class _Copyable:
    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin


@dataclass(frozen=True)
class Safety:
    """What a tool's author declared. It is stored with each intent: recovery must not trust newer code."""

    idempotent: bool = False
    read_only: bool = False
    transactional: bool = False
    reconciles: bool = False
    retries: int = 0


@dataclass(frozen=True)
class Execution:
    """A call with a side effect was started. `result` is the beginning of its result, if it has one."""

    id: str
    call_id: str
    tool: str
    digests: tuple[str, ...]  # of what the model wrote and, if that differs, of the arguments that ran
    result: str | None = None


@dataclass
class Call(_Copyable):
    """A call of the latest reply, until its result is among the messages."""

    id: str
    tool: str
    # As the model wrote them, with any edit laid over; and validated, with defaults, as the tool gets them.
    given: dict[str, Any] = field(default_factory=dict)
    args: dict[str, Any] = field(default_factory=dict)
    vetted: bool = False  # `args` is set, and a person was asked if that is needed
    repeats: Execution | None = None  # the same call ran before the run was restored
    # Once gated, always gated: removing a tool's gate must not release a call that is waiting.
    gated: bool = False
    action: Action | None = None
    approved_by: tuple[str, ...] = ()
    edit: str = ""

    safety: Safety = Safety()
    key: str = ""
    attempt: int = 0
    flight: int = 0  # the id of the effect that is carrying it out
    failures: int = 0
    last_error: str = ""
    not_before: float = 0

    unknown: bool = False  # an attempt may or may not have had its side effect
    lost: tuple[int, ...] = ()  # effects whose result never came
    lingering: bool = False  # one of those may still be running
    recoveries: int = 0
    lookup: bool = False  # its next effect is the tool's `reconcile`
    permit: bool = False  # a person said to run it again

    result: Message | None = None
    journalled: bool = False  # the result is, though it waits for an earlier call's

    @property
    def pending(self) -> Action | None:
        return self.action if self.action and self.action.status == "pending" else None

    @property
    def finished(self) -> bool:
        return self.result is not None and not self.flight

    @property
    def unsettled(self) -> bool:
        return bool(self.flight) or (self.result is None and self.unknown and not self.safety.read_only)


@dataclass
class Head(_Copyable):
    """The small part of a run that each commit rewrites."""

    created_at: float
    updated_at: float
    fingerprint: str  # of the arguments of `start`
    started_by: str | None = None
    ending: Ending | None = None
    error: str | None = None
    held: bool = False
    next_claim: ClaimKind = "resume"
    origin: tuple[str, int] | None = None  # the run and the sequence that `before_run` started it from
    skipped: int = 0  # how many versions the run has had elsewhere, beyond its own

    calls: list[Call] = field(default_factory=list)
    steering: tuple[str, ...] = ()
    follow_ups: tuple[str, ...] = ()

    turn: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    # Limits count from here. `retry` moves both up.
    turn_base: int = 0
    token_base: int = 0

    effects: int = 0  # the last effect id given out
    asking: int = 0  # the id of the model call in flight
    preparing: int = 0  # the id of the `before_run` in flight
    model_failures: int = 0
    model_recoveries: int = 0
    not_before: float = 0

    @property
    def halted(self) -> bool:
        return self.held and self.ending != "cancelled"

    def start_afresh(self) -> None:
        self.ending = self.error = None
        self.turn_base, self.token_base = self.turn, self.input_tokens + self.output_tokens
        self.model_failures = self.model_recoveries = 0
        self.not_before = 0


@dataclass
class Checkpoint(_Copyable):
    """A run. Only `step` changes one, and only its own copy: the large parts are replaced, never mutated."""

    pk: int  # the store's handle
    run_id: str
    agent: str
    state: State
    version: int
    epoch: int  # rises whenever a driver gains or loses the run
    wake_at: float | None  # when a worker should look: the end of a lease or of a delay
    head: Head

    messages: tuple[Message, ...] = ()
    call_ids: frozenset[str] = frozenset()
    input: Any = None
    output: Any = None
    vars: dict[str, Any] = field(default_factory=dict)
    passed: tuple[Execution, ...] = ()  # what a restore has passed over

    @property
    def settled(self) -> bool:
        return not any(call.unsettled for call in self.head.calls)

    @property
    def blocked(self) -> bool:
        calls = self.head.calls
        return bool(calls) and calls[0].pending is not None

    def call(self, call_id: str) -> Call | None:
        return next((call for call in self.head.calls if call.id == call_id), None)

    def pending_call(self, action_id: str) -> Call | None:
        return next((c for c in self.head.calls if c.pending and c.pending.id == action_id), None)

    def set_messages(self, messages: Sequence[Message]) -> None:
        self.messages, self.call_ids = (), frozenset()
        self.append(messages)

    def append(self, messages: Sequence[Message]) -> None:
        self.messages += tuple(messages)
        if ids := [call.id for message in messages for call in message.calls]:
            self.call_ids = self.call_ids.union(ids)

    def to_run(self) -> Run:
        head = self.head
        return Run(
            id=self.run_id,
            agent=self.agent,
            state=self.state,
            version=self.version,
            input=self.input,
            output=self.output,
            error=head.error,
            pending=[_unshared(call.pending) for call in head.calls if call.pending],
            steering=list(head.steering),
            follow_ups=list(head.follow_ups),
            messages=list(self.messages),
            vars=from_json(dumps(self.vars)) if self.vars else {},
            usage=Usage(input_tokens=head.input_tokens, output_tokens=head.output_tokens),
            started_by=head.started_by,
            ending=head.ending,
            held=head.held,
            created_at=instant(head.created_at),
            updated_at=instant(head.updated_at),
        )
