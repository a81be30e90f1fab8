"""A text with one layer of its escapes undone, so that a secret can be found however it was quoted.

Each HTTP client percent-encodes a different set of characters, and an error may quote a text that is quoted
already. So the forms that a secret can take are too many to list.
"""

import json
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

Span = tuple[int, int]

# Each pattern matches the escape of one character.
_PERCENT = re.compile(
    r"""
    %[0-7][\da-f]
    | %[cd][\da-f] %[89ab][\da-f]  # UTF-8 takes two, three or four bytes for any other character.
    | %e[\da-f] (?:%[89ab][\da-f]){2}
    | %f[0-4] (?:%[89ab][\da-f]){3}
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_BACKSLASH = re.compile(
    r"""
    \\[\\"'/]
    | \\u(?i:d[89ab][\da-f]{2}) \\u(?i:d[c-f][\da-f]{2})  # a surrogate pair
    | \\u(?i:[\da-f]{4})
    """,
    re.VERBOSE | re.ASCII,
)


class Unescaped(NamedTuple):
    text: str
    original: str
    escape: re.Pattern[str]

    def in_original(self, spans: Iterable[Span]) -> list[Span]:
        """Return where these spans of `text` are in the original."""
        places, removed = list[int](), [0]
        for found in self.escape.finditer(self.original):
            places.append(found.start() - removed[-1])
            removed.append(removed[-1] + len(found[0]) - 1)
        return [
            (start + removed[bisect_left(places, start)], end + removed[bisect_left(places, end)])
            for start, end in spans
        ]


def unescaped(text: str) -> Iterator[Unescaped]:
    """Yield the text without its percent escapes, and without its backslash escapes, if it has any."""
    for escape in _PERCENT, _BACKSLASH:
        plain, count = escape.subn(lambda found: _character(found[0]), text)
        if count:
            yield Unescaped(plain, text, escape)


@lru_cache(maxsize=1024)
def _character(escape: str) -> str:
    if escape.startswith("%"):
        return unquote(escape)[0]  # Bytes that are not valid UTF-8 give several replacement characters.
    return str(json.loads(f'"{escape}"')) if escape[1] == "u" else escape[1]
