"""Hosts, which decide where code runs. The driver is written once, as a coroutine, over either host.

A `LoopHost` serves callers on an event loop: blocking work goes to threads. A `BlockingHost` serves plain
threads: blocking work happens on the spot, and coroutines go to an event loop elsewhere. A coroutine over a
`BlockingHost` never suspends, so `finish` runs it with no event loop at all.
"""

import asyncio
import contextvars
import inspect
import os
import queue
import signal
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, Protocol, TypeVar

from fsm_agent.errors import InvalidInput
from fsm_agent.functions import is_async
from fsm_agent.values.data import Escaped

T = TypeVar("T")


class Mailbox(Protocol):
    """A queue with one reader, through which other threads wake that reader."""

    def put(self, item: Any, /) -> None:
        """Add an item. Any thread may call this."""

    async def get(self, timeout: float | None) -> Any:
        """Return the next item, or None once the timeout is over. None may also come early."""


class Host(Protocol):
    @property
    def loop(self) -> asyncio.AbstractEventLoop:
        """The event loop that runs users' coroutines."""

    @property
    def inline(self) -> bool:
        """Whether a sync tool may run in the caller's own thread."""

    @property
    def lasting(self) -> "Host":
        """The host for receivers, listeners and checkpointers, whose work may outlast the caller."""

    def mailbox(self) -> Mailbox: ...

    async def store(self, work: Callable[[], T]) -> T:
        """Do short, blocking work on the database."""

    async def call(self, function: Callable[[], Any]) -> Any:
        """Call a user's function, sync or async."""

    async def shield(self, work: Coroutine[Any, Any, T], on_cancel: Callable[[], None]) -> T:
        """Await work that must go on even if the caller is cancelled, in which case `on_cancel` is called."""

    async def serve(self, service: Coroutine[Any, Any, None], stop: Callable[[], None]) -> None:
        """Run a service on `loop`. When the caller is told to stop, tell the service and wait for it."""


def finish(work: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine that never suspends, and return its result."""
    try:
        work.send(None)
    except StopIteration as done:
        result: T = done.value
        return result
    raise RuntimeError("a coroutine over a BlockingHost tried to suspend")


def in_thread(function: Callable[[], T]) -> Future[T]:
    """Call the function in a new daemon thread.

    There is no pool, because its size would let blocked tools starve others and its threads would delay exit.
    """
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(function())
        except BaseException as error:
            # A future cannot carry StopIteration into a coroutine.
            if isinstance(error, Exception) and not isinstance(error, StopIteration):
                future.set_exception(error)
            else:
                escaped = Escaped(repr(error))
                escaped.__cause__ = error
                future.set_exception(escaped)

    threading.Thread(
        target=contextvars.copy_context().run, args=[run], name="fsm-agent-call", daemon=True
    ).start()
    return future


def on_loop(work: Awaitable[T], loop: asyncio.AbstractEventLoop) -> Future[T]:
    """Start `work` on the loop, from any thread."""

    async def run() -> T:
        try:
            return await work
        except (Exception, asyncio.CancelledError, GeneratorExit):
            raise
        except BaseException as error:
            raise Escaped(repr(error)) from error

    # `asyncio.run_coroutine_threadsafe` does the same, but spends system calls on waking its own loop.
    def begin() -> None:
        task = loop.create_task(run())
        task.add_done_callback(partial(_copy_outcome, work, future))
        future.add_done_callback(partial(_pass_cancel_on, task))

    future: Future[T] = Future()
    call_on(loop, begin)
    return future


def _copy_outcome(work: Awaitable[T], future: Future[T], task: asyncio.Task[T]) -> None:
    if task.cancelled():
        future.cancel()
        if inspect.iscoroutine(work):  # A task that is cancelled before it begins never awaits its work.
            work.close()
    if not future.set_running_or_notify_cancel():
        return
    if (error := task.exception()) is None:
        future.set_result(task.result())
    else:
        future.set_exception(error)


def _pass_cancel_on(task: asyncio.Task[T], future: Future[T]) -> None:
    if future.cancelled():
        with suppress(RuntimeError):  # The loop is closed, so the task will not run again.
            call_on(task.get_loop(), task.cancel)


def call_on(loop: asyncio.AbstractEventLoop, function: Callable[..., object], *args: Any) -> None:
    """Call the function in the loop's thread: at once if this is that thread, and otherwise soon."""
    if asyncio._get_running_loop() is loop:
        function(*args)
    else:
        loop.call_soon_threadsafe(function, *args)


def wait_for(host: Host, work: Awaitable[T]) -> T:
    """Block until `work` is done on the host's loop."""
    if asyncio._get_running_loop() is host.loop:
        if inspect.iscoroutine(work):
            work.close()
        raise InvalidInput("this call would block the event loop that it waits for; use asyncio.to_thread")
    return on_loop(work, host.loop).result()


async def call_off_loop(function: Callable[[], Any]) -> Any:
    """Call a sync or async function without blocking the running loop."""
    result = function() if is_async(function) else await asyncio.wrap_future(in_thread(function))
    return await result if inspect.isawaitable(result) else result


async def until_first_ends(*tasks: asyncio.Future[Any]) -> None:
    """Wait for one of the tasks to end. Then cancel the others, wait for them too, and raise any error."""
    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*tasks, return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


class LoopHost:
    inline = False

    def __init__(
        self, loop: asyncio.AbstractEventLoop, executor: Executor, lasting: Host | None = None
    ) -> None:
        self.loop, self._executor, self._lasting = loop, executor, lasting

    @property
    def lasting(self) -> Host:
        return self._lasting or self

    def mailbox(self) -> "_LoopMailbox":
        return _LoopMailbox(self.loop)

    async def store(self, work: Callable[[], T]) -> T:
        # A transaction runs whole in one thread, so cancelling this task cannot tear it.
        return await self.loop.run_in_executor(self._executor, contextvars.copy_context().run, work)

    async def call(self, function: Callable[[], Any]) -> Any:
        return await call_off_loop(function)

    async def shield(self, work: Coroutine[Any, Any, T], on_cancel: Callable[[], None]) -> T:
        task = self.loop.create_task(work)
        _TASKS.add(task)
        task.add_done_callback(_TASKS.discard)
        try:
            return await asyncio.shield(task)
        except asyncio.CancelledError:
            on_cancel()
            raise

    async def serve(self, service: Coroutine[Any, Any, None], stop: Callable[[], None]) -> None:
        task = self.loop.create_task(service)
        try:
            await self.shield(asyncio.wait([task]), stop)
        finally:
            await task


# A loop holds its tasks only weakly.
_TASKS: set[asyncio.Task[Any]] = set()


class BlockingHost:
    def __init__(self, loop: asyncio.AbstractEventLoop | None = None) -> None:
        self._loop = loop

    @classmethod
    def near(cls, loop: asyncio.AbstractEventLoop) -> "BlockingHost":
        """Return a host for background work that a caller on `loop` has caused, and that may outlive it."""
        return cls(None if loop.is_closed() else loop)

    @property
    def loop(self) -> asyncio.AbstractEventLoop:
        if self._loop is None:
            self._loop = _background_loop()
        return self._loop

    @property
    def inline(self) -> bool:
        # Under a running loop, as in a notebook, a tool could not use `asyncio.run`.
        return asyncio._get_running_loop() is None

    @property
    def lasting(self) -> Host:
        return self

    def mailbox(self) -> Mailbox:
        return _ThreadMailbox()

    async def store(self, work: Callable[[], T]) -> T:
        return work()

    async def call(self, function: Callable[[], Any]) -> Any:
        result = function()
        return on_loop(result, self.loop).result() if inspect.isawaitable(result) else result

    async def shield(self, work: Coroutine[Any, Any, T], on_cancel: Callable[[], None]) -> T:
        return await work

    async def serve(self, service: Coroutine[Any, Any, None], stop: Callable[[], None]) -> None:
        with ExitStack() as handlers:

            def on_signal(*_: object) -> None:
                handlers.close()  # With the old handlers back, a second signal takes effect at once.
                stop()

            if threading.current_thread() is threading.main_thread():
                for number in (signal.SIGTERM, signal.SIGINT):
                    handlers.callback(signal.signal, number, signal.signal(number, on_signal))
            try:
                serving = on_loop(service, self.loop)
                # A signal may land on another thread, and then its handler runs only once this one wakes.
                while not wait([serving], 0.2).done:
                    pass
                serving.result()
            finally:
                stop()


class _ThreadMailbox:
    def __init__(self) -> None:
        self._items: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def put(self, item: Any) -> None:
        self._items.put(item)

    async def get(self, timeout: float | None) -> Any:
        with suppress(queue.Empty):
            return self._items.get(timeout=None if timeout is None else max(timeout, 0))


class _LoopMailbox:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._items: deque[Any] = deque()
        self._reader: asyncio.Future[None] | None = None

    def put(self, item: Any) -> None:
        self._items.append(item)
        if reader := self._reader:
            with suppress(RuntimeError):  # The loop is closed, so nobody reads this mailbox.
                call_on(self._loop, _wake, reader)

    async def get(self, timeout: float | None) -> Any:
        # The reader is announced before it looks, so a thread that puts an item later will wake it.
        reader = self._reader = self._loop.create_future()
        if not self._items:
            timer = None if timeout is None else self._loop.call_later(timeout, _wake, reader)
            try:
                await reader
            finally:
                if timer:
                    timer.cancel()
        self._reader = None
        return self._items.popleft() if self._items else None

    def clear(self) -> None:
        self._items.clear()


def _wake(reader: asyncio.Future[None]) -> None:
    if not reader.done():
        reader.set_result(None)


# Sync callers share one loop for the life of the process, since a client that pools connections is tied to
# the first loop it meets. A coroutine on that loop which calls the sync API blocks it, so whatever that call
# needs goes to a loop one level down. Loops are kept by process id: their threads do not survive a fork.
_LOOPS: dict[tuple[int, int], asyncio.AbstractEventLoop] = {}
_level = contextvars.ContextVar("fsm_agent_loop_level", default=0)
_thread = threading.local()


def _background_loop() -> asyncio.AbstractEventLoop:
    key = os.getpid(), _level.get()
    if key not in _LOOPS:
        loop = asyncio.new_event_loop()
        if _LOOPS.setdefault(key, loop) is loop:
            threading.Thread(target=_serve, args=[loop, key[1]], name="fsm-agent-loop", daemon=True).start()
        else:
            loop.close()
    return _LOOPS[key]


def _serve(loop: asyncio.AbstractEventLoop, level: int) -> None:
    _thread.level = level
    while True:
        with suppress(SystemExit, KeyboardInterrupt):  # A task that a tool left behind may raise these.
            loop.run_forever()


def block_on(work: Coroutine[Any, Any, T]) -> T:
    """Run a sync caller's request. If that blocks a background loop, the request uses the next one down."""
    if not hasattr(_thread, "level"):
        return finish(work)
    token = _level.set(max(_level.get(), _thread.level + 1))
    try:
        return finish(work)
    finally:
        _level.reset(token)
