"""`seal`, `verify` and `export-evidence` on the command line, and the route that seals."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fsm_agent import Orchestrator
from fsm_agent.evidence import generate_encryption_key, generate_key, verify
from tests.support import shell
from tests.support.evidence import EVIDENCE, PRIVATE_KEY, PUBLIC_KEY
from tests.support.web import client, ok, refused, signed

cli = shell.cli

KEYS = "--public-key", "key.pub.pem", "--seals", "seals.txt"


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["Orchestrator", "AsyncOrchestrator"])
def test_seals_are_kept_by_appending_and_verify_fails_once_a_record_is_changed(cli, kind):
    shell.write_app(kind=kind)
    app = Path("shop.py").read_text().replace("[support])", f"[support], evidence=Evidence({PRIVATE_KEY!r}))")
    Path("shop.py").write_text(f"from fsm_agent import Evidence\nprint('loading')\n{app}")
    Path("key.pub.pem").write_text(PUBLIC_KEY)
    first = cli.text("seal")
    cli.text("approve", cli.paused()[1], "--by", "dana")
    Path("seals.txt").write_text(first + cli.text("seal"))
    assert Path("seals.txt").read_text().splitlines() == [first.strip(), cli.json("seal")["seal"]]

    assert "No sign of tampering" in cli.text("verify", *KEYS)
    assert "none kept" in cli.text("verify", *KEYS[:2])
    report = cli.json("verify", "--db", shell.DB, *KEYS)
    assert (report["ok"], report["records"], report["kept_seals"]) == (True, 3, 2)
    cli.text("export-evidence", "-o", "all.jsonl")
    assert cli.text("export-evidence") == Path("all.jsonl").read_text()
    assert "amount" not in cli.text("export-evidence", "--no-content")
    assert cli.json("verify", "--export", "all.jsonl", *KEYS) == report
    assert "not both" in cli.refused("verify", "--export", "all.jsonl", "--db", shell.DB, *KEYS)
    assert "of tenant 'acme'" in cli.refused("verify", "--export", "all.jsonl", "--tenant", "acme", *KEYS)
    assert (
        cli.text("audit", "--export", "all.jsonl") == cli.text("audit", "--signed") == cli.text("audit") != ""
    )
    assert "not both" in cli.refused("audit", "--export", "all.jsonl", "--db", shell.DB)
    assert "no records of tenant 'acne'" in cli("export-evidence", "--tenant", "acne", "-o", "no.jsonl").err
    said = cli.text("verify", "--export", "no.jsonl", "--tenant", "acne", *KEYS)
    assert "no records of tenant 'acne'" in said and "No sign" not in said
    assert "(records: 3, in seals 2 to 2; 0 unsealed)" in cli.text("verify", *KEYS)
    Path("other.pem").write_text(generate_key()[1])
    assert "no kept one is valid" in cli("verify", "--public-key", "other.pem", *KEYS[2:]).out
    assert "signing key" in cli.refused("seal", "--db", shell.DB)

    with closing(sqlite3.connect("shop.db")) as db, db:
        db.execute(r"UPDATE fsm_agent_records SET body = replace(body, 'dana', 'e\u001b[2J') WHERE pk = 1")
    result = cli("verify", *KEYS)
    assert result.status == 1 and "record_changed: record 1 of seal 2" in result.out
    assert "\x1b" not in result.out
    result = cli("verify", *KEYS, "--json")
    assert (result.status, json.loads(result.out)["problems"][0]["record"]) == (1, 1)


@pytest.mark.slow
def test_bodies_and_seals_are_exported_after_the_encryption_key_is_lost(cli, url):
    with Orchestrator(url, evidence=EVIDENCE, encryption_keys=[generate_encryption_key()]) as fsm:
        fsm.grant("pay", by="dana", expires=60)
        Path("seals.txt").write_text(fsm.seal())
    Path("key.pub.pem").write_text(PUBLIC_KEY)
    assert "encrypted" in cli.refused("export-evidence", "--db", url)
    cli.text("export-evidence", "--db", url, "--no-content", "-o", "all.jsonl")
    report = cli.json("verify", "--export", "all.jsonl", *KEYS)
    assert (report["ok"], report["records"], report["erased"]) == (True, 1, 1)


@pytest.mark.slow
def test_over_http_only_an_operator_gets_a_seal():
    with Orchestrator("sqlite://", evidence=EVIDENCE) as fsm:
        fsm.grant("pay", by="dana", expires=60)
        api = client(fsm)
        assert "operator" in refused(api.post("/api/seal", headers=signed("dana")), 403)
        seal = ok(api.post("/api/seal", headers=signed("ops", "operator", "acme")))["seal"]
        found = verify(fsm, PUBLIC_KEY, seal)
    assert (found.ok, found.records, found.unsealed, found.kept_seals) == (True, 1, 0, 1)
