"""The same scripted jobs, on each system. A contender's module has two functions.

`round_trip(url, pay)` is a context manager that gives `propose` and `approve`. `propose()` has the model ask
for a refund, and pauses. `approve`, given what that returned, pays and returns the model's answer.

`long_run(url, turns, look)` has the model call the tool `look` that many times, and returns the results as it
reads them back from the database.
"""

from dataclasses import dataclass, field
from importlib import import_module


@dataclass(frozen=True)
class Contender:
    name: str
    module: str
    options: dict = field(default_factory=dict)
    quadratic: bool = False  # it stores the whole conversation again at every step

    @property
    def ours(self):
        return self.module == "ours"

    def do(self, job, *args):
        """A peer is imported only here, in the process that measures it."""
        return getattr(import_module(f"{__name__}.{self.module}"), job)(*args, **self.options)


CONTENDERS = {
    "ours": Contender("fsm-agent", "ours"),
    "ours-async": Contender("fsm-agent, async model", "ours", {"awaited": True}),
    "langgraph": Contender("LangGraph", "langgraph", quadratic=True),
    "langgraph-delta": Contender("LangGraph, DeltaChannel", "langgraph", {"delta": True}),
    "dbos": Contender("DBOS", "dbos"),
    "burr": Contender("Burr", "burr", quadratic=True),
    "floor": Contender("floor", "floor"),
}
