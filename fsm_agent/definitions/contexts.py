"""The context objects through which a user's functions read the run."""

import inspect
import re
import types
import typing
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from fsm_agent.definitions.arguments import parameters_of
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from sqlmodel import Session

    from fsm_agent.memory.user import UserMemory

T = TypeVar("T")

_FOREIGN_CONTEXT = re.compile(
    r"(agents|fastmcp|fsm_agent|langchain|langgraph|mcp|pydantic_ai)\..*\."
    r"(Context|RunContext|RunContextWrapper|ToolContext|ToolRuntime)(\[.*)?"
)


@dataclass(frozen=True, kw_only=True)
class RunContext:
    """The argument of an agent's `instructions` function."""

    run_id: str = ""
    input: Any = None
    vars: Any = field(default_factory=dict)
    deps: Any = None
    tenant: str | None = None
    user: str | None = None
    session_id: str | None = None
    labels: dict[str, str] = field(default_factory=dict)
    session: dict[str, Any] = field(default_factory=dict)
    shared: dict[str, Any] = field(default_factory=dict)
    memory: "UserMemory | None" = field(default=None, repr=False)


def _with_lazy_receipt(kind: type[T]) -> type[T]:
    """Make the dataclass's `receipt` a property, and keep it as an argument of the constructor.

    As a field it would be read, and so signed and given away, by `repr`, `replace`, `asdict` and `==`.
    """

    def put(context: Any, receipt: str | None) -> None:
        if receipt is not None:
            vars(context)["_receipt"] = partial(str, receipt)

    changed: Any = kind
    del changed.__dataclass_fields__["receipt"]
    changed.receipt = property(lambda context: context._receipt and context._receipt(), put)
    return kind


@_with_lazy_receipt
@dataclass(frozen=True, kw_only=True)
class ToolContext(RunContext):
    """A tool gets this context in a parameter that is annotated with it, which the model does not see.

    Changes to `vars`, `session` and `shared` are stored with a successful result. `idempotency_key` is the
    same on every attempt of one call. `receipt` is a signed statement of the call, or None without
    `evidence`. Every field has a default, so a tool's own tests can make one.
    """

    idempotency_key: str = ""
    attempt: int = 1
    approved_by: tuple[str, ...] = ()
    transaction: "Session | None" = field(default=None, repr=False)
    _receipt: Callable[[], str | None] | None = field(default=None, repr=False, compare=False)
    receipt: str | None = field(default=None, repr=False, compare=False)

    @property
    def db(self) -> "Session":
        """Return the database session whose writes commit together with the tool's result."""
        if self.transaction is None:
            raise InvalidInput("ctx.db exists only in a tool with transactional=True")
        return self.transaction


def is_context(parameter: inspect.Parameter) -> bool:
    return ToolContext in _member_types(parameter.annotation)


def is_foreign_context(parameter: inspect.Parameter) -> bool:
    """Return whether the parameter is another framework's context, which the model must not fill in."""
    return any(
        _FOREIGN_CONTEXT.fullmatch(f"{each.__module__}.{each.__name__}")
        for kind in _member_types(parameter.annotation)
        if isinstance(each := typing.get_origin(kind) or kind, type)
    )


def _member_types(kind: Any) -> tuple[Any, ...]:
    wraps = typing.get_origin(kind) in (typing.Union, types.UnionType, typing.Annotated)
    return typing.get_args(kind) if wraps else (kind,)


def context_parameters(function: Callable[..., Any], tool: str) -> list[str]:
    return [each.name for each in parameters_of(function, tool) if is_context(each)]
