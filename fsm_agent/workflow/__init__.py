"""A user's own state machine: stages, and the edges between them."""

from fsm_agent.workflow.edges import Edge
from fsm_agent.workflow.machine import Workflow

__all__ = ["Edge", "Workflow"]
