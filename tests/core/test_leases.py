"""A lease grows until it outlasts its drivers' pauses, and a stall does not count as a crash."""

import pytest

from fsm_agent import Agent, tool
from fsm_agent.core import leases
from fsm_agent.core.checkpoint import Head
from fsm_agent.testing import FunctionModel, call, say
from tests.support.crashes import sql
from tests.support.servers import wait_until

LEASE, PAUSE = 100, 2000


@pytest.mark.parametrize("place", ["model", "tool"])
def test_the_lease_doubles_until_it_outlasts_the_pauses_and_later_steps_keep_it(connect, clock, place):
    def pass_by(here):
        if here == place:
            clock.advance(PAUSE)
            other.unhold("run", drive=False)  # This takes the lease, if it has run out.

    def reply(request):
        pass_by("model")
        return say("Done") if request.turn == 2 else call("look")

    @tool(read_only=True)
    def look():
        pass_by("tool")
        raise LookupError  # Unlike a late result, a late error settles nothing.

    fsm = connect(Agent("a", model=FunctionModel(reply), tools=[look]), clock=clock, lease=LEASE)
    other = connect(clock=clock, lease=LEASE)
    fsm.start("a", "Go", run_id="run")
    run = wait_until(lambda: (run := fsm.drive("run")).state in ("done", "failed") and run)

    assert [each.content for each in run.messages if each.role == "tool"] == ["LookupError"] * 2
    assert [line.trigger for line in fsm.history("run")].count("recover") == 5  # 100 * 2**5 > 2000


def test_a_renewal_keeps_the_longer_lease(connect, clock, url):
    def lease_left():
        return sql(url, "SELECT wake_at FROM fsm_agent_runs")[0][0] - clock().timestamp()

    def lose_lease():
        clock.advance(1)
        return fsm.unhold("run", drive=False).state != "running"  # A renewal may have come in between.

    def reply(request):
        clock.advance(1)
        wait_until(lambda: lease_left() > 0, "a renewal")
        lengths.append(round(lease_left(), 3))
        if len(lengths) == 1:
            wait_until(lose_lease, "the recovery")
        return say("Done")

    lengths = []
    fsm = connect(Agent("a", model=FunctionModel(reply)), clock=clock, lease=0.1)
    fsm.start("a", "Go", run_id="run")
    fsm.drive("run")

    assert lengths == [0.1, 0.2]


@pytest.mark.parametrize(
    ("configured", "stalls", "crashes", "length"),
    [
        (30, 0, 0, 30),
        (30, 0, 1, 60),
        (30, 1, 2, 240),
        (30, 0, 9, 240),
        (30, 5000, 0, 3600),
        (9000, 1, 0, 9000),
    ],
)
def test_the_lease_grows_up_to_an_hour(configured, stalls, crashes, length):
    assert leases.length(Head(0, 0, "", stalls=stalls, model_recoveries=crashes), configured) == length
