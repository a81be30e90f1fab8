"""A tool's receipt states its call, and a service refuses any other."""

import base64
import copy
import hmac
import json
from dataclasses import asdict, replace
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from functools import partial
from typing import Annotated
from uuid import UUID

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, Field, Secret, SecretStr

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Edge,
    File,
    Happened,
    InDoubt,
    InvalidInput,
    Orchestrator,
    Tool,
    ToolContext,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.crypto import receipts
from fsm_agent.crypto.signing import Signer
from fsm_agent.evidence import Evidence, check_receipt, generate_key
from fsm_agent.testing import ScriptedModel, call, say
from tests.support import jose

PRIVATE, PUBLIC = generate_key()
OTHER_PRIVATE, OTHER_PUBLIC = generate_key()
EVIDENCE = Evidence(PRIVATE)
DANA = Actor("dana", ["finance"])
ARGS = {"to": "Acme", "amount": "900.00", "currency": "EUR"}


def paying(seen, **options):
    def pay(ctx: ToolContext, to: str, amount: Decimal, currency: str = "EUR") -> str:
        seen.append(ctx)
        return "paid"

    return tool(pay, **options)


def agent_of(made, **args):
    return Agent("accounts", model=ScriptedModel([call(made.name, **args), say("Done.")]), tools=[made])


@pytest.fixture(scope="module")
def fsm():
    with Orchestrator("sqlite://", evidence=EVIDENCE) as fsm:
        yield fsm


def receipt_for(fsm, args):
    """The receipt of a call that takes any arguments, and needs nobody."""

    def echo(ctx: ToolContext, **_):
        return ctx.receipt

    anything = Tool.from_schema({"additionalProperties": True}, echo)
    return fsm.submit(anything, args, key=f"key {len(fsm.runs())}").result


def test_a_receipt_states_the_call_as_it_was_approved_with_its_default_and_its_edit(connect, clock):
    seen = []
    agent = agent_of(paying(seen, approval=Approval(roles=["finance"], quorum=2)), to="Acme", amount=1000)
    fsm = connect(agent, evidence=EVIDENCE, clock=clock).tenant("shop")
    (action,) = fsm.start("accounts", "pay", run_id="r").pending
    (action,) = fsm.approve(action.id, by=DANA, args={"amount": "900.00"}).pending
    other_process = connect(agent, evidence=EVIDENCE, clock=clock).tenant("shop")
    run = other_process.approve(action.id, by=Actor("eli", ["finance"]))

    (ctx,) = seen
    stated = check_receipt(ctx.receipt, PUBLIC, tool="pay", args=ARGS)
    assert stated.approved_by == ctx.approved_by == ("dana", "eli")
    assert [(each.roles, each.grant_id) for each in stated.approvers] == [(("finance",), None)] * 2
    assert stated.idempotency_key == ctx.idempotency_key
    assert (stated.run_id, stated.agent, stated.tenant) == ("r", "accounts", "shop")
    assert stated.issued_at == run.updated_at.replace(microsecond=0)
    assert ctx.receipt not in fsm.snapshot("r").model_dump_json()
    with pytest.raises(InvalidInput, match="other arguments"):
        check_receipt(ctx.receipt, PUBLIC, tool="pay", args=ARGS | {"amount": "1000"})


def test_a_grant_is_named_as_one_and_a_call_that_needed_nobody_has_no_approvers(fsm):
    seen = []
    pay = paying(seen, approval=Approval(when={"amount": {"gt": 100}}, standing=True))
    grant = fsm.grant("pay", by=DANA, uses=1, expires=timedelta(days=1))
    fsm.submit(pay, ARGS, key="granted")
    fsm.submit(pay, small := ARGS | {"amount": "5"}, key="small")

    (approver,) = check_receipt(seen[0].receipt, PUBLIC, tool="pay", args=ARGS).approvers
    assert (approver.name, approver.grant_id) == ("dana", grant.id)
    stated = check_receipt(seen[1].receipt, PUBLIC, tool="pay", args=small)
    assert (stated.approvers, stated.tenant, stated.agent) == ((), None, "tool:pay")


def test_a_lookup_and_an_undo_have_receipts_and_the_undos_is_not_the_payments():
    seen = {}

    def find(ctx: ToolContext, to: str):
        seen["lookup"] = ctx.receipt
        return Happened("paid")

    def take_back(result, ctx: ToolContext):
        seen["undo"] = ctx.receipt

    @tool(approval=True, reconcile=find, undo=take_back)
    def pay(ctx: ToolContext, to: str) -> str:
        seen["call"] = ctx.receipt
        raise InDoubt("no answer")

    agent = Agent("accounts", model=ScriptedModel([call("pay", to="Acme")] * 2), tools=[pay])
    with Orchestrator("sqlite://", agents=[agent], evidence=EVIDENCE) as fsm:
        run = fsm.approve(fsm.start("accounts", "pay").pending[0].id, by=DANA)
        fsm.cancel(run.id)

    check = partial(check_receipt, public_key=PUBLIC, args={"to": "Acme"})
    made, lookup = check(seen["call"], tool="pay"), check(seen["lookup"], tool="pay")
    assert (lookup.approved_by, lookup.idempotency_key) == (("dana",), made.idempotency_key)
    assert check(seen["undo"], tool="undo_pay").idempotency_key != made.idempotency_key
    with pytest.raises(InvalidInput, match="for the tool undo_pay"):
        check(seen["undo"], tool="pay")


def test_a_branch_states_its_own_arguments_and_the_approvers_of_its_parallel_call_too():
    seen = []

    def book(room: str) -> str:
        return "booked"

    edge = Edge(
        "go", "due", "paid", tool=parallel(money=paying(seen, approval=True), room=book), approval=True
    )
    agent = Agent("trips", workflow=Workflow("trip", initial="due", final=["paid"], edges=[edge]))
    with Orchestrator("sqlite://", agents=[agent], evidence=EVIDENCE) as fsm:
        run = fsm.start("trips", "go", vars=ARGS | {"room": "12"})
        (action,) = fsm.approve(run.pending[0].id, by="eli").pending
        fsm.approve(action.id, by=DANA)
    assert check_receipt(seen[0].receipt, PUBLIC, tool="pay", args=ARGS).approved_by == ("eli", "dana")


@pytest.mark.parametrize("where", ["background", "child"])
def test_a_call_in_a_run_of_its_own_names_that_run(where):
    seen = []
    agent = agent_of(paying(seen, approval=True, background=where == "background"), **ARGS)
    if where == "child":
        agent = Agent(
            "boss",
            model=ScriptedModel([call("accounts", input="pay"), say("Done.")]),
            tools=[agent.as_tool()],
        )
    with Orchestrator("sqlite://", agents=[agent], evidence=EVIDENCE) as fsm:
        first = fsm.start(agent.name, "pay", session_id="s")
        (action,) = fsm.pending(kind="approval")
        fsm.approve(action.id, by=DANA)
        fsm.work(until_idle=True)
    stated = check_receipt(seen[0].receipt, PUBLIC, tool="pay", args=ARGS)
    assert stated.approved_by == ("dana",) and stated.run_id == action.run_id != first.id


class Speed(Enum):
    FAST = "fast"


class Card(BaseModel):
    holder: str = Field(alias="Holder")
    pin: Secret[int]


def test_a_service_passes_json_or_the_tools_own_types_and_secrets_are_bound(fsm):
    seen = []

    def order(
        ctx: ToolContext,
        shop: str,
        at: datetime,
        day: date,
        id: UUID,
        speed: Speed,
        sizes: set[int],
        scan: File,
        cards: list[Card],
        password: Annotated[SecretStr, Field(alias="pass")],
        token: SecretStr = SecretStr("by default"),  # noqa: B008
    ) -> str:
        typed = {"at": at, "day": day, "id": id, "speed": speed, "sizes": sizes, "scan": scan}
        typed |= {"cards": copy.deepcopy(cards), "pass": password, "token": token}
        cards[0].pin = Secret(1)  # This is too late to change the receipt.
        seen.append((ctx.receipt, check_receipt(ctx.receipt, PUBLIC, tool="order", args=typed)))
        return "ordered"

    scan = File(b"scan", "image/png", "a.png")
    sent = {"at": "2027-01-31T09:30:00Z", "day": "2027-02-01", "id": str(UUID(int=7)), "speed": "fast"}
    sent |= {"sizes": [9, 10], "cards": [{"Holder": "Ann", "pin": 4711}], "pass": "hunter2"}
    made = tool(partial(order, shop="bound"))
    outcome = fsm.submit(
        made, sent | {"scan": scan, "at": datetime(2027, 1, 31, 9, 30, tzinfo=UTC)}, key="types"
    )
    assert (outcome.result, outcome.error) == ("ordered", None)

    ((receipt, stated),) = seen
    sent |= {"token": "by default"}
    sent["scan"] = {"digest": scan.digest, "media_type": "image/png", "name": "a.png", "size": 4}
    assert check_receipt(receipt, PUBLIC, tool="order", args=sent) == stated
    for change in (
        {"pass": "hunter3"},
        {"pass": "**********"},
        {"token": "another"},
        {"cards": [{"Holder": "Ann", "pin": 1}]},
        {"scan": File(b"scam", "image/png", "a.png")},
    ):
        with pytest.raises(InvalidInput, match="other arguments"):
            check_receipt(receipt, PUBLIC, tool="order", args=sent | change)


def test_a_secret_of_a_json_schema_is_bound(fsm):
    def log_in(ctx: ToolContext, password):
        return check_receipt(ctx.receipt, PUBLIC, tool="log_in", args={"password": password}).tool

    made = Tool.from_schema({"properties": {"password": {"type": "string", "format": "password"}}}, log_in)
    outcome = fsm.submit(made, {"password": "hunter2"}, key="schema")
    assert (outcome.result, outcome.args) == ("log_in", {"password": "**********"})


AMOUNTS = st.integers(-(2**70), 2**70) | st.floats(allow_nan=False, allow_infinity=False)


@settings(max_examples=30)
@given(AMOUNTS, AMOUNTS)
@example(2**53, 2**53 + 1)
@example(-(2**53) - 1, -float(2**53))
def test_no_two_amounts_share_a_digest(one, other):
    for each in other, int(one) + 1:
        assert one == each or receipts.digest({"amount": one}) != receipts.digest({"amount": each})


def encoded(part):
    content = part if isinstance(part, bytes) else json.dumps(part).encode()
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


def test_anything_but_the_receipt_of_this_call_is_refused_with_the_cause(fsm):
    args = {"amount": 5, "note": "\ufffd"}
    receipt = receipt_for(fsm, args)
    header, claims, signature = receipt.split(".")
    stated = check_receipt(receipt.encode(), [OTHER_PUBLIC, PUBLIC], tool="echo", args=args).model_dump()
    signer = Signer(PRIVATE)

    def under(**changes):
        return f"{encoded({'alg': 'ES256', 'typ': receipts.KIND, 'kid': signer.key_id} | changes)}.{claims}"

    with_hmac = under(alg="HS256")
    with_hmac += "." + encoded(hmac.digest(PUBLIC.encode(), with_hmac.encode(), "sha256"))
    garbage = "x", "..", "a.b.c", "\ud800", b"\xff", f"{encoded([])}.{claims}.", f"{encoded(b'[' * 300)}.e30."
    headers = (
        {"alg": "none"},
        {"alg": ["ES256"]},
        {"crit": 5},
        {"crit": [[]]},
        {"b64": False, "crit": ["b64"]},
    )
    for wrong, why in [
        (None, "has no receipt"),
        ("", "has no receipt"),
        (5, "not a text"),
        (receipt * 1000, "at most"),
        *((each, "not valid") for each in garbage),
        *((f"{under(**each)}.{end}", "not valid") for each in headers for end in ("", signature)),
        (with_hmac, "ES256"),
        (f"{header}.{encoded(stated | {'approvers': [{'name': 'dana'}]})}.{signature}", "signature"),
        (Signer(OTHER_PRIVATE).token(receipts.KIND, stated), "names the key"),
        (signer.token("another+jwt", stated), "its type"),
        (fsm.seal(), "its type"),
        (signer.token(receipts.KIND, {"tool": "echo"}), "args_sha256"),
    ]:
        with pytest.raises(InvalidInput, match=why):
            check_receipt(wrong, PUBLIC, tool="echo", args=args)

    for changes, why in [
        ({"tool": "pay"}, "for the tool echo"),
        ({"public_key": []}, "public key"),
        ({"public_key": None}, "public key"),
        ({"args": {"amount": 5}}, "other arguments"),
        ({"args": args | {"more": None}}, "other arguments"),
        ({"args": args | {"amount": "5"}}, "other arguments"),
        ({"args": args | {"amount": float("nan")}}, "JSON cannot hold"),
        ({"args": args | {"amount": object()}}, "no JSON form"),
        ({"args": args | {"note": "\ud800"}}, "lone surrogate"),
        ({"args": json.dumps(args)}, "must be a dict"),
    ]:
        with pytest.raises(InvalidInput, match=why):
            check_receipt(receipt, **{"public_key": PUBLIC, "tool": "echo", "args": args} | changes)

    of_a_later_release = signer.token(receipts.KIND, stated | {"new": 1})
    assert check_receipt(of_a_later_release, PUBLIC, tool="echo", args=args).model_dump() == stated


def test_a_receipt_is_signed_once_and_only_when_it_is_read(fsm, monkeypatch):
    seen, signed, token = [], [], Signer.token
    monkeypatch.setattr(Signer, "token", lambda *args: signed.append(args[1]) or token(*args))
    fsm.submit(paying(seen), ARGS, key="lazy")
    (ctx,) = seen
    changed = replace(ctx, user="ann")
    shown = repr(ctx) + repr(asdict(replace(ctx, memory=None))) + repr(ctx == changed)
    assert signed == []

    assert changed.receipt == ctx.receipt not in shown + repr(ctx) + repr(vars(ctx))
    assert signed == [receipts.KIND]


def test_without_evidence_there_is_none_and_a_tools_own_test_can_give_one():
    seen = []
    with Orchestrator("sqlite://") as fsm:
        fsm.submit(paying(seen), ARGS, key="k")
    assert seen[0].receipt is None and ToolContext().receipt is None
    own = replace(ToolContext(receipt="signed"), attempt=2)
    assert (own.receipt, replace(own, receipt="other").receipt) == ("signed", "other")
    assert "signed" not in repr(own)
    with pytest.raises(AttributeError):
        own.receipt = "changed"


@pytest.mark.slow
def test_npms_jose_checks_a_receipt_and_its_digest_by_the_manuals_code(fsm):
    # In UTF-16, by which RFC 8785 sorts, the emoji comes before U+FB33. As code points it comes after.
    args = {
        "\ufb33": 1,
        "😀": [1e21, 1e-7, 40.0, -0.0, 0.1],
        "text": 'é"\\\n\x7f\u2028',
        "in": {"b": None, "a": True},
    }
    receipt = receipt_for(fsm, args | {"large": 2**53 + 1})
    good = {"receipt": receipt, "key": PUBLIC, "tool": "echo", "args": args | {"large": str(2**53 + 1)}}
    claims, neighbour, other_key, seal = jose.check(
        good,
        good | {"args": args | {"large": 2**53}},
        good | {"key": OTHER_PUBLIC},
        good | {"receipt": fsm.seal()},
    )
    assert claims == check_receipt(receipt, PUBLIC, tool="echo", args=good["args"]).model_dump(mode="json")
    assert neighbour == "the receipt is for another call"
    assert other_key == "signature verification failed"
    assert '"typ"' in seal
