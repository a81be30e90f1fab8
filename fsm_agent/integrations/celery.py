"""An integration that lets Celery drive runs, in place of `work()`.

A message only says "look at this run". The database decides who drives it, so a message that comes twice or
late does nothing, and the sweep makes up for one that is lost.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from fsm_agent.errors import InvalidInput, MissingKey, UnknownRun, needs_extra
from fsm_agent.orchestrator import AsyncOrchestrator, Orchestrator
from fsm_agent.runtime import due, hosts, schedules, sealing, worker
from fsm_agent.values import data
from fsm_agent.values.runs import IDLE, RESUMING, Transition

if TYPE_CHECKING:
    from celery import Celery

__all__ = ["attach"]

logger = logging.getLogger("fsm_agent")

_MOST_PER_SWEEP = 1000
# Messages that will be sent again anyway expire, so that they do not pile up while no worker runs.
_PERIODIC_EXPIRES = 3  # This is counted in periods of the task itself.
_SWEPT_DRIVE_EXPIRES = 30  # This is counted in periods of the sweep.


def attach(
    app: "Celery",
    fsm: Orchestrator | AsyncOrchestrator,
    *,
    sweep_every: data.Duration = 10,
    queue: str | None = None,
    name: str = "fsm_agent",
) -> None:
    """Have `app` drive the runs of `fsm`. Call this in every process that gives commands or runs Celery.

    Args:
        app: The Celery app. It gets the tasks `<name>.drive` and `<name>.sweep`, with the sweep in its
            beat schedule. If anything expires, it also gets `<name>.gc`, which runs every minute.
            With evidence it gets `<name>.seal`.
        fsm: The orchestrator. After each command that leaves a run due, it sends a message.
        sweep_every: How often to look for due runs that no message has announced, and for due schedules.
        queue: The queue of these tasks. By default the app's routing decides.
        name: The tasks' prefix, which keeps two orchestrators on one app apart.
    """
    with needs_extra("celery", "Driving runs with Celery"):
        from celery import Celery
    if not isinstance(app, Celery) or not isinstance(fsm, Orchestrator | AsyncOrchestrator):
        raise InvalidInput("attach takes a Celery app, and then an orchestrator")
    interval = data.seconds(sweep_every, "sweep_every")
    route = {"queue": queue} if queue else {}
    awaited, seal_timer = fsm._view(AsyncOrchestrator), sealing.Timer()
    schedule_timer = schedules.Timer(fsm._tenant)

    def drive(run_id: str, tenant: str | None = None) -> None:
        # The run is driven in another thread, since Celery raises its soft time limit in this one. Inside a
        # tool, that exception would look like the tool's own failure.
        driving = hosts.on_loop(
            (awaited.tenant(tenant) if tenant else awaited).drive(run_id), hosts.BlockingHost().loop
        )
        try:
            with suppress(UnknownRun):  # The run was removed after the message was sent.
                driving.result()
        except MissingKey as error:  # The run stays due, so the sweep announces it again.
            logger.error("run %r is left to other workers: %s", run_id, error)
        finally:
            driving.cancel()  # A tool in flight still finishes, and then the run is released.

    def sweep() -> None:
        if outbox_sender := fsm._process.outbox_sender:
            outbox_sender.wake(hosts.BlockingHost().loop)
        due.leave_heartbeat(fsm._process, fsm._tenant)
        due.fire_timers_of_calls(fsm._process, hosts.BlockingHost(), fsm._tenant)
        for run in due.runs(fsm._process, _MOST_PER_SWEEP, fsm._tenant):
            drive_task.apply_async([run.id, run.tenant], expires=_SWEPT_DRIVE_EXPIRES * interval, **route)
        schedule_timer.fire(fsm._process, hosts.BlockingHost())

    def gc() -> None:
        hosts.on_loop(awaited.gc(), hosts.BlockingHost().loop).result()

    def seal() -> None:
        hosts.finish(seal_timer.fire(fsm._process, hosts.BlockingHost()))

    def send(run_id: str, tenant: str | None) -> None:
        try:
            drive_task.apply_async([run_id, tenant], retry=False, **route)
        except Exception as error:
            logger.warning("cannot tell Celery of run %r; the sweep will find it: %s", run_id, error)

    def announce(transition: Transition) -> None:
        # A deferred or recovered run needs no message: its driver or the sweep continues it.
        if transition.dest in (IDLE, RESUMING) and transition.trigger not in ("defer", "recover"):
            # The message is sent from a thread, so that a slow broker blocks no command or event loop.
            fsm._local.await_at_close(hosts.in_thread(partial(send, transition.run_id, transition.tenant)))

    options = {"shared": False, "ignore_result": True}
    drive_task = app.task(drive, name=f"{name}.drive", **options)

    def run_periodically(function: Callable[[], None], period: float) -> None:
        task = f"{name}.{function.__name__}"
        app.task(function, name=task, **options)
        expires = _PERIODIC_EXPIRES * period
        app.add_periodic_task(period, app.signature(task), name=task, expires=expires, **route)

    run_periodically(sweep, interval)
    if worker.needs_cleaning(fsm._setup):
        run_periodically(gc, worker.CLEAN_EVERY)
    if fsm._setup.seal_every:
        run_periodically(seal, fsm._setup.seal_every)
    fsm.subscribe(announce)
