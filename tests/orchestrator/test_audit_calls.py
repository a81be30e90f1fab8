"""With `calls="all"`, the audit also lists each call that needed nobody."""

import json
from datetime import timedelta

import pytest
from pydantic import SecretStr

from fsm_agent import Agent, Approval, Ask, Edge, InvalidInput, Orchestrator, Workflow, audit, parallel, tool
from fsm_agent.testing import ScriptedModel, call, say, together
from tests.compatibility import test_every_field
from tests.orchestrator.test_audit import trail
from tests.support import shell
from tests.support.shell import DB

stored, cli = test_every_field.stored, shell.cli


@tool(undo=lambda result: None)
def book(seat: str) -> str:
    if seat == "none":
        raise RuntimeError("sold out")
    return f"booked {seat}"


@tool(read_only=True)
def look(seat: str) -> str:
    return f"{seat} is free"


@tool(approval=Approval(when=lambda amount: amount > 100, standing=True))
def pay(amount: int) -> str:
    return f"paid {amount}"


@tool
def log_in(password: SecretStr, pin: SecretStr, note: str) -> str:
    return f"tried {password.get_secret_value()}"


@tool(background=True, approval=Approval(when=lambda: False))
def mail(to: str) -> str:
    return f"mailed {to}"


def making(*replies, name="clerk", tools=(book, look, pay, log_in, mail)):
    return Agent(name, model=ScriptedModel([*replies, say("Done.")]), tools=tools)


def calls(fsm, fields="tool args result", *run_id, **filters):
    return [
        row[1:] for row in trail(fsm, f"event {fields}", *run_id, calls="all", **filters) if row[0] == "call"
    ]


@pytest.fixture
def start(clock):
    opened = []

    def start(agent, **options):
        opened.append(fsm := Orchestrator("sqlite://", agents=[agent], clock=clock))
        return fsm, fsm.start(agent.name, "Go.", by="erin", **options)

    yield start
    for fsm in opened:
        fsm.close()


def test_reads_and_writes_are_listed_at_their_start_beside_the_decisions(connect, clock):
    first = together(call("look", seat="1A"), call("look", seat="2B"), call("nothing"), call("pay", amount=5))
    fsm = connect(making(first, together(call("pay", amount=500), call("book", seat="none"))), clock=clock)
    began, run = clock(), fsm.start("clerk", "Go.", by="erin")
    clock.advance(60)
    fsm.approve(run.pending[0].id, by="dana")

    assert trail(connect(), "event tool args outcome result", calls="all") == [
        ("call", "look", {"seat": "1A"}, "done", "1A is free"),
        ("call", "look", {"seat": "2B"}, "done", "2B is free"),
        ("call", "pay", {"amount": 5}, "done", "paid 5"),
        ("approve", "pay", {"amount": 500}, "done", "paid 500"),
        ("call", "book", {"seat": "none"}, "failed", None),
    ]
    later = began + timedelta(seconds=60)
    assert calls(fsm, "at started_by") == [(began, "erin")] * 3 + [(later, "erin")]
    assert "sold out" in calls(fsm, "error", since=later)[0][0]
    assert trail(fsm, "event", calls="all", tool="pay") == [("call",), ("approve",)]
    assert trail(fsm, "event") == [("approve",)]


def test_a_call_that_never_started_or_that_a_grant_covered_is_no_such_call(start):
    fsm, run = start(making(together(call("pay", amount=500), call("look", seat="1A"))))
    fsm.cancel(run.id, reason="I said no; calling look")
    fsm.grant("pay", by="dana", expires=60)
    fsm.start("clerk", "Go.")
    assert trail(fsm, "event tool", calls="all") == [
        ("withdrawn", "pay"),
        ("approve", "pay"),
        ("call", "look"),
    ]


def test_secrets_are_masked_however_short_they_are_and_wherever_they_are_repeated(start):
    fsm, _ = start(making(call("log_in", password="hunter2!", pin="12", note="use hunter2!")))
    ((args, result),) = calls(fsm, "args result")
    assert (
        args["password"] == args["pin"] == args["note"].removeprefix("use ") == result.removeprefix("tried ")
    )
    assert not {"hunter2!", "12"} & set(args.values())


def test_branches_and_undos_are_listed(start):
    @tool
    def insure(seat: str):
        raise RuntimeError("no cover")

    trip = parallel("trip", held=book, seen=look, covered=insure)
    fsm, _ = start(making(call("trip", seat="1A"), tools=[trip]))
    assert calls(fsm, "tool args outcome") == [
        (name, {"seat": "1A"}, outcome)
        for name, outcome in [
            ("trip", "failed"),
            ("book", "done"),
            ("look", "done"),
            ("insure", "failed"),
            ("undo_book", "done"),
        ]
    ]


def test_a_child_and_its_calls_are_listed_and_undone_newest_first(start):
    child = making(call("book", seat="1A"), call("book", seat="2B"), name="child", tools=[book])
    fsm, run = start(
        making(call("child", input="Book."), call("pay", amount=500), tools=[child.as_tool(), pay])
    )
    fsm.cancel(run.id)
    assert calls(fsm, "agent tool args result", run.id) == [
        ("clerk", "child", {"input": "Book."}, "Done."),
        ("clerk", "undo_child", {"input": "Book."}, "undone"),
        ("child", "book", {"seat": "1A"}, "booked 1A"),
        ("child", "book", {"seat": "2B"}, "booked 2B"),
        ("child", "undo_book", {"seat": "2B"}, "undone"),
        ("child", "undo_book", {"seat": "1A"}, "undone"),
    ]


def test_a_submitted_call_and_a_background_call_are_listed_once_in_their_own_runs(start):
    fsm, run = start(making(call("mail", to="ann")), session_id="chat")
    fsm.work(until_idle=True)
    submitted = fsm.submit(look, {"seat": "1A"}, key="k")
    found = calls(fsm, "tool result run_id")
    assert {each[:2] for each in found} == {("mail", "mailed ann"), ("look", "1A is free")}
    assert run.id not in [each[2] for each in found] and found[-1][2] == submitted.run_id


def test_a_rewound_call_stays_and_an_open_question_gets_its_answer_after_a_rewind(start):
    ask = tool(lambda: Ask("Which?"), name="ask", read_only=True)
    fsm, run = start(making(call("look", seat="1A"), call("ask"), tools=[look, ask]))
    fsm.rewind(run.id, 1)
    run = fsm.drive(run.id)
    assert calls(fsm, "tool outcome") == [("look", "done"), ("ask", None)] * 2
    fsm.rewind(run.id, run.version)
    fsm.answer(fsm.drive(run.id).pending[0].id, "this", by="dana")
    assert calls(fsm, "tool result")[1:] == [("ask", None), ("look", "1A is free"), ("ask", "this")]


def test_an_edge_that_needed_nobody_shows_its_stages(start):
    edges = [Edge("check", "new", "checked"), Edge("close", "checked", "closed")]
    fsm, _ = start(Agent("flow", workflow=Workflow("w", initial="new", final=["closed"], edges=edges)))
    assert calls(fsm, "tool from_stage to_stage") == [
        ("check", "new", "checked"),
        ("close", "checked", "closed"),
    ]
    with pytest.raises(InvalidInput, match="calls"):
        audit.records(fsm, calls="some")


@pytest.mark.slow
def test_the_calls_of_release_1_are_listed(stored, connect):
    found = calls(connect(), "tool outcome")
    assert {("book", "done"), ("undo_book", None), ("booker", "done"), ("look", None)} <= set(found)


def test_the_command_line_has_the_option(cli):
    with Orchestrator(DB) as fsm:
        fsm.submit(look, {"seat": "1A"}, key="k")
    assert cli.text("audit", "--db", DB) == ""
    assert json.loads(cli.text("audit", "--db", DB, "--calls", "all"))["result"] == "1A is free"
