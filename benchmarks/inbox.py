"""What the inbox's first page costs with few pending actions, and with many.

Each database has copies of two real paused runs, made by bulk SQL: one that anyone may approve, and one that
needs the role `finance`. They alternate, so a person with no role must pass over every second action.
"""

import argparse
import re
import statistics
import tempfile
import time
from contextlib import ExitStack
from decimal import Decimal

import httpx2
from sqlalchemy import create_engine, make_url, text

from fsm_agent import Agent, Approval, Orchestrator, tool
from fsm_agent.http import create_app
from fsm_agent.store import journal, tables
from fsm_agent.testing import FunctionModel, call, say, together
from tests.support import servers
from tests.support.web import by_header, served, signed

PEOPLE = {"no role": signed("dana"), "finance": signed("lee", "finance")}


@tool(approval=Approval(roles=["finance"]))
def pay(payee: str, amount: Decimal) -> str:
    return "paid"


@tool(approval=True)
def refund(payee: str, amount: Decimal) -> str:
    return "refunded"


def reply(request):
    return together(say("It is due."), call(request.messages[0].content, payee="Ann", amount="900.00"))


def fill(fsm, url, size):
    """Copy `n` of a row has its keys moved up by `2 * n`, and `n` added to its ids, also inside its JSON."""
    runs = [fsm.start("accounts", name) for name in ("refund", "pay")]
    ids = [each for run in runs for each in (run.id, run.pending[0].id)]
    steps = {"pk": 2, "run_pk": 2, "action_pk": 2}

    def copied(table, column):
        if column.name in steps:
            step = steps[column.name] * (journal.LAST_VERSION + 1 if table is tables.journal else 1)
            return f"{column.name} + CAST(n AS BIGINT) * {step}"
        value = f'"{column.name}"'
        for each in ids if column.name in ("id", "action_id", "head", "data", "payload") else ():
            value = f"replace({value}, '{each}', '{each}-' || n)"
        return value

    address = make_url(url)
    engine = create_engine(address.set(drivername="postgresql+psycopg") if address.host else address)
    numbers = (
        f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {size // 2 - 1})"
    )
    with engine.begin() as db:
        for table in tables.runs, tables.journal, tables.actions, tables.audience:
            names = ", ".join(f'"{column.name}"' for column in table.c)
            values = ", ".join(copied(table, column) for column in table.c)
            db.execute(
                text(
                    f"INSERT INTO {table.name} ({names}) {numbers} SELECT {values} FROM copies, {table.name}"
                )
            )
        assert db.scalar(text(f"SELECT count(*) FROM {tables.actions.name} WHERE status = 'pending'")) == size
        if address.host:  # as autovacuum would. Nothing analyses a SQLite file
            db.execute(text("ANALYZE"))
    engine.dispose()


def measure(kind, urls, requests):
    """The sizes take turns, so that a busy moment on the machine falls on both.

    Each request has a new connection. On one that is kept, a delayed ACK can add 40 ms to either size.
    """
    with ExitStack() as stack:
        clients = {}
        for size, url in urls.items():
            agent = Agent("accounts", model=FunctionModel(reply), tools=[pay, refund])
            fsm = stack.enter_context(Orchestrator(url, agents=[agent]))
            fill(fsm, url, size)
            root = stack.enter_context(served(create_app(fsm, by_header)))
            clients[size] = stack.enter_context(httpx2.Client(base_url=root, trust_env=False))
        for who, headers in PEOPLE.items():
            times = {size: [] for size in urls}
            for _ in range(requests + 10):
                for size, client in clients.items():
                    began = time.perf_counter()
                    page = client.get("/", headers=headers | {"connection": "close"})
                    times[size].append(1000 * (time.perf_counter() - began))
                    assert len(re.findall('href="/actions/', page.text)) == 25, page.text
            few, many = (statistics.median(each[10:]) for each in times.values())
            print(f"| {kind} | {who} | {few:.1f} | {many:.1f} | {many / few:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--many", type=int, default=100_000, help="an even number above 100")
    parser.add_argument("--requests", type=int, default=100)
    options = parser.parse_args()
    sizes = 100, options.many
    print(f"| database | person | ms with 100 | ms with {options.many:,} | ratio |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", {size: f"sqlite:///{folder}/{size}.db" for size in sizes}, options.requests)
    if not servers.postgres_programs():
        return print("PostgreSQL is missing: install it, say with `apt-get install postgresql`")
    with servers.postgres_server(fsync="off") as server, server.database() as few, server.database() as many:
        measure("PostgreSQL", dict(zip(sizes, (few, many), strict=True)), options.requests)


if __name__ == "__main__":
    main()
