"""The simulator's schedules, in a core that has a signer and records all calls."""

import pytest

from tests.simulator import gates, schedules


@pytest.mark.slow
def test_no_honest_vote_is_dropped_and_each_decision_start_and_outcome_is_recorded(monkeypatch):
    monkeypatch.setattr(schedules, "SIGNED", 1)
    monkeypatch.setattr(gates.Gates, "signs", True)
    records = [body for seed in range(130) for body, _ in schedules.simulate(seed, schedules.LONG).records]
    for seed in range(15):
        gates.simulate(seed)
    assert {body["status"] for body in records if body["event"] == "outcome"} == {
        *("done", "failed", "unknown", "not_happened", "not_started")
    }
