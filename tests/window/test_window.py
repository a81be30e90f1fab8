"""Every request fits the context window, and the stored history is never cut."""

import re
import signal
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fsm_agent import Agent, ContextWindow, InvalidInput, Orchestrator, Reply, ToolCall, Usage, tool
from fsm_agent.errors import ContextTooLong, ModelUnavailable
from fsm_agent.store import journal
from fsm_agent.testing import FunctionModel, call, say, together
from fsm_agent.values import data
from fsm_agent.window.sizes import estimate
from tests.support import crashes
from tests.support.agents import assert_well_formed
from tests.support.children import in_child
from tests.support.provider_server import ProviderServer, Refusal, Stream

TASK = "Find the lost parcel."
SUMMARY = "[Summary of earlier messages]\n"


@tool(read_only=True)
def read(page: int, words: int = 40) -> str:
    return f"page {page} begins " + "word " * words + "and ends"


def size(request, count=estimate):
    """With four tokens around each message and eight around each call, as providers add them."""
    calls = [made for message in request.messages for made in message.calls]
    texts = [request.instructions, *(each.model_dump_json() for each in request.tools)]
    texts += [message.content for message in request.messages]
    texts += [text for made in calls for text in (made.name, data.as_text(made.args))]
    return sum(map(count, texts)) + 4 * len(request.messages) + 8 * len(calls)


def text_of(request):
    return "\n".join(message.content for message in request.messages)


class Chat:
    """A model that reads `pages` pages in each run, and numbers its summaries. Only those have no tools."""

    def __init__(self, pages=0, reply=None):
        self.pages, self.reply = pages, reply
        self.requests, self.turns, self.summaries = [], [], []

    def complete(self, request):
        self.requests.append(request)
        (self.turns if request.tools else self.summaries).append(request)
        if not request.tools:
            return Reply(text=f"summary {len(self.summaries)}.", usage=Usage(output_tokens=1))
        if self.reply:
            return self.reply(request)
        return call("read", page=request.turn) if request.turn < self.pages else say("It is on its way.")

    def agent(self, max_tokens=800, **window):
        context = ContextWindow(max_tokens, **window)
        return Agent("chat", model=self, instructions="Help.", tools=[read], context=context, max_turns=2000)

    def assert_all_fit(self, max_tokens, count=estimate):
        for request in self.requests:
            assert size(request, count) <= max_tokens
            assert_well_formed(request.messages)

    def assert_prefix_is_stable(self):
        for before, after in pairwise(self.requests):
            if before.tools and after.tools:
                assert after.messages[: len(before.messages)] == before.messages


@pytest.fixture
def url():
    """Only what is stored needs both databases."""
    return "sqlite://"


def compactions(fsm, run_id):
    return [line for line in fsm.history(run_id) if "left the context window" in line.detail]


@pytest.mark.slow
@pytest.mark.parametrize(("runs", "pages"), [(1000, 0), (1, 1000)], ids=["runs", "tool calls"])
def test_in_1000_turns_every_request_fits_and_a_turn_reads_no_more(connect, monkeypatch, runs, pages):
    chat, content, bytes_read = Chat(pages), journal.content, [0] * 1002

    def counted(text):
        bytes_read[len(chat.turns)] += len(text)
        return content(text)

    monkeypatch.setattr(journal, "content", counted)
    fsm = connect(chat.agent(4000))
    for number in range(runs):
        assert fsm.start("chat", f"Question {number}: " + "word " * 40, session_id="s").state == "done"

    assert len(fsm.session("s").messages) == 2 * (runs + pages)
    assert any(bytes_read) and sum(bytes_read[700:1000]) <= 1.2 * sum(bytes_read[100:400])
    chat.assert_all_fit(4000)
    chat.assert_prefix_is_stable()
    assert 10 < len(chat.summaries) < 100


texts = st.builds(
    lambda piece, times: piece * times,
    st.sampled_from(["word ", "7 ", "语", '{"a":1}', "\n"]),
    st.sampled_from([1, 5, 40, 300, 3000]),
)
replies = st.lists(st.tuples(texts, st.sampled_from([0, 30, 2000])), min_size=1, max_size=3)


@pytest.mark.slow
@settings(max_examples=25)
@given(
    st.lists(st.tuples(texts, st.lists(replies, max_size=3), texts), min_size=1, max_size=5),
    st.integers(450, 3000),
    st.booleans(),
)
def test_any_conversation_fits_any_budget(conversation, max_tokens, summarize):
    script = []
    chat = Chat(reply=lambda request: script.pop(0))
    with Orchestrator("sqlite://", agents=[chat.agent(max_tokens, summarize=summarize)]) as fsm:
        for question, turns, answer in conversation:
            for turn in turns:
                calls = [
                    ToolCall(id=f"c{index}", name="read", args={"page": index or text, "words": words})
                    for index, (text, words) in enumerate(turn)
                ]
                script.append(Reply(text=turn[0][0], calls=calls))
            script.append(say(answer))
            run = fsm.start("chat", "Q" + question, session_id="s")
            assert (run.error, run.output, run.messages[0].content) == (None, answer, "Q" + question)
    chat.assert_all_fit(max_tokens)


@pytest.mark.parametrize("max_tokens", [80, 120, 300])
def test_a_summarys_request_fits_even_a_tiny_window(connect, max_tokens):
    model = FunctionModel(lambda request: say("word " * 30))
    fsm = connect(Agent("chat", model=model, context=ContextWindow(max_tokens)))

    runs = [fsm.start("chat", "word " * 30, session_id="s") for _ in range(8)]

    assert {run.state for run in runs} == {"done"} and len(model.requests) > 8
    assert max(map(size, model.requests)) <= max_tokens


def test_a_users_own_count_of_tokens_sets_the_size(connect):
    chat = Chat(20)
    connect(chat.agent(1500, count_tokens=len)).start("chat", TASK)
    chat.assert_all_fit(1500, len)
    assert len(chat.turns) == 21


def test_a_summary_is_extended_with_each_message_once(connect):
    chat = Chat(40)
    run = connect(chat.agent()).start("chat", TASK)

    assert len(chat.summaries) > 3
    for number, request in enumerate(chat.summaries[1:], 1):
        assert f"summary {number}." in text_of(request)
    seen = "".join(map(text_of, [*chat.summaries, chat.turns[-1]]))
    assert re.findall(r"page (\d+) begins", seen) == list(map(str, range(40)))
    assert f"{SUMMARY}summary {len(chat.summaries)}." in text_of(chat.turns[-1])
    assert run.usage.output_tokens == len(chat.summaries)


def test_another_model_may_write_the_summaries_and_a_long_one_is_cut(connect):
    chat, writer = Chat(30), FunctionModel(lambda request: say("wordy " * 5000))
    assert connect(chat.agent(summarize=writer)).start("chat", TASK).state == "done"
    assert writer.requests and not chat.summaries and "wordy" in text_of(chat.turns[-1])
    chat.assert_all_fit(800)


def test_without_summaries_the_model_is_told_that_messages_are_left_out(connect):
    chat = Chat(30)
    connect(chat.agent(summarize=False)).start("chat", TASK)
    assert not chat.summaries and "[Earlier messages are left out.]" in text_of(chat.turns[-1])
    chat.assert_all_fit(800)


def test_a_summary_that_fails_loses_nothing_and_can_be_retried(connect):
    faults = [ModelUnavailable("busy")]

    def write(request):
        if faults:
            raise faults.pop()
        return say("summed up")

    writer = FunctionModel(write)
    window = ContextWindow(800, summarize=writer)
    fsm = connect(Agent("chat", model=Chat(12), tools=[read], context=window, model_retries=0))
    run = fsm.start("chat", TASK)

    assert "no summary could be made" in run.error and not compactions(fsm, run.id)
    assert fsm.retry(run.id).state == "done"
    assert writer.requests[0].messages == writer.requests[1].messages


def test_pins_and_the_task_stay_when_all_else_leaves(connect):
    chat = Chat(20)
    fsm = connect(chat.agent(pin=lambda message: "allergic" in message.content))
    fsm.start("chat", "I am allergic to nuts.", session_id="s")
    second = len(chat.turns)
    fsm.start("chat", TASK, session_id="s")

    assert all(text_of(request).count("I am allergic to nuts.") == 1 for request in chat.turns)
    assert all(text_of(request).count(TASK) == 1 for request in chat.turns[second:])
    assert [each.content for each in chat.turns[-1].messages[:2]] == ["I am allergic to nuts.", TASK]


def test_the_latest_steering_stays_with_the_task(connect):
    chat = Chat(30)
    fsm = connect(chat.agent())
    fsm.steer(fsm.start("chat", TASK, drive=False).id, "It is blue.")
    assert [each.content for each in chat.turns[-1].messages[:2]] == [TASK, "It is blue."]


@pytest.mark.parametrize("max_tokens", range(900, 1500, 100))
def test_a_reply_and_its_five_results_stay_or_go_together(connect, max_tokens):
    five = together(*(call("read", page=page, words=10) for page in range(5)))
    chat = Chat(reply=lambda request: five if request.turn < 8 else say("done"))
    connect(chat.agent(max_tokens)).start("chat", TASK)

    chat.assert_all_fit(max_tokens)
    assert chat.summaries
    assert all(sum(each.role == "tool" for each in request.messages) % 5 == 0 for request in chat.turns)


def test_results_larger_than_the_window_are_marked_in_the_request_and_whole_in_the_store(connect):
    three = together(call("read", page=1, words=9000), call("read", page=2), call("read", page=3, words=5000))
    chat = Chat(reply=lambda request: say("done") if request.turn else three)
    fsm = connect(chat.agent())
    run = fsm.get(fsm.start("chat", TASK).id)

    first, second, third = (each.content for each in chat.turns[-1].messages[-3:])
    for shown in first, third:
        assert re.fullmatch(r"page \d begins .*\[… \d+ characters cut …\].*and ends", shown, re.DOTALL)
    assert second == read(2) and TASK in text_of(chat.turns[-1])
    assert [each.content for each in run.messages[2:5]] == [read(1, 9000), read(2), read(3, 5000)]
    chat.assert_all_fit(800)


def too_long_at_turn_12(times):
    faults = [ContextTooLong("too long")] * times

    def reply(request):
        if request.turn == 12 and faults:
            raise faults.pop()
        return call("read", page=request.turn) if request.turn < 12 else say("done")

    return Chat(reply=reply)


def test_context_too_long_causes_a_compaction_and_one_retry(connect):
    chat = too_long_at_turn_12(1)
    assert connect(chat.agent(100_000)).start("chat", TASK).output == "done"

    refused, retried = chat.turns[12:]
    assert SUMMARY not in text_of(refused) and SUMMARY in text_of(retried)
    assert all(size(request) < 0.6 * size(refused) for request in [*chat.summaries, retried])


def test_context_too_long_a_second_time_fails_the_run_until_it_is_retried(connect):
    chat = too_long_at_turn_12(2)
    fsm = connect(chat.agent(100_000))
    run = fsm.start("chat", TASK)
    assert (run.error, len(chat.turns[12:])) == ("too long", 2)
    assert fsm.retry(run.id).output == "done"


def test_context_too_long_with_no_window_fails_at_once(connect):
    chat = too_long_at_turn_12(1)
    run = connect(Agent("chat", model=chat, tools=[read])).start("chat", TASK)
    assert (run.error, len(chat.turns[12:])) == ("too long", 1)


@pytest.mark.parametrize(
    ("model", "message", "code"),
    [
        (
            "openai-chat:local",
            "This model's maximum context length is 8192 tokens.",
            "context_length_exceeded",
        ),
        ("openai-chat:local", "the request exceeds the available context size", "exceed_context_size_error"),
        ("anthropic:claude-sonnet-5-5", "prompt is too long: 9 tokens > 8 maximum", "invalid_request_error"),
    ],
    ids=["openai", "llama.cpp", "anthropic"],
)
def test_a_providers_context_too_long_is_tried_again_shorter(connect, monkeypatch, model, message, code):
    pytest.importorskip("pydantic_ai", reason="needs the 'models' extra")
    with ProviderServer() as server:
        for name in "OPENAI", "ANTHROPIC":
            monkeypatch.setenv(f"{name}_API_KEY", "a-made-up-key")
            monkeypatch.setenv(f"{name}_BASE_URL", server.url)
        server.script(Stream("First."), Refusal(400, message, code), Stream("summed up"), Stream("Second."))
        fsm = connect(Agent("chat", model=model, context=ContextWindow(100_000)))
        fsm.start("chat", "word " * 2000, session_id="s")
        run = fsm.start("chat", "And then?", session_id="s")

    assert (run.error, run.output, len(compactions(fsm, run.id))) == (None, "Second.", 1)
    _, refused, _, retried = map(str, server.requests)
    assert "summed up" in retried and len(retried) < len(refused) / 2


def test_after_a_rewind_no_summary_tells_of_what_is_gone(connect):
    chat = Chat(20)
    fsm = connect(chat.agent())
    fsm.start("chat", "Earlier.", session_id="s")
    first_turn = len(chat.turns)
    run = fsm.start("chat", TASK, session_id="s")
    gone = range(len(chat.summaries), len(chat.summaries) - len(compactions(fsm, run.id)), -1)
    rewound = len(chat.requests)

    fsm.rewind(run.id, 1)
    chat.pages = 0

    assert fsm.drive(run.id).state == "done"
    assert gone and TASK in text_of(chat.turns[first_turn])
    seen = "".join(map(text_of, chat.requests[rewound:]))
    assert "summary" in seen and not any(f"summary {number}." in seen for number in gone)
    chat.assert_all_fit(800)


def test_a_fork_has_the_whole_history_and_makes_its_own_summaries(connect):
    chat = Chat(20)
    fsm = connect(chat.agent())
    run = fsm.start("chat", TASK)

    fork = fsm.drive(fsm.fork(run.id, run.version - 1).id)

    assert fork.messages == run.messages and compactions(fsm, fork.id)
    chat.assert_all_fit(800)


def test_instructions_that_fill_the_window_fail_the_run_with_advice(connect):
    agent = Agent("chat", model=Chat(), instructions="word " * 500, context=ContextWindow(200))
    assert "max_tokens=200; raise it" in connect(agent).start("chat", TASK).error


@pytest.mark.parametrize(
    "options",
    [{"max_tokens": 10}, {"recall": -1}, {"pin": "yes"}, {"count_tokens": 4}, {"summarize": 3}],
    ids=str,
)
def test_a_window_with_a_bad_option_is_refused(options):
    with pytest.raises(InvalidInput):
        ContextWindow(**{"max_tokens": 1000} | options)


def test_the_estimate_gives_each_digit_a_token_as_some_tokenizers_do():
    assert estimate(" 1 22 333") == 9 and estimate("plain words " * 100) < 400


def read_until_killed(world, days_later, kill_in):
    def complete(request):
        if kill_in == ("turn" if request.tools else "summary", len(chat.summaries)):
            signal.raise_signal(signal.SIGKILL)
        return Chat.complete(chat, request)

    chat = Chat(30)
    chat.complete = complete
    with world.open([chat.agent()], days_later=days_later) as fsm:
        return fsm.start("chat", TASK, run_id="r").state, list(map(text_of, chat.requests))


@pytest.mark.slow
@pytest.mark.parametrize("database", ["sqlite_url", "postgres_url"])
@pytest.mark.parametrize("place", ["summary", "turn"])
def test_summaries_survive_a_kill(request, tmp_path, database, place):
    world = crashes.World(request.getfixturevalue(database), tmp_path)
    assert in_child(read_until_killed, world, 0, (place, 2)) is None

    state, requests = in_child(read_until_killed, world, 1, None)

    assert state == "done" and "summary 2." in requests[0]
    assert ("New messages:" in requests[0]) == (place == "summary")
    assert not any("page 0 begins" in each for each in requests)


def test_pins_never_crowd_out_the_task():
    model = FunctionModel(lambda request: say("noted"))
    window = ContextWindow(500, summarize=False, pin=lambda message: "allergic" in message.content)
    with Orchestrator("sqlite://", agents=[Agent("a", model=model, context=window)]) as fsm:
        for number in range(70):
            assert fsm.start("a", text := f"I am allergic to thing {number}", session_id="s").state == "done"
            assert model.requests[-1].messages[-1].content == text
