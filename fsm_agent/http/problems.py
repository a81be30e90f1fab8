"""Error responses: problem+json (RFC 9457) for the API and for polls, and an HTML page otherwise."""

import logging
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from fsm_agent import errors
from fsm_agent.http.access import Unauthenticated
from fsm_agent.http.inbox import error_page, error_style
from fsm_agent.http.inbox.pages import is_polled
from fsm_agent.values import data

logger = logging.getLogger("fsm_agent")

MEDIA_TYPE = "application/problem+json"
HANDLED = (errors.FsmAgentError, HTTPException, RequestValidationError, Exception)

_POLICY = "content-security-policy"
SECURITY_HEADERS = {
    _POLICY: (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    # Under `no-referrer` a browser would send our own forms with `Origin: null`.
    "referrer-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}

_STATUSES: dict[type[Exception], int] = {
    Unauthenticated: 401,
    errors.NotAllowed: 403,
    errors.UnknownRun: 404,
    errors.UnknownAction: 404,
    errors.UnknownSession: 404,
    errors.UnknownGrant: 404,
    errors.UnknownFile: 404,
    errors.ActionClosed: 409,
    errors.InvalidTransition: 409,
    errors.RunExists: 409,
    errors.RunBusy: 409,
    errors.SessionBusy: 409,
    errors.InvalidInput: 422,
    errors.UnknownAgent: 422,
    errors.MissingExtra: 501,
    errors.MissingKey: 503,
}
_HEADERS = {401: {"www-authenticate": "Bearer"}, 503: {"retry-after": "1"}}


class Problem(BaseModel):
    """The reason why a request was refused."""

    title: str
    status: int
    code: str = Field(description="The error's name, such as `ActionClosed`.")
    detail: str


def problem_of(error: Exception) -> Problem:
    status, code, detail = _explain(error)
    return Problem(title=HTTPStatus(status).phrase, status=status, code=code, detail=detail)


async def respond(request: Request, error: Exception) -> Response:
    problem = problem_of(error)
    status, detail = problem.status, problem.detail
    # The script that polls shows no error page, and parsing one would break the rule against inline styles.
    if is_for_api(request) or is_polled(request):
        response = Response(problem.model_dump_json(), status, media_type=MEDIA_TYPE)
        headers = _headers(status)
    else:
        response, headers = error_page(request, status, problem.code, detail), page_headers(status)
    # The headers are set here, because the response to a crash bypasses all middleware.
    response.headers.update(headers)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _headers(status: int) -> dict[str, str]:
    return SECURITY_HEADERS | _HEADERS.get(status, {})


def page_headers(status: int) -> dict[str, str]:
    """Return the headers of a page that has the stylesheet inline."""
    policy = SECURITY_HEADERS[_POLICY].replace("style-src 'self'", f"style-src {error_style()}")
    return _headers(status) | {_POLICY: policy}


def _explain(error: Exception) -> tuple[int, str, str]:
    if isinstance(error, HTTPException):
        return error.status_code, "HttpError", data.encodable(str(error.detail))
    if isinstance(error, RequestValidationError):  # The detail omits the input, which may be a secret.
        found = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:20])
        return 422, "InvalidInput", data.encodable(data.clip("; ".join(found), 4000))
    if isinstance(error, errors.StoreUnavailable | errors.SchemaVersionError):
        # Only the log gets this error, since it may name the database's host and user.
        logger.warning("a request failed: %s", error)
        return 503, type(error).__name__, "the database is not available; try again shortly"
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return status, kind.__name__, data.encodable(str(error))
    if isinstance(error, errors.FsmAgentError):  # The server itself logs other exceptions.
        logger.error("a request failed", exc_info=error)
    return 500, "ServerError", "something went wrong here; the server's log says what"


def is_for_api(request: Request) -> bool:
    return path_of(request).split("/")[1:2] == ["api"]


def path_of(request: Request) -> str:
    """Return the request's path without the prefix that the app is mounted under."""
    path, prefix = request.scope["path"], request.scope.get("root_path", "")
    return str(path[len(prefix) :] if path.startswith(prefix + "/") else path)
