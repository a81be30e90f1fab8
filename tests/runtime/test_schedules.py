"""Workers start one run for each due time of a schedule."""

import asyncio
import random
import threading
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from pydantic import BaseModel, Field, SecretStr, field_validator

from fsm_agent import (
    Agent,
    AsyncOrchestrator,
    Evidence,
    File,
    InvalidInput,
    Orchestrator,
    Schedule,
    ToolContext,
    UnknownAgent,
    evidence,
)
from fsm_agent.runtime import hosts, schedules
from fsm_agent.store import shared
from fsm_agent.testing import FakeClock, FunctionModel, ScriptedModel, call, say
from tests.support.crashes import engine_for, sql
from tests.support.servers import wait_until

pytest.importorskip("cronsim", reason="needs the 'schedules' extra")

MINUTE, HOUR, DAY = 60, 3600, 86400
MODEL = FunctionModel(lambda request: say(request.instructions))
REPORTER = Agent("reporter", model=MODEL, instructions=lambda ctx: ctx.labels["scheduled_for"])
OTHER = Agent("other", model=MODEL, instructions="Other.")


def nightly(cron="0 9 * * *", agent="reporter", input="Report.", name="nightly", **options):
    return Schedule(name, cron, agent, input, **options)


@pytest.fixture
def clock():
    return FakeClock(datetime(2026, 3, 1, 8, 30, tzinfo=UTC))


@pytest.fixture
def url(request):
    """Most of these rules do not depend on the database, so only tests marked `both` run on each."""
    kind = getattr(request, "param", None)
    return request.getfixturevalue(f"{kind}_url") if kind else request.getfixturevalue("sqlite_url")


both = pytest.mark.parametrize(
    "url", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)], indirect=True
)


@pytest.fixture
def deploy(connect, clock):
    return lambda *given, agents=(REPORTER, OTHER), **options: connect(
        *agents, schedules=given, clock=clock, **options
    )


@pytest.fixture
def later(clock):
    """Moves the clock, and has each orchestrator look at its schedules as a worker does."""

    def later(seconds, *workers):
        clock.advance(seconds)
        for fsm in workers:
            schedules.Timer(fsm._tenant).fire(fsm._process, hosts.BlockingHost())

    return later


def times(fsm, name="nightly"):
    return [run.labels["scheduled_for"][5:16] for run in fsm.runs(labels={"schedule": name})]


@both
def test_a_new_schedule_begins_with_its_next_time_and_the_run_knows_that_time(deploy, clock):
    fsm = deploy(nightly(timezone="Asia/Kolkata"))
    fsm.work(until_idle=True)
    assert fsm.runs() == []
    clock.advance(19 * HOUR)
    for _ in range(2):
        fsm.work(until_idle=True)
    (run,) = fsm.runs()
    assert run.labels == {"schedule": "nightly", "scheduled_for": "2026-03-02T09:00:00+05:30"}
    assert (run.messages[0].content, run.output) == ("Report.", "2026-03-02T09:00:00+05:30")


def test_a_lasting_async_worker_starts_each_time_as_it_comes(url, clock):
    async def main():
        options = {"agents": [REPORTER], "schedules": [nightly(agent=REPORTER)], "clock": clock}
        async with AsyncOrchestrator(url, **options) as fsm:
            await fsm.work(until_idle=True)
            worker = asyncio.create_task(fsm.work(poll=0.01))
            for count in 1, 2:
                clock.advance(DAY)
                while len(await fsm.runs("done")) < count:
                    await asyncio.sleep(0.01)
            done = await fsm.runs()
        await worker
        return [run.output[:10] for run in done]

    assert asyncio.run(main()) == ["2026-03-01", "2026-03-02"]


def test_a_one_shot_worker_ends_though_its_runs_outlast_the_interval(deploy, clock):
    slow = Agent("reporter", model=FunctionModel(lambda _: clock.advance(20) or say("Done.")))
    fsm = deploy(nightly("* * * * *"), agents=[slow])
    fsm.work(until_idle=True)
    clock.advance(110)
    fsm.work(until_idle=True, poll=0.001)
    assert times(fsm) == ["03-01T08:31"]


@pytest.mark.parametrize(
    ("missed", "after_downtime", "when_punctual"),
    [
        ("latest", ["03-03T09:00"], ["03-04T09:00"]),
        ("all", ["03-01T09:00", "03-02T09:00", "03-03T09:00"], ["03-04T09:00"]),
        ("skip", [], ["03-04T09:00"]),
    ],
)
def test_missed_says_which_times_of_a_downtime_get_a_run(
    deploy, later, caplog, missed, after_downtime, when_punctual
):
    later(0, fsm := deploy(nightly(missed=missed)))
    later(2 * DAY + 36 * MINUTE, fsm)
    assert times(fsm) == after_downtime
    assert ("starts no run for the times that it missed" in caplog.text) == (missed != "all")
    later(DAY - 2 * MINUTE, fsm)
    assert times(fsm) == after_downtime + when_punctual


@pytest.mark.slow
@both
def test_catching_up_stops_at_the_latest_hundred(deploy, later, caplog):
    later(0, fsm := deploy(nightly("* * * * *", missed="all")))
    later(30 * DAY, fsm)
    found = times(fsm)
    assert (len(found), found[0], found[-1]) == (100, "03-31T06:51", "03-31T08:30")
    assert "beginning with 2026-03-01T08:31" in caplog.text


def test_months_with_no_worker_are_downtime_like_any_other(deploy, later):
    later(0, fsm := deploy(nightly("@monthly", missed="all")))
    later(90 * DAY, fsm)
    assert times(fsm) == ["04-01T00:00", "05-01T00:00"]


@both
def test_neither_clean_up_nor_a_clock_that_goes_back_repeats_a_time(deploy, later):
    later(0, fsm := deploy(nightly(), retention=60))
    later(HOUR)
    fsm.work(until_idle=True)
    later(HOUR)
    assert fsm.gc().runs == 1
    for seconds in 0, -2 * HOUR, HOUR:
        later(seconds, fsm)
    assert fsm.runs() == []
    later(DAY, fsm)
    assert times(fsm) == ["03-02T09:00"]


def test_a_clock_that_was_a_year_ahead_does_not_stop_the_schedule(deploy, later):
    fsm = deploy(nightly())
    for seconds in 0, 365 * DAY, -365 * DAY, HOUR:
        later(seconds, fsm)
    assert times(fsm) == ["02-28T09:00", "03-01T09:00"]  # The first is the latest that seemed to be missed.


def test_the_stored_progress_and_the_runs_ids_keep_their_form(deploy, later, clock):
    now, salt = clock.now().timestamp(), uuid.UUID(int=7)
    stored = {"salt": salt.hex, "seen": {"old": now}, "definition": "old", "agent": "reporter"}
    stored |= {"cron": "0 9 * * *", "timezone": "UTC", "through": now, "next": now + 1800}
    stored |= {"last": None, "last_run_id": None}
    database = (fsm := deploy(nightly()))._setup.database
    database.write(lambda tx: shared.change(tx, "schedules", "nightly", lambda _: stored))
    later(HOUR, fsm)
    assert [run.id for run in fsm.runs()] == [uuid.uuid5(salt, "1772355600").hex]
    assert database.read(lambda tx: shared.get(tx, "schedules", "nightly")).value.keys() == stored.keys()


def overlap(later, minutes, *workers):
    for _ in range(minutes * 2):
        later(30, *workers)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"cron": "35 8 * * *"}, ("reporter", "Report.", "08:35")),
        ({"cron": "34 9 * * *", "timezone": "Europe/Berlin"}, ("reporter", "Report.", "09:34")),
        ({"agent": "other"}, ("other", "Report.", "08:33")),
        ({"input": "New."}, ("reporter", "New.", "08:33")),
    ],
)
def test_the_new_definition_rules_while_old_and_new_workers_overlap(deploy, later, caplog, change, expected):
    old, new = deploy(nightly("33 8 * * *")), deploy(nightly(**{"cron": "33 8 * * *", **change}))
    overlap(later, 6, old, new)
    assert [
        (run.agent, old.snapshot(run.id).input, run.labels["scheduled_for"][11:16]) for run in old.runs()
    ] == [expected]
    assert "missed" not in caplog.text


def test_after_a_rollback_the_old_definition_rules_again_and_loses_no_time(deploy, later):
    old, new = deploy(nightly("32,35 8 * * *")), deploy(nightly("@yearly"))
    overlap(later, 1, old, new)
    later(29, old, new)
    overlap(later, 4, old)
    assert times(old) == ["03-01T08:32", "03-01T08:35"]


def test_a_changed_expression_owes_only_the_times_that_the_old_one_owed_too(deploy, later):
    later(0, deploy(nightly(missed="all")))
    later(DAY + HOUR, new := deploy(nightly("* * * * *", missed="all")))
    later(MINUTE, new)
    assert times(new) == ["03-01T09:00", "03-02T09:00", "03-02T09:31"]


def test_a_time_that_only_the_old_expression_owed_is_not_missed_in_silence(deploy, later, caplog):
    later(0, deploy(nightly()))
    later(HOUR, new := deploy(nightly("5 9 * * *")))
    later(MINUTE, new)
    assert times(new) == [] and caplog.text.count("missed, beginning with 2026-03-01T09:00") == 1


@pytest.mark.slow
def test_a_schedule_whose_progress_is_damaged_says_so_and_begins_again(url, deploy, later, caplog):
    pytest.importorskip("cryptography", reason="needs the 'crypto' extra")
    later(0, fsm := deploy(nightly(), encryption_keys=evidence.generate_encryption_key()))
    sql(url, "UPDATE fsm_agent_shared SET value = substr(value, 1, 70) WHERE name = 'nightly'")
    later(HOUR, fsm)
    later(DAY, fsm)
    assert times(fsm) == ["03-02T09:00"] and caplog.text.count("'nightly' is damaged") == 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_order_of_deploys_and_pauses_loses_or_doubles_a_time_that_all_definitions_have(
    deploy, later, seed
):
    rng = random.Random(seed)
    crons = "*/10 * * * *", "0,10,20,30,40,50,55 * * * *", "*/10 * * * *"
    workers = [deploy(nightly(cron, input=n, missed="all")) for n, cron in enumerate(crons)]
    later(0, workers[0])
    elapsed = 0
    for _ in range(40):
        elapsed += (step := rng.choice([1, 14, 40, 70, 500]))
        later(step, *rng.sample(workers, rng.randrange(4)))
    later(100, workers[0])
    start = datetime(2026, 3, 1, 8, 30)
    expected = [
        f"{start + timedelta(minutes=10 * n):%m-%dT%H:%M}" for n in range(1, (elapsed + 100) // 600 + 1)
    ]
    found = times(workers[0])
    assert [each for each in found if each.endswith("0")] == expected and len(set(found)) == len(found)


@both
def test_a_tenants_worker_starts_only_that_tenants_schedules(deploy, later):
    fsm = deploy(nightly(), nightly(tenant="acme"), nightly(tenant="bolt"))
    views = fsm, fsm.tenant("acme"), fsm.tenant("bolt")
    later(0, fsm)
    later(HOUR, views[1])
    assert [len(times(each)) for each in views] == [0, 1, 0]
    later(0, fsm)
    assert [len(times(each)) for each in views] == [1, 1, 1]


def test_a_start_that_fails_is_logged_and_tried_again_and_blocks_nothing(deploy, clock, caplog):
    faults = []

    class Vars(BaseModel):
        region: str
        batch: uuid.UUID = Field(default_factory=uuid.uuid4)

        @field_validator("region")
        def known(cls, region):
            assert region not in faults
            return region

    both_regions = [nightly(name=each, vars={"region": each}) for each in ("north", "south")]
    fsm = deploy(*both_regions, agents=[Agent("reporter", model=MODEL, instructions="Hi.", vars=Vars)])
    fsm.work(until_idle=True)
    faults.append("north")
    clock.advance(HOUR)
    fsm.work(until_idle=True)
    assert [run.labels["schedule"] for run in fsm.runs("done")] == ["south"]
    assert "schedule 'north' cannot start its run" in caplog.text
    faults.clear()
    fsm.work(until_idle=True)
    clock.advance(DAY)
    fsm.work(until_idle=True)
    assert times(fsm, "north") == times(fsm, "south") == ["03-01T09:00", "03-02T09:00"]
    assert len({run.vars["batch"] for run in fsm.runs()}) == 4


@pytest.mark.slow
@pytest.mark.parametrize("url", ["postgres"], indirect=True)
def test_a_locked_schedule_delays_no_other(url, deploy, later):
    later(0, fsm := deploy(nightly(), nightly(name="second")))
    with (engine := engine_for(url)).begin() as connection:
        connection.exec_driver_sql("SELECT 1 FROM fsm_agent_shared WHERE name = 'nightly' FOR UPDATE")
        later(HOUR, fsm)
        assert (times(fsm), times(fsm, "second")) == ([], ["03-01T09:00"])
    engine.dispose()
    later(0, fsm)
    assert times(fsm) == ["03-01T09:00"]


@pytest.mark.slow
@pytest.mark.parametrize("url", ["postgres"], indirect=True)
def test_the_databases_clock_decides_and_a_fault_of_one_schedules_rows_stops_no_other(url, connect):
    given = {"schedules": [nightly("@daily", "other", name="first"), nightly("@daily")]}
    connect(REPORTER, OTHER, clock=FakeClock(datetime.now(UTC) - timedelta(1)), **given).work(until_idle=True)
    sql(url, "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'no'; END $$")
    on_insert = "BEFORE INSERT ON fsm_agent_runs FOR EACH ROW WHEN (NEW.agent = 'other')"
    sql(url, f"CREATE TRIGGER fails {on_insert} EXECUTE FUNCTION fail()")
    with connect(REPORTER, OTHER, **given) as fsm:
        (worker := threading.Thread(target=fsm.work, kwargs={"poll": 0.01})).start()
        wait_until(lambda: fsm.runs("done"))
        sql(url, "DROP TRIGGER fails ON fsm_agent_runs")
        wait_until(lambda: fsm.runs("done", agent="other"))
    worker.join()


@pytest.mark.slow
def test_a_scheduled_run_is_encrypted_signed_and_masked_like_any_other(url, deploy, clock, caplog):
    pytest.importorskip("joserfc", reason="needs the 'crypto' extra")

    class Vars(BaseModel):
        token: SecretStr

    def peek(ctx: ToolContext) -> int:
        return len(ctx.vars.token.get_secret_value())

    caplog.set_level("INFO", "fsm_agent")
    private, public = evidence.generate_key()
    input = ["Mark-one", File(b"Mark-two", "text/plain")]
    schedule = nightly(input=input, vars={"token": "Mark-three"})
    agent = Agent("reporter", model=ScriptedModel([call("peek"), say("Done.")]), tools=[peek], vars=Vars)
    keys = [evidence.generate_encryption_key()]
    fsm = deploy(schedule, agents=[agent], evidence=Evidence(private, calls="all"), encryption_keys=keys)
    fsm.work(until_idle=True)
    fsm.rekey(new_data_key=True)
    clock.advance(HOUR)
    fsm.work(until_idle=True)
    (run,) = fsm.runs("done")
    assert run.messages[2].content == "10" and fsm.file(run.messages[0].files[0]).data == b"Mark-two"
    report = evidence.verify(fsm, public)
    assert report.ok and report.records
    stored = b"".join(each.read_bytes() for each in Path(url.removeprefix("sqlite:///")).parent.iterdir())
    assert b"Mark-" not in stored and "Mark-" not in caplog.text + repr(schedule)


@pytest.mark.parametrize(
    ("given", "error", "said"),
    [
        (lambda: [nightly(), nightly("@daily")], InvalidInput, "two schedules are named nightly"),
        (lambda: [nightly(agent="raporter")], UnknownAgent, "schedule nightly: there is no agent 'raporter'"),
        (lambda: [nightly(input=object())], InvalidInput, "schedule nightly: input"),
        (lambda: [nightly(input=iter("ab"))], InvalidInput, "schedule nightly: .*input"),
        (lambda: [nightly(vars=[1])], InvalidInput, "schedule nightly: .*vars"),
        (lambda: [nightly(missed="some")], InvalidInput, "missed must be one of latest, all, skip"),
        (lambda: [nightly(name=" ")], InvalidInput, "a schedule's name must be text"),
        (nightly, InvalidInput, "schedules must be a list"),
        (lambda: ["@daily"], InvalidInput, "must be Schedule objects"),
    ],
)
def test_a_bad_schedule_is_refused_before_the_database_is_made(url, tmp_path, given, error, said):
    with pytest.raises(error, match=said):
        Orchestrator(url, agents=[REPORTER], schedules=given())
    assert not list(tmp_path.iterdir())


def test_a_schedule_needs_its_agents_code():
    with pytest.raises(UnknownAgent, match="pass it in agents="):
        Orchestrator("sqlite://", schedules=[nightly()])
