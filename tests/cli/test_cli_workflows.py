import csv
import json
import re
import shutil
from pathlib import Path

import pytest
from sqlalchemy import make_url

from fsm_agent import Orchestrator
from tests.support import frozen, shell
from tests.support.pages import ROOT
from tests.support.shell import DB

APP = """
from runpy import run_path
from fsm_agent import *

print("loading")
names = {{"expense": "expenses", "release": "releases", "supervisor": "supervisor"}}
agents = [run_path({examples!r} + f"/{{file}}.py")[name] for file, name in names.items()]
rule = Approval(lambda: True, roles="lead", escalate_after=60, escalate_to="cto")
edges = [Edge("pay", "new", "paid", approval=rule)]
agents.append(Agent("loose", workflow=Workflow("w", initial="new", final="paid", edges=edges)))
fsm = {kind}({url!r}, agents=agents)
"""
VAULT = """
from pydantic import Secret
from fsm_agent import *

def unlock(pin: Secret[int]): ...

edge = Edge("unlock", "shut", "open", tool=unlock, approval=Approval({"pin": {"gt": 86753}}))
flow = Workflow("vault", initial="shut", final="open", edges=[edge])
"""
OVER_500 = '{"amount": {"gt": 500}}'


def write_app(kind="Orchestrator"):
    Path("shop.py").write_text(APP.format(examples=str(ROOT / "examples"), kind=kind, url=DB))


plain_cli = shell.cli


@pytest.fixture
def cli(plain_cli):
    write_app()
    return plain_cli


def approve(cli, name, role):
    person = "--by", name, "--role", role
    (action,) = cli.json("pending", *person)
    return cli.text("approve", action["id"], *person)


def test_check_passes_a_stage_behind_a_gate(cli):
    assert cli.text("check", "expenses", "--stage", "paid", "--stage", "accepted").count("ok ") == 2


@pytest.mark.parametrize("words", ["check expenses --stage paid", "diagram --workflow expenses"])
def test_reading_workflows_leaves_a_database_of_release_1_as_it_is(cli, words):
    old = frozen.STORED / "format-1" / frozen.SQLITE
    database = Path(shutil.copyfile(old, make_url(DB).database))

    assert "paid" in cli.text(*words.split())
    assert database.read_bytes() == old.read_bytes()


def test_an_app_that_starts_a_run_while_it_is_imported_is_checked_too(cli):
    Path("shop.py").write_text(Path("shop.py").read_text() + "fsm.start('loose', 'Go')\n")

    assert cli.text("check", "expenses", "--stage", "paid").startswith("ok ")
    with Orchestrator(DB) as fsm:
        assert [run.agent for run in fsm.runs()] == ["loose"]


def test_check_prints_the_offending_path_of_any_agent_that_has_the_stage(cli):
    status, out, _ = cli("check", "--stage", "paid")
    assert status == 3
    assert re.search(
        r"ok +expenses.*\nFAIL +loose.*\n +new --pay--> paid +\(its approval is conditional\)", out
    )


def test_check_without_a_stage_reports_each_final_one(cli):
    status, out, _ = cli("check", "expenses", "--json")
    paid, declined = json.loads(out)
    assert (status, paid["proved"], paid["path"], declined["proved"]) == (3, True, None, False)
    assert [(step["trigger"], step["rejected"]) for step in declined["path"]] == [
        ("submit", False),
        ("accept", True),
    ]


def test_check_proves_a_claim_about_some_calls_and_one_role(cli):
    words = "check", "expenses", "--stage", "paid", "--role", "finance", "--given"
    assert "needs an approval by finance, given that amount is over 500" in cli.text(*words, OVER_500)
    (finding,) = cli.json(*words, OVER_500)
    assert (finding["given"], finding["roles"]) == ("amount is over 500", ["finance"])

    status, out, _ = cli(*words, '{"amount": {"ge": 500}}')
    assert status == 3
    assert "(it can be approved by manager)" in out
    assert "(no approval by finance when amount is at least 500 and amount is at most 500)" in out


def test_check_hides_what_a_secret_is_compared_with(plain_cli):
    Path("vault.py").write_text(VAULT)
    for limit, status in (86753, 0), (86752, 3):
        got, out, _ = plain_cli("check", "--app", "vault.py:flow", "--given", f'{{"pin": {{"gt": {limit}}}}}')
        assert (got, "pin is over **********" in out, "8675" in out) == (status, True, False)


def test_the_initial_stage_is_never_proved(cli):
    status, out, _ = cli("check", "--stage", "draft")
    assert (status, "initial stage" in out) == (3, True)


@pytest.mark.parametrize("name", ["workflow", "expenses"])
def test_check_takes_an_agent_or_a_workflow_and_opens_no_database(cli, name):
    assert "ok " in cli.text("check", "--stage", "paid", "--app", f"{ROOT}/examples/expense.py:{name}")
    assert not Path("shop.db").exists()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["check", "--stage", "payed"], "no stage 'payed'"),
        (["check", "--given", "amount > 500"], "--given"),
        (["check", "--given", '{"amout": {"gt": 500}}'], "names amout"),
        (["check", "--role", "finanse"], "did you mean finance"),
        (["check", "--given", "null"], "must be a dict"),
        (["check", "--given", '{"amount": {"over": 500}}'], "unknown operator 'over'"),
        (["check", "billing"], "these do: expenses"),
        (["--db", DB, "check"], "needs --app"),
        (["audit", "--since", "yesterday"], "--since takes"),
        (["audit", "--json", "--format", "csv"], "not both"),
        (["audit", "--run", "nope", "--format", "csv"], "no run"),
        (["diagram", "--fleet", "--workflow", "expenses"], "one thing"),
        (["pending", "--role", "finance", "--json"], "needs --by"),
    ],
)
def test_a_mistake_is_refused(cli, words, said):
    status, out, err = cli(*words)
    assert (status, out) == (1, "")
    assert said in err


def test_an_app_with_no_workflow_does_not_pass_the_check(plain_cli):
    assert "has a workflow" in plain_cli.refused("check")


def test_pending_says_a_rule_s_condition(cli):
    cli.json("start", "expenses", "A ticket", "--by", "erin")
    approve(cli, "max", "manager")
    assert "2 of finance but the starter when amount is over 500" in cli.text("pending")


def test_each_signature_says_who_has_signed_and_who_still_must(cli):
    run = cli.json("start", "expenses", "A ticket", "--by", "erin")["id"]
    assert re.search(
        r"stage +review -> accepted, or else declined\s+needs +manager.*expires", cli.text("pending"), re.S
    )
    assert cli.json("pending", "--by", "fay", "--role", "finance") == []
    approve(cli, "max", "manager")

    for shown in approve(cli, "fay", "finance"), cli.text("show", run), cli.text("pending"):
        assert re.search(
            r"signed +fay \(finance\).*\nneeds +finance but the starter \(the starter is erin\)", shown
        )
    assert cli.json("pending", "--by", "fay", "--role", "finance") == []
    assert re.search(r"state +done\s+stage +paid", approve(cli, "finn", "finance"))


def test_an_escalation_is_announced(cli):
    assert re.search(r"escalates +\d.*, to cto", cli.text("start", "loose", "x"))


def test_a_signal_settles_a_wait_and_an_early_one_shows_as_queued(cli):
    run = cli.json("start", "releases", "x", "--vars", '{"version": "2"}')["id"]
    assert re.search(r"queued +signal other \[1\].*signal +ci", cli.text("signal", run, "other", "[1]"), re.S)
    assert cli("signal", run, "ci", "{oops").status == 1

    assert cli.json("signal", run, "ci", '{"passed": true}')["stage"] == "built"
    assert re.search(rf"{run} +releases +awaiting_input +built", cli.text("runs", "--stage", "built"))
    assert cli.json("runs", "--stage", "tagged") == []


def test_a_child_names_its_parent(cli):
    parent = cli.json("start", "supervisor", "x")["id"]
    (child,) = cli.json("runs", "--parent", parent)
    assert re.search(rf"parent +{parent}", cli.text("show", child["id"]))


@pytest.mark.parametrize("kind", ["Orchestrator", "AsyncOrchestrator"])
def test_a_move_is_made_drawn_and_audited(cli, kind):
    write_app(kind)
    run = cli.json("start", "loose", "x")["id"]
    assert cli("move", run, "paid").status == 2
    assert cli("move", run, "payed", "--by", "olga").status == 1
    assert cli.json("move", run, "paid", "--by", "olga", "--reason", "=審査")["output"] == "paid"

    assert "moved by olga" in cli.text("diagram", run)
    assert json.loads(cli.text("audit", "--run", run[:8]).splitlines()[-1])["reason"] == "=審査"
    assert cli.text("audit", "--until", "2020-01-01") == cli.text("audit", "--agent", "expenses") == ""
    cli.text("audit", "--db", DB, "--since", "2020-01-01T00:00Z", "-o", "audit.csv")
    assert Path("audit.csv").read_bytes().startswith(b"\xef\xbb\xbfat,event,")
    *_, last = csv.DictReader(Path("audit.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (last["event"], last["by"], last["reason"]) == ("move", "olga", "'=審査")


def test_diagram_draws_a_workflow_the_fleet_and_a_runs_states(cli):
    run = cli.json("start", "expenses", "x")["id"]
    assert re.match(
        r"digraph.*gate: manager", cli.text("diagram", "--workflow", "expenses", "--format", "dot"), re.S
    )
    assert "awaiting_input<br/>1 run" in cli.text("diagram", "--fleet", "--db", DB)
    assert "review<br/>1 run" in cli.text("diagram", "--fleet", "--agent", "expenses")
    assert "awaiting_input<br/>the run is here" in cli.text("diagram", run, "--lifecycle")
