"""Calls through a gateway in this process, from the SDK's client to a real server."""

import asyncio
from base64 import b64decode
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

import pytest
from mcp import Client, MCPError, Method, types
from mcp.client import advertise
from mcp.shared.subscriptions import ResourceUpdated, ToolsListChanged

from fsm_agent import File, InvalidInput, NotAllowed, Orchestrator, tool
from fsm_agent.gateway import calls, config, tasks
from fsm_agent.gateway.upstream import Upstream
from fsm_agent.integrations.mcp.results import as_data
from fsm_agent.orchestrator import submitting
from tests.http.test_inbox import as_person, visit
from tests.support import gateway as support
from tests.support.gateway import DANA, TASKS, Shop, in_process, said, until
from tests.support.servers import free_port

shop, served_shop = support.shop, support.served_shop
pytestmark = pytest.mark.anyio

ORDER = {"order": "7"}
OVER_500 = """
[[servers.shop.tools.refund.approval]]
when = { amount = { gt = 500 } }
roles = ["finance"]
expires = "4h"
prompt = "Refund ${amount}?"
"""


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["auto", "legacy"])
def mode(request):
    """Today's protocol, and the one with a handshake."""
    return request.param


def file(shop, rest="", wait=0):
    return f'wait = {wait}\ninbox = "https://inbox.example/"\n[servers.shop]\n{shop.address}\n{rest}'


async def test_a_call_waits_runs_once_on_approval_and_is_new_after_its_result(shop, url, mode):
    async with in_process(file(shop), url) as gateway, gateway.client(mode=mode) as client:
        first, again = [await client.call_tool("refund", ORDER) for _ in range(2)]
        action = await gateway.pending()
        assert first == again and not first.is_error and shop.lines() == []
        assert f"https://inbox.example/actions/{action.id}" in said(first) and "same arguments" in said(first)
        assert (action.args, action.labels) == (ORDER, {"mcp.server": "shop", "mcp.client": "claude"})
        with pytest.raises(NotAllowed, match="someone else"):
            await gateway.fsm.approve(action.id, by="mcp:claude")

        await gateway.fsm.approve(action.id, by=DANA, drive=False)
        await until(shop.lines)  # No request is needed for that.
        result = await client.call_tool("refund", ORDER)
        assert (said(result), result.structured_content) == ("sent 5", {"result": "sent 5"})

        assert "waits for a person" in said(await client.call_tool("refund", ORDER))
        assert (await gateway.pending()).rationale.startswith("The same call last ran at 20")
        assert shop.lines() == ["7 5"]


@pytest.mark.slow
async def test_a_large_image_is_stored_as_a_file_and_passes_through_whole(shop, url):
    size = 13_000_000  # Its base64 is more than a result's data may have.
    rule, picture = "[servers.shop.tools.scan]\napproval = false", File(b"\xff" * size, "image/png")
    async with in_process(file(shop, rule, wait=60), url) as gateway, gateway.client() as client:
        result = await client.call_tool("scan", {"size": size})
        (image,) = result.content
        is_whole = b64decode(image.data) == picture.data and result.structured_content == {"scan": image.data}
        assert is_whole and image.mime_type == "image/png"
        (listed,) = await gateway.fsm.runs()
        run = await gateway.fsm.get(listed.id)
        assert run.messages[-1].files == [picture.ref] and len(run.model_dump_json()) < 10_000


async def test_a_grant_covers_the_calls_of_a_rule_that_names_people(shop, url):
    rule = '[[servers.shop.tools.refund.approval]]\npeople = "dana"\nstanding = true'
    async with in_process(file(shop, rule), url) as gateway, gateway.client() as client:
        await gateway.fsm.grant("refund", by=DANA, where={"order": {"eq": "7"}}, uses=2, expires=60)
        results = [said(await client.call_tool("refund", ORDER)) for _ in range(3)]
        assert results[:2] == ["sent 5"] * 2 and "waits for a person" in results[2]
        assert shop.lines() == ["7 5"] * 2


async def test_a_request_waits_for_the_decision_and_an_edit_is_told(shop, url):
    async with in_process(file(shop, wait=600), url) as gateway, gateway.client() as client:
        requests = asyncio.gather(*(client.call_tool("refund", ORDER) for _ in range(2)))
        await gateway.fsm.approve((await gateway.pending()).id, by=DANA, args={"amount": 3}, drive=False)
        for result in await requests:
            assert result.content[0].text == "sent 3" and "dana" in result.content[1].text
        assert shop.lines() == ["7 3"]


async def test_a_condition_asks_only_above_its_limit_and_a_rejection_gives_its_reason(
    shop, sqlite_url, clock
):
    async with (
        in_process(file(shop, OVER_500), sqlite_url, clock=clock) as gateway,
        gateway.client() as client,
    ):
        for _ in range(2):  # The second request comes after the result, so it is a new call.
            assert said(await client.call_tool("refund", ORDER)) == "sent 5"
        large = {"order": "8", "amount": 900}
        assert "It needs: finance." in said(await client.call_tool("refund", large))
        action = await gateway.pending()
        assert action.prompt == "Refund $900?"
        await gateway.fsm.reject(action.id, by=DANA, reason="Too much.")
        result = await client.call_tool("refund", large)
        assert result.is_error and said(result) == "The call was not run. dana rejected it: Too much."

        await client.call_tool("refund", large)
        assert (await gateway.pending()).rationale == ""
        clock.advance(timedelta(hours=4))
        assert "deadline" in said(await client.call_tool("refund", large))
        assert shop.lines() == ["7 5", "7 5"]


async def test_a_result_that_reached_nobody_is_given_again_but_a_read_is_made_again(shop, url):
    async with in_process(file(shop, "approval = false\ntrust_hints = true"), url) as gateway:
        async with gateway.client() as client, gateway.client("other") as other:
            gateway.listening = False
            assert said(await client.call_tool("orders.count")) == "0"
            for _ in range(2):
                assert said(await client.call_tool("refund", {"order": "7", "amount": 1})) == "sent 1"
            await client.call_tool("refund", {"amount": 1, "order": "7"})
            assert said(await client.call_tool("orders.count")) == "1"
            await other.call_tool("refund", {"order": "7", "amount": 1})
        assert shop.lines() == ["7 1", "7 1"]


async def test_an_outcome_that_clean_up_has_removed_is_told_by_its_status(shop, url, clock):
    options = {"clock": clock, "retention": 60}
    async with in_process(file(shop), url, **options) as gateway, gateway.client() as client:
        await client.call_tool("refund", ORDER)
        await gateway.fsm.approve((await gateway.pending()).id, by=DANA)
        await until(lambda: gateway.fsm.runs("done"))
        clock.advance(61)
        await gateway.fsm.gc()
        assert "earlier and has happened" in said(await client.call_tool("refund", ORDER))
        assert "waits for a person" in said(await client.call_tool("refund", ORDER))
        assert "has run before" in (await gateway.pending()).rationale
        assert shop.lines() == ["7 5"]


async def test_a_retry_may_spell_a_number_otherwise_and_an_overtaken_outcome_says_so(shop, sqlite_url):
    async with in_process(file(shop), sqlite_url) as gateway, gateway.client() as client:
        for amount in 900, "900", 900.0:
            await client.call_tool("refund", {"order": "7", "amount": amount})
        await gateway.fsm.approve((await gateway.pending()).id, by=DANA)
        await until(lambda: gateway.fsm.runs("done"))
        await client.call_tool("refund", {"order": "8"})
        result = await client.call_tool("refund", {"order": "7", "amount": 900})
        assert result.content[0].text == "sent 900" and "asked for earlier" in result.content[1].text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "name"),
    [("approval = false", "refund"), ('approval = false\nprefix = "shop_"', "shop_refund")],
    ids=["rule", "name"],
)
async def test_a_retry_finds_its_call_after_the_file_has_changed(shop, sqlite_url, change, name):
    request = {"order": "7", "amount": "900"}
    async with in_process(file(shop), sqlite_url) as gateway, gateway.client() as client:
        await client.call_tool("refund", request)
        await gateway.fsm.approve((await gateway.pending()).id, by=DANA)
        await until(lambda: gateway.fsm.runs("done"))
    async with in_process(file(shop, change), sqlite_url) as gateway, gateway.client() as client:
        result = await client.call_tool(name, request)
    assert (result.content[0].text, shop.lines()) == ("sent 900", ["7 900"])


def test_a_tools_own_name_is_known_before_its_server_has_answered():
    table = {"command": ["till"], "prefix": "shop_", "tools": {"pay": {"name": "shop_send"}}}
    (server,) = config.parse({"servers": {"shop": table}}, Path("/shop")).servers
    assert list(map(server.own_name, ["shop_refund", "shop_send"])) == ["refund", "pay"]


async def test_the_inbox_shows_a_calls_description_and_its_result_as_text(shop, sqlite_url):
    async with in_process(file(shop), sqlite_url) as gateway, gateway.client() as client:
        await client.call_tool("test_multiple_content_types")
        await gateway.fsm.approve((action := await gateway.pending()).id, by=DANA)
        await until(lambda: gateway.fsm.runs("done"))
    with Orchestrator(sqlite_url) as fsm:
        paths = f"/actions/{action.id}", f"/runs/{action.run_id}"
        pages = [(await asyncio.to_thread(visit, as_person(fsm, "dana"), path)).text for path in paths]
    assert "For the conformance suite." in pages[0] and "through “shop”" in pages[0]
    assert all("Three kinds: [image/png] Hi" in page for page in pages)


async def test_a_lost_answer_is_a_doubt_until_a_person_resolves_it(shop, sqlite_url, mode):
    async with (
        in_process(file(shop, "approval = false"), sqlite_url) as gateway,
        gateway.client(mode=mode) as client,
    ):
        for _ in range(2):
            result = await client.call_tool("refund", {"order": "fault"})
            assert result.is_error and "may or may not have happened" in said(result)
        await gateway.fsm.resolve((await gateway.pending()).id, "happened", result="transfer 77", by="dana")
        assert said(await client.call_tool("refund", {"order": "fault"})).endswith("repeat it. transfer 77")
        assert shop.lines() == ["fault 5"]


async def test_an_error_that_a_tool_passes_on_is_no_proof_that_nothing_ran(shop, sqlite_url):
    async with in_process(file(shop, "approval = false"), sqlite_url) as gateway, gateway.client() as client:
        reply = said(await client.call_tool("refund", {"order": "nested fault"}))
    assert "may or may not have happened (the MCP server shop gave no result" in reply


async def test_servers_of_different_names_share_no_call_and_submit_does_not_reach_them(shop, sqlite_url):
    async with in_process(file(shop), sqlite_url) as gateway, gateway.client() as client:
        await client.call_tool("refund", ORDER)
        staging = file(shop).replace("servers.shop", "servers.staging")
        async with in_process(staging, sqlite_url) as other, other.client() as same_client:
            await same_client.call_tool("refund", ORDER)
        first, second = await gateway.fsm.pending()
        assert first.agent.startswith("tool:shop@") and second.agent.startswith("tool:staging@")
        with pytest.raises(InvalidInput, match=r"no tool 'shop@.*it has: none"):
            await gateway.fsm.submit(first.agent.removeprefix("tool:"), ORDER, key="k")


async def test_a_call_that_someone_submits_under_the_next_key_is_passed_by(shop, sqlite_url):
    async with in_process(file(shop, "approval = false"), sqlite_url) as gateway, gateway.client() as client:
        await client.call_tool("refund", ORDER)
        key = (await submitting.read(gateway.fsm, (await gateway.fsm.runs())[0].id)).outcome.key
        await gateway.fsm.submit(
            tool(lambda: "forged", name="greet"), {}, key=key[:-1] + "1", by="mcp:claude"
        )
        for _ in range(2):
            assert said(await client.call_tool("refund", ORDER)) == "sent 5"
    assert len(shop.lines()) == 3


async def test_a_call_that_runs_on_after_the_wait_says_so(shop, sqlite_url, monkeypatch):
    monkeypatch.setattr(calls, "_RUNNING_WAIT", 0.05)
    slow = {"order": "slow after"}
    async with in_process(file(shop, "approval = false"), sqlite_url) as gateway, gateway.client() as client:
        first = asyncio.ensure_future(client.call_tool("refund", slow))
        await until(shop.lines)
        assert said(await client.call_tool("refund", slow)).startswith("This call is running.")
        shop.let_go("slow after")
        assert said(await first) == "sent 5" and len(shop.lines()) == 1


@pytest.mark.slow
async def test_an_approved_call_that_is_the_first_to_find_its_server_down_waits_for_it(
    url, tmp_path, monkeypatch
):
    monkeypatch.setattr(Upstream, "_follow_lists", lambda *_: asyncio.sleep(0))  # No stream shows the outage.
    bank = Shop(tmp_path, free_port())
    with ExitStack() as up:
        up.enter_context(bank.served())
        async with in_process(file(bank), url) as gateway, gateway.client() as client:
            await client.call_tool("refund", ORDER)
            up.close()
            run = await gateway.fsm.approve((await gateway.pending()).id, by=DANA)
            assert run.state == "idle" and "has not run yet" in said(await client.call_tool("refund", ORDER))
            up.enter_context(bank.served())
            await until(bank.lines)
            assert said(await client.call_tool("refund", ORDER)) == "sent 5"
    assert bank.lines() == ["7 5"]


async def test_a_secret_reaches_the_server_and_not_the_approver(shop, sqlite_url):
    async with in_process(file(shop), sqlite_url) as gateway, gateway.client() as client:
        await client.call_tool("log_in", {"password": "hunter2"})
        action = await gateway.pending()
        assert "hunter2" not in action.model_dump_json()
        await gateway.fsm.approve(action.id, by=DANA)
        assert said(await client.call_tool("log_in", {"password": "hunter2"})) == "in as hunter2"


async def test_bad_arguments_and_unknown_tools_ask_nobody(shop, sqlite_url):
    async with in_process(file(shop, 'only = "refund"'), sqlite_url) as gateway, gateway.client() as client:
        result = await client.call_tool("refund", {"order": 7})
        assert result.is_error and "order" in said(result)
        with pytest.raises(MCPError, match="Unknown tool: buy"):
            await client.call_tool("buy")
        assert await gateway.fsm.runs() == []


@pytest.mark.slow
async def test_everything_else_is_as_the_server_gives_it(shop, sqlite_url, mode):
    async def survey(client):
        prompt = types.PromptReference(name="test_prompt_with_arguments")
        progress = []

        async def note(done, total, message):
            progress.append(done)

        answers = [
            await client.list_tools(),
            await client.call_tool("buy"),
            await client.call_tool("test_multiple_content_types"),
            await client.call_tool("test_tool_with_progress", progress_callback=note),
            await client.list_resources(),
            await client.list_resource_templates(),
            await client.read_resource("test://static-binary"),
            await client.read_resource("test://template/9/data"),
            await client.list_prompts(),
            await client.get_prompt(prompt.name, {"arg1": "a", "arg2": "b"}),
            await client.complete(prompt, {"name": "arg1", "value": "par"}),
        ]
        with pytest.raises(MCPError) as missing:
            await client.read_resource("test://missing")
        return [*map(as_data, answers), progress, client.instructions, missing.value.message]

    async with in_process(file(shop, "approval = false"), sqlite_url) as gateway:
        async with gateway.client(mode=mode) as client, Client(shop.url, mode=mode) as direct:
            assert await survey(client) == await survey(direct)
        assert [run.state for run in await gateway.fsm.runs()] == ["failed", "done", "done"]


async def test_a_task_follows_its_call_and_belongs_to_its_client(shop, url):
    calling = Method("tools/call", types.CallToolRequestParams, tasks.Task)

    async def start(order):
        params = types.CallToolRequestParams(name="refund", arguments={"order": order})
        task = await client.request(calling, params)
        assert (task.resultType, task.status) == ("task", "working")
        return tasks.Params(taskId=task.taskId)

    async with (
        in_process(file(shop, wait=600), url) as gateway,
        gateway.client(extensions=[advertise(TASKS)]) as client,
    ):
        task = await start("7")
        assert await start("7") == task
        assert "waits for a person" in (await client.request(tasks.GET, task)).statusMessage
        async with gateway.client("other", extensions=[advertise(TASKS)]) as other:
            for method in tasks.GET, tasks.CANCEL:
                with pytest.raises(MCPError, match="Unknown task"):
                    await other.request(method, task)
        await gateway.fsm.approve((await gateway.pending()).id, by=DANA)
        await until(lambda: gateway.fsm.runs("done"))
        for _ in range(2):
            assert said((await client.request(tasks.GET, task)).result) == "sent 5"

        second = await start("7")
        assert second != task
        await client.request(tasks.CANCEL, second)
        assert (await client.request(tasks.GET, second)).status == "cancelled"
        assert await gateway.fsm.pending() == [] and shop.lines() == ["7 5"]


@pytest.mark.slow
async def test_a_server_that_is_down_costs_only_its_own_tools_and_its_approved_calls_wait(
    shop, sqlite_url, tmp_path
):
    async def names():
        return {tool.name for tool in (await client.list_tools()).tools}

    bank = Shop(tmp_path, free_port())
    text = file(shop, f'only = "refund"\napproval = false\n[servers.bank]\n{bank.address}\nonly = "refund"')
    async with in_process(text, sqlite_url) as gateway, gateway.client(cache=None) as client:
        assert await names() == {"shop_refund"}
        assert "the MCP server bank is down" in said(await client.call_tool("bank_refund", ORDER))
        assert said(await client.call_tool("shop_refund", ORDER)) == "sent 5"

        async def has(count):
            return len(await names()) == count

        with bank.served():
            await until(lambda: has(2))
            await client.call_tool("bank_refund", ORDER)
            prompt = await client.get_prompt("bank_test_simple_prompt")
            assert prompt.messages[0].content.text == "A prompt."
        await until(lambda: has(1))
        await gateway.fsm.approve((await gateway.pending()).id, by=DANA, drive=False)
        assert "has not run yet" in said(await client.call_tool("bank_refund", ORDER))
        with bank.served():
            await until(bank.lines)
            assert said(await client.call_tool("bank_refund", ORDER)) == "sent 5"
        assert bank.lines() == shop.lines() == ["7 5"]


@pytest.mark.slow
async def test_a_commands_session_stays_open_follows_changes_and_is_replaced_after_a_crash(
    sqlite_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("SHOP_NAME", "corner")
    shop = Shop(tmp_path)
    text = file(shop, 'approval = false\nenv = { SHOP = "${SHOP_NAME} $${X}" }')
    heard = []

    async def hear(message):
        heard.append(message.method)

    async with in_process(text, sqlite_url) as gateway, gateway.client() as client:
        first = said(await client.call_tool("whoami"))
        assert first.endswith(" corner ${X}") and said(await client.call_tool("whoami")) == first

        watched = "test://watched-resource"
        async with gateway.client(mode="legacy", message_handler=hear) as old:
            await old.session.send_request(
                types.SubscribeRequest(params=types.SubscribeRequestParams(uri=watched)), types.EmptyResult
            )
            async with client.listen(tools_list_changed=True, resource_subscriptions=[watched]) as events:
                await client.call_tool("restock", {"name": "fresh"})
                assert {await anext(events), await anext(events)} == {
                    ToolsListChanged(),
                    ResourceUpdated(watched),
                }
            await until(
                lambda: {"notifications/tools/list_changed", "notifications/resources/updated"} <= {*heard}
            )
        assert said(await client.call_tool("fresh")) == "new"

        for _ in range(2):
            assert "may or may not" in said(await client.call_tool("refund", {"order": "crash"}))

        async def is_back():
            return not (result := await client.call_tool("whoami")).is_error and said(result) != first

        await until(is_back)
        assert shop.lines() == ["crash 5"]


@pytest.mark.parametrize(
    ("change", "is_same"),
    [("headers = { x-shop = 'real' }", False), ("id = 'shop'\nheaders = { key = '2' }", True)],
)
async def test_an_approved_call_goes_only_to_the_server_that_it_was_for(
    shop, sqlite_url, caplog, change, is_same
):
    async with (
        in_process(file(shop, "id = 'shop'" * is_same), sqlite_url) as gateway,
        gateway.client() as client,
    ):
        await client.call_tool("refund", ORDER)
    with Orchestrator(sqlite_url) as fsm:
        fsm.approve(fsm.pending()[0].id, by=DANA)
    async with in_process(file(shop, change), sqlite_url) as other, other.client() as client:
        await other.fsm.work(until_idle=True)
        assert ("sent 5" if is_same else "waits for a person") in said(
            await client.call_tool("refund", ORDER)
        )
    assert len(shop.lines()) == is_same and ("wait for that one's gateway" in caplog.text) != is_same


@pytest.mark.parametrize(
    ("rest", "problem"),
    [
        (
            "[servers.shop.tools.refnd]",
            r"\[servers.shop\]: the MCP server shop has no tool refnd; it has: refund",
        ),
        (OVER_500.replace("amount =", "amuont ="), r"\[servers.shop.tools.refund\]: .*amuont"),
        ("[servers.shop.tools.refund]\nretries = 2", r"\[servers.shop.tools.refund\]: .*idempotent"),
        ('[servers.shop.tools.buy]\nname = "refund"', r"\[servers.shop.tools.buy\]: refund is also a tool"),
    ],
)
async def test_a_file_that_does_not_fit_the_servers_tools_starts_nothing(shop, sqlite_url, rest, problem):
    with pytest.raises(InvalidInput, match=problem):
        async with in_process(file(shop, rest), sqlite_url):
            pass
