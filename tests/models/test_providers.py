"""The providers' wire formats, through their real SDKs, against a server on loopback."""

import asyncio
import gc
import json
import subprocess
import sys
import weakref
from decimal import Decimal

import pytest

from fsm_agent import Agent, Orchestrator, tool
from fsm_agent.errors import FsmAgentError, ModelUnavailable
from fsm_agent.models.faults import translate
from fsm_agent.models.protocol import Request
from fsm_agent.models.providers import ProviderModel
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say
from fsm_agent.values.messages import Message, ToolCall
from tests.support.provider_server import Call, ProviderServer, Refusal, Stream, Thinking
from tests.support.providers import (
    ANTHROPIC,
    CHAT,
    GOOGLE,
    HELLO,
    KEY,
    OLLAMA,
    RESPONSES,
    chat_model,
    each,
    every_format,
    serving,
)

pytest.importorskip("pydantic_ai", reason="needs the 'models' extra")
pytestmark = pytest.mark.filterwarnings("error::UserWarning")

ARGS = '{"order": "1042", "amount": 30}'

# Google sends arguments as an object.
formats_with_raw_arguments = each(CHAT, RESPONSES, ANTHROPIC)


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def paid():
    return []


@pytest.fixture
def agent(paid):
    @tool(approval=True)
    def refund(order: str = "latest", amount: Decimal = Decimal(1)) -> str:
        """Send money back for an order."""
        paid.append((order, amount))
        return f"Refunded {order}."

    return lambda model, **options: Agent(
        "support", model=model, instructions="Help the customer.", tools=[refund], **options
    )


@pytest.fixture
def restart(agent, clock, tmp_path):
    """Closes the last orchestrator and opens another on the same database."""
    opened = []

    def restart(model, **options):
        if opened:
            opened.pop().close()
        opened.append(
            Orchestrator(f"sqlite:///{tmp_path}/agents.db", agents=[agent(model, **options)], clock=clock)
        )
        return opened[-1]

    yield restart
    for fsm in opened:
        fsm.close()


def objects(data):
    """Every JSON object inside a request, in order."""
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from objects(item)


def call_ids(body):
    kinds = {"function": "id", "function_call": "call_id", "tool_use": "id"}
    turns = body.get("messages") or body["input"]
    return [item[kinds[item["type"]]] for item in objects(turns) if item.get("type") in kinds]


def result_ids(body):
    return [
        item.get("tool_call_id") or item.get("tool_use_id") or item["call_id"]
        for item in objects(body.get("messages") or body["input"])
        if item.get("role") == "tool" or item.get("type") in ("function_call_output", "tool_result")
    ]


def approve_all(fsm, run):
    for action in run.pending:
        run = fsm.approve(action.id, by="dana")
    return run


@each(CHAT, RESPONSES, ANTHROPIC, GOOGLE, OLLAMA)
def test_a_call_is_proposed_approved_after_a_restart_and_answered(model, server, restart, paid):
    server.script(Stream("It is broken.", Call("call_1", "refund", ARGS)), Stream("Done."))

    run = restart(model).start("support", "Order 1042 arrived broken")
    assert (run.state, run.error, paid) == ("awaiting_input", None, [])
    assert run.pending[0].rationale == "It is broken."
    run = approve_all(restart(model), run)

    assert (run.state, run.output, paid) == ("done", "Done.", [("1042", 30)])
    assert (run.usage.input_tokens, run.usage.output_tokens) == (22, 14)
    last = json.dumps(server.requests[1])
    for said in (
        "Help the customer.",
        "Send money back",
        "arrived broken",
        "It is broken.",
        "Refunded 1042.",
    ):
        assert last.count(said) == 1


@every_format
def test_text_streams_into_watch(model, server, restart):
    server.script(Stream(Thinking("Hmm.", "c2ln"), "One\ntwo\nthree"))
    fsm = restart(model)
    run = fsm.start("support", "Count", drive=False)
    events = fsm.watch(run.id)
    next(events)

    run = fsm.drive(run.id)

    assert [event for event in events if isinstance(event, str)] == ["One\n", "two\n", "three"]
    assert run.output == "One\ntwo\nthree"


@every_format
def test_a_background_calls_outcome_goes_to_the_provider_as_a_tools_result(model, server):
    refund = tool(lambda: "Refunded 1042.", name="refund", approval=True, background=True)
    server.script(Stream(Call("call_1", "refund", "{}")), Stream("It waits."), Stream("It is done."))
    with Orchestrator("sqlite://", agents=[Agent("support", model=model, tools=[refund])]) as fsm:
        fsm.approve(fsm.start("support", "Refund me", session_id="s").background[0].id, by="dana")
        assert fsm.session("s").messages[-1].content == "It is done."

    kinds = "tool", "function_call_output", "tool_result"
    results = [
        json.dumps(item)
        for item in objects(server.requests[2])
        if "functionResponse" in item or item.get("role") in kinds or item.get("type") in kinds
    ]
    assert "Refunded 1042." in results[1] and json.dumps(server.requests[2]).count("Refunded 1042.") == 1


def signed_reply():
    return Stream(
        Thinking("Private thoughts.", "SIGNATURE-1"),
        "First this.",
        Call("call_1", "refund", ARGS),
        Thinking("", "SIGNATURE-2"),
        "Then that.",
        Call("call_2", "refund", ARGS),
    )


def test_anthropic_gets_its_signed_thinking_back_in_order(server, restart):
    server.script(signed_reply(), Stream("Done."))
    run = restart(ANTHROPIC).start("support", "Refund twice")

    approve_all(restart(ANTHROPIC), run)

    _, reply, results = server.requests[1]["messages"]
    assert reply["content"] == [
        {"type": "thinking", "thinking": "Private thoughts.", "signature": "SIGNATURE-1"},
        {"type": "text", "text": "First this."},
        {"type": "tool_use", "id": "call_1", "name": "refund", "input": json.loads(ARGS)},
        {"type": "redacted_thinking", "data": "SIGNATURE-2"},
        {"type": "text", "text": "Then that."},
        {"type": "tool_use", "id": "call_2", "name": "refund", "input": json.loads(ARGS)},
    ]
    assert [block["tool_use_id"] for block in results["content"]] == ["call_1", "call_2"]


def test_openai_gets_its_encrypted_reasoning_and_item_ids_back_in_order(server, restart):
    server.script(signed_reply(), Stream("Done."))
    run = restart(RESPONSES).start("support", "Refund twice")

    approve_all(restart(RESPONSES), run)

    items = [item for item in server.requests[1]["input"] if "id" in item]
    assert [item["id"] for item in items] == ["rs_0", "msg_1", "fc_2", "rs_3", "msg_4", "fc_5"]
    assert [items[0]["encrypted_content"], items[3]["encrypted_content"]] == ["SIGNATURE-1", "SIGNATURE-2"]


def test_google_gets_each_signature_back_on_its_call(server, restart):
    server.script(
        Stream(Call("a", "refund", ARGS, signature="b25l"), Call("b", "refund", ARGS, signature="dHdv")),
        Stream("Done."),
    )
    run = restart(GOOGLE).start("support", "Refund twice")

    approve_all(restart(GOOGLE), run)

    parts = server.requests[1]["contents"][1]["parts"]
    assert [(part["functionCall"]["id"], part["thoughtSignature"]) for part in parts] == [
        ("a", "b25l"),
        ("b", "dHdv"),
    ]


@pytest.mark.parametrize(("first", "second"), [(ANTHROPIC, RESPONSES), (RESPONSES, ANTHROPIC)])
def test_thinking_does_not_go_to_another_provider(first, second, server, restart):
    server.script(signed_reply(), Stream("Done."))
    run = restart(first).start("support", "Refund twice")

    run = approve_all(restart(second), run)

    sent = json.dumps(server.requests[1])
    assert run.output == "Done."
    assert "SIGNATURE" not in sent and "Private thoughts" not in sent
    assert "First this.Then that." in sent
    assert call_ids(server.requests[1]) == result_ids(server.requests[1]) == ["call_1", "call_2"]


def test_thinking_does_not_go_to_another_server_of_the_same_kind(server, restart, monkeypatch):
    server.script(signed_reply())
    run = restart(RESPONSES).start("support", "Refund twice")

    with ProviderServer() as other:
        other.script(Stream("Done."))
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        assert approve_all(restart(RESPONSES), run).output == "Done."

    assert "SIGNATURE" not in json.dumps(other.requests)


def test_text_and_arguments_are_stored_once(server, restart):
    server.script(signed_reply())

    stored = restart(ANTHROPIC).start("support", "Refund twice").messages[1].model_dump_json()

    assert (stored.count("First this."), stored.count("amount"), stored.count("SIGNATURE-1")) == (1, 2, 1)


@formats_with_raw_arguments
def test_repeated_and_empty_call_ids_are_unique_on_the_wire(model, server, restart, paid):
    server.script(
        Stream(Call("call_0", "refund", ARGS), Call("call_0", "refund", ARGS)),
        Stream(Call("call_0", "refund", ARGS), Call("", "refund", ARGS)),
        Stream("Done."),
    )
    fsm = restart(model)

    run = approve_all(fsm, approve_all(fsm, fsm.start("support", "Refund four times")))

    ids = [call.id for message in run.messages for call in message.calls]
    assert len(set(ids)) == len(paid) == 4
    assert call_ids(server.requests[2]) == result_ids(server.requests[2]) == ids


@formats_with_raw_arguments
def test_cut_off_arguments_go_back_as_an_error_and_nobody_is_asked(model, server, restart, paid):
    server.script(Stream(Call("call_1", "refund", ARGS[:-2]), ending="length"), Stream("Sorry."))

    run = restart(model).start("support", "Refund")

    assert (run.state, paid) == ("done", [])
    assert run.messages[1].calls[0].args == ARGS[:-2]
    assert run.messages[2].is_error and "not valid JSON" in json.dumps(server.requests[1])


@formats_with_raw_arguments
def test_a_call_cut_off_before_its_arguments_is_not_one_with_the_defaults(model, server, restart):
    server.script(Stream(Call("call_1", "refund", ""), ending="length"))

    run = restart(model).start("support", "Refund")

    assert (run.state, run.pending) == ("failed", [])
    assert "max_tokens" in run.error


@formats_with_raw_arguments
def test_an_amount_keeps_every_digit_both_ways(model, server, restart, paid):
    amount = "12345678901234567.89"
    server.script(Stream(Call("call_1", "refund", f'{{"order": "7", "amount": {amount}}}')), Stream("Done."))
    fsm = restart(model)

    approve_all(fsm, fsm.start("support", "Refund"))

    assert paid == [("7", Decimal(amount))]
    assert amount in json.dumps(server.requests[1])


@every_format
@pytest.mark.parametrize(("ending", "says"), [("length", "max_tokens"), ("filter", "content filter")])
def test_half_an_answer_is_not_the_output(model, ending, says, server, restart):
    server.script(Stream("You are owed", ending=ending))

    run = restart(model).start("support", "Hello")

    assert (run.state, run.output, len(server.requests)) == ("failed", None, 1)
    assert says in run.error


@every_format
def test_a_rate_limit_is_waited_out_across_a_restart(model, server, restart, clock):
    server.script(Refusal(429, headers={"Retry-After": 120}), Stream("Done."))
    run = restart(model).start("support", "Hello")
    assert (run.state, len(server.requests)) == ("idle", 1)

    fsm = restart(model)
    clock.advance(110)
    assert (fsm.drive(run.id).state, len(server.requests)) == ("idle", 1)

    clock.advance(60)
    assert fsm.drive(run.id).output == "Done."


@every_format
def test_server_errors_and_cut_streams_are_retried_by_us_and_not_by_the_sdk(model, server, restart, clock):
    faults = [
        Refusal(500),
        Refusal(503),
        Stream("You are", ending="dropped"),
        Stream("You are", Call("call_1", "refund", ARGS), ending="closed"),
    ]
    server.script(*faults, Stream("Done."))
    fsm = restart(model)

    run = fsm.start("support", "Hello")
    counts = {len(server.requests)}  # A try adds no request if its connection fails on the way.
    while run.state == "idle":
        clock.advance(60)
        run = fsm.drive(run.id)
        counts.add(len(server.requests))

    assert counts == {1, 2, 3, 4, 5}
    assert [message.content for message in run.messages] == ["Hello", "Done."]


def test_a_server_that_never_sends_a_finish_reason_can_be_trusted(server, restart):
    server.script(Stream("Done.", ending="closed"))
    model = chat_model(server, profile={"openai_chat_streaming_requires_finish_reason": False})

    assert restart(model).start("support", "Hello").output == "Done."


@every_format
@pytest.mark.parametrize(("status", "says"), [(401, "API key"), (400, "Cannot use")])
def test_a_refusal_fails_the_run_at_once_without_showing_the_key(model, status, says, server, restart):
    server.script(Refusal(status, f"Cannot use {KEY}"))
    fsm = restart(model)

    run = fsm.start("support", "Hello")

    assert (run.state, len(server.requests)) == ("failed", 1)
    assert says in run.error
    assert KEY not in repr((run, fsm.history(run.id)))


def test_the_key_of_a_model_object_is_hidden_too(server, restart):
    server.script(Refusal(400, "Cannot use given-in-the-code"))

    run = restart(chat_model(server)).start("support", "Hello")

    assert "Cannot use [hidden]" in run.error


def test_a_spent_quota_is_not_a_rate_limit(server, restart):
    server.script(Refusal(429, code="insufficient_quota"))

    run = restart(CHAT).start("support", "Hello")

    assert run.state == "failed" and "quota or credit is used up" in run.error


def test_a_missing_key_is_named_and_the_run_can_be_retried_with_it(server, restart, monkeypatch):
    monkeypatch.delenv("GOOGLE_API_KEY")
    monkeypatch.delenv("GEMINI_API_KEY", raising=False)
    fsm = restart(GOOGLE)

    run = fsm.start("support", "Hello")
    assert (run.state, server.requests) == ("failed", [])
    assert "API key is missing" in run.error and "GOOGLE_API_KEY" in run.error

    monkeypatch.setenv("GOOGLE_API_KEY", KEY)
    server.script(Stream("Done."))
    assert fsm.retry(run.id).output == "Done."


def test_an_unknown_provider_fails_the_run_by_name(restart):
    run = restart("nobody:nothing").start("support", "Hello")

    assert run.state == "failed" and "nobody:nothing" in run.error


def test_a_provider_takes_over_from_a_custom_model(server, restart):
    run = restart(ScriptedModel([call("refund", order="1042"), say("unused")])).start("support", "Refund")
    server.script(Stream("Done."))

    assert approve_all(restart(ANTHROPIC), run).output == "Done."
    assert call_ids(server.requests[0]) == result_ids(server.requests[0]) != []


@formats_with_raw_arguments
def test_an_untidy_history_makes_a_valid_request(model, server):
    calls = [
        ToolCall(id="functions.refund:0", name="made.up", args="[1]"),
        ToolCall(id="x" * 80, name="refund", args='{"amount": NaN}'),
    ]
    messages = [
        Message(role="user"),
        Message(role="assistant", content=" "),
        Message(role="user", content="Well?"),
        Message(role="assistant", content="\n", calls=calls, provider_data={"response": "not ours"}),
        *(Message(role="tool", call_id=call.id, is_error=True) for call in calls),
        Message(role="user", content="One"),
        Message(role="user", content="Two"),
    ]
    server.script(Stream("Done."))

    asyncio.run(ProviderModel(model).complete(Request(messages=messages)))

    (body,) = server.requests
    assert call_ids(body) == result_ids(body) and len(set(call_ids(body))) == 2
    assert all(len(id) <= 40 and id.isidentifier() for id in call_ids(body))
    assert "made.up" not in json.dumps(body)
    texts = [item.get(key) for item in objects(body) for key in ("text", "content", "output")]
    assert all(text.strip() for text in texts if isinstance(text, str))
    if model == ANTHROPIC:
        assert [message["role"] for message in body["messages"]] == ["user", "assistant", "user"]


def test_one_model_object_serves_the_sync_api_inside_a_loop_and_after_it(server, restart):
    server.script(*(Stream(word) for word in ("One", "Two", "Three", "Four")))
    model = chat_model(server)
    fsm = restart(model)

    async def handler():
        return fsm.start("support", "Hello")

    runs = [asyncio.run(handler()), fsm.start("support", "Hello"), fsm.start("support", "Hello")]
    runs.append(restart(model).start("support", "Hello"))

    assert [run.output for run in runs] == ["One", "Two", "Three", "Four"]


def test_a_provider_string_pools_connections_for_each_loop_and_lets_dead_loops_go(server):
    server.script(*[Stream("Done.")] * 6)
    model, loops = ProviderModel(ANTHROPIC), []

    async def ask_twice():
        loops.append(weakref.ref(asyncio.get_running_loop()))
        return [(await model.complete(HELLO)).text for _ in range(2)]

    assert [asyncio.run(ask_twice()) for _ in range(3)] == [["Done.", "Done."]] * 3
    assert len(server.connections) == 3
    gc.collect()
    assert [loop() for loop in loops[:-1]] == [None, None]


def test_the_settings_of_a_model_object_are_kept(server, restart):
    server.script(Stream("Done."))

    restart(chat_model(server, settings={"temperature": 0.25, "max_tokens": 77})).start("support", "Hello")

    assert (server.requests[0]["temperature"], server.requests[0]["max_completion_tokens"]) == (0.25, 77)


def test_a_request_that_outlasts_its_timeout_is_retried(restart):
    from pydantic_ai.models.function import FunctionModel as PydanticFunctionModel

    async def never(messages, info):
        await asyncio.Event().wait()

    model = PydanticFunctionModel(never, settings={"request_timeout": 0.01})

    assert restart(model).start("support", "Hello").state == "idle"


def test_a_fallback_chain_is_retried_while_any_of_its_models_may_recover(server, restart, clock):
    from pydantic_ai.models.fallback import FallbackModel

    server.script(Refusal(401), Refusal(503), Refusal(401), Stream("Done."))
    fsm = restart(FallbackModel(CHAT, ANTHROPIC))

    run = fsm.start("support", "Hello")
    assert (run.state, len(server.requests)) == ("idle", 2)

    clock.advance(60)
    assert fsm.drive(run.id).output == "Done."


def test_a_model_that_cannot_stream_gets_a_plain_request():
    from pydantic_ai.messages import ModelResponse, TextPart
    from pydantic_ai.models import Model
    from pydantic_ai.models.function import FunctionModel as PydanticFunctionModel

    class Plain(Model):
        model_name = system = "plain"

        async def request(self, *args):
            return ModelResponse([TextPart("Done.")])

    for model in (Plain(), PydanticFunctionModel(lambda messages, info: ModelResponse([TextPart("Done.")]))):
        pieces = []
        reply = asyncio.run(
            ProviderModel(model).complete(Request(messages=HELLO.messages, emit=pieces.append))
        )
        assert pieces == [reply.text] == ["Done."]


def test_a_custom_model_may_raise_the_errors_of_pydantic_ai(restart):
    from pydantic_ai.exceptions import ModelHTTPError

    def overloaded(request):
        raise ModelHTTPError(503, "custom")

    assert restart(FunctionModel(overloaded)).start("support", "Hello").state == "idle"


def test_translate_sorts_the_errors_of_pydantic_ai_and_leaves_others():
    from pydantic_ai.exceptions import ModelHTTPError

    limited = translate(ModelHTTPError(429, "m", headers={"Retry-After": "7"}))
    refused = translate(ModelHTTPError(403, "m", body="sk-0123456789 may not"))
    other = ValueError("mine")

    assert (type(limited), limited.retry_after) == (ModelUnavailable, 7)
    assert type(refused) is FsmAgentError and "[hidden] may not" in str(refused)
    assert translate(other) is other


@pytest.mark.slow
def test_pydantic_ai_is_not_needed_until_the_first_request():
    script = """
import sys
from fsm_agent import Agent, Orchestrator
from fsm_agent.models.faults import translate

with Orchestrator("sqlite://", agents=[Agent("support", model="openai:any")]) as fsm:
    run = fsm.start("support", "Hello", drive=False)
    translate(ValueError())
    assert "pydantic_ai" not in sys.modules
    sys.modules["pydantic_ai"] = None
    print(fsm.drive(run.id).error)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)

    assert "install fsm-agent[models]" in done.stdout, done.stderr
