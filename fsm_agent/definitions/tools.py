"""The functions that an agent may call, as `Tool`, and the functions that undo those calls, as `Undo`."""

import inspect
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial, update_wrapper
from typing import Any, Generic, ParamSpec, Protocol, TypedDict, TypeVar, Unpack, overload

from pydantic import TypeAdapter

from fsm_agent import functions
from fsm_agent.definitions import foreign
from fsm_agent.definitions.approval import Approvals, approvals
from fsm_agent.definitions.arguments import (
    Arguments,
    SchemaArguments,
    SignatureArguments,
    parameters_of,
    return_type,
)
from fsm_agent.definitions.contexts import context_parameters, is_context, is_foreign_context
from fsm_agent.definitions.docstrings import documentation
from fsm_agent.definitions.foreign.parts import ForeignTool
from fsm_agent.definitions.returns import Ask
from fsm_agent.errors import InvalidInput
from fsm_agent.functions import NamedParameters
from fsm_agent.values import data
from fsm_agent.values.records import Safety

P = ParamSpec("P")
R = TypeVar("R")

TOOL_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")


class ChildAgent(Protocol):
    """The part of `Agent` that a tool needs when it runs that agent as a child."""

    name: str


class ForeignToolObject(Protocol):
    """A tool of LangChain, pydantic-ai or the OpenAI Agents SDK, as far as a type checker needs to know."""

    @property
    def name(self) -> str: ...


class Options(TypedDict, total=False):
    """The options of a tool, which the docstring of `tool` describes."""

    name: str | None
    description: str | None
    approval: Approvals
    undo: Callable[..., Any] | None
    idempotent: bool
    read_only: bool
    transactional: bool
    background: bool
    timeout: data.Duration | None
    retries: int
    reconcile: Callable[..., Any] | None


class Tool(Generic[P, R]):
    """A tool is a function with a schema and a policy. Calling it directly skips validation and approval."""

    child: ChildAgent | None = None  # `Agent.as_tool` sets this to the agent that runs instead.

    def __init__(self, function: Callable[P, R], schema: object = None, **options: Unpack[Options]) -> None:
        if parts := foreign.read(function):
            function, schema, options = parts.function, parts.arguments, _own_options(parts) | options
        if not callable(function):
            raise InvalidInput(
                f"a tool must be a function, not {data.brief(function)}; options go by keyword"
            )
        if any(isinstance(each, Tool) for each in functions.layers(function)):
            raise InvalidInput(
                f"{data.brief(function)} is or wraps a tool already, whose approval would be lost; "
                "put @tool outermost, or make a new tool from its `.function`"
            )
        update_wrapper(self, function, updated=())
        self.function = function
        self.branches: Mapping[str, Tool[..., Any]] = {}  # `parallel` sets these, which run instead.
        self.name = options.get("name") or _function_name(function)
        if not isinstance(self.name, str) or not TOOL_NAME.fullmatch(self.name):
            raise InvalidInput(
                f"a tool's name must be 1 to 64 ASCII letters, digits, _ or -, not {data.brief(self.name)}; "
                "give one with name="
            )
        if functions.is_generator(function):
            raise InvalidInput(f"tool {self.name} is a generator; a tool must return its result")
        self._read_options(options)

        named = [each.name for each in parameters_of(function, self.name)]
        summary, notes = documentation(function, named)
        bound = functions.bound_keywords(function)
        self.arguments: Arguments
        if schema is None:
            self.arguments = SignatureArguments(self._model_parameters(), notes, bound, self.name)
        else:
            given = schema if isinstance(schema, SchemaArguments) else None
            self.arguments = given or SchemaArguments(schema, bound, self.name)
        self.description = options.get("description") or summary or self.json_schema.get("description", "")
        self.contexts = context_parameters(function, self.name)
        self.reconcile_contexts = context_parameters(self.reconcile, self.name) if self.reconcile else []
        if self.safety.transactional and not self.contexts:
            raise InvalidInput(f"transactional tool {self.name} needs a ToolContext parameter, for ctx.db")
        self.approval = approvals(options.get("approval", False), self.arguments, f"tool {self.name}")
        self.undo: Undo | None = None
        if (undo := options.get("undo")) is not None:
            as_tool = undo if isinstance(undo, Tool) else None
            self.undo = Undo(self, as_tool.function if as_tool else undo, as_tool)

    @classmethod
    def from_schema(
        cls, schema: dict[str, Any], function: Callable[..., R], **options: Unpack[Options]
    ) -> "Tool[..., R]":
        """Return a tool whose arguments a JSON schema describes. The function gets them by keyword."""
        return Tool(function, schema, **options)

    @property
    def json_schema(self) -> dict[str, Any]:
        return self.arguments.schema

    @property
    def parts(self) -> "list[Tool[..., Any]]":
        """The tools that do this tool's work: its branches, or else itself."""
        return list(self.branches.values()) or [self]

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
        self.reconcile = options.get("reconcile")
        self.safety = safety = Safety(
            idempotent=flag("idempotent") | flag("read_only"),
            read_only=flag("read_only"),
            transactional=flag("transactional"),
            reconciles=self.reconcile is not None,
            retries=data.whole(options.get("retries", 0), f"retries of tool {self.name}"),
            undoable=options.get("undo") is not None,
        )
        self.background = flag("background")
        if safety.undoable and self.background:
            raise InvalidInput(f"background tool {self.name} outlives its run, so it cannot have an undo")
        if safety.undoable and safety.read_only:
            raise InvalidInput(f"tool {self.name} is read_only, so it has nothing to undo")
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

    def _model_parameters(self) -> list[inspect.Parameter]:
        """Return the parameters that the model fills in, after checking that each can be given by name."""
        shown = [each for each in parameters_of(self.function, self.name) if not is_context(each)]
        for each in shown:
            if each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
                raise InvalidInput(
                    f"parameter {each.name} of tool {self.name} is {each.kind.description}; name each "
                    "parameter, or use Tool.from_schema"
                )
            if each.name == "self" and each.annotation is each.empty:
                raise InvalidInput(f"tool {self.name} is an unbound method; use tool(instance.{self.name})")
            if is_foreign_context(each):
                raise InvalidInput(
                    f"parameter {each.name} of tool {self.name} is a context that a tool does not get here; "
                    "annotate it with fsm_agent.ToolContext, which has the run's deps and vars"
                )
        return shown


def as_tool(given: Callable[..., Any]) -> Tool[..., Any]:
    """Return a tool as it is, and make a plain function a tool that needs no approval."""
    return given if isinstance(given, Tool) else Tool(given)


def _own_options(parts: ForeignTool) -> Options:
    """Return what another framework's tool says of itself. Options that the user gives take precedence."""
    return Options(
        name=callable_name(parts.name),
        description=parts.description,
        approval=parts.needs_approval,
        timeout=parts.timeout,
    )


def callable_name(name: str) -> str:
    """Return a valid name that depends on no other tool's, so a paused call never changes its meaning."""
    if TOOL_NAME.fullmatch(name):
        return name
    return f"{re.sub(r'[^A-Za-z0-9_-]', '_', name)[:55]}_{data.digest(name)[:8]}"


def _function_name(function: Callable[..., Any]) -> str:
    return next((each.__name__ for each in functions.layers(function) if hasattr(each, "__name__")), "")


@overload
def tool(function: Callable[P, R], /, **options: Unpack[Options]) -> Tool[P, R]: ...
@overload
def tool(function: ForeignToolObject, /, **options: Unpack[Options]) -> Tool[..., Any]: ...
@overload
def tool(**options: Unpack[Options]) -> Callable[[Callable[P, R]], Tool[P, R]]: ...
def tool(function: Any = None, /, **options: Unpack[Options]) -> Any:
    """Make a sync or async function a tool. Its schema comes from its annotations and docstring.

    In place of the function, this takes a tool of LangChain, pydantic-ai or the OpenAI Agents SDK.

    Args:
        name: The name by which the model calls the tool. The default is the function's name.
        description: What the model is told about the tool. The default is the docstring.
        approval: True if a person must approve each call; or an `Approval`, or a list of them.
        undo: `undo(result, **arguments)` takes back a call that succeeded, if its run fails or is cancelled.
        idempotent: Running a call again with the same `ctx.idempotency_key` does no harm.
        read_only: The tool changes nothing, which implies `idempotent`. Consecutive calls run concurrently.
        transactional: The tool writes through `ctx.db`, and those writes commit with its result.
        background: The conversation goes on while a call waits, and the model is told the outcome later.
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


class Undo:
    """A tool's undo function, which is called as `undo(result, **arguments)`.

    If the user gave the undo as a `Tool`, the undo has that tool's timeout and recovery options.
    """

    def __init__(
        self, undone: "Tool[..., Any]", function: Callable[..., Any], as_tool: "Tool[..., Any] | None"
    ) -> None:
        what = f"the undo of tool {undone.name}"
        if not callable(function):
            raise InvalidInput(f"{what} must be a function, not {data.brief(function)}")
        if as_tool and (as_tool.approval or as_tool.undo or as_tool.child or as_tool.safety.read_only):
            raise InvalidInput(
                f"{what} runs unasked, so it cannot have an approval or an undo, or be read_only or an agent"
            )
        if as_tool and as_tool.branches:
            raise InvalidInput(f"{what} cannot be a parallel tool")
        if as_tool and as_tool.background:
            raise InvalidInput(f"{what} must end before its run does, so it cannot be a background tool")
        self.function, self.arguments = function, undone.arguments
        self.safety = as_tool.safety if as_tool else Safety()
        self.timeout = as_tool.timeout if as_tool else None
        self.reconcile = as_tool.reconcile if as_tool else None
        self._signatures = {
            each: _UndoSignature(undone, each, what) for each in (function, self.reconcile) if each
        }
        self.contexts = self._signatures[function].contexts
        self.reconcile_contexts = self._signatures[self.reconcile].contexts if self.reconcile else []

    def require_same_bound(self, digests: dict[str, str]) -> None:
        """Raise if a deploy has changed a bound value that the undo takes, such as the call's account."""
        for name, digest in self._signatures[self.function].parameters.pick(digests).items():
            if self.arguments.bound_digests.get(name, digest) != digest:
                raise InvalidInput(f"the call ran with another {name} than today's code binds")

    def bound(self, function: Callable[..., Any], values: dict[str, Any], result: Any) -> Callable[..., Any]:
        """Return the undo or its `reconcile` function, with the call's result and arguments bound to it."""
        signature = self._signatures[function]
        return partial(function, signature.read(result), **signature.parameters.pick(values))


class _UndoSignature:
    """The parameters of an undo or of its `reconcile`: the call's result, and then arguments by name."""

    def __init__(self, undone: "Tool[..., Any]", function: Callable[..., Any], what: str) -> None:
        parameters = parameters_of(function, undone.name)
        first = parameters[0] if parameters else None
        arguments = undone.arguments.names
        positional = first and first.kind in (first.POSITIONAL_ONLY, first.POSITIONAL_OR_KEYWORD)
        if not first or not positional or is_context(first) or first.name in (arguments or ()):
            raise InvalidInput(
                f"{what} must take the call's result first, and then the arguments that it wants"
            )
        self.contexts = [each.name for each in parameters if is_context(each)]
        by_name = [each for each in parameters[1:] if not is_context(each)]
        self.parameters = NamedParameters(function, by_name, what)
        if arguments is not None:
            self.parameters.check(arguments, f"tool {undone.name}")
        self._adapter: TypeAdapter[Any] | None = None
        with suppress(Exception):  # If pydantic cannot build the type, the result stays JSON data.
            annotated = first.annotation is not first.empty
            self._adapter = TypeAdapter(first.annotation if annotated else return_type(undone.function))

    def read(self, result: Any) -> Any:
        """Return the stored result as the type that the function expects.

        A person who resolved a doubt may have given a result of another shape, which is returned as it is.
        """
        if self._adapter:
            with suppress(ValueError):
                return self._adapter.validate_json(data.dumps(result))
        return data.plain(result, "the result")
