"""The conversation with a model."""

from typing import Any, Literal

from pydantic import Field

from fsm_agent.core.data import Value


class ToolCall(Value):
    """A call as the model made it. `args` is a dict, or the model's raw text."""

    id: str = ""
    name: str
    args: dict[str, Any] | str = Field(default_factory=dict)
    provider_data: dict[str, Any] | None = None


class Message(Value):
    """One message. `provider_data` is opaque: it goes back unchanged to the provider that sent it."""

    role: Literal["user", "assistant", "tool"]
    content: str = ""
    calls: list[ToolCall] = Field(default_factory=list)
    call_id: str | None = None
    is_error: bool = False
    provider_data: dict[str, Any] | None = None


class Usage(Value):
    """Tokens, as the provider counted them."""

    input_tokens: int = Field(default=0, ge=0)
    output_tokens: int = Field(default=0, ge=0)

    @property
    def total_tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
        )
