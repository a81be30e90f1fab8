"""A graph as Graphviz DOT."""

import re
from collections.abc import Sequence
from typing import Any

from fsm_agent.diagram.graph import ACCENT, INK, Edge, Graph, Kind, Mark, Node
from fsm_agent.diagram.text import visible

_FONT = "Arial,Helvetica,sans-serif"
_NODE = {"shape": "box", "style": "rounded,filled", "width": "1.75", "height": "0.7", "margin": "0.16,0.08"}
_BAR = {"label": "", "style": "filled", "width": "1.75", "height": "0.07", "fixedsize": "true"}


def write(graphs: Sequence[Graph]) -> str:
    """Return the graphs as one DOT document, in which they stand side by side."""
    import graphviz

    text = {"fontname": _FONT, "fontcolor": INK, "fontsize": "13"}
    dot = graphviz.Digraph(
        "diagram",
        graph_attr=text | {"bgcolor": "transparent", "pad": "0.3", "nodesep": "0.5", "ranksep": "0.6"},
        node_attr=text | _NODE | {"fontsize": "16"},
        edge_attr=text | {"color": INK, "penwidth": "1.3", "arrowsize": "0.8"},
    )
    if len(graphs) == 1:
        _draw(dot, graphs[0], 0)
    else:
        for part, graph in enumerate(graphs):
            with dot.subgraph(
                name=f"cluster{part}", graph_attr={"peripheries": "0", "margin": "20"}
            ) as cluster:
                _draw(cluster, graph, part)
    return str(dot.source)


def _draw(dot: Any, graph: Graph, part: int) -> None:
    ids = graph.ids(part)
    if graph.caption:
        dot.attr(label=_label(graph.caption), labelloc="b")
    if None in ids:
        dot.node(ids[None], "", shape="point", width="0.16", height="0.16", color=INK)
    for node in graph.nodes:
        dot.node(ids[node.name], **_node(node))
    for row in graph.rows:
        with dot.subgraph() as rank:
            rank.attr(rank="same")
            for name in row:
                rank.node(ids[name])

    places = {name: index for index, name in enumerate(name for row in graph.rows for name in row)}
    pairs = {(edge.source, edge.dest) for edge in graph.edges}
    for edge in graph.edges:
        tail, head, style = ids[edge.source], ids[edge.dest], _style(edge)
        if edge.kind is Kind.UNDO:
            # An undo is declared in the direction of the edge that it undoes, to keep the stages in order.
            dot.edge(head, tail, _label(edge.lines), dir="back", **style)
        elif edge.source not in places or edge.dest not in places:
            dot.edge(tail, head, _label(edge.lines), **style)
        elif places[edge.source] > places[edge.dest]:
            # Graphviz puts a tail before its head, so an arrow that points up or left is declared backwards.
            dot.edge(head, tail, _label(edge.lines), dir="back", **style)
        else:
            # Of two arrows between neighbours, Graphviz draws the one with the wider label straight.
            width = 110 if (edge.dest, edge.source) in pairs else 1
            dot.edge(tail, head, _label(edge.lines, width), **style)


def _style(edge: Edge) -> dict[str, str]:
    style = {} if edge.colour == INK else {"color": edge.colour, "fontcolor": edge.colour}
    if edge.dashed:
        return style | {"style": "dashed", "penwidth": "1"}
    return style | ({"penwidth": "2.4"} if edge.bold else {})


def _node(node: Node) -> dict[str, str]:
    if not node.label:
        return _BAR | dict.fromkeys(["color", "fillcolor"], ACCENT if node.mark is Mark.TAKEN else INK)
    label = f"<b>{_escape(node.label)}</b>"
    label += "".join(f'<br/><font point-size="11">{_escape(note)}</font>' for note in node.notes)
    attributes = {"label": f"<{label}>"}
    if node.mark is Mark.UNTAKEN:
        return attributes | {"style": "rounded,dashed", "color": INK}
    attributes |= {"color": node.tone.value, "fillcolor": node.tone.value, "fontcolor": "white"}
    return attributes | ({"peripheries": "2", "penwidth": "2"} if node.mark is Mark.CURRENT else {})


def _label(lines: tuple[str, ...], least_width: int = 1) -> str:
    """Return an arrow's label. The table's padding keeps the text clear of the line."""
    text = "<br/>".join(map(_escape, lines))
    return f'<<table border="0" cellpadding="3"><tr><td width="{least_width}">{text}</td></tr></table>>'


def _escape(text: str) -> str:
    r"""Even in an HTML label Graphviz expands `\N` and its kin, and an element must not be empty."""
    return (
        re.sub(r"[&<>\"\]]", lambda match: f"&#{ord(match[0])};", visible(text).replace("\\", "\\\\")) or " "
    )
