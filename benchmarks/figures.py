"""What a job reports, and how samples are taken so that they compare."""

import time
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    samples: list[float]

    @property
    def median(self):
        return median(self.samples)


def ratio(name, above, below):
    """Round by round, since a round's samples share their noise. One that ran once has the first round."""
    return Figure(name, "x", [a / b for a, b in zip(above, below, strict=False)])


def interleaved(samplers, rounds, *, warm_up=True):
    """A list of samples for each name. The samplers take turns, and each round another goes first."""
    names, samples = list(samplers), {name: [] for name in samplers}
    for index in range(warm_up + rounds):
        first = index % len(names)
        for name in names[first:] + names[:first]:
            samples[name].append(samplers[name]())
    return {name: each[warm_up:] for name, each in samples.items()}


def timed(function, *args, **options):
    """Milliseconds, and the result."""
    began = time.perf_counter()
    result = function(*args, **options)
    return (time.perf_counter() - began) * 1000, result
