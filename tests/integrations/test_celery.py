import os
import signal
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy.orm import Session

from fsm_agent import Agent, InvalidInput, MissingExtra, ModelUnavailable, Orchestrator
from fsm_agent.evidence import Evidence, generate_key
from fsm_agent.integrations.celery import attach
from fsm_agent.store.engines import open_engine
from fsm_agent.testing import FakeClock, FunctionModel, say
from tests.support.desk import ledger, python, reaches
from tests.support.servers import HOST, free_port, wait_until

celery = pytest.importorskip("celery", reason="needs the 'celery' extra")
beat = pytest.importorskip("celery.beat")

APP = """
from pathlib import Path
from celery import Celery, signals
from fsm_agent import {kind}
from fsm_agent.integrations.celery import attach
from tests.support.desk import desk, pay_by_file

app = Celery(broker={broker!r})
app.conf.update({settings!r})
fsm = {kind}({url!r}, agents=[desk(pay_by_file, approval=True)])
attach(app, fsm, sweep_every=0.2, queue="agents")
signals.task_failure.connect(lambda **_: Path("failed").touch(), weak=False)
"""


@pytest.fixture
def start_celery(url, redis_url, tmp_path):
    def start(*options, kind="Orchestrator", **settings):
        (tmp_path / "app.py").write_text(APP.format(kind=kind, url=url, broker=redis_url, settings=settings))
        command = "-m", "celery", "-A", "app", "worker", "-Q", "agents", "-c", "2", "--without-mingle"
        worker = stack.enter_context(python(tmp_path, *command, *options, process_group=0))
        # A warm shutdown can wait for ever for an embedded beat, and would leave it behind.
        stack.callback(os.killpg, worker.pid, signal.SIGKILL)

    with ExitStack() as stack:
        yield start


@pytest.fixture
def producer(redis_url):
    with celery.Celery(broker=redis_url, set_as_current=False) as app:
        yield app


@pytest.fixture
def web(connect, producer):
    """A process that gives commands, and has none of the agent's code."""
    with connect() as fsm:
        attach(producer, fsm, queue="agents")
        yield fsm


def test_messages_alone_take_a_run_to_its_end_and_repeats_do_nothing(
    url, web, producer, start_celery, tmp_path
):
    start_celery()
    web.start("desk", "A", run_id="A")
    (action,) = reaches(web, "A", "awaiting_input").pending

    engine, _ = open_engine(url)
    with Session(engine) as db, db.begin():
        web.approve(action.id, by="dana", db=db)
    engine.dispose()
    wait_until(lambda: ledger(tmp_path))
    for _ in range(5):
        producer.send_task("fsm_agent.drive", ["A"], queue="agents")
    web.start("desk", "B", run_id="B")

    reaches(web, "B", "awaiting_input")
    assert reaches(web, "A", "done").output == "refunded A"
    assert ledger(tmp_path) == ["A"]


def test_the_sweep_finds_a_run_whose_message_was_lost_and_one_whose_timer_is_due(connect, start_celery):
    def away(request):
        raise ModelUnavailable(retry_after=100)

    past = FakeClock(datetime.now(UTC) - timedelta(seconds=99))
    assert connect(Agent("desk", model=FunctionModel(away)), clock=past).start("desk", "A").state == "idle"
    unattached = connect()
    unattached.start("desk", "B")

    start_celery("--beat", kind="AsyncOrchestrator")
    wait_until(lambda: len(unattached.pending()) == 2)


def test_a_soft_time_limit_does_not_turn_a_payment_into_a_failure(web, start_celery, tmp_path):
    (tmp_path / "hold").touch()
    start_celery("--beat", task_soft_time_limit=1)
    web.start("desk", "A", run_id="A")
    (action,) = reaches(web, "A", "awaiting_input").pending
    web.approve(action.id, by="dana")

    wait_until(lambda: ledger(tmp_path) and (tmp_path / "failed").exists())
    (tmp_path / "hold").unlink()
    assert reaches(web, "A", "done").output == "refunded A"
    assert ledger(tmp_path) == ["A"]


def test_a_command_succeeds_while_the_broker_is_away(caplog):
    away = {"broker_url": f"redis://{HOST}:{free_port()}", "broker_transport_options": {"max_retries": 0}}
    with celery.Celery(set_as_current=False, **away) as app, Orchestrator("sqlite://") as fsm:
        attach(app, fsm)
        assert fsm.start("desk", "A").state == "idle"
        wait_until(lambda: "the sweep will find it" in caplog.text)


def test_the_messages_that_are_sent_again_anyway_expire():
    agent = Agent("desk", model=FunctionModel(print))
    with (
        celery.Celery(broker="memory://", set_as_current=False) as app,
        Orchestrator("sqlite://", agents=[agent], retention=60) as fsm,
    ):
        fsm.start("desk", "A", drive=False)
        attach(app, fsm, queue="expiring")
        app.tasks["fsm_agent.sweep"]()
        scheduler = beat.Scheduler(app)
        for name in "fsm_agent.sweep", "fsm_agent.gc":
            scheduler.apply_async(scheduler.schedule[name])
        with app.connection() as connection, connection.SimpleQueue("expiring", no_ack=True) as queue:
            messages = [queue.get_nowait() for _ in range(3)]
    milliseconds = {each.headers["task"]: int(each.properties["expiration"]) for each in messages}
    assert milliseconds == {"fsm_agent.drive": 300_000, "fsm_agent.sweep": 30_000, "fsm_agent.gc": 180_000}
    assert all(each.headers["expires"] for each in messages)


def test_a_worker_with_no_signing_key_says_so_and_leaves_the_run_to_others(sqlite_url, caplog):
    agents = [Agent("desk", model=FunctionModel(lambda _: say("Done.")))]
    with (
        celery.Celery(broker="memory://", set_as_current=False) as app,
        Orchestrator(sqlite_url, agents=agents, evidence=Evidence(generate_key()[0])) as signing,
        Orchestrator(sqlite_url, agents=agents) as keyless,
    ):
        signing.start("desk", "A", run_id="A", drive=False)
        attach(app, keyless)
        assert app.tasks["fsm_agent.drive"].apply(["A"]).successful()
        assert "run 'A' is left to other workers" in caplog.text and "signing key" in caplog.text
        signing.work(until_idle=True)
        assert signing.get("A").output == "Done."


def test_a_wrong_argument_or_a_missing_extra_is_named(monkeypatch):
    with Orchestrator("sqlite://") as fsm:
        with pytest.raises(InvalidInput, match="Celery app"):
            attach(fsm, fsm)
        monkeypatch.setitem(sys.modules, "celery", None)
        with pytest.raises(MissingExtra, match=r"fsm-agent\[celery\]"):
            attach(None, fsm)
