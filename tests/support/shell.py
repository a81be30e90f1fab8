"""An app in a folder of its own, and the command line to use on it."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from fsm_agent.cli import main

APP = '''
import json
from decimal import Decimal
from pathlib import Path

from fsm_agent import Agent, Ask, AsyncOrchestrator, InDoubt, Orchestrator, tool
from fsm_agent.testing import FunctionModel, call, say


@tool(approval=True)
def refund(order: str, amount: Decimal, notify: bool = True, note: str | None = None) -> str:
    """Send money back."""
    print("paying")
    with open("ledger", "a") as ledger:
        ledger.write(json.dumps([order, str(amount), notify, note]) + "\\n")
    return "sent"


@tool
def how_many() -> Ask:
    """Ask the stores."""
    return Ask("How many?", schema=int, to="stores")


@tool
def wire() -> str:
    """Send money."""
    raise InDoubt("the bank hung up")


def reply(request):
    if Path("outage").exists():
        raise RuntimeError("no\\x1b[2J model")
    if request.turn:
        return say("Heard: " + request.messages[-1].content)
    said = request.messages[0].content
    return call(said) if said in ("how_many", "wire") else call("refund", order=said, amount="90")


support = Agent("support", model=FunctionModel(reply), tools=[refund, how_many, wire])
fsm = {kind}({url!r}, agents=[support])
'''
DB = "sqlite:///shop.db"


class Result(NamedTuple):
    status: int
    out: str
    err: str


class Shell:
    """The command, run in this process."""

    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, *words):
        status = main(words)
        return Result(status, *self.capsys.readouterr())

    def text(self, *words):
        result = self(*words)
        assert result.status == 0, result.err
        return result.out

    def json(self, *words):
        return json.loads(self.text(*words, "--json"))

    def refused(self, *words):
        result = self(*words)
        assert result.status != 0
        assert result.out == ""
        assert len(result.err.splitlines()) == 1
        return result.err

    def paused(self, said="1042", *options):
        run = self.json("start", "support", said, *options)
        return run["id"], run["pending"][0]["id"]


def write_app(url=DB, kind="Orchestrator"):
    Path("shop.py").write_text(APP.format(url=url, kind=kind))


def ledger():
    lines = Path("ledger").read_text().splitlines() if Path("ledger").exists() else []
    return [json.loads(line) for line in lines]


def process(*words, **options):
    command = [sys.executable, "-m", "fsm_agent", *words]
    return subprocess.run(command, capture_output=True, text=True, check=True, **options)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("FSM_AGENT_APP", "shop.py:fsm")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    write_app()
    yield Shell(capsys)
    sys.modules.pop("shop", None)


@pytest.fixture(params=["Orchestrator", "AsyncOrchestrator"])
def either_kind(cli, request):
    write_app(kind=request.param)
