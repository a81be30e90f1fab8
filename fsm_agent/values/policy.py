"""The rules for who may settle an action, and when it has enough votes. They use only what the action stores.

Every rule must be met, and a person has one vote. That vote counts either for one separate rule, or for all
the other rules that admit its voter.
"""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args

from fsm_agent.errors import FsmAgentError, InvalidInput, NotAllowed
from fsm_agent.values import data
from fsm_agent.values.actions import (
    UNDO_ID,
    Action,
    Actor,
    BareName,
    Decision,
    Excluded,
    Kind,
    Policy,
    Resolution,
    Rule,
)
from fsm_agent.values.format import stored_as

ANYONE: Policy = (Rule(),)
OPERATOR = "operator"  # This role may settle any doubt.
EDGE = "its edge"  # `Rule.branch` is stored as this for an edge's rules. No branch can have this name.

# These are the commands with which a person settles each kind of action.
VERBS: dict[Kind, tuple[str, ...]] = {
    "approval": ("approve", "reject"),
    "question": ("answer", "reject"),
    "in_doubt": ("resolve",),
    "wait": (),
    "child": (),
}
_SETTLED_BY = {"wait": "signal", "child": "its child's own actions, or cancel"}

Cause = Literal[
    "wrong_kind", "expired", "not_addressed", "already_voted", "starter", "requester", "missing_role"
]


@dataclass(frozen=True)
class Refusal:
    """The reason why a person may not settle an action."""

    cause: Cause
    message: str

    def error(self) -> FsmAgentError:
        """Return the error that a refused command raises."""
        return InvalidInput(self.message) if self.cause == "wrong_kind" else NotAllowed(self.message)


@stored_as("vote")
@dataclass(frozen=True)
class Vote:
    name: str
    roles: tuple[str, ...] = ()
    waited: float = 0  # The seconds that the action had waited decide which rules had escalated.
    grant_id: str | None = None  # The vote was given ahead, by this grant.


def union(*policies: Policy) -> Policy:
    rules = sum(policies, ())
    return rules if len(rules) < 2 else tuple(dict.fromkeys(rules))  # Hashing a rule is slow.


def as_rules_of(owner: str, policy: Policy) -> Policy:
    """Return the rules of a branch or of the `EDGE`, marked so that they stay apart from another branch's."""
    return tuple(rule.model_copy(update={"branch": owner}) for rule in policy)


def digest(rule: Rule) -> str:
    """Return a digest by which a stored rule is found in today's workflow.

    Journals and snapshots store it, so the digest of a given rule must never change. It leaves out the
    fields that differ between a rule and the copy that stands in for it on a later call.
    """
    left_out = {"editable", "standing", "branch", *rule.routed}
    if rule.routed:  # An operator is added to the voters if the functions name nobody.
        rule = rule.model_copy(update={"roles": tuple(role for role in rule.roles if role != OPERATOR)})
    return data.digest(rule.model_dump(mode="json", exclude=left_out, exclude_defaults=True))


def voters_digest(rule: Rule) -> str:
    """Return a digest of the voters that a routed rule's functions have chosen, or else "fixed"."""
    return data.digest([sorted(rule.roles), sorted(rule.people)]) if rule.routed else "fixed"


def shape(rule: Rule) -> Rule:
    """Return the rule as its author wrote it, without the names that were worked out from a call."""
    return rule.model_copy(update=dict.fromkeys(rule.routed, ())) if rule.routed else rule


def keeping_routes(policy: Policy, earlier: Policy) -> Policy:
    """Return the policy with its routed rules as they were worked out earlier.

    If a deploy has added, removed or changed a routed rule, none is kept: it could be taken for another.
    """
    if not earlier or {shape(rule) for rule in policy if rule.routed} != set(map(shape, earlier)):
        return policy
    return union(tuple(rule for rule in policy if not rule.routed), earlier)


def person(name: str) -> str:
    """Return a name in the form in which names are compared, so that `Dana` and `dana` have one vote."""
    return unicodedata.normalize("NFKC", name).casefold().strip()


def same_person(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and person(one) == person(other)


def is_among(name: str, names: Iterable[str]) -> bool:
    return any(same_person(name, each) for each in names)


def others(names: Iterable[str], known: Iterable[str]) -> tuple[str, ...]:
    """Return the people among `names` who are not among the `known`, each once."""
    if not (people := {person(name): name for name in names}):
        return ()
    taken = set(map(person, known))
    return tuple(name for key, name in people.items() if key not in taken)


def asked_at(action: Action) -> datetime:
    return action.asked_at or action.created_at


def vote(action: Action, name: str, roles: Iterable[str], at: datetime) -> Vote:
    return Vote(name, tuple(roles), (at - asked_at(action)).total_seconds())


def votes(action: Action, decisions: Iterable[Decision]) -> tuple[Vote, ...]:
    return tuple(vote(action, each.by, each.roles, each.at) for each in decisions if each.by and each.at)


def all_votes(action: Action, *more: Decision) -> tuple[Vote, ...]:
    """Return the votes of the action's decisions, of these further ones, and of its grants."""
    ahead = [Vote(each.by, each.roles, grant_id=each.grant_id) for each in action.standing]
    return one_each([*votes(action, [*action.decisions, *more]), *ahead])


def one_each(given: Iterable[Vote]) -> tuple[Vote, ...]:
    """Return each person's first vote."""
    first: dict[str, Vote] = {}
    for each in given:
        first.setdefault(person(each.name), each)
    return tuple(first.values())


def met(policy: Policy, given: tuple[Vote, ...], excluded: Excluded) -> bool:
    """Return whether the votes satisfy every rule of the policy."""
    return not any(missing(policy, given, excluded))


def missing(policy: Policy, given: tuple[Vote, ...], excluded: Excluded) -> tuple[int, ...]:
    """Return how many more votes each rule needs.

    Every way to share the votes among the separate rules is tried, so the votes' order does not matter.
    """
    if len(policy) == 1:
        (only,) = policy
        return (max(0, only.quorum - sum([admits(only, voter, excluded) for voter in given])),)
    possible = {tuple(rule.quorum for rule in policy)}
    admitted = [tuple(admits(rule, voter, excluded) for voter in given) for rule in policy]
    shared = [index for index, rule in enumerate(policy) if not rule.separate]
    # These are the separate rules, by the votes that they admit.
    alike: dict[tuple[bool, ...], list[int]] = {}
    for index, rule in enumerate(policy):
        if rule.separate:
            alike.setdefault(admitted[index], []).append(index)
    for turn in range(len(given)):
        groups = [group for votes, group in alike.items() if votes[turn]]
        sharing = [index for index in shared if admitted[index][turn]]
        possible = {after for before in possible for after in _after_one_vote(before, groups, sharing)}
    return min(possible, key=lambda needed: (sum(needed), needed))


def _after_one_vote(
    needed: tuple[int, ...], groups: list[list[int]], sharing: list[int]
) -> list[tuple[int, ...]]:
    """Return what the rules still need after each useful way to count a vote.

    The vote counts for all the rules in `sharing`, or for one separate rule of one of the `groups`. A group's
    rules admit the same votes, so only the first of them that still needs one is tried.
    """
    ways = [[index for index in group if needed[index]][:1] for group in groups]
    ways.append([index for index in sharing if needed[index]])
    after = [tuple(count - (at in way) for at, count in enumerate(needed)) for way in ways if way]
    return after or [needed]


def admits(rule: Rule, voter: Vote, excluded: Excluded) -> bool:
    """Return whether the vote can count for the rule."""
    if voter.grant_id and not rule.standing:
        return False
    if (rule.exclude_starter or rule.exclude_requesters) and is_among(voter.name, excluded.starters):
        return False
    if rule.exclude_requesters and is_among(voter.name, excluded.requesters):
        return False
    if not rule.restricted or is_among(voter.name, rule.people):
        return True
    escalated = rule.escalate_after is not None and voter.waited >= rule.escalate_after
    return not {*rule.roles, *(rule.escalate_to * escalated)}.isdisjoint(voter.roles)


def fewest_grants(policy: Policy, given: tuple[Vote, ...], excluded: Excluded) -> tuple[Vote, ...]:
    """Return the votes without those of grants that the policy can do without. The first grants are kept."""
    enough = (
        bisect_left(range(1, len(given)), True, key=lambda count: met(policy, given[:count], excluded)) + 1
    )
    if enough == len(given) and not met(policy, given, excluded):
        return given
    given = given[:enough] + tuple(each for each in given[enough:] if not each.grant_id)
    for spare in reversed([each for each in given if each.grant_id]):
        rest = tuple(each for each in given if each is not spare)
        if rest and met(policy, rest, excluded):
            given = rest
    return given


def may_grant(action: Action, actor: Actor) -> bool:
    """Return whether a grant by this person would count for a call like the action's."""
    voter = Vote(actor.name, tuple(actor.roles), grant_id="any")
    is_proposal = action.kind == "approval" and not action.call_id.startswith(UNDO_ID)
    return is_proposal and any(admits(rule, voter, action.excluded) for rule in action.policy)


def without_timers(action: Action) -> Policy:
    """Return the action's rules as they stood when it closed, with the roles of any escalation by then."""
    waited = ((action.closed_at or action.created_at) - asked_at(action)).total_seconds()

    def settled(rule: Rule) -> Rule:
        escalated = rule.restricted and rule.escalate_after is not None and waited >= rule.escalate_after
        roles = tuple(dict.fromkeys(rule.roles + rule.escalate_to)) if escalated else rule.roles
        return rule.model_copy(
            update={"roles": roles, "expires": None, "escalate_after": None, "escalate_to": ()}
        )

    return tuple(map(settled, action.policy))


def _settles_any_doubt(actor: Actor) -> bool:
    return OPERATOR in actor.roles or isinstance(actor, BareName)


def verb_of(verdict: str) -> str:
    """Return the name of the command that gives this verdict."""
    return "resolve" if verdict in get_args(Resolution) else verdict


def is_overdue(action: Action, at: datetime) -> bool:
    """Return whether the action's deadline has passed, even if no step has recorded that yet."""
    return action.expires_at is not None and action.expires_at <= at


def refusal(action: Action, actor: Actor, at: datetime, verb: str | None = None) -> Refusal | None:
    """Return why this person may not settle this pending action with `verb`, or None if they may.

    With no `verb`, the question is whether they may settle it at all. Commands, lists, the API and the
    inbox all ask this function. An application's `authorize` hook is a separate, additional check.
    """
    verbs = VERBS[action.kind]
    if not verbs or (verb and verb not in verbs):
        ways = " or ".join(verbs) or _SETTLED_BY[action.kind]
        return Refusal("wrong_kind", f"action {action.id} is of kind {action.kind}; settle it with {ways}")
    if is_overdue(action, at):
        return Refusal("expired", f"action {action.id} has expired")
    if action.kind == "in_doubt" and _settles_any_doubt(actor):
        return None
    if action.to and {actor.name, *actor.roles}.isdisjoint(action.to):
        why = f"action {action.id} is for {' or '.join(action.to)}, not for {actor.name}"
        return Refusal("not_addressed", why)
    if any(same_person(each.by, actor.name) for each in action.decisions):
        why = f"{actor.name} has voted on action {action.id} already, and a person has one vote"
        return Refusal("already_voted", why)
    voter = vote(action, actor.name, actor.roles, at)
    if not action.policy or any(admits(rule, voter, action.excluded) for rule in action.policy):
        return None

    hint = ""
    if action.kind == "in_doubt":
        hint = f"; a doubt is for those who could approve its call, and for an {OPERATOR}"
    if any(admits(rule, voter, Excluded()) for rule in action.policy):
        started = is_among(actor.name, action.starters)
        did = "started" if started else "steered, answered or signalled"
        why = f"{actor.name} {did} run {action.run_id}, so someone else must decide action {action.id}"
        return Refusal("starter" if started else "requester", why + hint)
    return Refusal("missing_role", _who_is_needed(action, actor) + hint)


def _who_is_needed(action: Action, actor: Actor) -> str:
    roles, people = (" or ".join(dict.fromkeys(each)) for each in (_roles(action), _people(action)))
    if roles:
        needed, had = (
            f"{people} or " * bool(people) + f"the role {roles}",
            ", ".join(actor.roles) or "no role",
        )
        return f"action {action.id} needs {needed}, and {actor.name} has {had}"
    if people:
        return f"action {action.id} is for {people}, not for {actor.name}"
    return f"the policy of action {action.id} names nobody for this call; cancel run {action.run_id}"


def _roles(action: Action) -> list[str]:
    return [role for rule in action.policy for role in rule.roles] + [OPERATOR] * (action.kind == "in_doubt")


def _people(action: Action) -> list[str]:
    return [name for rule in action.policy for name in rule.people]


def audience_names(actor: Actor) -> list[str]:
    """Return the names under which `audience` lists the actions that this person might settle."""
    names = actor.name, person(actor.name)
    return list(dict.fromkeys([*names, *actor.roles, *[OPERATOR] * _settles_any_doubt(actor)]))


def audience(action: Action) -> dict[str, datetime] | None:
    """Return the names and roles that might settle the action, each with its start time, or None for anyone.

    The store indexes these to find candidates quickly. Only `refusal` decides.
    """
    if not VERBS[action.kind]:
        return {}
    if not action.to and not (action.policy and all(rule.restricted for rule in action.policy)):
        return None
    now = [*action.to, *_roles(action), *map(person, _people(action))]
    later = [(role, at) for at, rule in reversed(escalations(action)) for role in rule.escalate_to]
    return dict(later) | dict.fromkeys(now, action.created_at)


def escalations(action: Action) -> list[tuple[datetime, Rule]]:
    """Return when each rule escalates, earliest first."""
    rules = sorted(
        (rule for rule in action.policy if rule.escalate_after), key=lambda r: r.escalate_after or 0
    )
    return [(asked_at(action) + timedelta(seconds=rule.escalate_after or 0), rule) for rule in rules]


def deadline(policy: Policy, start: datetime) -> datetime | None:
    limits = [rule.expires for rule in policy if rule.expires]
    return start + timedelta(seconds=min(limits)) if limits else None


def voters(rule: Rule) -> list[str]:
    """Return the roles and the people that the rule names."""
    return [*rule.roles, *rule.people]


def describe(rule: Rule, *, for_any_call: bool = False) -> str:
    """Return in words who must approve. With `for_any_call`, a routed rule has yet to be worked out."""
    who = "anyone" if rule.quorum == 1 else f"any {rule.quorum} people"
    if rule.restricted:
        named = voters(rule) + ["those chosen for the call"] * (for_any_call and bool(rule.routed))
        who = f"{rule.quorum} of " * (rule.quorum > 1) + " or ".join(named) if named else "nobody"
    if rule.exclude_requesters or rule.exclude_starter:
        who += " but the requesters" if rule.exclude_requesters else " but the starter"
    return who + " (separately)" * rule.separate


def describe_with_condition(rule: Rule) -> str:
    """Return in words who must approve, and under which condition if the rule has one as data."""
    return describe(rule) + (f" when {rule.when}" if rule.when else "")


def describe_voters(rule: Rule) -> str:
    """Return in words who can meet the rule, now or after its escalation."""
    later = rule.escalate_to if rule.restricted else ()
    return describe(rule, for_any_call=True) + (
        f" (or {' or '.join(later)} after escalation)" if later else ""
    )


def needs_role(rule: Rule, roles: tuple[str, ...]) -> bool:
    """Return whether each voter whom the rule ever admits has one of these roles, if any are given."""
    by_role_alone = bool(rule.roles) and not (rule.people or rule.routed)
    return not roles or (by_role_alone and {*rule.roles, *rule.escalate_to} <= set(roles))


def unmet(action: Action) -> list[Rule]:
    """Return the rules that still need votes, each with the number that it needs as its quorum."""
    needed = zip(action.policy, missing(action.policy, all_votes(action), action.excluded), strict=True)
    return [rule.model_copy(update={"quorum": more}) for rule, more in needed if more]


def outstanding(action: Action) -> str:
    """Return in words whose votes a pending approval still needs."""
    rules = unmet(action)
    shared = dict.fromkeys(describe(rule) for rule in rules if not rule.separate)
    return ", and ".join([*shared, *(describe(rule) for rule in rules if rule.separate)])
