"""Long-term memory. Importing this loads neither numpy nor a model."""

from fsm_agent.memory.definition import Memory
from fsm_agent.memory.sentences import SentenceEmbedder
from fsm_agent.memory.user import UserMemory

__all__ = ["Memory", "SentenceEmbedder", "UserMemory"]
