"""The public names."""

from fsm_agent.agent import Agent, BeforeRun
from fsm_agent.approval import Approval
from fsm_agent.checkpointers import Checkpointer, InMemoryCheckpointer
from fsm_agent.contexts import RunContext, ToolContext
from fsm_agent.core.actions import Action, Actor, Decision, Move, Rule, Signal
from fsm_agent.core.lifecycle import State
from fsm_agent.core.messages import Message, ToolCall, Usage
from fsm_agent.core.runs import Run, Transition
from fsm_agent.core.snapshots import Snapshot, Step
from fsm_agent.errors import (
    ActionClosed,
    FsmAgentError,
    InDoubt,
    InvalidInput,
    InvalidTransition,
    MissingExtra,
    ModelUnavailable,
    NotAllowed,
    RunBusy,
    RunExists,
    SchemaVersionError,
    SessionBusy,
    StoreUnavailable,
    UnknownAction,
    UnknownAgent,
    UnknownRun,
)
from fsm_agent.models.protocol import Model, Reply, Request, ToolSpec
from fsm_agent.orchestrator import AsyncOrchestrator, Orchestrator
from fsm_agent.returns import Ask, Happened, NotHappened, Wait
from fsm_agent.tools import Tool, ask_human, tool
from fsm_agent.workflow import Edge, Workflow

__all__ = [
    "Action",
    "ActionClosed",
    "Actor",
    "Agent",
    "Approval",
    "Ask",
    "AsyncOrchestrator",
    "BeforeRun",
    "Checkpointer",
    "Decision",
    "Edge",
    "FsmAgentError",
    "Happened",
    "InDoubt",
    "InMemoryCheckpointer",
    "InvalidInput",
    "InvalidTransition",
    "Message",
    "MissingExtra",
    "Model",
    "ModelUnavailable",
    "Move",
    "NotAllowed",
    "NotHappened",
    "Orchestrator",
    "Reply",
    "Request",
    "Rule",
    "Run",
    "RunBusy",
    "RunContext",
    "RunExists",
    "SchemaVersionError",
    "SessionBusy",
    "Signal",
    "Snapshot",
    "State",
    "Step",
    "StoreUnavailable",
    "Tool",
    "ToolCall",
    "ToolContext",
    "ToolSpec",
    "Transition",
    "UnknownAction",
    "UnknownAgent",
    "UnknownRun",
    "Usage",
    "Wait",
    "Workflow",
    "ask_human",
    "tool",
]
