"""A refund waits for a person, who lowers the amount. The orchestrator that finishes it is a new one."""

import tempfile
from decimal import Decimal

from fsm_agent import Agent, Orchestrator, ToolContext, tool
from fsm_agent.testing import FunctionModel, call, say

payments = []


@tool(read_only=True)
def look_up(order: str) -> dict:
    """Find an order."""
    return {"order": order, "paid": "90.00"}


@tool(approval=True)
def refund(order: str, amount: Decimal, ctx: ToolContext) -> str:
    """Send money back for an order."""
    payments.append((order, amount, ctx.approved_by))
    return f"Refunded {amount}."


def reply(request):
    script = [call("look_up", order="1042"), call("refund", order="1042", amount="90.00")]
    return script[request.turn] if request.turn < len(script) else say("Your refund is on its way.")


support = Agent("support", model=FunctionModel(reply), tools=[look_up, refund])

with tempfile.TemporaryDirectory() as folder:
    url = f"sqlite:///{folder}/agents.db"
    with Orchestrator(url, agents=[support]) as fsm:
        run = fsm.start("support", "Order 1042 arrived broken")
        print(run.state)
        assert payments == []

    with Orchestrator(url, agents=[support]) as fsm:
        (action,) = fsm.pending()
        print(action.tool, action.args)
        run = fsm.approve(action.id, by="dana", args={"amount": "40.00"}, reason="only the lid broke")
        print(run.messages[-2].content)
        print(run.output)
        assert payments == [("1042", Decimal("40.00"), ("dana",))]
