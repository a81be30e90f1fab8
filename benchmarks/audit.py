"""What a day of the audit costs as the database grows, and what the index of hours costs a round trip.

Each day has the same number of runs, so a day should take as long among many days as among few.
"""

import argparse
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial
from statistics import median
from unittest.mock import patch

from benchmarks import databases
from benchmarks.approving import DANA, opened
from benchmarks.figures import interleaved, ratio, timed
from benchmarks.labels import execute
from benchmarks.submitting import sample
from fsm_agent import Orchestrator, audit, tool
from fsm_agent.store import hours, tables
from fsm_agent.testing import FakeClock

FIRST_DAY, DAY = datetime(2030, 1, 1, tzinfo=UTC), timedelta(days=1)
_PING = tool(lambda: "pong", name="ping")


def fill(url, days, each_day):
    """Make one day's calls, and copy the rows that the audit reads of them to each later day."""
    clock = FakeClock(FIRST_DAY)
    with Orchestrator(url, clock=clock) as fsm:
        for number in range(each_day):
            fsm.submit(_PING, {}, key=f"call {number}")
            clock.advance(DAY / each_day)
    numbers = (
        f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {days - 1})"
    )
    later = f"CAST(n AS bigint) * {each_day}"
    changes = {
        tables.runs: {"pk": f"pk + {later}", "id": "id || '-' || n"},
        tables.journal: {"pk": f"pk + {later} * {2**31}", "at": "at + n * 86400"},
        tables.terms: {"term": "term + n * 24", "run_pk": f"run_pk + {later}"},
    }
    for table, changed in changes.items():
        values = ", ".join(changed.get(column.name, f'"{column.name}"') for column in table.c)
        names = ", ".join(f'"{column.name}"' for column in table.c)
        execute(url, f"INSERT INTO {table} ({names}) {numbers} SELECT {values} FROM copies, {table}")


def one_day(fsm, number):
    since = FIRST_DAY + number * DAY
    return list(audit.records(fsm, since=since, until=since + DAY, calls="all"))


def round_trip(fsm):
    assert fsm.approve(fsm.start("support", "Refund it.").pending[0].id, by=DANA).state == "done"


def without_the_index(fsm, trips):
    with patch.object(hours, "of_step", lambda *_: set()):
        return sample(partial(round_trip, fsm), trips)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, nargs="+", default=[10, 1000], help="each at least 2")
    parser.add_argument("--each-day", type=int, default=200, help="the runs of one day")
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--trips", type=int, default=1, help="the round trips of one round")
    parser.add_argument("--databases", nargs="+", choices=databases.KINDS, default=[*databases.KINDS])
    options = parser.parse_args(arguments)
    for kind in options.databases:
        with databases.KINDS[kind]() as server, ExitStack() as stack:
            for days in options.days:
                fill(url := stack.enter_context(server.database()), days, options.each_day)
                with Orchestrator(url) as fsm:
                    times, found = zip(*(timed(one_day, fsm, days // 2) for _ in range(5)), strict=True)
                said = f"{len(found[0])} records of {days * options.each_day:,} in {median(times):.0f} ms"
                print(f"{kind}, a day: {said}", flush=True)
            ways = {
                "with": partial(sample, partial(round_trip, opened(stack, server, True)), options.trips),
                "without": partial(without_the_index, opened(stack, server, True), options.trips),
            }
            samples = interleaved(ways, options.rounds).values()
            cpu, clock = (ratio("", *([x[at] for x in way] for way in samples)).median for at in (0, 1))
            print(f"{kind}, a round trip with the index: {clock:.3f} times as long, {cpu:.3f} times the CPU")


if __name__ == "__main__":
    main()
