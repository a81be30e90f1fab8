"""Making a run what a snapshot says. `restore`, `rewind`, `fork` and `before_run` all come through here.

A snapshot carries no authority. No approval is taken from it, and what this database knows to have happened
since is respected: a call that has run is not repeated unasked, and no message is delivered twice.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fsm_agent.core import (
    approvals,
    background,
    branches,
    calls,
    files,
    late_results,
    people,
    signals,
    stages,
)
from fsm_agent.core.call import Attempts, Call, InDoubt, Waiting, WaitingForBranches
from fsm_agent.core.checkpoint import Dispute
from fsm_agent.core.draft import Draft
from fsm_agent.core.scheduler import collect_results
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, policy
from fsm_agent.values.actions import BRANCH_ID, Action, Branch
from fsm_agent.values.messages import Message, QueueItem, ToolCall, as_queued, open_calls, open_turn
from fsm_agent.values.records import QUEUES, Execution, ParallelCall, Queue, Tokens
from fsm_agent.values.runs import CANCELLED, DONE, ENDED, FAILED, State
from fsm_agent.values.schemas import secret_fields
from fsm_agent.values.snapshots import Queued, Snapshot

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
    kept = {} if ended else _undecided_in_both(draft, snapshot)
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
    # A gate on the way to the stage may have read the vars.
    head.stage_unproven |= bool(snapshot.stage) and not data.same(run.vars, snapshot.vars)
    draft.set_vars(snapshot.vars)
    _pass_over(draft, snapshot)
    _merge_queues(draft, snapshot)
    _carry_undo_records(draft, snapshot)
    staged = not draft.context.definition or draft.definition.workflow
    if staged and not (afresh and ended) and snapshot.stage != head.stage:
        head.stage, head.stage_unproven = snapshot.stage, True
    draft.spend(snapshot.turn - head.turn, Tokens.of(snapshot.usage).minus(head.tokens))
    head.start_afresh()
    if not afresh:
        head.turn_base = min(head.turn_base, snapshot.progress.turn_base)
        head.token_base = min(head.token_base, snapshot.progress.token_base)
        if snapshot.progress.cancelling and not ended:
            head.ending = "cancelled"
            draft.put("cancelling", True)
    draft.put("bases", (head.turn_base, head.token_base))

    head.calls, head.reviewed = [], False
    actions = _waiting(snapshot)
    parallel = _parallel_call(snapshot)
    for branch, made in _open_calls(snapshot):
        if made.id in kept:
            _keep(draft, kept[made.id])
        elif parallel and made.id == parallel.call_id:
            _reopen_parallel(draft, snapshot, made, parallel)
        else:
            _reopen(draft, snapshot, made, actions.get(made.id), branch)
    if parallel:
        branches.journal(draft, head.calls[0], parallel.declined)
    if ended:
        return None if snapshot.state is DONE and (head.steering or head.follow_ups) else snapshot.state
    for action in filter(_is_dispute, snapshot.pending):
        if action.doubt and action.id not in draft.context.restore.action_ids:
            call = Call(
                action.call_id, data.clip(action.tool, data.MAX_NAME), args=action.args, closed_action=action
            )
            late_results.open_dispute(draft, Dispute(call, action.doubt.reason))
    signals.deliver(draft)
    collect_results(draft)
    if draft.context.definition:
        stages.enter(draft)
        approvals.check_new_calls(draft)
        collect_results(draft)
    return CANCELLED if head.ending == "cancelled" and run.settled and not run.owes_undo else None


def _take_secrets_and_files(draft: Draft, snapshot: Snapshot) -> None:
    draft.add_secrets(snapshot.progress.secret_values)
    draft.offer_files(snapshot.files)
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
    draft.set_vars(snapshot.vars)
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


def _undecided_in_both(draft: Draft, snapshot: Snapshot) -> dict[str, Call]:
    """Return the calls whose pending action the snapshot shows too. They stay as this database has them."""
    ours, theirs = open_calls(draft.run.messages), open_calls(snapshot.messages)
    same = {(each.id, each.digest()) for each in ours} & {(each.id, each.digest()) for each in theirs}
    ids, waiting = {call_id for call_id, _ in same}, {action.id for action in snapshot.pending}
    ids -= {call.id for call in draft.head.calls if call.move and call.move.source != snapshot.stage}
    kept = {c.id: c for c in draft.head.calls if c.id in ids and c.pending and c.pending.id in waiting}
    first, parallel = draft.head.first_call, _parallel_call(snapshot)
    opened = branches.by_name(draft)
    if first and parallel and first.id in ids & {parallel.call_id} and [*opened] == [*parallel.branches]:
        kept[first.id] = first
        for call in opened.values():
            if call.pending.id in waiting if call.pending else call.result in snapshot.progress.early:
                kept[call.id] = call
    return kept


def _parallel_call(snapshot: Snapshot) -> ParallelCall | None:
    """Return the call that waits for its branches. The messages or the stage may have been edited."""
    parallel, first = snapshot.progress.parallel, open_calls(snapshot.messages)[:1]
    if not (parallel and first and first[0].id == parallel.call_id):
        return None
    return None if parallel.move and parallel.move.source != snapshot.stage else parallel


def _open_calls(snapshot: Snapshot) -> list[tuple[Branch | None, ToolCall]]:
    """Return the calls that have no result among the messages. Branches follow their parallel call."""
    opened: list[tuple[Branch | None, ToolCall]] = [(None, made) for made in open_calls(snapshot.messages)]
    if parallel := _parallel_call(snapshot):
        opened[1:1] = parallel.branch_calls(opened[0][1])
    return opened


def _without_rolled_back(draft: Draft, snapshot: Snapshot) -> Snapshot:
    """Return the snapshot without the results of open branches that this database has undone since.

    If such a branch's result is among the messages already, the run counts as having undone calls.
    """
    gone = draft.context.restore.undo_records - {each.id for each in draft.run.undo_records}
    undone = {x.branch.own_call_id for x in snapshot.progress.undo_records if x.branch and x.id in gone}
    if not undone:
        return snapshot
    if undone - {made.id for _, made in _open_calls(snapshot)}:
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
    accounted |= {key for key, action in _waiting(snapshot).items() if _still_stands(draft, action)}
    # The messages may have been cut short by hand, so that they no longer hold those calls.
    accounted &= {made.id for _, made in _open_calls(snapshot)}
    answered = {each.call_id for each in snapshot.messages}
    call_ids = {key: known.executions.get(key, each).call_id for key, each in theirs.items()}
    shown = {key for key, each in call_ids.items() if each in accounted or _in_messages(each) in answered}
    shown -= set(progress.passed)

    every = dict(theirs)
    for key, each in known.executions.items():
        if each.result is not None or key not in every:
            every[key] = each
    draft.record("executions", *(each for key, each in every.items() if key not in known.own_executions))
    passed = [each for key, each in every.items() if key not in shown]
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
    draft.add_not_undone(snapshot.progress.not_undone)
    if snapshot.progress.undone:
        draft.head.undone = True
        draft.put("undone", [])


def _waiting(snapshot: Snapshot) -> dict[str, Action]:
    """Return the snapshot's actions, by the id of their call."""
    waiting = () if snapshot.state in ENDED else snapshot.pending
    return {action.call_id: action for action in waiting if not _is_dispute(action)}


def _is_dispute(action: Action) -> bool:
    return action.status == "pending" and action.doubt is not None and action.doubt.about == "late_result"


def _still_stands(draft: Draft, action: Action) -> bool:
    """Return whether the action shows that its call has run. A doubt that was since settled here does not."""
    if action.status != "pending":
        return False
    return action.kind in ("question", "wait") or (
        action.kind == "in_doubt" and action.id not in draft.context.restore.action_ids
    )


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


def _in_clear(draft: Draft, made: ToolCall, action: Action) -> dict[str, Any]:
    """Return those of the action's arguments in which nothing is masked."""
    masked = {*made.secrets}
    if action.kind == "approval":
        masked |= secret_fields.argument_names(action.json_schema, action.args)
    elif draft.run.secrets:  # Other kinds of action also mask a secret that an argument only repeats.
        masked |= {name for name, value in action.args.items() if data.MASK in data.dumps(value)}
    return {name: value for name, value in action.args.items() if name not in masked}


def _keep(draft: Draft, call: Call) -> None:
    """Keep an open call as this database has it, and journal again what a later snapshot must know of it."""
    draft.head.calls.append(call)
    if call.result:
        call.update_phase(journalled=False)
    if (
        call.branch
    ):  # Votes from before the restore must not stand for a gate that the snapshot has passed by.
        call.approval = call.approval._replace(votes=())
    if call.approval.required:
        calls.require_approval(draft, call)
    if call.approval.edit:
        draft.record("edits", (call.id, call.approval.edit))
        secret = secret_fields.argument_names(call.action.json_schema if call.action else None, call.args)
        if edited := {name: call.given[name] for name in secret & call.given.keys()}:
            draft.record("secret_edits", (call.id, edited))


def _reopen_parallel(draft: Draft, snapshot: Snapshot, made: ToolCall, parallel: ParallelCall) -> None:
    """Open a call that had opened its branches. It has no votes, so each branch must meet its rules too."""
    call = Call(made.id, data.clip(made.name, data.MAX_NAME), parallel.given, parallel.args, parallel.move)
    call.attempts = Attempts(number=1)
    call.approval = call.approval._replace(
        required=made.id in snapshot.progress.gated, edit=snapshot.progress.edits.get(made.id, "")
    )
    call.fire("restore_branches", WaitingForBranches())
    # Unless today's code agrees, only the snapshot says where the call leads.
    draft.head.stage_unproven |= not branches.has_todays_move(draft, call)
    _keep(draft, call)


def _reopen(
    draft: Draft, snapshot: Snapshot, made: ToolCall, action: Action | None, branch: Branch | None
) -> None:
    """Open a call that has no result among the snapshot's messages. `action` is what it waits for there."""
    progress = snapshot.progress
    if early := next((each for each in progress.early if each.call_id == made.id), None):
        draft.head.calls.append(call := Call(made.id, data.clip(made.name, data.MAX_NAME)))
        declined = bool(branch and progress.parallel and progress.parallel.declined == branch.name)
        transition = call.transition("restore_result")
        calls.finish(transition, early.content, early.files, is_error=early.is_error, declined=declined)
    else:
        call = calls.open_call(draft, made)
    if branch:
        has_run = bool(early or (action and _still_stands(draft, action)))
        _make_branch(draft, snapshot, call, branch, has_run=has_run)
    if made.id in progress.gated or (action and action.kind == "approval"):
        calls.require_approval(draft, call)
    if call.result or not action or action.status != "pending":
        return
    if action.kind != "approval" and not _still_stands(draft, action):
        return

    if edit := progress.edits.get(call.id):
        secrets = progress.secret_edits.get(call.id, {})
        call.given = call.given | _in_clear(draft, made, action) | secrets
        call.approval = call.approval._replace(edit=edit)
        draft.record("secret_edits", *[(call.id, secrets)] * bool(secrets))
        draft.record("edits", (call.id, edit))
    id_is_free = action.id not in draft.context.restore.action_ids and action.id not in draft.actions
    if action.kind == "approval":
        approvals.check_new(draft, call, action, keep_id=id_is_free)
    else:
        _reopen_started(draft, call, action, action if id_is_free else None)


def _make_branch(draft: Draft, snapshot: Snapshot, call: Call, branch: Branch, *, has_run: bool) -> None:
    parallel = draft.head.calls[0]
    call.purpose, call.args = branch, {x: parallel.args[x] for x in call.given if x in parallel.args}
    call.approval = call.approval._replace(inherited=parallel.policy)
    # The parallel call's votes were for the branch as this database had it, which may have used them.
    parallel.approval = parallel.approval._replace(votes=())
    if has_run:
        draft.head.stage_unproven |= parallel.move is not None  # Only the snapshot says that it has run.
        for record in snapshot.progress.undo_records:
            if record.branch == branch:
                call.attempts = call.attempts._replace(undo_record_id=record.id)
    elif parallel.approval.required:
        calls.require_approval(draft, call)


def _reopen_started(draft: Draft, call: Call, action: Action, like: Action | None) -> None:
    """Open the question, wait or doubt of a call that had started when the snapshot was taken."""
    call.args, call.purpose = action.args, call.branch or action.move
    draft.head.stage_unproven |= action.move is not None  # Only the snapshot says that the edge has begun.
    more: dict[str, Any] = {
        name: getattr(action, name) for name in ("json_schema", "to", "signal", "into", "expires_at", "doubt")
    }
    if action.kind != "in_doubt":
        call.attempts = call.attempts._replace(number=1)
        call.fire("restore_wait", Waiting(draft.open_action(call, action.kind, action.prompt, like, **more)))
        return
    call.attempts = call.attempts._replace(
        number=1, unknown=True, last_error="its outcome was unknown in the snapshot"
    )
    more["expires_at"] = more["signal"] = None  # Only a person ends a doubt, whatever the snapshot says.
    # A snapshot may add to the rules of today's code, and can take none away.
    rules = policy.union(approvals.policy_today(draft, call), action.policy)
    more["policy"] = policy.without_timers(action.model_copy(update={"policy": rules, "closed_at": None}))
    call.fire("restore_doubt", InDoubt(draft.open_action(call, action.kind, action.prompt, like, **more)))
