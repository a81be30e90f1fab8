"""How long a run takes whose ten parallel children each wait one second for their model."""

import argparse
import asyncio
import time
from statistics import median

from benchmarks import databases
from fsm_agent import Agent, AsyncOrchestrator, Orchestrator
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together


def team(children, seconds):
    async def reply(request):
        await asyncio.sleep(seconds)
        return say("done")

    aide = Agent("aide", model=FunctionModel(reply)).as_tool(parallel=True)
    tasks = together(*(call("aide", input=f"task {number}") for number in range(children)))
    return Agent("boss", model=ScriptedModel([tasks, say("all done")]), tools=[aide])


def blocking(url, boss):
    with Orchestrator(url, agents=[boss]) as fsm:
        began = time.perf_counter()
        return fsm.start(boss, "Go"), time.perf_counter() - began


def on_a_loop(url, boss):
    async def main():
        async with AsyncOrchestrator(url, agents=[boss]) as fsm:
            began = time.perf_counter()
            return await fsm.start(boss, "Go"), time.perf_counter() - began

    return asyncio.run(main())


def by_a_worker(url, boss):
    with Orchestrator(url, agents=[boss]) as fsm:
        began = time.perf_counter()
        run = fsm.start(boss, "Go", drive=False)
        fsm.work(until_idle=True)
        return fsm.get(run.id), time.perf_counter() - began


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", nargs="+", choices=databases.KINDS, default=[*databases.KINDS])
    parser.add_argument("--children", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args(arguments)
    boss = team(options.children, options.seconds)
    for kind in options.databases:
        with databases.KINDS[kind]() as server:
            for way in blocking, on_a_loop, by_a_worker:
                times = []
                for _ in range(options.rounds):
                    with server.database() as url:
                        run, seconds = way(url, boss)
                    assert run.output == "all done", run
                    times.append(seconds)
                print(f"{kind}, {way.__name__}: median {median(times):.2f} s, longest {max(times):.2f} s")


if __name__ == "__main__":
    main()
