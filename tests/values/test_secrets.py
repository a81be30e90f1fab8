"""A secret argument reaches its tool, and no person's eyes. Nor does the log repeat what a run is about."""

import logging
from pathlib import Path

import pytest
from pydantic import BaseModel, SecretStr

from fsm_agent import Agent, Approval, Edge, InDoubt, Orchestrator, Tool, ToolCall, Workflow, ask_human, tool
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say, together
from tests.support.shell import cli  # noqa: F401

SECRET, MASK = "hunter2", "**********"
APP = """
from pathlib import Path
from pydantic import SecretStr
from fsm_agent import Agent, Approval, Orchestrator, ask_human, tool
from fsm_agent.testing import ScriptedModel, call, say, together

@tool(
    approval=Approval(prompt=lambda password: f"Use {password.get_secret_value()}?"),
    undo=lambda result: None,
)
def log_in(user: str, password: SecretStr) -> str:
    Path("got").write_text(password.get_secret_value())
    return f"in with {password.get_secret_value()}"

model = ScriptedModel([
    together(say("I will try hunter2."), call("log_in", user="ann", password="hunter2")),
    call("ask_human", question="Keep hunter2?"),
    say("hunter2 worked."),
])
fsm = Orchestrator("sqlite:///shop.db", agents=[Agent("support", model=model, tools=[log_in, ask_human])])
"""


@pytest.mark.slow
@pytest.mark.parametrize("form", [(), ("--json",)], ids=["text", "json"])
def test_no_command_but_export_shows_a_secret(cli, form):  # noqa: F811
    Path("shop.py").write_text(APP)

    def masks(*words):
        shown = cli.text(*words, *form)
        assert SECRET not in shown, words
        return MASK in shown

    def look():
        now = str(cli.json("show", "r")["version"])
        assert masks("show", "r") and masks("audit") and masks("diff", "r", "1", now)
        assert masks("show", "r", "--version", "1") and masks("show", "r", "--version", now)
        masks("runs"), masks("history", "r")

    assert masks("start", "support", "My password is hunter2", "--run-id", "r")
    for decision in ("approve",), ("answer", "keep hunter2"):
        look()
        assert masks("pending")
        action = cli.json("pending")[0]["id"]
        assert masks(decision[0], action, *decision[1:], "--by", "dana")
    look()
    assert SECRET not in cli.text("audit", "--format", "csv")
    masks("rewind", "r", "1", "--no-drive")
    assert Path("got").read_text() == SECRET
    assert SECRET in cli.text("export", "r")


class Login(BaseModel):
    user: str
    password: SecretStr


@pytest.fixture
def watched(caplog, sqlite_url):
    """Runs a script, approves all, and checks everything that people are shown."""
    caplog.set_level(logging.DEBUG, "fsm_agent")

    def play(*replies, secret=SECRET, edit=None, vars=None, **options):
        told, model = [], ScriptedModel([*replies, say("Done.")]) if replies else None
        with Orchestrator(
            sqlite_url, agents=[Agent("a", model=model, **options)], notify=[told.append]
        ) as fsm:
            run = fsm.start("a", "Go", vars=vars)
            while run.pending and run.pending[0].kind == "approval":
                run = fsm.approve(run.pending[0].id, by="dana", args=edit)
            history, actions = fsm.history(run.id), fsm.actions(kind="approval")
        for shown in run.masked(), history, actions, told, caplog.text:
            assert secret not in repr(shown)
        return run, actions

    return play


@pytest.mark.parametrize("error", [ValueError, InDoubt])
@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (SecretStr, SECRET),
        (SecretStr | None, SECRET),
        (list[SecretStr], [SECRET]),
        (dict[str, SecretStr], {"key": SECRET}),
        (tuple[int, Login], [1, {"user": "annabel", "password": SECRET}]),
    ],
    ids=["plain", "optional", "list", "dict", "nested"],
)
def test_a_rationale_and_an_error_do_not_repeat_a_secret(watched, kind, value, error):
    @tool(approval=True)
    def use(key: kind) -> None:
        raise error(f"{SECRET} is wrong")

    run, (action,) = watched(together(say(f"annabel gave me {SECRET}"), call("use", key=value)), tools=[use])
    assert action.rationale == f"annabel gave me {MASK}"
    assert f"{MASK} is wrong" in (run.pending[0].prompt if run.pending else run.messages[2].content)
    assert run.messages[1].calls[0].secrets == ["key"]


@pytest.mark.parametrize("secret", [f'{SECRET}"\n\\ é', SECRET * 1000], ids=["quoted", "clipped"])
def test_a_secret_is_found_where_an_error_quotes_or_clips_it(watched, secret):
    def use(key: SecretStr) -> None:
        raise KeyError(key.get_secret_value())

    watched(call("use", key=secret), tools=[use])


def log_in(user: str, password: SecretStr) -> str:
    return f"{user} is in with {password.get_secret_value()}"


@pytest.mark.parametrize(
    "made",
    [
        ToolCall(name="log_in", args={"password": SECRET}),
        ToolCall(name="log_in", args={"user": "ann", "password": [SECRET]}),
        ToolCall(name="log_in", args={"user": "ann", "pasword": SECRET}),
        ToolCall(name="log_in", args=f'{{"password": "{SECRET}'),
        ToolCall(name="login", args={"user": "ann", "password": SECRET}),
    ],
    ids=["missing", "wrong type", "misspelt argument", "broken JSON", "misspelt tool"],
)
def test_an_invalid_call_keeps_its_secret_too(watched, made):
    run, _ = watched(say("").model_copy(update={"calls": [made]}), tools=[log_in])
    assert run.messages[2].is_error


def test_a_workflow_without_a_model_masks_a_secret_that_it_takes_from_vars(watched):
    edges = [Edge("go", "out", "in", tool=log_in, approval=Approval())]
    workflow = Workflow("w", initial="out", final=["in"], edges=edges)
    run, _ = watched(workflow=workflow, vars={"user": "ann", "password": SECRET})
    assert run.messages[2].content == f"ann is in with {SECRET}"
    assert run.masked().vars == {"user": "ann", "password": MASK}


def test_a_later_action_does_not_repeat_an_earlier_calls_secret(watched):
    first = call("log_in", user="ann", password=SECRET)
    second = together(say(f"{SECRET} worked"), call("ask_human", question=f"Keep {SECRET}?"))
    run, _ = watched(first, second, tools=[tool(log_in, approval=True), ask_human])
    assert (run.pending[0].rationale, run.pending[0].prompt) == (f"{MASK} worked", f"Keep {MASK}?")


def test_a_secret_that_an_approver_edits_in_is_kept_from_the_model_too(watched):
    made = call("log_in", user="ann", password="old one")
    run, _ = watched(made, tools=[tool(log_in, approval=True)], edit={"password": SECRET})
    assert run.messages[2].content.startswith(f"ann is in with {MASK}")


def test_a_schemas_password_is_a_secret_and_its_mask_is_no_edit(watched):
    got = []
    schema = {"properties": {"pin": {"type": "string", "format": "password"}}}
    use = Tool.from_schema(schema, lambda pin: got.append(pin), name="use", approval=True)
    watched(call("use", pin=SECRET), tools=[use], edit={"pin": MASK})
    assert got == [SECRET]


def test_a_model_cannot_hide_an_argument_from_the_approver_by_making_it_the_secret():
    model = ScriptedModel([call("log_in", user="root", password="root")])
    with Orchestrator(
        "sqlite://", agents=[Agent("a", model=model, tools=[tool(log_in, approval=True)])]
    ) as fsm:
        assert fsm.start("a", "Go").masked().pending[0].args == {"user": "root", "password": MASK}


@pytest.mark.parametrize("level", [logging.INFO, logging.DEBUG], ids=["info", "debug"])
def test_the_log_tells_a_runs_story_and_has_content_only_at_debug(caplog, level):
    @tool(approval=Approval(when=lambda order: {}[order]))
    def refund(order: str) -> None:
        raise LookupError(order)

    @tool
    def wire() -> None:
        said = "private"  # A traceback quotes the line that raises.
        raise InDoubt(said)

    def reply(request):
        if request.turn == 2:
            raise RuntimeError(request.messages[0].content)
        return [together(say("private"), call("refund", order="private")), call("wire")][request.turn]

    caplog.set_level(level, "fsm_agent")
    agent = Agent("a", model=FunctionModel(reply), tools=[refund, wire])
    with Orchestrator("sqlite://", agents=[agent]) as fsm:
        (approval,) = fsm.start("a", "private", run_id="r").pending
        (doubt,) = fsm.approve(approval.id, by="dana", reason="private").pending
        fsm.resolve(doubt.id, "happened", by="dana")

    said = [
        (each.levelname, each.getMessage().split("\n")[0].removeprefix("run 'r' of a: "))
        for each in caplog.records
    ]
    assert {
        ("INFO", f"approval {approval.id} for refund is pending"),
        ("INFO", "approve by dana, now resuming"),
        ("WARNING", "refund raised in run 'r'; `fsm-agent show` has its text"),
        ("WARNING", f"in_doubt {doubt.id} for wire is pending"),
        ("WARNING", "it has failed; `fsm-agent show` says why"),
    } <= set(said)
    assert "LookupError" in caplog.text and "in refund" in caplog.text
    assert ("private" in caplog.text) == (level == logging.DEBUG)
    loud = [logging.Formatter().format(each) for each in caplog.records if each.levelno >= logging.INFO]
    assert "private" not in "".join(loud)
