"""Through `fsm.tenant(...)` nothing reaches another tenant's data."""

import asyncio
from contextlib import ExitStack

import pytest
from sqlmodel import Session

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    AsyncOrchestrator,
    Decision,
    File,
    FsmAgentError,
    InMemoryCheckpointer,
    InvalidInput,
    Memory,
    NotAllowed,
    Orchestrator,
    Removed,
    ToolContext,
    UnknownRun,
    Usage,
    audit,
    tool,
)
from fsm_agent.testing import FakeClock, ScriptedModel, call, say
from tests.support.crashes import engine_for, sql
from tests.support.invoices import INVOICE

DANA = Actor("dana", roles=["boss"])


@tool(approval=Approval(roles=["boss"]))
def pay(ctx: ToolContext) -> str:
    ctx.session["payer"] = ctx.tenant
    return f"paid by {ctx.tenant}"


@tool(approval=True)
def wire(amount: int) -> None:
    pass


MEMORY = Memory(lambda texts: [[1, len(text)] for text in texts])


def clerk():
    first = call("pay").model_copy(update={"usage": Usage(input_tokens=3, cost=1)})
    return Agent("clerk", model=ScriptedModel([first, say("done")]), tools=[pay], memory=MEMORY)


def start(fsm, input="pay", **options):
    return fsm.start("clerk", input, **{"run_id": "r", "session_id": "s", "user": "ann"} | options)


def unused(fsm, **options):
    """A start under every id that the owner has used."""
    run = start(fsm, "mine", idempotency_key="k", **options)
    return run.input, len(fsm.session("s").messages)


def heard(fsm, owner):
    unsubscribe = fsm.subscribe((lines := []).append)
    owner.unhold(owner.hold("r").id)
    unsubscribe()
    return lines


class Ids:
    def __init__(self, owner, action, snapshot):
        self.owner, self.action, self.snapshot = owner, action, snapshot


# For each public method, what a stranger tries: a function of the stranger and of `Ids`. The owner has a
# paused run "r" in session "s" of user "ann", a due run, an expired session "old", shared values "n",
# a submitted call "k" and a grant. Those that store come last, so that the others meet an empty tenant.
ATTEMPTS = {
    "approve": lambda fsm, its: fsm.approve(its.action, by=DANA),
    "reject": lambda fsm, its: fsm.reject(its.action, by=DANA),
    "answer": lambda fsm, its: fsm.answer(its.action, "yes", by=DANA),
    "resolve": lambda fsm, its: fsm.resolve(its.action, "retry", by=DANA),
    "decide": lambda fsm, its: fsm.decide([Decision(action_id=its.action, verdict="approve")], by=DANA),
    "store_decisions": lambda fsm, its: fsm.store_decisions(
        [Decision(action_id=its.action, verdict="approve")], by=DANA
    ),
    "decide_many": lambda fsm, its: [
        repr(x) for x in fsm.decide_many([Decision(action_id=its.action, verdict="approve")], by=DANA)
    ],
    "revoke": lambda fsm, its: fsm.revoke(its.owner.grants()[0].id, by=DANA),
    "grants": lambda fsm, _: [fsm.grants(), fsm.grants(by=DANA, active=True)],
    "grants after": lambda fsm, its: fsm.grants(after=its.owner.grants()[0].id),
    "steer": lambda fsm, _: fsm.steer("r", "stop"),
    "follow_up": lambda fsm, _: fsm.follow_up("r", "more"),
    "signal": lambda fsm, _: fsm.signal("r", "paid"),
    "move": lambda fsm, _: fsm.move("r", "paid", by=DANA),
    "clear_queues": lambda fsm, _: fsm.clear_queues("r"),
    "cancel": lambda fsm, _: fsm.cancel("r"),
    "retry": lambda fsm, _: fsm.retry("r"),
    "drive": lambda fsm, _: fsm.drive("due"),
    "snapshot": lambda fsm, _: fsm.snapshot("r"),
    "rewind": lambda fsm, _: fsm.rewind("r", 1),
    "fork": lambda fsm, _: fsm.fork("r"),
    "hold": lambda fsm, _: fsm.hold("r"),
    "unhold": lambda fsm, _: fsm.unhold("r"),
    "get": lambda fsm, _: fsm.get("r"),
    "action": lambda fsm, its: fsm.action(its.action),
    "runs": lambda fsm, _: [fsm.runs(), fsm.runs("idle"), fsm.runs(user="ann"), fsm.runs(session_id="s")],
    "runs after": lambda fsm, _: fsm.runs(after="r"),
    "actions": lambda fsm, its: [fsm.actions(), fsm.actions(id_prefix=its.action[:4])],
    "actions of a run": lambda fsm, _: fsm.actions("r"),
    "actions after": lambda fsm, its: fsm.actions(after=its.action),
    "pending": lambda fsm, _: [fsm.pending(), fsm.pending(actor=DANA), fsm.pending(user="ann")],
    "pending by words": lambda fsm, _: [fsm.pending(search="pay", order="deadline"), fsm.runs(search="pay")],
    "runs of a person": lambda fsm, _: [fsm.runs(involving=DANA), fsm.actions(involving="ann")],
    "count_pending": lambda fsm, _: [fsm.count_pending(), fsm.count_pending(actor=DANA)],
    "pending of a run": lambda fsm, _: fsm.pending("r"),
    "outcome": lambda fsm, _: fsm.outcome("k"),
    "runs by label": lambda fsm, _: [fsm.runs(labels={"team": "a"}), fsm.pending(labels={"team": "a"})],
    "usage": lambda fsm, _: [fsm.usage(), fsm.usage(group_by="user"), fsm.usage(group_by="team")],
    "tenants": lambda fsm, _: [fsm.tenants(), fsm.usage(group_by="tenant")],
    "history": lambda fsm, _: fsm.history("r"),
    "diagram": lambda fsm, _: [fsm.diagram().mermaid(), fsm.diagram(agent="clerk").mermaid()],
    "diagram of a run": lambda fsm, _: fsm.diagram("r"),
    "watch": lambda fsm, _: next(fsm.watch("r")),
    "file": lambda fsm, _: fsm.file(INVOICE.digest),
    "upload": lambda fsm, _: fsm.file(fsm.upload(File(INVOICE.data, "text/plain")).digest).name,
    "session": lambda fsm, _: fsm.session("s"),
    "shared": lambda fsm, _: [fsm.shared("n"), fsm.shared("n", user="ann"), fsm.shared("n", key="team")],
    "memories": lambda fsm, _: fsm.memories("ann"),
    "recall": lambda fsm, _: fsm.recall("ann", "tea", session_id="s"),
    "forget": lambda fsm, its: fsm.forget("ann", its.owner.memories("ann")[0].id),
    "rekey": lambda fsm, _: fsm.rekey(),
    "reembed": lambda fsm, _: fsm.reembed(),
    "delete_session": lambda fsm, _: fsm.delete_session("old"),
    "delete_user": lambda fsm, _: [fsm.delete_user("bob"), fsm.delete_user("ann")],
    "tenant": lambda fsm, _: fsm.tenant("acme"),
    "gc": lambda fsm, _: [fsm.gc(dry_run=True), fsm.gc()],
    "seal": lambda fsm, _: fsm.seal(),
    "work": lambda fsm, _: fsm.work(until_idle=True),
    "subscribe": lambda fsm, its: heard(fsm, its.owner),
    "close": lambda fsm, _: fsm.close(),
    "remember": lambda fsm, _: [fsm.remember("ann", "likes tea").text, len(fsm.memories("ann"))],
    "set_shared": lambda fsm, _: [fsm.set_shared("n", 2), fsm.set_shared("n", 2, user="ann", version=0)],
    "start": lambda fsm, _: unused(fsm, if_busy="steer"),
    "grant": lambda fsm, _: fsm.grant("mail", by=DANA, expires=60, uses=2, idempotency_key="k").uses,
    "submit": lambda fsm, _: fsm.submit(wire, {"amount": 2}, key="k").args,
    "restore": lambda fsm, its: fsm.restore(its.snapshot).pending[0].status,
}
# The plain orchestrator is the default tenant, except in these.
FOR_ALL = "tenant", "tenants", "gc", "reembed", "work", "subscribe", "close"


@pytest.mark.parametrize("kind", [Orchestrator, AsyncOrchestrator])
def test_every_public_method_is_attempted(kind):
    assert {name for name in dir(kind) if not name.startswith("_")} == {each.split()[0] for each in ATTEMPTS}


def outcome(attempt, fsm, its):
    try:
        return attempt(fsm, its)
    except FsmAgentError as error:
        return type(error), str(error)


@pytest.mark.slow
@pytest.mark.parametrize(("owner", "stranger"), [("acme", "zeta"), ("acme", None), (None, "zeta")])
def test_to_a_stranger_the_database_looks_empty_and_nothing_of_the_owners_changes(connect, owner, stranger):
    def view(fsm, name):
        return fsm.tenant(name) if name else fsm

    def everything():
        values = [theirs.shared("n", **scope) for scope in scopes]
        values += *theirs.memories("ann"), *theirs.grants()
        return theirs.runs(), theirs.actions(), theirs.session("s"), theirs.session("old"), values

    options = {"clock": (clock := FakeClock()), "retention": 10, "session_ttl": 10}
    fsm = connect(clerk(), **options)
    theirs, scopes = view(fsm, owner), [{}, {"user": "ann"}, {"key": "team"}]
    theirs.cancel(start(theirs, run_id="ended", session_id="old", user="bob").id)
    theirs.upload(INVOICE)
    start(theirs, run_id="due", session_id=None, drive=False)
    its = Ids(theirs, start(theirs, idempotency_key="k").pending[0].id, theirs.snapshot("r"))
    for scope in scopes:
        theirs.set_shared("n", 1, **scope)
    theirs.remember("ann", "likes tea")
    theirs.submit(wire, {"amount": 1}, key="k", labels={"team": "a"})
    theirs.grant("mail", by=DANA, expires=5, user="ann", session_id="old", idempotency_key="k")
    clock.advance(60)
    before = everything()

    with Orchestrator("sqlite://", agents=[clerk()], **options) as empty:
        for name, attempt in ATTEMPTS.items():
            if stranger or name not in FOR_ALL:
                expected = outcome(attempt, view(empty, stranger), its)
                assert outcome(attempt, view(fsm, stranger), its) == expected, name
                if name == "subscribe":  # there the owner acts
                    before = everything()
                assert everything() == before, name


def test_two_tenants_use_the_same_run_session_and_key_ids(connect):
    fsm = connect(clerk())
    views = {None: fsm, "acme": fsm.tenant("acme"), "Acme": fsm.tenant("Acme")}
    runs = {name: start(view, f"for {name}", idempotency_key="k") for name, view in views.items()}
    for name, view in views.items():
        assert start(view, f"for {name}", idempotency_key="k") == runs[name]
        view.approve(runs[name].pending[0].id, by=DANA, idempotency_key="yes")

    for name, view in views.items():
        session = view.session("s")
        assert [each.content for each in session.messages] == [f"for {name}", "", f"paid by {name}", "done"]
        assert session.vars == {"payer": name}
        assert {each.tenant for each in (*view.runs(), *view.actions(), *view.history("r"))} == {name}

    assert views["acme"].delete_user("ann") == Removed(runs=1, sessions=1)
    assert [len(view.session("s").messages) for view in (fsm, views["Acme"])] == [4, 4]


def test_an_imported_run_keeps_its_action_ids_and_is_decided_apart(connect):
    fsm = connect(clerk())
    acme, zeta = fsm.tenant("acme"), fsm.tenant("zeta")
    (action,) = start(acme).pending
    (copy,) = zeta.restore(acme.snapshot("r")).pending
    assert (copy.id, copy.tenant) == (action.id, "zeta")

    zeta.reject(action.id, by=DANA)
    assert (acme.pending(actor=DANA), zeta.pending(actor=DANA)) == ([action], [])
    assert acme.approve(action.id, by=DANA).messages[-2].content == "paid by acme"


def test_children_with_one_parent_id_stay_in_their_tenants(connect):
    model = ScriptedModel([call("clerk", input="pay"), say("done")])
    fsm = connect(Agent("boss", model=model, tools=[clerk().as_tool()]))
    acme, zeta = fsm.tenant("acme"), fsm.tenant("zeta")
    theirs, ours = (view.start("boss", "go", run_id="r", session_id="s") for view in (zeta, acme))

    assert acme.approve(ours.pending[0].id, by=DANA).state == "done"
    assert acme.delete_session("s").runs == 2
    assert zeta.approve(theirs.pending[0].id, by=DANA).state == "done"
    assert [child.tenant for child in zeta.runs(parent_id="r")] == ["zeta"]


def test_a_tenants_worker_and_listener_serve_it_alone_and_the_plain_ones_serve_all(connect):
    fsm = connect(clerk())
    views = [fsm, acme := fsm.tenant("acme"), fsm.tenant("zeta")]
    fsm.subscribe((of_all := []).append)
    acme.subscribe((of_acme := []).append)
    for view in views:
        start(view, drive=False)

    acme.work(until_idle=True)
    assert [view.get("r").state for view in views] == ["idle", "awaiting_input", "idle"]
    fsm.work(until_idle=True)
    assert {view.get("r").state for view in views} == {"awaiting_input"}
    assert of_acme == acme.history("r")
    assert {line.tenant for line in of_all} == {None, "acme", "zeta"}


def test_receivers_and_checkpointers_are_told_the_tenant(connect):
    told, copies = [], InMemoryCheckpointer()
    with connect(clerk(), notify=[told.append], checkpointer=copies) as fsm:
        for view, input in (fsm, "plain"), (fsm.tenant("a/b"), "first"), (fsm.tenant("a"), "second"):
            start(view, input, run_id="b/r" if input == "second" else "r")

    assert sorted(str(action.tenant) for action in told) == ["None", "a", "a/b"]
    assert [copies.get(thread).input for thread in ("r", "a%2Fb/r", "a/b/r")] == ["plain", "first", "second"]


def test_a_command_in_the_callers_transaction_stays_in_its_tenant(url):
    with ExitStack() as stack:
        stack.callback((engine := engine_for(url)).dispose)
        fsm = stack.enter_context(Orchestrator(engine, agents=[clerk()]))
        acme, zeta = fsm.tenant("acme"), fsm.tenant("zeta")
        with Session(engine) as db:
            start(acme, "ours", db=db, idempotency_key="k")
            acme.set_shared("n", 1, db=db)
            for stranger in fsm, zeta:
                assert (stranger.runs(db=db), stranger.shared("n", db=db).value) == ([], None)
                with pytest.raises(UnknownRun):
                    stranger.cancel("r", db=db)
            start(zeta, "theirs", db=db, idempotency_key="k")
            assert acme.session("s", db=db).messages[0].content == "ours"
            db.commit()
        assert [view.drive("r").input for view in (acme, zeta)] == ["ours", "theirs"]
    assert sql(url, "SELECT tenant FROM fsm_agent_sessions ORDER BY 1") == [("acme",), ("zeta",)]


def test_the_audit_is_one_tenants(connect):
    fsm = connect(clerk())
    acme, zeta = fsm.tenant("acme"), fsm.tenant("zeta")
    acme.approve(start(acme).pending[0].id, by=DANA)
    start(zeta)

    events = [[record.event for record in audit.records(view)] for view in (fsm, acme, zeta)]
    assert events == [[], ["approve"], ["pending"]]
    with pytest.raises(UnknownRun):
        audit.records(fsm, "r")


def test_a_tenant_cannot_be_left_or_misnamed(sqlite_url):
    async def main():
        async with AsyncOrchestrator(sqlite_url, agents=[clerk()]) as fsm:
            async with fsm.tenant("acme") as acme:
                await start(acme)
            assert (await acme.tenant("acme").get("r")).tenant == "acme"
            with pytest.raises(NotAllowed):
                acme.tenant("zeta")
            for name in "", None, 7:
                with pytest.raises(InvalidInput):
                    fsm.tenant(name)

    asyncio.run(main())
