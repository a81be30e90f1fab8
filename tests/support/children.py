"""Real processes that start in milliseconds, and a ledger that outlives them."""

import json
import logging
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from logging.handlers import BufferingHandler

from fsm_agent import ActionClosed, InvalidTransition, NotAllowed

context = multiprocessing.get_context("forkserver")
context.set_forkserver_preload(["tests.support.preload"])


class Child:
    """`function(*args)` in a new process. Both must pickle. Leaving the block kills it."""

    def __init__(self, function, *args):
        self._answers, answer = context.Pipe(duplex=False)
        self.process = context.Process(target=_answer, args=(answer, function, args), daemon=True)
        self.process.start()
        answer.close()

    def result(self):
        """What the function returned, or None if a signal killed the process."""
        value = None
        with suppress(EOFError):
            value, failure = self._answers.recv()
            assert not failure, f"the child process failed:\n{failure}"
        self.process.join()
        return value

    def ended(self):
        return self._answers.poll()

    def wake(self):
        """Send SIGCONT until it answers, in case it has yet to stop."""
        while not self._answers.poll(0.005):
            with suppress(ProcessLookupError):
                os.kill(self.process.pid, signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self.process.join()
        self._answers.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def _answer(pipe, function, args):
    try:
        pipe.send((function(*args), None))
    except BaseException:
        pipe.send((None, traceback.format_exc()))


def in_child(function, *args):
    with Child(function, *args) as child:
        return child.result()


def side_by_side(*functions):
    """The results of functions that run in a process each, and get one barrier to meet at."""
    barrier = context.Barrier(len(functions), timeout=60)
    with ExitStack() as stack:
        children = [stack.enter_context(Child(function, barrier)) for function in functions]
        return [child.result() for child in children]


RUNS = [f"run-{number}" for number in range(12)]
_meetings = []


@dataclass
class Racer:
    """A command `(fsm, run_id)`. It meets the others before it starts or, with `inside`, at its `meet()`."""

    command: Callable
    inside: bool = False
    days_later: float = 0

    def __call__(self, world, agents, barrier):
        """For each run, whether the command was accepted."""
        # A worker or a driver that loses a deadlock only logs it, and tries again.
        logging.getLogger("fsm_agent").addHandler(warnings := BufferingHandler(10_000))
        accepted = []
        with world.open(agents(), days_later=self.days_later) as fsm:
            for run_id in RUNS:
                _meetings.append(barrier)
                if not self.inside:
                    meet()
                try:
                    self.command(fsm, run_id)
                    accepted.append(True)
                except (ActionClosed, InvalidTransition, NotAllowed):
                    accepted.append(False)
        assert not [record.getMessage() for record in warnings.buffer]
        return accepted


def meet():
    """Wait for the other racers, unless this process has met them for this run or is not racing."""
    if _meetings:
        _meetings.pop().wait()


def race(world, agents, *commands):
    """For each run, which of the commands were accepted. Each process makes its own `agents()`."""
    racers = [each if isinstance(each, Racer) else Racer(each) for each in commands]
    results = side_by_side(*(partial(racer, world, agents) for racer in racers))
    return dict(zip(RUNS, zip(*results, strict=True), strict=True))


class Ledger:
    """What happened outside the database. An entry is one appending write, so a kill cannot tear it."""

    def __init__(self, path):
        self.path = path
        path.touch()

    def add(self, run_id, what, value=None):
        with self.path.open("ab", buffering=0) as file:
            file.write(json.dumps([run_id, what, value]).encode() + b"\n")

    def entries(self, run_id=None):
        """(run id, what, value), in order."""
        start = "" if run_id is None else f"[{json.dumps(run_id)},"
        *lines, _unfinished = self.path.read_text().split("\n")
        return [json.loads(line) for line in lines if line.startswith(start)]

    def values(self, run_id, what):
        return [value for _, each, value in self.entries(run_id) if each == what]
