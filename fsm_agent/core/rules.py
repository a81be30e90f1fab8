"""All that `step` may know of the world outside the run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from fsm_agent.core.actions import Action, Actor
from fsm_agent.core.checkpoint import Safety


@dataclass(frozen=True)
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

    def plan(self, tool: str, given: dict[str, Any], stored: dict[str, Any] | None = None) -> Plan: ...

    def read_output(self, text: str) -> Any: ...


@dataclass(frozen=True)
class Moment:
    now: float
    seed: bytes  # random, so the ids made from it cannot be guessed
    lease: float
    rules: Rules | None = None  # None in a process without the agent's code
    actor: Actor | None = None
    draining: bool = False  # the driver is stopping: store what has ended, and start nothing
    closed: Mapping[str, Action] = field(default_factory=dict)  # settled actions that a decision names
