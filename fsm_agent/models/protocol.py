"""The request that a run sends its model, the reply that it gets, and the `Model` protocol."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Protocol, runtime_checkable

from pydantic import Field

from fsm_agent.values.data import Value
from fsm_agent.values.files import File, FileRef, unknown_file
from fsm_agent.values.messages import Message, ToolCall
from fsm_agent.values.usage import Usage, fits_one_call


class ToolSpec(Value):
    """A `ToolSpec` describes one tool to the model."""

    name: str
    description: str
    json_schema: dict[str, Any]


def _discard(text: str) -> None:
    """Ignore streamed text. This is the default `emit`, for a request that no run has made."""


class Request(Value):
    """A request holds what the model is asked. `turn` is how many replies the run has had.

    A model that streams passes each piece of text to `emit`, which hands it to `watch`. `cache` is False if
    no later request will begin like this one, so that caching the prompt would be a wasted cost.

    `file(ref)` gives each file of the messages. A message's text already has a line with each file's handle.
    """

    instructions: str = ""
    messages: list[Message]
    tools: list[ToolSpec] = Field(default_factory=list)
    turn: int = 0
    cache: bool = True
    emit: Callable[[str], None] = Field(default=_discard, exclude=True, repr=False)
    files: Mapping[FileRef, File] = Field(default_factory=dict, exclude=True, repr=False)

    def file(self, ref: FileRef) -> File:
        """Return a file of one of the request's messages. A custom model gets it with its bytes read."""
        if ref not in self.files:
            raise unknown_file(ref.digest)
        return self.files[ref]


class Reply(Value):
    """A reply holds what the model said. A reply with no calls is the run's answer."""

    text: str = ""
    calls: list[ToolCall] = Field(default_factory=list)
    usage: Usage = Field(default_factory=Usage)
    provider_data: dict[str, Any] | None = None
    files: list[File] = Field(default_factory=list)  # The model has made these, as an image model does.


class ProviderReply(Reply):
    """A provider's reply may have calls that did not arrive intact. `unusable` says why, by call index."""

    unusable: dict[int, str]


def usage_of(error: BaseException) -> Usage | None:
    """Return the usage of a failed reply, which a model reports as the `usage` of its exception."""
    usage = getattr(error, "usage", None)
    return usage if isinstance(usage, Usage) and fits_one_call(usage) else None


@runtime_checkable
class Model(Protocol):
    """A model is any object with a sync or async `complete` method.

    `complete` raises `ModelUnavailable` for a transient fault. Any other exception fails the run. A model
    whose provider caches prompts may set `stable_prefix = True`: its instructions and tools are then the same
    in every stage, and its messages only grow at their end.
    """

    def complete(self, request: Request) -> Reply | Awaitable[Reply]: ...
