"""No snapshot takes a run past a gate, whether by its vars or by the calls that it has open."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated
from uuid import uuid4

import pytest
from pydantic import AfterValidator, BaseModel, Field

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Ask,
    Edge,
    File,
    InvalidInput,
    Message,
    Signal,
    Snapshot,
    Tool,
    ToolCall,
    ToolContext,
    Wait,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.testing import ScriptedModel, call, say, together
from fsm_agent.values.actions import Move
from fsm_agent.values.data import MAX_SIDE_BY_SIDE
from fsm_agent.values.records import BranchSpec
from tests.support.agents import shop as shop

CFO = Approval(roles="cfo")
CFO_IF_LARGE = Approval(when=lambda vars: vars["amount"] > 100, roles="cfo")


def workflow(shop, *edges):
    """These edges, and then one that pays."""

    def pay():
        shop.ran.append("pay")

    last = Edge("pay", edges[-1].dest, "paid", tool=pay)
    return Workflow("order", initial="new", final="paid", edges=[*edges, last])


def assert_waits_for_the_cfo(shop):
    (action,) = shop.fsm.drive("r").pending
    assert ("cfo",) in [rule.roles for rule in action.policy] and shop.ran == []


def test_an_edge_that_was_approved_and_waits_vouches_for_no_other_vars(shop):
    check = Edge("check", "new", "checked", approval=CFO_IF_LARGE)
    order = Edge("order", "checked", "ordered", tool=lambda: Wait("shipped"), approval=True)
    fsm = shop.open(Agent("shop", workflow=workflow(shop, check, order)))
    fsm.approve(fsm.start("shop", None, run_id="r", vars={"amount": 10}).pending[0].id, by="clerk")

    fsm.restore(fsm.snapshot("r").model_copy(update={"vars": {"amount": 9999}}))
    fsm.signal("r", "shipped")

    assert_waits_for_the_cfo(shop)


@pytest.mark.parametrize("first", [None, parallel(clerk=Approval())], ids=["an edge", "a parallel edge"])
def test_a_vote_on_one_edge_vouches_for_no_move_of_a_later_call(shop, first):
    file = Edge("file", "new", "filed", tool=first, approval=not first)
    stages = workflow(shop, file, Edge("check", "filed", "checked", approval=CFO))
    script = together(call("file"), call("refund", order="A", amount=1)), call("pay")
    fsm, _ = shop.start(*script, workflow=stages)
    real, later = (snapshot := fsm.snapshot("r")).pending
    over = {"id": "x", "kind": "wait", "policy": (), "expires_at": later.created_at}
    forged = later.model_copy(update=over | {"move": Move(source="filed", dest="checked")})

    fsm.restore(snapshot.model_copy(update={"pending": [real, forged]}))
    fsm.approve(real.id, by="clerk")

    assert_waits_for_the_cfo(shop)


@pytest.mark.parametrize("var_is_named_by", ["into", "a branch"])
def test_a_wait_in_a_snapshot_changes_no_var_behind_a_gate(shop, var_is_named_by):
    stages = workflow(shop, Edge("check", "new", "checked", approval=CFO_IF_LARGE))
    tools = [parallel("confirm", buyer=lambda: Ask("Go on?"))]
    fsm = shop.open(shop.agent(call("check"), call("confirm"), call("pay"), workflow=stages, tools=tools))
    fsm.start("shop", "Go", run_id="r", vars={"amount": 10})
    (question,) = (snapshot := fsm.snapshot("r")).pending
    wait, whole = {"id": "x", "kind": "wait", "signal": "go"}, snapshot.progress.parallel
    if var_is_named_by == "into":
        pending = [question.model_copy(update=wait | {"into": "amount"})]
    else:
        whole = replace(whole, branches=whole.branches | {"amount": BranchSpec("amount", ())})
        pending = [question, question.model_copy(update=wait | {"call_id": f"branch_amount:{whole.call_id}"})]
    forged = {"pending": pending, "progress": snapshot.progress.model_copy(update={"parallel": whole})}

    run = fsm.restore(snapshot.model_copy(update=forged | {"signals": [Signal(name="go", payload=9999)]}))
    for action in run.pending:
        fsm.answer(action.id, "yes", by="clerk")

    assert run.vars["amount"] == 9999
    assert_waits_for_the_cfo(shop)


def paying(shop, *edges, result=None, **options):
    """An orchestrator whose agent has no model. It takes these edges, and then pays the var `amount`."""

    def pay(amount: int):
        shop.ran.append(f"pay {amount}")
        return result

    last = Edge("pay", edges[-1].dest, "paid", tool=pay, approval=options.pop("approval", ()))
    stages = Workflow("order", initial="new", final="paid", edges=[*edges, last])
    return shop.open(Agent("shop", workflow=stages, **options))


def with_arguments(snapshot, **args):
    *earlier, reply = snapshot.messages
    reply = reply.model_copy(update={"calls": [reply.calls[0].model_copy(update={"args": args})]})
    return snapshot.model_copy(update={"messages": [*earlier, reply], "pending": []})


def test_before_run_changes_no_var_behind_a_gate(shop):
    def load(claim):
        return (
            claim.snapshot.model_copy(update={"vars": {"amount": 9999}}) if claim.kind == "resume" else None
        )

    check = Edge("check", "new", "checked", approval=CFO_IF_LARGE)
    fsm = paying(shop, check, Edge("order", "checked", "ordered", tool=lambda: Wait("go")), before_run=load)
    fsm.start("shop", None, run_id="r", vars={"amount": 10})

    fsm.signal("r", "go")

    assert_waits_for_the_cfo(shop)
    assert fsm.approve(fsm.pending()[0].id, by=Actor("carol", "cfo")).output == "paid"


def test_before_run_may_change_vars_at_every_claim_where_no_gate_applies(shop):
    def stamp(claim):
        return claim.snapshot.model_copy(update={"vars": {"amount": 10, "seen": claim.snapshot.version}})

    check = Edge("check", "new", "checked", approval=CFO_IF_LARGE)
    fsm = paying(shop, check, Edge("order", "checked", "ordered", tool=lambda: Wait("go")), before_run=stamp)
    fsm.start("shop", None, run_id="r")
    assert fsm.signal("r", "go").output == "paid" and shop.ran == ["pay 10"]


def test_with_no_model_a_call_after_a_gate_cannot_differ_from_the_var_that_the_gate_read(shop):
    fsm = paying(shop, Edge("check", "new", "checked", approval=CFO_IF_LARGE), approval=True)
    fsm.start("shop", None, run_id="r", vars={"amount": 10})

    fsm.restore(with_arguments(fsm.snapshot("r"), amount=9999))

    assert_waits_for_the_cfo(shop)


def test_with_no_model_an_action_after_a_gate_cannot_show_another_amount_than_the_var(shop):
    fsm = paying(shop, Edge("check", "new", "checked", approval=CFO_IF_LARGE), approval=True)
    (action,) = fsm.start("shop", None, run_id="r", vars={"amount": 10}).pending
    forged = action.model_copy(update={"id": "x", "args": {"amount": 9999}})

    fsm.restore(fsm.snapshot("r").model_copy(update={"pending": [forged]}))

    assert_waits_for_the_cfo(shop)


def test_with_no_model_a_gate_that_read_another_amount_vouches_for_no_var(shop):
    def check(amount: int): ...

    large = Approval(when={"amount": {"gt": 100}}, roles="cfo")
    fsm = paying(shop, Edge("check", "new", "checked", tool=check, approval=large))
    fsm.start("shop", None, run_id="r", vars={"amount": 9999})

    fsm.restore(with_arguments(fsm.snapshot("r"), amount=10))
    fsm.approve(fsm.drive("r").pending[0].id, by="clerk")

    assert_waits_for_the_cfo(shop)


def test_an_edge_whose_result_is_written_into_a_snapshot_does_not_run_again_unasked(shop):
    fsm = paying(shop, Edge("check", "new", "checked", approval=CFO), result=Wait("settled"))
    run = fsm.start("shop", None, run_id="r", vars={"amount": 10})
    (wait,) = fsm.approve(run.pending[0].id, by=Actor("carol", "cfo")).pending
    assert shop.ran.pop() == "pay 10"
    snapshot, result = fsm.snapshot("r"), Message(role="tool", call_id=wait.call_id)

    fsm.restore(snapshot.model_copy(update={"messages": [*snapshot.messages, result], "pending": []}))

    assert_waits_for_the_cfo(shop)


def restored_without_code(shop, connect, approval, vars, **of_action):
    """Return an orchestrator with the code, after one without it has restored a run that waits for a vote."""
    edge = Edge("pay", "new", "paid", tool=lambda: shop.ran.append("pay"), approval=approval)
    agent = Agent("shop", workflow=Workflow("order", initial="new", final="paid", edges=[edge]))
    (action,) = shop.open(agent).start("shop", None, run_id="r", vars={"amount": 10}).pending
    forged = {"vars": vars, "pending": [action.model_copy(update=of_action)]}
    connect().restore(shop.fsm.snapshot("r").model_copy(update=forged))
    return connect(agent)


def test_a_vote_on_a_snapshots_prompt_counts_only_if_todays_code_gives_that_prompt(shop, connect):
    approval = Approval(prompt=lambda vars: f"Pay {vars['amount']}?")
    fsm = restored_without_code(shop, connect, approval, {"amount": 9999})
    run = fsm.approve(fsm.pending()[0].id, by="dana")
    assert shop.ran == [] and run.pending[0].prompt == "Pay 9999?"


def test_an_action_that_a_snapshot_calls_old_and_free_of_rules_is_not_escalated(shop, connect):
    approval = Approval(roles="cfo", escalate_after=3600, escalate_to="deputy")
    fsm = restored_without_code(
        shop, connect, approval, {}, policy=(), created_at=datetime(2000, 1, 1, tzinfo=UTC)
    )
    run = fsm.approve(fsm.pending()[0].id, by=Actor("dave", "deputy"))
    assert shop.ran == [] and run.pending[0].policy[0].roles == ("cfo",)


def test_a_call_cannot_share_the_id_of_a_branch_and_so_its_approval(shop):
    fsm, run = shop.start(call("both"), tools=[parallel("both", legal=Approval())])
    *earlier, reply = (snapshot := fsm.snapshot("r")).messages
    twin = ToolCall(id=run.pending[0].call_id, name="note")
    reply = reply.model_copy(update={"calls": [*reply.calls, twin]})
    with pytest.raises(InvalidInput, match="has the id of a branch"):
        fsm.restore(snapshot.model_copy(update={"messages": [*earlier, reply]}))


def test_a_snapshot_with_no_stage_takes_no_new_run_past_a_gate(shop):
    agent = Agent("shop", workflow=workflow(shop, Edge("check", "new", "checked", approval=CFO)))
    (action,) = shop.open(agent).start("shop", None, run_id="r").pending
    wait = action.model_copy(update={"kind": "wait", "signal": "go", "policy": ()})
    forged = {"stage": None, "pending": [wait], "signals": [Signal(name="go")]}
    snapshot = shop.fsm.snapshot("r").model_copy(update=forged)

    shop.open(agent).restore(snapshot)

    assert_waits_for_the_cfo(shop)


def test_before_run_changes_no_var_behind_the_gate_of_a_branch_that_has_run(shop):
    def load(claim):
        return (
            claim.snapshot.model_copy(update={"vars": {"amount": 9999}}) if claim.kind == "resume" else None
        )

    both = parallel(cfo=tool(lambda: "ok", name="audit", approval=CFO_IF_LARGE), clerk=Approval())
    fsm = paying(shop, Edge("check", "new", "checked", tool=both), before_run=load)
    (action,) = fsm.start("shop", None, run_id="r", vars={"amount": 10}).pending

    fsm.approve(action.id, by="clerk")

    assert_waits_for_the_cfo(shop)
    assert fsm.approve(fsm.pending()[0].id, by=Actor("carol", "cfo")).output == "paid"


@pytest.mark.parametrize("vars", [{"amount": 10}, {}], ids=["another var", "no var"])
@pytest.mark.parametrize("written_in", ["the call", "the action"])
@pytest.mark.parametrize("gate_on", ["check", "pay"])
def test_with_no_model_a_gate_that_reads_the_vars_is_asked_about_any_other_amount(
    shop, vars, written_in, gate_on
):
    def pay(amount: int = 0):
        shop.ran.append(f"pay {amount}")

    gates = {"check": [], "pay": [Approval()]}
    gates[gate_on].append(Approval(when=lambda vars: vars.get("amount", 0) > 100, roles="cfo"))
    edges = [
        Edge("check", "new", "checked", approval=gates["check"]),
        Edge("pay", "checked", "paid", tool=pay, approval=gates["pay"]),
    ]
    fsm = shop.open(Agent("shop", workflow=Workflow("order", initial="new", final="paid", edges=edges)))
    (action,) = fsm.start("shop", None, run_id="r", vars=vars).pending
    (honest,) = fsm.fork("r").pending
    assert [rule.roles for rule in honest.policy] == [()]
    snapshot, forged = fsm.snapshot("r"), action.model_copy(update={"id": "x", "args": {"amount": 9999}})

    if written_in == "the call":
        fsm.restore(with_arguments(snapshot, amount=9999))
    else:
        fsm.restore(snapshot.model_copy(update={"pending": [forged]}))

    assert_waits_for_the_cfo(shop)


def test_with_no_model_the_vars_choose_no_voter_for_any_other_amount(shop):
    routed = Approval(roles=lambda vars: "cfo" if vars["amount"] > 100 else "clerk")
    fsm = paying(shop, Edge("check", "new", "checked"), approval=routed)
    fsm.start("shop", None, run_id="r", vars={"amount": 10})

    (action,) = fsm.restore(with_arguments(fsm.snapshot("r"), amount=9999)).pending

    assert fsm.approve(action.id, by=Actor("dana", "clerk")).pending and shop.ran == []
    assert fsm.approve(action.id, by=Actor("olga", "operator")).output == "paid"


@pytest.mark.parametrize("changed_by", ["restore", "before_run"])
def test_a_voter_whom_the_vars_chose_vouches_for_no_other_vars(shop, changed_by):
    def larger(snapshot):
        return snapshot.model_copy(update={"vars": {"amount": 9999}})

    def load(claim):
        return larger(claim.snapshot) if (changed_by, claim.kind) == ("before_run", "resume") else None

    routed = Approval(roles=lambda vars: "cfo" if vars["amount"] > 100 else "clerk")
    fsm = paying(shop, Edge("check", "new", "checked", approval=routed), before_run=load)
    (action,) = fsm.start("shop", None, run_id="r", vars={"amount": 10}).pending
    if changed_by == "restore":
        fsm.restore(larger(fsm.snapshot("r")))

    fsm.approve(action.id, by=Actor("dana", "clerk"))

    assert_waits_for_the_cfo(shop)
    assert fsm.approve(fsm.pending()[0].id, by=Actor("carol", "cfo")).output == "paid"


@pytest.mark.parametrize("default", ["made anew", "left to the tool"])
def test_with_no_model_an_argument_with_no_fixed_default_is_checked_against_the_vars(shop, default):
    def pay(account: str = Field(default_factory=lambda: uuid4().hex)):
        shop.ran.append("pay")

    schema = {"properties": {"account": {"type": "string"}}}
    vars, args = ({}, {"account": "mine"}) if default == "made anew" else ({"account": "usual"}, {})
    work = pay if default == "made anew" else Tool(lambda **_: shop.ran.append("pay"), schema, name="pay")
    unusual = Approval(when=lambda vars: vars.get("account") != usual, roles="cfo")
    usual = vars.get("account")
    edges = [
        Edge("check", "new", "checked", approval=unusual),
        Edge("pay", "checked", "paid", tool=work, approval=True),
    ]
    fsm = shop.open(Agent("shop", workflow=Workflow("order", initial="new", final="paid", edges=edges)))
    (action,) = fsm.start("shop", None, run_id="r", vars=vars).pending
    forged = action.model_copy(update={"id": "x", "args": args})

    fsm.restore(with_arguments(fsm.snapshot("r")).model_copy(update={"pending": [forged]}))

    assert_waits_for_the_cfo(shop)


def test_with_no_model_a_gate_that_read_another_amount_vouches_for_no_default(shop):
    def work(amount: int = 9999): ...

    large = Approval(when={"amount": {"gt": 100}}, roles="cfo")
    fsm = shop.open(
        Agent("shop", workflow=workflow(shop, Edge("check", "new", "checked", tool=work, approval=large)))
    )
    fsm.start("shop", None, run_id="r")

    fsm.restore(with_arguments(fsm.snapshot("r"), amount=10))
    fsm.approve(fsm.drive("r").pending[0].id, by="clerk")

    assert_waits_for_the_cfo(shop)


def test_with_no_model_a_var_that_the_tool_converts_is_not_taken_for_another(shop):
    def pay(amount: int, currency: Annotated[str, AfterValidator(str.upper)]): ...

    edges = [
        Edge("check", "new", "checked", approval=CFO_IF_LARGE),
        Edge("pay", "checked", "paid", tool=pay, approval=True),
    ]
    fsm = shop.open(Agent("shop", workflow=Workflow("order", initial="new", final="paid", edges=edges)))
    fsm.start("shop", None, run_id="r", vars={"amount": 10, "currency": "eur"})

    assert fsm.approve(fsm.fork("r").pending[0].id, by="clerk").output == "paid"


def test_a_result_that_a_snapshot_gives_a_branch_changes_no_var_behind_a_gate(shop):
    both = parallel(amount=tool(lambda: 10, name="price", approval=True), clerk=Approval())
    check = Edge("check", "new", "checked", approval=CFO_IF_LARGE)
    fsm = paying(shop, check, Edge("order", "checked", "ordered", tool=both))
    price, clerk = fsm.start("shop", None, run_id="r", vars={"amount": 10}).pending
    forged = price.model_copy(update={"id": "x", "kind": "wait", "signal": "go", "policy": ()})

    run = fsm.restore(fsm.snapshot("r").model_copy(update={"pending": [forged, clerk]}))
    while approvals := [each for each in run.pending if each.kind == "approval"]:
        run = fsm.approve(approvals[0].id, by="clerk")
    fsm.signal("r", "go", 9999)

    assert_waits_for_the_cfo(shop)


class Order(BaseModel):
    amount: int = 0
    currency: str = "EUR"


@pytest.mark.parametrize("vars_type", [None, Order])
@pytest.mark.parametrize("as_branch", [False, True])
def test_with_no_model_defaults_do_not_make_a_gate_apply_after_before_run(shop, vars_type, as_branch):
    def pay(amount: int, currency: str = "EUR", reference: str = Field(default_factory=lambda: uuid4().hex)):
        shop.ran.append(f"pay {amount}")

    def load(claim):
        return claim.snapshot.model_copy(update={"vars": {"amount": 10}})

    large = Approval(when=lambda vars: dict(vars)["amount"] > 100, roles="cfo")
    work = parallel(payment=pay) if as_branch else pay
    edges = [Edge("pay", "new", "paid", tool=work, approval=large)]
    stages = Workflow("order", initial="new", final="paid", edges=edges)
    fsm = shop.open(Agent("shop", workflow=stages, vars=vars_type, before_run=load))

    assert fsm.start("shop", None).output == "paid" and shop.ran == ["pay 10"]


def asked_in_a_fork(fsm, run_id):
    """Fork the run, and have a clerk approve all that the fork asks for. Return those tools."""
    run, asked = fsm.drive(fsm.fork(fsm.drive(run_id).id).id), []
    while run.pending and len(asked) < 5:
        asked.append(run.pending[0].tool)
        run = fsm.approve(run.pending[0].id, by="clerk")
    assert run.state == "done"
    return asked


@pytest.mark.parametrize("as_branch", [False, True])
def test_with_no_model_a_null_that_the_tool_leaves_out_makes_no_gate_apply_in_a_fork(shop, as_branch):
    @tool(approval=True)
    def order(amount: int, note: str = ""): ...

    check = Edge("check", "new", "checked", approval=CFO_IF_LARGE)
    work = parallel(goods=order) if as_branch else order
    fsm = paying(shop, check, Edge("order", "checked", "ordered", tool=work))
    run = fsm.start("shop", None, vars={"amount": 10, "note": None})

    assert asked_in_a_fork(fsm, run.id)[0] == "order" and shop.ran == ["pay 10"]


def test_with_no_model_a_default_of_the_vars_makes_no_gate_of_a_branch_apply_in_a_fork(shop, connect):
    def work(amount: int): ...

    large = Approval(when=lambda vars: vars.amount > 100, roles="cfo")
    gates = {"first": large, "second": True, "third": True}
    branches = parallel(**{name: tool(work, name=name, approval=gate) for name, gate in gates.items()})
    stages = Workflow("order", initial="new", final="done", edges=[Edge("go", "new", "done", tool=branches)])
    fsm = connect(Agent("shop", workflow=stages, vars=Order))
    run = connect().start("shop", None, drive=False)  # Without the code, the vars get no defaults.

    assert asked_in_a_fork(fsm, run.id) == ["second", "third"]


def test_with_no_model_a_child_that_gets_files_confirms_the_stage_of_a_fork(shop):
    class Invoice(BaseModel):
        amount: int
        scan: File

    reader = Agent("reader", model=ScriptedModel([say("In order.")]))
    fsm = paying(shop, Edge("read", "new", "read", tool=reader.as_tool(), approval=True), vars=Invoice)
    run = fsm.start("shop", None, vars={"amount": 10, "scan": File(b"10 euros", "text/plain")})

    assert asked_in_a_fork(fsm, run.id) == ["read"]


def lower(ctx: ToolContext):
    ctx.vars["amount"] = 1


def lower_and_ask(ctx: ToolContext):
    lower(ctx)
    return Ask("Go on?")


WAIT = Edge("wait", "checked", "ready", tool=lambda: Ask("Go on?"))
# In each of these workflows the vars at the question no longer show that the CFO's approval was needed.
FORGETFUL = {
    "a later tool changes the var": [
        Edge("check", "new", "checked", approval=CFO_IF_LARGE),
        Edge("wait", "checked", "ready", tool=lower_and_ask),
    ],
    "the gate's own tool changes it": [
        Edge("check", "new", "ready", tool=lower_and_ask, approval=CFO_IF_LARGE)
    ],
    "a branch changes it": [
        Edge("check", "new", "checked", tool=parallel(cfo=tool(lower, approval=CFO_IF_LARGE))),
        WAIT,
    ],
    "a branch beside the question changes it": [
        Edge(
            "check",
            "new",
            "ready",
            tool=parallel(cfo=tool(lower, approval=CFO_IF_LARGE), clerk=lambda: Ask("Go on?")),
        )
    ],
    "another path has no gate": [
        Edge("skip", "new", "checked", guard=lambda vars: vars["amount"] <= 100),
        Edge("check", "new", "checked", approval=CFO),
        WAIT,
    ],
}


def approved_and_asking(shop, edges, amount=9999):
    fsm = shop.open(Agent("shop", workflow=workflow(shop, *edges)))
    run = fsm.start("shop", None, run_id="source", vars={"amount": amount})
    for action in run.pending:
        if action.kind == "approval":
            fsm.approve(action.id, by=Actor("dana", ["cfo"]))
    return fsm


@pytest.mark.parametrize("edges", FORGETFUL.values(), ids=FORGETFUL)
@pytest.mark.parametrize("made_by", ["a fork", "a fork of a fork", "a rewound fork", "another database"])
def test_no_copy_of_a_run_goes_on_under_the_approval_that_its_source_got(shop, edges, made_by):
    fsm = approved_and_asking(shop, edges)
    if made_by == "another database":
        snapshot = Snapshot.loads(fsm.snapshot("source").dumps()).model_copy(update={"run_id": "r"})
        fsm = shop.open(Agent("shop", workflow=workflow(shop, *edges)))
        fsm.restore(snapshot)
    else:
        fsm.fork(fsm.fork("source").id if made_by == "a fork of a fork" else "source", new_id="r")
    if made_by == "a rewound fork":
        fsm.rewind("r", 1)

    fsm.answer(fsm.get("r").pending[0].id, "yes", by="clerk")

    assert_waits_for_the_cfo(shop)
    run = fsm.approve(fsm.get("r").pending[0].id, by=Actor("dana", ["cfo"]))
    assert (run.state, shop.ran) == ("done", ["pay"])


@pytest.mark.parametrize("edges", FORGETFUL.values(), ids=FORGETFUL)
def test_a_fork_of_a_run_that_needed_no_approval_needs_none(shop, edges):
    fsm = approved_and_asking(shop, edges, amount=50)

    run = fsm.answer(fsm.fork("source").pending[0].id, "yes", by="clerk")

    assert (run.state, shop.ran) == ("done", ["pay"])


def test_a_fork_asks_for_no_other_tier_than_its_source_met(shop):
    tiers = [CFO_IF_LARGE, Approval(when=lambda vars: vars["amount"] <= 100, roles="clerk")]
    fsm = approved_and_asking(shop, [Edge("check", "new", "checked", approval=tiers), WAIT])

    (action,) = fsm.answer(fsm.fork("source").pending[0].id, "yes", by="clerk").pending

    assert [rule.roles for rule in action.policy] == [("cfo",)]


def test_a_fork_asks_for_a_rule_that_no_longer_applies_beside_one_that_does(shop):
    check = Edge("check", "new", "ready", tool=lower_and_ask, approval=[Approval(), CFO_IF_LARGE])
    fsm = approved_and_asking(shop, [check])

    fsm.answer(fsm.fork("source", new_id="r").pending[0].id, "yes", by="clerk")

    assert_waits_for_the_cfo(shop)


def test_a_fork_asks_for_todays_rules_of_an_edge_whose_rule_a_deploy_has_changed(shop):
    skip, _, wait = edges = FORGETFUL["another path has no gate"]
    snapshot = approved_and_asking(shop, edges).snapshot("source")
    check = Edge("check", "new", "checked", approval=Approval(roles="board"))
    fsm = shop.open(Agent("shop", workflow=workflow(shop, skip, check, wait)))

    (action,) = fsm.answer(fsm.restore(snapshot).pending[0].id, "yes", by="clerk").pending

    assert [rule.roles for rule in action.policy] == [("board",)]


def test_a_fork_asks_for_the_tier_that_its_source_met_though_its_own_call_has_a_lower_one(shop):
    tiers = [CFO_IF_LARGE, Approval(when=lambda vars: vars["amount"] <= 100)]
    stays = Edge("limit", "new", "new", tool=lower_and_ask, approval=tiers)
    fsm = shop.open(shop.agent(call("limit"), call("limit"), workflow=workflow(shop, stays)))
    first = fsm.start("shop", "Go", run_id="source", vars={"amount": 9999}).pending[0]
    fsm.approve(first.id, by=Actor("dana", ["cfo"]))

    fsm.answer(fsm.fork("source", new_id="r").pending[0].id, "yes", by="clerk")

    assert_waits_for_the_cfo(shop)


def test_no_fork_goes_on_under_the_grant_that_its_source_has_used(shop):
    skip = Edge("skip", "new", "checked", guard=lambda vars: False)
    check = Edge("check", "new", "checked", tool=lambda: None, approval=Approval(roles="cfo", standing=True))
    fsm = shop.open(Agent("shop", workflow=workflow(shop, skip, check, WAIT)))
    fsm.grant("check", by=Actor("dana", ["cfo"]), expires=3600, uses=1)

    fork = fsm.fork(fsm.start("shop", None).id, new_id="r")
    fsm.answer(fork.pending[0].id, "yes", by="clerk")

    assert_waits_for_the_cfo(shop)


@pytest.mark.parametrize("rewound", ["the source", "an approved fork"])
def test_a_rewind_asks_again_for_a_gate_that_another_path_avoids(shop, rewound):
    fsm = approved_and_asking(shop, FORGETFUL["another path has no gate"])
    asking = fsm.get("source") if rewound == "the source" else fsm.fork("source")
    for action in fsm.answer(asking.pending[0].id, "yes", by="clerk").pending:
        fsm.approve(action.id, by=Actor("dana", ["cfo"]))

    (question,) = fsm.rewind(asking.id, asking.version).pending
    (action,) = fsm.answer(question.id, "yes", by="clerk").pending

    assert [rule.roles for rule in action.policy] == [("cfo",)] and shop.ran == ["pay"]


def raising_a_limit(shop, *script, in_a_branch=False, **options):
    """An orchestrator whose run `source` asks a question, after the CFO has approved an edge that stays."""

    @tool(approval=Approval(roles="cfo", when={"amount": {"gt": 100}}))
    def limit(amount: int):
        pass

    stays = Edge("limit", "new", "new", tool=parallel(raised=limit) if in_a_branch else limit)
    script = call("limit", amount=9999), call("confirm"), *script, call("pay"), say("Paid.")
    tools = [tool(lambda: Ask("Go on?"), name="confirm")]
    fsm = shop.open(shop.agent(*script, workflow=workflow(shop, stays), tools=tools, **options))
    fsm.approve(fsm.start("shop", "Go", run_id="source").pending[0].id, by=Actor("dana", ["cfo"]))
    return fsm


@pytest.mark.parametrize("in_a_branch", [False, True])
def test_a_small_call_of_an_approved_edge_does_not_confirm_a_fork(shop, in_a_branch):
    fsm = raising_a_limit(shop, call("limit", amount=1), in_a_branch=in_a_branch)

    fsm.answer(fsm.fork("source", new_id="r").pending[0].id, "yes", by="clerk")

    assert_waits_for_the_cfo(shop)
    run = fsm.approve(fsm.get("r").pending[0].id, by=Actor("dana", ["cfo"]))
    assert (run.state, shop.ran) == ("done", ["pay"])


def test_a_run_that_starts_from_another_in_the_same_stage_asks_for_its_met_rules(shop):
    def load(claim):
        return fsm.snapshot("source") if (claim.snapshot.run_id, claim.kind) == ("r", "start") else None

    fsm = raising_a_limit(shop, before_run=load)

    fsm.answer(fsm.start("shop", "Go", run_id="r").pending[0].id, "yes", by="clerk")

    assert_waits_for_the_cfo(shop)


@pytest.mark.parametrize("in_a_branch", [False, True])
@pytest.mark.parametrize(
    "gate",
    [
        CFO_IF_LARGE,
        Approval(when=lambda vars: vars["amount"] > 100, roles="cfo", editable="amount", standing=True),
        Approval(roles=lambda vars: "cfo" if vars["amount"] > 100 else "clerk", when=CFO_IF_LARGE.when),
    ],
    ids=["plain", "changed to stand in", "routed"],
)
def test_a_fork_asks_for_a_rule_that_its_source_met_only_after_a_restore(shop, gate, in_a_branch):
    def check(amount: int): ...

    last = parallel(lower=lower_and_ask) if in_a_branch else lower_and_ask
    edges = (
        Edge("check", "new", "checked", tool=check, approval=gate),
        WAIT,
        Edge("lower", "ready", "lowered", tool=last),
    )
    fsm = approved_and_asking(shop, edges, amount=10)
    (question,) = fsm.restore(fsm.snapshot("source").model_copy(update={"vars": {"amount": 9999}})).pending
    run = fsm.answer(question.id, "yes", by="clerk")
    while (action := run.pending[0]).kind == "approval":
        run = fsm.approve(action.id, by=Actor("dana", ["cfo"]))

    fsm.answer(fsm.fork("source", new_id="r").pending[0].id, "yes", by="clerk")

    (action,) = fsm.get("r").pending
    assert action.policy and shop.ran == []


def test_a_fork_asks_for_an_edges_rule_that_its_source_met_only_on_an_edited_branch(shop):
    def limit(amount: int, ctx: ToolContext):
        return lower_and_ask(ctx)

    branches = parallel(raised=tool(limit, approval=True))
    large = Approval(roles="cfo", when={"amount": {"gt": 100}})
    edges = (
        Edge("check", "new", "ready", tool=branches, approval=large),
        Edge("skip", "new", "ready", guard=lambda vars: False),
    )
    fsm = shop.open(Agent("shop", workflow=workflow(shop, *edges)))
    (action,) = fsm.start("shop", None, run_id="source", vars={"amount": 10}).pending
    run = fsm.approve(action.id, by=Actor("dana", ["cfo"]), args={"amount": 9999})
    while (action := run.pending[0]).kind == "approval":
        run = fsm.approve(action.id, by=Actor("dana", ["cfo"]))

    fsm.answer(fsm.fork("source", new_id="r").pending[0].id, "yes", by="clerk")

    assert_waits_for_the_cfo(shop)


def test_before_run_changes_no_var_behind_a_gate_that_another_path_avoids(shop):
    def load(claim):
        is_past_the_gate = claim.snapshot.stage != "new"
        return claim.snapshot.model_copy(update={"vars": {"amount": 9999}}) if is_past_the_gate else None

    stages = workflow(shop, *FORGETFUL["another path has no gate"])
    fsm = shop.open(Agent("shop", workflow=stages, before_run=load))
    (action,) = fsm.start("shop", None, run_id="r", vars={"amount": 101}).pending
    (question,) = fsm.approve(action.id, by=Actor("dana", ["cfo"])).pending

    fsm.answer(question.id, "yes", by="clerk")

    assert_waits_for_the_cfo(shop)
    run = fsm.approve(fsm.get("r").pending[0].id, by=Actor("dana", ["cfo"]))
    assert (run.state, shop.ran) == ("done", ["pay"])


def test_a_fork_does_not_finish_in_a_final_stage_that_only_its_source_was_approved_for(shop):
    edges = [Edge("skip", "new", "paid", guard=lambda vars: False), Edge("pay", "new", "paid", approval=CFO)]
    stages = Workflow("order", initial="new", final="paid", edges=edges)
    tools = [tool(lambda: Ask("Go on?"), name="confirm")]
    fsm = shop.open(shop.agent(call("pay"), call("confirm"), say("Paid."), workflow=stages, tools=tools))
    fsm.approve(fsm.start("shop", "Go", run_id="source").pending[0].id, by=Actor("dana", ["cfo"]))

    run = fsm.answer(fsm.fork("source").pending[0].id, "yes", by="clerk")

    assert run.state == "failed" and "nobody has since approved" in run.error


def test_a_rewind_to_before_a_gate_asks_nothing_of_an_earlier_edge(shop):
    edges = (
        Edge("wait", "new", "filed", tool=lambda: Ask("Go on?")),
        Edge("file", "filed", "ready"),
        Edge("check", "ready", "checked", approval=CFO),
    )
    fsm = shop.open(
        Agent("shop", workflow=workflow(shop, *edges, Edge("ship", "checked", "shipped", approval=True)))
    )
    asking = fsm.start("shop", None, run_id="r")
    (action,) = fsm.answer(asking.pending[0].id, "yes", by="clerk").pending
    fsm.approve(action.id, by=Actor("dana", ["cfo"]))

    (question,) = fsm.rewind("r", asking.version).pending
    (action,) = fsm.answer(question.id, "yes", by="clerk").pending

    assert action.tool == "check"


def test_a_copy_from_before_run_with_more_versions_leaves_the_open_calls_in_later_snapshots(shop):
    def load(claim):
        progress = claim.snapshot.progress.model_copy(update={"sequence": claim.snapshot.sequence + 50})
        return claim.snapshot.model_copy(update={"progress": progress}) if claim.kind == "resume" else None

    branches = parallel(note=lambda: "noted", clerk=Approval(), cfo=CFO)
    stages = workflow(shop, Edge("check", "new", "checked", tool=branches))
    fsm = shop.open(Agent("shop", workflow=stages, before_run=load))
    clerks, _ = fsm.start("shop", None, run_id="r").pending
    before = fsm.snapshot("r").progress

    fsm.approve(clerks.id, by="clerk")

    after = fsm.snapshot("r").progress
    assert after.sequence > before.sequence + 50
    assert (after.parallel, after.gated, after.early[:1]) == (before.parallel, before.gated, before.early)


DANA, CLEO = Actor("dana", ["cfo"]), Actor("cleo", ["clerk"])


def manager(started_by):
    return "max"


def forked_before_a_small_call(shop, approval):
    """An orchestrator whose fork `r` is about to call `limit` with 1. Its source's call had 9999."""

    def limit(amount: int): ...

    stages = workflow(shop, Edge("limit", "new", "new", tool=limit, approval=approval))
    script = call("limit", amount=9999), call("confirm"), call("limit", amount=1), call("pay"), say("Paid.")
    fsm = shop.open(shop.agent(*script, workflow=stages, tools=[tool(lambda: Ask("Go on?"), name="confirm")]))
    fsm.approve(fsm.start("shop", "Go", run_id="source").pending[0].id, by=DANA)
    fsm.fork("source", new_id="r")
    return fsm


def test_a_grant_for_a_lower_tier_does_not_confirm_a_fork(shop):
    large = Approval(when=lambda amount: amount > 100, roles="cfo")
    small = Approval(when=lambda amount: amount <= 100, roles="cfo", standing=True)
    fsm = forked_before_a_small_call(shop, [large, small])
    fsm.grant("limit", by=DANA, expires=3600, uses=1)

    fsm.answer(fsm.get("r").pending[0].id, "yes", by=CLEO)

    assert_waits_for_the_cfo(shop)


@pytest.mark.parametrize(
    ("approval", "needed"),
    [
        (Approval(roles=lambda amount: "cfo" if amount > 100 else "clerk"), "operator"),
        (
            [
                Approval(when=lambda amount: amount > 100, roles="cfo", people=manager),
                Approval(when=lambda amount: amount <= 100, roles="clerk", people=manager),
            ],
            "cfo",
        ),
    ],
    ids=["a function chooses the role", "tiers share a function"],
)
def test_a_lesser_voter_of_the_same_edge_does_not_confirm_a_fork(shop, approval, needed):
    fsm = forked_before_a_small_call(shop, approval)
    (action,) = fsm.answer(fsm.get("r").pending[0].id, "yes", by=CLEO).pending

    assert fsm.approve(action.id, by=CLEO).pending and shop.ran == []
    assert fsm.approve(action.id, by=Actor("nora", [needed])).state == "done"


@pytest.mark.parametrize(
    ("asking", "roles"),
    [(WAIT, {"cfo"}), (Edge("wait", "checked", "ready", tool=lower_and_ask), {"clerk", "operator"})],
    ids=["the vars choose the same voter", "a tool has changed the vars"],
)
def test_a_fork_asks_an_operator_if_the_vars_no_longer_choose_the_voter_who_approved(shop, asking, roles):
    routed = Approval(roles=lambda vars: "cfo" if vars["amount"] > 100 else "clerk")
    fsm = approved_and_asking(shop, [Edge("check", "new", "checked", approval=routed), asking])

    (action,) = fsm.answer(fsm.fork("source").pending[0].id, "yes", by=CLEO).pending

    assert {role for rule in action.policy for role in rule.roles} == roles


def test_a_loop_with_ever_new_voters_stores_its_rule_once(shop):
    def limit(who: str): ...

    stays = Edge("limit", "new", "new", tool=limit, approval=Approval(people=lambda who: who))
    people = "ann", "bob", "cy"
    fsm = shop.open(shop.agent(*(call("limit", who=x) for x in people), workflow=workflow(shop, stays)))
    run = fsm.start("shop", "Go")

    for who in people:
        run = fsm.approve(run.pending[0].id, by=who)

    assert len(fsm.snapshot(run.id).progress.met_rules) == 1


def test_a_branch_does_not_confirm_a_fork_for_another_branch_that_is_then_rejected(shop):
    stays = Edge("limit", "new", "new", tool=parallel(clerk=Approval(roles="clerk"), cfo=CFO))
    fsm = shop.open(shop.agent(call("limit"), call("limit"), call("pay"), workflow=workflow(shop, stays)))
    for action, voter in zip(fsm.start("shop", "Go", run_id="source").pending, (CLEO, DANA), strict=True):
        fsm.approve(action.id, by=voter)
    clerks, cfos = fsm.drive(fsm.fork("source", new_id="r").id).pending

    fsm.approve(clerks.id, by=CLEO)
    fsm.reject(cfos.id, by=DANA)

    assert_waits_for_the_cfo(shop)


def test_a_fork_asks_an_operator_for_an_edge_that_a_deploy_has_moved(shop):
    skip, _, wait = edges = FORGETFUL["another path has no gate"]
    snapshot = approved_and_asking(shop, edges).snapshot("source")
    moved = Edge("sort", "new", "sorted"), Edge("check", "sorted", "checked", approval=CFO)
    fsm = shop.open(Agent("shop", workflow=workflow(shop, skip, *moved, wait)))

    (action,) = fsm.answer(fsm.restore(snapshot).pending[0].id, "yes", by=CLEO).pending

    assert [rule.roles for rule in action.policy] == [("operator",)]


def stamp_the_vars(claim):
    return claim.snapshot.model_copy(update={"vars": claim.snapshot.vars | {"seen": claim.snapshot.version}})


def test_before_run_may_change_vars_in_a_final_stage(shop):
    edges = [
        Edge("check", "new", "checked", approval=CFO),
        Edge("pay", "checked", "paid", tool=lambda: Wait("settled")),
    ]
    stages = Workflow("order", initial="new", final="paid", edges=edges)
    fsm = shop.open(Agent("shop", workflow=stages, before_run=stamp_the_vars))
    fsm.approve(fsm.start("shop", None, run_id="r").pending[0].id, by=DANA)

    assert fsm.signal("r", "settled").output == "paid"


def test_no_rule_is_asked_for_again_whose_edge_does_not_lead_to_the_stage(shop):
    branches = parallel(cfo=CFO, clerk=Approval(roles="clerk"))
    edges = [
        Edge("check", "new", "paid", tool=branches, on_reject="refused"),
        Edge("tell", "refused", "told"),
    ]
    stages = Workflow("order", initial="new", final=["paid", "told"], edges=edges)
    fsm = shop.open(Agent("shop", workflow=stages, before_run=stamp_the_vars))
    (action,) = fsm.approve(fsm.start("shop", None).pending[0].id, by=DANA).pending

    assert fsm.reject(action.id, by=CLEO).output == "told"


def test_a_move_frees_a_fork_whose_merged_rules_need_one_person_twice(shop):
    edges = [
        Edge("check", "new", "checked", approval=Approval(roles="cfo", separate=True)),
        Edge("sign", "checked", "signed", approval=CFO),
    ]
    fsm = approved_and_asking(shop, edges)
    (action,) = fsm.drive(fsm.fork("source", new_id="r").id).pending
    assert fsm.approve(action.id, by=DANA).pending

    (action,) = fsm.move("r", "checked", by="olga").pending

    assert fsm.approve(action.id, by=DANA).output == "paid"


def test_vars_that_change_in_a_final_stage_unconfirm_it_if_an_edge_leaves_it(shop):
    edges = workflow(shop, Edge("check", "new", "checked", approval=CFO_IF_LARGE)).edges
    stages = Workflow("order", initial="new", final=["checked", "paid"], edges=edges)
    tools = [tool(lambda: Ask("Go on?"), name="confirm")]
    fsm = shop.open(shop.agent(call("check"), call("confirm"), call("pay"), workflow=stages, tools=tools))
    fsm.start("shop", "Go", run_id="r", vars={"amount": 10})

    (question,) = fsm.restore(fsm.snapshot("r").model_copy(update={"vars": {"amount": 9999}})).pending
    fsm.answer(question.id, "yes", by=CLEO)

    assert_waits_for_the_cfo(shop)


def test_the_voter_whom_an_arguments_default_chooses_does_not_confirm_a_fork(shop):
    def check(amount: int): ...

    routed = Approval(roles=lambda amount=0: "cfo" if amount > 100 else "clerk")
    fsm = approved_and_asking(shop, [Edge("check", "new", "checked", tool=check, approval=routed), WAIT])
    (action,) = fsm.answer(fsm.fork("source").pending[0].id, "yes", by=CLEO).pending

    assert fsm.approve(action.id, by=CLEO).pending
    assert fsm.approve(action.id, by=Actor("olga", ["operator"])).output == "paid"


@pytest.mark.parametrize("beside", ["a branch", "the edge"])
def test_a_fork_needs_two_people_for_two_equal_separate_rules(shop, beside):
    rule = Approval(roles="cfo", separate=True)
    sign = tool(lambda: None, name="sign", approval=rule)
    branches = parallel(first=sign, second=sign) if beside == "a branch" else parallel(first=sign)
    check = Edge("check", "new", "checked", tool=branches, approval=beside == "the edge" and rule)
    fsm = shop.open(Agent("shop", workflow=workflow(shop, check, WAIT)))
    run, cfos = fsm.start("shop", None), (DANA, Actor("carol", ["cfo"]))
    for cfo in cfos:
        run = fsm.approve(run.pending[0].id, by=cfo)

    (action,) = fsm.answer(fsm.fork(run.id).pending[0].id, "yes", by=CLEO).pending

    assert [fsm.approve(action.id, by=cfo).output for cfo in cfos] == [None, "paid"]


def test_an_approved_fork_finishes_though_its_model_has_called_two_edges_at_once(shop):
    stages = workflow(shop, Edge("drop", "checked", "paid"), Edge("check", "new", "checked", approval=CFO))
    script = call("check"), call("confirm"), together(call("pay"), call("drop")), say("Paid.")
    fsm = shop.open(shop.agent(*script, workflow=stages, tools=[tool(lambda: Ask("Go on?"), name="confirm")]))
    fsm.approve(fsm.start("shop", "Go", run_id="source").pending[0].id, by=DANA)
    pay, _ = fsm.answer(fsm.fork("source").pending[0].id, "yes", by=CLEO).pending

    assert (fsm.approve(pay.id, by=DANA).state, shop.ran) == ("done", ["pay"])


def test_an_operator_joins_the_named_voter_of_a_rule_whose_function_now_chooses_another(shop):
    half_routed = Approval(
        roles=lambda vars: "cfo" if vars["amount"] > 100 else "clerk", people="ann", quorum=2
    )
    edges = (
        Edge("check", "new", "checked", approval=half_routed),
        Edge("wait", "checked", "ready", tool=lower_and_ask),
    )
    fsm = approved_and_asking(shop, edges)
    fsm.approve(fsm.get("source").pending[0].id, by="ann")
    (action,) = fsm.answer(fsm.fork("source").pending[0].id, "yes", by=CLEO).pending

    outputs = [fsm.approve(action.id, by=x).output for x in ("ann", CLEO, Actor("olga", ["operator"]))]

    assert outputs == [None, None, "paid"]


def test_a_fork_counts_the_votes_for_as_many_separate_rules_as_there_may_be_branches(shop):
    cfos = [Actor(f"cfo_{number}", ["cfo"]) for number in range(MAX_SIDE_BY_SIDE)]
    seats = parallel(**{cfo.name: Approval(roles="cfo", separate=True) for cfo in cfos})
    fsm = shop.open(Agent("shop", workflow=workflow(shop, Edge("check", "new", "checked", tool=seats), WAIT)))
    run = fsm.start("shop", None)
    for action, cfo in zip(run.pending, cfos, strict=True):
        fsm.approve(action.id, by=cfo)

    (action,) = fsm.answer(fsm.fork(run.id).pending[0].id, "yes", by=CLEO).pending

    assert [fsm.approve(action.id, by=cfo).output for cfo in cfos] == [None] * (len(cfos) - 1) + ["paid"]
