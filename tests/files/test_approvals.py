"""What runs is the file that was approved."""

from functools import partial

import pytest

from fsm_agent import Actor, Approval, File, FileRef, InvalidInput, tool
from fsm_agent.testing import call, say, together
from tests.support.invoices import INVOICE, PHOTO, RECEIPT, clerk, paying, whole

pytestmark = pytest.mark.slow

PAY = call("pay", invoice=INVOICE.ref.handle)


def test_a_later_file_with_the_same_handle_does_not_take_the_approved_ones_place(connect, monkeypatch):
    monkeypatch.setattr(FileRef, "handle", "file_000000000000")
    paid, pay = [], call("pay", invoice="file_000000000000")
    agent = clerk(pay, pay, say("Which?"), say("done"), tools=[paying(paid)])
    fsm = connect(agent)
    (action,) = fsm.start(agent, INVOICE, run_id="r").pending
    fsm.follow_up("r", File(b"another payee", "application/pdf", "invoice.pdf"))
    run = fsm.approve(action.id, by="dana")

    assert paid == [whole(INVOICE)]
    assert "names several files" in run.messages[4].content


def test_the_same_bytes_under_another_name_or_type_are_another_file(connect):
    paid, twin = [], File(INVOICE.data, "text/html", "other.html")
    agent = clerk(PAY, say("done"), tools=[paying(paid)])
    fsm = connect(agent)
    fsm.start(agent, twin, drive=False)
    fsm.approve(fsm.start(agent, [twin, INVOICE]).pending[0].id, by="dana")

    assert paid == [whole(INVOICE)]
    assert (whole(fsm.file(twin.ref)), whole(fsm.file(INVOICE.ref))) == (whole(twin), whole(INVOICE))


@pytest.mark.parametrize("edit", [RECEIPT, PHOTO.ref.handle, PHOTO.ref.model_dump()])
def test_an_approver_may_put_another_file_in_its_place(connect, edit):
    paid, chosen = [], RECEIPT if edit is RECEIPT else PHOTO
    agent = clerk(PAY, say("done"), tools=[paying(paid)])
    fsm = connect(agent)
    paused = fsm.start(agent, [INVOICE, PHOTO])
    approve = partial(fsm.approve, paused.pending[0].id, by="dana")
    with pytest.raises(InvalidInput, match="has no file"):
        approve(args={"invoice": fsm.upload(File(b"another's", "text/plain")).model_dump()})
    approve(args={"invoice": edit})

    action = fsm.action(paused.pending[0].id)
    assert (action.files, action.proposed_files, paid) == ([chosen.ref], [INVOICE.ref], [whole(chosen)])
    assert fsm.snapshot(paused.id, paused.version).pending[0].files == [INVOICE.ref]


def test_an_edit_of_a_file_takes_the_votes_again_also_without_the_tools_code(connect):
    paid = []
    submit = partial(
        connect().submit, paying(paid, approval=Approval(quorum=2)), {"invoice": INVOICE}, key="k"
    )
    inbox = connect()
    inbox.approve(submit().pending[0].id, by="ann")
    inbox.approve(submit().pending[0].id, by="bob", args={"invoice": PHOTO})
    (action,) = submit().pending
    assert (action.files, paid) == ([PHOTO.ref], [])

    inbox.approve(action.id, by="ann", args=action.args)
    assert (submit().status, paid) == ("done", [whole(PHOTO)])


def test_a_condition_and_a_grant_read_a_files_reference(connect):
    paid, rule = [], Approval(when={"invoice.size": {"gt": 10}}, standing=True)
    calls = [call("pay", invoice=each.ref.handle) for each in (RECEIPT, INVOICE, PHOTO)]
    agent = clerk(together(*calls), tools=[paying(paid, approval=rule)])
    fsm = connect(agent)
    fsm.grant("pay", by=Actor("dana"), expires=60, where={"invoice.media_type": {"eq": "application/pdf"}})

    assert [each.files for each in fsm.start(agent, [RECEIPT, INVOICE, PHOTO]).pending] == [[PHOTO.ref]]
    assert paid == [whole(RECEIPT), whole(INVOICE)]
    for key, problem in ("invoice.bytes", "invoice.digest"), ("invoice", "dotted key"):
        with pytest.raises(InvalidInput, match=problem):
            paying(paid, approval=Approval(when={key: {"eq": "x"}}))


def test_a_when_function_may_read_the_bytes(connect):
    @tool(approval=Approval(when=lambda scan: scan.data.startswith(b"%PDF"), prompt=lambda scan: scan.name))
    def archive(scan: File):
        return "kept"

    replies = (call("archive", scan=each.ref.handle) for each in (PHOTO, INVOICE))
    agent = clerk(*replies, tools=[archive])
    fsm = connect(agent)
    run = fsm.start(agent, [PHOTO, INVOICE])

    assert (run.messages[2].content, run.pending[0].prompt) == ("kept", "invoice.pdf")
    new = File(b"not stored yet", "text/plain")
    assert fsm.submit(archive, {"scan": new}, key="k").status == "done"
