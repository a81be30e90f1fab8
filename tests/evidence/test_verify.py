"""`verify` names each kind of tampering, which these tests do by SQL."""

import json
import random
import re
import subprocess
import sys
from base64 import b64decode
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric.ec import ECDSA
from cryptography.hazmat.primitives.hashes import SHA256
from joserfc import jws
from joserfc.jwk import ECKey

from fsm_agent import Actor, Agent, Approval, Evidence, InvalidInput, Orchestrator, tool
from fsm_agent.evidence import export, generate_encryption_key, generate_key, report, verify, verify_export
from fsm_agent.store import inspection, tables
from fsm_agent.testing import ScriptedModel, call
from fsm_agent.values import seals
from tests.support import marked
from tests.support.evidence import EVIDENCE, PRIVATE_KEY, PUBLIC_KEY, sql

RECORDS, SEALS, ACTIONS = "fsm_agent_records", "fsm_agent_seals", "fsm_agent_actions"
COLUMNS = "id, tenant, at, run_pk, grant_id, body, signature, content"
DANA = Actor("dana", ["finance"])


@tool(approval=Approval(standing=True))
def pay(amount: int) -> str:
    return f"paid {amount}"


def paid(fsm, key, **options):
    """Make one approved call, which leaves the records `approve`, `start` and `outcome`."""
    (action,) = fsm.submit(pay, {"amount": 90}, key=key, **options).pending
    fsm.approve(action.id, by=DANA)
    return action


def kinds(found):
    return sorted(each.kind for each in found.problems)


def exported(fsm, folder, **options):
    with (path := folder / "evidence.jsonl").open("w") as stream:
        export(fsm, stream, **options)
    return path


class Books:
    """Three seals of three records each, a fourth of a revoked grant's two, and three unsealed records."""

    def __init__(self, fsm):
        self.fsm, self.kept, self.actions = fsm, [], []
        for key in "abc":
            self.actions.append(paid(fsm, key))
            self.kept.append(fsm.seal())
        self.grant = fsm.revoke(fsm.grant("other", by=DANA, expires=600).id, by=DANA)
        self.kept.append(fsm.seal())
        self.actions.append(paid(fsm, "d"))

    def run(self, *statements):
        for each in statements:
            sql(self.fsm, each.replace(":", r"\:"))

    def backup(self, *tables):
        """Copy the tables, and return a function that puts the copies back."""
        self.run(*(f"CREATE TABLE old_{each} AS SELECT * FROM {each}" for each in tables))

        def restore():
            with engine.begin() as connection:
                for each in tables:
                    connection.exec_driver_sql(f"DELETE FROM {each}")
                    connection.exec_driver_sql(f"INSERT INTO {each} SELECT * FROM old_{each}")

        engine = self.fsm._setup.database.engine
        return restore

    def verify(self):
        return verify(self.fsm, PUBLIC_KEY, self.kept[-1])


@pytest.fixture
def books(connect):
    return Books(connect(tools=[pay], evidence=EVIDENCE))


@pytest.fixture
def fsm():
    with Orchestrator("sqlite://", tools=[pay], evidence=EVIDENCE) as fsm:
        yield fsm


def test_untouched_evidence_holds_for_a_reader_with_no_signing_key(books, connect):
    shares = []
    found = verify(connect(), PUBLIC_KEY, books.kept, progress=shares.append)
    assert found.ok and found and found.problems == []
    assert (found.records, found.unsealed, found.erased, found.seals, found.kept_seals) == (14, 3, 0, 4, 4)
    assert shares == sorted(shares) and 0 < shares[0] < shares[-1] == 1


def change(column, value, pk=5):
    return f"UPDATE {RECORDS} SET {column} = {value} WHERE pk = {pk}"


def replaced(column, old, new):
    return f"replace({column}, '{old}', '{new}')"


def copy(seal, body="body"):
    values = COLUMNS.replace("body", body)
    return f"INSERT INTO {RECORDS} ({COLUMNS}, seal) SELECT {values}, {seal} FROM {RECORDS} WHERE pk = 5"


OF_SECOND = f"WHERE pk = (SELECT min(pk) + 1 FROM {ACTIONS})"
FORGED = replaced("body", '"tool":"pay"', '"tool":"pat"')
# Each tampering has its statements, and the kind, record and seal of each problem that it must cause.
TAMPERINGS = {
    "a body": ([change("body", FORGED)], [("record_changed", 5, 2)]),
    "a signature": ([change("signature", "signature || 'x'")], [("record_changed", 5, 2)]),
    "content": ([change("content", "content || ' '")], [("record_changed", 5, 2)]),
    "a time": ([change("at", "at + 1")], [("record_changed", 5, 2)]),
    "an id": ([change("id", "'x'")], [("record_changed", 5, 2)]),
    "a tenant": ([change("tenant", "'acme'")], [("record_changed", 5, 2)]),
    "another run": ([change("run_pk", "run_pk + 1")], [("record_changed", 5, 2)]),
    "no run": ([change("run_pk", "NULL")], [("record_changed", 5, 2)]),
    "content taken away": ([change("content", "NULL")], [("content_removed", 5, 2)]),
    "an unsealed body": ([change("body", FORGED, 13)], [("record_forged", 13, None)]),
    "a removed record": ([f"DELETE FROM {RECORDS} WHERE pk = 5"], [("record_removed", 5, 2)]),
    "a record put into a seal": ([copy(2, FORGED)], [("record_inserted", 15, 2)]),
    "a record under no seal": ([copy(9, FORGED)], [("record_forged", 15, 9), ("seal_removed", 15, 9)]),
    "a copy": ([copy("NULL")], [("record_duplicated", 15, None)]),
    "two records swapped": (
        [change("pk", 99, 5), change("pk", 5, 8), change("pk", 8, 99)],
        [("record_reordered", 5, 2), ("record_reordered", 8, 3)],
    ),
    "a record taken out of its seal": ([change("seal", "NULL")], [("record_reordered", 5, 2)]),
    "a seal's text": ([f"UPDATE {SEALS} SET text = 'x' WHERE number = 2"], [("seal_changed", None, 2)]),
    "a seal's list": (
        [f"DELETE FROM {RECORDS} WHERE pk = 5", f"UPDATE {SEALS} SET entries = '' WHERE number = 2"],
        [("seal_changed", None, 2)],
    ),
    "a removed seal": ([f"DELETE FROM {SEALS} WHERE number = 2"], [("seal_removed", None, 2)]),
    "a renumbered seal": (
        [f"UPDATE {SEALS} SET number = 5 WHERE number = 4", f"UPDATE {RECORDS} SET seal = 5 WHERE seal = 4"],
        [("seal_changed", None, 5), ("seal_removed", None, 4)],
    ),
    "the tail": (
        [f"DELETE FROM {SEALS} WHERE number = 4", f"DELETE FROM {RECORDS} WHERE seal = 4"],
        [("chain_cut", None, 4), ("grant_unrecorded", None, None)],
    ),
    "who decided": (
        [f"UPDATE {ACTIONS} SET data = {replaced('data', 'dana', 'erin')} {OF_SECOND}"],
        [("action_changed", None, None)],
    ),
    "the amount": (
        [f"UPDATE {ACTIONS} SET data = {replaced('data', ':90', ':10')} {OF_SECOND}"],
        [("action_changed", None, None)],
    ),
    "an action's status": (
        [f"UPDATE {ACTIONS} SET status = 'rejected' {OF_SECOND}"],
        [("action_changed", None, None)],
    ),
    "a deleted action": ([f"DELETE FROM {ACTIONS} {OF_SECOND}"], [("action_removed", 4, 2)]),
    "a run said to be removed": (
        ["UPDATE fsm_agent_runs SET state = 'removed' WHERE pk = (SELECT min(pk) FROM fsm_agent_runs)"],
        [("action_changed", None, None), ("record_changed", 1, 1)],
    ),
    "the unsealed records of a decision": (
        [f"DELETE FROM {RECORDS} WHERE seal IS NULL"],
        [("action_unrecorded", None, None)],
    ),
    "a deleted grant": (
        ["DELETE FROM fsm_agent_grants"],
        [("grant_removed", 10, 4)],
    ),
    "a grant's first content": ([change("content", "NULL", 10)], [("content_removed", 10, 4)]),
    "a grant's content": ([change("content", "NULL", 11)], [("content_removed", 11, 4)]),
}


@pytest.mark.slow
@pytest.mark.plain
def test_each_tampering_is_named(books):
    # PostgreSQL numbers the records of one commit in no fixed order, so the fifth need not be the `start`.
    ((start,),) = sql(books.fsm, f"""SELECT pk FROM {RECORDS} WHERE seal = 2 AND body LIKE '%"start"%'""")
    ((vote,),) = sql(books.fsm, f"""SELECT pk FROM {RECORDS} WHERE seal = 2 AND body LIKE '%"approve"%'""")
    restore = books.backup(*TARGETS)
    for name, (statements, expected) in TAMPERINGS.items():
        books.run(*(re.sub(r"(?<=pk = )5$|(?<=pk = )5(?= )", str(start), each) for each in statements))
        found = books.verify()
        # A record that is slipped in gets the next pk, which PostgreSQL does not use twice.
        named = [(x.kind, x.record and min(x.record, 15), x.seal) for x in found.problems]
        wanted = [(kind, {4: vote, 5: start}.get(pk, pk), seal) for kind, pk, seal in expected]
        assert sorted(named) == wanted and not found.ok and not found, name
        restore()
    assert books.verify().ok


def test_a_problem_says_which_decision_it_is_about(fsm):
    books = Books(fsm)
    books.run(change("body", replaced("body", "dana", "erin"), 4))
    changed, disagrees = books.verify().problems
    action = books.actions[1]
    assert changed.message == (
        "record 4 of seal 2 is not as it was sealed "
        f"(its body claims: approve by erin of pay in run {action.run_id})"
    )
    assert (changed.action_id, disagrees.action_id, disagrees.run_id) == (action.id, action.id, action.run_id)
    assert "has a decision with no record: approve by 'dana'" in disagrees.message


def edit_json(fsm, table, change):
    ((pk, text),) = sql(fsm, f"SELECT pk, data FROM {table} ORDER BY pk DESC LIMIT 1")
    change(stored := json.loads(text))
    sql(fsm, f"UPDATE {table} SET data = :data WHERE pk = :pk", data=json.dumps(stored), pk=pk)


@pytest.mark.slow
@pytest.mark.plain
def test_a_revocation_that_was_undone_is_named(books):
    edit_json(books.fsm, "fsm_agent_grants", lambda grant: grant.pop("revoked_at"))
    (problem,) = books.verify().problems
    assert (problem.kind, problem.grant_id) == ("grant_changed", books.grant.id)


@pytest.mark.parametrize("change", [lambda votes: votes[0].update(by="erin"), list.clear])
@pytest.mark.plain
def test_a_changed_vote_of_a_grant_is_named(fsm, change):
    fsm.grant("pay", by=DANA, expires=60)
    fsm.submit(pay, {"amount": 1}, key="k")
    assert verify(fsm, PUBLIC_KEY).ok
    edit_json(fsm, ACTIONS, lambda action: change(action["standing"]))
    assert kinds(verify(fsm, PUBLIC_KEY)) == ["action_changed"]


@pytest.mark.plain
def test_a_vote_that_was_copied_to_another_action_of_its_run_is_named():
    agent = Agent("clerk", model=ScriptedModel([call("pay", amount=1), call("pay", amount=900)]), tools=[pay])
    with Orchestrator("sqlite://", agents=[agent], evidence=EVIDENCE) as fsm:
        (first,) = fsm.start("clerk", "Pay both").pending
        fsm.approve(first.id, by=DANA)
        assert verify(fsm, PUBLIC_KEY).ok
        votes = fsm.action(first.id).model_dump(mode="json")["decisions"]
        edit_json(fsm, ACTIONS, lambda action: action.update(decisions=votes))
        assert kinds(verify(fsm, PUBLIC_KEY)) == ["action_unrecorded"]


def test_votes_that_pass_to_the_action_that_an_edit_opens_need_no_new_record():
    wire = tool(lambda amount: "sent", name="wire", approval=Approval(quorum=2))
    with Orchestrator("sqlite://", tools=[wire], evidence=EVIDENCE) as fsm:
        fsm.submit(wire, {"amount": 90}, key="k")
        for by, args in ("dana", {"amount": 80}), ("erin", {"amount": 70}), ("dana", None):
            fsm.approve(fsm.pending()[0].id, by=by, args=args)
            assert (found := verify(fsm, PUBLIC_KEY)).ok and not found.before_evidence
        assert found.records == 5


@pytest.mark.plain
def test_a_backdated_vote_of_a_grant_is_named(fsm):
    paid(fsm, "a")
    vote = {"grant_id": "g", "by": "erin", "used_at": "2001-01-01T00:00:00Z"}
    edit_json(fsm, ACTIONS, lambda action: action.update(standing=[vote]))
    assert kinds(verify(fsm, PUBLIC_KEY)) == ["action_changed"]


def test_removing_other_tenants_records_makes_nothing_older_than_the_evidence(clock):
    with Orchestrator("sqlite://", tools=[pay], evidence=EVIDENCE, clock=clock) as fsm:
        paid(fsm, "a")
        kept = fsm.seal()
        clock.advance(2)
        (acme := fsm.tenant("acme")).grant("pay", by=DANA, expires=60)
        sql(fsm, f"DELETE FROM {RECORDS}")
        assert kinds(verify(acme, PUBLIC_KEY, kept)) == ["grant_unrecorded"]


@pytest.mark.parametrize("claimed", ["", "nobody"])
def test_an_emptied_export_cannot_pass_as_that_of_a_tenant_with_no_records(fsm, tmp_path, claimed):
    paid(fsm.tenant("acme"), "a")
    kept = fsm.seal()
    header, *lines = map(json.loads, (path := exported(fsm, tmp_path)).read_text().splitlines())
    lines = [header | {"tenant": claimed}, *(each for each in lines if each["type"] != "record")]
    path.write_text("\n".join(map(json.dumps, lines)))
    for tenant in None, "acme":
        with pytest.raises(InvalidInput, match=f"an export of tenant '{claimed}'"):
            verify_export(path, PUBLIC_KEY, kept, tenant=tenant)


@pytest.mark.slow
def test_checking_a_receipt_imports_no_orchestrator_and_no_store():
    code = "import sys; from fsm_agent.evidence import check_receipt; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"fsm_agent.orchestrator", "fsm_agent.store", "sqlalchemy"} & set(loaded)


@pytest.mark.parametrize("value", ["CAST(tool AS BLOB)", "CAST(x'ff41' AS TEXT)"])
def test_a_column_that_holds_no_text_is_named_and_spoils_no_other_row(fsm, value):
    (books := Books(fsm)).run(f"UPDATE {ACTIONS} SET tool = {value} {OF_SECOND}")
    (problem,) = books.verify().problems
    assert (problem.kind, problem.action_id) == ("action_changed", books.actions[1].id)


@pytest.mark.parametrize("run_pk", ["'x'", "1e15 + 0.5"])
def test_an_action_that_is_filed_under_no_run_is_named(fsm, monkeypatch, run_pk):
    monkeypatch.setattr(inspection, "PAGE", 1)
    for key in "ab":
        fsm.submit(pay, {"amount": 1}, key=key)
    sql(fsm, f"UPDATE {ACTIONS} SET run_pk = {run_pk}")
    assert set(kinds(verify(fsm, PUBLIC_KEY))) == {"action_changed"}


@pytest.mark.plain
def test_a_grant_that_was_refilled_is_named(fsm):
    fsm.grant("pay", by=DANA, expires=60, uses=2)
    fsm.submit(pay, {"amount": 1}, key="k")
    edit_json(fsm, "fsm_agent_grants", lambda grant: grant.pop("used"))
    assert kinds(verify(fsm, PUBLIC_KEY)) == ["grant_changed"]


@pytest.mark.slow
def test_the_evidence_holds_after_a_scenario_that_uses_every_feature(url, connect):
    marked.play(url, marked.Marks(), evidence=(evidence := Evidence(PRIVATE_KEY, calls="all")))
    fsm = connect(evidence=evidence, retention=0.001)
    before = verify(fsm, PUBLIC_KEY, kept := fsm.seal())
    fsm.gc()
    after = verify(fsm, PUBLIC_KEY, kept)
    assert before.problems == after.problems == []
    assert after.records > after.erased > before.erased


@pytest.mark.slow
def test_sealing_launders_no_forgery_and_no_copy(books):
    books.run(copy("NULL", replaced("body", "pay", "pat")), copy("NULL"))
    books.kept.append(books.fsm.seal())
    found = books.verify()
    assert (found.unsealed, kinds(found)) == (0, ["record_duplicated", "record_forged"])


def test_a_changed_record_that_is_sealed_again_is_still_named(fsm):
    books = Books(fsm)
    books.run(change("signature", "'x'"), change("seal", "NULL"))
    books.kept.append(fsm.seal())
    assert kinds(books.verify()) == ["record_changed", "record_forged"]


@pytest.mark.slow
def test_an_older_backup_is_named_also_once_it_has_been_sealed_further(books):
    fsm, restore = books.fsm, books.backup(*(each.name for each in tables.metadata.sorted_tables))
    paid(fsm, "lost")
    kept = [books.kept[-1], fsm.seal()]
    restore()

    assert verify(fsm, PUBLIC_KEY).ok and verify(fsm, PUBLIC_KEY, kept[0]).ok
    assert kinds(verify(fsm, PUBLIC_KEY, kept[1])) == ["chain_cut"]
    for key in "xy":
        paid(fsm, key)
        kept.append(fsm.seal())
        (problem,) = verify(fsm, PUBLIC_KEY, kept).problems
        assert (problem.kind, problem.seal) == ("seal_forked", 5)


def test_a_seal_of_another_chain_breaks_the_link(fsm):
    books = Books(fsm)
    with Orchestrator("sqlite://", evidence=EVIDENCE) as other:
        sql(fsm, f"UPDATE {SEALS} SET text = :text, entries = '' WHERE number = 1", text=other.seal())
    assert kinds(books.verify()) == ["record_inserted"] * 3 + ["seal_forked"]


@pytest.mark.slow
def test_what_was_decided_before_the_evidence_is_counted_and_what_came_after_is_named(connect, clock):
    without = connect(tools=[pay], clock=clock)
    paid(without, "old")
    without.grant("other", by=DANA, expires=600)
    assert verify(without, PUBLIC_KEY).before_evidence == 2
    clock.advance(1)
    paid(connect(tools=[pay], clock=clock, evidence=EVIDENCE), "new")
    clock.advance(1)
    unsigned = paid(without, "unsigned")
    found = verify(without, PUBLIC_KEY)
    assert found.before_evidence == 2
    assert [(each.kind, each.action_id) for each in found.problems] == [("action_unrecorded", unsigned.id)]


@pytest.mark.slow
def test_the_evidence_holds_after_gc_and_delete_user(connect, clock):
    fsm = connect(tools=[pay], evidence=EVIDENCE, clock=clock, retention=10)
    paid(fsm, "a", user="ann")
    fsm.grant("other", by=DANA, expires=5, idempotency_key="k")
    kept = fsm.seal()
    paid(fsm, "b")
    fsm.delete_user("ann")
    assert (found := verify(fsm, PUBLIC_KEY, kept)).ok and found.erased == 3
    clock.advance(60)
    fsm.gc()
    fsm.grant("other", by=DANA, expires=5, idempotency_key="k")  # This takes the id of the removed grant.
    found = verify(fsm, PUBLIC_KEY, [kept, fsm.seal()])
    assert (found.problems, found.records, found.erased) == ([], 8, 7)


@pytest.mark.slow
def test_after_a_rotation_both_keys_are_needed_and_a_missing_one_is_named(connect):
    private, public = generate_key()
    old = connect(tools=[pay], evidence=EVIDENCE)
    new = connect(tools=[pay], evidence=Evidence(private, older_keys=PUBLIC_KEY))
    paid(old, "a")
    kept = [new.seal()]
    paid(new, "b")
    kept.append(old.seal())  # This process cannot check the new key's records, and seals them all the same.

    found = verify(old, [PUBLIC_KEY, public], kept)
    assert (found.problems, found.unsealed) == ([], 0)
    for given, missing in (PUBLIC_KEY, new), (public, old):
        (problem,) = verify(old, given, kept).problems
        assert problem.kind == "unknown_key" and missing._setup.signer.key_id[:8] in problem.message


@pytest.mark.slow
def test_the_use_of_each_key_is_told_and_a_retired_key_that_signs_again_is_named(connect, clock):
    private, public = generate_key()
    old = connect(tools=[pay], evidence=EVIDENCE, clock=clock)
    new = connect(tools=[pay], evidence=Evidence(private), clock=clock)
    paid(old, "a")
    old.seal()
    clock.advance(9 * 86400)
    for key, fsm in ("b", old), ("c", new), ("d", old):  # The rotation takes hours, and has no `older_keys`.
        paid(fsm, key)
        new.seal()
        clock.advance(3600)
    paid(new, "e")
    found = verify(new, [PUBLIC_KEY, public])
    assert found.problems == []
    assert [tuple(each.model_dump().values()) for each in found.keys] == [
        (old._setup.signer.key_id[:8], 9, 0, 1, 4),
        (new._setup.signer.key_id[:8], 6, 3, 3, 3),
    ]

    clock.advance(86400)
    paid(old, "f")
    found = verify(new, [PUBLIC_KEY, public], new.seal())
    assert kinds(found) == ["retired_key"] * 3 and "left it at seal 2" in found.problems[0].message


@pytest.mark.slow
def test_an_export_does_not_launder_content_that_was_taken_away(books, tmp_path):
    books.run(f"UPDATE {RECORDS} SET content = NULL WHERE seal = 2 OR pk = 10")
    found = books.verify()
    assert kinds(found) == ["content_removed"] * 4 and "its grant" in found.problems[-1].message
    for content in True, False:
        path = exported(books.fsm, tmp_path, content=content)
        assert verify_export(path, PUBLIC_KEY).problems == found.problems


@pytest.mark.parametrize(("erased", "expected"), [([1], ["content_removed"]), ([2, 3], []), ([1, 2, 3], [])])
def test_a_run_of_an_export_may_be_erased_only_from_some_record_on(fsm, tmp_path, erased, expected):
    paid(fsm, "a")
    lines = map(json.loads, (path := exported(fsm, tmp_path)).read_text().splitlines())
    lines = (each | {"content": None} if each.get("pk") in erased else each for each in lines)
    path.write_text("\n".join(map(json.dumps, lines)))
    assert kinds(verify_export(path, PUBLIC_KEY)) == expected


def test_a_run_that_was_deleted_is_named(fsm):
    action = paid(fsm, "a")
    for table in ACTIONS, "fsm_agent_runs":
        sql(fsm, f"DELETE FROM {table}")
    assert {(x.kind, x.run_id) for x in verify(fsm, PUBLIC_KEY).problems} == {("run_removed", action.run_id)}


def test_the_format_in_the_manual_is_enough_to_check_an_export(fsm, tmp_path):
    paid(fsm.tenant("acme"), "a")
    fsm.seal()
    _, seal, *records, _, _ = map(json.loads, exported(fsm, tmp_path).read_text().splitlines())
    key = ECKey.import_key(PUBLIC_KEY)

    def digest(text):
        return sha256(text.encode()).hexdigest()

    listed = ""
    for record in records:
        key_id, der = record["signature"].split(".")
        key.public_key.verify(b64decode(der), record["body"].encode(), ECDSA(SHA256()))
        assert (key_id, digest(record["content"])) == (
            key.thumbprint()[:8],
            json.loads(record["body"])["content"],
        )
        whole = digest(digest(record["body"]) + record["signature"])
        listed += f"{record['pk']} {whole} {digest(whole + 'acme')[:16]}\n"
    claims = json.loads(jws.deserialize_compact(seal["text"], key).payload)
    assert (seal["entries"], claims["entries"], claims["count"]) == (listed, digest(listed), 3)


@pytest.mark.slow
def test_a_tenant_is_told_only_of_its_own_records(connect, tmp_path):
    fsm = connect(tools=[pay], evidence=EVIDENCE)
    acme, zeta = fsm.tenant("acme"), fsm.tenant("zeta")
    paid(acme, "a")
    theirs = paid(zeta, "z")
    kept = acme.seal()
    path = exported(acme, tmp_path)
    assert not any(each in path.read_text() for each in ("zeta", theirs.id, theirs.run_id))
    for found in verify(acme, PUBLIC_KEY, kept), verify_export(path, PUBLIC_KEY, kept, tenant="acme"):
        assert (found.problems, found.tenant, found.records) == ([], "acme", 3)

    sql(fsm, f"DELETE FROM {RECORDS} WHERE tenant = 'zeta' AND body LIKE '%outcome%'")
    assert verify(acme, PUBLIC_KEY, kept).ok
    for found in (
        verify(zeta, PUBLIC_KEY),
        verify_export(exported(zeta, tmp_path), PUBLIC_KEY, tenant="zeta"),
        verify(fsm, PUBLIC_KEY),
    ):
        assert kinds(found) == ["record_removed"]


def test_an_export_verifies_with_no_database_and_shows_its_own_tampering(fsm, tmp_path):
    books = Books(fsm)
    path = exported(fsm, tmp_path)
    assert verify_export(path, PUBLIC_KEY, books.kept[-1]) == books.verify()
    lines = path.read_text().splitlines(keepends=True)

    def edited(*lines):
        path.write_text("".join(lines))
        return kinds(verify_export(path, PUBLIC_KEY, books.kept[-1]))

    assert edited(*lines[:2], lines[2].replace("dana", "erin"), *lines[3:]) == ["record_changed"]
    assert edited(*lines[:2], *lines[3:]) == ["record_removed"]
    assert edited(*lines[:-1], lines[-2], lines[-1]) == ["record_duplicated"]
    assert edited(*lines[:5], lines[-1]) == ["chain_cut"]
    assert edited(*lines[:5], *lines[9:]) == ["seal_removed"]
    for damaged, said in [
        (lines[:-1], "cut short"),
        (lines[1:], "no export"),
        (
            [lines[0].replace('"version":1', '"version":2,"more":0'), *lines[1:]],
            "has version 2, from a newer",
        ),
        ([*lines, lines[2]], "goes on after its end"),
        ([*lines[:3], "{}\n", *lines[3:]], "line 4 "),
    ]:
        with pytest.raises(InvalidInput, match=said):
            edited(*damaged)

    path = exported(fsm, tmp_path, content=False)
    assert "amount" not in path.read_text()
    assert (found := verify_export(path, PUBLIC_KEY)).ok and found.erased == found.records == 14


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_seals_may_be_a_log_with_repeats(fsm, tmp_path, encoding):
    first, second, *_, last = Books(fsm).kept
    text = f'{first}\r\n\r\n{first}\n# März\nINFO the latest seal is {second}.\n{{"seal": "{last}"}}\n'
    (path := tmp_path / "seals.txt").write_text(text, encoding)
    assert (found := verify(fsm, PUBLIC_KEY, path)).ok and found.kept_seals == 3
    path.write_text(text + last[:-20], encoding)
    assert kinds(verify(fsm, PUBLIC_KEY, path)) == ["kept_seal_invalid"]


def test_bad_arguments_are_refused(fsm, tmp_path):
    (empty := tmp_path / "empty").touch()
    for arguments, said in [
        ((fsm, PUBLIC_KEY, empty), "there is no seal in"),
        ((fsm, PUBLIC_KEY, tmp_path / "missing"), "cannot read"),
        ((fsm, PUBLIC_KEY, "seals.txt"), "pass a Path"),
        ((fsm, PUBLIC_KEY, None), "NoneType"),
        ((fsm, "key.pem"), "PEM"),
        (("sqlite://", PUBLIC_KEY), "expected an orchestrator"),
    ]:
        with pytest.raises(InvalidInput, match=said):
            verify(*arguments)


def test_the_list_of_problems_is_bounded(fsm, monkeypatch):
    monkeypatch.setattr(report, "MAX_PROBLEMS", 2)
    (books := Books(fsm)).run(f"UPDATE {RECORDS} SET at = 0")
    found = books.verify()
    assert (len(found.problems), found.more_problems) == (2, 12)


TEXTS = ["'x'", "'{}'", "'[1]'", "'null'", "'eyJ.eyJ.x'", f"'{'[' * 2000}'"]
NUMBERS = ["0", "-7", "77", str(seals.MAX_KEY), str(-seals.MAX_KEY)]
# Only SQLite lets a column hold a value of another type, or text that is not UTF-8.
ANYTHING = ["x'00ff'", "CAST(x'ff41' AS TEXT)", "'z'", "7.5", "9e999"]
TARGETS = {
    RECORDS: (["id", "tenant", "grant_id", "body", "signature", "content"], ["pk", "at", "run_pk", "seal"]),
    SEALS: (["text", "entries"], ["number"]),
    ACTIONS: (["id", "tenant", "agent", "kind", "tool", "status", "data"], ["run_pk"]),
    "fsm_agent_grants": (["id", "tenant", "tool", "maker", "session_id", "user_id", "data"], ["ends_at"]),
    "fsm_agent_runs": (["id", "tenant", "agent", "parent_id"], ["pk"]),
}


@pytest.mark.slow
@pytest.mark.plain
def test_any_value_in_any_column_is_named_and_stops_no_sealing_or_export(books, monkeypatch, tmp_path):
    monkeypatch.setattr(inspection, "PAGE", 4)
    books.kept.append(books.fsm.seal())
    choose, on_sqlite = random.Random(17).choice, not books.fsm._setup.database.postgres
    restore = books.backup(*TARGETS)
    for table, (texts, numbers) in TARGETS.items():
        key = "number" if table == SEALS else "pk"
        for column in texts + numbers:
            values = (TEXTS if column in texts else NUMBERS) + ANYTHING * (on_sqlite and column != key)
            (row,) = choose(sql(books.fsm, f"SELECT {key} FROM {table} ORDER BY {key}"))
            unseal = ", seal = NULL" * (table == RECORDS and column != "seal" and choose([0, 1]))
            statement = f"UPDATE {table} SET {column} = {choose(values)}{unseal} WHERE {key} = {row}"
            books.run(statement)
            latest = books.fsm.seal()
            found = verify(books.fsm, PUBLIC_KEY, [books.kept[-1], latest])
            assert not found.ok, statement
            assert verify_export(exported(books.fsm, tmp_path), PUBLIC_KEY).records == found.records == 14
            restore()
    assert books.verify().ok


@pytest.mark.slow
def test_an_encrypted_database_verifies_and_a_moved_ciphertext_is_named(connect, tmp_path):
    keys = [generate_encryption_key()]
    books = Books(connect(tools=[pay], evidence=EVIDENCE, encryption_keys=keys))
    assert verify(connect(encryption_keys=keys), PUBLIC_KEY, books.kept).problems == []
    assert verify_export(exported(books.fsm, tmp_path), PUBLIC_KEY, books.kept).problems == []
    books.run(
        change("content", f"(SELECT content FROM {RECORDS} WHERE pk = 3)", 6),
        f"UPDATE {ACTIONS} SET data = (SELECT data FROM {ACTIONS} ORDER BY pk LIMIT 1) {OF_SECOND}",
    )
    assert kinds(books.verify()) == ["action_changed", "record_changed"]
