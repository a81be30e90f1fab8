from contextlib import contextmanager

from fsm_agent import Agent, Orchestrator, tool
from fsm_agent.testing import call, say

RESULT = "x" * 1024


class Model:
    def __init__(self, reply):
        self.reply = reply

    def complete(self, request):
        return self.reply(request.turn)


class AsyncModel(Model):
    async def complete(self, request):
        return self.reply(request.turn)


@contextmanager
def round_trip(url, pay, kind=Model):
    @tool(approval=True)
    def refund(order: str, amount: int) -> str:
        return pay(order, amount)

    model = kind(lambda turn: say("Refunded.") if turn else call("refund", order="1042", amount=30))
    with Orchestrator(url, agents=[Agent("support", model=model, tools=[refund])]) as fsm:

        def once():
            run = fsm.start("support", "Order 1042 arrived broken")
            return fsm.approve(run.pending[0].id, by="dana").output

        yield once


def turns(url, count, mark):
    """The model calls a tool `count` times, and the tool calls `mark`."""

    @tool
    def look() -> str:
        mark()
        return RESULT

    model = Model(lambda turn: call("look") if turn < count else say("Done."))
    with Orchestrator(url, agents=[Agent("loop", model=model, tools=[look], max_turns=count + 1)]) as fsm:
        fsm.start("loop", "Go")
