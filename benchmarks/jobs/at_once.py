"""One worker drives many stored runs at once. Each calls a slow async model twice, and a tool once."""

from benchmarks.contenders import ours
from benchmarks.figures import Figure, timed
from fsm_agent import Orchestrator
from tests.support.children import in_child


def seconds(url, sizes):
    calls = []
    agent = ours.looker(lambda: calls.append(1) or "seen", awaited=True, seconds=sizes.model_seconds)
    with Orchestrator(url, agents=[agent]) as fsm:
        storing, _ = timed(ours.store_runs, fsm, sizes.runs)
        driving, _ = timed(fsm.work, concurrency=sizes.runs, until_idle=True)
        ours.check_done(fsm, sizes.runs)
    assert len(calls) == sizes.runs
    return storing / 1000, driving / 1000


def measure(bench):
    rounds = []
    for _ in range(bench.sizes.long_rounds):
        with bench.server.database() as url:
            rounds.append(in_child(seconds, url, bench.sizes))
    yield Figure("storing them beforehand", "s", [storing for storing, _ in rounds])
    yield Figure("from the worker's start until all are done", "s", [driving for _, driving in rounds])
