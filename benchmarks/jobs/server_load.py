"""What approval round trips ask of PostgreSQL, as the server counts it: to work out its limit on paper.

Statements include BEGIN and COMMIT, and several that are sent as one text count once. Commits are those that
wrote. The WAL has few whole pages here; a large database adds one for each page that is first touched after a
checkpoint.
"""

import re

from benchmarks.contenders import ours
from benchmarks.contenders.script import QUESTION
from benchmarks.databases import scalar, stored_bytes
from benchmarks.figures import Figure
from fsm_agent import Orchestrator
from fsm_agent.store.tables import metadata


def in_the_caller(fsm, count):
    for _ in range(count):
        fsm.approve(fsm.start(ours.AGENT, QUESTION).pending[0].id, by="dana")


def by_a_worker(fsm, count):
    ours.store_runs(fsm, count)
    fsm.work(until_idle=True)
    for action in fsm.pending():
        fsm.approve(action.id, by="dana", drive=False)
    fsm.work(until_idle=True)


def counters(server, url):
    sums = (f"(SELECT coalesce(sum(pg_column_size(t.*)), 0) FROM {name} t)" for name in metadata.tables)
    return {
        "statements": len(
            re.findall(rb"LOG:  (?:statement:|execute )", (server.folder / "log").read_bytes())
        ),
        "commits": int(scalar(url, "SELECT pg_snapshot_xmax(pg_current_snapshot())::text")),
        "WAL bytes": int(scalar(url, "SELECT pg_current_wal_insert_lsn() - '0/0'")),
        "bytes of live rows": scalar(url, f"SELECT {' + '.join(sums)}"),
        "bytes on disk": stored_bytes(url),
    }


def measure(bench):
    count = bench.sizes.rounds * bench.sizes.batch
    for way, trips in {"in the caller": in_the_caller, "by a worker": by_a_worker}.items():
        with (
            bench.server.database() as url,
            Orchestrator(f"{url}?options=-clog_statement%3Dall", agents=[ours.refunder()]) as fsm,
        ):
            trips(fsm, 1)
            before = counters(bench.server, url)
            trips(fsm, count)
            after = counters(bench.server, url)
            ours.check_done(fsm, count + 1)
            transitions = len(fsm.history(fsm.runs(limit=1)[0].id))
        assert after["statements"] > before["statements"], "the server's log shows no statements"
        yield Figure(f"{way}: transitions in a round trip", "", [transitions])
        for name in before:
            each = (after[name] - before[name]) / count
            yield Figure(f"{way}: {name} for a round trip", "", [each])
            yield Figure(f"{way}: {name} for a transition", "", [each / transitions])
