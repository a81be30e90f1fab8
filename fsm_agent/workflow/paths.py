"""Searching a workflow's graph."""

import heapq
from collections.abc import Callable, Iterable
from itertools import count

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


def is_gate(step: Edge) -> bool:
    """Whether a person must say yes to this step. A deadline can say no by itself."""
    return bool(step.gates) and not step.rejected


def least_gated(start: str, goal: str, edges_from: Callable[[str], list[Edge]]) -> list[Edge]:
    came_by: dict[str, Edge | None] = {}
    order = count()
    queue: list[tuple[int, int, int, str, Edge | None]] = [(0, 0, next(order), start, None)]
    while goal not in came_by:
        gates, length, _, stage, step = heapq.heappop(queue)
        if stage in came_by:
            continue
        came_by[stage] = step
        for edge in edges_from(stage):
            for way in filter(None, [edge, edge.when_rejected()]):
                heapq.heappush(queue, (gates + is_gate(way), length + 1, next(order), way.dest, way))
    path: list[Edge] = []
    while step := came_by[path[-1].source if path else goal]:
        path.append(step)
    return path[::-1]
