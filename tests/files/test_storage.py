"""A file's bytes are stored once, and go with the last run that has them."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlmodel import Session

from fsm_agent import Agent, File, InvalidInput, Orchestrator, Snapshot, ToolContext, UnknownFile, tool
from fsm_agent.runtime.cleanup import Cleanup
from fsm_agent.store import files
from fsm_agent.testing import call, say
from tests.support import crashes
from tests.support.crashes import engine_for, everywhere
from tests.support.invoices import INVOICE, PHOTO, RECEIPT, clerk, journal_bytes, paying, stored


@pytest.mark.slow
def test_a_large_file_in_a_long_run_is_written_once_read_once_and_in_no_commit(connect, monkeypatch):
    uses = []
    for name in "read", "_write":
        real = getattr(files, name)
        monkeypatch.setattr(
            files, name, lambda *a, name=name, real=real, **k: uses.append(name) or real(*a, **k)
        )
    large = File(random.Random(0).randbytes(10 * 2**20), "application/pdf")
    agent = clerk(*[call("think")] * 99, say("done"), tools=[tool(lambda: "hm", name="think")], max_turns=100)
    fsm = connect(agent)

    assert fsm.start(agent, "Read this.").output == "done"
    without = journal_bytes(fsm)
    assert fsm.start(agent, ["Read this.", large]).output == "done"
    fsm.start(agent, large, drive=False)

    assert (uses, stored(fsm)) == (["_write", "read"], [large.digest])
    assert journal_bytes(fsm) - 2 * without < 1500


def test_bytes_go_with_the_last_run_of_their_tenant_that_has_them(connect):
    agent = clerk(say("seen"))
    fsm = connect(agent)
    fsm.start(agent, [INVOICE, PHOTO], user="ann")
    fsm.start(agent, File(INVOICE.data, "application/pdf", "bob's.pdf"), session_id="bob's")
    fsm.tenant("acme").start(agent, PHOTO, user="ann")

    fsm.delete_user("ann")
    assert stored(fsm) == sorted([INVOICE.digest, PHOTO.digest])
    assert fsm.file(INVOICE.digest).name == "bob's.pdf"
    with pytest.raises(UnknownFile):
        fsm.file(PHOTO.digest)
    fsm.delete_session("bob's")
    fsm.tenant("acme").delete_user("ann")
    assert stored(fsm) == []


@pytest.mark.slow
def test_a_session_that_outlives_its_run_keeps_the_files_of_its_messages(connect, clock):
    got = []

    def look(photo: File):
        got.append(photo.data)

    helper = clerk(call("print"), say("ok"), name="helper", tools=[tool(lambda: RECEIPT, name="print")])
    first = clerk(call("helper", input="Print."), say("seen"), name="first", tools=[helper.as_tool()])
    later = clerk(call("look", photo=PHOTO.ref.handle), say("done"), tools=[look])
    fsm = connect(first, later, clock=clock, retention=10, session_ttl=100)
    fsm.start(first, PHOTO, session_id="s")
    clock.advance(11)
    assert (fsm.gc().runs, stored(fsm)) == (2, [PHOTO.digest])

    assert (fsm.start(later, "Look again.", session_id="s").output, got) == ("done", [PHOTO.data])
    clock.advance(101)
    assert (fsm.gc().sessions, stored(fsm)) == (1, [])


@pytest.mark.slow
def test_an_upload_that_no_run_takes_goes_after_a_day(connect, clock):
    agent = clerk(say("seen"))
    fsm = connect(agent, clock=clock)
    fsm.upload(INVOICE)
    fsm.start(agent, fsm.upload(PHOTO), user="ann")
    fsm.start(agent, fsm.upload(RECEIPT))
    fsm.delete_user("ann")
    assert stored(fsm) == sorted([INVOICE.digest, RECEIPT.digest])

    clock.advance(timedelta(days=1))
    fsm.upload(PHOTO)
    assert stored(fsm) == sorted([PHOTO.digest, RECEIPT.digest])
    clock.advance(timedelta(days=1))
    fsm.gc()
    assert stored(fsm) == [RECEIPT.digest]


@pytest.mark.slow
def test_the_next_gc_removes_what_an_interrupted_removal_has_left(connect):
    agent = clerk(say("seen"))
    fsm = connect(agent)
    fsm.start(agent, PHOTO, user="ann")
    assert next(Cleanup(fsm._setup.database, None).delete_user("ann")).runs == 1

    with pytest.raises(UnknownFile):
        fsm.file(PHOTO.digest)
    assert stored(fsm) == [PHOTO.digest]
    fsm.gc()
    assert stored(fsm) == []


@pytest.mark.slow
@pytest.mark.parametrize("commits", [True, False])
def test_clean_up_leaves_a_file_that_an_open_transaction_has_taken(postgres_url, commits):
    agent, engine = clerk(say("seen")), engine_for(postgres_url)
    with Orchestrator(postgres_url, agents=[agent]) as fsm, Session(engine) as db:
        fsm.start(agent, PHOTO, user="ann")
        fsm.start(agent, PHOTO.ref, db=db)
        assert fsm.delete_user("ann").runs == 1
        db.commit() if commits else db.rollback()
        fsm.gc()
        assert stored(fsm) == [PHOTO.digest] * commits
    engine.dispose()


@pytest.mark.slow
def test_runs_that_race_with_clean_up_never_lose_their_files(postgres_url):
    agent, together = clerk(say("seen")), threading.Barrier(4)

    def come_and_go(user):
        for _ in range(20):
            together.wait(20)
            assert (
                fsm.start(agent, random.Random(user).sample([PHOTO, INVOICE], 2), user=user).output == "seen"
            )
            assert fsm.file(PHOTO.digest).data == PHOTO.data
            fsm.delete_user(user)

    with Orchestrator(postgres_url, agents=[agent]) as fsm, ThreadPoolExecutor(4) as pool:
        list(pool.map(come_and_go, "abcd"))
        fsm.gc()
        assert stored(fsm) == []


def stamp(invoice: File, ctx: ToolContext) -> File:
    crashes.act(ctx, invoice.digest)
    return File(invoice.data + ctx.run_id.encode(), "application/pdf")


def stamping():
    model = crashes.model(call("stamp", invoice=INVOICE.ref.handle), say("done"))
    return [Agent("clerk", model=model, tools=[tool(stamp, approval=True, idempotent=True)])], [
        lambda fsm, run_id: fsm.start("clerk", ["Stamp it.", INVOICE], run_id=run_id, user="ann"),
        lambda fsm, run_id: fsm.approve(fsm.actions(run_id)[0].id, by="dana"),
    ]


@pytest.mark.slow
def test_a_kill_at_any_point_loses_no_file_and_leaves_none_behind(world, connect):
    outcomes = list(everywhere(stamping, world))

    fsm = connect()
    assert len(outcomes) > 10
    for outcome in outcomes:
        (ref,) = outcome.run.messages[2].files
        assert fsm.file(ref.digest).data == INVOICE.data + outcome.run.id.encode()
        assert [effect for effect, _ in set(outcome.effects)] == [INVOICE.digest]
    assert len(stored(fsm)) == len(outcomes) + 1
    fsm.delete_user("ann")
    assert stored(fsm) == []


@pytest.mark.slow
def test_an_upload_in_a_transaction_with_an_old_view_removes_no_file_that_a_run_has(postgres_url, clock):
    agent, engine = clerk(say("seen")), engine_for(postgres_url)
    with Orchestrator(postgres_url, agents=[agent], clock=clock) as fsm, Session(engine) as db:
        fsm.upload(PHOTO, by="bob")
        clock.advance(2 * files.UPLOAD_LIFETIME)
        db.connection(execution_options={"isolation_level": "REPEATABLE READ"}).exec_driver_sql("SELECT 1")
        fsm.start(agent, PHOTO)
        fsm.upload(INVOICE, db=db)
        db.commit()
        assert fsm.file(PHOTO.digest).data == PHOTO.data
    engine.dispose()


def test_a_users_uploads_go_with_the_user(connect):
    agent = clerk(say("seen"))
    fsm = connect(agent)
    fsm.start(agent, fsm.upload(INVOICE, by="ann"), user="ann")
    fsm.upload(PHOTO, by="ann")
    fsm.upload(RECEIPT, by="ann")
    fsm.upload(RECEIPT, by="bob")
    fsm.tenant("acme").upload(INVOICE, by="ann")

    fsm.delete_user("ann")
    assert stored(fsm) == sorted([INVOICE.digest, RECEIPT.digest])
    assert fsm.tenant("acme").file(INVOICE.digest) == INVOICE


def test_a_reference_with_the_wrong_size_is_refused_even_if_the_run_has_the_file(connect):
    agent = clerk(call("pay", invoice=INVOICE), tools=[paying([])])
    fsm = connect(agent)
    run = fsm.start(agent, INVOICE)
    with pytest.raises(InvalidInput, match="has 24 bytes, not 1"):
        fsm.follow_up(run.id, INVOICE.ref.model_copy(update={"size": 1}))
    assert Snapshot.loads(fsm.snapshot(run.id).dumps()).files == [INVOICE]
