"""The bare driver making as many durable commits as we do, of two statements each."""

from contextlib import contextmanager

from benchmarks.contenders.script import ANSWER, REFUND
from benchmarks.databases import connect, is_sqlite


@contextmanager
def committer(url):
    append = f"INSERT INTO log VALUES ({'?' if is_sqlite(url) else '%s'})"
    with connect(url) as connection:
        connection.execute("CREATE TABLE head AS SELECT 0 AS version")
        connection.execute("CREATE TABLE log (line TEXT)")
        connection.commit()

        def commit(line):
            connection.execute("UPDATE head SET version = version + 1")
            connection.execute(append, [line])
            connection.commit()

        yield commit


@contextmanager
def round_trip(url, pay):
    with committer(url) as commit:

        def propose():
            commit("start")
            commit("pause")

        def approve(_):
            commit("approve")
            commit(pay(**REFUND))
            commit(ANSWER)
            return ANSWER

        yield propose, approve


def long_run(url, turns, look):
    with committer(url) as commit:
        for _ in range(turns):
            commit("call")
            commit(look())
    with connect(url) as connection:
        return [line for (line,) in connection.execute("SELECT line FROM log WHERE line != 'call'")]
