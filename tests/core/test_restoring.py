"""Restore, fork and rewind."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta, timezone
from uuid import uuid4

import pytest
from pydantic import Field

from fsm_agent import (
    ActionClosed,
    Agent,
    Ask,
    Edge,
    InDoubt,
    InvalidInput,
    Message,
    RunBusy,
    RunExists,
    Snapshot,
    ToolContext,
    Usage,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.testing import call, say, together
from tests.support.agents import (
    LOOKUP,
    NOTE,
    QUESTION,
    REFUND,
    REFUND_B,
    TRANSFER,
    Gate,
    raising,
    raw_call,
    refused,
    results,
    said,
)
from tests.support.agents import shop as shop


def carried(snapshot):
    return Snapshot.loads(snapshot.dumps())


def asked(fsm, run):
    """The one action at which the run stops."""
    (action,) = fsm.drive(run.id).pending
    return action


def test_a_pause_restored_after_its_call_was_paid_needs_an_approval_that_shows_the_result(connect, shop):
    fsm = connect(shop.agent(REFUND))
    (old,) = fsm.start("shop", "help", run_id="r").pending
    snapshot = carried(fsm.snapshot("r"))
    fsm.approve(old.id, by="dana")
    history = fsm.history("r")

    new = asked(fsm, fsm.restore(snapshot))
    assert new.id != old.id and "refunded A" in new.prompt
    fsm.approve(old.id, by="dana")
    assert shop.ran == ["refund A 90"]
    assert fsm.history("r")[: len(history)] == history
    assert "refund" in fsm.history("r")[len(history)].detail
    assert fsm.approve(new.id, by="dana").state == "done"
    assert shop.ran == ["refund A 90"] * 2


@pytest.mark.parametrize("elsewhere", [False, True])
@pytest.mark.parametrize("edit", ["approved", "ungated"])
def test_a_snapshot_edited_to_say_that_its_call_was_approved_is_asked_for(connect, shop, edit, elsewhere):
    source, run = shop.start(REFUND)
    data = json.loads(source.snapshot("r").dumps())
    if edit == "approved":
        decision = {"action_id": run.pending[0].id, "by": "dana", "verdict": "approve"}
        data["pending"][0] |= {"status": "approved", "decisions": [decision]}
    else:
        data["pending"], data["progress"]["gated"] = [], []
    fsm = connect(shop.agent(REFUND)) if elsewhere else source
    action = asked(fsm, fsm.restore(Snapshot.loads(json.dumps(data | {"state": "resuming"}))))
    assert (action.status, list(action.decisions), shop.ran) == ("pending", [], [])


@pytest.mark.parametrize("elsewhere", [False, True])
@pytest.mark.parametrize("edited", ["call", "action", "both"])
def test_what_runs_after_an_edited_snapshot_is_what_the_approver_saw(shop, edited, elsewhere):
    fsm, run = shop.start(REFUND)
    data = json.loads(fsm.snapshot("r").dumps())
    if edited != "action":
        data["messages"][1]["calls"][0]["args"]["amount"] = 9000
    if edited != "call":
        data["pending"][0]["args"]["amount"] = 9000
    fsm = shop.open(shop.agent(REFUND)) if elsewhere else fsm
    action = asked(fsm, fsm.restore(Snapshot.loads(json.dumps(data))))
    assert elsewhere or action.id != run.pending[0].id or action.args == run.pending[0].args
    fsm.approve(action.id, by="dana")
    assert shop.ran in ([], [f"refund A {action.args['amount']}"])


def test_an_undecided_action_keeps_its_id_except_in_a_fork(connect, shop):
    source, run = shop.start(together(REFUND, REFUND_B))
    ids = [action.id for action in run.pending]
    fsm = connect(shop.agent(together(REFUND, REFUND_B)))
    for _ in range(2):
        assert [action.id for action in fsm.restore(carried(source.snapshot("r"))).pending] == ids
    fork = fsm.fork("r", new_id="f")
    assert len(fork.pending) == 2 and not {action.id for action in fork.pending} & set(ids)
    for action in fork.pending:
        fsm.approve(action.id, by="dana")
    assert [action.id for action in fsm.pending()] == ids


def test_a_snapshot_under_another_id_does_not_take_the_first_runs_action(connect, shop):
    fsm = connect(shop.agent(REFUND))
    run = fsm.start("shop", "help", run_id="r")
    copy = fsm.restore(fsm.snapshot("r").model_copy(update={"run_id": "copy"}))
    assert copy.pending[0].id != run.pending[0].id and copy.pending[0].run_id == "copy"
    assert fsm.get("r") == run


def test_versions_go_on_in_a_new_database_and_start_again_in_a_fork(connect, shop):
    source, run = shop.start(NOTE, REFUND)
    fsm = connect()
    restored = fsm.restore(carried(source.snapshot("r")))
    assert restored.version > run.version
    assert fsm.snapshot("r", restored.version).messages == run.messages
    assert fsm.snapshot("r").sequence > source.snapshot("r").sequence
    assert fsm.fork("r").version == 1
    with refused(fsm, InvalidInput, "version"):
        fsm.rewind("r", 1)


def test_an_approved_call_that_has_not_run_is_asked_again_with_the_models_arguments(shop):
    fsm, run = shop.start(REFUND)
    run = fsm.approve(run.pending[0].id, by="dana", args={"amount": 40}, drive=False)
    for made in fsm.fork("r"), fsm.rewind("r", run.version):
        assert asked(fsm, made).args["amount"] == 90
    assert shop.ran == []


def test_a_call_that_ran_with_edited_arguments_shows_its_result_when_asked_again(shop):
    fsm, run = shop.start(REFUND)
    fsm.approve(run.pending[0].id, by="dana", args={"amount": 40})
    for version in run.version, 1:
        assert "refunded A" in asked(fsm, fsm.rewind("r", version)).prompt


@pytest.mark.parametrize("command", ["rewind", "fork"])
def test_from_no_version_does_an_ungated_call_run_again_unasked(connect, shop, command):
    fsm = connect(shop.agent(LOOKUP, NOTE))
    done = fsm.start("shop", "help", run_id="r")
    for version in range(1, done.version + 1):
        run = getattr(fsm, command)("r", version)
        had_result = len(results(run)) == 2
        run = fsm.drive(run.id)
        assert run.state == "done" if had_result else "noted" in run.pending[0].prompt
    assert shop.ran.count("note hi") == 1


def test_a_call_passed_over_is_remembered_through_forks_rewinds_and_moves(shop):
    fsm, _ = shop.start(NOTE)
    fsm.rewind("r", 1)
    fsm.rewind("r", 2)
    fork = fsm.fork(fsm.fork("r").id, 1)
    other = shop.open(shop.agent(NOTE))
    assert "noted" in asked(other, other.restore(carried(fsm.snapshot(fork.id)))).prompt
    assert shop.ran == ["note hi"]


def test_a_call_made_twice_and_passed_over_twice_is_asked_for_twice(shop):
    fsm, _ = shop.start(NOTE, NOTE)
    first = asked(fsm, fsm.rewind("r", 1))
    assert len(fsm.approve(first.id, by="dana").pending) == 1
    assert len(shop.ran) == 3


def test_a_call_spelled_another_way_is_still_known_to_have_run(shop):
    @tool
    def ship(count: int, speed: str = "slow") -> str:
        shop.ran.append("ship")
        return "shipped"

    replies = [call("ship", count=2), raw_call("ship", '{"speed": "slow", "count": "2"}')]
    fsm, _ = shop.start(lambda _: replies.pop(0), tools=[ship])
    assert "shipped" in asked(fsm, fsm.rewind("r", 1)).prompt


def test_a_call_that_acted_and_then_raised_is_not_repeated_unasked(shop):
    @tool
    def ship() -> str:
        raise ValueError("shipped, but the label did not print")

    fsm, _ = shop.start(call("ship"), tools=[ship])
    assert "label" in asked(fsm, fsm.rewind("r", 1)).prompt


def test_a_driven_run_is_busy_and_its_call_in_flight_is_asked_for_elsewhere(connect, shop):
    gate = Gate()

    @tool
    def ship() -> str:
        gate.wait()
        shop.ran.append("ship")
        return "shipped"

    agent = shop.agent(call("ship"), tools=[ship])
    fsm = connect(agent)
    with gate.holding(fsm.start, "shop", "help", run_id="r"):
        snapshot = fsm.snapshot("r")
        for command in lambda: fsm.restore(snapshot), lambda: fsm.rewind("r", 1), lambda: fsm.fork("r"):
            with refused(fsm, RunBusy):
                command()
    other = shop.open(agent)
    assert other.restore(carried(snapshot)).state != "running"
    assert asked(other, other.get("r")).tool == "ship"
    assert shop.ran == ["ship"]


def test_a_doubt_is_neither_rewound_nor_lost_on_the_way(shop):
    fsm, run = shop.start(TRANSFER)
    with refused(fsm, RunBusy, "doubt"):
        fsm.rewind("r", 1)
    other = shop.open(shop.agent(TRANSFER))
    assert asked(other, other.restore(carried(fsm.snapshot("r")))).tool == "transfer"
    fsm.resolve(run.pending[0].id, "happened", by="dana", result="sent")
    assert "sent" in asked(fsm, fsm.rewind("r", 1)).prompt
    assert shop.ran == ["transfer"]


def test_a_question_moves_with_its_run(connect, shop):
    source, run = shop.start(QUESTION)
    fsm = connect(shop.agent(QUESTION))
    fsm.restore(carried(source.snapshot("r")))
    assert results(fsm.answer(run.pending[0].id, "A", by="dana"))[0].content == "A"


def test_a_run_can_be_replayed_with_another_answer(shop):
    fsm, run = shop.start(QUESTION, lambda request: say(request.messages[-1].content))
    fsm.answer(run.pending[0].id, "A", by="dana")
    for made in fsm.fork("r", run.version), fsm.rewind("r", run.version):
        assert fsm.answer(asked(fsm, made).id, "B", by="dana").output == "B"


def test_a_rewind_withdraws_the_actions_that_it_passes_over(shop):
    fsm, run = shop.start(REFUND)
    assert not fsm.rewind("r", 1).pending
    with refused(fsm, ActionClosed, "withdrawn"):
        fsm.approve(run.pending[0].id, by="dana")


def test_what_is_queued_now_is_kept_and_only_unseen_messages_are_added(connect, shop):
    source, _ = shop.start(REFUND)
    for text in "cleared", "same":
        source.follow_up("r", text)
    fsm = connect(shop.agent(REFUND))
    fsm.restore(source.snapshot("r"))
    fsm.clear_queues("r")
    fsm.follow_up("r", "here")
    source.follow_up("r", "same")
    for _ in range(2):
        assert sorted(fsm.restore(carried(source.snapshot("r"))).follow_ups) == ["here", "same"]


def test_a_delivered_message_is_not_delivered_again_after_a_rewind(shop):
    fsm, run = shop.start(REFUND)
    queued = fsm.follow_up("r", "later")
    fsm.approve(run.pending[0].id, by="dana")
    assert not fsm.rewind("r", queued.version).follow_ups


@pytest.mark.parametrize("command", ["steer", "follow_up"])
def test_a_message_queued_now_is_delivered_after_an_ended_version_is_restored(shop, command):
    fsm, done = shop.start()
    fsm.rewind("r", 1)
    getattr(fsm, command)("r", "one more thing", drive=False)
    fsm.rewind("r", done.version)
    assert said(fsm.drive("r")) == ["help", "one more thing"]


def test_a_message_is_not_both_queued_and_in_the_messages_of_a_later_copy(shop):
    source, _ = shop.start(REFUND, REFUND_B)
    source.steer("r", "once", drive=False)
    fsm = shop.open(shop.agent(REFUND, REFUND_B))
    fsm.restore(source.snapshot("r"))
    source.drive("r")
    run = fsm.restore(carried(source.snapshot("r")))
    assert [*said(run), *run.steering] == ["help", "once"]


def test_ended_runs_are_restored_as_they_ended(connect, shop):
    script = [raising(ValueError("no"), 1)]
    fsm = connect(shop.agent(*script))
    source, failed = shop.start(*script)
    assert fsm.restore(carried(source.snapshot("r"))).error == failed.error
    done = fsm.retry("r")
    assert (fsm.fork("r").state, fsm.fork("r").output) == ("done", done.output)
    source, _ = shop.start(REFUND)
    source.cancel("r")
    assert fsm.restore(carried(source.snapshot("r"))).state == "cancelled"


def test_changed_messages_and_vars_are_what_the_run_goes_on_with(shop):
    fsm, _ = shop.start(REFUND)
    snapshot = fsm.snapshot("r")
    messages = (Message(role="user", content="changed"), *snapshot.messages[1:])
    run = fsm.restore(snapshot.model_copy(update={"messages": messages, "vars": {"n": 1}}))
    run = fsm.approve(asked(fsm, run).id, by="dana")
    assert (said(run), run.vars) == (["changed"], {"n": 1})
    assert fsm.snapshot("r", snapshot.version) == snapshot


@pytest.mark.parametrize(
    "change",
    [
        lambda messages: {"messages": ()},
        lambda messages: {"messages": messages[:1] + messages[2:]},
        lambda messages: {"messages": messages[:2] + messages[3:]},
        lambda messages: {"messages": messages[:3] + messages[1:]},
        lambda messages: {"messages": "hello"},
        lambda messages: {"vars": {"n": object()}},
        lambda messages: {"vars": {"n": float("nan")}},
        lambda messages: {"agent": "another"},
        lambda messages: {"run_id": ""},
    ],
)
def test_a_snapshot_that_makes_no_sense_is_refused(shop, change):
    fsm, run = shop.start(NOTE, REFUND)
    with refused(fsm, (InvalidInput, RunExists)):
        fsm.restore(fsm.snapshot("r").model_copy(update=change(run.messages)))


def test_a_fork_does_not_replace_a_run(shop):
    fsm, _ = shop.start(REFUND)
    fsm.start("shop", "other", run_id="taken")
    for new_id in "r", "taken":
        with refused(fsm, RunExists):
            fsm.fork("r", new_id=new_id)


def test_a_repeat_under_one_key_stores_nothing(connect, shop):
    fsm = connect(shop.agent(REFUND))
    fsm.start("shop", "help", run_id="r")
    snapshot = fsm.snapshot("r")
    for command in (
        lambda: fsm.restore(snapshot, idempotency_key="a"),
        lambda: fsm.fork("r", idempotency_key="b"),
        lambda: fsm.rewind("r", 1, idempotency_key="c"),
    ):
        assert command() == command()
    assert len(fsm.runs()) == 2


def test_a_call_that_is_approved_again_gets_a_key_of_its_own(shop):
    @tool(approval=True, idempotent=True)
    def pay(ctx: ToolContext) -> str:
        shop.ran.append(ctx.idempotency_key)
        return "paid"

    fsm, run = shop.start(call("pay"), tools=[pay])
    fsm.approve(run.pending[0].id, by="dana")
    assert shop.ran[0] not in fsm.snapshot("r", run.version).dumps()
    fsm.approve(asked(fsm, fsm.rewind("r", run.version)).id, by="dana")
    assert len(set(shop.ran)) == 2


def test_one_snapshot_restored_by_many_at_once_gives_one_action(connect, shop):
    source, run = shop.start(REFUND)
    servers = [connect() for _ in range(4)]
    snapshot = source.snapshot("r")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda fsm: fsm.restore(snapshot), servers))
    assert [action.id for action in servers[0].pending()] == [run.pending[0].id]


@pytest.mark.parametrize("limit", [{"max_turns": 3}, {"token_budget": 30}])
def test_limits_hold_for_a_run_that_is_moved_at_every_pause(shop, limit):
    script = [REFUND.model_copy(update={"usage": Usage(input_tokens=6, output_tokens=4)})] * 9
    fsm, run = shop.start(*script, **limit)
    for paid in 3, 6:
        while run.pending:
            snapshot, fsm = carried(fsm.snapshot("r")), shop.open(shop.agent(*script, **limit))
            run = fsm.approve(fsm.restore(snapshot).pending[0].id, by="dana")
        assert (run.state, len(shop.ran)) == ("failed", paid)
        run = fsm.retry("r")


def test_a_cancel_that_waits_for_a_doubt_moves_with_its_run(shop):
    fsm, run = shop.start(TRANSFER, NOTE)
    fsm.cancel("r")
    for _ in range(2):
        snapshot, fsm = carried(fsm.snapshot("r")), shop.open(shop.agent(TRANSFER, NOTE))
        assert fsm.restore(snapshot).ending == "cancelled"
    assert fsm.resolve(run.pending[0].id, "happened", by="dana").state == "cancelled"
    assert shop.ran == ["transfer"]


@pytest.mark.parametrize(("command", "state"), [("steer", "done"), ("cancel", "cancelled")])
def test_a_call_in_flight_that_is_overtaken_elsewhere_is_not_said_to_have_never_run(shop, command, state):
    gate = Gate()

    @tool
    def ship() -> None:
        gate.wait()

    agent = shop.agent(call("ship"), tools=[ship])
    fsm, other = shop.open(agent), shop.open(agent)
    with gate.holding(fsm.start, "shop", "help", run_id="r"):
        getattr(fsm, command)("r", *["stop"] * (command == "steer"))
        other.restore(carried(fsm.snapshot("r")))
    run = other.drive("r")
    assert run.state == state and "may have happened" in results(run)[0].content


@pytest.mark.parametrize("kind", ["question", "in_doubt"])
def test_an_edited_call_that_is_settled_elsewhere_still_tells_of_the_edit(shop, kind):
    @tool(approval=True)
    def pay(amount: int) -> Ask:
        if kind == "in_doubt":
            raise InDoubt("no answer")
        return Ask("Which code was texted?")

    agent = shop.agent(call("pay", amount=90), tools=[pay])
    fsm = shop.open(agent)
    run = fsm.approve(fsm.start("shop", "help", run_id="r").pending[0].id, by="dana", args={"amount": 40})
    for _ in range(2):
        snapshot, fsm = carried(fsm.snapshot("r")), shop.open(agent)
        fsm.restore(snapshot)
    if kind == "question":
        run = fsm.answer(run.pending[0].id, "X17", by="dana")
    else:
        run = fsm.resolve(run.pending[0].id, "happened", by="dana", result="X17")
    assert "from 90 to 40" in results(run)[0].content
    again = fsm.snapshot("r").model_copy(update={"messages": run.messages[:2], "state": "idle"})
    assert "X17" in asked(fsm, fsm.restore(again)).prompt


def test_a_call_with_the_arguments_that_an_edit_gave_is_known_to_have_run(shop):
    replies = [REFUND, call("refund", order="A", amount=40)]
    fsm, run = shop.start(lambda _: replies.pop(0))
    fsm.approve(run.pending[0].id, by="dana", args={"amount": 40})
    assert "refunded A" in asked(fsm, fsm.rewind("r", 1)).prompt


@pytest.mark.parametrize("edit", ["cut short", "answered", "another call", "other arguments"])
def test_no_edit_of_a_snapshot_hides_a_call_that_this_database_saw_run(shop, edit):
    @tool
    def text_code() -> Ask:
        shop.ran.append("texted")
        return Ask("Which code was texted?")

    fsm, _ = shop.start(LOOKUP, call("text_code"), tools=[text_code])
    data = json.loads(fsm.snapshot("r").dumps())
    if edit == "cut short":
        data |= {"messages": data["messages"][:3], "turn": 1}
    elif edit == "answered":
        data["pending"][0] |= {"id": "another", "status": "answered"}
    elif edit == "other arguments":
        data["pending"], data["progress"]["executions"][0]["digests"] = [], []
    else:
        data["pending"], data["progress"]["executions"][0]["call_id"] = [], data["messages"][2]["call_id"]
    assert asked(fsm, fsm.restore(Snapshot.loads(json.dumps(data)))).kind == "approval"
    assert shop.ran.count("texted") == 1


def test_text_with_a_nul_is_restored_into_either_database(connect, shop):
    source, _ = shop.start(call("note", text="a\0b"), call("ask_human", question="a\0b"), input="a\0b")
    source.follow_up("r", "a\0b")
    fsm, snapshot = connect(), carried(source.snapshot("r"))
    run = fsm.restore(snapshot)
    assert (run.messages, run.pending, run.follow_ups) == (snapshot.messages, snapshot.pending, ["a\0b"])


def test_a_restore_that_would_overfill_a_queue_is_refused(shop):
    fsm, _ = shop.start(REFUND)
    full = fsm.snapshot("r").model_copy(update={"follow_ups": ["more"] * 1000})
    fsm.follow_up("r", "one")
    with refused(fsm, InvalidInput, "limit of 1000"):
        fsm.restore(full)


def test_text_with_respelled_numbers_and_times_restores_the_same_action(shop):
    fsm, run = shop.start(REFUND)
    document = json.loads(fsm.snapshot("r").dumps())
    (action,) = run.pending
    document["format_version"] = 2.0
    document["pending"][0]["created_at"] = action.created_at.astimezone(
        timezone(timedelta(hours=9))
    ).isoformat()
    (moved,) = shop.open(shop.agent(REFUND)).restore(Snapshot.loads(json.dumps(document))).pending
    assert moved.model_copy(update={"asked_at": None}).model_dump_json() == action.model_dump_json()


@pytest.mark.parametrize("way", ["rewind", "fork"])
def test_a_branch_whose_default_is_a_new_id_is_not_repeated_unasked(shop, way):
    def pay(amount: int, reference: str = Field(default_factory=lambda: uuid4().hex)):
        shop.ran.append(f"pay {amount}")
        return "receipt 1"

    fsm, _ = shop.start(call("both", amount=5), tools=[parallel("both", payment=pay)])

    assert "receipt 1" in asked(fsm, getattr(fsm, way)("r", 1)).prompt and shop.ran == ["pay 5"]


def test_with_no_model_no_rewind_repeats_an_edge_that_ran_and_then_failed(shop):
    def order():
        shop.ran.append("order")
        return Ask("Has it come?")

    stages = Workflow(
        "w", initial="new", final="ordered", edges=[Edge("order", "new", "ordered", tool=order)]
    )
    fsm = shop.open(Agent("shop", workflow=stages))
    failed = fsm.reject(fsm.start("shop", None, run_id="r").pending[0].id, by="dana")

    for version in range(1, failed.version + 1):
        fsm.rewind("r", version)
        fsm.drive("r")
        assert shop.ran == ["order"], version
