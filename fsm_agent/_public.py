"""The public names."""

from fsm_agent.agent import Agent, BeforeRun
from fsm_agent.checkpointers import Checkpointer, InMemoryCheckpointer
from fsm_agent.core.actions import Action, Actor, Decision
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
from fsm_agent.tools import Ask, Happened, NotHappened, RunContext, Tool, ToolContext, ask_human, tool

__all__ = [
    "Action",
    "ActionClosed",
    "Actor",
    "Agent",
    "Ask",
    "AsyncOrchestrator",
    "BeforeRun",
    "Checkpointer",
    "Decision",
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
    "NotAllowed",
    "NotHappened",
    "Orchestrator",
    "Reply",
    "Request",
    "Run",
    "RunBusy",
    "RunContext",
    "RunExists",
    "SchemaVersionError",
    "SessionBusy",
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
    "ask_human",
    "tool",
]
