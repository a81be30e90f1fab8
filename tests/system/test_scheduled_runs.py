"""Real workers that race and are killed start each due time once, under each kind of worker."""

import os
import signal
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count

import pytest

from fsm_agent import Agent, Orchestrator, Schedule
from fsm_agent.testing import FakeClock, ScriptedModel, say
from tests.support.children import in_child, side_by_side
from tests.support.crashes import watch_commits
from tests.support.desk import python
from tests.support.servers import free_port, wait_until
from tests.support.shell import cli  # noqa: F401

pytest.importorskip("cronsim", reason="needs the 'schedules' extra")
pytestmark = pytest.mark.slow

START = datetime(2026, 3, 1, tzinfo=UTC)


def options():
    agent = Agent("reporter", model=ScriptedModel([say("Done.")]))
    return {"agents": [agent], "schedules": [Schedule("hourly", "@hourly", agent, "Go.", missed="all")]}


def work(url, hours, kill_at=None):
    points = count()
    if kill_at is not None:
        watch_commits(lambda _: next(points) == kill_at and signal.raise_signal(signal.SIGKILL))
    with Orchestrator(url, clock=FakeClock(START + timedelta(hours=hours)), **options()) as fsm:
        fsm.work(until_idle=True)
    return True


def hours_done(fsm):
    due = (datetime.fromisoformat(run.labels["scheduled_for"]) for run in fsm.runs())
    assert {run.state.value for run in fsm.runs()} == {"done"}
    return sorted((each - START) / timedelta(hours=1) for each in due)


def test_a_kill_at_any_commit_leaves_one_run_for_each_time(url, connect):
    work(url, 0)
    for point in count():
        hours = 2 * (point + 1)
        survived = in_child(work, url, hours, point)
        work(url, hours + 0.5)
        if survived:
            break
    assert point > 6 and hours_done(connect()) == list(range(1, hours + 1))


def race(url, barrier):
    clock = FakeClock(START)
    with Orchestrator(url, clock=clock, **options()) as fsm:
        for _ in range(9):
            barrier.wait()
            fsm.work(until_idle=True, poll=0.01)
            clock.advance(3600)


def test_racing_workers_start_each_time_once(url, connect):
    fsm = connect()
    side_by_side(*[partial(race, url)] * 4)
    assert hours_done(fsm) == list(range(1, 9))


APP = """
from fsm_agent import {kind}
from tests.system.test_scheduled_runs import options

fsm = {kind}({url!r}, **options())
"""
CELERY = """
from celery import Celery
from fsm_agent.integrations.celery import attach

app = Celery(broker={broker!r})
attach(app, fsm, sweep_every=0.2)
"""


@pytest.mark.parametrize("program", ["worker", "serve", "celery"])
def test_each_kind_of_worker_starts_what_is_due_by_the_real_clock(sqlite_url, tmp_path, request, program):
    source = APP.format(kind="AsyncOrchestrator" if program == "worker" else "Orchestrator", url=sqlite_url)
    command = ["fsm_agent", program, "--app", "app.py:fsm"]
    if program == "serve":
        pytest.importorskip("fastapi", reason="needs the 'server' extra")
        command += "--port", str(free_port())
    elif program == "celery":
        pytest.importorskip("celery", reason="needs the 'celery' extra")
        source += CELERY.format(broker=request.getfixturevalue("redis_url"))
        command = ["celery", "-A", "app", "worker", "--beat", "-c", "1", "--without-mingle"]
    (tmp_path / "app.py").write_text(source)
    work(sqlite_url, (datetime.now(UTC) - START) / timedelta(hours=1) - 1)
    with ExitStack() as stack, Orchestrator(sqlite_url) as fsm:
        process = stack.enter_context(python(tmp_path, "-m", *command, process_group=0))
        stack.callback(os.killpg, process.pid, signal.SIGKILL)
        assert wait_until(lambda: fsm.runs("done"))[0].labels["schedule"] == "hourly"


def test_the_command_lists_each_schedules_last_and_next_time(cli, url, connect):  # noqa: F811
    hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0) - timedelta(hours=3)
    fsm = connect()
    assert "no schedules" in cli.text("schedules", "--db", url)
    for hours in -0.5, 0.5:
        work(url, (hour - START) / timedelta(hours=1) + hours)
    (run,) = fsm.runs()
    last, seen, following = (f"{hour + timedelta(hours=n):%Y-%m-%dT%H:%M:%SZ}" for n in (0, 0.5, 1))
    listed = {"name": "hourly", "agent": "reporter", "cron": "@hourly", "timezone": "UTC"}
    listed |= {"last": last, "last_run_id": run.id, "next": following, "worker_seen": seen}
    assert cli.json("schedules", "--db", url) == [listed]
    assert cli.text("schedules", "--db", url).splitlines()[1].split() == list(listed.values())
    assert cli.json("schedules", "--db", url, "--tenant", "acme") == []
