"""The calls of one reply: taking them in, closing them, and choosing which start next.

Each call gets exactly one result, and results join the messages in the model's order.
"""

from fsm_agent.core import data
from fsm_agent.core.actions import Action
from fsm_agent.core.checkpoint import Call, Execution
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


def take_in(
    draft: Draft, made: ToolCall, unreadable: str | None = None, result: Message | None = None
) -> Call:
    call = Call(made.id, data.clip(made.name, data.MAX_NAME), result=result)
    draft.head.calls.append(call)
    if result:
        return call
    try:
        if unreadable:
            raise InvalidInput(unreadable)
        call.given = made.arguments()
    except InvalidInput as error:
        _refuse(draft, call, error)
    if draft.run.passed:
        call.repeats = _repeated(draft, call, made.digest())
    return call


def _repeated(draft: Draft, call: Call, digest: str) -> Execution | None:
    """The execution that this call would repeat: its own, or else the latest one like it."""
    alike = [each for each in reversed(draft.run.passed) if digest in each.digests]
    return min(alike, key=lambda each: each.call_id != call.id, default=None)


def vet(draft: Draft) -> None:
    """Validate the open calls before anyone is asked about them, and then ask about all at once."""
    if not draft.head.steering:  # else they are about to be skipped
        for call in draft.head.calls:
            if not (call.vetted or call.result):
                vet_one(draft, call)


def vet_one(draft: Draft, call: Call, shown: Plan | None = None, like: Action | None = None) -> None:
    """`shown` and `like` are what a snapshot says of the call. Today's code, if it is here, knows better."""
    try:
        if shown and not draft.moment.rules:
            plan = shown
        else:
            plan = draft.rules.plan(call.tool, call.given, shown.args if shown else None)
    except InvalidInput as error:
        _refuse(draft, call, error)
        return
    call.args, call.safety, call.vetted = plan.args, plan.safety, True
    if draft.run.passed and not call.repeats:
        call.repeats = _repeated(draft, call, data.digest([call.tool, call.args]))
    if plan.gated or call.gated or call.repeats:
        unchanged = shown and data.same(shown.args, plan.args)
        _ask_approval(draft, call, plan, like if unchanged else None)


def _refuse(draft: Draft, call: Call, error: InvalidInput) -> None:
    withdraw(draft, call, str(error))
    close(call, f"The call was not run: {error}", is_error=True)
    draft.note(f"refused {call.tool}: {error}")


def gate(draft: Draft, call: Call) -> None:
    call.gated = True
    draft.record("gated", call.id)


def _ask_approval(draft: Draft, call: Call, plan: Plan, like: Action | None = None) -> None:
    call.args, call.approved_by = plan.args, ()
    gate(draft, call)
    prompt = f"Run {call.tool} again? {earlier(call.repeats)}" if call.repeats else f"Run {call.tool}?"
    draft.open_action(call, "approval", prompt, like, json_schema=plan.schema)


def earlier(execution: Execution) -> str:
    if execution.result is None:
        return "The same call was started before the run was restored, and may have happened."
    return f"The same call ran before the run was restored, with this result: {execution.result}"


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
    elif call.repeats:
        content = f"The call was not run again because {because}. {earlier(call.repeats)}"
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
    for call in head.calls:
        if call.result and not call.journalled:
            call.journalled = True
            draft.record("early", call.result)


def ready(draft: Draft) -> list[Call]:
    """The calls that may start now: the first, or it and its read-only neighbours.

    Each is checked against today's code, which may close it or put it before a person again.
    """
    vet(draft)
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
    same = data.same(plan.args, call.args)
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
    if not call.key:
        call.key = draft.new_id()
        if not call.safety.read_only:
            draft.record("started", (call.id, draft.new_id()[:16], data.digest([call.tool, call.args])))
        if call.edit:
            draft.record("edits", (call.id, call.edit))
        if repeated := call.repeats:
            draft.run.passed = tuple(each for each in draft.run.passed if each.id != repeated.id)
            draft.record("repeated", repeated.id)
    call.attempt += 1
    draft.note(f"calling {call.tool}" + (f" (attempt {call.attempt})" if call.attempt > 1 else ""))
