"""An approval round trip beside LangGraph, and the cost of a turn in a long run.

python -m benchmarks.compare
"""

import tempfile
import time
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from benchmarks.contenders import floor, langgraph, ours

CONTENDERS = {
    "fsm-agent": ours.round_trip,
    "async model": partial(ours.round_trip, kind=ours.AsyncModel),
    "LangGraph": langgraph.round_trip,
    "floor": floor.round_trip,
}
ROUNDS, TRIPS, TURNS, WINDOW, LONG_RUNS = 15, 20, 1000, 20, 7


def round_trips(folder):
    """Milliseconds for each contender, a figure for each round. They take turns, so they share any noise."""
    paid = []
    times = {name: [] for name in CONTENDERS}
    with ExitStack() as stack:
        jobs = {
            name: stack.enter_context(
                each(f"sqlite:///{folder}/{name}.db", lambda *args: paid.append(args) or "sent")
            )
            for name, each in CONTENDERS.items()
        }
        for _ in range(ROUNDS + 1):
            for name, once in jobs.items():
                paid.clear()
                began = time.perf_counter()
                answers = [once() for _ in range(TRIPS)]
                times[name].append((time.perf_counter() - began) / TRIPS * 1000)
                assert answers == ["Refunded."] * TRIPS and paid == [("1042", 30)] * TRIPS, name
    return {name: each[1:] for name, each in times.items()}  # the first round warms up


def turn_costs(url):
    """Milliseconds for a turn around turn 30 and around turn 1,000."""
    marks = []
    ours.turns(url, TURNS + WINDOW, lambda: marks.append(time.perf_counter()))
    assert len(marks) == TURNS + WINDOW
    costs = [(after - before) * 1000 for before, after in pairwise(marks)]
    return [median(costs[turn - WINDOW : turn + WINDOW]) for turn in (30, TURNS)]


def main():
    # Beside the checkout: the system's temporary folder may be in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        times = round_trips(folder)
        for name, each in times.items():
            ratio = median(theirs / mine for theirs, mine in zip(each, times["fsm-agent"], strict=True))
            print(f"{name:12} {median(each):6.2f} ms ({min(each):.2f} to {max(each):.2f}), {ratio:.2f}x ours")
        runs = [turn_costs(f"sqlite:///{folder}/long-{index}.db") for index in range(LONG_RUNS)]
        early, late = map(median, zip(*runs, strict=True))
        print(f"turn 30: {early:.2f} ms; turn {TURNS}: {late:.2f} ms, {late / early:.2f}x")


if __name__ == "__main__":
    main()
