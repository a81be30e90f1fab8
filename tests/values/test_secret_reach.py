"""A secret stays masked behind any reference, in every related run, and after clean-up."""

import json
import re
from decimal import Decimal
from functools import partial
from itertools import product
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, SecretStr
from sqlalchemy import create_engine, text

from fsm_agent import Approval, Ask, InMemoryCheckpointer, InvalidInput, Snapshot, Tool, audit, tool
from fsm_agent.testing import call, say
from fsm_agent.values import data, results
from fsm_agent.values.masking import SecretSet
from tests.support.agents import QUESTION, refused
from tests.support.agents import shop as shop
from tests.support.web import client

MASK, SECRET = "**********", "correct-horse"
PASSWORD = {"type": "string", "format": "password"}
DRAFT_7 = "http://json-schema.org/draft-07/schema#"
REPEAT = call("ask_human", question=f"Is {SECRET} right?")


def key(schema, **root):
    return {"properties": {"key": schema}, **root}


SCHEMAS = {
    "definitions": (key({"$ref": "#/definitions/k"}, definitions={"k": PASSWORD}), SECRET),
    "components": (key({"$ref": "#/components/schemas/k"}, components={"schemas": {"k": PASSWORD}}), SECRET),
    "escaped pointer": (key({"$ref": "#/$defs/a~1b%20c"}, **{"$defs": {"a/b c": PASSWORD}}), SECRET),
    "a sibling": ({"properties": {"key": {"$ref": "#/properties/old"}, "old": PASSWORD}}, SECRET),
    "anchor": (key({"$ref": "#k"}, **{"$defs": {"k": {"$anchor": "k", **PASSWORD}}}), SECRET),
    "dynamic": (key({"$dynamicRef": "#k"}, **{"$defs": {"k": {"$dynamicAnchor": "k", **PASSWORD}}}), SECRET),
    "id": (key({"$ref": "urn:k"}, **{"$defs": {"k": {"$id": "urn:k", **PASSWORD}}}), SECRET),
    "the root": ({"properties": {"key": {"$ref": "#"}, "pin": PASSWORD}}, {"pin": SECRET}),
    "at the top": ({"$ref": "#/$defs/body", "$defs": {"body": key(PASSWORD)}}, SECRET),
    "allOf": ({"allOf": [key(PASSWORD)]}, SECRET),
    "then": ({"if": {"required": ["key"]}, "then": key(PASSWORD)}, SECRET),
    "dependent": ({"dependentSchemas": {"key": key(PASSWORD)}}, SECRET),
    "additional": ({"additionalProperties": PASSWORD}, SECRET),
    "pattern": ({"patternProperties": {"^k": PASSWORD}}, SECRET),
    "unevaluated": ({"unevaluatedProperties": PASSWORD}, SECRET),
    "old tuple": (key({"items": [{}, PASSWORD]}, **{"$schema": DRAFT_7}), ["ann", SECRET]),
    "a whole object": (key({"type": "object", "writeOnly": True}), {"token": SECRET}),
}


def everything_shown(fsm, run_id):
    web = client(fsm)
    paths = f"/runs/{run_id}", f"/api/runs/{run_id}", f"/api/runs/{run_id}/history", "/api/actions?status=any"
    values = fsm.get(run_id).masked(), *fsm.history(run_id), *fsm.pending(), *audit.records(fsm)
    return "".join([*(web.get(each).raise_for_status().text for each in paths), *map(repr, values)])


@pytest.mark.parametrize(("schema", "value"), SCHEMAS.values(), ids=SCHEMAS)
def test_a_secret_is_masked_however_its_schema_marks_it(shop, schema, value):
    got = []
    log_in = Tool.from_schema(schema, lambda key: got.append(key), name="log_in", approval=True)
    fsm, run = shop.start(call("log_in", key=value), REPEAT, tools=[log_in])
    assert SECRET not in repr([run.pending, run.masked()])

    run = fsm.approve(run.pending[0].id, by="dana")

    assert got == [value]
    assert SECRET not in repr([run.pending, run.masked()])


def test_a_body_that_is_write_only_as_a_whole_is_still_shown_to_its_approver(shop):
    schema = {"writeOnly": True, "properties": {"amount": {}, "key": PASSWORD}}
    pay = Tool.from_schema(schema, lambda **_: None, name="pay", approval=True)
    _, run = shop.start(call("pay", amount=5, key=SECRET), tools=[pay])
    assert run.pending[0].args == {"amount": 5, "key": MASK}


def log_in(password: SecretStr) -> str:
    return "in"


def ask_pin() -> Ask:
    return Ask("The PIN?", SecretStr)


def learn_secret(fsm, source, **options):
    """Starts the agent `shop`, whose first call has or asks for the secret."""
    run = fsm.start("shop", "Hello", **options)
    return fsm.answer(run.pending[0].id, SECRET, by="ann") if source == "answer" else run


SOURCES = {"argument": call("log_in", password=SECRET), "answer": call("ask_pin")}


@pytest.mark.slow
@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("knows", ["parent", "child"])
def test_a_family_shares_its_secrets(shop, connect, source, knows):
    script, tools, told = [SOURCES[source], say("ok")], [log_in, ask_pin], []
    child = shop.agent(*(script if knows == "child" else [REPEAT]), name="child", tools=tools).as_tool()
    delegate = call("child", input="Go")
    steps = [delegate, REPEAT] if knows == "child" else [SOURCES[source], delegate]
    fsm = connect(shop.agent(*steps, tools=[*tools, child]), notify=[told.append])

    (question,) = learn_secret(fsm, source).pending
    fsm.work(until_idle=True)

    assert question.prompt == told[-1].prompt == f"Is {MASK} right?"
    assert SECRET not in everything_shown(fsm, question.run_id) + repr(told)


@pytest.mark.parametrize("source", SOURCES)
def test_a_sessions_secrets_outlive_their_run_and_go_with_the_session(shop, connect, clock, url, source):
    first, later = shop.agent(SOURCES[source], tools=[log_in, ask_pin]), shop.agent(REPEAT, name="later")
    fsm = connect(first, later, clock=clock, retention=60)
    learn_secret(fsm, source, session_id="chat")
    clock.advance(120)
    assert fsm.gc().runs == 1

    run = fsm.start("later", "Again", session_id="chat")

    assert SECRET not in everything_shown(fsm, run.id) + client(fsm).get("/api/sessions/chat").text
    assert SECRET in fsm.tenant("other").start("later", "Again", session_id="chat").pending[0].prompt
    fsm.cancel(run.id)
    fsm.delete_session("chat")
    assert stored_secrets(url) == 0


def stored_secrets(url):
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.connect() as connection:
        count = connection.scalar(text("SELECT count(*) FROM fsm_agent_secrets"))
    engine.dispose()
    return count


def test_a_removed_run_leaves_no_secret_behind(shop, connect, url):
    fsm = connect(shop.agent(SOURCES["argument"], tools=[log_in]))
    fsm.start("shop", "Hello", user="ann")
    assert stored_secrets(url) == 1
    fsm.delete_user("ann")
    assert stored_secrets(url) == 0


@pytest.mark.slow
@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("how", ["fork", "rewind", "restore elsewhere"])
def test_a_copy_of_a_run_masks_what_the_run_did(shop, source, how):
    fsm = shop.open(shop.agent(SOURCES[source], REPEAT, tools=[log_in, ask_pin]))
    run = learn_secret(fsm, source)
    if how == "restore elsewhere":
        snapshot = Snapshot.loads(fsm.snapshot(run.id).dumps())
        copy = (fsm := shop.open()).restore(snapshot)
    else:
        copy = getattr(fsm, how)(run.id, run.version)
    assert SECRET not in everything_shown(fsm, copy.id)


def test_a_snapshot_carries_no_secret_of_another_run(shop):
    fsm = shop.open(shop.agent(SOURCES["argument"], tools=[log_in]), shop.agent(QUESTION, name="later"))
    fsm.start("shop", "Hello", session_id="chat")
    assert SECRET not in fsm.snapshot(fsm.start("later", "Again", session_id="chat").id).dumps()


class Login(BaseModel):
    password: SecretStr


@pytest.mark.parametrize("where", ["vars", "output"])
def test_a_secret_of_the_vars_or_output_type_is_masked(shop, where):
    fsm = shop.open(shop.agent(say(json.dumps({"password": SECRET})), **{where: Login}))
    run = fsm.start("shop", "Hello", vars={"password": SECRET} if where == "vars" else None)
    assert SECRET not in everything_shown(fsm, run.id)


@pytest.mark.parametrize("before", [MASK, f"{MASK}\nMonday"])
@pytest.mark.parametrize("after", [MASK + "*", f"{MASK}\nFriday"])
def test_asterisks_beside_a_secret_are_ordinary_text(shop, before, after):
    got = []

    @tool(approval=True)
    def post(lines: list[str], password: SecretStr) -> None:
        got.append((lines, password.get_secret_value()))

    fsm, run = shop.start(call("post", lines=[before, before], password=SECRET), tools=[post])
    edit = {"lines": [after, MASK, after], "password": MASK}
    fsm.approve(run.pending[0].id, by="dana", args=edit)

    assert got == [([after, MASK, after], SECRET)]
    assert fsm.approve(run.pending[0].id, by="dana", args=edit).state == "done"


def test_a_mask_under_a_new_key_is_not_sent_as_the_secret(shop):
    @tool(approval=True)
    def store(keys: dict[str, SecretStr]) -> None: ...

    fsm, run = shop.start(call("store", keys={"old": SECRET}), tools=[store])
    with refused(fsm, InvalidInput, "give the secret itself"):
        fsm.approve(run.pending[0].id, by="dana", args={"keys": {"new": MASK}})


@pytest.mark.parametrize(
    ("kind", "proposed", "sent", "is_edit"),
    [
        (Decimal, "100.00", "100", False),
        (Decimal, "100.00", 100, False),
        (list[Decimal], ["1.50"], ["1.5"], False),
        (float, 100, "1e2", False),
        (Decimal, "100.00", "100.01", True),
        (str, "007", "7", True),
        (int | bool, 1, True, True),
        (SecretStr, SECRET, SECRET, False),
        (SecretStr, SECRET, "another one", True),
    ],
)
def test_only_a_change_in_value_is_an_edit(shop, kind, proposed, sent, is_edit):
    @tool(approval=Approval(quorum=2))
    def pay(amount: kind) -> None: ...

    fsm, run = shop.start(call("pay", amount=proposed), tools=[pay])
    fsm.approve(run.pending[0].id, by="dana")
    run = fsm.approve(run.pending[0].id, by="erin", args={"amount": sent})
    assert run.state == ("awaiting_input" if is_edit else "done")


def test_an_approved_edit_has_the_prompt_of_what_runs_and_the_audit_that_which_was_seen(shop):
    pay = tool(lambda amount: None, name="pay", approval=Approval(prompt="Pay {amount}?"))
    fsm, run = shop.start(call("pay", amount=900), tools=[pay])
    fsm.approve(run.pending[0].id, by="dana", args={"amount": 90})

    assert fsm.action(run.pending[0].id).prompt == "Pay 90?"
    assert [each.prompt for each in audit.records(fsm)] == ["Pay 900?"]
    assert fsm.snapshot("r", run.version).pending == run.pending


WRITINGS = [str, json.dumps, repr, quote, quote_plus, lambda secret: quote(secret, safe="")]
WRITINGS += [lambda secret: repr(secret.encode())[1:], lambda secret: repr(f'"{secret}')]
WRITINGS += [partial(quote, safe=safe) for safe in ("'%", " \\/", '"')] + [partial(quote_plus, safe="'%")]
WRITINGS += [lambda secret: re.sub("%..", lambda escape: escape[0].lower(), quote(secret))]
WRITINGS += [
    lambda secret, outer=outer, inner=inner: outer(inner(secret)[1:-1])
    for outer, inner in product([json.dumps, repr], repeat=2)
]
SECRETS = st.text("ab'\"\\ /\né%", min_size=4, max_size=40)


@settings(max_examples=150)
@given(st.lists(st.tuples(SECRETS, st.sampled_from(WRITINGS)), min_size=1, max_size=4), st.booleans())
def test_every_writing_of_every_secret_is_hidden_and_other_text_stays(writings, among_many):
    secrets = SecretSet(f"{number:04}-key" for number in range(300 * among_many))
    assert secrets.hide("nothing") == "nothing"
    secrets = secrets.plus(secret for secret, _ in writings)

    parts = secrets.hide("<|>".join(write(secret) for secret, write in writings)).split("<|>")

    assert len(parts) == len(writings)
    assert all(MASK in part and set(part) <= set("*'\"") for part in parts)


@pytest.mark.parametrize(
    ("secret", "written"),
    [
        ("P@ssw0rd!2027", "P%40ssw0rd!2027"),
        ("Grüße 2027!", "Gr%C3%BC%C3%9Fe%202027!"),
        ("50%25 off!", "50%25%20off!"),
        ("Grüße2027", r"Gr\\u00fc\\u00dfe2027"),
        ("a&b😀c", r"a\u0026b\ud83d\ude00c"),
        ("wJalr/K7MDENG", r"wJalr\/K7MDENG"),
    ],
)
def test_an_escaped_secret_is_hidden_and_the_escapes_around_it_stay(secret, written):
    secrets, around = SecretSet([secret]), r"%20%C3%A9\\ {} %2F\" {}"
    assert secrets.hide(around.format(written, written)) == around.format(MASK, MASK)
    assert secrets.found_in([written]) == {secret}


def test_a_validation_error_inside_a_tool_does_not_read_like_an_invalid_argument(shop):
    class Receipt(BaseModel):
        amount: int

    def pay(amount: int):
        return Receipt.model_validate({})

    _, run = shop.start(call("pay", amount=5), tools=[pay])

    (result,) = (each.content for each in run.messages if each.role == "tool")
    assert result == "ValidationError: amount: Field required"


def test_a_checkpointers_error_is_logged_with_the_secrets_masked(shop, caplog):
    class Quoting(InMemoryCheckpointer):
        def put(self, thread_id, snapshot):
            raise OSError(f"cannot store {snapshot.messages[1].calls[0].args}")

    def pay(key: SecretStr): ...

    fsm = shop.open(shop.agent(call("pay", key=SECRET), tools=[pay]), checkpointer=Quoting())
    fsm.start("shop", "help")
    fsm.close()

    assert f"cannot store {{'key': '{MASK}'}}" in caplog.text and SECRET not in caplog.text


def test_a_secret_that_was_cut_short_is_hidden_and_a_text_that_only_begins_like_it_is_not():
    secrets = SecretSet(["-----BEGIN PRIVATE KEY-----\nMIIEvQIBADANBgkqhkiG9w0B"])
    assert secrets.hide("got -----BEGIN PRIVATE KEY-----\nMIIE… twice") == f"got {MASK} twice"
    assert (
        secrets.hide("It has -----BEGIN PRIVATE KEY----- first") == "It has -----BEGIN PRIVATE KEY----- first"
    )


@pytest.mark.parametrize("secret", [SECRET, "sk_live_ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
def test_a_secret_is_hidden_wherever_it_was_cut(secret):
    secrets = SecretSet([secret])
    for kept in range(4, len(secret)):
        cut = data.clip(f"got {secret} twice", 5 + kept)
        assert (secrets.hide(cut), secrets.found_in([cut])) == (f"got {MASK}", {secret})
    assert secrets.hide(data.outline("x" * 490 + secret * 9)) == f"'{'x' * 490}{MASK}"
    result = results.readable("x" * (data.MAX_BYTES - 108) + secret + "y" * 200)
    assert secrets.hide(result[-200:]).lstrip("x").startswith(f"{MASK}\n[cut here")


@pytest.mark.parametrize("kept", [2, 9])
def test_the_long_error_of_a_tool_is_masked_before_it_is_cut(shop, kept):
    def pay(key: SecretStr):
        raise OSError("x" * (3990 - kept) + key.get_secret_value() + "y" * 99)

    _, run = shop.start(call("pay", key=SECRET), tools=[pay])

    (result,) = (each.content for each in run.messages if each.role == "tool")
    assert result.endswith(f"x{'*' * kept}…")
