"""`before_run` may replace a run's state, but never loses what was acknowledged or grants an approval."""

import asyncio

import pytest
from pydantic import BaseModel

from fsm_agent import InMemoryCheckpointer, Snapshot
from fsm_agent.testing import FakeClock, call, say
from tests.support.agents import LOOKUP, NOTE, QUESTION, REFUND, REFUND_B, Gate, raising, results, said
from tests.support.agents import shop as shop


def snapshot_of(shop, *script, input="earlier", **options):
    """A run of another database."""
    fsm = shop.open(shop.agent(*script))
    return fsm.snapshot(fsm.start("shop", input, **options).id)


def on(kind, fn):
    return lambda claim: fn(claim) if claim.kind == kind else None


def test_it_is_told_of_each_claim(shop, connect):
    claims = []
    fsm = connect(shop.agent(REFUND, before_run=claims.append))
    run = fsm.start("shop", "help", run_id="r")
    assert fsm.approve(run.pending[0].id, by="dana").state == "done"
    assert [(each.kind, each.input) for each in claims] == [("start", "help"), ("resume", "help")]
    assert all(isinstance(each.snapshot, Snapshot) for each in claims)


def test_a_snapshot_at_the_start_comes_before_the_input(shop, connect):
    earlier = snapshot_of(shop, NOTE, vars={"tier": "gold"})

    async def load(claim):
        await asyncio.sleep(0)
        return earlier

    run = connect(shop.agent(before_run=load)).start("shop", "help")
    assert (run.state, said(run), run.input) == ("done", ["earlier", "help"], "help")
    assert (run.vars, shop.ran) == ({"tier": "gold"}, ["note hi"])


def test_the_input_waits_behind_the_open_calls_of_a_snapshot(shop):
    earlier = snapshot_of(shop, REFUND)
    fsm, run = shop.start(REFUND, before_run=lambda _: earlier)
    assert (run.state, len(run.follow_ups)) == ("awaiting_input", 1)
    run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, said(run), shop.ran) == ("done", ["earlier", "help"], ["refund A 90"])


def test_an_approval_in_the_snapshot_is_asked_for_again(shop):
    fsm, run = shop.start(REFUND)
    fsm.approve(run.pending[0].id, by="dana", drive=False)
    approved = fsm.snapshot("r")
    _, run = shop.start(REFUND, before_run=lambda _: approved)
    assert (run.state, shop.ran) == ("awaiting_input", [])


def test_starting_from_a_paused_run_of_this_database_leaves_it_its_action(shop, connect):
    agent = shop.agent(REFUND, before_run=lambda claim: fsm.snapshot("a") if claim.input == "b" else None)
    fsm = connect(agent)
    first, second = fsm.start("shop", "a", run_id="a"), fsm.start("shop", "b", run_id="b")
    assert first.pending[0].id != second.pending[0].id
    fsm.approve(first.pending[0].id, by="dana")
    assert (fsm.get("b").state, shop.ran) == ("awaiting_input", ["refund A 90"])


def test_a_checkpointers_copy_older_than_the_decision_does_not_ask_for_ever(shop, connect):
    copies = InMemoryCheckpointer()
    fsm = connect(shop.agent(REFUND, REFUND_B, before_run=lambda _: copies.get("r")), checkpointer=copies)
    run = fsm.start("shop", "help", run_id="r")
    for _ in range(2):
        run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, shop.ran, said(run)) == ("done", ["refund A 90", "refund B 10"], ["help"])


def test_returning_the_snapshot_that_it_was_given_changes_nothing(shop):
    fsm, run = shop.start(REFUND, before_run=lambda claim: claim.snapshot)
    run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, said(run), shop.ran) == ("done", ["help"], ["refund A 90"])


@pytest.mark.parametrize("kind", ["start", "resume"])
def test_it_can_edit_the_vars_of_its_own_snapshot(shop, kind):
    edit = on(kind, lambda claim: claim.snapshot.model_copy(update={"vars": {"tier": "gold"}}))
    fsm, run = shop.start(REFUND, before_run=edit)
    run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, run.vars, said(run), shop.ran) == ("done", {"tier": "gold"}, ["help"], ["refund A 90"])


def test_it_can_edit_the_messages_of_its_own_snapshot(shop):
    def redact(claim):
        first, *rest = claim.snapshot.messages
        return claim.snapshot.model_copy(
            update={"messages": [first.model_copy(update={"content": "*"}), *rest]}
        )

    fsm, run = shop.start(REFUND, before_run=on("resume", redact))
    run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, said(run), shop.ran) == ("done", ["*"], ["refund A 90"])


@pytest.mark.parametrize("script", [(), (REFUND_B,)], ids=["ended", "paused"])
def test_a_later_snapshot_of_another_run_cannot_change_the_approved_call(shop, script):
    other = snapshot_of(shop, *script)
    fsm, run = shop.start(REFUND, before_run=on("resume", lambda _: other))
    run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, shop.ran, results(run)[-1].content) == ("done", ["refund A 90"], "refunded A")


@pytest.mark.parametrize("kind", ["start", "resume"])
def test_messages_acknowledged_while_it_runs_are_delivered_once(shop, kind):
    other = snapshot_of(shop)

    def load(claim):
        shop.fsm.steer("r", "quickly")
        shop.fsm.follow_up("r", "thanks")
        return other

    fsm, run = shop.start(REFUND, before_run=on(kind, load))
    if run.pending:
        run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, said(run)[-2:], said(run).count("quickly")) == ("done", ["quickly", "thanks"], 1)


def test_a_cancel_while_it_runs_is_kept(shop):
    other, gate = snapshot_of(shop), Gate()
    fsm = shop.open(shop.agent(NOTE, NOTE, before_run=lambda _: gate.wait() or other))
    with gate.holding(fsm.start, "shop", "help", run_id="r") as started:
        fsm.cancel("r")
    assert (started.result().state, shop.ran) == ("cancelled", [])


def test_a_hold_while_it_runs_keeps_the_snapshot_and_the_input(shop):
    other = snapshot_of(shop)
    fsm, run = shop.start(before_run=on("start", lambda _: shop.fsm.hold("r") and other))
    assert (run.state, run.held) == ("idle", True)
    assert said(fsm.unhold("r")) == ["earlier", "help"]


def test_an_exception_fails_the_run_and_leaves_its_decisions_and_queues(shop, connect):
    errors = [OSError("the store is down")]

    def load(claim):
        if errors:
            raise errors.pop()

    fsm = connect(shop.agent(REFUND, before_run=on("resume", load)))
    run = fsm.start("shop", "help", run_id="r")
    fsm.follow_up("r", "thanks")
    run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, len(run.follow_ups), shop.ran) == ("failed", 1, [])
    assert "the store is down" in str(run.error)

    run = fsm.retry("r")
    assert (run.state, said(run), shop.ran) == ("done", ["help", "thanks"], ["refund A 90"])


def test_a_start_that_failed_is_a_start_again_on_retry(shop):
    answers = [snapshot_of(shop), "not a snapshot"]
    fsm, run = shop.start(before_run=on("start", lambda _: answers.pop()))
    assert run.state == "failed" and "Snapshot" in str(run.error)
    assert said(fsm.retry("r")) == ["earlier", "help"]


@pytest.mark.parametrize("kind", ["start", "resume"])
@pytest.mark.parametrize("edit", [{"vars": {"a": object()}}, {"messages": ["hi"]}, {"vars": 3}])
def test_a_snapshot_edited_into_nonsense_fails_the_run(shop, kind, edit):
    fsm, run = shop.start(REFUND, before_run=on(kind, lambda claim: claim.snapshot.model_copy(update=edit)))
    if run.pending:
        run = fsm.approve(run.pending[0].id, by="dana")
    assert (run.state, said(run), shop.ran) == ("failed", ["help"], [])


def test_vars_that_the_agents_type_refuses_fail_the_run(shop):
    class Vars(BaseModel):
        count: int = 0

    other = snapshot_of(shop, vars={"count": "many"})
    _, run = shop.start(vars=Vars, before_run=lambda _: other)
    assert (run.state, run.vars) == ("failed", {"count": 0})


def test_a_conversation_carried_from_run_to_run_does_not_use_up_the_turns(shop):
    copies = InMemoryCheckpointer()
    fsm = shop.open(shop.agent(say("hi"), max_turns=2, before_run=on("start", lambda _: copies.get("chat"))))
    for text in "abcd":
        run = fsm.start("shop", text)
        copies.put("chat", fsm.snapshot(run.id))
    assert (run.state, said(run)) == ("done", list("abcd"))


def test_an_older_snapshot_is_ignored_even_if_its_vars_no_longer_fit(shop):
    class Vars(BaseModel):
        count: int = 0

    stale = on("resume", lambda _: shop.fsm.snapshot("r", 1).model_copy(update={"vars": {"count": "many"}}))
    fsm, run = shop.start(REFUND, vars=Vars, before_run=stale)
    assert fsm.approve(run.pending[0].id, by="dana").state == "done"


def test_a_copy_from_where_the_run_went_further_is_taken_only_once(shop):
    copies = InMemoryCheckpointer()
    with shop.open(shop.agent(*[LOOKUP] * 12, raising(ValueError("no"))), checkpointer=copies) as there:
        there.start("shop", "help", run_id="r")
    agent = shop.agent(LOOKUP, NOTE, REFUND, before_run=lambda _: copies.get("r"))
    fsm = shop.open(agent, checkpointer=copies)
    with shop.open(shop.agent(LOOKUP, raising(ValueError("no")))) as behind:
        fsm.restore(behind.snapshot(behind.start("shop", "help", run_id="r").id))
    run = fsm.approve(fsm.retry("r").pending[0].id, by="dana")
    assert [each.content for each in results(run)[-2:]] == ["noted", "refunded A"]


def test_a_run_that_is_moved_before_its_first_claim_still_has_its_start(shop):
    earlier, first = snapshot_of(shop), shop.fsm
    first.start("shop", "help", run_id="r", drive=False)
    fsm = shop.open(shop.agent(before_run=lambda _: earlier))
    fsm.restore(first.snapshot("r"))
    assert said(fsm.drive("r")) == ["earlier", "help"]


def test_a_run_that_is_restored_past_its_start_resumes(shop):
    paused, claims = snapshot_of(shop, REFUND, run_id="r"), []
    fsm = shop.open(shop.agent(REFUND, before_run=claims.append))
    fsm.start("shop", "help", run_id="r", drive=False)
    fsm.approve(fsm.restore(paused).pending[0].id, by="dana")
    assert [each.kind for each in claims] == ["resume"]


def test_a_claim_after_a_lost_driver_is_a_recovery(shop, connect, clock):
    gate, claims = Gate(), []
    lost = connect(shop.agent(lambda _: gate.wait() or say("late")), clock=FakeClock())
    clock.advance(3600)
    with gate.holding(lost.start, "shop", "help", run_id="r"):
        assert connect(shop.agent(before_run=claims.append), clock=clock).drive("r").output == "done"
    assert [each.kind for each in claims] == ["recover"]


@pytest.mark.parametrize("verdict", ["approve", "reject"])
def test_taking_every_message_away_fails_the_run(shop, verdict):
    empty = on("resume", lambda claim: claim.snapshot.model_copy(update={"messages": []}))
    fsm, run = shop.start(REFUND, before_run=empty)
    run = getattr(fsm, verdict)(run.pending[0].id, by="dana")
    assert (run.state, said(run), shop.ran) == ("failed", ["help"], [])


def test_a_later_snapshot_of_another_run_does_not_lose_an_answer(shop):
    other = snapshot_of(shop)
    fsm, run = shop.start(QUESTION, before_run=on("resume", lambda _: other))
    run = fsm.answer(run.pending[0].id, "order A", by="dana")
    assert (run.state, [each.content for each in results(run)]) == ("done", ["order A"])


def test_a_child_that_starts_from_a_snapshot_still_knows_what_its_parent_has_passed_over(shop):
    child = shop.agent(NOTE, name="child", before_run=lambda claim: claim.snapshot)
    tasks = ["Do it again", "Note it"]
    fsm, _ = shop.start(lambda _: call("child", input=tasks.pop()), tools=[child.as_tool(name="child")])

    fsm.rewind("r", 1)

    assert [each.tool for each in fsm.drive("r").pending] == ["note"] and shop.ran == ["note hi"]
