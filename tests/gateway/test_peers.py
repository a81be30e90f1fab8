"""The gateway among the MCP project's own programs: its servers, its Inspector and its conformance suite."""

import asyncio
import json
import re
import subprocess
import sys
import threading
from contextlib import aclosing, contextmanager, suppress

import httpx2
import pytest
from mcp import Client, StdioServerParameters
from starlette.applications import Starlette
from starlette.responses import StreamingResponse
from starlette.routing import Route

from fsm_agent import ActionClosed, Orchestrator
from tests.support import gateway as support
from tests.support.gateway import DANA, GATEWAY, TOKENS, node_program, over_http, run_node, said
from tests.support.pages import ROOT
from tests.support.web import served

shop, served_shop = support.shop, support.served_shop


@pytest.mark.slow
def test_the_sdks_client_commits_through_the_git_server_once_it_is_approved(tmp_path):
    def git(*words):
        return subprocess.run(
            ["git", *words], cwd=tmp_path, check=True, capture_output=True, text=True
        ).stdout

    async def commit(fsm):
        async with Client(
            StdioServerParameters(command=GATEWAY[0], args=[*GATEWAY[1:], str(file)])
        ) as client:
            assert "a.txt" in said(await client.call_tool("git_status", repo))
            assert "waits for a person" in said(
                await client.call_tool("git_commit", repo | {"message": "Add"})
            )
            assert git("rev-list", "--all") == ""
            fsm.approve(fsm.pending()[0].id, by=DANA, args={"message": "Add a.txt"})
            assert "committed" in said(await client.call_tool("git_commit", repo | {"message": "Add"}))

    (tmp_path / "a.txt").write_text("a")
    git("init"), git("add", "a.txt")
    repo, file = {"repo_path": str(tmp_path)}, tmp_path / "git.toml"
    command = json.dumps([sys.executable, "-m", "mcp_server_git"])
    file.write_text(f"wait = 0\n[servers.git]\ncommand = {command}\ntrust_hints = true\n")
    with Orchestrator(f"sqlite:///{tmp_path}/approvals.db") as fsm:
        asyncio.run(commit(fsm))
    assert git("log", "--format=%s") == "Add a.txt\n"


def test_the_inspector_moves_a_file_through_the_filesystem_server_once_it_is_approved(tmp_path):
    def move():
        arguments = "--tool-name", "move_file", "--tool-arg", f"source={old}", f"destination={new}"
        done = run_node(
            "mcp-inspector",
            "--cli",
            "--config",
            "client.json",
            "--server",
            "files",
            "--method",
            "tools/call",
            *arguments,
            cwd=tmp_path,
        )
        assert done.returncode == 0, done.stderr
        return said(json.loads(done.stdout))

    old, new, file = tmp_path / "old.txt", tmp_path / "new.txt", tmp_path / "files.toml"
    old.write_text("text")
    command = json.dumps([*node_program("mcp-server-filesystem"), str(tmp_path)])
    file.write_text(f"wait = 0\n[servers.files]\ncommand = {command}\n")
    entry = {"command": GATEWAY[0], "args": [*GATEWAY[1:], str(file)], "env": {"PYTHONPATH": str(ROOT)}}
    (tmp_path / "client.json").write_text(json.dumps({"mcpServers": {"files": entry}}))

    # The Inspector starts a gateway for each request, and stops it as soon as it has the answer.
    with Orchestrator(f"sqlite:///{tmp_path}/approvals.db") as fsm:
        assert "waits for a person" in move() and old.exists()
        fsm.approve(fsm.pending()[0].id, by=DANA)
        assert move().startswith("Successfully moved") and new.read_text() == "text"
        assert "waits for a person" in move()
        assert "last ran at" in fsm.pending()[0].rationale


@contextmanager
def with_token(root):
    """The URL of a proxy that signs each request in, since the conformance suite sends no token."""

    async def forward(request):
        headers = [*request.headers.raw, (b"authorization", f"Bearer {TOKENS['bot']}".encode())]
        http = httpx2.AsyncClient(timeout=60)
        sent = httpx2.Request(request.method, f"{root}/mcp", headers=headers, content=await request.body())
        answer = await http.send(sent, stream=True)

        async def body():
            async with aclosing(http):
                async for part in answer.aiter_raw():
                    yield part

        return StreamingResponse(body(), answer.status_code, answer.headers)

    with served(Starlette(routes=[Route("/mcp", forward, methods=["GET", "POST", "DELETE"])])) as url:
        yield f"{url.rstrip('/')}/mcp"


@contextmanager
def approving(url):
    """Someone approves each call, except one that would take a long time."""

    def approve():
        while not done.wait(0.05):
            for action in fsm.pending():
                if action.args.get("seconds", 0) < 5:
                    with suppress(ActionClosed):  # The suite cancels some of its calls.
                        fsm.approve(action.id, by=DANA)

    done = threading.Event()
    with Orchestrator(url) as fsm:
        (thread := threading.Thread(target=approve)).start()
        try:
            yield
        finally:
            done.set()
            thread.join()


# These scenarios are about a server's logs, and its requests to the client. The gateway passes on neither.
NOT_PASSED_ON = re.compile("logging|sampling|elicitation|input-required|mrtr|required-task")
DIFFERENT = {
    # These checks of other scenarios need a tool that logs, or that asks the client for something.
    "sep-2575-http-server-no-independent-requests-on-stream",
    "sep-2575-missing-capability-http-400",
    "sep-2575-server-no-log-without-loglevel",
    "sep-2575-server-rejects-undeclared-capability",
    "tasks-result-type-complete-on-non-task-responses",
    # This one wants a task to fail on a protocol error. The gateway puts such a call in doubt.
    "sep-2663-tasks-get-status-failed",
}


def test_the_conformance_suite_passes_through_the_gateway(shop, sqlite_url, tmp_path):
    file = tmp_path / "gateway.toml"
    asked = "".join(
        f"[servers.shop.tools.{name}]\napproval = true\n" for name in ("slow_compute", "failing_job")
    )
    file.write_text(f'database = "{sqlite_url}"\n[servers.shop]\n{shop.address}\napproval = false\n{asked}')
    node_program("conformance")
    with over_http(file) as (_, root, _), with_token(root) as url, approving(sqlite_url):
        run_node("conformance", "server", "--url", url, "--suite", "all", "-o", "results", cwd=tmp_path)

    passed, failed = [], []
    for file in tmp_path.glob("results/*/checks.json"):
        if not NOT_PASSED_ON.search(file.parent.name):
            for check in json.loads(file.read_bytes()):
                {"SUCCESS": passed, "FAILURE": failed}.get(check["status"], []).append(check)
    assert {check["id"]: check.get("errorMessage") for check in failed if check["id"] not in DIFFERENT} == {}
    assert len(passed) > 150
