import asyncio
import json
import signal
import threading

import pytest
from sqlalchemy import text
from sqlmodel import Session

from fsm_agent import Agent, AsyncOrchestrator, ModelUnavailable, Orchestrator, RunExists, UnknownAgent
from fsm_agent.cli import main
from fsm_agent.runtime.worker import Worker
from fsm_agent.store import queries, runs
from fsm_agent.store.engines import open_engine
from fsm_agent.store.sql import Compiler
from fsm_agent.testing import FunctionModel, say
from tests.support.agents import Gate
from tests.support.desk import desk, ledger, python, reaches, working
from tests.support.servers import wait_until

NEVER = 3600


@pytest.fixture(params=["sync", "async"])
def work(request, url):
    """Runs a worker of its own until nothing is due."""

    async def awaited(agents, options):
        async with AsyncOrchestrator(url, agents=agents) as fsm:
            await fsm.work(until_idle=True, **options)

    def blocking(agents, options):
        with Orchestrator(url, agents=agents) as fsm:
            fsm.work(until_idle=True, **options)

    if request.param == "sync":
        return lambda *agents, **options: blocking(agents, options)
    return lambda *agents, **options: asyncio.run(awaited(agents, options))


def queue(fsm, orders, agent="desk"):
    for order in orders:
        fsm.start(agent, order, run_id=order, drive=False)


def test_a_worker_drives_as_many_runs_at_once_as_it_may_and_no_more(connect, work):
    fsm, three, held = connect(), threading.Barrier(3, timeout=60), []

    def pay(order):
        three.wait()
        held.append(len(fsm.runs("running")))
        three.wait()

    queue(fsm, "ABCDEFGHI")
    work(desk(pay), concurrency=3)
    assert held == [3] * 9


def test_runs_are_taken_in_the_order_in_which_they_became_due(connect, work):
    paid = []
    gated = desk(paid.append, "gated", approval=True)
    fsm = connect()
    (action,) = connect(gated).start("gated", "D").pending
    queue(fsm, "AB", "second")
    queue(fsm, "C", "first")
    fsm.approve(action.id, by="dana")
    queue(fsm, "E", "second")
    fsm.steer("A", "A")  # a later command does not cost a run its place

    work(desk(paid.append, "first"), desk(paid.append, "second"), gated, concurrency=1)
    assert paid == list("ABCDE")


def test_a_run_that_a_transaction_has_locked_holds_up_no_other(postgres_url):
    engine, _ = open_engine(postgres_url)
    with Orchestrator(engine, agents=[desk(), desk(name="other")]) as fsm, Session(engine) as db:
        queue(fsm, "A")
        queue(fsm, "B", "other")
        fsm.follow_up("A", "and more", db=db)
        fsm.work(concurrency=1, until_idle=True)
        assert [run.state for run in fsm.runs()] == ["idle", "done"]
    engine.dispose()


def test_a_worker_may_know_any_number_of_agents(connect):
    model = FunctionModel(lambda request: say("done"))
    fsm = connect(*(Agent(f"agent{number}", model=model) for number in range(600)))
    queue(fsm, "A", "agent599")
    fsm.work(until_idle=True)
    assert fsm.get("A").state == "done"


def test_runs_of_a_renamed_agent_are_passed_by_and_can_be_seen_and_cancelled(url, connect, capsys):
    queue(connect(), "A", "old_name")
    fsm = connect(desk())
    queue(fsm, "B")
    fsm.work(concurrency=1, until_idle=True)

    assert main(["--db", url, "runs", "--json"]) == 0
    listed = [(run["agent"], run["state"]) for run in json.loads(capsys.readouterr().out)]
    assert listed == [("old_name", "idle"), ("desk", "done")]
    assert fsm.cancel("A").state == "cancelled"


def test_a_worker_needs_agents():
    with Orchestrator("sqlite://") as fsm, pytest.raises(UnknownAgent, match="agents="):
        fsm.work()


def test_a_retry_delay_is_not_due_until_it_is_over(connect, clock):
    def reply(request):
        if len(model.requests) == 1:
            raise ModelUnavailable(retry_after=100)
        return say("done")

    fsm = connect(Agent("desk", model=(model := FunctionModel(reply))), clock=clock)
    queue(fsm, "A")
    for seconds, state in (0, "idle"), (99, "idle"), (2, "done"):
        clock.advance(seconds)
        fsm.work(until_idle=True)
        assert fsm.get("A").state == state


@pytest.mark.parametrize(
    "statement",
    [runs._DUE, queries.due_statement(("desk", "other")), queries._NEXT_ENDED_RUN],
    ids=["claim", "look", "next outcome"],
)
def test_finding_what_is_due_uses_an_index(url, connect, statement):
    connect()
    engine, _ = open_engine(url)
    sql, bind = Compiler(engine)(statement)
    explain = "EXPLAIN QUERY PLAN" if engine.name == "sqlite" else "EXPLAIN"
    with engine.begin() as connection:
        connection.execute(
            text(
                "WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 5000) "
                "INSERT INTO fsm_agent_runs (tenant, id, agent, state, version, lease_epoch, head, wake_at) "
                "SELECT '', 'r' || n, 'desk', 'idle', 1, 0, '', CASE WHEN n % 2 = 0 THEN n END FROM numbers"
            )
        )
        connection.execute(text("ANALYZE"))
        of_outcomes = {"agents": '["desk"]', "within": 2, "any_tenant": False, "whose": ""}
        params = bind({"target": "desk", "now": None, "most": 16} | of_outcomes)
        rows = connection.exec_driver_sql(
            f"{explain} {sql}", params if engine.name != "sqlite" else (*params,)
        )
        plan = "\n".join(row[-1] for row in rows)
    engine.dispose()
    assert "fsm_agent_runs_due" in plan
    for walk in "Seq Scan", "Bitmap", "SCAN fsm_agent_runs", "SCAN due":
        assert walk not in plan


def test_polling_finds_what_another_process_has_stored(connect):
    other = connect()
    with working(connect(desk()), poll=0.01):
        for order in "AB":
            queue(other, order)
            reaches(other, order, "done")


def test_a_notification_wakes_a_worker_even_after_its_listener_was_cut_off(postgres, postgres_url, caplog):
    def listeners():
        return postgres.execute(
            "SELECT pid FROM pg_stat_activity "
            f"WHERE datname = '{postgres_url.rpartition('/')[2]}' AND query LIKE 'LISTEN%' AND state = 'idle'"
        )

    with (
        Orchestrator(postgres_url) as other,
        working(Orchestrator(postgres_url, agents=[desk()]), poll=NEVER),
    ):
        for orders in "ABC", "DEF":
            (listener,) = wait_until(listeners)
            for order in orders:
                queue(other, order)
                reaches(other, order, "done")
            postgres.execute(f"SELECT pg_terminate_backend({listener[0]})")
            wait_until(lambda gone=listener: gone not in listeners())
    assert caplog.text == ""


def test_cancelling_an_async_worker_lets_its_tool_finish_and_starts_nothing(url, connect):
    began, finish, fsm = threading.Event(), threading.Event(), connect()

    async def serve():
        async with AsyncOrchestrator(url, agents=[desk(lambda _: (began.set(), finish.wait(60)))]) as worker:
            task = asyncio.create_task(worker.work(concurrency=1))
            await asyncio.to_thread(began.wait)
            task.cancel()
            await asyncio.sleep(0.1)
            finish.set()
            with pytest.raises(asyncio.CancelledError):
                await task
            assert_drained(fsm)

    queue(fsm, "AB")
    asyncio.run(serve())


def test_a_stopped_worker_starts_nothing_while_its_clean_up_ends(sqlite_url, monkeypatch):
    cleaning, paying = Gate(), Gate()
    monkeypatch.setattr(Worker, "_collect", lambda *_: cleaning.wait())

    async def serve():
        async with AsyncOrchestrator(
            sqlite_url, agents=[desk(lambda _: paying.wait())], retention=60
        ) as worker:
            task = asyncio.create_task(worker.work(concurrency=1))
            await asyncio.to_thread(paying.reached.wait)
            task.cancel()
            await asyncio.to_thread(wait_until, lambda: not worker._process.workers)
            paying.opened.set()
            await asyncio.to_thread(wait_until, lambda: fsm.get("A").state != "running")
            cleaning.opened.set()
            await asyncio.wait([task])

    with Orchestrator(sqlite_url) as fsm:
        queue(fsm, "AB")
        asyncio.run(serve())
        assert_drained(fsm)


def assert_drained(fsm):
    first, second = fsm.runs()
    assert (first.state, first.messages[-1].content) == ("idle", "refunded A")
    assert second.version == 1


APP = """
from fsm_agent import {kind}
from fsm_agent.runtime.driver import Driver
from tests.support.desk import desk, pay_by_file

fsm = {kind}({url!r}, agents=[desk(pay_by_file)])

def stop(self, stop=Driver.stop):
    stop(self)
    open("draining", "w").close()

Driver.stop = stop
"""


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["Orchestrator", "AsyncOrchestrator"])
def test_sigterm_lets_a_tool_finish_and_starts_nothing(url, connect, tmp_path, kind):
    fsm = connect(desk())
    queue(fsm, "AB")
    (tmp_path / "app.py").write_text(APP.format(kind=kind, url=url))
    (tmp_path / "hold").touch()
    with python(tmp_path, "-m", "fsm_agent", "worker", "--app", "app:fsm", "--concurrency", "1") as worker:
        wait_until(lambda: ledger(tmp_path))
        worker.send_signal(signal.SIGTERM)
        wait_until((tmp_path / "draining").exists)
        (tmp_path / "hold").unlink()
        assert worker.wait() == 0
    assert_drained(fsm)
    assert fsm.drive("A").output == "refunded A"


def test_commands_that_share_a_commit_do_not_share_a_refusal(url):
    async def main():
        async with AsyncOrchestrator(url) as fsm:
            starts = [fsm.start("desk", number, run_id=f"r{number % 150}") for number in range(200)]
            results = await asyncio.gather(*starts, return_exceptions=True)
            stored = {run.id: run.input for run in await fsm.runs()}
        assert sum(isinstance(each, RunExists) for each in results) == 50
        assert {each.id: each.input for each in results if not isinstance(each, RunExists)} == stored

    asyncio.run(main())
