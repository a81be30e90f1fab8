"""Withdrawing the background calls of a session or a user that is about to be deleted."""

from contextlib import suppress
from typing import Literal

from fsm_agent.commit import Write
from fsm_agent.core.events import Cancel, PassedOn
from fsm_agent.errors import UnknownRun
from fsm_agent.orchestrator.base import Base
from fsm_agent.store import sessions


async def withdraw_all(fsm: Base, column: Literal["session_id", "user_id"], owner: str) -> None:
    """Cancel the owner's background calls, unless another live run will have the deletion refused anyway."""
    live = await fsm._transact(None, lambda tx: sessions.live_runs(tx, column, owner))
    if all(run.head.background_call for run in live):
        for run in live:
            cancel = PassedOn(Cancel("its session is being deleted"))  # The call may have ended meanwhile.
            with suppress(UnknownRun):
                await fsm._store(Write(run.run_id, (cancel,), run.tenant), None)
