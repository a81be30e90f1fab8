"""A workflow as a graph, and one run's path through it."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from fsm_agent.core.lifecycle import START
from fsm_agent.diagram.formats import Diagram
from fsm_agent.diagram.graph import Edge, Graph, Kind, Mark, Node, Tone, counted
from fsm_agent.values.runs import ENDED

if TYPE_CHECKING:
    from fsm_agent.core.checkpoint import Checkpoint
    from fsm_agent.core.journal import JournalLine

GONE = "not in the workflow"
_NOTE_WIDTH = 36
_BRANCH_TONES = {
    "now: awaiting_approval": Tone.ATTENTION,
    "now: in_doubt": Tone.BAD,
    "now: did not succeed": Tone.BAD,
    "now: succeeded": Tone.GOOD,
}


class Drawable(Protocol):
    """A `Workflow`. It draws itself through this module, which therefore cannot import it."""

    name: str
    initial: str
    final: tuple[str, ...]
    stages: tuple[str, ...]

    @property
    def edges(self) -> Sequence[Any]: ...

    def edges_from(self, stage: str) -> Sequence[Any]: ...


class _ArrowKey(NamedTuple):
    """The identity of an arrow. An undo has no trigger, and goes by its tool's name."""

    name: str
    source: str | None
    dest: str
    undo: bool = False


def of_workflow(workflow: Drawable) -> Diagram:
    """Return the diagram of the stages and edges, with their gates, guards, `on_reject` arrows and undos."""
    return Diagram(graph(workflow))


def graph(workflow: Drawable) -> Graph:
    nodes = (*(_node(workflow, stage) for stage in workflow.stages), *_fork_nodes(workflow))
    return Graph(nodes, tuple(arrow for _, arrow in _arrows(workflow)), (f"workflow {workflow.name}",))


def of_path(workflow: Drawable, run: "Checkpoint", lines: "Sequence[JournalLine]") -> Diagram:
    """Return the workflow's diagram with the run's path. Arrows that the workflow lacks are added."""
    taken = Counter(_path(workflow, lines))
    visited = dict.fromkeys(key.dest for key in taken)
    arrows = []
    known, branches = list(_arrows(workflow)), _open_branches(run)
    for key, arrow in known:
        if (times := taken[key]) and arrow.source == key.source:
            title, *notes = arrow.lines
            arrows.append(replace(arrow, lines=(counted(title, times), *notes), mark=Mark.TAKEN))
        else:
            arrows.append(
                replace(arrow, mark=Mark.TAKEN if times or arrow.dest in branches else Mark.UNTAKEN)
            )
    others = {key: n for key, n in taken.items() if key not in dict(known)}
    arrows += [Edge(key.source, key.dest, (counted(key.name, n),), Mark.TAKEN) for key, n in others.items()]

    here = f"the run {'ended' if run.state in ENDED else 'is'} here: {run.state}"
    nodes = []
    for stage in dict.fromkeys(workflow.stages) | visited:
        node = _node(workflow, stage)
        if stage == run.head.stage:
            nodes.append(replace(node, notes=(*node.notes, here), mark=Mark.CURRENT))
        else:
            nodes.append(replace(node, mark=Mark.TAKEN if stage in visited else Mark.UNTAKEN))
    reached = {arrow.dest for arrow in arrows if arrow.mark is Mark.TAKEN}
    for node in _fork_nodes(workflow):
        notes = [*node.notes, *filter(None, [now := branches.get(node.name)])]
        node = replace(node, tone=_BRANCH_TONES.get(now or "", node.tone))
        nodes.append(
            replace(node, notes=tuple(notes), mark=Mark.TAKEN if node.name in reached else Mark.UNTAKEN)
        )
    caption = (f"run {run.run_id} of {run.agent}, at version {run.version}",)
    return Diagram(Graph(tuple(nodes), tuple(arrows), caption))


def _open_branches(run: "Checkpoint") -> dict[str, str]:
    """Return where each branch of the run's parallel call is, by its node. The fork's bar is listed too."""
    found: dict[str, str] = {}
    for call in run.head.branches:
        assert call.branch
        fork = _fork_name(call.branch.stage or "", call.branch.tool)
        ended = call.result and ("did not succeed" if call.result.is_error else "succeeded")
        found |= {fork: "", f"{fork} {call.branch.name}": f"now: {ended or call.phase.name()}"}
    return found


def _path(workflow: Drawable, lines: "Sequence[JournalLine]") -> Iterator[_ArrowKey]:
    at: str | None = None
    undo_arrows: dict[str, _ArrowKey] = {}  # By an undo record's id, this is the arrow that takes it back.

    def jump(line: "JournalLine", stage: str | None) -> Iterator[_ArrowKey]:
        """Yield an arrow if a start or a restore has changed the stage, which they do by no edge."""
        if stage and stage != at:
            yield _ArrowKey(START if at is None and stage == workflow.initial else line.trigger, at, stage)

    for line in lines:
        for trigger, source, dest in line.payload.get("moves", ()):
            yield from jump(line, source)
            yield _ArrowKey(trigger or f"moved by {line.by}", source or None, dest)
            at = dest
        yield from jump(line, line.stage)
        at = line.stage or at
        for undo_record in line.payload.get("deeds", ()):  # That is the stored name of undo records.
            for edge in workflow.edges_from(undo_record.stage or ""):
                if edge.trigger == undo_record.tool and not undo_record.branch:
                    undo_arrows[undo_record.id] = _ArrowKey(edge.trigger, edge.dest, edge.source, undo=True)
        for undone in line.payload.get("undone", ()):
            if undone in undo_arrows and undone not in line.payload.get("given_up", ()):
                yield undo_arrows[undone]


def _node(workflow: Drawable, stage: str) -> Node:
    if stage in workflow.final:
        return Node(stage, ("final",), Tone.NEUTRAL)
    if not (edges := workflow.edges_from(stage)):
        return Node(stage, (GONE,), Tone.BAD)
    return Node(stage, (), Tone.ATTENTION if any(edge.gates for edge in edges) else Tone.WAITING)


def _arrows(workflow: Drawable) -> Iterator[tuple[_ArrowKey, Edge]]:
    yield _ArrowKey(START, None, workflow.initial), Edge(None, workflow.initial, (START,))
    for edge in workflow.edges:
        trigger, source, dest = edge.trigger, edge.source, edge.dest
        notes = [f"if {_name(edge.guard) or 'its guard holds'}"] if edge.guard else []
        if edge.tool and edge.tool.child:
            notes.append(f"runs agent {edge.tool.child.name}")
        key, branches = _ArrowKey(trigger, source, dest), edge.tool.branches if edge.tool else {}
        if branches:
            fork = _fork_name(source, trigger)
            yield key, _arrow(source, fork, [trigger], notes, edge.approval)
            for name, tool in branches.items():
                yield key, _arrow(fork, f"{fork} {name}", [], [], tool.approval)
                yield key, Edge(f"{fork} {name}", f"{fork}\0", ())
            yield key, Edge(f"{fork}\0", dest, ("all succeeded",))
        else:
            yield key, _arrow(source, dest, [trigger], notes, edge.approvals)
        if other := edge.on_reject:
            why = "if rejected" if edge.approvals else "if declined or timed out"
            yield _ArrowKey(trigger, source, other), Edge(source, other, (trigger, why), kind=Kind.REJECT)
        if edge.tool and edge.tool.undo:
            lines = ("undo", _name(edge.tool.undo.function) or trigger)
            yield _ArrowKey(trigger, dest, source, undo=True), Edge(dest, source, lines, kind=Kind.UNDO)


def _arrow(source: str, dest: str, title: list[str], notes: list[str], approvals: Sequence[Any]) -> Edge:
    notes = [*notes, *(note for approval in approvals for note in _approval(approval))]
    kind = Kind.GATE if any(each.when is None for each in approvals) else Kind.PLAIN
    return Edge(source, dest, (*title, *_wrapped(notes)), kind=kind)


def _fork_name(source: str, trigger: str) -> str:
    """Return the name of the bar at which an edge forks. No stage has it, since a name holds no NUL.

    The name of a branch's node adds a space and the branch's name, and that of the joining bar another NUL.
    """
    return f"{source}\0{trigger}\0"


def _fork_nodes(workflow: Drawable) -> Iterator[Node]:
    """Yield the two bars and the branches of each edge that has a `parallel` tool."""
    for edge in workflow.edges:
        if not (edge.tool and edge.tool.branches):
            continue
        fork = _fork_name(edge.source, edge.trigger)
        yield Node(fork, title="")
        for name, tool in edge.tool.branches.items():
            notes = []
            if tool.child:
                notes.append(f"runs agent {tool.child.name}")
            elif tool.name != name:
                notes.append(f"calls {tool.name}")
            if tool.undo:
                notes.append(f"undo: {_name(tool.undo.function) or tool.name}")
            yield Node(f"{fork} {name}", tuple(notes), Tone.WORKING, title=name)
        yield Node(f"{fork}\0", title="")


def _approval(approval: Any) -> Iterator[str]:
    from fsm_agent.values.policy import describe  # This imports pydantic, which `--help` does without.

    rule = approval.rule
    who = describe(rule, for_any_call=True)
    if approval.when is None:
        yield f"gate: {who}"
    else:
        yield f"when {name}:" if (name := rule.when or _name(approval.when)) else "sometimes:"
        yield who
    if rule.standing:
        yield "a grant may stand in"
    if rule.escalate_after:
        yield f"after {_duration(rule.escalate_after)} also {' or '.join(rule.escalate_to)}"
    if rule.expires:
        yield f"expires in {_duration(rule.expires)}"


def _name(function: object) -> str | None:
    """Return the function's name, unless it is a lambda."""
    name = str(getattr(function, "__name__", ""))
    return name if name.isidentifier() else None


def _duration(seconds: float) -> str:
    for unit, length in ("d", 86400), ("h", 3600), ("min", 60):
        if seconds % length == 0:
            return f"{seconds // length:.0f} {unit}"
    return f"{seconds:.12g} s"


def _wrapped(notes: Iterable[str]) -> list[str]:
    return [
        line
        for note in notes
        for line in textwrap.wrap(note, _NOTE_WIDTH, break_long_words=False, break_on_hyphens=False)
    ]
