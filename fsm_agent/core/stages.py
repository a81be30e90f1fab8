"""A run's way through its workflow. An edge is a call, and the stage changes with that call's result."""

from functools import partial

from fsm_agent.core import calls
from fsm_agent.core.call import AwaitingApproval, Call, Finished, New, Ready
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import stored_texts


def enter(draft: Draft) -> None:
    """Bring the run in step with today's workflow, which a deploy may have added or changed."""
    head, definition = draft.head, draft.definition
    head.automatic = definition.automatic or head.submission is not None
    if head.submission:
        return
    if not (workflow := definition.workflow):
        if head.stage:
            head.fail(
                f"the run is in stage {head.stage!r}, but its agent no longer has a workflow; "
                "bring that back, and retry the run"
            )
        return
    head.stage = head.stage or workflow.initial
    if head.stage not in workflow.stages:
        head.fail(
            f"the run is in stage {head.stage!r}, which workflow {workflow.name} no longer has; "
            f"move it to one of: {', '.join(workflow.stages)}"
        )


def follow(draft: Draft, call: Call, finished: Finished) -> None:
    """Change the stage as the edge says, now that its call's result has joined the messages."""
    head, move, result = draft.head, call.move, finished.result
    if move and move.source == head.stage:
        if not result.is_error:
            change(draft, call.tool, move.dest)
            return
        if finished.declined and move.on_reject:
            change(draft, call.tool, move.on_reject)
            return
    if head.automatic and result.is_error:
        head.fail(f"{call.tool} did not leave stage {head.stage!r}: {result.content}", fatal=True)
    if move and result.is_error:
        calls.note_if_it_stands(draft, call)


def confirm(draft: Draft, starting: Call) -> None:
    """Confirm the stage, since an edge's call starts, which has just met every approval on the way.

    That says nothing of a move that a snapshot has given to another open call. Nor does a call that strays
    from the vars say anything of the arguments that a later edge will take from them.
    """
    run, workflow, move = draft.run, draft.definition.workflow, starting.move
    assert workflow and move
    for other in (call for call in run.head.calls if call.move and call is not starting):
        todays_edge = workflow.edge(move.source, other.tool)
        if not (todays_edge and todays_edge.move == other.move and _has_yet_to_start(other)):
            return
    if move.dest in workflow.final or not draft.definition.strays_from_vars(run, starting):
        run.head.stage_unconfirmed = False


def _has_yet_to_start(call: Call) -> bool:
    return not call.attempts.number and isinstance(call.phase, New | AwaitingApproval | Ready)


def note_met_rules(draft: Draft, starting: Call) -> None:
    """Store which of the workflow's approval rules a call has met. A fork must meet them again."""
    if (starting.move or starting.branch) and (met := draft.plans[starting.id].met_rules):
        draft.add_met_rules(met)


def change(draft: Draft, trigger: str, stage: str) -> None:
    """Put the run in a stage, and skip the open calls of the edges that left the old one."""
    head = draft.head
    source, head.stage = head.stage or "", stage
    draft.record("moves", (trigger, source, stage))
    draft.note(f"stage {source} → {stage}")
    for call in head.calls:
        if call.move and stage != source and not (call.result or call.unsettled):
            calls.skip(draft, call, f"the run has gone on to stage {stage!r}")


def fail_if_unconfirmed(draft: Draft) -> None:
    """Fail a run that a snapshot has put in a final stage past a gate. No edge is left to ask for it."""
    head, workflow = draft.head, draft.definition.workflow
    if not (head.stage_unconfirmed and workflow and head.stage):
        return
    on_the_way = {(edge.source, edge.trigger) for edge in workflow.edges_before(head.stage)}
    approved = {each[:2] for each in head.met_rules}
    removed_by_a_deploy = any(not workflow.edge(source, trigger) for source, trigger in approved)
    if approved & on_the_way or removed_by_a_deploy or workflow.approvals_before(head.stage):
        head.fail(
            f"the run was restored, and nobody has since approved the way to stage {head.stage!r}; "
            "move it there to confirm"
        )


def is_unfinished(draft: Draft) -> bool:
    """Return whether the run is in a stage that is not final."""
    workflow, stage = draft.definition.workflow, draft.head.stage
    return bool(workflow and stage and stage not in workflow.final)


def send_back(draft: Draft) -> None:
    """The model has answered before a final stage. Tell it how to go on, or fail the run if it cannot."""
    run, stage, workflow = draft.run, draft.head.stage, draft.definition.workflow
    assert workflow and stage
    obstacles = dict(workflow.obstacles(stage, partial(draft.definition.load_vars, run.vars)))
    if ways := [trigger for trigger, obstacle in obstacles.items() if not obstacle]:
        note = stored_texts.sent_back_by_stage(stage, f"Go on by calling one of: {', '.join(ways)}.")
    else:
        stuck = f"no edge can leave stage {stage!r}: {'; '.join(filter(None, obstacles.values()))}"
        advice = f"For now {stuck}. Use a tool that changes that, if you have one."
        note = stored_texts.sent_back_by_stage(stage, advice)
        if run.messages[-2:-1] == (note,):
            draft.head.fail(f"{stuck}; move the run to another stage, or retry it")
    # The message is added even if the run fails, so that a retry begins by asking the model.
    draft.add_message(note)
    draft.note(f"its answer was sent back: stage {stage} is not final")


def open_next_edge(draft: Draft) -> None:
    """In a run that has no model, open a call of the first edge whose guard holds."""
    try:
        trigger, args = draft.definition.choose_edge(draft.run)
    except InvalidInput as error:
        draft.head.fail(str(error), fatal=True)
        return
    draft.spend(1)
    call = calls.open_without_model(draft, trigger, args)
    if trigger in draft.head.not_undone:
        calls.require_approval(draft, call)
