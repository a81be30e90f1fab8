"""A supervisor hands a ticket to a child agent. The child's approval shows on the supervisor's run."""

from fsm_agent import Agent, Edge, Orchestrator, Workflow, tool
from fsm_agent.testing import ScriptedModel, call, say


@tool(approval=True)
def refund(order: str) -> str:
    """Send money back for an order."""
    return "sent"


billing = Agent(
    "billing", model=ScriptedModel([call("refund", order="1042"), say("1042 is refunded.")]), tools=[refund]
)
workflow = Workflow(
    "ticket",
    initial="open",
    final="closed",
    edges=[
        Edge("hand_over", "open", "handled", tool=billing.as_tool()),
        Edge("close", ["open", "handled"], "closed"),
    ],
)
script = [call("hand_over", input="Refund order 1042"), call("close"), say("Your refund is on its way.")]
supervisor = Agent("supervisor", model=ScriptedModel(script), workflow=workflow)

if __name__ == "__main__":
    with Orchestrator("sqlite://", agents=[supervisor]) as fsm:
        run = fsm.start("supervisor", "I was charged twice for order 1042")
        (action,) = run.pending
        print(f"{action.agent} asks to {action.tool} {action.args}")

        run = fsm.approve(action.id, by="dana")  # drives the child, and then its parent
        (child,) = fsm.runs(parent_id=run.id)
        print(child.output, run.output)
        assert (child.state, run.state, run.stage) == ("done", "done", "closed")
