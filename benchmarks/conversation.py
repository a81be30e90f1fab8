"""What a long conversation costs, and how the default token estimate compares with a real tokenizer."""

import argparse
import base64
import json
import random
import statistics
import subprocess
import tempfile
import textwrap
import time
import uuid
from itertools import pairwise
from pathlib import Path
from pydoc_data.topics import topics

from fsm_agent import Agent, ContextWindow, Orchestrator
from fsm_agent.testing import call, say
from fsm_agent.window.sizes import estimate

CACHE = Path(__file__).resolve().parents[1] / ".cache"
TURNS, MARKS, AROUND = 1000, (100, 500, 950), 50
TEXT = "The parcel left the warehouse on Monday and should arrive this week. " * 3


class Model:
    """It answers at once, so the time between two of its turns is the library's."""

    def __init__(self, calls):
        self.calls, self.times = calls, []

    def complete(self, request):
        if not request.tools:
            return say(TEXT * 4)
        self.times.append(time.perf_counter())
        return call("lookup") if request.turn < self.calls else say(TEXT)


def lookup() -> str:
    return TEXT


def converse(runs, calls):
    """The mean milliseconds of a turn around each mark, with the summaries among those turns."""
    model = Model(calls)
    agent = Agent("chat", model=model, tools=[lookup], context=ContextWindow(4000), max_turns=calls + 1)
    with (
        tempfile.TemporaryDirectory() as folder,
        Orchestrator(f"sqlite:///{folder}/db", agents=[agent]) as fsm,
    ):
        for _ in range(runs):
            assert fsm.start("chat", TEXT, session_id="s").state == "done"
    spans = [1000 * (end - start) for start, end in pairwise(model.times)]
    return [statistics.mean(spans[mark - AROUND : mark + AROUND]) for mark in MARKS]


def turns():
    print("ms a turn, around turn", *MARKS)
    for name, shape in {"runs of a session": (TURNS + 1, 0), "tool calls of a run": (1, TURNS)}.items():
        rounds = [converse(*shape) for _ in range(3)]
        print(f"{name:20}", *(f"{statistics.median(each):6.2f}" for each in zip(*rounds, strict=True)))


def samples():
    chance = random.Random(0)
    orders = [
        {"id": 1000 + index, "status": "shipped", "total": chance.randrange(10**5) / 100, "at": "2026-03-14"}
        for index in range(40)
    ]
    return {
        "prose": topics["objects"],
        "code": Path(textwrap.__file__).read_text(encoding="utf-8"),
        "JSON": json.dumps(orders, separators=(",", ":")),
        "digits": " ".join(str(chance.randrange(10**6)) for _ in range(300)),
        "UUIDs": " ".join(str(uuid.UUID(int=chance.getrandbits(128))) for _ in range(50)),
        "base64": base64.b64encode(chance.randbytes(1500)).decode(),
        "Chinese": "您好，我上周订购的咖啡机今天到了，但是外壳已经破裂，无法正常使用。"  # noqa: RUF001
        "请问可以退款或者换货吗？我希望尽快得到答复，谢谢。",  # noqa: RUF001
    }


def tokens():
    """Needs what `python3 dev.py real-model` installs."""
    command = [
        CACHE / "llama/bin/llama-tokenize",
        "-m",
        *CACHE.glob("*.gguf"),
        "--stdin",
        "--ids",
        "--no-escape",
    ]
    print("text     real  estimate  ratio")
    for name, text in samples().items():
        done = subprocess.run(command, input=text.encode(), capture_output=True, check=True)
        real = len(json.loads(done.stdout.splitlines()[-1]))
        print(f"{name:8}{real:5}{estimate(text):10}{estimate(text) / real:7.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tokens", action="store_true", help="compare the estimate, and time nothing")
    tokens() if parser.parse_args().tokens else turns()
