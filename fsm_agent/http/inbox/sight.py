"""What one person may see and do, for the length of one request."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from itertools import chain
from typing import Annotated, TypeVar

from fastapi import Depends

from fsm_agent.agent import Agent
from fsm_agent.core import data
from fsm_agent.core.actions import Action
from fsm_agent.core.masking import Mask
from fsm_agent.core.runs import Run
from fsm_agent.errors import UnknownRun
from fsm_agent.http.access import READ, Asking
from fsm_agent.http.inbox import shapes
from fsm_agent.store import queries
from fsm_agent.store.sql import Transaction

T = TypeVar("T", Action, Run)

PAGE = 25
_MOST_BATCHES = 40  # `authorize` may hide nearly everything, and one request must still end
_VERBS = {"approval": ("approve", "reject"), "question": ("answer", "reject"), "in_doubt": ("resolve",)}


class Sight:
    def __init__(self, caller: Asking) -> None:
        self.caller, self.fsm = caller, caller.fsm
        self._runs: dict[str, Run | None] = {}

    @property
    def agents(self) -> dict[str, Agent]:
        """Those whose code this process has."""
        return dict(self.fsm._setup.agents)

    async def now(self) -> datetime:
        """By the clock that judges deadlines."""
        given = self.fsm._process.database.now()
        return data.instant(given or await self.fsm._transact(None, lambda tx: queries.now(tx, None)))

    async def run(self, run_id: str) -> Run | None:
        """None if it is gone, or not theirs to read."""
        await self._load([run_id])
        return self._runs[run_id]

    async def _load(self, run_ids: list[str]) -> None:
        """In one trip to the store's thread, since a trip costs more than a short run does."""
        if not (new := dict.fromkeys(each for each in run_ids if each not in self._runs)):
            return

        def read(tx: Transaction) -> list[Run]:
            found = []
            for run_id in new:
                with suppress(UnknownRun):
                    found.append(queries.run(tx, run_id).to_run())
            return found

        runs = await self.fsm._transact(None, read)
        self._runs |= new | {run.id: run for run in runs if await self.reads(run)}

    async def reads(self, run: Run) -> bool:
        return await self.caller.may(READ, run)

    async def verbs(self, action: Action) -> list[str]:
        """The ways to settle it that `authorize` leaves them."""
        verbs = _VERBS.get(action.kind, ())
        if not self.caller.authorize:
            return list(verbs)
        run = await self.run(action.run_id)
        return [verb for verb in verbs if run and await self.caller.may(verb, run)]

    async def mask(self, run: Run) -> Mask:
        """For a whole conversation, where a secret answer stands as a call's result."""
        answered = await self.fsm.actions(run.id, kind="question", status="answered")
        given = (
            shapes.secrets_of(shapes.Shape(each.json_schema), each.decisions[-1].value) for each in answered
        )
        return Mask(run.messages, chain.from_iterable(given))

    async def shown(self, actions: list[Action]) -> list[Action]:
        """Those that they may read, masked."""
        await self._load([each.run_id for each in actions])
        return [masked(each, run) for each in actions if (run := await self.run(each.run_id))]


Seeing = Annotated[Sight, Depends(Sight)]


def masked(action: Action, run: Run) -> Action:
    """`Mask` knows the secrets of a model's calls, but not one that a person gave as an answer."""
    if action.kind == "question":
        shape = shapes.Shape(action.json_schema)
        hidden = [
            each.model_copy(update={"value": shapes.hidden(shape, each.value)}) for each in action.decisions
        ]
        action = action.model_copy(update={"decisions": hidden})
    return Mask(run.messages)(action)


async def paged(
    fetch: Callable[..., Awaitable[list[T]]], keep: Callable[[T], Awaitable[object]], after: str | None
) -> tuple[list[T], str | None]:
    """A page of what `keep` lets through, and the `after` of the next page, if there is one."""
    found: list[T] = []
    for _ in range(_MOST_BATCHES):
        batch = await fetch(limit=PAGE + 1, after=after)
        for each in batch:
            if await keep(each):
                if len(found) == PAGE:
                    return found, found[-1].id
                found.append(each)
        if len(batch) <= PAGE:
            return found, None
        after = batch[-1].id
    return found, after
