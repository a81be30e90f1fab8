"""Filling a database with paused runs, by SQL that copies a real one.

It takes the tables and columns as it finds them. Ids are replaced wherever they occur in text, and a key
(`pk` or `*_pk`) goes up from copy to copy by as much as it did from one real run to the next.
"""

import os

from benchmarks.contenders.ours import AGENT
from benchmarks.contenders.script import QUESTION
from benchmarks.databases import connect, is_sqlite
from fsm_agent import Orchestrator
from fsm_agent.store.tables import metadata, runs

_TABLES = metadata.sorted_tables


def fill(url, agent, count, wanted):
    """Make `count` paused runs, and return the ids of `wanted` of their actions, picked at random.

    PostgreSQL's sequences stay behind, so no more runs can be started afterwards.
    """

    def pause():
        with Orchestrator(url, agents=[agent]) as fsm:
            return fsm.start(AGENT, QUESTION)

    original, sqlite = pause(), is_sqlite(url)
    with connect(url) as connection:
        for table in _TABLES:
            connection.execute(f"CREATE TABLE original_{table} AS SELECT * FROM {table}")
        connection.commit()
    pause()
    # A new connection: SQLite would keep the old one's stale pages as it leaves WAL mode.
    with connect(url) as connection:
        run = connection.execute
        if sqlite:
            connection.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")
        new_id = "lower(hex(randomblob(16)))" if sqlite else "md5(random()::text)"
        run(
            "CREATE TEMP TABLE copies AS WITH RECURSIVE numbers (n) AS "
            f"(SELECT CAST(2 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < {count - 1}) "
            f"SELECT n, {new_id} AS run_id, {new_id} AS action_id FROM numbers"
        )
        for table in _TABLES:
            if not sqlite:  # so that `copies` is the outer loop, and a run's rows lie together
                run(f"ANALYZE original_{table}")
            names = ", ".join(f'"{column.name}"' for column in table.c)
            values = ", ".join(_copied(run, column, original) for column in table.c)
            run(f"INSERT INTO {table} ({names}) SELECT {values} FROM copies CROSS JOIN original_{table} o")
            run(f"DROP TABLE original_{table}")
        assert run(f"SELECT count(*) FROM {runs}").fetchone() == (count,)
        picked = [each for (each,) in run(f"SELECT action_id FROM copies ORDER BY run_id LIMIT {wanted}")]
        connection.commit()
        if not sqlite:  # what the server would soon do by itself, in the middle of the measurement
            connection.autocommit = True
            run("VACUUM ANALYZE")
            run("CHECKPOINT")
    os.sync()
    return picked


def _copied(run, column, original):
    value = f'o."{column.name}"'
    if column.name == "pk" or column.name.endswith("_pk"):
        first, second = (
            run(f"SELECT coalesce(max({value}), 0) FROM {table} o").fetchone()[0]
            for table in (f"original_{column.table}", column.table)
        )
        return f"{value} + copies.n * {second - first}"
    if column.type.python_type is str:
        value = f"replace({value}, '{original.id}', copies.run_id)"
        return f"replace({value}, '{original.pending[0].id}', copies.action_id)"
    return value
