"""The search for runs that need a driver, which workers and Celery's sweep share."""

import time
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from fsm_agent.commit import Write
from fsm_agent.core.events import Recover
from fsm_agent.core.timers import CLOCK_TOLERANCE
from fsm_agent.errors import MissingKey, StoreUnavailable, UnknownRun
from fsm_agent.runtime import hosts
from fsm_agent.runtime.process import Process
from fsm_agent.store import heartbeats, live_text, queries, sql
from fsm_agent.store.runs import stored_after
from fsm_agent.store.sql import Transaction

_MOST_TIMERS = 200  # One look fires the timers of at most this many submitted calls.
# A process looks this often, in seconds, for runs that were stored while the clock was ahead.
_CHECK_CLOCK_EVERY = 600
_checked_at: WeakKeyDictionary[Process, float] = WeakKeyDictionary()
# While its session is locked, a background call's outcome is tried again after a delay. A command, and a
# worker with `until_idle`, wait out a delay of up to this many seconds.
LONGEST_WAIT_FOR_SESSION = 2
HEARTBEAT_EVERY = 10
_beat_at: WeakKeyDictionary[Process, dict[str | None, float]] = WeakKeyDictionary()


def runs(process: Process, limit: int, tenant: str | None = None) -> list[queries.DueRun]:
    """Return the runs that this process could drive now, oldest first, up to `limit` of each agent.

    With no `tenant`, runs of every tenant are returned.
    """
    database, agents = process.database, _available_agents(process)
    now = database.now() or time.time()
    if abs(now - _checked_at.get(process, 0)) > _CHECK_CLOCK_EVERY:
        _fix_future_wake_times(process, agents)
        _checked_at[process] = now
    return database.read(
        lambda tx: queries.due_runs(tx, agents, database.now(), limit, any_tenant=tenant is None),
        tenant or "",
    )


def seconds_to_next_outcome(process: Process, tenant: str | None = None) -> float | None:
    """Return how soon an outcome that found its session locked is tried again, if that is worth the wait."""
    database, agents = process.database, _available_agents(process)
    if database.clock:  # A test's clock does not move while the process waits.
        return None
    return database.read(
        lambda tx: queries.seconds_to_next_ended_run(
            tx, agents, database.now(), LONGEST_WAIT_FOR_SESSION, any_tenant=tenant is None
        ),
        tenant or "",
    )


def _available_agents(process: Process) -> tuple[str, ...]:
    # The agents are copied first, since the gateway adds to them in another thread.
    return tuple(agent.name for agent in tuple(process.setup.agents.values()) if agent.available)


def leave_heartbeat(process: Process, tenant: str | None = None) -> None:
    """Record that a worker is alive, unless this process has done so lately."""
    database, beats = process.database, _beat_at.setdefault(process, {})
    if abs((now := database.now() or time.time()) - beats.get(tenant, 0)) >= HEARTBEAT_EVERY / 2:
        beats[tenant] = now
        with suppress(StoreUnavailable):  # The search for due runs reports an outage.
            database.write(partial(_beat, now=database.now()), tenant=tenant or "")


def _beat(tx: Transaction, now: float | None) -> None:
    live_text.remove_expired(tx)  # A watcher that has crashed leaves its row.
    heartbeats.beat(tx, now)


def fire_timers_of_calls(process: Process, host: hosts.Host, tenant: str | None = None) -> bool:
    """Expire, escalate and recover submitted calls, whatever their tools. Return whether any has changed.

    A tool may be in no process but its caller's, and the caller may not submit again until it is notified.
    """
    database = process.database
    found = database.read(
        lambda tx: queries.overdue_calls(tx, database.now(), _MOST_TIMERS, any_tenant=tenant is None),
        tenant or "",
    )
    changed = False
    for run in found:
        try:
            commit = process.writer.commit(Write(run.id, (Recover(),), run.tenant))
        except StoreUnavailable:
            raise
        except Exception as error:
            process.writer.postpone(run.id, run.tenant, run.wake_at, error)
        else:
            process.publish(host, commit)
            changed |= bool(commit.lines)
    return changed


def _fix_future_wake_times(process: Process, agents: tuple[str, ...]) -> None:
    """Step each run that was stored while the clock was ahead, which makes it due by the present clock."""
    database = process.database
    found = database.read(
        lambda tx: stored_after(tx, agents, sql.current_time(tx, database.now()) + CLOCK_TOLERANCE)
    )
    for row in found:
        with suppress(UnknownRun, MissingKey):
            process.writer.commit(Write(row.id, tenant=row.tenant))
