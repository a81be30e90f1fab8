"""How the inbox and the API show work that goes on side by side."""

import re

import pytest
from pydantic import SecretStr

from fsm_agent import Actor, Agent, Approval, Orchestrator, parallel
from fsm_agent.http import need_to_know
from fsm_agent.testing import ScriptedModel, call
from tests.support import reviews
from tests.support.web import client, ok, signed, words_of

pytestmark = pytest.mark.slow

DANA = Actor("dana", ["legal", "security"])


@pytest.fixture
def fsm():
    with Orchestrator("sqlite://", agents=reviews.agents()) as fsm:
        yield fsm


def start(fsm, agent="change", change="db-7"):
    run = fsm.start(agent, "Migrate", vars={"change": change, "input": "Check it"})
    return run, {each.tool: each.id for each in run.pending}


def read(fsm, path, authorize=None):
    return words_of(client(fsm, authorize).get(path, headers=signed("dana", "legal security")).text)


@pytest.mark.parametrize("agent", ["change", "planner"])
def test_a_branchs_page_says_what_it_is_part_of_and_where_the_others_stand(fsm, agent):
    _, ids = start(fsm, agent)
    fsm.approve(ids["reserve"], by="lee")
    page = read(fsm, f"/actions/{ids['security']}", need_to_know)
    assert "one branch of “Review" in page and "db-7" in page
    assert "Window Done, approved by lee Legal Waits for legal" in page
    assert "Checks Waits for the other agent" in page
    assert ("moves from “Draft” to “Accepted”" in page) == (agent == "change")
    assert "Sign for the legal team." in read(fsm, f"/actions/{ids['sign']}")


def test_a_rolled_back_call_says_what_became_of_each_branch(fsm):
    run, ids = start(fsm)
    fsm.approve(ids["reserve"], by=DANA)
    fsm.reject(ids["sign"], by=DANA, reason="No contract")
    assert (
        "“Review” did not succeed. WindowThe call ran, and was undone.LegalRejected by dana: No contract"
        "SecurityWithdrawnChecksAgent checker was cancelled"
    ) in read(fsm, f"/runs/{run.id}")
    assert "was later undone" in read(fsm, f"/actions/{ids['reserve']}")


def test_a_branchs_page_does_not_show_another_branchs_secret():
    def log_in(pin: SecretStr) -> str:
        return "in"

    both = parallel("both", legal=Approval(), access=log_in)
    agent = Agent("a", model=ScriptedModel([call("both", pin="q7z")]), tools=[both])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        run = fsm.start("a", "Go")
        for path in f"/actions/{run.pending[0].id}", f"/runs/{run.id}":
            assert "**********" in read(fsm, path) and "q7z" not in read(fsm, path)


def test_a_bare_approval_of_another_change_is_no_repeat(fsm):
    fsm.approve(start(fsm)[1]["security"], by=DANA)
    ids = [start(fsm, change=each)[1]["security"] for each in ("db-8", "db-9")]
    for path in "/", f"/actions/{ids[0]}", f"/together?id={ids[0]}&id={ids[1]}":
        assert "repeat" not in read(fsm, path)


def test_the_actions_of_children_that_work_at_once_are_all_shown_and_decided_at_once(fsm):
    run, api = fsm.start("lead", "Check both"), client(fsm)
    assert "Waits for: Approve “Scan”? and 1 more" in read(fsm, "/overview")
    page = read(fsm, f"/runs/{run.id}")
    assert page.count("Waits for the other agent") == 2 and "all the agents" in page
    pending = ok(api.get(f"/api/runs/{run.id}"))["pending"]
    decisions = [{"action_id": each["id"], "verdict": "approve"} for each in pending]
    assert len(ok(api.post("/api/actions/decide-many", json={"decisions": decisions}))["results"]) == 2
    fsm.work(until_idle=True)
    assert fsm.get(run.id).state == "done"


ANOTHER_PERSON = "You have approved another part of this, so someone else must approve this one."


@pytest.fixture
def two_people():
    """An orchestrator whose agent's two branches must be approved by two people."""
    both = parallel("both", legal=Approval(separate=True), security=Approval(separate=True))
    agent = Agent("a", model=ScriptedModel([call("both")]), tools=[both])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        yield fsm


def test_whoever_has_approved_a_separate_branch_is_not_offered_the_other(two_people):
    run, web = two_people.start("a", "Go", session_id="chat", user="dana"), client(two_people)
    first, second = (each.id for each in run.pending)

    def asked_in_chat():
        parts = ok(web.get("/api/chat/chat"))["messages"][-1]["parts"]
        return [each["approval"]["id"] for each in parts if each.get("state") == "approval-requested"]

    assert asked_in_chat() == [first, second]
    two_people.approve(first, by="dana")
    assert asked_in_chat() == []
    for path in f"/actions/{second}", f"/together?id={second}":
        page = web.get(path).text
        assert ANOTHER_PERSON in page and 'value="reject"' in page and 'value="approve"' not in page
        assert 'value="approve"' in web.get(path, headers=signed("lee")).text


def test_ticking_two_separate_branches_says_why_only_one_is_recorded(two_people):
    run, web = two_people.start("a", "Go"), client(two_people)
    page = web.get("/together", params={"id": [each.id for each in run.pending]}).text
    form = dict(re.findall(r'name="(token|seen\.[^"]+)" value="([^"]+)"', page))
    answer = words_of(web.post("/together", data=form | {"do": "approve"}).text)
    assert "You approved 1 of 2" in answer and ANOTHER_PERSON in answer
