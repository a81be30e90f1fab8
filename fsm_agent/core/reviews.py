"""Reviewing an answer. The review is a call, of a function, a child agent or a person's approval."""

import re
from typing import Any

from fsm_agent.core import calls
from fsm_agent.core.call import Call, Finished, New
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, stored_texts
from fsm_agent.values.actions import REVIEW_ID

VERDICT = "APPROVED"
_MARKUP = r"[*_`'\"]*"
# The word must be a whole sentence: an ellipsis, or a dot with no space after it, does not end one.
_SAYS_VERDICT = re.compile(
    rf"{_MARKUP}{VERDICT}{_MARKUP}(?:(?:\.|!+){_MARKUP}(?=\s|$)|[ \t\r]*(?=\n|$))", re.IGNORECASE
)
_TAKES_IT_BACK = re.compile(
    rf"\s*{_MARKUP}(?:[.…?]|(?:not(?! bad)|but|however|except|unless|although|provided|only if|if|once)\b)",
    re.IGNORECASE,
)
_FUNCTION_PASSES = ("null", "true", "")


def open_review(draft: Draft, args: dict[str, Any]) -> None:
    draft.head.calls.append(Call(REVIEW_ID + draft.new_id()[:16], "review", args, purpose="review"))


def drop_if_reviewer_changed(draft: Draft) -> None:
    """A deploy may have put an agent in a person's or a function's place, or the other way round."""
    head, reviewer = draft.head, draft.definition.reviewer
    head.reviewed &= head.reviewer == reviewer
    if (call := head.first_call) and not isinstance(call.phase, New) and call.child != reviewer:
        drop(draft, "the review has changed")


def drop(draft: Draft, because: str) -> None:
    """Give up the review, if one is open. It has no side effect to wait for."""
    if (call := draft.head.first_call) and call.is_review and not call.live_child:
        calls.withdraw_action(draft, call, because)
        draft.head.calls = []


def collect_result(draft: Draft, call: Call) -> None:
    """If the review has finished, pass the answer or send it back."""
    head, phase, edit = draft.head, call.phase, call.approval.edit
    if not call.unsettled and not call.result and (head.ending or head.steering):
        drop(draft, "the run is ending" if head.ending else "the user sent a new message")
    if not isinstance(phase, Finished):
        return
    head.calls, said = [], phase.result.content.removesuffix(f"\n\n[{edit}]").strip()
    if phase.declined and call.action and call.action.status == "rejected":
        rejection = call.action.decisions[-1]
        _send_back(draft, rejection.reason or f"{rejection.by} rejected it.")
    elif phase.declined:
        _send_back(draft, "It was not approved in time.")
    elif phase.result.is_error:
        head.fail(f"the review failed: {said}")
    elif _agent_passes(said) if call.child else said in _FUNCTION_PASSES:
        draft.note("its answer passed the review")
        head.reviewed, head.reviewer = True, call.child
        head.review_edit = {"output": _edited(draft, call)} if edit else None
    else:
        _send_back(draft, "It is not good enough." if said == "false" else said)


def _edited(draft: Draft, call: Call) -> Any:
    """Return the edited output. A typed one is validated anew, since the call's `args` mask its secrets."""
    given = call.given["output"]
    return given if data.same(call.given, call.args) else draft.definition.read_output(data.dumps(given))


def _agent_passes(said: str) -> bool:
    """Return whether a reviewing agent says the word, or has `approved: true` in its structured output."""
    try:
        verdict = data.parse(said, "the verdict")
    except InvalidInput:
        verdict = None
    if isinstance(verdict, dict):
        return verdict.get("approved") is True
    word = _SAYS_VERDICT.match(said)
    return word is not None and not _TAKES_IT_BACK.match(said, word.end())


def _send_back(draft: Draft, critique: str) -> None:
    draft.head.failed_reviews += 1
    draft.note(f"the review sent its answer back: {critique}")
    draft.add_message(stored_texts.sent_back_by_review(critique))
