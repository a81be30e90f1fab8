"""Who may settle an action, and when its votes suffice. All of it follows from what the action stores.

Every rule must be met. A vote counts for each rule that admits its voter, and a person has one vote.
"""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from fsm_agent.core.actions import Action, Actor, Decision, Policy, Rule

ANYONE: Policy = (Rule(),)


@dataclass(frozen=True)
class Vote:
    name: str
    roles: tuple[str, ...] = ()
    waited: float = 0  # how long the action had waited, which decides what has escalated


def union(*policies: Policy) -> Policy:
    return tuple(dict.fromkeys(rule for policy in policies for rule in policy))


def same_person(one: str | None, other: str | None) -> bool:
    """`Dana` must not be a second signature beside `dana`."""

    def folded(name: str) -> str:
        return unicodedata.normalize("NFKC", name).casefold().strip()

    return one is not None and other is not None and folded(one) == folded(other)


def asked_at(action: Action) -> datetime:
    return action.asked_at or action.created_at


def vote(action: Action, name: str, roles: Iterable[str], at: datetime) -> Vote:
    return Vote(name, tuple(roles), (at - asked_at(action)).total_seconds())


def votes(action: Action, decisions: Iterable[Decision]) -> tuple[Vote, ...]:
    return tuple(vote(action, each.by, each.roles, each.at) for each in decisions if each.by and each.at)


def met(policy: Policy, given: tuple[Vote, ...], starter: str | None) -> bool:
    return all(missing(rule, given, starter) == 0 for rule in policy)


def missing(rule: Rule, given: tuple[Vote, ...], starter: str | None) -> int:
    """How many more votes the rule needs."""
    return max(0, rule.quorum - sum(_admits(rule, each, starter) for each in given))


def _admits(rule: Rule, voter: Vote, starter: str | None) -> bool:
    if rule.exclude_starter and same_person(voter.name, starter):
        return False
    escalated = rule.escalate_after is not None and voter.waited >= rule.escalate_after
    return not rule.roles or not {*rule.roles, *(rule.escalate_to * escalated)}.isdisjoint(voter.roles)


def admitted_by_all(action: Action, actor: Actor, at: datetime) -> bool:
    voter = vote(action, actor.name, actor.roles, at)
    return all(_admits(rule, voter, action.started_by) for rule in action.policy)


def refusal(action: Action, actor: Actor, at: datetime) -> str | None:
    """Why this person may not settle this pending action, if they may not."""
    if action.to and {actor.name, *actor.roles}.isdisjoint(action.to):
        return f"action {action.id} is for {' or '.join(action.to)}, not for {actor.name}"
    if any(same_person(each.by, actor.name) for each in action.decisions):
        return f"{actor.name} has voted on action {action.id} already, and a person has one vote"
    voter = vote(action, actor.name, actor.roles, at)
    if not action.policy or any(_admits(rule, voter, action.started_by) for rule in action.policy):
        return None
    if any(_admits(rule, voter, None) for rule in action.policy):
        return f"{actor.name} started run {action.run_id}, so someone else must decide action {action.id}"
    roles = dict.fromkeys(role for rule in action.policy for role in rule.roles)
    return (
        f"action {action.id} needs the role {' or '.join(roles)}, "
        f"and {actor.name} has {', '.join(actor.roles) or 'no role'}"
    )


def audience(action: Action) -> dict[str, datetime] | None:
    """The names and roles that may be able to settle the action, each from when. None is anyone."""
    if action.kind in ("wait", "child"):
        return {}
    if not action.to and not (action.policy and all(rule.roles for rule in action.policy)):
        return None
    now = [*action.to, *(role for rule in action.policy for role in rule.roles)]
    later = [(role, at) for at, rule in reversed(escalations(action)) for role in rule.escalate_to]
    return dict(later) | dict.fromkeys(now, action.created_at)


def escalations(action: Action) -> list[tuple[datetime, Rule]]:
    """When each rule escalates, earliest first."""
    rules = sorted(
        (rule for rule in action.policy if rule.escalate_after), key=lambda r: r.escalate_after or 0
    )
    return [(asked_at(action) + timedelta(seconds=rule.escalate_after or 0), rule) for rule in rules]


def deadline(policy: Policy, start: datetime) -> datetime | None:
    limits = [rule.expires for rule in policy if rule.expires]
    return start + timedelta(seconds=min(limits)) if limits else None


def describe(rule: Rule) -> str:
    """Who must approve, in words."""
    who = "anyone" if rule.quorum == 1 else f"any {rule.quorum} people"
    if rule.roles:
        who = ("" if rule.quorum == 1 else f"{rule.quorum} of ") + " or ".join(rule.roles)
    return who + " but the starter" * rule.exclude_starter


def outstanding(action: Action) -> str:
    """Whose votes a pending approval still needs, in words."""
    given = votes(action, action.decisions)
    needed = [(rule, missing(rule, given, action.started_by)) for rule in action.policy]
    said = (describe(rule.model_copy(update={"quorum": more})) for rule, more in needed if more)
    return ", and ".join(dict.fromkeys(said))
