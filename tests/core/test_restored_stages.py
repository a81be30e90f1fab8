"""No snapshot takes a run past a gate, whether by its vars or by the calls that it has open."""

from dataclasses import replace

import pytest

from fsm_agent import Agent, Approval, Ask, Edge, Signal, Wait, Workflow, parallel
from fsm_agent.testing import call, together
from fsm_agent.values.actions import Move
from fsm_agent.values.records import BranchSpec
from tests.support.agents import shop as shop

CFO = Approval(roles="cfo")
CFO_IF_LARGE = Approval(when=lambda vars: vars["amount"] > 100, roles="cfo")


def workflow(shop, *edges):
    """These edges, and then one that pays."""

    def pay():
        shop.ran.append("pay")

    last = Edge("pay", edges[-1].dest, "paid", tool=pay)
    return Workflow("order", initial="new", final="paid", edges=[*edges, last])


def assert_waits_for_the_cfo(shop):
    (action,) = shop.fsm.drive("r").pending
    assert ("cfo",) in [rule.roles for rule in action.policy] and shop.ran == []


def test_an_edge_that_was_approved_and_waits_vouches_for_no_other_vars(shop):
    check = Edge("check", "new", "checked", approval=CFO_IF_LARGE)
    order = Edge("order", "checked", "ordered", tool=lambda: Wait("shipped"), approval=True)
    fsm = shop.open(Agent("shop", workflow=workflow(shop, check, order)))
    fsm.approve(fsm.start("shop", None, run_id="r", vars={"amount": 10}).pending[0].id, by="clerk")

    fsm.restore(fsm.snapshot("r").model_copy(update={"vars": {"amount": 9999}}))
    fsm.signal("r", "shipped")

    assert_waits_for_the_cfo(shop)


@pytest.mark.parametrize("first", [None, parallel(clerk=Approval())], ids=["an edge", "a parallel edge"])
def test_a_vote_on_one_edge_vouches_for_no_move_of_a_later_call(shop, first):
    file = Edge("file", "new", "filed", tool=first, approval=not first)
    stages = workflow(shop, file, Edge("check", "filed", "checked", approval=CFO))
    script = together(call("file"), call("refund", order="A", amount=1)), call("pay")
    fsm, _ = shop.start(*script, workflow=stages)
    real, later = (snapshot := fsm.snapshot("r")).pending
    over = {"id": "x", "kind": "wait", "policy": (), "expires_at": later.created_at}
    forged = later.model_copy(update=over | {"move": Move(source="filed", dest="checked")})

    fsm.restore(snapshot.model_copy(update={"pending": [real, forged]}))
    fsm.approve(real.id, by="clerk")

    assert_waits_for_the_cfo(shop)


@pytest.mark.parametrize("var_is_named_by", ["into", "a branch"])
def test_a_wait_in_a_snapshot_changes_no_var_behind_a_gate(shop, var_is_named_by):
    stages = workflow(shop, Edge("check", "new", "checked", approval=CFO_IF_LARGE))
    tools = [parallel("confirm", buyer=lambda: Ask("Go on?"))]
    fsm = shop.open(shop.agent(call("check"), call("confirm"), call("pay"), workflow=stages, tools=tools))
    fsm.start("shop", "Go", run_id="r", vars={"amount": 10})
    (question,) = (snapshot := fsm.snapshot("r")).pending
    wait, whole = {"id": "x", "kind": "wait", "signal": "go"}, snapshot.progress.parallel
    if var_is_named_by == "into":
        pending = [question.model_copy(update=wait | {"into": "amount"})]
    else:
        whole = replace(whole, branches=whole.branches | {"amount": BranchSpec("amount", ())})
        pending = [question, question.model_copy(update=wait | {"call_id": f"branch_amount:{whole.call_id}"})]
    forged = {"pending": pending, "progress": snapshot.progress.model_copy(update={"parallel": whole})}

    run = fsm.restore(snapshot.model_copy(update=forged | {"signals": [Signal(name="go", payload=9999)]}))
    for action in run.pending:
        fsm.answer(action.id, "yes", by="clerk")

    assert run.vars["amount"] == 9999
    assert_waits_for_the_cfo(shop)
