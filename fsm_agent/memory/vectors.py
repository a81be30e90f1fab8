"""Arithmetic on vectors. Outside this file they are bytes: little-endian float32, of length 1 or 0."""

from collections.abc import Iterator
from typing import Any

from fsm_agent.core import data
from fsm_agent.errors import InvalidInput, needs_extra
from fsm_agent.store.sql import Rows

# One model's vectors differ a little between machines and between calls; two models' are about 1.4 apart.
_NOISE = 0.1


def numpy() -> Any:
    with needs_extra("memory", "Memory"):
        import numpy
    return numpy


def normalised(returned: Any, count: int) -> list[bytes]:
    """What an embedder returned for `count` texts."""
    np = numpy()
    returned = list(returned) if isinstance(returned, Iterator) else returned
    try:
        matrix = np.asarray(returned, dtype="f8")
    except (TypeError, ValueError):
        matrix = np.empty(0)
    if matrix.ndim != 2 or len(matrix) != count or not matrix.size or not np.isfinite(matrix).all():
        raise InvalidInput(
            f"the embedder must return a vector of finite numbers for each of the {count} texts, all of one "
            f"length, not {data.brief(returned)}"
        )
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True)
    return [row.tobytes() for row in (matrix / np.where(lengths, lengths, 1)).astype("<f4")]


def alike(one: bytes, other: bytes) -> bool:
    np = numpy()
    return len(one) == len(other) and bool(
        np.linalg.norm(np.frombuffer(one, "<f4") - np.frombuffer(other, "<f4")) < _NOISE
    )


def best(so_far: dict[int, float], rows: Rows, wanted: bytes, limit: int, postgres: bool) -> dict[int, float]:
    """The highest scores by pk, of those so far and of these rows. Of two equals the newer comes first."""
    np = numpy()
    pks, raw = zip(*rows, strict=True)
    matrix = np.frombuffer(b"".join(raw), ">f4" if postgres else "<f4").reshape(len(pks), -1)
    if postgres:  # five words of header, and each number's size before it
        matrix = matrix[:, 6::2].astype("f4")
    # Not `@`: BLAS would start a thread for each core, in every worker.
    scores = np.einsum("ij,j->i", matrix, np.frombuffer(wanted, "<f4"))
    merged = so_far | {pks[at]: float(scores[at]) for at in np.argsort(scores, kind="stable")[-limit:]}
    return dict(sorted(merged.items(), key=lambda each: (-each[1], -each[0]))[:limit])
