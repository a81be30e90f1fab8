"""Real processes are killed in a submitted call, or race for its key."""

from collections import Counter
from functools import partial

import pytest

from fsm_agent import InvalidInput, NotAllowed, ToolContext, tool
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.values.records import run_id_of
from tests.support.children import RUNS, race
from tests.support.crashes import everywhere
from tests.support.payments import KINDS

# The harness names a run by its id, and a caller names it by its key.
KEYS = {run_id_of(key): key for key in (f"run-{index:03}" for index in range(50))}
PAY = {
    kind: tool(function, name="pay", approval=True, **options) for kind, (function, options) in KINDS.items()
}


def tools(registered, kind="plain"):
    """What `Orchestrator(tools=)` makes of the tool. Without it, only a caller has the tool's code."""
    return [ToolAgent(PAY[kind])] * registered


def one_payment(registered, kind):
    def submit(fsm, run_id):
        def closure(order: str, ctx: ToolContext):
            return PAY[kind].function(order, ctx)

        own = tool(closure, name="pay", approval=True, **KINDS[kind][1])
        return fsm.submit("pay" if registered else own, {"order": "a"}, key=KEYS[run_id])

    def approve(fsm, run_id):
        fsm.approve(fsm.actions(run_id)[0].id, by="dana", args={"order": "edited"})

    # With no worker, one repeat finds that the caller before it died, and the next follows the verdict.
    return tools(registered, kind), [submit, approve, submit, submit]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("registered", "kind"),
    [(True, "plain"), (False, "plain"), (False, "transactional")],
    ids=["registered", "closure", "transactional closure"],
)
def test_a_kill_at_any_point_of_a_submitted_call_leaves_it_made_once(world, connect, registered, kind):
    ends, fsm = list(everywhere(partial(one_payment, registered, kind), world, id_of=run_id_of)), connect()

    for end in ends:
        outcome = fsm.outcome(KEYS[end.run.id])
        assert (outcome.status, outcome.result, outcome.approved_by) == ("done", "edited", ("dana",)), end
        assert [effect for effect, _ in end.effects] == ["edited"], end
        assert all(approved == [{"order": "edited"}] for approved in end.approved), end
    kills = Counter(end.point for end in ends)
    assert kills["before a commit"] == kills["after a commit"] >= 3
    # A person is needed only from the commit of the intent to the commit of the result.
    window = ["after a commit", "before the effect", "after the effect", "before a commit"]
    assert [end.point for end in ends if end.doubts] == (window if kind == "plain" else [])


def submit(fsm, key, order="a"):
    try:
        fsm.submit(PAY["plain"], {"order": order}, key=key)
    except InvalidInput as error:
        assert "other arguments" in str(error)
        raise NotAllowed from None  # The harness counts this as a refusal.


def approve(fsm, key):
    fsm.approve(fsm.actions(run_id_of(key))[0].id, by="dana")


@pytest.mark.slow
@pytest.mark.parametrize("registered", [True, False], ids=["registered", "not registered"])
def test_submitters_that_race_each_other_and_the_approval_cause_one_effect(world, connect, registered):
    fsm, agents = connect(), partial(tools, registered)

    assert all(map(all, race(world, agents, *[submit] * 4).values()))
    assert len(fsm.runs()) == len(fsm.actions()) == len(RUNS) and not world.ledger.entries()

    for key in RUNS[::2]:
        approve(fsm, key)  # This process lacks the tool, so these calls are ready when the race begins.
    assert all(map(all, race(world, agents, approve, *[submit] * 3).values()))

    for key in RUNS:
        effects = len(world.effects(run_id_of(key)))
        late = not registered and key not in RUNS[::2]  # Its approval may have come after every submit.
        assert (fsm.outcome(key).status, effects) in [("done", 1), *[("ready", 0)] * late]


def test_of_two_calls_that_race_for_one_key_one_is_refused(world, connect):
    fsm = connect()
    for key, accepted in race(world, list, submit, partial(submit, order="b")).items():
        assert sorted(accepted) == [False, True]
        assert fsm.outcome(key).args == {"order": "ab"[accepted.index(True)]}
