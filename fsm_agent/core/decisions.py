"""A person settles an action."""

from typing import Any

from fsm_agent.core import calls, data, schemas
from fsm_agent.core.actions import Action, Decision
from fsm_agent.core.checkpoint import Call
from fsm_agent.core.draft import Draft
from fsm_agent.errors import ActionClosed, InvalidInput, NotAllowed

# For each kind of action: the verdicts that it takes, and the trigger that each one fires.
_TRIGGERS = {
    "approval": {"approve": "approve", "reject": "reject"},
    "question": {"answer": "answer", "reject": "reject"},
    "in_doubt": {"happened": "resolve", "not_happened": "resolve", "retry": "resolve"},
}


def decide(draft: Draft, decision: Decision) -> bool:
    """Apply one decision. False if it repeats one that is already stored."""
    call = draft.run.pending_call(decision.action_id)
    action = call and call.pending
    if not call or not action:
        closed = draft.actions.get(decision.action_id) or draft.moment.closed[decision.action_id]
        _require_repeat(draft, closed, decision)
        return False

    trigger = _TRIGGERS[action.kind].get(decision.verdict)
    if not trigger:
        ways = " or ".join(dict.fromkeys(_TRIGGERS[action.kind].values()))
        raise InvalidInput(f"action {action.id} is of kind {action.kind}; settle it with {ways}")
    actor = draft.moment.actor
    assert actor
    if action.to and not {actor.name, *actor.roles} & set(action.to):
        raise NotAllowed(f"action {action.id} is for {' or '.join(action.to)}, not for {actor.name}")

    stamp = {"by": actor.name, "at": data.instant(draft.moment.now)}
    decision = _normalised(action, decision).model_copy(update=stamp)
    {"approve": _approve, "reject": _reject, "answer": _answer, "resolve": _resolve}[trigger](
        draft, call, decision
    )
    if decision.reason:
        draft.note(f"reason: {decision.reason}")
    calls.tidy(draft)
    draft.fire(trigger, by=actor.name, action_id=action.id)
    return True


def _normalised(action: Action, decision: Decision) -> Decision:
    if decision.verdict != "answer" or action.json_schema is None:
        return decision
    return decision.model_copy(update={"value": schemas.read_answer(action.json_schema, decision.value)})


def _require_repeat(draft: Draft, action: Action, decision: Decision) -> None:
    def gist(made: Decision, by: str | None) -> str:
        return data.canonical([by, made.verdict, made.args, made.value, made.stop])

    if action.status != "withdrawn":
        try:
            again = gist(_normalised(action, decision), draft.by)
        except InvalidInput:
            again = None
        if any(gist(stored, stored.by) == again for stored in action.decisions):
            return
    raise ActionClosed(
        f"action {action.id} ({action.tool}) was already {action.status}"
        + (f" by {action.closed_by}" if action.closed_by else "")
        + (f" at {action.closed_at:%Y-%m-%d %H:%M:%S} UTC" if action.closed_at else "")
        + (f": {action.closed_because}" if action.closed_because else "")
        + f". See what run {action.run_id} waits for now"
    )


def _approve(draft: Draft, call: Call, decision: Decision) -> None:
    assert decision.by
    draft.note(f"approved {call.tool}")
    if decision.args:
        _edit(draft, call, decision.args)
    call.approved_by = (decision.by,)
    draft.close_action(call, "approved", decision.reason, decision)


def _edit(draft: Draft, call: Call, edit: dict[str, Any]) -> None:
    given = call.given | edit
    checked = draft.rules.plan(call.tool, given, call.args | edit).args
    # Only the named arguments change here. If others now come out differently, the approver has not seen
    # that, and the check before the call starts will ask again.
    changed = {
        name: checked[name]
        for name in edit
        if name in checked and not (name in call.args and data.same(checked[name], call.args[name]))
    }
    if changed:
        changes = ", ".join(
            f"{name} from {_shown(call.args.get(name))} to {_shown(value)}" for name, value in changed.items()
        )
        draft.note(f"changed {changes}")
        call.edit = (
            f"{call.edit} A person ({draft.by}) changed {changes} before approving, and the call ran with "
            "that change. Do not repeat it with the original arguments."
        ).strip()
    call.given, call.args = given, call.args | changed


def _shown(value: Any) -> str:
    return data.clip(data.dumps(value), 1000)


def _reject(draft: Draft, call: Call, decision: Decision) -> None:
    assert call.action
    why = f" Their reason: {decision.reason}" if decision.reason else ""
    if call.action.kind == "question":
        content = f"A person ({decision.by}) declined to answer. Do not ask the same again."
    elif call.repeats:
        content = f"A person ({decision.by}) declined to run this call again. {calls.earlier(call.repeats)}"
    else:
        content = f"A person ({decision.by}) declined this call. Nothing ran. Do not ask for the same again."
    draft.note(f"rejected {call.tool}")
    draft.close_action(call, "rejected", decision.reason, decision)
    calls.close(call, content + why, is_error=True)


def _answer(draft: Draft, call: Call, decision: Decision) -> None:
    draft.note(f"answered {call.tool}")
    draft.close_action(call, "answered", decision.reason, decision)
    calls.close(call, data.as_text(decision.value))


def _resolve(draft: Draft, call: Call, decision: Decision) -> None:
    verdict = decision.verdict.replace("_", " ")
    draft.note(f"{call.tool}: {verdict}")
    draft.close_action(call, "resolved", verdict, decision)
    checked = f"The call's outcome was lost. A person ({decision.by}) checked, and found that it"
    told = None if decision.value is None else data.as_text(decision.value)
    if decision.verdict == "retry":
        call.permit = True
    elif decision.verdict == "happened":
        calls.close(call, f"{checked} happened." if told is None else told)
    else:
        calls.close(call, f"{checked} did not happen. {told or ''}".strip(), is_error=True)
