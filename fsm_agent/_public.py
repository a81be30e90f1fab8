"""The public names."""

from fsm_agent.definitions.agent import Agent, BeforeRun
from fsm_agent.definitions.approval import Approval
from fsm_agent.definitions.contexts import RunContext, ToolContext
from fsm_agent.definitions.edges import Edge
from fsm_agent.definitions.evidence import Evidence
from fsm_agent.definitions.memory import Memory
from fsm_agent.definitions.parallel import parallel
from fsm_agent.definitions.returns import Ask, Happened, NotHappened, Wait
from fsm_agent.definitions.schedule import Schedule
from fsm_agent.definitions.shared import Shared
from fsm_agent.definitions.tools import Tool, ask_human, tool
from fsm_agent.definitions.workflow import Workflow
from fsm_agent.errors import (
    ActionClosed,
    ContextTooLong,
    DamagedData,
    EmbedderChanged,
    FsmAgentError,
    InDoubt,
    InvalidInput,
    InvalidTransition,
    MissingExtra,
    MissingKey,
    ModelUnavailable,
    NotAllowed,
    RunBusy,
    RunExists,
    SchemaVersionError,
    SessionBusy,
    StoreUnavailable,
    UnknownAction,
    UnknownAgent,
    UnknownFile,
    UnknownGrant,
    UnknownRun,
    UnknownSession,
)
from fsm_agent.memory.sentences import SentenceEmbedder
from fsm_agent.memory.user import UserMemory
from fsm_agent.models.protocol import Model, Reply, Request, ToolSpec
from fsm_agent.orchestrator import AsyncOrchestrator, Orchestrator
from fsm_agent.runtime.checkpointers import Checkpointer, InMemoryCheckpointer
from fsm_agent.values.actions import Action, Actor, Branch, Decision, Doubt, Move, Rule, Signal, StandingVote
from fsm_agent.values.files import MAX_FILE_BYTES, File, FileRef
from fsm_agent.values.grants import Grant
from fsm_agent.values.messages import BackgroundOutcome, Message, ToolCall
from fsm_agent.values.runs import (
    MemoryItem,
    Outcome,
    Removed,
    Run,
    Session,
    SharedValue,
    State,
    TextPiece,
    Transition,
)
from fsm_agent.values.snapshots import Snapshot, Step
from fsm_agent.values.usage import Usage
from fsm_agent.window import ContextWindow

__all__ = [
    "MAX_FILE_BYTES",
    "Action",
    "ActionClosed",
    "Actor",
    "Agent",
    "Approval",
    "Ask",
    "AsyncOrchestrator",
    "BackgroundOutcome",
    "BeforeRun",
    "Branch",
    "Checkpointer",
    "ContextTooLong",
    "ContextWindow",
    "DamagedData",
    "Decision",
    "Doubt",
    "Edge",
    "EmbedderChanged",
    "Evidence",
    "File",
    "FileRef",
    "FsmAgentError",
    "Grant",
    "Happened",
    "InDoubt",
    "InMemoryCheckpointer",
    "InvalidInput",
    "InvalidTransition",
    "Memory",
    "MemoryItem",
    "Message",
    "MissingExtra",
    "MissingKey",
    "Model",
    "ModelUnavailable",
    "Move",
    "NotAllowed",
    "NotHappened",
    "Orchestrator",
    "Outcome",
    "Removed",
    "Reply",
    "Request",
    "Rule",
    "Run",
    "RunBusy",
    "RunContext",
    "RunExists",
    "Schedule",
    "SchemaVersionError",
    "SentenceEmbedder",
    "Session",
    "SessionBusy",
    "Shared",
    "SharedValue",
    "Signal",
    "Snapshot",
    "StandingVote",
    "State",
    "Step",
    "StoreUnavailable",
    "TextPiece",
    "Tool",
    "ToolCall",
    "ToolContext",
    "ToolSpec",
    "Transition",
    "UnknownAction",
    "UnknownAgent",
    "UnknownFile",
    "UnknownGrant",
    "UnknownRun",
    "UnknownSession",
    "Usage",
    "UserMemory",
    "Wait",
    "Workflow",
    "ask_human",
    "parallel",
    "tool",
]
