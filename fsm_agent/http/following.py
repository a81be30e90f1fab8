"""The following of one run for a streamed response, for as long as its reader may read that run."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Self

from fastapi import Request

from fsm_agent.http.access import Caller, authenticate
from fsm_agent.http.visibility import Visibility
from fsm_agent.runtime import watch
from fsm_agent.values.masking import Mask
from fsm_agent.values.runs import Run, TextPiece, Transition

KEEP_ALIVE = ": keep-alive\n\n"


class Follower:
    """`run` is unmasked, and at least as new as the last transition that `news` has yielded."""

    caller: Caller
    run: Run
    mask: Mask

    def __init__(self, request: Request) -> None:
        self._request = request

    @classmethod
    async def of(cls, request: Request, run_id: str) -> Self:
        follower = cls(request)
        follower.caller = await authenticate(request)
        await follower._load(run_id)
        return follower

    async def news(self, seen: int, *, text: bool) -> AsyncGenerator[Transition | TextPiece | None]:
        """Yield what follows a version. None says that it is time to show that the stream is alive."""
        fsm, pulse = self.caller.fsm, self._request.app.state.access.keep_alive
        run_id, tenant = self.run.id, self.run.tenant or ""
        yield None
        watching = watch.watch(fsm._process, fsm._host(), tenant, run_id, seen, None, text=text, pulse=pulse)
        async with aclosing(watching):
            async for each in watching:
                if isinstance(each, Transition) and each.version > self.run.version:
                    await self._load(run_id)
                if isinstance(each, Transition | TextPiece):
                    yield each
                elif not each:  # Any other plain text is this process's model's, and is not masked.
                    self.caller = await authenticate(self._request)  # A stream must not outlive these.
                    await self._load(run_id)
                    yield None

    async def _load(self, run_id: str) -> None:
        self.run = await self.caller.run(run_id)
        self.mask = await Visibility(self.caller).mask(self.run)
