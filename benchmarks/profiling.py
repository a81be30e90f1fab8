"""Where the time of an approval round trip goes, by the clock, with a sync model.

A timer samples the stack. Unlike cProfile, that does not slow small functions more than large ones.
"""

import argparse
import signal
import traceback
from collections import Counter

from benchmarks import databases
from benchmarks.contenders import ours
from benchmarks.contenders.script import ANSWER

EVERY = 0.0073  # seconds. It is longer than any one statement, so that no sample is lost.
SQL, COMMITS = "statements", "BEGIN and COMMIT"
# A sample belongs to the part of its innermost frame that has one. A frame is known by its file and function.
PARTS = {
    "store/database.py:_transaction": COMMITS,
    "store/sql.py:": SQL,
    "store/terms.py:": "entries of the indexes for search and the audit",
    "store/timelines.py:": "entries of the indexes for search and the audit",
    "definitions/arguments.py:bind": "validating the tool's arguments",
    "core/step.py:step": "the rest of `step`",
    "store/runs.py:save": "serialising runs, actions and journal lines",
    "store/runs.py:load": "parsing the run",
    "commit.py:commit": "the rest of the write path",
    "runtime/family_driver.py:command": "the driver, with the model's request and the tool's call",
    "orchestrator/blocking.py:": "checking the commands, and making each `Run`",
}


def part_of(frame):
    for each, _ in traceback.walk_stack(frame):
        place = f"{each.f_code.co_filename.rpartition('fsm_agent/')[2]}:{each.f_code.co_name}"
        if part := next((PARTS[known] for known in PARTS if place.startswith(known)), None):
            return part
    return "the benchmark"


def measure(url, trips):
    """Return each part's share of the samples."""
    samples = Counter()
    with ours.round_trip(url, lambda **_: "sent") as (propose, approve):
        approve(propose())
        earlier = signal.signal(signal.SIGALRM, lambda _, frame: samples.update([part_of(frame)]))
        try:
            signal.setitimer(signal.ITIMER_REAL, EVERY, EVERY)
            assert all(approve(propose()) == ANSWER for _ in range(trips))
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, earlier)
    return {part: count / samples.total() for part, count in samples.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trips", type=int, default=3000)
    trips, shares = parser.parse_args().trips, {}
    for kind, start in databases.KINDS.items():
        with start() as server, server.database() as url:
            shares[kind] = measure(url, trips)
    print(f"| part | {' | '.join(shares)} |\n" + "|---" * (len(shares) + 1) + "|")
    for part in dict.fromkeys(PARTS.values()):
        print(f"| {part} | {' | '.join(f'{each.get(part, 0):.0%}' for each in shares.values())} |")


if __name__ == "__main__":
    main()
