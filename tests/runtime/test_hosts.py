import asyncio
import contextvars
import inspect
import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from fsm_agent import ActionClosed, Agent, AsyncOrchestrator, FsmAgentError, Orchestrator, tool
from fsm_agent.runtime import hosts
from fsm_agent.testing import FunctionModel, ScriptedModel, call, say
from tests.support.agents import NOTE, PATIENCE, REFUND, results, said
from tests.support.agents import shop as shop

USER = contextvars.ContextVar("user", default="nobody")


def test_the_async_orchestrator_has_the_same_methods_awaited(shop, url):
    async def main():
        async with AsyncOrchestrator(url, agents=[shop.agent(REFUND)]) as fsm:
            runs = await asyncio.gather(*(fsm.start("shop", "help") for _ in range(5)))
            for action in await fsm.pending():
                await fsm.approve(action.id, by="dana")
            with pytest.raises(ActionClosed):
                await fsm.reject(action.id, by="dana")
            assert [line async for line in fsm.watch(runs[0].id)] == await fsm.history(runs[0].id)
            return await fsm.runs("done")

    assert len(asyncio.run(main())) == len(shop.ran) == 5
    for name, method in inspect.getmembers(Orchestrator, lambda member: inspect.isfunction(member)):
        if not name.startswith("_"):
            twin = getattr(AsyncOrchestrator, name)
            assert list(inspect.signature(twin).parameters) == list(inspect.signature(method).parameters)


def test_async_code_runs_on_the_callers_loop_and_blocking_code_off_it(shop):
    @tool
    async def on_loop() -> int:
        return threading.get_ident()

    async def main():
        off_loop = tool(name="off_loop")(lambda: threading.get_ident())
        agent = shop.agent(call("on_loop"), call("off_loop"), tools=[on_loop, off_loop])
        async with AsyncOrchestrator("sqlite://", agents=[agent]) as fsm:
            return await fsm.start("shop", "help")

    here = str(threading.get_ident())
    assert [result.content == here for result in results(asyncio.run(main()))] == [True, False]


def test_sync_calls_work_inside_a_running_loop_and_the_model_keeps_one_loop(shop):
    loops = set()

    async def pooled(request):
        loops.add(asyncio.get_running_loop())
        return say("hi")

    async def notebook():
        return fsm.start("pooled", "help")

    fsm = shop.open(Agent("pooled", model=FunctionModel(pooled)))
    runs = [asyncio.run(notebook()), fsm.start("pooled", "help"), asyncio.run(notebook())]
    assert ([run.output for run in runs], len(loops)) == (["hi"] * 3, 1)


def test_of_many_threads_that_decide_at_once_one_wins(shop, connect):
    fsm, barrier = connect(shop.agent(REFUND)), threading.Barrier(8, timeout=PATIENCE)
    (action,) = fsm.start("shop", "help").pending

    def approve(amount):
        barrier.wait()
        return fsm.approve(action.id, by=f"user {amount}", args={"amount": amount})

    with ThreadPoolExecutor(8) as pool:
        errors = [future.exception() for future in [pool.submit(approve, n) for n in range(8)]]
    assert shop.ran == [f"refund A {errors.index(None)}"]
    assert sum(isinstance(error, ActionClosed) for error in errors) == 7


def test_a_database_in_memory_is_shared_by_threads_and_not_by_orchestrators(shop):
    fsm = shop.open(shop.agent(REFUND))
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: fsm.approve(fsm.start("shop", n).pending[0].id, by="dana"), range(24)))
    assert (len(fsm.runs("done")), len(shop.ran), shop.open().runs()) == (24, 24, [])


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_an_orchestrator_works_on_both_sides_of_a_fork(shop, connect):
    fsm = connect(shop.agent(REFUND))
    (action,) = fsm.start("shop", "help", run_id="r").pending
    child = multiprocessing.get_context("fork").Process(
        target=lambda: (fsm.approve(action.id, by="dana"), fsm.close()), daemon=True
    )
    child.start()
    child.join(PATIENCE)
    assert (child.exitcode, fsm.get("r").state, shop.ran) == (0, "done", [])
    assert fsm.start("shop", "help").state == "awaiting_input"


@pytest.mark.parametrize("caller", ["tool", "async tool", "model", "async model", "listener"])
def test_the_users_code_may_call_the_orchestrator(shop, caller):
    inner = []

    def reenter(here):
        if here == caller and not inner:
            inner.append(None)
            inner[0] = fsm.start("shop", "inner").state
            fsm.follow_up("r", "more")
            fsm.drive("r")

    @tool
    async def later() -> None:
        reenter("async tool")

    async def async_model():
        reenter("async model")
        return NOTE

    now = tool(name="now")(lambda: reenter("tool"))
    script = [call("now"), call("later"), lambda _: reenter("model") or NOTE, lambda _: async_model()]
    fsm = shop.open(shop.agent(*script, tools=[now, later]))
    fsm.subscribe(lambda line: line.trigger == "claim" and reenter("listener"))

    run = fsm.start("shop", "help", run_id="r")
    assert (run.state, said(run), inner) == ("done", ["help", "more"], ["done"])


def test_a_listener_may_approve_what_it_hears_of(shop):
    fsm = shop.open(shop.agent(REFUND, REFUND))
    fsm.subscribe(lambda line: line.trigger == "pause" and fsm.approve(fsm.pending()[0].id, by="robot"))
    fsm.start("shop", "help", run_id="r")
    assert (fsm.get("r").state, len(shop.ran)) == ("done", 2)


def test_an_async_tool_may_await_its_own_orchestrator(shop):
    async def main():
        @tool
        async def delegate() -> str:
            return (await fsm.start("helper", "help")).output

        helper = Agent("helper", model=ScriptedModel([say("helped")]))
        agents = [shop.agent(call("delegate"), tools=[delegate]), helper]
        async with AsyncOrchestrator("sqlite://", agents=agents) as fsm:
            return await fsm.start("shop", "help")

    assert results(asyncio.run(main()))[0].content == "helped"


@pytest.mark.parametrize("awaited", [False, True])
def test_the_callers_context_reaches_tools_and_models(shop, awaited):
    @tool
    async def later() -> str:
        return USER.get()

    now = tool(name="now")(lambda: USER.get())
    agent = shop.agent(call("now"), call("later"), lambda _: say(USER.get()), tools=[now, later])

    async def main():
        USER.set("dana")
        if not awaited:
            return shop.open(agent).start("shop", "help")
        async with AsyncOrchestrator("sqlite://", agents=[agent]) as fsm:
            return await fsm.start("shop", "help")

    run = asyncio.run(main())
    assert [*(result.content for result in results(run)), run.output] == ["dana"] * 3


def test_work_that_is_cancelled_before_it_begins_is_closed():
    async def main():
        hosts.on_loop(work := asyncio.sleep(0), asyncio.get_running_loop()).cancel()
        for _ in range(2):  # The loop ends the task, and then calls its callbacks.
            await asyncio.sleep(0)
        return inspect.getcoroutinestate(work)

    assert asyncio.run(main()) == inspect.CORO_CLOSED


def test_work_may_be_cancelled_after_its_loop_has_closed(caplog):
    loop = asyncio.new_event_loop()
    loop.set_exception_handler(lambda *_: None)  # The task is destroyed while it is pending.
    future = hosts.on_loop(loop.create_future(), loop)
    loop.run_until_complete(asyncio.sleep(0))
    loop.close()
    assert future.cancel() and not caplog.text


def test_a_closed_orchestrator_says_so(shop):
    fsm, _ = shop.start()
    fsm.close()
    fsm.close()
    for attempt in (fsm.runs, lambda: fsm.start("shop", "help")):
        with pytest.raises(FsmAgentError, match="closed"):
            attempt()
