import csv
import io
import json
from datetime import datetime, timedelta

import pytest

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Edge,
    InvalidInput,
    Orchestrator,
    UnknownRun,
    Workflow,
    audit,
    tool,
)
from fsm_agent.store import audited_runs
from fsm_agent.testing import FunctionModel, call, say

FAY, FINN = Actor("fay", "finance"), Actor("finn", ["finance", "admin"])


def claw_back(result):
    raise RuntimeError("too late")


@tool(
    undo=claw_back,
    approval=[Approval(expires=60), Approval(when=lambda amount: amount > 500, roles="finance", quorum=2)],
)
def pay(amount: int) -> str:
    """Pay."""
    if amount == 13:
        raise RuntimeError("unlucky")
    return f"paid {amount}"


def calling(*calls):
    def reply(request):
        return calls[request.turn](request.messages[0].content) if request.turn < len(calls) else say("ok")

    return FunctionModel(reply)


def paying(said):
    return call("pay", amount=int(said))


payer = Agent("payer", model=calling(paying), tools=[pay])
twice = Agent("twice", model=calling(paying, paying), tools=[pay])
boss = Agent("boss", model=calling(lambda said: call("payer", input=said)), tools=[payer.as_tool()])
edges = [Edge("accept", "review", "accepted", approval=True, on_reject="declined")]
flow = Agent("flow", workflow=Workflow("w", initial="review", final=["accepted", "declined"], edges=edges))


@pytest.fixture
def fsm(clock):
    with Orchestrator("sqlite://", agents=[boss, twice, flow], clock=clock) as fsm:
        yield fsm


def trail(fsm, fields, *run_id, **filters):
    found = audit.records(fsm, *run_id, **filters)
    return [tuple(getattr(record, name) for name in fields.split()) for record in found]


def test_each_signature_has_the_arguments_that_its_signer_saw(connect):
    fsm = connect(payer)
    run = fsm.start("payer", "900", by="erin")
    run = fsm.approve(run.pending[0].id, by=FAY, args={"amount": 800})
    fsm.approve(run.pending[0].id, by=FINN)

    without_code = connect()
    assert trail(without_code, "event by roles args edit status") == [
        ("approve", "fay", ["finance"], {"amount": 900}, {"amount": 800}, "withdrawn"),
        ("withdrawn", "fay", [], {"amount": 900}, None, "withdrawn"),
        ("approve", "fay", ["finance"], {"amount": 800}, None, "approved"),
        ("approve", "finn", ["finance", "admin"], {"amount": 800}, None, "approved"),
    ]
    first, *_, last = audit.records(without_code, run.id)
    assert (first.replaced_by, first.result) == (last.action_id, None)
    assert (last.started_by, last.policy) == ("erin", ["anyone", "2 of finance"])
    assert last.result.startswith("paid 800")


def test_an_edit_that_settles_keeps_the_proposal_and_the_calls_error(fsm):
    fsm.approve(fsm.start("payer", "90").pending[0].id, by="dana", args={"amount": 13}, reason="less")
    (record,) = audit.records(fsm)
    assert (record.args, record.approved_args, record.reason) == ({"amount": 90}, {"amount": 13}, "less")
    assert record.result is None
    assert "unlucky" in record.error


def test_expiries_withdrawals_and_what_still_waits_are_listed(fsm, clock):
    signed, cancelled = fsm.start("payer", "900"), fsm.start("payer", "1")
    fsm.approve(signed.pending[0].id, by=FAY)
    fsm.cancel(cancelled.id, by="olga")
    clock.advance(100)
    fsm.work(until_idle=True)
    fsm.start("payer", "2")

    assert trail(fsm, "event by") == [
        ("approve", "fay"),
        ("expired", None),
        ("withdrawn", "olga"),
        ("pending", None),
    ]
    deadline = signed.pending[0].expires_at
    assert trail(fsm, "event", since=deadline, until=deadline + timedelta(seconds=1)) == [("expired",)]
    assert trail(fsm, "event", signed.id, until=deadline) == [("approve",)]


def test_an_operators_move_is_listed_beside_the_stages_that_decisions_led_to(fsm):
    fsm.reject(fsm.start("flow", "").pending[0].id, by="dana")
    fsm.move(fsm.start("flow", "").id, "accepted", by="olga", reason="the CEO; reason: phoned")

    assert trail(fsm, "event by from_stage to_stage") == [
        ("reject", "dana", "review", "declined"),
        ("withdrawn", "olga", None, None),
        ("move", "olga", "review", "accepted"),
    ]
    assert trail(fsm, "reason")[-1] == ("the CEO; reason: phoned",)
    assert ("move",) not in trail(fsm, "event", tool="accept")


@pytest.mark.parametrize(
    ("verdict", "outcome"), [("happened", ("undone", None)), ("not_happened", (None, "not undone"))]
)
def test_a_failed_undo_shows_what_a_person_made_of_it(fsm, verdict, outcome):
    run = fsm.approve(fsm.start("twice", "5").pending[0].id, by="dana")
    fsm.resolve(fsm.cancel(run.id).pending[0].id, verdict, by="olga")
    assert trail(fsm, "event by result error", tool="undo_pay") == [(verdict, "olga", *outcome)]


def test_a_call_that_ran_again_after_a_rewind_has_each_result_under_its_own_approval(fsm):
    paused = fsm.start("payer", "5")
    fsm.approve(paused.pending[0].id, by="dana")
    fsm.rewind(paused.id, paused.version)
    fsm.approve(fsm.drive(paused.id).pending[0].id, by="erin", args={"amount": 6})
    approvals = [(each.by, each.result[:6]) for each in audit.records(fsm) if each.event == "approve"]
    assert approvals == [("dana", "paid 5"), ("erin", "paid 6")]


def test_a_run_includes_its_descendants_across_pages(connect, monkeypatch):
    monkeypatch.setattr(audited_runs, "_PAGE", 2)
    fsm = connect(boss)
    runs = [fsm.start("boss", str(amount), by="erin") for amount in range(3)]

    assert trail(fsm, "args") == [({"amount": amount},) for amount in range(3)]
    assert trail(fsm, "agent parent_id started_by", runs[1].id) == [("payer", runs[1].id, "erin")]
    assert trail(fsm, "event", agent="boss") == trail(fsm, "event", runs[1].id, agent="boss") == []
    assert len(trail(fsm, "event", agent="payer")) == 3


def test_bad_filters_are_refused_before_anything_is_read(fsm):
    with pytest.raises(UnknownRun):
        audit.records(fsm, "nope")
    with pytest.raises(InvalidInput, match="time zone"):
        audit.records(fsm, since=datetime(2030, 1, 1))


@pytest.mark.parametrize(
    ("reason", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\uff1d1")),
        ("\t=1", r"\t=1"),
        ("a\r\n=1\x1b", r"a\r\n=1\u001b"),
        ("a;=1", "a;'=1"),
        ('a, "審査"', 'a, "審査"'),
    ],
)
def test_csv_has_no_formula_and_json_lines_are_exact(fsm, reason, cell):
    fsm.reject(fsm.start("payer", "1").pending[0].id, by="=dana", reason=reason)
    table, lines = io.StringIO(), io.StringIO()

    audit.write_csv(audit.records(fsm), table)
    audit.write_jsonl(audit.records(fsm), lines)

    (row,) = csv.DictReader(table.getvalue().splitlines())
    assert (row["by"], row["reason"], row["args"]) == ("'=dana", cell, '{"amount": 1}')
    assert json.loads(lines.getvalue())["reason"] == reason
