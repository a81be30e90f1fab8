"""Rewrite the files in this folder and the manual's tables of both machines: `python diagrams/generate.py`.

Two Graphviz releases draw the same DOT differently, so a picture is not compared byte for byte. It carries
the digest of the DOT that it was drawn from, and is stale when that digest is.
"""

import hashlib
import re
import runpy
import struct
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

from fsm_agent.core import call
from fsm_agent.core import lifecycle as run
from fsm_agent.core.machine import StateMachine
from fsm_agent.diagram import Diagram, call_lifecycle, lifecycle
from fsm_agent.values.runs import LIVE, State

ROOT = Path(__file__).resolve().parent.parent
DIAGRAMS = {"lifecycle": lifecycle(), "lifecycle-full": lifecycle(full=True)}
DIAGRAMS |= {"call": call_lifecycle(), "call-full": call_lifecycle(full=True)}
for _example in "expense", "release", "trip", "supervisor", "change":
    DIAGRAMS[_example] = runpy.run_path(str(ROOT / f"examples/{_example}.py"))["workflow"].diagram()

_GENERATED = re.compile(r"(?<=<!-- generated -->\n).*?(?=<!-- end of generated -->)", re.DOTALL)
_PNG_HEADER_BYTES = 33


def tables(machine: StateMachine, name: Callable[..., str], groups: dict[tuple, str]) -> str:
    """Return a machine's rows and guards as Markdown. `groups` names sets of states that many rows share."""

    def code(names: Iterable[str]) -> str:
        return ", ".join(f"`{each}`" for each in names)

    lines = ["| trigger | from | to | guards | when |", "|---|---|---|---|---|"]
    for row in machine.rows:
        sources = groups.get(row.sources) or code(map(name, row.sources))
        dest = f"`{name(row.dest)}`" if row.dest else "the same"
        cells = code(row.triggers.split()), sources, dest, code(row.guards.split()), row.meaning
        lines.append(f"| {' | '.join(cells)} |")
    lines += "", "| guard | holds if |", "|---|---|"
    lines += (f"| `{guard}` | {function.__doc__} |" for guard, function in machine.guards.items())
    return "\n".join(lines) + "\n"


def phases() -> str:
    rows = (f"| `{each.name()}` | {each.__doc__} |\n" for each in call.Phase.__subclasses__())
    return f"| phase | meaning |\n|---|---|\n{''.join(rows)}"


def texts(root: Path) -> dict[str, str]:
    """Return what each text file should hold."""
    groups = {LIVE: "any live state", tuple(State): "any state", run.NOT_RUNNING: "any but `running`"}
    parts = [
        tables(run.MACHINE, str, groups),
        phases(),
        tables(call.MACHINE, lambda phase: phase.name(), {}),
    ]
    page = "docs/lifecycle.md"
    files = {page: _GENERATED.sub(lambda _: parts.pop(0), (root / page).read_text(encoding="utf-8"))}
    for name, diagram in DIAGRAMS.items():
        files |= {f"diagrams/{name}.dot": diagram.dot(), f"diagrams/{name}.mmd": diagram.mermaid()}
    return files


def stamp(diagram: Diagram) -> bytes:
    return b"drawn from DOT with sha256 " + hashlib.sha256(diagram.dot().encode()).hexdigest().encode()


def with_comment(png: bytes, comment: bytes) -> bytes:
    body = b"Comment\0" + comment
    chunk = struct.pack(">I", len(body)) + b"tEXt" + body + struct.pack(">I", zlib.crc32(b"tEXt" + body))
    return png[:_PNG_HEADER_BYTES] + chunk + png[_PNG_HEADER_BYTES:]


def stale(root: Path = ROOT) -> list[str]:
    """The files that `write` has to be run for."""

    def read(path: str) -> bytes:
        return (root / path).read_bytes() if (root / path).exists() else b""

    found = [
        path for path, text in texts(root).items() if read(path).splitlines() != text.encode().splitlines()
    ]
    for name, diagram in DIAGRAMS.items():
        pictures = (f"diagrams/{name}.svg", f"diagrams/{name}.png")
        found += [path for path in pictures if stamp(diagram) not in read(path)]
    return found


def write(root: Path = ROOT) -> None:
    files = {path: text.encode() for path, text in texts(root).items()}
    outdated = {Path(path).stem for path in stale(root)}
    for name, diagram in DIAGRAMS.items():
        if name not in outdated:  # another Graphviz would change its pictures for nothing
            continue
        files[f"diagrams/{name}.svg"] = diagram.svg().encode() + b"<!-- " + stamp(diagram) + b" -->\n"
        files[f"diagrams/{name}.png"] = with_comment(diagram.png(), stamp(diagram))
    for path, content in files.items():
        (root / path).write_bytes(content)


if __name__ == "__main__":
    write()
