"""Tools: the functions that an agent may call, and what they may return."""

import inspect
import re
import types
import typing
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial, update_wrapper
from typing import TYPE_CHECKING, Any, Generic, ParamSpec, TypedDict, TypeVar, Unpack, overload

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import DecimalSchema

from fsm_agent.arguments import Arguments, SchemaArguments, SignatureArguments, parameters_of
from fsm_agent.core import data, schemas
from fsm_agent.core.actions import names
from fsm_agent.core.checkpoint import Safety
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from sqlmodel import Session

P = ParamSpec("P")
R = TypeVar("R")

_TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


@dataclass(frozen=True, kw_only=True)
class RunContext:
    """What an agent's `instructions` function gets."""

    run_id: str = ""
    input: Any = None
    vars: Any = field(default_factory=dict)
    deps: Any = None


@dataclass(frozen=True, kw_only=True)
class ToolContext(RunContext):
    """Annotate a tool's parameter with this to get it. The model does not see that parameter.

    Changes to `vars` are stored with a successful result. `idempotency_key` is the same on every attempt
    of one call. Every field has a default, so a tool's own tests can make one.
    """

    idempotency_key: str = ""
    attempt: int = 1
    approved_by: tuple[str, ...] = ()
    session: "Session | None" = field(default=None, repr=False)

    @property
    def db(self) -> "Session":
        """The session whose writes commit together with the tool's result."""
        if self.session is None:
            raise InvalidInput("ctx.db exists only in a tool with transactional=True")
        return self.session


class _AnswerSchema(GenerateJsonSchema):
    """An answer is checked by its schema alone, so that must not take any text at all for a decimal."""

    def decimal_schema(self, schema: DecimalSchema) -> dict[str, Any]:
        result = super().decimal_schema(schema)
        for form in result.get("anyOf", [result]):
            if form.get("type") == "string":
                form.setdefault("pattern", r"^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$")
        return result


class Ask:
    """Return this from a tool to put a question to a person. The answer becomes the call's result.

    `schema` is a type or a JSON schema. `to` names the people or roles who may answer.
    """

    def __init__(self, prompt: str, schema: Any = str, to: str | Iterable[str] | None = None) -> None:
        self.prompt = data.text(prompt, "the prompt")
        self.to = names(to, "`to`")
        if isinstance(schema, dict):
            self.schema = schemas.checked(schema, "the question's schema")
        else:
            made = TypeAdapter(schema).json_schema(schema_generator=_AnswerSchema)
            self.schema = data.plain(made, "the question's schema")


@dataclass(frozen=True)
class Happened:
    """From `reconcile`: the call took effect, with this result."""

    result: Any = None


@dataclass(frozen=True)
class NotHappened:
    """From `reconcile`: the call did not take effect, and no longer can."""


class Options(TypedDict, total=False):
    """See `tool`."""

    name: str | None
    description: str | None
    approval: bool
    idempotent: bool
    read_only: bool
    transactional: bool
    timeout: data.Duration | None
    retries: int
    reconcile: Callable[..., Any] | None


class Tool(Generic[P, R]):
    """A function with a schema and a policy. Calling it calls the function, with no checks or approval."""

    def __init__(self, function: Callable[P, R], schema: object = None, **options: Unpack[Options]) -> None:
        if not callable(function):
            raise InvalidInput(
                f"a tool must be a function, not {data.brief(function)}; options go by keyword"
            )
        if _wraps_a_tool(function):
            raise InvalidInput(
                f"{data.brief(function)} is or wraps a tool already, whose approval would be lost; "
                "put @tool outermost, or make a new tool from its `.function`"
            )
        update_wrapper(self, function, updated=())
        self.function = function
        self.name = options.get("name") or getattr(function, "__name__", "")
        if not isinstance(self.name, str) or not _TOOL_NAME.fullmatch(self.name):
            raise InvalidInput(
                f"a tool's name must be 1 to 64 ASCII letters, digits, _ or -, not {data.brief(self.name)}; "
                "give one with name="
            )
        if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
            raise InvalidInput(f"tool {self.name} is a generator; a tool must return its result")
        self._read_options(options)

        summary, notes = _documentation(function)
        self.arguments: Arguments
        if schema is None:
            self.arguments = SignatureArguments(self._shown_parameters(), notes, self.name)
        else:
            self.arguments = SchemaArguments(schema, self.name)
            summary = summary or self.arguments.schema.get("description", "")
        self.description = options.get("description") or summary
        self.contexts = _context_parameters(function, self.name)
        self.reconcile_contexts = _context_parameters(self.reconcile, self.name) if self.reconcile else []
        if self.safety.transactional and not self.contexts:
            raise InvalidInput(f"transactional tool {self.name} needs a ToolContext parameter, for ctx.db")

    @classmethod
    def from_schema(
        cls, schema: dict[str, Any], function: Callable[..., R], **options: Unpack[Options]
    ) -> "Tool[..., R]":
        """A tool whose arguments a JSON schema describes. The function gets them by keyword."""
        return Tool(function, schema, **options)

    @property
    def json_schema(self) -> dict[str, Any]:
        return self.arguments.schema

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return self.function(*args, **kwargs)

    def __repr__(self) -> str:
        return f"<Tool {self.name}>"

    def _read_options(self, options: Options) -> None:
        def flag(option: str) -> bool:
            return data.flag(options.get(option, False), f"{option} of tool {self.name}")

        if unknown := options.keys() - Options.__annotations__.keys():
            raise InvalidInput(f"tool {self.name} has no option {', '.join(sorted(unknown))}")
        timeout = options.get("timeout")
        self.timeout = None if timeout is None else data.seconds(timeout, f"timeout of tool {self.name}")
        self.approval = flag("approval")
        self.reconcile = options.get("reconcile")
        self.safety = safety = Safety(
            idempotent=flag("idempotent") | flag("read_only"),
            read_only=flag("read_only"),
            transactional=flag("transactional"),
            reconciles=self.reconcile is not None,
            retries=data.whole(options.get("retries", 0), f"retries of tool {self.name}"),
        )
        if safety.retries and not safety.idempotent:
            raise InvalidInput(f"retries would repeat tool {self.name}; it needs idempotent=True")
        if safety.reconciles and not callable(self.reconcile):
            raise InvalidInput(f"reconcile of tool {self.name} must be a function")
        if safety.transactional and safety.read_only:
            raise InvalidInput(f"tool {self.name} cannot be both transactional and read_only")
        if safety.transactional and self.timeout:
            raise InvalidInput(
                f"transactional tool {self.name} cannot have a timeout, since its transaction would stay "
                "open; use the database's statement timeout"
            )

    def _shown_parameters(self) -> list[inspect.Parameter]:
        shown = [each for each in parameters_of(self.function, self.name) if not _is_context(each)]
        for each in shown:
            if each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
                raise InvalidInput(
                    f"parameter {each.name} of tool {self.name} is {each.kind.description}; name each "
                    "parameter, or use Tool.from_schema"
                )
            if each.name == "self" and each.annotation is each.empty:
                raise InvalidInput(f"tool {self.name} is an unbound method; use tool(instance.{self.name})")
        return shown


def _wraps_a_tool(function: Any) -> bool:
    inner = inspect.unwrap(function, stop=lambda each: isinstance(each, Tool))
    return _wraps_a_tool(inner.func) if isinstance(inner, partial) else isinstance(inner, Tool)


def _is_context(parameter: inspect.Parameter) -> bool:
    kind = parameter.annotation
    wraps = typing.get_origin(kind) in (typing.Union, types.UnionType, typing.Annotated)
    return kind is ToolContext or (wraps and ToolContext in typing.get_args(kind))


def _context_parameters(function: Callable[..., Any], tool: str) -> list[str]:
    return [each.name for each in parameters_of(function, tool) if _is_context(each)]


def _documentation(function: Callable[..., Any]) -> tuple[str, dict[str, str]]:
    """The docstring's prose, and what it says of each parameter."""
    text = (inspect.getdoc(function) if inspect.isroutine(function) else None) or ""
    if "\n" not in text:
        return text, {}
    import docstring_parser

    parsed = docstring_parser.parse(text)
    return (parsed.description or "").strip(), {
        each.arg_name: each.description or "" for each in parsed.params
    }


@overload
def tool(function: Callable[P, R], /, **options: Unpack[Options]) -> Tool[P, R]: ...
@overload
def tool(**options: Unpack[Options]) -> Callable[[Callable[P, R]], Tool[P, R]]: ...
def tool(function: Any = None, /, **options: Unpack[Options]) -> Any:
    """Make a sync or async function a tool. Its schema comes from its annotations and docstring.

    Args:
        name: What the model calls it. By default the function's name.
        description: What the model is told of it. By default the docstring.
        approval: A person must approve each call.
        idempotent: Running a call again with the same `ctx.idempotency_key` does no harm.
        read_only: It changes nothing. Implies `idempotent`; neighbours of this kind run side by side.
        transactional: It writes through `ctx.db`, and those writes commit with its result.
        timeout: After this long the call's outcome counts as unknown.
        retries: How often to try again after an exception. Needs `idempotent`.
        reconcile: Finds out whether a call happened. Returns `Happened`, `NotHappened` or None.
    """
    if function is None:
        return lambda function: Tool(function, **options)
    return Tool(function, **options)


@tool(read_only=True)
def ask_human(question: str) -> Ask:
    """Ask a person a question, and wait for the answer."""
    return Ask(question)
