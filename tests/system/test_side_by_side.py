"""Real processes are killed, or race, while branches and children work side by side."""

from collections import Counter
from contextlib import suppress
from functools import partial

import pytest

from fsm_agent import ActionClosed, Agent, Edge, ToolContext, Workflow, parallel, tool
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from tests.support import crashes
from tests.support.children import in_child, side_by_side
from tests.support.payments import paid, pay, refund, results

pytestmark = pytest.mark.slow

# A kill before a commit leaves what a kill at the point before it does.
everywhere = partial(crashes.everywhere, skip=["before a commit"])


def book_flight(flight: str, ctx: ToolContext):
    return crashes.act(ctx, flight)


def book_hotel(hotel: str, ctx: ToolContext):
    return crashes.act(ctx, hotel)


def book_car(car: str, ctx: ToolContext):
    return crashes.act(ctx, car)


def trip(*, gated=False):
    """The flight and the hotel are booked at once, and the car always waits for approval."""
    fork = parallel(
        a=tool(book_flight, undo=refund, approval=gated),
        b=tool(book_hotel, undo=refund, approval=gated),
        c=tool(book_car, undo=refund, approval=True),
    )
    edge = Edge("book", "new", "booked", tool=fork, on_reject="dropped")
    return [
        Agent("trip", workflow=Workflow("trip", initial="new", final=["booked", "dropped"], edges=[edge]))
    ]


def start_trip(fsm, run_id):
    return fsm.start("trip", "Go", run_id=run_id, vars={name: name for name in ("flight", "hotel", "car")})


def decided_trip(verb):
    def decide(fsm, run_id):
        getattr(fsm, verb)(fsm.actions(run_id, kind="approval")[0].id, by="dana")

    return trip(), [start_trip, decide]


@pytest.mark.parametrize(
    ("verb", "stage", "then"),
    [("approve", "booked", ["car"]), ("reject", "dropped", ["undo flight", "undo hotel"])],
)
def test_a_kill_anywhere_in_a_parallel_call_repeats_nothing_and_leaves_nothing_standing(
    world, verb, stage, then
):
    outcomes = list(everywhere(partial(decided_trip, verb), world))

    for outcome in outcomes:
        effects = [effect for effect, _ in outcome.effects]
        assert (outcome.run.state, outcome.run.stage) == ("done", stage), outcome
        assert (sorted(effects[:2]), sorted(effects[2:])) == (["flight", "hotel"], then), outcome
        assert (outcome.run.vars["a"], outcome.run.vars["b"]) == ("flight", "hotel"), outcome
    assert len(outcomes) >= 10 and max(each.doubts for each in outcomes) == 2


def team():
    def reply(request):
        crashes.point("in the model")
        task = request.messages[0].content
        return say(f"did {task}") if request.turn else call("pay", order=task)

    aide = Agent("aide", model=FunctionModel(reply), tools=[pay]).as_tool(parallel=True)
    script = [together(call("aide", input="a"), call("aide", input="b")), say("Done")]
    boss = Agent("boss", model=ScriptedModel(script), tools=[aide])
    return [boss], [lambda fsm, run_id: fsm.start("boss", "Go", run_id=run_id)]


def test_a_kill_among_parallel_children_starts_each_once_and_loses_no_result(world):
    outcomes = list(everywhere(team, world))

    for outcome in outcomes:
        assert [run.state for run in outcome.family] == ["done"] * 3, outcome
        assert results(outcome.run) == ["did a", "did b"], outcome
        assert sorted(effect for effect, _ in outcome.effects) == ["a", "b"], outcome
    assert len(outcomes) >= 15


ROUNDS = [f"run-{number}" for number in range(8)]


def start_all(world):
    with world.open(trip(gated=True)) as fsm:
        for run_id in ROUNDS:
            start_trip(fsm, run_id)


def decide_all(world, index, barrier):
    with world.open(trip(gated=True)) as fsm:
        for run_id in ROUNDS:
            action = fsm.actions(run_id)[index]
            barrier.wait()
            with suppress(ActionClosed):
                (fsm.reject if index == 2 else fsm.approve)(action.id, by="dana")


def stages(world):
    with world.open() as fsm:
        return {(each.state, each.stage) for each in fsm.runs()}


def test_approvals_that_race_a_rejection_leave_no_branch_standing(world):
    in_child(start_all, world)
    side_by_side(*(partial(decide_all, world, index) for index in range(3)))

    assert in_child(stages, world) == {("done", "dropped")}
    for run_id in ROUNDS:
        times = Counter(paid(world, run_id))
        assert (
            all(times[each] == times[f"undo {each}"] <= 1 for each in ("flight", "hotel"))
            and not times["car"]
        )
