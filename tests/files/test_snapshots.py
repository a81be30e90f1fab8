"""Files travel in a snapshot."""

import base64
import json

import pytest

from fsm_agent import InMemoryCheckpointer, InvalidInput, Orchestrator, Snapshot
from fsm_agent.testing import call, say
from tests.support.invoices import INVOICE, PHOTO, RECEIPT, clerk, paying, stored, whole

PAY = call("pay", invoice=INVOICE.ref.handle)


def exported():
    """The text of a run that waits to pay the invoice, with the photo in a follow-up."""
    agent = clerk(PAY, tools=[paying([])])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        fsm.start(agent, ["Pay.", INVOICE], run_id="r")
        fsm.follow_up("r", PHOTO)
        return fsm.snapshot("r").dumps()


@pytest.mark.parametrize("has_code", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_run_goes_on_in_another_database(connect, has_code):
    paid = []
    agent = clerk(PAY, say("paid"), say("a lamp"), tools=[paying(paid)])
    (action,) = connect(*[agent] * has_code).restore(Snapshot.loads(exported())).pending
    run = connect(agent).approve(action.id, by="dana")

    assert (action.files, paid, run.output) == ([INVOICE.ref], [whole(INVOICE)], "a lamp")
    assert agent.model.requests[-1].file(run.messages[-2].files[0]).data == PHOTO.data


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda files: files[0].update(data=base64.b64encode(b"another payee").decode()), "does not match"),
        (lambda files: files[0].update(data="not base64!"), "base64"),
        (lambda files: files[0].pop("data"), "must have its data"),
        (lambda files: files[0].update(name="../x"), "must not be a path"),
        (lambda files: files[0].update(media_type="text/html"), "not among its files"),
        (lambda files: files.pop(), "not among its files"),
    ],
)
def test_files_are_checked_on_the_way_in(change, problem):
    change((document := json.loads(exported()))["files"])
    with pytest.raises(InvalidInput, match=problem):
        Snapshot.loads(json.dumps(document))


@pytest.mark.slow
@pytest.mark.parametrize("has_code", [True, False])
def test_an_edited_snapshot_cannot_reach_a_stored_file_that_it_does_not_carry(connect, has_code):
    paid, theirs = [], RECEIPT.ref.model_dump()
    agent = clerk(PAY, say("sorry"), say("done"), tools=[paying(paid)])
    fsm = connect(agent)
    fsm.start(agent, RECEIPT, drive=False)
    document = json.loads(exported())
    document["input"] = theirs
    document["messages"][1]["calls"][0]["args"]["invoice"] = document["pending"][0]["args"]["invoice"] = (
        theirs
    )

    for action in connect(*[agent] * has_code).restore(Snapshot.loads(json.dumps(document))).pending:
        assert action.files == []
        fsm.approve(action.id, by="dana")
    assert "has no file" in fsm.drive("r").messages[2].content
    assert (paid, fsm.snapshot("r").files) == ([], [INVOICE, PHOTO])


@pytest.mark.slow
def test_a_fork_has_the_files_of_its_version_and_outlives_its_source(connect):
    paid = []
    agent = clerk(PAY, say("done"), tools=[paying(paid)])
    fsm = connect(agent)
    paused = fsm.start(agent, INVOICE, session_id="s")
    fsm.follow_up(paused.id, PHOTO)
    fork = fsm.fork(paused.id, paused.version)
    fsm.cancel(paused.id)
    fsm.delete_session("s")

    assert stored(fsm) == [INVOICE.digest]
    fsm.approve(fork.pending[0].id, by="dana")
    assert paid == [whole(INVOICE)]


@pytest.mark.slow
def test_before_run_continues_from_a_checkpointers_copy_with_its_files(connect):
    paid, copies = [], InMemoryCheckpointer()
    first = clerk(say("noted"))
    with Orchestrator("sqlite://", agents=[first], checkpointer=copies) as elsewhere:
        elsewhere.start(first, INVOICE, run_id="first")
    tools = [paying(paid, approval=False)]
    agent = clerk(say(""), PAY, say("done"), tools=tools, before_run=lambda _: copies.get("first"))
    run = connect(agent).start(agent, ["Pay it.", PHOTO])

    assert [each.files for each in run.messages[:3]] == [[INVOICE.ref], [], [PHOTO.ref]]
    assert paid == [whole(INVOICE)]
