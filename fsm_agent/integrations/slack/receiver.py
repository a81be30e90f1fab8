"""`Slack`, which keeps each channel's message up to date, and checks the requests that Slack sends."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent import futures
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import SecretStr
from slack_sdk import WebClient
from slack_sdk.signature import SignatureVerifier

from fsm_agent.authorization import Authorize
from fsm_agent.errors import InvalidInput
from fsm_agent.integrations.messaging import content
from fsm_agent.integrations.messaging.addresses import AddressBook, Addresses, secret_text
from fsm_agent.integrations.messaging.delivery import Delivery, news, send_all
from fsm_agent.integrations.slack.api import Api, Posted
from fsm_agent.integrations.slack.asgi import MAX_BODY, PostRoute
from fsm_agent.integrations.slack.clicks import Click, Clicks, as_actor
from fsm_agent.orchestrator import AsyncOrchestrator, Orchestrator
from fsm_agent.runtime import hosts
from fsm_agent.store.deliveries import DeliveryRecord
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action, Actor

People = Mapping[str, Actor | str] | Callable[[str, str], Any]

# Slack waits three seconds for an answer. A click that takes longer than this goes on after the answer.
_ANSWER_WITHIN = 2.0


class Slack:
    """A receiver for `Orchestrator(notify=[...])` that posts each action, with Approve and Reject buttons.

    Args:
        client: A `slack_sdk.WebClient` with the bot's token.
        signing_secret: The Slack app's signing secret, which proves that a click comes from Slack.
        channels: A channel, a list of them, or a map from roles and names to either. In a map, `"*"` gets the
            actions that anyone may settle or that match no key. For tenants, pass a function of the action
            that returns any of these.
        people: A map from Slack's user ids to `Actor`s, or `people(user_id, team_id)`, which returns an
            `Actor` or None, and may be async.
        inbox: The inbox's address as people reach it, for the link to each action.
        authorize: `authorize(actor, verb, run)`, as for `create_app`.
    """

    def __init__(
        self,
        client: WebClient,
        signing_secret: str | SecretStr,
        *,
        channels: Addresses,
        people: People,
        inbox: str,
        authorize: Authorize | None = None,
    ) -> None:
        if not isinstance(client, WebClient):
            raise InvalidInput(f"client must be a slack_sdk.WebClient, not {type(client).__name__}")
        self._verifier = SignatureVerifier(secret_text(signing_secret, "signing_secret"))
        self._book = AddressBook(channels, "channels", _channel)
        self._api = Api(client, content.inbox_address(inbox))
        self._clicks = Clicks(self._api, _lookup(people), data.function(authorize, "authorize"))

    def __call__(self, action: Action) -> None:
        delivery = Delivery(action, "Slack")
        if not (policy.VERBS[action.kind] and (current := delivery.action())):
            return
        records = delivery.records().values()
        sends = [partial(self._update, delivery, each, current) for each in records]
        if current.status == "pending":
            told = {each["channel"] for each in records}
            sends += (
                partial(self._post, delivery, each, current)
                for each in self._book.find(current)
                if each not in told
            )
        send_all(sends)

    def app(self, fsm: Orchestrator | AsyncOrchestrator) -> PostRoute:
        """Return an ASGI app that takes clicks at any path. It only stores decisions, so run a worker."""
        awaited = _awaited(fsm)

        async def respond(body: bytes, headers: Mapping[str, str]) -> int:
            status, work = self._accept(awaited, body, headers, asyncio.get_running_loop())
            if work:
                await asyncio.wait([asyncio.wrap_future(work)], timeout=_ANSWER_WITHIN)
            return status

        return PostRoute(respond)

    def handle(self, fsm: Orchestrator | AsyncOrchestrator, body: bytes, headers: Mapping[str, str]) -> int:
        """Take a request's raw body and headers, and return the HTTP status to answer with, in an empty body.

        This is `app` for other web frameworks. It blocks for two seconds at most.
        """
        if not isinstance(body, bytes):
            raise InvalidInput(f"body must be the request's raw bytes, not {type(body).__name__}")
        status, work = self._accept(_awaited(fsm), body, headers, hosts.BlockingHost().loop)
        if work:
            futures.wait([work], _ANSWER_WITHIN)
        return status

    def _post(self, delivery: Delivery, channel: str, action: Action) -> None:
        record = {"channel": channel, "message": self._api.post(channel, action), "news": news(action)}
        _store(delivery, record)
        # If this call outlasted its lease, the news of the closing may have come and gone in the meantime.
        if (latest := delivery.action()) and latest.status != "pending":
            self._update(delivery, record, latest)

    def _update(self, delivery: Delivery, record: DeliveryRecord, action: Action) -> None:
        if record["news"] != news(action):
            show = self._api.remind if action.status == "pending" else self._api.close
            show(Posted(*record["message"]), action)
            _store(delivery, record | {"news": news(action)})

    def _accept(
        self, fsm: AsyncOrchestrator, body: bytes, headers: Mapping[str, str], loop: asyncio.AbstractEventLoop
    ) -> tuple[int, futures.Future[None] | None]:
        """Return the status for a request. If it is a click, also start to take it on the loop."""
        if len(body) > MAX_BODY:
            return 413, None
        if not self._is_signed(body, headers):
            return 401, None
        try:
            click = Click.parse(body)
        except InvalidInput:
            return 400, None
        return 200, hosts.on_loop(self._clicks.take(fsm, click), loop) if click else None

    def _is_signed(self, body: bytes, headers: Mapping[str, str]) -> bool:
        with suppress(OverflowError):  # The verifier raises this for a timestamp of hundreds of digits.
            return self._verifier.is_valid_request(body, headers)
        return False


def _store(delivery: Delivery, record: DeliveryRecord) -> None:
    """Store a record for each message, so that both are updated if two deliveries posted to one channel."""
    delivery.record(" ".join(record["message"]), record)


def _channel(name: str, where: str) -> list[str]:
    if "://" in name or not data.is_name(name):
        raise InvalidInput(f"{where} must be a channel's id or name, or a user's id")
    return [name]


def _lookup(people: People) -> Callable[[str, str], Any]:
    if callable(people):
        return people
    if not isinstance(people, Mapping):
        raise InvalidInput(
            f"people must be a map from Slack's user ids, or a function, not {data.brief(people)}"
        )
    for each in people.values():
        as_actor(each)
    return lambda user_id, _: people.get(user_id)


def _awaited(fsm: object) -> AsyncOrchestrator:
    if not isinstance(fsm, Orchestrator | AsyncOrchestrator):
        raise InvalidInput(f"clicks need an Orchestrator or an AsyncOrchestrator, not {data.brief(fsm)}")
    return fsm._view(AsyncOrchestrator)
