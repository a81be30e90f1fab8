"""What totals of usage cost. The calls are spread over a year, 10 agents, 1,000 users and 20 teams."""

import argparse
from datetime import UTC, datetime, timedelta
from statistics import median

from benchmarks import databases
from benchmarks.figures import timed
from benchmarks.labels import execute
from fsm_agent import Orchestrator
from fsm_agent.store import tables

END, YEAR = datetime(2030, 1, 1, tzinfo=UTC), timedelta(days=360)
PERIODS = {"30 days": END - timedelta(days=30), "all": None}
GROUPS = "agent", "user", "day", "team"


def fill(url, count):
    numbers = f"WITH RECURSIVE calls(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM calls WHERE n < {count})"
    at = f"{(END - YEAR).timestamp()} + n * {YEAR.total_seconds() / count}"
    names = """'agent ' || (n % 10), 'user ' || (n % 1000), '{"team":"' || (n % 20) || '"}'"""
    values = f"'', {at}, n, 1, {names}, 900, 40, 0, 3300000000, 0"
    execute(url, f"INSERT INTO {tables.usage} {numbers} SELECT {values} FROM calls", "ANALYZE")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=1_000_000)
    count = parser.parse_args().calls
    print(f"| database | period | {' | '.join(f'ms by {each}' for each in GROUPS)} |\n" + "|---" * 6 + "|")
    for kind, start in databases.KINDS.items():
        with start() as server, server.database() as url, Orchestrator(url) as fsm:
            fill(url, count)
            assert sum(each.input_tokens for each in fsm.usage().values()) == 900 * count
            for period, since in PERIODS.items():
                times = ([timed(fsm.usage, group_by=x, since=since)[0] for _ in range(3)] for x in GROUPS)
                print(f"| {kind} | {period} | {' | '.join(f'{median(x):.0f}' for x in times)} |", flush=True)


if __name__ == "__main__":
    main()
