"""The one write path."""

from fsm_agent.commands.writer import Commit, Due, NothingDue, Write, Writer

__all__ = ["Commit", "Due", "NothingDue", "Write", "Writer"]
