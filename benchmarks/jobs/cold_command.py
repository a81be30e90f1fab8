"""A decision on a long run against one on a short run, in a new process that has seen neither.

Each turn has left a tool result of 1 KB. The process first gives the same command to two runs of one turn, so
that imports, connecting and compiling statements are not timed. A decision that drives runs the tool, and
calls the model once.
"""

from functools import partial
from itertools import cycle

from benchmarks.contenders import ours
from benchmarks.contenders.script import QUESTION
from benchmarks.figures import Figure, interleaved, ratio, timed
from benchmarks.jobs.long_run import EARLY_TURN, tool_results
from fsm_agent import Agent, Decision, Orchestrator, tool
from fsm_agent.testing import call
from tests.support.children import in_child

COMMANDS = {
    "store_decisions": lambda fsm, action_id: fsm.store_decisions(
        [Decision(action_id=action_id, verdict="approve")], by="dana"
    ),
    "approve, drive=False": lambda fsm, action_id: fsm.approve(action_id, by="dana", drive=False),
    "approve": lambda fsm, action_id: fsm.approve(action_id, by="dana"),
}


class Model:
    """It looks for as many turns as the input says, and from then on asks for one payment after another."""

    def complete(self, request):
        return call("look" if request.turn < int(request.messages[0].content.split()[-1]) else "pay")


def agent_with(results=()):
    remaining = iter(results)

    def look() -> str:
        return next(remaining)

    @tool(approval=True)
    def pay() -> str:
        return "sent"

    return Agent(ours.AGENT, model=ours.AsyncModel(Model()), tools=[look, pay], max_turns=10**6)


def paused_run(url, turns):
    with Orchestrator(url, agents=[agent_with(tool_results(turns))]) as fsm:
        run = fsm.start(ours.AGENT, f"{QUESTION} {turns}")
    assert len(run.messages) == 2 * turns + 2
    return run.id


def command_times(url, name, run_ids):
    """Give the command to each run, and return the milliseconds by run id. All are left paused again."""
    with Orchestrator(url, agents=[agent_with()]) as fsm:
        actions = [fsm.actions(run_id, status="pending")[0] for run_id in run_ids]
        times = {action.run_id: timed(COMMANDS[name], fsm, action.id)[0] for action in actions}
        for action in actions:
            assert fsm.action(action.id).status == "approved"
            assert fsm.drive(action.run_id).state == "awaiting_input"
    return times


def sample(url, name, orders):
    return in_child(command_times, url, name, next(orders))


def measure(bench):
    with bench.server.database() as url:
        *warm_up, short, long = (paused_run(url, turns) for turns in (1, 1, EARLY_TURN, bench.sizes.turns))
        orders = [*warm_up, short, long], [*warm_up, long, short]  # Whichever is later finds warmer caches.
        samplers = {name: partial(sample, url, name, cycle(orders)) for name in COMMANDS}
        # Each sample adds a turn to the runs, so there are few rounds and none to warm up.
        rounds = interleaved(samplers, min(bench.sizes.rounds, 8), warm_up=False)
    for name, samples in rounds.items():
        on_short, on_long = ([each[run_id] for each in samples] for run_id in (short, long))
        yield Figure(f"{name}: {EARLY_TURN} turns", "ms", on_short)
        yield Figure(f"{name}: {bench.sizes.turns:,} turns", "ms", on_long)
        yield ratio(f"{name}: long / short", on_long, on_short)
