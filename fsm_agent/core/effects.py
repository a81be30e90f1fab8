"""What a driver must be doing. It follows from the stored state alone, so a lost answer loses nothing."""

from fsm_agent.core.checkpoint import Call, Checkpoint


def outstanding(checkpoint: Checkpoint) -> dict[int, Call | None]:
    """Each effect by its id: a tool call, or None for the call to the model or to `before_run`."""
    head = checkpoint.head
    if effect := head.asking or head.preparing:
        return {effect: None}
    return {call.flight: call for call in head.calls if call.flight}
