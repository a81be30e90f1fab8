"""The core keeps the guarantees under simulated schedules, and the simulator notices when it does not."""

import ast
import inspect

import pytest

from fsm_agent.core import background, branches, call, lifecycle
from fsm_agent.definitions.unmet_rules import UnmetRules
from fsm_agent.values import grants
from tests.simulator import gates, oracle, search

SEEDS = range(600)


@pytest.mark.slow
def test_seeded_schedules_keep_the_guarantees_and_take_every_row_of_both_tables():
    with search.rows_taken() as taken:
        for seed in SEEDS:
            search.simulate(seed)
    assert [row for machine in search.MACHINES for row in machine.rows if row not in taken] == []


@pytest.mark.slow
def test_every_order_of_two_calls_two_approvers_two_drivers_and_a_crash_keeps_the_guarantees():
    assert search.explore() > 1000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "guard", "answer", "violation"),
    [
        (call, "unapproved", False, "starts unapproved"),
        (call, "policy_met", True, "is stuck"),  # The check before the start asks again, and again.
        (call, "idempotent", True, "is repeated unasked"),
        (call, "rolled_back", True, "is repeated unasked"),
        (call, "may_still_run", False, "is repeated unasked"),
        (call, "unsafe_to_repeat", False, "is repeated unasked|starts unapproved"),
        (lifecycle, "may_end", True, "has ended|left to undo"),
        (lifecycle, "unblocked", False, "is stuck"),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_a_fault_in_a_guard_is_found_and_shrunk(monkeypatch, table, guard, answer, violation):
    monkeypatch.setitem(table.MACHINE.guards, guard, lambda *_: answer)
    with pytest.raises(AssertionError, match=rf"seed \d+: .*({violation})") as found:
        for seed in SEEDS:
            search.simulate(seed)
    assert isinstance(found.value.__cause__, oracle.Violation)
    assert len(str(found.value).splitlines()) < 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "fault", "violation"),
    [
        ("after", lambda grant, *_: grant, "overdraws"),
        ("status_at", lambda *_: "active", "overdraws|does not cover it"),
        ("_holds", lambda *_: True, "does not cover it"),
    ],
    ids=["nothing is drawn", "no grant ends", "every call fits"],
)
def test_a_fault_in_grants_is_found(monkeypatch, function, fault, violation):
    monkeypatch.setattr(grants, function, fault)
    with pytest.raises(AssertionError, match=violation):
        for seed in SEEDS:
            search.simulate(seed)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "fault", "violation"),
    [
        ("report", lambda *_: None, "is lost"),
        ("take", lambda *_: None, "is lost"),
    ],
    ids=["none is made", "a live run drops it"],
)
def test_a_fault_in_background_calls_is_found(monkeypatch, function, fault, violation):
    monkeypatch.setattr(background, function, fault)
    with pytest.raises(AssertionError, match=violation):
        for seed in SEEDS:
            search.simulate(seed)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "name", "fault", "violation"),
    [
        (branches, "_skip_the_rest", lambda *_: None, "another branch was rejected"),
        (call.Attempts, "undo_record_id", "", "is not undone"),
        (
            branches,
            "_begin_roll_back",
            lambda draft, call, _: branches._finish(draft, call, "join", ""),
            "succeeds without",
        ),
    ],
    ids=["no branch is withdrawn", "no branch is undone", "a failure is taken for success"],
)
def test_a_fault_in_branches_is_found(monkeypatch, owner, name, fault, violation):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=violation):
        for seed in SEEDS:
            search.simulate(seed)


@pytest.mark.slow
def test_no_snapshot_that_is_pieced_together_gets_a_run_past_a_gate():
    for seed in range(50):
        gates.simulate(seed)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [(call.Call, "ran_elsewhere", False), (UnmetRules, "on_the_way_to", lambda *_: ())],
    ids=["a branch's result is believed", "a stage is believed"],
)
def test_a_fault_in_gates_is_found(monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(oracle.Violation, match="without"):
        for seed in SEEDS:
            gates.simulate(seed)


def test_the_oracle_shares_no_code_with_the_library():
    imports = [
        each for each in ast.walk(ast.parse(inspect.getsource(oracle))) if isinstance(each, ast.ImportFrom)
    ]
    assert {each.module for each in imports} == {"copy", "dataclasses"}
