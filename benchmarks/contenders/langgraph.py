"""LangGraph with `durability="sync"`: plain dicts for messages, and no model or tool wrappers."""

import operator
import sqlite3
from contextlib import closing, contextmanager
from typing import Annotated, TypedDict
from uuid import uuid4

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict):
    messages: Annotated[list, operator.add]


@contextmanager
def graph(url, reply, run_tool):
    def model(state):
        return {"messages": [reply(len(state["messages"]) // 2)]}

    def tools(state):
        return {"messages": [{"role": "tool", "content": run_tool(state["messages"][-1]["call"])}]}

    builder = StateGraph(State).add_node(model).add_node(tools)
    builder.add_edge(START, "model").add_edge("tools", "model")
    builder.add_conditional_edges("model", lambda state: "tools" if "call" in state["messages"][-1] else END)
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"), check_same_thread=False)) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        yield builder.compile(checkpointer=SqliteSaver(connection))


def ask(text):
    return {"messages": [{"role": "user", "content": text}]}


@contextmanager
def round_trip(url, pay):
    def reply(turn):
        return {"role": "assistant"} | ({"content": "Refunded."} if turn else {"call": ["1042", 30]})

    with graph(url, reply, lambda call: pay(*call) if interrupt(call) else "declined") as app:

        def once():
            config = {"configurable": {"thread_id": uuid4().hex}}
            app.invoke(ask("Order 1042 arrived broken"), config, durability="sync")
            return app.invoke(Command(resume=True), config, durability="sync")["messages"][-1]["content"]

        yield once
