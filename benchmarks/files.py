"""What a large file adds to a long run: to the database, to its start, and to each turn."""

import argparse
import random
import time
from itertools import pairwise
from statistics import median

from benchmarks import databases
from benchmarks.figures import interleaved
from fsm_agent import Agent, File, Orchestrator
from fsm_agent.testing import FunctionModel, call, say


def think() -> str:
    return "hm"


def one_run(server, turns, megabytes):
    """Milliseconds until the model is first asked, and for a turn; and the kilobytes that the run adds."""
    asked = []

    def reply(request):
        asked.append(time.perf_counter() * 1000)
        return call("think") if request.turn < turns - 1 else say("done")

    agent = Agent("reader", model=FunctionModel(reply), tools=[think], max_turns=turns)
    files = [File(random.randbytes(megabytes * 2**20), "application/pdf")] if megabytes else []
    with server.database() as url, Orchestrator(url, agents=[agent]) as fsm:
        before, began = databases.stored_bytes(url), time.perf_counter() * 1000
        assert fsm.start(agent, ["Read this.", *files]).output == "done"
        added = databases.stored_bytes(url) - before
    return asked[0] - began, median(b - a for a, b in pairwise(asked)), added / 1024


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", nargs="+", choices=databases.KINDS, default=[*databases.KINDS])
    parser.add_argument("--megabytes", type=int, default=10)
    parser.add_argument("--turns", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args(arguments)
    print("| database | file, MB | to the first request, ms | a turn, ms | stored, kB |\n" + "|---" * 5 + "|")
    for kind in options.databases:
        with databases.KINDS[kind]() as server:
            sizes = 0, options.megabytes
            runs = {size: lambda size=size: one_run(server, options.turns, size) for size in sizes}
            for size, samples in interleaved(runs, options.rounds).items():
                first, turn, stored = map(median, zip(*samples, strict=True))
                print(f"| {kind} | {size} | {first:.0f} | {turn:.2f} | {stored:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
