"""An agent that refunds the order which it is given, for tests of how runs are hosted."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from fsm_agent import Agent, tool
from fsm_agent.testing import FunctionModel, call, say
from tests.support.servers import running, wait_until


def desk(pay=lambda order: None, name="desk", **options):
    @tool(**options)
    def refund(order: str) -> str:
        pay(order)
        return f"refunded {order}"

    def reply(request):
        last = request.messages[-1].content
        return say(last) if request.turn else call("refund", order=last)

    return Agent(name, model=FunctionModel(reply), tools=[refund])


def pay_by_file(order):
    """For another process. It notes the order in `ledger`, then stays in the tool while `hold` exists."""
    with open("ledger", "a") as ledger:
        ledger.write(f"{order}\n")
    wait_until(lambda: not Path("hold").exists())


def ledger(folder):
    return (folder / "ledger").read_text().split() if (folder / "ledger").exists() else []


def python(folder, *arguments, **options):
    """Python in `folder`, able to import this module."""
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    return running([sys.executable, *arguments], cwd=folder, env=environment, **options)


def reaches(fsm, run_id, state):
    return wait_until(lambda: (run := fsm.get(run_id)).state == state and run, f"{run_id} to be {state}")


@contextmanager
def working(fsm, **options):
    """A worker in a thread. The orchestrator is closed with the block."""
    thread = Thread(target=fsm.work, kwargs=options, daemon=True)
    thread.start()
    with fsm:
        yield
    thread.join()
