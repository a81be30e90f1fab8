"""The simulator's schedules, in a core that has a signer and records all calls."""

from hashlib import sha256

import pytest

from fsm_agent.core import signatures, step
from fsm_agent.core.approvals import UNSIGNED_VOTE
from fsm_agent.core.call import Running
from fsm_agent.values.evidence import action_digest
from tests.simulator import gates, search


class QuickSigner:
    def sign(self, text):
        return sha256(text.encode()).hexdigest()

    def is_signed(self, text, signature):
        return signature == self.sign(text)


def running(run):
    return {call.effect: call for call in run.head.calls if type(call.phase) is Running}


def check_step(before, draft, signer):
    def recorded(event, call):
        return any(
            (body["event"], body.get("idempotency_key")) == (event, call.attempts.key)
            for body, _ in draft.records
        )

    was, now = running(before), running(draft.run)
    for call in (now[effect] for effect in now.keys() - was.keys()):
        assert recorded("start", call)
        votes = signatures.approvers_if_signed(signer, draft.run, call)
        assert votes is not None and set(call.approval.votes) <= set(votes)
    assert all(recorded("outcome", was[effect]) for effect in was.keys() - now.keys())

    # Only a restore takes the votes from a parallel call whose branches are open.
    if (whole := draft.head.first_call) and whole.has_open_branches and (old := before.call(whole.id)):
        is_restored = any("bases" in line.payload for line in draft.lines)
        assert is_restored or whole.approval.votes or not (old.has_open_branches and old.approval.votes)

    digests = {content.get("action") for _, content in draft.records}
    earlier = {call.action.id: call.action for call in before.head.disputed_and_open_calls if call.action}
    for action in draft.actions.values():
        assert UNSIGNED_VOTE not in (action.closed_because or "")
        known = earlier.get(action.id)
        if action.kind != "child" and (action.status != "pending" or (known and action.decisions)):
            assert action_digest(action) in digests | {known and action_digest(known)}


@pytest.fixture
def records(monkeypatch):
    made, signer, plain_step = [], QuickSigner(), step.step

    def signing_step(before, events, context):
        context.signer, context.records_all_calls = signer, True
        check_step(before, draft := plain_step(before, events, context), signer)
        made.extend(draft.records)
        return draft

    monkeypatch.setattr(step, "step", signing_step)
    return made


@pytest.mark.slow
def test_no_honest_vote_is_dropped_and_each_decision_start_and_outcome_is_recorded(records):
    for seed in range(130):
        search.simulate(seed)
    for seed in range(15):
        gates.simulate(seed)
    assert {body["status"] for body, _ in records if body["event"] == "outcome"} == {
        *("done", "failed", "unknown", "not_happened", "not_started")
    }
