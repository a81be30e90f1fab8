"""The `Agent` class, which holds a model, its instructions, its tools and its limits."""

import re
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, cached_property, partial
from typing import Any, TypeVar

from pydantic import TypeAdapter

from fsm_agent import models, swallowed
from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import Plan
from fsm_agent.definitions.approval import Approval, Approvals
from fsm_agent.definitions.arguments import MarkingSecrets, given_data, to_data
from fsm_agent.definitions.contexts import RunContext
from fsm_agent.definitions.memory import Memory
from fsm_agent.definitions.review import as_tool, task
from fsm_agent.definitions.shared import Shared
from fsm_agent.definitions.toolbox import Toolbox
from fsm_agent.definitions.tools import Tool
from fsm_agent.definitions.workflow import Workflow
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.actions import Move
from fsm_agent.values.records import BranchSpec, ClaimKind, Safety
from fsm_agent.values.schemas import dates, secret_fields
from fsm_agent.values.snapshots import Snapshot
from fsm_agent.values.usage import checked_budget
from fsm_agent.window import ContextWindow

T = TypeVar("T")

_ANSWER_AS_JSON = "Give your final answer as JSON, and nothing else. It must fit this schema:\n"
_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)


@dataclass(frozen=True)
class BeforeRun:
    """The argument of an agent's `before_run` function."""

    kind: ClaimKind
    snapshot: Snapshot
    input: Any
    deps: Any = None
    tenant: str | None = None


class Agent:
    """The definition of an agent. It holds no state, so one agent serves any number of runs.

    Args:
        name: Each run stores this name, by which any process finds the agent's code.
        model: A provider string, a pydantic-ai model, or any `Model`. An agent with a workflow needs none.
        instructions: Text, or a function of the `RunContext` that returns it.
        tools: Tools, or plain functions, which need no approval.
        workflow: Stages that each run goes through. With no model, the first edge whose guard holds fires.
        context: A `ContextWindow` that keeps each request within a budget.
        memory: A `Memory`, which adds tools to remember and forget, and recalls items into each request.
        shared: The `Shared` values that the agent's tools see in `ctx.shared`.
        review: A function, an agent or an `Approval` that passes each answer, or sends it back.
        max_reviews: How often the model may answer again after a review, before the run fails.
        output: A type that the final answer must fit. Without one, the output is the answer's text.
        vars: A type for the run's vars. Without one, they must be plain JSON.
        max_turns: How many replies the model may give before the run fails.
        token_budget: Once a run has used this many tokens, it fails instead of asking the model again.
        cost_budget: The same limit in US dollars. A run also fails there if a call's price is unknown.
        model_retries: How often to try again after a rate limit or an outage.
        before_run: This function gets a `BeforeRun` each time a driver takes the run, and returns a
            `Snapshot` to continue from, or None.
    """

    available = True  # Workers pass by the agent's runs while this is False.

    def __init__(
        self,
        name: str,
        *,
        model: object = None,
        instructions: str | Callable[[RunContext], str | Awaitable[str]] = "",
        tools: Iterable[Callable[..., Any]] = (),
        workflow: Workflow | None = None,
        context: ContextWindow | None = None,
        memory: Memory | None = None,
        shared: Iterable[Shared] = (),
        review: "Callable[..., Any] | Agent | Approvals | None" = None,
        max_reviews: int = 3,
        output: Any = None,
        vars: Any = None,
        max_turns: int = 50,
        token_budget: int | None = None,
        cost_budget: Decimal | float | None = None,
        model_retries: int = 5,
        before_run: Callable[[BeforeRun], Any] | None = None,
    ) -> None:
        self.name = data.name(name, "an agent's name")
        self.context = _optional(context, ContextWindow, "context")
        self.memory = _optional(memory, Memory, "memory")
        self.shared = _checked_shared(shared)
        self.max_reviews = data.whole(max_reviews, "max_reviews")
        review_tool = cache(partial(as_tool, Approval() if review is True else review or None, output))
        self._review = review_tool() if review else None
        self.reviewer = review.name if isinstance(review, Agent) else None
        if memory and model is not None and isinstance(tools, Iterable):
            tools = [*tools, *memory.tools]
        self.toolbox = Toolbox(self.name, tools, workflow, review_tool)
        self.tools, self.workflow = self.toolbox.free, workflow
        self._set_model(model, answers=bool(review) or output not in (None, str))
        self.instructions = (
            instructions if callable(instructions) else data.text(instructions, "instructions")
        )
        self.max_turns = data.whole(max_turns, "max_turns", 1)
        self.token_budget = None if token_budget is None else data.whole(token_budget, "token_budget", 1)
        self.cost_budget = None if cost_budget is None else checked_budget(cost_budget)
        self.model_retries = data.whole(model_retries, "model_retries")
        self.before_run = data.function(before_run, "before_run")
        self.has_before_run = before_run is not None

        self._vars: TypeAdapter[Any] | None = None
        self._vars_schema: dict[str, Any] = {}
        if vars is not None:
            self._vars, schema = _adapter(vars, "vars")
            self._vars_schema = schema
            if schema.get("type", "object") != "object":
                raise InvalidInput(f"vars must be a type with named fields, not {data.brief(vars)}")
        self.has_vars_type = vars is not None
        self._output: TypeAdapter[Any] | None = None
        self._output_schema: dict[str, Any] = {}
        self.output_instructions = ""
        if output not in (None, str):
            self._output, self._output_schema = _adapter(output, "output")
            self.output_instructions = _ANSWER_AS_JSON + data.dumps(self._output_schema)

    def _set_model(self, model: object, answers: bool) -> None:
        self.automatic = model is None and self.workflow is not None
        self.model = None if self.automatic else models.resolve(model)
        if not self.automatic:
            self.toolbox.require_callable_triggers()
        elif self.tools or answers:
            raise InvalidInput(
                f"agent {self.name} has no model, so nothing would call its tools or give an answer"
            )

    def __repr__(self) -> str:
        return f"<Agent {self.name}>"

    def as_tool(
        self,
        *,
        name: str | None = None,
        description: str | None = None,
        approval: Approvals = False,
        parallel: bool = False,
    ) -> Tool[[str], str]:
        """Return a tool that runs this agent as a child run on its argument `input`, and gives its output.

        With `parallel`, such children that follow one another in a reply work at once.
        """

        def delegate(input: str) -> str:
            raise InvalidInput(f"agent {self.name} runs only under an orchestrator")

        description = description or f"Hand a task to the agent {self.name}, and get its answer."
        made = Tool(delegate, name=name or self.name, description=description, approval=approval)
        made.child, made.safety = self, Safety(parallel=data.flag(parallel, "parallel"))
        return made

    def plan(self, run: Checkpoint, call: Call, given: dict[str, Any], stored: dict[str, Any] | None) -> Plan:
        load_vars = partial(self.load_vars, run.vars)
        if run.head.stage_unconfirmed or call.branch:  # The call's arguments may be compared with the vars.
            with suppress(InvalidInput):
                run = self._with_whole_vars(run)
        return self.toolbox.plan(run, call, given, stored, load_vars)

    def branches(self, run: Checkpoint, call: Call) -> tuple[Move | None, dict[str, BranchSpec]]:
        return self.toolbox.branches(run.head.stage, call.tool)

    def choose_edge(self, run: Checkpoint) -> tuple[str, dict[str, Any]]:
        return self.toolbox.choose_edge(self._with_whole_vars(run), partial(self.load_vars, run.vars))

    def strays_from_vars(self, run: Checkpoint, call: Call) -> bool:
        try:
            whole = self._with_whole_vars(run)
        except InvalidInput:
            return True
        return self.toolbox.strays_from_vars(whole, call, partial(self.load_vars, run.vars))

    def _with_whole_vars(self, run: Checkpoint) -> Checkpoint:
        """Return the run with the defaults of the vars' type. One started without this code lacks them."""
        if not (self.automatic and self.has_vars_type):
            return run
        return replace(run, vars=self.dump_vars(self.load_vars(run.vars)))

    def children(self) -> "list[Agent]":
        """Return the agents that this agent's tools, edges and review run as children."""
        tools = *self.toolbox.all(), self._review
        return [tool.child for tool in tools if tool and isinstance(tool.child, Agent)]

    def has_child(self, name: str) -> bool:
        tools = *self.toolbox.all(), self._review
        edges = self.workflow.edges if self.workflow else ()
        return any(tool and tool.child and name in (tool.name, tool.child.name) for tool in tools) or any(
            edge.trigger == name and edge.tool and edge.tool.child for edge in edges
        )

    @property
    def is_reviewed(self) -> bool:
        return self._review is not None

    @cached_property
    def shows_drafts(self) -> bool:
        """Whether people may see a reply as it is written.

        An answer may need a review. A reply may spell out a secret that only its own end makes known.
        """
        schemas = [self._output_schema, *(each.json_schema for each in self.toolbox.all())]
        return not (self.is_reviewed or any(map(secret_fields.has_secrets, schemas)))

    def review_args(self, run: Checkpoint, output: Any) -> dict[str, Any] | None:
        if not self._review:
            return None
        return {"input": task(run.messages, output)} if self._review.child else {"output": output}

    def read_output(self, text: str) -> Any:
        """Return the run's output for the model's final text, validated if there is an `output` type."""
        if self._output is None:
            return text
        try:
            answer = data.parse(text, "the answer")
        except data.NotJson:
            if not (fenced := _FENCED.search(text)):
                raise
            answer = data.parse(fenced[1], "the answer")
        output = _load(self._output, answer, "the answer")
        dates.require_not_misread(answer, self._output.dump_python(output, by_alias=True, warnings=False))
        return _dump(self._output, output, "the answer")

    def secrets_in_vars(self, stored: dict[str, Any]) -> Iterable[str]:
        return secret_fields.values(self._vars_schema, stored) if self._vars else ()

    def secrets_in_output(self, output: Any) -> Iterable[str]:
        return secret_fields.values(self._output_schema, output) if self._output else ()

    def var_schema(self, name: str | None) -> dict[str, Any] | None:
        """Return the JSON schema of one var, so that a process without this code can check a value."""
        own: dict[str, Any] | None = self._vars_schema.get("properties", {}).get(name)
        return own and own | {"$defs": self._vars_schema.get("$defs", {})}

    def load_vars(self, stored: dict[str, Any]) -> Any:
        """Return a copy of the stored vars that user code may change."""
        return _load(self._vars, stored, "vars") if self._vars else data.plain(stored, "vars")

    def dump_vars(self, value: object) -> dict[str, Any]:
        """Return the vars as the JSON data that is stored."""
        if self._vars is None:
            return untyped_vars(value)
        # Assignments to a model are not validated, and what is stored must load again.
        loaded = _load(self._vars, _dump(self._vars, value, "vars"), "vars")
        return untyped_vars(_dump(self._vars, loaded, "vars"))


def _optional(value: T | None, kind: type[T], what: str) -> T | None:
    if value is not None and not isinstance(value, kind):
        raise InvalidInput(f"{what} must be a {kind.__name__}, not {data.brief(value)}")
    return value


def _checked_shared(shared: Iterable[Shared]) -> tuple[Shared, ...]:
    values = tuple(shared) if isinstance(shared, Iterable) else (shared,)
    if len({each.name for each in values if isinstance(each, Shared)}) < len(values):
        raise InvalidInput("shared must be a list of Shared values, each with a name of its own")
    return values


def untyped_vars(value: object, *, convert: bool = False) -> dict[str, Any]:
    """Return the vars as a dict of plain JSON. With `convert`, values such as a Decimal are converted."""
    try:
        result = given_data(value, "vars", reveal=True) if convert else data.plain(value, "vars")
    except InvalidInput as error:
        hint = "; give the agent a `vars` type" if "not plain JSON" in str(error) else ""
        raise InvalidInput(f"{error}{hint}") from None
    if not isinstance(result, dict):
        raise InvalidInput(f"vars must be a dict, not {type(value).__name__}")
    return result


def _adapter(kind: Any, what: str) -> tuple[TypeAdapter[Any], dict[str, Any]]:
    try:
        adapter: TypeAdapter[Any] = TypeAdapter(kind)
        return adapter, adapter.json_schema(schema_generator=MarkingSecrets)
    except Exception as error:
        cause = str(error).partition("\n")[0]
        raise InvalidInput(f"{what} must be a type that pydantic can store as JSON: {cause}") from None


def _load(adapter: TypeAdapter[Any], stored: Any, what: str) -> Any:
    try:
        return adapter.validate_json(data.dumps(stored))
    except Exception as error:
        if not isinstance(error, ValueError):  # A validator refuses with a ValueError, so this is a bug.
            swallowed.report(f"the validation of {what}", error)
        raise InvalidInput(f"{what} did not validate: {data.problems(error)}") from None


def _dump(adapter: TypeAdapter[Any], value: Any, what: str) -> Any:
    try:
        dump = partial(adapter.dump_python, value, by_alias=True, round_trip=True, warnings=False)
        return to_data(dump, what, reveal=True)
    except InvalidInput:
        raise
    except Exception as error:
        raise InvalidInput(f"{what} cannot be stored: {data.describe(error)}") from None
