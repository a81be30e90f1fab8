"""`undo`: what a run takes back when it is cancelled or fails for good."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest
from pydantic import BaseModel

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Edge,
    Happened,
    InDoubt,
    InvalidInput,
    InvalidTransition,
    ModelUnavailable,
    NotAllowed,
    RunBusy,
    ToolContext,
    Wait,
    Workflow,
    tool,
)
from fsm_agent.testing import call, together
from tests.support.agents import REFUND, Gate, raising, refused
from tests.support.agents import shop as shop

FLIGHT, HOTEL, CAR = (call("book", what=what) for what in ("flight", "hotel", "car"))
BROKEN = raising(ValueError("broken"))


def booking(shop, undo=None, before=lambda what: None, approval=False):
    def release(result):
        shop.ran.append(f"undo {result}")

    @tool(undo=undo or release, approval=approval)
    def book(what: str) -> str:
        before(what)
        shop.ran.append(f"book {what}")
        return what

    return book


def undone(shop):
    return [each.removeprefix("undo ") for each in shop.ran if each.startswith("undo ")]


def failing(shop, times, error=None):
    """An undo whose first attempts raise."""
    attempts = []

    def release(result):
        attempts.append(result)
        if len(attempts) <= times:
            raise error or OSError("the desk is closed")
        shop.ran.append(f"undo {result}")

    return release


def test_a_cancel_undoes_newest_first_in_any_process(connect, shop):
    def process():
        return connect(shop.agent(FLIGHT, together(HOTEL, CAR), REFUND, tools=[booking(shop)]))

    paused = process().start("shop", "a trip")
    run = process().cancel(paused.id)
    assert (run.state, undone(shop)) == ("cancelled", ["car", "hotel", "flight"])
    assert connect().action(paused.pending[0].id).status == "withdrawn"
    assert len(shop.requests) == 3 and "undo" not in str(run.messages)


def test_a_cancel_without_the_code_leaves_the_undo_to_a_worker(connect, shop):
    fsm = connect(shop.agent(FLIGHT, REFUND, tools=[booking(shop)]))
    run = connect().cancel(fsm.start("shop", "a trip").id)
    assert (run.state, run.ending, undone(shop)) == ("resuming", "cancelled", [])
    fsm.work(until_idle=True)
    assert (fsm.get(run.id).state, undone(shop)) == ("cancelled", ["flight"])


def test_a_run_that_is_done_undoes_nothing(shop):
    _, run = shop.start(FLIGHT, tools=[booking(shop)])
    assert (run.state, undone(shop)) == ("done", [])


def test_a_rejection_that_stops_the_run_undoes(shop):
    fsm, run = shop.start(FLIGHT, REFUND, tools=[booking(shop)])
    assert (fsm.reject(run.pending[0].id, by="dana", stop=True).state, undone(shop)) == (
        "cancelled",
        ["flight"],
    )


class Ticket(BaseModel):
    price: Decimal


def test_an_undo_gets_the_typed_result_the_arguments_that_ran_and_its_own_context(shop):
    got = []

    def release(ticket, day, seats, ctx: ToolContext):
        got.append((ticket, day, seats, ctx.run_id, ctx.idempotency_key))

    @tool(undo=release, approval=True)
    def buy(city: str, day: date, ctx: ToolContext, seats: int = 1) -> Ticket:
        got.append(ctx.idempotency_key)
        return Ticket(price=Decimal("9.10"))

    fsm, run = shop.start(call("buy", city="Oslo", day="2030-01-02"), BROKEN, tools=[buy])
    fsm.approve(run.pending[0].id, by="dana", args={"day": "2030-01-03"})
    first_key, (*values, key) = got
    assert values == [Ticket(price=Decimal("9.10")), date(2030, 1, 3), 1, "r"] and key != first_key


@pytest.mark.parametrize("result", ["12", '{"a": 1}', 12, None, {"a": [1]}], ids=repr)
def test_an_untyped_result_comes_back_as_it_was(shop, result):
    got = []
    shop.start(
        call("make"), BROKEN, tools=[tool(lambda: result, name="make", undo=lambda it: got.append(it))]
    )
    assert got == [result]


def test_an_undo_may_be_async(shop):
    async def release(result):
        shop.ran.append(f"undo {result}")

    shop.start(FLIGHT, BROKEN, tools=[booking(shop, release)])
    assert undone(shop) == ["flight"]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"undo": "release"}, "must be a function"),
        ({"undo": lambda: None}, "result first"),
        ({"undo": lambda what: None}, "result first"),
        ({"undo": lambda result, where: None}, "where"),
        ({"undo": tool(lambda result: None, name="release", approval=True)}, "runs unasked"),
        ({"undo": lambda result: None, "read_only": True}, "nothing to undo"),
    ],
    ids=["no function", "no result", "an argument first", "unknown argument", "gated", "read_only"],
)
def test_an_undo_that_could_not_run_is_refused_when_it_is_defined(options, problem):
    with pytest.raises(InvalidInput, match=problem):
        tool(lambda what: what, name="book", **options)


# What is undone


def test_a_call_that_failed_or_never_started_is_not_undone(shop):
    book = booking(shop, before=lambda what: 1 / (what != "hotel"))
    fsm, _ = shop.start(FLIGHT, HOTEL, together(REFUND, CAR), tools=[book])
    fsm.cancel("r")
    assert shop.ran == ["book flight", "undo flight"]


@pytest.mark.parametrize(
    ("outcome", "expected"), [("happened", ["room 7", "flight"]), ("not_happened", ["flight"])]
)
def test_a_call_in_doubt_is_settled_first_and_undone_only_if_it_happened(shop, outcome, expected):
    def before(what):
        if what == "hotel":
            raise InDoubt("no answer")

    fsm, _ = shop.start(FLIGHT, HOTEL, tools=[booking(shop, before=before)])
    (doubt,) = fsm.cancel("r").pending
    assert undone(shop) == []
    run = fsm.resolve(doubt.id, outcome, by="dana", result="room 7")
    assert (run.state, undone(shop)) == ("cancelled", expected)


def test_a_call_in_flight_at_the_cancel_is_undone_once_it_has_returned(shop):
    gate = Gate()
    fsm = shop.open(shop.agent(FLIGHT, tools=[booking(shop, before=lambda _: gate.wait())]))
    with gate.holding(fsm.start, "shop", "a trip", run_id="r") as started:
        fsm.cancel("r")
    assert (started.result().state, shop.ran) == ("cancelled", ["book flight", "undo flight"])


# When


def test_a_fatal_failure_undoes_and_then_retry_is_refused(shop):
    fsm, run = shop.start(FLIGHT, HOTEL, BROKEN, tools=[booking(shop)])
    assert (run.state, undone(shop)) == ("failed", ["hotel", "flight"]) and "broken" in run.error
    with refused(fsm, InvalidTransition, "undone"):
        fsm.retry("r")
    with refused(fsm, InvalidTransition, "nothing to undo"):
        fsm.cancel("r")


@pytest.mark.parametrize("then", ["retry", "cancel"])
@pytest.mark.parametrize("options", [{"model_retries": 0}, {"max_turns": 1}], ids=["an outage", "a limit"])
def test_a_failure_that_retry_can_mend_undoes_nothing_until_a_cancel(shop, options, then):
    outage = raising(ModelUnavailable("overloaded"), times=int("model_retries" in options))
    fsm, run = shop.start(FLIGHT, outage, tools=[booking(shop)], **options)
    assert (run.state, undone(shop)) == ("failed", [])
    run = getattr(fsm, then)("r")
    assert (run.state, undone(shop)) == {"retry": ("done", []), "cancel": ("cancelled", ["flight"])}[then]


def test_a_workflow_with_no_model_undoes_its_edges_when_one_fails(shop):
    edges = [Edge("reserve", "a", "b", tool=booking(shop)), Edge("pay", "b", "z", tool=lambda: 1 / 0)]
    fsm = shop.open(Agent("trip", workflow=Workflow("trip", initial="a", final="z", edges=edges)))
    run = fsm.start("trip", "go", vars={"what": "flight"})
    assert (run.state, run.stage, undone(shop)) == ("failed", "b", ["flight"])
    with refused(fsm, InvalidTransition, "undone"):
        fsm.move(run.id, "a", by="ops")


# An undo that fails


@pytest.mark.parametrize(
    ("outcome", "expected", "note"),
    [
        ("retry", ["hotel", "flight"], "book is undone"),
        ("happened", ["flight"], "book is undone"),
        ("not_happened", ["flight"], "book is not undone"),
    ],
)
def test_an_undo_that_fails_goes_to_a_person_and_older_ones_wait(shop, outcome, expected, note):
    fsm, run = shop.start(FLIGHT, HOTEL, BROKEN, tools=[booking(shop, failing(shop, 1))])
    (action,) = run.pending
    assert (run.state, run.ending, undone(shop)) == ("awaiting_input", "failed", [])
    assert (action.kind, action.tool, action.args) == ("in_doubt", "undo_book", {"what": "hotel"})
    assert "the desk is closed" in action.prompt
    after = fsm.resolve(action.id, outcome, by="dana")
    assert (after.state, undone(shop)) == ("failed", expected) and "broken" in after.error
    assert any(note in line.detail for line in fsm.history("r", after_version=run.version))


def test_an_undo_that_fails_again_goes_to_a_person_again(shop):
    fsm, run = shop.start(FLIGHT, BROKEN, tools=[booking(shop, failing(shop, 2))])
    for _ in range(2):
        run = fsm.resolve(run.pending[0].id, "retry", by="dana")
    assert (run.state, undone(shop)) == ("failed", ["flight"])


def test_an_undo_given_as_a_tool_has_that_tools_retries(shop, clock):
    release = tool(failing(shop, 1), idempotent=True, retries=1)
    fsm = shop.open(shop.agent(FLIGHT, BROKEN, tools=[booking(shop, release)]), clock=clock)
    fsm.start("shop", "a trip", run_id="r", drive=False)
    for _ in range(2):
        fsm.work(until_idle=True)
        clock.advance(60)
    assert (fsm.get("r").state, undone(shop), fsm.actions()) == ("failed", ["flight"], [])


def test_an_undo_in_doubt_is_looked_up_by_its_reconcile(shop):
    release = tool(failing(shop, 1, InDoubt("no answer")), reconcile=lambda result: Happened())
    fsm, run = shop.start(FLIGHT, BROKEN, tools=[booking(shop, release)])
    assert (run.state, undone(shop), fsm.actions()) == ("failed", [], [])


def test_an_undo_whose_wait_times_out_goes_to_a_person(shop, clock):
    book = booking(shop, lambda result: Wait("released", timeout=60))
    fsm = shop.open(shop.agent(FLIGHT, BROKEN, tools=[book]), clock=clock)
    fsm.start("shop", "a trip", run_id="r")
    clock.advance(61)
    (action,) = fsm.drive("r").pending
    assert action.kind == "in_doubt" and "timed out" in action.prompt
    fsm.resolve(action.id, "retry", by="dana")
    assert fsm.signal("r", "released").state == "failed"
    assert not any("not undone" in line.detail for line in fsm.history("r"))


def test_an_undo_that_a_deploy_removed_goes_to_a_person(connect, shop):
    old = connect(shop.agent(FLIGHT, REFUND, tools=[booking(shop)]))
    (action,) = connect(shop.agent()).cancel(old.start("shop", "a trip").id).pending
    assert "no undo for book" in action.prompt
    assert (old.resolve(action.id, "retry", by="dana").state, undone(shop)) == ("cancelled", ["flight"])


def test_nothing_overtakes_an_undo(shop):
    fsm, run = shop.start(FLIGHT, BROKEN, tools=[booking(shop, failing(shop, 1))])
    with refused(fsm, RunBusy):
        fsm.rewind("r", 1)
    assert fsm.steer("r", "never mind").pending == fsm.cancel("r").pending == run.pending
    assert (fsm.resolve(run.pending[0].id, "retry", by="dana").state, undone(shop)) == (
        "cancelled",
        ["flight"],
    )


# Snapshots


def test_a_rewind_undoes_nothing_and_forgets_nothing(shop):
    fsm, _ = shop.start(FLIGHT, REFUND, tools=[booking(shop)])
    fsm.rewind("r", 1)
    assert undone(shop) == []
    assert (fsm.cancel("r").state, undone(shop)) == ("cancelled", ["flight"])


def test_a_restore_does_not_make_a_call_be_undone_twice(shop):
    fsm, run = shop.start(FLIGHT, REFUND, tools=[booking(shop)])
    fsm.cancel("r")
    fsm.rewind("r", run.version)
    assert (fsm.cancel("r").state, undone(shop)) == ("cancelled", ["flight"])


def test_a_fork_undoes_only_what_it_did_itself(shop):
    fsm, _ = shop.start(FLIGHT, REFUND, HOTEL, call("ask_human", question="More?"), tools=[booking(shop)])
    fork = fsm.approve(fsm.fork("r").pending[0].id, by="dana")
    assert (fsm.cancel(fork.id).state, undone(shop)) == ("cancelled", ["hotel"])


@pytest.mark.parametrize(("verdict", "expected"), [("approve", ["flight"]), ("reject", [])])
def test_what_only_a_snapshot_says_was_done_is_undone_only_with_an_approval(shop, verdict, expected):
    agent = shop.agent(FLIGHT, REFUND, tools=[booking(shop)])
    here, there = shop.open(agent), shop.open(agent)
    there.restore(here.snapshot(here.start("shop", "a trip", run_id="r").id))
    (action,) = there.cancel("r").pending
    assert (action.kind, action.tool, undone(shop)) == ("approval", "undo_book", [])
    assert (getattr(there, verdict)(action.id, by="dana").state, undone(shop)) == ("cancelled", expected)


@pytest.mark.parametrize("is_forged", [False, True])
def test_a_snapshot_cannot_choose_who_approves_an_undo(shop, is_forged):
    finance = Approval(roles="finance", separate=True, expires=60)
    agent = shop.agent(FLIGHT, REFUND, tools=[booking(shop, approval=finance)])
    here, there, fay = shop.open(agent), shop.open(agent), Actor("fay", "finance")
    here.approve(here.start("shop", "a trip", run_id="r").pending[0].id, by=fay)
    progress = (snapshot := here.snapshot("r")).progress
    records = [replace(each, policy=()) if is_forged else each for each in progress.undo_records]
    there.restore(
        snapshot.model_copy(update={"progress": progress.model_copy(update={"undo_records": records})})
    )
    (action,) = there.cancel("r").pending
    with pytest.raises(NotAllowed, match="finance"):
        there.approve(action.id, by="intern")
    assert (there.approve(action.id, by=fay).state, undone(shop)) == ("cancelled", ["flight"])


def test_a_run_that_is_rewound_after_its_undos_asks_before_it_builds_on_them(shop):
    fsm, paused = shop.start(FLIGHT, REFUND, HOTEL, tools=[booking(shop)])
    fsm.cancel("r")
    (action,) = fsm.rewind("r", paused.version).pending
    assert "were undone" in action.prompt
    (action,) = fsm.approve(action.id, by="dana").pending
    assert (action.args, "were undone" in action.prompt) == ({"what": "hotel"}, True)
