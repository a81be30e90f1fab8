"""Where the window or the memory cuts a text, no part of a secret is left that a mask would miss."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import SecretStr

from fsm_agent import Agent, ContextWindow, Message, Orchestrator, ToolCall
from fsm_agent.memory.turns import pieces_by_id
from fsm_agent.testing import FunctionModel, call, say
from fsm_agent.values.masking import Mask, SecretSet
from tests.support.embedders import keeper

SECRET = "\n".join(["Q" * 63 + "Z"] * 4)


def log_in(key: SecretStr) -> str:
    return " and ".join([key.get_secret_value()] * 25)


def reply(request):
    if not request.tools:
        return say(request.messages[0].content)  # This summary quotes whatever it is given.
    if request.turn:
        return say("Done.")
    last = request.messages[-1].content
    return call("log_in", key=SECRET) if last == "Log in." else call("recall", query="tool and")


def test_a_cut_result_shows_no_part_of_a_secret_and_the_model_still_reads_the_whole_ones():
    agent = Agent("desk", model=FunctionModel(reply), tools=[log_in], context=ContextWindow(3000))
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        fsm.start("desk", "Log in.")
    result = agent.model.requests[-1].messages[-1].content
    assert "characters cut" in result and SECRET in result
    assert "Q" not in Mask((), [SECRET]).data(result)


@pytest.mark.slow
def test_no_summary_or_recalled_turn_shows_a_part_of_a_secret():
    pytest.importorskip("numpy", reason="needs the 'memory' extra")
    agent = keeper(reply=reply, tools=[log_in], context=ContextWindow(3000))
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        fsm.start("keeper", "Log in.", session_id="s", user="sam")
        shown = fsm.start("keeper", "What did the tool say?", session_id="s").masked().messages[-2].content
    assert "**********" in shown and "Q" not in shown
    assert any(not each.tools for each in agent.model.requests)
    for request in agent.model.requests:  # A span shows these.
        assert not any("Q" in Mask((), [SECRET]).data(each.content) for each in request.messages)


def test_a_call_beside_a_cut_text_keeps_the_marks_of_its_secret_arguments():
    made = ToolCall(id="1", name="unlock", args={"pin": "42"}, secrets=["pin"])
    (cut,) = ContextWindow(500).sizes.shortened(
        [Message(role="assistant", content="x " * 900, calls=[made])], 99
    )
    assert (cut.calls[0].args, Mask()(cut).calls[0].args) == ({"pin": "42"}, {"pin": "**********"})


@settings(max_examples=40)
@given(st.text("QQQZ \n\t", max_size=40), st.integers(1, 30), st.lists(st.integers(0, 1300), max_size=9))
def test_no_cut_uncovers_a_secret_or_changes_a_turns_id(middle, times, gaps):
    secret = f"ZQ{middle * times}QZ"
    text, secrets = secret.join(("a word\n" * 200)[:each] for each in [*gaps, 0]), SecretSet([secret])
    turn = [Message(role="user", content=text)]
    plain, stored = pieces_by_id(turn), pieces_by_id(turn, secrets)
    assert stored.keys() == plain.keys()
    assert all(stored[key] == each for key, each in plain.items() if not {"Q", "Z"} & set(each))
    cut = ContextWindow(500).with_secrets(secrets).sizes.clip(text, 400)
    for each in cut, *stored.values(), *(" ".join(each.split()) for each in stored.values()):
        assert not {"Q", "Z"} & set(secrets.hide(each))
