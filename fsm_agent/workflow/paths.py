"""Searching a workflow's graph."""

from collections.abc import Callable, Iterable

from fsm_agent.workflow.edges import Edge


def reach(starts: Iterable[str], arrows: Iterable[tuple[str, str]]) -> set[str]:
    after: dict[str, list[str]] = {}
    for source, dest in arrows:
        after.setdefault(source, []).append(dest)
    reached, todo = set[str](), list(starts)
    while todo:
        if (stage := todo.pop()) not in reached:
            reached.add(stage)
            todo += after.get(stage, ())
    return reached


def ungated(start: str, goal: str, edges_from: Callable[[str], list[Edge]]) -> list[Edge] | None:
    """A shortest way on which no person must say yes. A rejection is no yes: a deadline can make one."""
    came_by: dict[str, Edge | None] = {start: None}
    for stage in (todo := [start]):
        for edge in edges_from(stage):
            for step in filter(None, [None if edge.gates else edge, edge.when_rejected()]):
                if step.dest not in came_by:
                    came_by[step.dest] = step
                    todo.append(step.dest)
    if goal not in came_by:
        return None
    path: list[Edge] = []
    while last := came_by[path[-1].source if path else goal]:
        path.append(last)
    return path[::-1]
