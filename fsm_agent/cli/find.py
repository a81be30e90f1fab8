"""From a typed id, or a prefix of one, to the one thing that it names."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from fsm_agent.errors import InvalidInput, UnknownAction, UnknownRun

if TYPE_CHECKING:
    from fsm_agent import Action, Orchestrator, Run

Found = TypeVar("Found", "Run", "Action")


def run(fsm: "Orchestrator", typed: str) -> "Run":
    return _one("run", typed, fsm.get, fsm.runs, UnknownRun)


def action(fsm: "Orchestrator", typed: str) -> "Action":
    """Settled actions count too, so that a repeated command cannot land on another action."""
    return _one("action", typed, fsm.action, fsm.actions, UnknownAction)


def _one(
    what: str,
    typed: str,
    exact: Callable[[str], Found],
    listing: Callable[..., Sequence[Found]],
    unknown: type[Exception],
) -> Found:
    # An unset shell variable is a prefix of everything.
    if not typed.strip():
        raise InvalidInput(f"the {what} id is empty")
    with suppress(unknown):
        return exact(typed)
    matches = listing(id_prefix=typed, limit=2)
    if not matches:
        raise unknown(f"no {what} has an id that starts with {typed!r}")
    if len(matches) > 1:
        raise InvalidInput(
            f"{typed!r} is ambiguous: it fits {what}s {matches[0].id} and {matches[1].id}; type more of it"
        )
    return matches[0]
