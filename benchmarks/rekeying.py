"""How long `rekey` takes to encrypt a database of paused calls, and how long it keeps a writer waiting."""

import argparse
import logging
import threading

from benchmarks import databases
from benchmarks.figures import timed
from fsm_agent import Orchestrator, tool
from fsm_agent.evidence import generate_encryption_key

PAY = tool(lambda note: "paid", name="pay", approval=True)


def measure(url, runs):
    """Return how many values were rewritten, the seconds for that, and a writer's longest wait in ms."""
    with Orchestrator(url, tools=[PAY]) as plain:
        for number in range(runs):
            plain.submit(PAY, {"note": f"invoice {number} " * 50}, key=str(number))
    key, done, waits = generate_encryption_key(), threading.Event(), []
    with Orchestrator(url, encryption_keys=key) as fsm, Orchestrator(url, encryption_keys=key) as other:

        def write():
            while not (waits and done.wait(0.01)):
                waits.append(timed(other.set_shared, "n", len(waits))[0])

        (writer := threading.Thread(target=write)).start()
        try:
            milliseconds, values = timed(fsm.rekey)
        finally:
            done.set()
            writer.join()
    return values, milliseconds / 1000, max(waits)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--database", choices=databases.KINDS, action="append")
    options = parser.parse_args()
    logging.getLogger("fsm_agent").setLevel(logging.ERROR)
    print("| database | runs | values | s | longest write, ms |\n" + "|---" * 5 + "|")
    for kind in options.database or databases.KINDS:
        with databases.KINDS[kind]() as server, server.database() as url:
            values, seconds, wait = measure(url, options.runs)
            print(f"| {kind} | {options.runs:,} | {values:,} | {seconds:.1f} | {wait:.0f} |", flush=True)


if __name__ == "__main__":
    main()
