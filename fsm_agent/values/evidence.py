"""The records of evidence. Their fields and digests are part of the stored format.

A record has two parts. Its *body* says who did what kind of thing and when. It is signed, and stays for good.
Its *content* has all that may be personal, with a random salt. The body holds only the content's digest, so
the content can be erased and the signature still holds.
"""

from datetime import datetime
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from pydantic import Field, ValidationError

from fsm_agent.errors import DamagedData
from fsm_agent.values import data
from fsm_agent.values.actions import Action, Decision
from fsm_agent.values.grants import Grant
from fsm_agent.values.masking import Mask
from fsm_agent.values.policy import asked_at, describe_with_condition

Json = dict[str, Any]

# An attempt is `not_started` if its intent was taken back before the tool was called.
AttemptStatus = Literal["done", "failed", "unknown", "not_happened", "not_started"]

_ACTION_FIELDS = {
    *("id", "run_id", "agent", "kind", "tool", "status", "started_by", "created_at"),
    *("args", "proposed_args", "prompt", "proposed_prompt", "policy", "decisions"),
    *("closed_at", "closed_by", "closed_because", "replaced_by"),
}


class Body(data.Value):
    """The part of a record that stays. A field that has its default is not stored."""

    id: str  # This is random.
    event: str
    at: datetime
    content: str  # This is the SHA-256 of the content's text.
    tenant: str | None = None
    run_id: str | None = None  # The records of `grant`, `draw` and `revoke` have none.
    parent_id: str | None = None
    agent: str | None = None
    tool: str | None = None
    action_id: str | None = None
    kind: str | None = None  # This is the action's kind. The start and the outcome of a call have none.
    grant_id: str | None = None
    by: str | None = None
    roles: list[str] = Field(default_factory=list)
    status: str | None = None  # This is the action's status after the event, or an `AttemptStatus`.
    idempotency_key: str | None = None  # This ties a call's votes, starts, outcomes and receipt together.
    attempt: int | None = None
    approved_by: list[str] = Field(default_factory=list)
    from_stage: str | None = None
    to_stage: str | None = None


class NewRecord(NamedTuple):
    """A record before it is salted and signed. Fields that are None are left out of both parts."""

    body: Json
    content: Json


def body_of(text: str | None) -> Body | None:
    """Return the body that a stored text has, or None if the text is damaged."""
    try:
        body = Body.model_validate_json(text or "")
    except ValidationError:
        return None
    return body if body.at.tzinfo else None


def damaged(record_pk: int) -> DamagedData:
    return DamagedData(f"record {record_pk} is not as it was signed; `verify` tells more")


def content_digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def action_digest(action: Action) -> str:
    """Return a digest of what was asked and decided. The content of an action's latest record has it."""
    masked = Mask()(action) if action.kind == "question" else action  # An answer may be a secret.
    return data.digest(masked.model_dump(mode="json", include=_ACTION_FIELDS, exclude_defaults=True))


def grant_digest(grant: Grant) -> str:
    """Return a digest of a grant as it is stored. The content of its latest record has it."""
    return data.digest(grant.model_dump(mode="json", exclude={"status"}, exclude_defaults=True))


def of_action(action: Action, event: str, reason: str | None, **body: Any) -> NewRecord:
    """Return the record of an event that has left the action as it is now."""
    seen = action.as_proposed()
    body |= {"event": event, "tool": action.tool, "action_id": action.id}
    body |= {"kind": action.kind, "status": action.status}
    content = {
        "prompt": seen.prompt,
        "args": seen.args,
        "approved_args": action.args if action.proposed_args is not None else None,
        "policy": [describe_with_condition(rule) for rule in action.policy],
        "asked_at": asked_at(action),
        "reason": reason,
        "replaced_by": action.replaced_by,
    }
    return NewRecord(body, content)


def of_decision(action: Action, idempotency_key: str) -> NewRecord:
    """Return the record of the action's latest decision."""
    made: Decision = (Mask()(action) if action.kind == "question" else action).decisions[-1]
    who = {"by": made.by, "roles": made.roles or None}
    record = of_action(action, made.verdict, made.reason, idempotency_key=idempotency_key or None, **who)
    record.content.update(edit=made.args, value=made.value)
    return record


def of_grant(grant: Grant, roles: tuple[str, ...]) -> NewRecord:
    """Return the record of a grant that has just been made, or revoked, by a person with these roles."""
    body = {
        "event": "revoke" if grant.revoked_at else "grant",
        "at": grant.revoked_at or grant.created_at,
        "agent": grant.agent,
        "tool": grant.tool,
        "grant_id": grant.id,
        "by": grant.revoked_by or grant.by,
        "roles": roles or None,
    }
    content = {
        "terms": grant.terms(),
        "expires_at": grant.expires_at,
        "reason": grant.revoked_because if grant.revoked_at else grant.reason,
        "grant": grant_digest(grant),
    }
    return NewRecord(body, content)


def of_draw(grant: Grant, at: datetime) -> NewRecord:
    """Return the record of what a grant has spent, after calls have drawn from it or given back."""
    body = {"event": "draw", "at": at, "agent": grant.agent, "tool": grant.tool, "grant_id": grant.id}
    return NewRecord(body, {"used": grant.used, "spent": grant.spent or None, "grant": grant_digest(grant)})
