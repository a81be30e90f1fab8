"""A graph as a Mermaid flowchart. Its state diagrams cannot style one arrow, which a run's path needs."""

import re
from collections.abc import Sequence

from fsm_agent.diagram.graph import INK, Graph, Mark, Node
from fsm_agent.diagram.text import visible

# Mermaid reads Markdown, HTML, icons, maths and directives inside a label, so little punctuation is safe.
# It also takes any line with `direction TB` in it for a statement, even between quotes.
_SYNTAX = re.compile(r"(?<=direction)\s|[!-+\-./:-@\[-^`{-~]|(?<![^\W_])_|_(?![^\W_])")


def write(graphs: Sequence[Graph]) -> str:
    lines = []
    for part, graph in enumerate(graphs):
        body, caption = _body(graph, part), _label(*graph.caption)
        if len(graphs) > 1:
            lines += [f"subgraph part{part}[{caption}]", "direction LR", *body, "end"]
            lines.append(f"style part{part} fill:none,stroke:{INK},color:{INK}")
        elif graph.caption:
            lines += [*body, f"caption[{caption}]", f"style caption fill:none,stroke:none,color:{INK}"]
        else:
            lines += body
    colours: dict[str, list[str]] = {}
    for index, edge in enumerate(edge for graph in graphs for edge in graph.edges):
        if edge.colour != INK:
            colours.setdefault(edge.colour, []).append(str(index))
    lines += [f"linkStyle {','.join(edges)} stroke:{colour}" for colour, edges in colours.items()]
    return "flowchart LR\n" + "".join(f"    {line}\n" for line in lines)


def _body(graph: Graph, part: int) -> list[str]:
    ids = graph.ids(part)
    lines = []
    if None in ids:
        lines += [f'{ids[None]}((" "))', f"style {ids[None]} fill:{INK},stroke:{INK}"]
    for node in graph.nodes:
        shape = f"({_label(node.label, *node.notes)})" if node.label else "@{ shape: fork }"
        lines += [f"{ids[node.name]}{shape}", f"style {ids[node.name]} {_style(node)}"]
    for edge in graph.edges:
        arrow = "==>" if edge.bold else "-.->" if edge.dashed else "-->"
        lines.append(f"{ids[edge.source]} {arrow}|{_label(*edge.lines)}| {ids[edge.dest]}")
    return lines


def _style(node: Node) -> str:
    if node.mark is Mark.UNTAKEN:
        return f"fill:none,stroke:{INK},stroke-dasharray:4,color:{INK}"
    border = f"{INK},stroke-width:6px" if node.mark is Mark.CURRENT else node.tone.value
    return f"fill:{node.tone.value},stroke:{border},color:#fff"


def _label(*lines: str) -> str:
    escaped = (_SYNTAX.sub(lambda match: f"#{ord(match[0])};", visible(line)) for line in lines)
    return f'"{"<br/>".join(escaped) or " "}"'
