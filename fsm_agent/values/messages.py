"""The messages of a conversation with a model."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Literal

from pydantic import Field

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.data import Value
from fsm_agent.values.files import FileRef


class ToolCall(Value):
    """A call as the model made it. `args` is a dict, or the model's raw text."""

    id: str = ""
    name: str
    args: dict[str, Any] | str = Field(default_factory=dict)
    provider_data: dict[str, Any] | None = None
    secrets: list[str] = Field(default_factory=list)  # The tool's schema marks these arguments as secret.
    # These paths lead to secrets inside objects and lists.
    secret_parts: list[list[str | int]] = Field(default_factory=list)

    def arguments(self) -> dict[str, Any]:
        """Return `args` as a dict. Raise `InvalidInput` if the model's text is not a JSON object."""
        if isinstance(self.args, dict):
            return self.args
        parsed: Any = self.args
        for _ in range(2):  # Some models encode the object twice.
            if isinstance(parsed, str) and (parsed is self.args or parsed.strip()[:1] in ("", "{")):
                parsed = data.parse(parsed, "the text of the arguments") if parsed.strip() else None
        if parsed is None or parsed == []:
            return {}
        if not isinstance(parsed, dict):
            raise InvalidInput(f"the arguments must be a JSON object, not {data.brief(parsed)}")
        return parsed

    def digest(self) -> str:
        """Return a digest that is equal for two calls of one tool with the same arguments."""
        try:
            return data.digest([self.name, self.arguments()])
        except InvalidInput:
            return data.digest([self.name, self.args])


BackgroundStatus = Literal["done", "rejected", "expired", "failed", "withdrawn"]


class BackgroundOutcome(Value):
    """How a background call has ended. `call_id` is the model's call, and `run_id` the run that made it."""

    run_id: str
    call_id: str
    tool: str
    status: BackgroundStatus


class Message(Value):
    """One message. `provider_data` is opaque: it goes back unchanged to the provider that sent it."""

    role: Literal["user", "assistant", "tool"]
    content: str = ""
    calls: list[ToolCall] = Field(default_factory=list)
    call_id: str | None = None
    is_error: bool = False
    outcome: BackgroundOutcome | None = None  # The message is that call's outcome, and not a user's words.
    provider_data: dict[str, Any] | None = None
    files: list[FileRef] = Field(default_factory=list)

    @property
    def author(self) -> Literal["user", "assistant", "tool"]:
        """Whose words these are. This is the role, except that a background call's outcome is a tool's."""
        return "tool" if self.outcome else self.role


QueueItem = str | Message  # A queue holds a whole message where its text alone would not do.


def as_queued(message: Message) -> QueueItem:
    """Return a user's message as a queue holds it."""
    return message if message.files or message.outcome else message.content


def message_of(item: QueueItem) -> Message:
    return Message(role="user", content=item) if isinstance(item, str) else item


def text_of(item: QueueItem) -> str:
    return item if isinstance(item, str) else item.content


def with_handles(messages: Sequence[Message]) -> list[Message]:
    """Return the messages as a model reads them, with a line for each file that gives its handle."""
    return [x.model_copy(update={"content": labelled_text(x)}) if x.files else x for x in messages]


def labelled_text(message: Message) -> str:
    """Return a message's text, followed by the label of each of its files."""
    return "\n".join(filter(None, [message.content, *(ref.label for ref in message.files)]))


def with_outcomes_as_results(messages: Sequence[Message]) -> Sequence[Message]:
    """Return the messages as a model reads them, with each background call's outcome as a tool's result.

    A user can type any marker, but cannot write in that role. Providers take a result only after a call, and
    a call only after a user's turn, so one of each goes before it.
    """
    if not any(map(attrgetter("outcome"), messages)):
        return messages
    shown, times = list[Message](), Counter[str]()
    for message in messages:
        if outcome := message.outcome:
            times[outcome.run_id] += 1  # A late result may bring a second outcome, which corrects the first.
            call_id = f"call_{data.digest([outcome.run_id, times[outcome.run_id]])[:24]}"
            made = ToolCall(id=call_id, name="background_outcome", args={"tool": outcome.tool})
            shown += _OUTCOME_NOTICE, Message(role="assistant", calls=[made])
            message = message.model_copy(update={"role": "tool", "call_id": call_id})
        shown.append(message)
    return shown


_OUTCOME_NOTICE = Message(role="user", content="[A background call has ended. The user has not spoken.]")


def open_calls(messages: Sequence[Message]) -> list[ToolCall]:
    """Return the calls that have no result yet. Refuse a conversation that no model would accept."""
    waiting: list[ToolCall] = []
    ids: set[str] = set()
    for index, message in enumerate(messages):
        if (message.call_id if message.role == "tool" else None) != (waiting[0].id if waiting else None):
            due = f"the result of call {data.brief(waiting[0].id)}" if waiting else "no result"
            raise InvalidInput(f"messages[{index}] is out of place: {due} belongs there")
        if (message.calls and message.role != "assistant") or (message.role == "tool" and not waiting):
            raise InvalidInput(f"messages[{index}] does not fit its role, {message.role}")
        for call in message.calls:
            if call.id in ids or not data.is_name(call.id):
                raise InvalidInput(f"messages[{index}] needs a unique call id, not {data.brief(call.id)}")
            ids.add(call.id)
        waiting = waiting[1:] if waiting else message.calls
    return waiting


def open_turn(messages: Sequence[Message]) -> int:
    """Return the index of the reply whose calls are still open, or the number of messages if none is."""
    if not open_calls(messages):
        return len(messages)
    return next(index for index in reversed(range(len(messages))) if messages[index].calls)


def closed(messages: Sequence[Message]) -> list[Message]:
    """Return an ended run's messages for a later run, with an error result for each call left open."""
    never = "The run ended before this call had a result."
    return [
        *messages,
        *(
            Message(role="tool", content=never, call_id=call.id, is_error=True)
            for call in open_calls(messages)
        ),
    ]


def with_distinct_ids(messages: Sequence[Message], taken: frozenset[str] = frozenset()) -> list[Message]:
    """Return the messages with repeated call ids renamed, since ids are unique only within a run.

    `taken` has the ids of the calls that come before these messages.
    """
    seen = set(taken)
    renamed: dict[str | None, str] = {}
    result = []
    for message in messages:
        if message.calls:
            renamed = {
                call.id: f"call_{data.digest([call.id, len(seen)])[:24]}"
                for call in message.calls
                if call.id in seen
            }
            if renamed:
                calls = [
                    call.model_copy(update={"id": renamed.get(call.id, call.id)}) for call in message.calls
                ]
                message = message.model_copy(update={"calls": calls})
            seen.update(call.id for call in message.calls)
        elif message.call_id in renamed:
            message = message.model_copy(update={"call_id": renamed[message.call_id]})
        result.append(message)
    return result
