"""How much each job does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sizes:
    rounds: int = 15  # of a job whose round takes a moment
    long_rounds: int = 3  # of one whose round takes seconds
    batch: int = 20  # round trips, or operations on a backlog, in a round
    turns: int = 1000
    window: int = 40  # the turns whose median is the cost of one
    backlogs: tuple[int, int] = (1000, 1_000_000)
    page: int = 50
    paused: int = 10_000
    runs: int = 1000
    model_seconds: float = 1
    workers: tuple[int, ...] = (1, 2, 4)


FULL = Sizes()
QUICK = Sizes(
    rounds=1,
    long_rounds=1,
    batch=3,
    turns=40,
    window=10,
    backlogs=(10, 100),
    page=5,
    paused=40,
    runs=12,
    model_seconds=0.05,
    workers=(1, 2),
)
