"""The `Edge` class, and the conversion of edges that are written as `transitions` lists and dicts."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from enum import Enum
from typing import Any, Self

from fsm_agent import functions
from fsm_agent.definitions.approval import Approval, Approvals, approvals, numbered
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.actions import Move

Stage = str | Enum
ANY_STAGE, SAME_STAGE = "*", "="
_OPTIONS = ("trigger", "source", "dest", "tool", "approval", "guard", "on_reject", "description")


def stage_name(stage: object) -> str:
    return data.name(
        stage.name if isinstance(stage, Enum) and not isinstance(stage, str) else stage, "a stage"
    )


def stage_names(stages: object) -> tuple[str, ...]:
    several = stages if isinstance(stages, Iterable) and not isinstance(stages, str | Enum) else [stages]
    return tuple(map(stage_name, several))


class Edge:
    """An edge leads from one stage to another. The stage changes when the edge's call succeeds.

    Args:
        trigger: The name by which a model calls the edge.
        source: A stage, a list of stages, or `"*"` for every stage that is not final.
        dest: A stage, or `"="` to stay.
        tool: The tool that the edge runs. The edge has that tool's arguments and approvals.
        approval: Who must approve the edge's call, in the forms that `tool` accepts.
        guard: A function of the vars. The edge fires only while that gives something true.
        on_reject: Where the run goes if the call is rejected, or expires.
        description: What the model is told about the edge. The default is its tool's description.
    """

    # `rejected` is True on the copy that `when_rejected` makes, whose `dest` is the edge's `on_reject`.
    rejected = False

    def __init__(
        self,
        trigger: str,
        source: Stage | Iterable[Stage],
        dest: Stage | None,
        *,
        tool: Callable[..., Any] | None = None,
        approval: Approvals | None = False,
        guard: Callable[[Any], object] | None = None,
        on_reject: Stage | None = None,
        description: str = "",
    ) -> None:
        self.trigger = data.name(trigger, "a trigger")
        self.sources = stage_names(source)
        if not self.sources:
            raise InvalidInput(f"edge {trigger} has no source")
        self.source = self.sources[0]
        self.dest = SAME_STAGE if dest is None else stage_name(dest)
        self.on_reject = None if on_reject is None else stage_name(on_reject)
        self.tool: Tool[..., Any] | None = None
        if tool is not None:
            named = getattr(tool, "__name__", "<").isidentifier()
            self.tool = tool if isinstance(tool, Tool) else Tool(tool, name=None if named else "edge")
        arguments = self.tool.arguments if self.tool else None
        self.approval = approvals(False if approval is None else approval, arguments, f"edge {trigger}")
        if self.tool and self.tool.branches:
            self.approval = numbered(self.approval, self.approvals[len(self.approval) :])
        self.guard = None if guard is None else _guard(guard, trigger)
        self.description = data.text(description, "description") or (
            self.tool.description if self.tool else ""
        )

    def __repr__(self) -> str:
        how = " when rejected" * self.rejected
        return f"<Edge {self.trigger}: {', '.join(self.sources)} → {self.dest}{how}>"

    @property
    def approvals(self) -> tuple[Approval, ...]:
        """Return the edge's own approvals, and those of its tool or of that tool's branches."""
        parts = self.tool.parts if self.tool else ()
        return (*self.approval, *(each for part in parts for each in part.approval))

    @property
    def move(self) -> Move:
        return Move(source=self.source, dest=self.dest, on_reject=self.on_reject)

    @property
    def gates(self) -> tuple[Approval, ...]:
        """Return the approvals that apply to every call, whatever its arguments."""
        return tuple(each for each in self.approvals if each.when is None)

    def leaving(self, stage: str) -> Self:
        """Return a copy of the edge whose only source is this stage."""
        one = copy(self)
        one.source, one.sources = stage, (stage,)
        one.dest = stage if self.dest == SAME_STAGE else self.dest
        one.on_reject = stage if self.on_reject == SAME_STAGE else self.on_reject
        return one

    def when_rejected(self) -> Self | None:
        """Return a copy of the edge that leads to `on_reject`, or None if the edge cannot be rejected.

        An edge with an approval can be rejected. So can one with a tool, whose question may be declined and
        whose wait may time out.
        """
        if not self.on_reject or not (self.approval or self.tool):
            return None
        other = copy(self)
        other.dest, other.rejected = self.on_reject, True
        return other


def _guard(guard: object, trigger: str) -> Callable[[Any], object]:
    what = f"the guard of edge {trigger}"
    function = functions.pure(guard, what)
    parameters = functions.signature(function, what)
    required = [each for each in parameters if each.default is each.empty and "VAR" not in each.kind.name]
    if not parameters or len(required) > 1:
        raise InvalidInput(f"{what} must take one argument, the run's vars")
    return function


def read(given: object) -> Edge:
    """Return an `Edge` for an edge, or for a list or dict in the form that `transitions` takes."""
    if isinstance(given, Edge):
        return given
    if isinstance(given, list | tuple) and len(given) == 3:
        return Edge(*given)
    if not isinstance(given, Mapping) or not {"trigger", "source", "dest"} <= given.keys():
        raise InvalidInput(
            f"an edge must be an Edge, or a dict or list of trigger, source and dest, not {data.brief(given)}"
        )
    options = dict(given)
    tests = [(each, True) for each in _listed(options.pop("conditions", None))]
    tests += [(each, False) for each in _listed(options.pop("unless", None))]
    if unknown := [str(key) for key in options if key not in _OPTIONS]:
        raise InvalidInput(
            f"edge {data.brief(options['trigger'])} has {', '.join(unknown)}, which cannot be made durable; "
            f"an edge takes conditions, unless, {', '.join(_OPTIONS)}"
        )
    if tests:
        tests += [(each, True) for each in _listed(options.get("guard"))]
        guards = [(_guard(each, options["trigger"]), wanted) for each, wanted in tests]
        options["guard"] = lambda vars: all(bool(guard(vars)) is wanted for guard, wanted in guards)
    return Edge(**options)


def _listed(value: object) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]
