"""The JSON API and its OpenAPI document."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from fsm_agent.http import problems
from fsm_agent.http.api import actions, calls, chat, files, grants, queries, runs, seals, usage
from fsm_agent.http.api.routing import api_router

router = api_router("queries")

_PROBLEM = {
    "description": "Refused, with nothing changed.",
    "content": {problems.MEDIA_TYPE: {"schema": problems.Problem.model_json_schema()}},
}
# With a 4XX here, FastAPI leaves out its own form of 422, which this app never sends.
_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": _PROBLEM,
    "503": _PROBLEM | {"description": "The database is away. Try again, under the same Idempotency-Key."},
}


@router.get("/openapi.json", include_in_schema=False)
def get_openapi(request: Request) -> Response:
    servers = [{"url": request.scope.get("root_path") or "/"}]
    return JSONResponse(request.app.openapi() | {"servers": servers})


def include(app: FastAPI) -> None:
    # The queries come last, because the path of a run matches every path below it.
    app.include_router(router, responses=_ERRORS)
    for part in runs, calls, actions, grants, files, seals, usage, chat, queries:
        app.include_router(part.router, responses=_ERRORS)
