"""Where each branch of a `parallel` call stands, for display."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.http.inbox import words
from fsm_agent.values import data
from fsm_agent.values.actions import Action, Branch, Move
from fsm_agent.values.masking import Mask
from fsm_agent.values.messages import Message
from fsm_agent.values.records import ParallelCall

Tone = Literal["good", "bad", "warn", "plain"]


class BranchState(NamedTuple):
    """One branch. `action_id` is its latest action that is for a person."""

    name: str
    tone: Tone
    summary: str
    action_id: str | None


class Fork(NamedTuple):
    """A parallel call with its branches. All of it is masked."""

    args: dict[str, Any]
    move: Move | None
    branches: list[BranchState]


def fork(
    made: ParallelCall,
    run: Checkpoint,
    results: Mapping[str | None, Message],
    actions: Sequence[Action],
    mask: Mask,
) -> Fork:
    """Describe a parallel call, given the run's latest result for each call id, and all its actions."""
    found = []
    for name in made.branches:
        call_id = Branch(name=name, tool="", call_id=made.call_id).own_call_id
        asked = [each for each in actions if each.call_id == call_id and each.kind != "child"]
        last, call = mask(asked[-1]) if asked else None, run.call(call_id)
        if call and not call.result:
            tone, summary = _unfinished(call)
        else:
            result = call.result if call else results.get(call_id)
            tone, summary = _finished(result and mask(result), last)
        found.append(BranchState(name, tone, summary, last.id if last else None))
    return Fork(mask.data(made.args), made.move, found)


def _unfinished(call: Call) -> tuple[Tone, str]:
    if call.pending and call.pending.kind == "approval":
        return "warn", f"Waits for {words.signers(call.pending)}"
    return "warn", words.where_it_stands(call)


def _finished(result: Message | None, action: Action | None) -> tuple[Tone, str]:
    approval = action if action and action.kind == "approval" else None
    if result and not result.is_error:
        voters = [str(each.by) for each in approval.decisions] if approval else []
        return "good", "Done" + f", approved by {' and '.join(voters)}" * bool(voters)
    if approval and approval.status == "rejected":
        reason = approval.decisions[-1].reason if approval.decisions else None
        return "bad", f"Rejected by {approval.closed_by}" + f": {reason}" * bool(reason)
    if approval and approval.status in ("expired", "withdrawn"):
        return "plain", "Time ran out" if approval.status == "expired" else "Withdrawn"
    return ("bad", data.clip(words.error(result.content), 300)) if result else ("plain", "No result")
