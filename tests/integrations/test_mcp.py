"""MCP tools, against real server processes. A stdio server is slow to start, so HTTP has most tests."""

import asyncio
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from fsm_agent import (
    Agent,
    Approval,
    AsyncOrchestrator,
    File,
    InDoubt,
    InvalidInput,
    NotAllowed,
    Orchestrator,
)
from fsm_agent.testing import ScriptedModel, call, say
from tests.support.children import in_child
from tests.support.servers import HOST, free_port, wait_until

pytest.importorskip("mcp", reason="needs the 'mcp' extra")

from fsm_agent.integrations.mcp import McpError, amcp_tools, mcp_tools

SCRIPT = Path(__file__).parents[1] / "support" / "mcp_server.py"


class Shop:
    def __init__(self, folder, port=None):
        self.folder, self.command = folder, [sys.executable, SCRIPT, folder]
        self.address = f"http://{HOST}:{port}/mcp" if port else self.command

    def notes(self, name="ledger"):
        return (self.folder / name).read_text().splitlines() if (self.folder / name).exists() else []


@contextmanager
def stdio(folder):
    yield (shop := Shop(folder))
    for pid in shop.notes("pids"):
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


@contextmanager
def http(folder):
    def listens():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex((HOST, port)) == 0

    shop = Shop(folder, port := free_port())
    with subprocess.Popen([*shop.command, str(port)]) as process:
        try:
            wait_until(listens)
            yield shop
        finally:
            process.kill()


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with http(tmp_path_factory.mktemp("shop")) as shop:
        yield shop


@pytest.fixture
def shop(shared):
    (shared.folder / "ledger").unlink(missing_ok=True)
    return shared


@pytest.fixture(params=["stdio", "http"])
def either(request, tmp_path):
    if request.param == "http":
        yield request.getfixturevalue("shop")
    else:
        with stdio(tmp_path) as shop:
            yield shop


def agent(tools, *replies):
    return Agent("a", model=ScriptedModel([*replies, say("Done.")]), tools=tools)


def play(tools, reply):
    with Orchestrator("sqlite://", agents=[agent(tools, reply)]) as fsm:
        return fsm.start("a", "Go")


def approve_elsewhere(url, address):
    with Orchestrator(url, agents=[agent(mcp_tools(address), call("refund", order="A"))]) as fsm:
        return fsm.approve(fsm.pending()[0].id, by="dana", args={"amount": 3})


@pytest.mark.slow
def test_a_call_waits_for_approval_and_goes_on_in_a_new_process(either, sqlite_url):
    with Orchestrator(
        sqlite_url, agents=[agent(mcp_tools(either.address), call("refund", order="A"))]
    ) as fsm:
        (action,) = fsm.start("a", "Go").pending
    assert (action.args, either.notes()) == ({"order": "A"}, [])

    run = in_child(approve_elsewhere, sqlite_url, either.address)
    assert (run.state, either.notes()) == ("done", ["A 3"])
    assert run.messages[2].content.startswith("sent")


@pytest.mark.slow
def test_async_code_gets_tools_with_names_that_a_model_can_call(either):
    settings = (
        {"headers": {"x-shop": "Oslo"}} if isinstance(either.address, str) else {"env": {"SHOP": "Oslo"}}
    )

    async def main():
        (find,) = await amcp_tools(either.address, only="orders.find", approval=False, **settings)
        async with AsyncOrchestrator("sqlite://", agents=[agent([find], call(find.name))]) as fsm:
            return find.name, await fsm.start("a", "Go")

    name, run = asyncio.run(main())
    assert name == "orders_find_0a9330a9"  # paused runs hold this name, so it must never change
    assert (run.messages[2].content, run.messages[2].files) == ("Oslo", [File(b"png", "image/png").ref])


@pytest.mark.slow
def test_the_sync_form_works_under_a_running_loop_and_takes_a_prefix(shop):
    async def main():
        return mcp_tools(shop.address, prefix="x" * 58)

    refund, find, _ = asyncio.run(main())
    assert (refund.name, refund.description) == ("x" * 58 + "refund", "Send money back.")
    assert len(find.name) == 64


def test_hints_count_only_if_they_are_trusted(shop):
    def traits(**settings):
        tools = mcp_tools(shop.address, **settings)
        return [(bool(each.approval), each.safety.read_only, each.safety.idempotent) for each in tools]

    gated = True, False, False
    assert traits() == [gated] * 3
    assert traits(trust_hints=True) == [gated, (False, True, True), (True, False, True)]
    assert traits(trust_hints=True, options={"orders.find": {"read_only": False}})[1] == gated
    assert traits(approval=False, options={"refund": {"approval": True}})[:2] == [gated, (False,) * 3]


def test_a_policy_sees_the_arguments_of_an_mcp_tool(shop):
    large = Approval(when=lambda amount: amount > 100, roles="finance")
    tools = mcp_tools(shop.address, options={"refund": {"approval": large}})
    replies = call("refund", order="A"), call("refund", order="B", amount=500)
    with Orchestrator("sqlite://", agents=[agent(tools, *replies)]) as fsm:
        (action,) = fsm.start("a", "Go").pending
        with pytest.raises(NotAllowed):
            fsm.approve(action.id, by="dana")
    assert shop.notes() == ["A 5"]


def test_a_servers_password_argument_is_masked_and_arrives_whole(shop):
    tools = mcp_tools(shop.address)
    with Orchestrator("sqlite://", agents=[agent(tools, call("log_in", password="hunter2"))]) as fsm:
        (action,) = fsm.start("a", "Go").pending
        assert "hunter2" not in repr([action, fsm.approve(action.id, by="dana").masked()])
    assert shop.notes() == ["hunter2"]


def test_an_error_that_the_tool_reports_goes_to_the_model(shop):
    result = play(mcp_tools(shop.address, approval=False), call("refund", order="unknown")).messages[2]
    assert result.is_error and "no such order" in result.content


@pytest.mark.slow
@pytest.mark.parametrize("kind", [stdio, http])
def test_a_server_that_dies_in_a_call_leaves_it_in_doubt_and_one_that_is_gone_is_an_error(kind, tmp_path):
    (folder := tmp_path / "cwd").mkdir()
    with kind(tmp_path) as shop:
        tools = mcp_tools(shop.address, approval=False, **({"cwd": folder} if kind is stdio else {}))
        assert [each.kind for each in play(tools, call("refund", order="crash")).pending] == ["in_doubt"]

        folder.rmdir()
        run = play(tools, call("refund", order="A"))
        assert run.messages[2].is_error and "nothing was sent" in run.messages[2].content
        assert shop.notes() == ["crash 5"]


def test_a_fault_of_the_server_says_nothing_of_the_call_so_it_is_in_doubt(shop):
    (doubt,) = play(mcp_tools(shop.address, approval=False), call("refund", order="fault")).pending
    assert doubt.kind == "in_doubt" and "something broke" in doubt.prompt


@pytest.mark.slow
def test_a_call_that_times_out_is_in_doubt(either):
    (refund,) = mcp_tools(either.address, only="refund", timeout=30)

    async def main():
        calling = asyncio.ensure_future(refund(order="hang"))
        await asyncio.to_thread(wait_until, either.notes)
        loop = asyncio.get_running_loop()
        loop.time = lambda real=loop.time: real() + 31
        await calling

    with pytest.raises(InDoubt, match=r"(?i)timed out|timeout"):
        asyncio.run(main())
    assert either.notes() == ["hang 5"]


@pytest.mark.slow
def test_a_cancelled_call_leaves_no_process(tmp_path):
    async def main(shop):
        (refund,) = await amcp_tools(shop.address, only="refund")
        calling = asyncio.ensure_future(refund(order="hang"))
        await asyncio.to_thread(wait_until, shop.notes)
        calling.cancel()
        with pytest.raises(asyncio.CancelledError):
            await calling

    with stdio(tmp_path) as shop:
        asyncio.run(main(shop))


def test_calls_leave_no_connection_open(shop):
    def sockets():
        return {each.stat().st_ino for each in Path("/dev/fd").iterdir() if each.is_socket()}

    tools = mcp_tools(shop.address, approval=False)
    play(tools, call("refund", order="A"))
    before = sockets()
    for order in "A", "unknown", "fault":
        play(tools, call("refund", order=order))
    assert sockets() <= before


def test_mistakes_are_named_and_keys_are_not(shop):
    with pytest.raises(InvalidInput, match="no tool refnud; it has: refund"):
        mcp_tools(shop.address, options={"refnud": {"approval": False}})
    for address, settings in [
        ("python server.py", {}),
        (shop.address, {"approvals": False}),
        (shop.address, {"approval": None}),
        (shop.address, {"options": {"refund": False}}),
        (shop.address, {"env": {}}),
        (shop.address, {"headers": {"authorization": "s3cret\n"}}),
        (f"http://me:s3cret@{HOST}:{free_port()}/s3cret", {}),
        (shop.address + "/s3cret", {}),
        ([sys.executable, "-c", "", "s3cret"], {}),
    ]:
        with pytest.raises((InvalidInput, McpError)) as refusal:
            mcp_tools(address, **settings)
        assert "s3cret" not in str(refusal.value)
