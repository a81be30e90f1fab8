"""The records of evidence that a step makes. A step that has no signer makes none.

The store salts and signs them, and writes them in the step's own commit.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fsm_agent.core.call import Call
from fsm_agent.core.draft import Draft
from fsm_agent.values import data, evidence
from fsm_agent.values.evidence import AttemptStatus, NewRecord
from fsm_agent.values.policy import Vote

MAX_RESULT = 4000  # A record keeps this many characters of a result or an error.
_MASKED = "prompt", "reason", "value", "result", "error"


@contextmanager
def recording_decision(draft: Draft, call: Call, action_id: str) -> Iterator[None]:
    """Record the decision that this block applies, before the records of what follows from it."""
    place = len(draft.records)
    yield
    if draft.context.signer:
        draft.records.insert(place, evidence.of_decision(draft.actions[action_id], call.idempotency_key))


def record_move(draft: Draft, source: str | None, reason: str | None) -> None:
    if draft.context.signer:
        assert draft.actor
        body = {"event": "move", "by": draft.by, "roles": draft.actor.roles or None}
        body |= {"from_stage": source, "to_stage": draft.head.stage}
        draft.records.append(NewRecord(body, {"reason": reason}))


def record_start(draft: Draft, call: Call, votes: tuple[Vote, ...], *, has_drawn: bool) -> None:
    """Record an attempt that has just started. If it has drawn from grants, their votes come first."""
    if not _is_recorded(draft, call):
        return
    action = call.action
    for vote in action.standing if action and has_drawn else ():
        assert action
        who = {"by": vote.by, "roles": vote.roles or None, "grant_id": vote.grant_id}
        draft.records.append(
            evidence.of_action(action, "approve", None, idempotency_key=call.attempts.key, **who)
        )
    voters = list(dict.fromkeys(vote.name for vote in votes))
    args = call.args if voters else draft.masked(call.args)
    draft.records.append(NewRecord(_about(call, "start", approved_by=voters or None), {"args": args}))


def record_outcome(
    draft: Draft, call: Call, status: AttemptStatus, text: str, *, is_disputed: bool = False
) -> None:
    """Record what is now known of the call's latest attempt. `text` is its result, or why it has none."""
    if _is_recorded(draft, call) or (is_disputed and draft.context.signer):
        content = {"result" if status == "done" else "error": data.clip(draft.masked(text), MAX_RESULT)}
        draft.records.append(NewRecord(_about(call, "outcome", status=status), content))


def record_result(draft: Draft, call: Call) -> None:
    """Record the outcome of a call whose child or branches have ended."""
    assert call.result
    record_outcome(draft, call, "failed" if call.result.is_error else "done", call.result.content)


def _is_recorded(draft: Draft, call: Call) -> bool:
    context = draft.context
    if not context.signer:
        return False
    in_doubt = call.action is not None and call.action.kind == "in_doubt"
    return bool(context.records_all_calls or call.approval.votes or call.policy or in_doubt)


def _about(call: Call, event: str, **body: Any) -> dict[str, Any]:
    action, attempts = call.action, call.attempts
    body |= {"event": event, "tool": call.tool, "action_id": action.id if action else None}
    body |= {"idempotency_key": attempts.key or None, "attempt": attempts.number}
    if move := call.move:
        body |= {"from_stage": move.source, "to_stage": move.dest}
    return body


def complete(draft: Draft) -> None:
    """At the end of a step, say in each of its records whose it is, and mask the run's secrets in it."""
    run, head = draft.run, draft.head
    about = {"at": draft.now, "run_id": run.run_id, "agent": run.agent}
    about["parent_id"] = head.parent.run_id if head.parent else None
    latest: dict[str, dict[str, Any]] = {}
    for body, content in draft.records:
        body.update(about)
        content["started_by"] = head.started_by
        if run.secrets:
            content.update({name: draft.masked(content[name]) for name in _MASKED if name in content})
        if "kind" in body:
            latest[body["action_id"]] = content
    for action_id, content in latest.items():
        content["action"] = evidence.action_digest(draft.actions[action_id])
