"""The events of a driver: it claims a run, reports how each effect has ended, and may be lost."""

from fsm_agent.core import (
    answers,
    approvals,
    branches,
    budgets,
    calls,
    late_results,
    leases,
    outcomes,
    restore,
    reviews,
)
from fsm_agent.core import events as ev
from fsm_agent.core.call import MAX_RECOVERIES, BackingOff
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft
from fsm_agent.core.scheduler import collect_results, outstanding, proceed
from fsm_agent.errors import DamagedData, InvalidInput
from fsm_agent.values.records import WindowStart
from fsm_agent.values.runs import ENDED, RUNNING
from fsm_agent.values.usage import UNREPORTED_CALL, Spending, Usage

FIRST_MODEL_DELAY = 1.0


def claim(draft: Draft) -> None:
    """Give the run to the driver, if it is due and has no driver whose lease still holds."""
    run, head = draft.run, draft.head
    recover(draft)
    if run.wants_driver and not_before(run) <= draft.context.now:
        _require_possible(run)
        run.epoch += 1
        draft.fire("claim")
        # A process without the agent's code may have set the vars, and could not tell their secrets.
        draft.add_secrets(draft.definition.secrets_in_vars(run.vars))
        prepares = draft.definition.has_before_run and not head.submission
        if prepares and not (head.ending and run.settled) and not run.owes_undo:
            head.before_run_effect = draft.new_effect()
        else:
            head.next_claim = "resume"
        proceed(draft)


def _require_possible(run: Checkpoint) -> None:
    """Refuse a run that no step can have left as it is. Its driver would wait or loop for ever."""
    head = run.head
    if head.last_effect < 0 or outstanding(run):
        problem = "has an effect in flight, but no driver"
    elif head.calls and not branches.are_in_place(head):
        problem = "has branches that do not fit its calls"
    else:
        return
    raise DamagedData(f"run {run.run_id} {problem}, so its row was changed by hand; restore it from a backup")


def not_before(run: Checkpoint) -> float:
    """Return the end of the retry delay that the run must wait out, or 0."""
    if run.head.calls:
        phases = (call.phase for call in run.head.runnable_calls)
        return min((each.until if isinstance(each, BackingOff) else 0 for each in phases), default=0)
    return 0 if run.head.ending else run.head.not_before


def prepared(draft: Draft, event: ev.Prepared) -> None:
    """Apply what the agent's `before_run` has returned."""
    head, snapshot, error = draft.head, event.snapshot, event.error
    if snapshot and restore.is_older(draft, snapshot, event.sequence):
        draft.note(f"ignored the older version {snapshot.version} from before_run")
        error = None
    elif snapshot and not error and head.next_claim == "start":
        restore.start_from(draft, snapshot, event.sequence)
    elif snapshot and not error:
        answer = draft.run.messages[-1:]
        try:
            restore.replace_conversation(draft, snapshot, event.sequence, event.shown)
        except InvalidInput as problem:
            error = f"the messages from before_run do not fit the run: {problem}"
        if draft.run.messages[-1:] != answer:
            reviews.drop(draft, "before_run changed the answer")
    if error:
        for call in head.calls:
            if call.unsettled and not (call.pending or call.has_open_branches):
                outcomes.cannot_try_again(draft, call.transition("call_off"), error)
        head.fail(error)
    else:
        head.next_claim = "resume"
    draft.fire("advance")
    proceed(draft)


def recover(draft: Draft) -> None:
    """Take the run from a driver whose lease has run out. This needs none of the agent's code."""
    run, head = draft.run, draft.head
    lease_ends_at = run.wake_at or 0
    if run.state is not RUNNING or lease_ends_at > draft.context.now:
        return
    if head.next_claim == "resume":
        head.next_claim = "recover"
    if head.model_effect or head.before_run_effect:
        head.model_recoveries += 1
        if head.model_recoveries > MAX_RECOVERIES:
            head.fail(f"its driver was lost {head.model_recoveries} times at the same step")
    with draft.unattributed():
        take_from_driver(draft, outcomes.DRIVER_LOST)
    draft.fire("recover")


def take_from_driver(draft: Draft, why: str, release: ev.Release | None = None) -> None:
    """Shut the driver out, and recover each call that it had in flight."""
    draft.run.epoch += 1
    draft.head.model_effect = draft.head.before_run_effect = 0
    for call in draft.head.calls:
        if release and call.effect > release.last_begun:
            outcomes.release(draft, call)
        elif call.effect:
            outcomes.lose(
                draft, call, why, may_still_run=bool(release and call.effect in release.may_still_run)
            )
    collect_results(draft)


def lost_driver_reported(draft: Draft) -> None:
    """A driver's report is of no use any more, except that it shows that the driver had only stalled."""
    if leases.note_stall(draft):
        draft.fire("late_result")


def _spending_of_reply(draft: Draft, usage: Usage, from_provider: bool) -> Spending:
    """A reply with no usage counts as nothing, unless that would hide a cost from a total or a budget."""
    spending = Spending.of(usage)
    is_unreported = not any(spending) and (from_provider or budgets.limits_cost(draft))
    return UNREPORTED_CALL if is_unreported else spending


def replied(draft: Draft, event: ev.Replied) -> None:
    head = draft.head
    draft.bill(1, _spending_of_reply(draft, event.usage, event.from_provider))
    head.model_failures = head.model_recoveries = head.shorter_budget = 0
    message = calls.with_unique_ids(draft, event.message)
    draft.offer_files(event.files)
    draft.add_message(message)
    draft.note("the model replied")
    for index, made in enumerate(message.calls):
        calls.open_call(draft, made, event.unreadable.get(index))
    if message.calls:
        approvals.check_new_calls(draft)
        collect_results(draft)
    elif not (head.stopped_by_hold or head.disputes) and answers.finish_if_answered(draft):
        return
    draft.fire("advance")
    proceed(draft)


def compacted(draft: Draft, event: ev.Compacted) -> None:
    head = draft.head
    if event.usage:
        draft.bill(0, _spending_of_reply(draft, event.usage, event.from_provider))
    head.model_failures = head.model_recoveries = 0
    head.window_start, draft.run.summary = WindowStart(event.run_pk, event.index, draft.run.pk), event.summary
    draft.put("summary", event.summary)
    draft.note(f"{event.count} message(s) left the context window")
    draft.fire("advance")
    proceed(draft)


def model_failed(draft: Draft, event: ev.ModelFailed) -> None:
    head = draft.head
    if event.usage:
        draft.bill(0, Spending.of(event.usage))
    if event.too_long and not head.shorter_budget:
        head.shorter_budget = event.too_long
        draft.note(f"trying a shorter request: {event.error}")
        proceed(draft)
        return
    head.model_failures += 1
    if event.transient and head.model_failures <= draft.definition.model_retries:
        delay = max(event.retry_after, draft.backoff(FIRST_MODEL_DELAY, head.model_failures))
        head.not_before = draft.context.now + delay
        draft.note(f"trying the model again in {delay:.1f} s: {event.error}")
        draft.fire("defer")
        return
    tries = f" (tried {head.model_failures} times)" if head.model_failures > 1 else ""
    head.fail(event.error + tries, fatal=event.fatal)
    proceed(draft)


def call_ended(draft: Draft, event: ev.CallEnded) -> None:
    """Store a tool's outcome. It is accepted by its effect's id, whatever else has changed in the run."""
    run = draft.run
    call = run.call(event.call.id)
    if call and call.effect == event.effect:
        _keep_traceback(draft, event)
        outcomes.end(draft, call, event.outcome)
        collect_results(draft)
        draft.fire("advance")
        proceed(draft)
        return
    # If the outcome is neither late nor a lost driver's, this very report has been stored before.
    is_lost_drivers = not event.late and event.epoch != run.epoch
    if (event.late or is_lost_drivers) and isinstance(event.outcome, ev.Returned | ev.Asked | ev.Raised):
        if is_lost_drivers:
            leases.note_stall(draft)
        _keep_traceback(draft, event)
        action_id = late_results.take(draft, event, event.outcome)
        if run.state not in ENDED:  # A failed run keeps its open calls as they are, until it is retried.
            collect_results(draft)
        draft.fire("late_result", action_id=action_id)
    elif is_lost_drivers:
        lost_driver_reported(draft)


def _keep_traceback(draft: Draft, event: ev.CallEnded) -> None:
    if isinstance(event.outcome, ev.Traced) and (text := event.outcome.traceback):
        draft.record("tracebacks", (event.call.id, event.call.tool, text))
