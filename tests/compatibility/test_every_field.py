"""Every field that release 1 stored is still read, written back unchanged, and acted on.

`tests/support/format_1_every_field.py` made the fixture. See docs/compatibility.md.
"""

import json
import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter
from sqlalchemy import create_engine, make_url, text

from fsm_agent import Action, Actor, NotAllowed, Usage
from fsm_agent.core.journal import JournalLine, Payload
from fsm_agent.store import journal, runs
from fsm_agent.testing import FakeClock
from tests.support import format_1_every_field as fixture
from tests.support.format_1_every_field import ERIN, waiting
from tests.support.frozen import STORED

# The keys of each stored record. `key:record` says that the value is such a record, or a list of them.
FORMAT_1 = {
    "head": """created_at updated_at fingerprint started_by ending error fatal undone parent:parent receivers
        held trace next_claim origin skipped session_id user cut:cut first_cut:cut squeeze reviews reviewed
        reviewer edited stage unproven automatic calls:call steering follow_ups signals turn input_tokens
        output_tokens turn_base token_base effects asking preparing model_failures model_recoveries
        not_before""",
    "call": """id tool given args vetted repeats:execution gated action:action votes:vote vars_shown edit
        move:move declined undoes:deed reviews child below:action child_tokens safety:safety key attempt
        flight failures last_error not_before unknown lost lingering recoveries lookup permit result:message
        journalled""",
    "safety": "idempotent read_only transactional reconciles retries undoable",
    "execution": "id call_id tool digests result",
    "deed": "id tool stage given args result carried child_id",
    "parent": "run_id root_id root_pk depth",
    "cut": "run_pk index summary_pk",
    "vote": "name roles waited",
    "payload": """keep messages:message input output vars passed:execution repeated summary:summary deeds:deed
        undone error spent queue opened voted closed gated early:message started edits moves reason given_up
        cancelling executions:execution seen skipped bases""",
    "summary": "text pinned",
    "message": "role content calls:tool_call call_id is_error provider_data",
    "tool_call": "id name args provider_data secrets secret_parts",
    "action": """id run_id agent tenant kind status tool call_id args proposed_args prompt rationale
        json_schema to policy:rule decisions:decision started_by move:move doubt:doubt signal into child_id
        created_at expires_at asked_at escalated_at closed_at closed_by closed_because replaced_by""",
    "decision": "action_id verdict args value reason stop by roles at",
    "rule": "roles quorum exclude_starter editable expires escalate_after escalate_to",
    "move": "source dest on_reject",
    "doubt": "about reason",
}
FIELDS = {record: dict(key.partition(":")[::2] for key in keys.split()) for record, keys in FORMAT_1.items()}
COLUMNS = {
    "head": "SELECT head FROM fsm_agent_runs",
    "payload": "SELECT payload FROM fsm_agent_journal WHERE payload IS NOT NULL",
    "action": "SELECT data FROM fsm_agent_actions",
}


@pytest.fixture
def stored(url):
    """The URL of a copy of the fixture, as release 1 left it."""
    if url.startswith("sqlite"):
        shutil.copyfile(STORED / "format-1" / fixture.SQLITE, make_url(url).database)
    else:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute((STORED / "format-1" / fixture.DUMP).read_text(encoding="utf-8"))
    return url


def texts(url, record):
    engine = create_engine(url.replace("postgresql://", "postgresql+psycopg://"))
    with engine.connect() as connection:
        found = connection.scalars(text(COLUMNS[record])).all()
    engine.dispose()
    return found


def fields_in(record, value):
    """Yield the record and the key of every field in this JSON value, at any depth."""
    for each in value if isinstance(value, list) else [value]:
        for key, inner in each.items():
            yield record, key
            if inner_record := FIELDS[record].get(key):
                yield from fields_in(inner_record, inner)


def rewritten_head(stored):
    return runs.dump_head(runs.head_of(runs.HeadRow(1, "run", "agent", "idle", 1, 1, None, stored, None, "")))


def rewritten_payload(stored):
    line = JournalLine(1, "advance", None, "idle", 0, None, None, "", None)
    line.payload = TypeAdapter(Payload).validate_json(stored)
    ((_, row),) = journal.appending(SimpleNamespace(tenant="", keyring=None), 1, [line], 0)
    return row["payload"]


def rewritten_action(stored):
    return Action.model_validate_json(stored).model_dump_json(exclude_defaults=True)


def test_the_fixture_has_every_field_of_format_1_and_no_other(stored):
    found = {
        field
        for record in COLUMNS
        for each in texts(stored, record)
        for field in fields_in(record, json.loads(each))
    }
    assert found == {(record, key) for record, keys in FIELDS.items() for key in keys}


@pytest.mark.slow
def test_each_record_is_the_same_json_when_it_is_read_and_written_again(stored):
    for record, rewritten in (
        ("head", rewritten_head),
        ("payload", rewritten_payload),
        ("action", rewritten_action),
    ):
        for each in texts(stored, record):
            expected = json.loads(each)
            for call in expected.get("calls", ()):
                if "child_tokens" in call:  # Format 2 added a third count, of cached tokens.
                    call["child_tokens"].append(0)
            assert json.loads(rewritten(each)) == expected


def test_the_upgrade_counts_each_earlier_model_call_once_with_no_cost(stored, connect):
    totals = connect().usage()
    replies = {name: totals[name].total_tokens / 10 for name in ("boss", "planner", "booker", "heir")}
    assert replies == {"boss": 1, "planner": 2, "booker": 2, "heir": 1}  # without children and snapshots
    assert totals["traveller"].total_tokens == 50  # Three of these replies were rewound.
    assert {(each.cost, each.known_cost) for each in totals.values()} == {(None, 0)}
    assert connect().usage(group_by="tenant")["acme"] == Usage(input_tokens=7, output_tokens=3)
    assert list(connect().usage(group_by="day")) == [fixture.MADE_AT.date().isoformat()]


def test_every_run_goes_on_to_its_end_and_each_effect_happens_once(stored, connect):
    effects, clock = [], FakeClock(fixture.MADE_AT + timedelta(hours=5))
    fsm = connect(*fixture.agents(effects), clock=clock)

    # A worker goes on with what needs no person, and repeats nothing whose outcome is unknown.
    fsm.work(until_idle=True)
    unattended = [
        "edited: paid 8",
        "escalated: invested 900, signed by dana and cleo",
        "lookup: found the refund",
        "permitted: wired at attempt 2",
        "reading: looked",
        "retry-delay: charged",
    ]
    assert sorted(effects) == unattended
    doubts = {action.run_id: action for action in fsm.pending(kind="in_doubt")}
    assert doubts.keys() == {"booking", "failed-undo", "timed-out", "undoing"}
    assert doubts["timed-out"].doubt.may_still_run
    assert "The same call ran before" in fsm.get("rewound").pending[0].prompt
    with pytest.raises(NotAllowed):
        fsm.approve(waiting(fsm, "replaced"), by=Actor("sam", "finance"))  # Sam started the run.

    fsm.resolve(doubts["booking"].id, "happened", result="seat 12A", by="ops")
    fsm.resolve(doubts["failed-undo"].id, "retry", by="ops")
    fsm.resolve(doubts["timed-out"].id, "not_happened", by="ops")
    fsm.resolve(doubts["undoing"].id, "happened", by="ops")
    approvals = "replaced early-result transactional secrets parent sent-back edge rewound imported observed"
    for run_id in approvals.split():
        fsm.approve(waiting(fsm, run_id), by=ERIN)
    for run_id in "unproven", "shortened-history":
        fsm.reject(waiting(fsm, run_id), by=ERIN)
    for run_id in "shortened-history", "shortened-history", "went-on-elsewhere", "inherited":
        fsm.answer(waiting(fsm, run_id), "yes", by="sam")
    fsm.answer(waiting(fsm, "question"), 42, by=ERIN)
    fsm.signal("wait", "paid", {"amount": 80})
    fsm.unhold("held")
    fsm.cancel("child-to-undo")
    acme = fsm.tenant("acme")
    assert acme.approve(waiting(acme, "tenant"), by=ERIN).state == "done"

    (payer,), (booker,) = fsm.runs(parent_id="parent"), fsm.runs(parent_id="child-to-undo")
    attended = [
        "early-result: paid 1",
        "failed-undo: released ferry",
        "held: paid 10",
        "imported: released hotel",
        "observed: paid 10",
        "replaced: invested 750, signed by dana and erin",
        "rewound: paid 10",
        "secrets: logged in with 4711-0815 and open sesame",
        "tenant: paid 10",
        "transactional: credited",
        f"{booker.id}: released car",
        f"{payer.id}: paid 10",
    ]
    assert sorted(effects) == sorted(unattended + attended)

    ended = {run.id: run for run in fsm.runs(limit=100)}
    cancelled = "stopped", "failed-undo", "given-up", "child-to-undo", "imported", "undoing"
    not_done = {run.id: run.state for run in ended.values() if run.state != "done" and not run.parent_id}
    assert not_done == {"fatal": "failed"} | dict.fromkeys(cancelled, "cancelled")
    outputs = {
        "before-run": "Recovered.",
        "booking": "seat 12A",
        "edge": "paid",
        "lookup": "found the refund",
        "model-delay": "Back again.",
        "moved": "refused",
        "parent": "paid 10",
        "queues": '{"amount":120}',
        "retried": "Back again.",
        "review-edited": "All is well.",
        "unproven": "refused",
        "went-on-elsewhere": "booked hotel | yes | yes",
    }
    assert {run_id: ended[run_id].output for run_id in outputs} == outputs
    assert "One is enough." in ended["early-result"].output
    assert "changed amount from 10 to 8" in ended["edited"].output
    assert ended["shorter-request"].output.startswith(
        "I am allergic to nuts. | [Summary of earlier messages]"
    )
    assert (ended["question"].vars, ended["wait"].vars) == ({"size": 42}, {"payment": {"amount": 80}})
    assert ended["parent"].usage.total_tokens == 40  # The parent and its child each had two replies.
    assert fsm.pending() == []
