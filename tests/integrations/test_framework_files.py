"""Files in the results of other frameworks' tools, in our agent and in theirs."""

import base64
import random

import pytest

from fsm_agent import Agent, File, Orchestrator, tool
from fsm_agent.integrations import embedded
from fsm_agent.testing import ScriptedModel, call, say

pytest.importorskip("tests.support.frameworks", reason="needs the extras of the three frameworks")

import agents
import pydantic_ai
from langchain_core.messages import ToolMessage
from langchain_core.tools import StructuredTool

from tests.integrations.test_framework_values import MAKERS
from tests.support import frameworks

BYTES = random.Random(0).randbytes(30_000)
ENCODED = base64.b64encode(BYTES).decode()
PNG, PDF = "image/png", "application/pdf"
PHOTO, SCAN = File(BYTES, PNG), File(BYTES, PDF, "scan.pdf")
PHOTO_URL, SCAN_URL = (f"data:{kind};base64,{ENCODED}" for kind in (PNG, PDF))
LINK = "https://files.invalid/a.png"
ROWS = ["row 7" * 10**6] * 4  # This is more than a result may have.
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
        (
            "openai-agents",
            agents.ToolOutputFileContent(file_data=ENCODED, file_url=LINK, filename="scan.pdf"),
            SCAN,
        ),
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
    ("more", "said"), [([], '["Paid.",["See."]]'), ([pydantic_ai.ImageUrl(LINK)], "Paid.\nSee.\n[a link")]
)
def test_the_model_reads_a_text_content_without_its_metadata(more, said):
    content = [pydantic_ai.TextContent("See.", metadata="row 7"), pydantic_ai.CachePoint(), *more]
    assert message_for("pydantic-ai", pydantic_ai.ToolReturn("Paid.", content=content)).content.startswith(
        said
    )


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
        return result.all_messages()[2].parts[0].content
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


def repeated(fsm, folder, framework, scan):
    """Return the framework's result of a resume that gets the call's stored outcome."""
    agent = frameworks.FRAMEWORKS[framework](folder, fsm, [scan], [[frameworks.call("scan")]])
    agent.start()
    fsm.approve(fsm.pending()[0].id, by="dana")
    agent.resume()
    agent.resume()
    return agent.result


@pytest.mark.slow
@pytest.mark.parametrize(
    "result",
    [
        {"kind": "image-url", "url": LINK, "media_type": PNG, "price": 3},
        {"kind": "binary", "data": "AAAA", "media_type": PNG, "price": 3},
        pydantic_ai.UploadedFile("file-1", "openai"),
        ["Here.", pydantic_ai.VideoUrl("gs://bucket/a.mp4")],
        {"photo": pydantic_ai.ImageUrl(LINK, force_download=True)},
    ],
)
def test_on_a_repeat_pydantic_ai_gets_files_as_files_and_data_as_data(fsm, tmp_path, result):
    assert (
        as_the_model_gets_it("pydantic-ai", repeated(fsm, tmp_path, "pydantic-ai", giving(result))) == result
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("framework", "hidden"),
    [("pydantic-ai", b"\xff"), ("pydantic-ai", object()), ("pydantic-ai", ROWS), ("langchain", ROWS)],
)
def test_what_is_only_for_the_application_does_not_reach_the_model_on_a_repeat(
    fsm, tmp_path, framework, hidden
):
    scan = giving(pydantic_ai.ToolReturn("Here.", metadata=hidden))
    if framework == "langchain":
        scan = StructuredTool.from_function(giving(("Here.", hidden)), response_format="content_and_artifact")
    assert as_the_model_gets_it(framework, repeated(fsm, tmp_path, framework, scan))[:100] == "Here."


@pytest.mark.parametrize(
    "block",
    [
        {"type": "file", "file_data": ENCODED},
        {"type": "resource", "resource": {"uri": "a:b", "blob": ENCODED}},
    ],
    ids=["OpenAI", "MCP"],
)
def test_a_file_with_no_type_and_no_name_is_stored_as_a_file_too(fsm, block):
    outcome = fsm.submit(tool(giving(embedded.taken_out(block))), {}, key="scan")
    (ref,) = fsm.get(outcome.run_id).messages[-1].files
    assert fsm.file(ref) == File(BYTES, "application/octet-stream") and ENCODED not in str(outcome.result)
