"""The two handlers of a server with no database. Between requests, a run is only its signed snapshot."""

import secrets

from fsm_agent import Agent, InvalidInput, Orchestrator, Run, Snapshot, tool
from fsm_agent.testing import FunctionModel, call, say

KEY = secrets.token_bytes(32)  # A real server loads one that all its processes share.
paused: dict[str, str] = {}  # Any key-value store that can get and delete in one step.
payments = []


@tool(approval=True)
def refund(order: str, amount: int) -> str:
    """Send money back for an order."""
    payments.append((order, amount))
    return f"Refunded {amount}."


def reply(request):
    return say(request.messages[-1].content) if request.turn else call("refund", order="1042", amount=90)


support = Agent("support", model=FunctionModel(reply), tools=[refund])


def respond(fsm: Orchestrator, run: Run) -> dict:
    if run.pending:
        paused[run.id] = fsm.snapshot(run.id).dumps(KEY)
    return {"run": run.id, "output": run.output, "actions": [action.id for action in run.pending]}


def post_message(text: str) -> dict:
    with Orchestrator("sqlite://", agents=[support]) as fsm:
        return respond(fsm, fsm.start("support", text))


def post_approval(run_id: str, action_id: str, user: str) -> dict:
    # An empty database cannot know that a snapshot was used before, so each is taken out for good.
    # If the process dies after this line, the run is lost; it is never paid twice.
    if (text := paused.pop(run_id, None)) is None:
        return {"error": "no such run is waiting"}
    with Orchestrator("sqlite://", agents=[support]) as fsm:
        run = fsm.restore(Snapshot.loads(text, KEY))
        if action_id in [action.id for action in run.pending]:
            run = fsm.approve(action_id, by=user)
        return respond(fsm, run)


first = post_message("Order 1042 arrived broken")
run_id, (action_id,) = first["run"], first["actions"]
assert payments == []

try:
    Snapshot.loads(paused[run_id].replace('"amount":90', '"amount":900'), KEY)
except InvalidInput as error:
    print(error)
else:
    raise AssertionError("an altered snapshot was accepted")

second = post_approval(run_id, action_id, "dana")
print(second["output"])
assert second["output"] == "Refunded 90."
assert "error" in post_approval(run_id, action_id, "dana")
assert payments == [("1042", 90)]
