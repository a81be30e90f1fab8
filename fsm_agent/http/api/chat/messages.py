"""A run's messages in the form of the AI SDK's `UIMessage`.

An exchange is a person's message with all that the agent did about it, which the SDK shows as one message
of several steps. Each step is a list of parts.

The reader may be a customer, so no part has an error's text, or who decides and why.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import urlencode

from fsm_agent.errors import InvalidInput
from fsm_agent.http.api.chat import notes
from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.files import FileRef
from fsm_agent.values.messages import Message, ToolCall, closed
from fsm_agent.values.runs import ENDED, Run
from fsm_agent.values.stored_texts import HANDED_OFF, is_send_back

Part = dict[str, Any]
Step = list[Part]

ERROR = "An error occurred."  # This stands for every error, as on the SDK's own server.
_WAITS_FOR = {
    "approval": "Waiting for approval.",
    "question": "Waiting for an answer.",
    "in_doubt": "Waiting for someone to check whether this happened.",
}
_ID = re.compile(r"(.+):([0-9]{1,9}):(?:user|assistant)")


class Place(NamedTuple):
    """Names an exchange by its run, and by its number in that run."""

    run_id: str
    number: int

    def id(self, role: str) -> str:
        return f"{self.run_id}:{self.number}:{role}"

    @classmethod
    def of(cls, message_id: str) -> "Place | None":
        """Return the place of a message whose id is the server's."""
        return cls(found[1], int(found[2])) if (found := _ID.fullmatch(message_id)) else None


@dataclass
class Exchange:
    asked: Message | None = None  # This is None if a background call's outcome began the run.
    messages: list[Message] = field(default_factory=list)


def exchanges(messages: Sequence[Message]) -> list[Exchange]:
    """Return a run's exchanges, without the answers that were sent back or the reasons for that."""
    found = [Exchange()]
    for message in map(notes.correction_as_outcome, messages):
        last = found[-1]
        if message.author != "user":
            last.messages.append(message)
        elif last.messages and _is_answer(last.messages[-1]) and is_send_back(message.content):
            last.messages.pop()
        elif last.asked or any(each.role == "assistant" for each in last.messages):
            found.append(Exchange(message))
        else:
            last.asked = message
    return found


def _is_answer(message: Message) -> bool:
    return message.role == "assistant" and not message.calls


def text_part(text: str, state: str = "done") -> Part:
    return {"type": "text", "text": text, "state": state}


def tool_call_id(run_id: str, call_id: str) -> str:
    """Return an id for the SDK, which needs one that is unique in the whole chat."""
    return f"call_{data.digest([run_id, call_id])[:24]}"


def part_id(run_id: str, action: Action) -> str:
    """Return the id of the tool part that stands for an action, in the messages of this run."""
    return tool_call_id(run_id, action.call_id if action.run_id == run_id else action.id)


@dataclass
class Shown:
    """What one person sees of a run. All of it is masked."""

    run_id: str
    messages: Sequence[Message]
    prefix: str  # The app is mounted under this path.
    output: str | None  # This is None unless the run is done.
    run: Run | None = None  # This is None once clean-up has left only the messages.
    waiting: Sequence[Action] = ()  # These are empty while the run is at work.
    theirs: frozenset[str] = frozenset()  # The person may settle the actions with these ids in the chat.
    decided: Mapping[str, Action] = field(default_factory=dict)  # These are approvals, by their call's id.
    reviewed: bool = False
    unread: Sequence[Message] = ()  # The model has yet to read these outcomes. A run at work has none here.
    # These are the `toolCallId` and the `input` of background calls, by the id of each call's own run.
    background: Mapping[str, Part] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.exchanges = exchanges(
            self.messages if self.run and self.run.state not in ENDED else closed(self.messages)
        )

    def ui_messages(self, undone: Sequence[tuple[str, Any]]) -> list[Part]:
        """`undone` has the tool and the arguments of each call that the run has taken back."""
        found: list[Part] = []
        for number, exchange in enumerate(self.exchanges):
            if exchange.asked:
                found.append(self.user_message(number, exchange.asked))
            parts = [part for step in self.steps(number) for part in ({"type": "step-start"}, *step)]
            # The last one may be empty. It says how the run stands, and keeps the place that a stream fills.
            if parts or number == len(self.exchanges) - 1:
                message_id, metadata = Place(self.run_id, number).id("assistant"), self.metadata()
                found.append({"id": message_id, "role": "assistant", "parts": parts, "metadata": metadata})
        for tool, args in undone:
            told = {"tool": tool, "status": "undone", "output": "", "input": _for_javascript(args)}
            found[-1]["parts"].append({"type": "data-outcome", "data": told})
        return found

    def user_message(self, number: int, message: Message) -> Part:
        parts = [*map(self._file, message.files), *[text_part(message.content)] * bool(message.content)]
        return {"id": Place(self.run_id, number).id("user"), "role": "user", "parts": parts}

    def metadata(self) -> Part:
        run = self.run
        return {"runId": run.id, "state": run.state.value, "error": run.error and ERROR} if run else {}

    def steps(self, number: int) -> list[Step]:
        """Return the steps of an exchange. One whose message is still queued has only what the run awaits."""
        if number >= len(self.exchanges):
            return [[self._notice(each, theirs=False) for each in self.waiting]] if self.waiting else []
        messages, is_last = self.exchanges[number].messages, number == len(self.exchanges) - 1
        results = {each.call_id: each for each in messages if each.role == "tool"}
        steps = [step for each in messages if (step := self._step(each, results))]
        if is_last and (self.waiting or self.unread):
            steps = steps or [[]]
            steps[-1] += [part for each in self.unread for part in self._step(each, {})]
            steps[-1] += self._waiting_parts({part.get("toolCallId") for part in steps[-1]})
        return [list(map(_for_javascript, step)) for step in steps]

    def _step(self, message: Message, results: Mapping[str | None, Message]) -> Step:
        if outcome := message.outcome:
            result = message.content.partition("\n")[2] if outcome.status == "done" else ""
            told = {"tool": outcome.tool, "status": outcome.status, "output": _output(result)}
            told |= self.background.get(outcome.run_id, {})
            return [{"type": "data-outcome", "data": told}, *map(self._file, message.files)]
        if message.role != "assistant":
            return []
        if (text := message.content if message.calls else self._accepted(message)) is None:
            return []
        returned = (ref for call in message.calls if call.id in results for ref in results[call.id].files)
        calls = (self._call(call, results.get(call.id)) for call in message.calls)
        return [
            *[text_part(text)] * bool(text),
            *map(self._file, message.files),
            *calls,
            *map(self._file, returned),
        ]

    def _accepted(self, answer: Message) -> str | None:
        """Return an answer's text, or None to hide it. The last is the output, which may be edited."""
        if answer is self.messages[-1]:
            return self.output
        return None if self.reviewed else answer.content  # A later message has overtaken this one's review.

    def _call(self, call: ToolCall, result: Message | None) -> Part:
        part = _tool_part(call.name, call_id := tool_call_id(self.run_id, call.id), call.args)
        if decided := self.decided.get(call.id):
            part["input"] = decided.args
        if not result:
            asks = (each for each in self.waiting if each.id in self.theirs)
            action = next((each for each in asks if part_id(self.run_id, each) == call_id), None)
            return _asking(part, action) if action else part
        if decided:
            part["approval"] = {"id": decided.id, "approved": decided.status == "approved"}
            if decided.status != "approved":
                return part | {"state": "output-denied"}
        elif notes.tells_of_an_edit(_as_data(result.content)):
            part["input"] = {}  # The call did not run with the model's arguments.
        if result.is_error:
            return part | {"state": "output-error", "errorText": ERROR}
        if result.content == HANDED_OFF:
            return part | {"state": "output-available", "preliminary": True, "output": {"background": True}}
        return part | {"state": "output-available", "output": _output(result.content)}

    def _waiting_parts(self, shown: set[str | None]) -> Step:
        """Return a notice for each action, and a tool part for those of theirs that no call stands for."""
        parts = []
        for action in self.waiting:
            theirs, call_id = action.id in self.theirs, part_id(self.run_id, action)
            if theirs and call_id not in shown:
                parts.append(_asking(_tool_part(action.tool, call_id, action.args), action))
            parts.append(self._notice(action, theirs=theirs))
        return parts

    def _notice(self, action: Action, *, theirs: bool) -> Part:
        told: Part = {"kind": action.kind, "tool": action.tool, "yours": theirs}
        if theirs:
            told |= {"text": action.prompt, "toolCallId": part_id(self.run_id, action)}
            told |= {"schema": action.json_schema} if action.kind == "question" else {}
        else:  # The prompt is left out, since a review's holds the answer that has yet to pass.
            told["text"] = _WAITS_FOR.get(action.kind, "Waiting.")
        return {"type": "data-action", "id": action.id, "data": told}

    def _file(self, ref: FileRef) -> Part:
        query = f"?{urlencode({'run_id': self.run_id})}" if self.run else ""
        url = f"{self.prefix}/api/files/{ref.digest}{query}"
        part = {"type": "file", "mediaType": ref.media_type, "url": url}
        return part | {"filename": ref.name} if ref.name else part


def _tool_part(name: str, call_id: str, args: Any) -> Part:
    # `providerExecuted` tells the SDK that the call is not the browser's to make.
    part = {"type": f"tool-{name}", "toolCallId": call_id, "input": args}
    return part | {"state": "input-available", "providerExecuted": True}


def _asking(part: Part, action: Action) -> Part:
    if action.kind == "question":
        return part | {"providerExecuted": False}
    # An approver sees the arguments that will run, which may differ from those that the model wrote.
    return part | {"state": "approval-requested", "input": action.args, "approval": {"id": action.id}}


def _for_javascript(value: Any) -> Any:
    """Return JSON data with text for each integer that JavaScript would round unnoticed."""
    if isinstance(value, dict):
        return {key: _for_javascript(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_for_javascript, value))
    return str(value) if isinstance(value, int) and abs(value) >= 2**53 else value


def _output(result: str) -> Any:
    return notes.removed(_as_data(notes.removed(result)))


def _as_data(result: str) -> Any:
    if result[:1] in ("{", "["):
        with suppress(InvalidInput):
            return data.parse(result, "the result")
    return result
