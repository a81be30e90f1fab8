"""DOT to a picture, with whichever Graphviz this machine has."""

import shutil
import subprocess
from typing import Literal

from fsm_agent.errors import FsmAgentError, needs_extra

_OPTIONS = {"svg": [], "png": ["-Gdpi=144"]}


def render(dot: str, kind: Literal["svg", "png"]) -> bytes:
    if program := shutil.which("dot"):
        done = subprocess.run(
            [program, f"-T{kind}", *_OPTIONS[kind]], input=dot.encode(), capture_output=True
        )
        if done.returncode:
            said = " ".join(done.stderr.decode(errors="replace").split())
            raise FsmAgentError(f"{program} could not draw the diagram as {kind}: {said}")
        return done.stdout
    with needs_extra("render", "Drawing a picture without Graphviz's `dot` program"):
        import pygraphviz
    return bytes(pygraphviz.AGraph(string=dot).draw(format=kind, prog="dot", args=" ".join(_OPTIONS[kind])))
