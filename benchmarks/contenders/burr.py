"""Burr with its own persisters: `halt_before` the tool, and `initialize_from` to go on.

It saves after each action, so a round trip is three commits: neither the start nor the decision is stored.
"""

from contextlib import closing, contextmanager

import psycopg2
from burr.core import ApplicationBuilder, GraphBuilder, action, when
from burr.core.persistence import SQLitePersister
from burr.integrations.persisters.b_psycopg2 import PostgreSQLPersister

from benchmarks.contenders import script
from benchmarks.databases import connect, is_sqlite


@contextmanager
def persisting(url):
    if is_sqlite(url):
        with connect(url) as connection:
            yield SQLitePersister(url, connection=connection)
    else:
        with closing(psycopg2.connect(url)) as connection:
            yield PostgreSQLPersister(connection)


@contextmanager
def applications(url, calls, args, run_tool):
    """A function that makes a new application or, given an id, loads that one."""

    @action(reads=["messages"], writes=["messages", "calling"])
    def model(state):
        reply = script.reply(state["messages"], calls, args)
        return state.append(messages=reply).update(calling="call" in reply)

    @action(reads=["messages"], writes=["messages"])
    def tool(state):
        return state.append(messages=script.result(run_tool(**state["messages"][-1]["call"])))

    edges = ("model", "tool", when(calling=True)), ("tool", "model")
    graph = GraphBuilder().with_actions(model=model, tool=tool).with_transitions(*edges).build()

    def application(app_id=None):
        builder = ApplicationBuilder().with_graph(graph).with_state_persister(persister)
        builder = builder.with_identifiers(app_id=app_id, partition_key="shop")  # PostgreSQL needs a key
        if app_id is None:
            return builder.with_state(messages=script.opening()).with_entrypoint("model").build()
        return builder.initialize_from(
            persister, resume_at_next_action=True, default_state={}, default_entrypoint="model"
        ).build()

    with persisting(url) as persister:
        persister.initialize()
        yield application


def finish(app):
    """By `step`, since `run` would need a last action to halt after, and one more commit."""
    while app.step():
        pass
    return app


@contextmanager
def round_trip(url, pay):
    with applications(url, 1, script.REFUND, pay) as application:

        def propose():
            app = application()
            app.run(halt_before=["tool"])
            return app.uid

        yield propose, lambda app_id: finish(application(app_id)).state["messages"][-1]["content"]


def long_run(url, turns, look):
    with applications(url, turns, {}, look) as application:
        return script.results(application(finish(application()).uid).state["messages"])
