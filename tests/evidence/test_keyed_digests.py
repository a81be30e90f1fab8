"""What is found by a digest is still found with encryption on, whenever it was stored."""

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import create_engine
from sqlalchemy.orm import Session

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    File,
    InvalidInput,
    Memory,
    Orchestrator,
    UnknownFile,
    tool,
)
from fsm_agent.evidence import generate_encryption_key
from fsm_agent.http import create_app
from fsm_agent.store import twins
from fsm_agent.testing import FunctionModel, say
from tests.support.crashes import sql
from tests.support.frozen import letters
from tests.support.shell import process
from tests.support.web import by_header, signed

KEYS = [generate_encryption_key()]
DANA = Actor("dana", roles=["finance"])
PAGE = File(b"a page", "text/plain", "page.txt")
CHAT = Agent("chat", model=FunctionModel(lambda request: say("Ok.")), memory=Memory(letters))


@tool(approval=Approval(roles="finance"))
def pay(to: str) -> str:
    return "paid"


@pytest.fixture(params=["encrypted from the start", "turned on", "rekeyed"])
def stages(request, connect):
    """An orchestrator for what is stored first, and a function that returns the encrypting one for later."""

    def opened(**options):
        return connect(CHAT, tools=[pay], **options)

    def later():
        fsm = opened(encryption_keys=KEYS)
        if request.param == "rekeyed":
            fsm.rekey()
        return fsm

    return opened(encryption_keys=KEYS if "start" in request.param else None), later


def count(url, table):
    return sql(url, f"SELECT count(*) FROM fsm_agent_{table}")[0][0]


@pytest.mark.slow
def test_repeats_twins_people_and_labels_are_still_found(stages):
    first, later = stages
    started = first.start("chat", "Hi", idempotency_key="k")
    paid, asked = (
        first.submit(pay, {"to": "Halden"}, key=key, by="sam", labels={"office": office}).pending[0]
        for key, office in (("a", "Oslo"), ("b", "Bergen"))
    )
    first.approve(paid.id, by=DANA)

    fsm = later()
    assert fsm.start("chat", "Hi", idempotency_key="k").id == started.id
    with pytest.raises(InvalidInput, match="other arguments"):
        fsm.start("chat", "Bye", idempotency_key="k")
    found = fsm._process.database.read(lambda tx: twins.of(tx, [asked], 0))
    assert [each.id for each in found[asked.id]] == [paid.id]
    assert [each.id for each in fsm.actions(decided_by="dana")] == [paid.id]
    assert len(fsm.runs(involving="sam")) == len(fsm.runs(involving=DANA)) == 2
    assert [each.id for each in fsm.runs(involving=Actor("erin", "finance"))] == [asked.run_id]
    assert fsm.pending(search="bergen", actor=DANA) == [asked]
    assert [each.id for each in fsm.runs(search="oslo")] == [paid.run_id]
    assert fsm.runs(search="halden") == fsm.pending(search="halden") == fsm.pending(search="pay") == []


@pytest.mark.slow
def test_files_and_memories_keep_their_names_and_are_stored_once(stages, url):
    first, later = stages
    first.start("chat", ["Hi", PAGE], user="ann")
    ref = first.upload(PAGE, by="ann")
    tea, dog = (first.remember("ann", text) for text in ("Likes tea.", "Owns a dog."))

    fsm = later()
    assert fsm.file(PAGE.digest).data == PAGE.data
    fsm.start("chat", ["Again", ref], user="ann", by="ann")
    assert (count(url, "files"), count(url, "file_holders")) == (1, 2)
    assert fsm.memories("ann", after=tea.id) == [dog]
    assert fsm.remember("ann", "Likes tea.") == tea and fsm.recall("ann", "Likes tea.")[0].id == tea.id
    assert fsm.forget("ann", dog.id) and fsm.memories("ann") == [tea]
    fsm.delete_user("ann")
    assert count(url, "files") == count(url, "file_holders") == count(url, "memories") == 0


@pytest.mark.slow
@pytest.mark.plain
def test_rekey_merges_an_upload_that_was_repeated_after_encryption_was_turned_on(connect, url, clock):
    connect(clock=clock).upload(PAGE, by="ann")
    fsm = connect(clock=clock, encryption_keys=KEYS)
    clock.advance(80000)
    fsm.upload(PAGE, by="ann")
    fsm.rekey()

    clock.advance(80000)
    fsm.gc()
    assert (fsm.file(PAGE.digest).name, count(url, "file_holders")) == ("page.txt", 1)
    clock.advance(80000)
    fsm.gc()
    with pytest.raises(UnknownFile):
        fsm.file(PAGE.digest)


@pytest.mark.slow
@pytest.mark.plain
def test_one_damaged_holder_does_not_keep_a_file_from_its_other_runs(connect, url, caplog):
    connect(CHAT).start("chat", ["Hi", PAGE], run_id="r")
    fsm = connect(encryption_keys=KEYS)
    fsm.upload(PAGE)
    sql(url, "UPDATE fsm_agent_file_holders SET ref = substr(ref, 1, 60) WHERE run_pk = 0")

    fsm.rekey()
    assert fsm.file(PAGE.digest).data == PAGE.data and "damaged row" in caplog.text


@pytest.mark.slow
@pytest.mark.plain
def test_rekey_comes_back_for_a_file_that_an_open_transaction_is_taking(postgres_url):
    with Orchestrator(postgres_url) as plain:
        ref = plain.upload(PAGE)
    engine = create_engine(postgres_url.replace("postgresql:", "postgresql+psycopg:"))
    with Orchestrator(engine, agents=[CHAT], encryption_keys=KEYS) as fsm, Session(engine) as session:
        steps = []

        def progress(done, total):
            # The transaction begins after the guards are up, and ends once rekey makes no more progress.
            if not steps:
                fsm.start("chat", ["Hi", ref], run_id="r", db=session)
            steps.append(done)
            if steps[-10:] == [done] * 10:
                session.commit()

        fsm.rekey(progress=progress)
        assert not session.in_transaction() and fsm.snapshot("r").files[0].data == PAGE.data
    engine.dispose()
    assert PAGE.digest not in str(sql(postgres_url, "SELECT digest, key FROM fsm_agent_file_holders"))


@pytest.mark.parametrize("encrypted", [True, False])
def test_a_search_says_when_it_covers_labels_alone(encrypted, caplog):
    with Orchestrator("sqlite://", encryption_keys=KEYS if encrypted else None) as fsm:
        assert fsm.runs(search="halden") == fsm.pending(search="halden") == []
        assert caplog.text.count("a search covers labels alone") == encrypted

        with TestClient(create_app(fsm, auth=by_header), headers=signed("dana")) as client:
            for path in "runs", "actions", "actions/count":
                assert ("note" in client.get(f"/api/{path}?search=halden").json()) == encrypted
                assert "note" not in client.get(f"/api/{path}").json()
            for page in "/", "/overview":
                text = client.get(f"{page}?search=halden").text
                assert ("covers only their labels" in text) == ("Search labels" in text) == encrypted


@pytest.mark.slow
def test_the_command_line_says_that_a_search_covers_labels_alone(sqlite_url, monkeypatch):
    Orchestrator(sqlite_url, encryption_keys=KEYS).close()
    monkeypatch.setenv("FSM_AGENT_ENCRYPTION_KEYS", KEYS[0])
    done = process("--db", sqlite_url, "runs", "--search", "halden", "--json")
    assert (done.stdout.strip(), done.stderr.count("a search covers labels alone")) == ("[]", 1)
