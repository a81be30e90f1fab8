"""Workers whose every pause outlasts their lease still bring a run to its end."""

import logging
import os
import signal
import time

import pytest

from fsm_agent import Agent, Orchestrator, ToolContext, tool
from fsm_agent.testing import FunctionModel, call, say
from tests.support.children import Child, Ledger
from tests.support.servers import wait_until

LEASE = 0.02
PAUSE = 25 * LEASE  # This is longer than the first four leases together.


def work(url, ledger, place):
    """Be a worker whose whole process stops for a while, each time that it comes to `place`."""

    def pass_by(here):
        if here == place:
            time.sleep(LEASE)  # The lease is renewed meanwhile, and must keep its length.
            ledger.add(str(os.getpid()), "wake at", time.time() + PAUSE)
            signal.raise_signal(signal.SIGSTOP)

    def reply(request):
        pass_by("model" if request.turn else "first turn")
        return say(request.messages[-1].content) if request.turn else call("pay")

    def pay(ctx: ToolContext):
        pass_by("tool")
        return "paid"

    logging.disable(logging.WARNING)
    agent = Agent("payer", model=FunctionModel(reply), tools=[tool(pay, transactional=place == "tool")])
    Orchestrator(url, agents=[agent], lease=LEASE).work(concurrency=1, poll=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("url", "place"), [("sqlite", "model"), ("postgres", "model"), ("postgres", "tool")], indirect=["url"]
)
def test_a_lease_that_is_shorter_than_every_pause_only_slows_the_run(url, tmp_path, place):
    ledger = Ledger(tmp_path / "ledger")

    def has_ended():
        for pid, wake_at in {pid: wake_at for pid, _, wake_at in ledger.entries()}.items():
            if wake_at < time.time():
                os.kill(int(pid), signal.SIGCONT)
        return fsm.get("run").state in ("done", "failed")

    with Orchestrator(url) as fsm, Child(work, url, ledger, place), Child(work, url, ledger, place):
        fsm.start("payer", "Pay", run_id="run")
        wait_until(has_ended)
        run = fsm.get("run")

    assert (run.error, run.output) == (None, "paid")
