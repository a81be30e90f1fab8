"""A run and its history, as users see them."""

from datetime import datetime
from typing import Any, Literal

from fsm_agent.core.actions import Action
from fsm_agent.core.data import Value
from fsm_agent.core.lifecycle import State
from fsm_agent.core.messages import Message, Usage

Ending = Literal["failed", "cancelled"]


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
    messages: list[Message]
    vars: dict[str, Any]
    usage: Usage
    started_by: str | None
    ending: Ending | None
    held: bool
    created_at: datetime
    updated_at: datetime


class Transition(Value):
    """One line of a run's history. The first, `start`, has no source."""

    run_id: str
    version: int
    trigger: str
    source: State | None
    dest: State
    at: datetime
    by: str | None = None
    action_id: str | None = None
    detail: str = ""
