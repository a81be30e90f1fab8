"""Agents that pay: a scripted bank, and a scenario for `crashes.everywhere` with a tool of each kind."""

import asyncio
import threading

from fsm_agent import Agent, Ask, Happened, NotHappened, ToolContext, Wait, tool
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from tests.support import crashes


class Bank:
    """Each call takes the next outcome, and returns, raises or calls it. `held` calls wait for `release`."""

    def __init__(self, *outcomes, held=False):
        self.calls, self._outcomes, self._open = [], iter(outcomes), threading.Event()
        self.release = self._open.set
        if not held:
            self.release()

    @property
    def keys(self):
        return {ctx.idempotency_key for ctx in self.calls}

    def pay(self, order: str, ctx: ToolContext):
        self.calls.append(ctx)
        assert self._open.wait(60)
        return self._next()

    async def pay_async(self, order: str, ctx: ToolContext):
        self.calls.append(ctx)
        while not self._open.is_set():
            await asyncio.sleep(0.005)
        return self._next()

    def _next(self):
        outcome = next(self._outcomes)
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome() if callable(outcome) else outcome


def agent_with(function, **options):
    """An agent whose model calls this tool once."""
    model = ScriptedModel([call("pay", order="a"), say("Done")])
    return Agent("payer", model=model, tools=[tool(function, name="pay", **options)])


def results(run):
    return ["error: " * m.is_error + m.content for m in run.messages if m.role == "tool"]


def pay(order: str, ctx: ToolContext):
    return crashes.act(ctx, order)


async def pay_async(order: str, ctx: ToolContext):
    return crashes.act(ctx, order)


def pay_in_transaction(order: str, ctx: ToolContext):
    return crashes.act_in_transaction(ctx, order)


def pay_and_ask(order: str, ctx: ToolContext):
    return Ask(f"Did {crashes.act(ctx, order)} arrive?")


def find_payment(order: str, ctx: ToolContext):
    crashes.point("in the lookup")
    return Happened(order) if ctx.deps.effects(ctx.run_id) else NotHappened()


def refund(result, ctx: ToolContext):
    return crashes.act(ctx, f"undo {result}")


@tool(idempotent=True)
def wait_for(name: str):
    return Wait(name)


def paid(world, run_id):
    return [effect for effect, _ in world.effects(run_id)]


def three_generations(*, last_word=lambda: None):
    """The root pays `own`, and delegates. Its grandchild pays `a` once approved, and waits for `arrived`."""

    def leaf_reply(request):
        crashes.point("in the model")
        if request.turn == 2:
            last_word()
        return [call("pay", order="a"), call("wait_for", name="arrived"), say("Arrived")][request.turn]

    leaf = Agent(
        "leaf", model=FunctionModel(leaf_reply), tools=[tool(pay, approval=True, undo=refund), wait_for]
    )
    middle = Agent(
        "middle", model=ScriptedModel([call("leaf", input="Pay"), say("Paid")]), tools=[leaf.as_tool()]
    )
    script = [together(call("pay", order="own"), call("middle", input="Pay")), say("Done")]
    return [Agent("root", model=ScriptedModel(script), tools=[tool(pay, undo=refund), middle.as_tool()])]


KINDS = {
    "plain": (pay, {}),
    "async": (pay_async, {}),
    "ask": (pay_and_ask, {}),
    "idempotent": (pay, {"idempotent": True}),
    "read_only": (pay, {"read_only": True}),
    "reconcile": (pay, {"reconcile": find_payment}),
    "transactional": (pay_in_transaction, {"transactional": True}),
}


def payments(kind):
    """The model asks to pay `a` and `b`. A person rejects `b`, and approves `a` with an edit."""
    function, options = KINDS[kind]
    agent = Agent(
        "payer",
        model=crashes.model(
            together(call("pay", order="a"), call("pay", order="b")), say("Paid"), say("Bye")
        ),
        tools=[tool(function, name="pay", approval=True, **options)],
    )

    def answer(fsm, run_id):
        # A doubt that is resolved gives the call its result, and then no question is asked.
        for question in fsm.actions(run_id, kind="question"):
            fsm.answer(question.id, "edited", by="dana")

    steps = [
        lambda fsm, run_id: fsm.start("payer", "Pay both", run_id=run_id),
        lambda fsm, run_id: fsm.follow_up(run_id, "Thanks", idempotency_key=run_id),
        lambda fsm, run_id: fsm.reject(fsm.actions(run_id)[1].id, by="dana"),
        lambda fsm, run_id: fsm.approve(fsm.actions(run_id)[0].id, by="dana", args={"order": "edited"}),
        answer,
    ]
    return [agent], steps


def check_payments(kind, outcome):
    """Whatever went wrong on the way, it ended as if nothing had."""
    run, triggers = outcome.run, [line.trigger for line in outcome.history]
    assert (run.state, run.output) == ("done", "Bye"), outcome
    assert [m.content for m in run.messages if m.role == "user"] == ["Pay both", "Thanks"], outcome
    made, declined = (m for m in run.messages if m.role == "tool")
    assert made.content.startswith("edited") and not made.is_error and declined.is_error, outcome
    assert [triggers.count(each) for each in ("start", "follow_up", "reject", "approve")] == [1] * 4, outcome
    assert all(approved == [{"order": "edited"}] for approved in outcome.approved), outcome
    # These two may be called again, but only under the same key.
    effects = set(outcome.effects) if kind in ("idempotent", "read_only") else outcome.effects
    assert [effect for effect, _ in effects] == ["edited"], outcome
