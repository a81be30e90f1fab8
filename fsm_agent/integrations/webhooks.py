"""A `notify` receiver that posts each action to a URL, signed as Standard Webhooks."""

import base64
import hmac
import ssl
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache

from pydantic import SecretStr

from fsm_agent import wording
from fsm_agent.errors import InvalidInput, needs_extra
from fsm_agent.runtime.outbox_sender import DeliveryFailed
from fsm_agent.values import data
from fsm_agent.values.actions import Action

with needs_extra("webhooks", "a webhook"):
    import httpx2

__all__ = ["Webhook", "WebhookFailed"]

_SHORTEST_KEY = 16
_GONE = 410
_OVERLOADED = 429, 502, 503, 504


class WebhookFailed(DeliveryFailed):
    """A delivery was not acknowledged. The orchestrator tries it again, unless the status was 410 Gone."""


class Webhook:
    """A receiver for `Orchestrator(notify=[...])` that posts each action to a URL.

    Args:
        url: Where to post.
        secret: `whsec_` and a key in base64. With several, as during a rotation, each one signs.
        inbox: The inbox's address as people reach it, for the link to each action.
        timeout: The limit for connecting, for sending, and for each wait for the answer.
    """

    def __init__(
        self,
        url: str,
        secret: str | SecretStr | Iterable[str | SecretStr],
        *,
        inbox: str | None = None,
        timeout: data.Duration = 15,
    ) -> None:
        self._url = _address(url, "a webhook's url")
        several = secret if isinstance(secret, Iterable) and not isinstance(secret, str) else [secret]
        self._keys = list(map(_key, list(several) or [""]))
        self._inbox = None if inbox is None else str(_address(inbox, "inbox")).rstrip("/")
        self._timeout = data.seconds(timeout, "timeout")

    def __repr__(self) -> str:
        """Name only the host, since a URL's path and query often hold a token."""
        return f"<Webhook to {self._url.netloc.decode()}>"

    def __call__(self, action: Action) -> None:
        event, body = self._event(action)
        sent = str(int(time.time()))
        signed = f"{event}.{sent}.".encode() + body
        signatures = (base64.b64encode(hmac.digest(key, signed, "sha256")).decode() for key in self._keys)
        headers = {
            "content-type": "application/json",
            "webhook-id": event,
            "webhook-timestamp": sent,
            "webhook-signature": " ".join(f"v1,{each}" for each in signatures),
        }
        try:
            # The request is streamed, so that the response's body is never read.
            with (
                httpx2.Client(timeout=self._timeout, follow_redirects=False, verify=_trust()) as client,
                client.stream("POST", self._url, content=body, headers=headers) as response,
            ):
                status = response.status_code
        except httpx2.HTTPError as error:
            raise WebhookFailed(f"{self!r} got no answer: {data.describe(error)}") from None
        if not 200 <= status < 300:
            failure = WebhookFailed(f"{self!r} got the status {status}")
            failure.gone, failure.overloaded = status == _GONE, status in _OVERLOADED
            failure.retry_after = _retry_after(response.headers)
            raise failure

    def _event(self, action: Action) -> tuple[str, bytes]:
        """Return the event's id and body. Both depend only on the action, so redeliveries are identical."""
        if action.status != "pending":
            kind, at = "closed", action.closed_at or action.created_at
        # An action that an edit opens takes over an earlier escalation.
        elif action.escalated_at and action.escalated_at > action.created_at:
            kind, at = "escalated", action.escalated_at
        else:
            kind, at = "opened", action.created_at
        body = {
            "type": f"action.{kind}",
            "timestamp": at,
            "data": {"action": action.model_dump(mode="json"), "url": wording.link(self._inbox, action)},
        }
        event = data.digest([action.tenant, action.id, action.status, at.timestamp()])
        return f"msg_{event}", data.dumps(body).encode()


def _retry_after(headers: httpx2.Headers) -> float:
    """Return the seconds that a Retry-After header asks for, or 0 if it is missing or malformed."""
    asked = headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(asked))  # With this order, "nan" gives 0.
    if not (until := _http_date(asked)):
        return 0
    # The receiver's own Date header makes up for a difference between its clock and ours.
    now = _http_date(headers.get("date", "")) or datetime.now(UTC)
    return max(0.0, (until - now).total_seconds())


def _http_date(text: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)


@cache
def _trust() -> ssl.SSLContext:
    """Return a shared TLS context, since loading the certificates takes longer than a delivery."""
    return httpx2.create_ssl_context()


def _address(given: object, what: str) -> httpx2.URL:
    with suppress(httpx2.InvalidURL):
        if isinstance(given, str) and (url := httpx2.URL(given)).scheme in ("http", "https") and url.host:
            return url
    raise InvalidInput(f"{what} must be an http:// or https:// address")


def _key(secret: object) -> bytes:
    text = secret.get_secret_value() if isinstance(secret, SecretStr) else secret
    if isinstance(text, str):
        encoded = text.strip().removeprefix("whsec_").rstrip("=")
        with suppress(ValueError):
            key = base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
            if len(key) >= _SHORTEST_KEY:
                return key
    raise InvalidInput(
        f"a webhook's secret must be whsec_ and at least {_SHORTEST_KEY} bytes in base64; "
        "make one with `echo whsec_$(openssl rand -base64 32)`"
    )
