"""Starting the runs of schedules, which workers and Celery's sweep share.

One transaction locks a schedule's progress, starts the runs that it owes and moves the progress on. So a time
is started once, however many workers look and wherever one dies. A run's id derives from its due time and
stays taken after clean-up, so a clock that goes back repeats nothing either.
"""

import logging
import math
import uuid
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

from fsm_agent import swallowed
from fsm_agent.commit import Commit
from fsm_agent.definitions.cron import Cron
from fsm_agent.definitions.schedule import Schedule
from fsm_agent.errors import FsmAgentError, StoreUnavailable
from fsm_agent.runtime.hosts import Host
from fsm_agent.runtime.process import Planned, Process
from fsm_agent.store import queries, schedules, sql
from fsm_agent.store.schedules import Progress
from fsm_agent.store.sql import Transaction

logger = logging.getLogger("fsm_agent")

MOST_CAUGHT_UP = 100
LATE = 300  # With `missed="skip"`, a time that is more seconds ago than this is missed.
_NOTE_EVERY = 15  # The workers that have a definition say so this often, in seconds.
_GONE = 60  # After this many seconds with no such note, a definition gives way to an older one.
_MOST_DEFINITIONS = 20
_RETRY_AFTER = 30


class Timer:
    """Looks at each schedule when it may have come due. With `once`, it looks at each only one time."""

    def __init__(self, tenant: str | None, *, once: bool = False) -> None:
        self._tenant, self._once = tenant, once
        self._resting: dict[Schedule, tuple[float, float]] = {}  # Between these instants it needs no look.
        self._outages = Counter[Schedule]()

    def fire(self, process: Process, host: Host) -> bool:
        """Start the runs that are due, and return whether there were any. Only an outage raises."""
        own = [each for each in process.setup.schedules if self._tenant in (None, each.schedule.tenant)]
        if not own:
            return False
        database, started = process.database, False
        now = database.now() or database.read(partial(sql.current_time, given=None))
        for planned in sorted(own, key=lambda each: self._outages[each.schedule]):
            schedule = planned.schedule
            since, until = self._resting.get(schedule, (0, 0))
            if since <= now < until:
                continue
            try:
                commits = _look(process, planned, now)
                until = min(schedule.cron.after(now), now + _NOTE_EVERY)
            except sql.Locked:  # Another worker is at it, but may yet die or have another definition.
                continue
            except StoreUnavailable:
                self._outages[schedule] += 1  # The fault may be this schedule's alone, so others go first.
                raise
            except Exception as error:
                swallowed.report(f"schedule {schedule.name}", error)
                text = "schedule %r cannot start its run; trying again in %d s"
                logger.error(text, schedule.name, _RETRY_AFTER, exc_info=error)
                commits, until = [], now + _RETRY_AFTER
            self._resting[schedule] = (0, math.inf) if self._once else (now, until)
            for commit in commits:
                process.publish(host, commit)
                started = True
        return started


def _look(process: Process, planned: Planned, now: float) -> list[Commit]:
    """Start what the schedule owes, and note that a worker has this definition."""
    database, schedule = process.database, planned.schedule
    # A plain read comes first, so that of many workers only one writes.
    known = database.read(partial(schedules.get, name=schedule.name), schedule.tenant)
    if known and 0 <= now - known.seen.get(planned.digest, 0) < _NOTE_EVERY:
        in_force = _in_force(known.seen, now)
        if in_force != planned.digest or (in_force == known.definition and now < known.next):
            return []
    commits: list[Commit] = []
    passed_over: list[float] = []

    def advance(tx: Transaction, stored: Progress | None) -> Progress:
        del commits[:], passed_over[:]  # The transaction is tried again if its connection breaks.
        now = sql.current_time(tx, database.now())
        progress, owed = _advanced(stored, planned, now)
        wanted = _wanted(owed, schedule, now)
        # The stored next time may be owed no more: the definition or the zone's rules may have changed.
        expected = [stored.next] if stored and stored.next <= progress.through else []
        passed_over.extend(due for due in (*expected, *owed) if due not in wanted)
        for due in wanted:
            run_id = uuid.uuid5(uuid.UUID(progress.salt), str(int(due))).hex
            if not queries.find_even_removed(tx, run_id):
                labels = {"schedule": schedule.name, "scheduled_for": schedule.cron.local(due).isoformat()}
                commits.append(process.writer.apply(tx, planned.start(run_id, labels)))
            progress = replace(progress, last=due, last_run_id=run_id)
        return progress

    database.write(
        lambda tx: schedules.change(tx, schedule.name, partial(advance, tx)), tenant=schedule.tenant
    )
    if passed_over:
        text = "schedule %r starts no run for the times that it missed, beginning with %s"
        logger.warning(text, schedule.name, schedule.cron.local(min(passed_over)).isoformat())
    return commits


def _advanced(stored: Progress | None, planned: Planned, now: float) -> tuple[Progress, list[float]]:
    """Return a schedule's progress after a look at it, and the last of the times that have come due."""
    cron, digest = planned.schedule.cron, planned.digest
    salt = stored.salt if stored else uuid.uuid4().hex
    last = (stored.last, stored.last_run_id) if stored else (None, None)
    seen = dict(stored.seen if stored else {})
    # A definition whose workers have waited for a newer one to go, as after a rollback, owes all its times.
    has_waited = abs(now - seen.get(digest, 0)) < _GONE
    seen[digest] = now
    if len(seen) > _MOST_DEFINITIONS:
        del seen[min(seen.keys() - {digest}, key=seen.__getitem__)]
    if stored and _in_force(seen, now) != digest:
        return replace(stored, seen=seen), []

    owed = cron.latest(MOST_CAUGHT_UP + 1, stored.through, now) if stored else []
    if stored and (stored.cron, stored.timezone) != (cron.expression, cron.timezone) and not has_waited:
        # A changed expression begins with its next time, except for times that the old one owed too.
        owed = _due_under_both(cron, stored, now)
    described = planned.agent, cron.expression, cron.timezone
    return Progress(salt, seen, digest, *described, now, cron.after(now), *last), owed


def _in_force(seen: dict[str, float], now: float) -> str | None:
    """Return the newest definition that a live worker has. During a deploy, the old workers leave it be."""
    return next((digest for digest in reversed(seen) if abs(now - seen[digest]) < _GONE), None)


def _due_under_both(new: Cron, stored: Progress, now: float) -> list[float]:
    with suppress(FsmAgentError):  # This machine may lack the old zone.
        both = new, Cron(stored.cron, stored.timezone)
        either = {due for cron in both for due in cron.latest(MOST_CAUGHT_UP, stored.through, now)}
        return sorted(due for due in either if all(cron.is_due_at(due) for cron in both))
    return []


def _wanted(owed: list[float], schedule: Schedule, now: float) -> list[float]:
    """Return the times that get a run, which are the last of those that are owed."""
    if schedule.missed == "all":
        return owed[-MOST_CAUGHT_UP:]
    return [due for due in owed[-1:] if schedule.missed == "latest" or now - due <= LATE]
