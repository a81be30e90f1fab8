"""The audit's time filter finds its runs by an index, and gives what a filter of the whole audit would."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks import audit as many
from fsm_agent import Evidence, FsmAgentError, Orchestrator, audit
from fsm_agent.evidence import generate_key
from fsm_agent.store import audited_runs, hours
from fsm_agent.store.sql import OnCursor
from fsm_agent.testing import FakeClock
from tests.compatibility import test_frozen
from tests.orchestrator.test_audit import FAY, boss, flow, payer, twice
from tests.store.test_labels import work_of
from tests.support.crashes import sql

folder, stored = test_frozen.folder, test_frozen.stored

HOUR, MICROSECOND = timedelta(hours=1), timedelta(microseconds=1)
DAWN = datetime(2030, 1, 1, tzinfo=UTC)


def require_spans_to_agree(fsm, spans):
    whole = list(audit.records(fsm, calls="all"))
    for since, until in spans(whole):
        wanted = [x for x in whole if (not since or since <= x.at) and (not until or x.at < until)]
        assert list(audit.records(fsm, since=since, until=until, calls="all")) == wanted, (since, until)
    return whole


def each_instant(whole):
    return [(at, at + MICROSECOND) for at in {each.at for each in whole}]


def something_happens(fsm, clock, chance):
    clock.advance(
        chance.choice([MICROSECOND, timedelta(seconds=20), HOUR - MICROSECOND, HOUR, -HOUR, 30 * HOUR])
    )
    if not (runs := fsm.runs()) or chance.random() < 0.3:
        fsm.start(chance.choice(["boss", "twice", "flow"]), chance.choice(["5", "900"]))
    run = chance.choice(runs or fsm.runs())
    commands = [
        *[lambda: [fsm.approve(each.id, by=FAY) for each in fsm.pending()[-1:]]] * 3,
        lambda: fsm.cancel(run.id),
        lambda: fsm.move(run.id, "accepted", by="olga"),
        lambda: fsm.fork(run.id),
        lambda: fsm.rewind(run.id, chance.randint(1, run.version)),
        lambda: fsm.work(until_idle=True),
    ]
    with suppress(FsmAgentError):
        chance.choice(commands)()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_any_span_gives_that_part_of_the_whole_audit(connect, seed, monkeypatch):
    monkeypatch.setattr(audited_runs, "_PKS_AT_ONCE", 3)
    chance, clock = random.Random(seed), FakeClock(DAWN)
    evidence = {"evidence": Evidence(generate_key()[0], calls="all"), "retention": 50 * HOUR} if seed else {}
    fsm = connect(boss, twice, flow, clock=clock, **evidence)
    views = fsm, fsm.tenant("acme")
    for _ in range(40):
        something_happens(chance.choice(views), clock, chance)

    def spans(whole):
        ends = [None, *(each.at + by for each in whole for by in (-HOUR, 0 * HOUR, MICROSECOND))]
        return [*each_instant(whole), *(chance.sample(ends, 2) for _ in range(6))]

    found = [record for view in views for record in require_spans_to_agree(view, spans)]
    assert {each.erased for each in found} == {False, bool(seed)}


def test_a_deadline_and_a_snapshots_action_are_found_in_hours_that_have_no_commit():
    clock = FakeClock(DAWN + HOUR - timedelta(seconds=1))
    with Orchestrator("sqlite://", agents=[payer, flow], clock=clock) as fsm:
        fsm.start("payer", "5")
        waiting = fsm.start("flow", "")
        clock.advance(5 * HOUR)
        fsm.work(until_idle=True)
        fsm.tenant("acme").restore(fsm.snapshot(waiting.id))

        assert [x.event for x in audit.records(fsm, since=DAWN + HOUR, until=DAWN + 2 * HOUR)] == ["expired"]
        assert [x.event for x in audit.records(fsm.tenant("acme"), until=DAWN + HOUR)] == ["pending"]
        ever = {"since": datetime.min.replace(tzinfo=UTC), "until": datetime.max.replace(tzinfo=UTC)}
        assert len(list(audit.records(fsm, **ever))) == 2


@pytest.mark.slow
def test_an_upgrade_indexes_the_runs_of_every_earlier_release(stored, connect):
    fsm = connect()
    for view in fsm, fsm.tenant("acme"):
        assert require_spans_to_agree(view, each_instant)


@pytest.mark.slow
def test_a_day_reads_few_rows_among_many_days(connect, url, monkeypatch):
    many.fill(url, days=2000, each_day=4)
    # Each run also gets a record of evidence, which the audit finds by an index of its own.
    columns = "id, tenant, at, run_pk, body, signature"
    lines = f"SELECT '', '', at, pk / {2**31}, '', '' FROM fsm_agent_journal WHERE version = 1"
    sql(url, f"INSERT INTO fsm_agent_records ({columns}) {lines}")
    fsm, rows, work = connect(), OnCursor.rows, []

    def counting(tx, statement, params):
        work.append(work_of(tx, statement, params))
        return rows(tx, statement, params)

    monkeypatch.setattr(OnCursor, "rows", counting)
    for _ in "without statistics", "with them":
        for day in 0, 1000, 1999:
            work.clear()
            assert [each.result for each in many.one_day(fsm, day)] == ["pong"] * 4
            assert 0 < sum(work) < 200
        many.execute(url, "ANALYZE")


def test_an_hours_term_never_changes():
    assert hours.term("t", DAWN.timestamp()) == 28755283744917128
