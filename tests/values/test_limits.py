import json
from decimal import Decimal
from itertools import repeat
from typing import Any

import pytest

from fsm_agent import Ask, InvalidInput, ToolContext, tool
from fsm_agent.testing import call, say
from tests.support.agents import QUESTION, raw_call, refused, results
from tests.support.agents import shop as shop

SIZE, DEPTH = 16 * 2**20, 128


def nested(levels, wrap=lambda inner: {"a": inner}, value=1):
    for _ in range(levels):
        value = wrap(value)
    return value


def circular():
    loop = []
    loop.append(loop)
    return loop


def doubling(levels):
    """Small in memory, and far too large as text."""
    return nested(levels, lambda inner: (inner, inner), "x" * 10_000)


def assert_survives(fsm, run):
    assert fsm.get(run.id) == run
    for value in [run, *fsm.actions(), *fsm.history(run.id)]:
        assert json.loads(value.model_dump_json()) == value.model_dump(mode="json")
        assert type(value).model_validate_json(value.model_dump_json()) == value


@pytest.mark.parametrize(
    "value",
    [nested(DEPTH - 1), nested(DEPTH - 1, lambda inner: [inner]), {"a\0": "\0 é 🙂"}, [2**80, 1e308, -0.5]],
    ids=["objects", "arrays", "NUL", "numbers"],
)
def test_values_at_the_limit_survive_everywhere(shop, connect, value):
    @tool(approval=True)
    def keep(value: Any, ctx: ToolContext) -> Any:
        ctx.vars["kept"] = value
        return [value]

    ask = tool(name="ask")(lambda: Ask("Well?", schema=Any))
    script = call("keep", value=value), call("keep", value=0), call("ask"), say(json.dumps([value]))
    agent = shop.agent(*script, tools=[keep, ask], output=list[Any])

    run = connect(agent).start("shop", [value], vars={"given": value})
    assert_survives(connect(), run)
    assert run.pending[0].args == {"value": value}
    run = connect(agent).approve(run.pending[0].id, by="dana")
    run = connect(agent).approve(run.pending[0].id, by="dana", args={"value": value})
    run = connect(agent).answer(run.pending[0].id, [value], by="sam")

    assert_survives(connect(), run)
    assert (run.input, run.output, run.vars) == ([value], [value], {"given": value, "kept": value})
    assert [json.loads(result.content) for result in results(run)[::2]] == [[value], [value]]


@pytest.mark.slow
def test_messages_at_the_size_limit_survive(shop, connect):
    text = "x" * SIZE
    fsm = connect(shop.agent(call("read"), tools=[tool(name="read")(lambda: text)]))
    run = connect().get(fsm.start("shop", text).id)
    assert [run.input == text, results(run)[0].content == text] == [True, True]
    assert len(run.model_dump_json()) > 2 * SIZE


TOO_MUCH = {
    "long": lambda: "x" * (SIZE + 1),
    "wide characters": lambda: "🙂" * (SIZE // 4 + 1),
    "deep": lambda: nested(DEPTH + 1),
    "very deep": lambda: nested(20_000, lambda inner: [inner]),
    "circular": circular,
    "doubling": lambda: doubling(100),
    "endless": lambda: {1: repeat("x" * 10_000)},
    "long number": lambda: 10**5000,
}


@pytest.mark.parametrize("kind", TOO_MUCH)
def test_a_command_past_a_limit_is_refused(shop, kind):
    @tool(approval=True)
    def keep(value: Any) -> Ask:
        return Ask("Well?", schema=Any)

    value = TOO_MUCH[kind]()
    fsm, run = shop.start(call("keep", value=1), tools=[keep])
    for attempt in (
        lambda: fsm.start("shop", value),
        lambda: fsm.start("shop", "help", vars={"value": value}),
        lambda: fsm.steer("r", value),
        lambda: fsm.follow_up("r", value),
        lambda: fsm.cancel("r", reason=value),
        lambda: fsm.reject(run.pending[0].id, by="dana", reason=value),
        lambda: fsm.approve(run.pending[0].id, by="dana", args={"value": value}),
    ):
        with refused(fsm, InvalidInput) as caught:
            attempt()
        assert len(str(caught.value)) < 2000
    (question,) = fsm.approve(run.pending[0].id, by="dana").pending
    with refused(fsm, InvalidInput):
        fsm.answer(question.id, value, by="sam")


@pytest.mark.parametrize(
    "reply",
    [
        lambda _: raw_call("note", '{"text": %s}' % ("[" * 100_000)),
        lambda _: call("note", text=nested(DEPTH * 3)),
        lambda _: call("note", text="x" * (SIZE + 1)),
        lambda _: call("note", text=object()),
        lambda _: say("x" * (SIZE + 1)),
    ],
    ids=["deep text", "deep", "long", "not JSON", "long reply"],
)
def test_a_reply_past_a_limit_runs_nothing_and_leaves_the_run_readable(shop, reply):
    fsm, run = shop.start(reply)
    assert run.state == "failed" or results(run)[0].is_error
    assert shop.ran == []
    assert_survives(fsm, run)


class Hostile:
    def __repr__(self):
        raise RuntimeError


RETURNED = {
    "NUL": (lambda: "a\0b", "a\0b"),
    "surrogate": (lambda: {"a\ud800": "b\udfff"}, "a"),
    "bytes": (lambda: b"\xff\x00paid", ""),
    "object": (lambda: {"id": 7, "raw": object()}, "object"),
    "no repr": (Hostile, "Hostile"),
    "None": (lambda: None, "null"),
    "NaN": (lambda: [float("nan"), float("inf")], "n"),
    "Decimal": (lambda: {"paid": Decimal("1.10")}, "1.10"),
    "odd keys": (lambda: {(1, 2): 3, None: 4}, "3"),
    "iterator": (lambda: map(str, [1, 2]), '["1","2"]'),
    "exception": (lambda: ValueError("returned"), "returned"),
} | {kind: (make, "") for kind, make in TOO_MUCH.items()}


@pytest.mark.parametrize("kind", RETURNED)
def test_whatever_a_tool_returns_it_is_recorded_as_having_happened(shop, kind):
    make, words = RETURNED[kind]
    fsm, run = shop.start(call("pay"), tools=[tool(name="pay", approval=True)(lambda: make())])
    run = fsm.approve(run.pending[0].id, by="dana")
    (result,) = results(run)
    assert (run.state, result.is_error) == ("done", False)
    assert words in result.content
    assert 0 < len(result.content.encode()) <= SIZE
    assert_survives(fsm, run)


@pytest.mark.parametrize("odd", ["a\0b", "a\ud800b"], ids=ascii)
def test_text_that_a_database_refuses_is_stored_wherever_it_turns_up(shop, connect, odd):
    @tool
    def broken(ctx: ToolContext) -> None:
        raise ValueError(odd)

    def fail(request):
        raise ValueError(odd)

    script = call("broken"), call("ask_human", question=odd), QUESTION, say(odd), fail
    fsm = connect(shop.agent(*script, tools=[broken]))
    run = fsm.start("shop", odd, run_id="r", vars={odd: odd})
    fsm.follow_up("r", odd)
    run = fsm.answer(run.pending[0].id, odd, by="sam")
    run = fsm.reject(run.pending[0].id, by="sam", reason=odd)
    assert (run.state, len(results(run))) == ("failed", 3)
    assert_survives(connect(), run)
