"""A payment service that trusts neither the agent nor its database. It pays only against a receipt.

The service has the public key alone. It needs the `crypto` and `server` extras, and httpx2.
"""

from decimal import Decimal
from typing import Annotated

from fastapi import FastAPI, Header, HTTPException
from fastapi.testclient import TestClient
from pydantic import BaseModel, Field

from fsm_agent import Actor, Agent, Approval, InvalidInput, Orchestrator, ToolContext, tool
from fsm_agent.evidence import Evidence, check_receipt, generate_key
from fsm_agent.testing import ScriptedModel, call, say

private_key, public_key = generate_key()

# The service.

THRESHOLD = 500
service = FastAPI()
payments = {}  # A real service has a table, with the idempotency key as its primary key.


class Payment(BaseModel, extra="forbid"):
    to: str
    amount: Annotated[Decimal, Field(gt=0)]
    currency: str


@service.post("/payments")
async def make_payment(payment: Payment, receipt: Annotated[str | None, Header()] = None) -> dict:
    try:
        stated = check_receipt(receipt, public_key, tool="pay", args=payment)
    except InvalidInput as error:
        raise HTTPException(403, str(error)) from None
    if payment.amount > THRESHOLD and not any("finance" in each.roles for each in stated.approvers):
        raise HTTPException(403, f"a payment of over {THRESHOLD} needs an approver from finance")
    # The key comes from the receipt, so a copy of the request cannot be paid under another.
    return payments.setdefault(stated.idempotency_key, {"number": len(payments) + 1, **payment.model_dump()})


# The agent.

client = TestClient(service)  # In production this is an HTTP client with the service's URL.
sent = []


def post(body, receipt):
    response = client.post("/payments", json=body, headers={"Receipt": receipt} if receipt else {})
    print(response.status_code, response.text)
    return response


def pay(ctx: ToolContext, to: str, amount: Decimal, currency: str = "EUR") -> dict:
    """Pay a supplier."""
    body = {"to": to, "amount": str(amount), "currency": currency}
    sent.append((body, ctx.receipt))
    return post(body, ctx.receipt).raise_for_status().json()


def accounts(approval):
    model = ScriptedModel([call("pay", to="Acme", amount="900.00"), say("That is all.")])
    agent = Agent("accounts", model=model, tools=[tool(pay, approval=approval, idempotent=True)])
    return Orchestrator("sqlite://", agents=[agent], evidence=Evidence(private_key))


print("Finance approves:")
with accounts(Approval(when={"amount": {"gt": THRESHOLD}}, roles=["finance"])) as fsm:
    (action,) = fsm.start("accounts", "Pay Acme's invoice").pending
    fsm.approve(action.id, by=Actor("dana", ["finance"]))
((body, receipt),) = sent

print("The same request again is the same payment:")
assert post(body, receipt).json()["number"] == 1

print("With no receipt:")
assert post(body, None).status_code == 403

print("To another payee:")
assert post(body | {"to": "Mallory"}, receipt).status_code == 403

print("After a deploy that has lost the approval:")
with accounts(approval=False) as fsm:
    assert fsm.start("accounts", "Pay Acme's invoice").messages[-2].is_error

assert list(payments.values()) == [{"number": 1, "to": "Acme", "amount": 900, "currency": "EUR"}]
