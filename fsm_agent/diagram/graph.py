"""What a diagram shows, in no format's syntax. Every string here is plain text; the writers escape it."""

from dataclasses import dataclass
from enum import Enum, auto

# Diagrams have no background. These have a contrast of about 4.3 with both a white and a near-black page.
INK = "#717b87"
ACCENT = "#2b74e8"


class Tone(Enum):
    """What a node stands for. The value is its fill, dark enough to carry white text."""

    WAITING = "#52658a"
    WORKING = "#2563eb"
    ATTENTION = "#b8590a"
    GOOD = "#15803d"
    BAD = "#c62f3b"
    NEUTRAL = "#666b73"


class Kind(Enum):
    """What an arrow stands for. The value is its colour."""

    PLAIN = INK
    GATE = "#c2620c"
    REJECT = "#dc4450"
    UNDO = "#9560e8"


class Mark(Enum):
    """How a part relates to the path that one run has taken."""

    NONE = auto()
    UNTAKEN = auto()
    TAKEN = auto()
    CURRENT = auto()


@dataclass(frozen=True)
class Node:
    """`name` is the node's identity, and its label unless it has a `title`. `notes` are smaller lines below.

    A node whose title is empty is a bar, at which arrows fork or join.
    """

    name: str
    notes: tuple[str, ...] = ()
    tone: Tone = Tone.NEUTRAL
    mark: Mark = Mark.NONE
    title: str | None = None

    @property
    def label(self) -> str:
        return self.name if self.title is None else self.title


@dataclass(frozen=True)
class Edge:
    """An arrow between two nodes, by name. With no `source` it comes from the entry dot."""

    source: str | None
    dest: str
    lines: tuple[str, ...]
    mark: Mark = Mark.NONE
    kind: Kind = Kind.PLAIN

    @property
    def colour(self) -> str:
        return {Mark.TAKEN: ACCENT, Mark.UNTAKEN: INK}.get(self.mark, self.kind.value)

    @property
    def bold(self) -> bool:
        return self.mark is Mark.TAKEN or (self.mark is Mark.NONE and self.kind is Kind.GATE)

    @property
    def dashed(self) -> bool:
        return self.mark is Mark.UNTAKEN or (self.mark is Mark.NONE and self.kind in (Kind.REJECT, Kind.UNDO))


@dataclass(frozen=True)
class Graph:
    """`rows` asks for nodes to be laid out in these rows, with None for the entry dot. It is only a hint."""

    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    caption: tuple[str, ...] = ()
    rows: tuple[tuple[str | None, ...], ...] = ()

    def ids(self, part: int) -> dict[str | None, str]:
        """Return an identifier for each node. A name such as `end` or `a:b` would confuse a parser."""
        prefix = f"p{part}" if part else ""
        ids: dict[str | None, str] = {node.name: f"{prefix}n{at}" for at, node in enumerate(self.nodes)}
        if any(edge.source is None for edge in self.edges):
            ids[None] = f"{prefix}entry"
        return ids


def counted(name: str, times: int) -> str:
    """Return the label of an arrow that a run has taken this many times."""
    return name if times == 1 else f"{name} ({times})"
