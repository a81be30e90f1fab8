"""The `rekey` method."""

from collections.abc import Callable

from fsm_agent.errors import NotAllowed
from fsm_agent.orchestrator.base import Base
from fsm_agent.store.rekey import Rekey
from fsm_agent.values import data


async def rekey(
    fsm: Base, new_data_key: bool, vacuum: bool, progress: Callable[[int, int], object] | None
) -> int:
    if fsm._tenant is not None:
        raise NotAllowed("the encryption keys are those of every tenant, so one tenant cannot rekey")
    host, progress, job = fsm._host(), data.function(progress, "progress"), Rekey(fsm._process.database)
    steps = job.steps(
        new_data_key=data.flag(new_data_key, "new_data_key"), vacuum=data.flag(vacuum, "vacuum")
    )
    while step := await host.call(lambda: next(steps, None)):
        if progress:
            progress(*step)
    return job.rewritten
