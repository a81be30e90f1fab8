"""Driving a family's runs side by side, while threads close the orchestrator or commit out of order."""

import threading
import time

import pytest

from fsm_agent import Agent, Edge, Orchestrator, ToolContext, Workflow, parallel, tool
from fsm_agent.runtime import hosts, tool_calls
from fsm_agent.runtime.background import POLL
from fsm_agent.runtime.family_driver import FamilyDriver
from fsm_agent.testing import ScriptedModel, call, say, together
from tests.support.agents import PATIENCE


def lead(*children):
    calls = together(*(call(each.name, input="go") for each in children))
    tools = [each.as_tool(parallel=True) for each in children]
    return Agent("lead", model=ScriptedModel([calls, say("All done.")]), tools=tools)


def test_close_returns_while_children_are_being_started(sqlite_url, monkeypatch):
    children = (Agent(name, model=ScriptedModel([say("ok")])) for name in ("one", "two"))
    fsm = Orchestrator(sqlite_url, agents=[lead(*children)])
    take, stop, stopping, closing = FamilyDriver._take, FamilyDriver.stop, threading.Event(), []

    def close_meanwhile(*args):
        if not closing:
            closing.append(hosts.in_thread(fsm.close))
            assert stopping.wait(PATIENCE)
        return take(*args)

    monkeypatch.setattr(FamilyDriver, "_take", close_meanwhile)
    monkeypatch.setattr(FamilyDriver, "stop", lambda self: (stopping.set(), stop(self)))

    assert hosts.in_thread(lambda: fsm.start("lead", "Go")).result(PATIENCE).output is None
    closing[0].result(PATIENCE)


@pytest.mark.slow
def test_a_parent_goes_on_when_its_childs_driver_reads_of_the_end_before_the_branch_reports_it(
    connect, monkeypatch
):
    def book(ctx: ToolContext):
        return "booked"

    async def report_late(*args):
        commit = await in_transaction(*args)
        time.sleep(5 * POLL)
        return commit

    in_transaction = tool_calls._in_transaction
    monkeypatch.setattr(tool_calls, "_in_transaction", report_late)
    edge = Edge("book", "new", "booked", tool=parallel(room=tool(book, transactional=True)))
    child = Agent("child", workflow=Workflow("trip", initial="new", final=["booked"], edges=[edge]))

    assert connect(lead(child)).start("lead", "Go").output == "All done."
