"""The routes that submit one call of a registered tool, and that say where it stands."""

import time
from typing import Annotated, Any

from fastapi import Query, Response
from pydantic import Field

from fsm_agent.errors import InvalidInput, RunExists, UnknownRun
from fsm_agent.http.access import READ, Caller, CurrentCaller
from fsm_agent.http.api.routing import Body, NewId, NewLabels, User, api_router, as_json
from fsm_agent.http.file_access import attached
from fsm_agent.http.visibility import Visibility
from fsm_agent.orchestrator import submitting
from fsm_agent.values import data
from fsm_agent.values.records import run_id_of
from fsm_agent.values.runs import Outcome

router = api_router("calls")

_MAX_WAIT = 60  # Proxies commonly give up on a silent request after this many seconds.
_WAIT = "How many seconds to wait for the call to end."
_FINAL = "done", "rejected", "failed"


class Submit(Body):
    """A call to make. Repeating a `key` with the same tool and arguments returns where that call stands."""

    tool: str
    args: dict[str, Any]
    key: NewId = Field(description="Your name for this one call, such as `ticket-7/refund`.")
    user: User = None
    labels: NewLabels = None
    rationale: str = Field("", description="Why you want the call. Approvers read it.")
    wait: float = Field(0, ge=0, le=_MAX_WAIT, description=_WAIT)


@router.post(
    "/calls", response_model=Outcome, responses={204: {"description": "Stored, but you may not read it."}}
)
async def submit(caller: CurrentCaller, body: Submit) -> Response:
    """Submit one call of a tool. A worker makes it once its policy is met."""
    await caller.require("submit", None)
    given: dict[str, Any] = dict(body) | {"user": caller.user_for(body.user), "wait": None}
    given["args"] = await attached(caller, body.args)
    # A repeat stores nothing, so the key can be checked afterwards, when no racing caller can still take it.
    try:
        outcome = await caller.fsm.submit(**given, by=caller.actor, drive=False)
    except InvalidInput:
        await _require_not_hidden(caller, body.key)
        raise
    await _require_not_hidden(caller, body.key)
    shown = await _shown(caller, outcome, body.wait)
    return as_json(shown) if shown else Response(status_code=204)


@router.get("/calls/{key:path}", response_model=Outcome)
async def get_outcome(
    caller: CurrentCaller, key: str, wait: Annotated[float, Query(ge=0, le=_MAX_WAIT, description=_WAIT)] = 0
) -> Response:
    """Return where the call that was submitted under this key stands."""
    if not (shown := await _shown(caller, await _outcome(caller, key), wait)):
        raise submitting.unknown_key(key)
    return as_json(shown)


async def _outcome(caller: Caller, key: str) -> Outcome:
    """Return a key's outcome. Whoever submitted a removed call gets its status, lest they make it again."""
    try:
        return await caller.fsm.outcome(key)
    except UnknownRun:
        found = await submitting.read(caller.fsm, run_id_of(key)) if data.is_name(key) else None
        if found and found.removed and found.is_from(caller.actor):
            return found.status_alone(key)
        raise


async def _require_not_hidden(caller: Caller, key: str) -> None:
    """Refuse the key of another's hidden call. Any other response would confirm a guess at its arguments."""
    if not caller.authorize or not (found := await submitting.read(caller.fsm, run_id_of(key))):
        return
    run = None if found.removed else found.run.to_run()
    if not found.is_from(caller.actor) and not await caller.may(READ, run):
        raise RunExists(f"the key {data.brief(key)} belongs to a call that you may not read")


async def _shown(caller: Caller, outcome: Outcome, wait: float) -> Outcome | None:
    """Wait for the call to end, and return its masked outcome. Return None if the caller may not read it."""
    visibility = Visibility(caller)
    may_wait = wait and outcome.status not in _FINAL and await visibility.run(outcome.run_id)
    if may_wait and (found := await submitting.read(caller.fsm, outcome.run_id)) and not found.removed:
        outcome = (await submitting.wait_for_end(caller.fsm, found, time.monotonic() + wait)).outcome
        visibility = Visibility(caller)  # An edit may have brought a new secret.
    return await visibility.masked_outcome(outcome)
