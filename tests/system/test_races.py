"""Real processes race for one run, or freeze while they hold it."""

import signal
import threading
from collections import Counter
from functools import partial

import pytest

from fsm_agent import Agent, ToolContext, tool
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say
from tests.support import crashes
from tests.support.children import RUNS, Child, Racer, race, side_by_side
from tests.support.crashes import everywhere
from tests.support.payments import check_payments, pay, payments
from tests.support.servers import wait_until


def payer(model=None):
    model = model or ScriptedModel([call("pay", order="a"), say("Done")])
    return Agent("payer", model=model, tools=[tool(pay, approval=True)])


def payers():
    return [payer()]


@pytest.fixture
def paused(connect):
    fsm = connect(payer())
    for run_id in RUNS:
        fsm.start("payer", "Pay", run_id=run_id)
    return fsm


def approve(fsm, run_id, by="dana"):
    fsm.approve(fsm.actions(run_id)[0].id, by=by)


def reject(fsm, run_id):
    fsm.reject(fsm.actions(run_id)[0].id, by="erin")


def cancel(fsm, run_id):
    fsm.cancel(run_id)


def start(fsm, run_id):
    fsm.start("payer", "Pay", run_id=run_id)


def drive(fsm, run_id):
    fsm.drive(run_id)


def test_eight_approvers_cause_one_effect(world, paused):
    for run_id, accepted in race(world, payers, *(partial(approve, by=f"p{n}") for n in range(8))).items():
        assert accepted.count(True) == len(world.effects(run_id)) == 1
        assert paused.actions(run_id)[0].closed_by == f"p{accepted.index(True)}"
        assert paused.get(run_id).state == "done"


def test_one_start_and_one_approval_delivered_four_times_each_count_once(world, connect):
    race(world, payers, *[start] * 4)

    for run_id, accepted in race(world, payers, *[approve] * 4).items():
        assert all(accepted) and len(world.effects(run_id)) == 1
    assert [len(action.decisions) for action in connect().actions()] == [1] * len(RUNS)


def test_approve_against_reject_has_one_winner(world, paused):
    for run_id, (approved, rejected) in race(world, payers, approve, reject).items():
        assert approved != rejected
        assert paused.actions(run_id)[0].status == ("approved" if approved else "rejected")
        assert len(world.effects(run_id)) == approved


def test_a_cancel_that_races_an_approval_hides_no_effect(world, paused):
    for run_id, (_, cancelled) in race(world, payers, approve, cancel).items():
        run = paused.get(run_id)
        assert run.state == ("cancelled" if cancelled else "done")
        assert len(world.effects(run_id)) == (not run.messages[2].is_error)


def test_of_many_drivers_one_takes_the_run(world, paused):
    for action in paused.pending():
        paused.approve(action.id, by="dana", drive=False)

    for run_id in race(world, payers, *[drive] * 4):
        assert len(world.effects(run_id)) == 1
        assert Counter(line.trigger for line in paused.history(run_id))["claim"] == 2


def reply_at_the_barrier(world, first_reply, barrier):
    def reply(request):
        if request.turn or len(request.messages) > 1:
            return say("Done")
        barrier.wait()
        return first_reply

    with world.open([payer(FunctionModel(reply))]) as fsm:
        for run_id in RUNS:
            start(fsm, run_id)


def send(command, fsm, run_id):
    getattr(fsm, command)(run_id, "News", drive=False)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["steer", "follow_up"])
@pytest.mark.parametrize("reply", [call("pay", order="a"), say("Done")], ids=["pause", "end"])
def test_a_message_that_races_a_pause_or_the_end_is_delivered_or_refused(world, connect, reply, command):
    _, accepted = side_by_side(
        partial(reply_at_the_barrier, world, reply), partial(Racer(partial(send, command)), world, payers)
    )
    fsm = connect(payer(FunctionModel(lambda _: say("Done"))))
    if command == "follow_up":  # it waits behind an approval, which steering withdraws
        for action in fsm.pending():
            fsm.reject(action.id, by="dana", drive=False)
    fsm.work(until_idle=True)

    for run, delivered in zip(fsm.runs(), accepted, strict=True):
        assert run.state == "done"
        assert [message.content for message in run.messages].count("News") == delivered
        assert delivered or not reply.calls


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["plain", "transactional"])
def test_a_frozen_driver_changes_nothing_when_it_wakes(world, kind):
    # Frozen in a transaction, it holds locks: see the test below. Frozen on the brink of an effect outside
    # the database, it has that effect when it wakes: see the late results in test_recovery.py.
    skip = ["before a commit"]
    if kind == "plain":
        skip += ["before the effect"]
    elif world.url.startswith("sqlite"):
        skip += ["before the effect", "after the effect"]
    *outcomes, _ = everywhere(partial(payments, kind), world, signal.SIGSTOP, skip=skip)

    assert len(outcomes) >= 11
    for outcome in outcomes:
        check_payments(kind, outcome)
        assert outcome.run.messages == outcome.before_waking.messages
        added = [line.trigger for line in outcome.history[outcome.before_waking.version :]]
        assert added == ["late_result"] * (kind == "plain" and outcome.point == "after the effect")


def freeze_before_the_commit_of_a_result(world):
    @tool
    def pay(ctx: ToolContext):
        crashes.act(ctx, "a")
        armed.append(threading.current_thread())

    def freeze(point):
        if point == "before a commit" and threading.current_thread() in armed:
            armed.clear()
            world.ledger.add("run", "frozen")
            signal.raise_signal(signal.SIGSTOP)

    armed = []
    crashes.watch_commits(freeze)
    agent = Agent("payer", model=ScriptedModel([call("pay"), say("Done")]), tools=[pay])
    with world.open([agent], lease=2) as fsm:
        fsm.start("payer", "Pay", run_id="run")


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
def test_a_driver_frozen_in_a_commit_loses_its_lock(world, connect):
    fsm = connect(payer())
    with Child(freeze_before_the_commit_of_a_result, world) as frozen:
        wait_until(lambda: world.ledger.values("run", "frozen"))
        (doubt,) = wait_until(lambda: fsm.drive("run").pending)
        frozen.wake()
        frozen.result()

    assert fsm.action(doubt.id).status == "resolved"
    assert fsm.drive("run").state == "done"
    assert len(world.effects("run")) == 1
