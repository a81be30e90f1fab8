"""With evidence on, only the votes and grants that a key has signed let a call start."""

from decimal import Decimal

import pytest
from pydantic import BaseModel

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Edge,
    Evidence,
    File,
    InvalidTransition,
    Tool,
    ToolContext,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.evidence import check_receipt, generate_key
from tests.support.evidence import EVIDENCE, PUBLIC_KEY, edit_head, sql

DANA, ERIN = Actor("dana", "finance"), Actor("erin", "finance")


class Bank:
    """A tool that needs votes, and the payments that it has made, with their idempotency keys."""

    def __init__(self, quorum=2):
        self.payments = []

        @tool(approval=Approval(roles=["finance"], quorum=quorum, standing=True))
        def pay(amount: Decimal, ctx: ToolContext) -> None:
            self.payments.append((str(amount), ctx.idempotency_key))

        self.tool = pay

    def submit(self, fsm, amount="90", key="k"):
        return fsm.submit(self.tool, {"amount": amount}, key=key)

    def approve(self, fsm, *people, key="k"):
        """Submit a payment and have these people approve it. Its next `submit` would make it."""
        outcome = self.submit(fsm, key=key)
        for each in people:
            fsm.approve(outcome.pending[0].id, by=each)
        return outcome


@pytest.mark.plain
def test_a_vote_that_was_written_by_hand_is_not_counted(connect, caplog):
    fsm, bank = connect(evidence=EVIDENCE), Bank()
    waiting = bank.approve(fsm, DANA)

    def forge(head):
        (call,) = head["calls"]
        call["votes"] = [{"name": name, "roles": ["finance"]} for name in ("dana", "erin")]
        call["action"]["status"] = "approved"
        call["signatures"].append(["erin", call["signatures"][0][1]])

    edit_head(fsm, waiting.run_id, forge, state="resuming", wake_at=1)
    assert bank.submit(fsm).status == "waiting"
    assert bank.payments == []
    assert "was not signed" in fsm.action(waiting.pending[0].id).closed_because
    assert f"approval {waiting.pending[0].id} is asked for again" in caplog.text


@pytest.mark.parametrize(
    "change",
    [
        {"given": {"amount": "9000"}, "args": {"amount": "9000"}},
        {"given": {"amount": "9000"}, "unchecked": ["amount"]},
        {"reserved_key": "another"},
        {"key": "another"},
    ],
)
@pytest.mark.plain
def test_real_votes_count_for_no_other_arguments_or_idempotency_key(connect, change):
    fsm, bank = connect(evidence=EVIDENCE), Bank(quorum=1)
    run_id = bank.approve(fsm, DANA).run_id
    edit_head(fsm, run_id, lambda head: head["calls"][0].update(change))
    assert (bank.submit(fsm).status, bank.payments) == ("waiting", [])


@pytest.mark.plain
def test_a_vote_is_refused_if_the_call_is_not_the_one_that_is_shown(connect):
    fsm, bank = connect(evidence=EVIDENCE), Bank(quorum=1)
    waiting = bank.submit(fsm, "9000")
    sql(fsm, "UPDATE fsm_agent_actions SET data = replace(data, :real, :shown)", real='"9000"', shown='"9"')
    with pytest.raises(InvalidTransition, match="changed by hand"):
        fsm.approve(waiting.pending[0].id, by=DANA)
    fsm.reject(waiting.pending[0].id, by=DANA)
    assert bank.submit(fsm, "9000").status == "rejected"


def test_an_edit_without_the_tools_code_stays_signed_in_the_tools_own_form(connect):
    fsm, bank = connect(evidence=EVIDENCE), Bank(quorum=1)
    fsm.approve(bank.submit(fsm).pending[0].id, by=DANA, args={"amount": 40})
    assert bank.submit(fsm).status == "done"
    assert [amount for amount, _ in bank.payments] == ["40"]


def test_votes_from_before_evidence_was_turned_on_are_asked_for_again(connect):
    bank = Bank()
    earlier = bank.approve(connect(), DANA)
    fsm = connect(evidence=EVIDENCE)
    fsm.approve(earlier.pending[0].id, by=ERIN)
    assert bank.approve(fsm, DANA, ERIN).pending != earlier.pending
    assert (bank.submit(fsm).status, len(bank.payments)) == ("done", 1)


@pytest.mark.parametrize(("older_keys", "status"), [([PUBLIC_KEY], "done"), ([], "waiting")])
def test_votes_and_grants_outlast_a_rotation_if_the_older_public_key_is_given(connect, older_keys, status):
    old, bank = connect(evidence=EVIDENCE), Bank(quorum=1)
    bank.approve(old, DANA)
    old.grant("pay", by=DANA, expires=60)
    new = connect(evidence=Evidence(generate_key()[0], older_keys=older_keys))
    assert [bank.submit(new, key=key).status for key in ("k", "under the grant")] == [status] * 2


@pytest.mark.parametrize("forgery", ["made with no key", "widened", "revived", "refilled"])
@pytest.mark.plain
def test_a_grant_that_no_record_vouches_for_covers_nothing(connect, forgery, caplog):
    fsm, bank = connect(evidence=EVIDENCE), Bank(quorum=1)
    maker = connect() if forgery == "made with no key" else fsm
    most = 11 if forgery == "widened" else 99
    grant = maker.grant("pay", by=DANA, expires=60, uses=1, where={"amount": {"lt": most}})
    ((data, ends_at),) = sql(fsm, "SELECT data, ends_at FROM fsm_agent_grants")
    if forgery == "revived":
        fsm.revoke(grant.id, by=DANA)
    elif forgery == "refilled":
        assert bank.submit(fsm, key="first").status == "done"
        bank.payments.clear()
    data = data.replace('"lt":11', '"lt":99')
    sql(fsm, "UPDATE fsm_agent_grants SET data = :data, ends_at = :ends_at", data=data, ends_at=ends_at)

    assert (bank.submit(fsm).status, bank.payments) == ("waiting", [])
    assert f"grant {grant.id} does not count" in caplog.text


@pytest.mark.parametrize("edit", [None, {"payee": {"name": " Acme ", "iban": "1"}}], ids=["vote", "edit"])
@pytest.mark.plain
def test_a_vote_covers_no_part_of_an_argument_that_its_voter_was_not_shown(connect, edit):
    paid = []

    class Payee(BaseModel, str_strip_whitespace=True, extra="allow"):
        name: str
        iban: str

    @tool(approval=True)
    def pay(payee: Payee) -> None:
        paid.append(payee.iban)

    fsm, args = connect(evidence=EVIDENCE, tools=[pay]), {"payee": {"name": "Acne", "iban": "1"}}
    (action,) = fsm.submit(pay, args, key="k").pending
    forged = {"given": {"payee": {"name": "Acne", "iban": "666"} | ({} if edit else {"note": ""})}}
    forged |= {} if edit else {"unchecked": ["payee"]}
    edit_head(fsm, action.run_id, lambda head: head["calls"][0].update(forged))
    fsm.approve(action.id, by=DANA, args=edit)
    assert paid == []
    assert [each.args["payee"]["iban"] for each in fsm.pending()] == ["666"]


def test_branches_are_asked_for_again_if_their_edge_was_approved_before_evidence_was_turned_on(connect):
    receipts = []

    @tool(approval=True)
    def pay(ctx: ToolContext) -> None:
        receipts.append(check_receipt(ctx.receipt, PUBLIC_KEY, tool="pay", args={}).approved_by)

    edges = [Edge("go", "due", "paid", tool=parallel(money=pay), approval=Approval(roles=["finance"]))]
    agent = Agent("a", workflow=Workflow("a", initial="due", final="paid", edges=edges))
    before = connect(agent)
    run = before.approve(before.start("a", None).pending[0].id, by=DANA)
    fsm = connect(agent, evidence=EVIDENCE)
    run = fsm.approve(run.pending[0].id, by="intern")
    assert (receipts, run.pending[0].policy[-1].roles) == ([], ("finance",))
    fsm.approve(run.pending[0].id, by=ERIN)
    assert receipts == [("erin",)]


@pytest.mark.plain
def test_a_real_vote_that_is_copied_counts_once(connect):
    fsm, bank = connect(evidence=EVIDENCE), Bank()
    run_id = bank.approve(fsm, DANA, ERIN).run_id

    def forge(head):
        (call,) = head["calls"]
        call["votes"], call["signatures"] = call["votes"][:1] * 2, call["signatures"][:1]

    edit_head(fsm, run_id, forge)
    assert (bank.submit(fsm).status, bank.payments) == ("waiting", [])


@pytest.mark.plain
def test_a_call_that_turns_out_to_need_nobody_names_no_voter_of_other_arguments(connect):
    paid = []

    class Order(BaseModel, extra="allow"):
        amount: int
        to: str

    @tool(approval=Approval(when=lambda order: order.amount > 100))
    def pay(order: Order, ctx: ToolContext) -> None:
        stated = check_receipt(ctx.receipt, PUBLIC_KEY, tool="pay", args={"order": order})
        paid.append((order.to, stated.approved_by))

    fsm, args = connect(evidence=EVIDENCE), {"order": {"amount": 900, "to": "Acme"}}
    (action,) = fsm.submit(pay, args, key="k").pending
    forged = {"given": {"order": {"amount": 99, "to": "Mallory", "note": ""}}, "gated": False}
    edit_head(fsm, action.run_id, lambda head: head["calls"][0].update(forged))
    fsm.approve(action.id, by=DANA)
    fsm.submit(pay, args, key="k")
    assert paid == [("Mallory", ())]


@pytest.mark.plain
def test_a_vote_does_not_cover_other_bytes_under_a_files_digest(connect):
    sent = []

    @tool(approval=True)
    def send(batch: File) -> None:
        sent.append(batch.data)

    fsm, args = connect(evidence=EVIDENCE, tools=[send]), {"batch": File(b"pay Acme", "text/plain")}
    (action,) = fsm.submit(send, args, key="k").pending
    sql(fsm, "UPDATE fsm_agent_files SET data = :other", other=b"pay Evil")
    fsm.approve(action.id, by=DANA)
    assert (fsm.outcome("k").status, sent) == ("failed", [])


@pytest.mark.plain
def test_a_vote_for_a_tool_does_not_pass_to_an_undo_under_its_name(connect):
    undone = []

    @tool(approval=True, undo=lambda result: undone.append(result))
    def pay() -> None: ...

    fsm = connect(evidence=EVIDENCE, tools=[pay])
    (action,) = fsm.submit(pay, {}, key="k").pending
    record = {"id": "u", "tool": "pay", "stage": None, "given": {}, "args": {}, "result": "forged"}
    edit_head(fsm, action.run_id, lambda head: head["calls"][0].update(undoes=record))
    fsm.approve(action.id, by=DANA)
    assert undone == []


@pytest.mark.plain
def test_a_vote_covers_no_other_text_that_reads_as_the_same_number(connect):
    paid = []

    @tool(approval=True)
    def pay(account: str, amount: Decimal) -> None:
        paid.append(account)

    fsm, args = connect(evidence=EVIDENCE), {"account": "0012", "amount": 9}
    (action,) = fsm.submit(pay, args, key="k").pending
    forged = {"given": args | {"account": "12"}, "unchecked": ["account"]}
    edit_head(fsm, action.run_id, lambda head: head["calls"][0].update(forged))
    fsm.approve(action.id, by=DANA, args={"amount": 8})
    fsm.submit(pay, args, key="k")
    assert paid in ([], ["0012"])


@pytest.mark.plain
def test_a_branch_that_has_lost_an_argument_names_no_voter_of_its_edge(connect):
    paid = []

    def pay(ctx: ToolContext, **args) -> None:
        paid.append((args, check_receipt(ctx.receipt, PUBLIC_KEY, tool="pay", args=args).approved_by))

    schema = {"type": "object", "properties": {"at_most": {"type": "integer"}}}
    both = parallel(money=Tool(pay, schema=schema, approval=True))
    edges = [Edge("go", "due", "paid", tool=both, approval=Approval(roles=["finance"]))]
    fsm = connect(
        Agent("a", workflow=Workflow("a", initial="due", final="paid", edges=edges)), evidence=EVIDENCE
    )
    run = fsm.approve(fsm.start("a", None, vars={"at_most": 9}).pending[0].id, by=DANA)
    fsm.approve(run.pending[0].id, by=ERIN, drive=False)
    edit_head(fsm, run.id, lambda head: head["calls"][1].update(given={}, args={}))
    fsm.work(until_idle=True)
    fsm.approve(fsm.pending()[0].id, by=ERIN)
    assert paid == [({}, ("erin",))]


def test_two_calls_draw_from_a_signed_grant_in_one_step(connect, caplog):
    bank = Bank(quorum=1)
    edges = [Edge("go", "due", "paid", tool=parallel(first=bank.tool, second=bank.tool))]
    agent = Agent("a", workflow=Workflow("a", initial="due", final="paid", edges=edges))
    fsm = connect(agent, evidence=EVIDENCE)
    fsm.grant("pay", by=DANA, expires=60, uses=3)
    assert fsm.start("a", None, vars={"amount": 9}).output == "paid"
    assert bank.submit(fsm).status == "done" and "does not count" not in caplog.text
