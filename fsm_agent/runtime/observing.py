"""Where telemetry hooks in. This observer does nothing, and `integrations.otel` has one that does."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from fsm_agent.commands import Commit
from fsm_agent.core.checkpoint import Call, Checkpoint, Trace
from fsm_agent.core.events import Event, Outcome
from fsm_agent.models.protocol import Model, Reply, Request

_NOTHING = nullcontext(lambda _: None)


class Observer:
    """None of its methods may raise. The blocks of `asking` and `calling` get a function for the result."""

    def trace(self, run: Checkpoint, events: tuple[Event, ...]) -> Trace | None:
        """What to store with the run, in the commit of these events."""
        return None

    def committed(self, commit: Commit) -> None:
        """No lock is held."""

    def driving(self, latest: Callable[[], Checkpoint]) -> AbstractContextManager[object]:
        return _NOTHING

    def asking(
        self, run: Checkpoint, model: Model, request: Request
    ) -> AbstractContextManager[Callable[[Reply], None]]:
        return _NOTHING

    def calling(self, run: Checkpoint, call: Call) -> AbstractContextManager[Callable[[Outcome], None]]:
        return _NOTHING
