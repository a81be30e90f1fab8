"""The people who have a part in a run: its starters, its other requesters, and its deciders.

Rules may keep starters and requesters from voting, so a run passes them to its children, and to the
background calls of its session. Deciders may go on reading the run, so a child passes them up.
"""

from collections.abc import Callable, Iterable

from fsm_agent.core.draft import Draft
from fsm_agent.core.events import Event, RequesterAdded, StarterAdded
from fsm_agent.values import policy

Names = Iterable[str | None]


def add_starters(draft: Draft, names: Names) -> bool:
    """Count these people as starters, also of pending actions and children. Return whether any is new."""
    if new := policy.others(filter(None, names), draft.head.starters):
        draft.head.co_starters += new
        draft.record("co_starters", *new)
        draft.note(f"also started by {', '.join(new)}")
        _tell_open_calls(draft, new, StarterAdded)
    return bool(new)


def add_requesters(draft: Draft, names: Names) -> bool:
    """Count these people as requesters, also of pending actions and children. Return whether any is new."""
    if new := policy.others(filter(None, names), draft.head.starters + draft.head.requesters):
        draft.head.requesters += new
        draft.record("requesters", *new)
        _tell_open_calls(draft, new, RequesterAdded)
    return bool(new)


def add_deciders(draft: Draft, names: Names) -> None:
    draft.head.deciders += policy.others(filter(None, names), draft.head.deciders)


def _tell_open_calls(draft: Draft, new: tuple[str, ...], event: Callable[[str], Event]) -> None:
    head = draft.head
    for run_id in draft.run.live_background():
        for name in new:
            draft.send(run_id, event(name))
    for call in head.disputed_and_open_calls:
        if call.live_child:
            for name in new:
                draft.send(call.live_child, event(name))
        elif call.pending:
            draft.change_action(call, co_starters=head.co_starters, requesters=head.requesters)
