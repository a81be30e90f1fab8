"""The adapters and the gateway find a call again by its key.

If a release made another key for the same call, a call that has run would be asked for and run again.
"""

import asyncio
import json
from pathlib import Path

import pytest

frameworks = pytest.importorskip(
    "tests.support.frameworks", reason="needs the extras of the three frameworks"
)

from fsm_agent import Orchestrator  # noqa: E402
from fsm_agent.gateway import config  # noqa: E402
from fsm_agent.store.random_keys import keyed_digest, random_key  # noqa: E402
from fsm_agent.values import data  # noqa: E402
from fsm_agent.values.records import run_id_of  # noqa: E402
from tests.support import gateway as support  # noqa: E402

shop, served_shop = support.shop, support.served_shop
pytestmark = pytest.mark.slow


def pay(amount: int) -> str:
    """Pay."""
    return "Paid."


def place_in_saved_state(framework, result):
    if framework == "pydantic-ai":
        return [result.all_messages()[1].timestamp.timestamp(), 0, "call_0", "pay"]
    if framework == "langchain":
        reply = result["messages"][1]
        return [reply.response_metadata["fsm_agent_reply"], reply.id, "call_0", "pay", None]
    notes = json.loads(result.to_state().to_string())["context"]["approvals"]["fsm_agent notes"]
    assert notes["rejection_messages"]["conversation"] == "chat-1"
    return [notes["rejection_messages"]["call call_0"], "pay"]


@pytest.mark.parametrize("framework", frameworks.FRAMEWORKS)
def test_the_key_of_a_frameworks_call_has_not_changed(tmp_path, framework):
    with Orchestrator("sqlite://") as fsm:
        agent = frameworks.FRAMEWORKS[framework](tmp_path, fsm, [pay], [[frameworks.call("pay", amount=9)]])
        agent.start()
        digest = data.digest(["chat-1", place_in_saved_state(framework, agent.result)])
        assert [each.run_id for each in fsm.pending()] == [run_id_of(f"{framework}/chat-1/{digest}")]


def test_the_key_and_the_agent_of_a_gateways_call_have_not_changed(shop, tmp_path):
    file = f'wait = 0\n[servers.shop]\n{shop.address}\nid = "till"'

    async def ask():
        async with (
            support.in_process(file, f"sqlite:///{tmp_path}/a.db") as gateway,
            gateway.client() as client,
        ):
            await client.call_tool("refund", {"order": "7"})
            return await gateway.pending(), random_key(gateway.fsm._setup.database, "", "gateway_key")

    action, key = asyncio.run(ask())
    source = f"shop@{keyed_digest(key, ['till'])[:12]}"
    series = keyed_digest(key, ["mcp:claude", "claude", source, "refund", {"order": "7"}])
    assert (action.run_id, action.agent) == (run_id_of(f"mcp/{series}/0"), f"tool:{source}/refund")


def test_what_identifies_a_gateways_server_has_not_changed():
    servers = {"a": {"command": ["till"], "env": {"A": "1"}}, "b": {"url": "http://b.invalid", "headers": {}}}
    assert [each.identity("host") for each in config.parse({"servers": servers}, Path("/shop")).servers] == [
        [["till"], {"A": "1"}, None, "host", "/shop"],
        ["http://b.invalid", None, {}],
    ]
    assert keyed_digest(b"key", {"b": 1, "a": ["é"]}) == "3d58b8c207b4d1680bcd436ccc6c7348"
