"""A tool's traceback reaches the log and operators, with secrets masked, and nobody else."""

import asyncio
import logging

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, SecretStr
from sqlalchemy import event

from fsm_agent import Actor, Agent, Approval, InDoubt, Orchestrator, Tool, ToolContext, tool
from fsm_agent.evidence import generate_encryption_key
from fsm_agent.orchestrator.base import reader
from fsm_agent.store import tracebacks as stored
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say
from fsm_agent.values import tracebacks
from fsm_agent.values.masking import Mask
from tests.support import shell
from tests.support.crashes import sql
from tests.support.web import client, ok, refused, signed

cli = shell.cli

SECRET = "hunter2-first-line\nhunter2-second-line-" + "x" * 60 + "-hunter2"
FRAME = "in reach_the_bank"  # Only a traceback has this.


class Login(BaseModel):
    pin: int


def reach_the_bank(password):
    try:
        Login(pin=password)
    except ValueError as invalid:
        refusal = PermissionError(f"the bank refused {password} <script>\x1b[2J")
        refusal.add_note(f"sent {password!r}")
        refusal.__cause__ = invalid
    raise ExceptionGroup("two banks failed", [refusal, KeyError(password)])


def log_in(password: SecretStr) -> str:
    try:
        return reach_the_bank(password.get_secret_value())
    except Exception as error:
        raise RuntimeError("cannot log in") from error


def agent(function=log_in, reply=None, name="desk"):
    model = ScriptedModel([reply or call("log_in", password=SECRET), say("Sorry.")])
    return Agent(name, model=model, tools=[function])


def of(fsm, run_id="r"):
    return reader(fsm)(lambda tx: stored.of_run(tx, run_id))


def test_an_operator_gets_causes_groups_and_notes_and_no_secret(connect):
    fsm = connect(agent())
    run = fsm.start("desk", "Go", run_id="r")

    (found,) = of(fsm)
    assert (found.tool, found.call_id) == ("log_in", run.messages[1].calls[0].id)
    for part in FRAME, "| PermissionError: the bank refused **********", "| sent '**********'", "| KeyError":
        assert part in found.text
    assert "ValidationError: pin: Input should be" in found.text
    assert found.text.endswith("RuntimeError: cannot log in") and "hunter2" not in found.text


@pytest.mark.parametrize("level", [logging.WARNING, logging.DEBUG], ids=["by default", "at debug"])
def test_the_log_has_it_and_gives_no_handler_the_exception_or_its_frames(caplog, level):
    caplog.set_level(level, "fsm_agent")
    with Orchestrator("sqlite://", agents=[agent()]) as fsm:
        fsm.start("desk", "Go", run_id="r")

    (warning,) = (each for each in caplog.records if each.levelno == logging.WARNING)
    assert warning.run_id == "r" and FRAME in warning.getMessage() and "| KeyError" in warning.getMessage()
    assert ("the bank refused ****" in caplog.text) == (level == logging.DEBUG)
    for record in caplog.records:
        assert not record.exc_info and "hunter2" not in repr(vars(record))
        assert not any(isinstance(each, BaseException) for each in record.args)


@pytest.mark.slow
def test_no_model_caller_listener_or_snapshot_gets_it(sqlite_url):
    child, heard = agent(name="clerk"), []
    parent = agent(child.as_tool(), call("clerk", input="Go"))
    with Orchestrator(sqlite_url, agents=[parent], tools=[log_in], notify=[heard.append]) as fsm:
        fsm.subscribe(heard.append)
        fsm.start("desk", "Go", run_id="r")
        outcome = fsm.submit("log_in", {"password": SECRET}, key="k")
        direct = fsm.start("clerk", "Go", session_id="chat", user="dana")
        assert [bool(of(fsm, run.id)) for run in fsm.runs()] == [False, True, True, True]

        api = client(fsm)
        paths = ["/api/chat/chat", "/api/calls/k", "/api/sessions/chat", f"/runs/{direct.id}"]
        paths += [f"/api/runs/{direct.id}{rest}" for rest in ("", "/history", "/events")]
        pages = [api.get(path) for path in paths]
        assert {page.status_code for page in pages} == {200}
        others = [(run, fsm.history(run.id), fsm.snapshot(run.id).model_dump()) for run in fsm.runs()]
    seen = repr(
        [child.model.requests, parent.model.requests, outcome, heard, others, [x.text for x in pages]]
    )
    assert "cannot log in" in seen and FRAME not in seen and "two banks" not in seen


@pytest.mark.slow
def test_over_http_it_is_text_and_only_for_an_operator_of_its_tenant(sqlite_url):
    with Orchestrator(sqlite_url, agents=[agent()]) as fsm:
        fsm.start("desk", "Go", run_id="r", by="dana")
        api, operator = client(fsm), signed("ops", "operator")

        (found,) = ok(api.get("/api/runs/r/tracebacks", headers=operator))["items"]
        assert found["text"] == of(fsm)[0].text
        assert "needs the role 'operator'" in refused(api.get("/api/runs/r/tracebacks"), 403)
        refused(api.get("/api/runs/r/tracebacks", headers=signed("ops", "operator", "acme")), 404)
        page = api.get("/runs/r", headers=operator).text.partition('id="tracebacks"')[2]
    assert FRAME in page and "&lt;script&gt;" in page
    assert not any(each in page for each in ("<script>", "\x1b", "hunter2"))


@pytest.mark.slow
def test_show_prints_it(cli):
    with Orchestrator(shell.DB, agents=[agent()]) as fsm:
        fsm.start("desk", "Go", run_id="r")
    printed = cli.text("show", "r")
    assert "log_in raised at" in printed and FRAME in printed
    assert "\x1b" not in printed and "hunter2" not in printed
    assert FRAME in cli.json("show", "r")["tracebacks"][0]["text"]
    assert FRAME not in cli.text("show", "r", "--version", "1")


async def in_a_task_group():
    async def fail():
        raise OSError("no route")

    async with asyncio.TaskGroup() as group:
        group.create_task(fail())


def doubts():
    raise InDoubt("the bank hung up")


def with_a_default(token: SecretStr = SecretStr("hunter2-default")):  # noqa: B008
    raise InDoubt(f"sent {token.get_secret_value()}")


def cannot_commit(ctx: ToolContext, token: SecretStr = SecretStr("hunter2-default")):  # noqa: B008
    def refuse(_):
        raise ValueError(f"{token.get_secret_value()} is taken")

    event.listen(ctx.db, "before_commit", refuse)


def needs_deps(ctx: ToolContext):
    return ctx.deps.bank


def exits():
    async def later():
        raise SystemExit(3)

    return later()


async def exits_on_the_loop(token: SecretStr = SecretStr("hunter2-default")):  # noqa: B008
    raise SystemExit(token.get_secret_value())


def exits_in_its_thread():
    raise SystemExit(4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "part"),
    [
        (in_a_task_group, "| OSError: no route"),
        (doubts, "InDoubt: the bank hung up"),
        (with_a_default, "InDoubt: sent **********"),
        (tool(needs_deps, name="has_no_deps"), "ZeroDivisionError"),
        (exits, "in later"),
        (exits_on_the_loop, "SystemExit: **********"),
        (tool(exits_in_its_thread, timeout=60), "SystemExit: 4"),
        (tool(needs_deps, transactional=True), "has no attribute 'bank'"),
        (tool(cannot_commit, transactional=True), "ValueError: ********** is taken"),
    ],
)
def test_each_way_to_raise_leaves_one(sqlite_url, function, part):
    made = function if isinstance(function, Tool) else tool(function)
    agents = [agent(made, call(made.name))]
    with Orchestrator(sqlite_url, agents=agents, deps_for=lambda _: 1 / (made.name != "has_no_deps")) as fsm:
        run = fsm.start("desk", "Go", run_id="r")
        (found,) = of(fsm)
    assert part in found.text and "hunter2" not in repr([found, run.pending, run.messages])


@pytest.mark.slow
def test_it_is_encrypted_with_its_run_and_goes_with_it_though_the_session_stays(url, connect, clock):
    def journal():
        return repr(sql(url, "SELECT payload, detail FROM fsm_agent_journal"))

    fsm = connect(agent(), retention=60, clock=clock, encryption_keys=None)
    fsm.start("desk", "Go", run_id="r", session_id="s")
    assert FRAME in journal()
    clock.advance(61)
    assert fsm.gc().runs == 1 and "cannot log in" in journal() and FRAME not in journal()

    fsm = connect(agent(), encryption_keys=generate_encryption_key())
    fsm.start("desk", "Go", run_id="e")
    assert FRAME in of(fsm, "e")[0].text and FRAME not in journal()


class Unprintable(Exception):
    def __str__(self):
        raise RuntimeError


def test_a_huge_circular_or_unprintable_exception_has_a_bounded_text():
    def recurse(depth):
        return recurse(depth + 1)

    errors = [ValueError("\ud800\0" + "x" * 20_000) for _ in range(50)]
    for error, cause in zip(errors, [*errors[1:], errors[0]], strict=True):
        error.__cause__ = cause
    with pytest.raises(RecursionError) as deep:
        recurse(0)
    for error in errors[0], ExceptionGroup("many", errors), deep.value, Unprintable():
        text = tracebacks.masked(error, Mask())
        assert type(error).__name__ in text and len(text.encode().decode()) <= tracebacks.MAX_LENGTH


@settings(max_examples=30)
@given(st.text("ab\n\r'\"\\é |", max_size=30), st.integers(0, 2100), st.integers(0, 3))
def test_no_cut_or_indentation_uncovers_a_secret(middle, padding, depth):
    secret = f"QQ{middle}QQ"
    error = ValueError("." * padding + secret)
    error.add_note(repr(secret))
    for _ in range(depth):
        error = ExceptionGroup(secret, [error])
    assert "Q" not in tracebacks.masked(error, Mask((), [secret]))


def fails(*_, key=SECRET):
    return reach_the_bank(key)


@pytest.mark.parametrize("source", ["model", "instructions", "before_run", "listener", "when"])
def test_no_record_of_a_model_or_a_hook_has_the_exception_or_its_frames(caplog, source):
    caplog.set_level(logging.DEBUG, "fsm_agent")

    def after_a_secret(*_):
        return fails() if fsm.get("r").messages[1:] else "Hi" if source == "instructions" else None

    model = FunctionModel(
        lambda x: fails() if x.turn and source == "model" else call("log_in", password=SECRET)
    )
    approval = Approval(when=lambda: reach_the_bank("no secret")) if source == "when" else True
    hooks = {source: after_a_secret} if source in ("instructions", "before_run") else {}
    desk = Agent("desk", model=model, tools=[tool(log_in, approval=approval)], **hooks)
    with Orchestrator("sqlite://", agents=[desk]) as fsm:
        (action,) = fsm.start("desk", "Go", run_id="r").pending
        if source == "listener":
            fsm.subscribe(fails)
        fsm.reject(action.id, by="dana")

    loud = "\n".join(each.getMessage() for each in caplog.records if each.levelno > logging.DEBUG)
    assert FRAME in loud and "the bank refused" not in loud and "the bank refused" in caplog.text
    assert not any(each.exc_info for each in caplog.records) and "hunter2" not in caplog.text


def test_a_warning_names_its_runs_tenant(caplog):
    with Orchestrator("sqlite://", agents=[agent()]) as fsm:
        for view in fsm, fsm.tenant("100% acme"):
            view.start("desk", "Go", run_id="r")

    assert [each.partition(";")[0] for each in caplog.messages] == [
        "log_in raised in run 'r'",
        "tenant '100% acme': log_in raised in run 'r'",
    ]


@pytest.mark.parametrize("function", ["when", "roles", "prompt"])
@pytest.mark.parametrize("given_by", ["a model", "a caller", "an approver"])
def test_what_an_approvals_function_raises_is_logged_with_secrets_masked(caplog, function, given_by):
    def refuse(password):
        if password.get_secret_value() == SECRET:
            raise PermissionError(f"no such password: {SECRET}")
        return {"when": True, "roles": ["it"], "prompt": "Log in?"}[function]

    gated = tool(log_in, approval=Approval(**{function: refuse}))
    reply = call("log_in", password="mistyped" if given_by == "an approver" else SECRET)
    caplog.set_level(logging.DEBUG, "fsm_agent")
    with Orchestrator("sqlite://", agents=[agent(gated, reply)]) as fsm:
        if given_by == "a caller":
            fsm.submit(gated, {"password": SECRET}, key="k")
        else:
            (action,) = fsm.start("desk", "Go").pending
        if given_by == "an approver":
            fsm.approve(action.id, by=Actor("dana", roles=["it"]), args={"password": SECRET})

    assert "no such password: " in caplog.text and "hunter2" not in caplog.text
