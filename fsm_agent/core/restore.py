"""Making a run what a snapshot says. `restore`, `rewind`, `fork` and `before_run` all come through here.

A snapshot carries no authority. No approval is taken from it, and what this database knows to have happened
since is respected: a call that has run is not repeated unasked, and no message is delivered twice.
"""

from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace

from fsm_agent.core import (
    approvals,
    background,
    branches,
    calls,
    files,
    people,
    reopening,
    signals,
    stages,
)
from fsm_agent.core.draft import Draft
from fsm_agent.core.scheduler import collect_results
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data
from fsm_agent.values.actions import BRANCH_ID
from fsm_agent.values.messages import Message, QueueItem, as_queued, open_calls, open_turn
from fsm_agent.values.records import QUEUES, Execution, Queue
from fsm_agent.values.runs import CANCELLED, DONE, ENDED, FAILED, State
from fsm_agent.values.snapshots import Queued, Snapshot
from fsm_agent.values.usage import Spending, to_picodollars

_MOST_NAMED = 20
# This is half the range of the store's integers, so that a restored run has room to go on.
_MOST_VERSIONS = 2**30


def take_over(draft: Draft, snapshot: Snapshot, *, afresh: bool = False) -> State | None:
    """Give the run the snapshot's contents. Return the state in which it ends, if it has nothing left to do.

    With `afresh`, what the snapshot has used of its limits, and a cancel under way, do not carry over.
    """
    run, head = draft.run, draft.head
    ended = snapshot.state in ENDED
    snapshot = _without_rolled_back(draft, snapshot)
    kept = {} if ended else reopening.undecided_in_both(draft, snapshot)
    staged = not draft.context.definition or draft.definition.workflow
    if (head.stage or staged) and _may_change_course(draft, snapshot, kept):
        head.stage_unconfirmed = True
    for call in head.calls:
        if call.id not in kept:
            calls.withdraw_action(draft, call, "the run was restored")

    head.versions_elsewhere = max(
        head.versions_elsewhere, snapshot.sequence - run.version if snapshot.run_id == run.run_id else 0
    )
    draft.put("skipped", head.versions_elsewhere)
    if not (afresh and ended):  # What is left to do was asked for by the snapshot's starters.
        people.add_starters(draft, [snapshot.started_by, *snapshot.progress.co_starters])
        people.add_requesters(draft, snapshot.progress.requesters)
    _take_secrets_and_files(draft, snapshot)
    draft.set_messages(snapshot.messages)
    _take_vars(draft, snapshot)
    _pass_over(draft, snapshot)
    _merge_queues(draft, snapshot)
    _carry_undo_records(draft, snapshot)
    draft.add_not_undone(snapshot.progress.not_undone)  # Those calls stand, also for a fork.
    if staged and not (afresh and ended):
        _take_stage(draft, snapshot)
    draft.spend(snapshot.turn - head.turn, Spending.of(snapshot.usage).minus(head.spending))
    head.start_afresh()
    if not afresh:
        head.turn_base = min(head.turn_base, snapshot.progress.turn_base)
        head.token_base = min(head.token_base, snapshot.progress.token_base)
        head.cost_base = min(head.cost_base, to_picodollars(snapshot.progress.cost_base))
        head.unpriced_base = head.unpriced_base if snapshot.progress.priced_since_base else 0
        if snapshot.progress.cancelling and not ended:
            head.ending = "cancelled"
            draft.put("cancelling", True)
    draft.put("bases", (head.turn_base, head.token_base))
    if head.cost_base or head.unpriced_base:
        draft.put("cost_bases", (head.cost_base, head.unpriced_base))

    definition = draft.context.definition
    if not definition or definition.automatic:
        # A run with no model may take an edge again, whose branch was found to stand only after the snapshot.
        draft.add_not_undone(draft.context.restore.not_undone)
    head.reviewed = False
    reopening.reopen_calls(draft, snapshot, kept)
    if ended:
        return None if snapshot.state is DONE and (head.steering or head.follow_ups) else snapshot.state
    reopening.reopen_disputes(draft, snapshot)
    if draft.context.definition:
        stages.enter(draft)  # What follows from a result depends on whether the run has a model.
    signals.deliver(draft)
    collect_results(draft)
    if draft.context.definition:
        approvals.check_new_calls(draft)
        collect_results(draft)
    return CANCELLED if head.ending == "cancelled" and run.settled and not run.owes_undo else None


def _may_change_course(draft: Draft, snapshot: Snapshot, kept: Container[str]) -> bool:
    """Return whether the snapshot's calls could take the run where this database's would not."""
    run, head = draft.run, draft.head
    brought = [(x, made.id) for x, made in reopening.calls_and_branches(snapshot) if made.id not in kept]
    if not head.stage:  # The run will take these calls into its first stage, if it has a workflow.
        return bool(brought) and not head.submission
    if head.automatic:  # The run makes each call by itself, so it would make one again that was taken away.
        taken_away = run.state in ENDED or any(call.id not in kept for call in head.calls)
        return bool(brought) or taken_away or [*run.messages] != snapshot.messages
    moving = {call_id for call_id, action in reopening.actions_by_call(snapshot).items() if action.move}
    return any(branch or call_id in moving for branch, call_id in brought)


def _take_vars(draft: Draft, snapshot: Snapshot) -> None:
    if not data.same(draft.run.vars, snapshot.vars):
        calls.distrust_vars(draft)
    draft.set_vars(snapshot.vars)


def _take_stage(draft: Draft, snapshot: Snapshot) -> None:
    """Take the snapshot's stage, and the list of the approval rules that were met on the way there."""
    head, met_rules = draft.head, snapshot.progress.met_rules
    # The same stage proves nothing if the snapshot's run has left it and come back by an approved edge.
    if snapshot.stage != head.stage or not set(met_rules) <= set(head.met_rules):
        head.stage, head.stage_unconfirmed = snapshot.stage, True
    if head.met_rules:
        head.met_rules = ()
        draft.put("met_rules", [])
    draft.add_met_rules(met_rules)


def _take_secrets_and_files(draft: Draft, snapshot: Snapshot) -> None:
    draft.add_secrets(snapshot.progress.secret_values)
    draft.offer_files(each for each in snapshot.files if each.ref.key not in draft.run.files)
    draft.add_files(each.ref for each in snapshot.files)


def restore(draft: Draft, snapshot: Snapshot) -> None:
    """Restore, rewind or fork the run, and journal that as one transition."""
    run, head = draft.run, draft.head
    if not snapshot.messages:
        raise InvalidInput("the snapshot has no messages, so there is nothing to ask the model")
    if max(snapshot.sequence, snapshot.turn) > _MOST_VERSIONS:
        raise InvalidInput("the snapshot's version or turn is out of range")
    moved = snapshot.run_id == run.run_id
    if new := run.version == 0:
        head.started_by, head.user, head.labels = snapshot.started_by, snapshot.user, snapshot.labels
        if moved:
            # Versions go on from the snapshot's, so that a checkpointer takes the next copy for newer.
            run.version, head.fingerprint = snapshot.version, snapshot.progress.fingerprint
            head.created_at = snapshot.created_at.timestamp()
    if submission := snapshot.progress.submission:
        head.automatic = True
        draft.set_submission(submission)
    elif head.submission:
        raise InvalidInput(f"run {run.run_id} is a submitted call, and the snapshot is not")
    draft.note(f"to version {snapshot.version}" + ("" if moved else f" of run {snapshot.run_id}"))
    read_before = run.messages
    end = take_over(draft, snapshot)
    if submission and submission.status == "rejected" and run.passed_over:
        # The call has started since the snapshot, so its caller must not hear that nothing ran.
        error = draft.masked(calls.about_earlier(run.passed_over[-1]))
        draft.set_submission(replace(submission, status="failed", error=error))
    background.keep_outcomes(draft, read_before)
    if end is DONE and head.follow_ups:
        end = None
    if head.undone:
        draft.note("calls that were undone stay undone")
    if max(len(getattr(head, queue)) for queue in QUEUES) > data.MAX_QUEUED:
        raise InvalidInput(f"with the snapshot's messages a queue would pass its limit of {data.MAX_QUEUED}")
    run.epoch += 1
    if new or not data.same(run.input, snapshot.input):
        draft.set_input(snapshot.input)
    draft.set_output(snapshot.output if end is DONE or submission else None)
    if end and end is not DONE:
        head.ending = "failed" if end is FAILED else "cancelled"
        head.error = snapshot.error
        draft.put("error", head.error)
    # The next claim's kind goes by where the run now is, not by where it was before.
    opening = (files.user_message(draft, run.input),)
    head.next_claim = "start" if run.messages == opening and not head.turn else "resume"
    draft.fire("restore", by=draft.by, end=end)
    if new:
        draft.lines[-1].source = None


def is_older(draft: Draft, snapshot: Snapshot, sequence: int) -> bool:
    """Return whether the run, which `before_run` saw at `sequence`, has gone beyond this snapshot."""
    if snapshot.run_id == draft.run.run_id:
        return snapshot.sequence < sequence
    origin = draft.head.origin
    return origin is not None and snapshot.run_id == origin[0] and snapshot.sequence <= origin[1]


def start_from(draft: Draft, snapshot: Snapshot, sequence: int) -> None:
    """Have a new run take over a snapshot from `before_run`. The run's own input comes after that."""
    run, head = draft.run, draft.head
    *withdrawn, first = run.messages  # Only notes of withdrawn background calls come before the input.
    has_input = (snapshot.run_id, snapshot.sequence) == (run.run_id, sequence) and first in snapshot.messages
    ended = snapshot.state in ENDED
    draft.note(f"before_run gave version {snapshot.version} of run {snapshot.run_id}")
    head.origin = snapshot.run_id, snapshot.sequence
    take_over(draft, snapshot, afresh=True)
    if ended:
        branches.give_up(draft, "its run had ended")
        for call in head.calls:
            if not call.result:
                calls.skip(draft, call, "its run had ended")
        collect_results(draft)
    for message in () if has_input else (*withdrawn, first):
        if head.calls:
            draft.enqueue("follow_ups", as_queued(message))
        else:
            draft.add_message(message)
    background.keep_outcomes(draft, ())


def replace_conversation(draft: Draft, snapshot: Snapshot, sequence: int, shown: int) -> None:
    """Take only the snapshot's messages and vars. `before_run` saw `shown` messages, at `sequence`."""
    run, head = draft.run, draft.head
    theirs = snapshot.messages[: open_turn(snapshot.messages)]
    if not theirs:
        raise InvalidInput("no message is left to begin with")
    if (snapshot.run_id, snapshot.sequence) != (run.run_id, sequence):
        shown = _replaceable(run.messages[:shown], theirs)
    # The turn that was open stays as the run has it, with whatever has been added since.
    messages = [*theirs, *run.messages[open_turn(run.messages[:shown]) :]]
    open_calls(messages)
    _take_secrets_and_files(draft, snapshot)
    draft.set_messages(messages)
    _take_vars(draft, snapshot)
    if snapshot.run_id == run.run_id and snapshot.sequence - run.version > head.versions_elsewhere:
        # The run has more versions elsewhere. Unless it counts those, every claim would prefer that copy.
        head.versions_elsewhere = snapshot.sequence - run.version
        draft.put("skipped", head.versions_elsewhere)


def _replaceable(ours: Sequence[Message], theirs: list[Message]) -> int:
    """Return how many of `ours` may be replaced. An unread message stays, unless `theirs` has it."""
    unread = max((index + 1 for index, each in enumerate(ours) if each.role == "assistant"), default=0)
    if made := {call.id for call in ours[unread - 1].calls} if unread else set():
        lacking = made.isdisjoint(each.call_id for each in theirs)
    else:
        lacking = any(each not in theirs for each in ours[unread:])
    return unread if lacking else len(ours)


def _without_rolled_back(draft: Draft, snapshot: Snapshot) -> Snapshot:
    """Return the snapshot without the results of open branches that this database has undone since.

    If such a branch's result is among the messages already, its own run counts as having undone calls.
    """
    gone = draft.context.restore.undone
    undone = {x.branch.own_call_id for x in snapshot.progress.undo_records if x.branch and x.id in gone}
    if not undone:
        return snapshot
    has_joined = undone - {made.id for _, made in reopening.calls_and_branches(snapshot)}
    if has_joined and snapshot.run_id == draft.run.run_id:
        draft.head.undone = True
        draft.put("undone", [])
    early = [each for each in snapshot.progress.early if each.call_id not in undone]
    pending = [each for each in snapshot.pending if each.call_id not in undone]
    progress = snapshot.progress.model_copy(update={"early": early})
    return snapshot.model_copy(update={"progress": progress, "pending": pending})


def _in_messages(call_id: str) -> str:
    """Return the id under which a call's result joins the messages. A branch's is its parallel call's."""
    return call_id.partition(":")[2] if call_id.startswith(BRANCH_ID) else call_id


def _pass_over(draft: Draft, snapshot: Snapshot) -> None:
    """Note each execution that the snapshot does not account for."""
    known, progress = draft.context.restore, snapshot.progress
    theirs = {each.id: each for each in progress.executions}
    accounted = {each.call_id for each in progress.early}
    accounted |= {
        key
        for key, action in reopening.actions_by_call(snapshot).items()
        if reopening.shows_a_start(draft, action)
    }
    # The messages may have been cut short by hand, so that they no longer hold those calls.
    accounted &= {made.id for _, made in reopening.calls_and_branches(snapshot)}
    answered = {each.call_id for each in snapshot.messages}
    definition = draft.context.definition
    if snapshot.state not in ENDED and (not definition or definition.automatic):
        # A run with no model was about to fail after an error. It will now take that edge again instead.
        answered -= {each.call_id for each in snapshot.messages[-1:] if each.is_error}
    call_ids = {key: known.executions.get(key, each).call_id for key, each in theirs.items()}
    shown = {key for key, each in call_ids.items() if each in accounted or _in_messages(each) in answered}
    shown -= set(progress.passed)

    every = dict(theirs)
    for key, each in known.executions.items():
        # All that a snapshot can add to an execution that this database knows is a missing result.
        every[key] = (
            replace(each, result=theirs[key].result) if each.result is None and key in theirs else each
        )
    draft.record("executions", *(each for key, each in every.items() if key not in known.own_executions))
    passed = [each for each in draft.run.passed_over if each.id not in every]  # A child has its parent's.
    passed += [each for key, each in every.items() if key not in shown]
    draft.run.passed_over = tuple(passed)
    draft.put("passed", passed)
    if passed:
        draft.note(f"passed over, and not undone: {_named(passed)}")


def _carry_undo_records(draft: Draft, snapshot: Snapshot) -> None:
    """Add the snapshot's undo records that this database has never had. A fork takes none of its source's."""
    if snapshot.run_id != draft.run.run_id:
        return
    new = {
        each.id: replace(each, from_snapshot=True)
        for each in snapshot.progress.undo_records
        if each.id not in draft.context.restore.undo_records and not each.child_id
    }
    draft.run.undo_records += tuple(new.values())
    draft.record("deeds", *new.values())
    if snapshot.progress.undone:
        draft.head.undone = True
        draft.put("undone", [])


def _named(passed: list[Execution]) -> str:
    names = [
        f"{each.tool} ({'outcome unknown' if each.result is None else data.brief(each.result)})"
        for each in passed[-_MOST_NAMED:]
    ]
    return ", ".join(names) + (f" and {len(passed) - _MOST_NAMED} earlier" if passed[_MOST_NAMED:] else "")


def _merge_queues(draft: Draft, snapshot: Snapshot) -> None:
    """Add the snapshot's queued messages that are new to this run, and drop those that it has delivered."""
    known, progress = draft.context.restore, snapshot.progress
    delivered = set(progress.seen) - {each.id for each in progress.queued}
    draft.record("seen", *(key for key in progress.seen if key not in known.seen))
    for queue in QUEUES:
        # The run may have gone on elsewhere, and have read there what is still queued here.
        for index, key in reversed(list(enumerate(known.queued.get(queue, ())))):
            if key in delivered:
                draft.dequeue(queue, index, index + 1)
        for key, item in _identified(snapshot, queue):
            if key not in known.seen:
                draft.enqueue(queue, item, key)


def _identified(snapshot: Snapshot, queue: Queue) -> list[tuple[str, QueueItem]]:
    """Return each queued item with its id. A text added by hand gets the same id on every restore."""
    known: dict[str, list[Queued]] = {}
    for each in snapshot.progress.queued:
        if each.queue == queue:
            known.setdefault(each.digest, []).append(each)
    result, times = list[tuple[str, QueueItem]](), Counter[str]()
    for text in snapshot.texts(queue):
        times[digest := data.digest(text)] += 1
        made = data.digest([queue, snapshot.sequence, digest, times[digest]])
        queued = known[digest].pop(0) if known.get(digest) else None
        result.append((queued.id, queued.item(text)) if queued else (made, text))
    return result
