"""Checking calls against today's code, asking people about them, and counting their votes.

A call is checked when it is made, and again just before it starts, since a deploy may come between the two.
No vote counts for arguments that its voter did not see.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from fsm_agent.core import (
    background,
    branches,
    calls,
    children,
    edits,
    files,
    grants,
    outcomes,
    separate_votes,
    signatures,
)
from fsm_agent.core.call import (
    AwaitingApproval,
    Call,
    GuardFacts,
    InDoubt,
    New,
    Ready,
    RetryAllowed,
    Transition,
)
from fsm_agent.core.context import Plan
from fsm_agent.core.draft import Draft
from fsm_agent.core.signatures import Votes
from fsm_agent.errors import InvalidInput, UnknownAgent
from fsm_agent.values import data, masking, policy
from fsm_agent.values.actions import Action, Decision, Policy

_UNDONE = "Earlier calls of this run were undone before it was restored."
_NEW_POLICY = "its policy or its prompt has changed"
_NEW_ARGUMENTS = "the tool has changed, and with it the arguments"
UNSIGNED_VOTE = "a vote for it was not signed with a key that this process accepts"
_UNKNOWN_VARS = "unknown"  # A snapshot's prompt may have been made from any vars. No digest equals this.
_STANDS = "It has run before in this run, and was not undone."
_CHILD_STANDS = "It has run before in this run, and any call of it that has no undo still stands."


def check_new_calls(draft: Draft) -> None:
    """Check each new call, so that people are asked about all the calls of a reply at once."""
    for call in draft.head.calls:
        # While a steering message is queued, a model's call is about to be skipped.
        if type(call.phase) is New and (call.undoes or not draft.head.steering):
            check_new(draft, call)


def check_new(draft: Draft, call: Call, shown: Action | None = None, *, keep_id: bool = False) -> None:
    """Validate a new call, and ask for approval if it needs that.

    `shown` is the call's action in a snapshot. It stands in for today's code where this process lacks that.
    """
    try:
        if shown and not draft.context.definition:
            plan = Plan(
                shown.args, shown.json_schema or {}, call.safety, prompt=shown.prompt, move=shown.move
            )
            call.approval = call.approval._replace(vars_shown=_UNKNOWN_VARS)
        else:
            plan = _plan(draft, call, shown.args if shown else call.args or None)
    except InvalidInput as error:
        calls.refuse(draft, call.transition("refuse"), error)
        return
    _adopt(draft, call, plan)
    if draft.run.passed_over and not (call.approval.ran_before_restore or call.is_internal):
        # An execution of format 1 has a digest of the arguments as they were written. Only those show that a
        # branch is a repeat, if it has a default such as a new id.
        as_written = (data.digest([call.tool, each]) for each in (call.args, call.given))
        calls.note_if_repeat(draft, call, calls.digest_of(call), *as_written)
    # After an undo, the model may be building on a result that no longer holds.
    after_undo = draft.head.undone and not (call.is_internal or call.safety.read_only)
    if after_undo or call.approval.ran_before_restore:
        call.approval = call.approval._replace(required=True)
    # No grant covers a call that needed a person before a restore, or whose tool a restore has passed over.
    may_repeat = any(each.tool == call.tool for each in draft.run.passed_over)
    votes = () if call.approval.required or may_repeat else grants.note_covering(draft, call, plan)

    transition = call.transition("check", GuardFacts(plan.policy, votes, draft.head.excluded))
    if transition.dest is Ready:
        if votes:
            needed = policy.fewest_grants(plan.policy, votes, draft.head.excluded)
            call.approval = call.approval._replace(votes=needed)
        transition.enter(Ready())
        return
    # A snapshot may add rules, such as those that an edit could not lift. It can take none away.
    rules = policy.union(plan.policy, shown.policy if shown else (), _voters_of_undo(call))
    same_action = shown if shown and keep_id and data.same(shown.args, plan.args) else None
    _ask(draft, transition, plan, rules, same_action, standing=grants.as_standing(votes))


def check_before_start(draft: Draft, call: Call) -> bool:
    """Return whether the call may start under today's code. If not, it is refused or put before a person."""
    had_unsigned_votes = signatures.drop_unsigned_votes(draft, call)
    if call.undoes and call.undoes.child_id:
        return _check_undo_of_child(draft, call, call.undoes.tool)
    try:
        plan = _plan(draft, call, call.args)
    except InvalidInput as error:
        if (transition := call.transition("refuse")).dest is InDoubt:
            outcomes.cannot_try_again(draft, transition, error)
        else:
            calls.refuse(draft, transition, error)
        return False
    if call.approval.unchecked:
        edits.accept_unchecked(draft, call, plan)
        signatures.sign_votes(draft, call, call.approval.votes)
    rebound = any(plan.bound.get(name, digest) != digest for name, digest in call.bound.items())
    unchanged = data.same(plan.args, call.args) and plan.move == call.move and not rebound
    if unchanged and call.approval.routes:
        plan = replace(plan, policy=policy.keeping_routes(plan.policy, call.approval.routes))
    earlier = call.approval.votes if unchanged and not _prompt_is_outdated(draft, call, plan) else ()
    if call.branch and not call.attempts.number:
        earlier = separate_votes.without_conflicts(draft, call, plan.policy, earlier)
    votes = grants.votes_now(draft, call, plan, earlier)

    facts = GuardFacts(plan.policy, votes, draft.head.excluded, unchanged, plan.safety)
    transition = call.transition("check", facts)
    if had_unsigned_votes and transition.dest in (InDoubt, AwaitingApproval):
        asked = f"approval {call.action.id}" if call.action else f"the approval of {call.tool}"
        draft.warnings.append(f"{asked} is asked for again, since {UNSIGNED_VOTE}")
    if transition.dest is InDoubt:
        why = UNSIGNED_VOTE if had_unsigned_votes else "the tool has changed since"
        outcomes.doubt(draft, transition, f"{call.attempts.last_error}, and {why}")
        return False
    if transition.dest is AwaitingApproval:
        if had_unsigned_votes:
            _ask_again(draft, transition, plan, votes, UNSIGNED_VOTE)
        elif any(each.grant_id and each not in votes for each in earlier):
            _ask_without_lapsed_grants(draft, transition, plan, votes)
        else:
            _ask_again(draft, transition, plan, votes, _NEW_POLICY if unchanged else _NEW_ARGUMENTS)
        return False
    if not unchanged:  # The call needs no earlier vote, and must not name people who saw other arguments.
        call.approval = call.approval._replace(votes=votes)
    draft.plans[call.id] = plan
    grants.keep_for_start(call, votes)
    if type(call.phase) is New:
        transition.enter(Ready())
    if not call.unsettled or isinstance(call.phase, RetryAllowed):
        _adopt(draft, call, plan)  # A call that is being recovered keeps what was declared when it began.
    return True


def _check_undo_of_child(draft: Draft, call: Call, name: str) -> bool:
    """Refuse to wake a child whose agent a deploy has removed, unless a person has asked for a retry."""
    if isinstance(call.phase, RetryAllowed) or draft.definition.has_child(name):
        return True
    calls.refuse(draft, call.transition("refuse"), InvalidInput(f"today's code has no child agent {name}"))
    return False


def policy_today(draft: Draft, call: Call) -> Policy:
    """Return the rules that today's code has for the call, if this process has that code and it fits."""
    with suppress(InvalidInput, UnknownAgent):
        return _plan(draft, call, call.args).policy
    return ()


def _plan(draft: Draft, call: Call, stored: dict[str, Any] | None) -> Plan:
    plan = files.plan(draft, call, call.given, stored)
    if plan.child:
        children.require_room(draft)
    return background.plan_hand_off(draft, call, plan)


def _adopt(draft: Draft, call: Call, plan: Plan) -> None:
    """Make the call what today's code says that it is."""
    call.args, call.safety, call.child, call.bound = plan.args, plan.safety, plan.child, plan.bound
    if not (call.is_internal or call.branch):
        call.purpose = plan.move
    if plan.repaired is not None:
        call.given = plan.repaired
    if data.masked(call.args):
        draft.add_secrets(masking.behind_masks(call.given, call.args))


def _voters_of_undo(call: Call) -> Policy:
    """Rejecting an undo gives it up, so its approval is for those who could have voted on the call."""
    rules = call.undoes.policy if call.undoes else ()
    return tuple(rule.model_copy(update={"quorum": 1}) for rule in rules)


def _prompt_is_outdated(draft: Draft, call: Call, plan: Plan) -> bool:
    """Return whether the approver read a prompt made from other vars. New wording alone does not count."""
    action, vars_shown = call.action, call.approval.vars_shown
    asked = action and action.kind == "approval" and (action.proposed_prompt or action.prompt)
    return bool(
        asked
        and vars_shown
        and not asked.startswith(plan.prompt)
        and vars_shown != data.digest(draft.run.vars)
    )


def _ask(
    draft: Draft, transition: Transition, plan: Plan, rules: Policy, like: Action | None = None, **more: Any
) -> None:
    """Open an approval for the call. It keeps the id and the deadline of `like`, a snapshot's action."""
    call, deadline = transition.call, policy.deadline(rules, draft.now)
    if draft.context.definition or call.approval.vars_shown != _UNKNOWN_VARS:
        call.approval = call.approval._replace(vars_shown=data.digest(draft.run.vars) if plan.prompt else "")
    call.approval = call.approval._replace(votes=(), routes=_routes(plan))
    calls.require_approval(draft, call)
    if like:
        more["expires_at"] = min(filter(None, [like.expires_at, deadline]), default=None)
        # An action that a snapshot calls old must not let in the roles of an escalation.
        more["asked_at"] = draft.now
    more |= {"expires_at": more.get("expires_at") or deadline, "policy": rules or policy.ANYONE}
    action = draft.open_action(
        call, "approval", _prompt(draft, call, plan), like, json_schema=plan.schema, **more
    )
    transition.enter(AwaitingApproval(action))


def _routes(plan: Plan) -> Policy:
    """Return the routed rules that today's code has worked out. Those of a snapshot are never trusted."""
    return tuple(rule for rule in plan.policy if rule.routed)


def _ask_again(draft: Draft, transition: Transition, plan: Plan, votes: Votes, why: str) -> None:
    call, new_id = transition.call, draft.new_id()
    calls.withdraw_action(draft, call, f"{why}, so action {new_id} took its place", new_id)
    # Only a person's retry leads here with an unknown outcome, and that has settled the earlier attempt.
    call.attempts = call.attempts._replace(unknown=False)
    _adopt(draft, call, plan)
    rules = plan.policy or (call.action.policy if call.action else ())
    _ask(draft, transition, plan, rules, id=new_id, standing=grants.as_standing(votes))
    draft.note(f"{call.tool} has changed and needs approval")


def _ask_without_lapsed_grants(draft: Draft, transition: Transition, plan: Plan, votes: Votes) -> None:
    """Ask about a call that a grant has ceased to cover. Nothing else has changed, so other votes stand."""
    call, new_id = transition.call, draft.new_id()
    more: dict[str, Any] = {}
    old, voters = call.action, [each.name for each in call.approval.votes]
    # A decision with no vote behind it was written by hand.
    carried = [each for each in old.decisions if each.by in voters] if old else []
    if old and old.status == "approved" and carried and data.same(old.args, call.args):
        more = {
            "decisions": [each.model_copy(update={"action_id": new_id}) for each in carried],
            "asked_at": policy.asked_at(old),
            "escalated_at": old.escalated_at,
            "expires_at": None if call.attempts.number else old.expires_at,
        }
    calls.withdraw_action(
        draft, call, f"a grant no longer covers it, so action {new_id} took its place", new_id
    )
    _adopt(draft, call, plan)
    _ask(draft, transition, plan, plan.policy, id=new_id, standing=grants.as_standing(votes), **more)
    draft.record("voted", *[new_id] * len(draft.actions[new_id].decisions))
    draft.note(f"a grant no longer covers {call.tool}")


def _prompt(draft: Draft, call: Call, plan: Plan) -> str:
    repeats = call.approval.ran_before_restore
    prompt = plan.prompt or f"Run {call.tool}{' again' if repeats else ''}?"
    if repeats and not prompt.endswith(earlier := calls.about_earlier(repeats)):
        prompt = f"{prompt} {earlier}"
    if call.attempts.number:
        prompt = f"{prompt} {calls.what_has_run(call)}"
    if call.branch and (differing := branches.about_other_arguments(draft, call)) not in prompt:
        prompt = f"{prompt} {differing}"
    if (call.branch or (call.move and draft.head.automatic)) and call.tool in draft.head.not_undone:
        stands = _CHILD_STANDS if call.child else _STANDS
        prompt = prompt if stands in prompt else f"{prompt} {stands}"
    if draft.head.undone and not call.is_internal and _UNDONE not in prompt:
        prompt = f"{prompt} {_UNDONE}"
    return prompt


def approve(draft: Draft, call: Call, decision: Decision) -> None:
    """Count one person's vote, which may come with an edit."""
    action = call.pending
    assert action
    signatures.require_as_listed(draft, call, action)
    _count_vote(draft, call, action, decision)
    signatures.sign_latest_vote(draft, call)


def _count_vote(draft: Draft, call: Call, action: Action, decision: Decision) -> None:
    if call.branch:
        separate_votes.require_another_person(draft, call, decision)
    if decision.remember:
        grants.remember(draft, action, decision)
    if decision.args:
        decision, edit = edits.apply(draft, call, decision)
        if edit:
            _approve_edited(draft, call, action, decision, edit)
            return
    if action.standing:
        action = grants.drop_lapsed(draft, call, action)
    votes = policy.all_votes(action, decision)
    transition = call.transition("approve", GuardFacts(action.policy, votes, action.excluded))
    if transition.dest is Ready:
        _approved(draft, transition, votes, decision)
    else:
        _needs_more_votes(draft, draft.change_action(call, decisions=[*action.decisions, decision]))


def _approve_edited(draft: Draft, call: Call, action: Action, decision: Decision, edit: edits.Edit) -> None:
    """Only the editor has seen the new arguments. Unless that one vote suffices, a new action is opened.

    If the tool has converted the editor's value, nobody has seen the result, and the new action has no vote.
    """
    call.approval = call.approval._replace(grants=())
    decisions = [] if edit.converted else [decision]
    votes = policy.votes(action, decisions)
    transition = call.transition("approve", GuardFacts(edit.rules, votes, action.excluded))
    if transition.dest is Ready:
        call.approval = call.approval._replace(routes=_routes(edit.plan))
        prompt = draft.masked(_prompt(draft, call, edit.plan))
        proposed = {
            "proposed_args": action.args,
            "proposed_files": action.files,
            "proposed_prompt": action.prompt if prompt != action.prompt else None,
        }
        _approved(draft, transition, votes, decision, args=call.args, prompt=prompt, **proposed)
        return
    new_id = draft.new_id()
    because = f"{decision.by} changed its arguments, and action {new_id} took its place"
    draft.close_action(call, "withdrawn", because, decision, replaced_by=new_id)
    _ask(
        draft,
        transition,
        edit.plan,
        edit.rules,
        id=new_id,
        decisions=[each.model_copy(update={"action_id": new_id, "args": None}) for each in decisions],
        expires_at=action.expires_at,
        asked_at=policy.asked_at(action),
        escalated_at=action.escalated_at,
    )
    if decisions:
        _needs_more_votes(draft, draft.actions[new_id])


def _approved(draft: Draft, transition: Transition, votes: Votes, decision: Decision, **changes: Any) -> None:
    call = transition.call
    call.approval = call.approval._replace(votes=votes)
    draft.note(f"approved {call.tool}")
    draft.close_action(
        call, "approved", decision.reason, decision, standing=grants.as_standing(votes), **changes
    )
    transition.enter(Ready())


def _needs_more_votes(draft: Draft, action: Action) -> None:
    draft.record("voted", action.id)
    draft.note(f"voted for {action.tool}, which still needs {policy.outstanding(action)}")
