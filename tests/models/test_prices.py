"""The cost of a provider's reply, through the providers' real SDKs on loopback."""

import asyncio
from decimal import Decimal

import pytest

from fsm_agent import Agent, Orchestrator, Usage, tool
from fsm_agent.models.providers import ProviderModel
from tests.support.provider_server import Call, Stream
from tests.support.providers import ANTHROPIC, CHAT, GOOGLE, HELLO, OLLAMA, RESPONSES, each, serving

pytest.importorskip("pydantic_ai", reason="needs the 'models' extra")
pytestmark = [pytest.mark.filterwarnings("error::UserWarning"), pytest.mark.slow]


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def usage_of(server, model, *replies):
    server.script(*replies)
    return asyncio.run(ProviderModel(model).complete(HELLO)).usage


def listed_price(model, **tokens):
    import genai_prices

    provider, _, name = model.partition(":")
    usage = genai_prices.Usage(input_tokens=11, output_tokens=7, **tokens)
    return genai_prices.calc_price(usage, name, provider_id=provider).total_price


@each(RESPONSES, ANTHROPIC, GOOGLE)
def test_a_reply_has_its_models_price_with_cache_reads_at_their_own_rate(model, server):
    usage = usage_of(server, model, Stream("Hi", cached=8, model=model.partition(":")[2]))
    assert 0 < usage.cost == listed_price(model, cache_read_tokens=8) < listed_price(model)


def test_cache_writes_cost_more_and_are_not_cached_tokens(server):
    usage = usage_of(server, ANTHROPIC, Stream("Hi", cached=2, written=8, model="claude-sonnet-5-5"))
    assert (usage.input_tokens, usage.cached_tokens) == (11, 2)
    assert usage.cost == listed_price(ANTHROPIC, cache_read_tokens=2, cache_write_tokens=8)
    assert usage.cost > listed_price(ANTHROPIC, cache_read_tokens=2)


def test_each_request_of_one_call_is_priced_by_itself(server):
    priced = Stream("Hi", model="claude-sonnet-5-5")
    usage = usage_of(server, ANTHROPIC, Stream(""), priced)
    assert (usage.input_tokens, usage.cost, usage.known_cost) == (22, None, listed_price(ANTHROPIC))


def test_a_failed_reply_is_billed(server):
    server.script(Stream("We open at", ending="length", model="claude-sonnet-5-5"))
    with Orchestrator("sqlite://", agents=[Agent("a", model=ANTHROPIC)]) as fsm:
        assert fsm.start("a", "Hi").state == "failed"
        assert fsm.usage()["a"].cost == listed_price(ANTHROPIC)


def test_a_reply_that_leaves_its_usage_out_is_not_free(server):
    name, note = "gpt-6.1-terra", tool(lambda: "noted", name="note")
    server.script(Stream(Call("1", "note", "{}"), model=name), Stream("Hi", model=name, has_usage=False))
    with Orchestrator("sqlite://", agents=[Agent("a", model=CHAT, tools=[note])]) as fsm:
        run = fsm.start("a", "Hi")
        assert (run.state, run.usage.cost, run.usage.known_cost) == ("done", None, listed_price(RESPONSES))
        assert fsm.usage() == {"a": run.usage}


@pytest.mark.parametrize("first_has_usage", [True, False])
def test_a_call_has_no_known_cost_if_one_of_its_replies_leaves_its_usage_out(server, first_has_usage):
    name = "gpt-6.1-terra"
    empty = Stream("", model=name, has_usage=first_has_usage)
    usage = usage_of(server, CHAT, empty, Stream("Hi", model=name, has_usage=not first_has_usage))
    assert (usage.cost, usage.known_cost) == (None, listed_price(RESPONSES))


def test_a_local_model_has_no_price_until_it_is_given_one(server):
    from genai_prices.data_snapshot import DataSnapshot, get_snapshot, set_custom_snapshot
    from genai_prices.types import ClauseEquals, ModelInfo, ModelPrice, Provider

    reply = Stream("Hi", model="qwen3")
    assert usage_of(server, OLLAMA, reply) == Usage(input_tokens=11, output_tokens=7)

    price = ModelPrice(input_mtok=Decimal("0.10"), output_mtok=Decimal("0.40"))
    qwen = ModelInfo(id="qwen3", match=ClauseEquals(equals="qwen3"), prices=price)
    ours = Provider(id="ollama", name="Ours", api_pattern="http://localhost:11434", models=[qwen])
    set_custom_snapshot(DataSnapshot([ours, *get_snapshot().providers], from_auto_update=False))
    try:
        assert usage_of(server, OLLAMA, reply).cost == Decimal("0.0000039")
    finally:
        set_custom_snapshot(None)


def test_the_rejected_replies_of_a_fallback_chain_that_fails_are_billed():
    from pydantic_ai.messages import ModelResponse
    from pydantic_ai.models.fallback import FallbackModel
    from pydantic_ai.models.function import FunctionModel
    from pydantic_ai.usage import RequestUsage

    def rejects(response: ModelResponse) -> bool:
        return True

    # pydantic-ai judges only replies that are not streamed.
    model = FunctionModel(lambda *_: ModelResponse([], usage=RequestUsage(input_tokens=3, cost=Decimal(2))))
    chain = FallbackModel(model, model, fallback_on=rejects)
    with Orchestrator("sqlite://", agents=[Agent("a", model=chain, model_retries=0)]) as fsm:
        run = fsm.start("a", "Hi")
        assert (run.state, run.usage.cost) == ("failed", 4)


def test_a_fault_in_the_list_of_prices_loses_no_reply(server, monkeypatch, caplog):
    monkeypatch.setattr("pydantic_ai.messages.ModelResponse.cost", lambda response: None + 1)
    assert usage_of(server, ANTHROPIC, Stream("Hi")) == Usage(input_tokens=11, output_tokens=7)
    assert "cannot be priced" in caplog.text
