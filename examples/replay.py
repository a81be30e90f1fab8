"""A finished run is replayed from its question, with another answer. The original stays as it was."""

from fsm_agent import Agent, Ask, Orchestrator, tool
from fsm_agent.testing import FunctionModel, call, say


@tool
def count_damage(order: str) -> Ask:
    """Ask the warehouse how many items are broken."""
    return Ask(f"How many items of order {order} are broken?", schema=int)


def reply(request):
    if not request.turn:
        return call("count_damage", order="1042")
    return say(f"You are due {int(request.messages[-1].content) * 15}.")


support = Agent("support", model=FunctionModel(reply), tools=[count_damage])

with Orchestrator("sqlite://", agents=[support]) as fsm:
    (question,) = fsm.start("support", "Order 1042 arrived broken").pending
    original = fsm.answer(question.id, 2, by="sam")

    asked = next(line.version for line in fsm.history(original.id) if line.dest == "awaiting_input")
    (question,) = fsm.fork(original.id, asked).pending
    replayed = fsm.answer(question.id, 5, by="sam")

    print(original.output, replayed.output, sep="\n")
    assert replayed.output == "You are due 75."
    assert fsm.get(original.id).output == "You are due 30."
