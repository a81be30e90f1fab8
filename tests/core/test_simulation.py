"""The core keeps the guarantees under simulated schedules, and the simulator notices when it does not."""

import ast
import inspect
import pickle

import pytest

from fsm_agent.core import (
    background,
    branches,
    budgets,
    call,
    commands,
    driver_events,
    evidence,
    files,
    late_results,
    leases,
    lifecycle,
    reviews,
    scheduler,
    signatures,
    submitted,
)
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.definitions.unmet_rules import UnmetRules
from fsm_agent.values import grants, policy
from tests.simulator import exhaustive, gates, oracle, schedules, search, tally
from tests.simulator.world import World

SEEDS = range(600)
# A long search has found a violation with each of these seeds.
REGRESSION_SEEDS = [42262, 47790, 126005, 214267, 224946, 236139, 263667, 265097, 339576, 339847, 372373]
REGRESSION_SEEDS += [522074, 620190, 710145, 742480, 919293, 939147]


@pytest.mark.slow
def test_seeded_schedules_keep_the_guarantees_and_use_every_row_feature_and_fault(monkeypatch):
    monkeypatch.setattr(schedules, "THEMES", dict.fromkeys(schedules.THEMES, 1))

    def unused():
        rows = [name for name in tally.ROWS.values() if not counts.rows[name]]
        return rows + sorted({*tally.FEATURES, *tally.FAULTS} - counts.features.keys() - counts.faults.keys())

    counts = tally.Tally()
    for first in range(0, 5000, 100):
        counts.add(*tally.play(range(first, first + 50), schedules.LONG))
        counts.add(*tally.play(range(first + 50, first + 100)))
        assert not counts.violations, counts.violations[0]
        if first >= 500 and not unused():
            break
    assert unused() == []


@pytest.mark.slow
def test_every_order_of_two_calls_two_approvers_two_drivers_and_a_crash_keeps_the_guarantees():
    assert exhaustive.explore() > 1000


@pytest.mark.slow
def test_a_search_in_pieces_counts_what_one_search_would(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(search, "BATCH", 20)
    for target, name, processes in (30, "pieces", 1), (90, "pieces", 2), (90, "whole", 1):
        options = ["--first-seed", "7", "--processes", str(processes), "--tally", str(tmp_path / name)]
        assert not search.main([str(target), *options])

    pieces, whole = (pickle.loads((tmp_path / name).read_bytes()) for name in ("pieces", "whole"))
    assert pieces.totals.pop("seconds") and whole.totals.pop("seconds") and pieces == whole
    assert 90 <= whole.totals["faulted runs"] <= min(whole.totals["runs"], whole.totals["faults"])
    assert f"seeds 7 to {whole.next_seed - 1}" in capsys.readouterr().out


@pytest.mark.parametrize("seed", REGRESSION_SEEDS)
def test_a_seed_that_once_failed_keeps_the_guarantees(seed):
    schedules.simulate(seed)


def test_a_schedule_that_repeats_an_earlier_one_adds_no_runs():
    once, twice = tally.Tally(), tally.Tally()
    for counts in once, twice, twice:
        counts.add(*tally.play([1]))
    assert twice.totals - once.totals == {"seeds": 1}


@pytest.mark.parametrize("goes_on_in", ["another database", "a fork"])
def test_a_branch_that_a_second_verdict_finds_standing_is_not_repeated_after_a_restore(goes_on_in):
    def say_that_it_happened():
        world.decide(world.runs["r"].pending[0].id, "ops", "happened")

    world = World()
    world.start("r", "change")
    world.claim("r")
    world.lose_driver("r", False)
    world.claim("r")
    for effect, how in (4, "is not found"), (5, "cannot be called"), (3, "returns"), (2, "raises"):
        world.end("r", effect, how)
    disputed = world.runs["r"].version
    if goes_on_in == "a fork":
        say_that_it_happened()
        world.fork(disputed)
    else:
        world.move_to_another_database()
        say_that_it_happened()

    world.claim(run_id := list(world.runs)[-1])

    stands = {each.tool: "was not undone" in each.prompt for each in world.runs[run_id].pending}
    assert stands == {"pay": False, "mail": False, "wire": True}


@pytest.mark.parametrize("goes_back_by", ["rewind", "fork"])
def test_a_cancelled_call_whose_late_result_a_restore_brings_is_done_and_not_rejected(goes_back_by):
    world = World()
    world.submit("r", "wire")
    world.claim("r")
    world.lose_driver("r", False)
    world.command("r", "cancel")
    world.claim("r")
    world.end("r", 1, "returns")  # The result waits for the end of the lookup.
    waiting = world.runs["r"].version
    world.end("r", 2, "is not found")

    getattr(world, goes_back_by)(waiting)

    assert {submitted.outcome(run).status for run in world.runs.values()} == {"done"}


def end(world, tool, how):
    """End the newest effect of this tool."""
    world.end(*max(key for key, (_, call, _) in world.effects.items() if call.tool == tool), how)


@pytest.mark.parametrize(("tool", "has_undo"), [("wire", False), ("mail", True)])
def test_a_branch_that_a_second_verdict_finds_during_its_roll_back_is_undone_or_asked_for(tool, has_undo):
    def decide(tool, verdict):
        action = next(each for each in world.runs["r"].pending if each.tool == tool)
        assert not world.decide(action.id, "ops", verdict)

    world = World()
    world.start("r", "change")
    world.claim("r")
    world.lose_driver("r", False)
    decide("mail", "retry")
    world.claim("r")
    end(world, "wire", "is not found")
    end(world, tool, "raises")
    world.end("r", {"mail": 2, "wire": 3}[tool], "returns")  # Its first attempt has happened after all.
    decide(tool, "happened")
    end(world, "wire" if tool == "mail" else "mail", "raises")
    if has_undo:
        end(world, "undo_mail", "returns")
    assert world.runs["r"].state == "failed"

    world.command("r", "retry")
    world.claim("r")

    assert [each.tool for each in world.runs["r"].pending] == (["pay"] if has_undo else ["pay", tool])


@pytest.mark.parametrize(("second_verdict", "spent"), [("happened", 1000), ("not_happened", 500)])
def test_a_retried_call_keeps_its_draw_and_a_disputed_attempt_counts_beside_it(second_verdict, spent):
    world = World()
    for name in "dana", "erin":
        world.grant(name, 600, 9)
    world.submit("r", "refund")
    world.claim("r")
    world.lose_driver("r", False)
    world.decide(world.runs["r"].pending[0].id, "ops", "retry")
    world.claim("r")
    for effect in 2, 1:
        world.end("r", effect, "returns")

    assert not world.decide(world.runs["r"].pending[0].id, "ops", second_verdict)

    assert [each.spent["amount"] for each in world.grants.values()] == [spent, spent]


def test_a_report_from_before_a_rewind_leaves_the_calls_of_a_failed_run_as_they_are():
    world = World()
    world.start("r", "boss")
    world.claim("r")
    world.reply("r", 1, "mail")
    world.end("r", 2, "cannot be called")
    failed = world.runs["r"].version
    world.command("r", "retry")
    world.claim("r")
    end(world, "mail", "returns")
    report = world.last_report
    world.send("r", "steer")
    world.release("r")
    assert not world.rewind(failed)

    world.commit(*report)

    run = world.runs["r"]
    assert (run.state, [each.tool for each in run.head.calls]) == ("failed", ["mail"])
    assert [each.role for each in run.messages] == ["user", "assistant"]


def found(violation):
    """Return the error of the first seed that fails, which must be this violation."""
    with pytest.raises(AssertionError, match=rf"seed \d+: .*({violation})") as caught:
        for seed in SEEDS:
            schedules.simulate(seed, 40)
    assert isinstance(caught.value.__cause__, oracle.Violation)
    return str(caught.value)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "table", "guard", "answer", "violation"),
    [
        ("tools", call, "unapproved", False, "starts unapproved"),
        (
            "workflow",
            call,
            "policy_met",
            True,
            "is stuck",
        ),  # The check before the start asks again, and again.
        ("crash loop", call, "idempotent", True, "is repeated unasked"),
        ("crash loop", call, "rolled_back", True, "is repeated unasked"),
        ("submitted call", call, "may_still_run", False, "is repeated unasked"),
        ("crash loop", call, "unsafe_to_repeat", False, "is repeated unasked|starts unapproved"),
        ("tools", lifecycle, "may_end", True, "has ended|left to undo"),
        ("workflow", lifecycle, "unblocked", False, "is stuck"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_in_a_guard_is_found_and_shrunk(monkeypatch, theme, table, guard, answer, violation):
    monkeypatch.setattr(schedules, "THEMES", {theme: 1})
    monkeypatch.setitem(table.MACHINE.guards, guard, lambda *_: answer)
    assert len(found(violation).splitlines()) < 30


def nothing(*_, **__):
    return None


def join_as_a_success(draft, parallel_call, _):
    branches._finish(draft, parallel_call, "join", "")


def skip_votes_beside_others(draft, decision, decide=commands.decide):
    is_skipped = decision.verdict == "approve" and len(draft.run.pending) > 1
    return not is_skipped and decide(draft, decision)


def count_a_vote_twice(rules, votes, excluded, missing=policy.missing):
    return missing(tuple(each.model_copy(update={"separate": False}) for each in rules), votes, excluded)


def escalate_at_once(rule, vote, excluded, admits=policy.admits):
    return admits(rule.model_copy(update={"escalate_after": 0}), vote, excluded)


def start_despite_disputes(draft, startable=scheduler._startable):
    disputes, draft.head.disputes = draft.head.disputes, []
    batch, draft.head.disputes = startable(draft), disputes
    return batch


def count_a_failure_again(draft):
    draft.head.model_failures += 1
    draft.fire("late_result")


# Each has a theme of schedules, the name that is replaced with its owner, the fault, and the violation.
FAULTS = {
    "nothing is drawn": ("grants", grants, "after", lambda grant, *_: grant, "overdraws"),
    "no grant ends": ("grants", grants, "status_at", lambda *_: "active", "overdraws|does not cover it"),
    "every call fits a grant": ("grants", grants, "_holds", lambda *_: True, "does not cover it"),
    "no outcome is made": ("session", background, "report", nothing, "is lost"),
    "a live run drops an outcome": ("session", background, "take", nothing, "is lost"),
    "no branch is withdrawn": (
        "branches",
        branches,
        "_skip_the_rest",
        nothing,
        "another branch was rejected|is stuck",
    ),
    "no branch is undone": ("branches", call.Attempts, "undo_record_id", "", "is not undone"),
    "a failed branch joins": (
        "branches",
        branches,
        "_begin_roll_back",
        join_as_a_success,
        "succeeds without",
    ),
    "a batch is cut short": ("tools", commands, "decide", skip_votes_beside_others, "is stored 0 times"),
    "a repeated decision is new": ("workflow", commands, "_repeats", nothing, "repeated decision"),
    "a repeated report is new": (
        "tools",
        driver_events,
        "lost_driver_reported",
        count_a_failure_again,
        "repeated report",
    ),
    "one person meets two rules": ("tools", policy, "missing", count_a_vote_twice, "starts unapproved"),
    "escalation is at once": ("workflow", policy, "admits", escalate_at_once, "starts unapproved"),
    "no answer is sent back": ("tools", reviews, "_FUNCTION_PASSES", ("null", "ok"), "passed no review"),
    "nothing contradicts": ("submitted call", late_results, "_contradicts", nothing, "nobody is told"),
    "a dispute stops nothing": ("tools", scheduler, "_startable", start_despite_disputes, "is disputed"),
    "any file is found": ("files", files.RunFiles, "find", lambda _, name: name, "another conversation"),
    "a restore forgets calls": (
        "tools",
        Checkpoint,
        "passed_over",
        property(lambda _: (), nothing),
        "unasked",
    ),
    "no budget ends": ("budget", budgets, "used_up", nothing, "over budget"),
    "any vote counts": ("workflow", signatures, "drop_unsigned_votes", nothing, "starts unapproved"),
    "no start is recorded": ("workflow", evidence, "record_start", nothing, "is not recorded"),
    "no lease grows": ("loaded machine", leases, "length", lambda _, configured: configured, "is starved"),
    "a stall is a crash": ("loaded machine", leases, "note_stall", nothing, "is starved"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("theme", "owner", "name", "fault", "violation"), FAULTS.values(), ids=FAULTS)
def test_a_fault_in_a_feature_is_found(monkeypatch, theme, owner, name, fault, violation):
    monkeypatch.setattr(schedules, "THEMES", {theme: 1})
    monkeypatch.setattr(schedules, "_shrunk", lambda *arguments: ([], arguments[-1]))
    monkeypatch.setattr(owner, name, fault)
    found(violation)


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
    assert {each.module for each in imports} == {"copy", "typing"}
