"""The bare driver making the same number of durable commits, of two statements each."""

import sqlite3
from contextlib import closing, contextmanager


@contextmanager
def committer(url):
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE head (version INTEGER); CREATE TABLE log (line TEXT); INSERT INTO head VALUES (0)"
        )

        def commit(line):
            connection.execute("UPDATE head SET version = version + 1")
            connection.execute("INSERT INTO log VALUES (?)", [line])
            connection.commit()

        yield commit


@contextmanager
def round_trip(url, pay):
    with committer(url) as commit:

        def once():
            for line in "start", "pause", "approve":
                commit(line)
            commit(pay("1042", 30))
            commit("finish")
            return "Refunded."

        yield once
