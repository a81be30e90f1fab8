"""The grants that one caller may read and revoke, for the API and the inbox."""

from typing import Any

from fsm_agent.authorization import READ
from fsm_agent.http.access import Caller
from fsm_agent.store import grants as rows
from fsm_agent.values import grants, policy
from fsm_agent.values.grants import Grant


async def _sees_all(caller: Caller) -> bool:
    """Return whether the caller may read everyone's grants.

    Without `allow_grants`, `authorize` may have been written with no thought of them, so that needs a role.
    """
    return (caller.allow_grants or caller.is_operator_or_auditor) and await caller.may(READ, None)


async def visible(caller: Caller, by: str | None = None, **filters: Any) -> list[Grant]:
    """Return a page of the caller's own grants, or of everyone's if the caller may see those."""
    if not await _sees_all(caller):
        if by is not None and not policy.same_person(by, caller.actor.name):
            return []
        by = caller.actor.name
    return await caller.fsm.grants(by=by, **filters)


async def one(caller: Caller, grant_id: str) -> Grant:
    """Return a grant. One that the caller may not read is reported as unknown."""
    grant = await caller.fsm._with_time(None, lambda tx, now: grants.with_status(rows.get(tx, grant_id), now))
    if not (policy.same_person(grant.by, caller.actor.name) or await _sees_all(caller)):
        raise rows.unknown(grant_id)
    return grant


async def revoke(caller: Caller, grant_id: str, reason: str | None) -> Grant:
    await one(caller, grant_id)
    await caller.require("revoke", None)
    return await caller.fsm.revoke(grant_id, by=caller.actor, reason=reason)
