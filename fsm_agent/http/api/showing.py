"""What one caller is shown of runs, actions and sessions: what they may read, with secrets masked."""

from contextlib import suppress
from typing import Any

from fastapi import Response
from pydantic import BaseModel

from fsm_agent.core import data
from fsm_agent.core.actions import Action
from fsm_agent.core.masking import Mask, secrets_in
from fsm_agent.core.runs import Run, Session
from fsm_agent.errors import UnknownRun, UnknownSession
from fsm_agent.http.access import READ, Caller

STORED: dict[str, Any] = {
    "response_model": Run,
    "responses": {204: {"description": "Stored, but you may not read the run."}},
}


def as_json(value: BaseModel, status: int = 200) -> Response:
    return Response(value.model_dump_json(), status, media_type="application/json")


async def stored(caller: Caller, run: Run, status: int = 200) -> Response:
    """The answer to a command. It has taken effect, so it cannot be refused any more."""
    shown = await Sight(caller).run(run)
    return as_json(shown, status) if shown else Response(status_code=204)


class Sight:
    """For one request, in which each run is loaded and asked about once. None means hidden."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._known: dict[str, tuple[Run, Mask] | None] = {}
        self._sessions: dict[str, set[str]] = {}

    async def run(self, run: Run) -> Run | None:
        if not await self._caller.may(READ, run):
            return None
        mask = await self.mask(run)
        self._known[run.id] = run, mask
        # A descendant's actions are among them, and go by their own run.
        pending = [shown for each in run.pending if (shown := await self.action(each))]
        return mask(run.model_copy(update={"pending": pending}))

    async def action(self, action: Action, any_of: tuple[str, ...] = ()) -> Action | None:
        """With `any_of`, it is also hidden from someone who may do none of these to its run."""
        if action.run_id not in self._known:
            try:
                run = await self._caller.run(action.run_id)
                self._known[run.id] = run, await self.mask(run)
            except UnknownRun:
                self._known[action.run_id] = None
        if not (known := self._known[action.run_id]):
            return None
        run, mask = known
        if any_of and not any([await self._caller.may(verb, run) for verb in any_of]):
            return None
        return mask(action)

    async def mask(self, run: Run) -> Mask:
        """A run can repeat a secret from a child's answer, or from earlier in its session."""
        if run.session_id:
            return Mask(run.messages, await self.secrets_of_session(run.session_id))
        family = [run]
        for each in family:
            if any(message.role == "tool" for message in each.messages):
                family += await self._caller.fsm.runs(parent_id=each.id)
        return Mask(message for each in family for message in each.messages)

    async def secrets_of_session(self, session_id: str) -> set[str]:
        if session_id not in self._sessions:
            fsm = self._caller.fsm
            messages = [message for run in await fsm.runs(session_id=session_id) for message in run.messages]
            with suppress(UnknownSession):  # it also has the messages of removed runs
                messages += (await fsm.session(session_id)).messages
            self._sessions[session_id] = set(secrets_in(messages))
        return self._sessions[session_id]


async def require_of_session(caller: Caller, session: Session, *verbs: str) -> None:
    """A session holds the messages of all its runs, so each of them must be allowed."""
    if not caller.authorize:
        return
    kept: list[Run | None] = [
        run for run in await caller.fsm.runs(session_id=session.id) if not run.parent_id
    ]
    for run in kept or [None]:
        if not await caller.may(READ, run):
            raise UnknownSession(f"there is no session {data.brief(session.id)}; `start` begins one")
    for run in kept or [None]:
        for verb in verbs:
            await caller.require(verb, run)
