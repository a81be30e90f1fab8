"""Files in the results of other frameworks' tools, in our agent and in theirs."""

import base64
import random

import pytest

from fsm_agent import Agent, File, Orchestrator
from fsm_agent.testing import ScriptedModel, call, say

pytest.importorskip("tests.support.frameworks", reason="needs the extras of the three frameworks")

import agents
import pydantic_ai
from langchain_core.messages import ToolMessage

from tests.integrations.test_framework_values import MAKERS
from tests.support import frameworks

BYTES = random.Random(0).randbytes(30_000)
ENCODED = base64.b64encode(BYTES).decode()
PNG, PDF = "image/png", "application/pdf"
PHOTO, SCAN = File(BYTES, PNG), File(BYTES, PDF, "scan.pdf")
PHOTO_URL, SCAN_URL = (f"data:{kind};base64,{ENCODED}" for kind in (PNG, PDF))
LINK = "https://files.invalid/a.png"
TEXT = {"type": "text", "text": "Here."}


def giving(result):
    def scan():
        """Scan."""
        return result

    return scan


def message_for(framework, result):
    """Return the message that our agent makes of a framework's result."""
    model = ScriptedModel([call("scan"), say("Seen.")])
    agent = Agent("clerk", model=model, tools=[MAKERS[framework](giving(result))])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        message = fsm.start("clerk", "Go.").messages[2]
        assert not message.is_error and all(fsm.file(each.digest).data == BYTES for each in message.files)
    return message


@pytest.mark.parametrize(
    ("framework", "item", "file"),
    [
        ("langchain", {"type": "image", "base64": ENCODED, "mime_type": PNG}, PHOTO),
        ("langchain", {"type": "image", "url": PHOTO_URL}, PHOTO),
        ("langchain", {"type": "image_url", "image_url": {"url": PHOTO_URL}}, PHOTO),
        (
            "langchain",
            {"type": "image", "source": {"type": "base64", "media_type": PNG, "data": ENCODED}},
            PHOTO,
        ),
        ("langchain", {"type": "file", "file": {"filename": "scan.pdf", "file_data": SCAN_URL}}, SCAN),
        ("pydantic-ai", pydantic_ai.BinaryContent(BYTES, media_type=PNG), PHOTO),
        ("pydantic-ai", pydantic_ai.BinaryContent(BYTES, media_type=PDF, identifier="scan.pdf"), SCAN),
        ("openai-agents", agents.ToolOutputImage(image_url=PHOTO_URL), PHOTO),
        ("openai-agents", agents.ToolOutputFileContent(file_data=ENCODED, filename="scan.pdf"), SCAN),
        ("openai-agents", {"type": "file", "file_data": SCAN_URL, "filename": "../scan.pdf"}, SCAN),
    ],
)
def test_a_frameworks_content_becomes_a_file_in_our_agent(framework, item, file):
    message = message_for(framework, ["Here." if framework == "pydantic-ai" else TEXT, item])
    assert (message.content, message.files) == ("Here.", [file.ref])


def test_a_tool_return_gives_its_value_and_its_files_but_not_its_metadata():
    picture = pydantic_ai.BinaryContent(BYTES, media_type=PNG)
    message = message_for(
        "pydantic-ai", pydantic_ai.ToolReturn({"a": 1}, content=[picture], metadata="row 7")
    )
    assert (message.content, message.files) == ('{"a":1}', [PHOTO.ref])


@pytest.mark.parametrize(
    ("framework", "result", "said"),
    [
        ("langchain", [{"type": "image_url", "image_url": {"url": LINK}}], LINK),
        ("pydantic-ai", pydantic_ai.ImageUrl(LINK, force_download=True), LINK),
        ("openai-agents", agents.ToolOutputImage(image_url=LINK), LINK),
        ("openai-agents", agents.ToolOutputImage(image_url="data:image/png;base64,*"), "not base64"),
        ("langchain", {"type": "file", "path": "a.txt"}, '{"type":"file","path":"a.txt"}'),
    ],
)
def test_a_link_or_a_broken_block_stays_text(framework, result, said):
    message = message_for(framework, result)
    assert said in message.content and not message.files


def their_result(framework, content):
    encoded = base64.b64encode(content).decode()
    return {
        "langchain": [TEXT, {"type": "image", "base64": encoded, "mime_type": PNG}],
        "pydantic-ai": ["Here.", pydantic_ai.BinaryImage(content, media_type=PNG, identifier="vase")],
        "openai-agents": [
            TEXT,
            agents.ToolOutputImage(image_url=f"data:{PNG};base64,{encoded}", detail="low"),
        ],
    }[framework]


def as_the_model_gets_it(framework, result):
    if framework == "langchain":
        return next(each.content for each in result["messages"] if isinstance(each, ToolMessage))
    if framework == "pydantic-ai":
        return result.all_messages()[-2].parts[0].content
    return next(x["output"] for x in result.to_input_list() if x.get("type") == "function_call_output")


@pytest.mark.slow
@pytest.mark.parametrize("copies", [1, 500], ids=["30 KB", "15 MB"])
@pytest.mark.parametrize("framework", MAKERS)
def test_their_agent_gets_its_own_types_again_on_a_repeat(fsm, tmp_path, framework, copies):
    content, calls = BYTES * copies, []
    result = their_result(framework, content)

    def scan():
        """Scan."""
        calls.append(1)
        return result

    agent = frameworks.FRAMEWORKS[framework](tmp_path, fsm, [scan], [[frameworks.call("scan")]])
    assert agent.start() == frameworks.PAUSED
    (action,) = fsm.pending()
    fsm.approve(action.id, by="dana")
    got = []
    for _ in range(2):
        agent.resume()
        got.append(as_the_model_gets_it(framework, agent.result))

    if framework == "openai-agents":
        image = {"type": "input_image", "image_url": result[1].image_url, "detail": "low"}
        result = [{"type": "input_text", "text": "Here."}, image]
    is_whole = got == [result, result]  # A failed comparison would print megabytes.
    assert is_whole and calls == [1]
    run = fsm.get(action.run_id)
    assert len(run.model_dump_json()) < 10_000
    assert [fsm.file(each.digest) for each in run.messages[-1].files] == [File(content, PNG)]
