"""Turning an agent's `review` option into a tool, which the run calls with its answer."""

from collections.abc import Callable, Sequence
from typing import Any

from fsm_agent import functions
from fsm_agent.core.reviews import VERDICT
from fsm_agent.definitions.approval import Approval
from fsm_agent.definitions.contexts import ToolContext
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.messages import Message, with_handles
from fsm_agent.values.stored_texts import SENT_BACK


def as_tool(review: Any, output: Any) -> Tool[..., Any]:
    """Return the tool that carries out a review.

    With no review, the tool passes every answer. A run needs that tool if its review was still pending when a
    deploy removed the option.
    """
    if hasattr(review, "as_tool"):
        made: Tool[..., Any] = review.as_tool(name="review")
        return made
    by_person = isinstance(review, Approval | list | tuple)
    if not (review is None or by_person or callable(review)):
        raise InvalidInput(f"review must be a function, an Agent or an Approval, not {data.brief(review)}")
    wanted = _parameter_count(review) if callable(review) else 0

    def judge(output: Any, ctx: ToolContext) -> Any:
        return review(*(output, ctx)[:wanted]) if wanted else None

    judge.__annotations__["output"] = output or str
    return Tool(judge, name="review", read_only=True, approval=review if by_person else False)


def _parameter_count(review: Callable[..., Any]) -> int:
    """Return 1 if the review function takes only the output, and 2 if it also takes the context."""
    needed = [
        each
        for each in functions.signature(review, "review")
        if each.default is each.empty and each.kind is not each.VAR_KEYWORD
    ]
    if len(needed) not in (1, 2) or any(each.kind is each.KEYWORD_ONLY for each in needed):
        raise InvalidInput("review must take the output, and may take a ToolContext after it")
    return len(needed)


def task(messages: Sequence[Message], output: Any) -> str:
    """Return the input of a reviewing agent. Steering messages and follow-ups count as part of the task."""
    asked = "\n\n".join(
        each.content
        for each in with_handles(messages)
        if each.author == "user" and not each.content.startswith(SENT_BACK)
    )
    return (
        f"Review the answer to a task. If it is good, reply with the one word {VERDICT}. If not, say what to "
        f"change.\n\nThe task:\n{asked}\n\nThe answer:\n{data.as_text(output)}"
    )
