"""A shop whose tools note what they did, and an agent that follows a script."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from fsm_agent import Agent, InDoubt, Orchestrator, Reply, ToolCall, ask_human, tool
from fsm_agent.testing import FunctionModel, call, say

PATIENCE = 30  # Seconds. Only a test that has failed waits this long.

LOOKUP = call("lookup", order="A")
NOTE = call("note", text="hi")
REFUND = call("refund", order="A", amount=90)
REFUND_B = call("refund", order="B", amount=10)
QUESTION = call("ask_human", question="Which order?")
TRANSFER = call("transfer")


class Shop:
    def __init__(self, stack):
        self.ran, self.requests, self._stack = [], [], stack

        @tool(read_only=True)
        def lookup(order: str) -> str:
            self.ran.append(f"lookup {order}")
            return f"{order} was delivered"

        @tool
        def note(text: str) -> str:
            self.ran.append(f"note {text}")
            return "noted"

        @tool(approval=True)
        def refund(order: str, amount: int, currency: str = "EUR") -> str:
            self.ran.append(f"refund {order} {amount}")
            return f"refunded {order}"

        @tool
        def transfer() -> str:
            self.ran.append("transfer")
            raise InDoubt("the bank did not answer")

        self.tools = [lookup, note, refund, transfer, ask_human]

    def agent(self, *script, name="shop", tools=(), **options):
        """Each step is a reply or a function of the request. After them the model says "done"."""

        def reply(request):
            self.requests.append(request)
            step = script[request.turn] if request.turn < len(script) else say("done")
            return step(request) if callable(step) else step

        return Agent(name, model=FunctionModel(reply), tools=[*self.tools, *tools], **options)

    def open(self, *agents, **options):
        """An orchestrator in memory, which is also kept as `fsm`."""
        self.fsm = self._stack.enter_context(Orchestrator("sqlite://", agents=agents, **options))
        return self.fsm

    def start(self, *script, input="help", **options):
        """The orchestrator and its run, "r", of an agent with this script."""
        fsm = self.open(self.agent(*script, **options))
        return fsm, fsm.start("shop", input, run_id="r")


@pytest.fixture
def shop():
    with ExitStack() as stack:
        shop = Shop(stack)
        yield shop
    for request in shop.requests:
        assert_well_formed(request.messages)


def assert_well_formed(messages):
    """Call ids are unique, each call is followed by its one result, and it is the model's turn."""
    seen, owed = set(), []
    for message in messages:
        if message.role == "tool":
            assert owed and message.call_id == owed.pop(0), messages
        else:
            assert not owed, messages
            owed = [made.id for made in message.calls]
            assert all(owed) and len(seen | set(owed)) == len(seen) + len(owed), messages
            seen.update(owed)
    assert not owed and messages[0].role == "user" and messages[-1].role != "assistant", messages


def raw_call(name, args, id=""):
    return Reply(calls=[ToolCall(id=id, name=name, args=args)])


def raising(error, times=None, then=None):
    """A step of a script that raises, every time or only at first."""
    attempts = []

    def step(request):
        attempts.append(request)
        if times is None or len(attempts) <= times:
            raise error
        return then or say("done")

    return step


def results(run):
    return [message for message in run.messages if message.role == "tool"]


def said(run):
    return [message.content for message in run.messages if message.role == "user"]


def path(fsm, run_id):
    """The states that the run has entered."""
    return [line.dest for line in fsm.history(run_id) if line.source != line.dest]


@contextmanager
def refused(fsm, error, match=None):
    """The command inside raises, and changes nothing."""
    before = fsm.runs(), fsm.actions()
    with pytest.raises(error, match=match) as caught:
        yield caught
    assert (fsm.runs(), fsm.actions()) == before


class Gate:
    """Holds a tool or a model in the middle of its call."""

    def __init__(self):
        self.reached, self.opened = threading.Event(), threading.Event()

    def wait(self):
        self.reached.set()
        assert self.opened.wait(PATIENCE)

    @contextmanager
    def holding(self, command, *args, **options):
        """Runs the command in a thread. Inside the block it is held at the gate; gives its future."""
        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(command, *args, **options)
            try:
                assert self.reached.wait(PATIENCE), future.result(0)
                yield future
            finally:
                self.opened.set()
