"""A context window counts files, and a request with files fits it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fsm_agent import Agent, ContextWindow, File, Message, Orchestrator, tool
from fsm_agent.memory import turns
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from fsm_agent.window import Conversation

BOOK = File(b"word " * 20_000, "text/plain", "book.txt")


def photo(number):
    return File(b"photo %d" % number, "image/png", f"{number}.png")


def opened(model, window, *tools, url="sqlite://"):
    return Orchestrator(url, agents=[Agent("support", model=model, context=window, tools=tools)])


def names(request):
    return [file.name for message in request.messages for file in message.files]


@tool
def count_words(text: File) -> int:
    """Count a file's words."""
    return len(text.data.split())


def test_old_files_leave_the_window_and_the_summary_is_told_their_handles():
    model, writer = FunctionModel(lambda _: say("Seen.")), FunctionModel(lambda _: say("Photos."))
    with opened(model, ContextWindow(6000, summarize=writer)) as fsm:
        for number in range(8):
            assert fsm.start("support", photo(number), session_id="chat").output == "Seen."
    assert max(len(names(each)) for each in model.requests) == 3
    assert [names(each)[-1] for each in model.requests] == [f"{number}.png" for number in range(8)]
    assert photo(0).ref.handle in writer.requests[0].messages[0].content
    assert not any(map(names, writer.requests))


def test_an_input_that_exceeds_the_window_fails_clearly_and_the_session_goes_on():
    model = FunctionModel(lambda _: say("Hello."))
    with opened(model, ContextWindow(6000)) as fsm:
        run = fsm.start("support", BOOK, session_id="chat")
        assert run.state == "failed" and "book.txt" in run.error and "raise max_tokens" in run.error
        assert fsm.start("support", "Never mind.", session_id="chat").output == "Hello."
    (request,) = model.requests
    assert not names(request) and "no room" in request.messages[0].content


def test_a_file_that_exceeds_the_window_still_reaches_a_tool():
    model = ScriptedModel([call("count_words", text=BOOK), say("Long.")])
    with opened(model, ContextWindow(6000), count_words) as fsm:
        assert fsm.start("support", BOOK).messages[2].content == "20000"
    assert BOOK.ref.handle in model.requests[0].messages[0].content and not names(model.requests[0])


def test_of_one_replys_results_the_newest_files_are_shown():
    @tool
    def look(number: int) -> File:
        """Take a photo."""
        return photo(number)

    model = ScriptedModel([together(*(call("look", number=number) for number in range(5))), say("Seen.")])
    with opened(model, ContextWindow(6000, summarize=False), look) as fsm:
        assert fsm.start("support", "Look around.").output == "Seen."
    assert names(model.requests[-1]) == ["2.png", "3.png", "4.png"]
    assert photo(0).ref.handle in "".join(each.content for each in model.requests[-1].messages)


def test_count_file_replaces_the_guess_and_a_fake_model_reads_and_returns_files(url):
    model = FunctionModel(lambda request: say("Here.", request.file(request.messages[0].files[0]), photo(1)))
    with opened(model, ContextWindow(6000, count_file=lambda file: 10), url=url) as fsm:
        made = fsm.start("support", BOOK).messages[-1].files
        assert [fsm.file(each.digest).data for each in made] == [BOOK.data, photo(1).data]


def test_memory_keeps_a_files_label():
    (piece,) = turns.pieces([Message(role="user", files=[BOOK.ref])])
    assert BOOK.ref.handle in piece and "book.txt" in piece


@pytest.mark.slow
@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 3000), st.lists(st.integers(1, 4000), max_size=4)), min_size=1))
def test_a_request_fits_whatever_files_it_has(shapes):
    window, room = ContextWindow(2000), 2000
    recent = [
        Message(
            role="user", content="x" * length, files=[File(b"1" * size, "text/csv").ref for size in sizes]
        )
        for length, sizes in shapes[:8]
    ]
    conversation = window.without_oversized_files(Conversation(recent, task=recent[:1]), room)
    assert window.sizes.of(window.fit(conversation, room)) <= room
