"""How grants stand in for people's votes.

The grants that cover a call when it is proposed are noted on it, and no later one counts. They are read again
just before the call starts, and drawn from in the commit that stores its intent. The store keeps them locked
from that reading to that commit, so racing calls cannot overdraw one.
"""

from collections.abc import Iterable, Iterator

from fsm_agent.core import people
from fsm_agent.core.call import Call
from fsm_agent.core.context import Plan
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, grants, policy
from fsm_agent.values.actions import Action, Decision, StandingVote
from fsm_agent.values.grants import Draw, Grant
from fsm_agent.values.policy import Vote


def note_covering(draft: Draft, call: Call, plan: Plan) -> tuple[Vote, ...]:
    """Note the grants that cover a call that has just been proposed, and return their votes."""
    votes = tuple(_covering(draft, call, plan))
    if votes:
        call.approval = call.approval._replace(grants=tuple(each.grant_id or "" for each in votes))
    return _best_of_each(draft, plan, votes)


def votes_now(draft: Draft, call: Call, plan: Plan, given: tuple[Vote, ...]) -> tuple[Vote, ...]:
    """Return people's own votes, with those of the noted grants that still cover the call and are needed."""
    if not call.approval.grants or call.is_lookup:
        return given
    if call.approval.draws:
        if call.attempts.unknown:  # The attempt may only settle the last one, or a person has asked for it.
            return given
        live = _live_ids(draft)
        return tuple(each for each in given if not each.grant_id or each.grant_id in live)
    own = (each for each in given if not each.grant_id)
    noted = (each for each in _covering(draft, call, plan) if each.grant_id in call.approval.grants)
    votes = policy.one_each([*own, *_best_of_each(draft, plan, noted)])
    return policy.fewest_grants(plan.policy, votes, draft.head.excluded)


def drop_lapsed(draft: Draft, call: Call, action: Action) -> Action:
    """Return the call's pending action without the votes of grants that have been revoked or have expired."""
    live = _live_ids(draft)
    standing = tuple(each for each in action.standing if each.grant_id in live)
    return action if standing == action.standing else draft.change_action(call, standing=standing)


def _live_ids(draft: Draft) -> set[str]:
    return {each.id for each in draft.grants() if grants.is_live(each, draft.now)}


def _best_of_each(draft: Draft, plan: Plan, votes: Iterable[Vote]) -> tuple[Vote, ...]:
    """Return one vote for each person: that of their oldest grant among those which the most rules admit."""

    def rules_met(vote: Vote) -> int:
        return sum(policy.admits(rule, vote, draft.head.excluded) for rule in plan.policy)

    theirs: dict[str, list[Vote]] = {}
    for vote in votes:
        theirs.setdefault(policy.person(vote.name), []).append(vote)
    return tuple(max(each, key=rules_met) if each[1:] else each[0] for each in theirs.values())


def keep_for_start(call: Call, votes: tuple[Vote, ...]) -> None:
    """Note the grants that let the call pass its last check. `draw` uses them if it starts in this step."""
    if call.approval.grants and not call.approval.draws:
        call.approval = call.approval._replace(votes=votes)


def _covering(draft: Draft, call: Call, plan: Plan) -> dict[Vote, Draw]:
    """Return the vote and the draw of each grant that covers the call now, oldest first."""
    if not any(rule.standing for rule in plan.policy):
        return {}
    # One step asks about a call up to three times. Only a draw or a new grant can change the answer.
    question = (
        call.tool,
        data.dumps(plan.args),
        draft.head.stage,
        plan.policy,
        draft.head.excluded,
        len(draft.draws),
        len(draft.new_grants),
    )
    if not draft.covering or draft.covering[0] != question:
        draft.covering = question, dict(_votes_and_draws(draft, call, plan))
    return draft.covering[1]


def _votes_and_draws(draft: Draft, call: Call, plan: Plan) -> Iterator[tuple[Vote, Draw]]:
    head, now = draft.head, draft.now
    for grant in draft.grants():
        scope = (
            (grant.agent, draft.run.agent),
            (grant.user, head.user),
            (grant.session_id, head.session_id),
            (grant.stage, head.stage),
        )
        if grant.tool != call.tool or any(wanted not in (None, actual) for wanted, actual in scope):
            continue
        if grant.only is not None and not grants.has_only(plan.args, grant.only):
            continue
        vote = Vote(grant.by, grant.roles, grant_id=grant.id)
        counts = any(policy.admits(rule, vote, head.excluded) for rule in plan.policy)
        is_active = counts and grants.status_at(grant, now) == "active"
        if not (is_active and (taken := grants.draw_for(grant, plan.understood, plan.schema))):
            continue
        if any(grant.id == new.id for new in draft.new_grants) or draft.context.is_signed_grant(grant.id):
            yield vote, taken


def as_standing(votes: Iterable[Vote]) -> tuple[StandingVote, ...]:
    """Return the votes of grants, as an action shows them."""
    return tuple(StandingVote(grant_id=x.grant_id, by=x.name, roles=x.roles) for x in votes if x.grant_id)


def must_draw(call: Call) -> bool:
    """Return whether the call's start depends on a grant from which it has yet to draw."""
    return any(each.grant_id for each in call.approval.votes) and not call.approval.draws


def draw(draft: Draft, call: Call) -> None:
    """Draw from the grants that let the call start, and record that on its approval."""
    plan, votes = draft.plans[call.id], tuple(each for each in call.approval.votes if each.grant_id)
    covering = _covering(draft, call, plan)
    call.approval = call.approval._replace(draws=tuple(covering[each] for each in votes))
    take(draft, call)
    people.add_deciders(draft, [each.name for each in votes])
    draft.note(f"{call.tool} is covered by the grant of {' and '.join(each.name for each in votes)}")
    used = tuple(each.model_copy(update={"used_at": draft.now}) for each in as_standing(votes))
    if (action := call.action) and action.status == "approved" and data.same(action.args, call.args):
        draft.change_action(call, standing=used)
        return
    # Nobody was asked, so the action that records the approval is closed from the start.
    prompt = plan.prompt or f"Run {call.tool}?"
    call.closed_action = action = draft.open_action(
        call,
        "approval",
        prompt,
        json_schema=plan.schema,
        policy=plan.policy,
        standing=used,
        status="approved",
        closed_at=draft.now,
    )
    draft.record("closed", action.id)


def take(draft: Draft, call: Call) -> None:
    """Have the call's draws count against their grants."""
    draft.draws += [(each, 1) for each in call.approval.draws]


def give_back(draft: Draft, call: Call) -> None:
    """Give back the draws of a call that is known not to have happened, and is over."""
    draft.draws += [(each, -1) for each in call.approval.draws]


def start_over(draft: Draft, call: Call) -> None:
    """Give back the draws of a call that has done nothing so far. Another attempt needs its grants again."""
    if call.approval.draws:
        give_back(draft, call)
        call.approval = call.approval._replace(draws=())
        if call.action and call.action.standing and not call.attempts.number:
            draft.change_action(call, standing=as_standing(call.approval.votes))


def remember(draft: Draft, action: Action, decision: Decision) -> None:
    """Grant the action's tool, in the voter's name, for the rest of the run's session."""
    actor, session_id = draft.actor, draft.head.session_id
    assert actor
    if not session_id:
        raise InvalidInput(f"run {action.run_id} is in no session; approve it as it is, and use `grant`")
    if not policy.may_grant(action, actor):
        raise InvalidInput(
            f"no rule of action {action.id} that admits {actor.name} has standing=True, "
            "so a grant would not count; approve it without `remember`"
        )
    grant = Grant(
        id=draft.new_id(),
        tool=action.tool,
        by=actor.name,
        roles=tuple(actor.roles),
        tenant=action.tenant,
        agent=action.agent,  # Another agent of the session may have another tool of the same name.
        session_id=session_id,
        stage=action.move.source if action.move else None,  # Another stage's edge may have the same trigger.
        reason=draft.masked(decision.reason),
        created_at=draft.now,
    )
    draft.new_grants.append(grant)
    draft.note(f"granted {action.tool} for the rest of the session, as grant {grant.id}")
