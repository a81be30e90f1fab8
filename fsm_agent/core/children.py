"""Child runs. Each is an ordinary run, and what passes between it and its parent is an errand.

An errand is carried out in the commit that caused it, so no crash can come between the two runs.
"""

from fsm_agent.core import calls, data
from fsm_agent.core import events as ev
from fsm_agent.core.checkpoint import Call, Checkpoint, Parent
from fsm_agent.core.draft import Draft
from fsm_agent.core.lifecycle import CANCELLED, DONE, ENDED
from fsm_agent.errors import InvalidInput

MAX_DEPTH = 8


def require_room(draft: Draft) -> None:
    if draft.head.parent and draft.head.parent.depth >= MAX_DEPTH:
        raise InvalidInput(f"child agents may nest to a depth of {MAX_DEPTH} at most; do the work here")


def spawn(draft: Draft, call: Call) -> None:
    run, head, above, child_id = draft.run, draft.head, draft.head.parent, draft.new_id()
    assert call.child
    root_id, root_pk, depth = (
        (above.root_id, above.root_pk, above.depth) if above else (run.run_id, run.pk, 0)
    )
    parent = Parent(run.run_id, root_id, root_pk, depth + 1)
    start = ev.Start(
        child_id, call.child, call.args["input"], {}, "", parent, head.started_by, head.session_id, head.user
    )
    draft.errands.append((child_id, start))
    call.flight = 0
    draft.open_action(call, "child", f"Agent {call.child} is at work, in run {child_id}.", child_id=child_id)


def report(draft: Draft, before: Checkpoint) -> None:
    """Tell the parent of what it shows or waits for."""
    run, head = draft.run, draft.head
    if head.parent and before.state not in ENDED and (run.state in ENDED or run.pending != before.pending):
        said = run.output if run.state is DONE else head.error
        tokens = head.input_tokens, head.output_tokens
        # Before any other errand, which may well act on the parent.
        draft.errands.insert(
            0, (head.parent.run_id, ev.ChildChanged(run.run_id, run.state, tuple(run.pending), tokens, said))
        )


def hear(draft: Draft, news: ev.ChildChanged) -> str:
    """Returns the id of the action that stands for the child."""
    call = next(each for each in draft.head.calls if each.live_child == news.run_id)
    assert call.action
    if news.tokens != call.child_tokens:
        draft.spend(0, news.tokens[0] - call.child_tokens[0], news.tokens[1] - call.child_tokens[1])
    call.below, call.child_tokens = news.pending, news.tokens
    if news.state not in ENDED:
        draft.note(f"{call.tool} waits for {', '.join(each.tool for each in news.pending) or 'nobody'}")
        return call.action.id
    draft.note(f"{call.tool} ended {news.state}")
    draft.close_action(call, "resolved", f"the child ended {news.state}", closed_by=None)
    if news.state is DONE:
        calls.close(call, data.as_text(news.said))
    else:
        what = "was cancelled" if news.state is CANCELLED else f"failed: {news.said}"
        calls.close(call, f"Agent {call.child} {what}", is_error=True)
    return call.action.id


def next_of_kin(run: Checkpoint) -> str | None:
    """The run that has the work, now that this one has ended or waits."""
    if run.state in ENDED:
        return run.head.parent.run_id if run.head.parent else None
    return run.head.calls[0].live_child if run.head.calls else None
