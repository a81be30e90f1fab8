"""Files travel in a snapshot."""

import base64
import json

import pytest
from pydantic import TypeAdapter

from fsm_agent import (
    Agent,
    Edge,
    File,
    InMemoryCheckpointer,
    InvalidInput,
    Orchestrator,
    Snapshot,
    UnknownFile,
    Workflow,
)
from fsm_agent.store import files as stored_files
from fsm_agent.testing import call, say
from fsm_agent.values import snapshot_text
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


@pytest.fixture
def reads(monkeypatch):
    """The digests of the files that have been read from the database."""
    digests, read = [], stored_files.read
    monkeypatch.setattr(stored_files, "read", lambda tx, digest: digests.append(digest) or read(tx, digest))
    return digests


def without_a_model(**options):
    workflow = Workflow("w", initial="a", final=["b"], edges=[Edge("go", "a", "b")])
    return Agent("filer", workflow=workflow, **options)


def test_before_run_reads_only_the_files_that_it_opens(connect, reads):
    seen = []

    def hook(given):
        seen.append(given.snapshot.files[1].data)
        return given.snapshot.model_copy(update={"vars": {"looked": True}})

    agent = without_a_model(before_run=hook)
    run = connect(agent).start(agent, [INVOICE, PHOTO])
    assert (run.vars, seen, reads) == ({"looked": True}, [PHOTO.data], [PHOTO.digest])


def test_a_snapshot_cannot_bring_a_stored_file_without_its_bytes(connect):
    hollow = {"files": [TypeAdapter(File).validate_python(RECEIPT.ref.model_dump())]}
    agent = clerk(say("ok"), before_run=lambda given: given.snapshot.model_copy(update=hollow))
    fsm = connect(agent)
    fsm.upload(RECEIPT)
    run = fsm.start(agent, "Go")
    assert "not at hand" in run.error
    with pytest.raises(UnknownFile, match="not at hand"):
        fsm.restore(fsm.snapshot(run.id).model_copy(update=hollow))


@pytest.mark.slow
def test_files_that_are_too_large_for_a_copy_are_not_read_for_it(connect, reads, monkeypatch, caplog):
    monkeypatch.setattr(snapshot_text, "MAX_BYTES", 20)
    agent = without_a_model()
    run = connect(agent, checkpointer=InMemoryCheckpointer()).start(agent, INVOICE)
    assert (run.state, reads) == ("done", []) and "larger than the limit" in caplog.text
