"""What model calls have used and cost: `Usage` for users, and `Spending` for the core's own sums."""

from decimal import ROUND_CEILING, Context, Decimal
from typing import Annotated, Any, NamedTuple

from pydantic import Field, PlainSerializer, model_validator

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.data import Value

# Costs are counted in whole picodollars, so that every sum is exact, in Python and in both databases.
_PLACES = 12
_PICODOLLAR = Decimal(f"1e-{_PLACES}")
_CONTEXT = Context(prec=60, rounding=ROUND_CEILING)  # The application's own context may have few digits.
_MOST_DOLLARS = 10**15
# One call may report this much. Its cost in picodollars must fit the store's integers.
_MOST_TOKENS_OF_A_CALL, _MOST_DOLLARS_OF_A_CALL = 2**31, 10**6


def _without_exponent(dollars: Decimal) -> str:
    return f"{dollars:f}"


Dollars = Annotated[
    Decimal, Field(ge=0, le=_MOST_DOLLARS), PlainSerializer(_without_exponent, str, when_used="json")
]


class Usage(Value):
    """The tokens of one or more model calls, and their cost in US dollars.

    `cached_tokens` are the input tokens that a cache served. `cost` is None unless every call's price is
    known, and `known_cost` is the sum of those that are.
    """

    input_tokens: int = Field(default=0, ge=0)
    output_tokens: int = Field(default=0, ge=0)
    cached_tokens: int = Field(default=0, ge=0)
    cost: Dollars | None = None
    known_cost: Dollars = Decimal(0)

    @model_validator(mode="before")
    @classmethod
    def _whole_cost_is_known(cls, given: Any) -> Any:
        has_cost = isinstance(given, dict) and given.get("cost") is not None
        return given | {"known_cost": given["cost"]} if has_cost else given

    @property
    def total_tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: "Usage") -> "Usage":
        return Spending.of(self).plus(Spending.of(other)).to_usage()


class Total(Value):
    """One group's usage, as JSON has it. The group is None for calls that have no user, tenant or label."""

    group: str | None
    usage: Usage


def as_list(totals: dict[str | None, Usage]) -> list[Total]:
    return [Total(group=group, usage=usage) for group, usage in totals.items()]


class Spending(NamedTuple):
    """A `Usage` as whole numbers, or the difference between two, which may be negative.

    It counts what has a price, and not what lacks one, so tokens that format 1 stored are unpriced.
    """

    input: int = 0
    output: int = 0
    cached: int = 0
    cost: int = 0  # This is in picodollars.
    priced: int = 0  # `cost` covers this many of the tokens and the tokenless calls.
    tokenless: int = 0  # This many calls have reported no tokens, and still count towards the cost.

    @classmethod
    def of(cls, usage: Usage) -> "Spending":
        tokens = usage.input_tokens, usage.output_tokens, usage.cached_tokens
        if usage.cost is None and not usage.known_cost:
            return cls(*tokens)
        tokenless = int(not usage.total_tokens)
        if usage.cost is None:
            return cls(*tokens, to_picodollars(usage.known_cost), 0, tokenless)
        return cls(*tokens, to_picodollars(usage.cost), usage.total_tokens + tokenless, tokenless)

    @property
    def unpriced(self) -> int:
        """How many of the tokens and the tokenless calls have no known price."""
        return self.input + self.output + self.tokenless - self.priced

    def plus(self, other: "Spending") -> "Spending":
        return Spending(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))

    def minus(self, other: "Spending") -> "Spending":
        return Spending(*(ours - theirs for ours, theirs in zip(self, other, strict=True)))

    def stored(self) -> tuple[int, ...]:
        """Return the numbers as they are stored, which is without those of the cost if they are all 0."""
        return tuple(self) if any(self[3:]) else self[:3]

    def to_usage(self) -> Usage:
        if not (self.cost or self.priced):
            return Usage(input_tokens=self.input, output_tokens=self.output, cached_tokens=self.cached)
        return summed(self.input, self.output, self.cached, self.cost, is_complete=not self.unpriced)


NOTHING_SPENT = Spending()
UNREPORTED_CALL = Spending(tokenless=1)


def summed(input: int, output: int, cached: int, picodollars: int, *, is_complete: bool) -> Usage:
    """Return the `Usage` of these sums. `is_complete` says whether every call had a price."""
    known = to_dollars(picodollars)
    cost = known if is_complete else None
    return Usage(input_tokens=input, output_tokens=output, cached_tokens=cached, cost=cost, known_cost=known)


def to_picodollars(dollars: Decimal) -> int:
    """Return the amount in picodollars, rounded up. `model_copy` may have put any number in a `Usage`."""
    return int(_CONTEXT.quantize(Decimal(str(dollars)), _PICODOLLAR).scaleb(_PLACES, _CONTEXT))


def to_dollars(picodollars: int) -> Decimal:
    whole, fraction = divmod(picodollars, 10**_PLACES)
    return Decimal(f"{whole}.{fraction:0{_PLACES}}".rstrip("0"))


def fits_one_call(usage: Usage) -> bool:
    """Return whether one model call can have used this much."""
    cost = usage.known_cost if usage.cost is None else usage.cost
    tokens = max(usage.input_tokens, usage.output_tokens, usage.cached_tokens)
    return tokens < _MOST_TOKENS_OF_A_CALL and 0 <= cost <= _MOST_DOLLARS_OF_A_CALL


def checked_budget(budget: object) -> Decimal:
    """Return a `cost_budget` in dollars, or refuse it."""
    if isinstance(budget, Decimal | int | float) and not isinstance(budget, bool):
        amount = Decimal(str(budget))
        if amount.is_finite() and _PICODOLLAR <= amount <= _MOST_DOLLARS:
            return amount
    raise InvalidInput(f"cost_budget must be a positive number of US dollars, not {data.brief(budget)}")
