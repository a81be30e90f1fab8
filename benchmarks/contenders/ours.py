"""This library, with its defaults. The jobs that measure it alone use the same agents."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager

from benchmarks.contenders.script import ANSWER, QUESTION, REFUND, USAGE, as_async
from fsm_agent import Agent, AsyncOrchestrator, Orchestrator, Reply, ToolCall, Usage, tool

AGENT = "support"


class Model:
    def __init__(self, calls, name, args):
        self.calls, self.tool, self.args = calls, name, args

    def complete(self, request):
        if request.turn < self.calls:
            return Reply(calls=[ToolCall(name=self.tool, args=dict(self.args))], usage=Usage(**USAGE))
        return Reply(text=ANSWER, usage=Usage(**USAGE))


class AsyncModel:
    def __init__(self, model, seconds=0):
        self.model, self.seconds = model, seconds

    async def complete(self, request):
        if self.seconds:
            await asyncio.sleep(self.seconds)
        return self.model.complete(request)


def refunder(pay=lambda **_: "sent", *, approval=True, awaited=False, async_tool=False):
    def refund(order: str, amount: int) -> str:
        return pay(order=order, amount=amount)

    model, made = (
        Model(1, "refund", REFUND),
        tool(as_async(refund) if async_tool else refund, approval=approval),
    )
    return Agent(AGENT, model=AsyncModel(model) if awaited else model, tools=[made])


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


@asynccontextmanager
async def async_round_trip(url, pay):
    """The tool is async too, as the async peers' tools are."""

    async def propose():
        return (await fsm.start(AGENT, QUESTION)).pending[0].id

    async def approve(action_id):
        return (await fsm.approve(action_id, by="dana")).output

    async with AsyncOrchestrator(url, agents=[refunder(pay, awaited=True, async_tool=True)]) as fsm:
        yield propose, approve


def long_run(url, turns, look, awaited=False):
    with Orchestrator(url, agents=[looker(look, turns, awaited=awaited)]) as fsm:
        run = fsm.get(fsm.start(AGENT, QUESTION).id)
    assert run.output == ANSWER
    return [message.content for message in run.messages if message.role == "tool"]
