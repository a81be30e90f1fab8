"""The stream of one run's transitions and model text, for `watch`."""

import time
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from fsm_agent.runtime.hosts import Host
from fsm_agent.runtime.process import Process
from fsm_agent.store import journal, queries, runs, secrets
from fsm_agent.store.live_text import Draft
from fsm_agent.store.sql import Transaction
from fsm_agent.values.runs import ENDED, TextPiece, Transition

# A watcher checks this often, in seconds, whether its orchestrator was closed.
_CHECK_CLOSED_EVERY = 1.0
_NEVER = float("inf")


async def watch(
    process: Process,
    host: Host,
    tenant: str,
    run_id: str,
    seen: int,
    timeout: float | None,
    *,
    text: bool = False,
    pulse: float | None = None,
) -> AsyncGenerator[Transition | str]:
    """Yield what `AsyncOrchestrator.watch` does. With `pulse`, also yield a plain "" at that interval."""
    until, next_pulse = (time.monotonic() + (_NEVER if each is None else each) for each in (timeout, pulse))
    read, mailbox = partial(process.database.read, tenant=tenant), host.mailbox()
    head = await host.store(lambda: read(lambda tx: queries.head(tx, run_id)))
    shown = _ShownText() if text else None
    with ExitStack() as stack:
        # The monitor sends a new listener the current version, so no commit is missed.
        process.monitor.listen(head.pk, mailbox)
        stack.callback(process.monitor.leave, head.pk, mailbox)
        latest_draft: Callable[[], Draft] = Draft
        if shown and head.state not in ENDED:
            latest_draft = stack.enter_context(process.text_poller.listening(head.pk, mailbox))
        update, state = head.version, head.state
        while True:
            news: list[Transition | str] = []
            if isinstance(update, str):
                news = [] if shown else [update]
            elif update and shown:
                if update > shown.version:
                    stored = partial(_read_with_replies, run_id=run_id, after=seen)
                    news += shown.catch_up(await host.store(partial(read, stored)))
                news += shown.follow(latest_draft())
            elif update and update > seen:
                lines = partial(journal.history, run_pk=head.pk, run_id=run_id, after=seen, upto=update)
                news = await host.store(partial(read, lines))
            for each in news:
                yield each
                if isinstance(each, Transition):
                    seen, state = each.version, each.dest
            now = time.monotonic()
            if state in ENDED or now >= until or process.closed:
                return
            if pulse and now >= next_pulse:
                yield ""
                next_pulse = now + pulse
            update = await mailbox.get(min(until - now, next_pulse - now, _CHECK_CLOSED_EVERY))


class _Found(NamedTuple):
    lines: list[tuple[Transition, str | None]]  # Each transition comes with the reply that it stored, if any.
    effect: int  # This is the id of the model call that is under way after those, or 0.
    version: int


def _read_with_replies(tx: Transaction, run_id: str, after: int) -> _Found:
    row = queries.head(tx, run_id)
    run, lines = runs.without_journal(row), list[tuple[Transition, str | None]]()
    if row.version > after:
        known = secrets.get(tx, secrets.owner_of(run))
        for line in journal.lines(tx, row.pk, row.version, after):
            replies = [each.content for each in line.payload.get("messages", ()) if each.role == "assistant"]
            # A restore stores such messages too, and so does a run that has no model.
            is_reply = replies and "keep" not in line.payload and not run.head.automatic
            reply = known.hide(replies[0]) if is_reply else None
            lines.append((line.to_transition(run_id, tx.tenant), reply))
    return _Found(lines, run.head.model_effect, row.version)


class _ShownText:
    """What one watcher has been given of the reply that is not yet stored."""

    def __init__(self) -> None:
        self.version, self._effect, self._text = 0, 0, ""

    def catch_up(self, found: _Found) -> Iterator[Transition | TextPiece]:
        if found.effect != self._effect and self._text and all(reply is None for _, reply in found.lines):
            yield self._change_to("")
        for transition, reply in found.lines:
            if reply or (reply is not None and self._text):
                yield self._change_to(reply, last=True)
            yield transition
        self.version, self._effect = found.version, found.effect

    def follow(self, draft: Draft) -> Iterator[TextPiece]:
        # Text counts only for the call that the run waits for, which shuts out failed tries and lost drivers.
        if draft.effect == self._effect and draft.text and draft.text != self._text:
            yield self._change_to(draft.text)

    def _change_to(self, text: str, *, last: bool = False) -> TextPiece:
        goes_on = bool(self._text) and text.startswith(self._text)
        piece = TextPiece(text[len(self._text) :] if goes_on else text, first=not goes_on, last=last)
        self._text = "" if last else text
        return piece
