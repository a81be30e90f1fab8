"""The `Workflow` class: a user's own state machine of stages and edges, and searches over its graph.

A workflow is validated when it is built. `transitions` runs it as a second machine beside the lifecycle.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from transitions import Machine

from fsm_agent import swallowed
from fsm_agent.definitions.approval import Approval
from fsm_agent.definitions.edges import ANY_STAGE, SAME_STAGE, Edge, Stage, read, stage_name, stage_names
from fsm_agent.definitions.proofs import Claim
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.conditions.parsing import ConditionData

if TYPE_CHECKING:
    from fsm_agent.diagram import Diagram

MAX_EDGES = 10_000


@dataclass(slots=True)
class _MachineModel:
    """`transitions` reads and sets this object's `state` during one trigger."""

    state: str


class Workflow:
    """A workflow is stages and edges, as data. It holds no run, so any number of agents may share one.

    Args:
        name: The name that diagrams and errors show.
        initial: The stage in which a run begins.
        final: The stages in which a run may end.
        edges: `Edge` objects, or the dicts and lists that `transitions` takes.
        stages: Every stage, so that a misspelt one is refused. By default, those that the edges name.
    """

    def __init__(
        self,
        name: str,
        *,
        initial: Stage,
        final: Stage | Iterable[Stage],
        edges: Iterable[Edge | dict[str, Any] | list[Any] | tuple[Any, ...]],
        stages: Iterable[Stage] | None = None,
    ) -> None:
        self.name = data.name(name, "a workflow's name")
        self.initial, self.final = stage_name(initial), tuple(dict.fromkeys(stage_names(final)))
        if not isinstance(edges, Iterable) or isinstance(edges, str | dict):
            raise InvalidInput(f"edges must be a list, not {data.brief(edges)}")
        written = [read(each) for each in edges]
        self.stages = self._stages(written, None if stages is None else stage_names(stages))
        self._by_source: dict[str, dict[str, Edge]] = {stage: {} for stage in self.stages}
        self.edges = self._expand_sources(written)
        self._check_paths()

        self._machine = Machine(None, list(self.stages), self.initial, auto_transitions=False, queued=False)
        for edge in self.edges:
            guard = partial(_guard_holds, edge) if edge.guard else None
            # The prefix is needed because a trigger may be named `state`, which `transitions` reserves.
            self._machine.add_transition(f"on {edge.trigger}", edge.source, edge.dest, conditions=guard)

    def __repr__(self) -> str:
        return f"<Workflow {self.name}>"

    def unapproved_path(
        self, stage: Stage, *, given: ConditionData | None = None, role: str | Iterable[str] | None = None
    ) -> list[Edge] | None:
        """Return the edges of a shortest path to the stage that needs no approval, or None if none exists.

        An edge needs approval only if some rule is certain to apply to its call. A guard does not count, and
        nor does a rule whose `when` is a function.

        Args:
            stage: The stage to reach.
            given: A condition that is taken to hold for the last call on the path that has such arguments.
            role: Only an approval that needs this role, or one of these roles, counts.
        """
        if (name := stage_name(stage)) not in self.stages:
            raise self._error(f"has no stage {name!r}; its stages are: {', '.join(self.stages)}")
        claim = Claim(given, role)
        claim.check_spelling(self.edges)
        return claim.path_against(self.initial, name, self.edges_from)

    def approvals_before(self, stage: str) -> list[Approval]:
        """Return every approval on the paths to this stage, or an empty list if some path has none."""
        free = [(x.source, x.dest) for x in self._steps(stage) if x.rejected or not x.approvals]
        if stage in _reachable([self.initial], free):
            return []
        return list(dict.fromkeys(each for edge in self.edges_before(stage) for each in edge.approvals))

    def edges_before(self, stage: str) -> list[Edge]:
        """Return the edges whose success is on some path to this stage."""
        steps = self._steps(stage)
        before = _reachable([self.initial], [(step.source, step.dest) for step in steps])
        leading = self.stages_leading_to(stage)
        return [x for x in steps if x.source in before and x.dest in leading and not x.rejected]

    def stages_leading_to(self, stage: str) -> Container[str]:
        """Return this stage, and the stages from which some path reaches it."""
        return _reachable([stage], [(step.dest, step.source) for step in self._steps(stage)])

    def _steps(self, stage: str) -> list[Edge]:
        """Return the edges that do not leave this stage, and their copies for `on_reject`."""
        edges = (edge for edge in self.edges if edge.source != stage)
        return [step for edge in edges for step in (edge, edge.when_rejected()) if step]

    def diagram(self) -> "Diagram":
        """The stages and edges, with their gates, guards and undos."""
        from fsm_agent.diagram import of_workflow

        return of_workflow(self)

    def edge(self, stage: str, trigger: str) -> Edge | None:
        return self._by_source.get(stage, {}).get(trigger)

    def edges_from(self, stage: str) -> list[Edge]:
        return list(self._by_source.get(stage, {}).values())

    def triggers(self, stage: str) -> list[str]:
        return list(self._by_source.get(stage, {}))

    def fire(self, stage: str, trigger: str, load_vars: Callable[[], Any]) -> Edge:
        """Return the trigger's edge. Raise `InvalidInput` if the stage lacks it or its guard fails."""
        if not (edge := self.edge(stage, trigger)):
            offered = ", ".join(self.triggers(stage)) or "none"
            raise InvalidInput(
                f"{trigger} is not an edge of the current stage, {stage!r}; its edges are: {offered}"
            )
        if not self._machine.events[f"on {trigger}"].trigger(_MachineModel(stage), load_vars):
            raise InvalidInput(f"the guard of {trigger} does not hold for the run's vars")
        return edge

    def obstacles(self, stage: str, load_vars: Callable[[], Any]) -> Iterator[tuple[str, str | None]]:
        """Yield each trigger of the stage, with the reason why it cannot fire now, or None if it can."""
        for trigger in self.triggers(stage):
            try:
                self.fire(stage, trigger, load_vars)
            except InvalidInput as error:
                yield trigger, str(error)
            else:
                yield trigger, None

    def _stages(self, written: list[Edge], declared: tuple[str, ...] | None) -> tuple[str, ...]:
        """Return every stage, the initial one first, after checking that no edge names an unknown stage."""
        named = dict.fromkeys(
            stage
            for edge in written
            for stage, special in [
                *((source, ANY_STAGE) for source in edge.sources),
                (edge.dest, SAME_STAGE),
                (edge.on_reject, SAME_STAGE),
            ]
            if stage and stage != special
        )
        known = named if declared is None else dict.fromkeys(declared)
        if declared is None and any(ANY_STAGE in edge.sources for edge in written):
            known = {self.initial: None} | known
        if not self.final:
            raise self._error("has no final stage")
        for stage in self.initial, *self.final, *named, *known:
            if stage not in known or stage in (ANY_STAGE, SAME_STAGE):
                raise self._error(
                    f"names the unknown stage {stage!r}; its stages are: {', '.join(known) or 'none'}"
                )
        return tuple({self.initial: None} | known)

    def _expand_sources(self, written: list[Edge]) -> tuple[Edge, ...]:
        """Return one edge for each source of each written edge, and index them by source and trigger."""
        result: list[Edge] = []
        unfinished = [stage for stage in self.stages if stage not in self.final]
        for edge in written:
            for source in edge.sources:
                for stage in unfinished if source == ANY_STAGE else [source]:
                    if edge.trigger in self._by_source[stage]:
                        raise self._error(
                            f"has a duplicate edge: {edge.trigger} leaves stage {stage!r} twice"
                        )
                    result.append(edge.leaving(stage))
                    self._by_source[stage][edge.trigger] = result[-1]
            if len(result) > MAX_EDGES:
                raise self._error(f"has more than the limit of {MAX_EDGES} edges")
        return tuple(result)

    def _check_paths(self) -> None:
        """Raise for an unreachable stage, a dead end, or an `on_reject` that can never be taken."""
        for edge in self.edges:
            if edge.on_reject and not edge.when_rejected():
                raise self._error(
                    f"gives edge {edge.trigger} an on_reject, but no approval or tool to reject"
                )
        arrows = [(edge.source, dest) for edge in self.edges for dest in (edge.dest, edge.on_reject) if dest]
        reached = _reachable([self.initial], arrows)
        if lost := [repr(stage) for stage in self.stages if stage not in reached]:
            raise self._error(
                f"has unreachable stages: no way leads from {self.initial!r} to {', '.join(lost)}"
            )
        ending = _reachable(self.final, [(dest, source) for source, dest in arrows])
        if stuck := [repr(stage) for stage in self.stages if stage not in ending]:
            raise self._error(f"has a dead end: no way leads from {', '.join(stuck)} to a final stage")

    def _error(self, problem: str) -> InvalidInput:
        return InvalidInput(f"workflow {self.name} {problem}")


def _guard_holds(edge: Edge, load_vars: Callable[[], Any]) -> bool:
    assert edge.guard
    try:
        verdict = edge.guard(load_vars())
        if hasattr(verdict, "__await__"):
            raise TypeError("a guard cannot be async")
        return bool(verdict)
    except Exception as error:
        swallowed.report(f"the guard of {edge.trigger}", error)
        raise InvalidInput(
            f"the guard of {edge.trigger} does not hold, since it raised {data.describe(error)}"
        ) from None


def _reachable(starts: Iterable[str], arrows: Iterable[tuple[str, str]]) -> set[str]:
    after: dict[str, list[str]] = {}
    for source, dest in arrows:
        after.setdefault(source, []).append(dest)
    reached, todo = set[str](), list(starts)
    while todo:
        if (stage := todo.pop()) not in reached:
            reached.add(stage)
            todo += after.get(stage, ())
    return reached
