"""The lifecycle of a call as a graph. Every arrow comes from the table, and only the looks are set here."""

import textwrap

from fsm_agent.core import call
from fsm_agent.diagram.formats import Diagram
from fsm_agent.diagram.graph import Edge, Graph, Node, Tone

_TONES: dict[type[call.Phase], Tone] = {
    call.AwaitingApproval: Tone.ATTENTION,
    call.Waiting: Tone.ATTENTION,
    call.InDoubt: Tone.BAD,
    call.Running: Tone.WORKING,
    call.LookingUp: Tone.WORKING,
    call.HoldingLateResult: Tone.WORKING,
    call.Finished: Tone.GOOD,
}
# These triggers leave from many phases, or are rare, so their arrows would bury the main paths.
_SIDE_PATHS = """
    refuse skip release withdraw call_off fail_setup fail_undo dispute late_result late_wait end
    no_outcome restore_result restore_wait restore_doubt restore_branches
""".split()  # noqa: SIM905


def call_lifecycle(full: bool = False) -> Diagram:
    """Return the diagram of a call's phases. It has the main paths, or with `full` every transition."""
    arrows: dict[tuple[str, str], dict[str, None]] = {}
    shown: dict[type[call.Phase], None] = {call.New: None}
    for trigger, source, dest, row in call.MACHINE.edges():
        # On the main paths, the `check` before a start is shown as a part of that start.
        is_main = trigger not in _SIDE_PATHS and source is not dest
        if full or (is_main and (trigger != "check" or source is call.New)):
            label = f"{trigger} [{', '.join(row.guards.split())}]" if row.guards else trigger
            label = "check, then start" if trigger == "start" and not full else label
            arrows.setdefault((source.name(), dest.name()), {})[label] = None
            shown |= {source: None, dest: None}
    nodes = tuple(Node(each.name(), _wrapped(each.__doc__), _TONES.get(each, Tone.WAITING)) for each in shown)
    edges = tuple(Edge(*ends, tuple(labels)) for ends, labels in arrows.items())
    caption = ("An arrow with [guards] is taken only if they hold, and then before any arrow without.",)
    return Diagram(Graph(nodes, (Edge(None, call.New.name(), ()), *edges), caption))


def _wrapped(docstring: str | None) -> tuple[str, ...]:
    return tuple(textwrap.wrap((docstring or "").replace("`", ""), 28))
