"""Users' functions that name the arguments they want: conditions, prompts and undos."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from types import FunctionType
from typing import Any

from fsm_agent.core import data
from fsm_agent.errors import InvalidInput


def is_async(function: Any) -> bool:
    while isinstance(function, partial):
        function = function.func
    if type(plain := getattr(function, "__func__", function)) is FunctionType and not plain.__dict__:
        return bool(plain.__code__.co_flags & inspect.CO_COROUTINE)  # the usual case, at a tenth of the cost
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)


def pure(function: Any, what: str) -> Callable[..., Any]:
    """A function that is called while the run is locked, and so cannot be awaited."""
    if not callable(function) or is_async(function):
        raise InvalidInput(f"{what} must be a plain function that is not async, not {data.brief(function)}")
    result: Callable[..., Any] = function
    return result


def signature(function: Callable[..., Any], what: str) -> list[inspect.Parameter]:
    try:
        return list(inspect.signature(function).parameters.values())
    except (TypeError, ValueError) as error:
        raise InvalidInput(f"cannot read the parameters of {what}: {error}") from None


class Wanted:
    """The names that a function's parameters ask for. `**kwargs` asks for all the arguments."""

    def __init__(self, parameters: Iterable[inspect.Parameter], what: str) -> None:
        self.what, self.rest = what, False
        self.names: dict[str, bool] = {}  # each with whether it is required
        for each in parameters:
            if each.kind is each.VAR_KEYWORD:
                self.rest = True
            elif each.kind is each.POSITIONAL_ONLY:
                raise InvalidInput(
                    f"parameter {each.name} of {what} is positional-only, but is passed by name"
                )
            elif each.kind is not each.VAR_POSITIONAL:
                self.names[each.name] = each.default is each.empty

    def check(self, offered: Collection[str], tool: str) -> None:
        if unknown := [name for name, required in self.names.items() if required and name not in offered]:
            raise InvalidInput(
                f"{self.what} names {', '.join(unknown)}, which {tool} lacks; "
                f"it may name: {', '.join(offered) or 'nothing'}"
            )

    def pick(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in values.items() if self.rest or name in self.names}
