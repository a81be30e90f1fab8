"""The public names."""

from fsm_agent.agent import Agent, BeforeRun
from fsm_agent.approval import Approval
from fsm_agent.checkpointers import Checkpointer, InMemoryCheckpointer
from fsm_agent.contexts import RunContext, ToolContext
from fsm_agent.core.actions import Action, Actor, Decision, Doubt, Move, Rule, Signal
from fsm_agent.core.lifecycle import State
from fsm_agent.core.messages import Message, ToolCall, Usage
from fsm_agent.core.runs import MemoryItem, Removed, Run, Session, SharedValue, Transition
from fsm_agent.core.snapshots import Snapshot, Step
from fsm_agent.errors import (
    ActionClosed,
    ContextTooLong,
    EmbedderChanged,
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
    UnknownSession,
)
from fsm_agent.memory import Memory, SentenceEmbedder, UserMemory
from fsm_agent.models.protocol import Model, Reply, Request, ToolSpec
from fsm_agent.orchestrator import AsyncOrchestrator, Orchestrator
from fsm_agent.returns import Ask, Happened, NotHappened, Wait
from fsm_agent.shared import Shared
from fsm_agent.tools import Tool, ask_human, tool
from fsm_agent.window import ContextWindow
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
    "ContextTooLong",
    "ContextWindow",
    "Decision",
    "Doubt",
    "Edge",
    "EmbedderChanged",
    "FsmAgentError",
    "Happened",
    "InDoubt",
    "InMemoryCheckpointer",
    "InvalidInput",
    "InvalidTransition",
    "Memory",
    "MemoryItem",
    "Message",
    "MissingExtra",
    "Model",
    "ModelUnavailable",
    "Move",
    "NotAllowed",
    "NotHappened",
    "Orchestrator",
    "Removed",
    "Reply",
    "Request",
    "Rule",
    "Run",
    "RunBusy",
    "RunContext",
    "RunExists",
    "SchemaVersionError",
    "SentenceEmbedder",
    "Session",
    "SessionBusy",
    "Shared",
    "SharedValue",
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
    "UnknownSession",
    "Usage",
    "UserMemory",
    "Wait",
    "Workflow",
    "ask_human",
    "tool",
]
