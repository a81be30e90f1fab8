"""The route by which a service outside the database fetches a seal to keep."""

from pydantic import BaseModel
from starlette.exceptions import HTTPException

from fsm_agent.http.access import CurrentCaller
from fsm_agent.http.api.routing import api_router

router = api_router("evidence")


class LatestSeal(BaseModel):
    seal: str


@router.post("/seal")
async def seal(caller: CurrentCaller) -> LatestSeal:
    """Seal the new records of evidence, and return the latest seal. It needs the role `operator`."""
    caller.require_operator("a seal covers the whole database")
    await caller.require("seal", None)
    if not caller.fsm._setup.evidence:
        raise HTTPException(404, "this server keeps no evidence; its orchestrator would need evidence=")
    return LatestSeal(seal=await caller.fsm.seal())
