"""The routes that give commands to runs and sessions. Each only stores, and a worker does the rest."""

from contextlib import suppress
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from pydantic import Field

from fsm_agent.core.events import IfBusy
from fsm_agent.errors import InvalidInput, RunExists, UnknownRun
from fsm_agent.http.access import IMPERSONATE, READ, Caller, CurrentCaller
from fsm_agent.http.api.routing import (
    COMMAND_RESPONSES,
    Body,
    Files,
    NewId,
    NewLabels,
    Options,
    User,
    api_router,
    as_json,
    command_response,
)
from fsm_agent.http.file_access import attached
from fsm_agent.values import data
from fsm_agent.values.files import FileRef
from fsm_agent.values.records import Queue
from fsm_agent.values.runs import Removed, Run

router = api_router("commands")


class Start(Body):
    """A run to start. Repeating a `run_id` with the same arguments returns that run."""

    agent: str
    input: Any
    files: Files = Field(default_factory=list)
    run_id: NewId | None = None
    vars: dict[str, Any] | None = None
    session_id: str | None = None
    user: User = None
    if_busy: IfBusy = "raise"
    labels: NewLabels = None


class Text(Body):
    """A message for the model."""

    text: str
    files: Files = Field(default_factory=list)


class ClearQueues(Body):
    """The queues to clear. Signals stay, unless `only` names them."""

    only: Queue | None = None


class Cancel(Body):
    """A cancellation. The reason goes into the history."""

    reason: str | None = None


class SendSignal(Body):
    """A signal. It is kept until a `Wait` takes it."""

    name: str
    payload: Any = None


class MoveTo(Body):
    """A stage of the run's workflow."""

    stage: str
    reason: str | None = None


class Rewind(Body):
    """One of the run's earlier versions."""

    version: int


class Fork(Body):
    """A fork to make. By default it starts from the latest version and gets a random id."""

    version: int | None = None
    new_id: NewId | None = None


@router.post("/runs", status_code=201, **COMMAND_RESPONSES)
async def start(request: Request, caller: CurrentCaller, options: Options, body: Start) -> Response:
    """Start a run or, with `if_busy`, send the input to the session's live one."""
    await caller.require("start", None)
    user, impersonates = caller.user_for(body.user), IMPERSONATE in caller.actor.roles
    if body.session_id is not None:
        verbs = [] if body.if_busy == "raise" else [body.if_busy]
        await caller.require_own_session(body.session_id, None if impersonates else user, *verbs)
    if body.run_id is not None:
        await _require_not_hidden(caller, body.run_id)
    given: dict[str, Any] = {name: value for name, value in body if name != "files"} | {"user": user}
    given |= await attached(caller, {"input": _with_files(body.input, body.files), "vars": body.vars})
    run = await caller.fsm.start(**given, **options)
    return await _created(request, caller, run)


@router.post("/runs/{run_id:path}/steer", **COMMAND_RESPONSES)
async def steer(caller: CurrentCaller, options: Options, run_id: str, body: Text) -> Response:
    """Deliver a message once the call in flight has ended. Calls that have not started are skipped."""
    return await _command(caller, "steer", run_id, text=_with_files(body.text, body.files), **options)


@router.post("/runs/{run_id:path}/follow-up", **COMMAND_RESPONSES)
async def follow_up(caller: CurrentCaller, options: Options, run_id: str, body: Text) -> Response:
    """Deliver a message when the run would otherwise end."""
    return await _command(caller, "follow_up", run_id, text=_with_files(body.text, body.files), **options)


@router.post("/runs/{run_id:path}/clear-queues", **COMMAND_RESPONSES)
async def clear_queues(
    caller: CurrentCaller, options: Options, run_id: str, body: ClearQueues | None = None
) -> Response:
    """Drop the messages that have not been delivered."""
    return await _command(caller, "clear_queues", run_id, **dict(body or ()), **options)


@router.post("/runs/{run_id:path}/cancel", **COMMAND_RESPONSES)
async def cancel(
    caller: CurrentCaller, options: Options, run_id: str, body: Cancel | None = None
) -> Response:
    """End the run. A tool in flight or in doubt is settled first."""
    return await _command(caller, "cancel", run_id, **dict(body or ()), **options)


@router.post("/runs/{run_id:path}/retry", **COMMAND_RESPONSES)
async def retry(caller: CurrentCaller, options: Options, run_id: str) -> Response:
    """Go on with a failed run."""
    return await _command(caller, "retry", run_id, **options)


@router.post("/runs/{run_id:path}/hold", **COMMAND_RESPONSES)
async def hold(caller: CurrentCaller, options: Options, run_id: str) -> Response:
    """Stop the run at its next boundary. This does not wait for that."""
    return await _command(caller, "hold", run_id, **options)


@router.post("/runs/{run_id:path}/unhold", **COMMAND_RESPONSES)
async def unhold(caller: CurrentCaller, options: Options, run_id: str) -> Response:
    """Let a held run go on."""
    return await _command(caller, "unhold", run_id, **options)


@router.post("/runs/{run_id:path}/signal", **COMMAND_RESPONSES)
async def signal(caller: CurrentCaller, options: Options, run_id: str, body: SendSignal) -> Response:
    """Settle the first `Wait` for this name."""
    return await _command(caller, "signal", run_id, **dict(body), **options)


@router.post("/runs/{run_id:path}/move", **COMMAND_RESPONSES)
async def move(caller: CurrentCaller, options: Options, run_id: str, body: MoveTo) -> Response:
    """Put the run in a stage. No gate is asked, so this needs the role `operator`."""
    await caller.run(run_id, "move")
    caller.require_operator("a move passes by the workflow's approvals")
    return await command_response(caller, await caller.fsm.move(run_id, **dict(body), **options))


@router.post("/runs/{run_id:path}/rewind", **COMMAND_RESPONSES)
async def rewind(caller: CurrentCaller, options: Options, run_id: str, body: Rewind) -> Response:
    """Restore the run to an earlier version. Nothing is undone, and approvals are asked for again."""
    await caller.require_replay(run_id, "rewind")
    return await command_response(caller, await caller.fsm.rewind(run_id, **dict(body), **options))


@router.post("/runs/{run_id:path}/fork", status_code=201, **COMMAND_RESPONSES)
async def fork(
    request: Request, caller: CurrentCaller, options: Options, run_id: str, body: Fork | None = None
) -> Response:
    """Make a new run from a version of this one."""
    await caller.require_replay(run_id, "fork")
    return await _created(request, caller, await caller.fsm.fork(run_id, **dict(body or ()), **options))


@router.delete("/sessions/{session_id:path}", response_model=Removed)
async def delete_session(caller: CurrentCaller, session_id: str) -> Response:
    """Remove a session that has no live run, with its runs."""
    await caller.require_of_session(await caller.fsm.session(session_id), "delete_session")
    return as_json(await caller.fsm.delete_session(session_id))


def _with_files(text: Any, files: list[FileRef]) -> Any:
    if not files:
        return text
    if not isinstance(text, str):
        raise InvalidInput("`files` goes with an input that is text; put each file inside any other input")
    return [text] * bool(text) + [each.model_dump() for each in files]


async def _command(caller: Caller, verb: str, run_id: str, **arguments: Any) -> Response:
    await caller.run(run_id, verb)
    arguments = await attached(caller, arguments)
    return await command_response(caller, await getattr(caller.fsm, verb)(run_id, **arguments))


async def _created(request: Request, caller: Caller, run: Run) -> Response:
    response = await command_response(caller, run, 201)
    prefix = quote(request.scope.get("root_path", ""))
    response.headers["location"] = f"{prefix}/api/runs/{quote(run.id, safe='')}"
    return response


async def _require_not_hidden(caller: Caller, run_id: str) -> None:
    """Refuse a hidden run's id. A start with matching arguments would confirm a guess at them."""
    with suppress(UnknownRun):
        run = await caller.fsm.get(run_id)
        if run.started_by != caller.actor.name and not await caller.may(READ, run):
            raise RunExists(f"run {data.brief(run_id)} exists; use a new run_id")
