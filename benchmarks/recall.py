"""What `Memory` brings back, and how fast: `recall [facts | latency]`."""

import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager

import numpy
import sqlalchemy

from benchmarks.planted import FACTS, exchanges
from fsm_agent import Agent, ContextWindow, Memory, Orchestrator
from fsm_agent.store.database import Database
from fsm_agent.testing import FunctionModel, say
from tests.support import servers

TARGET = 0.9
USERS = {"many": "a user with 100,000 notes", "few": "another with 1,000"}
# Copied, which is quick. An exact search does the same work whatever the vectors are.
HUNDRED_COPIES = sqlalchemy.text(
    "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 100) "
    "INSERT INTO fsm_agent_memories (tenant, owner, id, embedder, created_at, text, embedding) "
    "SELECT tenant, 'user:many', id || n, embedder, created_at, text, embedding "
    "FROM copies, fsm_agent_memories"
)


def missed(memory):
    """The facts that are not in the request which asks for them. The model never calls `remember`."""
    script = dict(exchanges())
    model = FunctionModel(lambda request: say(script.get(request.messages[-1].content, "Let me see.")))
    agent = Agent("shop", model=model, context=ContextWindow(4000, summarize=False), memory=memory)
    with Orchestrator("sqlite://", agents=[agent]) as fsm:

        def request_for(text):
            run = fsm.start("shop", text, session_id="long", user="kit")
            assert run.state == "done", run.error
            return "\n".join(each.content for each in model.requests.pop().messages)

        for text in script:
            request_for(text)
        return [fact for fact, question in FACTS if fact not in request_for(question)]


def facts():
    print(f"plain truncation: {len(FACTS) - len(missed(None))} of {len(FACTS)} facts reach the request")
    lost = missed(Memory())
    print(f"with Memory: {len(FACTS) - len(lost)} of {len(FACTS)}; missed: {lost}")
    if 1 - len(lost) / len(FACTS) < TARGET:
        sys.exit(f"that is below {TARGET:.0%}")


def random_vectors(texts):
    return [numpy.random.default_rng(list(text.encode())).standard_normal(384) for text in texts]


@contextmanager
def filled(url):
    agent = Agent("a", model=FunctionModel(say), memory=Memory(random_vectors))
    with Orchestrator(url, agents=[agent]) as fsm:
        for n in range(1000):
            fsm.remember("few", f"note {n}")
        with closing(Database(url)) as database:
            database.write(lambda tx: tx.run(HUNDRED_COPIES))
        yield fsm


def time_recall(fsm, label):
    for user, who in USERS.items():
        times = []
        for n in range(9):
            began = time.perf_counter()
            found = fsm.recall(user, wanted := f"note {n * 111}")
            times.append(1000 * (time.perf_counter() - began))
            assert found[0].text == wanted
        print(f"{label}, {who}: {statistics.median(times):.1f} ms ({min(times):.1f} to {max(times):.1f})")


def latency():
    with tempfile.TemporaryDirectory() as folder, filled(f"sqlite:///{folder}/recall.db") as fsm:
        time_recall(fsm, "SQLite")
    programs = servers.pgvector_programs() or sys.exit("for PostgreSQL, run `python3 dev.py pgvector`")
    with servers.postgres_server(programs, fsync="off") as server, filled(server.url()) as fsm:
        server.execute("VACUUM ANALYZE")
        time_recall(fsm, "PostgreSQL with pgvector")
        server.execute("DROP EXTENSION vector")
        time_recall(fsm, "PostgreSQL without")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["latency", "facts"]:
        {"facts": facts, "latency": latency}[part]()
