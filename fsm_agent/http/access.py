"""Authentication, and the sender of a request."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Request

from fsm_agent.authorization import AUDITOR, GRANT, Authorize, Rights, started
from fsm_agent.authorization import READ as READ
from fsm_agent.errors import FsmAgentError, InvalidInput, NotAllowed, UnknownSession
from fsm_agent.orchestrator import AsyncOrchestrator
from fsm_agent.runtime.hosts import call_off_loop
from fsm_agent.store import sessions
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Actor
from fsm_agent.values.policy import OPERATOR
from fsm_agent.values.runs import Run, Session

Auth = Callable[[Request], Any]

# This role allows starting runs for other users, which reaches their data even without `authorize`.
IMPERSONATE = "impersonate"
_CALLER = "fsm_agent.caller"


class Unauthenticated(FsmAgentError):
    """`auth` did not recognise the sender of the request."""


@dataclass(frozen=True)
class Access:
    """The arguments of `create_app`, kept as `app.state.access`."""

    fsm: AsyncOrchestrator
    auth: Auth
    authorize: Authorize | None
    keep_alive: float
    allow_grants: bool
    max_body: int


@dataclass(frozen=True)
class Caller(Rights):
    """The sender of a request."""

    allow_grants: bool = False

    @property
    def is_operator(self) -> bool:
        return OPERATOR in self.actor.roles

    @property
    def is_operator_or_auditor(self) -> bool:
        return self.is_operator or AUDITOR in self.actor.roles

    async def may(self, verb: str, run: Run | None, action: Action | None = None) -> bool:
        return (verb != GRANT or self.allow_grants) and await super().may(verb, run, action)

    async def require(self, verb: str, run: Run | None, action: Action | None = None) -> None:
        if verb == GRANT and not self.allow_grants:
            raise NotAllowed("this server takes no grants; its app would need create_app(allow_grants=True)")
        await super().require(verb, run, action)

    def user_for(self, asked: str | None) -> str | None:
        """Return the user of a new run, who is the caller unless they may impersonate."""
        if IMPERSONATE in self.actor.roles:
            return asked
        if asked not in (None, self.actor.name):
            raise NotAllowed(f"starting a run for another user needs the role {IMPERSONATE!r}")
        # A run with no user would adopt the user of a session that someone opens at the same moment.
        return self.actor.name

    def require_operator(self, why: str) -> None:
        if not self.is_operator:
            raise NotAllowed(f"{why}, so it needs the role {OPERATOR!r}")

    async def require_replay(self, run_id: str, verb: str) -> None:
        """Require the right to rewind or fork. For another person's run, that needs an operator."""
        run = await self.run(run_id, verb)
        if (run.started_by or run.user) not in (None, self.actor.name):
            self.require_operator(f"a {verb} of another's run goes on in their name")

    async def require_own_session(self, session_id: str, owner: str | None, *verbs: str) -> bool:
        """Refuse another person's session, which a new run's model could repeat. Return whether it exists."""
        try:
            session = await self.fsm.session(session_id)
        except UnknownSession:
            return False
        with suppress(UnknownSession):
            if owner in (None, session.user):
                await self.require_of_session(session, *verbs)
                return True
        raise NotAllowed(f"session {data.brief(session_id)} is not yours; use a new session_id")

    async def require_of_session(self, session: Session, *verbs: str) -> None:
        """Require `read` and these verbs on every run of a session, since it holds all their messages."""
        if not self.authorize:
            return
        kept: list[Run | None] = [
            run for run in await self.fsm.runs(session_id=session.id) if not run.parent_id
        ]
        if self.reads_only_their_own:
            # Those who decide in a session's runs do not get its vars, or the messages of its removed runs.
            started_all = bool(kept) and all(run and started(self.actor, run) for run in kept)
            if not (started_all or policy.same_person(self.actor.name, session.user)):
                raise sessions.unknown(session.id)
            if not kept and "delete_session" not in verbs:
                return
        for run in kept or [None]:
            if not await self.may(READ, run):
                raise sessions.unknown(session.id)
        for run in kept or [None]:
            for verb in verbs:
                await self.require(verb, run)


async def caller_of(request: Request) -> Caller:
    """Return the request's caller. `auth` is called only once for each request."""
    if _CALLER not in request.scope:
        request.scope[_CALLER] = await authenticate(request)
    caller: Caller = request.scope[_CALLER]
    return caller


async def authenticate(request: Request) -> Caller:
    access: Access = request.app.state.access
    try:
        given = await call_off_loop(partial(access.auth, request))
        if given and not isinstance(given, Actor | str):
            raise TypeError(f"auth must return an Actor, a name or None, not {type(given).__name__}")
        # Over HTTP a plain name is a person with no roles. It never gets the extra rights of a `BareName`.
        actor = Actor(given) if given and isinstance(given, str) else given
    except InvalidInput:  # For example, `auth` made an `Actor` from a missing header.
        actor = None
    if not actor:
        raise Unauthenticated("this needs credentials")
    return Caller(
        actor,
        access.fsm.tenant(actor.tenant) if actor.tenant else access.fsm,
        access.authorize,
        access.allow_grants,
    )


CurrentCaller = Annotated[Caller, Depends(caller_of)]
