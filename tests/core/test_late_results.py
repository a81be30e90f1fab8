"""A result that comes after its call was settled, and a doubt in a run that has been cancelled."""

import threading

import pytest

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Edge,
    InvalidTransition,
    NotAllowed,
    NotHappened,
    RunBusy,
    Workflow,
    audit,
    tool,
)
from fsm_agent.testing import FunctionModel, call, say
from tests.support.agents import PATIENCE, QUESTION, REFUND, TRANSFER, Gate, refused, said
from tests.support.agents import shop as shop
from tests.support.servers import wait_until

WIRE = call("wire")
FINANCE = Actor("dana", "finance")


class Bank:
    """Its first transfer outlasts the tool's timeout, and ends when the test says so."""

    def __init__(self, error=None, **options):
        self.calls, self.undone, self._ends, self._error = 0, [], threading.Event(), error
        self.wire = tool(self._wire, name="wire", **{"timeout": 0.02, "undo": self._undo, **options})

    def _wire(self) -> str:
        self.calls += 1
        if self.calls > 1:
            return "transfer 79"
        self._ends.wait(PATIENCE)
        if self._error:
            raise self._error
        return "transfer 78"

    def _undo(self, result):
        self.undone.append(result)

    def answers(self, fsm, run_id):
        self._ends.set()
        wait_until(lambda: "late_result" in [line.trigger for line in fsm.history(run_id)], "the late result")
        return [each for each in fsm.pending(kind="in_doubt") if each.doubt.about == "late_result"]


def test_a_doubt_says_that_its_call_may_still_run_and_how_to_look_it_up(shop, clock):
    bank = Bank(approval=True)
    fsm = shop.open(shop.agent(WIRE, tools=[bank.wire]), clock=clock)
    (action,) = fsm.approve(fsm.start("shop", "Pay", run_id="r").pending[0].id, by="dana").pending

    doubt = action.doubt
    assert (doubt.may_still_run, doubt.started_at, doubt.approved_by) == (True, clock(), ("dana",))
    assert len(doubt.idempotency_key) == 32 and "may still be running" in action.prompt
    assert bank.answers(fsm, "r") == []


def test_with_no_model_a_retry_asks_before_it_repeats_an_edge_that_happened_after_all(shop):
    bank = Bank()
    edges = [
        Edge("accept", "new", "accepted", approval=True),
        Edge("wire", "accepted", "paid", tool=bank.wire),
    ]
    fsm = shop.open(Agent("shop", workflow=Workflow("order", initial="new", final="paid", edges=edges)))
    (doubt,) = fsm.approve(fsm.start("shop", "Pay", run_id="r").pending[0].id, by="dana").pending
    assert fsm.resolve(doubt.id, "not_happened", by="dana").state == "failed"
    (late,) = bank.answers(fsm, "r")
    fsm.resolve(late.id, "happened", by="dana")

    run = fsm.retry("r")

    assert bank.calls == 1 and "was not undone" in run.pending[0].prompt


def test_a_late_result_opens_an_action_on_a_run_that_has_ended(shop, connect, clock):
    bank, told = Bank(approval=Approval(roles="finance")), []
    fsm = connect(shop.agent(WIRE, tools=[bank.wire]), notify=[told.append], clock=clock, retention=60)
    (doubt,) = fsm.approve(fsm.start("shop", "Pay", run_id="r").pending[0].id, by=FINANCE).pending
    assert fsm.resolve(doubt.id, "not_happened", by=FINANCE).state == "done"

    (late,) = bank.answers(fsm, "r")

    assert late.doubt.reason == "dana said that it did not happen. Then it returned: transfer 78"
    assert fsm.get("r").pending == fsm.pending(actor=FINANCE) == [late]
    wait_until(lambda: late.id in [each.id for each in told], "the notification")
    assert any("transfer 78" in each.prompt for each in audit.records(fsm))
    with refused(fsm, NotAllowed):
        fsm.resolve(late.id, "happened", by=Actor("visitor"))
    with refused(fsm, InvalidTransition, "cannot retry"):
        fsm.resolve(late.id, "retry", by=FINANCE)
    with refused(fsm, RunBusy):
        fsm.rewind("r", 1)
    clock.advance(3600)
    assert fsm.gc().runs == 0

    run = fsm.resolve(late.id, "happened", by=FINANCE)

    assert (run.state, run.pending) == ("done", [])
    fsm.work(until_idle=True)
    clock.advance(3600)
    fsm.gc()
    assert fsm.runs() == []


def test_deleting_a_user_takes_their_late_result_off_every_list(shop):
    bank = Bank(approval=Approval(roles="finance"))
    fsm = shop.open(shop.agent(WIRE, tools=[bank.wire]))
    (doubt,) = fsm.approve(fsm.start("shop", "Pay", run_id="r", user="ann").pending[0].id, by=FINANCE).pending
    fsm.resolve(doubt.id, "not_happened", by=FINANCE)
    bank.answers(fsm, "r")

    assert fsm.delete_user("ann").runs == 1

    for _ in range(3):  # SQLite gives the keys of deleted actions to new ones.
        fsm.start("shop", "Pay")
    assert [each.kind for each in fsm.pending(actor=FINANCE)] == ["approval"] * 3


@pytest.mark.parametrize("in_a_child", [False, True])
def test_a_second_payment_waits_for_the_late_result_and_is_then_skipped(shop, in_a_child):
    bank = Bank()
    child = shop.agent(WIRE, name="child", tools=[bank.wire]).as_tool()
    fsm, run = shop.start(
        call("child", input="Pay") if in_a_child else WIRE, REFUND, tools=[bank.wire, child]
    )
    (second,) = fsm.resolve(run.pending[0].id, "not_happened", by="ops").pending
    (late,) = bank.answers(fsm, "r")

    assert fsm.approve(second.id, by="dana").pending == [late]
    run = fsm.resolve(late.id, "happened", by="ops")

    assert (run.state, shop.ran) == ("done", [])
    assert "transfer 78" in said(run)[-1] and "found that it did happen" in said(run)[-1]


def test_a_verdict_that_is_upheld_lets_the_run_go_on_as_it_was(shop):
    bank = Bank()
    fsm, run = shop.start(WIRE, REFUND, tools=[bank.wire])
    (second,) = fsm.resolve(run.pending[0].id, "not_happened", by="ops").pending
    (late,) = bank.answers(fsm, "r")

    assert fsm.resolve(late.id, "not_happened", by="ops").pending == [second]
    assert said(fsm.approve(second.id, by="dana")) == ["help"]


@pytest.mark.parametrize(
    ("error", "verdict", "second_verdict", "undone"),
    [
        (None, "not_happened", "happened", ["transfer 78"]),
        (None, "retry", "happened", ["transfer 78", "transfer 79"]),
        (None, "retry", "not_happened", ["transfer 79"]),
        (ValueError("declined"), "happened", "not_happened", []),
    ],
)
def test_a_cancel_waits_for_the_action_and_undoes_what_really_happened(
    shop, error, verdict, second_verdict, undone
):
    bank = Bank(error, timeout=0.2)
    fsm, run = shop.start(WIRE, QUESTION, tools=[bank.wire])
    fsm.resolve(run.pending[0].id, verdict, by="ops")
    (late,) = bank.answers(fsm, "r")

    assert fsm.cancel("r").pending == [late]
    assert fsm.resolve(late.id, second_verdict, by="ops").state == "cancelled"
    assert bank.undone == undone


@pytest.mark.parametrize(
    ("error", "verdict"),
    [(None, "happened"), (ValueError("no"), "not_happened"), (ValueError("no"), "retry")],
)
def test_a_late_result_that_agrees_with_the_verdict_opens_nothing(shop, error, verdict):
    bank = Bank(error, timeout=0.2)
    fsm, run = shop.start(WIRE, tools=[bank.wire])
    assert fsm.resolve(run.pending[0].id, verdict, by="ops").state == "done"
    assert bank.answers(fsm, "r") == []


def test_a_late_result_that_contradicts_a_lookup_opens_an_action(shop, connect, clock):
    gate, calls = Gate(), []

    @tool(reconcile=lambda: NotHappened())
    def wire() -> str:
        calls.append(1)
        if len(calls) == 1:
            gate.wait()
        return f"transfer {len(calls)}"

    fsm = connect(shop.agent(WIRE, tools=[wire]), clock=clock, lease=3600)
    with gate.holding(fsm.start, "shop", "Pay", run_id="r"):
        clock.advance(7200)
        assert fsm.drive("r").state == "done"

    (late,) = fsm.pending()
    assert late.doubt.reason.startswith(
        "A lookup found that it did not happen, and it may have been made again."
    )


def test_a_late_result_that_waits_goes_with_the_snapshot(shop):
    bank = Bank()
    fsm, run = shop.start(WIRE, REFUND, tools=[bank.wire])
    fsm.resolve(run.pending[0].id, "not_happened", by="ops")
    bank.answers(fsm, "r")

    elsewhere = shop.open(shop.agent(WIRE, REFUND, tools=[bank.wire]))
    late, _ = elsewhere.restore(fsm.snapshot("r")).pending

    assert "transfer 78" in said(elsewhere.resolve(late.id, "happened", by="ops"))[-1]


@pytest.mark.parametrize("in_a_child", [False, True])
@pytest.mark.parametrize("retried_first", [False, True])
def test_a_cancelled_run_does_not_retry_its_doubt(shop, in_a_child, retried_first):
    child = shop.agent(TRANSFER, name="child").as_tool()
    fsm, run = shop.start(call("child", input="Pay") if in_a_child else TRANSFER, tools=[child])
    if retried_first:
        fsm.resolve(run.pending[0].id, "retry", by="ops", drive=False)

    (doubt,) = fsm.cancel("r").pending

    assert not doubt.doubt.can_retry and "has been cancelled" in doubt.prompt
    with refused(fsm, InvalidTransition, "has been cancelled"):
        fsm.resolve(doubt.id, "retry", by="ops")
    assert fsm.resolve(doubt.id, "not_happened", by="ops").state == "cancelled"
    assert shop.ran == ["transfer"]


def test_a_doubt_is_resolved_while_before_run_has_the_run(shop):
    gate = Gate()

    def wire():
        raise KeyboardInterrupt

    def hook(claim):
        if claim.kind != "start":
            gate.wait()

    fsm = shop.open(shop.agent(WIRE, tools=[wire], before_run=hook))
    with pytest.raises(KeyboardInterrupt):
        fsm.start("shop", "Pay", run_id="r")
    with gate.holding(fsm.drive, "r") as driven:
        assert fsm.resolve(fsm.pending()[0].id, "happened", by="ops").state == "running"
    assert driven.result().state == "done"


def delegating(shop, bank, *steps):
    """An agent that follows the steps and then asks, and whose child wires once."""
    child = FunctionModel(lambda request: say("Wired.") if request.turn else WIRE)
    clerk = Agent("clerk", model=child, tools=[bank.wire])
    return shop.agent(*steps, QUESTION, QUESTION, tools=[bank.wire, clerk.as_tool()])


def test_a_late_result_stops_the_second_payment_of_a_live_child(shop, connect):
    bank = Bank(approval=True)
    fsm = connect(delegating(shop, bank, WIRE, call("clerk", input="Wire it")))
    (doubt,) = fsm.approve(fsm.start("shop", "Pay", run_id="r").pending[0].id, by="dana").pending
    (second,) = fsm.resolve(doubt.id, "not_happened", by="ops").pending
    (late,) = bank.answers(fsm, "r")

    fsm.approve(second.id, by="dana")
    assert fsm.get(second.run_id).held
    run = fsm.resolve(late.id, "happened", by="ops")

    assert (bank.calls, run.pending[0].kind) == (1, "question")
    assert "turned out to have had another outcome" in fsm.get(second.run_id).messages[2].content


@pytest.mark.parametrize(
    ("first", "error", "second", "undone"),
    [
        ("not_happened", None, "happened", ["transfer 78"]),
        ("retry", None, "happened", ["transfer 78", "transfer 79"]),
        ("happened", RuntimeError("declined"), "not_happened", []),
    ],
)
def test_a_cancel_undoes_what_really_happened_in_a_child_that_is_done(
    shop, connect, first, error, second, undone
):
    bank = Bank(error)
    fsm = connect(delegating(shop, bank, call("clerk", input="Wire it")))
    (doubt,) = fsm.start("shop", "Pay", run_id="r").pending
    fsm.resolve(doubt.id, first, by="ops")
    (late,) = bank.answers(fsm, "r")
    fsm.resolve(late.id, second, by="ops")

    assert (fsm.cancel("r").state, bank.undone) == ("cancelled", undone)
    (record,) = audit.records(fsm, doubt.run_id)
    assert "checked again" in (record.result if second == "happened" else record.error)


def test_a_child_whose_agent_a_deploy_has_removed_is_a_failed_undo(shop, connect):
    bank = Bank(timeout=None)
    bank.calls = 1
    connect(delegating(shop, bank, call("clerk", input="Wire it"))).start("shop", "Pay", run_id="r")
    fsm = connect(shop.agent())
    (action,) = fsm.cancel("r").pending
    assert "no child agent clerk" in action.doubt.reason
    assert fsm.resolve(action.id, "not_happened", by="ops").state == "cancelled"
