"""Runs a second, as worker processes share a queue. A run is two model calls and a tool call, all instant."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from operator import call

from benchmarks.contenders import ours
from benchmarks.figures import Figure, interleaved, ratio, timed
from benchmarks.processes import apart
from fsm_agent import Orchestrator


@contextmanager
def worker(url):
    """Gives a function that works until nothing is due, and returns how many tool calls it made."""
    calls = []
    with Orchestrator(url, agents=[ours.looker(lambda: calls.append(1) or "seen", awaited=True)]) as fsm:

        def drain():
            calls.clear()
            fsm.work(until_idle=True)
            return len(calls)

        yield drain


def sample(bench, processes):
    with ExitStack() as stack:
        url = stack.enter_context(bench.server.database())
        fsm = stack.enter_context(Orchestrator(url, agents=[ours.looker(str)]))
        drains = [stack.enter_context(apart(worker, url)) for _ in range(processes)]
        threads = stack.enter_context(ThreadPoolExecutor(processes))

        def rate(runs):
            ours.store_runs(fsm, runs)
            ms, calls = timed(lambda: sum(threads.map(call, drains)))
            assert calls == runs
            return runs / ms * 1000

        warm_up = bench.sizes.runs // 10
        rate(warm_up)
        result = rate(bench.sizes.runs)
        ours.check_done(fsm, warm_up + bench.sizes.runs)
        return result


def measure(bench):
    samplers = {count: partial(sample, bench, count) for count in bench.sizes.workers}
    rates = interleaved(samplers, bench.sizes.long_rounds, warm_up=False)
    fewest, *more = rates
    for count, samples in rates.items():
        yield Figure(f"workers: {count}", "runs/s", samples)
    for count in more:
        yield ratio(f"workers: {count} / {fewest}", rates[count], rates[fewest])
