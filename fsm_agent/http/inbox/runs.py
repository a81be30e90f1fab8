"""A run's page, and the commands that are given on it."""

import secrets
from collections.abc import Mapping
from functools import partial
from itertools import groupby

from fastapi import APIRouter, Request, Response

from fsm_agent import wording
from fsm_agent.core import events as ev
from fsm_agent.core import submitted
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput, InvalidTransition, RunBusy, UnknownAgent
from fsm_agent.http.inbox import conversation, pages, words
from fsm_agent.http.inbox.csrf import Posted
from fsm_agent.http.inbox.files import PageFiles
from fsm_agent.http.inbox.outcomes import CallHistory, with_failures
from fsm_agent.http.paging import After
from fsm_agent.http.previews import preview
from fsm_agent.http.visibility import Visibility, WithVisibility
from fsm_agent.values import data
from fsm_agent.values.messages import message_of
from fsm_agent.values.runs import FAILED, Run
from fsm_agent.values.stored_texts import HANDED_OFF

router = APIRouter()

_LATEST = 100  # The page shows this many turns and history lines, unless all are requested.
_COMMANDS: dict[str, ev.Event] = {
    "retry": ev.Retry(),
    "unhold": ev.Hold(False),
    "steer": ev.Steer("A message."),
    "cancel": ev.Cancel(None),
}


@router.get("/runs/{run_id:path}")
async def show(request: Request, visibility: WithVisibility, run_id: str, after: After = 0) -> Response:
    return await _page(request, visibility, await visibility.caller.run(run_id), {}, after=after)


@router.post("/runs/{run_id:path}")
async def command(request: Request, visibility: WithVisibility, run_id: str, typed: Posted) -> Response:
    do = data.one_of(typed.get("do", ""), tuple(_COMMANDS), "the command")
    run, fsm, by = await visibility.caller.run(run_id, str(do)), visibility.fsm, visibility.caller.actor
    text, reason = typed.get("text", ""), typed.get("reason", "").strip() or None
    # A double click sends one form twice, so the command gets an idempotency key.
    key = "inbox-" + data.digest(
        [run_id, by.name, typed.get("once") or secrets.token_hex(), do, text, reason]
    )
    try:
        if do == "steer":
            await fsm.steer(run_id, text, by=by, drive=False, idempotency_key=key)
        elif do == "cancel":
            await fsm.cancel(run_id, reason=reason, by=by, drive=False, idempotency_key=key)
        elif do == "unhold":
            await fsm.unhold(run_id, by=by, drive=False, idempotency_key=key)
        else:
            await fsm.retry(run_id, by=by, drive=False, idempotency_key=key)
    except (InvalidInput, InvalidTransition, RunBusy, UnknownAgent) as error:
        status = 422 if isinstance(error, InvalidInput | UnknownAgent) else 409
        return await _page(request, visibility, run, typed, status, words.refusal(error))
    return pages.redirect(request, "runs", run_id)


async def _possible_commands(visibility: Visibility, run: Run) -> list[str]:
    """Return the commands that would have an effect now."""
    agent, results = visibility.agents.get(run.agent), await preview(visibility, run.id, *_COMMANDS.values())
    # The core stores a message even if the run will end without reading it, or has no model.
    unread = run.ending or (agent and agent.automatic)
    return [
        verb
        for verb, result in zip(_COMMANDS, results, strict=True)
        if isinstance(result, Draft)
        and any(line.trigger == verb for line in result.lines)
        and not (verb == "steer" and unread)
        and not (verb == "cancel" and run.ending == "cancelled")
    ]


def _steering_effect(run: Checkpoint) -> str:
    """Describe what a message would do now. The agent reads it only after all started calls settle."""
    calls = run.head.calls
    if sum(bool(call.live_child) for call in calls) > 1:
        return (
            "This agent reads it only after all the agents that it has handed work to have finished. "
            "They do not get the message, and can still do what is approved for them. "
            "To stop one, open its run below."
        )
    if any(call.live_child for call in calls):
        return (
            "This agent reads it only after the agent that it has handed work to has finished. "
            "That other agent does not get the message, and can still do what is approved for it. "
            "To stop it, open its run below, or cancel this one."
        )
    if any(call.pending and call.pending.kind == "in_doubt" for call in calls):
        when = "The agent reads it only after someone has checked the step that needs checking."
    elif run.head.held:
        when = "The agent reads it only after the run is released."
    else:
        when = "A step that is under way finishes first. Then the agent reads this."
    return f"{when} It drops whatever it has not started, even if that is approved."


async def _page(
    request: Request,
    visibility: Visibility,
    run: Run,
    typed: Mapping[str, str],
    status: int = 200,
    problem: str | None = None,
    after: int = 0,
) -> Response:
    now, query = await visibility.now(), request.query_params
    children = await visibility.page_of_runs(
        partial(visibility.fsm.runs, parent_id=run.id, newest_first=True), after, pages.ROWS
    )
    waiting = [[each.id, len(each.decisions)] for each in run.background]
    stamp = pages.stamp_of(now, run.version, [each.version for each in children.items], waiting)
    if same := pages.unchanged(request, stamp):
        return same
    mask, history = await visibility.mask(run), await visibility.fsm.history(run.id)
    shown, first = mask(run), 0 if "all" in query else -_LATEST
    steps = (wording.label(line.stage) if line.stage else words.STATES[line.dest] for line in history)
    record = await CallHistory.read(visibility, run.id, mask)
    turns = conversation.turns(shown.messages)
    possible = await _possible_commands(visibility, run)
    files, head = PageFiles(request), record.run.head
    files.add(run.id, await visibility.files_of(run.id), mask)
    unread = map(message_of, (*head.steering, *head.follow_ups))
    return pages.page(
        request,
        visibility.caller,
        "run",
        status,
        run=shown,
        now=now,
        stamp=stamp,
        typed=typed,
        problem=problem,
        once=secrets.token_hex(),
        pending=await visibility.masked_actions(run.pending),
        background=await visibility.masked_actions(run.background),
        caller_run=await visibility.caller_run(run),
        handed_off=HANDED_OFF,
        parent=run.parent_id and await visibility.run(run.parent_id),
        children=await visibility.masked_runs(children.items),
        troubled=await with_failures(visibility, children.items),
        more=children.next,
        turns=(conversation.failed(turns) if "failed" in query else turns)[first:][::-1],
        files=files,
        unread=[conversation.to_the_agent(mask(each)) for each in unread],
        only_failed="failed" in query,
        open_calls={call.id: words.where_it_stands(call) for call in record.run.head.calls},
        totals=conversation.totals(turns),
        tracebacks=await visibility.tracebacks_of(run.id),
        history=[mask(line) for line in history[first:]],
        cut=bool(first) and max(len(history), len(turns)) > _LATEST,
        path=[step for step, _ in groupby(steps)][first:],
        drawn=pages.can_draw(),
        address=pages.Links(request)("runs", run.id),
        call=mask(submitted.outcome(record.run, now)) if record.run.head.submission else None,
        forks=record.forks,
        next_step=record.next_step,
        failures=record.failures(),
        failed_again=run.state is FAILED and any(line.trigger == "retry" for line in history),
        steering_effect=_steering_effect(record.run),
        can_retry="retry" in possible,
        verbs=[verb for verb in possible if await visibility.caller.may(verb, run)],
    )
