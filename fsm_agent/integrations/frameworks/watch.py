"""What a framework's tool itself did during one attempt, whatever the hooks around it report.

Other hooks stand between an adapter and the tool. One of them may change the arguments, give up waiting, call
the tool again, or turn an exception into a result. So each adapter also reports from just around the tool.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from fsm_agent import swallowed
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import InDoubt

# These are matched by name, since the packages that define them may not be installed.
_NO_ANSWER = {
    *("TimeoutError", "ConnectionError", "EOFError", "Timeout", "ChunkedEncodingError", "TransportError"),
    *("APIConnectionError", "ClientConnectionError", "BrokenResourceError", "ClosedResourceError"),
    *("TimeoutExpired", "IncompleteRead", "ProtocolError", "ClientPayloadError"),
}
_MCP_NO_ANSWER = -32000, -32001, 408  # The first is for a closed connection, and the others for a timeout.
_HTTP_NO_ANSWER = 502, 504  # A proxy says so when the server behind it has given no answer.


class Refused(swallowed.Deliberate):
    """The tool was not entered, for a reason that the model is told."""


class Watch:
    """Lets the tool be entered only as it was approved, and remembers how it ended.

    Attributes:
        any_arguments: The tool only reads and has no rule for approval, so a hook may change its arguments.
        unknown: Why the effect may or may not have happened. It is set for as long as the tool runs.
        refusal: Why the tool was kept from running with other arguments.
    """

    def __init__(self, tool: Tool[..., Any], had_no_effect: Callable[[Exception], bool]) -> None:
        self.safety, self._had_no_effect = tool.safety, had_no_effect
        self.any_arguments = tool.safety.read_only and not tool.approval
        self._lock, self._closed = threading.Lock(), False
        self.entered = self.returned = False
        self.unknown: Exception | None = None
        self.refusal: Refused | None = None
        self._unknown_before: Exception | None = None  # A hook may enter an idempotent tool several times.
        self._awaits_entry = False  # `outside` has begun, and nothing has called `enter` since.

    def enter(self, *, as_approved: bool) -> None:
        """Note that the tool starts, or raise if it must not."""
        with self._lock:
            self._awaits_entry = False
            self._require_allowed(as_approved)
            self._note_entry()

    def leave(self, error: BaseException | None = None) -> None:
        """Note how the tool ended. After a cancellation, whether it had its effect stays unknown."""
        with self._lock:
            if error is None:
                self.unknown, self.returned = None, True
            elif isinstance(error, Exception):
                harmless = self.safety.read_only or self._had_no_effect(error)
                self.unknown = self._unknown_before if harmless else error

    @contextmanager
    def inside(self, *, as_approved: bool) -> Iterator[None]:
        """Watch the tool itself."""
        self.enter(as_approved=as_approved)
        try:
            yield
        except Exception as error:
            self.leave(error)
            raise
        self.leave()

    @contextmanager
    def outside(self, *, as_approved: bool, pauses: tuple[type[Exception], ...]) -> Iterator[None]:
        """Watch code that leads to the tool. If it does not call `enter`, it counts as the tool itself.

        With one of the exceptions in `pauses`, that code pauses the agent before it does anything.
        """
        with self._lock:
            self._assume_entry()
            self._require_allowed(as_approved)
            self._awaits_entry = True
        ending = None
        try:
            yield
        except pauses:
            self._awaits_entry = False
            raise
        except BaseException as error:
            ending = error
            raise
        finally:
            if self._assume_entry():
                self.leave(ending)

    def close(self) -> None:
        """End the attempt, so that a task or a thread that a hook left behind cannot start the tool."""
        with self._lock:
            self._assume_entry()
            self._closed = True

    def _require_allowed(self, as_approved: bool) -> None:
        if not as_approved:
            self.refusal = Refused(
                "a hook changed its tool or its arguments after they were checked for approval"
            )
            raise self.refusal
        if self._closed or ((self.returned or self.unknown) and not self.safety.idempotent):
            raise RuntimeError("the tool has had its one attempt, and may not be called again")

    def _note_entry(self) -> None:
        self.entered, self._unknown_before = True, self.unknown
        if not self.safety.read_only:
            self.unknown = InDoubt("a hook stopped waiting for the tool, which may still have its effect")

    def _assume_entry(self) -> bool:
        """Count the code in `outside` as the tool if it has not called `enter`, and return whether so."""
        awaited, self._awaits_entry = self._awaits_entry, False
        if awaited:
            self._note_entry()
        return awaited


def got_no_answer(error: BaseException) -> bool:
    """Return whether a timeout or a lost connection lies behind an error that calls itself a failure."""
    for each in (chain := [error]):
        names = {kind.__name__ for kind in type(each).__mro__}
        code = getattr(getattr(each, "error", each), "code", None)
        if names & _NO_ANSWER or (names & {"McpError", "MCPError"} and code in _MCP_NO_ANSWER):
            return True
        if (
            getattr(getattr(each, "response", each), "status_code", getattr(each, "status", None))
            in _HTTP_NO_ANSWER
        ):
            return True
        grouped = each.exceptions if isinstance(each, BaseExceptionGroup) else ()
        chain += (
            inner for inner in (each.__cause__, each.__context__, *grouped) if inner and inner not in chain
        )
    return False
