"""The rule that tells a client's retry from a new call. A plain MCP call has no id that lasts over a retry.

Requests with the same client, tool and arguments form a series, which has one stored row. The row counts the
outcomes that have reached the client, and that count is part of the next request's key. So every request
submits under the same key until the call's outcome has been delivered.
"""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from fsm_agent.errors import FsmAgentError
from fsm_agent.orchestrator import AsyncOrchestrator
from fsm_agent.orchestrator.submitting import Found, find
from fsm_agent.store import owners, shared
from fsm_agent.store.random_keys import keyed_digest, random_key
from fsm_agent.store.sql import Transaction
from fsm_agent.values.records import run_id_of
from fsm_agent.values.runs import SharedValue

logger = logging.getLogger("fsm_agent")

KEY_PREFIX = "mcp/"
KEY_NAME = "gateway_key"  # This random key is for the gateway's digests.
LONG_AGO = 0.0  # This stands for the time of a call that clean-up has removed.
_SENDING_LIMIT = 10  # An outcome that has not been sent after this many seconds does not count.
_MOST_ANSWERS = 1000


class Position(NamedTuple):
    """One call of a series. `number` is how many calls came before it."""

    series: str
    number: int

    @property
    def key(self) -> str:
        return f"{KEY_PREFIX}{self.series}/{self.number}"

    @classmethod
    def of_key(cls, key: str) -> "Position | None":
        series, _, number = key.removeprefix(KEY_PREFIX).partition("/")
        return cls(series, int(number)) if key.startswith(KEY_PREFIX) and number.isdecimal() else None


class Current(NamedTuple):
    """The call that a request belongs to."""

    key: str
    found: Found | None = None  # This is None for a new call.
    last_ran: float | None = None  # This is when the series' tool last ran, or `LONG_AGO`.
    was_sent: bool = False  # The outcome has been sent once, to a request that was then cancelled.


@dataclass
class _Answer:
    """An outcome that has been handed to a transport."""

    fsm: AsyncOrchestrator
    position: Position
    cancelled: asyncio.Future[None]
    recording: asyncio.Task[None]


class Repeats:
    """Reads and advances the count of each series."""

    def __init__(self) -> None:
        self._keys: dict[str, bytes] = {}
        self._updates: dict[str, set[asyncio.Task[None]]] = {}  # These are changing a series' count.
        self._answers: dict[Hashable, _Answer] = {}  # These are the latest, by request.

    async def current(self, fsm: AsyncOrchestrator, starter: str, identity: list[Any]) -> Current:
        """Return the call that a request belongs to. `identity` has its client, tool and arguments."""
        series = await self._series(fsm, [starter, *identity])
        # A client may call again as soon as it has a result, which is before that has been recorded.
        if updates := self._updates.get(series):
            await asyncio.wait(updates)
        read = partial(_read, series=series, starter=starter, clock=fsm._setup.database.now())
        current: Current = await fsm._transact(None, read)
        return current

    def count_when_sent(
        self,
        fsm: AsyncOrchestrator,
        position: Position,
        found: Found,
        request: Hashable,
        sent: Awaitable[bool],
    ) -> None:
        """Once a call's outcome has been sent, make the next request of its series a new call.

        The record follows the sending, so a crash between the two repeats the outcome and not the call.
        """

        async def record() -> None:
            either: list[asyncio.Future[Any]] = [sending, cancelled]
            await asyncio.wait(either, timeout=_SENDING_LIMIT, return_when=asyncio.FIRST_COMPLETED)
            if sending.done() and sending.result():
                await fsm._transact(None, partial(_count, position=position, found=found), write=True)

        sending, cancelled = asyncio.ensure_future(sent), asyncio.get_running_loop().create_future()
        self._answers[request] = _Answer(fsm, position, cancelled, self._update(position, record()))
        if len(self._answers) > _MOST_ANSWERS:
            del self._answers[next(iter(self._answers))]

    def cancelled(self, request: Hashable) -> None:
        """Take back the count for an answer that has crossed its request's cancel. Clients drop those."""

        async def take_back(answer: _Answer) -> None:
            await answer.recording
            await answer.fsm._transact(None, partial(_uncount, position=answer.position), write=True)

        if answer := self._answers.pop(request, None):
            answer.cancelled.set_result(None)
            self._update(answer.position, take_back(answer))

    def _update(self, position: Position, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Change a series' count in the background. The series' next request waits for that."""

        async def run() -> None:
            try:
                await work
            except FsmAgentError as error:
                logger.warning("cannot record whether the outcome of %s was sent: %s", position.key, error)
            finally:
                updates.remove(task)
                if not updates:
                    del self._updates[position.series]

        updates = self._updates.setdefault(position.series, set())
        updates.add(task := asyncio.create_task(run()))
        return task

    async def flush(self) -> None:
        """Wait until the outcomes that have been sent are recorded."""
        if tasks := [task for each in self._updates.values() for task in each]:
            await asyncio.wait(tasks)

    async def _series(self, fsm: AsyncOrchestrator, identity: list[Any]) -> str:
        """Return a keyed digest. Approvers see a call's key, and must not guess a secret argument from it."""
        if (tenant := fsm._tenant or "") not in self._keys:
            self._keys[tenant] = await fsm._host().store(
                partial(random_key, fsm._setup.database, tenant, KEY_NAME)
            )
        return keyed_digest(self._keys[tenant], identity)


# A series' row is `[count, last_ran]`. A third item, "sent", says that the outcome of the current call has
# been sent to a request that was then cancelled.


def _read(tx: Transaction, series: str, starter: str, clock: float | None) -> Current:
    number, last_ran, *was_sent = shared.get(tx, owners.GATEWAY, series).value or (0, None)
    while found := find(tx, run_id_of(key := Position(series, number).key), clock):
        if found.removed or is_call_of(found, starter):
            return Current(key, found, last_ran, bool(was_sent))
        number += 1  # Someone has submitted another call under this key.
    return Current(key, None, last_ran)


def _count(tx: Transaction, position: Position, found: Found) -> None:
    def counted(stored: SharedValue) -> Any:
        number, last_ran, *_ = stored.value or (0, None)
        if number > position.number:
            return stored.value
        # A call that failed without a result of the server's own may never have reached it.
        ran = found.outcome.status == "done" or found.run.output is not None
        return [position.number + 1, found.run.head.updated_at if ran else last_ran]

    shared.change(tx, owners.GATEWAY, position.series, counted)


def _uncount(tx: Transaction, position: Position) -> None:
    def uncounted(stored: SharedValue) -> Any:
        number, last_ran, *_ = stored.value or (0, None)
        has_moved_on = find(tx, run_id_of(Position(position.series, number).key), None)
        return (
            stored.value if has_moved_on or number != position.number + 1 else [number - 1, last_ran, "sent"]
        )

    shared.change(tx, owners.GATEWAY, position.series, uncounted)


def is_call_of(found: Found, starter: str) -> bool:
    """Return whether this starter made the call through a gateway. No other way in reaches its tools."""
    head = found.run.head
    by_gateway = head.submission and head.submission.key.startswith(KEY_PREFIX) and "/" in found.run.agent
    return bool(by_gateway) and head.started_by == starter
