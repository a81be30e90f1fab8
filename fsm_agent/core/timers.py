"""Deadlines and escalations. Every step begins with those that are due, so none depends on a worker."""

from datetime import datetime

from fsm_agent.core import calls, leases, scheduler
from fsm_agent.core.call import BackingOff, Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft
from fsm_agent.values import policy
from fsm_agent.values.actions import Action
from fsm_agent.values.runs import RUNNING

# Clocks that are merely out of step differ by less than this many seconds.
CLOCK_TOLERANCE = 60


def fire_due(draft: Draft) -> None:
    """Expire or escalate each pending action whose time has come."""
    if draft.head.updated_at > draft.context.now + CLOCK_TOLERANCE:
        _recover_from_a_fast_clock(draft)
    for call in list(draft.head.calls):
        action = call.pending
        if not action or not (due := _next_time(action)) or due > draft.now:
            continue
        if policy.is_overdue(action, draft.now):
            _expire(draft, call, action)
        else:
            _escalate(draft, call, action)


def earliest(run: Checkpoint) -> float | None:
    """Return the time of the run's next deadline or escalation."""
    times = [due for call in run.head.calls if (action := call.pending) and (due := _next_time(action))]
    return min(times).timestamp() if times else None


def _recover_from_a_fast_clock(draft: Draft) -> None:
    """A run that was last stored while the clock was ahead must not wait for the clock to get there again.

    Its retry delays are over, and its lease counts from now. Deadlines stay, since people were told them.
    """
    run = draft.run
    run.head.not_before = 0
    for call in run.head.calls:
        if isinstance(call.phase, BackingOff):
            call.update_phase(until=0)
    if run.state is RUNNING and run.wake_at:
        run.wake_at = min(run.wake_at, leases.end(draft))


def _next_time(action: Action) -> datetime | None:
    for rule in action.policy:
        if rule.escalate_after:
            break
    else:
        return action.expires_at
    done = action.escalated_at
    times = [at for at, _ in policy.escalations(action) if not done or at > done]
    return min(filter(None, [action.expires_at, *times]), default=None)


def _expire(draft: Draft, call: Call, action: Action) -> None:
    draft.note(f"the {action.kind} of {call.tool} expired")
    draft.close_action(call, "expired", closed_at=action.expires_at)
    if action.kind != "wait":
        content = f"The call was not approved before its deadline. {calls.what_has_run(call)}"
    elif action.signal:
        content = f"The wait timed out: the signal {action.signal} did not come."
    else:
        content = "The wait is over."
    missed = action.kind != "wait" or bool(action.signal)
    calls.finish(call.transition("expire"), content, is_error=missed, declined=missed)
    scheduler.collect_results(draft)
    draft.fire("expire", action_id=action.id)


def _escalate(draft: Draft, call: Call, action: Action) -> None:
    roles = [role for at, rule in policy.escalations(action) if at <= draft.now for role in rule.escalate_to]
    draft.note(f"{' or '.join(dict.fromkeys(roles))} may decide {call.tool} too")
    draft.change_action(call, announce=True, escalated_at=draft.now)
    draft.fire("escalate", action_id=action.id)
