"""Turning encryption on, and changing keys, in a database that is in use."""

import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from sqlalchemy import NullPool, make_url, text

from fsm_agent import (
    Agent,
    MissingKey,
    NotAllowed,
    Orchestrator,
    RunBusy,
    SchemaVersionError,
    StoreUnavailable,
    audit,
    tool,
)
from fsm_agent.crypto.encryption import KeysFromEnvironment
from fsm_agent.store import database, engines, rekey
from fsm_agent.testing import ScriptedModel, call, say
from tests.support.children import Child, Ledger, in_child
from tests.support.crashes import engine_for, sql, watch_commits
from tests.support.embedders import keeper
from tests.support.encryption import CFO, MARK, NEW_KEY, OLD_KEY, fill, payer, prefixes, stored_values
from tests.support.evidence import EVIDENCE
from tests.support.servers import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def quick_refresh(monkeypatch):
    monkeypatch.setattr(database, "KEYRING_MAX_AGE", 0.05)


@pytest.fixture
def open_with(connect):
    return lambda keys, **options: connect(payer(), keeper(), encryption_keys=keys, **options)


def everything(fsm):
    runs = fsm.runs()
    snapshots = [fsm.snapshot(run.id) for run in runs]
    recent = list(audit.records(fsm, since=datetime.now(UTC) - timedelta(days=1)))
    assert recent
    kept = fsm.grants(), fsm.memories("ann"), fsm.shared("ann"), fsm.usage(group_by="a")
    return runs, snapshots, recent, fsm.actions(), *kept


def is_fully_encrypted(url):
    return prefixes(url) == {sql(url, "SELECT prefix FROM fsm_agent_keyring")[0][0]}


def files_with_the_mark(url):
    """Search from another process, since closing a file would drop this one's SQLite locks."""
    return in_child(_search, Path(make_url(url).database))


def _search(path):
    return [each.name for each in path.parent.glob(f"{path.name}*") if MARK.encode() in each.read_bytes()]


def test_rekey_encrypts_every_tenant_and_shows_progress(open_with, url):
    plain = open_with(None, evidence=EVIDENCE)
    for view in plain, plain.tenant("acme"):
        fill(view, "ann")
    before, total = everything(plain.tenant("acme")), sum(map(len, stored_values(url).values()))
    fsm, seen = open_with(NEW_KEY, evidence=EVIDENCE), []
    assert everything(fsm.tenant("acme")) == before

    assert fsm.rekey(progress=lambda *each: seen.append(each)) == total
    assert seen == sorted(seen) and seen[0][0] == 0 and seen[-1][0] == seen[-1][1] >= total
    assert is_fully_encrypted(url) and everything(fsm.tenant("acme")) == before
    assert fsm.approve(fsm.get("ann").pending[0].id, by=CFO).output == f"Paid {MARK}."
    assert fsm.rekey() == 0
    with pytest.raises(NotAllowed):
        fsm.tenant("acme").rekey()
    with pytest.raises(MissingKey, match="pass encryption_keys"):
        plain.rekey()


def test_no_old_text_stays_in_an_sqlite_file_or_its_log(sqlite_url, monkeypatch):
    engine = engine_for(sqlite_url, pool_size=1)
    with engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA secure_delete = OFF")  # Some builds of SQLite have it on.
    with Orchestrator(engine, agents=[payer(), keeper()], encryption_keys=None) as plain:
        for name in "ann", "bob", "cy":
            fill(plain, name)
        plain.set_shared("large", MARK * 10_000), plain.set_shared("large", None)
    with Orchestrator(engine, encryption_keys=NEW_KEY) as fsm:
        with closing(sqlite3.connect(engine.url.database)) as reader:
            reader.execute("BEGIN"), reader.execute("SELECT * FROM fsm_agent_runs").fetchall()
            monkeypatch.setattr(engines, "LOCK_WAIT", 0.2)
            with pytest.raises(StoreUnavailable, match="keeps old text in the log"):
                fsm.rekey()
            assert files_with_the_mark(sqlite_url)
        fsm.rekey()
        assert not files_with_the_mark(sqlite_url)
    engine.dispose()


def test_a_new_key_only_rewraps_and_a_new_data_key_rewrites(open_with, url):
    old = open_with(OLD_KEY)
    fill(old, "ann")
    before, stored, digest_key = everything(old), stored_values(url), old._setup.database.keyring.digest_key
    assert open_with([NEW_KEY, OLD_KEY]).rekey() == 0
    assert stored_values(url) == stored
    with pytest.raises(MissingKey):
        open_with(OLD_KEY)
    new, first = open_with(NEW_KEY), prefixes(url)
    assert everything(old) == everything(new) == before  # A running process keeps the data key.

    assert open_with(NEW_KEY).rekey(new_data_key=True) == sum(map(len, stored.values()))
    assert is_fully_encrypted(url) and prefixes(url) != first
    assert everything(new) == before and new.set_shared("n", 1).value == 1
    keys = open_with(NEW_KEY)._setup.database.keyring
    assert (set(keys.data_keys), keys.digest_key) == (prefixes(url), digest_key)
    with pytest.raises(MissingKey, match="was not given"):
        old.set_shared("other", 1)


def test_a_process_with_no_key_reads_no_ciphertext_and_after_rekey_writes_nothing(open_with, url):
    plain = open_with(None)
    (action,) = plain.start("payer", "Go.", run_id="early").pending
    fsm = open_with(NEW_KEY)
    fsm.start("payer", "Go.", run_id="due", drive=False)
    for read in partial(plain.get, "due"), partial(plain.work, until_idle=True), plain.runs:
        with pytest.raises(MissingKey, match="has no key"):
            read()
    assert fsm.drive("due").state == plain.start("payer", "Go.", run_id="late").state == "awaiting_input"

    fsm.rekey()
    for write in partial(plain.start, "payer", "Go."), partial(plain.set_shared, "n", 1):
        with pytest.raises(MissingKey, match="has no key"):
            write()
    with pytest.raises(MissingKey):
        plain.approve(action.id, by=CFO)
    assert is_fully_encrypted(url) and [run.id for run in fsm.runs()] == ["early", "due", "late"]


def test_a_process_with_no_key_does_not_take_a_repeat_for_another_command(open_with):
    plain = open_with(None)
    open_with(NEW_KEY).start("payer", "Go.", idempotency_key="once")
    with pytest.raises(MissingKey, match="has no key"):
        plain.start("payer", "Go.", idempotency_key="once")


def test_keys_from_the_environment_are_used_once_encryption_is_turned_on(open_with, url):
    open_with(None).start("payer", "Go.", run_id="early")
    servers = [open_with(KeysFromEnvironment([NEW_KEY])) for _ in range(2)]
    servers[0].set_shared("n", 1)
    assert open_with(None).shared("n").value == 1

    open_with(KeysFromEnvironment([NEW_KEY])).rekey()
    assert servers[0].get("early").input == "Go." and servers[1].set_shared("n", 2).value == 2
    assert is_fully_encrypted(url)


def clerk(meanwhile):
    @tool
    def wire(amount: int) -> str:
        meanwhile()
        return "wired"

    return Agent("clerk", model=ScriptedModel([call("wire", amount=1), say("Done.")]), tools=[wire])


def test_rekey_waits_for_a_call_that_a_process_with_no_key_is_making(connect, url, monkeypatch):
    def rekey_too_early():
        with pytest.raises(RunBusy, match="no encryption key is driving run r"):
            connect(encryption_keys=NEW_KEY).rekey()

    monkeypatch.setattr(rekey, "PATIENCE", 0.1)
    run = connect(clerk(rekey_too_early), encryption_keys=None).start("clerk", "Go.", run_id="r")
    assert (run.state, run.messages[2].content) == ("done", "wired")


@pytest.mark.parametrize("is_child", [False, True])
def test_no_command_encrypts_a_run_under_a_call_of_a_process_with_no_key(connect, is_child):
    def steer_too_early():
        fsm = connect(payer(), encryption_keys=NEW_KEY)
        with pytest.raises(RunBusy, match="no encryption key is driving run"):
            fsm.steer("r", "Hurry.", drive=False)
        assert fsm.start("payer", "Go.").state == "awaiting_input"
        done.append(True)

    agent, done = clerk(steer_too_early), []
    if is_child:
        agent = Agent(
            "boss", model=ScriptedModel([call("clerk", input="Go."), say("Done.")]), tools=[agent.as_tool()]
        )
    assert connect(agent, encryption_keys=None).start(agent.name, "Go.", run_id="r").state == "done"
    assert done


def test_a_result_that_a_process_with_no_key_cannot_store_is_logged_and_in_doubt(connect, clock, caplog):
    def steer_after_the_lease():
        clock.advance(60)
        connect(encryption_keys=NEW_KEY, clock=clock).steer("r", "Hurry.")

    agent = clerk(steer_after_the_lease)
    with pytest.raises(MissingKey):
        connect(agent, encryption_keys=None, clock=clock).start("clerk", "Go.", run_id="r")
    assert "a call of run 'r' has ended, but its result is not stored" in caplog.text
    clock.advance(60)
    fsm = connect(agent, encryption_keys=NEW_KEY, clock=clock)
    fsm.work(until_idle=True)
    assert [each.kind for each in fsm.pending()] == ["in_doubt"]


def test_a_notification_that_is_rewritten_during_its_delivery_is_delivered_once(open_with, url):
    heard = []
    fsm = open_with(NEW_KEY, notify=[lambda action: heard.append(fsm.rekey(new_data_key=True))])
    fsm.start("payer", "Go.")
    wait_until(lambda: not sql(url, "SELECT 1 FROM fsm_agent_outbox"))
    assert len(heard) == 1


def test_rekey_comes_back_for_a_row_that_is_locked(postgres_url):
    with Orchestrator(postgres_url, encryption_keys=None) as plain:
        plain.set_shared("a", 1), plain.set_shared("b", 2)
    with (
        Orchestrator(postgres_url, encryption_keys=NEW_KEY) as fsm,
        engine_for(postgres_url, poolclass=NullPool).connect() as other,
    ):
        seen = []

        def progress(done, total):
            seen.append(done)
            if len(seen) == 1:
                other.execute(text("SELECT 1 FROM fsm_agent_shared WHERE name = 'a' FOR UPDATE"))
            elif len(seen) == 3:
                other.rollback()

        fsm.rekey(progress=progress)
    assert seen[:4] == [0, 1, 1, 2] and is_fully_encrypted(postgres_url)


def test_only_the_tables_owner_may_rekey_and_they_may_be_in_a_schema(postgres_url):
    url, role = f"{postgres_url}?schema=Agents", f"clerk_{os.getpid()}"
    with Orchestrator(url, agents=[payer(), keeper()], encryption_keys=None) as plain:
        fill(plain, "ann")
    sql(postgres_url, f"CREATE ROLE {role} LOGIN")
    sql(postgres_url, f'GRANT USAGE ON SCHEMA "Agents" TO {role}')
    sql(postgres_url, f'GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA "Agents" TO {role}')
    with Orchestrator(make_url(url).set(username=role), migrate=False, encryption_keys=NEW_KEY) as clerks:
        with pytest.raises(SchemaVersionError, match="rekey as their owner"):
            clerks.rekey()
        with Orchestrator(url, encryption_keys=NEW_KEY) as owners:
            assert owners.rekey()
        assert clerks.set_shared("n", 1).value == 1 and clerks.shared("ann").value == MARK


def test_a_command_that_began_with_the_replaced_data_key_is_stored_with_the_new_one(open_with, url):
    fsm = open_with(NEW_KEY)
    run = fsm.start("payer", MARK)
    # A process is in this state when it has waited for the database's lock all through a rekey.
    fsm._setup.database._keyring_expires = float("inf")
    open_with(NEW_KEY).rekey(new_data_key=True)
    assert fsm.approve(run.pending[0].id, by=CFO).output == f"Paid {MARK}."
    assert is_fully_encrypted(url)


def _rekey(url, new_data_key, killed_at=None):
    database.KEYRING_MAX_AGE, rekey.BATCH_ROWS, commits = 0.05, 10, count()
    watch_commits(lambda _: next(commits) == killed_at and signal.raise_signal(signal.SIGKILL))
    with Orchestrator(url, encryption_keys=[NEW_KEY, OLD_KEY]) as fsm:
        return fsm.rekey(new_data_key=new_data_key)


@pytest.mark.parametrize("first_key", [None, OLD_KEY], ids=["turning on", "new data key"])
def test_rekey_goes_on_after_each_kill(first_key, open_with, url):
    with open_with(first_key) as fsm:
        fill(fsm, "ann")
        before = everything(fsm)
    first = prefixes(url)
    # Each process gets further than the last, and is killed before a commit or after one by turns.
    for point in count(0, 3):
        wants_key = bool(first_key) and {*sql(url, "SELECT prefix FROM fsm_agent_keyring")[0]} == first
        if in_child(_rekey, url, wants_key, point) is not None:
            break
        with open_with([NEW_KEY, OLD_KEY]) as fsm:
            assert everything(fsm) == before
    assert point > 6 and prefixes(url) != first
    assert is_fully_encrypted(url) and everything(open_with(NEW_KEY)) == before
    assert not url.startswith("sqlite") or not files_with_the_mark(url)


def _pay_until_stopped(url, name, ledger):
    database.KEYRING_MAX_AGE = 0.05
    with Orchestrator(url, agents=[payer()], encryption_keys=NEW_KEY) as fsm:
        for number in count():
            if ledger.values("test", "stop"):
                return number
            # These runs were stored plain, so rekey and the workers meet on the same rows.
            run = fsm.get(f"{name}-{number}") if number < 10 else fsm.start("payer", MARK, session_id=name)
            assert fsm.approve(run.pending[0].id, by=CFO).state == "done"
            fsm.set_shared(name, number + 1)
            ledger.add(name, "paid")


def test_rekey_runs_beside_workers_and_loses_none_of_their_writes(open_with, url, tmp_path, monkeypatch):
    plain, ledger = open_with(None), Ledger(tmp_path / "ledger")
    for number in range(20):
        plain.start("payer", MARK, run_id=f"{'ab'[number % 2]}-{number // 2}")
    fsm = open_with(NEW_KEY)
    monkeypatch.setattr(rekey, "BATCH_ROWS", 20)
    with Child(_pay_until_stopped, url, "a", ledger) as a, Child(_pay_until_stopped, url, "b", ledger) as b:
        wait_until(lambda: ledger.values("a", "paid") and ledger.values("b", "paid"))
        fsm.rekey()
        fsm.rekey(new_data_key=True)
        ledger.add("test", "stop")
        paid = [a.result(), b.result()]
    assert [fsm.shared(name).value for name in "ab"] == paid
    assert [run.output for run in fsm.runs("done")] == [f"Paid {MARK}."] * sum(paid)
    assert is_fully_encrypted(url)
    assert not url.startswith("sqlite") or not files_with_the_mark(url)


def test_the_command_takes_its_keys_from_the_environment(sqlite_url):
    with Orchestrator(sqlite_url, agents=[payer()], encryption_keys=None) as plain:
        plain.start("payer", MARK)
    ran = subprocess.run(
        [sys.executable, "-m", "fsm_agent", "db", "rekey", "--db", sqlite_url],
        env=os.environ | {"FSM_AGENT_ENCRYPTION_KEYS": NEW_KEY},
        capture_output=True,
        text=True,
    )
    assert "Encrypting: 0 of" in ran.stderr and "All content is encrypted" in ran.stdout
    assert is_fully_encrypted(sqlite_url) and not files_with_the_mark(sqlite_url)
