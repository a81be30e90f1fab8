"""No key reaches a log, a table, a repr, an error or a command's output, even a key that is malformed."""

import copy
import logging
import pickle
import traceback
from base64 import b64encode, urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from fsm_agent import Agent, Evidence, FsmAgentError, Memory, Orchestrator, ToolContext, tool
from fsm_agent.evidence import check_receipt, generate_encryption_key, generate_key, verify
from fsm_agent.testing import ScriptedModel, call, say
from tests.support import marked
from tests.support.frozen import letters
from tests.support.shell import cli  # noqa: F401

SIGNING_KEY, PUBLIC_KEY = generate_key()
ENCRYPTION_KEY = generate_encryption_key()
_PIECE = 12


def forms_of(secret):
    texts = secret.hex(), str(int.from_bytes(secret)), repr(secret)[2:]
    return [secret, b64encode(secret), urlsafe_b64encode(secret), *(each.encode() for each in texts)]


def assert_no_key(shown, *more_secrets):
    """Assert that no piece of a key is in `shown`, since an error may quote a text that it has shortened."""
    number = load_pem_private_key(SIGNING_KEY.encode(), None).private_numbers().private_value
    secrets = number.to_bytes(32), urlsafe_b64decode(ENCRYPTION_KEY), *more_secrets
    # The other characters of the PEM text encode its kind and the public key.
    private_part = "".join(SIGNING_KEY.splitlines()[1:-1])[48:90].encode()
    forms = [private_part, *(form for each in secrets for form in forms_of(each))]
    pieces = {form[at : at + _PIECE] for form in forms for at in range(0, len(form) - _PIECE + 1, 4)}
    text = shown if isinstance(shown, bytes) else shown.encode(errors="replace")
    assert [each for each in pieces if each in text] == []


def keys_in(keyring):
    return keyring.digest_key, *(each.secret for each in keyring.data_keys.values())


def printed(value, depth=6, seen=None):
    """Return the reprs of a value and of the objects that ours hold. A crash report may show any of them."""
    seen = set() if seen is None else seen
    if id(value) in seen or not depth or isinstance(value, str | bytes | type):
        return ""
    seen.add(id(value))
    inner = value if isinstance(value, tuple | list) else ()
    if type(value).__module__.startswith("fsm_agent"):
        inner = [*inner, *getattr(value, "__dict__", {}).values()]
    return " ".join([repr(value), *(printed(each, depth - 1, seen) for each in inner)])


def mistakes(key):
    middle = len(key) // 2
    damaged = key[:-4], key[:middle], key + key[5:], key[:middle] + "!" + key[middle:], f'"{key[3:]}"'
    return [*damaged, key[:-4].encode(), Path(key), [[key]], {key}, {key: 1}, bytearray(key.encode())]


def test_the_search_for_a_key_finds_one():
    for shown in SIGNING_KEY, ENCRYPTION_KEY[:20], repr(urlsafe_b64decode(ENCRYPTION_KEY)):
        with pytest.raises(AssertionError):
            assert_no_key(shown)


def test_no_log_table_repr_or_pickle_has_a_key(connect, url, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "sqlalchemy")
    contexts = []

    @tool(approval=True)
    def pay(ctx: ToolContext) -> str:
        contexts.append(ctx)
        raise ValueError(f"{ctx} {vars(ctx)} {ctx.receipt}")

    agent = Agent("a", model=ScriptedModel([call("pay"), say("Done.")]), tools=[pay], memory=Memory(letters))
    fsm = connect(agent, evidence=(evidence := Evidence(SIGNING_KEY)), encryption_keys=[ENCRYPTION_KEY])
    run = fsm.approve(fsm.start("a", "Go", user="ann").pending[0].id, by="dana")
    outputs = run, fsm.snapshot(run.id).dumps(), fsm.seal(), verify(fsm, PUBLIC_KEY)

    (ctx,), own = contexts, keys_in(fsm._process.database.keyring)
    assert_no_key(marked.image_of(url), *own)
    assert_no_key(caplog.text + str(outputs) + printed([fsm, evidence, ctx], depth=8), *own)
    for holder in ctx, ctx.memory, ctx._receipt, evidence, fsm._process.database.keyring:
        for dump in pickle.dumps, copy.deepcopy, asdict:
            with suppress(TypeError, AttributeError, pickle.PicklingError):
                made = dump(holder)
                assert_no_key(made if isinstance(made, bytes) else repr(made), *own)


@pytest.mark.parametrize("key", [SIGNING_KEY, ENCRYPTION_KEY], ids=["signing", "encryption"])
def test_no_error_quotes_a_key_that_is_malformed_or_in_the_wrong_place(key, sqlite_url):
    with Orchestrator(sqlite_url, encryption_keys=[generate_encryption_key()]) as fsm:
        uses = [
            Evidence,
            lambda given: Evidence(SIGNING_KEY, older_keys=given),
            lambda given: Orchestrator(sqlite_url, encryption_keys=given),
            lambda given: Orchestrator(sqlite_url, evidence=given),
            lambda given: check_receipt("a.b.c", given, tool="pay", args={}),
            lambda given: verify(fsm, given),
        ]
        errors = []
        for use in uses:
            for given in key, *mistakes(key):
                try:
                    use(given)
                except FsmAgentError as error:
                    errors += traceback.format_exception(error)
    assert len(errors) > len(uses) * len(mistakes(key))
    assert_no_key("".join(errors))


@pytest.mark.slow
@pytest.mark.parametrize("key", [SIGNING_KEY, ENCRYPTION_KEY], ids=["signing", "encryption"])
def test_no_command_prints_a_key_that_is_malformed_or_in_the_wrong_variable(cli, monkeypatch, key):  # noqa: F811
    Orchestrator("sqlite:///keyed.db", encryption_keys=[generate_encryption_key()]).close()
    monkeypatch.delenv("FSM_AGENT_APP")
    for name in "EVIDENCE_KEY", "EVIDENCE_OLDER_KEYS", "ENCRYPTION_KEYS":
        for variable in f"FSM_AGENT_{name}", f"FSM_AGENT_{name}_FILE":
            for given in key, *(each for each in mistakes(key) if isinstance(each, str)):
                with monkeypatch.context() as environment:
                    environment.setenv(variable, given)
                    for command in ["runs"], ["db", "rekey"]:
                        result = cli("--db", "sqlite:///keyed.db", *command)
                        assert result.status != 0
                        assert_no_key(result.out + result.err)
    assert_no_key(cli("--db", "sqlite:///keyed.db", "verify", f"--public-key={key}").err)
