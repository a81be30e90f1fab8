"""A vote for a call, with or without an edit. No vote counts for arguments that its voter did not see."""

from typing import Any

from fsm_agent.core import checks, data, policy
from fsm_agent.core.actions import Action, Decision
from fsm_agent.core.checkpoint import Call
from fsm_agent.core.draft import Draft
from fsm_agent.core.masking import Mask
from fsm_agent.errors import InvalidInput, NotAllowed


def approve(draft: Draft, call: Call, decision: Decision) -> None:
    action = call.action
    assert action
    # A form sends back every field, and a secret's is its mask.
    edit = {name: value for name, value in (decision.args or {}).items() if not _shows(call, name, value)}
    if not edit:
        _vote(draft, call, decision)
        return
    given = call.given | _unmasked(edit, call.args, call.given)
    plan = draft.definition.plan(draft.run, call, given, call.args | edit)
    # Only the named arguments change here. If others now come out differently, the approver has not seen
    # that, and the check before the call starts will ask again.
    changed = {
        name: value
        for name, value in plan.args.items()
        if name in edit and (data.masked(value) or not _shows(call, name, value))
    }
    secrets = {name: value for name, value in changed.items() if data.masked(value)}
    reason = Mask.of_edit(given, plan.args).data(decision.reason)
    decision = decision.model_copy(update={"args": (decision.args or {}) | secrets, "reason": reason})
    if not changed:
        _vote(draft, call, decision)
        return
    rules = policy.union(action.policy, plan.policy)  # an edit may bring in a rule, and never lifts one
    _require_editable(call, action.model_copy(update={"policy": rules}), changed)
    _tell_of(draft, call, changed)

    alone = policy.votes(action, [decision])
    call.given = given
    if policy.met(rules, alone, action.started_by):
        call.args, call.votes = call.args | changed, alone
        draft.note(f"approved {call.tool}")
        draft.close_action(call, "approved", decision.reason, decision)
        return
    new_id = draft.new_id()
    because = f"{decision.by} changed its arguments, and action {new_id} took its place"
    draft.close_action(call, "withdrawn", because, decision, replaced_by=new_id)
    call.args = call.args | changed
    carried = decision.model_copy(update={"action_id": new_id, "args": None})
    times = {
        "expires_at": action.expires_at,
        "asked_at": policy.asked_at(action),
        "escalated_at": action.escalated_at,
    }
    checks.ask_approval(draft, call, plan, rules, None, id=new_id, decisions=[carried], **times)
    _still_pending(draft, call)


def _vote(draft: Draft, call: Call, decision: Decision) -> None:
    assert call.action
    action = call.action
    if policy.met(
        action.policy, given := policy.votes(action, [*action.decisions, decision]), action.started_by
    ):
        call.votes = given
        draft.note(f"approved {call.tool}")
        draft.close_action(call, "approved", decision.reason, decision)
    else:
        draft.change_action(call, decisions=[*action.decisions, decision])
        _still_pending(draft, call)


def _still_pending(draft: Draft, call: Call) -> None:
    assert call.action
    draft.record("voted", call.action.id)
    draft.note(f"voted for {call.tool}, which still needs {policy.outstanding(call.action)}")


def _unmasked(edit: Any, shown: Any, given: Any) -> Any:
    """The edit, with the secret itself wherever it has only sent back a secret's mask."""
    if all(isinstance(each, dict) for each in (edit, shown, given)):
        return {key: _unmasked(value, shown.get(key), given.get(key, value)) for key, value in edit.items()}
    if all(isinstance(each, list) and len(each) == len(edit) for each in (edit, shown, given)):
        # Items are matched by their place. Two that have changed may have swapped places, and so secrets.
        changed = [new for new, old in zip(edit, shown, strict=True) if data.masked(new) and new != old]
        if len(changed) < 2:
            return [_unmasked(*each) for each in zip(edit, shown, given, strict=True)]
    if edit == data.MASK == shown:
        return given
    if data.masked(edit) and data.masked(shown):
        raise InvalidInput("the edit may have moved a secret that is masked; give the secret itself")
    return edit


def _shows(call: Call, name: str, value: Any) -> bool:
    return name in call.args and data.same(value, call.args[name])


def _require_editable(call: Call, action: Action, changed: dict[str, Any]) -> None:
    editable = [] if call.undoes else action.editable
    if editable is not None and (fixed := [name for name in changed if name not in editable]):
        raise NotAllowed(
            f"{', '.join(fixed)} of action {action.id} may not be edited; "
            + (f"only {', '.join(editable)} may" if editable else "approve it as it is, or reject it")
        )


def _tell_of(draft: Draft, call: Call, changed: dict[str, Any]) -> None:
    def shown(value: Any) -> str:
        return data.clip(data.dumps(value), 1000)

    changes = ", ".join(
        f"{name} from {shown(call.args.get(name))} to {shown(to)}" for name, to in changed.items()
    )
    draft.note(f"changed {changes}")
    call.edit = (
        f"{call.edit} A person ({draft.by}) changed {changes} before approving, and the call ran with "
        "that change. Do not repeat it with the original arguments."
    ).strip()
    draft.record("edits", (call.id, call.edit))
