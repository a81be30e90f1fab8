"""How long a model's first words take to reach `watch(text=True)` in another process, and what commits pay.

The reader is there before the run is driven, or arrives when the model has been writing for a while. The
model's first words come at once, which is the worst case, or after some thought. In a crowd, many replies
begin within a second, each has a reader, and each gets 25 pieces a second until all have been heard.
"""

import argparse
import asyncio
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from statistics import median, quantiles
from threading import Event

from benchmarks import databases
from benchmarks.figures import interleaved, timed
from benchmarks.processes import apart
from fsm_agent import Agent, AsyncOrchestrator, Orchestrator
from fsm_agent.testing import FunctionModel, say


@contextmanager
def driver(url):
    """A function that begins to drive a run, or ends its reply and returns when the model first spoke."""
    enough, spoke, thought = Event(), [], [0]

    def talk(request):
        time.sleep(thought[0])
        spoke.append(time.time())
        request.emit("Hello")
        while not enough.wait(0.02):
            request.emit(" again")
        return say("Hello")

    with (
        Orchestrator(url, agents=[Agent("talk", model=FunctionModel(talk))]) as fsm,
        ThreadPoolExecutor() as pool,
    ):
        driving = []

        def command(run_id=None, thinks=0):
            if run_id:
                enough.clear()
                thought[0] = thinks
                return driving.append(pool.submit(fsm.drive, run_id))
            enough.set()
            driving.pop().result()
            return spoke.pop()

        yield command


def first_words(fsm, drive, thinks, late):
    """Milliseconds from the model's first words, or from a late reader's arrival, to the first piece."""
    run = fsm.start("talk", "hi", drive=False)
    watching, arrived = fsm.watch(run.id, text=True), 0
    if not late:
        next(watching)
    time.sleep(random.uniform(0, 0.1))  # so that the processes' polls meet at any phase
    drive(run.id, thinks)
    if late:
        time.sleep(random.uniform(0.2, 0.3))
        arrived = time.time()
    next(each for each in watching if isinstance(each, str))
    heard = time.time()
    watching.close()
    return (heard - max(drive(), arrived)) * 1000


def commits(fsm, drive, watched):
    """Milliseconds for each of a series of other runs' commits, while a reply is being written."""
    run, samples = fsm.start("talk", "hi", drive=False), []
    drive(run.id)
    watching = fsm.watch(run.id, text=watched)
    next(watching)
    until = time.monotonic() + 0.6
    while time.monotonic() < until:
        samples.append(timed(fsm.start, "other", "hi", drive=False)[0])
        time.sleep(0.005)
    drive()
    watching.close()
    return samples


@contextmanager
def crowd_driver(url):
    """A function that drives runs at once. A reply begins with the time, and lasts until a cancel."""

    async def talk(request):
        await asyncio.sleep(random.uniform(1, 2))
        request.emit(f"{time.time()} ")
        while True:
            await asyncio.sleep(0.04)
            request.emit("word ")

    async def drive(run_ids):
        async with AsyncOrchestrator(url, agents=[Agent("crowd", model=FunctionModel(talk))]) as fsm:
            await asyncio.gather(*map(fsm.drive, run_ids))

    yield lambda run_ids: asyncio.run(drive(run_ids))


async def crowd(url, drive, size):
    """Milliseconds from each reply's first words to their arrival, with `size` replies at once."""
    heard = {}

    async def read(run_id):
        async for each in fsm.watch(run_id, text=True):
            if each and isinstance(each, str) and run_id not in heard:
                heard[run_id] = (time.time() - float(each.split()[0])) * 1000

    async with AsyncOrchestrator(url) as fsm:
        run_ids = [(await fsm.start("crowd", "hi", drive=False)).id for _ in range(size)]
        work = asyncio.gather(asyncio.to_thread(drive, run_ids), *map(read, run_ids))
        while len(heard) < size and not work.done():
            await asyncio.sleep(0.1)
        for run_id in run_ids:
            await fsm.cancel(run_id, drive=False)
        await work
    return list(heard.values())


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", nargs="+", choices=databases.KINDS, default=[*databases.KINDS])
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--crowd", type=int, default=100)
    options = parser.parse_args(arguments)
    print("| database | what | median, ms | 95%, ms | worst, ms |\n" + "|---" * 5 + "|")
    ways = {
        "first words at once": (0, False),
        "first words after 0.3 s": (0.3, False),
        "a late reader": (0, True),
    }
    for kind in options.databases:
        with (
            databases.KINDS[kind]() as server,
            server.database() as url,
            Orchestrator(url) as fsm,
            apart(driver, url) as drive,
            apart(crowd_driver, url) as drive_crowd,
        ):
            first_words(fsm, drive, 0, False)
            found = {
                name: [first_words(fsm, drive, *way) for _ in range(options.rounds)]
                for name, way in ways.items()
            }
            found[f"first words in a crowd of {options.crowd}"] = asyncio.run(
                crowd(url, drive_crowd, options.crowd)
            )
            sides = {"a commit beside unread text": False, "a commit beside live text": True}
            samplers = {name: partial(commits, fsm, drive, watched) for name, watched in sides.items()}
            for name, series in interleaved(samplers, options.rounds // 2, warm_up=False).items():
                found[name] = [sample for each in series for sample in each]
        for name, each in found.items():
            high = quantiles(each, n=20, method="inclusive")[-1]
            print(f"| {kind} | {name} | {median(each):.1f} | {high:.1f} | {max(each):.1f} |", flush=True)


if __name__ == "__main__":
    main()
