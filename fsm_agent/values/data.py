"""Validation of callers' values, and their conversion to the JSON data that is stored.

A caller's invalid value is refused with an error that names it. A tool's result goes through `results.py`
instead.
"""

import json
import math
import re
import reprlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from hashlib import sha256
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json, to_json, to_jsonable_python

from fsm_agent.errors import InvalidInput

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 128
MAX_NAME = 255
MAX_CALLS = 1000
MAX_SIDE_BY_SIDE = 32  # This many branches, or parallel children of one reply, may work at once.
MAX_QUEUED = 1000
MAX_SECONDS = 100 * 365 * 86400
MAX_INT_BITS = 4096
_MAX_INT_DIGITS = len(str(2**MAX_INT_BITS))
MASK = "**********"  # Pydantic writes the same text for a secret.

T = TypeVar("T")
Duration = float | timedelta

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_LONG_INTEGER = f"an integer longer than the limit of {MAX_INT_BITS} bits"
_CANONICAL = json.JSONEncoder(sort_keys=True)
_DECIMAL = re.compile(r"-?[0-9]+(?=[.eE])(\.[0-9]+)?([eE][+-]?[0-9]+)?")
_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class LimitExceeded(InvalidInput):
    """The input is too large, is nested too deeply, or has too long an integer."""


class NotJson(InvalidInput):
    """The text is not JSON at all. Only after this error may a caller take it as plain text."""


class LazyWorkFailed(InvalidInput):
    """A generator inside a value raised when it was read."""


class Value(BaseModel):
    """A frozen public value."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def instant(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)


def seconds(duration: Duration, what: str) -> float:
    """Return a duration in seconds, or refuse one that is out of range."""
    value = duration.total_seconds() if isinstance(duration, timedelta) else duration
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= MAX_SECONDS:
        raise InvalidInput(
            f"{what} must be a positive number of seconds or a timedelta, of 100 years at most, "
            f"not {duration!r}"
        )
    return float(value)


def whole(value: object, what: str, least: int = 0) -> int:
    """Return the value if it is a whole number from `least` to 2**31 - 1, or refuse it."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value < 2**31:
        raise InvalidInput(f"{what} must be a whole number from {least} to {2**31 - 1}, not {brief(value)}")
    return value


def require_time_zone(time: object, what: str) -> None:
    """Refuse anything but None and a datetime that has a time zone."""
    if time is not None and not (isinstance(time, datetime) and time.tzinfo):
        raise InvalidInput(f"{what} must be a datetime with a time zone, not {brief(time)}")


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise InvalidInput(f"{what} must be True or False, not {brief(value)}")
    return value


def function(value: T, what: str) -> T:
    """Return the value if it is None or callable, or refuse it."""
    if value is not None and not callable(value):
        raise InvalidInput(f"{what} must be a function, not {brief(value)}")
    return value


def one_of(value: object, choices: tuple[str, ...], what: str) -> str | None:
    """Return the value if it is None or one of the choices, or refuse it."""
    if value is not None and value not in choices:
        raise InvalidInput(f"{what} must be one of {', '.join(choices)}, not {brief(value)}")
    return None if value is None else str(value)


def is_name(value: object) -> bool:
    return (
        isinstance(value, str)
        and bool(value.strip())
        and len(value) <= MAX_NAME
        and not _CONTROL.search(value)
    )


def name(value: object, what: str) -> str:
    """Return a checked id or name. These go into indexed columns, so they must be short and printable."""
    if not is_name(value):
        raise InvalidInput(
            f"{what} must be text of 1 to {MAX_NAME} characters with no control characters, "
            f"not {brief(value)}"
        )
    return str.__str__(value)


def encodable(text: str) -> str:
    """Return the text with lone surrogates replaced, since UTF-8 cannot encode them."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def decode(content: bytes | bytearray, *, binary: bool = False) -> str:
    """Return the text of a file in UTF-8, UTF-16 or UTF-32, with or without a byte order mark.

    With `binary`, content that has no byte order mark may be any bytes, and `surrogateescape` restores them.
    """
    # Given three bytes, the standard library goes by the mark alone, and does not take a NUL for UTF-16.
    encoding = json.detect_encoding(content[:3].ljust(3) if binary else content)
    return content.decode(encoding, "surrogateescape" if binary else "strict")


def text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise InvalidInput(f"{what} must be text, not {type(value).__name__}")
    return str(plain(value, what))


def _is_flat(value: dict[Any, Any]) -> bool:
    """Return whether the dict has only short texts and small integers, which need no recursive check."""
    for key, item in value.items():
        short = (
            item.isascii() and len(item) < 10_000
            if type(item) is str
            else type(item) is int and abs(item) < 2**63
        )
        if not (short and type(key) is str and key.isascii() and len(key) < MAX_NAME):
            return False
    return len(value) < 1000


def plain(
    value: object,
    what: str,
    *,
    convert: Callable[[Any], Any] | None = None,
    stand_in: Callable[[Any], str] | None = None,
    envelope: int = 0,
) -> Any:
    """Return a copy of `value` as JSON data, or refuse one that exceeds the limits.

    `convert` gives the JSON form of models, decimals, dates and the like. Without it, they are refused.
    `stand_in` gives the text for a part that has no JSON form.
    `envelope` is the number of outer levels that only carry values, and so do not count towards the depth.
    """
    if type(value) is str and len(value) <= MAX_BYTES and value.isascii():
        return value
    if type(value) is dict and _is_flat(value):
        return value.copy()
    room = MAX_BYTES

    def place(path: tuple[object, ...]) -> str:
        return what + "".join(f"[{brief(part)}]" for part in path[:8])

    def unfit(
        item: object, path: tuple[object, ...], problem: str, error: type[InvalidInput] = InvalidInput
    ) -> Any:
        if stand_in:
            return copy(stand_in(item), path)
        raise error(f"{place(path)} {problem}") from None

    def copy(item: Any, path: tuple[object, ...]) -> Any:
        nonlocal room
        if isinstance(item, str):
            string = encodable(str.__str__(item)) if len(item) <= room else item
            room -= (len(string) if string.isascii() or len(string) > room else len(string.encode())) or 1
        else:
            room -= 8
        if room < 0:
            raise LimitExceeded(f"{what} is larger than the limit of {MAX_BYTES // 2**20} MB")
        if isinstance(item, str):
            return string
        if item is None or isinstance(item, bool):
            return item
        if isinstance(item, int):
            if item.bit_length() > MAX_INT_BITS:
                return unfit(item, path, f"is {_LONG_INTEGER}", LimitExceeded)
            return int(item)
        if isinstance(item, float):
            if not math.isfinite(item):
                return unfit(item, path, f"is {item}, which JSON cannot hold")
            return float(item)
        # Containers are walked here, under the limits: pydantic would follow an endless one to its end.
        sequence = isinstance(item, list) or (convert and isinstance(item, tuple | Iterator))
        if (sequence or isinstance(item, dict)) and len(path) >= MAX_DEPTH + envelope:
            raise LimitExceeded(f"{what} is {_TOO_DEEP}")
        if sequence:
            try:
                return [copy(each, (*path, index)) for index, each in enumerate(item)]
            except Exception as error:
                if is_lazy(item) and not isinstance(error, InvalidInput):
                    raise LazyWorkFailed(f"reading {place(path)} raised {describe(error)}") from error
                raise
        if isinstance(item, dict) and all(isinstance(key, str) for key in item):
            return {copy(key, path): copy(each, (*path, key)) for key, each in item.items()}
        if not convert:
            kind = "dict with a key that is not text" if isinstance(item, dict) else type(item).__name__
            raise InvalidInput(f"{place(path)} is a {kind}, which is not plain JSON")
        try:
            if isinstance(item, dict):
                keys = to_jsonable_python(dict.fromkeys(item))
                converted = dict(zip(keys, item.values(), strict=True))
            else:
                converted = convert(item)
        except Exception as error:
            return unfit(item, path, f"is a {type(item).__name__} with no JSON form ({describe(error)})")
        return copy(converted, path)

    return copy(value, ())


def is_lazy(value: object) -> bool:
    """Return whether iterating runs its author's code, as with a generator or `map` but not a cursor."""
    return isinstance(value, Iterator) and type(value).__module__ in ("builtins", "itertools")


def json_form(value: object) -> Any:
    """Return pydantic's JSON form of a value. This is the usual `convert` for `plain`."""
    return to_jsonable_python(value, by_alias=True)


def parse(source: str, what: str, *, envelope: int = 0) -> Any:
    """Read JSON text. A number that a float would change stays text, so that an amount keeps its digits.

    Raises `NotJson`, `LimitExceeded`, or `InvalidInput` for JSON that has no one meaning, such as a key with
    two values. `envelope` is as in `plain`.
    """

    def integer(digits: str) -> int:
        if len(digits.lstrip("-")) > _MAX_INT_DIGITS:
            raise LimitExceeded(f"{what} has {_LONG_INTEGER}")
        return int(digits)

    def members(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        result = dict(pairs)
        for key, value in pairs if len(result) < len(pairs) else ():
            if value is not result[key] and canonical(value) != canonical(result[key]):
                raise InvalidInput(f"{what} gives the key {brief(key)} twice, with different values")
        return result

    try:
        data = json.loads(
            text(source, what), parse_int=integer, parse_float=_float, object_pairs_hook=members, strict=False
        )
    except RecursionError:
        raise LimitExceeded(f"{what} is {_TOO_DEEP}") from None
    except InvalidInput:
        raise
    except ValueError as error:
        raise NotJson(f"{what} is not valid JSON: {error}") from None
    return plain(data, what, envelope=envelope)


def _float(digits: str) -> float | str:
    value = float(digits)
    with suppress(ArithmeticError):
        if Decimal(repr(value)) == Decimal(digits):
            return value
    return digits


def is_long_number(value: object) -> bool:
    """Return whether this is a number that `parse` has kept as text."""
    return isinstance(value, str) and bool(_DECIMAL.fullmatch(value)) and isinstance(_float(value), str)


def dumps(data: Any) -> str:
    return to_json(data).decode()


def deep_copy(data: T) -> T:
    """Return a deep copy of JSON data."""
    copied: T = from_json(to_json(data))
    return copied


def canonical(data: Any) -> str:
    """Return JSON text for comparing values. Unlike `==`, it tells 1 from 1.0 and from True."""
    return _CANONICAL.encode(data)


def same(one: Any, other: Any) -> bool:
    return to_json(one) == to_json(other) or canonical(one) == canonical(other)


def masked(data: Any) -> bool:
    """Return whether the data contains a mask."""
    return MASK in dumps(data)


def digest(data: Any) -> str:
    return sha256(canonical(data).encode()).hexdigest()[:32]


def as_text(data: Any) -> str:
    return data if isinstance(data, str) else dumps(data)


def clip(string: str, most: int) -> str:
    return string if len(string) <= most else string[: most - 1] + "…"


def brief(value: object) -> str:
    """Return a short `repr` of the value, for an error message."""
    return clip(encodable(outline(value)), 80)


_LONGEST_ERROR = 4000


class Escaped(Exception):
    """Carries SystemExit or the like as its cause, since that would end the thread or loop that it ran on."""


def describe(error: BaseException, hide: Callable[[str], str] = str) -> str:
    """Return an exception as readable text of limited length. `hide` masks a text before it is cut."""
    if isinstance(error, Escaped) and error.__cause__:
        error = error.__cause__
    said = type(error).__name__
    with suppress(Exception):
        said = f"{said}: {text_of_error(error)}".removesuffix(": ")
    return encodable(said if len(said) <= _LONGEST_ERROR else clip(hide(said), _LONGEST_ERROR))


def problems(error: BaseException) -> str:
    """Do as `describe` for an error from validating an input. Pydantic's is given without its type."""
    if isinstance(error, ValidationError):
        return encodable(clip(text_of_error(error), _LONGEST_ERROR))
    return describe(error)


def text_of_error(error: BaseException) -> str:
    """Return an exception's text. Pydantic's own quotes both ends of a long input, which no mask finds."""
    if not isinstance(error, ValidationError):
        return str(error)
    found = error.errors(include_url=False, include_context=False, include_input=False)[:20]
    return "; ".join(f"{'.'.join(map(str, x['loc']))}: {x['msg']}".removeprefix(": ") for x in found)


class _Outline(reprlib.Repr):
    """Cuts off a long text's end, and not its middle, since a mask knows a cut secret by its beginning."""

    def repr_str(self, x: str, level: int) -> str:
        return clip(repr(x[: self.maxstring]), self.maxstring)

    def repr_instance(self, x: object, level: int) -> str:
        with suppress(Exception):
            return clip(repr(x), self.maxother)
        return super().repr_instance(x, level)


# Plain `repr` has no limit on its time or size.
_OUTLINE = _Outline()
_OUTLINE.maxlevel = 3
_OUTLINE.maxdict = _OUTLINE.maxlist = _OUTLINE.maxtuple = _OUTLINE.maxset = 20
_OUTLINE.maxstring, _OUTLINE.maxother = 500, 100_000


def outline(value: object) -> str:
    """Return the value's `repr`, shortened if it is long."""
    try:
        return _OUTLINE.repr(value)
    except Exception:
        return f"<a {type(value).__name__} that cannot be shown>"
