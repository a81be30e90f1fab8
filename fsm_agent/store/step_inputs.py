"""What a step needs from the database besides its own run: actions, secrets, and the runs of its session."""

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import StepContext
from fsm_agent.core.draft import FamilyEvent, FamilyEvents
from fsm_agent.core.events import (
    Cancel,
    ChildChanged,
    Command,
    Decide,
    Disputed,
    Event,
    Forward,
    Join,
    MoveTo,
    PassedOn,
    Prepared,
    Restore,
    Retry,
    Start,
)
from fsm_agent.errors import InvalidInput, SessionBusy
from fsm_agent.store import queries, removal, runs, secrets, sessions, snapshots
from fsm_agent.store.sql import Transaction
from fsm_agent.values.actions import Decision
from fsm_agent.values.runs import FAILED


def read_background(tx: Transaction, run: Checkpoint, events: tuple[Event, ...]) -> None:
    """Read the background calls that a new run takes over, and lock those that the step may tell something.

    They are locked before the step, because it may lock grants, and those come later in the order of locks.
    """
    first = events[0] if events else None
    if (parent := run.head.parent) and run.head.session_id and isinstance(first, Decide) and tx.postgres:
        # A decision may go on to the root, to cancel it or to answer it.
        root = runs.head_of(queries.head(tx, parent.root_id))
        if root.background:
            runs.of_background(tx, root.background, lock=True)
    if isinstance(first, Forward):  # A new run of another agent gets the vars from the call's journal.
        others = (key for key, its in run.background.items() if its and its.agent != run.agent)
        run.background = {**run.background, **{key: queries.run(tx, key) for key in others}}
    start = first.start if isinstance(first, Join) else first if isinstance(first, Start) else None
    if calls := run.head.background or (start and start.background):
        tells = not start.outcome if start else isinstance(first, Command | PassedOn | Prepared)
        if tells or not run.head.background:
            run.background = runs.of_background(tx, calls, lock=tells)


def read_context(
    tx: Transaction, context: StepContext, run: Checkpoint, events: tuple[Event, ...]
) -> tuple[tuple[Event, ...], FamilyEvents]:
    """Read whatever else the first event needs from the database, into `context` or `run`.

    Return the events for this run, and the family events for decisions that belong to its relatives.
    """
    first = events[0] if events else None
    if run.head.session_id and not run.head.parent and isinstance(first, Retry | MoveTo | Restore):
        # A start locks the session's latest run first, so this cannot change meanwhile.
        session = sessions.get(tx, run.head.session_id)
        context.superseded = session.last_run_pk != run.pk or session.used_at == sessions.BEING_REMOVED
    match first:
        case Decide(decisions):
            ids = [each.action_id for each in decisions]
            context.closed = {each: queries.action(tx, each) for each in ids if not run.pending_call(each)}
            if context.signer:
                context.stored_actions = {x: context.closed.get(x) or queries.action(tx, x) for x in ids}
            own, family_events = _split_by_run(tx, run, decisions, context)
            return (own, *events[1:]), family_events
        case Start(session_id=session_id, parent=parent) if session_id or parent:
            run.secrets = secrets.get(tx, secrets.owner(session_id, parent.root_pk if parent else run.pk))
        case Cancel() if run.state is FAILED and run.undo_records and run.head.session_id:
            _require_no_later_live_run(tx, run, run.head.session_id, context.now)
        case ChildChanged() | Disputed():
            run.secrets = secrets.get(tx, secrets.owner_of(run), run.secrets)
        case Restore(snapshot=snapshot, fork=fork):
            context.restore = snapshots.restore_context(tx, run, snapshot, fork=fork)
        case Prepared(snapshot=snapshot) if snapshot and run.head.next_claim == "start":
            context.restore = snapshots.restore_context(tx, run, snapshot, fork=False)
    return events, []


def _split_by_run(
    tx: Transaction, run: Checkpoint, decisions: tuple[Decision, ...], context: StepContext
) -> tuple[Decide, FamilyEvents]:
    """Split decisions into the run's own and family events for the others.

    A run shows its descendants' actions beside its own, so one command may decide on both.
    """
    groups: dict[str, tuple[Decision, ...]] = {run.run_id: ()}
    read = context.closed
    for decision in decisions:
        run_id = read[decision.action_id].run_id if decision.action_id in read else run.run_id
        if run_id not in groups:
            other = queries.head(tx, run_id)
            if (other.root_pk or other.pk) != (run.head.parent.root_pk if run.head.parent else run.pk):
                raise InvalidInput(
                    f"action {decision.action_id} belongs to run {run_id}, not to {run.run_id}; "
                    "decide one run's actions at a time"
                )
        groups[run_id] = (*groups.get(run_id, ()), decision)
    own = Decide(groups.pop(run.run_id))
    return own, [FamilyEvent(run_id, Decide(group), context.actor) for run_id, group in groups.items()]


def _require_no_later_live_run(tx: Transaction, run: Checkpoint, session_id: str, now: float) -> None:
    """Refuse to cancel a failed run while a later run of its session is live.

    Cancelling undoes the run's calls, and the later run may be building on them.
    """
    locked = run.pk
    # A start locks the session's latest run, so none can begin once that is locked here.
    while (latest := sessions.get(tx, session_id).last_run_pk) and latest != locked:
        row, locked = runs.lock_by_pk(tx, latest, now), latest
        if row and row.state not in removal.GONE_OR_ENDED:
            raise SessionBusy(
                f"run {row.id} of its session is live, and may be building on what run {run.run_id} did; "
                "cancel that one first, or let it end"
            )
