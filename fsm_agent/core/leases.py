"""The length of a run's lease, which grows until it outlasts the pauses of the machines that drive the run.

A driver that is silent for a whole lease may be dead, or may only have stalled. Either way the next driver
gets twice as long. If the silent driver is heard from again, the step did not kill it. That loss then does
not count towards `MAX_RECOVERIES`, and the run keeps the longer lease.
"""

from fsm_agent.core.call import MAX_RECOVERIES
from fsm_agent.core.checkpoint import Head
from fsm_agent.core.draft import Draft
from fsm_agent.values.runs import ENDED

LONGEST = 3600  # No lease grows beyond this many seconds.
_MOST_DOUBLINGS = 32


def length(head: Head, configured: float) -> float:
    """Return the run's lease, given the one that the orchestrator has."""
    losses = head.model_recoveries
    for call in head.calls:
        if call.attempts.recoveries > losses and not call.result:
            losses = call.attempts.recoveries
    if not (losses or head.stalls):
        return configured
    doublings = min(head.stalls + min(losses, MAX_RECOVERIES), _MOST_DOUBLINGS)
    return max(configured, min(configured * 2.0**doublings, LONGEST))


def end(draft: Draft) -> float:
    """Return when a lease that is renewed now runs out."""
    return draft.context.now + length(draft.head, draft.context.lease)


def note_stall(draft: Draft) -> bool:
    """A lost driver has reported, so take one loss back from each open step. Return whether any had one."""
    head = draft.head
    lost = [call for call in head.calls if call.attempts.recoveries and not call.result]
    if draft.run.state in ENDED or not (lost or head.model_recoveries):
        return False
    head.stalls += 1
    head.model_recoveries = max(head.model_recoveries - 1, 0)
    for call in lost:
        call.attempts = call.attempts._replace(recoveries=call.attempts.recoveries - 1)
    draft.note("a driver outlived its lease, so the run keeps a longer one")
    return True
