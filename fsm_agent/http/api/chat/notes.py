"""The notes that a run writes for its model. They name people and give reasons, so a chat shows none."""

import re
from typing import Any

from fsm_agent.values.messages import BackgroundOutcome, Message
from fsm_agent.values.stored_texts import is_send_back, read_correction

_EDIT = re.compile(r"\n\n\[A person \(.*?\) changed .*\Z")
_RESOLVED = re.compile(r"\AThe call's outcome was lost\. A person \(.*\Z")


def removed(result: Any) -> Any:
    """Return a result without notes. That of a parallel call has them inside its branches' results."""
    if isinstance(result, dict):
        return {key: removed(each) for key, each in result.items()}
    return _RESOLVED.sub("", _EDIT.sub("", result)) if isinstance(result, str) else result


def tells_of_an_edit(result: Any) -> bool:
    texts = result.values() if isinstance(result, dict) else [result]
    return any(isinstance(each, str) and _EDIT.search(each) for each in texts)


def correction_as_outcome(message: Message) -> Message:
    """Return a note that corrects a result as that call's outcome, and any other message as it is."""
    if message.author != "user" or not (found := read_correction(message.content)):
        return message
    tool, happened = found
    outcome = BackgroundOutcome(run_id="", call_id="", tool=tool, status="done" if happened else "failed")
    return Message(role="user", outcome=outcome)


def escaped(text: str) -> str:
    """Return a person's text, with a space before it if it would be taken for a note."""
    return f" {text}" if read_correction(text) or is_send_back(text) else text
