"""A quick signer, and the checks of each step that keeps evidence."""

from hashlib import sha256

from fsm_agent.core import signatures
from fsm_agent.core.approvals import UNSIGNED_VOTE
from fsm_agent.core.call import Running
from fsm_agent.values.evidence import action_digest
from tests.simulator.oracle import require


class QuickSigner:
    def sign(self, text):
        return sha256(text.encode()).hexdigest()

    def is_signed(self, text, signature):
        return signature == self.sign(text)


SIGNER = QuickSigner()


def running(run):
    return {call.effect: call for call in run.head.calls if type(call.phase) is Running}


def check_step(before, draft, has_forgery):
    """Each decision, start and outcome must be recorded, and no honest vote dropped."""

    def recorded(event, call):
        return any(
            (body["event"], body.get("idempotency_key")) == (event, call.attempts.key)
            for body, _ in draft.records
        )

    was, now = running(before), running(draft.run)
    for call in (now[effect] for effect in now.keys() - was.keys()):
        require(recorded("start", call), f"the start of {call.tool} is not recorded")
        votes = signatures.approvers_if_signed(SIGNER, draft.run, call)
        is_signed = votes is not None and set(call.approval.votes) <= set(votes)
        require(is_signed, f"the start of {call.tool} is not signed")
    for call in (was[effect] for effect in was.keys() - now.keys()):
        require(recorded("outcome", call), f"the outcome of {call.tool} is not recorded")

    # Only a restore takes the votes from a parallel call whose branches are open.
    if (whole := draft.head.first_call) and whole.has_open_branches and (old := before.call(whole.id)):
        is_restored = any("bases" in line.payload for line in draft.lines)
        has_lost_votes = old.has_open_branches and old.approval.votes and not whole.approval.votes
        require(is_restored or not has_lost_votes, "an honest vote for a parallel call is dropped")

    digests = {content.get("action") for _, content in draft.records}
    earlier = {call.action.id: call.action for call in before.head.disputed_and_open_calls if call.action}
    for action in draft.actions.values():
        require(
            has_forgery or UNSIGNED_VOTE not in (action.closed_because or ""), "an honest vote is dropped"
        )
        known = earlier.get(action.id)
        if action.kind != "child" and (action.status != "pending" or (known and action.decisions)):
            is_recorded = action_digest(action) in digests | {known and action_digest(known)}
            require(is_recorded, f"a decision on {action.tool} is not recorded")
