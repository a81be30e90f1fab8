"""`Orchestrator`, which offers the methods of `AsyncOrchestrator` as blocking calls."""

from collections.abc import AsyncGenerator, Callable, Coroutine, Generator
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from fsm_agent.orchestrator.asynchronous import AsyncOrchestrator
from fsm_agent.orchestrator.base import Base
from fsm_agent.runtime import hosts
from fsm_agent.values import data
from fsm_agent.values.runs import Transition

P = ParamSpec("P")
T = TypeVar("T")


class _OverBlockingHost(AsyncOrchestrator):
    """An `AsyncOrchestrator` whose coroutines never suspend, and so need no event loop."""

    def _host(self) -> hosts.Host:
        return hosts.BlockingHost()


def _blocking(
    method: Callable[Concatenate[AsyncOrchestrator, P], Coroutine[Any, Any, T]],
) -> Callable[Concatenate["Orchestrator", P], T]:
    @wraps(method)
    def blocking(self: "Orchestrator", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return hosts.block_on(method(self._inner, *args, **kwargs))

    return blocking


class Orchestrator(Base):
    """Starts, drives and reads runs. It is safe to share between threads, and across a fork."""

    @cached_property
    def _inner(self) -> AsyncOrchestrator:
        return self._view(_OverBlockingHost)

    start = _blocking(AsyncOrchestrator.start)
    submit = _blocking(AsyncOrchestrator.submit)
    outcome = _blocking(AsyncOrchestrator.outcome)
    approve = _blocking(AsyncOrchestrator.approve)
    reject = _blocking(AsyncOrchestrator.reject)
    answer = _blocking(AsyncOrchestrator.answer)
    resolve = _blocking(AsyncOrchestrator.resolve)
    decide = _blocking(AsyncOrchestrator.decide)
    decide_many = _blocking(AsyncOrchestrator.decide_many)
    store_decisions = _blocking(AsyncOrchestrator.store_decisions)
    grant = _blocking(AsyncOrchestrator.grant)
    revoke = _blocking(AsyncOrchestrator.revoke)
    grants = _blocking(AsyncOrchestrator.grants)
    steer = _blocking(AsyncOrchestrator.steer)
    follow_up = _blocking(AsyncOrchestrator.follow_up)
    signal = _blocking(AsyncOrchestrator.signal)
    move = _blocking(AsyncOrchestrator.move)
    clear_queues = _blocking(AsyncOrchestrator.clear_queues)
    cancel = _blocking(AsyncOrchestrator.cancel)
    retry = _blocking(AsyncOrchestrator.retry)
    drive = _blocking(AsyncOrchestrator.drive)

    snapshot = _blocking(AsyncOrchestrator.snapshot)
    restore = _blocking(AsyncOrchestrator.restore)
    rewind = _blocking(AsyncOrchestrator.rewind)
    fork = _blocking(AsyncOrchestrator.fork)
    hold = _blocking(AsyncOrchestrator.hold)
    unhold = _blocking(AsyncOrchestrator.unhold)

    get = _blocking(AsyncOrchestrator.get)
    action = _blocking(AsyncOrchestrator.action)
    runs = _blocking(AsyncOrchestrator.runs)
    actions = _blocking(AsyncOrchestrator.actions)
    pending = _blocking(AsyncOrchestrator.pending)
    count_pending = _blocking(AsyncOrchestrator.count_pending)
    history = _blocking(AsyncOrchestrator.history)
    usage = _blocking(AsyncOrchestrator.usage)
    tenants = _blocking(AsyncOrchestrator.tenants)
    diagram = _blocking(AsyncOrchestrator.diagram)

    file = _blocking(AsyncOrchestrator.file)
    upload = _blocking(AsyncOrchestrator.upload)

    session = _blocking(AsyncOrchestrator.session)
    shared = _blocking(AsyncOrchestrator.shared)
    set_shared = _blocking(AsyncOrchestrator.set_shared)
    gc = _blocking(AsyncOrchestrator.gc)
    delete_session = _blocking(AsyncOrchestrator.delete_session)
    delete_user = _blocking(AsyncOrchestrator.delete_user)

    memories = _blocking(AsyncOrchestrator.memories)
    remember = _blocking(AsyncOrchestrator.remember)
    recall = _blocking(AsyncOrchestrator.recall)
    forget = _blocking(AsyncOrchestrator.forget)
    reembed = _blocking(AsyncOrchestrator.reembed)

    seal = _blocking(AsyncOrchestrator.seal)
    rekey = _blocking(AsyncOrchestrator.rekey)
    work = _blocking(AsyncOrchestrator.work)
    close = _blocking(AsyncOrchestrator.close)

    def watch(
        self, run_id: str, after_version: int = 0, *, timeout: data.Duration | None = None, text: bool = False
    ) -> Generator[Transition | str]:
        """Yield what `AsyncOrchestrator.watch` does, for a plain `for` loop."""
        return _iterate(self._inner.watch(run_id, after_version, timeout=timeout, text=text))

    def subscribe(self, listener: Callable[[Transition], object]) -> Callable[[], None]:
        """Call `listener(transition)` after each commit. Return a function that unsubscribes."""
        return self._inner.subscribe(listener)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _iterate(items: AsyncGenerator[T]) -> Generator[T]:
    try:
        while True:
            yield hosts.finish(items.__anext__())
    except StopAsyncIteration:
        return
    finally:
        hosts.finish(items.aclose())
