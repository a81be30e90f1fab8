"""What a client is told about a call. A model reads these texts, so each says what to do next."""

import re
from typing import Any

from mcp import types
from pydantic import ValidationError

from fsm_agent import wording
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.gateway.repeats import LONG_AGO
from fsm_agent.values import data, policy, results
from fsm_agent.values.runs import Outcome

ENDED = "done", "rejected", "failed"
_ERROR_CLASS = re.compile(r"^(McpError|Unreachable|InDoubt): ")
_ENDINGS = {"done": "has happened", "rejected": "was not run", "failed": "has failed"}
_REMOVED = (
    "This call was asked for earlier and {}. Its record is gone. A further request would be a new call."
)
_CALL_AGAIN = "call this tool again with exactly the same arguments"


def text(message: str, *, is_error: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=message)], is_error=is_error)


def _when(timestamp: float) -> str:
    return f"{data.instant(timestamp):%Y-%m-%d %H:%M:%S} UTC"


def about_last_run(last_ran: float | None) -> str:
    """Return what an approver is told about an earlier call with the same client, tool and arguments."""
    if last_ran == LONG_AGO:
        return "The same call has run before."
    return f"The same call last ran at {_when(last_ran)}." if last_ran else ""


def status(run: Checkpoint, outcome: Outcome, inbox: str | None) -> str:
    """Return in words where a call stands that has not ended."""
    if outcome.status == "running":
        return "This call is running."
    if not outcome.pending:
        when = (
            "once a person lifts their hold on it" if run.head.held else "as soon as its server can take it"
        )
        return f"This call has not run yet, and will run {when}."
    action = outcome.pending[0]
    link = wording.link(inbox, action)
    where = f" at {link}" if link else f" in the fsm-agent inbox, as action {action.id}"
    if outcome.status == "in_doubt":
        return f"This call may or may not have happened ({_error(outcome)}). A person has to check it{where}."
    needs = policy.outstanding(action).replace(" but the starter", "")
    who = "" if needs == "anyone" else f" It needs: {needs}."
    return f"This call has not run. It waits for a person to approve it{where}.{who}"


def not_ended(
    run: Checkpoint, outcome: Outcome, inbox: str | None, *, promises_structure: bool
) -> types.CallToolResult:
    """Return the answer for a call that goes on. Clients discard a success that lacks its structure."""
    if outcome.status == "in_doubt":
        advice = f"Do not make it in any other way. To learn what they found, {_CALL_AGAIN}."
    else:
        advice = f"Tell the user. To get its result, {_CALL_AGAIN}; it will not run twice."
    return text(
        f"{status(run, outcome, inbox)} {advice}", is_error=outcome.status == "in_doubt" or promises_structure
    )


def ended(
    run: Checkpoint, outcome: Outcome, output: Any, *, promises_structure: bool, say_when: bool = False
) -> types.CallToolResult:
    """Return the server's own result if there is one, followed by anything else that the model must know."""
    if not run.head.created_at:  # Clean-up has removed the call.
        return text(
            _REMOVED.format(_ENDINGS[outcome.status]), is_error=outcome.status != "done" or promises_structure
        )
    result = _stored_result(output) if outcome.status != "rejected" else None
    if outcome.status == "rejected":
        result = text(f"The call was not run. {outcome.error}", is_error=True)
    elif outcome.status == "failed" and not (result and result.is_error):
        result = text(_error(outcome) or "The call failed.", is_error=True)
    elif not result:
        # A person has resolved a doubt, or the result was too large to store.
        said = "" if run.output is None else f" {data.as_text(run.output)}"
        said = " Its result is too large to pass on." if results.OUTLINE_NOTE in said else said
        result = text(f"The call has happened. Do not repeat it.{said}", is_error=promises_structure)
    assert result and run.head.submission
    notes = [run.head.submission.edit] if run.head.submission.edit else []
    if say_when:
        notes.append(
            f"This is the outcome of the same call, which was asked for earlier and ended at "
            f"{_when(run.head.updated_at)}. A further request would be a new call."
        )
    result.content += [types.TextContent(text=f"[{note}]") for note in notes]
    return result


def _error(outcome: Outcome) -> str:
    return _ERROR_CLASS.sub("", outcome.error or "")


def _stored_result(output: Any) -> types.CallToolResult | None:
    try:
        return types.CallToolResult.model_validate(output, by_name=False)
    except ValidationError:
        return None
