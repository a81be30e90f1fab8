"""Counting tokens, and shortening text and messages that have too many."""

import string
from collections.abc import Callable, Sequence

from fsm_agent.values import data
from fsm_agent.values.files import FileRef
from fsm_agent.values.masking import NO_SECRETS
from fsm_agent.values.messages import Message, ToolCall

_BYTE_CLASSES = bytes.maketrans(
    (string.ascii_lowercase + string.ascii_uppercase + string.digits).encode() + bytes(range(128, 256)),
    b"a" * 26 + b"A" * 26 + b"0" * 10 + b"u" * 128,
)
# A token ends early between these classes of byte, which alternate often in ids and base64.
_TOKEN_BOUNDARIES = b" 0", b"0a", b"a0", b"aA"
# A provider adds about this many tokens around the text, for the role and the ids.
_PER_MESSAGE, _PER_CALL = 6, 12
_OMITTED_ARGS = {"shortened": "too long to show"}


def estimate(text: str) -> int:
    """Return a high estimate of a text's tokens.

    Each byte counts as one token, except that spaces, small letters and non-ASCII bytes count as less.
    """
    kinds = text.encode(errors="replace").translate(_BYTE_CLASSES)
    cheap = kinds.count(b"a") + kinds.count(b" ") - sum(map(kinds.count, _TOKEN_BOUNDARIES))
    return len(kinds) - (7 * cheap + 2 * kinds.count(b"u")) // 10


class Sizes:
    """Measures and shortens messages, given functions that count a text's and a file's tokens."""

    def __init__(self, count: Callable[[str], int], count_file: Callable[[FileRef], int]) -> None:
        self.count, self._count_file = count, count_file
        self.secrets = NO_SECRETS  # A cut leaves no part of these.

    def of_file(self, file: FileRef) -> int:
        return self._count_file(file) + self.count(file.label)

    def of_files(self, messages: Sequence[Message]) -> int:
        return sum(self.of_file(file) for each in messages for file in each.files)

    def of(self, messages: Sequence[Message]) -> int:
        return sum(self._overhead(each) + sum(self._part_sizes(each)) for each in messages)

    def _overhead(self, message: Message) -> int:
        """Return the tokens that no cutting of text can save."""
        calls = sum(_PER_CALL + self.count(call.name) for call in message.calls)
        return _PER_MESSAGE + calls + sum(map(self.of_file, message.files))

    def _part_sizes(self, message: Message) -> list[int]:
        return [self.count(message.content), *(self.count(data.as_text(call.args)) for call in message.calls)]

    def clip(self, text: str, limit: int) -> str:
        """Return the text, with its middle replaced by a marker if it has more than `limit` tokens."""
        short, keep, excerpt = text, len(text), None
        while (size := self.count(short)) > limit:
            if not keep:
                return "[cut]"
            keep = max(0, min(keep - 1, int(keep * limit / size * 0.97)))
            excerpt = excerpt or self.secrets.excerpts(text)
            head, tail = excerpt(0, keep - keep // 4), excerpt(len(text) - keep // 4, len(text))
            short = f"{head}\n[… {len(text) - keep} characters cut …]\n{tail}"
        return short

    def shortened(self, messages: Sequence[Message], room: int) -> list[Message] | None:
        """Return the messages with their longest parts cut to one length, or None if no length fits."""
        parts = sorted(size for each in messages for size in self._part_sizes(each))
        left = room - sum(map(self._overhead, messages))
        if sum(parts) <= left:
            return list(messages)
        while parts and parts[0] * len(parts) <= left:
            left -= parts.pop(0)
        limit = left // max(len(parts), 1)
        while limit > 0:
            if self.of(result := [self._cut(each, limit) for each in messages]) <= room:
                return result
            limit = limit * 3 // 4
        return None

    def _cut(self, message: Message, limit: int) -> Message:
        content, *arguments = self._part_sizes(message)
        if max([content, *arguments]) <= limit:
            return message
        # `provider_data` describes the uncut message, so it is dropped.
        calls = [
            call.model_copy(update={"provider_data": None})
            if size <= max(limit, 16)
            else ToolCall(id=call.id, name=call.name, args=_OMITTED_ARGS)
            for call, size in zip(message.calls, arguments, strict=True)
        ]
        return message.model_copy(
            update={"content": self.clip(message.content, limit), "calls": calls, "provider_data": None}
        )
