"""A real HTTP server on loopback, and agents and clients for tests of the HTTP app."""

import html
import re
import socket
from contextlib import contextmanager
from decimal import Decimal
from threading import Thread

import pytest
import uvicorn
from fastapi.testclient import TestClient
from pydantic import SecretStr

from fsm_agent import Actor, Agent, Approval, Ask, Edge, InDoubt, Orchestrator, Wait, Workflow, tool
from fsm_agent.http import create_app
from fsm_agent.testing import FunctionModel, call, say, together
from tests.support.servers import HOST, wait_until


@contextmanager
def served(app):
    """The app's URL, with no slash at its end."""
    config = uvicorn.Config(app, log_config=None, ws="none", timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    with socket.create_server((HOST, 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # else each request waits 40 ms
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            wait_until(lambda: server.started or not thread.is_alive(), "the server to start")
            yield f"http://{HOST}:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def by_header(request):
    """An `auth` that believes the headers of `signed`."""
    name, roles, tenant = (request.headers.get(f"x-{each}") for each in ("name", "roles", "tenant"))
    return name and Actor(name, (roles or "").split(), tenant or None)


def signed(name, roles="", tenant=""):
    return {"x-name": name, "x-roles": roles, "x-tenant": tenant}


@tool(approval=True)
def refund(amount: Decimal) -> str:
    return f"refunded {amount}"


@tool(approval=Approval(roles=["finance"]))
def pay() -> str:
    return "paid"


@tool(approval=True)
def log_in(password: SecretStr) -> str:
    return f"tried {password.get_secret_value()}"


@tool
def ask() -> Ask:
    return Ask("How many?", schema=int)


@tool
def wire() -> str:
    raise InDoubt("the bank hung up")


@tool
def wait() -> Wait:
    return Wait(signal="shipped")


_REPLIES = {
    "refund": call("refund", amount="90"),
    "two": together(call("refund", amount="1"), call("refund", amount="2")),
    "log_in": call("log_in", password="hunter2-hunter2").model_copy(update={"text": "With hunter2-hunter2."}),
    **{name: call(name) for name in ("pay", "ask", "wire", "wait")},
}


def _last_words(request):
    return request.messages[-1].content.partition("\n[file_")[0]


def _reply(request):
    said = _last_words(request)
    if said == "fail":
        raise RuntimeError("no model")
    return say(said) if request.turn else _REPLIES.get(said) or say(said)


def _delegate(request):
    said = _last_words(request)
    return say(said) if request.turn else call("shop", input=said)


def shop_agents():
    """`shop` calls the tool that its input names, `boss` hands that on, and `expense` has a gate."""
    shop = Agent("shop", model=FunctionModel(_reply), tools=[refund, pay, log_in, ask, wire, wait])
    edges = [Edge("accept", "review", "accepted", approval=Approval(roles=["manager"]))]
    return [
        shop,
        Agent("boss", model=FunctionModel(_delegate), tools=[shop.as_tool()]),
        Agent("expense", workflow=Workflow("expense", initial="review", final=["accepted"], edges=edges)),
    ]


@pytest.fixture
def fsm(sqlite_url):
    with Orchestrator(sqlite_url, agents=shop_agents(), tools=[refund, pay, log_in, wire]) as fsm:
        yield fsm


def words_of(page):
    """What a person reads on a page, with single spaces."""
    return " ".join(html.unescape(re.sub("<.*?>", "", page)).split())


def client(fsm, authorize=None, **options):
    """Dana's, unless a request's headers say otherwise."""
    return TestClient(create_app(fsm, by_header, authorize, **options), headers=signed("dana"))


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response, status):
    """The problem's code and detail."""
    assert ok(response, status)["status"] == status
    assert response.headers["content-type"] == "application/problem+json"
    return "{code}: {detail}".format(**response.json())
