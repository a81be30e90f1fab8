"""The benchmarks at their tiny size, with no peers. Each job checks its own work; no test looks at a time."""

import json
import tempfile
from contextlib import contextmanager

import pytest

from benchmarks import (
    approving,
    audit,
    cloning,
    compare,
    evidence,
    files,
    gateway,
    live_text,
    profiling,
    rekeying,
    report,
    side_by_side,
    submitting,
    verifying,
)
from benchmarks.contenders import CONTENDERS, ours
from benchmarks.contenders.script import ANSWER, REFUND
from benchmarks.databases import SQLite
from benchmarks.figures import Figure, interleaved, ratio
from benchmarks.jobs import JOBS, Bench, long_run, module_of, round_trip
from benchmarks.sizes import QUICK
from benchmarks.targets import TARGETS, judged
from fsm_agent import Actor, Approval, Orchestrator
from tests.support.pages import ROOT

BENCH = Bench(
    SQLite(), QUICK, [CONTENDERS[key] for key in ("ours", "ours-sync-model", "ours-async", "floor")]
)
PEERS = [each.name for each in CONTENDERS.values() if each not in BENCH.contenders]


@pytest.mark.slow
@pytest.mark.parametrize("job", [job for job, databases in JOBS.items() if "sqlite" in databases])
def test_a_job_does_its_work_and_has_a_figure_for_each_of_its_targets(job):
    figures = {figure.name: figure for figure in module_of(job).measure(BENCH)}

    wanted = {each.figure for each in TARGETS if each.job == job and not any(p in each.figure for p in PEERS)}
    assert wanted and {figure.name for *_, figure in judged({(job, "sqlite"): figures})} == wanted
    assert all(figure.samples for figure in figures.values())


def test_cloned_runs_are_distinct_and_finish_like_real_ones(url):
    agent, dana = ours.refunder(approval=Approval(roles=["finance"])), Actor("dana", roles=["finance"])

    picked = cloning.fill(url, agent, 7, 3)

    with Orchestrator(url, agents=[agent]) as fsm:
        actions = fsm.pending(actor=dana)
        assert len({action.run_id for action in actions}) == 7
        assert len({action.id for action in actions} & {*picked}) == 3
        runs = [fsm.approve(action.id, by=dana) for action in actions]
    assert [run.id for run in runs] == [action.run_id for action in actions]
    assert {(run.output, len(run.messages)) for run in runs} == {(ANSWER, 4)}


@pytest.mark.slow
def test_the_copied_records_verify(sqlite_url):
    counts = {job: count for job, count, *_ in verifying.rows(sqlite_url, 30, 6)}
    assert counts == {"seal": "", "verify": "30", "export": "30", "verify_export": "30"}


@pytest.mark.slow
def test_the_benchmark_of_rekey_rewrites_every_run(sqlite_url):
    assert rekeying.measure(sqlite_url, 5)[0] >= 3 * 5


class Cheat:
    name = "cheat"

    def do(self, job, *args):
        return getattr(self, job)(*args)

    @contextmanager
    def round_trip(self, url, pay):
        yield lambda: pay(**REFUND), lambda _: ANSWER

    def long_run(self, url, turns, look):
        return [look() for _ in range(turns)][1:]


def test_a_contender_that_pays_before_the_approval_is_caught():
    with round_trip.sampler(Cheat(), "", 1) as sample, pytest.raises(AssertionError, match="paid before"):
        sample()


def test_a_contender_that_loses_a_result_is_caught():
    with pytest.raises(AssertionError, match="cheat"):
        long_run.turn_times(Cheat(), "", 3)


def test_contenders_take_turns_to_go_first_and_are_compared_round_by_round():
    ticks = iter(range(1, 7))

    samples = interleaved({"a": ticks.__next__, "b": ticks.__next__}, rounds=2)

    assert samples == {"a": [4, 5], "b": [3, 6]}
    assert ratio("a / b", samples["a"], samples["b"]).samples == [4 / 3, 5 / 6]


def test_a_figure_is_judged_by_its_median_against_its_own_databases_target(tmp_path):
    figure = Figure("DBOS / Orchestrator", "x", [1, 4, 9])
    results = {("round-trip", database): {figure.name: figure} for database in ("sqlite", "postgres")}

    report.save(path := tmp_path / "results.json", {}, results)

    verdicts = {each["database"]: each["must met"] for each in json.loads(path.read_text())["targets"]}
    assert verdicts == {"sqlite": False, "postgres": True}
    assert report.load(path) == results


def test_the_command_runs_what_was_chosen_and_prints_its_targets(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", None)  # the command sets it
    chosen = ["--quick", "--jobs", "at-once", "wake", "--databases", "sqlite"]

    compare.main([*chosen, f"--scratch={tmp_path}", f"--json={tmp_path}/results.json"])

    assert [*report.load(tmp_path / "results.json")] == [("at-once", "sqlite")]
    assert "<= 6: " in capsys.readouterr().out


def test_submitted_calls_are_measured_beside_an_agents_and_a_repeat_writes_nothing(capsys):
    submitting.main(["--databases", "sqlite", "--rounds", "1", "--trips", "2"])

    ways = [line.split(" | ")[1] for line in capsys.readouterr().out.splitlines()[2:]]
    assert (len(ways), ways[0], ways[-1]) == (5, "agent", "repeat, which wrote nothing")


@pytest.mark.slow
def test_grants_and_many_decisions_are_measured(capsys):
    approving.main(["--databases", "sqlite", "--rounds", "1", "--trips", "2"])

    ways = [line.split(": ")[0].removeprefix("sqlite, ") for line in capsys.readouterr().out.splitlines()]
    assert ways[:3] == ["by agent", "submitted", "decide_many of 100 with drive=False"]


@pytest.mark.slow
def test_evidence_and_encryption_are_measured_beside_neither(capsys):
    evidence.main(["--databases", "sqlite", "--rounds", "1", "--trips", "2"])

    settings = [line.split(" | ")[1] for line in capsys.readouterr().out.splitlines()[2:6]]
    assert settings == ["nothing", "evidence", "encryption", "both"]


@pytest.mark.slow
def test_the_gateway_is_measured_beside_a_direct_connection(capsys):
    gateway.main(["--rounds", "1", "--calls", "2"])

    assert [line.split(" | ")[0] for line in capsys.readouterr().out.splitlines()[2:]] == [
        "| write",
        "| read",
    ]


@pytest.mark.slow
def test_the_live_text_benchmark_runs(capsys):
    live_text.main(["--databases", "sqlite", "--rounds", "2", "--crowd", "2"])
    assert capsys.readouterr().out.count("| sqlite |") == 6


@pytest.mark.slow
def test_the_side_by_side_benchmark_runs(capsys):
    side_by_side.main(["--databases", "sqlite", "--rounds", "1", "--children", "2", "--seconds", "0"])
    assert capsys.readouterr().out.count("median") == 3


@pytest.mark.slow
def test_the_files_benchmark_runs(capsys):
    files.main(["--databases", "sqlite", "--rounds", "1", "--turns", "3", "--megabytes", "1"])
    assert capsys.readouterr().out.count("| sqlite |") == 2


@pytest.mark.slow
def test_the_audits_benchmark_finds_one_days_records(capsys):
    audit.main(["--databases", "sqlite", "--days", "3", "--each-day", "5", "--rounds", "1", "--trips", "1"])
    assert "5 records of 15 in" in capsys.readouterr().out


def test_each_part_of_the_profile_names_code_that_exists():
    for place in profiling.PARTS:
        file, _, function = place.partition(":")
        assert f"def {function}" in (ROOT / "fsm_agent" / file).read_text(encoding="utf-8"), place
