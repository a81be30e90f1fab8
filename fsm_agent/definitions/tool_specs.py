"""How a model is told of a tool or an edge."""

from typing import Any

from fsm_agent.definitions.edges import Edge
from fsm_agent.definitions.tools import Tool
from fsm_agent.models.protocol import ToolSpec
from fsm_agent.values import data


def _done() -> str:
    return "Done."


NOTHING_TO_DO: Tool[..., Any] = Tool(_done, read_only=True)  # An edge with no tool calls this.


def tool_spec(name: str, description: str, tool: Tool[..., Any]) -> ToolSpec:
    return ToolSpec(name=name, description=description, json_schema=tool.json_schema)


def edge_spec(edge: Edge) -> ToolSpec:
    description = f"{edge.description}\n\nThis moves the run to stage {edge.dest!r}.".strip()
    return tool_spec(edge.trigger, description, edge.tool or NOTHING_TO_DO)


def trigger_spec(edges: list[Edge]) -> ToolSpec:
    """Return one tool for edges that share a trigger. If their schemas differ, its description has each."""
    schemas = [(edge.tool or NOTHING_TO_DO).json_schema for edge in edges]
    alike = all(schema == schemas[0] for schema in schemas)
    sources: dict[tuple[str, str], list[str]] = {}
    for edge, schema in zip(edges, schemas, strict=True):
        effect = "keeps the stage" if edge.dest == edge.source else f"moves the run to stage {edge.dest!r}"
        if not alike:
            effect += f", and its arguments must fit {data.dumps(schema)}"
        sources.setdefault((edge.description, effect), []).append(repr(edge.source))
    description = "\n\n".join(
        f"{about}\n\nIn stage {' or '.join(stages)}, this {effect}.".strip()
        for (about, effect), stages in sources.items()
    )
    any_object = {"type": "object", "additionalProperties": True}
    return ToolSpec(
        name=edges[0].trigger, description=description, json_schema=schemas[0] if alike else any_object
    )
