"""The actions that a run waits for, and the people and decisions that settle them."""

from collections.abc import Iterable, Set
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field
from pydantic_core import from_json

from fsm_agent.values import data
from fsm_agent.values.data import Value
from fsm_agent.values.files import FileRef

Kind = Literal["approval", "question", "in_doubt", "wait", "child"]
Status = Literal["pending", "approved", "rejected", "answered", "resolved", "expired", "withdrawn"]
Resolution = Literal["happened", "not_happened", "retry"]
DoubtSubject = Literal["call", "undo", "failed_undo", "late_result"]
# The ids of the library's own calls begin with these. So does the name of an undo's tool.
BRANCH_ID, REVIEW_ID, UNDO_ID = "branch_", "review_", "undo_"
_Seconds = Annotated[float, Field(gt=0, le=data.MAX_SECONDS)]


def names(value: str | Iterable[str] | None, what: str) -> list[str]:
    """Return one name or several as a checked list. A string is one name, not its letters."""
    several = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    checked = [] if value is None else [data.name(each, what) for each in several]
    # A set's order differs between processes, which must all store the same rule.
    return sorted(checked) if isinstance(value, Set) else checked


class Actor(Value):
    """A person and their roles. The library trusts what the application says here."""

    name: str
    roles: list[str]
    tenant: str | None = None  # The HTTP app shows the person only this tenant's data.

    def __init__(self, name: str, roles: str | Iterable[str] = (), tenant: str | None = None) -> None:
        fields: dict[str, Any] = {"name": data.name(name, "a person's name"), "roles": names(roles, "a role")}
        fields["tenant"] = None if tenant is None else data.name(tenant, "a tenant's name")
        super().__init__(**fields)


class BareName(Actor):
    """A person whom the application gave by name alone, with no roles. They may settle any doubt."""

    def __init__(self, name: str) -> None:
        super().__init__(name)


def actor_of(given: str | Actor | None, what: str) -> Actor | None:
    return given if given is None or isinstance(given, Actor) else BareName(data.name(given, what))


class Decision(Value):
    """One person's verdict on one action. `by`, `roles` and `at` are filled in when it is stored."""

    action_id: str
    verdict: Literal["approve", "reject", "answer", "happened", "not_happened", "retry"]
    args: dict[str, Any] | None = None
    value: Any = None
    reason: str | None = None
    stop: bool = False
    by: str | None = None
    roles: list[str] = Field(default_factory=list)
    at: datetime | None = None
    remember: Literal["session"] | None = None  # The approval also grants its tool for the session.


class Rule(Value):
    """The requirements of one `Approval`, as data. Durations are in seconds."""

    roles: tuple[str, ...] = ()
    quorum: int = Field(default=1, ge=1)
    exclude_starter: bool = False
    editable: tuple[str, ...] | None = None  # None means every argument.
    expires: _Seconds | None = None
    escalate_after: _Seconds | None = None
    escalate_to: tuple[str, ...] = ()
    when: str | None = None  # This is the rule's condition in words. It has no part in counting votes.
    people: tuple[str, ...] = ()
    routed: tuple[Literal["roles", "people"], ...] = ()  # A function worked these fields out from the call.
    routed_by: str = ""  # This is a digest of those functions' code.
    separate: bool = False
    exclude_requesters: bool = False
    standing: bool = False
    number: int = 0  # This tells apart the separate or routed rules of a policy that are otherwise alike.
    branch: str = ""  # A branch must meet this rule too, for the other branch of this name or for "its edge".

    @property
    def restricted(self) -> bool:
        """Whether only the rule's roles and people may vote. A routed rule that has neither admits nobody."""
        return bool(self.roles or self.people or self.routed)


Policy = tuple[Rule, ...]


class Excluded(NamedTuple):
    """The people whom a rule may keep from voting, because they asked for the work."""

    starters: tuple[str, ...] = ()
    requesters: tuple[str, ...] = ()  # These others steered, followed up, answered or signalled.


class StandingVote(Value):
    """A grant that counts towards an action. `used_at` is when the call started under it."""

    grant_id: str
    by: str
    roles: tuple[str, ...] = ()
    used_at: datetime | None = None


class Move(Value):
    """The stages between which a workflow edge's call moves the run."""

    source: str
    dest: str
    on_reject: str | None = None


class Branch(Value):
    """A call's place in a `parallel` tool: it is the branch `name` of the call `call_id` of `tool`."""

    name: str
    tool: str
    call_id: str
    stage: str | None = None  # If `tool` is an edge's trigger, this is that edge's source.

    @property
    def own_call_id(self) -> str:
        return f"{BRANCH_ID}{self.name}:{self.call_id}"


class Doubt(Value):
    """The details of an `in_doubt` action: its subject, what went wrong, and how to look the call up.

    A `late_result` is about a call that was settled, and whose own result then said otherwise.
    """

    about: DoubtSubject
    reason: str
    may_still_run: bool = False  # The call was left running, so it may yet have its effect.
    can_retry: bool = True  # This is False for a late result, and for a call of a cancelled run.
    idempotency_key: str = ""
    started_at: datetime | None = None  # This is when the latest attempt began.
    attempts: int = 0
    approved_by: tuple[str, ...] = ()


class Signal(Value):
    """A signal that no `Wait` has taken yet."""

    name: str
    payload: Any = None

    def as_text(self) -> str:
        """Return the signal in the form in which it is queued."""
        return data.dumps([self.name, self.payload])

    @classmethod
    def from_text(cls, text: str) -> "Signal":
        name, payload = from_json(text)
        return cls(name=name, payload=payload)


class Action(Value):
    """Something that a run waits for."""

    id: str
    run_id: str
    agent: str
    tenant: str | None = None
    labels: dict[str, str] = Field(default_factory=dict)  # These are its run's.
    kind: Kind
    status: Status = "pending"
    tool: str
    call_id: str = ""
    args: dict[str, Any]
    proposed_args: dict[str, Any] | None = None  # This is set if an edit has changed `args`.
    prompt: str
    proposed_prompt: str | None = None  # This is set if an edit has changed `prompt`.
    rationale: str = ""
    json_schema: dict[str, Any] | None = None
    to: list[str] = Field(default_factory=list)
    policy: Policy = ()  # An approval needs every rule met. A doubt needs one person whom any rule admits.
    decisions: list[Decision] = Field(default_factory=list)
    standing: tuple[StandingVote, ...] = ()
    started_by: str | None = None
    co_starters: tuple[str, ...] = ()  # These people's `start` became a message to the run.
    requesters: tuple[str, ...] = ()  # These others steered, followed up, answered or signalled.
    move: Move | None = None
    branch: Branch | None = None
    doubt: Doubt | None = None
    signal: str | None = None
    into: str | None = None  # This var gets the answer or the signal's payload.
    child_id: str | None = None
    created_at: datetime
    expires_at: datetime | None = None
    asked_at: datetime | None = None  # Escalation counts from this time, or else from `created_at`.
    escalated_at: datetime | None = None
    closed_at: datetime | None = None
    closed_by: str | None = None
    closed_because: str | None = None
    replaced_by: str | None = None  # An edit or a deploy opened that action in place of this one.
    files: list[FileRef] = Field(default_factory=list)  # These are the files in `args`.
    proposed_files: list[FileRef] = Field(default_factory=list)  # These are the files in `proposed_args`.

    @property
    def starters(self) -> tuple[str, ...]:
        """Everyone whom `exclude_starter` keeps from voting."""
        return (self.started_by, *self.co_starters) if self.started_by else self.co_starters

    @property
    def excluded(self) -> Excluded:
        return Excluded(self.starters, self.requesters)

    @property
    def editable(self) -> list[str] | None:
        """The arguments that every rule lets an approver change. None means all of them."""
        limits = [rule.editable for rule in self.policy if rule.editable is not None]
        return [name for name in limits[0] if all(name in each for each in limits)] if limits else None

    def as_pending(self, votes: int, at: datetime) -> "Action":
        """Return the action as it was at a time when it was pending, with its first `votes` decisions."""
        unset = dict.fromkeys(["closed_at", "closed_by", "closed_because", "replaced_by"])
        if self.escalated_at and self.escalated_at > at:
            unset["escalated_at"] = None
        changes = {"status": "pending", "decisions": self.decisions[:votes], **unset}
        return self.as_proposed().model_copy(update=changes)

    def as_proposed(self) -> "Action":
        """Return the action with the arguments and prompt that its voters saw, before an edit settled it."""
        if self.proposed_args is None:
            return self
        proposal: dict[str, Any] = {"args": self.proposed_args, "prompt": self.proposed_prompt or self.prompt}
        if self.files or self.proposed_files:
            proposal |= {"files": self.proposed_files, "proposed_files": []}
        return self.model_copy(update={**proposal, "proposed_args": None, "proposed_prompt": None})
