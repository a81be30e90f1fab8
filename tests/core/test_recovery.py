"""Calls whose outcome is unknown: doubts, lookups, timeouts, late results, retries and transactions."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from sqlalchemy import text

from fsm_agent import (
    ActionClosed,
    Agent,
    AsyncOrchestrator,
    Happened,
    InDoubt,
    InvalidInput,
    NotHappened,
    ToolContext,
    tool,
)
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from tests.support.crashes import sql
from tests.support.payments import Bank, agent_with, results
from tests.support.servers import wait_until

LOST = InDoubt("the bank did not answer")


@pytest.fixture
def start(connect, clock):
    """Starts the run "run", whose model calls one tool, and returns the orchestrator."""

    def start(function, **options):
        fsm = connect(agent_with(function, **options), clock=clock)
        fsm.start("payer", "Pay", run_id="run")
        return fsm

    return start


def settled(fsm):
    """The run, once a late result has come."""
    wait_until(lambda: "late_result" in [line.trigger for line in fsm.history("run")], "a late result")
    return fsm.drive("run")


def test_a_doubt_holds_up_the_model_and_later_calls(connect):
    bank = Bank(LOST, "paid b")
    model = ScriptedModel([together(call("pay", order="a"), call("pay", order="b")), say("Done")])
    fsm = connect(Agent("payer", model=model, tools=[tool(bank.pay)]))

    run = fsm.drive(fsm.start("payer", "Pay").id)

    (doubt,) = run.pending
    assert (doubt.kind, doubt.args) == ("in_doubt", {"order": "a"})
    assert "the bank did not answer" in doubt.prompt
    assert len(bank.calls) == len(model.requests) == 1
    with pytest.raises(InvalidInput, match="resolve"):
        fsm.approve(doubt.id, by="dana")
    assert results(fsm.resolve(doubt.id, "happened", result="paid a", by="ops")) == ["paid a", "paid b"]


@pytest.mark.parametrize(
    ("outcome", "result", "attempts"),
    [("happened", "that it happened", 1), ("not_happened", "error: The call's", 1), ("retry", "paid", 2)],
)
def test_a_person_resolves_a_doubt_once(start, outcome, result, attempts):
    bank = Bank(LOST, "paid")
    fsm = start(bank.pay, approval=True)
    (doubt,) = fsm.approve(fsm.pending()[0].id, by="dana").pending

    run = fsm.resolve(doubt.id, outcome, by="ops")

    assert run.state == "done" and result in results(run)[0]
    assert fsm.resolve(doubt.id, outcome, by="ops") == run
    with pytest.raises(ActionClosed, match="resolved by ops"):
        fsm.resolve(doubt.id, "retry", by="erin")
    assert [(ctx.attempt, ctx.approved_by) for ctx in bank.calls] == [(1, ("dana",)), (2, ("dana",))][
        :attempts
    ]
    assert len(bank.keys) == 1


def test_a_retry_permits_one_attempt(start):
    bank = Bank(LOST, LOST)
    fsm = start(bank.pay)
    (first,) = fsm.pending()

    fsm.resolve(first.id, "retry", by="ops")
    (second,) = fsm.resolve(first.id, "retry", by="ops").pending

    assert second.id != first.id and len(bank.calls) == 2


@pytest.mark.parametrize(("command", "state"), [("cancel", "cancelled"), ("steer", "done")])
def test_a_cancel_or_a_message_waits_behind_a_doubt(start, command, state):
    fsm = start(Bank(LOST).pay)

    (doubt,) = (fsm.cancel("run") if command == "cancel" else fsm.steer("run", "Stop")).pending
    run = fsm.resolve(doubt.id, "happened", result="paid", by="ops")

    assert (run.state, results(run), run.steering) == (state, ["paid"], [])


def test_a_tool_that_exits_in_a_worker_is_in_doubt_and_the_worker_lives(connect):
    async def exit_on_the_loop(order: str):
        sys.exit(1)

    async def cancelled(order: str):
        raise asyncio.CancelledError

    for function in Bank(SystemExit(1)).pay, exit_on_the_loop, cancelled:
        fsm = connect(agent_with(function))
        run = fsm.start("payer", "Pay", drive=False)
        fsm.work(until_idle=True)
        assert [action.kind for action in fsm.pending(run.id)] == ["in_doubt"]


def test_a_model_that_exits_in_a_worker_fails_its_run_with_that_error(connect):
    fsm = connect(Agent("payer", model=FunctionModel(lambda _: sys.exit(3))))
    run = fsm.start("payer", "Pay", drive=False)
    fsm.work(until_idle=True)
    assert fsm.get(run.id).error == "the model failed: SystemExit: 3"


@pytest.mark.parametrize(
    ("found", "expected", "attempts"),
    [
        (Happened("found"), ["found"], 1),
        (NotHappened(), ["paid"], 2),
        (None, [], 1),
        (False, [], 1),
        (OSError("no route"), [], 1),
    ],
    ids=repr,
)
def test_reconcile_settles_a_doubt_only_with_a_clear_answer(start, found, expected, attempts):
    bank, records = Bank(LOST, "paid"), Bank(found)

    run = start(bank.pay, reconcile=records.pay).get("run")

    assert results(run) == expected and len(bank.calls) == attempts
    assert [action.kind for action in run.pending] == ([] if expected else ["in_doubt"])
    assert records.keys == bank.keys


def test_a_cancelled_run_looks_its_call_up_but_does_not_make_it_again(connect):
    def cancel_and_lose():
        fsm.cancel("run")
        raise LOST

    bank = Bank(cancel_and_lose)
    fsm = connect(agent_with(bank.pay, reconcile=Bank(NotHappened()).pay))

    assert fsm.start("payer", "Pay", run_id="run").state == "cancelled"
    assert len(bank.calls) == 1


def test_an_idempotent_call_that_is_lost_runs_again_under_its_key(start):
    bank = Bank(LOST, LOST, "paid")

    assert results(start(bank.pay, idempotent=True).get("run")) == ["paid"]
    assert [ctx.attempt for ctx in bank.calls] == [1, 2, 3] and len(bank.keys) == 1


def test_an_error_after_a_lost_attempt_is_still_a_doubt(start):
    (action,) = start(Bank(LOST, OSError("no route")).pay, idempotent=True).pending()

    assert action.kind == "in_doubt"


@pytest.mark.parametrize(("last", "result"), [("paid", "paid"), (OSError("third"), "error: OSError: third")])
def test_retries_wait_out_a_stored_delay(start, connect, clock, last, result):
    bank = Bank(OSError("first"), OSError("second"), last)
    start(bank.pay, idempotent=True, retries=2).close()
    fsm = connect(agent_with(bank.pay, idempotent=True, retries=2), clock=clock)

    for attempts in 1, 2:
        assert (fsm.drive("run").state, len(bank.calls)) == ("idle", attempts)
        clock.advance(60)
        run = fsm.drive("run")

    assert results(run) == [result] and len(bank.keys) == 1


@pytest.mark.parametrize("function", ["pay", "pay_async"])
@pytest.mark.parametrize(("late", "result"), [("paid", "paid"), (OSError("no"), "error: OSError: no")])
def test_a_call_that_times_out_is_in_doubt_until_its_late_result(start, function, late, result):
    bank = Bank(late, held=True)
    fsm = start(getattr(bank, function), timeout=0.02)
    (doubt,) = fsm.pending(kind="in_doubt")
    assert "timed out" in doubt.prompt and results(fsm.get("run")) == []

    bank.release()

    assert results(settled(fsm)) == [result]
    assert fsm.action(doubt.id).status == "resolved" and len(bank.calls) == 1


def test_a_late_result_does_not_overrule_a_person_but_is_kept_as_evidence(start):
    bank = Bank("receipt 77", held=True)
    fsm = start(bank.pay, timeout=0.02)
    before = fsm.resolve(fsm.pending()[0].id, "not_happened", by="ops")

    bank.release()

    assert settled(fsm).messages == before.messages
    assert "receipt 77" in fsm.history("run")[-1].detail


def test_a_late_result_overtakes_a_retry_that_has_not_begun(start):
    bank = Bank("paid", held=True)
    fsm = start(bank.pay, timeout=0.02)
    fsm.resolve(fsm.pending()[0].id, "retry", by="ops", drive=False)

    bank.release()

    assert results(settled(fsm)) == ["paid"] and len(bank.calls) == 1


def test_a_call_that_may_still_be_running_is_not_made_again_on_the_word_of_reconcile(start):
    bank = Bank("paid", held=True)
    fsm = start(bank.pay, timeout=0.02, reconcile=lambda order: NotHappened())
    assert fsm.pending(kind="in_doubt")

    bank.release()

    assert results(settled(fsm)) == ["paid"] and len(bank.calls) == 1


def test_a_read_only_call_that_keeps_timing_out_is_an_error_result(start):
    async def hang(order: str):
        await asyncio.Event().wait()

    (result,) = results(start(hang, read_only=True, timeout=0.02).get("run"))

    assert result.startswith("error: ") and "timed out" in result


@pytest.mark.parametrize("options", [{}, {"reconcile": lambda order: None}], ids=["plain", "reconcile"])
def test_the_result_of_a_driver_that_lost_its_lease_settles_the_doubt(connect, clock, options):
    def stall():
        clock.advance(7200)
        assert other.drive("run").pending[0].kind == "in_doubt"
        return "paid"

    agent = agent_with(Bank(stall).pay, **options)
    fsm, other = (connect(agent, clock=clock, lease=3600) for _ in range(2))
    fsm.start("payer", "Pay", run_id="run")

    assert results(settled(other)) == ["paid"]


def test_reconcile_is_believed_even_if_the_driver_that_lost_its_lease_is_alive(connect, clock):
    def stall():
        clock.advance(7200)
        other.drive("run")
        return "paid first"

    bank = Bank(stall, "paid again")
    agent = agent_with(bank.pay, reconcile=lambda order: NotHappened())
    fsm, other = (connect(agent, clock=clock, lease=3600) for _ in range(2))

    assert results(fsm.start("payer", "Pay", run_id="run")) == ["paid again"]
    assert len(bank.keys) == 1 and "paid first" in fsm.history("run")[-1].detail


def test_a_tool_that_blocks_its_loop_keeps_its_lease(connect, clock, url):
    async def block(order: str):
        for _ in range(4):
            clock.advance(0.75)
            renewed = "SELECT 1 FROM fsm_agent_runs WHERE wake_at > :now + 0.5"
            wait_until(lambda: sql(url, renewed, now=clock().timestamp()))  # noqa: B023
            states.append(other.drive("run").state)
        return "paid"

    states = []
    fsm, other = (connect(agent_with(block), clock=clock, lease=1) for _ in range(2))
    fsm.start("payer", "Pay", run_id="run", drive=False)
    fsm.work(until_idle=True)

    assert states == ["running"] * 4
    assert results(fsm.get("run")) == ["paid"] and not fsm.actions()


async def approve_and_hang_up(fsm, bank):
    run = await fsm.start("payer", "Pay", run_id="run")
    task = asyncio.create_task(fsm.approve(run.pending[0].id, by="dana"))
    await asyncio.to_thread(wait_until, lambda: bank.calls)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task


@pytest.mark.parametrize("function", ["pay", "pay_async"])
def test_a_cancelled_task_lets_its_tool_finish_and_begins_nothing_more(url, connect, function):
    bank = Bank("paid", held=True)
    agent = agent_with(getattr(bank, function), approval=True)

    async def main():
        async with AsyncOrchestrator(url, agents=[agent]) as fsm:
            await approve_and_hang_up(fsm, bank)
            bank.release()

    asyncio.run(main())

    fsm = connect(agent)
    assert (fsm.get("run").state, results(fsm.get("run"))) == ("idle", ["paid"])
    assert fsm.drive("run").state == "done" and len(bank.calls) == 1


@pytest.mark.parametrize("function", ["pay", "pay_async"])
def test_a_loop_that_ends_under_a_tool_leaves_a_doubt(url, connect, function):
    bank = Bank("paid", held=True)
    agent = agent_with(getattr(bank, function), approval=True)
    abandoned = AsyncOrchestrator(url, agents=[agent])

    asyncio.run(approve_and_hang_up(abandoned, bank))

    fsm = connect(agent)
    assert [action.kind for action in fsm.drive("run").pending] == ["in_doubt"]
    bank.release()
    asyncio.run(abandoned.close())
    # A thread outlives the loop, and a coroutine does not.
    assert results(fsm.drive("run")) == (["paid"] if function == "pay" else [])


@pytest.fixture
def booked(url):
    sql(url, "CREATE TABLE bookings (id text PRIMARY KEY)")
    return lambda: [row[0] for row in sql(url, "SELECT id FROM bookings ORDER BY id")]


def book(ctx, what):
    ctx.db.execute(text("INSERT INTO bookings VALUES (:what)"), {"what": what})


def books(order: str, ctx: ToolContext):
    book(ctx, order)
    return "booked"


async def books_async(order: str, ctx: ToolContext):
    await asyncio.sleep(0)
    return books(order, ctx)


def commits_then_raises(order: str, ctx: ToolContext):
    book(ctx, order)
    ctx.db.commit()
    raise ValueError("no seats")


def rolls_back_then_books(order: str, ctx: ToolContext):
    book(ctx, "mistake")
    ctx.db.rollback()
    return books(order, ctx)


def breaks_a_constraint(order: str, ctx: ToolContext):
    book(ctx, order)
    book(ctx, order)


@pytest.mark.parametrize("in_worker", [False, True])
@pytest.mark.parametrize(
    ("function", "result"),
    [
        (books, "booked"),
        (books_async, "booked"),
        (rolls_back_then_books, "booked"),
        (commits_then_raises, "error: ValueError"),
        (breaks_a_constraint, "error: IntegrityError"),
    ],
)
def test_a_transactional_tool_writes_if_and_only_if_it_succeeds(connect, booked, function, result, in_worker):
    fsm = connect(agent_with(function, transactional=True))
    fsm.start("payer", "Pay", run_id="run", drive=not in_worker)
    fsm.work(until_idle=True)

    assert results(fsm.get("run"))[0].startswith(result)
    assert booked() == ["a"] * (result == "booked")


def test_a_transactional_tool_that_swallows_a_database_error_is_reported_truly(start, booked):
    def swallows(order: str, ctx: ToolContext):
        with suppress(Exception):
            breaks_a_constraint(order, ctx)
        return "booked"

    # PostgreSQL refuses the rest of such a transaction, and SQLite does not.
    (result,) = results(start(swallows, transactional=True).get("run"))

    assert booked() == ([] if result.startswith("error: ") else ["a"])


def test_a_transactional_tool_can_message_its_own_run(connect, booked):
    def books_and_tells(order: str, ctx: ToolContext):
        fsm.steer(ctx.run_id, "Booked", db=ctx.db)
        return books(order, ctx)

    fsm = connect(agent_with(books_and_tells, transactional=True))
    run = fsm.start("payer", "Pay")

    assert [message.content for message in run.messages[2:]] == ["booked", "Booked", "Done"]
    assert booked() == ["a"]


def test_more_transactional_tools_than_connections_all_finish(connect, booked):
    def books_its_run(order: str, ctx: ToolContext):
        return books(ctx.run_id, ctx)

    fsm = connect(agent_with(books_its_run, transactional=True))
    with ThreadPoolExecutor(30) as threads:
        runs = list(threads.map(lambda number: fsm.start("payer", number), range(30)))

    assert booked() == sorted(run.id for run in runs)
