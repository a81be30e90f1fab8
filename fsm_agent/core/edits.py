"""An approver's edit of a call's arguments. A form sends every field back, so only changed values count."""

from contextlib import suppress
from decimal import Decimal
from typing import Any, NamedTuple

from fsm_agent.core import files
from fsm_agent.core.call import Call
from fsm_agent.core.context import Plan
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput, NotAllowed
from fsm_agent.values import data, masking, policy
from fsm_agent.values.actions import Action, Decision, Policy
from fsm_agent.values.schemas import secret_fields, validation
from fsm_agent.values.schemas.references import types_of_argument


class Edit(NamedTuple):
    """How the edited call would run, and the rules that it must meet. An edit never lifts a rule.

    `converted` means that the tool has made another value of the editor's, which the editor has yet to see.
    """

    plan: Plan
    rules: Policy
    converted: bool


def apply(draft: Draft, call: Call, decision: Decision) -> tuple[Decision, Edit | None]:
    """Change the call's arguments as the decision says.

    Return the decision with its secrets masked, and the edit, which is None if no value has changed.
    """
    action, sent = call.pending, decision.args or {}
    assert action
    edit = {
        name: sent[name]
        for name in sent
        if not (name in call.args and data.same(sent[name], call.args[name]))
    }
    if not edit:
        return decision, None
    given = call.given | _unmasked(edit, call.args, call.given)
    without_code = draft.head.submission and not draft.context.definition
    if without_code:
        plan = _plan_by_schema(draft, call, action, given, edit)
    else:
        plan = files.plan(draft, call, given, call.args | edit)
    given = given if plan.repaired is None else plan.repaired
    secret = secret_fields.argument_names(plan.schema, plan.args) & edit.keys()
    _add_secrets(draft, plan, given, secret)
    masked = {
        "args": sent | {name: plan.args[name] for name in secret},
        "reason": draft.masked(decision.reason),
    }
    decision = decision.model_copy(update=masked)

    # Only the named arguments change here. If others now come out differently, the approver has not seen
    # that, and the check before the call starts will ask again.
    names = [name for name in plan.args if name in edit]
    changed = {name: plan.args[name] for name in names if _differs(draft, call, plan, name, name in secret)}
    typed = masking.hidden(plan.schema, edit)
    converted = [
        name
        for name in names
        if not without_code and _is_converted(draft, call, plan, given, name, typed[name])
    ]
    if not changed:
        if converted:
            raise InvalidInput(
                f"the tool converts {converted[0]}, and makes of that edit what it already has"
            )
        return decision, None
    rules = policy.union(action.policy, plan.policy)
    _require_editable(call, action.model_copy(update={"policy": rules}), changed)
    _note_for_the_model(draft, call, changed)
    given |= {name: call.args[name] for name in names if name not in changed and name not in secret}
    call.given, call.args = given, call.args | changed
    if without_code:
        call.approval = call.approval._replace(unchecked=(*call.approval.unchecked, *changed))
    if secret:
        draft.record("secret_edits", (call.id, {name: given[name] for name in secret if name in given}))
    return decision, Edit(plan, rules, bool(converted))


def _plan_by_schema(
    draft: Draft, call: Call, action: Action, given: dict[str, Any], edit: dict[str, Any]
) -> Plan:
    """Check an edit against the action's schema alone. The tool and its policy check it before it starts."""
    schema, edited = action.json_schema or {}, {name: given[name] for name in edit if name in given}
    try:
        validation.require_fitting_properties(schema, draft.run.with_handles(edited))
    except InvalidInput as error:
        raise InvalidInput(f"invalid arguments: {error}") from None
    for name, value in edited.items():
        # The schema of a `Decimal` takes any text, and a slip such as 1,000 would make the call fail.
        is_decimal = {"number", "string"} <= types_of_argument(schema, name) and _is_number(
            call.args.get(name)
        )
        if is_decimal and isinstance(value, str) and not _is_number(value):
            raise InvalidInput(f"invalid arguments: {name}: {data.brief(value)} is not a number")
    return Plan(call.args | masking.hidden(schema, edit), schema, call.safety)


def _is_number(value: Any) -> bool:
    with suppress(ArithmeticError):
        return Decimal(str(value)).is_finite()
    return False


def accept_unchecked(draft: Draft, call: Call, plan: Plan) -> None:
    """Take the tool's own form of each argument that was edited without its code, such as "100" for 100.

    An editor's vote stands for the tool's normal form of their value, as it does where the code is at hand.
    Other people voted for the value that they saw, so for them only the way it is written may differ.
    """
    for name in call.approval.unchecked:
        if name not in plan.args:
            continue
        typed, is_only_vote = call.args[name], len(call.approval.votes) == 1
        may_differ = is_only_vote or _alike(typed, plan.args[name])
        if may_differ and not _is_converted(draft, call, plan, call.given, name, typed):
            call.args = call.args | {name: plan.args[name]}
    call.approval = call.approval._replace(unchecked=())


def _is_converted(draft: Draft, call: Call, plan: Plan, given: dict[str, Any], name: str, typed: Any) -> bool:
    """Return whether a validator has converted an edited value, as from euros to cents.

    An editor sees validated values, and so writes one. A validator that only normalises, as by trimming or
    rounding, leaves its own result alone. One that changes it again has taken the edit for something else.
    """
    if data.same(typed, made := plan.args[name]):
        return False
    with suppress(InvalidInput):
        if draft.context.signer:  # A part that the editor was not shown may have been written by hand.
            seen = given | {name: _unmasked(typed, typed, given.get(name), keep_given=False)}
            if not data.same(files.plan(draft, call, seen, call.args | {name: typed}).args[name], made):
                return True
        if _alike(typed, made):
            return False
        again = given | {name: _unmasked(made, made, given.get(name), keep_given=False)}
        return not _alike(files.plan(draft, call, again, plan.args).args[name], made)
    return True


def _unmasked(edit: Any, shown: Any, given: Any, *, keep_given: bool = True) -> Any:
    """Return the edit, with the secret itself wherever the edit has only sent back a secret's mask.

    With `keep_given`, any other part that comes back as it was shown also stays as the model wrote it, so
    that no validator is applied to it twice.
    """
    if all(isinstance(each, dict) for each in (edit, shown, given)):
        return {
            key: _unmasked(value, shown.get(key), given.get(key), keep_given=keep_given)
            for key, value in edit.items()
            # A default that comes back unchanged stays a default, also if it is a secret's.
            if key in given or key not in shown or not data.same(value, shown[key])
        }
    if all(isinstance(each, list) and len(each) == len(edit) for each in (edit, shown, given)):
        # Items are matched by their place. Two that have changed may have swapped places, and so secrets.
        changed = [new for new, old in zip(edit, shown, strict=True) if new != old]
        if sum(data.MASK in secret_fields.texts(each) for each in changed) < 2:
            return [_unmasked(*each, keep_given=keep_given) for each in zip(edit, shown, given, strict=True)]
    return given if data.same(edit, shown) and (keep_given or edit == data.MASK) else edit


def _add_secrets(draft: Draft, plan: Plan, given: dict[str, Any], edited: set[str]) -> None:
    """Mask the secrets of an edit from now on. A mask whose secret is unknown must not reach the tool."""
    for path in secret_fields.argument_paths(plan.schema, plan.args):
        if path[0] in edited:
            if (value := secret_fields.at(given, path)) == data.MASK:
                raise InvalidInput("the edit may have moved a secret that is masked; give the secret itself")
            draft.add_secrets(secret_fields.texts(value))


def _differs(draft: Draft, call: Call, edited: Plan, name: str, secret: bool) -> bool:
    """Return whether an edit changes what the tool gets. Writing 100 for 100.00 does not."""
    if name not in call.args or not _alike(call.args[name], edited.args[name]):
        return True
    if not secret and data.same(call.args[name], edited.args[name]):
        return False
    with suppress(Exception):  # Today's code may refuse the old arguments, or fail to compare two values.
        before = files.plan(draft, call, call.given, call.args)
        return bool(before.values[name] != edited.values[name])
    return True


def _alike(one: Any, other: Any) -> bool:
    """Return whether two JSON values differ at most in how their numbers are written."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_alike(one[key], other[key]) for key in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_alike, one, other))
    with suppress(ArithmeticError):
        return data.same(one, other) or Decimal(str(one)) == Decimal(str(other))
    return False


def _require_editable(call: Call, action: Action, changed: dict[str, Any]) -> None:
    editable = [] if call.undoes else action.editable
    if editable is not None and (fixed := [name for name in changed if name not in editable]):
        raise NotAllowed(
            f"{', '.join(fixed)} of action {action.id} may not be edited; "
            + (f"only {', '.join(editable)} may" if editable else "approve it as it is, or reject it")
        )


def _note_for_the_model(draft: Draft, call: Call, changed: dict[str, Any]) -> None:
    def shown(value: Any) -> str:
        return data.clip(data.dumps(value), 1000)

    changes = ", ".join(
        f"{name} from {shown(call.args[name]) if name in call.args else 'nothing'} to {shown(to)}"
        for name, to in changed.items()
    )
    draft.note(f"changed {changes}")
    note = (
        f"{call.approval.edit} A person ({draft.by}) changed {changes} before approving, and the call ran "
        "with that change. Do not repeat it with the original arguments."
    ).strip()
    call.approval = call.approval._replace(edit=note)
    draft.record("edits", (call.id, note))
