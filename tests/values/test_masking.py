"""The inbox, the API, the command line, the audit and notifications hide the same secrets."""

import pytest
from pydantic import BaseModel, SecretStr

from fsm_agent import Agent, Ask, InDoubt, Orchestrator, audit, tool
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say
from tests.support.shell import cli  # noqa: F401
from tests.support.web import client, shop_agents

MASK = "**********"


@pytest.fixture
def shown(cli, url):  # noqa: F811
    """All that people are shown of the run `r`, by where."""

    def shown(fsm):
        web = client(fsm)
        paths = ["/overview", "/runs/r", "/api/runs", "/api/runs/r", "/api/runs/r/history"]
        paths += ["/api/actions?status=any", *(f"/actions/{each.id}" for each in fsm.actions())]
        commands = ["show r", f"show r --version {fsm.get('r').version}", "history r", "runs", "audit"]
        return {path: web.get(path).raise_for_status().text for path in paths} | {
            each: cli.text(*each.split(), "--db", url, "--json") for each in commands
        }

    return shown


@pytest.mark.slow
@pytest.mark.parametrize("session", [None, "s"])
def test_a_childs_secret_is_masked_where_its_parent_repeats_it(url, shown, session):
    with Orchestrator(url, agents=shop_agents()) as fsm:
        (action,) = fsm.start("boss", "log_in", run_id="r", session_id=session).pending
        assert "hunter2" in fsm.approve(action.id, by="dana").output
        texts = shown(fsm)

    assert [where for where, text in texts.items() if "hunter2" in text] == []
    assert all(f"tried {MASK}" in texts[where] for where in ("/runs/r", "/api/runs/r", "show r"))


class Login(BaseModel):
    user: str
    password: SecretStr


def asker(schema):
    @tool
    def code() -> Ask:
        return Ask("The code?", schema)

    model = FunctionModel(lambda request: say(request.messages[-1].content) if request.turn else call("code"))
    return Agent("a", model=model, tools=[code])


@pytest.mark.parametrize(
    ("schema", "answer", "masked"),
    [
        (SecretStr, "hunter2", MASK),
        (Login, {"user": "ann", "password": "hunter2"}, {"user": "ann", "password": MASK}),
    ],
    ids=["whole", "part"],
)
def test_a_secret_answer_reaches_the_model_and_nobody_else(url, shown, schema, answer, masked):
    heard = []
    with Orchestrator(url, agents=[asker(schema)], notify=heard.append) as fsm:
        (action,) = fsm.start("a", "go", run_id="r").pending
        assert "hunter2" in fsm.answer(action.id, answer, by="dana").output
        fsm.work(until_idle=True)
        texts = shown(fsm)

    assert [where for where, text in texts.items() if "hunter2" in text] == []
    assert heard[-1].decisions[0].value == masked


def test_a_secret_answer_is_masked_in_its_decision_however_short():
    with Orchestrator("sqlite://", agents=[asker(SecretStr)]) as fsm:
        (action,) = fsm.start("a", "go").pending
        fsm.answer(action.id, "737", by="dana")
        assert client(fsm).get(f"/api/actions/{action.id}").json()["decisions"][0]["value"] == MASK
        assert [each.value for each in audit.records(fsm)] == [MASK]


def test_the_reason_for_a_doubt_is_stored_masked():
    @tool
    def log_in(password: SecretStr) -> None:
        raise InDoubt(f"no reply to {password.get_secret_value()}")

    agent = Agent("a", model=ScriptedModel([call("log_in", password="hunter2")]), tools=[log_in])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        (action,) = fsm.start("a", "go").pending
    assert action.doubt.about == "call"
    assert action.doubt.reason.endswith(f"no reply to {MASK}")
