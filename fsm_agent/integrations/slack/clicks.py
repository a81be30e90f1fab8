"""From a click on a button to a decision, and to what the person is told."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import parse_qs

from fsm_agent import wording
from fsm_agent.authorization import Authorize, Rights
from fsm_agent.errors import ActionClosed, InvalidInput, MissingKey, NotAllowed, UnknownAction, UnknownRun
from fsm_agent.integrations.messaging import content
from fsm_agent.integrations.messaging.delivery import masked_action
from fsm_agent.integrations.slack import blocks
from fsm_agent.integrations.slack.api import Api, Posted
from fsm_agent.orchestrator import AsyncOrchestrator
from fsm_agent.runtime.hosts import call_off_loop
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Actor, Decision

logger = logging.getLogger("fsm_agent")

_UNKNOWN_PERSON = "Your Slack account is not linked to anyone who may decide here, so nothing was recorded."
# A person cannot tell a request that is hidden from them from one that does not exist.
_UNKNOWN_ACTION = "This request no longer exists, or is not one that you may see."
_NOT_ALLOWED = "You are not allowed to do that here."
_SETTLED = "This was settled before your click."
_CHANGED = "This has changed since it was posted. Please read it again in the inbox."
_NO_KEY = (
    "Your click did not count, because the service that takes clicks lacks a signing or encryption key. "
    "Please use the inbox, and tell whoever runs it."
)
_FAILED = "Something went wrong, and your click may not have counted. Please try again, or use the inbox."


@dataclass(frozen=True)
class Click:
    verb: Any
    value: str
    user: str
    team: str
    message: Posted

    @classmethod
    def parse(cls, body: bytes) -> "Click | None":
        """Return the click in a request's body, or None if the request is about something else."""
        try:
            payload = data.parse(parse_qs(body.decode())["payload"][0], "the payload")
            if payload["type"] != "block_actions" or payload["actions"][0]["action_id"] not in blocks.VERBS:
                return None
            button, user, where = payload["actions"][0], payload["user"], payload["container"]
            # In a channel that workspaces share, the person's own workspace is the one that counts.
            team = user.get("team_id") or payload["team"]["id"]
            message = Posted(data.name(where["channel_id"], "channel"), data.name(where["message_ts"], "ts"))
            value, who = data.text(button["value"], "value"), data.name(user["id"], "user")
            return cls(blocks.VERBS[button["action_id"]], value, who, data.name(team, "team"), message)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise InvalidInput("the body is not a Slack interaction payload") from None


class _Refused(Exception):
    """A click does not count. The message is for the person who clicked."""


@dataclass(frozen=True)
class Clicks:
    """Takes clicks whose signature has been checked."""

    api: Api
    people: Callable[[str, str], Any]
    authorize: Authorize | None

    async def take(self, fsm: AsyncOrchestrator, click: Click) -> None:
        """Store the decision if it counts, and show the person what came of it. This never raises."""
        try:
            reply, action = await self._decide(fsm, click)
        except _Refused as refusal:
            reply, action = str(refusal), None
        except (UnknownAction, UnknownRun):
            reply, action = _UNKNOWN_ACTION, None
        except Exception as error:
            logger.error("a click in Slack by %s failed: %s", click.user, data.describe(error))
            reply, action = _NO_KEY if isinstance(error, MissingKey) else _FAILED, None
        calls = [partial(self.api.tell, click.message.channel, click.user, reply)] if reply else []
        # The receiver updates the message too, but may be delayed, or may never have learned where it is.
        if action and action.status != "pending":
            calls.append(partial(self.api.close, click.message, action))
        for call in calls:
            try:
                await call_off_loop(call)
            except Exception as error:
                logger.warning("cannot answer a click in Slack by %s: %s", click.user, error)

    async def _decide(self, fsm: AsyncOrchestrator, click: Click) -> tuple[str, Action]:
        """Return what to tell the person, if anything, and the masked action as it is after the click."""
        actor = await self._actor(click)
        if fsm._tenant not in (None, actor.tenant):
            raise _Refused(_UNKNOWN_ACTION)
        fsm = fsm.tenant(actor.tenant) if actor.tenant else fsm
        action = await _load(fsm, blocks.action_id_in(click.value))
        try:
            await Rights(actor, fsm, self.authorize).require_to_decide(action.id, click.verb)
        except ActionClosed:  # The person may no longer read who settled it.
            raise _Refused(_SETTLED) from None
        except NotAllowed:
            raise _Refused(_NOT_ALLOWED) from None
        if action.status == "pending" and click.value != blocks.button_value(action):
            raise _Refused(_CHANGED)
        try:
            await fsm.store_decisions([Decision(action_id=action.id, verdict=click.verb)], by=actor)
        except ActionClosed:
            action = await _load(fsm, action.id)
            outcome = content.status(action) if action.status != "pending" else "Time ran out"
            return f"{_SETTLED} {outcome}.", action
        except NotAllowed:
            now = await fsm._now()
            refusal = policy.refusal(action, actor, now, click.verb)
            raise _Refused(wording.why_not(action, refusal) if refusal else _NOT_ALLOWED) from None
        action = await _load(fsm, action.id)
        if action.status == "pending":
            return f"Your approval is recorded. Still to sign: {policy.outstanding(action)}.", action
        return "", action

    async def _actor(self, click: Click) -> Actor:
        given = await call_off_loop(partial(self.people, click.user, click.team))
        if not given:
            raise _Refused(_UNKNOWN_PERSON)
        return as_actor(given)


def as_actor(given: object) -> Actor:
    """Return the person whom `people` gave. A plain name is a person with no roles."""
    if not isinstance(given, Actor | str):
        raise InvalidInput(f"people must give an Actor or a name, not {type(given).__name__}")
    return Actor(given) if isinstance(given, str) else given


async def _load(fsm: AsyncOrchestrator, action_id: str) -> Action:
    if data.is_name(action_id) and (
        action := await fsm._transact(None, lambda tx: masked_action(tx, action_id))
    ):
        return action
    raise _Refused(_UNKNOWN_ACTION)
