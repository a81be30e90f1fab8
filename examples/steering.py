"""A customer changes their mind while a refund waits. The old call can no longer be approved."""

from fsm_agent import ActionClosed, Agent, Orchestrator, tool
from fsm_agent.testing import ScriptedModel, call, say

paid = []


@tool(approval=True)
def refund(amount: int) -> str:
    """Send money back."""
    paid.append(amount)
    return "sent"


model = ScriptedModel(
    [call("refund", amount=90), call("refund", amount=40), say("Refunded 40."), say("We open at nine.")]
)

with Orchestrator("sqlite://", agents=[Agent("support", model=model, tools=[refund])]) as fsm:
    run = fsm.start("support", "Refund my order")
    (stale,) = run.pending

    fsm.follow_up(run.id, "And when do you open?")  # waits until the run would end
    run = fsm.steer(run.id, "Make it 40, I will keep one")  # takes effect now

    try:
        fsm.approve(stale.id, by="dana")
    except ActionClosed as error:
        print(error)

    run = fsm.approve(run.pending[0].id, by="dana")
    for message in run.messages:
        print(f"{message.role:9}", message.content or message.calls[0].args)
    assert (paid, run.output) == ([40], "We open at nine.")
