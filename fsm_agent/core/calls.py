"""Opening, starting and finishing the calls of a reply.

Each call gets exactly one result, and the results join the messages in the model's order.
"""

import operator
from collections.abc import Sequence
from typing import Any

from fsm_agent.core import signatures
from fsm_agent.core.call import (
    Call,
    Finished,
    HoldingLateResult,
    LookingUp,
    RetryAllowed,
    Running,
    Transition,
)
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, masking
from fsm_agent.values.actions import BRANCH_ID, REVIEW_ID, UNDO_ID, Action
from fsm_agent.values.conditions import scalars
from fsm_agent.values.files import FileRef
from fsm_agent.values.messages import Message, ToolCall
from fsm_agent.values.records import Execution, UndoRecord
from fsm_agent.values.schemas import validation
from fsm_agent.values.stored_texts import NOT_RUN

_OWN_IDS = BRANCH_ID, REVIEW_ID, UNDO_ID  # A model's call must not pass for one of the library's own.
_WITH_A_RESULT = Finished, HoldingLateResult


def with_unique_ids(draft: Draft, message: Message) -> Message:
    """Return the reply with a new id for each call that needs one. Models reuse ids such as `call_0`."""
    taken: set[str] = set()
    calls = []
    for call in message.calls:
        is_taken = call.id in taken or call.id in draft.run.call_ids or call.id.startswith(_OWN_IDS)
        if is_taken or not data.is_name(call.id):
            call = call.model_copy(update={"id": _new_call_id(draft)})
        taken.add(call.id)
        calls.append(_with_secrets_marked(draft, call))
    return (
        message
        if all(map(operator.is_, calls, message.calls))
        else message.model_copy(update={"calls": calls})
    )


def _new_call_id(draft: Draft) -> str:
    return f"call_{draft.new_id()[:24]}"


def open_without_model(draft: Draft, tool: str, args: dict[str, Any], rationale: str = "") -> Call:
    """Open a call that no model has made, with the message that a model would have written for it."""
    made = _with_secrets_marked(draft, ToolCall(id=_new_call_id(draft), name=tool, args=args))
    draft.add_message(Message(role="assistant", content=rationale, calls=[made]))
    return open_call(draft, made)


def _with_secrets_marked(draft: Draft, call: ToolCall) -> ToolCall:
    """Return the call with its secret arguments named, so that a process without the code can mask them."""
    free, workflow = draft.definition.tools, draft.definition.workflow
    tools = [(edge.trigger, edge.tool) for edge in (workflow.edges if workflow else ())]
    meant = [free[call.name]] if call.name in free else [tool for name, tool in tools if name == call.name]
    meant = meant or [*free.values(), *(tool for _, tool in tools)]  # An unknown tool may be any, misspelt.
    return masking.marked(call, [tool.json_schema for tool in meant if tool])


def open_call(draft: Draft, made: ToolCall, unreadable: str | None = None) -> Call:
    """Add a model's call to the open calls. `unreadable` says why its arguments could not be kept."""
    call = Call(made.id, data.clip(made.name, data.MAX_NAME))
    draft.head.calls.append(call)
    try:
        if unreadable:
            raise InvalidInput(unreadable)
        call.given = made.arguments()
    except InvalidInput as error:
        refuse(draft, call.transition("refuse"), error)
    if draft.run.passed_over:
        note_if_repeat(draft, call, made.digest())
    return call


def digest_of(call: Call | Action) -> str:
    """Return a digest of the tool and the arguments, in which "49.90" and 49.9 are the same. It is stored."""
    return data.digest([call.tool, scalars.with_plain_numbers(call.args)])


def note_if_repeat(draft: Draft, call: Call, *digests: str) -> None:
    """Note the execution that this call would repeat after a restore: its own, or the latest like it."""
    alike = [each for each in reversed(draft.run.passed_over) if not set(digests).isdisjoint(each.digests)]
    repeats = min(alike, key=lambda each: each.call_id != call.id, default=None)
    call.approval = call.approval._replace(ran_before_restore=repeats)


def about_earlier(execution: Execution) -> str:
    """Return a sentence about the execution that a call would repeat."""
    if execution.result is None:
        return "The same call was started before the run was restored, and may have happened."
    return f"The same call ran before the run was restored, with this result: {execution.result}"


def what_has_run(call: Call) -> str:
    """Return a sentence about an unfinished call's attempts. A deploy may ask for approval between two."""
    if not call.attempts.number:
        return "Nothing ran."
    return f"An earlier attempt gave no result ({call.attempts.last_error})."


def require_approval(draft: Draft, call: Call) -> None:
    call.approval = call.approval._replace(required=True)
    draft.record("gated", call.id)


def start(draft: Draft, call: Call) -> None:
    """Store the intent to call the tool, or to look the call up. The driver acts once that has committed."""
    attempts, allowed_by_a_person = call.attempts, isinstance(call.phase, RetryAllowed)
    transition = call.transition("start")
    if transition.dest is LookingUp:
        transition.enter(LookingUp(draft.new_effect()))
        draft.note(f"looking up {call.tool}")
        return
    transition.enter(Running(draft.new_effect()))
    key, number = attempts.key or signatures.key_for(draft, call), attempts.number + 1
    if not attempts.key:
        _record_execution(draft, call)
    unknown = attempts.unknown and not allowed_by_a_person
    call.attempts = attempts._replace(key=key, number=number, started_at=draft.context.now, unknown=unknown)
    draft.note(f"calling {call.tool}" + (f" (attempt {number})" if number > 1 else ""))


def _record_execution(draft: Draft, call: Call) -> None:
    """Journal the call's first start, so that no later restore can repeat it unasked."""
    if not (call.safety.read_only or call.is_internal or call.safety.has_branches):
        draft.record("started", (call.id, draft.new_id()[:16], digest_of(call)))
    elif not call.is_review:
        draft.record("also_started", call.id)
    if repeated := call.approval.ran_before_restore:
        draft.run.passed_over = tuple(each for each in draft.run.passed_over if each.id != repeated.id)
        draft.record("repeated", repeated.id)


def result_message(
    call: Call, content: str, files: Sequence[FileRef] = (), *, is_error: bool = False
) -> Message:
    """Return the call's result. The model's own call stays as it was, so the result tells of any edit."""
    if call.approval.edit and call.attempts.number:
        content = f"{content}\n\n[{call.approval.edit}]"
    return Message(role="tool", content=content, call_id=call.id, is_error=is_error, files=[*files])


def finish(
    transition: Transition,
    content: str,
    files: Sequence[FileRef] = (),
    *,
    is_error: bool = False,
    declined: bool = False,
) -> None:
    """Complete a transition to `Finished`, with this result."""
    transition.enter(Finished(result_message(transition.call, content, files, is_error=is_error), declined))


def keep_result(draft: Draft, call: Call, value: Any) -> None:
    """Keep a branch's result for its var, or a submitted call's as the output. Others are only messages."""
    if call.branch:
        draft.branch_results[call.id] = value
    elif draft.head.submission and not call.undoes:
        draft.set_output(value)


def journal_early_results(draft: Draft) -> None:
    """Journal each result that cannot join the messages yet."""
    for call in draft.head.calls:
        if isinstance(phase := call.phase, _WITH_A_RESULT) and not phase.journalled:
            call.update_phase(journalled=True)
            draft.record("early", phase.result)


def refuse(draft: Draft, transition: Transition, error: InvalidInput) -> None:
    """Finish a call that today's code cannot make."""
    withdraw_action(draft, transition.call, str(error))
    finish(transition, f"{NOT_RUN}{error}", is_error=True)
    draft.note(f"refused {transition.call.tool}: {error}")


def skip(draft: Draft, call: Call, because: str) -> None:
    """Finish a call that the run no longer wants, and tell the model how far it had got."""
    kind, last_error = call.pending and call.pending.kind, call.attempts.last_error
    if kind == "question":
        content = f"The question was withdrawn before anyone answered, because {because}."
    elif kind == "wait":
        content = f"The call ran, but its wait was given up because {because}."
    elif call.attempts.number:
        content = f"The call did not succeed ({last_error}), and was not tried again because {because}."
    elif repeats := call.approval.ran_before_restore:
        content = f"The call was not run again because {because}. {about_earlier(repeats)}"
    else:
        content = f"The call was skipped because {because}. Nothing ran."
    draft.note(f"skipped {call.tool}")
    withdraw_action(draft, call, because)
    finish(call.transition("skip"), content, is_error=True)


def withdraw_action(draft: Draft, call: Call, because: str, replaced_by: str | None = None) -> None:
    """Withdraw the call's action, if it is pending or is an approval that has not been used."""
    if call.action and (call.pending or (call.action.status == "approved" and not call.attempts.number)):
        draft.close_action(call, "withdrawn", because, replaced_by=replaced_by)
        draft.note(f"action {call.action.id} withdrawn")


def store_into_var(draft: Draft, call: Call, value: Any) -> None:
    """Put an answer or a signal's payload into the var that the tool named, if it named one."""
    if call.action and (name := call.action.into):
        changed = _checked_vars(draft, draft.run.vars | {name: value})
        if not draft.context.definition and call.action.kind == "wait" and call.action.json_schema:
            validation.validate(call.action.json_schema, draft.run.with_handles(value))
        if call.ran_elsewhere and not data.same(changed, draft.run.vars):
            distrust_vars(draft)  # Only a snapshot has named this var.
        draft.set_vars(changed)


def distrust_vars(draft: Draft) -> None:
    """Note that a snapshot changes the vars, which may have let the run past a gate or chosen a voter."""
    workflow, stage = draft.context.definition and draft.context.definition.workflow, draft.head.stage
    # In a final stage that no edge leaves, no gated tool is left to use the new vars.
    if stage and not (workflow and stage in workflow.final and not workflow.edges_from(stage)):
        draft.head.stage_unconfirmed = True
    forget_routes(draft)


def forget_routes(draft: Draft) -> None:
    """Have each open call's voters worked out again before it starts."""
    for call in draft.head.calls:
        call.approval = call.approval._replace(routes=())


def try_to_set_vars(draft: Draft, changed: dict[str, Any]) -> InvalidInput | None:
    """Store the vars if they fit their type and their limits. Otherwise return the error."""
    try:
        changed = _checked_vars(draft, changed)
    except InvalidInput as error:
        return error
    draft.set_vars(changed)
    return None


def _checked_vars(draft: Draft, changed: dict[str, Any]) -> dict[str, Any]:
    """Return the vars as plain JSON. Raise if they pass a limit, or do not fit a type that is known here."""
    plain: dict[str, Any] = data.plain(changed, "vars")
    if draft.context.definition:
        draft.definition.load_vars(plain)
    return plain


def note_if_it_stands(draft: Draft, call: Call) -> None:
    """After an edge has failed, add a call of it to `not_undone` if the call has had a lasting effect.

    A run with no model makes the same call again after a `retry`, and must then ask a person first.
    """
    if not (call.result and draft.may_lack_model):
        return
    waited_for = call.action and call.action.kind
    may_be_retried = not draft.head.parent
    is_undone = call.attempts.undo_record_id or (call.safety.undoable and draft.run.owes_undo)
    if waited_for == "child":  # However it has ended, a child may have made calls that have no undo.
        stands = may_be_retried
    elif call.safety.read_only or is_undone:
        stands = False
    else:  # A tool has run before its question is declined, or its wait is given up.
        stands = not call.result.is_error or (may_be_retried and waited_for in ("question", "wait"))
    if stands:
        draft.add_not_undone([call.tool])


def record_for_undo(draft: Draft, call: Call, result: Any, child_id: str | None = None) -> str | None:
    """Record a call that is known to have happened, if it can be undone. Return the record's id."""
    if not (call.safety.undoable or child_id):
        return None
    stage = call.move.source if call.move else None
    record = UndoRecord(
        draft.new_id()[:16],
        call.tool,
        stage,
        call.given,
        call.args,
        result,
        child_id=child_id,
        policy=call.policy,
        bound=call.bound,
        branch=call.branch,
    )
    # After a late result, `call` is a copy, and the branch itself may still be open.
    if call.branch and (branch := draft.run.call(call.id)):
        branch.attempts = branch.attempts._replace(undo_record_id=record.id)
    draft.run.undo_records += (record,)
    draft.record("deeds", record)  # "deeds" is the journal's key for undo records.
    return record.id
