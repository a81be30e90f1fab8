"""Keys reach a process that has no app from files or the environment, and `keygen` makes them."""

import os
import re
import stat
from pathlib import Path

import pytest

from fsm_agent import MissingKey, Orchestrator, ToolContext, tool
from fsm_agent.cli.keys import naming_the_variable
from fsm_agent.crypto.signing import needs_signing_key
from fsm_agent.evidence import Evidence, check_receipt, generate_encryption_key, generate_key
from fsm_agent.store import keyring
from tests.support import shell, web
from tests.support.shell import DB

cli = shell.cli

PRIVATE, PUBLIC = generate_key()
KEY = "FSM_AGENT_EVIDENCE_KEY"


@tool(approval=True)
def pay(ctx: ToolContext, amount: int) -> str:
    return check_receipt(ctx.receipt, PUBLIC, tool="pay", args={"amount": amount}).approved_by[0]


def paused(**keys):
    with Orchestrator(DB, **keys) as fsm:
        return fsm.submit(pay, {"amount": 5}, key="k").pending[0].id


def result(**keys):
    with Orchestrator(DB, **keys) as fsm:
        return fsm.submit(pay, {"amount": 5}, key="k").result


def test_keygen_writes_a_pair_whose_private_key_only_its_owner_reads_and_replaces_nothing(cli):
    said = cli.text("keygen")
    private, public = Path("signing-key.pem"), Path("signing-key.pub.pem")
    assert str(public) in said and "PRIVATE" not in said
    assert [stat.S_IMODE(each.stat().st_mode) for each in (private, public)] == [0o600, 0o644]
    signer = Evidence(private).signer
    assert signer.key_id in repr(Evidence(PRIVATE, older_keys=public).signer)

    before = private.read_text()
    assert "exists" in cli.refused("keygen") and private.read_text() == before
    private.unlink()
    assert "signing-key.pub.pem' exists" in cli.refused("keygen") and not private.exists()
    assert "cannot write" in cli.refused("keygen", "-o", "no/such.pem")
    assert "name of a file" in cli.refused("keygen", "-o", ".")


def test_keygen_prints_a_key_only_if_it_is_asked_to(cli):
    printed = cli.text("keygen", "-o", "-")
    assert printed.index("BEGIN PRIVATE KEY") < printed.index("BEGIN PUBLIC KEY")
    assert not list(Path().glob("*.pem"))


@pytest.mark.parametrize("form", ["file", pytest.param("one line", marks=pytest.mark.slow)])
def test_a_vote_with_db_is_signed_by_the_key_of_the_environment(cli, monkeypatch, form):
    approve = "approve", paused(evidence=Evidence(PRIVATE)), "--by", "dana", "--db", DB
    assert f"set {KEY} or {KEY}_FILE" in cli.refused(*approve)

    if form == "file":
        Path("key.pem").write_text(PRIVATE, encoding="utf-16", newline="\r\n")
        monkeypatch.setenv(f"{KEY}_FILE", "key.pem")
    else:
        monkeypatch.setenv(KEY, PRIVATE.replace("\n", "\\n"))
    cli.text(*approve)
    assert result(evidence=Evidence(PRIVATE)) == "dana"


def test_the_constructor_reads_no_environment(cli, monkeypatch):
    action_id = paused(evidence=Evidence(PRIVATE))
    monkeypatch.setenv(KEY, PRIVATE)
    with Orchestrator(DB) as fsm, pytest.raises(MissingKey):
        fsm.approve(action_id, by="dana")
    assert "signing key" in cli.refused("approve", action_id, "--by", "dana")


def test_older_keys_and_calls_reach_the_orchestrator(monkeypatch):
    from fsm_agent.cli import keys

    older = [generate_key()[1] for _ in range(2)]
    monkeypatch.setenv(KEY, PRIVATE)
    monkeypatch.setenv("FSM_AGENT_EVIDENCE_OLDER_KEYS", "".join(older))
    monkeypatch.setenv("FSM_AGENT_EVIDENCE_CALLS", "all")
    evidence = keys.orchestrator_options()["evidence"]
    assert (evidence.calls, repr(evidence.signer)) == (
        "all",
        repr(Evidence(PRIVATE, older_keys=older).signer),
    )


@pytest.mark.slow
def test_encryption_keys_come_newest_first_from_a_file_or_a_variable(cli, monkeypatch):
    assert "Back it up" in cli.text("keygen", "--encryption")
    assert stat.S_IMODE(os.stat("encryption-key.txt").st_mode) == 0o600
    old, new = Path("encryption-key.txt").read_text().strip(), generate_encryption_key()
    paused(encryption_keys=[old])
    assert "FSM_AGENT_ENCRYPTION_KEYS_FILE" in cli.refused("pending", "--db", DB)

    monkeypatch.setenv("FSM_AGENT_ENCRYPTION_KEYS", new)
    assert new not in cli.refused("pending", "--db", DB)
    monkeypatch.setenv("FSM_AGENT_ENCRYPTION_KEYS", f"{new},{old}")
    assert cli.json("pending", "--db", DB)[0]["args"] == {"amount": 5}

    monkeypatch.delenv("FSM_AGENT_ENCRYPTION_KEYS")
    Path("keys").write_text(f"# The newest\n{new}\n\n{old}  # until the rekey\n")
    monkeypatch.setenv("FSM_AGENT_ENCRYPTION_KEYS_FILE", "keys")
    assert cli.json("pending", "--db", DB)[0]["args"] == {"amount": 5}


@pytest.mark.slow
def test_of_the_commands_only_rekey_turns_encryption_on(cli, monkeypatch, caplog):
    paused(encryption_keys=None)
    monkeypatch.setenv("FSM_AGENT_ENCRYPTION_KEYS", generate_encryption_key())
    (action,) = cli.json("pending", "--db", DB)
    cli.text("approve", action["id"], "--by", "dana", "--db", DB)
    assert "the keys are not used" in caplog.text
    with Orchestrator(DB, encryption_keys=None) as fsm:
        assert fsm.actions()[0].status == "approved"
    cli.text("db", "rekey", "--db", DB)
    with pytest.raises(MissingKey):
        Orchestrator(DB, encryption_keys=None)


def test_the_variable_is_chosen_by_the_kind_of_key_and_not_by_the_errors_words():
    for error, named in (needs_signing_key("run encrypt-1"), [KEY]), (keyring.lost(), []):
        with pytest.raises(MissingKey) as raised, naming_the_variable():
            raise error
        assert re.findall(r"set (FSM\w+)", str(raised.value)) == named


@pytest.mark.slow
def test_a_wrong_setting_is_refused_and_no_key_is_quoted(cli, monkeypatch):
    paused()
    for variables, problem in [
        ({KEY: ""}, f"{KEY} is empty"),
        ({f"{KEY}_FILE": ""}, f"{KEY}_FILE is empty"),
        ({f"{KEY}_FILE": PRIVATE}, "cannot read the signing key file"),
        ({KEY: PRIVATE, f"{KEY}_FILE": "key.pem"}, "not both"),
        ({KEY: PUBLIC}, "not the public one"),
        ({KEY: PRIVATE[:-60]}, "PEM"),
        ({KEY: PRIVATE, "FSM_AGENT_EVIDENCE_CALLS": "some"}, "decided, all"),
        ({"FSM_AGENT_EVIDENCE_OLDER_KEYS": PUBLIC}, "go with a signing key"),
        ({"FSM_AGENT_ENCRYPTION_KEYS": " , "}, "is empty"),
        ({"FSM_AGENT_ENCRYPTION_KEYS": PRIVATE}, "encryption key"),
    ]:
        with monkeypatch.context() as patch:
            for name, value in variables.items():
                patch.setenv(name, value)
            said = cli.refused("pending", "--db", DB)
        assert problem in said and PRIVATE.splitlines()[2][:16] not in said


@pytest.mark.slow
def test_a_server_without_the_key_says_so_in_the_api_and_in_the_inbox(cli):
    action_id = paused(evidence=Evidence(PRIVATE))
    with Orchestrator(DB) as fsm:
        client = web.client(fsm)
        assert "MissingKey: " in web.refused(client.post(f"/api/actions/{action_id}/approve"), 503)
        page = client.get(f"/actions/{action_id}")
        fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
        answer = client.post(f"/actions/{action_id}", data=fields | {"do": "approve"})
        assert answer.status_code == 503
        assert "started without a key" in web.words_of(answer.text)
        assert fsm.action(action_id).status == "pending"
