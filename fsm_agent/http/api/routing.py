"""The parts that the API's routes share: path matching, JSON parsing, command options and responses."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any, TypedDict

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.routing import APIRoute
from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException
from starlette.routing import Match
from starlette.types import Scope

from fsm_agent.errors import InvalidInput
from fsm_agent.http.access import IMPERSONATE, Caller, CurrentCaller, caller_of
from fsm_agent.http.visibility import Visibility
from fsm_agent.values import data
from fsm_agent.values.actions import Actor
from fsm_agent.values.files import FileRef
from fsm_agent.values.runs import Run

# A body wraps its values in at most this many levels. Each value is checked again as it is in Python.
_ENVELOPE = 8


class Body(BaseModel):
    """The base of request bodies. It refuses unknown fields, and also `by`, which comes from `auth`."""

    model_config = ConfigDict(extra="forbid", strict=True)


def _require_usable_in_url(name: str) -> str:
    if name in (".", ".."):
        raise ValueError("no URL can name this, since clients take it for a folder")
    return name


NewId = Annotated[str, AfterValidator(_require_usable_in_url)]
NewLabels = Annotated[dict[str, str] | None, Field(description="Short texts by which lists can be filtered.")]
Files = Annotated[list[FileRef], Field(description="Files to attach, each as `POST /api/files` returned it.")]
User = Annotated[str | None, Field(description=f"You, unless you have the role `{IMPERSONATE}`.")]


class _ExactRequest(Request):
    """A request whose JSON numbers keep all their digits. FastAPI would round them to floats."""

    parsed: Any = None

    async def parse(self) -> None:
        if not (body := await self.body()):
            return
        if self.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise HTTPException(415, "send the body as JSON, with Content-Type: application/json")
        try:
            self.parsed = data.parse(body.decode("utf-8-sig"), "the body", envelope=_ENVELOPE)
        except UnicodeError:
            raise InvalidInput("the body is not UTF-8") from None
        if isinstance(self.parsed, dict) and "by" in self.parsed:
            raise InvalidInput("leave `by` out of the body: your credentials say who you are")

    async def json(self) -> Any:
        return self.parsed


class _Route(APIRoute):
    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        # Only the raw path distinguishes the run `a%2Fhistory` from the history of the run `a`.
        last, raw = self.path.rpartition("/")[2], scope.get("raw_path") or b""
        if ":path}/" in self.path and raw.lower().endswith(f"%2f{last}".encode()):
            return Match.NONE, {}
        return super().matches(scope)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_exactly(request: Request) -> Response:
            exact = _ExactRequest(request.scope, request.receive)
            await caller_of(exact)  # The caller is authenticated before the body is read.
            if exact.method == "POST":
                await exact.parse()
            return await handle(exact)

        return handle_exactly


def api_router(tag: str, *, json: bool = True) -> APIRouter:
    """Return a router under `/api`. Without `json`, its routes read their bodies themselves."""
    return APIRouter(
        prefix="/api",
        tags=[tag],
        route_class=_Route if json else APIRoute,
        generate_unique_id_function=lambda route: route.name,
    )


class _Options(TypedDict):
    by: Actor
    idempotency_key: str | None
    drive: bool


async def _options(
    caller: CurrentCaller,
    key: Annotated[
        str | None,
        Header(
            alias="Idempotency-Key",
            min_length=1,
            max_length=200,
            description="Your repeat under this key stores nothing.",
        ),
    ] = None,
) -> _Options:
    # The store scopes keys by tenant. This scopes them by person, so nobody can take or replay another's.
    own = None if key is None else f"{data.digest(caller.actor.name)}:{key}"
    return _Options(by=caller.actor, idempotency_key=own, drive=False)


Options = Annotated[_Options, Depends(_options)]


COMMAND_RESPONSES: dict[str, Any] = {
    "response_model": Run,
    "responses": {204: {"description": "Stored, but you may not read the run."}},
}


def as_json(value: BaseModel, status: int = 200) -> Response:
    return Response(value.model_dump_json(), status, media_type="application/json")


async def command_response(caller: Caller, run: Run, status: int = 200) -> Response:
    """Return the response to a stored command. It has taken effect, so a hidden run gives 204."""
    shown = await Visibility(caller).masked_runs([run])
    return as_json(shown[0], status) if shown else Response(status_code=204)
