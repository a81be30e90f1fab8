"""Totals of usage, tenants and a run's cost on the command line."""

from pathlib import Path

import pytest

from tests.support import shell
from tests.support.shell import DB

cli = shell.cli
pytestmark = pytest.mark.slow

APP = f"""
from fsm_agent import Agent, Orchestrator, Reply, Usage
from fsm_agent.testing import ScriptedModel

def agent(name, cost):
    usage = Usage(input_tokens=1200, cached_tokens=1000, output_tokens=30, cost=cost)
    return Agent(name, model=ScriptedModel([Reply(text="Hi", usage=usage)]))

fsm = Orchestrator({DB!r}, agents=[agent("hosted", "0.0125"), agent("local", None)])
"""


def test_totals_say_what_is_known_and_what_is_not(cli):
    Path("shop.py").write_text(APP)
    assert "No model call" in cli.text("usage")
    run = cli.json("start", "hosted", "Go", "--label", "team=a")
    cli.json("start", "local", "Go")
    cli.json("--tenant", "acme", "start", "hosted", "Go")

    assert [" ".join(line.split()) for line in cli.text("usage").splitlines()[1:]] == [
        "hosted 1,200 1,000 30 $0.0125",
        "local 1,200 1,000 30 unknown",
        "(all) 2,400 2,000 60 at least $0.0125",
    ]
    by_team = cli.json("usage", "--group-by", "team", "--since", "2020-01-01")
    assert [(each["group"], each["usage"]["cost"]) for each in by_team] == [("a", "0.0125"), (None, None)]
    assert cli.json("usage", "--until", "2020-01-01T09:00+02:00") == []
    assert "in this period" in cli.text("usage", "--until", "2020-01-01")
    assert (cli.json("tenants"), cli.text("tenants").split()) == (["acme"], ["acme"])
    assert "$0.0125" in cli.text("show", run["id"])


def test_a_mistaken_question_gets_no_totals(cli):
    Path("shop.py").write_text(APP)
    cli.json("start", "hosted", "Go")

    assert "is later than until" in cli.refused("usage", "--since", "2030-02-01", "--until", "2030-01-01")
    assert "no tenant 'acne'" in cli.refused("--tenant", "acne", "usage")
    assert "no model call has the label 'taem'" in cli.refused("usage", "--group-by", "taem")
    assert [each["group"] for each in cli.json("usage", "--group-by", "user")] == [None]
