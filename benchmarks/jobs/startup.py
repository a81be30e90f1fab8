"""Imports and `--help`, each in a new process with its bytecode cached."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.figures import Figure, interleaved, ratio, timed

BASELINE = "import sqlmodel"
IMPORTS = BASELINE, "import fsm_agent", "from fsm_agent import Orchestrator"
COMMANDS = {code: [sys.executable, "-c", code] for code in IMPORTS} | {
    "fsm-agent --help": [Path(sys.executable).with_name("fsm-agent"), "--help"]
}


def sample(command):
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # the round that warms up writes it
    return timed(subprocess.run, command, env=env, stdout=subprocess.DEVNULL, check=True)[0]


def measure(bench):
    times = interleaved({name: partial(sample, each) for name, each in COMMANDS.items()}, bench.sizes.rounds)
    for name, samples in times.items():
        yield Figure(name, "ms", samples)
    baseline = times.pop(BASELINE)
    for name, samples in times.items():
        yield ratio(f"{name} / {BASELINE}", samples, baseline)
