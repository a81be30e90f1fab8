"""DBOS: a workflow whose steps are the model and the tool, and `recv` for the approval.

This is its best case. The approval is sent as soon as the workflow has started, so `recv` hardly waits, and
the run stays in its thread's memory and is never loaded again. On an event loop the workflow and its steps
are async.
"""

from contextlib import asynccontextmanager, contextmanager

from dbos import DBOS

from benchmarks.contenders import script

SHORTEST_POLL = 0.001  # on SQLite `recv` polls, by default once a second


@contextmanager
def workflow(url, calls, args, run_tool, *, approval, on_loop=False):
    wrap = script.as_async if on_loop else lambda function: function
    DBOS(
        config={
            "name": "bench",
            "system_database_url": url,
            "log_level": "ERROR",
            "notification_listener_polling_interval_sec": SHORTEST_POLL,
        }
    )

    @DBOS.step()
    @wrap
    def model(messages):
        return script.reply(messages, calls, args)

    @DBOS.step()
    @wrap
    def tool(args):
        return script.result(run_tool(**args))

    @DBOS.workflow()
    def agent(messages):
        while "call" in (reply := model(messages)):
            allowed = not approval or DBOS.recv()
            messages += reply, tool(reply["call"]) if allowed else script.result("no")
        return reply["content"]

    @DBOS.workflow()
    async def async_agent(messages):
        while "call" in (reply := await model(messages)):
            allowed = not approval or await DBOS.recv_async()
            messages += reply, await tool(reply["call"]) if allowed else script.result("no")
        return reply["content"]

    DBOS.launch()
    try:
        yield async_agent if on_loop else agent
    finally:
        DBOS.destroy(destroy_registry=True)


@contextmanager
def round_trip(url, pay):
    def approve(handle):
        DBOS.send(handle.workflow_id, True)
        return handle.get_result()  # the starter's handle waits on a future, and does not poll

    with workflow(url, 1, script.REFUND, pay, approval=True) as agent:
        yield lambda: DBOS.start_workflow(agent, script.opening()), approve


@asynccontextmanager
async def async_round_trip(url, pay):
    async def approve(handle):
        await DBOS.send_async(handle.workflow_id, True)
        return await handle.get_result()

    with workflow(url, 1, script.REFUND, pay, approval=True, on_loop=True) as agent:
        yield lambda: DBOS.start_workflow_async(agent, script.opening()), approve


def long_run(url, turns, look):
    with workflow(url, turns, {}, look, approval=False) as agent:
        handle = DBOS.start_workflow(agent, script.opening())
        handle.get_result()
        return script.results([step["output"] for step in DBOS.list_workflow_steps(handle.workflow_id)])
