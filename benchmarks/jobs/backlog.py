"""Approving, a worker's claim and a page of `pending`, among many paused runs and among few.

The large database is gigabytes, so the operating system may not keep it in memory, and `approve` then waits
for the disk. It is also timed with the pages that it needs in memory, to tell the two costs apart.
"""

import time
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from statistics import median

from sqlalchemy import NullPool, create_engine, orm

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


def approve_time(fsm, action_ids):
    return median(timed(fsm.approve, each, by=APPROVER, drive=False)[0] for each in action_ids)


def read_into_memory(fsm, url, action_ids):
    """Approve on another connection and roll back, so that the operating system or the server has the pages.

    PostgreSQL has then also logged each one whole, as it does on a page's first change after a checkpoint.
    """
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=NullPool)
    with orm.Session(engine) as db:
        for each in action_ids:
            fsm.approve(each, by=APPROVER, db=db)
        db.rollback()
    return action_ids


def sample(fsm, url, sizes, action_ids):
    def batch():
        return [action_ids.pop() for _ in range(sizes.batch)]

    approvals = {
        "approve": approve_time(fsm, batch()),
        "approve, pages in memory": approve_time(fsm, read_into_memory(fsm, url, batch())),
    }
    return approvals | {
        "claim": claim_time(fsm, len(approvals) * sizes.batch),
        "pending": page_time(fsm, sizes, None, sizes.page),
        "pending for an approver": page_time(fsm, sizes, APPROVER, sizes.page),
        "pending for a bystander": page_time(fsm, sizes, "sam", 0),
    }


def measure(bench):
    sizes, agent = bench.sizes, ours.refunder(approval=Approval(roles=APPROVER.roles))
    # These come on top, so that the backlog never falls short.
    settled = 2 * (sizes.rounds + 1) * sizes.batch
    with ExitStack() as stack:
        samplers = {}
        for count in sizes.backlogs:
            url = stack.enter_context(bench.server.database())
            action_ids = cloning.fill(url, agent, count + settled, settled)
            fsm = stack.enter_context(Orchestrator(url, agents=[agent]))
            samplers[count] = partial(sample, fsm, url, sizes, action_ids)
        rounds = interleaved(samplers, sizes.rounds)
    few, many = sizes.backlogs
    for name in rounds[few][0]:
        times = {count: [each[name] for each in rounds[count]] for count in rounds}
        for count, samples in times.items():
            yield Figure(f"{name}: {count:,} paused", "ms", samples)
        yield ratio(f"{name}: many / few", times[many], times[few])
