"""JSON schemas as servers and generators write them, and arguments as models write them."""

import json
from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from decimal import Decimal
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, BeforeValidator, Field, Secret, SecretStr, field_serializer

from fsm_agent import Agent, Approval, Ask, InvalidInput, Orchestrator, Tool, tool
from fsm_agent.testing import ScriptedModel, say
from fsm_agent.values.schemas import validation
from tests.support.one_call import caller_of, object_of, received, result_of

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}
DRAFT_7 = "http://json-schema.org/draft-07/schema#"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "good", "bad"),
    [
        (TEXT | {"pattern": r"^\p{Lu}\p{Ll}+$"}, "Éva", "éva"),
        (TEXT | {"pattern": r"^\p{L}+\-\d$"}, "ß-1", "p{L}-1"),
        (TEXT | {"pattern": r"^(?<area>\d{3})-\k<area>$"}, "123-123", "123-456"),
        (TEXT | {"pattern": r"^[\w-.]+$"}, "a-b.c", "a b"),
        (TEXT | {"pattern": r"^\d+$"}, "12", "12\n"),
        (TEXT | {"pattern": r"^\d+$"}, "12", "١٢"),
        (TEXT | {"pattern": r"\A(?P<code>[A-Z]+)\Z"}, "EUR", "EURo"),
        (TEXT | {"pattern": r"^\p{N}$", "$schema": DRAFT_7}, "7", "x"),
        ({"patternProperties": {r"^\p{L}$": WHOLE}, "additionalProperties": False}, {"é": 1}, {"1": 1}),
        ({"patternProperties": {r"^\p{L}$": WHOLE}}, {"é": 1}, {"é": 1.5}),
        (TEXT | {"pattern": r"\A[\pL\w-.]+\z"}, "é-1.x", "p{L}"),
        ({"oneOf": [TEXT | {"nullable": True}, {"type": "null"}]}, None, 5),
        ({"$schema": DRAFT_7, "dependencies": {"a": ["b"]}}, {"a": 1, "b": 2}, {"a": 1}),
        ({"dependencies": {"a": ["b"]}, "required": None}, {"a": 1, "b": 2}, {"a": 1}),
        ({"$ref": DRAFT_7}, {"type": "string"}, {"type": 5}),
        ({"enum": ["open"], "nullable": True}, None, "shut"),
        ({"allOf": [TEXT], "nullable": True}, None, 5),
        ({"type": "array", "items": WHOLE | {"nullable": True}}, [1, None], [1.5]),
        ({"type": "number", "multipleOf": 0.01}, 1.15, 1.155),
        ({"type": "number", "minimum": 0, "exclusiveMinimum": True}, 0.5, 0),
        ({"type": "number", "maximum": 5, "exclusiveMaximum": False}, 5, 6),
        ({"type": "array", "items": [TEXT, WHOLE], "additionalItems": False}, ["a", 1], ["a", 1, 2]),
        (object_of(id=WHOLE | {"required": True}), {"id": 1}, {}),
        ({"type": "object", "properties": None, "required": None}, {}, []),
        (TEXT | {"examples": "lamp"}, "desk", 5),
        (TEXT | {"format": "date-time"}, "2031-03-04T10:00:00Z", "20310304"),
    ],
)
@pytest.mark.parametrize("behind_a_reference", [False, True])
def test_a_schema_takes_what_its_author_meant_and_no_more(rule, good, bad, behind_a_reference):
    schema = object_of(value=rule)
    if behind_a_reference:
        schema = object_of(value={"$ref": "#/components/schemas/V"}) | {
            "components": {"schemas": {"V": rule}}
        }
    assert received(schema, {"value": good}) == {"value": good}
    assert "invalid arguments: value" in received(schema, {"value": bad})


def test_a_schema_that_names_its_draft_keeps_the_extensions_behind_a_reference_to_itself():
    schema = object_of(name=TEXT | {"pattern": r"^\p{L}+$"}, next={"$ref": "#"}) | {"$schema": DRAFT_7}
    assert received(schema, {"next": {"name": "Zoë"}}) == {"next": {"name": "Zoë"}}


def test_a_pattern_that_is_none_in_any_language_is_refused_at_once():
    with pytest.raises(InvalidInput, match="not a valid JSON schema"):
        Tool.from_schema(object_of(name={"pattern": "(open"}), print)


@given(st.integers(-(10**12), 10**12), st.sampled_from([1, 5, 25]))
def test_a_price_is_a_multiple_exactly_when_its_cents_are(cents, step):
    schema = validation.Schema({"multipleOf": step / 100})
    assert schema.fits(schema.references.root, float(Decimal(cents) / 100)) == (cents % step == 0)


def test_only_defaults_that_fit_are_filled_in_behind_any_reference():
    page = object_of(size=WHOLE | {"default": 20}, start=WHOLE | {"default": "first"})
    schema = object_of(page={"$ref": "#/definitions/page"}, order={"enum": ["new"], "default": ""})
    assert received(schema | {"definitions": {"page": page}}, {"page": {}}) == {"page": {"size": 20}}


@pytest.mark.parametrize(
    ("rule", "sent", "meant"),
    [
        (WHOLE, "5", 5),
        ({"type": "number"}, "19.99", 19.99),
        ({"type": "boolean"}, "false", False),
        ({"type": "boolean"}, "True", True),
        ({"enum": [1, 2]}, "2", 2),
        ({"anyOf": [WHOLE, {"type": "null"}]}, "5", 5),
        ({"type": ["string", "integer"]}, "5", "5"),
        ({"type": "array", "items": WHOLE}, '["1", 2]', [1, 2]),
        (object_of(id=WHOLE, note=TEXT), '{"id": "1", "note": null}', {"id": 1}),
        (object_of(id=WHOLE, zip=TEXT), {"id": "1", "zip": "01234"}, {"id": 1, "zip": "01234"}),
    ],
)
def test_a_value_in_quotes_is_read_where_the_schema_wants_no_text(rule, sent, meant):
    assert json.dumps(received(object_of(value=rule), {"value": sent})) == json.dumps({"value": meant})


@pytest.mark.parametrize("sent", ["007", "1,000", "5 euros", "", "NaN", "1.5", "true"])
def test_text_that_is_not_plainly_an_integer_is_refused(sent):
    assert "is not of type" in received(object_of(count=WHOLE), {"count": sent})


@pytest.mark.slow
@given(st.decimals(allow_nan=False, allow_infinity=False, places=4), st.booleans())
def test_a_number_arrives_with_every_digit_or_not_at_all(amount, quoted):
    written = f'"{amount:f}"' if quoted else f"{amount:f}"
    got = received(object_of(amount={"type": "number"}), f'{{"amount": {written}}}')
    assert "more digits" in got or Decimal(str(got["amount"])) == amount


class Filter(BaseModel):
    words: list[str]
    limit: int = 10


@tool
def search(where: Filter, order: Literal[1, 2] = 1, tag: str | None = "all") -> str:
    return f"{where.words} {where.limit} {order} {tag}"


@pytest.mark.parametrize(
    "args",
    [
        {"where": {"words": ["a"], "limit": None}, "order": None, "tag": None},
        {"where": '{"words": "[\\"a\\"]"}', "order": "1", "tag": None},
        json.dumps(json.dumps({"where": {"words": ["a"]}, "tag": None})),
    ],
)
def test_a_function_takes_what_small_models_send_and_keeps_a_null_that_it_allows(args):
    assert result_of(search, args).content == "['a'] 10 1 None"


@pytest.mark.parametrize("nothing", ["", " ", "null", '""', "[]", '"{}"'])
def test_a_tool_without_parameters_takes_any_way_to_say_nothing(nothing):
    assert result_of(tool(lambda: "open", name="hours"), nothing).content == "open"


def test_null_for_a_required_parameter_is_refused():
    assert "where" in result_of(search, {"where": None}).content


@pytest.mark.parametrize("raw", [False, True])
def test_an_approvers_null_does_not_become_the_default(raw):
    def pay(amount: int = 500):
        raise AssertionError

    made = Tool(pay, object_of(amount=WHOLE | {"default": 500}) if raw else None, approval=True)
    with Orchestrator("sqlite://", agents=[caller_of(made, {"amount": 5})]) as fsm:
        (action,) = fsm.start("caller", "Pay").pending
        with pytest.raises(InvalidInput, match="amount"):
            fsm.approve(action.id, by="dana", args={"amount": None})


class Visit(BaseModel):
    day: date = Field(alias="on")


@tool
def book(
    start: datetime | None = None,
    at: time | None = None,
    visits: list[Visit] | None = None,
    days: set[datetime] | None = None,
    prices: dict[datetime, int] | None = None,
    own: Annotated[datetime, BeforeValidator(lambda text: datetime.strptime(text, "%Y%m%d"))] | None = None,
) -> str:
    return str(start or own)


@pytest.mark.parametrize(
    "args",
    [
        *(
            {"start": each}
            for each in ("20310304", "20310304.", 20310304, 2031, "203103041430", "2031030414", 4.3)
        ),
        {"at": 1430},
        {"visits": [{"on": 0}]},
        {"days": ["2031-03-04T00:00:00Z", "20310305"]},
        {"prices": {"20310304": 5}},
    ],
)
def test_a_bare_number_is_not_read_as_a_date_or_a_time(args):
    assert "is a bare number; write it in the form" in result_of(book, args).content


def test_a_unix_time_and_an_authors_own_format_are_still_read():
    assert result_of(book, {"start": 1930400000}).content == str(datetime.fromtimestamp(1930400000, UTC))
    assert result_of(book, {"own": "20310304"}).content == "2031-03-04 00:00:00"


def test_a_final_answer_with_a_bare_number_for_a_date_is_sent_back():
    agent = Agent("a", model=ScriptedModel([say('{"on": 0}'), say('{"on": "2031-03-04"}')]), output=Visit)
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        assert fsm.start("a", "When?").output == {"on": "2031-03-04"}


class Login(BaseModel):
    key: SecretStr
    pin: Secret[int] | None = None
    tries: int = 1


@pytest.mark.parametrize("tries", [1, "many"])
@pytest.mark.parametrize("encode", [dict, json.dumps])
def test_a_secret_is_masked_inside_json_text_and_in_any_secret_type(encode, tries):
    @tool
    def sign_in(login: Login) -> str:
        return f"{login.key.get_secret_value()} {login.pin.get_secret_value()}"

    agent = caller_of(sign_in, {"login": encode({"key": "hunter2", "pin": 975310, "tries": tries})})
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        run = fsm.follow_up(fsm.start("caller", "Use hunter2 and 975310", drive=False).id, "Go on")
    assert run.masked().messages[0].content == "Use ********** and **********"
    assert ("hunter2 975310" in run.messages[2].content) == (tries == 1)


class Order(BaseModel):
    quantity: Decimal
    iban: str = Field("on file", exclude=True)
    note: str | None = None

    @field_serializer("quantity")
    def rounded(self, value):
        return f"{value:.2f}"


def paused(connect, made, args):
    fsm = connect(caller_of(made, args))
    return fsm, *fsm.start("caller", "Go", run_id="r").pending


def test_an_approver_sees_what_a_model_class_would_drop_or_round(connect):
    @tool(approval=True)
    def sell(orders: list[Order]) -> None: ...

    _, action = paused(connect, sell, {"orders": [{"quantity": "0.0049", "iban": "XX99"}, {"quantity": 1}]})
    assert action.args["orders"] == [
        {"quantity": "0.0049", "note": None, "iban": "XX99"},
        {"quantity": "1.00", "note": None},
    ]


def test_an_iterable_reaches_every_condition_and_the_tool_whole(connect):
    rules = [Approval(when=lambda amounts: sum(amounts) > limit, roles=str(limit)) for limit in (9, 99)]  # noqa: B023

    @tool(approval=rules)
    def pay(amounts: Iterable[int]) -> str:
        return str(list(amounts))

    assert len(paused(connect, pay, {"amounts": [200, 300]})[1].policy) == 2
    assert result_of(tool(pay.function), {"amounts": [200, 300]}).content == "[200, 300]"


def test_defaults_that_an_edit_sends_back_unchanged_stay_unset(connect):
    @tool(approval=True)
    def update(where: Filter) -> str:
        return str(where.model_fields_set)

    fsm, action = paused(connect, update, {"where": {"words": ["a"]}})
    run = fsm.approve(action.id, by="dana", args={"where": action.args["where"] | {"words": ["b"]}})
    assert run.messages[2].content.startswith("{'words'}")


def test_an_edited_secret_goes_with_a_fork(connect):
    @tool(approval=Approval(quorum=2))
    def sign_in(user: str, key: SecretStr) -> None:
        used.append((user, key.get_secret_value()))

    used, (fsm, action) = [], paused(connect, sign_in, {"user": "ann", "key": "old-key"})
    fsm.approve(action.id, by="dana", args={"user": "bo", "key": "new-key"})
    (action,) = fsm.fork(fsm.fork("r").id).pending
    for name in "dana", "erin":
        fsm.approve(action.id, by=name)
    assert used == [("bo", "new-key")]


@pytest.mark.parametrize("raw", [False, True])
def test_a_secret_default_reaches_the_tool_and_nobody_else(connect, raw):
    def sign_in(key: Annotated[str, Field(json_schema_extra={"format": "password"})] = "hunter2") -> str:
        return f"{key} has {len(key)} letters"

    schema = object_of(key={"format": "password", "default": "hunter2"}) if raw else None
    fsm, action = paused(connect, Tool(sign_in, schema, approval=True), {})
    run = fsm.approve(action.id, by="dana")
    assert run.messages[2].content == "********** has 7 letters"
    assert "hunter2" not in action.model_dump_json()


def test_a_types_pattern_takes_the_letters_of_any_language_in_an_answer(connect):
    name = Annotated[str, Field(pattern=r"^\w[\w -]+$")]
    fsm, question = paused(connect, tool(lambda: Ask("Who?", name), name="ask"), {})
    with pytest.raises(InvalidInput):
        fsm.answer(question.id, "José!", by="dana")
    assert fsm.answer(question.id, "Émile-José", by="dana").state == "done"


def test_json_text_within_json_text_is_refused_past_the_limit_of_nesting():
    value = "[]"
    for _ in range(9):
        value = f"{'[' * 120}{json.dumps(value)}{']' * 120}"
    schema = object_of(tree={"$ref": "#/$defs/tree"})
    schema["$defs"] = {"tree": {"type": "array", "items": {"$ref": "#/$defs/tree"}}}
    assert "deeper than the limit" in received(schema, {"tree": value})
