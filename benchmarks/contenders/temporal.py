"""Temporal's development server: a workflow whose activities are the model and the tool, and a signal.

The server is one process with all of Temporal's services, on one SQLite file. It is made for development, and
says little about a production cluster, which spreads its work over machines. It is here because it is what a
user tries first, and it runs on no other database.

This is its best case with ordinary activities. The worker shares the caller's client, so the first task and
the activities are handed to it eagerly. The workflow has no sandbox, stays in the worker's cache, and is sent
the approval as soon as it has started. A tool is tried once, since a retry could pay twice.
"""

import os
import subprocess
from contextlib import asynccontextmanager, contextmanager
from datetime import timedelta
from uuid import uuid4

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.common import RetryPolicy
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from benchmarks.contenders import TEMPORAL_PROGRAM, script
from benchmarks.databases import path_of
from tests.support.servers import HOST, free_port, running

QUEUE = "bench"
ONCE = {"start_to_close_timeout": timedelta(minutes=1), "retry_policy": RetryPolicy(maximum_attempts=1)}


@contextmanager
def server(url):
    """Start a server, and give its address once its namespace is ready."""
    port = free_port()
    command = [
        *(TEMPORAL_PROGRAM, "server", "start-dev", "--headless", f"--ip={HOST}", f"--port={port}"),
        *("--disable-config-file", "--disable-config-env", "--log-level=never"),
        f"--db-filename={path_of(url)}.temporal",
        *("--sqlite-pragma=journal_mode=WAL", "--sqlite-pragma=synchronous=FULL"),
        # Otherwise the server asks its makers for their newest version.
        "--dynamic-config-value=frontend.enableServerVersionCheck=false",
        "--dynamic-config-value=system.enableEagerWorkflowStart=true",
        "--dynamic-config-value=system.enableActivityEagerExecution=true",
    ]
    env = os.environ | {"TEMPORAL_VERSION_CHECK_DISABLED": "1"}
    with running(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        assert any("Server:" in line for line in process.stdout), "Temporal's server has exited"
        yield f"{HOST}:{port}"


@workflow.defn
class Support:
    approved = False

    @workflow.signal
    def approve(self):
        self.approved = True

    @workflow.run
    async def run(self, messages):
        while "call" in (reply := await workflow.execute_activity("model", messages, **ONCE)):
            await workflow.wait_condition(lambda: self.approved)
            messages += reply, await workflow.execute_activity("tool", reply["call"], **ONCE)
        return reply["content"]


@asynccontextmanager
async def async_round_trip(url, pay):
    @activity.defn
    async def model(messages):
        return script.reply(messages, 1, script.REFUND)

    @activity.defn
    async def tool(args):
        return script.result(pay(**args))

    async def propose():
        where = {"id": uuid4().hex, "task_queue": QUEUE}
        return await client.start_workflow(Support.run, script.opening(), **where, request_eager_start=True)

    async def approve(handle):
        await handle.signal(Support.approve)
        return await handle.result()

    with server(url) as address:
        client = await Client.connect(address)
        code = {"workflows": [Support], "activities": [model, tool]}
        async with Worker(client, task_queue=QUEUE, workflow_runner=UnsandboxedWorkflowRunner(), **code):
            yield propose, approve
