"""Child runs. Each is an ordinary run, and a family is a run with all its descendants.

What one run tells another is a family event. It is applied in the commit that caused it, so no crash can come
between the two runs.
"""

from dataclasses import replace

from fsm_agent.core import budgets, calls, evidence, files, people
from fsm_agent.core import events as ev
from fsm_agent.core.call import Call, WaitingForChild
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft, FamilyEvent
from fsm_agent.errors import InvalidInput
from fsm_agent.values.records import Parent
from fsm_agent.values.runs import CANCELLED, DONE, ENDED

MAX_DEPTH = 8
RETRY_HINT = "; retry it to go on"  # A parent is not told this, since a child cannot be retried.


def require_room(draft: Draft) -> None:
    if draft.head.parent and draft.head.parent.depth >= MAX_DEPTH:
        raise InvalidInput(f"child agents may nest to a depth of {MAX_DEPTH} at most; do the work here")


def spawn(draft: Draft, call: Call) -> None:
    """Start the call's child. For an undo, wake the child that did the work."""
    child_id = (call.undoes and call.undoes.child_id) or draft.new_id()
    draft.send(child_id, ev.UndoAll() if call.undoes else _start(draft, call, child_id))
    prompt = f"Agent {call.child} is at work, in run {child_id}."
    call.fire("spawn", WaitingForChild(draft.open_action(call, "child", prompt, child_id=child_id)))


def _start(draft: Draft, call: Call, child_id: str) -> ev.Start:
    run, head = draft.run, draft.head
    above = head.parent or Parent("", run.run_id, run.pk, 0)
    parent = replace(
        above, run_id=run.run_id, depth=above.depth + 1, has_cost_budget=budgets.limits_cost(draft)
    )
    assert call.child
    return ev.Start(
        child_id,
        call.child,
        files.child_input(call),
        {},
        "",
        parent,
        head.started_by,
        head.session_id,
        head.user,
        co_starters=head.co_starters,
        requesters=head.requesters,
        passed=run.passed_over,
        labels=head.labels,
    )


def pass_on(draft: Draft, command: ev.Cancel | ev.Hold | ev.Steer) -> None:
    """Give a command to the run's live children too."""
    for child_id in live(draft.run):
        draft.send(child_id, ev.PassedOn(command))


def live(run: Checkpoint) -> list[str]:
    """Return the ids of the run's live children."""
    return [child_id for call in run.head.calls if (child_id := call.live_child)]


def report(draft: Draft, before: Checkpoint) -> None:
    """Tell the parent that this run has ended, or that it waits for something else."""
    run, head = draft.run, draft.head
    changed = run.state in ENDED or run.pending != before.pending or head.deciders != before.head.deciders
    if head.parent and before.state not in ENDED and changed:
        said = run.output if run.state is DONE else head.error
        news = ev.ChildChanged(
            run.run_id,
            run.state,
            tuple(run.pending),
            head.spending,
            said,
            bool(run.undo_records),
            head.not_undone,
            head.deciders,
        )
        # This goes before any other family event, which may well act on the parent.
        draft.family_events.insert(0, FamilyEvent(head.parent.run_id, news))


def hear(draft: Draft, news: ev.ChildChanged) -> str:
    """Apply a child's news to the call that waits for it, and return the id of that call's action."""
    call = next(each for each in draft.head.calls if each.live_child == news.run_id)
    phase = call.phase
    assert isinstance(phase, WaitingForChild)
    people.add_deciders(draft, news.deciders)
    if not call.undoes:
        draft.spend(0, news.spending.minus(phase.spending))
    if news.state in ENDED:
        _child_ended(draft, call, news)
    else:
        call.update_phase(pending=news.pending, spending=news.spending)
        draft.note(f"{call.tool} waits for {', '.join(each.tool for each in news.pending) or 'nobody'}")
    return phase.action.id


def _child_ended(draft: Draft, call: Call, news: ev.ChildChanged) -> None:
    draft.note(f"{call.tool} ended {news.state}")
    draft.close_action(call, "resolved", f"the child ended {news.state}")
    if news.state is DONE and news.has_undo_records:
        calls.record_for_undo(draft, call, None, news.run_id)
    if standing := ", ".join(news.not_undone):
        draft.add_not_undone(news.not_undone)
        draft.note(f"it did not undo {standing}")
    transition = call.transition("child_ends")
    if news.state is DONE or call.undoes:
        calls.keep_result(draft, call, news.said)
        calls.finish(transition, *files.of_answer(draft, news.said), declined=bool(standing and call.undoes))
    else:
        what = "was cancelled" if news.state is CANCELLED else f"failed: {news.said.removesuffix(RETRY_HINT)}"
        left = f"\nThese of its calls were not undone, and still stand: {standing}" if standing else ""
        calls.finish(transition, f"Agent {call.child} {what}{left}", is_error=True)
    evidence.record_result(draft, call)


def next_to_drive(run: Checkpoint) -> list[str]:
    """Return the ids of the runs that may have work: an ended run's parent, or a live run's children."""
    return [run.head.parent.run_id] if run.state in ENDED and run.head.parent else live(run)
