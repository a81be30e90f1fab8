"""What the page of a doubt warns of."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

from fsm_agent import Agent, InDoubt, Orchestrator, tool
from fsm_agent.testing import FakeClock, ScriptedModel, call, say
from tests.support.web import client, signed

MAY_BE_FROZEN = "If it has only frozen, this can still go through"


def test_only_a_call_whose_driver_was_lost_warns_that_it_may_be_frozen(sqlite_url):
    clock, has_begun, thawed = FakeClock(), Event(), Event()

    @tool
    def freeze() -> None:
        has_begun.set()
        thawed.wait(30)

    @tool
    def wire() -> None:
        raise InDoubt("its driver was lost while it ran")

    def connect():
        scripts = {each: ScriptedModel([call(each.name), say("Done.")]) for each in (freeze, wire)}
        agents = [Agent(each.name, model=model, tools=[each]) for each, model in scripts.items()]
        return Orchestrator(sqlite_url, agents=agents, clock=clock, lease=600)

    with connect() as frozen, connect() as fsm, ThreadPoolExecutor() as pool:
        pool.submit(frozen.start, "freeze", "Go")
        assert has_begun.wait(30)
        clock.advance(601)
        fsm.work(until_idle=True)
        fsm.start("wire", "Go")
        inbox = client(fsm)
        pages = {x.tool: inbox.get(f"/actions/{x.id}", headers=signed("sam")).text for x in fsm.pending()}
        thawed.set()

    assert {name: MAY_BE_FROZEN in page for name, page in pages.items()} == {"freeze": True, "wire": False}
