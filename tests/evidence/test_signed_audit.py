"""The audit that is read from the signed records alone, of a database or of an export."""

from datetime import timedelta

import pytest

from fsm_agent import Evidence, InvalidInput, Orchestrator, UnknownRun, audit
from fsm_agent.errors import DamagedData
from tests.evidence.test_verify import exported, paid, pay
from tests.support import marked
from tests.support.evidence import EVIDENCE, PRIVATE_KEY, sql

# The records have no deadline, and tell how a call ended in the tool's words, not in those for the model.
UNLIKE = {"expires_at", "escalated_at", "result", "error", "outcome"}


@pytest.fixture
def fsm():
    with Orchestrator("sqlite://", tools=[pay], evidence=EVIDENCE) as fsm:
        yield fsm


def told(records):
    return sorted(each.model_dump_json(exclude=UNLIKE) for each in records if each.event != "pending")


@pytest.mark.slow
def test_under_each_filter_it_tells_what_the_plain_audit_does(url, connect, tmp_path):
    marked.play(url, marked.Marks(), evidence=Evidence(PRIVATE_KEY, calls="all"))
    path = exported(fsm := connect(), tmp_path)
    every = list(audit.records(fsm, calls="all", signed=True))
    child = next(each for each in every if each.parent_id)
    middle = sorted(each.at for each in every)[len(every) // 2]
    for filters in (
        {},
        {"calls": "all"},
        {"tool": "pay"},
        {"agent": child.agent, "calls": "all"},
        {"run_id": child.parent_id, "calls": "all"},
        {"since": middle},
        {"since": middle - timedelta(days=1), "until": middle},
    ):
        signed = list(audit.records(fsm, signed=True, **filters))
        assert signed and signed == list(audit.records_of_export(path, **filters)), filters
        assert told(signed) == told(audit.records(fsm, **filters)), filters


def test_no_other_table_has_a_say(fsm):
    action = paid(fsm, "a")
    (before,) = audit.records(fsm, signed=True)
    assert (before.args, before.result, before.outcome) == ({"amount": 90}, "paid 90", "done")
    assert [before] == list(audit.records(fsm))
    for statement in (
        "UPDATE fsm_agent_journal SET payload = replace(payload, 'paid 90', 'paid 9')",
        "UPDATE fsm_agent_runs SET agent = 'other'",
        *(f"DELETE FROM fsm_agent_{table}" for table in ("journal", "actions", "runs")),
    ):
        sql(fsm, statement)
        assert list(audit.records(fsm, action.run_id, agent=before.agent, signed=True)) == [before]


def test_an_export_is_read_for_one_tenant(fsm, tmp_path):
    ours, theirs = paid(fsm, "a"), paid(acme := fsm.tenant("acme"), "b")
    path = exported(fsm, tmp_path)
    assert [each.action_id for each in audit.records_of_export(path)] == [ours.id]
    assert list(audit.records_of_export(path, tenant="acme")) == list(audit.records(acme, signed=True))
    with pytest.raises(UnknownRun):
        list(audit.records_of_export(path, theirs.run_id))
    path = exported(acme, tmp_path, content=False)
    (record,) = audit.records_of_export(path, tenant="acme")
    assert (record.action_id, record.erased, record.args, record.outcome) == (theirs.id, True, None, "done")
    with pytest.raises(InvalidInput, match="an export of tenant 'acme'"):
        list(audit.records_of_export(path))


@pytest.mark.parametrize("change", ["body = '{}'", "content = replace(content, '90', '9')"])
def test_a_damaged_record_is_not_passed_over(fsm, change):
    paid(fsm, "a")
    sql(fsm, f"UPDATE fsm_agent_records SET {change} WHERE pk = 1")
    with pytest.raises(DamagedData, match="record 1 "):
        list(audit.records(fsm, signed=True))


def test_the_plain_audit_of_a_removed_run_names_a_damaged_record_too(fsm):
    fsm.approve(fsm.submit("pay", {"amount": 90}, key="a", user="ann").pending[0].id, by="dana")
    fsm.delete_user("ann")
    sql(fsm, "UPDATE fsm_agent_records SET body = '{}' WHERE pk = 1")
    with pytest.raises(DamagedData, match="record 1 "):
        list(audit.records(fsm))
