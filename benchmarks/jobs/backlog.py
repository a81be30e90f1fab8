"""Approving, a worker's claim and a page of `pending`, among many paused runs and among few."""

import time
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from statistics import median

from benchmarks import cloning
from benchmarks.contenders import ours
from benchmarks.figures import Figure, interleaved, ratio, timed
from fsm_agent import Actor, Approval, Orchestrator

APPROVER = Actor("dana", roles=["finance"])


def page_time(fsm, sizes, actor, expected):
    pages = [timed(fsm.pending, actor=actor, limit=sizes.page) for _ in range(sizes.batch)]
    assert all(len(page) == expected for _, page in pages)
    return median(ms for ms, _ in pages)


def claim_time(fsm, due):
    """From the end of one run to the stored claim of the next, in a worker with one slot."""
    seen = []
    unsubscribe = fsm.subscribe(lambda transition: seen.append((transition, time.perf_counter())))
    fsm.work(concurrency=1, until_idle=True)
    unsubscribe()
    assert sum(transition.dest == "done" for transition, _ in seen) == due
    gaps = [claimed - ended for (_, ended), (line, claimed) in pairwise(seen) if line.trigger == "claim"]
    assert len(gaps) == due - 1
    return median(gaps) * 1000


def sample(fsm, sizes, action_ids):
    approve = partial(fsm.approve, by=APPROVER, drive=False)
    return {
        "approve": median(timed(approve, action_ids.pop())[0] for _ in range(sizes.batch)),
        "claim": claim_time(fsm, sizes.batch),
        "pending": page_time(fsm, sizes, None, sizes.page),
        "pending for an approver": page_time(fsm, sizes, APPROVER, sizes.page),
        "pending for a bystander": page_time(fsm, sizes, "sam", 0),
    }


def measure(bench):
    sizes, agent = bench.sizes, ours.refunder(approval=Approval(roles=APPROVER.roles))
    settled = (sizes.rounds + 1) * sizes.batch  # these come on top, so that the backlog never falls short
    with ExitStack() as stack:
        samplers = {}
        for count in sizes.backlogs:
            url = stack.enter_context(bench.server.database())
            action_ids = cloning.fill(url, agent, count + settled, settled)
            fsm = stack.enter_context(Orchestrator(url, agents=[agent]))
            samplers[count] = partial(sample, fsm, sizes, action_ids)
        rounds = interleaved(samplers, sizes.rounds)
    few, many = sizes.backlogs
    for name in rounds[few][0]:
        times = {count: [each[name] for each in rounds[count]] for count in rounds}
        for count, samples in times.items():
            yield Figure(f"{name}: {count:,} paused", "ms", samples)
        yield ratio(f"{name}: many / few", times[many], times[few])
