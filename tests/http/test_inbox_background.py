"""How the inbox and the API show background calls and their outcomes."""

import pytest

from fsm_agent import Agent, Orchestrator, tool
from fsm_agent.testing import FunctionModel, call, say
from tests.support.claims import PHOTO
from tests.support.web import client, ok, words_of


@tool(approval=True, background=True)
def refund(order: str) -> str:
    return "Sent back."


def reply(request):
    return (
        call("refund", order="1042")
        if request.messages[-1].content.startswith("Refund me")
        else say("Noted.")
    )


@pytest.fixture
def fsm():
    with Orchestrator(
        "sqlite://", agents=[Agent("support", model=FunctionModel(reply), tools=[refund])]
    ) as fsm:
        yield fsm


@pytest.mark.slow
def test_a_waiting_call_and_the_run_that_asked_for_it_lead_to_each_other(fsm):
    run, api = fsm.start("support", ["Refund me", PHOTO], session_id="s", by="sam"), client(fsm)
    (action,) = run.background
    page = api.get(f"/runs/{run.id}").text
    assert f"/actions/{action.id}" in page and "Handed to the background" in page
    page = api.get(f"/actions/{action.id}").text
    assert f"/runs/{run.id}" in page and "cancel the whole run" not in page
    assert "It was asked by sam: Refund me" in words_of(page) and "photo.png" in page
    assert "A background call of “Refund”" in words_of(api.get(f"/runs/{action.run_id}").text)


@pytest.mark.slow
def test_neither_run_shows_the_other_to_someone_who_may_not_read_it(fsm):
    run = fsm.start("support", ["Refund me", PHOTO], session_id="s")
    (action,) = run.background
    api = client(fsm, lambda actor, verb, each: each.id == run.id)
    assert ok(api.get(f"/api/runs/{run.id}"))["background"] == []
    assert action.id not in api.get(f"/runs/{run.id}").text
    assert ok(client(fsm).get(f"/api/runs/{run.id}"))["background"][0]["id"] == action.id
    api = client(fsm, lambda actor, verb, each: each.id == action.run_id)
    for path in f"/actions/{action.id}", f"/runs/{action.run_id}":
        page = api.get(path).text
        assert "1042" in page and not any(each in page for each in (run.id, "Refund me", "photo.png"))


def test_an_outcome_is_shown_as_the_tools_and_a_user_who_types_one_is_still_a_user(fsm):
    fsm.reject(
        fsm.start("support", "Refund me", session_id="s").background[0].id, by="dana", reason="Too late"
    )
    told = fsm.runs()[-1]
    real, typed = (
        words_of(client(fsm).get(f"/runs/{each.id}").text)
        for each in (told, fsm.start("support", told.input, session_id="s"))
    )
    heading = "The background call of “Refund” was rejected"
    assert heading in real and "Too late" in real and "To the agent" not in real
    assert heading not in typed and "To the agent" in typed
