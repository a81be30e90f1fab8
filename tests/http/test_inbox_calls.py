"""The inbox's pages about submitted calls, which have no agent, model or conversation."""

import re
import threading
from decimal import Decimal

import pytest

from fsm_agent import Agent, Approval, Ask, Orchestrator, tool
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.http.inbox.shapes import Shape
from fsm_agent.testing import ScriptedModel, call
from tests.http.test_inbox import as_person, visit
from tests.support import web
from tests.support.servers import wait_until

ASKS_AGAIN = "It will run when its caller asks again"
ARGS = {"order": "1042", "amount": "900"}


@tool(approval=[Approval(expires=3600), Approval(when={"amount": {"gt": 5000}}, quorum=2)])
def refund(order: str, amount: Decimal) -> str:
    """Send money back."""
    return f"refunded {amount}"


@pytest.fixture
def fsm(clock):
    """It has no tool's code."""
    with Orchestrator("sqlite://", clock=clock) as fsm:
        yield fsm


def read(fsm, path):
    page = visit(as_person(fsm, "dana", "operator"), path)
    # A traceback has the paths of the library's files.
    main = re.sub('(?s)<pre class="traceback">.*?</pre>|<[^>]*>', " ", page.html.partition("<main")[2])
    assert page.status == 200 and not re.search("agent|model|conversation|tool:|whole run", main, re.I), main
    return page


def pages_of(fsm, key="k"):
    """The page of the call's latest action, and that of its run. The lists are checked on the way."""
    run_id = fsm.outcome(key).run_id
    read(fsm, "/"), read(fsm, "/overview")
    return read(fsm, f"/actions/{fsm.actions(run_id)[-1].id}"), read(fsm, f"/runs/{run_id}")


def test_a_waiting_call_shows_its_caller_reason_and_labels(fsm):
    fsm.submit(refund, ARGS, key="k", by="sam", user="ada", rationale="It broke.", labels={"ticket": "7"})
    action, run = pages_of(fsm)
    assert "Order 1042 Amount 900 Submitted by sam ticket 7 just now" in read(fsm, "/").text
    assert "A call of “Refund” Order 1042 Amount 900" in read(fsm, "/overview").text
    assert all("The caller's reason" in x.text and "It broke." in x.text for x in (action, run))
    assert "ticket 7" in action.text and "for ada" in action.text and "The caller's key: k" in run.text
    assert 'name="stop"' not in action.html and 'value="steer"' not in run.html


@pytest.mark.slow
def test_a_call_is_edited_without_its_code_and_runs_when_its_caller_asks_again(fsm):
    fsm.submit(refund, ARGS, key="k")
    page, _ = pages_of(fsm)
    assert "Nothing was recorded" in page.press("review", {"Amount": "1,000"}).text
    page.press("review", {"Amount": "40"}).press("approve")
    assert all(ASKS_AGAIN in each.text for each in pages_of(fsm))

    assert fsm.submit(refund, ARGS, key="k").result == "refunded 40"
    action, run = pages_of(fsm)
    assert "“Refund” went through. refunded 40" in action.text and ASKS_AGAIN not in action.text + run.text
    assert re.search("Amount 40 .*submitted with other details.*Amount 900", run.text)


def test_an_edit_that_turns_out_to_need_more_votes_is_shown_as_asked_again(fsm):
    fsm.submit(refund, ARGS, key="k")
    first = pages_of(fsm)[0].press("review", {"Amount": "9000"}).press("approve")
    fsm.submit(refund, ARGS, key="k")
    assert "Amount 9000" in pages_of(fsm)[0].text and ASKS_AGAIN not in read(fsm, first.url.path).text


def test_a_call_whose_code_is_here_does_not_wait_for_its_caller():
    with Orchestrator("sqlite://", tools=[refund]) as fsm:
        fsm.submit(refund, ARGS, key="k")
        page = pages_of(fsm)[0].press("approve")
        assert "Refund: Send money back." in page.text and "has not run yet" in page.text
        assert ASKS_AGAIN not in page.text and re.search("Tool Any ?“Refund”", read(fsm, "/overview").text)


def test_a_call_from_a_server_names_it(fsm):
    fsm._setup.agents["tool:refund"] = ToolAgent(refund, "shop")
    fsm.submit(refund, ARGS, key="k", by="sam")
    fsm._setup.agents.clear()
    assert "Submitted by sam through “shop”" in read(fsm, "/").text
    assert "A call of “Refund” (shop)" in pages_of(fsm)[1].text


@pytest.mark.slow
def test_a_rejected_an_expired_and_a_failed_call_say_what_became_of_them(fsm, clock):
    fsm.submit(refund, ARGS, key="k")
    pages_of(fsm)[0].press("reject", {"Reason (optional)": "Too much."})
    assert "It did not run. dana rejected it: Too much." in pages_of(fsm)[1].text

    fsm.submit(refund, ARGS, key="late")
    clock.advance(3601)
    assert "It did not run. It was not approved before its deadline." in pages_of(fsm, "late")[1].text

    divide = tool(lambda: 1 / 0, name="divide", approval=True)
    fsm.approve(fsm.submit(divide, {}, key="bad").pending[0].id, by="dana")
    fsm.submit(divide, {}, key="bad")
    assert [each.text.count("Division by zero") for each in pages_of(fsm, "bad")] == [1, 1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("outcome", "promise", "status"),
    [
        ("happened", "its caller is told that it is done", "done"),
        ("not_happened", "its caller is told that it failed", "failed"),
        ("retry", "It did not go through: try it again", "ready"),
    ],
)
def test_a_doubt_says_what_the_caller_will_be_told(fsm, outcome, promise, status):
    fsm.submit(web.wire, {}, key="k")
    page, _ = pages_of(fsm)
    assert promise in page.text
    page.press("resolve", outcome=outcome)
    assert fsm.outcome("k").status == status
    assert (ASKS_AGAIN in pages_of(fsm)[0].text) == (outcome == "retry")


def test_a_late_result_and_a_question_read_without_an_agent(fsm):
    go = threading.Event()
    slow = tool(lambda: go.wait(30), name="slow", timeout=0.01)
    fsm.submit(slow, {}, key="k")
    pages_of(fsm)[0].press("resolve", outcome="not_happened")
    go.set()
    wait_until(lambda: fsm.outcome("k").pending)
    assert "Its caller is told from now on that it is done." in pages_of(fsm)[0].text

    fsm.submit(tool(lambda: Ask("How many?", schema=int), name="ask"), {}, key="q")
    pages_of(fsm, "q")[0].press("answer", {"Your answer": "3"})
    assert fsm.outcome("q").result == 3


def test_a_child_of_a_submitted_call_links_to_it():
    clerk = Agent("clerk", model=ScriptedModel([call("refund", **ARGS)]), tools=[refund])
    with Orchestrator("sqlite://", tools=[clerk.as_tool()]) as fsm:
        (action,) = fsm.submit("clerk", {"input": "Go."}, key="k", labels={"team": "a"}).pending
        page = visit(as_person(fsm, "dana"), f"/runs/{action.run_id}")
    assert "This is part of a call of “Clerk”" in page.text and "team a" in page.text


def test_the_title_of_a_dicts_values_does_not_take_the_place_of_its_keys():
    shape = Shape({"properties": {"to": {}}, "additionalProperties": {"title": "Euros"}})
    assert [shape.title("to"), shape.title("ann")] == ["To", "ann"]
