"""A run's messages as turns, in which each call stands beside its result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fsm_agent.values.files import FileRef
from fsm_agent.values.messages import BackgroundOutcome, Message, ToolCall


@dataclass(frozen=True)
class Turn:
    """A message from or to the agent. `number` counts the agent's replies, and is None for other messages."""

    number: int | None
    text: str
    calls: list[tuple[ToolCall, Message | None]]
    files: list[FileRef]
    outcome: BackgroundOutcome | None = None  # The message is a background call's, and not a person's.


class Totals(NamedTuple):
    turns: int
    calls: int
    failed_calls: int


def turns(messages: Sequence[Message]) -> list[Turn]:
    """Return the turns, oldest first."""
    results = {each.call_id: each for each in messages if each.role == "tool"}
    found, replies = [], 0
    for message in messages:
        if message.role == "assistant":
            replies += 1
            calls = [(call, results.get(call.id)) for call in message.calls]
            found.append(Turn(replies, message.content, calls, message.files))
        elif message.role == "user":
            found.append(to_the_agent(message))
    return found


def to_the_agent(message: Message) -> Turn:
    """Return the turn of a message to the agent. An outcome loses its heading, which is for the model."""
    text = message.content.partition("\n")[2] if message.outcome else message.content
    return Turn(None, text, [], message.files, message.outcome)


def failed(found: Sequence[Turn]) -> list[Turn]:
    """Return the turns that have a call that did not succeed, each with only those calls."""
    kept = (replace(turn, calls=[x for x in turn.calls if x[1] and x[1].is_error]) for turn in found)
    return [turn for turn in kept if turn.calls]


def totals(found: Sequence[Turn]) -> Totals:
    results = [result for turn in found for _, result in turn.calls]
    failed = sum(bool(each and each.is_error) for each in results)
    return Totals(sum(turn.number is not None for turn in found), len(results), failed)
