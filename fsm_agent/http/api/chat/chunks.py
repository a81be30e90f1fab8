"""The chunks of the AI SDK's UI message stream that turn a client's copy of a message into the latest."""

from collections.abc import Iterator, Sequence

from fsm_agent.http.api.chat.messages import Part, Step

_TEXT_ID = {"id": "text"}  # A step has at most one text.


class ClientCopy:
    """What a client has of one message. Only its last step can change, since the SDK can reset no other."""

    def __init__(self, steps: int = 0) -> None:
        """`steps` is how many the client has already. Its last is sent anew, whatever it holds."""
        self._count = steps
        self._last: Step | None = None

    def change_to(self, steps: Sequence[Step]) -> Iterator[Part]:
        if self._count:
            wanted = steps[self._count - 1] if self._count <= len(steps) else []
            additions = None if self._last is None else _additions(self._last, wanted)
            yield from [{"type": "reset-step"}, *_step_chunks(wanted)] if additions is None else additions
            self._last = wanted
        for step in steps[self._count :]:
            yield from self.finish()
            yield from ({"type": "start-step"}, *_step_chunks(step))
            self._count, self._last = self._count + 1, step

    def finish(self) -> list[Part]:
        return [{"type": "finish-step"}] if self._count else []


def _additions(old: Step, new: Step) -> list[Part] | None:
    """Return the chunks that make one step of another, or None if something must be taken back."""
    if len(old) > len(new):
        return None
    found = []
    for before, after in zip(old, new, strict=False):
        sent, chunks = _chunks(before), _chunks(after)
        if chunks[: len(sent)] == sent:
            found += chunks[len(sent) :]
        elif before.get("state") == "streaming" and after.get("text", "").startswith(before["text"]):
            found += _chunks(after | {"text": after["text"][len(before["text"]) :]})[1:]
        else:
            return None
    return found + _step_chunks(new[len(old) :])


def _step_chunks(step: Step) -> list[Part]:
    return [chunk for part in step for chunk in _chunks(part)]


def _chunks(part: Part) -> list[Part]:
    if part["type"] == "text":
        ending = [{"type": "text-end"}] * (part["state"] == "done")
        chunks = {"type": "text-start"}, {"type": "text-delta", "delta": part["text"]}, *ending
        return [each | _TEXT_ID for each in chunks]
    return list(_tool_chunks(part)) if part["type"].startswith("tool-") else [part]


def _tool_chunks(part: Part) -> Iterator[Part]:
    call = {"toolCallId": part["toolCallId"]}
    given = {name: part[name] for name in ("input", "providerExecuted")}
    yield {"type": "tool-input-available", "toolName": part["type"].removeprefix("tool-"), **call, **given}
    if approval := dict(part.get("approval", ())):
        named = {"approvalId": approval.pop("id")}
        yield {"type": "tool-approval-request", **named, **call}
        if approval:
            yield {"type": "tool-approval-response", **named, **approval}
    if part["state"].startswith("output-"):
        result: Part = {name: part[name] for name in ("output", "preliminary", "errorText") if name in part}
        yield {"type": f"tool-{part['state']}", **call, **result}
