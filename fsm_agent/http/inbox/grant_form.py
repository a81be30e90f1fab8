"""The form that makes a grant from a call. Untouched, it allows little more than that call again."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from typing import Any

from fsm_agent.http.inbox.fields import ABSENT
from fsm_agent.http.inbox.shapes import Shape
from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.conditions import parsing, scalars
from fsm_agent.values.files import as_ref
from fsm_agent.values.masking import Mask
from fsm_agent.values.runs import Run

HOURS = {"1": "1 hour", "8": "8 hours", "24": "1 day", "168": "7 days", "720": "30 days"}

_CHOICES = {"same": "Must be the same", "most": "From 0 up to a limit", "any": "May be anything"}
_USES = 5
_MOST_ARGUMENTS = parsing.MAX_COMPARISONS // 2  # A limit on an amount takes two comparisons.
_NUMBER = re.compile(r"[0-9]{1,30}(\.[0-9]{1,30})?")
# A whole number is often an order's or an account's number, so only its name can make it an amount.
_AMOUNT = re.compile("(amount|total|price|cost|cents|fee|quantity)$", re.IGNORECASE)


@dataclass(frozen=True)
class Argument:
    """An argument or a part of one. `key` is its `path` in a condition, or None if none can limit it."""

    label: str
    shape: Shape
    value: Any
    path: str
    key: str | None = None

    @property
    def number(self) -> Decimal | None:
        scalar = scalars.of(self.value)
        is_typed = not isinstance(self.value, str) or "number" in self.shape.types
        return scalar.size if scalar.kind == "number" and is_typed else None

    @property
    def digits(self) -> str:
        """The value as a person would type a limit. It is empty unless the value is a number from 0 up."""
        return "" if self.number is None else _digits(self.number)

    @property
    def choices(self) -> dict[str, str]:
        return {name: said for name, said in _CHOICES.items() if name != "most" or self.digits}

    @property
    def is_amount(self) -> bool:
        """Whether the value is known to be an amount. A text of digits alone may be an account's number."""
        is_fraction = self.shape.types == {"number"} or "." in self.digits
        return bool(self.digits and (is_fraction or _AMOUNT.search(self.key or "")))


def _digits(number: Decimal) -> str:
    """Return the number as a person would type it, or nothing if it is negative or too long for that."""
    text = f"{number:f}" if abs(number.adjusted()) < 30 else ""
    return text if _NUMBER.fullmatch(text) else ""


def _arguments(
    shape: Shape, given: dict[str, Any], labels: tuple[str, ...], path: tuple[str, ...], mask: Mask
) -> Iterator[Argument]:
    for name in dict.fromkeys([*given, *shape.properties]):
        value, inner = given.get(name, ABSENT), shape.member(name)
        titles, keys = (*labels, shape.title(name)), (*path, name)
        is_file = as_ref(value) is not None
        if isinstance(value, dict) and value and not is_file:
            yield from _arguments(inner, value, titles, keys, mask)
            continue
        key = ".".join(keys)
        can_be_named = data.is_name(key) and all(each and "." not in each for each in keys)
        is_short = scalars.of(value) is not scalars.OTHER and len(str(value)) <= parsing.MAX_OPERAND_LENGTH
        is_secret = inner.secret or value == data.MASK or mask.data(value) != value
        can_limit = can_be_named and (is_short or is_file) and not is_secret
        yield Argument(
            " / ".join(titles), inner, value, key if can_be_named else "", key if can_limit else None
        )


class GrantForm:
    """The form for a masked action. `typed` has its controls' texts, and `errors` what is wrong with them."""

    def __init__(self, action: Action, run: Run, mask: Mask, typed: Mapping[str, str] | None) -> None:
        self.action, self.run, self._mask = action, run, mask
        found = list(_arguments(Shape(action.json_schema), action.args, (), (), mask))
        self._paths = [each.path for each in found if each.path]
        limitable = [each for each in found if each.key]
        self.limited = {f"arg{index}": each for index, each in enumerate(limitable[:_MOST_ARGUMENTS])}
        self.unlimited = [each for each in found if not each.key] + limitable[_MOST_ARGUMENTS:]
        self.typed = self._defaults() if typed is None else typed
        self.errors: dict[str, str] = {}

    def _defaults(self) -> dict[str, str]:
        typed = {"uses": str(_USES), "hours": "24", "user": "on"}
        for name, each in self.limited.items():
            typed[name] = "most" if each.is_amount else "same"
            typed[f"{name}-most"] = each.digits
            if each.is_amount and each.number:
                typed[f"{name}-total"] = _digits(each.number * _USES)
        return typed

    @property
    def only_repeats(self) -> bool:
        """Whether the chosen terms fix all but amounts, so that they cover only this same call again."""
        chosen = {self.typed.get(name) for name, each in self.limited.items() if not each.is_amount}
        # A secret, or an argument that the call left out, does not say which thing the call is about.
        varies = any(each.value not in (ABSENT, None, data.MASK) for each in self.unlimited)
        return chosen == {"same"} and not varies

    def terms(self) -> dict[str, Any] | None:
        """Return the keywords for `Orchestrator.grant`, or None if something that was typed is wrong."""
        where: dict[str, dict[str, Any]] = {}
        total: dict[str, Decimal | None] = {}
        for name, each in self.limited.items():
            key, chosen = str(each.key), self._choice(name, each.choices)
            if chosen == "same" and (file := as_ref(each.value)):
                where[f"{key}.digest"] = {"eq": file.digest}
            elif chosen == "same":
                where[key] = {"eq": each.number if each.is_amount else each.value}
            elif chosen == "most":
                where[key] = {"ge": 0, "le": self._number(f"{name}-most")}
            if each.digits and self.typed.get(f"{name}-total", "").strip():
                total[key] = self._number(f"{name}-total")
        uses = self.typed.get("uses", "").strip()
        if not re.fullmatch("[1-9][0-9]{0,5}", uses):
            self.errors["uses"] = "Type a whole number from 1 to 999999."
        if self.unlimited and "unlimited" not in self.typed:
            self.errors["unlimited"] = "Tick this to go on, or approve only this call."
        if self.only_repeats and "repeats" not in self.typed:
            self.errors["repeats"] = "Tick this to go on, change the limits, or approve only this call."
        hours = self._choice("hours", HOURS)
        if self.errors:
            return None
        return {
            "where": where or None,
            "total": total or None,
            "uses": int(uses),
            "expires": timedelta(hours=int(hours)),
            "agent": self.action.agent,
            "user": self.run.user if "user" in self.typed else None,
            "session_id": self.run.session_id if "session" in self.typed else None,
            "stage": self.action.move.source if self.action.move else None,
            "only": self._paths,  # An open schema lets a later call add arguments that nobody has seen.
            "reason": self._mask.data(self.typed.get("reason", "").strip()) or None,
        }

    def _choice(self, name: str, choices: Mapping[str, str]) -> str:
        if (chosen := self.typed.get(name, "")) not in choices:
            self.errors[name] = "Choose one of these."
        return chosen

    def _number(self, name: str) -> Decimal | None:
        if _NUMBER.fullmatch(text := self.typed.get(name, "").strip()):
            return Decimal(text)
        self.errors[name] = "Type a number such as 1250.50, with no commas and no sign."
        return None
