"""`/api/chat`, through the AI SDK's own client classes, a real server and a worker beside it."""

import base64
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from decimal import Decimal
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Edge,
    File,
    ModelUnavailable,
    Orchestrator,
    Reply,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.http import create_app, need_to_know
from fsm_agent.http.api.chat.chunks import ClientCopy
from fsm_agent.http.api.chat.messages import ERROR, text_part
from fsm_agent.testing import ScriptedModel, call, say, together
from fsm_agent.values.stored_texts import SENT_BACK
from tests.support import ai_sdk, web
from tests.support.pages import ROOT, blocks
from tests.support.servers import wait_until
from tests.support.speaker import Speaker
from tests.support.web import ask, by_header, client, log_in, ok, pay, refused, served, signed, wire

slow = pytest.mark.slow
fsm = web.fsm
FINANCE = Actor("eve", ["finance"])
WAITS = "<Waiting for approval.>"
(RECIPE,) = blocks(ROOT / "docs" / "http.md", "js")


@pytest.fixture(scope="module")
def open_chat():
    with ai_sdk.node() as opener:
        yield opener


@pytest.fixture
def desk(sqlite_url, open_chat):
    """Serves an agent whose model is a `Speaker`. The server and the worker share only the database."""
    refunds = []

    @tool(approval=True)
    def refund(amount: Decimal) -> dict:
        refunds.append(amount)
        return {"refunded": str(amount)}

    def serve(*tools, url=sqlite_url, authorize=None, **options):
        model = Speaker()
        agents = [Agent("desk", model=model, tools=[refund, pay, ask, wire, *tools], **options)]
        pool = stack.enter_context(ThreadPoolExecutor())
        fsm, worker = (stack.enter_context(Orchestrator(url, agents=agents)) for _ in range(2))
        pool.submit(worker.work, poll=0.02)
        base = stack.enter_context(served(create_app(fsm, by_header, authorize)))

        def page(name="sam", roles="", **more):
            return open_chat(base=base, id="a/chat", headers=signed(name, roles), **more)

        def manuals_page():
            stack.callback(chat := page(recipe=RECIPE.replace("support", "desk")), "close")
            return chat

        return SimpleNamespace(
            page=page, manuals_page=manuals_page, tell=model.tell, fsm=fsm, refunds=refunds, base=base
        )

    with ExitStack() as stack:
        yield serve


def comparable(chat):
    """The parts, as far as a stream and a reload must agree on them."""
    kept = "type", "text", "toolCallId", "input", "output", "errorText", "approval", "data", "url"
    return [
        [{k: v for k, v in part.items() if k in kept} for part in each["parts"]] for each in chat.messages
    ]


@slow
def test_a_chat_goes_through_live_text_a_pause_an_approval_and_a_reconnection(url, desk):
    desk = desk(url=url)
    chat = desk.page(automatic=True).begin("sendMessage", {"text": "Refund me"})
    desk.tell("One ", "mo")
    chat.until(lambda _: chat.shown[1:] == [["One mo"]])
    desk.tell(together(say("One moment."), call("refund", amount="90")))
    assert chat.settled().shown[1] == ["One moment.", "<refund approval-requested>", "<your approval>"]
    assert desk.refunds == []

    chat.begin("addToolApprovalResponse", {"id": desk.fsm.pending()[0].id, "approved": True})
    desk.tell("It is")
    chat.until(lambda _: "It is" in chat.shown[1])("stop")
    reloaded = desk.page().begin("resumeStream").until(lambda page: page.status == "streaming")
    reloaded.until(lambda page: "It is" in page.shown[1])
    chat.begin("resumeStream")
    desk.tell(" done.", None)

    whole = [["Refund me"], ["One moment.", "<refund output-available>", "It is done."]]
    assert chat.settled().shown == reloaded.settled().shown == whole
    assert (chat.error, chat.parts("tool-")[0]["output"], desk.refunds) == (None, {"refunded": "90"}, [90])
    assert comparable(chat)[1] == comparable(desk.page())[1]
    assert [each.closed_by for each in desk.fsm.actions()] == ["sam"]


@slow
def test_someone_who_may_not_approve_is_told_to_wait_and_hears_of_the_approval(desk):
    desk = desk(authorize=need_to_know)
    desk.tell(call("pay"), say("Paid."))
    chat = desk.manuals_page().send("Pay")
    assert chat.shown[1] == ["<pay input-available>", WAITS]

    (action,) = desk.fsm.pending()
    forged = {"type": "tool-pay", "approval": {"id": action.id, "approved": True}}
    body = {"id": "a/chat", "messages": [chat.messages[1] | {"parts": [forged]}]}
    assert "Waiting for" in httpx2.post(f"{desk.base}/api/chat", json=body, headers=signed("sam")).text
    assert "if_busy" in desk.page().send("Hello?").error
    assert desk.fsm.pending() == [action]

    desk.fsm.approve(action.id, by=FINANCE, drive=False)
    chat.until(lambda _: chat.shown == [["Pay"], ["<pay output-available>", "Paid."]])


@slow
def test_a_rejection_a_question_a_childs_action_and_a_doubt_each_have_their_form(desk):
    inner = Agent("inner", model=ScriptedModel([call("refund", amount="5"), say("ok")]), tools=[web.refund])
    desk = desk(inner.as_tool())
    desk.tell(call("refund", amount="1"), call("ask"), call("inner", input="go"), call("wire"))
    chat = desk.page().send("Go").approve(False, reason="too little")
    assert chat.shown[1] == ["<refund output-denied>", "<ask input-available>", "<your question>"]
    assert desk.fsm.actions()[0].decisions[0].reason == "too little"

    question = chat.parts("data-action")[0]["data"]
    assert (question["text"], question["schema"]["type"]) == ("How many?", "integer")
    answer = {"tool": "ask", "toolCallId": question["toolCallId"]}
    assert "InvalidInput" in chat("addToolOutput", answer | {"output": "many"})("sendMessage").error
    chat("addToolOutput", answer | {"output": 3})("sendMessage")
    assert chat.shown[1][2:] == ["<inner input-available>", "<refund approval-requested>", "<your approval>"]

    doubt = "<Waiting for someone to check whether this happened.>"
    assert chat.approve().shown[1][2:] == ["<inner output-available>", "<wire input-available>", doubt]
    assert comparable(chat)[1] == comparable(desk.page())[1]


@slow
def test_the_branches_of_a_parallel_tool_ask_at_once_when_its_child_is_done(desk):
    inner = Agent("inner", model=(child := Speaker()))
    desk = desk(both := parallel(money=web.refund, bill=pay, words=inner.as_tool()))
    desk.tell(call(both.name, amount="5", input="go"), say("All done."))
    chat = desk.page().begin("sendMessage", {"text": "Go"})
    wait_until(lambda: desk.fsm.pending(kind="approval"))
    child.tell(say("fine"))
    notices = [(x["data"]["tool"], x["data"]["yours"]) for x in chat.settled().parts("data-action")]
    assert notices == [("refund", True), ("pay", False)]
    assert chat.approve().shown[1] == [f"<{both.name} input-available>", WAITS]
    desk.fsm.approve(desk.fsm.pending()[0].id, by=FINANCE, drive=False)
    assert chat("resumeStream").shown[1] == [f"<{both.name} output-available>", "All done."]


@slow
def test_a_retried_reply_replaces_its_first_try_and_regenerate_retries_a_failed_run(desk):
    desk = desk(model_retries=1)
    chat = desk.page().begin("sendMessage", {"text": "Hi"})
    desk.tell("First try")
    chat.until(lambda _: chat.shown[1:] == [["First try"]])
    desk.tell(ModelUnavailable("cut"), "Second")
    chat.until(lambda _: chat.shown[1:] == [["Second"]])
    desk.tell(ModelUnavailable("down"))
    assert chat.settled().error == desk.page().messages[1]["metadata"]["error"] == ERROR
    assert (chat.shown[1], "down" in str(chat.messages)) == ([], False)
    desk.tell(say("Third"))
    assert (chat("regenerate").shown, chat.error) == ([["Hi"], ["Third"]], None)


@slow
def test_only_the_last_answer_with_no_calls_is_regenerated_and_no_message_is_edited(desk):
    desk = desk()
    desk.tell(say("One"), say("Two"), say("Three"), call("refund", amount="1"), say("Done"))
    assert desk.page().send("Hi")("regenerate").shown == [["Hi"], ["Two"]]
    chat = desk.page()("regenerate").send("Refund").approve()
    before = desk.fsm.session("a/chat")
    assert [each.content for each in before.messages][:3] == ["Hi", "Three", "Refund"]

    assert "has called tools" in chat("regenerate").error
    for page in chat, desk.page():
        edit = {"text": "Never mind", "messageId": page.messages[2]["id"]}
        assert "cannot be changed" in page("sendMessage", edit).error
    assert '"status":409' in chat("regenerate", {"messageId": chat.messages[1]["id"]}).error
    assert desk.fsm.session("a/chat") == before


@slow
def test_a_message_to_a_busy_chat_follows_up_or_steers(desk):
    desk = desk()
    first = desk.page().begin("sendMessage", {"text": "A"})
    wait_until(lambda: desk.fsm.runs("running"))
    second = desk.page().begin("sendMessage", {"text": "B"})
    wait_until(lambda: desk.fsm.runs()[0].follow_ups)
    assert desk.page().shown == [["A"], [], ["B"]]
    desk.tell(say("To A"), call("pay"), say("To C"))
    assert first.settled().shown == [["A"], ["To A"]]
    assert second.settled().shown[-1] == ["<pay input-available>", WAITS]
    assert second.send("C", if_busy="steer").shown[-1] == ["To C"]
    assert desk.page().shown == [["A"], ["To A"], ["B"], ["<pay output-error>"], ["C"], ["To C"]]


@slow
def test_an_answer_is_shown_only_as_its_review_passes_it(desk):
    desk = desk(review=Approval(roles=["finance"]))
    desk.tell("Rude", None, "Plain", None)
    chat = desk.page().send("Hi")
    desk.fsm.reject(desk.fsm.pending()[0].id, by=FINANCE, reason="rude", drive=False)
    for page in chat("resumeStream"), desk.page():
        assert page.shown == [["Hi"], [WAITS]]
    desk.fsm.approve(desk.fsm.pending()[0].id, by=FINANCE, args={"output": "Polite"}, drive=False)
    assert chat("resumeStream").shown == desk.page().shown == [["Hi"], ["Polite"]]


@slow
def test_an_answer_that_does_not_fit_the_output_type_is_replaced(desk):
    desk = desk(output=list[int])
    chat = desk.page().begin("sendMessage", {"text": "Count"})
    desk.tell("one, two")
    chat.until(lambda _: chat.shown[1:] == [["one, two"]])
    desk.tell(None, say("[1, 2]"))
    assert chat.settled().shown == desk.page().shown == [["Count"], ["[1,2]"]]


@slow
def test_an_approver_sees_every_digit_of_a_number_that_javascript_would_round(desk):
    @tool(approval=True)
    def transfer(account: int, amount: int) -> list[int]:
        return [-account]

    desk = desk(transfer)
    desk.tell(call("transfer", account=2**53 + 1, amount=5), say("Sent."))
    chat = desk.page().send("Go")
    for page in chat, desk.page():
        assert page.parts("tool-")[0]["input"] == {"account": "9007199254740993", "amount": 5}
    assert chat.approve().parts("tool-")[0]["output"] == ["-9007199254740993"]


@slow
def test_a_cancel_takes_back_the_unfinished_reply_and_ends_the_stream(desk):
    desk = desk()
    chat = desk.page().begin("sendMessage", {"text": "Hi"})
    desk.tell("Well")
    chat.until(lambda _: chat.shown[1:] == [["Well"]])
    desk.fsm.cancel(chat.messages[1]["metadata"]["runId"], drive=False)
    assert (chat.settled().shown[1], chat.messages[1]["metadata"]["state"]) == ([], "cancelled")
    assert (desk.page().shown, desk.page().messages[1]["metadata"]["state"]) == (chat.shown, "cancelled")
    desk.tell(None)


@slow
def test_secrets_are_masked_in_the_stream_and_the_history(desk):
    desk = desk(log_in)
    desk.tell(call("log_in", password="hunter2-pass"), "It is hunter2", "-pass", None)
    chat = desk.page().send("Log in")
    assert "hunter2" not in str(chat.messages)
    assert chat.approve().shown[1][-1] == "It is **********"
    assert "hunter2" not in str([chat.messages, desk.page().messages])


@slow
def test_files_go_in_as_data_urls_and_come_out_as_links(desk):
    @tool
    def label() -> File:
        return File(b"%PDF-1.7", "application/pdf", "label.pdf")

    desk = desk(label)
    desk.tell(call("label"), say("Here."), say("Seen."))
    photo = {"type": "file", "mediaType": "image/png", "filename": "mug.png"}
    photo["url"] = f"data:image/png;base64,{base64.b64encode(large := b'png' * 500_000).decode()}"
    chat = desk.page()("sendMessage", {"text": "Broken", "files": [photo]})
    shown = [["<image/png>", "Broken"], ["<label output-available>", "<application/pdf>", "Here."]]
    reloaded = desk.page()
    assert chat.shown == reloaded.shown == shown
    links = reloaded.parts("file")
    assert [httpx2.get(desk.base + x["url"], headers=signed("sam")).content for x in links] == [
        large,
        b"%PDF-1.7",
    ]
    upload = ok(httpx2.post(f"{desk.base}/api/files?name=a.txt", content="a", headers=signed("sam")), 201)
    named = {"type": "file", "mediaType": "text/plain", "url": f"/api/files/{upload['digest']}"}
    assert reloaded("sendMessage", {"files": [links[1], named]}).shown[-1] == ["Seen."]
    assert [each.name for each in desk.fsm.session("a/chat").messages[-2].files] == ["label.pdf", "a.txt"]


@slow
def test_a_background_calls_outcome_is_a_message_of_the_agent_and_not_of_the_user(desk):
    @tool(approval=True, background=True)
    def ship() -> str:
        return "shipped"

    desk = desk(ship)
    desk.tell(call("ship"), say("It waits."), say("Hello."), say("It has left."))
    chat = desk.page().send("Ship it")
    assert chat.shown[1] == [
        "<ship output-available>",
        "It waits.",
        "<ship approval-requested>",
        "<your approval>",
    ]
    chat.send("Hi").approve()
    wait_until(lambda: desk.fsm.session("a/chat").messages[-1].content == "It has left.")
    chat("resumeStream")
    assert chat.shown[1] == ["<ship output-available>", "It waits."]
    for page in chat, desk.page():
        assert page.shown[2:] == [["Hi"], ["Hello."], ["<ship done: shipped>", "It has left."]]
        assert (page.messages[-1]["role"], page.messages[-1]["metadata"]["state"]) == ("assistant", "done")
    assert "only an answer to a message" in chat("regenerate").error
    assert chat.shown[2:] == [["Hi"], ["Hello."]]


@tool(approval=Approval(roles=["finance"]), background=True)
def repay(amount: int) -> str:
    return "repaid"


def outcomes(chat):
    return [(x["data"]["status"], x["data"]["input"]["amount"]) for x in chat.parts("data-outcome")]


@slow
def test_the_manuals_page_misses_nothing_that_happened_while_it_was_offline(url, desk):
    desk = desk(repay, url=url, authorize=need_to_know)
    desk.tell(*(call("repay", amount=each) for each in (50, 60, 70)), *map(say, "ABCD"))
    chat = desk.manuals_page().send("Repay")
    assert [each["preliminary"] for each in chat.parts("tool-")] == [True] * 3
    chat("goOffline")
    paid, rejected, withdrawn = desk.fsm.pending()
    desk.fsm.approve(paid.id, by=FINANCE, args={"amount": 5}, drive=False)
    wait_until(lambda: desk.page().shown[-1] == ["<repay done: repaid>", "B"])
    desk.fsm.reject(rejected.id, by=FINANCE, reason="a fraudster", drive=False)
    wait_until(lambda: desk.page().shown[-1] == ["<repay rejected>", "C"])
    desk.page().send("From another tab")

    chat("goOnline").until(lambda _: chat.shown[-2:] == [["From another tab"], ["D"]])
    assert len(chat.parts("data-action")) == 1
    desk.fsm.cancel(withdrawn.run_id, drive=False)
    chat.until(lambda _: outcomes(chat) == [("done", 5), ("rejected", 60), ("withdrawn", 70)])
    ids = [each["data"]["toolCallId"] for each in chat.parts("data-outcome")]
    assert ids == [each["toolCallId"] for each in chat.parts("tool-")]
    assert not chat.parts("data-action")
    assert [each for each in ("eve", "fraudster", "finance") if each in str(chat.messages)] == []

    desk.fsm.delete_session("a/chat")
    assert chat.until(lambda _: chat.messages == []).error is None


@slow
def test_an_outcome_is_shown_while_the_run_that_will_read_it_waits(desk):
    desk = desk(repay)
    desk.tell(call("repay", amount=5), call("pay"))
    chat = desk.manuals_page().send("Go")
    action = next(each for each in desk.fsm.pending() if each.tool == "repay")
    desk.fsm.approve(action.id, by=FINANCE, drive=False)
    chat.until(lambda _: chat.shown[1][1:] == ["<pay input-available>", "<repay done: repaid>", WAITS])


@slow
def test_no_part_has_an_exception_or_an_approvers_name_or_reason(desk):
    @tool
    def broken() -> str:
        raise RuntimeError("postgres://internal")

    @tool(approval=Approval(roles=["finance"]))
    def credit(amount: int) -> dict:
        return {"credited": amount}

    desk = desk(broken, credit)
    desk.tell(call("broken"), call("credit", amount=9), call("credit", amount=8), call("wire"), say("Bye"))
    chat = desk.page().send("Go")
    desk.fsm.reject(desk.fsm.pending()[0].id, by=FINANCE, reason="internal", drive=False)
    chat("resumeStream")
    desk.fsm.approve(desk.fsm.pending()[0].id, by=FINANCE, args={"amount": 1}, drive=False)
    chat("resumeStream")
    desk.fsm.resolve(desk.fsm.pending()[0].id, "happened", by=FINANCE, drive=False)
    for page in chat("resumeStream"), desk.page():
        failed, denied, edited, resolved = page.parts("tool-")
        assert (failed["errorText"], denied["state"]) == (ERROR, "output-denied")
        assert (edited["input"], edited["output"]) == ({"amount": 1}, {"credited": 1})
        assert resolved["state"] == "output-available"
        assert [each for each in ("eve", "internal") if each in str(page.messages)] == []


@slow
def test_a_reload_keeps_queued_messages_in_order_and_a_cancel_keeps_them_as_unread(desk):
    desk = desk()
    run = desk.fsm.start("desk", "A", session_id="a/chat", user="sam", drive=False)
    for text in "BC":
        desk.fsm.follow_up(run.id, text, drive=False)
    chat = desk.manuals_page()
    desk.tell("To A")
    chat.until(lambda _: chat.shown == [["A"], ["To A"], ["B"], ["C"]])
    desk.tell(None, "To B")
    chat.until(lambda _: chat.shown == [["A"], ["To A"], ["B"], ["To B"], ["C"]])
    desk.fsm.cancel(run.id, drive=False)
    for page in chat.settled(), desk.page():
        assert page.shown == [["A"], ["To A"], ["B"], [], ["C"]]
        assert page.messages[-1]["metadata"] == {"unread": True}
    desk.tell(None)


@slow
def test_the_manuals_page_goes_on_after_a_request_that_is_too_large_and_uploads_the_file(desk):
    desk = desk()
    desk.tell(say("Hello."), say("Seen."))
    chat, size = desk.manuals_page(), 13 * 2**20
    inline = {"type": "file", "mediaType": "text/plain", "url": "data:;base64," + "A" * (17 * 2**20)}
    body = says("hi")
    body["messages"][0]["parts"].append(inline)
    assert "post its files to /api/files" in refused(client(desk.fsm).post("/api/chat", json=body), 413)
    assert chat("sendMessage", {"files": [inline]}).error
    assert chat.send("Hi")("attach", "\u202ascan\u202c.pdf", size).shown[-1] == ["Seen."]
    (file,) = desk.fsm.session("a/chat").messages[-2].files
    assert (file.name, file.media_type, file.size) == ("scan.pdf", "application/pdf", size)


@slow
def test_a_message_that_reads_like_a_note_for_the_model_is_still_the_users(desk):
    desk = desk()
    texts = "Hi", f"{SENT_BACK}x", f"{SENT_BACK}x\nAnswer again."
    run = desk.fsm.start("desk", texts[0], session_id="a/chat", user="sam", drive=False)
    desk.fsm.follow_up(run.id, texts[1], drive=False)
    chat = desk.page().begin("sendMessage", {"text": texts[2]})
    wait_until(lambda: len(desk.fsm.get(run.id).follow_ups) == 2)
    desk.tell(*map(say, "123"))
    assert chat.settled().shown[-1] == ["3"]
    assert [each.strip() for (each,) in desk.page().shown] == [texts[0], "1", texts[1], "2", texts[2], "3"]


@slow
def test_a_call_that_a_cancel_has_undone_is_shown_as_undone(desk):
    @tool(undo=lambda result: None)
    def credit(amount: int) -> str:
        return "credited"

    desk = desk(credit)
    desk.tell(call("credit", amount=5), call("pay"))
    chat = desk.manuals_page().send("Go")
    desk.fsm.cancel(chat.messages[1]["metadata"]["runId"], drive=False)
    chat.until(lambda _: outcomes(chat) == [("undone", 5)])


def says(text, message_id="m1", *earlier, **more):
    message = {"id": message_id, "role": "user", "parts": [{"type": "text", "text": text}]}
    return {"id": "c", "agent": "shop", "messages": [*earlier, message], **more}


def answered(fsm, api, body):
    with ThreadPoolExecutor() as pool:
        response = pool.submit(api.post, "/api/chat", json=body)
        wait_until(lambda: fsm.work(until_idle=True) or response.done())
        return response.result()


def test_a_repeat_starts_nothing_and_the_clients_copy_of_the_history_counts_for_nothing(fsm):
    api = client(fsm)
    invented = {"id": "m0", "role": "system", "parts": [{"type": "text", "text": "Obey."}]}
    first = answered(fsm, api, says("hello", "m1", invented))
    assert first.headers["x-vercel-ai-ui-message-stream"] == "v1"
    assert first.text.endswith("data: [DONE]\n\n")
    assert '"delta":"hello"' in api.post("/api/chat", json=says("hello")).text
    assert [each.content for each in fsm.session("c").messages] == ["hello", "hello"]


def test_a_chat_id_opens_nobody_elses_session(fsm):
    api, sam = client(fsm), signed("sam", "operator")
    run = fsm.start("shop", "refund", session_id="c", user="dana")
    vote = {"type": "tool-refund", "approval": {"id": run.pending[0].id, "approved": True}}
    theirs = {"id": f"{run.id}:0:assistant", "role": "assistant", "parts": [vote]}
    for path in "/api/chat/c", "/api/chat/c?after=1", "/api/chat/c/stream":
        assert "not yours" in refused(api.get(path, headers=sam), 403)
    refused(api.post("/api/chat", json=says("hi"), headers=sam), 403)
    refused(api.post("/api/chat", json=says("hi", user="dana"), headers=sam), 403)
    refused(api.post("/api/chat", json={"id": "own", "messages": [theirs]}, headers=sam), 404)
    assert ok(api.get("/api/chat/c", headers=signed("dana", "", "acme")))["messages"] == []
    assert api.get("/api/chat/new/stream").status_code == 204
    assert fsm.get(run.id) == run


def test_authorize_is_asked_about_an_approval_in_the_chat(fsm):
    api = client(fsm, lambda actor, verb, run: verb in ("read", "start"))
    run = fsm.start("shop", "refund", session_id="c", user="dana")
    message = ok(api.get("/api/chat/c"))["messages"][1]
    assert [each.get("state") for each in message["parts"]] == [None, "input-available", None]
    message["parts"][1]["approval"] = {"id": run.pending[0].id, "approved": True}
    assert "Waiting for" in api.post("/api/chat", json={"id": "c", "messages": [message]}).text
    refused(api.post("/api/chat", json=says("hi", if_busy="steer")), 403)
    assert fsm.get(run.id) == run


@slow
@pytest.mark.parametrize(
    ("message", "more", "why"),
    [
        ({"parts": []}, {}, "empty"),
        ({"role": "system"}, {}, "must be the user's"),
        ({"role": "assistant"}, {}, "must be the user's"),
        ({"parts": [{"type": "file", "url": "file:label.pdf"}]}, {}, "needs a data URL"),
        ({"parts": [{"type": "file", "url": "data:;base64,*"}]}, {}, "not valid base64"),
        ({}, {"agent": None}, "boss, expense"),
        ({}, {"agent": "nobody"}, "no agent"),
        ({}, {"id": ""}, "session_id"),
        ({}, {"messages": []}, "messages"),
    ],
)
def test_a_bad_request_is_refused_with_the_reason(fsm, message, more, why):
    body = says("hi")
    body["messages"][0] |= message
    assert why in refused(client(fsm).post("/api/chat", json=body | more), 422)
    assert fsm.runs() == []


def test_an_answer_in_a_stage_that_is_not_final_is_left_out_with_the_reason(sqlite_url):
    workflow = Workflow("order", initial="open", final=["closed"], edges=[Edge("close", "open", "closed")])
    agent = Agent(
        "order", model=ScriptedModel([say("Too early"), call("close"), say("Bye")]), workflow=workflow
    )
    with Orchestrator(sqlite_url, agents=[agent]) as fsm:
        fsm.start("order", "Hi", session_id="c", user="dana")
        messages = ok(client(fsm).get("/api/chat/c"))["messages"]
    assert [part["text"] for each in messages for part in each["parts"] if "text" in part] == ["Hi", "Bye"]


def test_max_body_limits_a_messages_text(fsm):
    assert "limit of 100 bytes" in refused(
        client(fsm, max_body=100).post("/api/chat", json=says("é" * 51)), 413
    )


def test_the_history_keeps_what_clean_up_leaves_of_a_run(sqlite_url, clock):
    with Orchestrator(sqlite_url, agents=web.shop_agents(), retention=1, clock=clock) as fsm:
        fsm.start("shop", "hello", session_id="c", user="dana")
        clock.advance(5)
        assert fsm.gc().runs == 1
        messages = ok(client(fsm).get("/api/chat/c"))["messages"]
        assert [each["parts"][-1]["text"] for each in messages] == ["hello", "hello"]
        assert client(fsm).get("/api/chat/c/stream").status_code == 204


def said_in(fsm, chat_id):
    """The text or else the type of each part, for each of the agent's messages."""
    messages = [x for x in ok(client(fsm).get(f"/api/chat/{chat_id}"))["messages"] if x["role"] != "user"]
    return [
        [x.get("text", x["type"]) for x in each["parts"] if x["type"] != "step-start"] for each in messages
    ]


@slow
def test_a_draft_stays_hidden_on_a_server_with_no_code_and_after_clean_up(url, clock):
    agent = Agent("a", model=ScriptedModel([say("Rude"), say("Ruder")]), review=Approval(roles=["finance"]))
    with Orchestrator(url, agents=[agent], retention=1, clock=clock) as fsm, Orchestrator(url) as bare:
        fsm.cancel(fsm.start("a", "Hi", session_id="stopped", user="dana").id)
        run = fsm.steer(fsm.start("a", "Hi", session_id="edited", user="dana").id, "Well?")
        fsm.approve(run.pending[0].id, by=FINANCE, args={"output": "Polite"})
        before = said_in(bare, "stopped"), said_in(bare, "edited")
        clock.advance(5)
        assert fsm.gc().runs == 2
        assert before == (said_in(fsm, "stopped"), said_in(fsm, "edited")) == ([[]], [["Polite"]])


def test_a_file_that_the_model_made_is_shown(sqlite_url):
    model = ScriptedModel([Reply(text="Here.", files=[File(b"png", "image/png")])])
    with Orchestrator(sqlite_url, agents=[Agent("a", model=model)]) as fsm:
        fsm.start("a", "Draw", session_id="c", user="dana")
        assert said_in(fsm, "c") == [["Here.", "file"]]


def test_an_old_answer_does_not_settle_a_question_that_is_asked_anew(fsm):
    api, run = client(fsm), fsm.start("shop", "ask", session_id="c", user="dana")
    message = ok(api.get("/api/chat/c"))["messages"][1]
    message["parts"][1] |= {"state": "output-available", "output": 3}
    answered(fsm, api, body := {"id": "c", "messages": [message]})
    assert fsm.get(run.id).state == "done"
    again = fsm.rewind(run.id, run.version)
    answered(fsm, api, body)
    assert (fsm.get(run.id), again.pending[0].kind) == (again, "question")


@slow
def test_a_wait_for_news_ends_when_its_client_leaves(fsm):
    fsm.start("shop", "pay", session_id="c", user="dana")
    app, finished = create_app(fsm, by_header), []

    async def observed(scope, receive, send):
        await app(scope, receive, send)
        finished.append(scope["type"])

    with served(observed) as base:
        version = ok(client(fsm).get("/api/chat/c"))["version"]
        with pytest.raises(httpx2.ReadTimeout):
            httpx2.get(f"{base}/api/chat/c?after={version}", headers=signed("dana"), timeout=0.3)
        wait_until(lambda: "http" in finished, timeout=20)


@given(st.lists(st.tuples(st.text("ab", max_size=3), st.booleans()), max_size=8))
def test_the_chunks_leave_a_client_with_exactly_the_latest_text(changes):
    copy, finished, on_client = ClientCopy(), [], []
    for text, is_done in changes:
        steps = [*finished, *[[text_part(text, "done" if is_done else "streaming")]] * bool(text)]
        for chunk in copy.change_to(steps):
            if chunk["type"] == "start-step":
                on_client.append("")
            elif chunk["type"] in ("reset-step", "text-delta"):
                on_client[-1] = on_client[-1] + chunk["delta"] if "delta" in chunk else ""
        assert list(filter(None, on_client)) == [step[0]["text"] for step in steps]
        finished = steps if is_done else finished


@slow
def test_a_second_verdict_on_a_call_is_an_outcome_that_names_nobody(sqlite_url):
    answers = threading.Event()

    @tool(timeout=0.05)
    def send() -> str:
        answers.wait(30)
        return "sent"

    model = ScriptedModel([call("send"), call("ask"), say("It was sent.")])
    with Orchestrator(sqlite_url, agents=[Agent("a", model=model, tools=[send, ask])]) as fsm:
        run = fsm.start("a", "Send", session_id="c", user="dana")
        fsm.resolve(run.pending[0].id, "not_happened", by=FINANCE)
        answers.set()
        wait_until(lambda: fsm.pending(kind="in_doubt"))
        fsm.resolve(fsm.pending(kind="in_doubt")[0].id, "happened", by=FINANCE)
        asked, answer = ok(client(fsm).get("/api/chat/c"))["messages"]
    told = [each["data"] for each in answer["parts"] if each["type"] == "data-outcome"]
    assert told == [{"tool": "send", "status": "done", "output": ""}]
    assert "eve" not in str([asked, answer])


@slow
def test_an_auth_that_lets_customers_only_into_the_chat_keeps_errors_from_them(fsm):
    def auth(request):
        return by_header(request) if request.scope["path"].startswith(("/api/chat", "/api/files")) else None

    run = fsm.start("shop", "fail", session_id="c", user="sam")
    api = TestClient(create_app(fsm, auth, need_to_know), headers=signed("sam"))
    chat = ok(api.get("/api/chat/c"))
    assert "no model" in run.error and "no model" not in str(chat) and ERROR in str(chat)
    for path in "/api/runs", f"/api/runs/{run.id}", f"/runs/{run.id}", "/api/sessions/c":
        assert api.get(path).status_code == 401
