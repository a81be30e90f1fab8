"""Files in inputs, messages, results and arguments."""

import asyncio

import pytest
from pydantic import BaseModel
from sqlalchemy import create_engine
from sqlmodel import Session

from fsm_agent import AsyncOrchestrator, File, InvalidInput, ToolContext, UnknownFile, tool
from fsm_agent.testing import call, say
from tests.support.invoices import INVOICE, PHOTO, RECEIPT, clerk, paying, stored, whole

PAY = call("pay", invoice=INVOICE.ref.handle)


def test_an_invoice_goes_from_the_input_past_an_approver_to_the_tool(connect):
    paid = []
    agent = clerk(PAY, say("done"), tools=[paying(paid)])
    run = connect(agent).start(agent, ["Pay this.", INVOICE, "Today."])

    assert (run.messages[0].content, run.messages[0].files) == ("Pay this.\n\nToday.", [INVOICE.ref])
    request = agent.model.requests[0]
    assert INVOICE.ref.handle in request.messages[0].content
    assert whole(request.file(INVOICE.ref)) == whole(INVOICE)
    (action,) = connect().pending()
    assert action.files == [INVOICE.ref]
    assert action.args == {"invoice": INVOICE.ref.model_dump(), "amount": 900}
    assert whole(connect().file(action.files[0].digest)) == whole(INVOICE)

    assert connect(agent).approve(action.id, by="dana").output == "done"
    assert paid == [whole(INVOICE)]


@pytest.mark.slow
def test_queued_messages_keep_their_files_across_processes(connect):
    agent = clerk(PAY, say("one"), say("two"), say("three"), tools=[paying([])])
    connect(agent).start(agent, INVOICE, run_id="r", session_id="s")
    other = connect()
    other.follow_up("r", ["Also this.", PHOTO], idempotency_key="k")
    other.follow_up("r", ["Also this.", PHOTO], idempotency_key="k")
    other.start("clerk", RECEIPT, session_id="s", if_busy="follow_up")
    run = other.steer("r", ["Wrong one.", PHOTO, RECEIPT])
    assert (run.steering, run.follow_ups) == (["Wrong one."], ["Also this.", ""])

    said = [(x.content, x.files) for x in connect(agent).drive("r").messages if x.role == "user"]
    assert said == [
        ("", [INVOICE.ref]),
        ("Wrong one.", [PHOTO.ref, RECEIPT.ref]),
        ("Also this.", [PHOTO.ref]),
        ("", [RECEIPT.ref]),
    ]
    assert len(stored(other)) == 3


class Scan(BaseModel):
    page: File
    words: int


@pytest.mark.slow
@pytest.mark.parametrize("transactional", [False, True])
@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda: PHOTO, ""),
        (lambda: ["Here.", PHOTO], "Here."),
        (lambda: (each for each in ["Here.", PHOTO]), "Here."),
        (lambda: Scan(page=PHOTO, words=3), f'{{"page":{PHOTO.ref.model_dump_json()},"words":3}}'),
    ],
)
def test_a_result_may_have_files_which_the_next_call_may_name(connect, make, text, transactional):
    @tool(transactional=transactional)
    def scan(ctx: ToolContext):
        return make()

    paid, tools = [], [scan]
    tools.append(paying(paid, approval=False))
    agent = clerk(call("scan"), call("pay", invoice=PHOTO.ref.handle), say("done"), tools=tools)
    result = connect(agent).start(agent, "Scan it.").messages[2]
    assert (result.content, result.files) == (text, [PHOTO.ref])
    assert paid == [whole(PHOTO)]


def test_a_parameter_may_be_optional_or_a_list(connect):
    got = []

    def send(pages: list[File], cover: File | None = None, note: File | int = 0):
        got.append((pages, cover, note))

    handles = [INVOICE.ref.handle, PHOTO.ref.handle]
    agent = clerk(
        call("send", pages=handles), call("send", pages=[], cover=handles[1]), say(""), tools=[send]
    )
    connect(agent).start(agent, [INVOICE, PHOTO])
    assert got == [([INVOICE, PHOTO], None, 0), ([], PHOTO, 0)]


@pytest.mark.slow
@pytest.mark.parametrize("name", [INVOICE.ref.handle, INVOICE.digest, INVOICE.ref.model_dump()])
def test_a_model_cannot_name_the_file_of_another_conversation(connect, name):
    paid = []
    agent = clerk(call("pay", invoice=name), say("sorry"), tools=[paying(paid, approval=False)])
    fsm = connect(agent)
    fsm.start(agent, INVOICE, session_id="theirs", drive=False)
    run = fsm.start(agent, [PHOTO, INVOICE.ref.model_dump()], session_id="ours")

    assert run.messages[0].files == [PHOTO.ref]
    assert run.messages[2].is_error
    assert "this conversation has no file" in run.messages[2].content
    assert PHOTO.ref.handle in run.messages[2].content
    assert paid == []


def test_a_later_run_of_the_session_sees_the_file_and_may_name_it(connect):
    paid = []
    first, second = clerk(say("noted"), name="first"), clerk(PAY, say("done"), tools=[paying(paid)])
    connect(first).start(first, INVOICE, session_id="s")
    fsm = connect(second)
    (action,) = fsm.start(second, "Pay it.", session_id="s").pending

    assert INVOICE.ref.handle in second.model.requests[0].messages[0].content
    assert second.model.requests[0].file(INVOICE.ref).data == INVOICE.data
    assert action.files == [INVOICE.ref]
    fsm.approve(action.id, by="dana")
    assert paid == [whole(INVOICE)]


@pytest.mark.slow
def test_submit_takes_and_returns_files(connect):
    @tool(approval=True)
    def stamp(invoice: File):
        return ["Stamped.", File(invoice.data + b" paid", invoice.media_type)]

    fsm = connect()
    (action,) = fsm.submit(stamp, {"invoice": INVOICE}, key="k").pending
    assert action.files == [INVOICE.ref]
    connect().approve(action.id, by="dana")
    with pytest.raises(InvalidInput, match="other arguments"):
        fsm.submit(stamp, {"invoice": PHOTO}, key="k")

    text, ref = fsm.submit(stamp, {"invoice": INVOICE}, key="k").result
    assert (text, fsm.file(ref["digest"]).data) == ("Stamped.", INVOICE.data + b" paid")
    with pytest.raises(InvalidInput, match="has no file"):
        fsm.submit(stamp, {"invoice": INVOICE.ref.model_dump()}, key="a look-alike")


@pytest.mark.slow
def test_a_command_takes_the_reference_of_an_upload_of_its_own_tenant(connect):
    agent = clerk(say("seen"))
    fsm = connect(agent)
    ref = fsm.tenant("acme").upload(PHOTO)

    assert fsm.tenant("acme").start(agent, ["Look.", ref]).messages[0].files == [PHOTO.ref]
    for attempt in lambda: fsm.start(agent, ref), lambda: fsm.file(ref.digest), lambda: fsm.file("\0"):
        with pytest.raises(UnknownFile):
            attempt()
    with pytest.raises(InvalidInput, match="bytes, not 1"):
        fsm.tenant("acme").start(agent, ref.model_copy(update={"size": 1}))
    assert fsm.runs() == []


@pytest.mark.slow
def test_a_file_commits_and_rolls_back_with_the_callers_transaction(url, connect):
    fsm, engine = connect(), create_engine(url)
    with Session(engine) as db:
        fsm.start("clerk", INVOICE, db=db)
        assert fsm.file(INVOICE.digest, db=db).data == INVOICE.data
        db.rollback()
        fsm.start("clerk", fsm.upload(PHOTO, db=db), db=db)
        db.commit()
    engine.dispose()
    assert stored(fsm) == [PHOTO.digest]


@pytest.mark.slow
def test_runs_on_an_event_loop_store_the_same_new_files_at_once(url):
    paid = []
    agent = clerk(PAY, say("done"), tools=[paying(paid, approval=False)])

    async def main():
        async with AsyncOrchestrator(url, agents=[agent]) as fsm:
            inputs = [[INVOICE, PHOTO], [PHOTO, INVOICE]] * 5
            runs = await asyncio.gather(*(fsm.start(agent, each) for each in inputs))
            return {each.output for each in runs}, await fsm.file(PHOTO.digest), len(stored(fsm))

    assert asyncio.run(main()) == ({"done"}, PHOTO, 2)
    assert paid == [whole(INVOICE)] * 10
