"""The calls that are read from a journal are those that the core has started, whatever has happened since."""

from dataclasses import replace

import pytest

from fsm_agent.core import calls
from fsm_agent.core.started_calls import started_calls
from tests.simulator import schedules


@pytest.fixture
def starts(monkeypatch):
    """Each call's first start, with the step that made it."""
    found, start = [], calls.start

    def noting(draft, call):
        if not (call.attempts.key or call.is_lookup or call.is_review or call.id in draft.to_hand_off):
            found.append((draft, (call.id, call.tool, draft.context.now, bool(call.approval.votes))))
        start(draft, call)

    monkeypatch.setattr(calls, "start", noting)
    return found


def as_in_format_1(line):
    return replace(line, payload={key: part for key, part in line.payload.items() if key != "also_started"})


@pytest.mark.parametrize(
    "seeds", [range(8, 12), pytest.param(range(60, 140), marks=pytest.mark.slow)], ids=str
)
def test_each_start_is_found_once_with_its_time_and_whether_it_was_approved(seeds, starts):
    for seed in seeds:
        starts.clear()
        world = schedules.simulate(seed, schedules.LONG)
        for run_id, lines in world.lines.items():
            stored = set(map(id, lines))
            made = [start for draft, start in starts if draft.lines and id(draft.lines[0]) in stored]

            found = started_calls([replace(each, detail="") for each in lines], world.actions)

            read = [(each.made.id, each.made.name, each.at, each.approved) for each in found]
            assert sorted(read) == sorted(made), (seed, run_id)
            assert started_calls(map(as_in_format_1, lines), world.actions) == found, (seed, run_id)
            if not (world.runs[run_id].head.calls or world.oracle.restored):
                assert all(each.outcome for each in found), (seed, run_id)
