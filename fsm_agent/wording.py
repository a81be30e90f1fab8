"""The wording of actions for people, which the inbox, Slack and mail share. All of it is plain text."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from decimal import ROUND_DOWN, localcontext
from typing import Any
from urllib.parse import quote

from fsm_agent.diagram.text import visible
from fsm_agent.values import policy
from fsm_agent.values.actions import UNDO_ID, Action, Doubt
from fsm_agent.values.files import FileRef
from fsm_agent.values.records import submitted_tool
from fsm_agent.values.runs import Run
from fsm_agent.values.usage import Usage

_UNUSUAL = re.compile(r"[^ -~\n\t]")
# These characters are letters or marks by category, but are drawn as nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U000e0100-\U000e01ef]")
# Other scripts and emoji need these characters. After ASCII they can only hide something.
_JOINING = re.compile("[\u200c\u200d\ufe00-\ufe0f]")
_FILE_KINDS = {
    "application/pdf": "PDF document",
    "image/png": "PNG image",
    "image/jpeg": "JPEG image",
    "image/gif": "GIF image",
    "image/webp": "WebP image",
    "image/svg+xml": "SVG image",
    "text/plain": "Text file",
    "text/csv": "CSV table",
    "text/html": "Web page",
    "application/zip": "ZIP archive",
    "application/octet-stream": "Unknown type",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "Word document",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "Excel workbook",
}


def _hides(match: re.Match[str]) -> bool:
    char, before = match[0], match.string[max(match.start() - 1, 0) : match.start()]
    if _JOINING.match(char):
        return before.isascii() or bool(_JOINING.match(before) and before + char != "\ufe0f\u200d")
    return visible(char) != char or bool(_BLANK.match(char))


def hidden_characters(text: str) -> Iterator[re.Match[str]]:
    """Yield a match for each character that acts or hides instead of showing."""
    return filter(_hides, _UNUSUAL.finditer(text))


def reveal_hidden(text: str) -> str:
    """Return the text with hidden characters as `[U+XXXX]`, for places that allow no markup."""
    lines = text.replace("\r\n", "\n")
    return _UNUSUAL.sub(lambda found: f"[U+{ord(found[0]):04X}]" if _hides(found) else found[0], lines)


def hides_something(value: Any) -> bool:
    if isinstance(value, dict | list):
        return any(map(hides_something, [*value, *value.values()] if isinstance(value, dict) else value))
    return isinstance(value, str) and reveal_hidden(value) != value.replace("\r\n", "\n")


def link(inbox: str | None, action: Action) -> str | None:
    """Return the address of an action's page, if that of the inbox is known."""
    return inbox and f"{inbox}/actions/{quote(action.id, safe='')}"


def label(name: str) -> str:
    return sentence(name.replace("_", " ").strip() or name)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(action: Action, undo: str = "") -> str:
    """Return the action's tool name in quotes. For an undo, return `undo` and the name of the undone tool."""
    if action.call_id.startswith(UNDO_ID):
        return f"{undo}“{label(action.tool.removeprefix('undo_'))}”"
    return f"“{label(action.tool)}”"


def origin(action: Action) -> str:
    """Say where an action comes from."""
    if not (tool := submitted_tool(action.agent)):
        part = f", as a branch of “{label(action.branch.tool)}”" if action.branch else ""
        return f"From the agent “{action.agent}”{part}"
    by = f" by {action.started_by}" if action.started_by else ""
    return f"Submitted{by}" + (f" through “{tool.source}”" if tool.source else "")


def background_tool(run: Run) -> str:
    """Return the tool of a background call's own run. No other run of a session begins with a call."""
    first = run.messages[0] if run.messages and run.session_id else None
    return first.calls[0].name if first and first.calls else ""


def doubt(action: Action) -> Doubt:
    """Return the action's doubt. A snapshot that was written by hand may have only the prompt."""
    return action.doubt or Doubt(about="call", reason=action.prompt)


def title(action: Action) -> str:
    """Return the action's heading: the author's prompt, or plainer words for the library's own."""
    if action.kind == "in_doubt":
        name = quoted(action)
        return {
            "call": f"Did {name} go through?",
            "undo": f"Was {name} undone?",
            "failed_undo": f"{name} {'still ' * (doubt(action).attempts > 1)}could not be undone",
            "late_result": f"A late result of {name} contradicts what was found",
        }[doubt(action).about]
    if action.kind == "child":
        return f"{'An' if submitted_tool(action.agent) else 'Another'} agent is working on this"
    return f"Approve “{label(action.tool)}”?" if action.prompt == f"Run {action.tool}?" else action.prompt


def file_title(ref: FileRef) -> str:
    return ref.name or "A file with no name"


def file_kind(ref: FileRef) -> str:
    return _FILE_KINDS.get(ref.media_type, ref.media_type)


def file_size(ref: FileRef) -> str:
    if ref.size < 1024:
        return f"{ref.size} byte{'s' * (ref.size != 1)}"
    return f"{ref.size / 1024:.0f} KB" if ref.size < 1000 * 1024 else f"{ref.size / 2**20:.1f} MB"


def file(ref: FileRef) -> str:
    """Name a file in words, as in "invoice.pdf (PDF document, 48 KB)"."""
    return f"{file_title(ref)} ({file_kind(ref)}, {file_size(ref)})"


def token_counts(*usages: Usage) -> list[str]:
    """Return the input, cached and output tokens of these usages together."""
    total = sum(usages, Usage())
    return [f"{count:,}" for count in (total.input_tokens, total.cached_tokens, total.output_tokens)]


def cost(*usages: Usage) -> str:
    """Return the cost of these usages together. One under a dollar has four decimal places or more."""
    known = sum(usages, Usage()).known_cost
    places = max(4, 1 - known.adjusted()) if 0 < known < 1 else 2
    if all(each.cost is not None for each in usages):
        return f"${known:,.{places}f}"
    with localcontext(rounding=ROUND_DOWN):
        return f"at least ${known:,.{places}f}" if known else "unknown"


def utc_time(at: datetime) -> str:
    at = at.astimezone(UTC)
    return f"{at.day} {at:%b %Y, %H:%M} UTC"


def why_not(action: Action, refusal: policy.Refusal) -> str:
    """Tell a person why they may not settle the action, without the ids in the refusal's own message."""
    match refusal.cause:
        case "wrong_kind":
            return "Nobody needs to do anything here. The run goes on by itself."
        case "expired":
            return "Time ran out."
        case "already_voted":
            return "You have signed. It now waits for someone else."
        case "not_addressed":
            return f"This is for {' or '.join(action.to)}, so you cannot settle it."
        case "starter":
            return "You started this, so someone else must decide."
        case "requester":
            return "You had a part in asking for this, so someone else must decide."
    if action.kind == "in_doubt":
        return "This is for someone who could have approved it, or for an operator."
    if any(rule.people or rule.routed for rule in action.policy):
        return "You are not among those who may decide this."
    return "You do not have a role that may decide this."
