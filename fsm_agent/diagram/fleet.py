"""The diagram of how many runs are in each state and stage."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from fsm_agent.diagram import stages, states
from fsm_agent.diagram.formats import Diagram
from fsm_agent.diagram.graph import Graph, Mark, Node, Tone
from fsm_agent.values.runs import State


def of_fleet(
    counts: Mapping[tuple[str, str | None], int], agent: str | None, workflow: stages.Drawable | None
) -> Diagram:
    """Return the diagram for `counts`, which are by state and stage. Arrows need the workflow's code."""
    by_state = Counter[str]()
    by_stage: dict[str, dict[str, int]] = {}
    for (state, stage), count in counts.items():
        by_state[state] += count
        if stage is not None:
            by_stage.setdefault(stage, {})[state] = count
    whose = _runs(by_state.total()) + (f" of {agent}" if agent else "")

    main = states.graph()
    nodes = tuple(_with_count(replace(node, notes=()), by_state[node.name]) for node in main.nodes)
    graphs = [replace(main, nodes=nodes, caption=(f"{whose}, by state",))]

    flow = stages.graph(workflow) if workflow else Graph((), ())
    others = sorted(by_stage.keys() - {node.name for node in flow.nodes})
    extra = (Node(each, (stages.GONE,), Tone.BAD) if workflow else Node(each) for each in others)
    if nodes := tuple(_with_states(node, by_stage.get(node.name, {})) for node in (*flow.nodes, *extra)):
        graphs.append(replace(flow, nodes=nodes, caption=("by stage",)))
    return Diagram(*graphs)


def _with_states(node: Node, counts: Mapping[str, int]) -> Node:
    if node.title is not None:  # A branch or a bar is no stage.
        return node
    parts = (f"{counts[state]:,} {state}" for state in State if state in counts)
    return _with_count(node, sum(counts.values()), *parts)


def _with_count(node: Node, count: int, *parts: str) -> Node:
    return replace(node, notes=(*node.notes, _runs(count), *parts), mark=Mark.NONE if count else Mark.UNTAKEN)


def _runs(count: int) -> str:
    return "1 run" if count == 1 else f"{count:,} runs"
