"""What a message says about an action. All of it is plain text, with hidden characters spelled out."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from fsm_agent import wording
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, files, policy
from fsm_agent.values.actions import Action

MOST_SHOWN = 3000  # A message shows a prompt and arguments of up to this many characters together.
_LONGEST_TITLE = 200  # A prompt that cannot be shown in full is cut to this length.
_LONGEST_NOTE = 400
_LIKE_JSON = re.compile(r'(null|true|false)$|["\[{]')
_ASKS = {"approval": "Approval needed", "question": "Answer needed", "in_doubt": "Needs checking"}


@dataclass(frozen=True)
class Content:
    status: str  # For example, "Approval needed" or "Approved by dana".
    title: str
    arguments: list[tuple[str, str]]  # These are all of the call's arguments, or none.
    notes: list[str]
    link: str | None
    complete: bool  # The message shows the whole prompt and all arguments of an approval, and none is a file.

    @property
    def subject(self) -> str:
        """One line, for a mail's subject or a notification."""
        return data.clip(" ".join(f"{self.status}: {self.title}".split()), _LONGEST_TITLE)


def describe(action: Action, inbox: str | None, *, brief: bool = False) -> Content:
    """Return the message about a masked action. With `brief`, its arguments count as too long to show."""
    args = files.replaced(action.args, lambda ref: wording.file(ref) if ref in action.files else None)
    arguments = [(_name(name), _value(value)) for name, value in args.items()]
    left_out = ""
    if brief or len(action.prompt) + sum(len(name + value) for name, value in arguments) > MOST_SHOWN:
        left_out = "The details are too long to show here."
    elif wording.hides_something([action.prompt, action.args]):
        left_out = "The details hold characters that are normally invisible, so they are not shown here."
    is_approval = action.kind == "approval"
    complete = is_approval and not left_out
    notes = [left_out * is_approval, _files(action), *_background(action), *_progress(action)]
    return Content(
        status=_clipped(status(action), _LONGEST_TITLE),
        title=_clipped(wording.title(action), 2 * MOST_SHOWN if complete else _LONGEST_TITLE),
        arguments=arguments if complete else [],
        notes=[_clipped(" ".join(each.split()), _LONGEST_NOTE) for each in notes if each],
        link=wording.link(inbox, action),
        complete=complete and not action.files,
    )


def status(action: Action) -> str:
    """Say in a few words what the action needs, or what became of it."""
    if action.status == "pending":
        return "Still waiting" if action.escalated_at else _ASKS[action.kind]
    if action.status == "expired":
        return "Time ran out"
    if action.status == "approved":
        voters = [each.by for each in action.decisions if each.by]
        voters += [f"{each.by} (standing approval)" for each in action.standing]
        changed = ", with changes" * (action.proposed_args is not None)
        return "Approved" + f" by {' and '.join(voters)}" * bool(voters) + changed
    if action.replaced_by:
        return "Replaced by a new request"
    declined = action.status == "rejected" and action.kind == "question"
    verb = "Declined" if declined else wording.label(action.status)
    return f"{verb} by {action.closed_by}" if action.closed_by else verb


def inbox_address(given: object) -> str:
    """Return the inbox's checked address, with no slash at its end."""
    with suppress(ValueError):
        if isinstance(given, str) and given.isprintable() and " " not in given:
            parts = urlsplit(given)
            if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
                return given.rstrip("/")
    raise InvalidInput("inbox must be an http:// or https:// address with no query")


def _files(action: Action) -> str:
    """Say where the call's files are. A message never has their bytes."""
    if not action.files or action.status != "pending":
        return ""
    some = "a file" if len(action.files) == 1 else f"{len(action.files)} files"
    return f"This comes with {some}, which only the inbox shows."


def _background(action: Action) -> list[str]:
    """Return sentences on where the action comes from, and what it would do."""
    origin = wording.origin(action) + (f", for the tenant “{action.tenant}”" if action.tenant else "")
    notes = [f"{origin}."]
    # An author's prompt need not name the tool, and an approver should know it.
    if action.kind == "approval" and wording.title(action) == action.prompt:
        notes.insert(0, f"This is a call of {wording.quoted(action, 'the undo of ')}.")
    if action.move and action.kind == "approval":
        source, dest = map(wording.label, (action.move.source, action.move.dest))
        notes.append(f"Approval moves the work from “{source}” to “{dest}”.")
    if action.labels:
        notes.append("Labels: " + ", ".join(f"{name}={value}" for name, value in action.labels.items()))
    if action.rationale.strip():
        notes.append(f"The reason given: {action.rationale}")
    return notes


def _progress(action: Action) -> list[str]:
    """Return sentences on who may settle the action and by when, or on why it closed."""
    if action.status != "pending":
        because = None if action.replaced_by else action.closed_because
        return [f"{'Finding' if action.status == 'resolved' else 'Comment'}: {because}"] if because else []
    notes = [f"This is for {' or '.join(action.to)}."] if action.to else []
    if action.kind == "approval":
        notes += [f"{each.by} has signed." for each in action.decisions]
        notes += [f"A standing approval by {each.by} counts towards it." for each in action.standing]
        notes.append(f"To sign: {policy.outstanding(action)}.")
    for at, rule in policy.escalations(action):
        if action.escalated_at and at <= action.escalated_at:
            notes.append(f"Now {' or '.join(rule.escalate_to)} may decide too.")
    if action.expires_at:
        notes.append(f"Due by {wording.utc_time(action.expires_at)}.")
    return notes


def _clipped(text: str, most: int) -> str:
    return data.clip(wording.reveal_hidden(text[: most + 1]), most)


def _name(name: str) -> str:
    return name if name.isidentifier() else data.dumps(name)


def _value(value: Any) -> str:
    """Return text as it is, and anything else as JSON. Text that could be misread is quoted too."""
    if isinstance(value, str) and value and value == value.strip() and not _LIKE_JSON.match(value):
        return value
    return json.dumps(value, ensure_ascii=False)
