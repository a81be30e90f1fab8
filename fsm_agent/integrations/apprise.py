"""A `notify` receiver that sends mail, and messages to Teams and other services, through Apprise."""

import logging
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fsm_agent.errors import InvalidInput, needs_extra
from fsm_agent.integrations.messaging import content, markup
from fsm_agent.integrations.messaging.addresses import AddressBook, Addresses
from fsm_agent.integrations.messaging.content import Content
from fsm_agent.integrations.messaging.delivery import Delivery, news, send_all
from fsm_agent.runtime.outbox_sender import LONGEST_CALL, DeliveryFailed
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Action

with needs_extra("apprise", "sending through Apprise"):
    import apprise
    from apprise import NotifyBase, NotifyFormat
    from apprise.logger import quiet_logs
    from apprise.plugins.email import NotifyEmail

__all__ = ["Apprise"]

_TIMEOUT = LONGEST_CALL * 0.75  # A send must end before the orchestrator gives up on it and tries again.
_OPEN = "Open in the inbox"


@dataclass(frozen=True)
class _Recipient:
    url: str = field(repr=False)
    mailbox: str  # This is one of a mail URL's recipients. It is empty for other services.
    where: str = field(compare=False)  # Errors name this place in `urls`, and never the URL.

    @property
    def key(self) -> str:
        return data.digest([self.url, self.mailbox])


class Apprise:
    """A receiver for `Orchestrator(notify=[...])` that tells people what waits for them, with a link.

    Args:
        urls: An Apprise URL, a list of them, or a map from roles and names to either. In a map, `"*"` gets
            the actions that anyone may settle or that match no key. For tenants, pass a function of the
            action that returns any of these.
        inbox: The inbox's address as people reach it, for the link to each action.
        closed: Whether those who were told of an action are also told what became of it.
    """

    def __init__(self, urls: Addresses, *, inbox: str | None = None, closed: bool = True) -> None:
        self._book = AddressBook(urls, "urls", _recipients)
        self._inbox = None if inbox is None else content.inbox_address(inbox)
        self._closed = data.flag(closed, "closed")

    def __call__(self, action: Action) -> None:
        delivery = Delivery(action, "Apprise")
        if not (policy.VERBS[action.kind] and (current := delivery.action())):
            return
        told = delivery.records()
        if current.status == "pending":
            recipients = self._book.find(current)
        elif self._closed and told:
            recipients = [each for each in self._book.find(current) if each.key in told]
        else:
            return
        message, record = content.describe(current, self._inbox), {"news": news(current)}

        def tell(recipient: _Recipient) -> None:
            _send(recipient, message)
            delivery.record(recipient.key, record)

        send_all(partial(tell, each) for each in recipients if told.get(each.key) != record)


def _recipients(url: str, where: str) -> list[_Recipient]:
    """Return each of a URL's recipients by itself, so that a retry for one repeats nothing for another."""
    service = _service(url, where)
    if isinstance(service, NotifyEmail):
        mailboxes = [*(mailbox for _, mailbox in service.targets), *sorted(service.cc | service.bcc)]
        if not mailboxes:
            raise InvalidInput(f"{where} has no valid mail address to send to")
        return [_Recipient(url, mailbox, where) for mailbox in mailboxes]
    if len(service) > 1:
        raise InvalidInput(f"{where} has several recipients; give a list with one URL for each of them")
    return [_Recipient(url, "", where)]


def _service(url: str, where: str) -> NotifyBase:
    """Return a new Apprise service, since one is not safe to share between threads."""
    # Without these settings, messages would carry Apprise's name and load its logo from the web.
    asset = apprise.AppriseAsset(
        app_id="Approvals", app_desc="Approvals", image_url_mask="", image_url_logo=""
    )
    with _no_logs():
        services = apprise.Apprise(asset=asset)
        valid = services.add(url)
    if not valid:
        raise InvalidInput(f"{where} is not a URL that Apprise can use; `apprise -vv --dry-run URL` says why")
    if len(services) > 1:
        raise InvalidInput(f"{where} holds several URLs; give them as a list")
    service: NotifyBase = services[0]
    return service


def _send(recipient: _Recipient, message: Content) -> None:
    service = _service(recipient.url, recipient.where)
    if isinstance(service, NotifyEmail):
        service.targets, service.cc, service.bcc = [(False, recipient.mailbox)], set(), set()
        parts = _as_mail(message)
    else:
        parts = _as_chat(message, service)
    with _no_logs():
        sent = apprise.Apprise(service).notify(**parts, timeout=_TIMEOUT)
    if not sent:
        to = f" to {recipient.mailbox}" if recipient.mailbox else ""
        raise DeliveryFailed(f"Apprise could not send{to} through {recipient.where} ({service.service_name})")


def _as_mail(message: Content) -> dict[str, Any]:
    # A value's further lines are marked, so that none can pass for another argument.
    arguments = ["\n    | ".join(f"  {name}: {value}".splitlines()) for name, value in message.arguments]
    title = "\n| ".join(f"{message.status}: {message.title}".splitlines())
    notes = [
        textwrap.fill(each, 100, subsequent_indent="  ", break_long_words=False) for each in message.notes
    ]
    paragraphs = [markup.for_mail("\n".join(lines)) for lines in ([title], arguments, notes) if lines]
    paragraphs += [f"{_OPEN}:\n{message.link}"] * bool(message.link)
    return {
        "title": markup.for_subject(message.subject),
        "body": "\n\n".join(paragraphs),
        "body_format": NotifyFormat.TEXT,
    }


def _as_chat(message: Content, service: NotifyBase) -> dict[str, Any]:
    # Apprise would escape the link if it converted text to Markdown. Nothing else needs an escape.
    is_markdown = service.resolve_format(NotifyFormat.TEXT) == NotifyFormat.MARKDOWN
    newline = "\n\n" if is_markdown else "\n"
    link = f"[{_OPEN}]({message.link})" if is_markdown else f"{_OPEN}: {message.link}"
    ending = newline + link if message.link else ""
    # A service that has no title puts it before the body, where it must leave room for the link.
    title = data.clip(markup.for_chat(message.subject), max(service.body_maxlen - len(ending) - 8, 1))
    lines = [f"• {name}: {value}" for name, value in message.arguments] + message.notes
    if not message.subject.endswith(message.title):
        lines.insert(0, f"Request: {message.title}")
    # A service refuses or cuts a text that is too long for it, and the link must survive.
    room = max(service.body_maxlen - len(ending) - len(title) - 4, 1)
    return {
        "title": title,
        "body": data.clip(newline.join(map(markup.for_chat, lines)), room) + ending,
        "body_format": NotifyFormat.MARKDOWN if is_markdown else NotifyFormat.TEXT,
    }


_in_apprise = ContextVar("fsm_agent_in_apprise", default=False)


def _is_outside_apprise(_: logging.LogRecord) -> bool:
    return not _in_apprise.get()


@contextmanager
def _no_logs() -> Iterator[None]:
    """Drop what Apprise and its HTTP client log in this context, since both write tokens from URLs."""
    for name in "urllib3.connection", "urllib3.connectionpool":
        logging.getLogger(name).addFilter(_is_outside_apprise)
    token = _in_apprise.set(True)
    try:
        with quiet_logs():
            yield
    finally:
        _in_apprise.reset(token)
