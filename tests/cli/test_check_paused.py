"""`check --paused`. Each prediction is compared with what the new code then really does."""

import gc
import json
import random
import shutil
import sqlite3
import sys
import tracemalloc
from collections import Counter
from contextlib import closing, suppress
from datetime import timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Annotated

import pytest
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr
from sqlalchemy import make_url

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    Ask,
    AsyncOrchestrator,
    Edge,
    File,
    InDoubt,
    InvalidInput,
    MissingKey,
    NotHappened,
    Orchestrator,
    ToolContext,
    Wait,
    Workflow,
    parallel,
    tool,
)
from fsm_agent.evidence import Evidence, generate_encryption_key, generate_key
from fsm_agent.store import read_only
from fsm_agent.testing import FakeClock, FunctionModel, call, say, together
from tests.support import frozen, shell
from tests.support.crashes import sql

cli = shell.cli

REFUND = call("refund", amount="90.50")
SIGNING_KEYS = generate_key()[0], generate_key()[0]


@pytest.fixture
def check(cli, monkeypatch):
    """Runs the command on an app whose orchestrator `make` returns while the app is imported."""

    def check(make, *words, as_json=True):
        monkeypatch.setitem(sys.modules, "deployed", ModuleType("deployed"))
        sys.modules["deployed"].make = make
        Path("shop.py").write_text("import deployed\nfsm = deployed.make()\n")
        sys.modules.pop("shop", None)
        result = cli("check", "--paused", *words, *["--json"] * as_json)
        return result._replace(out=json.loads(result.out)) if as_json and result.out else result

    return check


def refund(kind=Decimal, currency=None, name="refund", **options):
    def plain(amount: kind) -> str:
        return "sent"

    def with_currency(amount: kind, currency: str = currency) -> str:
        return "sent"

    return tool(name=name, **{"approval": True} | options)(with_currency if currency else plain)


def named(name, result="done", **options):
    return tool(name=name, **options)(lambda: result)


def desk(*tools, reply=REFUND, name="desk", **options):
    def answer(request):
        return say("Done.") if request.turn or request.messages[-1].outcome else reply

    return Agent(name, model=FunctionModel(answer), tools=tools, **options)


def flow(*edges, model=None, final=("paid",), **options):
    workflow = Workflow("claim", initial=edges[0].source, final=final, edges=edges)
    return Agent("desk", model=model, workflow=workflow, **options)


def fork(**branches):
    return flow(Edge("pay", "open", "paid", tool=parallel(**branches)))


def boss(child):
    return desk(child.as_tool(), reply=call(child.name, input="Go"))


def finance(**options):
    return refund(approval=Approval(**{"roles": ["finance"]} | options))


class Count(BaseModel):
    count: int | None = None


class Counts(BaseModel):
    count: list[int] = []


class Renamed(BaseModel):
    model_config = ConfigDict(extra="forbid")
    number: int | None = None


class Limited(BaseModel):
    count: int | None = Field(None, gt=5)


class Required(Count):
    region: str


def reads_vars(ctx: ToolContext, amount: Decimal) -> str:
    return "sent"


def in_doubt() -> str:
    raise InDoubt("the bank hung up")


def sets_amount(ctx: ToolContext) -> str:
    ctx.vars["amount"] = "5"
    return "set"


PAY = Edge("pay", "open", "paid", approval=True)
GATE = named("gate", approval=True)
BEHIND_GATE = together(call("gate"), REFUND)
QUESTION = named("ask", Ask("How many?", schema=int, into="count"))
SIGNAL = named("wait", Wait(signal="shipped"))
PAY_BY_MODEL = FunctionModel(lambda request: say("Done.") if request.turn else call("pay"))
BOOK_AND_REFUND = together(call("book"), REFUND)
STANDING = Approval(standing=True)


def start(fsm):
    return fsm.start("desk", "Go", run_id="r", by="sam", session_id="s")


def approved(fsm):
    fsm.approve(start(fsm).pending[0].id, by=Actor("dana", ["finance"]), drive=False)


def held(fsm):
    fsm.hold(start(fsm).id)


def granted(fsm):
    fsm.grant("refund", by="dana", expires=3600)
    start(fsm)


def submitted(fsm):
    fsm.submit("refund", {"amount": "90.50"}, key="k")


def retried(fsm):
    fsm.resolve(start(fsm).pending[0].id, "retry", by="ops", drive=False)


def lost(fsm):
    """The run is held just as an attempt loses its outcome, so the call has yet to be recovered."""
    fsm.subscribe(lambda line: "calling" in line.detail and fsm.hold("r", drive=False))
    assert start(fsm).held


def wire(**options):
    return desk(tool(in_doubt, **options), reply=call("in_doubt"))


def case(expected, old, new, pause=start, voter=None, cancel=False):
    """`old` and `new` are an agent, a tool for the agent `desk`, or an orchestrator's arguments."""

    def options(code):
        return (
            code if isinstance(code, dict) else {"agents": [code if isinstance(code, Agent) else desk(code)]}
        )

    return set(expected.split()), options(old), options(new), pause, voter, cancel


def evidence(key, **options):
    return {"agents": [desk(refund())], "evidence": Evidence(SIGNING_KEYS[key], **options)}


NEW_ARGUMENT = refund(currency="JPY")
CASES = {
    "nothing changes": case("", refund(), refund()),
    "the instructions change": case("", refund(), desk(refund(), instructions="New.")),
    "a default changes": case("", refund(currency="EUR"), NEW_ARGUMENT),
    "an argument is added": case("ask_again", refund(), NEW_ARGUMENT),
    "an argument is dropped": case("ask_again", NEW_ARGUMENT, refund()),
    "a type changes": case("ask_again", refund(), refund(float)),
    "a limit is lowered": case("refuse", refund(), refund(Annotated[Decimal, Field(le=50)])),
    "the tool is renamed": case("refuse", refund(), refund(name="repay")),
    "the agent is renamed": case("strand", refund(), desk(refund(), name="counter")),
    "the gate is removed": case("", refund(), refund(approval=False)),
    "a later call gains a gate": case(
        "ask_again",
        desk(GATE, refund(approval=False), reply=BEHIND_GATE),
        desk(GATE, refund(), reply=BEHIND_GATE),
    ),
    "the quorum rises": case("ask_again", finance(), finance(quorum=2)),
    "the quorum falls": case("", finance(quorum=3), finance()),
    "a role is added": case("", finance(), finance(roles=["finance", "legal"])),
    "the second role is dropped": case(
        "ask_again", finance(roles=["finance", "legal"]), finance(), voter=Actor("lee", ["legal"])
    ),
    "the starter is excluded": case(
        "ask_again", finance(), finance(exclude_starter=True), voter=Actor("sam", ["finance"])
    ),
    "named people stay": case("", *[finance(roles=[], people=["ann", "bob"], quorum=2)] * 2),
    "max_turns is lowered": case("fail", refund(), desk(refund(), max_turns=1)),
    "before_run is added": case("refuse", refund(), desk(before_run=lambda _: None)),
    "approved, and an argument is added": case("ask_again", refund(), NEW_ARGUMENT, approved),
    "approved by the role that is now needed": case("", refund(), finance(), approved),
    "held, and the tool is removed": case("refuse", refund(), desk(), held),
    "a workflow is added": case(
        "", refund(), flow(PAY, model=desk().model, tools=[refund()], final=["open", "paid"])
    ),
    "a workflow takes the model's place": case("fail", refund(), flow(PAY)),
    "the workflow stays": case("", flow(PAY), flow(PAY)),
    "an edge leads elsewhere": case(
        "ask_again", flow(PAY), flow(Edge("pay", "open", "closed", approval=True), final=["closed"])
    ),
    "an edge is renamed": case("fail", flow(PAY), flow(Edge("settle", "open", "paid"))),
    "the stage is renamed": case("fail", flow(PAY), flow(Edge("pay", "new", "paid", approval=True))),
    "the workflow is removed": case("fail", flow(PAY, model=PAY_BY_MODEL), desk()),
    "the next edge needs vars that the open one sets": case(
        "",
        *[
            flow(
                Edge("price", "open", "priced", tool=sets_amount, approval=True),
                Edge("pay", "priced", "paid", tool=refund(approval=False)),
            )
        ]
        * 2,
    ),
    "the branches stay": case("", *[fork(a=named("a", approval=True), b=named("b", approval=True))] * 2),
    "a branch is removed": case(
        "fail", fork(a=GATE, b=named("b", approval=True)), fork(a=GATE, c=named("c"))
    ),
    "a branch with a gate is added": case(
        "ask_again", fork(a=GATE, b=named("b")), fork(a=GATE, b=named("b"), c=named("c", approval=True))
    ),
    "the child stays": case("", *[boss(desk(refund(), name="clerk"))] * 2),
    "the child's tool changes": case(
        "ask_again", boss(desk(refund(), name="clerk")), boss(desk(NEW_ARGUMENT, name="clerk")), held
    ),
    "the child is renamed": case(
        "strand", boss(desk(refund(), name="clerk")), boss(desk(refund(), name="teller"))
    ),
    "a background tool changes": case(
        "ask_again", refund(background=True), refund(currency="JPY", background=True)
    ),
    "a background tool is removed": case("fail", refund(background=True), desk()),
    "a submitted tool changes": case(
        "ask_again", {"tools": [refund()]}, {"tools": [NEW_ARGUMENT]}, submitted
    ),
    "a submitted call no longer fits": case(
        "fail", {"tools": [refund()]}, {"tools": [refund(Annotated[Decimal, Field(le=50)])]}, submitted
    ),
    "a question's tool is removed": case("", desk(QUESTION, reply=call("ask")), desk()),
    "a question's var gains a limit": case(
        "", desk(QUESTION, reply=call("ask"), vars=Count), desk(vars=Limited)
    ),
    "a question's var changes its type": case(
        "strand", desk(QUESTION, reply=call("ask"), vars=Count), desk(vars=Counts)
    ),
    "a question's var is renamed": case(
        "strand", desk(QUESTION, reply=call("ask"), vars=Count), desk(vars=Renamed)
    ),
    "a call behind a signal is removed": case(
        "refuse", desk(SIGNAL, refund(), reply=together(call("wait"), REFUND)), desk(SIGNAL)
    ),
    "the vars gain a required field": case(
        "fail", desk(refund(), vars=Count), desk(tool(reads_vars, name="refund"), vars=Required)
    ),
    "a doubt's tool is removed": case("", wire(), desk()),
    "a retried call gains a gate": case("ask_again", wire(), desk(named("in_doubt", approval=True)), retried),
    "a lost call stays idempotent": case(
        "", wire(idempotent=True), desk(named("in_doubt", idempotent=True)), lost
    ),
    "a lost call is no longer idempotent": case("ask_again", wire(idempotent=True), wire(), lost),
    "a lost call loses its lookup": case("ask_again", wire(reconcile=lambda: NotHappened()), wire(), lost),
    "the review stays": case("", *[desk(reply=say("Hi."), review=Approval())] * 2),
    "a reviewed answer no longer fits": case(
        "fail", desk(reply=say("Hi."), review=Approval()), desk(review=Approval(), output=Count)
    ),
    "the undo stays": case(
        "", *[desk(named("book", undo=lambda result: None), refund(), reply=BOOK_AND_REFUND)] * 2, cancel=True
    ),
    "the undo is removed": case(
        "ask_again",
        desk(named("book", undo=lambda result: None), refund(), reply=BOOK_AND_REFUND),
        desk(named("book"), refund()),
        cancel=True,
    ),
    "a grant still counts": case(
        "", *[desk(GATE, refund(approval=STANDING), reply=BEHIND_GATE)] * 2, granted
    ),
    "a grant no longer counts": case(
        "ask_again", desk(GATE, refund(approval=STANDING), reply=BEHIND_GATE), desk(GATE, refund()), granted
    ),
    "the signing key stays": case("", evidence(0), evidence(0), approved),
    "the signing key is replaced before the vote": case("", evidence(0), evidence(1)),
    "the signing key is replaced after it": case("ask_again", evidence(0), evidence(1), approved),
    "the signing key is rotated": case("", evidence(0), evidence(1, older_keys=[SIGNING_KEYS[0]]), approved),
    "the signing key is left out": case("strand", evidence(0), refund()),
    "evidence is turned on after a vote": case("ask_again", refund(), evidence(0), approved),
}
LIVE = "idle", "running", "awaiting_input", "resuming"


def cooperate(fsm, voter=None):
    """Approve, answer and release all that waits, until nothing moves."""
    versions = None
    while versions != (versions := [run.version for run in fsm.runs()]):
        for run in fsm.runs():
            if run.held and not run.parent_id:
                fsm.unhold(run.id)
        fsm.work(until_idle=True)
        for action in fsm.actions(status="pending"):
            with suppress(InvalidInput, MissingKey):
                settle(fsm, fsm.action(action.id), voter)


def settle(fsm, action, voter):
    if action.status != "pending":
        return
    roles = [role for rule in action.policy for role in rule.roles]
    people = [name for rule in action.policy for name in rule.people]
    by = Actor(people[len(action.decisions)] if people else f"voter {len(action.decisions)}", roles)
    if action.kind == "approval":
        fsm.approve(action.id, by=voter if voter and len(fsm.actions()) == 1 else by)
    elif action.kind == "question":
        fsm.answer(action.id, 7, by=by)
    elif action.kind == "in_doubt":
        fsm.resolve(action.id, "happened", by="ops")
    elif action.signal:
        fsm.signal(action.run_id, action.signal)


def really(fsm, voter=None, cancel=False):
    """Let the live runs go on, and return the pairs of a run and what has become of it."""
    live, known = [run.id for run in fsm.runs() if run.state in LIVE], {each.id for each in fsm.actions()}
    if cancel:
        fsm.cancel("r")
    cooperate(fsm, voter)
    found = set()
    for run in map(fsm.get, live):
        is_refused = any(each.content.startswith("The call was not run: ") for each in run.messages)
        has_live_child = any(each.state in LIVE for each in fsm.runs(parent_id=run.id))
        new = [x for x in fsm.actions(run.id) if x.id not in known and x.kind in ("approval", "in_doubt")]
        happened = {
            "strand": run.state in LIVE and not has_live_child,
            "fail": run.state == "failed",
            "refuse": is_refused and run.state != "failed",
            "ask_again": any(each.decisions for each in new),
        }
        found |= {(run.id, verdict) for verdict, holds in happened.items() if holds}
    return found


def predicted(report):
    return {(each["run_id"], each["verdict"]) for each in report["problems"]}


def contents(url):
    """Every row of every table, and on SQLite the schema too."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(make_url(url).database)) as connection:
            return list(connection.iterdump())
    names = sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")
    return {name: sorted(sql(url, f"SELECT CAST(t AS text) FROM {name} AS t")) for (name,) in names}


def compare(check, url, expected, old, new, pause, voter, cancel):
    with Orchestrator(url, **old) as fsm:
        pause(fsm)
    before = contents(url)

    status, report, _ = check(partial(Orchestrator, url, **new))

    assert contents(url) == before
    assert {each["verdict"] for each in report["problems"]} == expected, report
    assert status == (3 if expected - {"ask_again"} else 4 if expected else 0)
    with Orchestrator(url, **new) as fsm:
        assert really(fsm, voter, cancel) == predicted(report)


@pytest.mark.parametrize(
    "name", [pytest.param(x, marks=[pytest.mark.slow] * bool(at % 12 != 3)) for at, x in enumerate(CASES)]
)
def test_the_prediction_is_what_the_new_code_then_does(check, sqlite_url, name):
    compare(check, sqlite_url, *CASES[name])


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["a grant no longer counts", "the signing key is replaced after it", "a background tool changes"]
)
def test_so_it_is_on_postgres(check, postgres_url, name):
    compare(check, postgres_url, *CASES[name])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_so_it_is_for_random_replies_and_deploys(check, sqlite_url, seed):
    choose, names = random.Random(seed), ["a", "b", "c"]

    def any_tool(name):
        approval = choose.choice([False, True, Approval(quorum=2)])
        kind = choose.choice([Decimal, Decimal, float, Annotated[Decimal, Field(le=50)]])
        return refund(
            kind, choose.choice([None, "JPY"]), name, approval=approval, read_only=choose.random() < 0.3
        )

    def reply(request):
        calls = (call(name, amount=9) for name in request.messages[0].content)
        return say("Done.") if request.turn else together(call("gate"), *calls)

    old, new = (
        Agent("desk", model=FunctionModel(reply), tools=[GATE, *map(any_tool, choose.sample(names, count))])
        for count in (3, choose.choice([2, 3]))
    )
    with Orchestrator(sqlite_url, agents=[old]) as fsm:
        for _ in range(4):
            run = fsm.start("desk", "".join(choose.choices(names, k=choose.randint(1, 3))))
            for action in choose.sample(run.pending, choose.randint(0, len(run.pending))):
                fsm.approve(action.id, by="dana", drive=False)

    report = check(partial(Orchestrator, sqlite_url, agents=[new])).out

    with Orchestrator(sqlite_url, agents=[new]) as fsm:
        assert really(fsm) == predicted(report)


def test_no_tool_lookup_model_hook_or_receiver_is_called(check, sqlite_url):
    called, clock = [], FakeClock()

    def note(*_, **__):
        called.append(1)
        return NotHappened()

    def send(amount: Decimal) -> str:
        return note()

    with Orchestrator(sqlite_url, agents=[desk(refund())], clock=clock) as fsm:
        approved(fsm)
        fsm.start("desk", "Not yet driven", drive=False)
    tools = [tool(send, name="refund", reconcile=lambda amount: note(), undo=lambda result: note())]
    agent = Agent("desk", model=FunctionModel(note), tools=tools, before_run=note, instructions=note)

    def make():
        fsm = AsyncOrchestrator(sqlite_url, agents=[agent], notify=[note], deps_for=note, clock=clock)
        fsm.subscribe(note)
        return fsm

    status, report, _ = check(make)
    assert (status, report["runs"], called) == (0, 2, [])


def test_an_app_that_writes_while_it_is_imported_is_refused(check, sqlite_url):
    Orchestrator(sqlite_url).close()
    before = contents(sqlite_url)

    result = check(lambda: start(Orchestrator(sqlite_url, agents=[desk(refund())])))

    assert result.status == 1 and "uses its database while it is imported (line 2" in result.err
    assert contents(sqlite_url) == before


def test_a_mistake_is_never_reported_as_a_clean_check(check, sqlite_url):
    make = partial(Orchestrator, sqlite_url, agents=[desk()])
    assert "there is no database at" in check(make).err
    Path(make_url(sqlite_url).database).touch()
    assert "has no fsm-agent tables" in check(make).err
    make().close()
    for words, why in [
        (["dsk"], "no agent 'dsk'"),
        (["--tenant", "acne"], "no tenant 'acne'"),
        (["--stage", "paid"], "do not go with --paused"),
        (["--db", ""], "--db is empty"),
    ]:
        result = check(make, *words)
        assert (result.status, result.out) == (1, "") and why in result.err


def test_a_tenant_whose_runs_have_all_been_removed_passes(check, sqlite_url):
    make = partial(Orchestrator, sqlite_url, agents=[desk(reply=say("Hi"))])
    with make() as fsm:
        fsm.tenant("acme").start("desk", "Go", user="ann")
        assert fsm.tenant("acme").delete_user("ann").runs == 1

    status, report, _ = check(make, "--tenant", "acme")

    assert (status, report["runs"]) == (0, 0)


@pytest.mark.slow
def test_tenants_agents_and_calls_of_other_processes(check, url):
    with Orchestrator(url, agents=[desk(refund()), desk(refund(), name="other")]) as fsm:
        start(fsm), start(fsm.tenant("acme")), fsm.start("other", "Go", run_id="o")
        fsm.submit(refund(), {"amount": 1}, key="closure")
    make = partial(Orchestrator, url, agents=[desk(NEW_ARGUMENT)])

    def found(*words):
        return [(each["tenant"], each["run_id"]) for each in check(make, *words).out["problems"]]

    assert found() == [(None, "r"), ("acme", "r"), (None, "o")]
    assert (found("--tenant", "acme"), found("other")) == ([("acme", "r")], [(None, "o")])
    assert check(make).out["unchecked"] == {"tool:refund": 1}
    assert check(make, as_json=False).out.splitlines()[1:] == [
        "ask again  run r of desk in tenant acme, refund: "
        "its arguments come out differently (currency), and it needs approval from any one person",
        "strand     run o of other: there is no agent other, so nothing would drive it",
        "1 call(s) of tool:refund were not checked: the app's tools= lacks it",
        "Checked 3 live run(s): 2 would be asked for again, 1 would be stranded. Nothing was changed.",
    ]


@pytest.mark.slow
def test_an_encrypted_database_is_read_and_no_secret_is_printed(check, url):
    def quote(secret):
        print("checking")
        raise ValueError(f"{secret.get_secret_value()} is too weak\x1b[2J")

    key, reply = generate_encryption_key(), call("refund", amount="hunter2-hunter2")
    with Orchestrator(url, agents=[desk(refund(SecretStr), reply=reply)], encryption_keys=key) as fsm:
        start(fsm), fsm.start("desk", "Go", run_id="damaged")
    sql(url, "UPDATE fsm_agent_runs SET head = (SELECT head FROM fsm_agent_runs WHERE id = 'r')")
    make = partial(Orchestrator, url, agents=[desk(refund(Annotated[SecretStr, AfterValidator(quote)]))])

    refused, damaged = check(partial(make, encryption_keys=key)).out["problems"]
    assert "********** is too weak" in refused["reason"] and damaged["verdict"] == "strand"
    printed = check(partial(make, encryption_keys=key), as_json=False).out
    assert "is too weak" in printed and "hunter2" not in printed and "\x1b" not in printed
    for keys in None, generate_encryption_key():
        result = check(partial(make, encryption_keys=keys))
        assert result.status == 1 and "the database is encrypted" in result.err


def test_a_new_encryption_key_does_not_encrypt_the_database(check, sqlite_url):
    Orchestrator(sqlite_url, encryption_keys=None).close()
    before = contents(sqlite_url)
    assert check(partial(Orchestrator, sqlite_url, encryption_keys=generate_encryption_key())).status == 0
    assert contents(sqlite_url) == before


@pytest.fixture
def as_reader(postgres):
    """Turns a URL into one whose role may only select."""

    def as_reader(url):
        if url.startswith("sqlite"):
            return url
        name = make_url(url).database
        postgres.execute(f"CREATE ROLE {name}_reader LOGIN")
        postgres.execute(f"GRANT SELECT ON ALL TABLES IN SCHEMA public TO {name}_reader", name)
        return postgres.url(name, f"{name}_reader")

    return as_reader


@pytest.mark.slow
def test_a_role_that_may_only_select_suffices_for_grants_and_a_sessions_files(check, postgres_url, as_reader):
    file = File(b"a receipt", "text/plain")

    def attach(receipt: File) -> str:
        return "attached"

    def reply(request):
        return call("attach", receipt=file.ref.handle) if request.messages[-1].content == "Go" else say("Hi.")

    def agent(*tools):
        return Agent("desk", model=FunctionModel(reply), tools=tools)

    with Orchestrator(postgres_url, agents=[agent(tool(attach, approval=STANDING))]) as fsm:
        fsm.start("desk", ["Keep this", file], session_id="s")
        assert start(fsm).pending
    make = partial(
        Orchestrator, "postgresql://unused@127.0.0.1:1/", agents=[agent(tool(attach, approval=STANDING))]
    )

    status, report, _ = check(make, "--db", as_reader(postgres_url))
    assert (status, report["runs"]) == (0, 1)


@pytest.mark.slow
def test_a_database_of_release_1_is_checked_as_the_upgrade_will_leave_it(check, url, as_reader, monkeypatch):
    folder = frozen.STORED / "format-1"
    if url.startswith("sqlite"):
        shutil.copyfile(folder / frozen.SQLITE, make_url(url).database)
    else:
        import psycopg

        with psycopg.connect(url) as connection:
            connection.execute((folder / frozen.DUMP).read_text(encoding="utf-8"))
    before, reader, clock = contents(url), as_reader(url), FakeClock(frozen.MADE_AT)
    same = frozen.agents([])
    changed = [desk(name=each.name) for each in same[1:]]
    monkeypatch.setattr(read_only, "_PAGE", 10)

    def reports(url):
        return [check(partial(Orchestrator, url, agents=x, clock=clock)).out for x in (same, changed)]

    clean, broken = reports(reader)

    assert contents(url) == before
    if url.startswith("sqlite"):
        assert Path(make_url(url).database).read_bytes() == (folder / frozen.SQLITE).read_bytes()
    assert (clean["problems"], clean["needs_upgrade"]) == ([], True) and clean["runs"] > 10
    assert {"refuse", "strand"} <= {each["verdict"] for each in broken["problems"]}
    Orchestrator(url).close()
    assert reports(url) == [each | {"needs_upgrade": False} for each in (clean, broken)]


@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_runs(check, sqlite_url, monkeypatch):
    monkeypatch.setattr(read_only, "_PAGE", 10)
    seen, sizes = Counter(), []

    def measure(amount):
        seen[amount] += 1
        if seen[amount] == 1 and amount in (25, 125):
            gc.collect()
            sizes.append(tracemalloc.get_traced_memory()[0])
        return amount

    with Orchestrator(sqlite_url, tools=[refund(int)]) as fsm:
        for number in range(130):
            fsm.submit("refund", {"amount": number}, key=str(number), rationale="x" * 10_000)
    tracemalloc.start()
    try:
        report = check(
            partial(Orchestrator, sqlite_url, tools=[refund(Annotated[int, AfterValidator(measure)])])
        ).out
    finally:
        tracemalloc.stop()
    assert report["runs"] == 130 and sizes[1] - sizes[0] < 100_000  # The runs between have a megabyte.


def test_a_deadline_that_has_passed_is_not_blamed_on_the_code(check, sqlite_url, clock):
    agent = flow(Edge("pay", "open", "paid", approval=Approval(expires=timedelta(hours=1))))
    with Orchestrator(sqlite_url, agents=[agent], clock=clock) as fsm:
        start(fsm)
    clock.advance(7200)
    assert check(partial(Orchestrator, sqlite_url, agents=[agent], clock=clock)).status == 0


def test_a_child_is_reported_with_its_parent(check, url):
    with Orchestrator(url, agents=[boss(desk(refund(), name="clerk"))]) as fsm:
        fsm.start("desk", "Go", run_id="top")
    make = partial(Orchestrator, url, agents=[boss(desk(NEW_ARGUMENT, name="clerk"))])

    assert [(each["agent"], each["parent_id"]) for each in check(make).out["problems"]] == [("clerk", "top")]
    assert "of clerk (a child of run top), refund: " in check(make, as_json=False).out
