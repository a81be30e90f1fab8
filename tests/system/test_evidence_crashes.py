"""Real processes that keep evidence are killed, and new ones go on from what was stored."""

import pytest

from fsm_agent import Agent, Edge, Evidence, Happened, NotHappened, ToolContext, Workflow, parallel, tool
from fsm_agent.evidence import check_receipt, generate_key, verify
from tests.support import crashes
from tests.support.children import in_child

pytestmark = pytest.mark.slow


class SigningWorld(crashes.World):
    def __init__(self, url, folder):
        super().__init__(url, folder)
        self.private_key, self.public_key = generate_key()

    def open(self, agents=(), **options):
        return super().open(agents, evidence=Evidence(self.private_key), **options)


def require_receipt(ctx, order):
    stated = check_receipt(ctx.receipt, ctx.deps.public_key, tool="pay", args={"order": order})
    assert (stated.approved_by, stated.idempotency_key) == (("dana",), ctx.idempotency_key)


def pay(order: str, ctx: ToolContext):
    require_receipt(ctx, order)
    return crashes.act(ctx, order)


def find_payment(order: str, ctx: ToolContext):
    require_receipt(ctx, order)
    return Happened(order) if ctx.deps.effects(ctx.run_id) else NotHappened()


def approved_branch():
    """Dana approves an edge, and its one branch pays."""
    edge = Edge("go", "due", "paid", tool=parallel(money=tool(pay, reconcile=find_payment)), approval=True)
    return [Agent("payer", workflow=Workflow("payer", initial="due", final="paid", edges=[edge]))], [
        lambda fsm, run_id: fsm.start("payer", None, run_id=run_id, vars={"order": "a"}),
        lambda fsm, run_id: fsm.approve(fsm.actions(run_id)[0].id, by="dana"),
    ]


def sealed_and_verified(world):
    with world.open() as fsm:
        return verify(fsm, world.public_key, seals=[fsm.seal()]).ok


def test_a_kill_at_any_point_leaves_one_payment_with_its_receipt_and_whole_records(url, tmp_path):
    world = SigningWorld(url, tmp_path)
    # A kill before a commit leaves what a kill at the point before it does.
    outcomes = list(crashes.everywhere(approved_branch, world, skip=["before a commit"]))

    for outcome in outcomes:
        assert (outcome.run.state, outcome.run.stage) == ("done", "paid"), outcome
        assert [effect for effect, _ in outcome.effects] == ["a"], outcome
        assert [action.kind for action in outcome.actions] == ["approval"], outcome
    assert {"after a commit", "before the effect", "after the effect"} <= {each.point for each in outcomes}
    assert in_child(sealed_and_verified, world)
