"""The model proposes a call, the run pauses, the call is approved, the tool runs, and the model answers."""

import asyncio
from contextlib import AsyncExitStack, ExitStack, contextmanager
from itertools import product

from benchmarks.contenders import OURS_ON_LOOP, OURS_WITH_SYNC_MODEL
from benchmarks.contenders.script import ANSWER, REFUND
from benchmarks.databases import is_sqlite
from benchmarks.figures import Figure, interleaved, ratio, timed
from benchmarks.processes import apart


class Payments:
    """The tool, and the checks that it ran once and only after the approval."""

    def __init__(self, contender):
        self.name, self.made = contender.name, []

    def pay(self, **args):
        self.made.append(args)
        return "sent"

    def check_paused(self, paused):
        assert not self.made, f"{self.name} paid before the approval"
        return paused

    def check_done(self, answer):
        assert (answer, self.made) == (ANSWER, [REFUND]), self.name
        self.made.clear()


@contextmanager
def sampler(contender, url, trips):
    payments = Payments(contender)
    with contender.do("round_trip", url, payments.pay) as (propose, approve):

        def batch():
            for _ in range(trips):
                payments.check_done(approve(payments.check_paused(propose())))

        yield lambda: timed(batch)[0] / trips


@contextmanager
def async_sampler(contender, url, trips):
    """One loop runs all the batches. It stands still between them."""
    payments, stack = Payments(contender), AsyncExitStack()

    async def batch():
        for _ in range(trips):
            payments.check_done(await approve(payments.check_paused(await propose())))

    with asyncio.Runner() as loop:
        opening = contender.do("async_round_trip", url, payments.pay)
        propose, approve = loop.run(stack.enter_async_context(opening))
        try:
            yield lambda: timed(loop.run, batch())[0] / trips
        finally:
            loop.run(stack.aclose())


def compared(contenders):
    """Yield the pairs whose times are divided. A peer is compared with ours that has its kind of caller."""
    for us, other in product(contenders, repeat=2):
        if (us.ours and other.module == "floor") or (us, other) == (OURS_ON_LOOP, OURS_WITH_SYNC_MODEL):
            yield us, other
        elif us.ours and not other.ours and us.on_loop == other.on_loop:
            yield other, us


def measure(bench):
    with ExitStack() as stack:
        samplers = {}
        for each in bench.contenders:
            url = stack.enter_context(bench.server.database())
            if is_sqlite(url) or not each.sqlite_only:
                opener = async_sampler if each.on_loop else sampler
                samplers[each.name] = stack.enter_context(apart(opener, each, url, bench.sizes.batch))
        times = interleaved(samplers, bench.sizes.rounds) if samplers else {}
    for name, samples in times.items():
        yield Figure(name, "ms", samples)
    for above, below in compared([each for each in bench.contenders if each.name in times]):
        yield ratio(f"{above.name} / {below.name}", times[above.name], times[below.name])
