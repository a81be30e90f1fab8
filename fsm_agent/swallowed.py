"""Exceptions of users' code that a run outlives. Only `testing.strict` collects them."""

from collections.abc import Callable

# The list is the whole process's, since tools also run in workers and threads that a test did not start.
collectors: list[Callable[[str, BaseException], None]] = []


class Deliberate(Exception):
    """The base of the exceptions with which the library itself reports how a call has ended."""


def report(source: str, error: BaseException) -> None:
    """Hand the error to the innermost `strict` block, if there is one. `source` says what has raised it."""
    for collect in collectors[-1:]:
        collect(source, error)
