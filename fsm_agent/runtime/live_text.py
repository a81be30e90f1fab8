"""The two ends of live text: a driver's, which sends a reply so far, and a watcher's, which polls for it.

Both write from background threads, and a write that fails is only tried again. So neither a model nor a
commit ever waits for them, and the journal's copy of a reply makes up for whatever they lose.
"""

import logging
import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.errors import StoreUnavailable
from fsm_agent.runtime.background import BackgroundQueue, Monitor, Ticker
from fsm_agent.runtime.hosts import Mailbox
from fsm_agent.store import live_text
from fsm_agent.store.database import Database
from fsm_agent.store.live_text import Draft
from fsm_agent.values import data

logger = logging.getLogger("fsm_agent")

SEND_EVERY, POLL_EVERY = 0.05, 0.03  # These are in seconds.
# Each write has the whole text so far. What a reply has beyond this length comes when the reply is stored.
MAX_CHARACTERS = 200_000

_RANDOM = random.SystemRandom()  # A seeded or forked generator would give two readers the same number.


def _attempt(write: Callable[[], bool]) -> bool:
    """Return whether the write was made."""
    try:
        return write()
    except Exception as error:
        level = logging.DEBUG if isinstance(error, StoreUnavailable) else logging.WARNING
        logger.log(level, "live text is delayed: %s", error)
        return False


@dataclass(eq=False)
class _Reply:
    run: Checkpoint
    pieces: list[str] = field(default_factory=list)
    sent: tuple[int, set[int]] | None = None  # So many pieces were sent to these readers.
    ended: bool = False
    length: int = 0

    def draft(self, count: int) -> Draft:
        text = data.encodable("".join(self.pieces[:count])[:MAX_CHARACTERS])
        return Draft(self.run.head.model_effect, count, self.run.secrets.hide_unfinished(text))


class TextSender:
    """Sends the replies that this process's models are writing, if their runs have readers.

    The monitor knows the readers, from the query with which it looks for new versions anyway.
    """

    def __init__(self, database: Database, monitor: Monitor) -> None:
        self._database, self._monitor = database, monitor
        self._replies: set[_Reply] = set()
        self._queue = BackgroundQueue("text", 1, SEND_EVERY, SEND_EVERY)
        monitor.after_tick = self._schedule_all

    @contextmanager
    def sending(self, run: Checkpoint, *, live: bool) -> Iterator[Callable[[str], None]]:
        """Yield a function that takes the next piece of the run's reply. Any thread may call it.

        Each piece goes as it is to this process's plain watchers, and only with `live` to readers of text.
        """
        reply = _Reply(run)

        def add(piece: str) -> None:
            self._monitor.notify(run.pk, piece := str(piece))
            if live and reply.length < MAX_CHARACTERS:
                reply.pieces.append(piece)
                reply.length += len(piece)
                self._schedule(reply)

        self._replies.add(reply)
        try:
            yield add
        finally:
            reply.ended = True
            self._replies.discard(reply)

    def close(self, timeout: float) -> None:
        self._queue.close(timeout)

    def _schedule_all(self) -> None:
        for reply in self._replies.copy():
            self._schedule(reply)

    def _schedule(self, reply: _Reply) -> None:
        if self._news(reply) and self not in self._queue:
            self._queue.put(self._send, self)

    def _news(self, reply: _Reply) -> tuple[int, set[int]] | None:
        """Return the number of pieces and the readers, if any reader lacks a piece."""
        readers, count = self._monitor.readers.get(reply.run.pk), len(reply.pieces)
        if readers and count and not reply.ended and (count, readers) != reply.sent:
            return count, readers
        return None

    def _send(self) -> bool:
        """Send all that is new in one write. The task is then not done, so the queue spaces writes out."""
        # Where a driver has lost its run to another in this process, the later call's draft is the one kept.
        replies = sorted(self._replies.copy(), key=lambda each: each.run.head.model_effect)
        if not (due := {reply: news for reply in replies if (news := self._news(reply))}):
            return True
        drafts = {reply.run.pk: reply.draft(count) for reply, (count, _) in due.items()}
        if _attempt(partial(live_text.write, self._database, drafts)):
            for reply, news in due.items():
                reply.sent = news
        return False


@dataclass
class _Watched:
    reader: int = field(default_factory=lambda: _RANDOM.getrandbits(63))
    mailboxes: tuple[Mailbox, ...] = ()
    renewed_at: float = field(default_factory=time.monotonic)
    notified: object = None
    draft: Draft = field(default_factory=Draft)


class TextPoller(Ticker[int, _Watched]):
    """Keeps a reader's row for each run whose text is watched here, and tells the watchers of changes."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, POLL_EVERY)
        self._queue = BackgroundQueue("text-reader", 1, POLL_EVERY, 2)

    @contextmanager
    def listening(self, pk: int, mailbox: Mailbox) -> Iterator[Callable[[], Draft]]:
        """Send the run's version to the mailbox whenever that or the run's text has changed.

        Yield a function that returns the run's latest draft.
        """
        with self._lock:
            if not (watched := self._entries.get(pk)):
                self._add(pk, watched := _Watched())
                self._write(live_text.renew, pk, watched)
            watched.mailboxes, watched.notified = (*watched.mailboxes, mailbox), None
        try:
            yield lambda: watched.draft
        finally:
            with self._lock:
                watched.mailboxes = tuple(each for each in watched.mailboxes if each is not mailbox)
                if not watched.mailboxes and pk in self._entries:  # `close` may have been first.
                    del self._entries[pk]
                    self._write(live_text.leave, pk, watched)

    def close(self, timeout: float) -> None:
        with self._lock:
            while self._entries:
                self._write(live_text.leave, *self._entries.popitem())
        self._queue.close(timeout)

    def _write(self, write: Callable[[Database, int, int], bool], pk: int, watched: _Watched) -> None:
        self._queue.put(partial(_attempt, partial(write, self._database, pk, watched.reader)), watched.reader)

    def _tick(self, entries: dict[int, _Watched]) -> None:
        found = self._database.read(lambda tx: live_text.statuses(tx, list(entries)))
        changed = [pk for pk, status in found.items() if status.latest > entries[pk].draft[:2]]
        drafts = self._database.read(lambda tx: live_text.read(tx, changed)) if changed else {}
        with self._lock:
            for pk, status in found.items():
                if not (watched := self._entries.get(pk)):
                    continue
                watched.draft = max(watched.draft, drafts.get(pk, watched.draft))
                if time.monotonic() - watched.renewed_at > live_text.LIFETIME / 3:
                    watched.renewed_at = time.monotonic()
                    self._write(live_text.renew, pk, watched)
                if watched.notified != (news := (status.version, watched.draft)):
                    watched.notified = news
                    for mailbox in watched.mailboxes:
                        mailbox.put(status.version)
