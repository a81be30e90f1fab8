"""Real processes are killed around a background call, or race its outcome."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import pytest

from fsm_agent import (
    Agent,
    Approval,
    Decision,
    InDoubt,
    Orchestrator,
    SessionBusy,
    ToolContext,
    UnknownAction,
    UnknownRun,
    tool,
)
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from tests.support import crashes
from tests.support.children import RUNS, Racer, meet, race
from tests.support.payments import KINDS
from tests.support.servers import wait_until

pytestmark = pytest.mark.slow


def reply(request):
    last = request.messages[-1]
    if last.content == "slowly":
        meet()
    pay, ask = call("pay", order="a"), call("ask")
    return {"pay": pay, "pay and ask": together(pay, ask)}.get(last.content, say("ok"))


def agents(kind="plain", meets=False):
    function, options = KINDS[kind]

    def meeting(order: str, ctx: ToolContext):
        meet()
        return order

    pay = tool(meeting if meets else function, name="pay", approval=True, background=True, **options)
    return [
        Agent("chat", model=FunctionModel(reply), tools=[pay, tool(lambda: 1, name="ask", approval=True)])
    ]


def begin(fsm, session_id, text="pay"):
    fsm.start("chat", text, run_id=session_id, session_id=session_id, by="sam")


def the_call(fsm, session_id):
    return next(run.id for run in fsm.runs(session_id=session_id) if run.input == {"order": "a"})


def approve(fsm, session_id):
    fsm.approve(fsm.actions(the_call(fsm, session_id))[0].id, by="dana")


def resolve(fsm, session_id):
    for doubt in fsm.pending(kind="in_doubt", session_id=session_id):
        happened = fsm._setup.deps.effects(doubt.run_id)
        fsm.resolve(doubt.id, "happened" if happened else "retry", by="ops")


def cancel(fsm, session_id):
    fsm.cancel(session_id, idempotency_key=session_id)


def heard(fsm, session_id):
    return [each.outcome.status for each in fsm.session(session_id).messages if each.outcome]


def scenario(kind, cancelled):
    if cancelled:
        return agents(kind), [partial(begin, text="pay and ask"), approve, resolve, cancel]
    return agents(kind), [begin, approve, resolve]


@pytest.mark.parametrize(
    ("kind", "cancelled"), [("plain", False), ("transactional", True)], ids=["a new run", "a cancelled run"]
)
def test_a_kill_at_any_point_of_a_background_call_leaves_one_effect_and_one_outcome(
    world, connect, kind, cancelled
):
    skip = ("before a commit",)  # A kill there leaves the database as a kill at the point before does.
    ends, fsm = list(crashes.everywhere(partial(scenario, kind, cancelled), world, skip=skip)), connect()

    for end in ends:
        session = fsm.session(end.run.id)
        assert len(world.effects(the_call(fsm, session.id))) == 1, end
        assert (heard(fsm, session.id), session.messages[-1].content) == (["done"], "ok"), end
        assert len(fsm.runs(session_id=session.id)) == 3, end
    kills = Counter(end.point for end in ends)
    assert kills["after a commit"] >= 6 and kills["after the effect"] == 1


def speak(fsm, session_id, text="hello"):
    fsm.start("chat", text, session_id=session_id, if_busy="follow_up", by=text)


def opened(connect, text="pay"):
    fsm = connect(*agents())
    for session_id in RUNS:
        begin(fsm, session_id, text)
    return fsm


# The tool meets the other racers, so that they race the commit of its result.
FINISH = Racer(approve, inside=True)
MEETING = partial(agents, meets=True)


def test_an_outcome_that_races_new_messages_and_the_end_of_a_run_arrives_once(world, connect):
    fsm = opened(connect)
    ending = Racer(partial(speak, text="slowly"), inside=True)

    assert all(map(all, race(world, MEETING, FINISH, ending, speak, partial(speak, text="hi")).values()))

    fsm.work(until_idle=True)
    for session_id in RUNS:
        said = [each.content for each in fsm.session(session_id).messages if each.role == "user"]
        assert heard(fsm, session_id) == ["done"]
        assert [said.count(text) for text in ("slowly", "hello", "hi")] == [1, 1, 1]
    assert {run.state for run in fsm.runs()} == {"done"}


def test_an_outcome_that_races_a_cancel_and_a_start_arrives_once(world, connect):
    fsm = opened(connect, "pay and ask")

    race(world, MEETING, FINISH, cancel, speak)

    fsm.work(until_idle=True)
    assert [heard(fsm, session_id) for session_id in RUNS] == [["done"]] * len(RUNS)


def delete(fsm, session_id):
    with suppress(SessionBusy):
        fsm.delete_session(session_id)


def approve_if_there(fsm, session_id):
    for action in fsm.pending(session_id=session_id):
        with suppress(UnknownAction, UnknownRun):
            fsm.approve(action.id, by="dana")


def test_a_deletion_that_races_the_approval_takes_the_whole_session_or_nothing(world, connect):
    fsm = opened(connect)

    race(world, agents, approve_if_there, delete)

    fsm.work(until_idle=True)
    for session_id in RUNS:
        assert not fsm.runs(session_id=session_id) or heard(fsm, session_id) == ["done"]


def test_a_locked_session_delays_an_outcome_but_not_the_tools_result(postgres_url, clock):
    pay = tool(lambda order: "paid", name="pay", approval=True, background=True)
    agent = Agent("chat", model=FunctionModel(reply), tools=[pay])
    with Orchestrator(postgres_url, agents=[agent], clock=clock, retention=1) as fsm:
        begin(fsm, "s")
        with crashes.engine_for(postgres_url, poolclass=crashes.NullPool).begin() as other:
            other.exec_driver_sql("SELECT * FROM fsm_agent_sessions FOR UPDATE")
            approve(fsm, "s")
            assert (fsm.get(the_call(fsm, "s")).output, heard(fsm, "s")) == ("paid", [])

        clock.advance(60)
        assert fsm.gc().runs == 1  # The call's run stays for as long as it holds the outcome.
        fsm.work(until_idle=True)
        assert heard(fsm, "s") == ["done"]


def test_a_decision_in_a_child_locks_the_background_calls_before_any_grant(postgres_url):
    """A background call that starts locks its row and then the grants, so the reverse would deadlock."""

    def unsure():
        raise InDoubt("no answer")

    tools = [tool(unsure, approval=Approval(standing=True)), tool(lambda: 1, name="ask", approval=True)]
    helper = Agent("helper", model=ScriptedModel([together(call("unsure"), call("ask"))]), tools=tools)
    pay = tool(lambda order: "paid", name="pay", approval=True, background=True)
    model = ScriptedModel([together(call("pay", order="a"), call("helper", input="go"))])
    agent = Agent("chat", model=model, tools=[pay, helper.as_tool()])
    engine = crashes.engine_for(postgres_url, poolclass=crashes.NullPool)
    with Orchestrator(postgres_url, agents=[agent]) as fsm, ThreadPoolExecutor() as pool:
        fsm.grant("unsure", by="dana", expires=60)
        begin(fsm, "s")
        doubt, ask = fsm.get("s").pending
        decisions = [
            Decision(action_id=doubt.id, verdict="not_happened"),
            Decision(action_id=ask.id, verdict="reject", stop=True),
        ]
        with engine.begin() as starting:
            run = starting.exec_driver_sql
            run("SELECT * FROM fsm_agent_runs WHERE id = %s FOR UPDATE", (the_call(fsm, "s"),))
            deciding = pool.submit(fsm.decide, decisions, by="dana")
            wait_until(lambda: run("SELECT count(*) FROM pg_locks WHERE NOT granted").scalar(), "the wait")
            assert len(run("SELECT * FROM fsm_agent_grants FOR UPDATE SKIP LOCKED").all()) == 1
        deciding.result()
        assert (fsm.get("s").state, fsm.pending()) == ("cancelled", [])
