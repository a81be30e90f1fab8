"""Reading a chat for one person: its history, and the stream of one of its messages."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import aclosing
from functools import partial
from urllib.parse import quote

from fastapi import Request

from fsm_agent.core import background
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import FsmAgentError, StoreUnavailable
from fsm_agent.http.access import Caller
from fsm_agent.http.api.chat.chunks import ClientCopy
from fsm_agent.http.api.chat.messages import Part, Place, Shown, exchanges, text_part
from fsm_agent.http.following import KEEP_ALIVE, Follower
from fsm_agent.http.problems import problem_of
from fsm_agent.http.visibility import Visibility
from fsm_agent.store import queries, runs, sessions
from fsm_agent.store.secrets import Secrets
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action
from fsm_agent.values.masking import Mask
from fsm_agent.values.messages import Message, message_of
from fsm_agent.values.runs import AWAITING_INPUT, DONE, ENDED, FAILED, Run, TextPiece

_POLL = 0.25  # A request that waits for news looks this often, in seconds.


def is_at_rest(run: Run) -> bool:
    """Return whether nothing more will come of the run until someone acts."""
    children_work = any(each.kind == "child" for each in run.pending)
    return run.state in ENDED or run.held or (run.state is AWAITING_INPUT and not children_work)


def open_actions(run: Run) -> list[Action]:
    return [*run.pending, *run.background]


def latest_run(tx: Transaction, chat_id: str) -> Checkpoint | None:
    """Return the chat's latest run, unless clean-up has removed it."""
    return queries.unless_removed(tx, row) if (row := _latest_row(tx, chat_id)) else None


def _latest_row(tx: Transaction, chat_id: str) -> runs.HeadRow | None:
    return next(iter(queries.heads(tx, [sessions.get(tx, chat_id).last_run_pk or 0])), None)


def _expects_more(run: Checkpoint | None) -> bool:
    return bool(run and (run.state not in ENDED or background.still_waiting(run)))


def queued(run: Checkpoint) -> list[Message]:
    """Return the people's messages that the model has yet to read, in the order in which it will."""
    messages = map(message_of, (*run.head.steering, *run.head.follow_ups))
    return [each for each in messages if each.author == "user"]


async def shown(request: Request, visibility: Visibility, run: Run) -> Shown:
    caller, mask = visibility.caller, await visibility.mask(run)
    waiting = await visibility.masked_actions(open_actions(run)) if is_at_rest(run) else []
    now = await visibility.now() if waiting else run.updated_at
    theirs = [
        each.id
        for each in waiting
        if each.kind in ("approval", "question")
        and not policy.refusal(each, caller.actor, now)
        and await visibility.authorized_verbs(each)
    ]
    agent, masked = visibility.agents.get(run.agent), mask(run)
    actions = await caller.fsm.actions(run.id) if not agent or any(x.calls for x in run.messages) else []
    latest = {each.call_id: each for each in actions if each.kind == "approval"}
    decided = {key: mask(each) for key, each in latest.items() if each.status in ("approved", "rejected")}
    return Shown(
        run.id,
        masked.messages,
        _prefix(request),
        output=data.as_text(masked.output) if run.state is DONE else None,
        run=masked,
        waiting=waiting,
        theirs=frozenset(theirs),
        decided=decided,
        reviewed=agent.is_reviewed if agent else any(each.tool == "review" for each in actions),
    )


def _shown_of_removed(request: Request, index: int, run: sessions.Retired, mask: Mask) -> Shown:
    messages, edit = list(map(mask, run.messages)), run.head.review_edit if run.head.reviewed else None
    output = data.as_text(mask.data(edit["output"])) if edit else messages[-1].content if messages else ""
    return Shown(
        f"removed-{index}",
        messages,
        _prefix(request),
        output=output if run.state is DONE else None,
        reviewed=run.head.reviewed,
    )


def _prefix(request: Request) -> str:
    return quote(request.scope.get("root_path", ""))


async def history(request: Request, caller: Caller, chat_id: str) -> list[Part]:
    """Return the whole chat, as `useChat` takes it."""

    def read(tx: Transaction) -> tuple[list[Checkpoint | sessions.Retired], Mask]:
        last = sessions.get(tx, chat_id).last_run_pk or 0
        pks = [each.run_pk for each in sessions.history(tx, chat_id, 0, last)]
        kept = {row.pk: runs.load(tx, row) for row in queries.heads(tx, pks)}
        every = kept | sessions.retired(tx, chat_id, last)
        return [every[pk] for pk in pks if pk in every], Mask((), Secrets().of_session(tx, chat_id))

    (found, mask), visibility = await caller.fsm._transact(None, read), Visibility(caller)
    messages = []
    for index, run in enumerate(found):
        if isinstance(run, sessions.Retired):
            messages += _shown_of_removed(request, index, run, mask).ui_messages()
            continue
        its = await shown(request, visibility, run.to_run())
        unread = enumerate(map(mask, queued(run) if run.state not in ENDED else ()), len(its.exchanges))
        messages += *its.ui_messages(), *(its.user_message(*each) for each in unread)
    return messages


async def place_to_resume(request: Request, caller: Caller, chat_id: str, wait: float) -> Place | None:
    """Return the chat's last exchange. While the chat waits for someone, first wait for it to change."""
    fsm, until = caller.fsm, time.monotonic() + wait
    read = partial(latest_run, chat_id=chat_id)
    run = await fsm._transact(None, read)
    if wait and run and _expects_more(run) and is_at_rest(run.to_run()):
        while time.monotonic() < until and not (fsm._process.stopping or await request.is_disconnected()):
            await asyncio.sleep(_POLL)
            row = await fsm._transact(None, partial(_latest_row, chat_id=chat_id))
            if not row or (row.pk, row.version) != (run.pk, run.version):
                break
        run = await fsm._transact(None, read)
    return Place(run.run_id, len(exchanges(run.messages)) - 1) if run else None


async def stream(request: Request, chat_id: str, place: Place, copy: ClientCopy) -> AsyncIterator[str]:
    """Yield the agent's message of an exchange as server-sent events, until it is complete or must wait."""
    try:
        follower = await Follower.of(request, place.run_id)
        # The start empties a client's copy, so it waits for the first parts.
        metadata = {"runId": place.run_id}
        start = [{"type": "start", "messageId": place.id("assistant"), "messageMetadata": metadata}]
        seen, draft, view = follower.run.version, "", None
        async with aclosing(follower.news(seen, text=True)) as news:
            async for each in news:
                if each is None:
                    yield KEEP_ALIVE
                elif isinstance(each, TextPiece):
                    draft = "" if each.last else each if each.first else draft + each
                    if each.last:  # The reply is among the run's messages after the next transition.
                        continue
                else:
                    seen = each.version
                if seen < (run := follower.run).version:  # The run may have the draft as a message already.
                    continue
                if not (view and view.run and view.run.version == run.version):
                    view = await shown(request, Visibility(follower.caller), run)
                later = len(view.exchanges) - 1 - place.number
                is_over, steps = later > 0 or is_at_rest(run), view.steps(place.number)
                if draft and not (later or is_over):
                    steps.append([text_part(draft, "streaming")])
                if changes := _events(*start, *copy.change_to(steps)):
                    start = []
                    yield changes
                if is_over:
                    yield _events(*copy.finish(), *await _ending(follower.caller, chat_id, view, later))
                    break
            else:
                raise StoreUnavailable("the server is stopping")
    except FsmAgentError as error:
        yield _events({"type": "error", "errorText": problem_of(error).detail})
    yield "data: [DONE]\n\n"


async def _ending(caller: Caller, chat_id: str, view: Shown, later: int) -> list[Part]:
    """Return a message's last chunks. `later` is how many exchanges follow it in its run."""
    run = view.run
    assert run
    latest = await caller.fsm._transact(None, lambda tx: latest_run(tx, chat_id))
    has_moved_on = later > 0 or (latest and (latest.run_id, latest.version) != (run.id, run.version))
    metadata = view.metadata() | {"waiting": bool(has_moved_on or _expects_more(latest))}
    if later <= 0 and (run.state is FAILED or (later < 0 and run.state in ENDED)):
        why = run.error or f"the run ended {run.state} before it read this message"
        return [
            {"type": "message-metadata", "messageMetadata": metadata},
            {"type": "error", "errorText": why},
        ]
    reason = "stop" if later > 0 or run.state == "done" else "tool-calls" if run.pending else "other"
    return [{"type": "finish", "finishReason": reason, "messageMetadata": metadata}]


def _events(*chunks: Part) -> str:
    return "".join(f"data: {data.dumps(each)}\n\n" for each in chunks)
