"""Fake models and a fake clock, for testing agents with no API key and no waiting."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from fsm_agent.errors import InvalidInput
from fsm_agent.models.protocol import Reply, Request
from fsm_agent.runtime.hosts import call_off_loop
from fsm_agent.testing.strictness import note_use
from fsm_agent.values import data
from fsm_agent.values.files import File, FileRef, ref_of
from fsm_agent.values.messages import ToolCall
from fsm_agent.values.usage import Usage


def say(text: str, *files: File) -> Reply:
    """Return a reply that is text, and any files that the model has made."""
    return Reply(text=text, files=list(files))


def call(name: str, /, **args: Any) -> Reply:
    """Return a reply that calls one tool. A `File` or `FileRef` in an argument becomes its handle."""
    return Reply(calls=[ToolCall(name=name, args=_with_handles(args))])


def _with_handles(value: Any) -> Any:
    if isinstance(value, File | FileRef):
        return ref_of(value).handle
    if type(value) is dict:
        return {key: _with_handles(each) for key, each in value.items()}
    return list(map(_with_handles, value)) if type(value) is list else value


def together(*replies: Reply) -> Reply:
    """Return one reply that combines the calls, text and files of several."""
    return Reply(
        text="\n".join(reply.text for reply in replies if reply.text),
        calls=[made for reply in replies for made in reply.calls],
        files=[file for reply in replies for file in reply.files],
        usage=sum((reply.usage for reply in replies), Usage()),
    )


class FunctionModel:
    """A model that calls a sync or async function with each request. `requests` records them."""

    def __init__(self, function: Callable[[Request], Reply | Awaitable[Reply]]) -> None:
        self.function = function
        self.requests: list[Request] = []

    async def complete(self, request: Request) -> Reply:
        self.requests.append(request)
        reply: Reply = await call_off_loop(partial(self.function, request))
        return reply


class ScriptedModel(FunctionModel):
    """A model that gives its replies in order. It picks by `request.turn`, so it works across processes."""

    def __init__(self, replies: Iterable[Reply]) -> None:
        super().__init__(self._next)
        self.replies = list(replies)
        if wrong := [reply for reply in self.replies if not isinstance(reply, Reply)]:
            raise InvalidInput(
                f"make a script's replies with say, call or together, not {data.brief(wrong[0])}"
            )
        note_use(self.replies, 0)

    async def _next(self, request: Request) -> Reply:
        note_use(self.replies, request.turn + 1)
        if request.turn >= len(self.replies):
            raise InvalidInput(f"the script has {len(self.replies)} replies, and the run asked for one more")
        return self.replies[request.turn]


class FakeClock:
    """A clock for `Orchestrator(clock=)` that moves only when told to."""

    def __init__(self, start: datetime | None = None) -> None:
        self._now = start or datetime.now(UTC)

    def now(self) -> datetime:
        return self._now

    __call__ = now

    def advance(self, duration: data.Duration) -> None:
        self._now += duration if isinstance(duration, timedelta) else timedelta(seconds=duration)
