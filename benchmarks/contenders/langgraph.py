"""LangGraph with `durability="sync"`, its own savers, and `interrupt` for the approval."""

import operator
from contextlib import contextmanager
from itertools import chain
from typing import Annotated, TypedDict
from uuid import uuid4

from langgraph.channels import DeltaChannel
from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt
from langsmith import tracing_context

from benchmarks.contenders import script
from benchmarks.databases import connect, is_sqlite


class State(TypedDict):
    messages: Annotated[list, operator.add]


class DeltaState(TypedDict):
    messages: Annotated[list, DeltaChannel(lambda messages, writes: list(chain(messages, *writes)))]


@contextmanager
def saver(url):
    if is_sqlite(url):
        with connect(url) as connection:
            yield SqliteSaver(connection)
    else:
        # It sends the statements of each write as one pipeline, without being asked to.
        with PostgresSaver.from_conn_string(url) as postgres:
            yield postgres


@contextmanager
def graph(url, delta, calls, args, run_tool):
    def model(state):
        return {"messages": [script.reply(state["messages"], calls, args)]}

    def tool(state):
        return {"messages": [script.result(run_tool(state["messages"][-1]["call"]))]}

    builder = StateGraph(DeltaState if delta else State).add_node(model).add_node(tool)
    builder.add_edge(START, "model").add_edge("tool", "model")
    builder.add_conditional_edges("model", lambda state: "tool" if "call" in state["messages"][-1] else END)
    with saver(url) as checkpointer, tracing_context(enabled=False):
        checkpointer.setup()
        yield builder.compile(checkpointer=checkpointer)


def start(app, **options):
    config = {"configurable": {"thread_id": uuid4().hex}, **options}
    app.invoke({"messages": script.opening()}, config, durability="sync")
    return config


@contextmanager
def round_trip(url, pay, delta=False):
    with graph(url, delta, 1, script.REFUND, lambda args: pay(**args) if interrupt(args) else "no") as app:

        def approve(config):
            return app.invoke(Command(resume=True), config, durability="sync")["messages"][-1]["content"]

        yield lambda: start(app), approve


def long_run(url, turns, look, delta=False):
    with graph(url, delta, turns, {}, lambda _: look()) as app:
        config = start(app, recursion_limit=2 * turns + 10)
        return script.results(app.get_state(config).values["messages"])
