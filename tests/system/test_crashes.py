"""Real processes are killed, and new ones go on from what was stored."""

import os
import signal
from collections import Counter
from functools import partial

import pytest

from fsm_agent import Agent, ToolContext, tool
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say
from tests.support import crashes
from tests.support.children import in_child
from tests.support.crashes import everywhere
from tests.support.payments import KINDS, check_payments, pay, payments


@pytest.mark.parametrize(
    "kind", [kind if kind == "plain" else pytest.param(kind, marks=pytest.mark.slow) for kind in KINDS]
)
def test_a_kill_at_any_point_repeats_nothing_and_loses_nothing(world, kind):
    outcomes = list(everywhere(partial(payments, kind), world))

    for outcome in outcomes:
        check_payments(kind, outcome)
    kills = Counter(outcome.point for outcome in outcomes)
    assert kills["before a commit"] == kills["after a commit"] >= 8
    assert (kills["in the model"], kills["before the effect"], kills["after the effect"]) == (3, 1, 1)
    # A person is needed only from the commit of the intent to the commit of the result.
    window = ["after a commit", "before the effect", "after the effect", "before a commit"]
    in_doubt = [outcome.point for outcome in outcomes if outcome.doubts]
    assert in_doubt == (window if kind in ("plain", "async", "ask") else [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "first"),
    [
        ("plain", "before the effect"),
        ("idempotent", "after the effect"),
        ("reconcile", "before the effect"),
        ("reconcile", "after the effect"),
        ("transactional", "after the effect"),
    ],
)
def test_a_second_kill_during_recovery_does_no_harm(world, kind, first):
    # A kill before a commit leaves what a kill at the point before it does.
    outcomes = list(everywhere(partial(payments, kind), world, first=first, skip=["before a commit"]))

    for outcome in outcomes:
        check_payments(kind, outcome)
    assert ("in the lookup" in [outcome.point for outcome in outcomes]) == (kind == "reconcile")


def rejected_with_stop():
    agent = Agent("payer", model=crashes.model(call("pay", order="a")), tools=[tool(pay, approval=True)])
    return [agent], [
        lambda fsm, run_id: fsm.start("payer", "Pay", run_id=run_id),
        lambda fsm, run_id: fsm.reject(fsm.actions(run_id)[0].id, by="dana", stop=True),
    ]


@pytest.mark.slow
def test_a_rejection_and_its_stop_survive_a_kill_together(world):
    ends = {(each.run.state, len(each.effects)) for each in everywhere(rejected_with_stop, world)}

    assert ends == {("cancelled", 0)}


def die(*_, **__):
    os.kill(os.getpid(), signal.SIGKILL)


def work_on_poison(world, options, day):
    def poison(ctx: ToolContext):
        ctx.deps.ledger.add(ctx.run_id, "key", ctx.idempotency_key)
        die()

    model = FunctionModel(die) if options is None else ScriptedModel([call("poison"), say("Gave up")])
    agent = Agent("poisoned", model=model, tools=[tool(poison, **options or {})])
    with world.open([agent], days_later=day) as fsm:
        fsm.start("poisoned", "Go", run_id="run", drive=False)
        fsm.work(until_idle=True)
        return fsm.get("run")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "deaths", "calls", "state"),
    [
        pytest.param({"idempotent": True}, 4, 4, "awaiting_input", id="idempotent"),
        pytest.param({"reconcile": die}, 4, 1, "awaiting_input", id="reconcile"),
        pytest.param({"read_only": True}, 4, 4, "done", id="read_only"),
        pytest.param({"transactional": True}, 4, 4, "done", id="transactional"),
        pytest.param(None, 4, 0, "failed", id="model"),
    ],
)
def test_a_call_that_kills_every_worker_is_given_up_on(world, options, deaths, calls, state):
    *killed, run = (in_child(work_on_poison, world, options, day) for day in range(deaths + 1))

    assert killed == [None] * deaths
    assert run.state == state
    assert [action.kind for action in run.pending] == ["in_doubt"] * (state == "awaiting_input")
    assert all(message.is_error for message in run.messages if message.role == "tool")
    keys = world.ledger.values("run", "key")
    assert keys == keys[:1] * calls
