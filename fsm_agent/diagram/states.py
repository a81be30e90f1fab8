"""The lifecycle as a graph. Every arrow comes from the table or a run's history; only looks are set here."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fsm_agent.core.lifecycle import INITIAL, MACHINE, START, submitted
from fsm_agent.diagram.formats import Diagram
from fsm_agent.diagram.graph import Edge, Graph, Mark, Node, Tone, counted
from fsm_agent.values.runs import State

if TYPE_CHECKING:
    from fsm_agent.values.runs import Run, Transition

_Arrows = dict[tuple[State | None, State], list[str]]

_LOOKS = {
    State.IDLE: (Tone.WAITING, "waits for a driver"),
    State.RUNNING: (Tone.WORKING, "calls model and tools"),
    State.AWAITING_INPUT: (Tone.ATTENTION, "waits for a person or event"),
    State.RESUMING: (Tone.WAITING, "has its input"),
    State.DONE: (Tone.GOOD, "has an output"),
    State.FAILED: (Tone.BAD, "has an error"),
    State.CANCELLED: (Tone.NEUTRAL, "ended on request"),
}
# No arrow may pass over a state of its own row, because Graphviz draws such an arrow through the labels.
_ROWS = (
    (State.AWAITING_INPUT, State.RESUMING),
    (None, State.IDLE, State.RUNNING),
    (State.FAILED, State.DONE, State.CANCELLED),
)
# These leave from nearly every state, so their arrows would bury the main path.
_RESTORE = "restore"
_EVERYWHERE = ("cancel", "move")
# The library fires these itself. They share an arrow with people's commands, and would crowd its label.
_AUTOMATIC = ("expire", "late_result", "child")
_LABEL_WIDTH = 28


def lifecycle(full: bool = False) -> Diagram:
    """Return the diagram of a run's states. With `full` it has every trigger, and the self-transitions."""
    return Diagram(graph(full))


def graph(full: bool = False) -> Graph:
    arrows = _arrows(full)
    between = tuple(
        Edge(source, dest, _lines(triggers)) for (source, dest), triggers in arrows.items() if source != dest
    )
    if not full:
        return Graph(_nodes(), between, rows=_ROWS)
    # Graphviz routes other arrows through the label of a loop, so loops are listed inside their state.
    nodes = tuple(
        Node(state, _lines(arrows.get((state, state), ())), tone) for state, (tone, _) in _LOOKS.items()
    )
    restores = [(source, dest) for trigger, source, dest, _ in MACHINE.edges() if trigger == _RESTORE]
    sources, dests = (", ".join(dict.fromkeys(ends)) for ends in zip(*restores, strict=True))
    caption = (
        "Each state lists its self-transitions.",
        f"{_RESTORE} leads from each of {sources}",
        f"to each of {dests}.",
        "A submitted call can also pause, finish, fail and stop",
        "from idle and resuming.",
    )
    return Graph(nodes, between, caption)


def of_run(run: "Run", history: "Sequence[Transition]") -> Diagram:
    """Return the main diagram, with the path that this run has taken and the state that it is in."""
    taken: _Arrows = {}
    for line in history:
        # The run may have moved on between the two reads.
        if line.source != line.dest and line.version <= run.version:
            taken.setdefault((line.source, line.dest), []).append(line.trigger)

    main = _arrows(full=False)
    arrows = tuple(
        Edge(*ends, _lines(_counted(taken[ends])), Mark.TAKEN)
        if ends in taken
        else Edge(*ends, _lines(triggers), Mark.UNTAKEN)
        for ends, triggers in (main | taken).items()
    )
    visited = {dest for _, dest in taken}
    nodes = tuple(
        replace(node, mark=Mark.CURRENT, notes=("the run is here",))
        if node.name == run.state
        else replace(node, mark=Mark.TAKEN if node.name in visited else Mark.UNTAKEN)
        for node in _nodes()
    )
    caption = (f"run {run.id} of {run.agent}, at version {run.version}",)
    # Graphviz cuts off a tall label above the top row.
    fits = taken.keys() <= main.keys() and all(len(arrow.lines) <= 2 for arrow in arrows)
    return Diagram(Graph(nodes, arrows, caption, _ROWS if fits else ()))


def _nodes() -> tuple[Node, ...]:
    return tuple(Node(state, (note,), tone) for state, (tone, note) in _LOOKS.items())


def _arrows(full: bool) -> _Arrows:
    """Return the triggers between each pair of states."""
    arrows: _Arrows = {(None, INITIAL): [START]}
    for trigger, source, dest, row in MACHINE.edges():
        if trigger == _RESTORE or submitted.__name__ in row.guards:
            continue  # The full diagram names these in its caption.
        if full or (source != dest and trigger not in _EVERYWHERE + _AUTOMATIC):
            arrows.setdefault((source, dest), []).append(trigger)
    return arrows


def _counted(triggers: list[str]) -> list[str]:
    return [counted(name, times) for name, times in Counter(triggers).items()]


def _lines(triggers: Iterable[str]) -> tuple[str, ...]:
    return tuple(textwrap.wrap(", ".join(dict.fromkeys(triggers)), _LABEL_WIDTH))
