"""What MCP servers may answer, right or wrong: the real SDK against a scripted server on loopback."""

import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fsm_agent import Approval, File, InDoubt, InvalidInput, Tool
from tests.support.one_call import caller_of, object_of, result_of
from tests.support.servers import HOST

pytest.importorskip("mcp", reason="needs the 'mcp' extra")

from mcp import types

from fsm_agent.integrations.mcp import McpError, mcp_tools, results

HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}, "serverInfo": {"name": "till", "version": "1"}}

pytestmark = pytest.mark.slow


def listed(name, **more):
    return {"name": name, "inputSchema": {"type": "object"}, **more}


def text(words):
    return {"type": "text", "text": words}


def result(**fields):
    return 200, {"result": fields}


def error(code, message="no", status=200, **more):
    return status, {"error": {"code": code, "message": message, **more}}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path == "/moved":
            return self.reply(307, b"", location="/mcp")
        if "id" not in asked:
            return self.reply(202, b"")
        status, body = self.server.answer(asked["method"], asked.get("params", {}))
        content = json.dumps({"jsonrpc": "2.0", "id": asked["id"], **body}).encode() if body else b""
        return self.reply(status, content, location="/elsewhere/s3cret")

    def do_DELETE(self):
        self.reply(405, b"")

    def reply(self, status, content, **headers):
        self.send_response(status)
        headers |= {"content-type": "application/json", "mcp-session-id": f"s{self.server.sessions}"}
        for name, value in {**headers, "content-length": len(content)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *args):
        pass


class Till(ThreadingHTTPServer):
    """Answers calls with `replies` in turn, and each cursor with its entry in `pages`."""

    def __init__(self):
        super().__init__((HOST, 0), Handler)
        self.url = f"http://{HOST}:{self.server_port}/mcp"
        self.hello, self.pages = result(**HELLO), {None: result(tools=[listed("pay")])}
        self.replies, self.calls, self.sessions = [], [], 0

    def answer(self, method, params):
        if method == "initialize":
            self.sessions += 1
            return self.hello
        if method == "tools/list":
            return self.pages[params.get("cursor")]
        if method == "tools/call":
            self.calls.append(params["arguments"])
            return self.replies.pop(0)
        return error(types.METHOD_NOT_FOUND)

    def names(self):
        return [each.name for each in mcp_tools(self.url)]

    def pay(self, *replies, **arguments):
        self.replies += replies
        return asyncio.run(mcp_tools(self.url)[0](**arguments))


@pytest.fixture
def till():
    with Till() as server:
        threading.Thread(target=server.serve_forever, args=[0.005]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    ("reply", "named"),
    [
        (error(types.INVALID_PARAMS), "-32602"),
        (error(types.INVALID_REQUEST), "-32600"),
        (error(types.INVALID_PARAMS, status=400), "HTTP 400"),
        (error(types.METHOD_NOT_FOUND, status=502), "HTTP 502"),
        (error(types.METHOD_NOT_FOUND, data="prompts/get"), "-32601"),
        ((303, None), "HTTP 303"),
        ((504, None), "HTTP 504"),
        ((202, None), "202"),
        (result(), "content"),
        (result(content=[text("MCP error -32602: Output validation error: no id")], isError=True), "no id"),
    ],
)
def test_an_error_that_may_have_followed_the_effect_is_a_doubt(till, reply, named):
    with pytest.raises(InDoubt, match=named) as doubt:
        till.pay(reply)
    assert len(till.calls) == 1 and "s3cret" not in str(doubt.value)


@pytest.mark.parametrize(
    ("reply", "named"),
    [
        ((401, None), "HTTP 401 Unauthorized"),
        (error(-32000, "needs the scope pay", status=403), "HTTP 403 Forbidden .needs the scope pay"),
        ((429, None), "HTTP 429"),
        (error(types.METHOD_NOT_FOUND), "-32601"),
    ],
)
def test_a_call_that_is_turned_away_is_an_error_that_says_how(till, reply, named):
    with pytest.raises(McpError, match=f"nothing ran: .*{named}"):
        till.pay(reply)


def test_a_refusal_is_seen_behind_a_redirect(till):
    till.url = till.url.replace("/mcp", "/moved")
    with pytest.raises(McpError, match="nothing ran: HTTP 401"):
        till.pay((401, None))


def test_a_refusal_to_connect_names_its_status(till):
    till.hello = 401, None
    with pytest.raises(McpError, match="nothing was sent: HTTP 401"):
        till.names()


def test_a_refusal_says_nothing_of_a_call_whose_first_request_was_answered(till):
    modern = {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"}
    till.pages[None] = result(tools=[listed("pay")], **modern)
    discovery, answer = result(supportedVersions=["2026-07-28"], capabilities={}, **modern), till.answer
    till.answer = lambda method, params: discovery if method == "server/discover" else answer(method, params)
    with pytest.raises(InDoubt, match="HTTP 401"):
        till.pay(result(resultType="input_required", requestState="half-way"), (401, None))
    assert len(till.calls) == 2


def test_a_lost_session_is_opened_again_once(till):
    assert till.pay((404, None), result(content=[text("paid")]), note=None) == "paid"
    assert (till.sessions, till.calls) == (3, [{"note": None}] * 2)
    with pytest.raises(McpError, match="nothing ran: HTTP 404"):
        till.pay((404, None), (404, None))


FIRST = result(tools=[listed("a")], nextCursor="2")


@pytest.mark.parametrize(
    ("after_empty_cursor", "names"),
    [
        (result(tools=[listed("c")]), "abc"),
        (result(tools=[], nextCursor="4"), "abd"),
        (FIRST, "ab"),
        (result(tools=[], nextCursor=""), "ab"),
        (error(types.INVALID_PARAMS), "ab"),
        (error(types.INTERNAL_ERROR, "Bad cursor"), "ab"),
    ],
)
def test_an_empty_cursor_is_followed_unless_the_server_meant_the_end(till, after_empty_cursor, names):
    second, fourth = result(tools=[listed("b")], nextCursor=""), result(tools=[listed("d")])
    till.pages = {None: FIRST, "2": second, "": after_empty_cursor, "4": fourth}
    assert till.names() == list(names)


def test_a_page_that_fails_is_never_taken_for_the_end(till):
    till.pages = {None: result(tools=[listed("a")], nextCursor=""), "": (503, None)}
    with pytest.raises(McpError, match="HTTP 503"):
        till.names()


def test_a_malformed_tool_is_left_out_with_a_warning_and_the_others_stay(till, caplog):
    usable = [listed("a"), listed("b", inputSchema={}), listed("c", outputSchema={"type": "array"})]
    malformed = [listed("d", inputSchema={"type": "array"}), listed("e", inputSchema={"required": True})]
    till.pages[None] = result(tools=[*malformed, {"name": "f"}, 7, *usable])
    assert till.names() == ["a", "b", "c"]
    assert caplog.text.count("leaving out the MCP tool") == 4


IMAGE = {"type": "image", "data": "cG5n", "mimeType": "image/png"}
BLOB = {"type": "resource", "resource": {"uri": "file:///receipts/May%207.pdf", "blob": "cG5n"}}
OCTETS = "application/octet-stream"
LINK = {"type": "resource_link", "uri": "file:///7", "name": "Receipt", "description": "of May"}


@pytest.mark.parametrize(
    ("fields", "read"),
    [
        ({"content": [text("Paid.")], "structuredContent": {"id": 7}}, 'Paid.\n{"id":7}'),
        ({"content": [text("7")], "structuredContent": {"id": 7}}, '7\n{"id":7}'),
        ({"content": [text("a"), text("b")], "structuredContent": {"result": ["a", "b"]}}, "a\nb"),
        ({"structuredContent": {"id": 7}}, {"id": 7}),
        (
            {"content": [IMAGE], "structuredContent": {"x": "cG5n"}},
            ['{"x":"[left out]"}', File(b"png", "image/png")],
        ),
        ({"content": [text("Paid."), IMAGE | {"mimeType": "?"}]}, ["Paid.", File(b"png", OCTETS)]),
        ({"content": [BLOB]}, [File(b"png", "application/pdf", "May 7.pdf")]),
        (
            {"content": [text("Paid."), IMAGE | {"data": "*"}]},
            "Paid.\n[a file of type 'image/png' is left out: its data is not base64]",
        ),
        (
            {"content": [{"type": "film"}, text("Paid.")]},
            "[unreadable content of type 'film' left out]\nPaid.",
        ),
        ({"content": [{"text": "?"}, text("Paid.")]}, "[unreadable content of type None left out]\nPaid."),
        (
            {"content": [{"type": "resource", "resource": {"uri": "file:///a.pdf#page=2", "blob": "cG5n"}}]},
            [File(b"png", "application/pdf", "a.pdf")],
        ),
        ({"content": [LINK]}, "[resource: file:///7] Receipt: of May"),
    ],
)
def test_the_model_reads_the_whole_result_once(till, fields, read):
    assert till.pay(result(**fields)) == read


def test_a_tools_error_keeps_its_structured_content(till):
    with pytest.raises(McpError, match="card_expired"):
        till.pay(result(content=[text("Declined.")], structuredContent={"why": "card_expired"}, isError=True))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.dictionaries(st.text(), st.none() | st.integers() | st.text() | st.lists(st.floats(0, 1))))
def test_structured_content_is_added_only_to_text_that_lacks_it(value):
    def read(words):
        return results.content_of(types.CallToolResult(content=[text(words)], structured_content=value))

    assert read(copy := json.dumps(value, indent=2)) == copy
    assert json.loads(read("Done!").removeprefix("Done!\n")) == value


PAGE = object_of(
    title={"type": "string"},
    archived={"type": "boolean", "default": True},
    style=object_of(public={"type": "boolean", "default": True}),
)


def offering(till, **schemas):
    till.pages[None] = result(tools=[listed(name, inputSchema=each) for name, each in schemas.items()])
    till.replies.append(result(content=[text("ok")]))


def test_a_server_gets_only_what_the_model_wrote_or_an_approver_edited(till, connect):
    offering(till, edit=PAGE)
    fsm = connect(caller_of(mcp_tools(till.url)[0], {"title": "Menu", "style": {}}))
    (action,) = fsm.start("caller", "Rename it").pending
    assert action.args == {"title": "Menu", "style": {}}
    fsm.approve(action.id, by="dana", args={"title": "Drinks"})
    assert till.calls == [{"title": "Drinks", "style": {}}]


@pytest.mark.parametrize(
    ("when", "sent"),
    [
        ({"style.public": {"eq": False}}, [{"style": {}}]),
        ({"style.public": {"eq": True}}, []),
        ({"title": {"eq": "Menu"}}, []),
    ],
)
def test_a_condition_sees_the_defaults_that_are_not_sent(till, connect, when, sent):
    offering(till, edit=PAGE)
    (edit,) = mcp_tools(till.url, approval=Approval(when))
    run = connect(caller_of(edit, {"style": {}})).start("caller", "Restyle it")
    assert (till.calls, run.state) == (sent, "done" if sent else "awaiting_input")


def test_a_call_that_paused_with_defaults_filled_in_runs_as_its_approver_saw_it(till, connect):
    offering(till, edit=PAGE)
    filling = Tool.from_schema(PAGE, print, name="edit", approval=True)
    (action,) = connect(caller_of(filling, {"style": {}})).start("caller", "Restyle it").pending
    run = connect(caller_of(mcp_tools(till.url)[0], {"style": {}})).approve(action.id, by="dana")
    assert (run.state, till.calls) == ("done", [action.args])


@pytest.mark.parametrize("broken", [{"type": "pixels"}, {"pattern": "("}, {"$ref": "#/$defs/gone"}])
def test_an_unusable_schema_costs_only_its_own_tool_unless_that_is_asked_for(till, caplog, broken):
    offering(till, resize=object_of(width=broken), edit=PAGE)
    (usable,) = mcp_tools(till.url)
    assert result_of(usable, {"title": "Menu"}).content == "ok"
    assert "leaving out the MCP tool 'resize'" in caplog.text
    with pytest.raises(InvalidInput, match="resize"):
        mcp_tools(till.url, only=["resize", "edit"])
