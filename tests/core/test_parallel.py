"""`parallel`: branches that are asked for and made side by side, and that succeed or are undone together."""

import asyncio
import json
import threading
from dataclasses import replace
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, Field, SecretStr

from fsm_agent import (
    ActionClosed,
    Actor,
    Agent,
    Approval,
    Ask,
    AsyncOrchestrator,
    Edge,
    File,
    InDoubt,
    InvalidInput,
    InvalidTransition,
    Message,
    NotAllowed,
    Orchestrator,
    RunBusy,
    Snapshot,
    ToolContext,
    Wait,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.definitions.proofs import Claim
from fsm_agent.testing import ScriptedModel, call, say, together
from fsm_agent.values.actions import Move
from fsm_agent.values.masking import Mask
from fsm_agent.values.merging import merged
from fsm_agent.values.records import BranchSpec
from tests.support.agents import NOTE, PATIENCE, REFUND, Gate, results
from tests.support.agents import shop as shop
from tests.support.servers import wait_until

SAL, LEE, FAY = Actor("sal", "security"), Actor("lee", "legal"), Actor("fay", "finance")
EVERYONE = Actor("eve", ["security", "legal", "finance"])


class Change:
    """A change that security and legal review at once. `ran` lists the side effects."""

    def __init__(self):
        self.ran = []

    def branch(self, name, then=None, *, undo=True, **options):
        def review(ticket: str, ctx: ToolContext):
            self.ran.append(name)
            return then(ctx) if then else f"{name} ok for {ticket}"

        options.setdefault("approval", Approval(roles=name))
        return tool(review, name=f"{name}_review", undo=self.undo(name) if undo is True else undo, **options)

    def undo(self, name):
        return lambda result: self.ran.append(f"undo {name}")

    def agent(self, *, approval=False, vars=None, **branches):
        branches = {name: self.branch(name) for name in ("security", "legal")} | branches
        fork = parallel(**{name: each for name, each in branches.items() if each})
        edge = Edge("review", "new", "reviewed", tool=fork, approval=approval, on_reject="declined")
        workflow = Workflow("change", initial="new", final=["reviewed", "declined"], edges=[edge])
        return Agent("change", workflow=workflow, vars=vars)


@pytest.fixture
def change():
    return Change()


def start(fsm, **vars):
    return fsm.start("change", "A change", run_id="r", vars={"ticket": "T-1"} | vars)


def waiting(fsm, run_id="r"):
    """The pending actions, by their branches' names."""
    return {each.branch.name if each.branch else each.tool: each for each in fsm.get(run_id).pending}


def approve(fsm, name, by=EVERYONE, **options):
    return fsm.approve(waiting(fsm)[name].id, by=by, **options)


def reject(fsm, name, **options):
    return fsm.reject(waiting(fsm)[name].id, by=EVERYONE, **options)


def fail(ctx):
    raise RuntimeError("the scanner is down")


def doubt(ctx):
    raise InDoubt("no answer")


def test_all_branches_are_pending_at_once_and_each_starts_when_its_own_is_approved(connect, change):
    run = start(connect(change.agent()))
    assert [(each.tool, each.args) for each in run.pending] == [
        ("security_review", {"ticket": "T-1"}),
        ("legal_review", {"ticket": "T-1"}),
    ]
    other = connect(change.agent())
    with pytest.raises(NotAllowed):
        approve(other, "legal", SAL)

    run = approve(other, "legal", LEE)
    assert (run.state, run.stage, change.ran) == ("awaiting_input", "new", ["legal"])

    run = approve(connect(change.agent()), "security", SAL)
    assert (run.output, change.ran) == ("reviewed", ["legal", "security"])
    told = {"security": "security ok for T-1", "legal": "legal ok for T-1"}
    assert run.vars == {"ticket": "T-1"} | told
    assert [json.loads(each.content) for each in results(run)] == [told]


def test_a_rejection_withdraws_the_others_undoes_what_happened_and_takes_on_reject(connect, change):
    fsm = connect(change.agent(finance=change.branch("finance"), log=change.branch("log", approval=False)))
    start(fsm)
    approve(fsm, "security")
    unanswered = waiting(fsm)["finance"]

    run = reject(fsm, "legal", reason="no licence")

    assert (run.state, run.output) == ("done", "declined")
    assert change.ran == ["log", "security", "undo security", "undo log"]
    assert "no licence" in results(run)[0].content
    with pytest.raises(ActionClosed, match="branch legal did not succeed"):
        fsm.approve(unanswered.id, by=FAY)


def test_a_deadline_counts_as_a_rejection(shop, change, clock):
    fsm = shop.open(change.agent(legal=change.branch("legal", approval=Approval(expires=60))), clock=clock)
    start(fsm)
    approve(fsm, "security")
    clock.advance(61)
    fsm.work(until_idle=True)
    assert (fsm.get("r").output, change.ran) == ("declined", ["security", "undo security"])


def test_a_branch_that_raises_fails_the_edge_as_one_tool_would(shop, change):
    fsm = shop.open(change.agent(legal=change.branch("legal", fail)))
    start(fsm)
    approve(fsm, "security")
    run = approve(fsm, "legal")
    assert (run.state, run.stage, change.ran) == ("failed", "new", ["security", "legal", "undo security"])
    assert "the scanner is down" in run.error


def test_a_retry_of_the_run_asks_before_it_repeats_a_branch_that_stands(shop, change):
    attempts = iter([fail, lambda ctx: "ok"])
    legal = change.branch("legal", lambda ctx: next(attempts)(ctx), approval=False)
    fsm = shop.open(change.agent(security=change.branch("security", approval=False, undo=None), legal=legal))
    assert start(fsm).state == "failed"
    (action,) = fsm.retry("r").pending
    assert "was not undone" in action.prompt and sorted(change.ran) == ["legal", "legal", "security"]


def failing_once(change):
    attempts = iter([fail, lambda ctx: "ok"])
    return change.branch("legal", lambda ctx: next(attempts)(ctx))


@pytest.mark.parametrize("undo", [None, True])
@pytest.mark.parametrize("returned", [Ask("Sure?"), Wait(signal="scanned")])
def test_a_retry_asks_before_it_repeats_a_branch_that_ran_and_then_waited(shop, change, returned, undo):
    security = change.branch("security", lambda ctx: returned, approval=False, undo=undo)
    fsm = shop.open(change.agent(security=security, legal=failing_once(change)))
    start(fsm)
    assert approve(fsm, "legal").state == "failed"
    fsm.retry("r")
    is_asked = waiting(fsm)["security"].kind == "approval"
    assert (is_asked, change.ran.count("security")) == ((False, 2) if undo else (True, 1))


@pytest.mark.parametrize("last", [say("Scanned."), call("confirm")], ids=["done", "cancelled"])
def test_a_retry_asks_before_it_repeats_a_child_whose_calls_may_stand(shop, change, last):
    scan = change.branch("security", approval=False, undo=None)
    model = ScriptedModel([call("security_review", ticket="T-1"), last])
    child = Agent("scanner", model=model, tools=[scan, tool(lambda: Ask("Sure?"), name="confirm")])
    fsm = shop.open(change.agent(security=child, legal=failing_once(change)))
    start(fsm)
    assert approve(fsm, "legal").state == "failed"
    fsm.retry("r")
    assert "has no undo still stands" in waiting(fsm)["security"].prompt
    assert change.ran == ["security", "legal"]


def test_a_retry_asks_before_it_repeats_a_branch_whose_result_did_not_fit_its_var(shop, change):
    class Vars(BaseModel):
        ticket: str
        security: int = 0

    security = change.branch("security", approval=False, undo=None)
    fsm = shop.open(change.agent(security=security, vars=Vars))
    assert start(fsm).state == "failed"
    fsm.retry("r")
    assert "was not undone" in waiting(fsm)["security"].prompt and change.ran == ["security"]


def test_a_fork_asks_before_it_repeats_a_branch_that_stands(shop, change):
    attempts = iter([fail, lambda ctx: "ok"])
    legal = change.branch("legal", lambda ctx: next(attempts)(ctx), approval=False)
    fsm = shop.open(change.agent(security=change.branch("security", approval=False, undo=None), legal=legal))
    assert fsm.fork(start(fsm).id, new_id="fork").state == "failed"
    (action,) = fsm.retry("fork").pending
    assert "was not undone" in action.prompt and change.ran.count("security") == 1


def test_a_model_is_told_what_was_undone_and_what_stands_and_may_call_again(shop, change):
    fork = parallel(
        "review",
        a=change.branch("a", approval=False),
        b=change.branch("b", approval=False, undo=None),
        legal=change.branch("legal"),
    )
    fsm, _ = shop.start(
        together(call("review", ticket="T-1"), NOTE), call("review", ticket="T-2"), tools=[fork]
    )
    assert shop.ran == []

    run = reject(fsm, "legal")

    told = json.loads(results(run)[0].content.partition("branches: ")[2])
    assert told == {
        "a": "The call ran, and was undone.",
        "b": "The call ran, and was not undone. Its result: b ok for T-1",
    }
    assert (shop.ran, list(waiting(fsm))) == (["note hi"], ["legal"])
    assert approve(fsm, "legal").output == "done"
    assert sorted(change.ran) == ["a", "a", "b", "b", "legal", "undo a"]


@pytest.mark.parametrize("transactional", [False, True])
def test_branches_run_at_once_and_all_their_changes_to_vars_are_kept(connect, url, change, transactional):
    both = threading.Barrier(2, timeout=PATIENCE)

    def work(name):
        def then(ctx):
            if not (transactional and url.startswith("sqlite")):  # SQLite has one writer at a time.
                both.wait()
            ctx.vars["notes"].append(name)
            ctx.vars[f"{name}_seen"] = True

        return change.branch(name, then, approval=False, transactional=transactional)

    fsm = connect(change.agent(security=work("security"), legal=work("legal")))
    heard = []
    fsm.subscribe(heard.append)
    run = start(fsm, notes=["first"])

    assert run.output == "reviewed" and run.vars["security_seen"] and run.vars["legal_seen"]
    assert sorted(run.vars["notes"]) == ["first", "legal", "security"]
    wait_until(lambda: len(heard) == len(fsm.history("r")), "every transition")


def test_a_branch_that_another_process_approves_starts_while_a_slow_one_runs(connect, change):
    gate = Gate()
    slow = change.branch("security", lambda ctx: gate.wait(), approval=False)
    fsm, inbox = connect(change.agent(security=slow)), connect()
    with gate.holding(start, fsm) as started:
        approve(inbox, "legal")
        wait_until(lambda: "legal" in inbox.get("r").vars, "the second branch")
    assert started.result().output == "reviewed"


def test_a_branch_is_retried_and_another_escalates_while_a_slow_one_runs(shop, change):
    gate, attempts = Gate(), iter([fail, lambda ctx: "ok"])
    fsm = shop.open(
        change.agent(
            security=change.branch("security", lambda ctx: gate.wait(), approval=False),
            legal=change.branch(
                "legal", approval=Approval(roles="legal", escalate_after=0.1, escalate_to="boss")
            ),
            flaky=change.branch(
                "flaky", lambda ctx: next(attempts)(ctx), approval=False, idempotent=True, retries=1
            ),
        )
    )
    with gate.holding(start, fsm):
        wait_until(lambda: "flaky" in fsm.get("r").vars and waiting(fsm)["legal"].escalated_at, "both")


def test_a_branch_in_flight_is_awaited_and_then_undone(connect, change):
    gate = Gate()
    fsm = connect(change.agent(security=change.branch("security", lambda ctx: gate.wait(), approval=False)))
    with gate.holding(start, fsm) as started:
        assert reject(connect(), "legal").state == "running"
    assert (started.result().output, change.ran) == ("declined", ["security", "undo security"])


@pytest.mark.parametrize(("verdict", "undone"), [("happened", ["undo security"]), ("not_happened", [])])
def test_a_doubt_is_settled_before_the_roll_back_and_cannot_be_retried(shop, change, verdict, undone):
    fsm = shop.open(change.agent(security=change.branch("security", doubt)))
    start(fsm)
    approve(fsm, "security")
    (action,) = reject(fsm, "legal").pending
    with pytest.raises(InvalidTransition, match="another branch"):
        fsm.resolve(action.id, "retry", by=SAL)
    assert fsm.resolve(action.id, verdict, by=SAL).output == "declined"
    assert change.ran == ["security", *undone]


def test_a_failed_undo_waits_for_a_person_who_may_give_it_up(shop, change):
    fsm = shop.open(change.agent(security=change.branch("security", undo=fail)))
    start(fsm)
    approve(fsm, "security")
    (action,) = reject(fsm, "legal").pending
    with pytest.raises(RunBusy):
        fsm.move("r", "reviewed", by="ops")
    run = fsm.resolve(action.id, "not_happened", by=SAL)
    assert run.output == "declined" and "could not be undone" in results(run)[0].content


def test_a_child_a_wait_and_a_bare_approval_are_branches(shop, change):
    clerk = shop.agent(REFUND, name="clerk")
    agent = change.agent(security=clerk, legal=Approval(roles="legal"), ci=lambda: Wait("built"))
    fsm = shop.open(agent)
    start(fsm, input="Refund it")
    assert list(waiting(fsm)) == ["refund", "legal", "ci"]

    fsm.signal("r", "built", {"passed": True})
    approve(fsm, "legal")
    run = approve(fsm, "refund")

    assert run.output == "reviewed"
    assert [run.vars[each] for each in ("security", "legal", "ci")] == ["done", "Approved.", {"passed": True}]


@pytest.mark.parametrize("child_is_done", [False, True])
def test_a_rejection_cancels_a_live_child_and_has_a_finished_one_undo(shop, change, child_is_done):
    script = call("book_review", ticket="T"), REFUND
    clerk = shop.agent(*script, name="clerk", tools=[change.branch("book", approval=False)])
    fsm = shop.open(change.agent(security=clerk))
    start(fsm, input="Book it")
    if child_is_done:
        approve(fsm, "refund")
    assert reject(fsm, "legal").output == "declined"
    assert ([each.state for each in fsm.runs(parent_id="r")], change.ran) == (
        ["cancelled"],
        ["book", "undo book"],
    )


def test_a_child_works_while_a_tool_beside_it_runs(shop, change):
    both = threading.Barrier(2, timeout=PATIENCE)
    clerk = shop.agent(lambda request: say(str(both.wait())), name="clerk")
    slow = change.branch("legal", lambda ctx: both.wait(), approval=False)
    assert start(shop.open(change.agent(security=clerk, legal=slow)), input="Go").output == "reviewed"


def test_cancel_undoes_the_branches_and_then_the_earlier_calls(connect, shop, change):
    tools = [
        parallel("review", security=change.branch("security"), legal=change.branch("legal")),
        change.branch("book", approval=False),
    ]
    agent = shop.agent(call("book_review", ticket="T"), call("review", ticket="T"), tools=tools)
    fsm = connect(agent)
    fsm.start("shop", "Go", run_id="r")
    approve(fsm, "legal")
    connect().cancel("r")
    fsm.work(until_idle=True)
    assert (fsm.get("r").state, change.ran) == ("cancelled", ["book", "legal", "undo legal", "undo book"])


def test_steering_rolls_the_call_back(shop, change):
    fork = parallel("review", security=change.branch("security"), legal=change.branch("legal"))
    fsm, _ = shop.start(call("review", ticket="T"), tools=[fork])
    approve(fsm, "legal")
    assert (fsm.steer("r", "Never mind").output, change.ran) == ("done", ["legal", "undo legal"])


def test_a_hold_starts_no_branch_and_a_move_undoes_none(shop, change):
    fsm = shop.open(change.agent(finance=change.branch("finance")))
    start(fsm)
    approve(fsm, "legal")
    fsm.hold("r")
    approve(fsm, "security")
    assert change.ran == ["legal"]
    fsm.unhold("r")
    assert (fsm.move("r", "reviewed", by="ops").output, change.ran) == ("reviewed", ["legal", "security"])
    assert fsm.pending() == []


def test_a_result_that_does_not_fit_its_var_fails_the_call(shop, change):
    class Vars(BaseModel):
        ticket: str
        security: str = ""
        legal: int = 7

    fsm = shop.open(change.agent(vars=Vars))
    start(fsm)
    run = approve(fsm, "legal")
    assert "does not fit the var legal" in run.error and change.ran == ["legal", "undo legal"]


def test_files_go_to_the_branches_and_come_back_in_the_result(shop):
    def stamp(invoice: File) -> File:
        return File(invoice.data + b" stamped", "text/plain", "stamped.txt")

    invoice = File(b"invoice", "text/plain", "invoice.txt")
    fork = parallel("both", stamped=tool(stamp, approval=True), legal=Approval())
    fsm, _ = shop.start(call("both", invoice=invoice.ref.handle), tools=[fork], input=invoice)
    assert waiting(fsm)["stamped"].files == [invoice.ref]
    approve(fsm, "stamped")
    ((made,),) = (each.files for each in results(approve(fsm, "legal")))
    assert fsm.file(made.digest).data == b"invoice stamped"


def test_a_secret_argument_stays_masked_in_every_branch(shop):
    got = []

    def use(token: SecretStr):
        got.append(token.get_secret_value())

    fork = parallel("both", a=tool(use, approval=True), b=tool(use, approval=True))
    fsm, _ = shop.start(call("both", token="hunter2-hunter2"), tools=[fork])
    assert "hunter2" not in repr(Mask((snapshot := fsm.snapshot("r")).messages)(snapshot))
    approve(fsm, "a")
    approve(fsm, "b")
    assert got == ["hunter2-hunter2"] * 2 and "hunter2" not in repr([fsm.actions(), fsm.history("r")])


# Approvals that a branch must meet beyond its own.


def payment(change, name, **options):
    def pay(amount: int, ctx: ToolContext, reference: str = Field(default_factory=lambda: uuid4().hex)):
        change.ran.append((name, amount, reference, ctx.approved_by))

    return tool(pay, name=name, **options)


def test_the_edges_own_approval_comes_first_and_covers_exactly_what_runs(shop, change):
    branches = {"security": payment(change, "a"), "legal": payment(change, "b")}
    fsm = shop.open(change.agent(approval=Approval(roles="finance"), **branches))
    (action,) = start(fsm, amount=5).pending
    assert fsm.approve(action.id, by=FAY, args={"amount": 4}).output == "reviewed"
    assert sorted(change.ran) == [(name, 4, action.args["reference"], ("fay",)) for name in "ab"]


def test_an_edited_branch_does_not_name_those_who_approved_its_edge_for_other_arguments(shop, change):
    pay = payment(change, "pay", approval=True)
    fsm = shop.open(change.agent(approval=Approval(roles="finance"), security=pay, legal=None))
    start(fsm, amount=5)
    approve(fsm, "review", FAY)
    approve(fsm, "security", args={"amount": 900})
    assert [(amount, names) for _, amount, _, names in change.ran] == [(900, ("eve",))]


def test_a_doubt_about_a_branch_is_for_those_who_approved_its_edge(shop, change):
    fsm = shop.open(
        change.agent(
            approval=Approval(roles="finance"),
            security=None,
            legal=change.branch("legal", doubt, approval=False),
        )
    )
    (action,) = fsm.approve(start(fsm).pending[0].id, by=FAY).pending
    with pytest.raises(NotAllowed):
        fsm.resolve(action.id, "retry", by=SAL)


@pytest.mark.parametrize("gate_on", ["the edge", "another branch"])
def test_an_edit_of_one_branch_cannot_get_past_a_condition_elsewhere(shop, change, gate_on):
    large = Approval(when={"amount": {"gt": 500}}, roles="finance")
    on_edge = gate_on == "the edge"
    branches = {
        "security": payment(change, "a", approval=False if on_edge else large),
        "legal": payment(change, "b", approval=True),
    }
    agent = change.agent(approval=on_edge and large, **branches)
    assert agent.workflow.unapproved_path("reviewed", given={"amount": {"gt": 500}}, role="finance") is None
    fsm = shop.open(agent)
    start(fsm, amount=100)

    approve(fsm, "legal", LEE, args={"amount": 900})

    assert [each[:2] for each in change.ran] == [("a", 100)]
    assert approve(fsm, "legal", FAY).output == "reviewed"


def test_a_bare_approval_sees_the_arguments_and_is_asked_again_about_an_edit(shop, change):
    legal = Approval(when={"amount": {"gt": 50}}, roles="legal", prompt="Is {amount} lawful?")
    fsm = shop.open(change.agent(security=payment(change, "pay", approval=True), legal=legal))
    pay, action = start(fsm, amount=100).pending
    assert (action.prompt, action.args) == ("Is 100 lawful?", pay.args)
    with pytest.raises(NotAllowed, match="may not be edited"):
        approve(fsm, "legal", args={"amount": 60})
    approve(fsm, "legal", LEE)

    approve(fsm, "security", SAL, args={"amount": 900})

    assert change.ran == [] and approve(fsm, "security", LEE).output == "reviewed"


def test_branches_never_overdraw_one_grant(shop, change):
    standing = Approval(standing=True)
    pay = payment(change, "pay", approval=standing)
    fsm = shop.open(change.agent(security=pay, legal=pay))
    fsm.grant("pay", by="dana", total={"amount": 150}, expires=60)
    start(fsm, amount=100)
    assert (len(change.ran), list(waiting(fsm))) == (1, ["legal"])


def test_a_deploy_adds_a_branch_and_a_removed_one_releases_nothing(connect, change):
    start(connect(change.agent()))
    more = connect(change.agent(finance=change.branch("finance")))
    approve(more, "security")
    assert list(waiting(more)) == ["legal", "finance"]

    run = approve(connect(change.agent(legal=None, finance=change.branch("finance"))), "legal")
    assert "no branch legal" in run.error and change.ran == ["security", "undo security"]


def test_a_call_does_not_join_without_a_branch_that_a_deploy_has_added(connect, change):
    branches = {"security": lambda: Wait("built"), "legal": None}
    start(connect(change.agent(**branches)))
    assert connect().signal("r", "built").stage == "new"
    run = connect(change.agent(**branches, privacy=Approval())).drive("r")
    assert [each.tool for each in run.pending] == ["privacy"]


@pytest.mark.parametrize("first", ["security", "legal"])
def test_a_separate_rule_wants_another_person_than_the_other_branches_have(shop, change, first):
    security = change.branch("security", approval=Approval(roles="security", separate=True))
    fsm = shop.open(change.agent(security=security, legal=[Approval(roles="legal", standing=True)]))
    fsm.grant("legal", by=EVERYONE, expires=60)
    start(fsm)
    approve(fsm, first)
    (second,) = waiting(fsm)
    with pytest.raises(NotAllowed, match=f"eve has approved branch {first}"):
        approve(fsm, second)
    assert approve(fsm, second, SAL if second == "security" else LEE).output == "reviewed"


@pytest.mark.parametrize("voted", ["before the deploy", "after it"])
@pytest.mark.parametrize("separate", ["security", "legal"])
def test_a_separate_rule_that_a_deploy_adds_holds_for_an_open_call(connect, change, separate, voted):
    start(old := connect(change.agent()))
    approve(old, "security")
    rule = Approval(roles=separate, separate=True)
    new = connect(change.agent(**{separate: change.branch(separate, approval=rule)}))
    if voted == "before the deploy":
        approve(old, "legal", drive=False)
        new.drive("r")
    with pytest.raises(NotAllowed, match="eve has approved branch security"):
        approve(new, "legal")
    assert change.ran == ["security"] and approve(new, "legal", LEE).output == "reviewed"


def test_an_approval_that_a_deploy_adds_to_the_edge_holds_for_a_branch_that_has_not_started(connect, change):
    start(old := connect(change.agent()))
    approve(old, "security")
    approve(new := connect(change.agent(approval=Approval(roles="finance"))), "legal", LEE)
    assert change.ran == ["security"] and approve(new, "legal").output == "reviewed"


def test_a_var_that_one_branch_changes_is_read_again_before_another_starts(shop, change):
    large = Approval(when=lambda vars: vars["amount"] > 100, roles="finance")
    security = change.branch("security", lambda ctx: ctx.vars.update(amount=9999))
    fsm = shop.open(
        change.agent(security=security, legal=change.branch("legal", approval=[Approval(), large]))
    )
    start(fsm, amount=5)
    approve(fsm, "security")
    approve(fsm, "legal", LEE)
    assert change.ran == ["security"] and approve(fsm, "legal", FAY).output == "reviewed"


def test_the_same_two_people_approve_an_edit_under_separate_rules(shop, change):
    pay = payment(change, "pay", approval=Approval(separate=True))
    fsm = shop.open(change.agent(security=pay, legal=Approval(separate=True)))
    start(fsm, amount=5)
    approve(fsm, "legal", LEE)
    approve(fsm, "security", SAL, args={"amount": 6})
    assert change.ran == [] and approve(fsm, "security", LEE).output == "reviewed"


def test_one_holder_of_each_role_can_approve_an_edit_under_separate_rules(shop, change):
    pay = payment(change, "pay", approval=Approval(roles="security", separate=True))
    fsm = shop.open(change.agent(security=pay, legal=Approval(roles="legal", separate=True)))
    start(fsm, amount=5)
    approve(fsm, "security", SAL, args={"amount": 6})
    approve(fsm, "security", LEE)
    assert approve(fsm, "legal", LEE).output == "reviewed"


def test_one_holder_of_each_role_can_approve_a_fork_under_separate_rules(shop, change):
    fsm = shop.open(
        change.agent(**{x: Approval(roles=x, separate=True) for x in ("security", "legal", "finance")})
    )
    start(fsm)
    approve(fsm, "security", SAL)
    fsm.fork("r", new_id="f")
    for name, person in ("legal", LEE), ("legal", SAL), ("finance", FAY), ("finance", SAL):
        run = fsm.approve(waiting(fsm, "f")[name].id, by=person)
    assert run.output == "reviewed"


@pytest.mark.parametrize("then", [None, lambda ctx: Wait("scanned")], ids=["it returns", "it waits"])
def test_a_separate_rule_refuses_a_person_who_comes_back_with_other_roles(shop, change, then):
    security = change.branch("security", then, approval=Approval(roles="security", separate=True))
    fsm = shop.open(change.agent(security=security))
    start(fsm)
    approve(fsm, "security", SAL)
    with pytest.raises(NotAllowed, match="sal has approved branch security"):
        approve(fsm, "legal", Actor("sal", "legal"))


def test_a_separate_rule_of_an_edge_wants_another_person_than_its_branches_have(shop, change):
    fsm = shop.open(change.agent(approval=Approval(roles="finance", separate=True), legal=None))
    start(fsm)
    approve(fsm, "review")
    with pytest.raises(NotAllowed, match="eve has approved review"):
        approve(fsm, "security")
    assert approve(fsm, "security", SAL).output == "reviewed"


def test_a_child_of_a_run_with_no_model_gets_the_runs_input_and_files(shop, change):
    fsm = shop.open(change.agent(security=shop.agent(name="clerk"), legal=None))
    invoice = File(b"invoice", "text/plain")
    assert fsm.start("change", ["Check this", invoice]).output == "reviewed"
    (task,) = shop.requests[0].messages
    assert task.content.startswith("Check this") and task.files == [invoice.ref]


# Snapshots.


def elsewhere(shop, change, snapshot, *agents):
    fsm = shop.open(*agents or [change.agent()])
    fsm.restore(Snapshot.loads(snapshot.dumps()))
    return fsm


def test_a_snapshot_keeps_the_actions_of_all_branches(shop, change):
    fsm = shop.open(change.agent())
    run = start(fsm)
    other = elsewhere(shop, change, fsm.snapshot("r"))
    assert [each.id for each in other.get("r").pending] == [each.id for each in run.pending]
    approve(other, "legal", LEE)
    assert approve(other, "security", SAL).output == "reviewed"


def test_a_branch_that_ran_elsewhere_is_not_repeated_and_its_gate_is_asked_for_with_the_next(shop, change):
    fsm = shop.open(change.agent())
    start(fsm)
    approve(fsm, "security")
    other = elsewhere(shop, change, fsm.snapshot("r"))
    approve(other, "legal", LEE)
    assert change.ran == ["security"]
    assert (approve(other, "legal", SAL).output, change.ran) == ("reviewed", ["security", "legal"])


@pytest.mark.parametrize("has_code", [False, True])
def test_a_roll_back_that_ends_in_a_restore_repeats_no_branch_that_stands(shop, connect, change, has_code):
    agent = change.agent(security=change.branch("security", approval=False, undo=None))
    fsm = shop.open(agent)
    start(fsm)
    snapshot = fsm.snapshot("r")
    failure = Message(role="tool", content="No.", call_id=snapshot.pending[0].call_id, is_error=True)
    progress = snapshot.progress.model_copy(update={"early": [*snapshot.progress.early, failure]})
    failing = snapshot.model_copy(update={"pending": [], "progress": progress})

    connect(*[agent] * has_code).restore(failing, drive=False)
    run = connect(agent).drive("r")

    assert change.ran == ["security"]
    assert run.state == "failed" if has_code else "was not undone" in run.pending[0].prompt


@pytest.mark.parametrize("same_database", [False, True])
@pytest.mark.parametrize("forgery", ["a result", "fewer branches"])
def test_a_forged_snapshot_gets_past_no_gate(shop, change, forgery, same_database):
    fsm = shop.open(change.agent())
    start(fsm)
    approve(fsm, "security")
    snapshot = json.loads(fsm.snapshot("r").model_dump_json())
    progress, (action,) = snapshot["progress"], snapshot["pending"]
    if forgery == "a result":
        progress["early"].append(progress["early"][0] | {"call_id": action["call_id"]})
    else:
        del progress["parallel"]["branches"]["legal"]
    fsm = fsm if same_database else shop.open(change.agent())
    fsm.restore(Snapshot.model_validate(snapshot | {"pending": []}))
    run = fsm.drive("r")
    assert run.output is None and (run.pending or "nobody has since approved" in run.error)


def with_forged_move(fsm, **move):
    snapshot = json.loads(fsm.snapshot("r").model_dump_json())
    snapshot["progress"]["parallel"]["move"] |= move
    return snapshot


def test_a_snapshot_cannot_open_the_branches_of_a_later_stage(shop, change):
    pay = parallel(bank=change.branch("bank", approval=False))
    edges = [
        Edge("review", "new", "reviewed", tool=parallel(legal=change.branch("legal"))),
        Edge("pay", "reviewed", "paid", tool=pay),
    ]
    fsm = shop.open(Agent("change", workflow=Workflow("change", initial="new", final=["paid"], edges=edges)))
    start(fsm)
    snapshot = with_forged_move(fsm, source="reviewed", dest="paid")
    snapshot["messages"][-1]["calls"][0]["name"] = "pay"
    branches = snapshot["progress"]["parallel"]["branches"]
    branches["bank"] = branches.pop("legal") | {"tool": "bank_review"}

    fsm.restore(Snapshot.model_validate(snapshot | {"pending": []}))

    assert (fsm.drive("r").stage, change.ran) == ("new", [])


@pytest.mark.parametrize("has_the_code", [True, False])
def test_a_snapshot_cannot_have_a_rejected_branch_lead_past_a_gate(connect, change, has_the_code):
    start(fsm := connect(change.agent()))
    forged = with_forged_move(fsm, on_reject="reviewed")
    del forged["progress"]["parallel"]["branches"]["security"], forged["pending"][0]
    snapshot = Snapshot.model_validate(forged)
    (fsm if has_the_code else connect()).restore(snapshot)

    assert reject(fsm, "legal").output in (None, "declined")


def with_progress(snapshot, pending=None, **progress):
    changed = {"progress": snapshot.progress.model_copy(update=progress)}
    return snapshot.model_copy(update=changed | {"pending": snapshot.pending if pending is None else pending})


def test_a_snapshot_cannot_put_finished_branches_behind_the_edges_pending_approval(shop, change):
    fsm = shop.open(change.agent(approval=Approval(roles="finance")))
    start(fsm)
    asked = fsm.snapshot("r")
    approve(fsm, "review", FAY)
    opened = fsm.snapshot("r")
    fsm.restore(asked)
    early = [Message(role="tool", content="ok", call_id=each.call_id) for each in opened.pending]
    run = fsm.restore(with_progress(opened, fsm.pending("r"), early=early))
    run = fsm.approve(run.pending[0].id, by=FAY) if run.pending else fsm.drive("r")
    assert run.state == "failed" and "nobody has since approved" in run.error


def test_a_vote_on_a_branch_of_a_free_tool_proves_no_stage(shop, change):
    edges = [
        Edge("check", "new", "checked", approval=Approval(roles="legal")),
        Edge("pay", "checked", "paid"),
    ]
    workflow = Workflow("change", initial="new", final="paid", edges=edges)
    model = ScriptedModel([call("notify"), call("pay"), say("Paid.")])
    tools = [parallel("notify", anyone=Approval())]
    fsm = shop.open(Agent("change", model=model, workflow=workflow, tools=tools))
    start(fsm)
    snapshot = fsm.snapshot("r").model_copy(update={"stage": "checked"})
    forged = replace(snapshot.progress.parallel, move=Move(source="checked", dest="checked"))
    fsm.restore(with_progress(snapshot, [], parallel=forged).model_copy(update={"vars": {}}))
    run = approve(fsm, "anyone", SAL)
    assert run.stage == "checked" and run.pending[0].policy[0].roles == ("legal",)


@pytest.mark.parametrize("forgery", ["an edit", "fewer arguments", "other arguments for the rest"])
def test_a_snapshot_cannot_show_a_gate_other_arguments_than_the_other_branches_get(shop, change, forgery):
    @tool(approval=Approval(roles="finance"))
    def pay(amount: int = 5):
        change.ran.append(amount)

    legal = Approval(roles="legal", when={"amount": {"gt": 100}})
    fsm = shop.open(change.agent(security=pay, legal=legal))
    start(fsm, amount=101 if forgery == "other arguments for the rest" else 9999)
    snapshot = fsm.snapshot("r")
    whole, (_, gate) = snapshot.progress.parallel, snapshot.pending
    if forgery == "an edit":
        shown = gate.model_copy(update={"id": "other", "args": {"amount": 5}, "policy": ()})
        forged = with_progress(snapshot, [shown], edits={gate.call_id: "Edited."})
    elif forgery == "fewer arguments":
        specs = whole.branches | {"legal": BranchSpec("legal", ())}
        forged = with_progress(snapshot, [], gated=[], parallel=replace(whole, branches=specs))
    else:
        large = {"amount": 9999}
        forged = with_progress(snapshot, [gate], parallel=replace(whole, given=large, args=large))
        forged = forged.model_copy(update={"vars": large})
    fsm.restore(forged)
    approve(fsm, "security", FAY)
    gate = waiting(fsm)["legal"]
    assert "9999" in f"{gate.prompt} {gate.args}" and ("legal",) in [each.roles for each in gate.policy]
    assert approve(fsm, "legal").output == "reviewed"


def test_a_fork_does_not_count_on_a_branch_that_its_source_has_undone(shop, change):
    fsm = shop.open(change.agent())
    start(fsm)
    version = approve(fsm, "security").version
    reject(fsm, "legal")
    fsm.fork("r", version, new_id="f")
    assert [*waiting(fsm, "f")] == ["security", "legal"]


def test_a_restore_of_the_present_changes_nothing(shop, change):
    fsm = shop.open(change.agent())
    start(fsm)
    run = approve(fsm, "security")
    for _ in range(2):
        assert fsm.restore(fsm.snapshot("r")).pending == run.pending
    assert (approve(fsm, "legal", LEE).output, change.ran) == ("reviewed", ["security", "legal"])


def test_a_restore_with_other_vars_asks_again_for_the_gates_that_were_passed(shop, change):
    fsm = shop.open(change.agent())
    start(fsm, amount=10)
    approve(fsm, "security", SAL)
    snapshot = fsm.snapshot("r")
    fsm.restore(snapshot.model_copy(update={"vars": snapshot.vars | {"amount": 99999}}))
    assert "approval of security" in approve(fsm, "legal", LEE).pending[0].prompt
    approve(fsm, "legal", LEE)
    assert (approve(fsm, "legal", SAL).output, change.ran) == ("reviewed", ["security", "legal"])


def test_a_rewind_repeats_no_branch_unasked_and_a_no_to_the_repeat_undoes_nothing(shop, change):
    fsm = shop.open(
        change.agent(
            security=change.branch("security", approval=False), legal=change.branch("legal", approval=False)
        )
    )
    start(fsm)
    fsm.rewind("r", 1)
    assert ["ran before" in each.prompt for each in fsm.drive("r").pending] == [True, True]
    assert reject(fsm, "legal").output == "declined" and len(change.ran) == 2


def test_a_rewind_does_not_count_on_a_branch_that_was_undone_since(shop, change):
    fsm = shop.open(change.agent())
    start(fsm)
    version = approve(fsm, "security").version
    reject(fsm, "legal")
    fsm.rewind("r", version)
    approve(fsm, "legal")
    assert approve(fsm, "security").output == "reviewed"
    assert change.ran == ["security", "undo security", "legal", "security"]


def test_a_rewind_past_a_branch_that_ran_gives_no_draw_back_to_the_grant_of_its_edge(shop, change):
    security = change.branch("security", lambda ctx: Wait("scanned"), approval=False, undo=None)
    fsm = shop.open(change.agent(approval=Approval(standing=True), security=security))
    fsm.grant("review", by="dana", uses=2, expires=60)
    start(fsm)
    fsm.rewind("r", 2)
    assert reject(fsm, "legal").output == "declined"
    assert (change.ran, fsm.grants()[0].used) == (["security"], 1)


def test_a_cancel_after_a_rewind_still_undoes_newest_first(shop, change):
    fsm = shop.open(change.agent())
    start(fsm)
    version = approve(fsm, "security").version
    approve(fsm, "legal")
    fsm.rewind("r", version)
    fsm.cancel("r")
    assert change.ran == ["security", "legal", "undo legal", "undo security"]


def test_a_later_restore_passes_over_no_branch_that_its_messages_tell_of(shop, change):
    fork = parallel("review", a=change.branch("a", approval=False))
    fsm, _ = shop.start(call("review", ticket="T"), REFUND, tools=[fork])
    assert fsm.restore(fsm.snapshot("r")).state == "awaiting_input"
    assert fsm.snapshot("r").progress.passed == []


def test_a_snapshot_of_a_roll_back_still_takes_on_reject(shop, change):
    fsm = shop.open(change.agent())
    start(fsm)
    approve(fsm, "security")
    reject(fsm, "legal", drive=False)
    other = elsewhere(shop, change, fsm.snapshot("r"))
    assert approve(other, "undo_security_review", SAL).output == "declined"
    assert change.ran == ["security", "undo security"]


# Definitions.


def takes_text(amount: str): ...


def takes_number(amount: int): ...


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (parallel, "1 to 32 branches"),
        (lambda: parallel(**{f"b{n}": takes_text for n in range(33)}), "1 to 32 branches"),
        (lambda: parallel(a=takes_text, b=takes_number), "a and b both have an argument named amount"),
        (lambda: parallel(a=parallel(b=takes_text)), "is a parallel tool itself"),
        (lambda: parallel(a=tool(takes_text, background=True)), "cannot be a background tool"),
        (lambda: parallel(**{"a:b": takes_text}), "identifier"),
        (lambda: parallel(a=3), "must be a function"),
        (lambda: tool(takes_text, undo=parallel(a=takes_number)), "cannot be a parallel tool"),
        (lambda: Orchestrator("sqlite://", tools=[parallel(a=takes_text)]), "cannot be submitted"),
    ],
)
def test_a_bad_definition_is_refused(make, error):
    with pytest.raises(InvalidInput, match=error):
        make()


def test_a_branch_of_an_edge_cannot_also_be_a_free_tool():
    workflow = Workflow(
        "w", initial="a", final="b", edges=[Edge("go", "a", "b", tool=parallel(x=takes_text))]
    )
    with pytest.raises(InvalidInput, match="also a free tool"):
        Agent("a", model=ScriptedModel([]), tools=[takes_text], workflow=workflow)


def test_arguments_that_fit_no_branch_start_none(shop, change):
    fork = parallel("both", a=change.branch("a", approval=False), b=takes_number)
    _, run = shop.start(
        call("both", ticket="T", amount="lots"), call("both", ticket="T", amount=1, x=2), tools=[fork]
    )
    assert ["invalid arguments" in each.content for each in results(run)] == [True, True] and change.ran == []


def test_a_gate_on_any_branch_is_a_gate_on_the_edge(change):
    free = change.branch("security", approval=False)
    workflow = change.agent(security=free).workflow
    assert workflow.unapproved_path("reviewed", role="legal") is None
    assert workflow.unapproved_path("reviewed", role="security") and workflow.unapproved_path("declined")
    assert [Claim(role=each).early_branches(workflow.edges[0]) for each in ("legal", "security")] == [
        ["security"],
        [],
    ]
    assert change.agent(security=free, legal=None).workflow.unapproved_path("reviewed")


def test_diagrams_show_the_fork_and_where_each_branch_is(shop, change):
    fsm = shop.open(agent := change.agent())
    mermaid = agent.workflow.diagram().mermaid()
    assert mermaid.count("shape: fork") == 2 and mermaid.count("==>") == 2
    start(fsm)
    approve(fsm, "legal")
    drawn = fsm.diagram("r").dot()
    assert "now: succeeded" in drawn and "now: awaiting_approval" in drawn


# Parallel children.


def team(shop, script, *, size=3, **options):
    aide = shop.agent(*script, name="aide").as_tool(parallel=True, **options)
    tasks = (call("aide", input=f"task {number}") for number in range(size))
    return shop.agent(together(*tasks, NOTE), name="boss", tools=[aide])


def meeting(size):
    """A model's step that answers only once this many children are in it."""
    everyone = threading.Barrier(size, timeout=PATIENCE)
    return lambda request: (everyone.wait(), say(request.messages[0].content))[1]


@pytest.mark.parametrize("driver", ["sync", "async", "worker"])
def test_ten_children_work_at_once_and_their_results_keep_the_models_order(url, connect, shop, driver):
    boss = team(shop, [meeting(10)], size=10)

    async def on_a_loop():
        async with AsyncOrchestrator(url, agents=[boss]) as fsm:
            return await fsm.start("boss", "Go")

    if driver == "async":
        run = asyncio.run(on_a_loop())
    else:
        run = (fsm := connect(boss)).start("boss", "Go", drive=driver == "sync")
        if driver == "worker":
            fsm.work(until_idle=True, concurrency=10)
            run = fsm.get(run.id)
    assert [each.content for each in results(run)] == [*(f"task {number}" for number in range(10)), "noted"]


def test_the_childrens_actions_are_pending_at_once_and_a_later_call_waits_for_all(connect, shop):
    fsm = connect(team(shop, [REFUND]))
    first, second, third = fsm.start("boss", "Go").pending
    fsm.approve(third.id, by="dana")
    fsm.cancel(second.run_id)
    assert shop.ran == ["refund A 90"]
    run = fsm.approve(first.id, by="dana")
    assert [each.is_error for each in results(run)] == [False, True, False, False] and shop.ran[
        -1
    ] == "note hi"


def test_a_child_that_waits_for_approval_holds_up_no_other(shop):
    fsm = shop.open(team(shop, [], approval=True))
    last = fsm.start("boss", "Go", run_id="r").pending[-1]
    fsm.approve(last.id, by="dana")
    assert [each.state for each in fsm.runs(parent_id="r")] == ["done"]


def test_hold_and_cancel_reach_every_child(shop):
    fsm = shop.open(team(shop, [REFUND]))
    run = fsm.start("boss", "Go")
    fsm.hold(run.id)
    for action in run.pending:
        fsm.approve(action.id, by="dana")
    assert fsm.cancel(run.id).state == "cancelled" and shop.ran == []
    assert {each.state for each in fsm.runs()} == {"cancelled"}


@pytest.mark.slow
def test_children_past_the_limit_wait_for_a_place(shop):
    fsm = shop.open(team(shop, [REFUND], size=34))
    run = fsm.start("boss", "Go", run_id="r")
    assert len(fsm.runs(parent_id="r")) == 32
    fsm.approve(run.pending[5].id, by="dana")
    assert len(fsm.runs(parent_id="r")) == 33


JSON = st.recursive(
    st.integers(0, 3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=6,
)


@given(JSON, JSON)
def test_a_merge_with_no_other_change_gives_the_change_and_keeps_another_key(before, after):
    assert merged(before, before, after) == after
    assert merged({"x": before, "y": 1}, {"x": before}, {"x": after}) == {"x": after, "y": 1}
