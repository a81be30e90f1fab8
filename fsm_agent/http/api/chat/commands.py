"""What a request of `useChat` does. Of the client's copy of the chat, only the one new thing is read."""

from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.definitions.tool_agent import ToolAgent
from fsm_agent.errors import (
    ActionClosed,
    InvalidInput,
    InvalidTransition,
    NotAllowed,
    SessionBusy,
    UnknownAction,
    UnknownSession,
)
from fsm_agent.http import file_access
from fsm_agent.http.access import Caller
from fsm_agent.http.api.chat import notes, reading
from fsm_agent.http.api.chat.messages import Place, exchanges, part_id
from fsm_agent.http.api.routing import NewId, User
from fsm_agent.http.visibility import Visibility
from fsm_agent.store import queries
from fsm_agent.values import data, files, policy
from fsm_agent.values.actions import Action, Decision
from fsm_agent.values.messages import Message
from fsm_agent.values.runs import ENDED, FAILED

_NO_EDITS = "a message that was sent cannot be changed, since the agent may have acted on it; send a new one"


class _FromClient(BaseModel):
    """The SDK and applications add fields of their own, which are ignored."""

    model_config = ConfigDict(strict=True)


class UIApproval(_FromClient):
    id: str
    approved: bool | None = None
    reason: str | None = None


class UIPart(_FromClient):
    """A part of a message. Text, files, and the answers in tool parts are read."""

    type: str
    id: Any = None
    text: str = ""
    url: str = ""
    mediaType: str | None = None
    filename: str | None = None
    toolCallId: str | None = None
    state: str | None = None
    approval: UIApproval | None = None
    output: Any = None


class UIMessage(_FromClient):
    id: str = Field(min_length=1)
    role: Literal["system", "user", "assistant"]
    parts: list[UIPart]


class ChatRequest(_FromClient):
    """What `useChat` sends. One message is read: the one that `messageId` names, or else the last."""

    id: NewId = Field(description="The chat, which is a session.")
    messages: list[UIMessage] = Field(min_length=1)
    trigger: Literal["submit-message", "regenerate-message"] = "submit-message"
    messageId: str | None = None
    agent: str | None = Field(None, description="By default the chat's agent, or the server's only one.")
    user: User = None
    if_busy: Literal["steer", "follow_up"] | None = Field(
        None, description="By default a message follows up on work, and is refused while the chat waits."
    )

    @property
    def message(self) -> UIMessage:
        return next((each for each in self.messages if each.id == self.messageId), self.messages[-1])


async def apply(caller: Caller, body: ChatRequest, user: str) -> Place:
    """Store what the request says, and return the exchange to stream. The chat is known to be the user's."""
    message, place = body.message, Place.of(body.message.id)
    if message.role == "assistant" and place:
        if body.trigger == "regenerate-message":  # The client has dropped the message after this one.
            raise InvalidTransition("only an answer to a message can be made again; send a new message")
        await _decide(caller, await _run_in_chat(caller, body.id, place), message)
        return place
    if message.role != "user":
        raise InvalidInput("the last message must be the user's, or one that this server has sent")
    text = notes.escaped("\n\n".join(each.text for each in message.parts if each.type == "text"))
    if place:
        await _require_unchanged(caller, await _run_in_chat(caller, body.id, place), place, text)
    else:
        place = await _send(caller, body, user, text)
    if body.trigger == "regenerate-message":
        await _regenerate(caller, await _run_in_chat(caller, body.id, place), place)
    return place


async def _run_in_chat(caller: Caller, chat_id: str, place: Place) -> Checkpoint:
    await caller.run(place.run_id)
    run = await caller.fsm._transact(None, lambda tx: queries.run(tx, place.run_id))
    if run.head.session_id != chat_id or run.head.parent or run.head.submission:
        raise queries.unknown_run(place.run_id)
    return run


def _said(run: Checkpoint) -> list[Message | None]:
    """Return the person's message of each exchange, including those that have yet to begin."""
    return [*(each.asked for each in exchanges(run.messages)), *reading.queued(run)]


async def _require_unchanged(caller: Caller, run: Checkpoint, place: Place, text: str) -> None:
    said = _said(run)[place.number :]
    mask = await Visibility(caller).mask(run.to_run())
    if not (said and said[0] and mask(said[0]).content == text):
        raise InvalidTransition(_NO_EDITS)


async def _send(caller: Caller, body: ChatRequest, user: str, text: str) -> Place:
    """Start a run with the message, or give it to the live one. Its id recognises a repeat."""
    await caller.require("start", None)
    parts = (each for each in body.message.parts if each.type == "file")
    attached = [await file_access.from_url(caller, each.url, each.mediaType, each.filename) for each in parts]
    if not (text.strip() or attached):
        raise InvalidInput("the message is empty")
    latest = None
    with suppress(UnknownSession):
        latest = await caller.fsm._transact(None, lambda tx: reading.latest_run(tx, body.id))
    run_id = data.digest(["chat", body.id, user, body.message.id])[:32]
    # Keys that come over HTTP begin with a digest, so this one cannot be among them.
    key = f"chat:{run_id}"
    try:
        started = await caller.fsm.start(
            body.agent or (latest.agent if latest else _only_agent(caller)),
            [*[text] * bool(text), *attached] if attached else text,
            run_id=run_id,
            session_id=body.id,
            user=user,
            if_busy=await _if_busy(caller, latest, body.if_busy),
            by=caller.actor,
            idempotency_key=key,
            drive=False,
        )
    except InvalidInput as error:
        raise InvalidTransition(_NO_EDITS) if key in str(error) else error from None
    except SessionBusy:
        raise SessionBusy(
            "the chat is not done with an earlier message; settle what it waits for, or send this one "
            "with if_busy as steer or follow_up"
        ) from None
    if started.id == run_id:
        return Place(run_id, 0)
    run = await _run_in_chat(caller, body.id, Place(started.id, 0))
    said = _said(run)
    sent = text, list(dict.fromkeys(map(files.ref_of, attached)))
    same = (number for number, each in enumerate(said) if each and (each.content, each.files) == sent)
    return Place(run.run_id, max(same, default=len(said)))


async def _if_busy(
    caller: Caller, latest: Checkpoint | None, asked: Literal["steer", "follow_up"] | None
) -> Literal["raise", "steer", "follow_up"]:
    if not latest:
        return "raise"
    run = latest.to_run()
    if asked:
        await caller.require(asked, run)
        return asked
    # Steering would withdraw what people are deciding on, and a follow-up would get no answer meanwhile.
    waits = run.state not in ENDED and reading.is_at_rest(run)
    return "raise" if waits or not await caller.may("follow_up", run) else "follow_up"


def _only_agent(caller: Caller) -> str:
    agents = [each for each in Visibility(caller).agents.values() if not isinstance(each, ToolAgent)]
    names = {each.name for each in agents} - {child.name for each in agents for child in each.children()}
    if len(names) != 1:
        raise InvalidInput(f"give `agent` in the body; this server has: {', '.join(sorted(names)) or 'none'}")
    return names.pop()


async def _regenerate(caller: Caller, run: Checkpoint, place: Place) -> None:
    """Retry a failed run, or ask again for an answer that was only words. A live run just goes on."""
    if run.state not in ENDED:
        return
    options: dict[str, Any] = {"by": caller.actor, "drive": False}
    number = len(exchanges(run.messages))
    if run.state is FAILED and place.number >= number - 1:
        await caller.run(run.run_id, "retry")
        await caller.fsm.retry(run.run_id, **options)
    elif number > 1 or any(each.calls for each in run.messages):
        raise InvalidTransition(
            "this answer cannot be made again, since its run has called tools or read other messages; "
            "send a new message"
        )
    else:
        await caller.require_replay(run.run_id, "rewind")
        await caller.fsm.rewind(run.run_id, 1, **options)


async def _decide(caller: Caller, run: Checkpoint, message: UIMessage) -> None:
    """Store the approvals and answers in a message, as the caller's decisions.

    One that comes too late, or is not theirs to make, is passed over. The stream then shows how things stand.
    """
    for action in reading.open_actions(run.to_run()):
        # A rewind asks a question anew under the same call's id, and an old result is no answer to it.
        if action.kind == "question" and not any(each.id == action.id for each in message.parts):
            continue
        if decision := next(filter(None, (_decision(run, action, each) for each in message.parts)), None):
            with suppress(ActionClosed, NotAllowed, UnknownAction):
                await caller.require_to_decide(action.id, policy.verb_of(decision.verdict))
                await caller.fsm.store_decisions([decision], by=caller.actor)


def _decision(run: Checkpoint, action: Action, part: UIPart) -> Decision | None:
    vote, is_its_part = part.approval, part.toolCallId == part_id(run.run_id, action)
    if action.kind == "approval" and vote and vote.id == action.id and vote.approved is not None:
        return Decision(
            action_id=action.id, verdict="approve" if vote.approved else "reject", reason=vote.reason
        )
    if action.kind == "question" and is_its_part and part.state == "output-available":
        return Decision(action_id=action.id, verdict="answer", value=part.output)
    if action.kind == "question" and is_its_part and part.state == "output-error":
        return Decision(action_id=action.id, verdict="reject")
    return None
