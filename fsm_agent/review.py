"""An agent's `review`, as the tool that a run calls with its answer."""

from typing import Any

from fsm_agent import by_name
from fsm_agent.approval import Approval
from fsm_agent.contexts import ToolContext
from fsm_agent.core import data
from fsm_agent.core.reviewing import VERDICT
from fsm_agent.errors import InvalidInput
from fsm_agent.tools import Tool


def as_tool(review: Any, output: Any) -> Tool[..., Any]:
    """With no review, a tool that passes anything: one that a deploy has removed may still be pending."""
    if hasattr(review, "as_tool"):
        made: Tool[..., Any] = review.as_tool(name="review")
        return made
    by_person = isinstance(review, Approval | list | tuple)
    if not (review is None or by_person or callable(review)):
        raise InvalidInput(f"review must be a function, an Agent or an Approval, not {data.brief(review)}")
    wanted = (
        sum(each.default is each.empty for each in by_name.signature(review, "review"))
        if callable(review)
        else 0
    )
    if callable(review) and not wanted:
        raise InvalidInput("review must take the output, and may take a ToolContext after it")

    def judge(output: Any, ctx: ToolContext) -> Any:
        return review(*(output, ctx)[:wanted]) if wanted else None

    judge.__annotations__["output"] = output or str
    return Tool(judge, name="review", read_only=True, approval=review if by_person else False)


def task(asked: Any, output: Any) -> str:
    """What a reviewing agent is told."""
    return (
        f"Review the answer to a task. If it is good, reply with the one word {VERDICT}. If not, say what to "
        f"change.\n\nThe task:\n{data.as_text(asked)}\n\nThe answer:\n{data.as_text(output)}"
    )
