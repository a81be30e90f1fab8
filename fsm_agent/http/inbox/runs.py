"""A run's page, and the commands that are given on it."""

import secrets
from collections.abc import Mapping
from functools import partial
from itertools import groupby

from fastapi import APIRouter, Request, Response

from fsm_agent.core import data
from fsm_agent.core.lifecycle import FAILED, LIVE
from fsm_agent.core.runs import Run
from fsm_agent.errors import InvalidInput, InvalidTransition, RunBusy, UnknownAgent
from fsm_agent.http.inbox import pages, pictures, words
from fsm_agent.http.inbox.forgery import Posted
from fsm_agent.http.paging import After
from fsm_agent.http.sight import Seeing, Sight

router = APIRouter()

_LATEST = 100  # messages and lines of history, unless all are asked for
_COMMANDS = ("steer", "cancel", "retry")


@router.get("/runs/{run_id:path}")
async def show(request: Request, sight: Seeing, run_id: str, after: After = 0) -> Response:
    return await _page(request, sight, await sight.caller.run(run_id), {}, after=after)


@router.post("/runs/{run_id:path}")
async def command(request: Request, sight: Seeing, run_id: str, typed: Posted) -> Response:
    do = data.one_of(typed.get("do", ""), _COMMANDS, "the command")
    run, fsm, by = await sight.caller.run(run_id, str(do)), sight.fsm, sight.caller.actor
    text, reason = typed.get("text", ""), typed.get("reason", "").strip() or None
    # A double click sends one form twice.
    key = "inbox-" + data.digest(
        [run_id, by.name, typed.get("once") or secrets.token_hex(), do, text, reason]
    )
    try:
        if do == "steer":
            await fsm.steer(run_id, text, by=by, drive=False, idempotency_key=key)
        elif do == "cancel":
            await fsm.cancel(run_id, reason=reason, by=by, drive=False, idempotency_key=key)
        else:
            await fsm.retry(run_id, by=by, drive=False, idempotency_key=key)
    except (InvalidInput, InvalidTransition, RunBusy, UnknownAgent) as error:
        status = 422 if isinstance(error, InvalidInput | UnknownAgent) else 409
        return await _page(request, sight, run, typed, status, words.sentence(str(error)))
    return pages.see(request, "runs", run_id)


def _offered(sight: Sight, run: Run) -> list[str]:
    if run.state is FAILED:
        return ["retry", "cancel"] if run.parent_id is None else []
    if run.state not in LIVE or run.ending:
        return []
    agent = sight.agents.get(run.agent)
    return ["cancel"] if agent and agent.automatic else ["steer", "cancel"]


async def _page(
    request: Request,
    sight: Sight,
    run: Run,
    typed: Mapping[str, str],
    status: int = 200,
    problem: str | None = None,
    after: int = 0,
) -> Response:
    now, query = await sight.now(), request.query_params
    children = await sight.page_of_runs(partial(sight.fsm.runs, parent_id=run.id), after, pages.ROWS)
    stamp = pages.stamp_of(now, run.version, [each.version for each in children.items])
    if same := pages.unchanged(request, stamp):
        return same
    mask, history = await sight.mask(run), await sight.fsm.history(run.id)
    shown, first = mask(run), 0 if "all" in query else -_LATEST
    steps = (words.label(line.stage) if line.stage else words.STATES[line.dest] for line in history)
    return pages.page(
        request,
        sight.caller,
        "run",
        status,
        run=shown,
        now=now,
        stamp=stamp,
        typed=typed,
        problem=problem,
        once=secrets.token_hex(),
        pending=await sight.shown_actions(run.pending),
        parent=run.parent_id and await sight.run(run.parent_id),
        children=await sight.shown_runs(children.items),
        more=children.next,
        messages=shown.messages[first:],
        tools={call.id: call.name for each in run.messages for call in each.calls},
        history=[mask(line) for line in history[first:]],
        cut=bool(first) and max(len(history), len(run.messages)) > _LATEST,
        path=[step for step, _ in groupby(steps)][first:],
        drawn=pictures.can_draw(),
        verbs=[verb for verb in _offered(sight, run) if await sight.caller.may(verb, run)],
    )
