"""The routes that read runs, actions and sessions."""

from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from functools import partial
from typing import Annotated, Any, Literal

from fastapi import Depends, Header, Query, Request, Response
from fastapi.responses import StreamingResponse

from fsm_agent.diagram import Diagram
from fsm_agent.errors import FsmAgentError, InvalidInput
from fsm_agent.http.access import READ, Caller, CurrentCaller
from fsm_agent.http.api.routing import api_router, as_json
from fsm_agent.http.following import KEEP_ALIVE, Follower
from fsm_agent.http.paging import After, Listed, Page
from fsm_agent.http.visibility import Count, Visibility
from fsm_agent.runtime.hosts import call_off_loop
from fsm_agent.store.lists import Order
from fsm_agent.store.queries import unknown_action, unknown_run
from fsm_agent.values import data, labels
from fsm_agent.values.actions import Action, Kind, Status
from fsm_agent.values.runs import ENDED, Run, Session, State, Transition
from fsm_agent.values.tracebacks import Traceback
from fsm_agent.values.words import LABELS_ALONE, MAX_SEARCH

router = api_router("queries")

Format = Literal["svg", "mermaid", "dot"]
_DIAGRAM_RESPONSES: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {"image/svg+xml": {}, "text/plain": {}}}},
}
Limit = Annotated[int, Query(ge=1, le=200)]
_DEFAULT_LIMIT = 50
Label = Annotated[list[str] | None, Query(description="A label as `name=value`. Each one given must match.")]
Search = Annotated[
    str | None, Query(description=f"Words that must all occur. At most {MAX_SEARCH} characters.")
]
Mine = Annotated[bool, Query(description="Only those that you may settle now.")]


def _searched(caller: Caller, search: str | None, answer: Listed) -> Response:
    if search and caller.fsm._is_encrypted:
        answer.note = LABELS_ALONE
    return as_json(answer)


@router.get("/runs", response_model=Page[Run])
async def list_runs(
    caller: CurrentCaller,
    state: State | None = None,
    agent: str | None = None,
    stage: str | None = None,
    parent_id: str | None = None,
    session_id: str | None = None,
    user: str | None = None,
    label: Label = None,
    search: Search = None,
    newest_first: bool = False,
    after: After = 0,
    limit: Limit = _DEFAULT_LIMIT,
) -> Response:
    """List runs, by default oldest first."""
    fetch = partial(
        caller.fsm.runs,
        state,
        agent=agent,
        stage=stage,
        parent_id=parent_id,
        session_id=session_id,
        user=user,
        labels=labels.from_pairs(label),
        search=search,
        newest_first=newest_first,
    )
    visibility = Visibility(caller)
    found = await visibility.page_of_runs(fetch, after, limit)
    return _searched(caller, search, Page(items=await visibility.masked_runs(found.items), next=found.next))


@router.get(
    "/runs/{run_id:path}/events",
    response_class=StreamingResponse,
    responses={
        200: {"content": {"text/event-stream": {}}},
        204: {"description": "The run has ended, and you have all its events."},
    },
)
async def get_events(
    request: Request,
    caller: CurrentCaller,
    run_id: str,
    after: After = 0,
    text: Annotated[bool, Query(description="Also send the model's text, as events named `text`.")] = False,
    last_event_id: Annotated[int | None, Header(alias="Last-Event-ID", ge=0)] = None,
) -> Response:
    """Stream each `Transition` after a version, until the run ends. An event's id is its version."""
    run, seen = await caller.run(run_id), after if last_event_id is None else last_event_id
    if seen > run.version:
        raise InvalidInput(f"the run is at version {run.version}, so there was no event {seen}")
    if run.state in ENDED and seen == run.version:
        return Response(status_code=204)  # 204 stops an EventSource from reconnecting.
    return StreamingResponse(
        _events(request, run_id, seen, text),
        media_type="text/event-stream",
        headers={"x-accel-buffering": "no"},
    )


@router.get("/runs/{run_id:path}/history", response_model=Page[Transition])
async def get_history(caller: CurrentCaller, run_id: str, after: After = 0, limit: Limit = 200) -> Response:
    """List the run's transitions. `after` is a version."""
    run = await caller.run(run_id)
    # Lines newer than `run` are dropped, since they may repeat a secret that its mask lacks.
    lines = [
        each for each in await caller.fsm.history(run_id, after_version=after) if each.version <= run.version
    ]
    items = list(map(await Visibility(caller).mask(run), lines[:limit]))
    return as_json(Page(items=items, next=items[-1].version if len(lines) > limit else None))


@router.get("/runs/{run_id:path}/tracebacks", response_model=Page[Traceback])
async def get_tracebacks(caller: CurrentCaller, run_id: str) -> Response:
    """List the latest tracebacks of the run's tools, oldest first. This needs the role `operator`."""
    await caller.run(run_id)
    caller.require_operator("a traceback shows the application's code")
    return as_json(Page(items=await Visibility(caller).tracebacks_of(run_id), next=None))


@router.get("/runs/{run_id:path}/diagram", **_DIAGRAM_RESPONSES)
async def get_diagram(
    caller: CurrentCaller, run_id: str, format: Format = "svg", lifecycle: bool = False
) -> Response:
    """Draw the run's path through its workflow, or through the lifecycle."""
    await caller.run(run_id)
    return await _diagram_response(await caller.fsm.diagram(run_id, lifecycle=lifecycle), format)


# This route comes after those above, since it matches their paths too.
@router.get("/runs/{run_id:path}", response_model=Run)
async def get_run(caller: CurrentCaller, run_id: str) -> Response:
    """Return the run as it is now."""
    if not (shown := await Visibility(caller).masked_runs([await caller.fsm.get(run_id)])):
        raise unknown_run(run_id)
    return as_json(shown[0])


@router.get("/diagram", **_DIAGRAM_RESPONSES)
async def get_fleet_diagram(
    caller: CurrentCaller, agent: str | None = None, format: Format = "svg"
) -> Response:
    """Draw how many runs are in each state and, for one agent, in each stage."""
    await caller.require(READ, None)
    return await _diagram_response(await caller.fsm.diagram(agent=agent), format)


async def _action_filters(
    caller: CurrentCaller,
    run_id: str | None = None,
    kind: Kind | None = None,
    agent: str | None = None,
    tool: str | None = None,
    session_id: str | None = None,
    user: str | None = None,
    label: Label = None,
    search: Search = None,
) -> dict[str, Any]:
    """Return the filters that were given, as arguments of `pending`."""
    if run_id is not None:
        await caller.run(run_id)
    filters: dict[str, Any] = {"run_id": run_id, "kind": kind, "agent": agent, "tool": tool, "search": search}
    filters |= {"session_id": session_id, "user": user, "labels": labels.from_pairs(label)}
    return {name: value for name, value in filters.items() if value is not None}


ActionFilters = Annotated[dict[str, Any], Depends(_action_filters)]


@router.get("/actions", response_model=Page[Action])
async def list_actions(
    caller: CurrentCaller,
    filters: ActionFilters,
    status: Annotated[
        Literal[Status, "any"] | None, Query(description="By default `pending`, or with `decided_by` any.")
    ] = None,
    mine: Mine = False,
    decided_by: Annotated[str | None, Query(description="Only this person's, by when they decided.")] = None,
    order: Order = "oldest",
    after: After = 0,
    limit: Limit = _DEFAULT_LIMIT,
) -> Response:
    """List actions, by default oldest first. A run's pending actions include those of its descendants."""
    if status in (None, "pending") and decided_by is None:
        fetch = partial(caller.fsm.pending, actor=caller.actor if mine else None, order=order, **filters)
    elif mine or order == "deadline" or filters.keys() & {"session_id", "user", "search"}:
        raise InvalidInput(
            "mine, session_id, user, search and the order deadline go only with the status pending, "
            "and not with decided_by"
        )
    else:
        chosen: dict[str, Any] = {"status": None if status == "any" else status, "decided_by": decided_by}
        fetch = partial(caller.fsm.actions, newest_first=order == "newest", **filters | chosen)
    visibility = Visibility(caller)
    found = await visibility.page_of_actions(fetch, after, limit, mine=mine)
    shown = Page(items=await visibility.masked_actions(found.items), next=found.next)
    return _searched(caller, filters.get("search"), shown)


@router.get("/actions/count", response_model=Count)
async def count_actions(caller: CurrentCaller, filters: ActionFilters, mine: Mine = False) -> Response:
    """Count the pending actions that you would get from the list of actions."""
    count = await Visibility(caller).count_of_actions(mine=mine, **filters)
    return _searched(caller, filters.get("search"), count)


@router.get("/actions/{action_id}", response_model=Action)
async def get_action(caller: CurrentCaller, action_id: str) -> Response:
    """Return an action, pending or settled."""
    if not (shown := await Visibility(caller).masked_actions([await caller.fsm.action(action_id)])):
        raise unknown_action(action_id)
    return as_json(shown[0])


@router.get("/sessions/{session_id:path}", response_model=Session)
async def get_session(caller: CurrentCaller, session_id: str) -> Response:
    """Return a session, with all its messages."""
    session = await caller.fsm.session(session_id)
    await caller.require_of_session(session)
    return as_json(await Visibility(caller).masked_session(session))


async def _diagram_response(diagram: Diagram, format: Format) -> Response:
    text = await call_off_loop(getattr(diagram, format))
    return Response(text, media_type="image/svg+xml" if format == "svg" else "text/plain")


async def _events(request: Request, run_id: str, seen: int, text: bool) -> AsyncIterator[str]:
    """Yield server-sent events. They come from the database, so any replica can resume a stream."""
    # The status has been sent, so an error only ends the stream. The client gets it on reconnecting.
    with suppress(FsmAgentError):
        follower, unsent = await Follower.of(request, run_id), ""
        async with aclosing(follower.news(seen, text=text)) as news:
            async for each in news:
                if each is None:
                    yield KEEP_ALIVE
                elif isinstance(each, Transition):
                    yield f"{unsent}id: {each.version}\ndata: {follower.mask(each).model_dump_json()}\n\n"
                    unsent = ""
                else:
                    piece = data.dumps({"text": str(each), "first": each.first, "last": each.last})
                    # A last piece goes out with its transition, so that a client gets both or neither.
                    unsent = f"event: text\ndata: {piece}\n\n"
                    if not each.last:
                        yield unsent
                        unsent = ""
