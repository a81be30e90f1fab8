"""A graph as a Mermaid flowchart. Its state diagrams cannot style one arrow, which a run's path needs."""

import re

from fsm_agent.diagram.graph import ACCENT, INK, Graph, Mark, Node
from fsm_agent.diagram.text import visible

# Mermaid reads Markdown, HTML, icons, maths and directives inside a label, so little punctuation is safe.
_SYNTAX = re.compile(r"[!-+\-./:-@\[-^`{-~]|(?<![^\W_])_|_(?![^\W_])")
_ARROWS = {Mark.UNTAKEN: "-.->", Mark.TAKEN: "==>"}


def write(graph: Graph) -> str:
    ids = graph.ids()
    lines = []
    if None in ids:
        lines += [f'{ids[None]}((" "))', f"style {ids[None]} fill:{INK},stroke:{INK}"]
    for node in graph.nodes:
        label = _label(node.name, *node.notes)
        lines += [f"{ids[node.name]}({label})", f"style {ids[node.name]} {_style(node)}"]
    for edge in graph.edges:
        lines.append(
            f"{ids[edge.source]} {_ARROWS.get(edge.mark, '-->')}|{_label(*edge.lines)}| {ids[edge.dest]}"
        )
    if taken := [str(index) for index, edge in enumerate(graph.edges) if edge.mark is Mark.TAKEN]:
        lines.append(f"linkStyle {','.join(taken)} stroke:{ACCENT}")
    if graph.caption:
        lines += [f"caption[{_label(*graph.caption)}]", f"style caption fill:none,stroke:none,color:{INK}"]
    return "flowchart LR\n" + "".join(f"    {line}\n" for line in lines)


def _style(node: Node) -> str:
    if node.mark is Mark.UNTAKEN:
        return f"fill:none,stroke:{INK},stroke-dasharray:4,color:{INK}"
    border = f"{INK},stroke-width:6px" if node.mark is Mark.CURRENT else node.tone.value
    return f"fill:{node.tone.value},stroke:{border},color:#fff"


def _label(*lines: str) -> str:
    escaped = (_SYNTAX.sub(lambda match: f"#{ord(match[0])};", visible(line)) for line in lines)
    return f'"{"<br/>".join(escaped) or " "}"'
