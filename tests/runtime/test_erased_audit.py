"""Removing a run takes the content of its evidence, and the audit still lists who decided what and when."""

import json
import signal
from functools import cache, partial
from itertools import count

import pytest

from fsm_agent import Actor, Agent, Approval, Evidence, InDoubt, Orchestrator, UnknownRun, audit, tool
from fsm_agent.evidence import generate_key
from fsm_agent.store import audited_runs
from fsm_agent.store.sql import OnCursor
from fsm_agent.testing import FunctionModel, call, say
from tests.orchestrator.test_audit import flow, trail
from tests.runtime.test_cleanup import DAY, dump
from tests.support import shell
from tests.support.children import in_child
from tests.support.crashes import sql, watch_commits
from tests.support.shell import DB

cli = shell.cli

DANA = Actor("dana", "finance")
MARK = "Okafor"
STAYS = (
    "at event by roles run_id parent_id agent action_id kind tool status grant_id outcome from_stage to_stage"
)


def _pay(payee: str) -> str:
    if "doubt" in payee:
        raise InDoubt(f"no word from {payee}")
    if "broke" in payee:
        raise RuntimeError(f"{payee} has no account")
    return f"paid {payee}"


RULE = Approval(roles="finance", standing=True)
pay, later = tool(_pay, name="pay", approval=RULE), tool(_pay, name="later", approval=RULE, background=True)
note = tool(_pay, name="note")


def _reply(request):
    """Make the calls that the input names: "child pay Ann" has a child pay Ann."""
    name, _, rest = request.messages[-1].content.partition(" ")
    if request.messages[-1].role != "user" or name not in ("pay", "later", "note", "child", "grandchild"):
        return say("Done.")
    return call(name, **{"input" if "child" in name else "payee": rest})


grandchild = Agent("grandchild", model=FunctionModel(_reply), tools=[pay, note])
child = Agent("child", model=FunctionModel(_reply), tools=[grandchild.as_tool()])
desk = Agent(
    "desk", model=FunctionModel(_reply), tools=[pay, later, note, child.as_tool(), grandchild.as_tool()]
)


@cache
def evidence(calls="all"):
    return Evidence(generate_key()[0], calls=calls)


def approved(fsm, said, **options):
    run = fsm.start("desk", said, **options)
    return fsm.approve((run.pending or run.background)[0].id, by=DANA, reason=f"I know {MARK}")


def conversation(fsm, name="ann"):
    """A session of one user with children, a background call and grants, all about `MARK`."""
    theirs = {"user": name, "session_id": name, "by": f"agent of {MARK}"}
    approved(fsm, f"child grandchild pay {MARK}", **theirs)
    approved(fsm, f"later {MARK}", **theirs)
    fsm.work(until_idle=True)
    fsm.grant("pay", by=DANA, where={"payee": {"eq": MARK}}, session_id=name, expires=60, reason=MARK)
    fsm.start("desk", f"pay {MARK}", **theirs)
    run = fsm.start("desk", f"pay {MARK} junior", **theirs)
    fsm.approve(run.pending[0].id, by=DANA, reason=MARK, remember="session")


def salts(url):
    return [json.loads(text)["salt"] for (text,) in sql(url, "SELECT content FROM fsm_agent_records") if text]


def require_gone(url, texts):
    left = {name: str(rows) for name, rows in dump(url).items()}
    assert {(name, text) for name in left for text in texts if text in left[name]} == set()


@pytest.mark.slow
def test_each_kind_of_record_stays_under_each_filter_with_no_content(connect, clock):
    fsm = connect(desk, flow, clock=clock, evidence=evidence())
    began = clock()
    for said in f"pay {MARK}", f"pay broke {MARK}", f"child grandchild pay {MARK}":
        root = approved(fsm, said, user="ann")
        clock.advance(DAY)
    fsm.resolve(approved(fsm, "pay doubt", user="ann").pending[0].id, "happened", by=DANA)
    fsm.reject(fsm.start("desk", f"pay {MARK}", user="ann").pending[0].id, by=DANA, reason=MARK)
    fsm.cancel(fsm.start("desk", f"pay {MARK}", user="ann").id, by="olga")
    fsm.approve(fsm.start("flow", "", user="ann").pending[0].id, by=DANA)
    fsm.move(fsm.start("flow", "", user="ann").id, "accepted", by="olga", reason=MARK)
    fsm.start("desk", f"note {MARK}", user="ann")
    conversation(fsm)
    approved(fsm, "pay Bob", user="bob")
    approved(fsm.tenant("acme"), "pay Cy", user="ann")
    filters = [{}, {"agent": "grandchild"}, {"tool": "pay"}, {"since": clock()}, {"until": clock()}]
    filters += [{"run_id": root.id}, {"run_id": fsm.runs(parent_id=root.id)[0].id, "since": began}]
    filters += [each | {"calls": "all"} for each in filters]
    before = [trail(fsm, STAYS, **each) for each in filters]

    (without_key := connect()).delete_user("ann")

    assert all(before) and [trail(without_key, STAYS, **each) for each in filters] == before
    *erased, kept = audit.records(without_key, calls="all")
    assert (kept.erased, kept.args) == (False, {"payee": "Bob"})
    for record in erased:
        assert record.model_dump(exclude=set(STAYS.split()), exclude_defaults=True) == {
            "started_by": None,
            "erased": True,
        }
    assert trail(fsm.tenant("acme"), "result erased") == [("paid Cy", False)]
    with pytest.raises(UnknownRun):
        audit.records(fsm.tenant("acme"), root.id)


def test_a_removed_root_with_no_records_of_its_own_leads_to_those_of_its_descendants(cli):
    with Orchestrator(DB, agents=[desk], evidence=evidence("decided")) as fsm:
        root = approved(fsm, f"child grandchild pay {MARK}", user="ann").id
        unrecorded = fsm.start("desk", f"child grandchild note {MARK}", user="ann")
        fsm.delete_user("ann")
        assert fsm.runs(parent_id=root) == []

    record = json.loads(cli.text("audit", "--db", DB, "--run", root, "--calls", "all"))
    assert [record[name] for name in ("by", "tool", "outcome", "erased")] == ["dana", "pay", "done", True]
    assert "no run" in cli.refused("audit", "--db", DB, "--run", unrecorded.id)


REMOVALS = {
    "gc": lambda fsm: fsm.gc(),
    "delete_session": lambda fsm: fsm.delete_session("ann"),
    "delete_user": lambda fsm: fsm.delete_user("ann"),
}


@pytest.mark.slow
@pytest.mark.parametrize("removal", REMOVALS)
def test_no_table_keeps_the_content_or_its_salt_though_the_remover_has_no_key(connect, url, clock, removal):
    conversation(fsm := connect(desk, clock=clock, evidence=evidence()))
    if removal != "delete_session":
        fsm.grant("pay", by=DANA, where={"payee": {"eq": MARK}}, user="ann", expires=60)
        approved(fsm, f"pay {MARK} senior", user="ann")
    texts, before = [MARK, *salts(url)], trail(fsm, STAYS, calls="all")
    signed = sql(url, "SELECT body, signature FROM fsm_agent_records ORDER BY pk")
    clock.advance(2 * DAY)

    REMOVALS[removal](connect(clock=clock, retention=DAY, session_ttl=DAY))

    assert len(texts) == len(signed) + 1
    require_gone(url, texts)
    assert sql(url, "SELECT body, signature FROM fsm_agent_records ORDER BY pk") == signed
    assert trail(fsm, STAYS, calls="all") == before


def killed_before_commit(url, number):
    commits = count()
    watch_commits(lambda point: "before" in point and next(commits) == number and signal.raise_signal(9))
    with Orchestrator(url) as fsm:
        fsm.delete_user("ann")
    return "finished"


@pytest.mark.slow
def test_a_removal_that_is_killed_loses_no_record_and_its_repeat_erases_the_rest(connect, url):
    conversation(fsm := connect(desk, evidence=evidence()))
    texts, before = [MARK, *salts(url)], trail(fsm, STAYS, calls="all")
    for number in count(step=3):
        finished = in_child(killed_before_commit, url, number)
        assert trail(fsm, STAYS, calls="all") == before
        if finished:
            break
    assert number > 3
    require_gone(url, texts)


@pytest.mark.slow
@pytest.mark.parametrize("filters", ["none", "run"])
def test_a_removal_at_any_read_of_an_export_drops_nothing_and_repeats_nothing(
    connect, clock, monkeypatch, filters
):
    monkeypatch.setattr(audited_runs, "_PAGE", 1)
    fsm, remover, rows = connect(desk, clock=clock, evidence=evidence("decided")), connect(), OnCursor.rows

    def removing_first(number, reads, tx, *args):
        if next(reads) == number:
            remover.tenant(tx.tenant).delete_user("ann")
        return rows(tx, *args)

    for number in count():
        view = fsm.tenant(f"tenant {number}")
        root = approved(view, f"grandchild pay {MARK}", user="ann")
        chosen = {"none": {}, "run": {"run_id": root.id}}[filters]
        before = trail(view, STAYS, **chosen)
        with monkeypatch.context() as patch:
            counted = partial(removing_first, number, count())
            patch.setattr(OnCursor, "rows", lambda *args, counted=counted: counted(*args))
            assert trail(view, STAYS, **chosen) == before != []
        if view.runs():
            break
    assert number > 8
