"""The FastAPI application."""

from fastapi import Depends, FastAPI

from fsm_agent.authorization import Authorize, need_to_know
from fsm_agent.errors import InvalidInput
from fsm_agent.http import api, health, inbox, problems
from fsm_agent.http.access import Access, Auth, caller_of
from fsm_agent.http.middleware import SecurityMiddleware
from fsm_agent.http.signin import sign_out
from fsm_agent.http.signin.oidc import OpenIdConnect
from fsm_agent.orchestrator import AsyncOrchestrator, Orchestrator
from fsm_agent.values import data


def create_app(
    fsm: Orchestrator | AsyncOrchestrator,
    auth: Auth,
    authorize: Authorize | None = None,
    *,
    max_body: int = 2**20,
    keep_alive: data.Duration = 15,
    allow_grants: bool | None = None,
) -> FastAPI:
    """Return an app with the inbox at `/` and the API at `/api`, to serve or to mount.

    The app only stores commands, so run a worker too.
    `/healthz` and `/readyz` answer probes, with no sign-in.

    Args:
        fsm: The orchestrator. The app does not close it.
        auth: `auth(request)` returns the `Actor` who is asking, or None. It may be async.
            If it has a method `sign_out(request, response)`, the inbox offers to sign out.
        authorize: `authorize(actor, verb, run)` narrows what they may see and do. It may be async.
            `run` is None for `start` and for counts of runs; reading a field of that None refuses.
        max_body: The most bytes that a request may carry.
        keep_alive: How often an event stream shows that it is alive, and asks `auth` again.
        allow_grants: Whether people may make grants here. `authorize` is not asked about the calls that a
            grant covers, so by default they may only with no `authorize`, or with `need_to_know`.
    """
    if not isinstance(fsm, Orchestrator | AsyncOrchestrator):
        raise InvalidInput(f"create_app takes an Orchestrator or an AsyncOrchestrator, not {data.brief(fsm)}")
    if not callable(auth):
        raise InvalidInput(f"auth must be a function that says who sent a request, not {data.brief(auth)}")
    app = FastAPI(
        title="fsm-agent",
        openapi_url=None,  # FastAPI's built-in routes would skip authentication.
        redirect_slashes=False,
        dependencies=[Depends(caller_of)],
        exception_handlers=dict.fromkeys(problems.HANDLED, problems.respond),
    )
    awaited = fsm if isinstance(fsm, AsyncOrchestrator) else fsm._view(AsyncOrchestrator)
    grants = (
        authorize in (None, need_to_know) if allow_grants is None else data.flag(allow_grants, "allow_grants")
    )
    max_body = data.whole(max_body, "max_body", 1)
    app.state.access = Access(
        awaited,
        auth,
        data.function(authorize, "authorize"),
        data.seconds(keep_alive, "keep_alive"),
        grants,
        max_body,
    )
    app.add_middleware(SecurityMiddleware, max_body=max_body)
    health.include(app, awaited)
    api.include(app)
    app.include_router(inbox.router, include_in_schema=False)
    if isinstance(auth, OpenIdConnect):
        auth._install(app)
    if hasattr(auth, "sign_out"):
        app.include_router(sign_out.router, include_in_schema=False)
    return app
