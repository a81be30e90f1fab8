"""Which records a run leaves, and what is in them."""

import json
import threading

import pytest
from pydantic import SecretStr

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Ask,
    Edge,
    Evidence,
    InDoubt,
    InvalidInput,
    MissingKey,
    Orchestrator,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.crypto.signing import PublicKeys
from fsm_agent.testing import ScriptedModel, call, say
from fsm_agent.values import evidence
from tests.support.evidence import EVIDENCE, PRIVATE_KEY, PUBLIC_KEY, sql, stored_records


@tool(approval=Approval(when={"amount": {"gt": 10}}, standing=True, expires=60))
def pay(amount: int) -> str:
    if amount == 13:
        raise InDoubt("the bank hung up")
    if amount == 14:
        raise ValueError("no funds")
    return f"paid {amount}"


def payer(*amounts, tools=(pay,)):
    replies = [call(tools[0].name, amount=each) for each in amounts]
    return Agent("payer", model=ScriptedModel([*replies, say("done")]), tools=tools)


def events(fsm):
    return [(each["event"], each.get("by"), each.get("status")) for each in stored_records(fsm)]


@pytest.fixture
def in_memory():
    with Orchestrator("sqlite://") as fsm:
        yield lambda *agents, **options: Orchestrator(fsm._setup.database.engine, agents=agents, **options)


STARTED, DONE = ("start", None, None), ("outcome", None, "done")


@pytest.mark.plain
def test_a_decision_a_start_and_an_outcome_are_signed_and_tied_by_the_idempotency_key(connect):
    fsm = connect(payer(90), evidence=EVIDENCE).tenant("acme")
    (action,) = fsm.start("payer", "go", by="erin").pending
    fsm.approve(action.id, by=Actor("dana", ["finance"]), args={"amount": 40}, reason="half")

    vote, start, outcome = stored_records(fsm)
    assert events(fsm) == [("approve", "dana", "approved"), STARTED, DONE]
    assert (vote["tenant"], vote["tool"], vote["roles"]) == ("acme", "pay", ["finance"])
    assert (vote["content"]["args"], vote["content"]["edit"]) == ({"amount": 90}, {"amount": 40})
    assert (vote["content"]["reason"], vote["content"]["started_by"]) == ("half", "erin")
    assert vote["content"]["action"] == evidence.action_digest(fsm.action(action.id))
    assert (start["approved_by"], start["content"]["args"]) == (["dana"], {"amount": 40})
    assert outcome["content"]["result"] == "paid 40"
    assert vote["idempotency_key"] == start["idempotency_key"] == outcome["idempotency_key"]
    for body, signature, content in sql(fsm, "SELECT body, signature, content FROM fsm_agent_records"):
        assert PublicKeys(PUBLIC_KEY).is_signed(body, signature)
        assert evidence.Body.model_validate_json(body).content == evidence.content_digest(content)


@pytest.mark.parametrize(("calls", "recorded"), [("decided", []), ("all", [STARTED, DONE])])
def test_a_call_that_needs_nobody_is_recorded_only_if_all_are(in_memory, calls, recorded):
    fsm = in_memory(payer(5), evidence=Evidence(PRIVATE_KEY, calls=calls))
    fsm.start("payer", "go")
    assert events(fsm) == recorded


def test_nothing_is_recorded_without_a_key(in_memory):
    fsm = in_memory(payer(90))
    fsm.approve(fsm.start("payer", "go").pending[0].id, by="dana")
    assert events(fsm) == []


def test_a_rejection_an_expiry_and_a_withdrawal_are_recorded(in_memory, clock):
    fsm = in_memory(payer(90, 91, 92), evidence=EVIDENCE, clock=clock)
    run = fsm.reject(fsm.start("payer", "go").pending[0].id, by="dana")
    clock.advance(61)
    fsm.drive(run.id)
    fsm.cancel(run.id, by="sam")
    assert events(fsm)[:2] == [("reject", "dana", "rejected"), ("expired", None, "expired")]
    assert [each[::2] for each in events(fsm)[2:]] == [("withdrawn", "withdrawn")]


def test_a_failure_and_a_doubt_are_recorded_with_what_a_person_found(in_memory):
    fsm = in_memory(payer(14, 13), evidence=EVIDENCE)
    run = fsm.approve(fsm.start("payer", "go").pending[0].id, by="dana")
    run = fsm.approve(run.pending[0].id, by="dana")
    run = fsm.resolve(run.pending[0].id, "retry", by="olga")
    fsm.resolve(run.pending[0].id, "not_happened", by="olga")

    approved, unknown = [("approve", "dana", "approved"), STARTED], ("outcome", None, "unknown")
    assert events(fsm) == [
        *(*approved, ("outcome", None, "failed")),
        *(*approved, unknown, ("retry", "olga", "resolved"), STARTED, unknown),
        *(("not_happened", "olga", "resolved"), ("outcome", None, "not_happened")),
    ]
    assert len({each["idempotency_key"] for each in stored_records(fsm)[3:]}) == 1


def test_a_late_result_that_contradicts_a_person_is_recorded_though_its_call_needed_nobody(connect):
    may_return, disputed = threading.Event(), threading.Event()

    @tool(timeout=0.01)
    def slow(amount: int) -> bool:
        return may_return.wait(10)

    fsm = connect(payer(5, tools=[slow]), evidence=EVIDENCE)
    fsm.subscribe(lambda transition: transition.trigger == "late_result" and disputed.set())
    fsm.resolve(fsm.start("payer", "go").pending[0].id, "not_happened", by="olga")
    may_return.set()
    assert disputed.wait(10)
    assert events(fsm)[-2:] == [("outcome", None, "not_happened"), DONE]


def test_a_grant_its_use_and_its_revocation_are_recorded(connect):
    fsm = connect(payer(90), evidence=EVIDENCE)
    grant = fsm.grant("pay", by="dana", expires=60, reason="small ones")
    assert fsm.start("payer", "go").state == "done"
    revoked = fsm.revoke(grant.id, by="dana")

    used = ("approve", "dana", "approved")
    assert events(fsm) == [
        ("grant", "dana", None),
        used,
        STARTED,
        ("draw", None, None),
        DONE,
        ("revoke", "dana", None),
    ]
    made, vote, *_, last = stored_records(fsm)
    assert made["grant_id"] == vote["grant_id"] == grant.id
    assert last["content"]["grant"] == evidence.grant_digest(revoked)


def test_an_operators_move_is_recorded(in_memory):
    edges = [Edge("send", "draft", "sent", approval=True)]
    agent = Agent("mail", workflow=Workflow("mail", initial="draft", final="sent", edges=edges))
    fsm = in_memory(agent, evidence=EVIDENCE)
    fsm.move(fsm.start("mail", None).id, "sent", by="olga", reason="sent by hand")

    withdrawn, move = stored_records(fsm)
    assert withdrawn["event"] == "withdrawn"
    assert (move["event"], move["by"], move["from_stage"], move["to_stage"]) == (
        "move",
        "olga",
        "draft",
        "sent",
    )
    assert move["content"]["reason"] == "sent by hand"


def test_the_branches_of_an_approved_edge_are_recorded_with_its_approver(in_memory):
    @tool
    def book() -> str:
        return "booked"

    edges = [Edge("go", "new", "over", tool=parallel(hotel=book, car=book), approval=True)]
    agent = Agent("trip", workflow=Workflow("trip", initial="new", final="over", edges=edges))
    fsm = in_memory(agent, evidence=EVIDENCE)
    assert fsm.approve(fsm.start("trip", None).pending[0].id, by="dana").state == "done"

    starts = [each for each in stored_records(fsm) if each["event"] == "start"]
    assert [(each["tool"], each["approved_by"]) for each in starts] == [
        (name, ["dana"]) for name in ("go", "book", "book")
    ]
    assert len({each["idempotency_key"] for each in starts}) == 3
    assert events(fsm).count(DONE) == 3


def test_an_approved_child_and_a_background_call_are_recorded_once(in_memory):
    helper = Agent("helper", model=ScriptedModel([say("helped")]))
    later = tool(pay.function, approval=True, background=True)
    replies = [call("helper", input="help"), call("pay", amount=90), say("waiting"), say("paid")]
    agent = Agent("boss", model=ScriptedModel(replies), tools=[helper.as_tool(approval=True), later])
    fsm = in_memory(agent, evidence=Evidence(PRIVATE_KEY, calls="all"))
    run = fsm.approve(fsm.start("boss", "go", session_id="chat").pending[0].id, by="dana")
    fsm.approve(run.background[0].id, by="dana")

    assert events(fsm) == [("approve", "dana", "approved"), STARTED, DONE] * 2
    assert [each["tool"] for each in stored_records(fsm)] == ["helper"] * 3 + ["pay"] * 3


def test_secrets_are_masked_in_records(in_memory):
    @tool(approval=True)
    def sign_in(password: SecretStr) -> Ask:
        return Ask(f"PIN for {password.get_secret_value()}?", schema=SecretStr)

    model = ScriptedModel([call("sign_in", password="hunter2-hunter2"), say("done")])
    fsm = in_memory(Agent("a", model=model, tools=[sign_in]), evidence=EVIDENCE)
    run = fsm.approve(fsm.start("a", "go").pending[0].id, by="dana", reason="hunter2-hunter2 is right")
    fsm.answer(run.pending[0].id, "x9z", by="erin")

    assert [each[0] for each in events(fsm)] == ["approve", "start", "outcome", "answer"]
    assert not any(each in json.dumps(stored_records(fsm)) for each in ("hunter2", "x9z"))


def test_a_refused_command_leaves_no_record(in_memory):
    fsm = in_memory(payer(90), evidence=EVIDENCE)
    (action,) = fsm.start("payer", "go").pending
    with pytest.raises(InvalidInput):
        fsm.approve(action.id, by="dana", args={"amount": "much"})
    for _ in range(2):
        fsm.approve(action.id, by="dana")
    assert events(fsm) == [("approve", "dana", "approved"), STARTED, DONE]


def test_a_process_without_a_key_reads_but_cannot_change_what_keeps_evidence(connect):
    fsm, keyless = connect(payer(90), evidence=EVIDENCE), connect(payer(90))
    run, grant = fsm.start("payer", "go"), fsm.grant("pay", by="dana", expires=60)

    for command in (
        lambda: keyless.approve(run.pending[0].id, by="dana"),
        lambda: keyless.cancel(run.id),
        lambda: keyless.revoke(grant.id, by="dana"),
    ):
        with pytest.raises(MissingKey, match="keeps evidence"):
            command()
    fsm.approve(run.pending[0].id, by="dana", drive=False)
    keyless.work(until_idle=True)
    assert keyless.get(run.id).state == "resuming"
    assert fsm.drive(run.id).state == "done"


def test_a_result_that_was_under_way_when_evidence_began_is_stored_and_nothing_more_starts(connect):
    @tool
    def first(amount: int) -> str:
        if amount == 1:
            keyed.follow_up("r", "and then?")
        return f"paid {amount}"

    keyed = connect(evidence=EVIDENCE)
    with pytest.raises(MissingKey):
        connect(payer(1, 2, tools=[first])).start("payer", "go", run_id="r")
    run = keyed.get("r")
    assert (run.state, run.messages[-1].content) == ("idle", "paid 1")


def test_a_worker_without_a_key_delays_no_run_that_keeps_evidence_and_reaches_its_own(connect, caplog):
    fsm, keyless = connect(payer(), evidence=EVIDENCE), connect(payer())
    brief = tool(pay.function, approval=Approval(expires=0.001))
    fsm.submit(brief, {"amount": 90}, key="k")
    theirs = [fsm.start("payer", "go", drive=False).id for _ in range(3)]
    own = keyless.start("payer", "go", drive=False).id
    for _ in range(2):
        keyless.work(until_idle=True, concurrency=1)
    assert [fsm.get(each).state for each in (*theirs, own)] == ["idle"] * 3 + ["done"]
    assert caplog.text.count(f"run {theirs[0]} keeps evidence") == 1

    fsm.work(until_idle=True)
    assert [fsm.get(each).state for each in theirs] == ["done"] * 3
    assert events(fsm) == [("expired", None, "expired")]


def test_a_process_without_a_key_is_warned_once_if_it_starts_runs_where_others_keep_evidence(connect, caplog):
    connect(payer(5)).start("payer", "go")
    connect(evidence=EVIDENCE).grant("pay", by="dana", expires=60)
    keyless = connect(payer(5))
    for _ in range(2):
        keyless.start("payer", "go")
    assert caplog.text.count("this process has no signing key") == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_signing_key_is_read_as_people_save_it(tmp_path, encoding):
    (tmp_path / "key.pem").write_text(PRIVATE_KEY, encoding, newline="\r\n")
    assert repr(Evidence(tmp_path / "key.pem")) == repr(EVIDENCE)
