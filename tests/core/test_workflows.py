"""Workflows: their definition, their proofs, and runs through them with and without a model."""

from decimal import Decimal
from enum import Enum, StrEnum

import pytest
from pydantic import BaseModel

from fsm_agent import (
    ActionClosed,
    Actor,
    Agent,
    Approval,
    Ask,
    Edge,
    InvalidInput,
    InvalidTransition,
    NotAllowed,
    ToolContext,
    Wait,
    Workflow,
    tool,
)
from fsm_agent.testing import ScriptedModel, call, say, together
from tests.support.agents import NOTE, REFUND, refused, results, said
from tests.support.agents import shop as shop

MANAGER = Actor("dana", roles=["manager"])
SUBMIT, ACCEPT, PAY = call("submit"), call("accept"), call("pay", amount=90)


def flow(*edges, initial="a", final="z", **options):
    return Workflow("flow", initial=initial, final=final, edges=edges, **options)


def arrows(edges):
    return [(edge.trigger, edge.source, edge.dest) for edge in edges]


def stages(fsm, run_id="r"):
    entered = [line.stage for line in fsm.history(run_id)]
    return [stage for stage, before in zip(entered, [None, *entered], strict=False) if stage != before]


def expense(shop, review="review", guard=None, on_reject="declined", **approval):
    def pay(amount: int) -> str:
        """Send the money."""
        shop.ran.append(f"pay {amount}")
        return "sent"

    gate = Approval(roles=["manager"], **approval)
    edges = [
        Edge("submit", "draft", review),
        Edge("accept", review, "accepted", approval=gate, on_reject=on_reject),
        Edge("pay", "accepted", "paid", tool=pay, guard=guard),
    ]
    return Workflow("expense", initial="draft", final=["paid", *filter(None, [on_reject])], edges=edges)


def unattended(shop, workflow, vars=None, clock=None, **options):
    fsm = shop.open(Agent("flow", workflow=workflow, **options), clock=clock)
    return fsm, fsm.start("flow", "go", run_id="r", vars=vars)


@tool
def mark(ctx: ToolContext, ready: bool) -> str:
    ctx.vars["ready"] = ready
    return "marked"


# Definitions


def test_an_edge_may_be_an_edge_a_dict_or_a_list_with_one_source_several_or_all():
    workflow = flow(
        Edge("one", "a", "b"),
        {"trigger": "two", "source": ["a", "b"], "dest": "c"},
        ["again", "c", "="],
        ("stay", "b", None),
        {"trigger": "quit", "source": "*", "dest": "z"},
    )
    assert workflow.stages == ("a", "b", "c", "z")
    assert arrows(workflow.edges) == [
        ("one", "a", "b"),
        ("two", "a", "c"),
        ("two", "b", "c"),
        ("again", "c", "c"),
        ("stay", "b", "b"),
        *(("quit", stage, "z") for stage in "abc"),
    ]
    assert [edge.trigger for edge in workflow.edges_from("b")] == ["two", "stay", "quit"]


def test_a_stage_may_be_a_member_of_an_enum(shop):
    plain, text = Enum("Plain", "OPEN"), StrEnum("Text", "SHUT")
    workflow = flow(["shut", plain.OPEN, text.SHUT], initial=plain.OPEN, final=text.SHUT)
    fsm, _ = unattended(shop, workflow)
    assert stages(fsm) == ["OPEN", "shut"]
    assert arrows(workflow.unapproved_path(text.SHUT)) == [("shut", "OPEN", "shut")]


def test_a_trigger_may_have_a_name_that_transitions_uses_itself(shop):
    workflow = flow(["state", "a", "b"], ["trigger", "b", "c"], ["to_a", "c", "z"])
    assert unattended(shop, workflow)[1].output == "z"


async def later(vars):
    return True


GO, AS_DICT = ["go", "a", "z"], {"trigger": "go", "source": "a", "dest": "z"}
BAD = {
    "unknown stage 'x'": lambda: flow(GO, initial="x"),
    "unknown stage 'y'": lambda: flow(GO, final=["z", "y"]),
    "unknown stage 'zz'": lambda: flow(GO, ["other", "a", "zz"], stages=["a", "z"]),
    "unreachable.*'b'": lambda: flow(GO, ["back", "b", "a"]),
    "unreachable.*'spare'": lambda: flow(GO, stages=["a", "z", "spare"]),
    "dead end.*'b'": lambda: flow(GO, ["off", "a", "b"]),
    "dead end.*'b', 'c'": lambda: flow(GO, ["off", "a", "b"], ["on", "b", "c"], ["back", "c", "b"]),
    "duplicate edge: go": lambda: flow(GO, ["go", "*", "z"]),
    "no final stage": lambda: flow(GO, final=[]),
    "no source": lambda: flow(["go", [], "z"]),
    "no approval or tool": lambda: flow(Edge(*GO, on_reject="a")),
    "must be an Edge": lambda: flow({"trigger": "go", "source": "a"}),
    "after, which cannot be made durable": lambda: flow(AS_DICT | {"after": id}),
    "guard of edge go must be": lambda: flow(AS_DICT | {"conditions": "is_ready"}),
    "must take one argument": lambda: Edge(*GO, guard=lambda: True),
    "guard of edge go": lambda: Edge(*GO, guard=later),
    "amount": lambda: Edge(*GO, approval=Approval(when=lambda amount: amount > 5)),
    "for a model, a trigger": lambda: Agent("x", model=ScriptedModel([]), workflow=flow(["go on", "a", "z"])),
    "has no model": lambda: Agent("x", workflow=flow(GO), tools=[mark]),
}


@pytest.mark.parametrize("problem", BAD)
def test_a_bad_definition_is_refused_when_it_is_built(problem):
    with pytest.raises(InvalidInput, match=problem):
        BAD[problem]()


CLERK = Agent("clerk", model=ScriptedModel([]))


@pytest.mark.parametrize(
    ("edge", "free"),
    [
        (Edge(*GO, tool=mark), mark),
        (Edge(*GO, tool=mark), tool(mark.function, name="other")),
        (Edge("mark", "a", "z"), mark),
        (Edge(*GO, tool=CLERK.as_tool()), CLERK.as_tool()),
    ],
    ids=["the tool", "its function", "its name", "a child agent"],
)
def test_what_an_edge_runs_cannot_also_be_a_free_tool(edge, free):
    with pytest.raises(InvalidInput, match="also a free tool"):
        Agent("x", model=ScriptedModel([]), workflow=flow(edge), tools=[free])


# Proofs


def test_a_stage_behind_a_gate_has_no_unapproved_path(shop):
    workflow = expense(shop)
    assert workflow.unapproved_path("paid") is None
    assert workflow.unapproved_path("draft") == []
    assert arrows(workflow.unapproved_path("review")) == [("submit", "draft", "review")]
    with pytest.raises(InvalidInput, match="no stage 'payed'"):
        workflow.unapproved_path("payed")


def test_the_approval_of_an_edges_tool_is_a_gate():
    assert flow(Edge(*GO, tool=tool(mark.function, approval=True))).unapproved_path("z") is None


def test_a_conditional_approval_and_a_guard_are_no_gates():
    edge = Edge(*GO, tool=mark, approval=Approval(when=lambda ready: ready), guard=lambda vars: False)
    assert arrows(flow(edge).unapproved_path("z")) == [("go", "a", "z")]


def test_a_long_way_round_a_gate_is_found():
    workflow = flow(Edge(*GO, approval=True), ["one", "a", "b"], ["two", "b", "c"], ["three", "c", "z"])
    assert [edge.trigger for edge in workflow.unapproved_path("z")] == ["one", "two", "three"]


def test_a_rejection_is_a_way_with_no_yes():
    path = flow(Edge(*GO, approval=True, on_reject="b"), ["anyway", "b", "z"]).unapproved_path("z")
    assert [(edge.dest, edge.rejected) for edge in path] == [("b", True), ("z", False)]


# With a model


def test_a_run_goes_through_its_stages_across_processes(connect, shop):
    def process():
        return connect(shop.agent(SUBMIT, ACCEPT, PAY, workflow=expense(shop)))

    run = process().start("shop", "taxi", run_id="r")
    assert (run.stage, run.pending[0].prompt) == ("review", "Go from review to accepted?")
    assert [each.id for each in connect().runs(stage="review")] == ["r"]
    run = process().approve(run.pending[0].id, by=MANAGER)
    assert (run.state, run.stage, shop.ran) == ("done", "paid", ["pay 90"])
    assert stages(connect()) == ["draft", "review", "accepted", "paid"]
    assert connect().runs(stage="review") == []


def test_a_model_is_offered_the_edges_of_its_stage_beside_the_free_tools(shop):
    fsm, run = shop.start(SUBMIT, ACCEPT, PAY, workflow=expense(shop))
    fsm.approve(run.pending[0].id, by=MANAGER)
    free = [each.name for each in shop.tools]
    offered = [[spec.name for spec in request.tools] for request in shop.requests]
    assert offered == [["submit", *free], ["accept", *free], ["pay", *free], free]
    request = shop.requests[2]
    assert "stage 'accepted'" in request.instructions
    assert request.tools[0].description.startswith("Send the money.")
    assert list(request.tools[0].json_schema["properties"]) == ["amount"]


def test_a_model_cannot_fire_an_edge_of_another_stage(shop):
    _, run = shop.start(PAY, SUBMIT, ACCEPT, workflow=expense(shop))
    assert (
        "pay is not an edge of the current stage, 'draft'; its edges are: submit" in results(run)[0].content
    )
    assert (run.stage, shop.ran) == ("review", [])


def test_a_model_cannot_end_the_run_in_a_stage_that_is_not_final(shop):
    _, run = shop.start(SUBMIT, say("All paid!"), workflow=expense(shop), max_turns=3)
    assert (run.state, run.stage, run.output) == ("failed", "review", None)
    assert "cannot end in stage 'review'" in said(run)[1] and "accept" in said(run)[1]


def test_a_model_may_go_on_from_a_final_stage(shop):
    fsm, run = shop.start(call("go"), call("reopen"), call("go"), workflow=flow(GO, ["reopen", "z", "a"]))
    assert (run.state, stages(fsm)) == ("done", ["a", "z", "a", "z"])


def test_an_edge_whose_tool_fails_leaves_the_stage_as_it_is(shop):
    workflow = flow(Edge(*GO, tool=lambda: 1 / 0, on_reject="z"))
    _, run = shop.start(call("go"), workflow=workflow, max_turns=1)
    assert run.stage == "a" and "ZeroDivisionError" in results(run)[0].content


def test_an_edge_fires_only_while_its_guard_holds(shop):
    script = call("go"), call("mark", ready=False), call("go"), call("mark", ready=True), call("go")
    _, run = shop.start(*script, tools=[mark], workflow=flow(Edge(*GO, guard=lambda vars: vars["ready"])))
    raised, _, false, _, true = results(run)
    assert "raised KeyError" in raised.content and "does not hold" in false.content
    assert not true.is_error and run.stage == "z"


def test_a_guard_is_checked_again_when_its_approved_call_starts(shop):
    workflow = flow(Edge(*GO, approval=True, guard=lambda vars: vars["ready"]))
    script = call("mark", ready=True), together(REFUND, call("mark", ready=False), call("go"))
    fsm, run = shop.start(*script, tools=[mark], workflow=workflow, max_turns=2)
    refund, go = run.pending
    fsm.approve(go.id, by="dana")
    run = fsm.approve(refund.id, by="dana")
    assert run.stage == "a" and "does not hold" in results(run)[-1].content


def test_of_two_edges_in_one_reply_the_first_fires_and_the_other_is_withdrawn(shop):
    workflow = flow(Edge(*GO, approval=True), Edge("off", "a", "y", approval=True), final=["y", "z"])
    fsm, run = shop.start(together(call("go"), call("off"), NOTE), workflow=workflow)
    go, off = run.pending
    assert fsm.approve(off.id, by="dana").stage == "a"
    run = fsm.approve(go.id, by="dana")
    assert (run.state, run.stage, shop.ran) == ("done", "z", ["note hi"])
    assert fsm.action(off.id).status == "withdrawn" and "gone on to stage 'z'" in results(run)[1].content


def test_one_reply_cannot_take_two_steps(shop):
    workflow = flow(["on", "a", "b"], ["on", "b", "z"], ["end", "b", "z"])
    _, run = shop.start(together(call("on"), call("on"), call("end")), workflow=workflow, max_turns=1)
    assert (run.stage, [each.is_error for each in results(run)]) == ("b", [False, True, True])


def test_a_rejection_leads_to_on_reject_even_in_a_process_without_the_code(connect, shop):
    fsm = connect(shop.agent(SUBMIT, ACCEPT, workflow=expense(shop)))
    run = connect().reject(fsm.start("shop", "taxi").pending[0].id, by=MANAGER)
    assert run.stage == "declined"
    assert fsm.drive(run.id).state == "done"


def test_without_on_reject_a_rejection_leaves_the_stage_as_it_is(shop):
    fsm, run = shop.start(SUBMIT, ACCEPT, ACCEPT, workflow=expense(shop, on_reject=None))
    again = fsm.reject(run.pending[0].id, by=MANAGER)
    assert again.stage == "review" and again.pending[0].id != run.pending[0].id


def test_steering_skips_an_edge_without_leading_to_on_reject(shop):
    fsm, _ = shop.start(SUBMIT, ACCEPT, workflow=expense(shop), max_turns=2)
    assert fsm.steer("r", "wait").stage == "review"


@pytest.mark.parametrize(
    "options",
    [{"approval": Approval(expires=60)}, {"tool": lambda: Wait("built", timeout=60)}],
    ids=["approval", "wait"],
)
def test_a_deadline_leads_to_on_reject(shop, clock, options):
    fsm, _ = unattended(shop, flow(Edge(*GO, on_reject="y", **options), final=["y", "z"]), clock=clock)
    clock.advance(61)
    fsm.work(until_idle=True)
    assert fsm.get("r").output == "y"


def test_an_edge_that_asks_moves_with_the_answer_or_to_on_reject(shop):
    fsm, run = unattended(shop, flow(Edge(*GO, tool=lambda: Ask("Which?"), on_reject="y"), final=["y", "z"]))
    assert run.stage == "a"
    assert fsm.answer(run.pending[0].id, "this", by="dana").output == "z"
    assert fsm.reject(fsm.start("flow", "go").pending[0].id, by="dana").output == "y"


# With no model


def test_with_no_model_edges_fire_by_themselves_with_arguments_from_vars(connect, shop):
    def process():
        return connect(Agent("flow", workflow=expense(shop)))

    connect().start("flow", "taxi", run_id="r", vars={"amount": 90, "other": 1})
    (action,) = process().drive("r").pending
    run = process().approve(action.id, by=MANAGER)
    assert (run.state, run.output, shop.ran) == ("done", "paid", ["pay 90"])


@pytest.mark.parametrize(("amount", "stage"), [(5, "small"), (50, "medium"), (500, "z"), (13, "z")])
def test_the_first_edge_whose_guard_holds_fires(shop, amount, stage):
    medium = {"conditions": [lambda vars: vars["amount"] < 100], "unless": lambda vars: vars["amount"] == 13}
    workflow = flow(
        Edge("small", "a", "small", guard=lambda vars: vars["amount"] < 10),
        {"trigger": "medium", "source": "a", "dest": "medium", **medium},
        ["any other amount", "a", "z"],
        final=["small", "medium", "z"],
    )
    assert unattended(shop, workflow, {"amount": amount})[1].output == stage


def test_guards_and_tools_get_typed_vars(shop):
    class Claim(BaseModel):
        amount: Decimal = Decimal("4.50")

    def pay(amount: Decimal):
        shop.ran.append(amount)

    workflow = flow(Edge(*GO, tool=pay, guard=lambda vars: vars.amount < 5))
    shop.open(Agent("flow", workflow=workflow, vars=Claim)).start("flow", "go")
    assert shop.ran == [Decimal("4.50")]


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"guard": lambda vars: False}, "no edge can leave stage 'a'"),
        ({"tool": lambda: 1 / 0}, "ZeroDivisionError"),
        ({"tool": mark}, "ready"),
    ],
    ids=["no guard holds", "the tool raises", "a var is missing"],
)
def test_with_no_model_an_edge_that_cannot_be_taken_fails_the_run(shop, options, error):
    _, run = unattended(shop, flow(Edge(*GO, **options)))
    assert (run.state, run.stage) == ("failed", "a") and error in run.error


def test_with_no_model_a_rejection_without_on_reject_fails_the_run_and_retry_asks_again(shop):
    fsm, run = unattended(shop, flow(Edge(*GO, approval=True)))
    assert fsm.reject(run.pending[0].id, by="dana").state == "failed"
    assert fsm.approve(fsm.retry("r").pending[0].id, by="dana").output == "z"


@pytest.mark.parametrize("read_only", [False, True])
def test_with_no_model_a_retry_asks_before_it_repeats_a_tool_that_ran_and_then_waited(shop, read_only):
    def pay():
        shop.ran.append("pay")
        return Ask("Has it arrived?")

    fsm, run = unattended(shop, flow(Edge(*GO, tool=tool(pay, read_only=read_only))))
    assert fsm.reject(run.pending[0].id, by="dana").state == "failed"
    (action,) = fsm.retry("r").pending
    assert ("was not undone" in action.prompt, len(shop.ran)) == ((False, 2) if read_only else (True, 1))


def test_with_no_model_a_retry_asks_before_it_repeats_a_child_that_failed(shop):
    def pay():
        shop.ran.append("pay")

    model = ScriptedModel([call("pay")])
    child = Agent("payer", model=model, tools=[pay], max_turns=1)
    fsm, run = unattended(shop, flow(Edge(*GO, tool=child.as_tool())))
    assert run.state == "failed"
    (action,) = fsm.retry("r").pending
    assert "has no undo still stands" in action.prompt and shop.ran == ["pay"]


def test_with_no_model_a_loop_ends_at_max_turns(shop):
    _, run = unattended(shop, flow(["spin", "a", "="], GO), max_turns=3)
    assert "max_turns=3" in run.error and len(results(run)) == 3


@pytest.mark.parametrize("command", ["steer", "follow_up"])
def test_with_no_model_a_message_is_refused(shop, command):
    fsm, _ = unattended(shop, expense(shop))
    with refused(fsm, InvalidInput, "no model"):
        getattr(fsm, command)("r", "hurry")


# Deploys and moves


def test_a_run_whose_stage_a_deploy_removed_stops_and_can_be_moved(connect, shop):
    (old,) = connect(Agent("flow", workflow=expense(shop))).start("flow", "go", vars={"amount": 9}).pending
    fsm = connect(Agent("flow", workflow=expense(shop, review="audit")))
    run = fsm.approve(old.id, by=MANAGER)
    assert run.state == "failed" and "stage 'review', which workflow expense no longer has" in run.error
    assert fsm.retry(run.id).state == "failed"

    (new,) = fsm.move(run.id, "audit", by="ops", reason="renamed").pending
    assert (fsm.action(old.id).status, shop.ran) == ("withdrawn", [])
    (line,) = [each for each in fsm.history(run.id) if each.trigger == "move"]
    assert (line.by, line.stage) == ("ops", "audit") and "renamed" in line.detail
    assert fsm.approve(new.id, by=MANAGER).output == "paid"


def test_an_approval_does_not_count_for_an_edge_that_a_deploy_has_pointed_elsewhere(connect):
    def process(dest):
        return connect(Agent("flow", workflow=flow(Edge("go", "a", dest, approval=True), final=dest)))

    run = process("z").approve(process("y").start("flow", "go").pending[0].id, by="dana")
    assert (run.stage, run.pending[0].prompt) == ("a", "Go from a to z?")


def test_an_approved_edge_that_a_deploy_removed_does_not_fire(connect):
    (action,) = connect(Agent("flow", workflow=flow(Edge(*GO, approval=True)))).start("flow", "go").pending
    run = connect(Agent("flow", workflow=flow(["other", "a", "z"]))).approve(action.id, by="dana")
    assert (run.state, run.stage) == ("failed", "a") and "unknown tool" in run.error


def test_a_run_whose_agent_gains_a_workflow_begins_in_its_initial_stage(connect, shop):
    (action,) = connect(shop.agent(REFUND)).start("shop", "help").pending
    run = connect(shop.agent(REFUND, workflow=flow(GO), max_turns=2)).approve(action.id, by="dana")
    assert (run.stage, shop.ran) == ("a", ["refund A 90"]) and "cannot end in stage 'a'" in said(run)[-1]


def test_a_move_withdraws_what_was_pending_and_passes_no_gate(shop):
    fsm, run = unattended(shop, expense(shop), {"amount": 9})
    assert fsm.move("r", "accepted", by="ops").output == "paid"
    with pytest.raises(ActionClosed):
        fsm.approve(run.pending[0].id, by=MANAGER)


def test_a_move_needs_a_known_stage_a_name_and_a_run_that_can_go_on(shop):
    fsm = shop.open(Agent("flow", workflow=expense(shop)), shop.agent(REFUND))
    run, plain = fsm.start("flow", "go"), fsm.start("shop", "help")
    with refused(fsm, InvalidInput, "payed"):
        fsm.move(run.id, "payed", by="ops")
    with refused(fsm, InvalidInput, "needs `by`"):
        fsm.move(run.id, "paid", by=None)
    with refused(fsm, InvalidInput, "no workflow"):
        fsm.move(plain.id, "paid", by="ops")
    fsm.cancel(run.id)
    with refused(fsm, InvalidTransition):
        fsm.move(run.id, "paid", by="ops")


# Snapshots


def test_a_fork_behind_a_gate_asks_for_that_gate_again(shop):
    fsm, run = unattended(shop, expense(shop), {"amount": 9})
    fsm.approve(run.pending[0].id, by=MANAGER)
    version = next(line.version for line in fsm.history("r") if line.stage == "accepted")
    (action,) = fsm.drive(fsm.fork("r", version).id).pending
    assert "restored to stage accepted" in action.prompt and shop.ran == ["pay 9"]
    with refused(fsm, NotAllowed):
        fsm.approve(action.id, by="sam")
    assert fsm.approve(action.id, by=MANAGER).output == "paid"


def test_a_snapshot_that_claims_a_stage_owes_its_gates_once(shop):
    workflow = flow(
        Edge("gate", "a", "b", approval=Approval(roles=["manager"])), ["on", "b", "c"], ["end", "c", "z"]
    )
    fsm = shop.open(Agent("flow", workflow=workflow))
    fsm.start("flow", "go", run_id="r", drive=False)
    fsm.restore(fsm.snapshot("r").model_copy(update={"stage": "b"}))
    (action,) = fsm.drive("r").pending
    assert (action.tool, *action.policy[0].roles) == ("on", "manager")
    assert fsm.approve(action.id, by=MANAGER).output == "z"


def test_a_fork_before_any_gate_asks_for_nothing_more(shop):
    fsm, _ = unattended(shop, expense(shop), {"amount": 9})
    (action,) = fsm.fork("r").pending
    assert fsm.approve(action.id, by=MANAGER).output == "paid"


def test_a_snapshot_cannot_lead_a_rejection_past_a_gate(connect, shop):
    fsm, bare = connect(Agent("flow", workflow=expense(shop))), connect()
    fsm.start("flow", "go", run_id="r", vars={"amount": 9})
    snapshot = fsm.snapshot("r")
    (action,) = snapshot.pending
    move = action.move.model_copy(update={"on_reject": "accepted"})
    changed = action.model_copy(update={"id": "0" * 32, "move": move})
    run = bare.restore(snapshot.model_copy(update={"pending": [changed]}))
    bare.reject(run.pending[0].id, by=MANAGER)
    fsm.drive("r")
    assert shop.ran == []


def test_a_snapshot_that_claims_a_gated_final_stage_does_not_end_there_unconfirmed(shop):
    fsm, _ = unattended(shop, expense(shop), {"amount": 90})
    early = fsm.snapshot("r", 1).model_copy(update={"stage": "paid"})
    fsm.restore(early)
    run = fsm.drive("r")
    assert (run.state, "nobody has since approved" in run.error) == ("failed", True)
    assert fsm.move("r", "paid", by="ops").state == "done"


def test_a_claimed_stage_asks_for_the_approvals_of_every_way_there_and_of_every_tier(shop):
    tiers = [Approval(), Approval(when=lambda vars: vars["amount"] > 500, roles="cfo")]
    workflow = flow(
        Edge("small", "a", "b", approval=True, guard=lambda vars: vars["amount"] < 100),
        Edge("big", "a", "b", approval=tiers),
        Edge("pay", "b", "z"),
    )
    fsm, _ = unattended(shop, workflow, {"amount": 9999})
    fsm.restore(fsm.snapshot("r", 1).model_copy(update={"stage": "b"}))
    (action,) = fsm.drive("r").pending
    assert fsm.approve(action.id, by="intern").state == "awaiting_input"
    assert fsm.approve(action.id, by=Actor("kim", "cfo")).state == "done"


def test_an_approval_whose_prompt_was_made_from_other_vars_is_asked_for_again(shop):
    gate = Approval(prompt=lambda vars: f"Ready: {vars.get('ready')}?")
    script = together(call("mark", ready=True), call("go"))
    fsm, run = shop.start(script, tools=[mark], workflow=flow(Edge("go", "a", "z", approval=gate)))
    assert run.pending[0].prompt == "Ready: None?"
    run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.stage, run.pending[0].prompt) == ("a", "Ready: True?")


def test_a_run_whose_agent_has_lost_its_workflow_does_not_end_in_its_stage(shop, connect):
    run = connect(shop.agent(REFUND, workflow=expense(shop))).start("shop", "go")
    run = connect(shop.agent(REFUND)).reject(run.pending[0].id, by="dana")
    assert (run.state, "no longer has a workflow" in run.error) == ("failed", True)
