"""What a running run does next. Every path ends in a stored intent, or in letting go of the run."""

from fsm_agent.core import calls
from fsm_agent.core.draft import Draft
from fsm_agent.core.messages import Message
from fsm_agent.errors import InvalidInput


def proceed(draft: Draft) -> None:
    run, head = draft.run, draft.head
    run.wake_at = draft.moment.now + draft.moment.lease
    if head.asking or head.preparing or any(call.flight for call in head.calls):
        return

    calls.tidy(draft)
    if head.ending and run.settled:
        _end(draft)
        return
    batch = calls.ready(draft)
    calls.tidy(draft)
    # Checking the calls may have closed the last unsettled one, and let a cancel or a message overtake.
    batch = [call for call in batch if not call.finished]

    if head.ending and run.settled:
        _end(draft)
    elif run.blocked:
        draft.fire("pause", action_id=next(call.pending.id for call in head.calls if call.pending))
    elif head.calls and not batch:
        draft.note(f"{head.calls[0].tool} waits to be tried again")
        draft.fire("defer")
    elif not head.calls and not head.halted and finished(draft):
        pass
    elif not head.calls and (error := _limit_reached(draft)):
        head.ending, head.error = "failed", error
        _end(draft)
    elif draft.moment.draining or head.halted:
        draft.note("it is held" if head.halted else "its driver is stopping")
        draft.fire("defer")
    else:
        for call in batch:
            calls.start(draft, call)
        if not batch:
            _ask_model(draft)
        draft.amend()


def finished(draft: Draft) -> bool:
    """End the run if its last message is an answer. The queues are read under its lock, so none is missed."""
    head, messages = draft.head, draft.run.messages
    if not messages or messages[-1].role != "assistant" or head.steering:
        return False
    if head.follow_ups:
        draft.add_message(Message(role="user", content=draft.dequeue("follow_ups", 0, 1)[0]))
        draft.note("delivered a follow-up")
        return False
    try:
        draft.set_output(draft.rules.read_output(messages[-1].content))
    except InvalidInput as error:
        complaint = f"That answer does not fit the schema: {error}\nAnswer again, with the JSON alone."
        draft.add_message(Message(role="user", content=complaint))
        draft.note(f"its answer was sent back: {error}")
        return False
    draft.fire("finish")
    return True


def _limit_reached(draft: Draft) -> str | None:
    head, rules = draft.head, draft.rules
    if head.turn - head.turn_base >= rules.max_turns:
        return f"the run reached its limit of turns (max_turns={rules.max_turns}); retry it to go on"
    spent = head.input_tokens + head.output_tokens - head.token_base
    if rules.token_budget is not None and spent >= rules.token_budget:
        return f"the run used {spent} tokens of its token_budget={rules.token_budget}; retry it to go on"
    return None


def _ask_model(draft: Draft) -> None:
    head = draft.head
    if head.steering:
        draft.note(f"delivered {len(head.steering)} steering message(s)")
        for text in draft.dequeue("steering"):
            draft.add_message(Message(role="user", content=text))
    head.not_before = 0
    head.asking = draft.new_effect()


def _end(draft: Draft) -> None:
    head = draft.head
    if head.ending == "cancelled":
        draft.fire("stop")
        return
    # An ended run waits for nobody. Approvals that were given stay, and `retry` asks for the rest again.
    for call in head.calls:
        if call.pending and call.pending.kind == "question":
            calls.skip(draft, call, "the run failed")
        elif call.pending:
            calls.withdraw(draft, call, "the run failed")
    calls.tidy(draft)
    draft.note(head.error or "")
    draft.put("error", head.error)
    draft.fire("fail")
