"""Files to and from each provider, through its real SDK, against a server on loopback."""

import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fsm_agent import Agent, File, InvalidInput, Orchestrator, StoreUnavailable, tool
from fsm_agent.store import files
from tests.models.test_providers import objects
from tests.support.provider_server import Call, Picture, Refusal, Stream
from tests.support.providers import (
    ANTHROPIC,
    CHAT,
    GOOGLE,
    OLLAMA,
    RESPONSES,
    chat_model,
    each,
    every_format,
    serving,
)

pytest.importorskip("pydantic_ai", reason="needs the 'models' extra")
pytestmark = pytest.mark.filterwarnings("error::UserWarning")

PHOTO = File(b"a photo of a vase", "image/png", "vase.png")
DAMAGED = File(b"half a photo", "image/jpeg", "half.jpg")
INVOICE = File(b"%PDF an invoice", "application/pdf", "invoice.pdf")
VOICE = File(b"a voice message", "audio/x-wav", "call.wav")
ARCHIVE = File(b"PK some orders", "application/zip", "orders.zip")
TABLE = File("Zoë,900".encode("cp1252"), "text/csv", "orders.csv")


def encoded(file):
    return base64.b64encode(file.data).decode()


def uri(file):
    return f"data:{file.media_type};base64,{encoded(file)}"


def holding(body, file):
    """Return the objects of a request that have the file's bytes as a member."""
    return [x for x in objects(body) if any(isinstance(v, str) and encoded(file) in v for v in x.values())]


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def chat(tmp_path):
    """Makes a function that says something in one session, each time through a new orchestrator."""

    def chat(model, *tools):
        def say(*said):
            agent = Agent("support", model=model, tools=tools)
            with Orchestrator(f"sqlite:///{tmp_path}/agents.db", agents=[agent]) as fsm:
                return fsm.start("support", list(said) if said[1:] else said[0], session_id="chat")

        return say

    return chat


def returning(*result):
    return tool(lambda: list(result), name="fetch", description="Fetch.")


FETCH = Stream(Call("call_1", "fetch", "{}"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "file", "form"),
    [
        (CHAT, PHOTO, {"type": "image_url", "image_url": {"url": uri(PHOTO)}}),
        (OLLAMA, PHOTO, {"type": "image_url", "image_url": {"url": uri(PHOTO)}}),
        (CHAT, INVOICE, {"file_data": uri(INVOICE)}),
        ("openai-chat:local-audio", VOICE, {"input_audio": {"data": encoded(VOICE), "format": "wav"}}),
        (RESPONSES, PHOTO, {"type": "input_image", "image_url": uri(PHOTO)}),
        (RESPONSES, INVOICE, {"type": "input_file", "file_data": uri(INVOICE)}),
        (ANTHROPIC, PHOTO, {"type": "base64", "media_type": "image/png", "data": encoded(PHOTO)}),
        (ANTHROPIC, INVOICE, {"type": "base64", "media_type": "application/pdf", "data": encoded(INVOICE)}),
        (ANTHROPIC, TABLE, {"type": "text", "media_type": "text/plain", "data": "Zoë,900"}),
        (GOOGLE, PHOTO, {"mime_type": "image/png", "data": encoded(PHOTO)}),
        (GOOGLE, INVOICE, {"mime_type": "application/pdf", "data": encoded(INVOICE)}),
        (GOOGLE, VOICE, {"mime_type": "audio/wav", "data": encoded(VOICE)}),
    ],
)
def test_a_users_file_arrives_in_the_providers_form_with_its_handle(server, chat, model, file, form):
    server.script(Stream("Seen."))
    run = chat(model)("Look.", file)
    assert (run.error, run.output) == (None, "Seen.")
    (body,) = server.requests
    assert any(form.items() <= x.items() for x in objects(body)), body
    assert f"Look.\n{file.ref.label}" in [x.get("text") for x in objects(body)]


@pytest.mark.slow
@pytest.mark.parametrize("documents", [True, False])
def test_a_model_that_takes_no_documents_still_reads_text(server, chat, documents):
    server.script(FETCH, Stream("Seen."))
    model = chat_model(server, profile={"supports_document_input": documents})
    notes = File('{"née": 1}'.encode("utf-16"), "application/ld+json")
    assert chat(model, returning(notes))(TABLE).output == "Seen."
    sent = json.dumps(server.requests[1], ensure_ascii=False)
    assert "Zoë,900" in sent and "née" in sent


@pytest.mark.slow
@every_format
def test_a_tools_files_arrive_once_in_its_result_or_right_after_it(server, chat, model):
    server.script(FETCH, Stream(Call("call_2", "fetch", "{}")), Stream("Seen."))
    assert chat(model, returning("Found.", PHOTO, INVOICE))("Go.").output == "Seen."
    body = server.requests[2]
    assert [len(holding(body, file)) for file in (PHOTO, INVOICE)] == [1, 1]
    if model == CHAT:
        assert [x["role"] for x in body["messages"]][2:4] == ["tool", "user"]
        result = body["messages"][3]
    else:
        kinds = "function_call_output", "tool_result"
        result = next(x for x in objects(body) if x.get("type") in kinds or "functionResponse" in x)
    assert holding(result, PHOTO) and "the same file is shown above" in json.dumps(body)


@pytest.mark.slow
@pytest.mark.parametrize(("model", "file"), [(ANTHROPIC, VOICE), (RESPONSES, VOICE), (GOOGLE, ARCHIVE)])
def test_an_input_that_the_model_cannot_take_fails_clearly_and_the_session_goes_on(server, chat, model, file):
    say = chat(model)
    run = say("Look.", file)
    assert (run.state, server.requests) == ("failed", [])
    assert all(x in run.error for x in (file.name, file.media_type, "cannot read", "a File parameter"))

    server.script(Stream("Seen."))
    assert say("Then this.", PHOTO).output == "Seen."
    (body,) = server.requests
    assert holding(body, PHOTO) and not holding(body, file) and "cannot read" in json.dumps(body)


@pytest.mark.slow
@every_format
def test_a_file_that_only_a_tool_can_read_is_passed_by_its_handle(server, chat, model):
    @tool
    def unpack(archive: File) -> str:
        """Read an archive."""
        return archive.data.decode()

    server.script(Stream(Call("call_1", "unpack", json.dumps({"archive": ARCHIVE.ref.handle}))), Stream("Ok"))
    run = chat(model, unpack)(ARCHIVE)
    assert (run.output, run.messages[2].content) == ("Ok", "PK some orders")
    assert ARCHIVE.ref.handle in json.dumps(server.requests[0]) and not holding(server.requests, ARCHIVE)


def test_a_tool_that_returns_an_unreadable_file_does_not_fail_the_run(server, chat, caplog):
    server.script(FETCH, Stream("Seen."))
    assert chat(ANTHROPIC, returning(VOICE, File(b"", "image/png")))("Go.").output == "Seen."
    sent = json.dumps(server.requests[1])
    assert "cannot read audio/x-wav" in sent and "it is empty" in sent and "call.wav" in caplog.text


@pytest.mark.slow
@each(CHAT, ANTHROPIC, GOOGLE)
def test_an_input_that_the_provider_refuses_is_named_and_is_not_sent_for_ever(server, chat, model):
    say, refusal = chat(model), Refusal(400, "Could not process image")
    server.script(refusal, refusal, Stream("Seen."), Stream("Welcome."))
    error = say(DAMAGED).error
    assert "Could not process image" in error and "half.jpg" in error
    assert (say("Again.", PHOTO).output, say("Thanks.").output) == ("Seen.", "Welcome.")
    assert [bool(holding(body, DAMAGED)) for body in server.requests] == [True, True, False, False]
    assert all(holding(body, PHOTO) for body in server.requests[1:])


@pytest.mark.slow
@pytest.mark.parametrize(
    "refusal", [Refusal(400), Refusal(413), Refusal(500, "image input is not supported")]
)
def test_a_result_that_the_provider_refuses_is_left_out_and_earlier_files_stay(server, chat, refusal):
    server.script(FETCH, refusal, Stream("Seen."))
    assert chat(CHAT, returning(DAMAGED))(INVOICE).output == "Seen."
    assert holding(server.requests[2], INVOICE) and not holding(server.requests[2], DAMAGED)


@pytest.mark.slow
def test_a_file_that_is_too_long_for_the_model_does_not_end_its_session(server, chat):
    say, refusal = chat(ANTHROPIC), Refusal(400, "prompt is too long")
    server.script(refusal, refusal, Stream("Hello."))
    assert "invoice.pdf" in say(INVOICE).error
    assert say("Never mind.").output == "Hello." and not holding(server.requests[2], INVOICE)


def test_a_bad_key_is_not_blamed_on_a_file(server, chat):
    server.script(Refusal(401))
    error = chat(ANTHROPIC)(PHOTO).error
    assert "API key" in error and "vase.png" not in error and len(server.requests) == 1


@pytest.mark.slow
def test_the_newest_files_fill_a_request_up_to_the_providers_limit(server, chat):
    old, new, huge = (File(bytes([n]) * n * 10**6, "application/pdf", f"{n}.pdf") for n in (12, 13, 25))
    say = chat(ANTHROPIC)
    server.script(Stream("One."), Stream("Two."))
    assert (say(old).output, say(new).output) == ("One.", "Two.")
    assert holding(server.requests[1], new) and not holding(server.requests[1], old)
    assert "25.pdf" in (error := say(huge).error) and "32 MB" in error and len(server.requests) == 2


@pytest.mark.slow
def test_an_image_that_the_model_makes_is_stored_and_goes_back_only_to_its_maker(server, chat):
    server.script(Stream(Picture(PHOTO.data, "c2lnbmVk")), Stream("Bluer."), Stream("Nice."))
    reply = chat(GOOGLE)("Draw a vase.").messages[-1]
    (made,) = reply.files
    assert made.digest == PHOTO.ref.digest and encoded(PHOTO) not in reply.model_dump_json()

    assert (chat(GOOGLE)("Bluer.").output, chat(ANTHROPIC)("Well?").output) == ("Bluer.", "Nice.")
    _, to_maker, to_other = server.requests
    (part,) = (x for x in objects(to_maker) if "inlineData" in x)
    assert holding(part, PHOTO) and part["thoughtSignature"] == "c2lnbmVk"
    assert not holding(to_other, PHOTO) and all(made.handle in json.dumps(x) for x in (to_maker, to_other))


@pytest.mark.slow
@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.text(st.sampled_from('"\\[]<>\n\u2028\u202e, é') | st.characters(), min_size=1))
def test_no_name_can_end_its_label_or_its_quotes(name):
    try:
        ref = File(b"x", "image/png", name).ref
    except InvalidInput:
        return
    line = ref.label
    assert line.isprintable() and not set(line[1:-1]) & set("[]<>")
    if ref.name:
        _, end = json.JSONDecoder().raw_decode(line, line.index('"'))
        assert line[end:] == ", image/png, 1 bytes]"


@pytest.mark.slow
def test_only_the_files_that_are_sent_are_read_and_a_failed_read_is_tried_again(server, chat, monkeypatch):
    reads, read = [], files.read

    def failing_once(tx, digest):
        reads.append(digest)
        if len(reads) == 1:
            raise StoreUnavailable("the database is down")
        return read(tx, digest)

    monkeypatch.setattr(files, "read", failing_once)
    server.script(FETCH, Stream(Call("call_2", "fetch", "{}")), Stream("Seen."))
    assert chat(ANTHROPIC, returning(ARCHIVE, PHOTO))("Fetch.").output == "Seen."
    assert reads == [PHOTO.digest] * 2 and holding(server.requests[2], PHOTO)


def test_bedrock_gets_the_five_newest_documents():
    from pydantic_ai.models.test import TestModel

    from fsm_agent import Message
    from fsm_agent.models.attachments import Attachments
    from fsm_agent.models.protocol import Request

    class Bedrock(TestModel):
        system = "bedrock"

    given = [PHOTO, *(File(bytes([n]), "application/pdf") for n in range(6))]
    messages = [Message(role="user", content="", files=[each.ref]) for each in given]
    chosen = Attachments(Request(messages=messages, files={each.ref: each for each in given}), [Bedrock()])
    assert [each for each in given if not chosen.content(each.ref)] == [given[1]]
