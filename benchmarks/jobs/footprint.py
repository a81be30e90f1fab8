"""What a worker still holds of the runs that it has driven to a pause."""

import gc
import mmap
import sys
import threading
from pathlib import Path

from benchmarks.contenders import ours
from benchmarks.figures import Figure
from tests.support.children import in_child


def held():
    gc.collect()
    return {
        "threads": threading.active_count(),
        "Python allocations": sys.getallocatedblocks(),
        "resident bytes": int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE,
    }


def before_and_after(url, count):
    pauses, warm_up = threading.Semaphore(0), count // 10
    with ours.working(url, ours.refunder()) as fsm:
        fsm.subscribe(lambda transition: transition.dest == "awaiting_input" and pauses.release())

        def pause(runs):
            ours.store_runs(fsm, runs)
            assert all(pauses.acquire(timeout=60) for _ in range(runs))
            return held()

        before, after = pause(warm_up), pause(count)  # the first runs fill pools and caches
        assert len(fsm.pending()) == warm_up + count
    return before, after


def measure(bench):
    count = bench.sizes.paused
    with bench.server.database() as url:
        before, after = in_child(before_and_after, url, count)
    for name in before:
        yield Figure(f"{name} before", "", [before[name]])
        yield Figure(f"{name} with {count:,} more paused", "", [after[name]])
        yield Figure(f"{name} for each paused run", "", [(after[name] - before[name]) / count])
