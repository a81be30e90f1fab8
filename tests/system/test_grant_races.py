"""Real processes race for a grant, or are killed while they draw from one."""

from functools import partial

import pytest

from fsm_agent import Agent, Approval, ToolContext, tool
from fsm_agent.testing import FunctionModel, call, say, together
from tests.support import crashes
from tests.support.children import RUNS, race
from tests.support.crashes import everywhere


def pay(order: str, amount: int, ctx: ToolContext):
    return crashes.act(ctx, order)


def reply(request):
    names = [] if request.turn else request.messages[0].content.split()
    return together(*(call(name, order="a", amount=30) for name in names)) if names else say("Done.")


def agents():
    tools = [tool(pay, name=name, approval=Approval(standing=True)) for name in ("pay", "wire")]
    return [Agent("payer", model=FunctionModel(reply), tools=tools)]


def start(racer, tools, fsm, user):
    fsm.start("payer", tools, user=user, run_id=f"{user}-{racer}")


def grant_each_user(fsm, name, **limit):
    return {user: fsm.grant(name, by="dana", user=user, expires=3600, **limit) for user in RUNS}


@pytest.mark.slow
@pytest.mark.parametrize("limit", [{"total": {"amount": 89}}, {"uses": 2}], ids=["total", "uses"])
def test_racing_processes_never_overdraw_a_grant(world, connect, limit):
    grant_each_user(fsm := connect(), "pay", **limit)

    race(world, agents, *(partial(start, racer, "pay") for racer in range(4)))

    assert [each.used for each in fsm.grants()] == [2] * len(RUNS)
    for user in RUNS:
        paid = [len(world.effects(f"{user}-{racer}")) for racer in range(4)]
        assert (sorted(paid), len(fsm.pending(user=user))) == ([0, 0, 1, 1], 2)


@pytest.mark.slow
def test_runs_that_use_two_grants_in_opposite_orders_do_not_deadlock(world, connect):
    for name in "pay", "wire":
        grant_each_user(fsm := connect(), name)

    race(world, agents, partial(start, 0, "pay wire"), partial(start, 1, "wire pay"))

    assert {each.used for each in fsm.grants()} == {2}


def revoke(fsm, user):
    (grant,) = (each for each in fsm.grants() if each.user == user)
    fsm.set_shared("used", fsm.revoke(grant.id, by="dana").used, user=user)


@pytest.mark.slow
def test_no_call_starts_under_a_grant_after_it_is_revoked(world, connect):
    grants = grant_each_user(fsm := connect(), "pay")

    race(world, agents, revoke, partial(start, 0, "pay"))

    now = {each.id: each for each in fsm.grants()}
    for user, grant in grants.items():
        paid = len(world.effects(f"{user}-0"))
        assert (now[grant.id].status, now[grant.id].used) == ("revoked", paid)
        assert fsm.shared("used", user=user).value == paid


def one_granted_payment():
    def grant(fsm, run_id):
        fsm.grant("pay", by="dana", user=run_id, total={"amount": 30}, expires=10**7, idempotency_key=run_id)

    return agents(), [grant, lambda fsm, run_id: fsm.start("payer", "pay", user=run_id, run_id=run_id)]


@pytest.mark.slow
def test_a_kill_at_any_point_draws_once_for_one_payment(world, connect):
    ends = list(everywhere(one_granted_payment, world))

    spent = {each.user: (each.used, each.spent["amount"]) for each in connect().grants()}
    assert len(spent) == len(ends) > 6 and any(end.doubts for end in ends)
    for end in ends:
        assert (end.run.state, len(end.effects), spent[end.run.id]) == ("done", 1, (1, 30)), end
