"""Fitting a conversation into a model's context window."""

from fsm_agent.window.fitting import ContextWindow, Conversation

__all__ = ["ContextWindow", "Conversation"]
