"""`store_decisions` stores what `decide` does, and reads the journal only if the decision depends on it."""

import asyncio

import pytest
from pydantic import SecretStr
from sqlalchemy import orm

from fsm_agent import (
    ActionClosed,
    Agent,
    Approval,
    Ask,
    AsyncOrchestrator,
    Decision,
    File,
    InvalidInput,
    Orchestrator,
    tool,
)
from fsm_agent.store import journal
from fsm_agent.store.engines import open_engine
from fsm_agent.store.sql import OnCursor
from fsm_agent.testing import ScriptedModel, call, say
from tests.support.agents import results
from tests.support.encryption import OLD_KEY
from tests.support.evidence import EVIDENCE

PIN = "hunter2-hunter2"
PAY = call("pay", amount=90, pin=PIN)


def look() -> str:
    return "seen"


@tool(approval=True)
def pay(amount: int, pin: SecretStr) -> str:
    return f"paid {amount}"


@tool(approval=Approval(quorum=2))
def wire() -> str:
    return "wired"


def ask() -> Ask:
    return Ask("Which?")


def clerk(last=PAY, turns=1):
    aide = Agent("aide", model=ScriptedModel([PAY, say("Paid.")]), tools=[pay])
    model = ScriptedModel([*[call("look")] * turns, last, say("Done.")])
    return Agent("clerk", model=model, tools=[look, pay, wire, ask, aide.as_tool()], max_turns=turns + 2)


def on(run, verdict="approve", **fields):
    return [Decision(action_id=run.pending[0].id, verdict=verdict, **fields)]


@pytest.fixture
def replayed(monkeypatch):
    """The agent of each run whose journal is read."""
    agents, replay = [], journal.replay
    monkeypatch.setattr(journal, "replay", lambda *args: agents.append(args[1].agent) or replay(*args))
    return agents


@pytest.mark.parametrize(
    "options", [{}, {"encryption_keys": OLD_KEY, "evidence": EVIDENCE}], ids=["off", "on"]
)
def test_a_decision_reads_as_many_rows_on_a_long_run_as_on_a_short_one(connect, clock, monkeypatch, options):
    counts, rows = [], OnCursor.rows

    def counting(*args):
        counts[-1] += len(found := rows(*args))
        return found

    monkeypatch.setattr("fsm_agent.store.database.KEYRING_MAX_AGE", 3600)
    for turns in 1, 12:
        run = (
            connect(agent := clerk(turns=turns), clock=clock, **options).tenant("acme").start("clerk", "Pay")
        )
        fsm = connect(agent, clock=clock, **options).tenant("acme")
        counts.append(0)
        with monkeypatch.context() as patch:
            patch.setattr(OnCursor, "rows", counting)
            assert fsm.store_decisions(on(run), by="dana") is None
        assert fsm.get(run.id).state == "resuming"
        assert results(fsm.drive(run.id))[-1].content == "paid 90"

    assert 0 < counts[0] == counts[1] < 10


@pytest.mark.parametrize(
    ("last", "fields", "journals"),
    [
        (PAY, {"reason": f"I know {PIN}"}, []),
        (PAY, {"verdict": "reject", "reason": f"{PIN} is wrong"}, []),
        (call("wire"), {}, []),
        (call("ask"), {"verdict": "answer", "value": "this"}, []),
        (call("aide", input="Pay"), {}, ["aide"]),
        (PAY, {"args": {"amount": 80}}, ["clerk"]),
        (PAY, {"verdict": "reject", "stop": True}, ["clerk"]),
        (call("ask"), {"verdict": "answer", "value": File(b"this", "text/plain")}, ["clerk"]),
    ],
    ids=["approve", "reject", "one vote of two", "answer", "child", "edit", "stop", "file"],
)
def test_it_leaves_the_run_as_decide_does(sqlite_url, clock, replayed, last, fields, journals):
    def seen(run_id):
        run, history = fsm.drive(run_id), fsm.history(run_id)
        steps = [(each.trigger, each.dest, each.by, each.detail) for each in history]
        return run.state, steps, [(each.content, each.files) for each in run.masked().messages]

    with Orchestrator(sqlite_url, agents=[clerk(last)], clock=clock) as fsm:
        usual, other = fsm.start("clerk", "Pay"), fsm.start("clerk", "Pay")
        fsm.decide(on(usual, **fields), by="dana", drive=False)
        replayed.clear()
        fsm.store_decisions(on(other, **fields), by="dana")
        assert replayed == journals
        assert seen(other.id) == seen(usual.id) and PIN not in str(seen(other.id))


@pytest.mark.slow
def test_a_run_that_this_process_has_cached_gains_the_decisions_message(sqlite_url):
    with Orchestrator(sqlite_url, agents=[clerk(turns=25)]) as fsm:
        run = fsm.start("clerk", "Pay")
        fsm.store_decisions(on(run, "reject", reason="too much"), by="dana")
        done = fsm.drive(run.id)
        assert done == fsm.get(run.id) and "too much" in results(done)[-1].content


@pytest.mark.slow
@pytest.mark.parametrize("args", [None, {"amount": 80}])
def test_it_joins_the_callers_transaction_and_takes_an_idempotency_key(url, args):
    engine = open_engine(url)[0]
    with Orchestrator(engine, agents=[clerk()]) as fsm:
        run = fsm.start("clerk", "Pay")
        for end, added in ("rollback", 0), ("commit", 1), ("commit", 1):
            with orm.Session(engine) as db:
                fsm.store_decisions(on(run, args=args), by="dana", idempotency_key="k", db=db)
                getattr(db, end)()
            assert fsm.get(run.id).version == run.version + added
        with pytest.raises(ActionClosed):
            fsm.store_decisions(on(run, "reject"), by="erin")
        with pytest.raises(InvalidInput, match="store_decisions takes a list of one or more"):
            fsm.store_decisions([], by="erin")
    engine.dispose()


def test_decisions_at_once_on_a_loop_are_each_stored_once_though_some_need_the_journal(sqlite_url):
    async def main():
        async with AsyncOrchestrator(sqlite_url, agents=[clerk()]) as fsm:
            runs = [await fsm.start("clerk", "Pay") for _ in range(6)]
            edits = zip(runs, [None, {"amount": 80}] * 3, strict=True)
            await asyncio.gather(*(fsm.store_decisions(on(run, args=args), by="dana") for run, args in edits))
            return [results(await fsm.drive(run.id))[-1].content[:7] for run in runs]

    assert asyncio.run(main()) == ["paid 90", "paid 80"] * 3
