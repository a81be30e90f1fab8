"""Reviewing an answer. The review is a call, of a function, a child agent or a person's approval."""

import re
from typing import Any

from fsm_agent.core import calls
from fsm_agent.core.checkpoint import Call
from fsm_agent.core.draft import Draft
from fsm_agent.core.messages import Message

VERDICT = "APPROVED"
_AGENT_PASSES = re.compile(rf'\W*{VERDICT}(\W*$|[.!:\n])|\{{.*"approved":true', re.IGNORECASE)
_FUNCTION_PASSES = ("null", "true", "")


def begin(draft: Draft, output: Any) -> bool:
    """False if the agent has no review."""
    if (given := draft.definition.review_args(draft.run, output)) is None:
        return False
    draft.head.calls.append(Call(f"review_{draft.new_id()[:16]}", "review", given, reviews=True))
    return True


def tidy(draft: Draft) -> None:
    head = draft.head
    (call,) = head.calls
    if not call.unsettled and not call.result and (head.ending or head.steering):
        calls.withdraw(draft, call, "the run is ending" if head.ending else "the user sent a new message")
        head.calls = []
    if not (call.finished and call.result):
        return
    head.calls, said = [], call.result.content.strip()
    if call.declined:
        last = call.action.decisions[-1:] if call.action and call.action.status == "rejected" else []
        _send_back(
            draft,
            (last[0].reason or f"{last[0].by} rejected it.") if last else "It was not approved in time.",
        )
    elif call.result.is_error:
        head.fail(f"the review failed: {said}")
    elif _AGENT_PASSES.match(said) if call.child else (call.edit or said in _FUNCTION_PASSES):
        draft.note("its answer passed the review")
        head.reviewed, head.edited = True, call.args["output"] if call.edit else None
    else:
        _send_back(draft, "It is not good enough." if said == "false" else said)


def _send_back(draft: Draft, critique: str) -> None:
    draft.head.reviews += 1
    draft.note(f"the review sent its answer back: {critique}")
    draft.add_message(
        Message(role="user", content=f"A review sent that answer back: {critique}\nAnswer again.")
    )
