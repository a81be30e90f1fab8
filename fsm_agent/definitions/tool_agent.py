"""The agent of a submitted call."""

from typing import Any

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import Plan
from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import InvalidInput
from fsm_agent.values.records import SUBMITTED


class ToolAgent(Agent):
    """An agent that has one tool and no model. Each of its runs is one submitted call of that tool.

    Its name is `tool:refund`, by which a worker finds the calls that it can make. A framework's or a server's
    tool has a `source`, as in `tool:langchain/refund`, so that no tool of the same name runs in its place.
    """

    def __init__(self, tool: Tool[..., Any], source: str = "") -> None:
        if tool.branches:
            raise InvalidInput(
                f"parallel tool {tool.name} cannot be submitted; make it the edge of a workflow"
            )
        super().__init__(f"{SUBMITTED}{source}{'/' * bool(source)}{tool.name}", tools=[tool])
        self.tool = tool

    def _set_model(self, model: object, answers: bool) -> None:
        self.automatic, self.model = True, None

    def plan(self, run: Checkpoint, call: Call, given: dict[str, Any], stored: dict[str, Any] | None) -> Plan:
        """Add the tool's description to the schema that its action stores. An inbox may lack the code."""
        plan = super().plan(run, call, given, stored)
        if plan.policy and self.tool.description:
            plan.schema = {**plan.schema, "description": self.tool.description}
        return plan

    def choose_edge(self, run: Checkpoint) -> tuple[str, dict[str, Any]]:
        raise InvalidInput(f"{self.name} is a tool, so its runs begin with submit and not with start")
