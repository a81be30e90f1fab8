"""What has expired goes, what someone asks to have deleted goes whole, and a live run loses nothing."""

import signal
from contextlib import suppress
from functools import partial
from itertools import count

import pytest
from sqlalchemy import create_engine, event

from fsm_agent import (
    Actor,
    Agent,
    Approval,
    InvalidInput,
    InvalidTransition,
    Orchestrator,
    Removed,
    RunBusy,
    RunExists,
    SessionBusy,
    Shared,
    ToolContext,
    UnknownAction,
    UnknownRun,
    UnknownSession,
    audit,
    tool,
)
from fsm_agent.runtime import cleanup
from fsm_agent.store import journal, tables
from fsm_agent.testing import FakeClock, FunctionModel, ScriptedModel, call, say
from tests.support.agents import refused, said
from tests.support.children import in_child, side_by_side
from tests.support.crashes import sql, watch_commits

DAY = 86400
DANA = Actor("dana", roles=["boss"])


@tool(approval=Approval(roles=["boss"]))
def keep(ctx: ToolContext, text: str) -> str:
    ctx.vars["note"] = ctx.shared["note"] = text
    if ctx.session_id:
        ctx.session["note"] = text
    return text


def desk():
    """It answers at once, unless told to fail, or to have a child keep something, which needs an approval."""

    def keeping(request):
        return say("kept") if request.turn else call("keep", text=request.messages[0].content)

    def reply(request):
        text = said(request)[-1]
        if text == "fail":
            raise RuntimeError("down")
        return (
            call("child", input=text) if text.startswith("keep") and not request.turn else say(f"re: {text}")
        )

    shared = [Shared("note", "", scope="user")]
    child = Agent("child", model=FunctionModel(keeping), tools=[keep], shared=shared)
    return Agent("desk", model=FunctionModel(reply), tools=[child.as_tool()])


def family(fsm, text="this", **options):
    """A run and its child, both ended."""
    run = fsm.start("desk", f"keep {text}", **{"user": "ann"} | options)
    return fsm.approve(run.pending[0].id, by=DANA, reason=text, idempotency_key=f"{text} {run.id}")


def dump(url):
    return {name: sorted(sql(url, f"SELECT * FROM {name}"), key=str) for name in tables.metadata.tables}


def holding(url, text):
    return {name.removeprefix(tables.PREFIX) for name, rows in dump(url).items() if text in str(rows)}


def collect(fsm):
    """A real run, which must be as the dry run said."""
    foretold, removed = fsm.gc(dry_run=True), fsm.gc()
    assert foretold == removed
    return removed


def test_a_family_goes_when_its_root_has_been_ended_for_the_retention(connect, clock, url):
    fsm = connect(desk(), clock=clock, retention=DAY)
    run = fsm.start("desk", "keep this", user="ann")
    clock.advance(5 * DAY)
    fsm.approve(run.pending[0].id, by=DANA, idempotency_key="this")
    clock.advance(DAY - 1)
    assert collect(fsm) == Removed()

    clock.advance(2)
    assert collect(fsm) == Removed(runs=2)
    assert fsm.runs() == fsm.actions() == list(audit.records(fsm)) == []
    assert holding(url, "this") == {"shared"}
    for read in fsm.get, fsm.history, fsm.snapshot, fsm.drive, fsm.retry:
        with pytest.raises(UnknownRun):
            read(run.id)
    with pytest.raises(UnknownAction):
        fsm.approve(run.pending[0].id, by=DANA)


def test_nothing_expires_by_default(connect, clock):
    fsm = connect(desk(), clock=clock)
    family(fsm, session_id="s")
    clock.advance(9999 * DAY)
    assert collect(fsm) == Removed()


@pytest.mark.parametrize("option", ["retention", "session_ttl"])
@pytest.mark.parametrize("value", [0, -1, "30d"])
def test_a_lifetime_is_a_positive_duration(option, value):
    with pytest.raises(InvalidInput, match=option):
        Orchestrator("sqlite://", **{option: value})


def test_a_webhook_that_repeats_a_start_after_gc_runs_nothing(connect, clock):
    fsm = connect(desk(), clock=clock, retention=DAY, session_ttl=DAY)
    ways = [{"run_id": "r"}, {"idempotency_key": "k"}, {"run_id": "q", "session_id": "s", "if_busy": "steer"}]
    for options in ways:
        fsm.start("desk", "pay", **options)
    snapshot = fsm.snapshot("r")
    clock.advance(2 * DAY)
    assert collect(fsm) == Removed(runs=3, sessions=1)

    for options in ways:
        with refused(fsm, RunExists, "removed"):
            fsm.start("desk", "pay", **options)
    with refused(fsm, RunExists, "removed"):
        fsm.restore(snapshot)
    with pytest.raises(UnknownSession):
        fsm.session("s")


def test_a_session_outlives_its_runs_and_its_ttl_counts_from_the_last_end(connect, clock):
    fsm = connect(desk(), clock=clock, retention=DAY, session_ttl=7 * DAY)
    run = fsm.start("desk", "keep this", session_id="s", user="ann")
    clock.advance(30 * DAY)
    fsm.approve(run.pending[0].id, by=DANA)
    before = fsm.session("s")
    clock.advance(2 * DAY)
    assert [collect(fsm), collect(fsm)] == [Removed(runs=2), Removed()]
    assert (fsm.session("s"), fsm.runs(session_id="s")) == (before, [])

    fsm.start("desk", "again", session_id="s")
    assert said(fsm.session("s")) == ["keep this", "again"]
    clock.advance(8 * DAY)
    assert collect(fsm) == Removed(runs=1, sessions=1)
    fsm.start("desk", "anew", session_id="s", user="bob")
    assert (said(fsm.session("s")), fsm.session("s").vars) == (["anew"], {})


def test_a_live_run_keeps_all_that_it_needs_however_old_it_is(connect, clock):
    agent = desk()
    fsm = connect(agent, clock=clock, retention=DAY, session_ttl=DAY)
    family(fsm, "first", session_id="s")
    live = fsm.start("desk", "keep second", session_id="s")
    fsm.start("desk", "not begun", run_id="due", drive=False)
    clock.advance(999 * DAY)

    assert collect(fsm) == Removed(runs=2)
    with refused(fsm, SessionBusy, "live run"):
        fsm.delete_session("s")
    with refused(fsm, RunBusy, "live run"):
        fsm.delete_user("ann")
    assert fsm.session("s").vars == {"note": "keep first"}
    assert fsm.approve(live.pending[0].id, by=DANA).state == "done"
    assert said(agent.model.requests[-1]) == ["keep first", "keep second"]
    assert fsm.drive("due").state == "done"


def test_an_ended_child_stays_while_its_parent_is_live(connect, clock):
    model = ScriptedModel([call("desk", input="hello"), call("keep", text="this")])
    fsm = connect(Agent("top", model=model, tools=[desk().as_tool(), keep]), clock=clock, retention=DAY)
    fsm.start("top", "go")
    clock.advance(9 * DAY)
    assert ([run.state for run in fsm.runs()], collect(fsm)) == (["awaiting_input", "done"], Removed())


def test_a_dry_run_changes_nothing_and_the_real_one_reports_each_batch(connect, clock, url, monkeypatch):
    monkeypatch.setattr(cleanup, "BATCH", 2)
    monkeypatch.setattr(cleanup, "_FOUND_AT_ONCE", 3)
    fsm = connect(desk(), clock=clock, retention=DAY, session_ttl=2 * DAY)
    for view in fsm, fsm.tenant("acme"):
        family(view, session_id="expires")
        family(view, session_id="stays")
        for _ in range(3):
            view.start("desk", "hello")
    clock.advance(1.5 * DAY)
    fsm.start("desk", "hello", session_id="stays")
    clock.advance(0.6 * DAY)

    before, seen = dump(url), []
    assert fsm.tenant("acme").gc(dry_run=True) == Removed(runs=7, sessions=2)
    assert fsm.gc(dry_run=True) == Removed(runs=14, sessions=3)
    assert dump(url) == before
    assert fsm.gc(progress=seen.append) == seen[-1] == Removed(runs=14, sessions=3)
    assert max(after.runs - each.runs for each, after in zip([Removed(), *seen], seen, strict=False)) <= 3


def deaf(action):
    raise ConnectionError


@pytest.mark.slow
@pytest.mark.parametrize("retired", [False, True])
@pytest.mark.parametrize("whole_user", [False, True])
def test_no_table_holds_any_text_of_what_was_deleted(connect, clock, url, whole_user, retired):
    fsm = connect(desk(), clock=clock, retention=DAY)
    family(fsm, "bobs words", session_id="other", user="bob")
    family(fsm, "a secret", session_id="secret session", user="secret user", by="secret user")
    with connect(desk(), clock=clock, notify=[deaf]) as unheard:
        family(unheard, "a secret", session_id="secret session", user="secret user")
        if whole_user:
            alone = family(unheard, "a secret", user="secret user")
            fsm.cancel(fsm.fork(alone.id, 1).id)
    assert holding(url, "secret") == {"runs", "journal", "actions", "outbox", "keys", "sessions", "shared"}
    if retired:
        clock.advance(2 * DAY)
        assert collect(fsm).runs == 4 + whole_user  # all but those with notifications to send

    if whole_user:
        assert fsm.delete_user("secret user").sessions == 1
    else:
        assert fsm.delete_session("secret session") == Removed(runs=2 if retired else 4, sessions=1)
        assert (
            fsm.shared("note", user="secret user").value == "keep a secret"
        )  # the user's, not the session's
        assert fsm.delete_user("secret user") == Removed()
    assert holding(url, "secret") == set()
    assert dump(url)["fsm_agent_audience"] == []
    assert (said(fsm.session("other")), fsm.shared("note", user="bob").version) == (["keep bobs words"], 1)
    with pytest.raises(UnknownSession):
        fsm.delete_session("secret session")


def test_a_run_stays_until_its_notifications_are_delivered(connect, clock):
    with connect(desk(), clock=clock, notify=[deaf]) as fsm:
        family(fsm)
    clock.advance(2 * DAY)
    fsm = connect(clock=clock, retention=DAY)
    assert collect(fsm) == Removed()
    connect(desk(), clock=clock, notify=[id]).work(until_idle=True)
    assert collect(fsm) == Removed(runs=2)


def test_what_is_used_after_gc_has_found_it_stays(connect, clock, monkeypatch):
    monkeypatch.setattr(cleanup, "BATCH", 1)
    fsm = connect(desk(), clock=clock, retention=DAY, session_ttl=DAY)
    for name in "ab":
        fsm.start("desk", "hello", session_id=name)
        fsm.start("desk", "fail", run_id=name)
        clock.advance(1)
    clock.advance(2 * DAY)

    def meanwhile(so_far):
        if so_far == Removed(runs=1, sessions=1):
            fsm.start("desk", "back", session_id="b")
        if so_far == Removed(runs=2, sessions=1):
            fsm.retry("b", drive=False)

    fsm.gc(progress=meanwhile)
    assert (said(fsm.session("b")), fsm.get("b").state) == (["hello", "back"], "idle")


def test_a_session_that_two_collectors_find_is_counted_once(connect, clock):
    fsm, theirs = connect(desk(), clock=clock, session_ttl=DAY), []
    for name in "ab":
        fsm.start("desk", "hello", session_id=name)
    clock.advance(2 * DAY)
    ours = fsm.gc(progress=lambda _: theirs.append(fsm.gc()))
    assert sum(theirs, ours) == Removed(runs=2, sessions=2)


def test_a_run_that_begins_to_undo_holds_up_the_removal_of_its_session(connect, clock, monkeypatch):
    monkeypatch.setattr(cleanup, "BATCH", 1)

    def book() -> str:
        return "booked"

    model = ScriptedModel([call("book"), say("never asked for")])
    trip = Agent("trip", model=model, tools=[tool(book, undo=lambda result: None)], max_turns=1)
    fsm = connect(desk(), trip, clock=clock, session_ttl=DAY)
    fsm.start("desk", "hello", session_id="s")
    assert fsm.start("trip", "go", session_id="s", run_id="r").state == "failed"
    clock.advance(2 * DAY)

    assert fsm.gc(progress=lambda _: fsm.cancel("r", drive=False)) == Removed(runs=1)
    assert fsm.drive("r").state == "cancelled"
    assert collect(fsm) == Removed(runs=1, sessions=1)


NAMES = [f"n{number}" for number in range(10)]


def racer(url, act, barrier):
    """The names for which `act` was accepted."""
    accepted, clock = [], FakeClock()
    clock.advance(2 * DAY)
    with Orchestrator(url, clock=clock, retention=DAY, session_ttl=DAY) as fsm:
        for name in NAMES:
            barrier.wait()
            with suppress(UnknownRun, SessionBusy, InvalidTransition):
                act(fsm.tenant(name))
                accepted.append(name)
    return accepted


def gc(fsm):
    fsm.gc()


def retry(fsm, run_id):
    fsm.retry(run_id)


def go_on(fsm):
    fsm.start("desk", "back", session_id="s")


@pytest.mark.slow
def test_gc_races_with_retries_and_starts(connect, url):
    fsm = connect(desk())
    for view in map(fsm.tenant, NAMES):
        view.start("desk", "fail", run_id="alone")
        for session_id in "st":
            view.start("desk", "hello", session_id=session_id)
            view.start("desk", "fail", session_id=session_id, run_id=session_id)
    acts = gc, gc, partial(retry, run_id="alone"), partial(retry, run_id="t"), go_on
    *_, alone, retried, started = side_by_side(*(partial(racer, url, act) for act in acts))

    for name, view in zip(NAMES, map(fsm.tenant, NAMES), strict=True):
        live = {run.id: said(run) for run in view.runs("idle") if run.input == "fail"}
        assert live == {key: ["fail"] for key, names in (("alone", alone), ("t", retried)) if name in names}
        if name in retried:
            assert said(view.session("t")) == ["hello", "fail"]
        if name in started:
            assert said(view.session("s")) in (["back"], ["hello", "fail", "back"])


def delete_and_die(url, session_id, commits):
    passed = count(1)
    watch_commits(lambda at: at == "before a commit" and next(passed) == commits and signal.raise_signal(9))
    cleanup.BATCH = 1
    with Orchestrator(url) as fsm:
        return fsm.delete_session(session_id)


@pytest.mark.slow
def test_a_removal_that_is_killed_shows_no_half_session_and_any_gc_finishes_it(connect, url):
    fsm = connect(desk())
    for commits in count(2):  # the first closes the session
        name = f"secret {commits}"
        fsm.start("desk", "a secret", session_id=name)
        failed = fsm.start("desk", "fail", session_id=name)
        if in_child(delete_and_die, url, name, commits):
            break
        with pytest.raises(UnknownSession):
            fsm.session(name)
        with refused(fsm, SessionBusy, "being removed"):
            fsm.start("desk", "more", session_id=name)
        with refused(fsm, (InvalidTransition, UnknownRun)):
            fsm.retry(failed.id)
        assert (collect(fsm) if commits % 2 else fsm.delete_session(name)).sessions == 1
        assert holding(url, "secret") == set()
    assert commits > 4


def test_a_tenants_worker_collects_for_it_and_a_plain_one_for_all(connect, clock):
    fsm = connect(desk(), clock=clock, retention=DAY)
    views = [fsm, fsm.tenant("acme"), fsm.tenant("zeta")]
    for view in views:
        view.start("desk", "hello")
    clock.advance(2 * DAY)

    views[1].work(until_idle=True)
    assert [len(view.runs()) for view in views] == [1, 0, 1]
    fsm.work(until_idle=True)
    assert [len(view.runs()) for view in views] == [0, 0, 0]


def test_celery_collects_too_and_ignores_a_message_about_a_removed_run(sqlite_url, clock):
    from fsm_agent.integrations.celery import attach

    app = pytest.importorskip("celery").Celery(broker="memory://", set_as_current=False)
    with Orchestrator(sqlite_url, agents=[desk()], clock=clock, retention=DAY) as fsm:
        fsm.tenant("acme").start("desk", "hello", run_id="r")
        attach(app, fsm)
        clock.advance(2 * DAY)
        app.tasks["fsm_agent.gc"]()
        app.tasks["fsm_agent.drive"]("r", "acme")
        assert fsm.tenant("acme").runs() == []
    assert app.conf.beat_schedule["fsm_agent.gc"]["schedule"] == 60


def test_an_audit_under_way_passes_by_what_gc_removes(connect, clock):
    fsm = connect(desk(), clock=clock, retention=DAY)
    family(fsm)
    family(fsm)
    clock.advance(2 * DAY)
    live = fsm.start("desk", "keep this")
    next(records := audit.records(fsm))
    fsm.gc()
    assert [record.parent_id for record in records] == [live.id]


def test_a_read_that_gc_overtakes_shows_no_hollow_run(connect, clock, monkeypatch):
    fsm, replay = connect(desk(), clock=clock, retention=DAY), journal.replay

    def overtaken(*args):
        monkeypatch.undo()
        connect(clock=clock, retention=DAY).gc()
        replay(*args)

    def expire():
        run = fsm.start("desk", "hello")
        clock.advance(2 * DAY)
        live = fsm.start("desk", None, drive=False)
        monkeypatch.setattr(journal, "replay", overtaken)
        return run, live

    _, live = expire()
    assert fsm.runs(limit=1) == [live]
    run, _ = expire()
    with pytest.raises(UnknownRun):
        fsm.get(run.id)


def test_gc_and_lists_scan_neither_tombstones_nor_other_tenants(sqlite_url, clock):
    """SQLite counts its own steps, so a scan shows whatever its plan is called."""
    engine, steps = create_engine(sqlite_url), []
    event.listen(engine, "connect", lambda raw, _: raw.set_progress_handler(lambda: steps.append(1), 1))

    def costs(name):
        run = family(acme, session_id=name, user=name)
        family(acme, user=name)
        family(acme, user="expires")
        jobs = {
            "runs": lambda: acme.runs(),
            "runs by agent": lambda: acme.runs(agent="desk", limit=50),
            "runs by state": lambda: acme.runs("done"),
            "runs by parent": lambda: acme.runs(parent_id=run.id),
            "runs by session": lambda: acme.runs(session_id=name),
            "runs by user": lambda: acme.runs(user=name),
            "pending": lambda: [acme.pending(), acme.pending(user=name), acme.pending(actor=DANA)],
            "session": lambda: acme.session(name),
            "fleet": lambda: [acme.diagram(), acme.diagram(agent="desk")],
            "audit": lambda: [*audit.records(acme), *audit.records(acme, run.id)],
            "gc of all": lambda: fsm.gc(),
            "delete": lambda: acme.delete_user(name),
            "dry run": lambda: [clock.advance(2 * DAY), acme.gc(dry_run=True)],
            "gc": lambda: acme.gc(),
        }
        return {job: (steps.clear(), work(), len(steps))[-1] for job, work in jobs.items()}

    with Orchestrator(engine, agents=[desk()], clock=clock, retention=DAY, session_ttl=DAY) as fsm:
        acme = fsm.tenant("acme")
        few = costs("a")
        for tenant, state, ended_at in ("acme", "removed", None), ("zeta", "done", clock().timestamp()):
            sql(
                sqlite_url,
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000) "
                "INSERT INTO fsm_agent_runs (id, tenant, agent, state, version, lease_epoch, head, ended_at) "
                "SELECT 'x' || i, :tenant, 'desk', :state, 1, 0, '', :ended_at FROM n",
                tenant=tenant,
                state=state,
                ended_at=ended_at,
            )
        many = costs("b")
    engine.dispose()
    assert all(few.values())
    assert {job: (few[job], many[job]) for job in few if many[job] > few[job] + 500} == {}
