"""The calls of one reply: taking them in, closing them, and choosing which start next.

Each call gets exactly one result, and results join the messages in the model's order.
"""

from typing import Any

from fsm_agent.core import data
from fsm_agent.core.checkpoint import Call
from fsm_agent.core.draft import Draft
from fsm_agent.core.messages import Message, ToolCall
from fsm_agent.core.rules import Plan
from fsm_agent.errors import InvalidInput

MAX_SIDE_BY_SIDE = 16


def with_unique_ids(draft: Draft, message: Message) -> Message:
    """Models reuse ids such as `call_0`, across turns and within one reply."""
    taken: set[str] = set()
    calls = []
    for call in message.calls:
        if not data.is_name(call.id) or call.id in taken or call.id in draft.run.call_ids:
            call = call.model_copy(update={"id": f"call_{draft.new_id()[:24]}"})
        taken.add(call.id)
        calls.append(call)
    return message.model_copy(update={"calls": calls}) if calls else message


def take_in(draft: Draft, made: ToolCall, unreadable: str | None) -> None:
    """Validate a call before anyone is asked about it."""
    call = Call(made.id, data.clip(made.name, data.MAX_NAME))
    draft.head.calls.append(call)
    if draft.head.steering:
        return  # about to be skipped, so nobody should be asked
    try:
        if unreadable:
            raise InvalidInput(unreadable)
        call.given = _arguments(made.args)
        plan = draft.rules.plan(call.tool, call.given)
    except InvalidInput as error:
        _refuse(draft, call, error)
        return
    call.args, call.safety = plan.args, plan.safety
    if plan.gated:
        _ask_approval(draft, call, plan)


def _arguments(args: dict[str, Any] | str) -> dict[str, Any]:
    if isinstance(args, dict):
        return args
    parsed = data.parse(args, "the text of the arguments") if args.strip() else {}
    if not isinstance(parsed, dict):
        raise InvalidInput(f"the arguments must be a JSON object, not {data.brief(parsed)}")
    return parsed


def _refuse(draft: Draft, call: Call, error: InvalidInput) -> None:
    withdraw(draft, call, str(error))
    close(call, f"The call was not run: {error}", is_error=True)
    draft.note(f"refused {call.tool}: {error}")


def _ask_approval(draft: Draft, call: Call, plan: Plan) -> None:
    call.args, call.gated, call.approved_by = plan.args, True, ()
    draft.open_action(call, "approval", f"Run {call.tool}?", json_schema=plan.schema)


def doubt(draft: Draft, call: Call, why: str) -> None:
    call.lookup = False
    prompt = f"It is unknown whether {call.tool} happened: {why}. Find out, and resolve this action."
    draft.open_action(call, "in_doubt", prompt)
    draft.note(f"{call.tool} is in doubt: {why}")


def close(call: Call, content: str, *, is_error: bool = False) -> None:
    """Give the call its result. The model's own call stays as it was, so the result tells of any edit."""
    if call.edit and call.attempt:
        content = f"{content}\n\n[{call.edit}]"
    call.result = Message(role="tool", content=content, call_id=call.id, is_error=is_error)


def withdraw(draft: Draft, call: Call, because: str) -> None:
    """Take back the call's action, unless it has been acted on."""
    if call.action and (call.pending or (call.action.status == "approved" and not call.attempt)):
        draft.close_action(call, "withdrawn", because)
        draft.note(f"action {call.action.id} withdrawn")


def skip(draft: Draft, call: Call, because: str) -> None:
    if call.pending and call.pending.kind == "question":
        content = f"The question was withdrawn before anyone answered, because {because}."
    elif call.attempt:
        content = f"The call did not succeed ({call.last_error}), and was not tried again because {because}."
    else:
        content = f"The call was skipped because {because}. Nothing ran."
    draft.note(f"skipped {call.tool}")
    withdraw(draft, call, because)
    close(call, content, is_error=True)


def tidy(draft: Draft) -> None:
    """Skip what a cancel or a steering message has overtaken, and move finished results to the messages."""
    head = draft.head
    if not head.calls:
        return
    because = None
    if head.ending == "cancelled":
        because = "the run was cancelled"
    elif head.steering and draft.run.settled:
        because = "the user sent a new message"
    if because:
        for call in head.calls:
            if call.result is None and not call.unsettled:
                skip(draft, call, because)
    while head.calls and head.calls[0].finished and (result := head.calls.pop(0).result):
        draft.add_message(result)


def ready(draft: Draft) -> list[Call]:
    """The calls that may start now: the first, or it and its read-only neighbours.

    Each is checked against today's code, which may close it or put it before a person again.
    """
    batch: list[Call] = []
    for call in draft.head.calls:
        if call.finished:
            continue
        if call.pending or call.not_before > draft.moment.now or len(batch) == MAX_SIDE_BY_SIDE:
            break
        cleared = _recheck(draft, call)
        if call.finished:
            continue
        if not cleared or (batch and not call.safety.read_only):
            break
        batch.append(call)
        if not call.safety.read_only:
            break
    return batch


def _recheck(draft: Draft, call: Call) -> bool:
    """A deploy may have come between the approval and now. Nothing may run that the approver did not see."""
    in_doubt = call.unsettled and not call.permit
    try:
        plan = draft.rules.plan(call.tool, call.given, call.args)
    except InvalidInput as error:
        if in_doubt:
            doubt(draft, call, f"{call.last_error}, and it cannot be tried again: {error}")
        else:
            _refuse(draft, call, error)
        return False
    same = data.canonical(plan.args) == data.canonical(call.args)
    needs_approval = (plan.gated or call.gated) and not (same and call.approved_by)
    if in_doubt:
        able = plan.safety.reconciles if call.lookup else plan.safety.idempotent and not needs_approval
        if not (same and able):
            doubt(draft, call, f"{call.last_error}, and the tool has changed since")
        return same and able
    if needs_approval:
        withdraw(draft, call, "the tool has changed, and with it the arguments")
        call.unknown = call.permit = False
        _ask_approval(draft, call, plan)
        draft.note(f"{call.tool} has changed and needs approval")
        return False
    call.args, call.safety = plan.args, plan.safety
    return True


def start(draft: Draft, call: Call) -> None:
    """Store the intent. The driver calls the tool only once this is committed."""
    call.flight = draft.new_effect()
    call.not_before = 0
    if call.lookup:
        draft.note(f"looking up {call.tool}")
        return
    if call.permit:
        call.unknown = call.permit = False
    call.key = call.key or draft.new_id()
    call.attempt += 1
    draft.note(f"calling {call.tool}" + (f" (attempt {call.attempt})" if call.attempt > 1 else ""))
