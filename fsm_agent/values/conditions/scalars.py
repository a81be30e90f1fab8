"""The form in which a condition compares single values, whether Python or JSON holds them."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from decimal import Decimal
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network
from pathlib import PurePath
from typing import Literal, NamedTuple
from uuid import UUID

from pydantic import AnyUrl

Kind = Literal["number", "date", "datetime", "naive datetime", "text", "boolean", "null", "other"]
ORDERED: tuple[Kind, ...] = "number", "date", "datetime", "naive datetime"
_TIMES = set(ORDERED) - {"number"}

_NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?P<time>[T ][0-9:.,Z+-]{5,40})?")
_TEXT_IN_JSON = UUID, PurePath, AnyUrl, IPv4Address, IPv4Network, IPv6Address, IPv6Network


class Scalar(NamedTuple):
    """One value. A text that spells a number or a date has that kind, and also keeps its `text`."""

    kind: Kind
    size: Decimal = Decimal(0)  # Values of one kind are ordered by this.
    text: str | None = None
    # A proof uses -1 and 1 for the values just below and just above `size`. A real value has 0.
    offset: int = 0

    @property
    def position(self) -> tuple[Decimal, int]:
        return self.size, self.offset

    @property
    def meaning(self) -> object:
        """What all spellings of this value have in common, such as 5, 5.0 and "5.00"."""
        return self.text if self.kind == "text" else (self.kind, self.position)


NULL = Scalar("null")
OTHER = Scalar("other")  # This stands for a list, an object, NaN, and whatever else cannot be compared.


def of(value: object) -> Scalar:
    """Return the scalar for a value."""
    if value is None:
        return NULL
    if isinstance(value, bool):
        return Scalar("boolean", Decimal(value))
    if isinstance(value, int | float | Decimal):
        # A float counts as the digits that it prints, so that 0.1 equals Decimal("0.1").
        number = Decimal(float.__repr__(value) if isinstance(value, float) else value)
        return Scalar("number", number) if number.is_finite() else OTHER
    if isinstance(value, datetime):
        since = value.replace(tzinfo=None) - datetime.min - (value.utcoffset() or timedelta())
        kind: Kind = "naive datetime" if value.utcoffset() is None else "datetime"
        return Scalar(kind, Decimal(since // timedelta.resolution))
    if isinstance(value, date):
        return Scalar("date", Decimal(value.toordinal()))
    if isinstance(value, str):
        return _of_text(str.__str__(value))
    return _of_text(str(value)) if isinstance(value, _TEXT_IN_JSON) else OTHER


def _of_text(text: str) -> Scalar:
    spelled = OTHER
    with suppress(ArithmeticError, ValueError):  # The exponent or the day may be out of range.
        if _NUMBER.fullmatch(text):
            spelled = of(Decimal(text))
        elif found := _DATE.fullmatch(text):
            spelled = of((datetime if found["time"] else date).fromisoformat(text))
    return Scalar("text", text=text) if spelled is OTHER else spelled._replace(text=text)


def equal(value: Scalar, operand: Scalar) -> bool | None:
    """Return whether the value equals the operand, or None if the two cannot be compared."""
    if operand.kind == "null":
        return value.kind == "null"
    if value.text is not None and operand.text is not None:
        if value.text == operand.text:
            return True
        if value.kind != operand.kind and {value.kind, operand.kind} <= _TIMES:
            return None
        # "0042" and "42" are the same amount but different accounts, and nothing says which is meant.
        return None if value.meaning == operand.meaning else False
    return value.position == operand.position if value.kind == operand.kind else None


def with_plain_numbers(value: object) -> object:
    """Return JSON data in which all spellings of a number, such as 5, 5.0 and "5.00", are the same text."""
    if isinstance(value, dict):
        return {key: with_plain_numbers(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(with_plain_numbers, value))
    # Whole numbers are the most common, and need no `Decimal`.
    if type(value) in (int, str) and (written := str(value)).isascii() and written.isdigit():
        return _plain_number(False, written.lstrip("0"), 0)
    if (isinstance(value, str) and not _NUMBER.fullmatch(value)) or (scalar := of(value)).kind != "number":
        return value
    sign, digits, exponent = scalar.size.as_tuple()
    return _plain_number(bool(sign), "".join(map(str, digits)), int(exponent))


def _plain_number(is_negative: bool, digits: str, exponent: int) -> str:
    kept = digits.rstrip("0")
    return f"{'-' * is_negative}{kept}e{exponent + len(digits) - len(kept)}" if kept else "0"
