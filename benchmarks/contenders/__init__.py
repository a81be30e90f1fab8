"""The same scripted jobs, on each system. A contender's module has up to three functions.

`round_trip(url, pay)` is a context manager that gives `propose` and `approve`. `propose()` has the model ask
for a refund, and pauses. `approve`, given what that returned, pays and returns the model's answer.

`async_round_trip(url, pay)` is the same for a caller on an event loop: the context manager, `propose` and
`approve` are async.

`long_run(url, turns, look)` has the model call the tool `look` that many times, and returns the results as it
reads them back from the database. Only contenders with a sync caller do this job.
"""

from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

TEMPORAL_PROGRAM = Path(__file__).resolve().parents[2] / ".cache/temporal/bin/temporal"


@dataclass(frozen=True)
class Contender:
    name: str
    module: str
    options: dict = field(default_factory=dict)
    on_loop: bool = False  # its caller is async
    sqlite_only: bool = False

    @property
    def ours(self):
        return self.module == "ours"

    def do(self, job, *args):
        """A peer is imported only here, in the process that measures it."""
        return getattr(import_module(f"{__name__}.{self.module}"), job)(*args, **self.options)


# Our model is async, as every provider's is, unless the name says otherwise.
OURS = Contender("Orchestrator", "ours", {"awaited": True})
OURS_WITH_SYNC_MODEL = Contender("Orchestrator, sync model", "ours")
OURS_ON_LOOP = Contender("AsyncOrchestrator", "ours", on_loop=True)

CONTENDERS = {
    "ours": OURS,
    "ours-sync-model": OURS_WITH_SYNC_MODEL,
    "langgraph": Contender("LangGraph", "langgraph"),
    "langgraph-delta": Contender("LangGraph, DeltaChannel", "langgraph", {"delta": True}),
    "dbos": Contender("DBOS", "dbos"),
    "burr": Contender("Burr", "burr"),
    "floor": Contender("floor", "floor"),
    "ours-async": OURS_ON_LOOP,
    "langgraph-async": Contender("LangGraph, async", "langgraph", on_loop=True),
    "dbos-async": Contender("DBOS, async", "dbos", on_loop=True),
    "burr-async": Contender("Burr, async", "burr", on_loop=True),
    "temporal": Contender("Temporal, dev server", "temporal", on_loop=True, sqlite_only=True),
}
