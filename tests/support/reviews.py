"""A change request with three reviews at once, one of them an agent's, and a booking that can be undone."""

from fsm_agent import Agent, Approval, Edge, Workflow, parallel, tool
from fsm_agent.testing import FunctionModel, call, say, together


@tool(approval=True)
def scan(change: str) -> str:
    return "clean"


def release(result: str) -> str:
    return "released"


@tool(approval=True, undo=release)
def reserve(change: str) -> str:
    """Reserve a maintenance window."""
    return "Sunday"


@tool(approval=Approval(roles=["legal"]))
def sign(change: str) -> str:
    """Sign for the legal team."""
    return "signed"


def agents():
    """`change` has the reviews on an edge, and `planner` as a tool. `lead` has two children at once."""

    def once(reply):
        return FunctionModel(lambda request: say("Done.") if request.turn else reply)

    checker = Agent("checker", model=once(call("scan", change="db-7")), tools=[scan])
    reviews = parallel(
        "reviews", window=reserve, legal=sign, security=Approval(roles=["security"]), checks=checker
    )
    edges = [Edge("review", "draft", "accepted", tool=reviews, on_reject="declined")]
    workflow = Workflow("change", initial="draft", final=["accepted", "declined"], edges=edges)
    both = together(call("checker", input="the schema"), call("checker", input="the backup"))
    return [
        Agent("change", workflow=workflow),
        Agent("planner", model=once(call("reviews", change="db-7", input="Check db-7")), tools=[reviews]),
        Agent("lead", model=once(both), tools=[checker.as_tool(parallel=True)]),
    ]
