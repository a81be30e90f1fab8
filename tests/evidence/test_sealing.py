"""Sealing: by hand, on a worker's timer, and from several processes at once."""

import asyncio
import logging
import signal
import threading
import time
from functools import partial

import pytest
from sqlalchemy import NullPool
from sqlmodel import Session

from fsm_agent import AsyncOrchestrator, Evidence, InvalidInput, MissingKey, Orchestrator
from fsm_agent.crypto.signing import PublicKeys
from fsm_agent.evidence import verify
from fsm_agent.runtime import sealing
from fsm_agent.store import inspection
from fsm_agent.values import seals
from tests.evidence.test_verify import DANA, RECORDS, SEALS, kinds, paid, pay
from tests.support import crashes
from tests.support.children import side_by_side
from tests.support.evidence import EVIDENCE, PRIVATE_KEY, PUBLIC_KEY, sql
from tests.support.servers import wait_until


def claims(text):
    return PublicKeys(PUBLIC_KEY).claims(seals.TOKEN_KIND, text)


@pytest.mark.slow
def test_seals_form_a_chain_in_batches_and_nothing_new_gives_the_latest(connect, monkeypatch):
    monkeypatch.setattr(sealing, "BATCH", 2)
    fsm = connect(tools=[pay], evidence=EVIDENCE)
    empty = fsm.seal()
    assert fsm.seal() == empty and len(empty) < 500
    paid(fsm, "a")
    latest = fsm.seal()

    texts = [text for (text,) in sql(fsm, f"SELECT text FROM {SEALS} ORDER BY number")]
    assert [(claims(each)["number"], claims(each)["count"]) for each in texts] == [(1, 0), (2, 2), (3, 1)]
    assert [claims(each)["previous"] for each in texts] == ["", *map(seals.digest, texts[:-1])]
    assert texts[-1] == latest == fsm.seal()


def test_the_async_orchestrator_seals_and_one_with_no_key_is_refused():
    async def main():
        async with AsyncOrchestrator("sqlite://", evidence=EVIDENCE) as fsm:
            await fsm.grant("pay", by=DANA, expires=60)
            return verify(fsm, PUBLIC_KEY, await fsm.seal())

    found = asyncio.run(main())
    assert (found.ok, found.records, found.unsealed) == (True, 1, 0)
    with Orchestrator("sqlite://") as fsm, pytest.raises(MissingKey, match="signing key"):
        fsm.seal()
    with pytest.raises(InvalidInput, match="seal_every"):
        Evidence(PRIVATE_KEY, seal_every=0)


@pytest.mark.slow
def test_a_record_whose_transaction_commits_late_is_in_a_later_seal(postgres_url):
    with Orchestrator(postgres_url, tools=[pay], evidence=EVIDENCE) as fsm:
        with Session(crashes.engine_for(postgres_url, poolclass=NullPool)) as session:
            fsm.grant("other", by=DANA, expires=60, db=session)
            paid(fsm, "a")
            first = fsm.seal()
            session.commit()
        assert verify(fsm, PUBLIC_KEY, first).unsealed == 1
        found = verify(fsm, PUBLIC_KEY, [first, fsm.seal()])
        assert (found.problems, found.unsealed) == ([], 0)
        assert sql(fsm, f"SELECT seal FROM {RECORDS} ORDER BY pk") == [(2,), (1,), (1,), (1,)]


@pytest.mark.slow
def test_a_locked_record_holds_up_no_other(postgres_url, monkeypatch):
    monkeypatch.setattr(sealing, "_LOCKED_WAIT", 0.03)
    with Orchestrator(postgres_url, tools=[pay], evidence=EVIDENCE) as fsm:
        paid(fsm, "a")
        with crashes.engine_for(postgres_url, poolclass=NullPool).begin() as other:
            other.exec_driver_sql(f"SELECT 1 FROM {RECORDS} WHERE pk = 1 FOR UPDATE")
            assert claims(fsm.seal())["count"] == 2
        assert claims(fsm.seal())["count"] == 1


@pytest.mark.parametrize("number", [2, 2**53 - 1, seals.MAX_KEY])
def test_a_forged_seal_is_never_returned_and_stops_no_sealing(number):
    with Orchestrator("sqlite://", tools=[pay], evidence=EVIDENCE) as fsm:
        fsm.seal()
        sql(fsm, f"INSERT INTO {SEALS} VALUES ({number}, 'forged', '')")
        assert claims(fsm.seal())["count"] == 0
        paid(fsm, "a")
        found = verify(fsm, PUBLIC_KEY, fsm.seal())
        assert found.unsealed == 0 and "seal_changed" in kinds(found)


@pytest.mark.slow
def test_a_worker_seals_on_its_timer_and_hands_each_seal_over_until_that_works(sqlite_url, caplog):
    kept, faults = [], [OSError("the bucket is away")]

    async def keep(text):
        if faults:
            raise faults.pop()
        kept.append(text)

    caplog.set_level(logging.INFO, "fsm_agent")
    with Orchestrator(sqlite_url, evidence=Evidence(PRIVATE_KEY, seal_every=0.01, on_seal=keep)) as fsm:
        (worker := threading.Thread(target=fsm.work)).start()
        wait_until(lambda: kept)
        fsm.grant("pay", by=DANA, expires=60)
        wait_until(lambda: len(kept) > 1)
    worker.join()
    assert [claims(each)["count"] for each in kept] == [0, 1]
    assert kept[-1] in caplog.text and "the bucket is away" in caplog.text


@pytest.mark.parametrize(("every", "unsealed"), [(3600, 0), (None, 3)])
def test_a_worker_seals_what_it_has_done_before_it_ends(every, unsealed):
    with Orchestrator("sqlite://", tools=[pay], evidence=Evidence(PRIVATE_KEY, seal_every=every)) as fsm:
        fsm.approve(fsm.submit(pay, {"amount": 1}, key="a").pending[0].id, by=DANA, drive=False)
        fsm.work(until_idle=True)
        found = verify(fsm, PUBLIC_KEY)
    assert (found.records, found.unsealed) == (3, unsealed)


@pytest.mark.slow
def test_celery_seals_on_its_schedule():
    celery = pytest.importorskip("celery", reason="needs the 'celery' extra")
    from fsm_agent.integrations.celery import attach

    evidence = Evidence(PRIVATE_KEY, seal_every=5, on_seal=(kept := []).append)
    with (
        celery.Celery(broker="memory://", set_as_current=False) as app,
        Orchestrator("sqlite://", evidence=evidence) as fsm,
    ):
        attach(app, fsm)
        fsm.grant("pay", by=DANA, expires=60)
        app.tasks["fsm_agent.seal"]()
        assert app.conf.beat_schedule["fsm_agent.seal"]["schedule"] == 5
        assert [claims(each)["count"] for each in kept] == [1]


def _work_and_seal(url, key, name, dies_at, barrier):
    """Pay and seal in turn. With `dies_at`, be killed at that point of the third seal's commit."""
    sealing.BATCH, kept, is_sealing = 2, [], []
    crashes.watch_commits(
        lambda point: is_sealing and point == dies_at and signal.raise_signal(signal.SIGKILL)
    )
    with Orchestrator(url, tools=[pay], evidence=Evidence(key), retention=0.001) as fsm:
        barrier.wait()
        for number in range(5):
            paid(fsm, f"{name} {number}")
            fsm.gc()
            while dies_at and number == 2:  # Another process may have sealed these records first.
                fsm.grant("other", by=DANA, expires=600)
                is_sealing.append(True)
                fsm.seal()
                is_sealing.clear()
            kept.append(fsm.seal())
    return kept


def _verify_meanwhile(url, public_key, barrier):
    inspection.PAGE, problems = 5, []
    with Orchestrator(url) as fsm:
        barrier.wait()
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline and len(sql(fsm, f"SELECT 1 FROM {RECORDS} WHERE run_pk > 0")) < 48:
            problems += verify(fsm, public_key).problems
    return problems


@pytest.mark.slow
def test_sealers_that_race_and_die_make_one_chain_and_a_reader_sees_no_false_problem(url, connect):
    fsm, fates = connect(), [None, None, "before a commit", "after a commit"]
    sealers = [partial(_work_and_seal, url, PRIVATE_KEY, *each) for each in enumerate(fates)]
    one, other, *killed, problems = side_by_side(*sealers, partial(_verify_meanwhile, url, PUBLIC_KEY))
    assert (killed, problems) == ([None, None], [])

    found = verify(fsm, PUBLIC_KEY, [*one, *other, connect(evidence=EVIDENCE).seal()])
    assert (found.problems, found.unsealed) == ([], 0)
    counts = [claims(text)["count"] for (text,) in sql(fsm, f"SELECT text FROM {SEALS}")]
    assert sum(counts) == found.records > 48 and found.erased
