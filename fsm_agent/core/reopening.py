"""Opening again the calls that a snapshot has open, with their approvals, questions, waits and doubts.

No vote is taken from the snapshot. Its moves are taken, but `restore.take_over` has then left the run's stage
unconfirmed, so the next edge asks for every gate on the way.
"""

from typing import Any

from fsm_agent.core import approvals, branches, calls, late_results
from fsm_agent.core.call import Attempts, Call, InDoubt, Waiting, WaitingForBranches
from fsm_agent.core.checkpoint import Dispute
from fsm_agent.core.draft import Draft
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Branch
from fsm_agent.values.messages import ToolCall, open_calls
from fsm_agent.values.records import ParallelCall
from fsm_agent.values.runs import ENDED
from fsm_agent.values.schemas import secret_fields
from fsm_agent.values.snapshots import Snapshot


def reopen_calls(draft: Draft, snapshot: Snapshot, kept: dict[str, Call]) -> None:
    """Replace the run's open calls with the snapshot's. Those in `kept` stay as this database has them."""
    draft.head.calls = []
    actions = actions_by_call(snapshot)
    parallel = _parallel_call(snapshot)
    for branch, made in calls_and_branches(snapshot):
        if made.id in kept:
            _keep(draft, kept[made.id])
        elif parallel and made.id == parallel.call_id:
            _reopen_parallel(draft, snapshot, made, parallel)
        else:
            _reopen(draft, snapshot, made, actions.get(made.id), branch)
    if parallel:
        branches.journal(draft, draft.head.calls[0], parallel.declined)


def reopen_disputes(draft: Draft, snapshot: Snapshot) -> None:
    """Ask about each late result that the snapshot has pending, unless this database has asked before."""
    for action in filter(_is_dispute, snapshot.pending):
        if action.doubt and action.id not in draft.context.restore.action_ids:
            tool = data.clip(action.tool, data.MAX_NAME)
            purpose = action.branch or action.move
            call = Call(action.call_id, tool, args=action.args, purpose=purpose, closed_action=action)
            late_results.open_dispute(draft, Dispute(call, action.doubt.reason))


def undecided_in_both(draft: Draft, snapshot: Snapshot) -> dict[str, Call]:
    """Return the calls whose pending action the snapshot shows too. They stay as this database has them."""
    ours, theirs = open_calls(draft.run.messages), open_calls(snapshot.messages)
    same = {(each.id, each.digest()) for each in ours} & {(each.id, each.digest()) for each in theirs}
    ids, waiting = {call_id for call_id, _ in same}, {action.id for action in snapshot.pending}
    ids -= {call.id for call in draft.head.calls if call.move and call.move.source != snapshot.stage}
    kept = {c.id: c for c in draft.head.calls if c.id in ids and c.pending and c.pending.id in waiting}
    first, parallel = draft.head.first_call, _parallel_call(snapshot)
    if not parallel:
        return kept
    kept.pop(parallel.call_id, None)  # A call that has opened its branches waits for no action itself.
    opened = branches.by_name(draft)
    if not (first and first.has_open_branches and first.id in ids & {parallel.call_id}):
        return kept
    ours_now = [[*opened], first.given, first.args]
    if not data.same(ours_now, [[*parallel.branches], parallel.given, parallel.args]):
        return kept
    # A gate that has been passed may have read the vars. With other vars, only the snapshot vouches for it.
    same_vars = data.same(draft.run.vars, snapshot.vars)
    if same_vars:
        kept[first.id] = first
    for call in opened.values():
        is_shown = call.pending.id in waiting if call.pending else call.result in snapshot.progress.early
        if is_shown and (same_vars or not call.attempts.number):
            kept[call.id] = call
    return kept


def calls_and_branches(snapshot: Snapshot) -> list[tuple[Branch | None, ToolCall]]:
    """Return the calls that have no result among the messages. Branches follow their parallel call."""
    opened: list[tuple[Branch | None, ToolCall]] = [(None, made) for made in open_calls(snapshot.messages)]
    if parallel := _parallel_call(snapshot):
        opened[1:1] = parallel.branch_calls(opened[0][1])
    return opened


def _parallel_call(snapshot: Snapshot) -> ParallelCall | None:
    """Return the call that waits for its branches. The messages or the stage may have been edited."""
    parallel, first = snapshot.progress.parallel, open_calls(snapshot.messages)[:1]
    if not (parallel and first and first[0].id == parallel.call_id):
        return None
    return None if parallel.move and parallel.move.source != snapshot.stage else parallel


def actions_by_call(snapshot: Snapshot) -> dict[str, Action]:
    """Return the snapshot's actions, by the id of their call."""
    waiting = () if snapshot.state in ENDED else snapshot.pending
    return {action.call_id: action for action in waiting if not _is_dispute(action)}


def _is_dispute(action: Action) -> bool:
    return action.status == "pending" and action.doubt is not None and action.doubt.about == "late_result"


def shows_a_start(draft: Draft, action: Action) -> bool:
    """Return whether the action shows that its call has run. A doubt that this database knows does not."""
    if action.status != "pending":
        return False
    return action.kind in ("question", "wait") or (
        action.kind == "in_doubt" and action.id not in draft.context.restore.action_ids
    )


def _keep(draft: Draft, call: Call) -> None:
    """Keep an open call as this database has it, and journal again what a later snapshot must know of it."""
    draft.head.calls.append(call)
    if call.result:
        call.update_phase(journalled=False)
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
    _keep(draft, call)


def _reopen(
    draft: Draft, snapshot: Snapshot, made: ToolCall, action: Action | None, branch: Branch | None
) -> None:
    """Open a call that has no result among the snapshot's messages. `action` is what it waits for there."""
    progress = snapshot.progress
    if early := next((each for each in progress.early if each.call_id == made.id), None):
        # A later snapshot learns from a branch which arguments it takes.
        call = Call(made.id, data.clip(made.name, data.MAX_NAME), made.arguments() if branch else {})
        draft.head.calls.append(call)
        declined = bool(branch and progress.parallel and progress.parallel.declined == branch.name)
        transition = call.transition("restore_result")
        calls.finish(transition, early.content, early.files, is_error=early.is_error, declined=declined)
    else:
        call = calls.open_call(draft, made)
    if branch:
        has_run = bool(early or (action and shows_a_start(draft, action)))
        _make_branch(draft, snapshot, call, branch, has_run=has_run)
    if made.id in progress.gated or (action and action.kind == "approval"):
        calls.require_approval(draft, call)
    if call.result or not action or action.status != "pending":
        return
    if action.kind != "approval" and not shows_a_start(draft, action):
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
    call.approval = call.approval._replace(earlier_rules=policy.as_rules_of(policy.EDGE, parallel.policy))
    # The branch as this database had it may have used the parallel call's votes and draws, so they are spent.
    parallel.approval = parallel.approval._replace(votes=(), draws=())
    if has_run:
        named = {record.id for record in snapshot.progress.undo_records}
        for record in draft.run.undo_records:
            if record.id in named and record.branch == branch:
                call.attempts = call.attempts._replace(undo_record_id=record.id)
    elif parallel.approval.required:
        calls.require_approval(draft, call)


def _reopen_started(draft: Draft, call: Call, action: Action, like: Action | None) -> None:
    """Open the question, wait or doubt of a call that had started when the snapshot was taken."""
    call.args, call.purpose = action.args, call.branch or action.move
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


def _in_clear(draft: Draft, made: ToolCall, action: Action) -> dict[str, Any]:
    """Return those of the action's arguments in which nothing is masked."""
    masked = {*made.secrets}
    if action.kind == "approval":
        masked |= secret_fields.argument_names(action.json_schema, action.args)
    elif draft.run.secrets:  # Other kinds of action also mask a secret that an argument only repeats.
        masked |= {name for name, value in action.args.items() if data.MASK in data.dumps(value)}
    return {name: value for name, value in action.args.items() if name not in masked}
