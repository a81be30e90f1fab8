"""The routes that the Vercel AI SDK's `useChat` calls. A chat is a session."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import Query, Request, Response
from fastapi.responses import StreamingResponse
from starlette.exceptions import HTTPException

from fsm_agent.errors import UnknownSession
from fsm_agent.http.access import IMPERSONATE, Caller, CurrentCaller, authenticate
from fsm_agent.http.api.chat import commands, reading
from fsm_agent.http.api.chat.chunks import ClientCopy
from fsm_agent.http.api.chat.commands import ChatRequest
from fsm_agent.http.api.chat.messages import Place
from fsm_agent.http.api.chat.reading import ChatHistory
from fsm_agent.http.api.routing import api_router, as_json

router = api_router("chat")

_STREAM: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {}}}}
_HEADERS = {"x-vercel-ai-ui-message-stream": "v1", "x-accel-buffering": "no"}


@router.post("/chat", response_class=StreamingResponse, responses=_STREAM)
async def chat(request: Request, caller: CurrentCaller, body: ChatRequest) -> Response:
    """Take a message, approvals or answers, and stream the agent's message until it is complete or waits."""
    user = caller.user_for(body.user) or caller.actor.name
    await caller.require_own_session(body.id, user)
    # The request has room for files, which is not meant for text.
    limit = request.app.state.access.max_body
    if sum(len(each.text.encode()) for each in body.message.parts) > limit:
        raise HTTPException(413, f"the message's text is larger than the limit of {limit} bytes")
    place = await commands.apply(caller, body, user)
    # The client goes on with its copy of a message that it has answered in.
    steps = sum(each.type == "step-start" for each in body.message.parts if body.message.role == "assistant")
    return _stream(request, place, ClientCopy(steps))


@router.get(
    "/chat/{session_id:path}/stream",
    response_class=StreamingResponse,
    responses=_STREAM | {204: {"description": "The chat has no message to stream."}},
)
async def resume_chat(request: Request, caller: CurrentCaller, session_id: str) -> Response:
    """Stream the agent's last message again, from its beginning."""
    with suppress(UnknownSession):
        if await _exists(caller, session_id) and (place := await reading.last_place(caller, session_id)):
            return _stream(request, place, ClientCopy())
    return Response(status_code=204)


@router.get("/chat/{session_id:path}", response_model=ChatHistory)
async def get_chat(
    request: Request,
    caller: CurrentCaller,
    session_id: str,
    after: Annotated[
        str, Query(description=f"Wait up to {reading.MAX_WAIT} seconds for a version other than this one.")
    ] = "",
) -> Response:
    """Return the chat's messages. A chat that has not begun has none."""
    if after:
        await _exists(caller, session_id)  # Nobody may learn when another person's chat changes.
        await reading.wait_for_change(request, caller, session_id, after)
        caller = await authenticate(request)
    with suppress(UnknownSession):
        if await _exists(caller, session_id):
            return as_json(await reading.history(request, caller, session_id))
    return as_json(reading.NO_HISTORY)


async def _exists(caller: Caller, session_id: str) -> bool:
    owner = None if IMPERSONATE in caller.actor.roles else caller.actor.name
    return await caller.require_own_session(session_id, owner)


def _stream(request: Request, place: Place, copy: ClientCopy) -> Response:
    events = reading.stream(request, place, copy)
    return StreamingResponse(events, media_type="text/event-stream", headers=_HEADERS)
