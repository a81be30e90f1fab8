"""Sign-in by token, for a server that has no host application to authenticate people."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from ipaddress import ip_address
from urllib.parse import parse_qsl, quote, urlencode

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from fsm_agent.http import health, problems
from fsm_agent.http.access import Unauthenticated
from fsm_agent.http.proxies import is_https
from fsm_agent.values.actions import Actor


class Tokens:
    """An `auth` that accepts a bearer token, or the cookie that `TokenMiddleware` sets for one."""

    def __init__(self, people: Mapping[str, Actor], cookie: str) -> None:
        # Tokens are looked up by digest, so that timing reveals nothing about them.
        self._people, self.cookie = {_digest(token): actor for token, actor in people.items()}, cookie

    def owner(self, token: str) -> Actor | None:
        return self._people.get(_digest(token))

    async def __call__(self, request: Request) -> Actor | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return self.owner(
            token.strip() if scheme.lower() == "bearer" else request.cookies.get(self.cookie, "")
        )

    async def sign_out(self, request: Request, response: Response) -> None:
        """Make the browser forget its token. The token itself stays valid."""
        response.delete_cookie(self.cookie, httponly=True, secure=is_https(request))


class TokenMiddleware:
    """Middleware that refuses unknown host names, and exchanges the token in a link for a cookie.

    Without `tokens`, people sign in some other way, and a token in a link is dropped.
    """

    def __init__(self, app: ASGIApp, tokens: Tokens | None, names: Iterable[str]) -> None:
        self._app, self._tokens = app, tokens
        self._names = {"localhost", *(name.lower() for name in names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, token = Request(scope), _take_token(scope)
        if problems.path_of(request) in health.PATHS:  # A load balancer may probe under any name.
            return await self._app(scope, receive, send)
        answer: ASGIApp = self._app
        if not self._is_ours(request.headers.get("host", "")):
            why = "this server does not answer to that name; start it with --allow-host NAME"
            answer = await problems.respond(request, HTTPException(421, why))
        elif self._tokens and token is not None and request.method == "GET":
            answer = await _sign_in(request, self._tokens, token)
        await answer(scope, receive, send)

    def _is_ours(self, host: str) -> bool:
        """Accept an allowed name or an IP address. Another site could point its own name at this machine."""
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        try:
            ip_address(name)
        except ValueError:
            return name.lower() in self._names
        return True


async def _sign_in(request: Request, tokens: Tokens, token: str) -> Response:
    if not tokens.owner(token):
        why = "this link's token is not known here; it may be from before the server was restarted"
        return await problems.respond(request, Unauthenticated(why))
    scope = request.scope
    # Two leading slashes would redirect to another host.
    path = quote(scope["raw_path"], safe="/%").lstrip("/")
    location = f"/{path}?{scope['query_string'].decode()}".removesuffix("?")
    response = Response(status_code=303, headers={"location": location, **problems.SECURITY_HEADERS})
    # The cookie is `lax`, so that a link in a mail or a chat opens signed in.
    response.set_cookie(tokens.cookie, token, httponly=True, samesite="lax", secure=is_https(request))
    return response


def _take_token(scope: Scope) -> str | None:
    """Remove and return the query's token, in place, since the access log is written from this scope."""
    pairs: list[tuple[str, str]] = parse_qsl(scope["query_string"].decode("latin-1"), keep_blank_values=True)
    if (token := dict(pairs).get("token")) is not None:
        scope["query_string"] = urlencode([pair for pair in pairs if pair[0] != "token"]).encode()
        return token.replace(" ", "+")  # A base64 token pasted into a link has its + read as a space.
    return None


def _digest(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()
