"""Keys, and what happens to a value that is changed, moved or planted."""

import codecs
import copy
import os
import pickle
from base64 import urlsafe_b64decode
from functools import partial
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy.orm import Session

from fsm_agent import (
    Agent,
    DamagedData,
    File,
    InvalidInput,
    MissingKey,
    Orchestrator,
    ToolContext,
    audit,
    tool,
)
from fsm_agent.crypto import encryption
from fsm_agent.crypto.encryption import Key, Keyring, load_keys
from fsm_agent.evidence import generate_encryption_key
from fsm_agent.store import encrypted, tables
from fsm_agent.testing import ScriptedModel, call, say
from tests.support.children import side_by_side
from tests.support.crashes import engine_for, sql
from tests.support.embedders import keeper
from tests.support.encryption import (
    CFO,
    MARK,
    NEW_KEY,
    OLD_KEY,
    drop_guards,
    fill,
    payer,
    prefixes,
    stored_values,
)
from tests.support.evidence import EVIDENCE

# These hold ids, names, states, times, digests and vectors. Any other column belongs in store/encrypted.py.
PLAIN = {
    "actions": "pk id tenant run_pk agent kind tool status restricted expires_at eligibility",
    "audience": "tenant who action_pk since",
    "embedders": "number probe",
    "file_holders": "tenant digest run_pk key expires_at",
    "files": "tenant digest size",
    "grants": "pk id tenant tool maker session_id user_id ends_at",
    "journal": "pk version trigger source dest at actor action_id stage nonce",
    "keyring": "pk prefix wrapped",
    "keys": "tenant key fingerprint run_id run_pk",
    "labels": "tenant label list pk",
    "live_text": "run_pk reader expires_at effect revision",
    "memories": "pk tenant owner id embedder created_at expires_at embedding",
    "outbox": "pk receiver tenant action_id due_at attempts",
    "records": "pk id tenant at run_pk grant_id body signature seal",
    "runs": "pk id tenant agent state version lease_epoch wake_at stage "
    "parent_id root_pk session_id user_id ended_at",
    "seals": "number text entries",
    "secrets": "tenant owner digest",
    "sessions": "tenant id user_id last_run_pk used_at",
    "shared": "tenant owner name version",
    "terms": "term run_pk since",
    "timelines": "term at action_pk",
    "usage": "tenant at run_pk version agent user_id input_tokens output_tokens cached_tokens cost unpriced",
}


def test_every_column_is_declared_either_encrypted_or_plain():
    plain = [f"fsm_agent_{table}.{name}" for table, names in PLAIN.items() for name in names.split()]
    every = [f"{table.name}.{each.name}" for table in tables.metadata.tables.values() for each in table.c]
    assert sorted(plain + [each.name for each in encrypted.COLUMNS]) == sorted(every)


# Keys

SECRET = urlsafe_b64decode(NEW_KEY)


@pytest.mark.parametrize(
    "saved",
    [
        NEW_KEY.encode(),
        f"{NEW_KEY}\r\n".encode(),
        codecs.BOM_UTF8 + f"{NEW_KEY}\n".encode(),
        f"{NEW_KEY}\r\n".encode("utf-16"),
        NEW_KEY.replace("-", "+").replace("_", "/").encode(),
        f"# made in May\n{NEW_KEY.rstrip('=')}  # the newest".encode(),
        SECRET.hex().encode(),
        SECRET,
    ],
    ids=range(8),
)
def test_a_key_is_read_as_people_save_it(saved, tmp_path):
    (tmp_path / "key").write_bytes(saved)
    assert [each.secret for each in load_keys([saved, tmp_path / "key"])] == [SECRET, SECRET]


def test_a_path_that_is_given_as_a_text_is_not_taken_for_a_key():
    with pytest.raises(InvalidInput, match="pass a Path"):
        load_keys("/run/secrets/production/fsm/encryption-keys")


def test_generated_keys_differ_and_load():
    assert len({each.secret for each in load_keys([generate_encryption_key() for _ in range(50)])}) == 50


def test_one_text_may_list_several_keys():
    assert [each.secret for each in load_keys(f"\ufeff{NEW_KEY}, {OLD_KEY}\n")] == [
        SECRET,
        urlsafe_b64decode(OLD_KEY),
    ]


@pytest.mark.parametrize(
    "bad",
    [[], "", [None], [NEW_KEY[:-3]], [NEW_KEY, "hunter2"], {NEW_KEY}, b"a password of thirty-two letters", 7],
    ids=range(8),
)
def test_a_bad_key_is_refused_without_being_quoted_and_before_a_database_is_made(bad, tmp_path):
    with pytest.raises(InvalidInput, match=r"encryption.key") as raised:
        Orchestrator(f"sqlite:///{tmp_path}/new.db", encryption_keys=bad)
    assert NEW_KEY[:10] not in str(raised.value) and "hunter2" not in str(raised.value)
    assert not list(tmp_path.iterdir())


def test_keys_stay_out_of_reprs_and_pickles():
    keys = Keyring.new(load_keys(NEW_KEY))
    assert repr(keys).startswith("<") and repr(keys.user_keys[0]).startswith("<")
    for duplicate in pickle.dumps, copy.deepcopy:
        with pytest.raises(TypeError, match="cannot be pickled"):
            duplicate(keys)


def test_a_subkey_is_replaced_after_its_share_of_values(monkeypatch):
    monkeypatch.setattr(encryption, "VALUES_PER_SUBKEY", 3)
    key = Key(SECRET)
    values = [key.encrypt(b"same", b"") for _ in range(9)]
    assert len(set(values)) == 9 and len({each[:16] for each in values}) == 3
    assert {Key(SECRET).decrypt(each, b"") for each in values} == {b"same"}


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_derives_a_subkey_of_its_own():
    key, (reading, writing) = Key(SECRET), os.pipe()
    ours = key.encrypt(b"parent", b"")
    if not (pid := os.fork()):
        os.write(writing, key.encrypt(b"child", b""))
        os._exit(0)
    os.waitpid(pid, 0)
    theirs = os.read(reading, 100)
    os.close(reading), os.close(writing)
    assert theirs[:16] != ours[:16] and key.decrypt(theirs, b"") == b"child"


def test_what_this_release_encrypts_stays_readable():
    wrapped = (
        "xsfbvvbmi2MZrPZUZnNla8M0ymGpM9/gt6hom05DN8iDjyhI/aLffkJNJ3Bdu96M0bMOz9jKGWuqxRNVpU2w8XgAlBH7lQub"
        "W7ZMRVWIplb0qcxI+MpLkLG4PcsO8LGGBxYkLEmA2tDVm+LLITvXBFNNifNd+YcK57SR1Q3tyJAJJKW7p5KmNnK/WdkXkPyI"
        "w4xVkh5b6HdtFjsWA3eTFORt40fgBMJzs6iat/dK4xkQWuDfRNy2LHxIjVdNVJ00VCGz44Xq7SUlgXxZPB3BDo/pP5+q1vAq"
        "EMzaPMLapmVd8eDW2ZUnW1vLFc4dh/8KIFP/Mh1x2lmWFZDRHJ5/101CXoFfdlseo/12hkx/H4F+gE0Y5UaJGjo="
    )
    stored = "enc1:2da3d0e3:zuifa9lSEsnsX95HqjwRDH7xi4lKmVWjdL/Ztw65HK5hzfPhYDI0Wq63sC1eqA=="
    keys = Keyring.unwrap(wrapped, load_keys("00" * 32))
    assert encrypted.ACTION.decrypt(SimpleNamespace(keyring=keys), stored, "acme", "a1") == "é"


TX = SimpleNamespace(keyring=Keyring.new(load_keys(NEW_KEY)))
NAMES = st.text("ab1 ", max_size=3)


@given(st.text("a\0é😀:"), st.tuples(NAMES, NAMES), st.tuples(NAMES, NAMES))
def test_a_value_decrypts_in_its_own_row_and_column_alone(text, row, other):
    stored = encrypted.ACTION.encrypt(TX, text, *row)
    assert encrypted.ACTION.decrypt(TX, stored, *row) == text
    for column, place in [(encrypted.GRANT, row), *[(encrypted.ACTION, other)] * (other != row)]:
        with pytest.raises(DamagedData):
            column.decrypt(TX, stored, *place)


# Opening


@pytest.fixture
def open_with(connect):
    return lambda keys, **options: connect(payer(), keeper(), encryption_keys=keys, **options)


@pytest.mark.slow
def test_a_missing_or_wrong_key_is_refused_at_once_and_changes_nothing(open_with, url):
    open_with(OLD_KEY).start("payer", "Go.", run_id="r")
    before = stored_values(url), sql(url, "SELECT * FROM fsm_agent_keyring")
    for keys, why in (None, "has no key"), (NEW_KEY, "was not given"):
        with pytest.raises(MissingKey, match=f"{why}.*Nothing was changed"):
            open_with(keys)
    assert (stored_values(url), sql(url, "SELECT * FROM fsm_agent_keyring")) == before
    assert open_with([NEW_KEY, OLD_KEY]).get("r").input == "Go."


@pytest.mark.slow
def test_a_lost_keyring_is_not_replaced(open_with, url):
    open_with(NEW_KEY).start("payer", "Go.")
    sql(url, "DELETE FROM fsm_agent_keyring")
    with pytest.raises(MissingKey, match="restore that table"):
        open_with(NEW_KEY)
    assert not sql(url, "SELECT * FROM fsm_agent_keyring")


def _open_and_write(url, name, barrier):
    barrier.wait()
    with Orchestrator(url, encryption_keys=NEW_KEY) as fsm:
        fsm.set_shared(name, name)


@pytest.mark.slow
def test_processes_that_open_a_new_database_at_once_agree_on_one_data_key(url, open_with):
    side_by_side(*(partial(_open_and_write, url, name) for name in "abc"))
    assert [open_with(NEW_KEY).shared(name).value for name in "abc"] == list("abc")
    assert len(prefixes(url)) == 1


def test_content_that_looks_encrypted_is_plain_in_a_database_that_is_not(sqlite_url):
    lookalike = "enc1:0123abcd:AAAA"
    with Orchestrator(sqlite_url, agents=[payer()], encryption_keys=None) as fsm:
        ref = fsm.upload(File(lookalike.encode(), media_type="text/plain"))
        assert fsm.file(ref).data == lookalike.encode()
    with Orchestrator(sqlite_url, encryption_keys=NEW_KEY) as fsm:
        assert fsm.file(ref).data == lookalike.encode()
        fsm.rekey()
        assert fsm.file(ref).data == lookalike.encode()


@pytest.mark.slow
def test_the_callers_session_and_a_transactional_tool_write_encrypted(connect, url):
    @tool(approval=True, transactional=True)
    def book(what: str, ctx: ToolContext) -> str:
        fsm.set_shared("booked", what, db=ctx.db)
        return what

    model = ScriptedModel([call("book", what=MARK), say(MARK)])
    fsm = connect(Agent("clerk", model=model, tools=[book]), encryption_keys=NEW_KEY)
    engine = engine_for(url)
    with Session(engine) as session, session.begin():
        fsm.start("clerk", MARK, run_id="r", db=session)
        assert fsm.get("r", db=session).input == MARK
    engine.dispose()
    assert fsm.approve(fsm.drive("r").pending[0].id, by=CFO).output == fsm.shared("booked").value == MARK
    assert len(prefixes(url)) == 1


# Damage


def refuse(action):
    raise ConnectionError("down")


@pytest.mark.slow
def test_no_ciphertext_is_accepted_in_another_row_or_tenant_and_no_plain_value_at_all(open_with, url):
    fsm = open_with(NEW_KEY, evidence=EVIDENCE, notify=[refuse])
    for view in fsm, fsm.tenant("acme"):
        fill(view, "ann")
    assert [name for name, values in stored_values(url).items() if not values] == [encrypted.LIVE_TEXT.name]
    assert len(prefixes(url)) == 1

    def check(tx):
        for column in set(encrypted.COLUMNS) - {encrypted.LIVE_TEXT}:
            rows = [x for x in tx.rows(column.table.select().with_only_columns(*column.with_row)) if x[0]]
            (stored, tenant, *row), (_, *other) = rows[0], rows[-1]
            planted = column.decrypt(tx, stored, tenant, *row)
            for attempt in (stored, *other), (stored, "zeta", *row), (planted, tenant, *row):
                with pytest.raises(DamagedData, match=column.name):
                    column.decrypt(tx, *attempt)

    fsm._setup.database.read(check)


@pytest.mark.slow
def test_a_run_that_is_moved_to_another_tenant_shows_nothing_there(open_with, url):
    fsm = open_with(NEW_KEY)
    fill(fsm.tenant("acme"), "ann")
    for table in "runs", "sessions", "actions", "shared", "memories":
        sql(url, f"UPDATE fsm_agent_{table} SET tenant = 'zeta'")
    zeta = fsm.tenant("zeta")
    for read in zeta.get, zeta.session, zeta.shared, zeta.memories, zeta.snapshot:
        with pytest.raises(DamagedData, match="moved there from another place"):
            read("ann")
    assert zeta.runs() == zeta.pending() == []


@pytest.mark.slow
def test_a_plain_value_is_refused_when_it_is_written_and_when_it_is_read(open_with, url):
    fsm = open_with(NEW_KEY)
    fsm.set_shared("limit", 5)
    plant = partial(sql, url, "UPDATE fsm_agent_shared SET value = '5000'")
    with pytest.raises(Exception, match="takes only encrypted values"):
        plant()
    drop_guards(url)
    plant()
    with pytest.raises(DamagedData, match="is plain"):
        fsm.shared("limit")
    with pytest.raises(DamagedData, match="1 damaged values"):
        fsm.rekey(new_data_key=True)
    assert sql(url, "SELECT value FROM fsm_agent_shared") == [("5000",)]


def damage(url, column, where):
    name = column.column.name
    sql(url, f"UPDATE {column.table.name} SET {name} = substr({name}, 1, 70) WHERE {where}")


@pytest.mark.slow
@pytest.mark.parametrize("column", [encrypted.HEAD, encrypted.PAYLOAD], ids=["head", "payload"])
def test_a_damaged_run_stops_no_worker_list_or_clean_up_and_can_be_erased(
    column, open_with, url, clock, caplog
):
    fsm = open_with(NEW_KEY, clock=clock, retention=60)
    for name in "bad-ended", "bad-due", "ended", "due":
        fsm.start("payer", "Go.", run_id=name, user=name, labels={"a": "b"}, drive="ended" in name)
    fsm.cancel("bad-ended"), fsm.cancel("ended")
    damage(url, column, "pk <= 2" if column is encrypted.HEAD else f"pk < {3 * 2**31} AND version = 1")

    clock.advance(120)
    assert fsm.gc().runs == 1
    fsm.work(until_idle=True)
    assert [(run.id, run.state) for run in fsm.runs()] == [("due", "awaiting_input")]
    assert column.name in caplog.text
    with pytest.raises(DamagedData, match=column.name):
        fsm.get("bad-due")
    assert fsm.delete_user("bad-ended").runs == 1
    assert sql(url, "SELECT pk FROM fsm_agent_labels WHERE list = 'runs' ORDER BY pk") == [(2,), (4,)]


@pytest.mark.slow
def test_a_damaged_notification_action_or_grant_keeps_back_no_other(open_with, url, clock):
    fsm = open_with(NEW_KEY, clock=clock, notify=[refuse])
    fsm.grant("pay", by=CFO, expires=3600)
    damage(url, encrypted.GRANT, "pk = 1")
    assert [fsm.start("payer", "Go.", run_id=name).state for name in "ab"] == ["awaiting_input"] * 2
    fsm.close()
    damage(url, encrypted.NOTIFICATION, "pk = 1")
    damage(url, encrypted.ACTION, "pk = 1")

    clock.advance(600)
    heard = []
    fsm = open_with(NEW_KEY, clock=clock, notify=[heard.append])
    fsm.work(until_idle=True)
    assert [each.run_id for each in heard] == [each.run_id for each in fsm.pending()] == ["b"]


@pytest.mark.slow
def test_an_audit_leaves_out_no_damaged_action_in_silence(open_with, url):
    fsm = open_with(NEW_KEY)
    fsm.approve(fsm.start("payer", "Go.").pending[0].id, by=CFO)
    assert [each.event for each in audit.records(fsm)] == ["approve"]
    damage(url, encrypted.ACTION, "pk = 1")
    with pytest.raises(DamagedData, match=encrypted.ACTION.name):
        list(audit.records(fsm))


@pytest.mark.slow
def test_revoking_a_damaged_grant_does_not_say_that_there_is_none(open_with, url):
    fsm = open_with(NEW_KEY)
    grant = fsm.grant("pay", by=CFO, expires=3600)
    damage(url, encrypted.GRANT, "pk = 1")
    with pytest.raises(DamagedData, match=grant.id):
        fsm.revoke(grant.id, by=CFO)


@pytest.mark.slow
def test_a_damaged_action_takes_no_other_out_of_a_persons_count(open_with, url):
    fsm = open_with(NEW_KEY)
    for _ in range(3):
        fsm.start("payer", "Go.")
    damage(url, encrypted.ACTION, "pk = 3")
    assert fsm.count_pending(actor=CFO) == len(fsm.pending(actor=CFO)) == 2


@pytest.mark.slow
def test_a_ciphertext_whose_data_key_is_lost_is_not_taken_for_plain_content(open_with, url):
    open_with(None).set_shared("plain", 1)
    open_with(OLD_KEY).set_shared("limit", 5)
    sql(url, "DELETE FROM fsm_agent_keyring")
    with pytest.raises(DamagedData, match="data key that the database does not have"):
        open_with(None).shared("limit")
    before = sql(url, query := "SELECT value FROM fsm_agent_shared WHERE name = 'limit'")
    with pytest.raises(DamagedData, match="1 damaged values"):
        open_with(OLD_KEY).rekey()
    assert sql(url, query) == before
