"""This library, with its defaults. The jobs that measure it alone use the same agents."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from benchmarks.contenders.script import ANSWER, QUESTION, REFUND
from fsm_agent import Agent, Orchestrator, tool
from fsm_agent.testing import call, say

AGENT = "support"


class Model:
    def __init__(self, calls, name, args):
        self.reply = lambda request: call(name, **args) if request.turn < calls else say(ANSWER)

    def complete(self, request):
        return self.reply(request)


class AsyncModel:
    def __init__(self, model, seconds=0):
        self.model, self.seconds = model, seconds

    async def complete(self, request):
        if self.seconds:
            await asyncio.sleep(self.seconds)
        return self.model.complete(request)


def refunder(pay=lambda **_: "sent", *, approval=True, awaited=False):
    @tool(approval=approval)
    def refund(order: str, amount: int) -> str:
        return pay(order=order, amount=amount)

    model = Model(1, "refund", REFUND)
    return Agent(AGENT, model=AsyncModel(model) if awaited else model, tools=[refund])


def looker(function, turns=1, *, awaited=False, seconds=0):
    def look() -> str:
        return function()

    model = Model(turns, "look", {})
    model = AsyncModel(model, seconds) if awaited else model
    return Agent(AGENT, model=model, tools=[look], max_turns=turns + 1)


def store_runs(fsm, count):
    """Runs that wait for a worker."""
    for _ in range(count):
        fsm.start(AGENT, QUESTION, drive=False)


def check_done(fsm, count):
    assert [run.output for run in fsm.runs("done")] == [ANSWER] * count


@contextmanager
def working(url, agent):
    """An orchestrator whose worker runs in a thread."""
    with ThreadPoolExecutor(1) as thread, Orchestrator(url, agents=[agent]) as fsm:
        worker = thread.submit(fsm.work)
        yield fsm
    worker.result()


@contextmanager
def round_trip(url, pay, awaited=False):
    with Orchestrator(url, agents=[refunder(pay, awaited=awaited)]) as fsm:
        yield (
            lambda: fsm.start(AGENT, QUESTION).pending[0].id,
            lambda action_id: fsm.approve(action_id, by="dana").output,
        )


def long_run(url, turns, look, awaited=False):
    with Orchestrator(url, agents=[looker(look, turns, awaited=awaited)]) as fsm:
        run = fsm.get(fsm.start(AGENT, QUESTION).id)
    assert run.output == ANSWER
    return [message.content for message in run.messages if message.role == "tool"]
