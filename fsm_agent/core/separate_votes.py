"""Separate rules across a parallel call. Whoever has met one has no vote on the edge or on another branch.

Within one action, `policy.missing` keeps the votes apart. Between actions that is done here: when a vote is
given, and again before its branch starts, since a deploy or an edit may have brought a separate rule.
"""

from contextlib import suppress

from fsm_agent.core import branches, files
from fsm_agent.core.call import AwaitingApproval, Call
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput, NotAllowed, UnknownAgent
from fsm_agent.values import policy
from fsm_agent.values.actions import Decision, Policy
from fsm_agent.values.policy import Vote


def require_another_person(draft: Draft, call: Call, decision: Decision) -> None:
    """Refuse a vote on a branch by someone whose vote on the edge or on another branch rules it out."""
    action = call.pending
    assert action
    (vote,) = policy.votes(action, [decision])
    if approved := _conflict(draft, call, action.policy, vote):
        raise NotAllowed(
            f"{vote.name} has approved {approved}, "
            f"and a separate rule wants another person for action {action.id}"
        )


def without_conflicts(draft: Draft, call: Call, rules: Policy, votes: tuple[Vote, ...]) -> tuple[Vote, ...]:
    """Return the votes that still count for the first start of a branch, which now has these rules."""
    rules = policy.union(call.action.policy if call.action else (), rules)
    return tuple(vote for vote in votes if not _conflict(draft, call, rules, vote))


def _conflict(draft: Draft, call: Call, rules: Policy, vote: Vote) -> str | None:
    """Return in words what else the voter has approved, if either vote meets a separate rule."""
    assert call.branch
    parallel_call = draft.head.calls[0]
    for name, other in {policy.EDGE: parallel_call, **branches.by_name(draft)}.items():
        # An action that has the rules of both keeps the votes apart by its own count.
        if other is call or name in _owners(rules) or call.branch.name in _owners(other.policy):
            continue
        shared = _owners(call.policy) & _owners(other.policy)
        asked = other.phase.action if isinstance(other.phase, AwaitingApproval) else None
        for earlier in policy.all_votes(asked) if asked else other.approval.votes:
            if policy.same_person(earlier.name, vote.name):
                ours = _rules_met(draft, call, rules, vote, but_for=shared)
                theirs = _rules_met(draft, other, other.policy, earlier, but_for=shared)
                if ours and theirs and any(rule.separate for rule in (*ours, *theirs)):
                    return parallel_call.tool if other is parallel_call else f"branch {name}"
    return None


def _owners(rules: Policy) -> set[str]:
    """Return the other branches, and the edge, whose rules are among these."""
    return {rule.branch for rule in rules if rule.branch}


def _rules_met(draft: Draft, call: Call, rules: Policy, vote: Vote, *, but_for: set[str]) -> Policy:
    """Return those that admit the vote, of these rules and of the call's own in today's code."""
    with suppress(InvalidInput, UnknownAgent):
        today = files.plan(draft, call, call.given, call.args).policy
        rules += tuple(rule for rule in today if not rule.branch)
    excluded = draft.head.excluded
    return tuple(rule for rule in rules if rule.branch not in but_for and policy.admits(rule, vote, excluded))
