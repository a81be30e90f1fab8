"""All that `step` may know of the world outside the run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from fsm_agent.core.actions import Action, Actor
from fsm_agent.core.checkpoint import Execution, Queue, Safety


@dataclass(slots=True)
class Plan:
    """How today's code would run a call."""

    args: dict[str, Any]
    gated: bool
    schema: dict[str, Any]
    safety: Safety


class Rules(Protocol):
    """The agent's definition. Its methods are pure, and raise only `InvalidInput`."""

    max_turns: int
    token_budget: int | None
    model_retries: int
    has_before_run: bool

    def plan(self, tool: str, given: dict[str, Any], stored: dict[str, Any] | None = None) -> Plan: ...

    def read_output(self, text: str) -> Any: ...


@dataclass(frozen=True)
class Known:
    """What this database knows that a snapshot may not."""

    executions: Mapping[str, Execution] = field(default_factory=dict)  # of this run, and of the snapshot's
    seen: frozenset[str] = frozenset()  # ids of every message that this run has ever queued
    queued: Mapping[Queue, Sequence[str]] = field(default_factory=dict)  # ids of those queued now
    own_executions: frozenset[str] = frozenset()
    action_ids: frozenset[str] = frozenset()  # those of the snapshot's actions that are taken here


_NOTHING_KNOWN = Known()


@dataclass(slots=True)
class Moment:
    now: float
    seed: bytes  # random, so the ids made from it cannot be guessed
    lease: float
    rules: Rules | None = None  # None in a process without the agent's code
    actor: Actor | None = None
    draining: bool = False  # the driver is stopping: store what has ended, and start nothing
    closed: Mapping[str, Action] = field(default_factory=dict)  # settled actions that a decision names
    known: Known = _NOTHING_KNOWN  # for an event that brings a snapshot
