"""Real processes race over votes, deadlines, signals, undos and child runs."""

from copy import copy
from datetime import timedelta
from functools import partial

import pytest
from sqlalchemy import NullPool
from sqlmodel import Session

from fsm_agent import Agent, Approval, ToolContext, Wait, tool
from fsm_agent.testing import ScriptedModel, call, say
from tests.support import crashes
from tests.support.children import RUNS, Racer, meet, race
from tests.support.crashes import engine_for, family
from tests.support.payments import paid, refund, results, three_generations

# The late clock is past every deadline, and within every lease.
DEADLINE = timedelta(minutes=20)
late = partial(Racer, days_later=2 * DEADLINE / timedelta(days=1))


@tool(undo=refund, approval=Approval(quorum=2, expires=DEADLINE))
def pay(order: str, ctx: ToolContext):
    meet()
    return crashes.act(ctx, order)


def delivery():
    meet()
    return Wait("arrived", DEADLINE)


def agents():
    payer = ScriptedModel([call("pay", order="a"), call("delivery"), say("Done")])
    waiter = ScriptedModel([call("delivery"), call("delivery"), say("Done")])
    return [
        Agent("payer", model=payer, tools=[pay, delivery]),
        Agent("waiter", model=waiter, tools=[delivery]),
    ]


@pytest.fixture
def started(world, connect):
    """Starts every run, and gives each these commands. Returns the orchestrator."""

    def start(agent, *commands, agents=agents, drive=True):
        here = copy(world)  # the racers' own must still pickle
        here.fsm = fsm = connect(*agents(), deps=here)
        for run_id in RUNS:
            fsm.start(agent, "Go", run_id=run_id, drive=drive)
            for command in commands:
                command(fsm, run_id)
        return fsm

    return start


def vote(by, fsm, run_id, **options):
    """On the first approval of the youngest run of the family."""
    fsm.approve(fsm.actions(family(fsm, run_id)[-1].id)[0].id, by=by, **options)


dana, erin, femi = (partial(vote, name) for name in ("dana", "erin", "femi"))


def voters(action):
    return [decision.by for decision in action.decisions]


def signal(fsm, run_id, **options):
    fsm.signal(run_id, "arrived", "here", idempotency_key=run_id, **options)


def drive(fsm, run_id):
    fsm.drive(run_id)


def cancel(fsm, run_id):
    fsm.cancel(run_id)


def test_of_three_signers_at_once_two_count_and_cause_one_effect(world, started):
    fsm = started("payer")

    for run_id, accepted in race(world, agents, dana, erin, femi).items():
        winners = [name for name, won in zip(("dana", "erin", "femi"), accepted, strict=True) if won]
        assert sorted(voters(fsm.actions(run_id)[0])) == winners and len(winners) == 2
        assert paid(world, run_id) == ["a"]


def test_one_person_who_signs_twice_at_once_makes_no_quorum(world, started):
    fsm = started("payer")

    for run_id, accepted in race(world, agents, dana, partial(vote, "DANA")).items():
        (action,) = fsm.actions(run_id)
        assert all(accepted) and (action.status, len(action.decisions)) == ("pending", 1)
        assert paid(world, run_id) == []


def test_a_vote_that_races_an_edit_never_counts_for_the_new_arguments(world, started):
    fsm = started("payer")

    for run_id, (voted, edited) in race(world, agents, dana, partial(erin, args={"order": "b"})).items():
        old, new = fsm.actions(run_id)
        assert edited and (old.status, voters(old)) == ("withdrawn", ["dana"] * voted + ["erin"])
        assert (new.status, new.args, voters(new)) == ("pending", {"order": "b"}, ["erin"])
        assert paid(world, run_id) == []


def test_the_last_vote_against_the_deadline_has_one_winner(world, started):
    fsm = started("payer", dana)

    for run_id, (in_time, _, too_late) in race(world, agents, erin, late(drive), late(femi)).items():
        assert not too_late
        assert fsm.actions(run_id)[0].status == ("approved" if in_time else "expired")
        assert paid(world, run_id) == ["a"] * in_time


def test_a_signal_sent_three_times_as_the_run_pauses_settles_one_wait(world, started):
    fsm = started("waiter", drive=False)
    race(world, agents, Racer(drive, inside=True), *[partial(signal, drive=False)] * 3)
    fsm.work(until_idle=True)

    for run in fsm.runs():
        assert (run.state, results(run), list(run.signals)) == ("awaiting_input", ["here"], [])


def test_a_signal_that_races_a_timeout_settles_that_wait_or_the_next(world, started):
    fsm = started("waiter")

    for run_id, accepted in race(world, agents, signal, late(drive)).items():
        run = fsm.get(run_id)
        assert all(accepted) and results(run).count("here") == 1 and not run.signals
        statuses = [action.status for action in fsm.actions(run_id)]
        assert statuses[0] == ("resolved" if results(run)[0] == "here" else "expired")


def test_cancels_that_race_a_payment_in_flight_undo_it_once(world, started):
    fsm = started("payer", dana)

    for run_id in race(world, agents, Racer(erin, inside=True), cancel, cancel):
        assert fsm.get(run_id).state == "cancelled"
        assert paid(world, run_id) == ["a", "undo a"]


def approve_and_work(fsm, run_id):
    dana(fsm, run_id, drive=False)
    meet()
    fsm.work(until_idle=True)


def work(fsm, run_id):
    fsm.work(until_idle=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rivals", [[dana], [Racer(approve_and_work, inside=True), work]], ids=["a decision", "workers"]
)
def test_a_cancel_of_the_root_undoes_whatever_a_grandchild_got_done(world, started, rivals):
    fsm = started("root", agents=three_generations)
    accepted = race(world, three_generations, cancel, *rivals)
    fsm.work(until_idle=True)

    for run_id, (cancelled, approved, *_) in accepted.items():
        assert cancelled and [run.state for run in family(fsm, run_id)] == ["cancelled"] * 3
        assert paid(world, run_id) in (["own", "undo own"], ["own", *["a", "undo a"] * approved, "undo own"])
    assert fsm.actions(status="pending") == []


@pytest.mark.slow
def test_a_cancel_of_the_root_against_the_end_of_its_grandchild_leaves_no_run_behind(world, started):
    fsm = started("root", dana, agents=three_generations)
    accepted = race(world, partial(three_generations, last_word=meet), cancel, Racer(signal, inside=True))

    for run_id, (cancelled, _) in accepted.items():
        root, middle, leaf = (run.state for run in family(fsm, run_id))
        assert root == ("cancelled" if cancelled else "done")
        assert (middle, leaf) in [("cancelled", "cancelled"), ("cancelled", "done"), ("done", "done")]
        assert paid(world, run_id) == ["own", "a"] + ["undo a"] * (leaf != "done") + ["undo own"] * cancelled


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
def test_a_worker_passes_by_a_child_whose_root_is_locked(world, started):
    fsm = started("root", partial(dana, drive=False), agents=three_generations)
    locked, *others = RUNS

    with Session(engine_for(world.url, poolclass=NullPool)) as session:
        fsm.follow_up(locked, "Hurry", db=session)
        fsm.work(until_idle=True)
        assert [run_id for run_id in RUNS if "a" in paid(world, run_id)] == others
        fsm.cancel(locked, db=session)
        session.commit()
    fsm.work(until_idle=True)

    assert paid(world, locked) == ["own", "undo own"]
