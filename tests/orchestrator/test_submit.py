"""One call, without an agent."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from decimal import Decimal
from typing import Annotated

import pytest
from pydantic import AfterValidator, Field, SecretStr
from sqlalchemy import create_engine, text
from sqlmodel import Session

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Ask,
    AsyncOrchestrator,
    InDoubt,
    InvalidInput,
    InvalidTransition,
    NotAllowed,
    Orchestrator,
    Snapshot,
    ToolContext,
    UnknownRun,
    audit,
    tool,
)
from fsm_agent.commit import Writer
from fsm_agent.testing import ScriptedModel, call, say
from tests.support.agents import Gate
from tests.support.servers import wait_until

DANA, ERIN = Actor("dana", ["finance"]), Actor("erin", ["finance"])
LARGE = {"order": "1042", "amount": "900"}


@pytest.fixture
def paid():
    return []


@pytest.fixture
def refund(paid):
    large = Approval(when=lambda amount: amount > 500, roles=["finance"], expires=3600)
    huge = Approval(when=lambda amount: amount > 5000, roles=["finance"], quorum=2)

    @tool(approval=[large, huge])
    def refund(order: str, amount: Decimal = Field(gt=0)) -> dict:  # noqa: B008
        paid.append((order, amount))
        return {"refunded": amount}

    return refund


@pytest.fixture
def fsm(sqlite_url):
    with Orchestrator(sqlite_url) as fsm:
        yield fsm


def test_a_call_that_needs_nobody_runs_at_once_and_a_repeat_returns_its_result(connect, refund, paid):
    first = connect().submit(refund, {"order": "7", "amount": 5}, key="k")
    assert (first.status, first.result, first.args) == (
        "done",
        {"refunded": "5"},
        {"order": "7", "amount": "5"},
    )
    assert connect().submit(refund, {"order": "7", "amount": 5}, key="k") == first == connect().outcome("k")
    assert paid == [("7", 5)]


def test_a_registered_tool_runs_on_approval(connect, refund, paid):
    waiting = connect(tools=[refund]).submit("refund", LARGE, key="k", by="sam", rationale="It broke.")
    (action,) = waiting.pending
    assert (waiting.status, action.rationale, action.started_by) == ("waiting", "It broke.", "sam")
    assert connect(tools=[refund]).approve(action.id, by=DANA).state == "done"
    done = connect().outcome("k")
    assert (done.status, done.approved_by, done.pending, paid) == ("done", ("dana",), [], [("1042", 900)])
    assert [(each.event, each.by, each.result) for each in audit.records(connect())] == [
        ("approve", "dana", '{"refunded":"900"}')
    ]


def test_a_worker_makes_a_registered_call_that_was_only_stored(connect, refund, paid):
    fsm = connect(tools=[refund])
    assert fsm.submit(refund, {"order": "7", "amount": 5}, key="k", drive=False).status == "ready"
    assert not paid
    fsm.work(until_idle=True)
    assert fsm.outcome("k").status == "done"


def test_any_other_tool_runs_in_the_next_submit_in_the_callers_thread(connect):
    closure = tool(lambda: threading.get_ident(), name="where", approval=True)
    (action,) = connect().submit(closure, {}, key="k").pending
    connect().approve(action.id, by="dana")
    assert connect().outcome("k").status == "ready"
    assert connect().submit(closure, {}, key="k").result == threading.get_ident()


def test_an_async_closure_runs_in_the_callers_task_and_a_cancel_leaves_a_doubt(sqlite_url):
    async def main():
        entered = asyncio.Event()

        async def where() -> str:
            return asyncio.current_task().get_name()

        async def hang() -> None:
            entered.set()
            await asyncio.Event().wait()

        async with AsyncOrchestrator(sqlite_url) as fsm:
            assert (await fsm.submit(tool(where), {}, key="a")).result == asyncio.current_task().get_name()
            task = asyncio.create_task(fsm.submit(tool(hang), {}, key="b"))
            await entered.wait()
            task.cancel()
            await asyncio.wait([task])
            assert (await fsm.submit(tool(hang), {}, key="b")).status == "in_doubt"

    asyncio.run(main())


@pytest.mark.parametrize("held_at", ["_lock_target", "apply"], ids=["before its step", "after its step"])
def test_a_cancel_while_the_claim_is_being_stored_leaves_no_doubt(
    sqlite_url, refund, paid, monkeypatch, held_at
):
    gate, real = Gate(), getattr(Writer, held_at)

    def held(*args):
        result = real(*args)
        gate.wait()
        return result

    async def main():
        async with AsyncOrchestrator(sqlite_url) as fsm:
            await fsm.approve((await fsm.submit(refund, LARGE, key="k")).pending[0].id, by=DANA)
            monkeypatch.setattr(Writer, held_at, held)
            task = asyncio.create_task(fsm.submit(refund, LARGE, key="k"))
            await asyncio.to_thread(gate.reached.wait)
            task.cancel()
            if held_at == "_lock_target":  # After its step, the task itself waits for the commit.
                await asyncio.wait([task])
            gate.opened.set()
            await asyncio.wait([task])
            await fsm.set_shared("turn", 1)  # This write waits for the one that was held.
            return await fsm.submit(refund, LARGE, key="k")

    assert (asyncio.run(main()).status, len(paid)) == ("done", 1)


def test_of_racing_callers_one_makes_the_call(connect, refund, paid):
    callers = [connect() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        waiting = list(pool.map(lambda fsm: fsm.submit(refund, LARGE, key="k"), callers))
        (action_id,) = {each.pending[0].id for each in waiting}
        callers[0].approve(action_id, by=DANA)
        statuses = {each.status for each in pool.map(lambda fsm: fsm.submit(refund, LARGE, key="k"), callers)}
    assert {"done"} <= statuses <= {"done", "running"} and len(paid) == 1


def test_a_key_names_one_call_in_a_tenant(fsm, refund):
    first = fsm.submit(refund, LARGE, key="k")
    assert fsm.submit(refund, {"amount": Decimal(900), "order": "1042"}, key="k", by="another") == first
    assert fsm.submit(refund, LARGE | {"amount": 900}, key="k") == first
    with pytest.raises(InvalidInput, match="'k' was used with other arguments"):
        fsm.submit(refund, LARGE | {"amount": 901}, key="k")
    with pytest.raises(InvalidInput, match="'k' was used with another tool"):
        fsm.submit(tool(refund.function, name="pay"), LARGE, key="k")
    with pytest.raises(UnknownRun, match="no call with the key 'k'"):
        fsm.tenant("acme").outcome("k")
    assert fsm.tenant("acme").submit(refund, LARGE | {"amount": 1}, key="k").status == "done"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"args": {"order": "1"}}, "cannot submit refund: invalid arguments: amount: Field required"),
        ({"args": ["1", 5]}, "args must be a dict"),
        ({"key": ""}, "key must be text"),
        ({"tool": "refund"}, "no tool 'refund' in this orchestrator's tools=; it has: none"),
        ({"tool": print}, "submit takes a Tool"),
        ({"wait": -1}, "wait must be a positive"),
        ({"labels": {"a": 1}}, "the value of label a must be text"),
    ],
)
def test_bad_input_names_its_cause_and_stores_nothing(fsm, refund, changes, said):
    with pytest.raises(InvalidInput, match=said):
        fsm.submit(**{"tool": refund, "args": LARGE, "key": "k"} | changes)
    assert fsm.runs() == [] and fsm.submit(refund, LARGE, key="k").status == "waiting"


def test_a_rejection_and_a_cancel_end_the_run_without_its_code(connect, refund, paid):
    one, other = (connect().submit(refund, LARGE, key=key) for key in "ab")
    assert connect().reject(one.pending[0].id, by=DANA, reason="Too much.").state == "cancelled"
    connect().cancel(other.run_id)
    found = [connect().submit(refund, LARGE, key=key) for key in "ab"]
    assert [(each.status, each.error) for each in found] == [
        ("rejected", "dana rejected it: Too much."),
        ("rejected", "It was cancelled."),
    ]
    assert not paid


def test_a_worker_without_the_tool_expires_the_call_and_notifies(connect, refund, clock):
    heard = []
    fsm = connect(clock=clock, notify=[heard.append])
    run_id = fsm.submit(refund, LARGE, key="k").run_id
    clock.advance(3601)
    assert (fsm.outcome("k").status, fsm.get(run_id).state) == ("rejected", "awaiting_input")
    fsm.work(until_idle=True)
    assert fsm.get(run_id).state == "cancelled" and "deadline" in fsm.outcome("k").error
    assert [each.status for each in heard] == ["pending", "expired"]


def test_wait_blocks_until_a_decision_elsewhere_and_then_makes_the_call(connect, refund, paid):
    caller, approver = connect(), connect()
    assert caller.submit(refund, LARGE, key="k", wait=0.01).status == "waiting"
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(caller.submit, refund, LARGE, key="k", wait=timedelta(minutes=1))
        wait_until(lambda: caller._process.monitor._entries)
        approver.approve(approver.pending()[0].id, by=DANA)
        assert waiting.result().status == "done" and len(paid) == 1


def test_an_edit_without_the_code_is_checked_by_the_schema_and_then_runs(connect, refund, paid):
    (action,) = connect().submit(refund, LARGE, key="k").pending
    for bad, said in ({"amount": "much"}, "amount"), ({"amout": 1}, "amout"), ({"order": 7}, "order"):
        with pytest.raises(InvalidInput, match=f"invalid arguments: .*{said}"):
            connect().approve(action.id, by=DANA, args=bad)
    connect().approve(action.id, by=DANA, args={"amount": 600})
    done = connect().submit(refund, LARGE, key="k")
    assert (done.status, done.args, paid) == ("done", {"order": "1042", "amount": "600"}, [("1042", 600)])


def test_an_edit_that_needs_more_votes_is_asked_for_again(fsm, refund, paid):
    fsm.approve(fsm.submit(refund, LARGE, key="k").pending[0].id, by=DANA, args={"amount": 9000})
    (again,) = fsm.submit(refund, LARGE, key="k").pending
    assert again.args["amount"] == "9000" and not paid
    fsm.approve(again.id, by=DANA)
    fsm.approve(again.id, by=ERIN)
    assert fsm.submit(refund, LARGE, key="k").approved_by == ("dana", "erin") and paid == [("1042", 9000)]


@pytest.mark.parametrize("has_code", [True, False])
def test_an_edit_keeps_its_vote_if_it_is_normalised_but_not_if_it_is_converted(connect, has_code):
    @tool(approval=True)
    def pay(
        cents: Annotated[int, AfterValidator(lambda euros: euros * 100)],
        payee: Annotated[str, AfterValidator(str.upper)],
    ):
        return [cents, payee]

    fsm, given = connect(tools=[pay] * has_code), {"cents": 5, "payee": "acme"}

    def edited(key, **edit):
        fsm.approve(fsm.submit(pay, given, key=key).pending[0].id, by=DANA, args=edit)
        return fsm.submit(pay, given, key=key)

    assert edited("normalised", payee="other").result == [500, "OTHER"]
    (again,) = edited("converted", cents=400).pending
    assert (again.args["cents"], again.decisions) == (40000, [])
    fsm.approve(again.id, by=DANA)
    assert fsm.submit(pay, given, key="converted").result == [40000, "ACME"]
    if has_code:
        with pytest.raises(InvalidInput, match="the tool converts cents"):
            edited("unchanged", cents=5)
    else:
        assert edited("unchanged", cents=5).status == "waiting"


def test_an_edit_that_the_tool_refuses_runs_nothing(fsm, refund, paid):
    fsm.approve(fsm.submit(refund, LARGE, key="k").pending[0].id, by=DANA, args={"amount": "-5"})
    failed = fsm.submit(refund, LARGE, key="k")
    assert failed.status == "failed" and "greater than 0" in failed.error and not paid


def test_an_edit_without_the_code_respects_editable(fsm):
    fixed = tool(lambda a, b: a, name="fixed", approval=Approval(editable=["a"]))
    with pytest.raises(NotAllowed, match="only a may"):
        fsm.approve(fsm.submit(fixed, {"a": 1, "b": 2}, key="k").pending[0].id, by=DANA, args={"b": 3})


def test_a_tool_that_gains_an_argument_is_asked_for_again(fsm, refund):
    @tool(name="refund", approval=True)
    def newer(order: str, amount: Decimal, currency: str = "EUR") -> str:
        return currency

    fsm.approve(fsm.submit(refund, LARGE, key="k").pending[0].id, by=DANA)
    assert fsm.submit(newer, LARGE, key="k").pending[0].args["currency"] == "EUR"


def test_a_finished_key_is_answered_even_if_the_tool_no_longer_takes_its_arguments(fsm, refund):
    done = fsm.submit(refund, {"order": "7", "amount": 5}, key="k")
    assert fsm.submit(tool(lambda other: 0, name="refund"), {"order": "7", "amount": 5}, key="k") == done


def test_a_failure_is_final(fsm):
    failed = fsm.submit(tool(lambda: 1 / 0, name="divide"), {}, key="k")
    assert (failed.status, failed.error) == ("failed", "ZeroDivisionError: division by zero")
    with pytest.raises(InvalidTransition, match="submit a new one"):
        fsm.retry(failed.run_id)


@pytest.mark.parametrize(
    ("verdict", "status", "result"),
    [("happened", "done", {"id": 7}), ("not_happened", "failed", None), ("retry", "done", 2)],
)
def test_a_doubt_waits_for_a_person(connect, verdict, status, result):
    @tool
    def wire(ctx: ToolContext) -> int:
        if ctx.attempt == 1:
            raise InDoubt("the bank hung up")
        return ctx.attempt

    doubt = connect().submit(wire, {}, key="k")
    assert (doubt.status, doubt.error) == ("in_doubt", "InDoubt: the bank hung up")
    assert connect().submit(wire, {}, key="k") == doubt
    told = {"id": 7} if verdict == "happened" else None
    connect().resolve(doubt.pending[0].id, verdict, by="dana", result=told)
    found = connect().submit(wire, {}, key="k")
    assert (found.status, found.result) == (status, result)


def test_a_late_result_that_overturns_a_verdict_changes_the_outcome(fsm):
    go = threading.Event()
    slow = tool(lambda: go.wait(30) and {"id": 7}, name="slow", timeout=0.01)
    fsm.resolve(fsm.submit(slow, {}, key="k").pending[0].id, "not_happened", by="dana")
    go.set()
    (dispute,) = wait_until(lambda: fsm.outcome("k").pending)
    assert fsm.outcome("k").status == "in_doubt"
    fsm.resolve(dispute.id, "happened", by="dana")
    assert (fsm.outcome("k").status, fsm.outcome("k").result) == ("done", {"id": 7})


@pytest.mark.parametrize(("undo", "status"), [(None, "done"), (lambda result: None, "failed")])
def test_a_cancel_that_comes_while_the_tool_runs_is_not_reported_as_a_rejection(fsm, undo, status):
    @tool(undo=undo)
    def pay(ctx: ToolContext) -> str:
        fsm.cancel(ctx.run_id)
        return "paid"

    found = fsm.submit(pay, {}, key="k")
    assert (found.status, fsm.get(found.run_id).state) == (status, "cancelled")
    assert found.result == "paid" or "undone" in found.error


def test_a_hold_keeps_an_approved_call_from_starting(fsm, refund, paid):
    waiting = fsm.submit(refund, LARGE, key="k")
    fsm.hold(waiting.run_id)
    fsm.approve(waiting.pending[0].id, by=DANA)
    assert fsm.submit(refund, LARGE, key="k").status == "ready" and not paid
    fsm.unhold(waiting.run_id)
    assert fsm.submit(refund, LARGE, key="k").status == "done"


def test_a_tool_may_ask_a_question(fsm):
    (question,) = fsm.submit(tool(lambda: Ask("How many?", schema=int), name="ask"), {}, key="k").pending
    fsm.answer(question.id, "3", by="dana")
    assert fsm.outcome("k").result == 3


def test_a_child_agent_is_a_tool_like_any_other(connect, refund):
    clerk = Agent("clerk", model=ScriptedModel([call("refund", **LARGE), say("Sent.")]), tools=[refund])
    fsm = connect(tools=[clerk.as_tool()])
    waiting = fsm.submit("clerk", {"input": "Go."}, key="k", labels={"team": "a"})
    assert (waiting.status, waiting.pending[0].labels) == ("waiting", {"team": "a"})
    fsm.approve(waiting.pending[0].id, by=DANA)
    assert fsm.outcome("k").result == "Sent."


def test_secrets_reach_the_tool_and_nobody_else(fsm):
    seen = []

    @tool(approval=True)
    def log_in(password: SecretStr) -> None:
        seen.append(password.get_secret_value())
        raise ValueError(f"{seen[0]} is wrong")

    given = {"password": SecretStr("hunter2")}
    waiting = fsm.submit(log_in, given, key="k", rationale="With hunter2.")
    fsm.approve(waiting.pending[0].id, by=DANA, args={"password": "swordfish"})
    failed = fsm.submit(log_in, given, key="k")
    shown = str([waiting, failed, fsm.get(failed.run_id).masked(), fsm.history(failed.run_id)])
    assert seen == ["swordfish"] and "hunter2" not in shown and "swordfish" not in shown


def test_a_call_moves_to_another_database_with_its_key(fsm, refund, paid):
    waiting, done = fsm.submit(refund, LARGE, key="a"), fsm.submit(refund, LARGE | {"amount": 1}, key="b")
    with Orchestrator("sqlite://") as other:
        for each in waiting, done:
            other.restore(Snapshot.loads(fsm.snapshot(each.run_id).dumps()))
        assert other.submit(refund, LARGE | {"amount": 1}, key="b") == done
        other.approve(other.outcome("a").pending[0].id, by=DANA)
        assert other.submit(refund, LARGE, key="a").status == "done" and len(paid) == 2


def test_a_rewound_call_is_not_repeated_unasked_and_is_never_said_not_to_have_run(fsm, refund, paid):
    small = LARGE | {"amount": 1}
    fsm.rewind(fsm.submit(refund, small, key="k").run_id, 1)
    fsm.reject(fsm.submit(refund, small, key="k").pending[0].id, by=DANA)
    found = fsm.outcome("k")
    assert found.status == "failed" and "ran before the run was restored" in found.error and len(paid) == 1


def test_a_call_that_is_rewound_to_a_rejection_is_not_said_not_to_have_run(fsm, refund, paid):
    rejected = fsm.reject(fsm.submit(refund, LARGE, key="k").pending[0].id, by=DANA)
    fsm.rewind(rejected.id, 1)
    fsm.approve(fsm.submit(refund, LARGE, key="k").pending[0].id, by=DANA)
    assert fsm.submit(refund, LARGE, key="k").status == "done"

    fsm.rewind(rejected.id, rejected.version)

    found = fsm.outcome("k")
    assert found.status == "failed" and "ran before the run was restored" in found.error and len(paid) == 1


def test_a_key_stays_used_after_clean_up(connect, refund, paid, clock):
    fsm, small = connect(clock=clock, retention=60), LARGE | {"amount": 1}
    fsm.submit(refund, small, key="done")
    fsm.reject(fsm.submit(refund, LARGE, key="rejected", user="ada").pending[0].id, by=DANA)
    fsm.delete_user("ada")
    clock.advance(61)
    assert fsm.gc().runs == 1
    again = fsm.submit(refund, small, key="done")
    assert (again.status, again.key, again.result, len(paid)) == ("done", "done", None, 1)
    assert "removed" in again.error and fsm.submit(refund, LARGE, key="rejected").status == "rejected"
    with pytest.raises(InvalidInput, match="other arguments"):
        fsm.submit(refund, LARGE, key="done")
    with pytest.raises(UnknownRun):
        fsm.outcome("done")


def test_a_repeat_that_has_nothing_to_do_takes_no_write_transaction(connect, refund, monkeypatch):
    fsm = connect()
    calls = {"done": LARGE | {"amount": 1}, "waiting": LARGE}
    for key, args in calls.items():
        fsm.submit(refund, args, key=key)
    monkeypatch.setattr(fsm._setup.database, "write", pytest.fail)
    assert [fsm.submit(refund, args, key=key).status for key, args in calls.items()] == list(calls)


def test_a_call_commits_or_rolls_back_with_the_callers_session(url, refund, paid):
    engine = create_engine(url)
    with Orchestrator(engine, tools=[refund]) as fsm:
        for end in Session.rollback, Session.commit:
            with Session(engine) as db:
                assert fsm.submit(refund, LARGE, key="k", db=db).status == "waiting"
                assert fsm.outcome("k", db=db).status == "waiting"
                end(db)
            assert len(fsm.pending()) == (end is Session.commit)
    engine.dispose()


def test_a_transactional_closure_commits_with_its_result(connect):
    @tool(transactional=True)
    def count(ctx: ToolContext) -> int:
        return ctx.db.execute(text("SELECT 41 + 1")).scalar()

    assert connect().submit(count, {}, key="k").result == 42


def test_tools_do_not_get_in_the_way_of_agents(sqlite_url, refund):
    with Orchestrator(sqlite_url, tools=[refund]) as fsm, Orchestrator(sqlite_url) as bare:
        assert fsm.start("elsewhere", "Hi.").state == "idle"
        with pytest.raises(InvalidInput, match="submit a call of it"):
            fsm.start("tool:refund", "Hi.")
        assert "begin with submit" in fsm.drive(bare.start("tool:refund", "Hi.").id).error
        with pytest.raises(InvalidInput, match="no model to read"):
            fsm.steer(fsm.submit(refund, LARGE, key="k").run_id, "Stop.")
    with pytest.raises(InvalidInput, match="two tools are named refund"):
        Orchestrator(sqlite_url, tools=[refund, refund.function])


def test_a_key_gives_the_same_run_id_in_every_release(fsm, refund):
    assert fsm.submit(refund, LARGE, key="ticket-7/refund").run_id == "d5841638aa076d494ed9ed0cfb60edc4"
