"""Reading a chat for one person: its history, and the stream of one of its messages."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, suppress
from functools import partial
from urllib.parse import quote

from fastapi import Request
from pydantic import BaseModel, Field

from fsm_agent.core import background
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import FsmAgentError, StoreUnavailable, UnknownRun, UnknownSession
from fsm_agent.http.access import Caller
from fsm_agent.http.api.chat import notes
from fsm_agent.http.api.chat.chunks import ClientCopy
from fsm_agent.http.api.chat.messages import ERROR, Part, Place, Shown, exchanges, text_part, tool_call_id
from fsm_agent.http.following import KEEP_ALIVE, Follower
from fsm_agent.http.previews import needs_another_person
from fsm_agent.http.problems import logger
from fsm_agent.http.visibility import Visibility
from fsm_agent.store import queries, runs, sessions
from fsm_agent.store.secrets import Secrets
from fsm_agent.store.sql import Transaction
from fsm_agent.store.undos import UndoState
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action
from fsm_agent.values.masking import Mask
from fsm_agent.values.messages import Message, message_of
from fsm_agent.values.runs import AWAITING_INPUT, DONE, ENDED, FAILED, Run, TextPiece

MAX_WAIT = 25  # A request waits this many seconds for a change, which is less than proxies allow.
_POLL = 0.5  # It looks this often, in seconds.
_NOT_BEGUN = "0"  # This is the version of a chat that has no session.
_Stored = Checkpoint | sessions.Retired
_UNREAD = "This message was not read. Please send it again."


class ChatHistory(BaseModel):
    """A chat as it stands."""

    messages: list[Part] = Field(description="Each is a `UIMessage` of the AI SDK.")
    version: str = Field(description="Give this as `after` to wait for the next change.")
    working: bool = Field(description="Whether the agent is at work, so that there is a message to stream.")


NO_HISTORY = ChatHistory(messages=[], version=_NOT_BEGUN, working=False)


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


def _version(tx: Transaction, chat_id: str) -> str:
    """Return a text that differs once a run of the chat, or one of its background calls, has changed."""
    with suppress(UnknownSession):
        row = _latest_row(tx, chat_id)
        calls = runs.head_of(row).background if row else ()
        theirs = runs.of_background(tx, calls).values() if calls else ()
        revision = sessions.revision(tx, chat_id, 0, sessions.get(tx, chat_id).last_run_pk or 0)
        return data.digest([*revision, *(each and each.version for each in theirs)])[:16]
    return _NOT_BEGUN


def queued(run: Checkpoint) -> list[Message]:
    """Return the people's messages that the model has yet to read, in the order in which it will."""
    return [each for each in _unread(run) if each.author == "user"]


def _unread(run: Checkpoint) -> list[Message]:
    items = *run.head.steering, *run.head.follow_ups
    return [notes.correction_as_outcome(message_of(each)) for each in items]


async def shown(request: Request, visibility: Visibility, run: Run, *, is_latest: bool = True) -> Shown:
    caller, mask = visibility.caller, await visibility.mask(run)
    waiting = await visibility.masked_actions(open_actions(run)) if is_at_rest(run) else []
    now = await visibility.now() if waiting else run.updated_at
    theirs = [
        each.id
        for each in waiting
        if each.kind in ("approval", "question")
        and not policy.refusal(each, caller.actor, now)
        and await visibility.authorized_verbs(each)
        and not await needs_another_person(visibility, each)
    ]
    agent, masked = visibility.agents.get(run.agent), mask(run)
    actions = await caller.fsm.actions(run.id) if not agent or any(x.calls for x in run.messages) else []
    latest = {each.call_id: each for each in actions if each.kind == "approval"}
    settled = "approved", "rejected", "expired"
    decided = {key: mask(each) for key, each in latest.items() if each.status in settled}
    unread = []
    if is_latest and is_at_rest(run):  # Once there is a later run, that one has these outcomes.
        stored = await visibility.stored(run.id)
        unread = [mask(each) for each in (*_unread(stored), *background.withdrawals(stored)) if each.outcome]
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
        unread=unread,
        background=await _background_calls(visibility, [*run.messages, *unread]),
    )


async def _background_calls(visibility: Visibility, messages: list[Message]) -> dict[str, Part]:
    """Return which call each of these outcomes is of, and its arguments after any approver's edit."""
    found = {}
    for run_id in (each.outcome.run_id for each in messages if each.outcome):
        if run := await visibility.run(run_id):
            head = (await visibility.stored(run_id)).head
            if (call := head.background_call) and head.submission:
                args = (await visibility.mask(run)).data(head.submission.args or run.input)
                found[run_id] = {"toolCallId": tool_call_id(call.caller_id, call.call_id), "input": args}
    return found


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


async def history(request: Request, caller: Caller, chat_id: str) -> ChatHistory:
    """Return the whole chat, as `useChat` takes it."""

    def read(tx: Transaction) -> tuple[list[tuple[_Stored, Sequence[UndoState]]], Mask, str]:
        version = _version(tx, chat_id)  # This is read first, so that it is never newer than the messages.
        last = sessions.get(tx, chat_id).last_run_pk or 0
        undos = {each.run_pk: each.undos for each in sessions.history(tx, chat_id, 0, last)}
        kept = {row.pk: runs.load(tx, row) for row in queries.heads(tx, undos)}
        every = kept | sessions.retired(tx, chat_id, last)
        found = [(every[pk], undos[pk]) for pk in undos if pk in every]
        return found, Mask((), Secrets().of_session(tx, chat_id)), version

    (found, mask, version), visibility = await caller.fsm._transact(None, read), Visibility(caller)
    messages, working = [], False
    for index, (run, undos) in enumerate(found):
        undone = [(x.undo_record.tool, mask.data(x.undo_record.given)) for x in undos if x.status == "undone"]
        if isinstance(run, sessions.Retired):
            messages += _shown_of_removed(request, index, run, mask).ui_messages(undone)
            continue
        is_latest = index == len(found) - 1
        its = await shown(request, visibility, public := run.to_run(), is_latest=is_latest)
        messages += its.ui_messages(undone)
        for number, each in enumerate(map(mask, queued(run)), len(its.exchanges)):
            messages.append(its.user_message(number, each) | {"metadata": {"unread": True}})
        working = is_latest and not is_at_rest(public)
    return ChatHistory(messages=messages, version=version, working=working)


async def wait_for_change(request: Request, caller: Caller, chat_id: str, version: str) -> None:
    """Return once the chat's version is another, the client has left, or `MAX_WAIT` is over."""
    fsm, until = caller.fsm, time.monotonic() + MAX_WAIT
    while await fsm._transact(None, partial(_version, chat_id=chat_id)) == version:
        if time.monotonic() >= until or fsm._process.stopping or await request.is_disconnected():
            return
        await asyncio.sleep(_POLL)


async def last_place(caller: Caller, chat_id: str) -> Place | None:
    """Return the last exchange that the agent has begun."""
    run = await caller.fsm._transact(None, partial(latest_run, chat_id=chat_id))
    return Place(run.run_id, len(exchanges(run.messages)) - 1) if run else None


async def stream(request: Request, place: Place, copy: ClientCopy) -> AsyncIterator[str]:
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
                    yield _events(*copy.finish(), *_ending(view, later))
                    break
            else:
                raise StoreUnavailable("the server is stopping")
    except UnknownRun:
        yield _events({"type": "error", "errorText": "This chat is no longer available."})
    except FsmAgentError as error:
        logger.warning("a chat's stream ended early: %s", error)
        yield _events({"type": "error", "errorText": ERROR})
    yield "data: [DONE]\n\n"


def _ending(view: Shown, later: int) -> list[Part]:
    """Return a message's last chunks. `later` is how many exchanges follow it in its run."""
    run = view.run
    assert run
    metadata = view.metadata()
    if later <= 0 and (run.state is FAILED or (later < 0 and run.state in ENDED)):
        return [
            {"type": "message-metadata", "messageMetadata": metadata},
            {"type": "error", "errorText": ERROR if run.state is FAILED else _UNREAD},
        ]
    reason = "stop" if later > 0 or run.state == "done" else "tool-calls" if run.pending else "other"
    return [{"type": "finish", "finishReason": reason, "messageMetadata": metadata}]


def _events(*chunks: Part) -> str:
    return "".join(f"data: {data.dumps(each)}\n\n" for each in chunks)
