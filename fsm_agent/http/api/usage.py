"""The routes for totals of usage, and for the list of tenants."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, BeforeValidator

from fsm_agent.errors import NotAllowed
from fsm_agent.http.access import READ, Caller, CurrentCaller
from fsm_agent.http.api.routing import api_router
from fsm_agent.values.data import brief
from fsm_agent.values.usage import Total, as_list

router = api_router("queries")


def _iso_time(text: str) -> datetime:
    """Parse a time as the command line does. Pydantic would take `20300131` for seconds since 1970."""
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        raise ValueError(
            f"give a time such as 2030-01-31 or 2030-01-31T09:00Z, with a + written as %2B, not {brief(text)}"
        ) from None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


_Time = Annotated[datetime, BeforeValidator(_iso_time)]


class Totals(BaseModel):
    items: list[Total]


class Tenants(BaseModel):
    items: list[str]


@router.get("/usage")
async def get_usage(
    caller: CurrentCaller,
    group_by: Annotated[str, Query(description="agent, user, tenant, day, or a label's name.")] = "agent",
    since: _Time | None = None,
    until: _Time | None = None,
) -> Totals:
    """Sum model calls' tokens and cost, from `since` and before `until`. The default zone is UTC."""
    await caller.require(READ, None)
    if group_by == "tenant":
        await _require_to_see_tenants(caller)
    elif group_by not in ("agent", "day") and not (caller.reads_all or caller.is_operator_or_auditor):
        raise NotAllowed(
            "these totals name the users or labels of runs that may be hidden, "
            "so they need the role 'operator' or 'auditor'"
        )
    return Totals(items=as_list(await caller.fsm.usage(group_by=group_by, since=since, until=until)))


@router.get("/tenants")
async def list_tenants(caller: CurrentCaller) -> Tenants:
    """List the tenants that have data. A caller who has a tenant gets only that one."""
    await caller.require(READ, None)
    await _require_to_see_tenants(caller)
    return Tenants(items=await caller.fsm.tenants())


async def _require_to_see_tenants(caller: Caller) -> None:
    """Require an operator in the default tenant, whose orchestrator tells of every other tenant."""
    if caller.fsm._tenant is None:
        caller.require_operator("this covers every tenant")
        await caller.require("tenants", None)
