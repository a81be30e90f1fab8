"""What a run waits for, and who settles it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from fsm_agent.core import data
from fsm_agent.core.data import Value

Kind = Literal["approval", "question", "in_doubt", "wait", "child"]
Status = Literal["pending", "approved", "rejected", "answered", "resolved", "expired", "withdrawn"]
Resolution = Literal["happened", "not_happened", "retry"]


def names(value: str | Iterable[str] | None, what: str) -> list[str]:
    """One name or several. A bare string is one name, not its letters."""
    several = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [] if value is None else [data.name(each, what) for each in several]


class Actor(Value):
    """A person and their roles. The library trusts what the application says here."""

    name: str
    roles: list[str]

    def __init__(self, name: str, roles: str | Iterable[str] = ()) -> None:
        super().__init__(**{"name": data.name(name, "a person's name"), "roles": names(roles, "a role")})  # noqa: PIE804


class Decision(Value):
    """One person's verdict on one action. `by` and `at` are filled in when it is stored."""

    action_id: str
    verdict: Literal["approve", "reject", "answer", "happened", "not_happened", "retry"]
    args: dict[str, Any] | None = None
    value: Any = None
    reason: str | None = None
    stop: bool = False
    by: str | None = None
    at: datetime | None = None


class Action(Value):
    """Something that a run waits for."""

    id: str
    run_id: str
    agent: str
    kind: Kind
    status: Status = "pending"
    tool: str
    call_id: str = ""
    args: dict[str, Any]
    proposed_args: dict[str, Any] | None = None  # set where an edit has changed `args`
    prompt: str
    rationale: str = ""
    json_schema: dict[str, Any] | None = None
    to: list[str] = Field(default_factory=list)
    decisions: list[Decision] = Field(default_factory=list)
    created_at: datetime
    expires_at: datetime | None = None
    closed_at: datetime | None = None
    closed_by: str | None = None
    closed_because: str | None = None

    def as_pending(self, votes: int) -> "Action":
        """The action as it was while it waited, with its first `votes` decisions."""
        unset = dict.fromkeys(["proposed_args", "closed_at", "closed_by", "closed_because"])
        args = self.args if self.proposed_args is None else self.proposed_args
        return self.model_copy(
            update={"status": "pending", "args": args, "decisions": self.decisions[:votes], **unset}
        )
