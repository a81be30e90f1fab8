"""Writes that share one transaction end as they would have one by one."""

from contextvars import copy_context

import pytest

from fsm_agent import Agent, Approval, Orchestrator, tool
from fsm_agent.commit import Write
from fsm_agent.core.events import Cancel, FollowUp, Replied
from fsm_agent.store import runs
from fsm_agent.store.faults import StoreRefused
from fsm_agent.testing import ScriptedModel, call, say
from fsm_agent.values.messages import Message
from fsm_agent.values.usage import Usage
from tests.support.crashes import sql


@tool(approval=Approval(roles=["finance"]))
def pay(amount: int) -> str:
    return "paid"


@pytest.fixture
def fsm(connect):
    return connect(Agent("payer", model=ScriptedModel([say("unused")]), tools=[pay]))


def claimed(fsm, run_id):
    """A new run, as its driver has it while the model is asked."""
    fsm.start("payer", "Pay.", run_id=run_id, drive=False)
    return fsm._process.writer.commit(Write(run_id, claim=True)).run


def replied(run, reply):
    message = Message(role="assistant", content=reply.text, calls=reply.calls)
    return Write(run, (Replied(run.head.model_effect, message, Usage(), {}),))


def together(fsm, *writes):
    return fsm._process.writer.commit_all([(each, copy_context()) for each in writes])


def test_each_run_gets_its_own_writes_whatever_statements_they_need(fsm):
    replies = [say("a"), say("b"), call("pay", amount=1), say("c"), call("pay", amount=2), say("d"), say("e")]
    driven = [claimed(fsm, f"r{number}") for number in range(len(replies))]
    commits = together(fsm, *map(replied, driven, replies))
    assert [each.run.to_run() for each in commits] == [fsm.get(each.run_id) for each in driven]
    assert [each.output for each in fsm.runs("done")] == list("abcde")
    assert [each.args for each in fsm.pending()] == [{"amount": 1}, {"amount": 2}]


def test_a_report_sees_the_command_before_it(fsm):
    cancelled, continued = claimed(fsm, "cancelled"), claimed(fsm, "continued")
    commands = Write("cancelled", (Cancel(None),)), Write("continued", (FollowUp("And then?"),))
    together(fsm, *commands, replied(cancelled, say("Too late.")), replied(continued, say("Done.")))
    assert (fsm.get("cancelled").ending, fsm.get("cancelled").output) == ("cancelled", None)
    assert [each.content for each in fsm.get("continued").messages] == ["Pay.", "Done.", "And then?"]


def test_a_report_that_comes_twice_is_stored_once(fsm):
    run = claimed(fsm, "r")
    first, second = together(fsm, replied(run, say("Done.")), replied(run, say("Done.")))
    assert first.lines and not second.lines
    assert [each.content for each in fsm.get("r").messages] == ["Pay.", "Done."]


def test_a_write_that_is_refused_amid_others_stores_none_and_leaves_the_connection_usable(postgres_url):
    agent = Agent("payer", model=ScriptedModel([say("unused")]))
    with Orchestrator(postgres_url, agents=[agent]) as fsm:
        writes = [replied(claimed(fsm, name), say(name)) for name in ("first", "refused", "last")]
        sql(postgres_url, "ALTER TABLE fsm_agent_journal ADD CHECK (payload NOT LIKE '%refused%')")
        with pytest.raises(StoreRefused):
            together(fsm, *writes)
        assert fsm.runs("done") == []
        together(fsm, writes[0], writes[2])
        assert [each.output for each in fsm.runs("done")] == ["first", "last"]


def test_leases_are_renewed_together_but_each_only_for_its_own_driver(fsm):
    held, longer, lost = (claimed(fsm, name) for name in ("held", "longer", "lost"))
    database, now = fsm._process.database, held.wake_at
    lengths = {(held.pk, held.epoch): 100, (longer.pk, longer.epoch): 200, (lost.pk, lost.epoch + 1): 100}
    database.write(lambda tx: runs.renew(tx, lengths, now))
    rows = database.write(lambda tx: runs.lock_free_roots(tx, [held.pk, longer.pk, lost.pk], now))
    assert [rows[each.pk].wake_at for each in (held, longer, lost)] == [now + 100, now + 200, lost.wake_at]
