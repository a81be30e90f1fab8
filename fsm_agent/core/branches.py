"""The calls of a `parallel` tool: opening its branches, joining them, and rolling them back.

Each branch is an ordinary call, with its own approval, recovery and undo. The parallel call itself has no
effect. It waits until every branch has succeeded, or until one has not and the others are undone.
"""

from contextlib import suppress
from typing import Any

from fsm_agent.core import calls, children, evidence, grants, outcomes, stages, undo
from fsm_agent.core.call import (
    ApprovalState,
    Call,
    Finished,
    RollingBack,
    WaitingForBranches,
)
from fsm_agent.core.checkpoint import Head
from fsm_agent.core.draft import Draft
from fsm_agent.core.events import Cancel
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, policy, results
from fsm_agent.values.actions import Branch
from fsm_agent.values.files import MAX_FILES
from fsm_agent.values.records import BranchSpec, ParallelCall

_EXCERPT = 1000


def open_branches(draft: Draft, call: Call) -> None:
    call.attempts = call.attempts._replace(unknown=False)
    call.fire("branch", WaitingForBranches())
    add_missing(draft, call)


def add_missing(draft: Draft, call: Call) -> None:
    """Open each branch that today's code has and the call lacks, as after a deploy or a restore."""
    head = draft.head
    try:
        move, specs = draft.definition.branches(draft.run, call)
    except InvalidInput:  # The tool is gone, so each branch is refused when it is checked.
        return
    opened = by_name(draft)
    new = {name: spec for name, spec in specs.items() if name not in opened}
    if not new and move == call.move:
        return
    call.purpose = move
    for name, spec in new.items():
        branch = Branch(name=name, tool=call.tool, call_id=call.id, stage=move.source if move else None)
        own = Call(branch.own_call_id, spec.tool, spec.pick(call.given), spec.pick(call.args), branch)
        # A `retry` of a run with no model makes the same call again, so a person is asked before a branch
        # that was not undone is repeated.
        would_repeat = head.automatic and spec.tool in head.not_undone
        own.approval = ApprovalState(would_repeat, earlier_rules=policy.as_rules_of(policy.EDGE, call.policy))
        head.calls.insert(1 + len(head.branches), own)
    journal(draft, call)


def _is_todays_edge(draft: Draft, call: Call) -> bool:
    """Return whether today's code gives the call its move, and each branch that a snapshot says has run."""
    with suppress(InvalidInput):
        move, specs = draft.definition.branches(draft.run, call)
        restored = (name for name, each in by_name(draft).items() if each.ran_elsewhere)
        return move is not None and move == call.move and all(name in specs for name in restored)
    return False


def are_in_place(head: Head) -> bool:
    """Return whether only the first call has branches, and has them exactly if its phase says so."""
    first, *rest = head.calls
    names = [call.branch.name for call in rest if call.branch]
    if first.branch or any(call.has_open_branches for call in rest) or first.has_open_branches != bool(names):
        return False
    return not isinstance(first.phase, RollingBack) or first.phase.cause in names


def by_name(draft: Draft) -> dict[str, Call]:
    return {call.branch.name: call for call in draft.head.calls if call.branch}


def journal(draft: Draft, call: Call, declined: str = "") -> None:
    """Journal what a snapshot must know of the parallel call."""
    specs = {
        name: BranchSpec(each.tool, (*(each.given | each.args),)) for name, each in by_name(draft).items()
    }
    draft.record("parallel", ParallelCall(call.id, call.given, call.args, specs, call.move, declined))


def about_other_arguments(draft: Draft, branch: Call) -> str:
    """Return a sentence about the arguments in which a branch differs from its parallel call, if it does."""
    original = draft.head.calls[0].args
    differing = {x: original[x] for x in branch.args if x in original and original[x] != branch.args[x]}
    shown = data.clip(data.dumps(differing), _EXCERPT)
    return f"The branches were opened with {shown}." if differing else ""


def note_start(draft: Draft, branch: Call) -> None:
    """Before a branch starts, let it confirm the run's stage, and keep the rules that its votes have met."""
    parallel_call = draft.head.calls[0]
    if draft.head.stage_unconfirmed and not branch.attempts.number and _is_todays_edge(draft, parallel_call):
        stages.confirm(draft, parallel_call)
    # A question or a child may take the approval's place, and the separate rules must still be known then.
    branch.approval = branch.approval._replace(earlier_rules=branch.policy)


def settle(draft: Draft, call: Call) -> None:
    """Take the parallel call as far as its branches' results allow."""
    for name, branch in by_name(draft).items():
        if branch.id in draft.branch_results:
            _store_in_var(draft, name, branch)
    if isinstance(call.phase, WaitingForBranches) and _all_have_succeeded(draft) and not draft.head.ending:
        if not draft.context.definition:  # A driver joins them, since its code may have a further branch.
            return
        add_missing(draft, call)
    branches = by_name(draft)
    if isinstance(call.phase, WaitingForBranches):
        if failed := [name for name, each in branches.items() if each.result and each.result.is_error]:
            _begin_roll_back(draft, call, max(failed, key=lambda name: _was_declined(branches[name])))
        elif _all_have_succeeded(draft):
            values = {name: _value(draft, name, each) for name, each in branches.items()}
            _finish(draft, call, "join", results.readable(values))
    if isinstance(call.phase, RollingBack):
        _roll_back(draft, call, call.phase.cause)


def _all_have_succeeded(draft: Draft) -> bool:
    phases = (each.phase for each in draft.head.branches)
    return all(isinstance(each, Finished) and not each.result.is_error for each in phases)


def give_up(draft: Draft, because: str) -> None:
    """Finish a parallel call that has nothing under way, if one is open. What has happened stands."""
    if (call := draft.head.first_call) and call.has_open_branches:
        _skip_the_rest(draft, because)
        content = f"The call was given up because {because}. {_report(by_name(draft))}"
        _finish(draft, call, "skip", content, is_error=True)


def _store_in_var(draft: Draft, name: str, branch: Call) -> None:
    """Put a branch's result into its var. If it does not fit, an older value must not stand in for it."""
    old, new = draft.run.vars.get(name), draft.branch_results.pop(branch.id)
    if branch.ran_elsewhere:  # Only a snapshot has named this var, which may have chosen a voter.
        calls.forget_routes(draft)
        if old is not None and not data.same(old, new):  # A gate may have read the value that is replaced.
            calls.distrust_vars(draft)
    if error := calls.try_to_set_vars(draft, draft.run.vars | {name: new}):
        calls.note_if_it_stands(draft, branch)
        _replace_result(branch, f"The call ran, but its result does not fit the var {name}: {error}")


def _replace_result(branch: Call, error: str) -> None:
    branch.update_phase(result=calls.result_message(branch, error, is_error=True), journalled=False)


def _value(draft: Draft, name: str, branch: Call) -> Any:
    """Return a branch's result as data if its var still holds that, and else as text."""
    assert branch.result
    value = draft.run.vars.get(name)
    return (
        value
        if branch.result.files or data.as_text(value) == branch.result.content
        else branch.result.content
    )


def _was_declined(branch: Call) -> bool:
    return isinstance(branch.phase, Finished) and branch.phase.declined


def _begin_roll_back(draft: Draft, call: Call, cause: str) -> None:
    call.fire("branch_fails", RollingBack(cause))
    draft.note(f"{call.tool} is rolled back")
    if _was_declined(by_name(draft)[cause]):
        journal(draft, call, declined=cause)
    if draft.head.ending != "cancelled":  # The cancel has done both already.
        children.pass_on(draft, Cancel(f"branch {cause} of {call.tool} did not succeed"))
        outcomes.forbid_retries(draft)


def _roll_back(draft: Draft, call: Call, cause: str) -> None:
    """Skip the branches that can be skipped and await the others. Then undo them, newest first, and join."""
    head, branches = draft.head, by_name(draft)
    _skip_the_rest(draft, f"branch {cause} did not succeed")
    if not (_was_declined(branches[cause]) and call.move and call.move.on_reject):
        for branch in branches.values():
            calls.note_if_it_stands(draft, branch)
    undoable = {each.attempts.undo_record_id: each for each in branches.values()}
    for undoing in [each for each in head.calls if each.undoes]:
        undo.collect_result(draft, undoing)
        if draft.run.call(undoing.id):
            return
        if undoing.undoes and (undone := undoable.get(undoing.undoes.id)):
            _note_undone(undone, given_up=_was_declined(undoing))
    if not all(isinstance(each.phase, Finished) for each in branches.values()):
        return
    calls.journal_early_results(draft)  # An undo will replace its branch's result.
    if records := [each for each in draft.run.undo_records if each.id in undoable]:
        # A run that undoes all its calls goes newest first, and a rewind may have passed over newer ones.
        newest = draft.run.undo_records[-1] if draft.run.owes_undo else records[-1]
        head.calls.insert(1 + len(branches), undo.call_for(newest))
        return
    if not any(each.attempts.number for each in branches.values()):
        grants.give_back(draft, call)
    failed = branches.pop(cause)
    assert failed.result
    content = f"Branch {cause} did not succeed: {failed.result.content}\n{_report(branches)}".strip()
    _finish(draft, call, "join", content, is_error=True, declined=_was_declined(failed))


def _skip_the_rest(draft: Draft, because: str) -> None:
    for branch in draft.head.branches:
        if not (branch.result or branch.unsettled):
            calls.skip(draft, branch, because)


def _note_undone(branch: Call, *, given_up: bool) -> None:
    assert branch.result
    how = "could not be undone, so it stands" if given_up else "was undone"
    _replace_result(
        branch,
        f"{branch.result.content}\nThe call {how}."
        if branch.result.is_error
        else f"The call ran, and {how}.",
    )


def _report(branches: dict[str, Call]) -> str:
    """Return what has become of each branch, for the model."""

    def said(branch: Call) -> str:
        assert branch.result
        text = data.clip(branch.result.content, _EXCERPT)
        has_no_effect = branch.result.is_error or branch.safety.read_only
        return text if has_no_effect else f"The call ran, and was not undone. Its result: {text}"

    told = {name: said(each) for name, each in branches.items()}
    return f"What became of the branches: {data.dumps(told)}" if told else ""


def _finish(
    draft: Draft, call: Call, trigger: str, content: str, *, is_error: bool = False, declined: bool = False
) -> None:
    calls.journal_early_results(draft)
    refs = dict.fromkeys(ref for each in draft.head.branches if each.result for ref in each.result.files)
    draft.head.calls = [each for each in draft.head.calls if not each.branch]
    calls.finish(call.transition(trigger), content, [*refs][:MAX_FILES], is_error=is_error, declined=declined)
    evidence.record_result(draft, call)
