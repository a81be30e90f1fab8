"""The call of an agent's `before_run` hook."""

import logging
from functools import partial

from fsm_agent import swallowed
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.events import Prepared
from fsm_agent.definitions.agent import BeforeRun
from fsm_agent.errors import InvalidInput
from fsm_agent.runtime import logs
from fsm_agent.runtime.hosts import Host
from fsm_agent.runtime.process import DriverContext
from fsm_agent.store import snapshots
from fsm_agent.values import data
from fsm_agent.values.snapshots import checked

logger = logging.getLogger("fsm_agent")


async def prepare(driver: DriverContext, host: Host, run: Checkpoint) -> Prepared:
    """Call the hook. Return its snapshot or its error as an event, and never raise."""
    effect, hook = run.head.before_run_effect, driver.agent.before_run
    assert hook
    try:
        shown = await driver.read(
            host, run, lambda tx: snapshots.take_lazily(tx, run.run_id, driver.files.read)
        )
        sequence, count = shown.sequence, len(shown.messages)
        given = BeforeRun(
            run.head.next_claim, shown, shown.input, await driver.deps(host, run), run.tenant or None
        )
        result = await host.call(partial(hook, given))
        snapshot = None if result is None else checked(result, held=set(run.files.values()))
    except Exception as error:
        swallowed.report("before_run", error)
        logger.warning("before_run failed for run %r", run.run_id, exc_info=True, extra=logs.about(run))
        return Prepared(effect, error=f"before_run failed: {data.describe(error)}")
    try:
        if snapshot:
            driver.agent.load_vars(snapshot.vars)
    except InvalidInput as error:
        # The snapshot goes along, since an older one is ignored whatever is in it.
        return Prepared(effect, snapshot, sequence, count, error=f"before_run failed: its {error}")
    return Prepared(effect, snapshot, sequence, count)
