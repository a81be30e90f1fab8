"""LangGraph with `durability="sync"`, its own savers, and `interrupt` for the approval.

On an event loop it has its async savers, and its nodes and its router are async, so none goes to a thread.
"""

import operator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from itertools import chain
from typing import Annotated, TypedDict
from uuid import uuid4

from langgraph.channels import DeltaChannel
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt
from langsmith import tracing_context

from benchmarks.contenders import script
from benchmarks.databases import is_sqlite, path_of


class State(TypedDict):
    messages: Annotated[list, operator.add]


class DeltaState(TypedDict):
    messages: Annotated[list, DeltaChannel(lambda messages, writes: list(chain(messages, *writes)))]


def saver(url, for_sqlite, for_postgres):
    """PostgreSQL's savers send the statements of each write as one pipeline, without being asked to."""
    return for_sqlite.from_conn_string(path_of(url)) if is_sqlite(url) else for_postgres.from_conn_string(url)


def graph(schema, calls, args, run_tool, wrap=lambda function: function):
    @wrap
    def model(state):
        return {"messages": [script.reply(state["messages"], calls, args)]}

    @wrap
    def tool(state):
        return {"messages": [script.result(run_tool(state["messages"][-1]["call"]))]}

    @wrap
    def route(state):
        return "tool" if "call" in state["messages"][-1] else END

    builder = StateGraph(schema).add_node("model", model).add_node("tool", tool)
    return builder.add_edge(START, "model").add_edge("tool", "model").add_conditional_edges("model", route)


@contextmanager
def application(url, delta, *job):
    with saver(url, SqliteSaver, PostgresSaver) as checkpointer, tracing_context(enabled=False):
        checkpointer.setup()
        yield graph(DeltaState if delta else State, *job).compile(checkpointer=checkpointer)


def new_thread():
    return {"configurable": {"thread_id": uuid4().hex}}


def start(app, **options):
    config = new_thread() | options
    app.invoke({"messages": script.opening()}, config, durability="sync")
    return config


def pay_if_approved(pay, args):
    return pay(**args) if interrupt(args) else "no"


@contextmanager
def round_trip(url, pay, delta=False):
    with application(url, delta, 1, script.REFUND, partial(pay_if_approved, pay)) as app:

        def approve(config):
            return app.invoke(Command(resume=True), config, durability="sync")["messages"][-1]["content"]

        yield lambda: start(app), approve


@asynccontextmanager
async def async_round_trip(url, pay):
    async def propose():
        await app.ainvoke({"messages": script.opening()}, config := new_thread(), durability="sync")
        return config

    async def approve(config):
        return (await app.ainvoke(Command(resume=True), config, durability="sync"))["messages"][-1]["content"]

    builder = graph(State, 1, script.REFUND, partial(pay_if_approved, pay), script.as_async)
    async with saver(url, AsyncSqliteSaver, AsyncPostgresSaver) as checkpointer:
        await checkpointer.setup()
        app = builder.compile(checkpointer=checkpointer)
        with tracing_context(enabled=False):
            yield propose, approve


def long_run(url, turns, look, delta=False):
    with application(url, delta, turns, {}, lambda _: look()) as app:
        config = start(app, recursion_limit=2 * turns + 10)
        return script.results(app.get_state(config).values["messages"])
