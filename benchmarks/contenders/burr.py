"""Burr with its own persisters: `halt_before` the tool, and `initialize_from` to go on.

It saves after each action, so a round trip is three commits: neither the start nor the decision is stored.
On an event loop it has async actions, and its persisters for aiosqlite and for asyncpg with one connection.
"""

from contextlib import asynccontextmanager, closing, contextmanager
from functools import partial

import aiosqlite
import asyncpg
import psycopg2
from burr.core import ApplicationBuilder, GraphBuilder, action, when
from burr.core.persistence import SQLitePersister
from burr.integrations.persisters.b_aiosqlite import AsyncSQLitePersister
from burr.integrations.persisters.b_asyncpg import AsyncPostgreSQLPersister
from burr.integrations.persisters.b_psycopg2 import PostgreSQLPersister

from benchmarks.contenders import script
from benchmarks.databases import connect, is_sqlite, path_of


@contextmanager
def persisting(url):
    if is_sqlite(url):
        with connect(url) as connection:
            yield SQLitePersister(url, connection=connection)
    else:
        with closing(psycopg2.connect(url)) as connection:
            yield PostgreSQLPersister(connection)


async def async_persister(url):
    if is_sqlite(url):
        return AsyncSQLitePersister(await aiosqlite.connect(path_of(url)))
    return AsyncPostgreSQLPersister(await asyncpg.connect(url))


def graph_of(calls, args, run_tool, wrap=lambda function: function):
    @action(reads=["messages"], writes=["messages", "calling"])
    @wrap
    def model(state):
        reply = script.reply(state["messages"], calls, args)
        return state.append(messages=reply).update(calling="call" in reply)

    @action(reads=["messages"], writes=["messages"])
    @wrap
    def tool(state):
        return state.append(messages=script.result(run_tool(**state["messages"][-1]["call"])))

    edges = ("model", "tool", when(calling=True)), ("tool", "model")
    return GraphBuilder().with_actions(model=model, tool=tool).with_transitions(*edges).build()


def builder_of(graph, persister, app_id=None):
    """The builder of a new application or, given an id, of that one."""
    builder = ApplicationBuilder().with_graph(graph).with_state_persister(persister)
    builder = builder.with_identifiers(app_id=app_id, partition_key="shop")  # PostgreSQL needs a key
    if app_id is None:
        return builder.with_state(messages=script.opening()).with_entrypoint("model")
    return builder.initialize_from(
        persister, resume_at_next_action=True, default_state={}, default_entrypoint="model"
    )


@contextmanager
def applications(url, *job):
    graph = graph_of(*job)
    with persisting(url) as persister:
        persister.initialize()
        yield lambda app_id=None: builder_of(graph, persister, app_id).build()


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


@asynccontextmanager
async def async_round_trip(url, pay):
    async def propose():
        app = await builder().abuild()
        await app.arun(halt_before=["tool"])
        return app.uid

    async def approve(app_id):
        app = await builder(app_id).abuild()
        while await app.astep():
            pass
        return app.state["messages"][-1]["content"]

    async with await async_persister(url) as persister:
        await persister.initialize()
        builder = partial(builder_of, graph_of(1, script.REFUND, pay, script.as_async), persister)
        yield propose, approve


def long_run(url, turns, look):
    with applications(url, turns, {}, look) as application:
        return script.results(application(finish(application()).uid).state["messages"])
