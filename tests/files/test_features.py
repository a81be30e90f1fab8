"""Files with children, workflows, undo, recovery, questions and secrets."""

import threading

import pytest
from pydantic import BaseModel, SecretStr

from fsm_agent import (
    Agent,
    Ask,
    Edge,
    File,
    FileRef,
    Happened,
    InDoubt,
    InvalidInput,
    Orchestrator,
    Shared,
    ToolContext,
    Wait,
    Workflow,
    tool,
)
from fsm_agent.testing import FunctionModel, call, say
from tests.support.invoices import INVOICE, PHOTO, RECEIPT, clerk, paying, stored, whole
from tests.support.servers import wait_until

pytestmark = pytest.mark.slow


def test_a_child_gets_the_files_that_its_input_names_and_hands_up_those_that_its_answer_names(connect):
    paid = []
    child = clerk(
        call("pay", invoice=PHOTO.ref.handle),
        call("pay", invoice=INVOICE.ref.handle),
        call("print"),
        say(f"Paid; see {RECEIPT.ref.handle}."),
        name="payer",
        tools=[paying(paid), tool(lambda: [RECEIPT, File(b"a draft", "text/plain")], name="print")],
    )
    task = f"Pay {INVOICE.ref.handle}, not file_000000000000."
    boss = clerk(call("payer", input=task), say("done"), tools=[child.as_tool(approval=True)])
    fsm = connect(boss)
    (delegating,) = fsm.start(boss, [INVOICE, PHOTO], session_id="s").pending
    (payment,) = fsm.approve(delegating.id, by="dana").pending
    run, below = fsm.approve(payment.id, by="dana"), fsm.get(payment.run_id)

    assert delegating.files == payment.files == below.messages[0].files == [INVOICE.ref]
    assert below.messages[0].content == task
    assert "has no file" in below.messages[2].content
    assert (paid, run.messages[2].files) == ([whole(INVOICE)], [RECEIPT.ref])
    assert boss.model.requests[-1].file(RECEIPT.ref).data == RECEIPT.data


def test_a_reviewing_agent_sees_the_files_of_the_task(connect):
    judge = clerk(say("APPROVED"), name="judge")
    agent = clerk(say("A lamp."), review=judge)
    assert connect(agent).start(agent, ["What is it?", PHOTO]).output == "A lamp."
    assert judge.model.requests[0].messages[0].files == [PHOTO.ref]


class Claim(BaseModel):
    invoice: File
    receipt: File | None = None


def test_vars_hold_files_for_guards_edges_and_tools(connect):
    seen = []

    def pay(invoice: File, ctx: ToolContext):
        ctx.vars.receipt = File(b"paid " + ctx.input["note"].data, "text/plain")
        seen.append(invoice.data)

    def send(receipt: File, ctx: ToolContext):
        seen.extend([receipt.data, ctx.vars.invoice.data])

    edges = [
        Edge("pay", "new", "paid", tool=pay, guard=lambda vars: vars.invoice.data.startswith(b"%PDF")),
        Edge("send", "paid", "sent", tool=send, approval=True),
    ]
    agent = Agent("claim", workflow=Workflow("claim", initial="new", final=["sent"], edges=edges), vars=Claim)
    fsm = connect(agent)
    (action,) = fsm.start(agent, {"note": RECEIPT}, vars={"invoice": INVOICE}).pending

    assert connect(agent).approve(action.id, by="dana").state == "done"
    assert seen == [INVOICE.data, b"paid paid 900", INVOICE.data]
    with pytest.raises(InvalidInput, match="not at hand"):
        fsm.start(agent, "A look-alike", vars={"invoice": INVOICE.ref.model_dump()})


def test_a_tool_cannot_be_led_to_return_a_stored_file_that_it_only_has_the_digest_of(connect):
    def echo(claim: dict, ref: FileRef):
        return [Claim.model_validate(claim), ref, RECEIPT]

    theirs = INVOICE.ref.model_dump()
    agent = clerk(call("echo", claim={"invoice": theirs}, ref=theirs), say("done"), tools=[echo])
    fsm = connect(agent)
    fsm.upload(INVOICE)
    run = fsm.start(agent, "Go")
    assert (run.messages[2].files, fsm.snapshot(run.id).files) == ([RECEIPT.ref], [RECEIPT])


def test_a_transactional_tool_reads_its_inputs_file_in_a_database_in_memory():
    reading = tool(_read_input, name="read", transactional=True)
    agent = Agent(
        "a", workflow=Workflow("w", initial="a", final=["b"], edges=[Edge("go", "a", "b", tool=reading)])
    )
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        assert fsm.start(agent, RECEIPT).messages[-1].content == "paid 900"


def _read_input(ctx: ToolContext):
    return ctx.input.data


def test_reconcile_and_undo_get_the_calls_files_and_its_result(connect):
    seen = []

    def find(invoice: File):
        seen.append(invoice.data)
        return Happened(RECEIPT)

    def refund(receipt: File, invoice: File):
        seen.extend([receipt.data, invoice.data])

    @tool(reconcile=find, undo=refund)
    def wire(invoice: File) -> File:
        raise InDoubt("no answer")

    replies = call("wire", invoice=INVOICE.ref.handle), call("pay", invoice=RECEIPT.ref.handle)
    agent = clerk(*replies, tools=[wire, paying([])])
    run = connect(agent).start(agent, INVOICE)

    assert connect(agent).cancel(run.id).state == "cancelled"
    assert seen == [INVOICE.data, RECEIPT.data, INVOICE.data]


@pytest.mark.parametrize("verdict", [None, "not_happened"])
def test_a_late_result_keeps_its_file(connect, verdict):
    go = threading.Event()
    slow = tool(lambda: go.wait(20) and RECEIPT, name="slow", timeout=0.05)
    agent = clerk(call("slow"), call("pay", invoice=INVOICE.ref.handle), tools=[slow, paying([])])
    fsm = connect(agent)
    (doubt,) = fsm.start(agent, INVOICE, run_id="r").pending
    if verdict:
        fsm.resolve(doubt.id, verdict, by="dana")
    go.set()
    wait_until(lambda: any(each.trigger == "late_result" for each in fsm.history("r")))

    assert fsm.file(RECEIPT.digest) == RECEIPT
    assert fsm.get("r").messages[2].files == ([] if verdict else [RECEIPT.ref])


def test_an_answer_a_signal_and_a_resolved_doubt_may_be_files(connect):
    def ask():
        return Ask("A photo, please?", schema=File)

    def wire():
        raise InDoubt("no answer")

    tools = [ask, wire, tool(lambda: Wait("billed"), name="wait")]
    agent = clerk(call("ask"), call("wait"), call("wire"), say("done"), tools=tools)
    fsm = connect(agent)
    question = fsm.start(agent, "Go", run_id="r").pending[0]
    fsm.answer(question.id, PHOTO, by="ann")
    fsm.answer(question.id, PHOTO, by="ann")
    (doubt,) = fsm.signal("r", "billed", ["Here.", INVOICE]).pending
    run = fsm.resolve(doubt.id, "happened", by="dana", result=RECEIPT)

    results = [(each.content, each.files) for each in run.messages if each.role == "tool"]
    assert results == [("", [PHOTO.ref]), ("Here.", [INVOICE.ref]), ("", [RECEIPT.ref])]
    assert len(stored(fsm)) == 3


def test_a_secret_in_a_files_name_is_masked(connect):
    def export(password: SecretStr):
        return File(b"", "application/zip", f"{password.get_secret_value()}.zip")

    agent = clerk(call("export", password="hunter2"), say("done"), tools=[export])
    run = connect(agent).start(agent, "Go")
    assert run.messages[2].files[0].name == "hunter2.zip"
    assert "hunter2" not in run.masked().model_dump_json()


def test_a_background_call_keeps_the_file_that_was_named_and_its_outcome_brings_one(connect, monkeypatch):
    @tool(approval=True, background=True)
    def stamp(invoice: File):
        return File(invoice.data + b" paid", "application/pdf")

    def reply(request):
        return (
            call("stamp", invoice="file_000000000000")
            if request.messages[-1].content[:5] == "Stamp"
            else say("")
        )

    monkeypatch.setattr(FileRef, "handle", "file_000000000000")
    agent = Agent("clerk", model=FunctionModel(reply), tools=[stamp])
    fsm = connect(agent)
    fsm.start(agent, PHOTO, session_id="s")
    fsm.start(agent, ["Stamp it.", INVOICE], session_id="s")
    (action,) = fsm.pending()
    fsm.approve(action.id, by="dana")
    fsm.work(until_idle=True)

    (outcome,) = (each for each in fsm.session("s").messages if each.outcome)
    assert action.files == [INVOICE.ref]
    assert agent.model.requests[-1].file(*outcome.files).data == INVOICE.data + b" paid"
    fsm.delete_session("s")
    assert stored(fsm) == []


class Letterhead(BaseModel):
    logo: File | None = None


def test_shared_values_refuse_a_file_whose_bytes_they_would_lose(connect):
    def share(ctx: ToolContext):
        ctx.shared["letterhead"].logo = PHOTO

    def keep(ctx: ToolContext):
        ctx.session["logo"] = PHOTO

    shared = [Shared("letterhead", Letterhead())]
    agent = clerk(call("share"), call("keep"), say("done"), tools=[share, keep], shared=shared)
    fsm = connect(agent)
    run = fsm.start(agent, "Go", session_id="s")

    assert "letterhead cannot keep a file" in run.messages[2].content
    assert "were not stored" in run.messages[4].content
    with pytest.raises(InvalidInput, match="cannot keep a file"):
        fsm.set_shared("logo", {"png": PHOTO})
    with pytest.raises(InvalidInput, match="cannot keep a file"):
        Shared("letterhead", Letterhead(logo=PHOTO))
    assert fsm.set_shared("logo", PHOTO.ref).value == PHOTO.ref.model_dump()


def test_a_result_whose_text_is_too_large_keeps_its_files(connect):
    agent = clerk(call("scan"), say("done"), tools=[tool(lambda: ["x" * 2**24, "y", PHOTO], name="scan")])
    fsm = connect(agent)
    result = fsm.start(agent, "Go").messages[2]
    assert "outline" in result.content and [fsm.file(each) for each in result.files] == [PHOTO]


def test_only_a_model_that_can_pass_a_file_on_is_told_how(connect):
    child = clerk(call("print"), say("ok"), name="helper", tools=[tool(lambda: RECEIPT, name="print")])
    boss = clerk(call("helper", input="Print."), say("done"), tools=[child.as_tool()], name="boss")
    alone = clerk(say("seen"))
    fsm = connect(boss, alone)

    def told(agent):
        return ["write its handle" in each.content for each in agent.model.requests[-1].messages]

    run = fsm.start(boss, INVOICE)
    assert (told(boss), told(child)) == ([True, False, False], [False, False, True])
    assert run.messages[0].content == ""
    fsm.start(boss, "No files.")
    fsm.start(alone, INVOICE)
    assert not any(told(boss) + told(alone))
