"""The model proposes a call, the run pauses, the call is approved, the tool runs, and the model answers."""

from contextlib import ExitStack, contextmanager
from itertools import product

from benchmarks.contenders.script import ANSWER, REFUND
from benchmarks.figures import Figure, interleaved, ratio, timed
from benchmarks.processes import apart


@contextmanager
def sampler(contender, url, trips):
    paid = []
    with contender.do("round_trip", url, lambda **args: paid.append(args) or "sent") as (propose, approve):

        def batch():
            for _ in range(trips):
                paused = propose()
                assert not paid, f"{contender.name} paid before the approval"
                assert (approve(paused), paid) == (ANSWER, [REFUND]), contender.name
                paid.clear()

        yield lambda: timed(batch)[0] / trips


def measure(bench):
    with ExitStack() as stack:
        samplers = {}
        for each in bench.contenders:
            url = stack.enter_context(bench.server.database())
            samplers[each.name] = stack.enter_context(apart(sampler, each, url, bench.sizes.batch))
        times = interleaved(samplers, bench.sizes.rounds)
    for name, samples in times.items():
        yield Figure(name, "ms", samples)
    for us, other in product(bench.contenders, repeat=2):
        if us.ours and not other.ours:
            above, below = (us.name, other.name) if other.module == "floor" else (other.name, us.name)
            yield ratio(f"{above} / {below}", times[above], times[below])
