"""Play seed after seed, until enough runs have been hit by a fault and checked to their end.

    python -m tests.simulator.search 1000000 --processes 2 --tally million.pickle

With `--tally`, the same command goes on where it was stopped, and a larger target adds to it.
"""

import argparse
import gc
import logging
import pickle
import signal
import sys
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from pathlib import Path

from tests.simulator.tally import Tally, play

BATCH = 250  # A process plays this many seeds at a time.
PROGRESS_EVERY = 15  # seconds
MOST_VIOLATIONS = 20  # The search goes on after a violation, until it has this many.


def search(tally, target, processes):
    """Add seeds to the tally in their order, and yield after each batch."""
    batches = (range(first, first + BATCH) for first in count(tally.next_seed, BATCH))
    with ProcessPoolExecutor(processes, initializer=_prepare_process) as pool:
        ahead = deque()
        while tally.totals["faulted runs"] < target and len(tally.violations) < MOST_VIOLATIONS:
            while len(ahead) < 2 * processes:
                ahead.append(pool.submit(play, next(batches)))
            tally.add(*ahead.popleft().result())
            tally.next_seed += BATCH
            yield
        pool.shutdown(cancel_futures=True)


def _prepare_process():
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.disable(logging.ERROR)  # The library logs some of what the simulated people and deploys do.
    # Collecting garbage seldom, and never among the library's own objects, saves time.
    gc.freeze()
    gc.set_threshold(20_000)


def _save(tally, path):
    if path:
        (new := path.with_suffix(".new")).write_bytes(pickle.dumps(tally))
        new.replace(path)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("target", type=int, help="the number of faulted runs")
    parser.add_argument("--first-seed", type=int, default=0, help="where a new tally begins")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--tally", type=Path, help="a file that keeps the counts, and the next seed")
    options = parser.parse_args(arguments)
    path = options.tally
    tally = pickle.loads(path.read_bytes()) if path and path.exists() else Tally(options.first_seed)
    last = shown = time.monotonic()
    for _ in search(tally, options.target, options.processes):
        tally.totals["seconds"] += (now := time.monotonic()) - last
        last = now
        if now > shown + PROGRESS_EVERY:
            shown, done = now, tally.totals["faulted runs"]
            rate = done / tally.totals["seconds"]
            left = max(options.target - done, 0) / rate / 60
            progress = f"{done:,} faulted runs, {rate:.0f} a second, {left:.0f} minutes left"
            print(f"{progress}, {len(tally.violations)} violations", file=sys.stderr)
            _save(tally, path)
    _save(tally, path)
    print(
        f"seeds {tally.next_seed - tally.totals['seeds']:,} to {tally.next_seed - 1:,}",
        tally.report(),
        sep="\n",
    )
    return bool(tally.violations)


if __name__ == "__main__":
    raise SystemExit(main())
