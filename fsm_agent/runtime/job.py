"""What an effect needs from the driver that began it."""

from copy import deepcopy
from functools import partial
from typing import Any

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.runtime.hosts import Host
from fsm_agent.runtime.process import Process


class Job:
    """One driver's hold on one run."""

    def __init__(self, process: Process, run: Checkpoint) -> None:
        self.process, self.epoch = process, run.epoch
        self.agent = process.setup.agents[run.agent]
        self.draining = False
        self._deps = [] if process.setup.deps_for else [process.setup.deps]

    async def deps(self, host: Host, run: Checkpoint) -> Any:
        """They are looked up on first need, and last until the run pauses."""
        if not self._deps and (deps_for := self.process.setup.deps_for):
            self._deps.append(await host.call(partial(deps_for, run.to_run())))
        return self._deps[0]

    async def context(self, host: Host, run: Checkpoint) -> dict[str, Any]:
        """The fields of a `RunContext`."""
        return {
            "run_id": run.run_id,
            "input": deepcopy(run.input),
            "vars": self.agent.load_vars(run.vars),
            "deps": await self.deps(host, run),
        }
