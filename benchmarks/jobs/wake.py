"""From a decision in one process to the tool starting in an idle worker in another."""

import random
import time
from contextlib import contextmanager
from queue import SimpleQueue

from benchmarks.contenders import ours
from benchmarks.contenders.script import QUESTION
from benchmarks.figures import Figure
from benchmarks.processes import apart
from fsm_agent import Orchestrator
from tests.support.servers import wait_until


@contextmanager
def worker(url):
    """Gives a function that waits for the tool's next start. All processes share the monotonic clock."""
    starts = SimpleQueue()
    with ours.working(url, ours.refunder(lambda **_: starts.put(time.monotonic()) or "sent")):
        yield lambda: starts.get(timeout=60)


def sample(fsm, next_start):
    run_id = fsm.start(ours.AGENT, QUESTION, drive=False).id
    (action,) = wait_until(lambda: fsm.pending(run_id), "the pause")
    time.sleep(random.uniform(0.02, 0.06))  # the worker falls idle, and we keep out of step with its polls
    asked = time.monotonic()
    fsm.approve(action.id, by="dana", drive=False)
    stored, started = time.monotonic(), next_start()
    wait_until(lambda: fsm.get(run_id).state == "done", "the end")
    return (started - asked) * 1000, (started - stored) * 1000


def measure(bench):
    count = bench.sizes.rounds * bench.sizes.batch // 3
    with (
        bench.server.database() as url,
        Orchestrator(url, agents=[ours.refunder()]) as fsm,
        apart(worker, url) as next_start,
    ):
        _warm_up, *samples = [sample(fsm, next_start) for _ in range(count + 1)]
        ours.check_done(fsm, count + 1)
    yield Figure("from the call of approve", "ms", [asked for asked, _ in samples])
    yield Figure("from the stored decision", "ms", [stored for _, stored in samples])
