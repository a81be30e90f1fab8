"""Middleware that limits request size, refuses cross-site writes and adds security headers."""

from fastapi import Request
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fsm_agent.errors import NotAllowed
from fsm_agent.http import problems
from fsm_agent.http.file_access import too_large
from fsm_agent.values import data
from fsm_agent.values.files import MAX_FILE_BYTES

# A POST to one of these paths may carry a file, and so may have this many bytes whatever `max_body` is.
ROOM_FOR_A_FILE = {"/api/files": MAX_FILE_BYTES + 2**14, "/api/chat": data.MAX_BYTES}
_CHAT_HINT = "; send only the new message, and post its files to /api/files first"


class SecurityMiddleware:
    def __init__(self, app: ASGIApp, max_body: int) -> None:
        self._app, self._max_body = app, max_body

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, received = Request(scope), 0
        room = ROOM_FOR_A_FILE.get(problems.path_of(request), 0) if request.method == "POST" else 0
        limit = max(self._max_body, room)

        async def bounded() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise self._too_large(request, limit)
            return message

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in problems.SECURITY_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(request, limit)
        await (await problems.respond(request, refusal) if refusal else self._app)(scope, bounded, secured)

    def _refusal(self, request: Request, limit: int) -> Exception | None:
        if request.method not in ("GET", "HEAD", "OPTIONS") and _from_another_site(request.headers):
            return NotAllowed("this request came from another site's page, so it was refused")
        length = request.headers.get("content-length", "")
        return self._too_large(request, limit) if length.isdecimal() and float(length) > limit else None

    def _too_large(self, request: Request, limit: int) -> HTTPException:
        # FastAPI turns any other exception from reading a body into a 400.
        if limit > max(self._max_body, MAX_FILE_BYTES):
            return too_large()
        hint = _CHAT_HINT if problems.path_of(request) == "/api/chat" else ""
        return HTTPException(413, f"the request is larger than the limit of {limit} bytes{hint}")


def _from_another_site(headers: Headers) -> bool:
    """Detect another site's page. No page can forge these headers, and only non-browsers omit both."""
    if has_bearer(headers):
        # No browser adds this header by itself, and a page can only if the host's CORS policy allows it.
        return False
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    return has_foreign_origin(headers)


def has_bearer(headers: Headers) -> bool:
    return headers.get("authorization", "").lower().startswith("bearer ")


def has_foreign_origin(headers: Headers) -> bool:
    origin = headers.get("origin")
    return origin is not None and origin.lower().partition("://")[2] != headers.get("host", "?").lower()
