"""What each release stored still opens, and its runs finish. See docs/compatibility.md."""

import shutil
from datetime import timedelta
from typing import get_args

import pytest
from sqlalchemy import make_url

from fsm_agent import (
    Action,
    ActionClosed,
    Approval,
    InvalidInput,
    NotAllowed,
    Orchestrator,
    RunExists,
    Snapshot,
    State,
    UnknownRun,
    tool,
)
from fsm_agent.evidence import verify
from fsm_agent.orchestrator.base import reader
from fsm_agent.store import queries
from fsm_agent.testing import FakeClock
from fsm_agent.values import policy
from tests.support import frozen
from tests.support.encryption import NEW_KEY, prefixes
from tests.support.frozen import DANA, ERIN


@pytest.fixture(params=range(1, frozen.FORMAT + 1), ids="format-{}".format)
def folder(request):
    return frozen.STORED / f"format-{request.param}"


@pytest.fixture
def clock():
    return FakeClock(frozen.MADE_AT)


@pytest.fixture
def effects():
    return []


@pytest.fixture
def stored(folder, url):
    """The URL of a copy."""
    if url.startswith("sqlite"):
        shutil.copyfile(folder / frozen.SQLITE, make_url(url).database)
    else:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute((folder / frozen.DUMP).read_text(encoding="utf-8"))
    return url


@pytest.fixture
def fsm(stored, connect, clock, effects):
    return connect(*frozen.agents(effects), clock=clock)


def waiting(fsm, run_id):
    (action,) = fsm.get(run_id).pending
    return action


def test_runs_in_every_state_and_actions_of_every_kind_can_be_read(fsm):
    assert {run.state for run in fsm.runs()} == set(State)
    assert {action.kind for action in fsm.actions()} == set(get_args(Action.model_fields["kind"].annotation))
    for run in fsm.runs():
        history = fsm.history(run.id)
        assert (history[-1].version, history[-1].dest) == (run.version, run.state)
        assert [fsm.snapshot(run.id, line.version).state for line in history] == [x.dest for x in history]

    done = fsm.get("done")
    assert (done.input, done.output, done.started_by, done.created_at) == (
        "Go",
        "paid",
        "sam",
        frozen.MADE_AT,
    )
    ((rejection,),) = (action.decisions for action in fsm.actions("cancelled"))
    assert (rejection.verdict, rejection.by, rejection.reason) == ("reject", "dana", "Not ours.")


@pytest.mark.slow
def test_the_runs_are_the_same_and_finish_once_they_are_encrypted(stored, connect, clock, effects):
    before = connect(clock=clock, encryption_keys=None).runs()
    assert connect(encryption_keys=NEW_KEY, clock=FakeClock(frozen.MADE_AT + timedelta(days=1))).rekey()
    fsm = connect(*frozen.agents(effects), clock=clock, encryption_keys=NEW_KEY)
    assert fsm.runs() == before and len(prefixes(stored)) == 1
    test_every_run_finishes_and_each_effect_happens_once(fsm, clock, effects)


def test_every_run_finishes_and_each_effect_happens_once(fsm, clock, effects):
    fsm.work(until_idle=True)
    effects[:] = [each for each in effects if each != "undo rolling back"]  # That run is another tenant's.
    assert effects == ["resuming: paid 49.90, signed by dana"]
    assert (fsm.get("running").state, fsm.get("backing-off").state) == ("running", "idle")

    with pytest.raises(NotAllowed):
        fsm.approve(waiting(fsm, "workflow").id, by="sam")
    for run_id in "approval", "queued", "untold", "parent", "review", "workflow":
        fsm.approve(waiting(fsm, run_id).id, by=ERIN)
    for run_id in "half-signed", "edited":
        action = waiting(fsm, run_id)
        assert fsm.approve(action.id, by=DANA).state == "awaiting_input"  # she has signed already
        fsm.approve(action.id, by=ERIN)
    for run_id in "question", "exported":
        fsm.answer(waiting(fsm, run_id).id, "yes", by="sam")
    fsm.resolve(waiting(fsm, "doubt").id, "happened", result="transfer 77", by="sam")
    fsm.signal("wait", "paid", {"amount": 80})
    fsm.unhold("held")
    fsm.retry("failed")
    fsm.cancel("undo-owed")

    clock.advance(timedelta(hours=23))
    fsm.work(until_idle=True)
    assert {run.id for run in fsm.runs("awaiting_input")} == {"expiring", "timer"}
    late = waiting(fsm, "expiring")
    clock.advance(timedelta(hours=26))
    fsm.work(until_idle=True)
    with pytest.raises(ActionClosed, match="expired"):
        fsm.approve(late.id, by=ERIN)

    (child,) = fsm.runs(parent_id="parent")
    assert sorted(effects) == sorted(
        [
            "approval: paid 49.90, signed by erin",
            "edited: paid 750, signed by dana and erin",
            "half-signed: paid 900, signed by dana and erin",
            "held: paid 49.90, signed by dana",
            "queued: paid 49.90, signed by erin",
            "resuming: paid 49.90, signed by dana",
            "running: charged at attempt 2",
            "undo-owed: released hotel B-17",
            "untold: paid 49.90, signed by erin",
            "workflow: booked taxi",
            f"{child.id}: paid 49.90, signed by erin",
        ]
    )
    runs = {run.id: run for run in fsm.runs()}
    others = {run.id: run.state for run in runs.values() if run.state != "done"}
    assert others == {"cancelled": "cancelled", "undo-owed": "cancelled"}
    outputs = {
        "backing-off": "Back again.",
        "doubt": "transfer 77",
        "exported": "B-17 | yes | And then?",
        "failed": "Back again.",
        "parent": "paid",
        "question": "yes",
        "review": "A draft.",
        "running": fsm.shared("key of the charge").value,
        "workflow": "paid",
    }
    assert {run_id: runs[run_id].output for run_id in outputs} == outputs
    assert "750" in runs["edited"].output
    assert runs["queues"].output.startswith("Be quick \N{SNOWMAN}\0 | ")
    assert runs["queues"].output.endswith(" | And then?")
    assert [runs[run_id].vars["payment"]["amount"] for run_id in ("queues", "wait")] == [120, 80]
    assert fsm.pending() == []


def test_repeats_of_old_commands_are_recognised(fsm):
    before = fsm.runs()
    assert fsm.start("payer", "Go", run_id="approval", by="sam", idempotency_key="request-1").id == "approval"
    assert fsm.start("payer", "Go", run_id="done", by="sam").state == "done"
    fsm.follow_up("queues", "And then?", drive=False, idempotency_key="message-1")
    with pytest.raises(InvalidInput):
        fsm.follow_up("queues", "Something else", idempotency_key="message-1")
    with pytest.raises(UnknownRun):
        fsm.get("removed")
    with pytest.raises(RunExists):
        fsm.start("payer", "Go", run_id="removed", by="sam")
    assert fsm.runs() == before


def test_a_session_goes_on_with_its_summary_vars_shared_state_and_memories(fsm):
    seen = fsm.start("shop", "Add milk", session_id="chat").output
    assert "SUMMARY: a parcel is late." in seen and "Add tea" not in seen
    session = fsm.session("chat")
    assert (session.user, session.vars) == ("ann", {"cart": ["tea", "milk"]})
    assert session.messages[0].content == "Add tea"
    assert fsm.shared("orders").value == 2
    best = fsm.recall("ann", "Prefers green tea.")[0]
    assert (best.text, best.score) == ("Prefers green tea.", pytest.approx(1, abs=0.01))


def test_a_tenants_run_stays_its_own(fsm, effects):
    acme = fsm.tenant("acme")
    (action,) = acme.pending(actor=ERIN)
    assert acme.approve(action.id, by=ERIN).output == "paid"
    assert effects == ["approval: paid 49.90, signed by erin"]
    assert fsm.get("approval").state == "awaiting_input"


@pytest.mark.parametrize("folder", [frozen.STORED / "format-2"], ids=["format-2"])
def test_submitted_calls_keep_their_keys_labels_and_outcomes(fsm):
    def submit(key):
        return calls.submit(frozen.credit, {"amount": "20"}, key=key)

    calls = fsm.tenant("calls")
    (action,) = calls.pending(labels={"ticket": "waiting"})
    calls.approve(action.id, by=ERIN)
    assert [submit(key).result for key in ("waiting", "edited")] == ["credited 20", "credited 10"]
    assert submit("rejected").error == "dana rejected it: Not ours."


@pytest.mark.parametrize("folder", [frozen.STORED / "format-2"], ids=["format-2"])
def test_grants_keep_their_draws_and_the_calls_that_they_cover(fsm):
    def submit(key, amount):
        return granted.submit(frozen.top_up, {"amount": amount}, key=key)

    granted = fsm.tenant("grants")
    assert (submit("ready", 30).result, submit("too much", 10).status) == ("topped up 30", "waiting")
    granted.resolve(submit("doubt", 60).pending[0].id, "not_happened", by=DANA)
    assert [(each.used, each.spent) for each in granted.grants()] == [(1, {"amount": 30})]
    assert [len(granted.pending(actor=each)) for each in (DANA, ERIN)] == [2, 0]


@pytest.mark.parametrize("folder", [frozen.STORED / "format-2"], ids=["format-2"])
def test_background_calls_that_wait_or_have_a_queued_outcome_are_heard_once(fsm):
    chat = fsm.tenant("background")
    chat.approve(chat.pending(tool="later")[0].id, by=ERIN)
    chat.answer(waiting(chat, "asking").id, "yes", by="sam")
    heard = [each.outcome.status for each in chat.session("s").messages if each.outcome]
    assert heard == ["done", "done", "rejected", "done"]


@pytest.mark.parametrize("folder", [frozen.STORED / "format-2"], ids=["format-2"])
def test_branches_and_parallel_children_go_on(fsm, effects):
    ours = fsm.tenant("parallel")
    assert ours.drive("rolling back").output == "dropped" and effects == ["undo rolling back"]
    assert ours.approve(waiting(ours, "forked").id, by=ERIN).output == "made"
    assert [ours.approve(each.id, by=ERIN).output for each in ours.get("team").pending] == [None, "Both."]


@pytest.mark.parametrize("folder", [frozen.STORED / "format-2"], ids=["format-2"])
def test_sealed_evidence_still_verifies(fsm):
    ours = fsm.tenant("sealed")
    report = verify(ours, **ours.shared("kept").value)
    assert (report.problems, report.records, report.erased, report.kept_seals) == ([], 8, 3, 2)


def test_an_undelivered_notification_is_delivered(stored, connect, clock):
    told = []
    clock.advance(timedelta(hours=1))
    connect(*frozen.agents([]), clock=clock, notify=[told.append]).work(until_idle=True)
    assert [action.status for action in told if action.run_id == "untold"] == ["pending"]


def test_the_snapshot_keeps_its_signature_and_finishes_in_a_new_database(folder, clock, effects):
    snapshot = Snapshot.loads((folder / frozen.SNAPSHOT).read_bytes(), signing_key=frozen.SIGNING_KEY)
    with Orchestrator("sqlite://", agents=frozen.agents(effects), clock=clock) as fsm:
        (question,) = fsm.restore(snapshot).pending
        run = fsm.answer(question.id, "yes", by="sam")
    assert (run.output, run.vars, effects) == ("B-17 | yes | And then?", {"budget": 300}, [])


def test_frozen_files_are_not_overwritten(tmp_path):
    (tmp_path / frozen.DUMP).write_text("as released")
    assert "is frozen" in frozen.freeze(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["as released"]


@pytest.mark.parametrize("folder", [frozen.STORED / "format-2"], ids=["format-2"])
def test_a_fork_knows_the_rules_that_only_its_source_has_met(fsm):
    forks, met = fsm.tenant("forks"), [("new", "review", policy.digest(Approval().rule), "fixed")]

    assert [forks.snapshot(each).progress.met_rules for each in ("source", "fork")] == [met, met]
    assert reader(forks)(lambda tx: queries.run(tx, "fork")).head.met_rules == tuple(met)
    assert forks.approve(waiting(forks, "fork").id, by=ERIN).stage == "made"


def test_the_digest_by_which_a_met_rule_is_stored_does_not_change():
    def pay(amount: int): ...

    approval = Approval(
        {"amount": {"gt": 100}},
        roles={"cfo", "board"},  # A set has another order in each process.
        people=["dana"],
        quorum=2,
        exclude_starter=True,
        expires=3600,
        escalate_after=60,
        escalate_to="ceo",
        separate=True,
        exclude_requesters=True,
    )

    (rule,) = (each.rule for each in tool(pay, approval=approval).approval)

    assert (rule.roles, policy.digest(rule)) == (("board", "cfo"), "94c24bc0158fbc4251ac2a71b8352f30")
