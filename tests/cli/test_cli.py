import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import get_args

import pytest

from fsm_agent import State
from fsm_agent.cli.queries import StateName
from tests.support import frozen, shell
from tests.support.shell import DB, ledger, process, write_app

cli, either_kind = shell.cli, shell.either_kind


@pytest.mark.slow
def test_another_process_approves_by_prefix_and_finishes_the_run(cli, url):
    write_app(url)
    run, action = cli.paused()

    done = process("--app", "shop:fsm", "approve", action[:10], "--by", "dana", "--json")

    assert json.loads(done.stdout)["state"] == "done"
    assert done.stderr == "paying\n"
    assert ledger() == [["1042", "90", True, None]]
    assert [line["by"] for line in cli.json("history", run) if line["trigger"] == "approve"] == ["dana"]


def test_runs_can_be_listed_by_every_state():
    assert get_args(StateName) == tuple(State)


def test_help_lists_the_commands_without_importing_the_heavy_packages():
    shown = process("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "follow-up" in shown.stdout
    assert "typer" in shown.stderr
    assert not re.search(r"pydantic|sqlmodel|sqlalchemy", shown.stderr)


def test_people_get_tables(cli, either_kind):
    assert cli.text("runs") == "No runs.\n"
    run, action = cli.paused()

    assert re.search(rf"{run} +support +awaiting_input", cli.text("runs"))
    assert all(part in cli.text("pending") for part in (action, run, 'amount = "90"', "notify = true"))
    assert "Heard: sent" in cli.text("approve", action, "--by", "dana")
    assert re.search(r"approve +resuming +dana", cli.text("history", run))
    assert re.search(r"user +1042.*call +refund.*tool +sent", cli.text("show", run), re.DOTALL)
    assert cli.text("pending") == "Nothing is pending.\n"


def test_lists_are_filtered_and_paged(cli):
    (first, approval), (second, question) = cli.paused(), cli.paused("how_many")

    def ids(*words):
        return [each["id"] for each in cli.json(*words)]

    assert ids("runs", "--state", "awaiting_input", "--agent", "support") == [first, second]
    assert ids("runs", "--state", "done") == ids("pending", "--agent", "other") == []
    assert ids("runs", "--limit", "1") == [first]
    assert ids("runs", "--after", first) == [second]
    assert ids("pending", "--tool", "refund") == ids("pending", "--run", first) == [approval]
    assert ids("pending", "--kind", "question") == ids("pending", "--after", approval) == [question]


@pytest.mark.parametrize(
    ("edit", "paid"),
    [
        (["--set", "amount=12345678901234567.89"], ["1042", "12345678901234567.89", True, None]),
        (["--args", '{"amount": 12345678901234567.89}'], ["1042", "12345678901234567.89", True, None]),
        (["--set", "order=7", "--set", "notify=false", "--set", "note=5"], ["7", "90", False, "5"]),
        (["--set", "note=null", "--set", "order=a=b"], ["a=b", "90", True, None]),
    ],
)
def test_an_edit_arrives_as_typed(cli, edit, paid):
    cli.text("approve", cli.paused()[1], "--by", "dana", *edit)
    assert ledger() == [paid]


def test_a_bad_decision_is_refused_and_the_action_stays_pending(cli):
    _, action = cli.paused()
    approve = ("approve", action, "--by", "dana")

    assert "--by" in cli.refused("approve", action)
    assert "amount" in cli.refused(*approve, "--set", "amount=lots")
    assert "amonut" in cli.refused(*approve, "--set", "amonut=4")
    assert "NAME=VALUE" in cli.refused(*approve, "--set", "amount")
    assert "twice" in cli.refused(*approve, "--set", "amount=1", "--args", '{"amount": 2}')
    assert "JSON" in cli.refused(*approve, "--args", "{")
    assert "object" in cli.refused(*approve, "--args", "[1]")
    assert "empty" in cli.refused("approve", "", "--by", "dana")
    assert [each["id"] for each in cli.json("pending")] == [action]
    assert ledger() == []


def test_a_settled_action_is_still_found_by_its_prefix(cli):
    _, action = cli.paused()
    run = cli.json("reject", action[:10], "--by", "dana", "--reason", "too much")

    assert "too much" in run["output"]
    assert "rejected by dana" in cli.refused("approve", action[:10], "--by", "lee")
    assert ledger() == []


def test_reject_can_stop_the_run(cli):
    assert cli.json("reject", cli.paused()[1], "--by", "dana", "--stop")["state"] == "cancelled"


def test_an_exact_id_wins_and_an_ambiguous_prefix_is_refused(cli):
    for run_id in ("order-12", "order-1", "order-345"):
        cli.paused("1042", "--run-id", run_id)

    assert cli.json("show", "order-1")["id"] == "order-1"
    assert cli.json("show", "order-3")["id"] == "order-345"
    assert "ambiguous" in cli.refused("cancel", "order-")
    assert "no run" in cli.refused("show", "order_3")


def test_a_question_takes_typed_text_from_someone_with_the_role(cli):
    _, action = cli.paused("how_many")

    assert "stores" in cli.refused("answer", action, "42", "--by", "dana")
    assert "schema" in cli.refused("answer", action, "many", "--by", "dana", "--role", "stores")
    assert "Heard: -5" in cli.text("answer", action, "--by", "dana", "--role", "stores", "--", "-5")


def test_a_doubt_is_resolved(cli):
    _, action = cli.paused("wire")
    run = cli.json("resolve", action, "happened", "--result", "reference 77", "--by", "dana")
    assert run["output"] == "Heard: reference 77"


def test_messages_are_queued_once_per_key(cli):
    run, _ = cli.paused()
    for _ in range(2):
        assert cli.json("follow-up", run, "Thanks", "--idempotency-key", "k")["follow_ups"] == ["Thanks"]

    steered = cli.json("steer", run, "Never mind")

    said = [message["content"] for message in steered["messages"] if message["role"] == "user"]
    assert said == ["1042", "Never mind", "Thanks"]
    assert ledger() == []


def test_a_failed_run_is_retried_and_then_cancelled(cli):
    Path("outage").touch()
    assert r"no\u001b[2J model" in cli.text("start", "support", "1042", "--run-id", "r")
    Path("outage").unlink()

    assert cli.json("retry", "r")["state"] == "awaiting_input"
    assert cli.json("cancel", "r", "--reason", "duplicate")["state"] == "cancelled"
    assert "cancelled" in cli.refused("steer", "r", "Hello")


def test_start_takes_json_input_and_vars(cli):
    run = cli.json(
        "start", "support", '{"a": 1}', "--json-input", "--vars", '{"b": 2}', "--by", "lee", "--no-drive"
    )
    assert (run["input"], run["vars"], run["started_by"], run["state"]) == ({"a": 1}, {"b": 2}, "lee", "idle")


def test_a_decision_made_with_the_database_alone_is_driven_later(cli, url):
    write_app(url)
    run, action = cli.paused()

    assert cli.json("--db", url, "approve", action, "--by", "dana")["state"] == "resuming"
    assert "--app" in cli.refused("drive", run, "--db", url)
    assert ledger() == []
    assert cli.json("drive", run)["state"] == "done"


def test_a_worker_does_what_is_due(cli, either_kind):
    run, action = cli.paused()
    assert cli.json("approve", action, "--by", "dana", "--no-drive")["state"] == "resuming"

    assert cli("worker", "--until-idle", "--concurrency", "2") == (0, "paying\n", "")

    assert cli.json("show", run)["state"] == "done"


@pytest.mark.slow
def test_a_worker_stops_cleanly_on_sigterm(cli, either_kind):
    run, action = cli.paused()
    cli.text("approve", action, "--by", "dana", "--no-drive")

    with subprocess.Popen([sys.executable, "-m", "fsm_agent", "worker"]) as worker:
        try:
            while worker.poll() is None and cli.json("--db", DB, "show", run)["state"] != "done":
                time.sleep(0.1)
            worker.send_signal(signal.SIGTERM)
            assert worker.wait(30) == 0
        finally:
            worker.kill()
    assert len(ledger()) == 1


def test_only_db_upgrade_makes_a_database(cli, url):
    assert "db upgrade" in cli.refused("--db", url, "pending")
    assert "Created the tables" in cli.text("--db", url, "db", "upgrade")
    assert "Nothing was changed" in cli.text("--db", url, "db", "upgrade")
    assert cli.json("--db", url, "pending") == []


@pytest.mark.slow
def test_db_upgrade_says_that_it_has_upgraded(cli):
    Path("old.db").write_bytes((frozen.STORED / "format-1" / frozen.SQLITE).read_bytes())
    assert "Upgraded the tables from schema version 0001" in cli.text(
        "--db", "sqlite:///old.db", "db", "upgrade"
    )


def test_a_mistyped_sqlite_path_creates_nothing(cli):
    assert "typo.db" in cli.refused("--db", "sqlite:///typo.db", "approve", "abc", "--by", "dana")
    assert not Path("typo.db").exists()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--app", "shop", "runs"], "module:name"),
        (["--app", "no_such_shop:fsm", "runs"], "No module named 'no_such_shop'"),
        (["--app", "missing.py:fsm", "runs"], "no such file"),
        (["--app", "shop.py:other", "runs"], "nothing named other"),
        (["--app", "shop.py:support", "runs"], "must name an Orchestrator"),
        (["--app", "shop.py:fsm", "runs", "--db", DB], "not both"),
        (["--db", "shop.db", "runs"], "sqlite:///"),
        (["--db", "sqlite:///shop.py", "runs"], "not a database"),
        (["--db", "nonsense://", "runs"], "nonsense"),
        (["--db", "nonsense://", "db", "upgrade"], "nonsense"),
        (["db", "upgrade"], "--db"),
        (["start", "sales", "Hello"], "sales"),
        (["start", "support", "Hello", "--role", "boss"], "--by"),
        (["runs", "--state", "paused"], "awaiting_input"),
        (["pending", "--kind", "aproval"], "approval"),
        (["aprove"], "aprove"),
        (["diagram", "-o", "a.pdf"], ".svg"),
        (["diagram", "-o", "shop.py/a.dot"], "shop.py"),
    ],
)
def test_a_mistake_gets_one_line(cli, words, said):
    assert said in cli.refused(*words)


@pytest.mark.parametrize("source", ["def (", "import no_such_module", "raise ValueError('a\\nb')", "exit(0)"])
def test_a_broken_app_gets_one_line_that_says_where(cli, source):
    Path("shop.py").write_text("\n" + source)
    assert "line 2" in cli.refused("runs")


def test_with_no_app_and_no_database_it_says_how_to_name_one(cli, monkeypatch):
    monkeypatch.delenv("FSM_AGENT_APP")
    assert "--app" in cli.refused("runs")


def test_other_peoples_text_stays_text(cli):
    hostile = "[bold]x[/nope] :smile: \x1b[2J \x9b31m \u202egnp \r\x08"
    run, action = cli.paused(hostile, "--run-id", "[/red]\u202e")
    shown = [cli.text("pending"), cli.text("reject", action, "--by", "[b]", "--reason", hostile)]
    shown += [cli.text("show", run), cli.text("history", run), cli.text("show", run, "--json")]

    for text in shown:
        assert r"[bold]x[/nope] :smile: \u001b[2J \u009b31m \u202egnp \r\b" in text
        assert text.isascii()
    assert r"[/red]\u202e" in cli.text("runs")
    assert r"[/red]\u202e" in cli.refused("approve", action, "--by", "dana")


def test_a_narrow_terminal_wraps_arguments_and_cuts_nothing(cli, monkeypatch):
    order = "".join(f"{number}注" for number in range(2000))
    cli.paused(order)
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "40")

    lines = re.sub(r"\x1b\[[\d;]*m", "", cli.text("pending")).splitlines()

    assert max(map(len, lines)) <= 40
    assert order in "".join(line.strip() for line in lines)


def test_diagrams_are_printed_or_saved(cli):
    assert cli.text("diagram").startswith("flowchart")
    assert "follow_up" in cli.text("diagram", "--full", "--format", "dot")
    assert not Path("shop.db").exists()

    run, _ = cli.paused()
    cli.text("diagram", run[:10], "-o", "run.dot")
    assert run in Path("run.dot").read_text()
