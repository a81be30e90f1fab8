"""Helpers for your own tests: fake models and clocks, `strict`, and a conformance suite for checkpointers."""

from fsm_agent.testing.conformance import CheckpointerConformance
from fsm_agent.testing.fakes import FakeClock, FunctionModel, ScriptedModel, call, say, together
from fsm_agent.testing.strictness import strict

__all__ = [
    "CheckpointerConformance",
    "FakeClock",
    "FunctionModel",
    "ScriptedModel",
    "call",
    "say",
    "strict",
    "together",
]
