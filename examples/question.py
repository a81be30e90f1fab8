"""A tool puts a question to a person. The answer is checked against a type and becomes the tool's result."""

from datetime import date

from pydantic import BaseModel

from fsm_agent import Actor, Agent, Ask, InvalidInput, Orchestrator, tool
from fsm_agent.testing import FunctionModel, call, say


class Pickup(BaseModel):
    day: date
    parcels: int = 1


@tool
def arrange_pickup(order: str) -> Ask:
    """Ask the warehouse when it can collect a return."""
    return Ask(f"When can you collect order {order}?", schema=Pickup, to="warehouse")


def reply(request):
    return say(request.messages[-1].content) if request.turn else call("arrange_pickup", order="1042")


returns = Agent("returns", model=FunctionModel(reply), tools=[arrange_pickup], output=Pickup)

with Orchestrator("sqlite://", agents=[returns]) as fsm:
    (question,) = fsm.start("returns", "I want to send order 1042 back").pending
    print(question.prompt)
    sam = Actor("sam", roles=["warehouse"])
    try:
        fsm.answer(question.id, {"day": "soon"}, by=sam)
    except InvalidInput as error:
        print(error)
    run = fsm.answer(question.id, {"day": "2027-03-01"}, by=sam)
    print(run.output)
    assert run.output == {"day": "2027-03-01", "parcels": 1}
