"""The agents and the runs of the frozen databases. `python3 dev.py freeze` stores them.

The stored runs go on with these agents, so what they are called and what they ask for must stay.
"""

import logging
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import traceback
from contextlib import closing
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from unittest.mock import patch

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    ContextWindow,
    Edge,
    File,
    InDoubt,
    Memory,
    ModelUnavailable,
    Orchestrator,
    Schedule,
    Shared,
    ToolContext,
    Usage,
    Wait,
    Workflow,
    ask_human,
    parallel,
    tool,
)
from fsm_agent.evidence import Evidence, generate_key
from fsm_agent.testing import FakeClock, FunctionModel, ScriptedModel, call, say, together
from tests.support import servers

FORMAT = 2  # the one that the library writes
STORED = Path(__file__).resolve().parents[1] / "compatibility"
SQLITE, DUMP, SNAPSHOT = "database.sqlite", "postgres.sql", "snapshot.json"

MADE_AT = datetime(2026, 1, 1, tzinfo=UTC)
SIGNING_KEY = "the key of the frozen snapshot"
DANA, ERIN = Actor("dana", roles=["finance"]), Actor("erin", roles=["finance"])


@tool(approval=Approval(when={"amount": {"gt": 5}}))
def credit(amount: Decimal) -> str:
    return f"credited {amount}"


@tool(approval=Approval(people=lambda: "dana", standing=True, separate=True, exclude_requesters=True))
def top_up(amount: Decimal) -> str:
    if amount > 50:
        raise InDoubt("the bank did not answer")
    return f"topped up {amount}"


@tool(approval=True)
def archive(scan: File) -> str:
    return scan.data.decode()


def letters(texts):
    return [[text.count(letter) for letter in "abcdefghijklmnopqrstuvwxyz"] for text in texts]


def agents(effects, *, making=False, in_charge=lambda key: None):
    """Each tool adds what it did to `effects`. While `making` the runs, the provider is away."""
    two = Approval(when=lambda amount: amount > 500, roles=["finance"], quorum=2)

    @tool(approval=[Approval(editable=["amount"], expires=timedelta(days=2)), two])
    def pay(amount: Decimal, ctx: ToolContext) -> str:
        effects.append(f"{ctx.run_id}: paid {amount}, signed by {' and '.join(ctx.approved_by)}")
        return "paid"

    @tool
    def wire(ctx: ToolContext) -> str:
        effects.append(f"{ctx.run_id}: wired")
        raise InDoubt("the bank did not answer")

    @tool(idempotent=True)
    def charge(ctx: ToolContext) -> str:
        in_charge(ctx.idempotency_key)
        effects.append(f"{ctx.run_id}: charged at attempt {ctx.attempt}")
        return ctx.idempotency_key

    def release(reference: str, what: str, ctx: ToolContext) -> None:
        effects.append(f"{ctx.run_id}: released {what} {reference}")

    @tool(undo=release)
    def book(what: str, ctx: ToolContext) -> str:
        effects.append(f"{ctx.run_id}: booked {what}")
        return "B-17"

    def nap() -> Wait:
        return Wait(timeout=timedelta(days=1))

    def invoice() -> Wait:
        return Wait("paid", into="payment")

    def add_to_cart(item: str, ctx: ToolContext) -> str:
        ctx.session.setdefault("cart", []).append(item)
        ctx.shared["orders"] += 1
        return "added"

    def scripted(name, *calls, **options):
        """After its calls it says what it was told, the task aside."""

        def reply(request):
            if request.turn < len(calls):
                return calls[request.turn]
            return say(" | ".join(each.content for each in request.messages[1:] if each.role != "assistant"))

        tools = [pay, wire, charge, book, nap, invoice, ask_human, *options.pop("tools", ())]
        return Agent(name, model=FunctionModel(reply), tools=tools, **options)

    def flaky(request):
        if making:
            raise ModelUnavailable(retry_after=60)
        return say("Back again.")

    def shop(request):
        if request.messages[-1].role == "user" and (last := request.messages[-1].content).startswith("Add "):
            return call("add_to_cart", item=last.removeprefix("Add "))
        return say("Noted." if making else " | ".join(each.content for each in request.messages))

    def chatter(request):
        last = request.messages[-1]
        if last.author != "user":
            return say("Ok.")
        return ask if last.content == "Ask" else call("later", what=last.content)

    def spender(request):
        """Its first reply reports no usage, and each later one costs its whole budget."""
        usage = Usage(input_tokens=7, output_tokens=3, cost="0.25") if request.turn else Usage()
        reply = call("writer", input="Write") if request.turn > 1 else call("idle")
        return reply.model_copy(update={"usage": usage})

    writer = Agent("writer", model=ScriptedModel([say("A draft.")]), review=Approval())
    window = tool(lambda what: what, name="window", undo=lambda result: effects.append(f"undo {result}"))
    fork = parallel(window=window, legal=Approval())
    review = Edge("review", "new", "made", tool=fork, approval=Approval(), on_reject="dropped")
    gated = Approval(when=lambda what: what != "unasked")
    later = tool(lambda what: f"did {what}", name="later", approval=gated, background=True)
    expense = Workflow(
        "expense",
        initial="draft",
        final=["paid"],
        edges=[
            Edge("submit", "draft", "review"),
            Edge("accept", "review", "accepted", approval=Approval(roles=["finance"])),
            Edge("book", "accepted", "paid", tool=book),
        ],
    )
    summary = "SUMMARY: a parcel is late." if making else "A later summary."
    payer, ask = scripted("payer", call("pay", amount="49.90")), call("ask_human", question="Go on?")
    return [
        payer,
        scripted("treasurer", call("pay", amount="900")),
        scripted("asker", ask),
        scripted("wirer", call("wire")),
        scripted("charger", call("charge")),
        scripted("sleeper", call("nap")),
        scripted("biller", call("invoice")),
        scripted("traveller", call("book", what="hotel"), ask),
        scripted("boss", call("payer", input="Pay it"), tools=[payer.as_tool()]),
        writer,
        Agent(
            "spender",
            model=FunctionModel(spender),
            tools=[tool(lambda: "", name="idle"), writer.as_tool()],
            cost_budget=0.25,
        ),
        Agent("flaky", model=FunctionModel(flaky)),
        Agent("fragile", model=FunctionModel(flaky), model_retries=0),
        Agent("chatter", model=FunctionModel(chatter), tools=[later, ask_human]),
        Agent("form", workflow=expense),
        Agent(
            "change", workflow=Workflow("change", initial="new", final=["made", "dropped"], edges=[review])
        ),
        Agent(
            "team",
            model=ScriptedModel([together(*[call("writer", input="Write")] * 2), say("Both.")]),
            tools=[writer.as_tool(parallel=True)],
        ),
        Agent(
            "shop",
            model=FunctionModel(shop),
            tools=[add_to_cart],
            shared=[Shared("orders", merge="add")],
            memory=Memory(letters),
            context=ContextWindow(900, summarize=FunctionModel(lambda request: say(summary)), recall=0),
        ),
    ]


def fill(url, copy):
    """Makes the runs, and calls `copy` from inside the last one's tool: what a crash there would leave."""
    clock = FakeClock(MADE_AT - timedelta(days=60))

    def in_charge(key):
        fsm.set_shared("key of the charge", key, version=0)
        copy()

    def stall(request):
        clock.advance(timedelta(days=60))
        fsm.tenant("stalls").unhold("stalled", drive=False)  # This takes the lease, which has run out.
        return say("Too late")

    team = agents([], making=True, in_charge=in_charge)
    with Orchestrator(url, agents=team, clock=clock, retention=timedelta(days=30)) as fsm:

        def paused(agent, run_id, on=fsm, **options):
            return on.start(agent, "Go", run_id=run_id, by="sam", **options).pending[0].id

        fsm.approve(paused("payer", "removed"), by=DANA)
        with Orchestrator(url, agents=[Agent("slow", model=FunctionModel(stall))], clock=clock) as slow:
            slow.tenant("stalls").start("slow", "Go", run_id="stalled")
        assert fsm.gc().runs == 1

        fsm.approve(paused("payer", "done"), by=DANA)
        fsm.reject(paused("payer", "cancelled"), by=DANA, reason="Not ours.", stop=True)
        fsm.start("fragile", "Go", run_id="failed")
        fsm.start("flaky", "Go", run_id="backing-off")
        fsm.start("payer", "Go", run_id="queued", drive=False)
        fsm.approve(paused("payer", "resuming"), by=DANA, drive=False)
        fsm.approve(paused("payer", "held"), by=DANA, drive=False)
        fsm.hold("held")

        paused("payer", "approval", idempotency_key="request-1")
        paused("payer", "expiring")
        paused("payer", "approval", on=fsm.tenant("acme"))
        fsm.approve(paused("treasurer", "half-signed"), by=DANA)
        fsm.approve(paused("treasurer", "edited"), by=DANA, args={"amount": "750"})
        paused("asker", "question")
        paused("wirer", "doubt")
        paused("sleeper", "timer")
        paused("biller", "wait")
        paused("boss", "parent")
        paused("writer", "review")
        paused("form", "workflow", vars={"what": "taxi"})
        paused("traveller", "undo-owed")

        fsm.start("biller", "Go", run_id="queues", drive=False)
        fsm.steer("queues", "Be quick \N{SNOWMAN}\0", drive=False)
        fsm.follow_up("queues", "And then?", drive=False, idempotency_key="message-1")
        fsm.signal("queues", "paid", {"amount": 120}, drive=False)

        for turn, text in enumerate(["Add tea", *["Where is my parcel? " * 25] * 4]):
            fsm.start("shop", text, run_id=f"chat-{turn}", session_id="chat", user="ann")
        fsm.remember("ann", "Prefers green tea.")
        fsm.remember("ann", "Owns a dog.")

        def away(action):
            raise ConnectionError("the chat is away")

        with Orchestrator(url, agents=team, clock=clock, notify=[away]) as telling:
            paused("payer", "untold", on=telling)

        paused("traveller", "exported", vars={"budget": 300})
        fsm.follow_up("exported", "And then?")
        snapshot = fsm.snapshot("exported").dumps(signing_key=SIGNING_KEY)

        def submit(key):
            return fsm.tenant("calls").submit(credit, {"amount": "20"}, key=key, labels={"ticket": key})

        submit("waiting")
        fsm.tenant("calls").reject(submit("rejected").pending[0].id, by=DANA, reason="Not ours.")
        fsm.tenant("calls").approve(submit("edited").pending[0].id, by=DANA, args={"amount": "10"})
        assert submit("edited").status == "done"

        granted = fsm.tenant("grants")
        terms = {"where": {"amount": {"le": 60}}, "total": {"amount": "99.50"}, "uses": 5}
        granted.grant("top_up", by=DANA, expires=timedelta(days=7), **terms)
        for key, amount in {"doubt": 60, "ready": 30, "routed": 70}.items():
            granted.submit(top_up, {"amount": amount}, key=key, drive=key != "ready")

        with_files = fsm.tenant("files")
        first, second = (File(text.encode(), "text/plain", f"{text}.txt") for text in ("first", "second"))
        with_files.start("asker", ["Go", first], run_id="files")
        with_files.follow_up("files", ["And this.", with_files.upload(second)])
        with_files.upload(File(b"unused", "text/plain"))
        (action,) = with_files.submit(archive, {"scan": first}, key="edited").pending
        with_files.approve(action.id, by=DANA, args={"scan": second})

        chat = fsm.tenant("background")
        chat.start("chatter", "unasked", session_id="s")
        made = [chat.start("chatter", what, session_id="s").background[0] for what in ("a", "b", "c")]
        chat.approve(made[0].id, by=DANA)
        chat.start("chatter", "Ask", run_id="asking", session_id="s")
        chat.reject(made[1].id, by=DANA)

        side_by_side = fsm.tenant("parallel")
        side_by_side.start("team", "Go", run_id="team")
        for run_id in "forked", "rolling back", "rolled back":
            (action,) = side_by_side.start("change", "Go", run_id=run_id, vars={"what": run_id}).pending
            (action,) = side_by_side.approve(action.id, by=DANA).pending
            if run_id != "forked":
                side_by_side.reject(action.id, by=DANA, drive=run_id == "rolled back")

        forks = fsm.tenant("forks")
        forks.approve(paused("change", "source", on=forks, vars={"what": "copied"}), by=DANA)
        forks.fork("source", new_id="fork")

        costs = fsm.tenant("costs")
        costs.start("spender", "Go", run_id="spender", user="ann", labels={"team": "a"})
        assert "cost_budget" in costs.retry("spender").error and costs.retry("spender").pending

        weekly = Schedule(
            "weekly", "0 9 * * mon", "asker", "Go", timezone="Europe/Berlin", tenant="scheduled"
        )
        for days_ago in 7, 0:
            then = FakeClock(clock.now() - timedelta(days=days_ago))
            with Orchestrator(url, agents=team, clock=then, schedules=[weekly]) as scheduling:
                scheduling.tenant("scheduled").work(until_idle=True)
        assert len(fsm.tenant("scheduled").pending()) == 1

        private_key, public_key = generate_key()
        with Orchestrator(url, agents=team, clock=clock, evidence=Evidence(private_key)) as signing:
            sealed = signing.tenant("sealed")
            sealed.approve(paused("payer", "erased", on=sealed, user="ann"), by=DANA)
            first = sealed.seal()
            sealed.delete_user("ann")
            sealed.approve(paused("payer", "approved", on=sealed), by=DANA)
            sealed.revoke(sealed.grant("other", by=DANA, expires=timedelta(days=7)).id, by=DANA)
            sealed.set_shared("kept", {"public_key": public_key, "seals": [first, sealed.seal()]})

        run = fsm.start("charger", "Go", run_id="running")
        assert not run.messages[-2].is_error, run.output
    return snapshot


def store_sqlite(folder):
    with tempfile.TemporaryDirectory() as scratch:

        def copy():
            with closing(sqlite3.connect(f"{scratch}/live.db")) as live:
                live.execute("VACUUM INTO ?", [str(folder / SQLITE)])

        (folder / SNAPSHOT).write_text(fill(f"sqlite:///{scratch}/live.db", copy), encoding="utf-8")


def store_postgres(folder):
    with servers.postgres_server(fsync="off") as server, server.database() as url:

        def copy():
            command = [servers.postgres_programs() / "pg_dump", "--no-owner", "--no-acl", "--inserts", url]
            dump = subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout
            # Comments, psql's own commands and most settings vary with the server's release.
            varies = r"^(--.*|\\.*|SET (?!client_encoding|standard_conforming).*|SELECT .*set_config.*|)\n"
            (folder / DUMP).write_text(re.sub(varies, "", dump, flags=re.MULTILINE), encoding="utf-8")

        fill(url, copy)


def _with_relative_paths(*args, format_tb=traceback.format_tb):
    """Format a traceback's frames without the place of this checkout."""
    return [each.replace(f"{STORED.parents[1]}/", "") for each in format_tb(*args)]


def freeze(folder, *, force=False):
    if folder.exists() and not force:
        return f"{folder.name} is frozen: users' data looks like this. See docs/compatibility.md."
    if not servers.postgres_programs():
        return "PostgreSQL is missing: install it, say with `apt-get install postgresql`"
    with tempfile.TemporaryDirectory() as scratch, patch.object(traceback, "format_tb", _with_relative_paths):
        store_sqlite(Path(scratch))
        store_postgres(Path(scratch))
        folder.mkdir(exist_ok=True)
        for name in SQLITE, DUMP, SNAPSHOT:
            shutil.copyfile(Path(scratch) / name, folder / name)


if __name__ == "__main__":
    if sys.argv[1:] not in ([], ["--force"]):
        sys.exit("The only option is --force.")
    logging.disable()  # some runs are meant to fail
    sys.exit(freeze(STORED / f"format-{FORMAT}", force="--force" in sys.argv))
