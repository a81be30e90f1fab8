"""The `db rekey` command."""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Annotated

import typer

from fsm_agent.cli import terminal
from fsm_agent.cli.target import App, Db, Target

_LINE_EVERY = 5  # Where stderr is no terminal, progress is a line after this many seconds.


def rekey(
    context: typer.Context,
    new_data_key: Annotated[
        bool, typer.Option("--new-data-key", help="Rewrite every row under a new data key, after a leak.")
    ] = False,
    no_vacuum: Annotated[
        bool, typer.Option("--no-vacuum", help="Leave the old text in an SQLite file's free space.")
    ] = False,
    app: App = None,
    db: Db = None,
) -> None:
    """Encrypt what is plain, and move to the newest encryption key. Workers may go on."""
    with Target.of(context, app, db).open() as fsm, ExitStack() as stack:
        count = fsm.rekey(new_data_key=new_data_key, vacuum=not no_vacuum, progress=_Progress(stack))
    terminal.say(f"Rewrote {count} values. All content is encrypted, and needs only the newest key.")


class _Progress:
    """Shows a bar once the total is known, or in a log a line now and then."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack, self._next_line = stack, 0.0
        self._bar: Callable[[int], None] | None = None

    def __call__(self, done: int, total: int) -> None:
        self._bar = self._bar or self._stack.enter_context(terminal.progress("Encrypting", lambda: total))
        self._bar(done)
        if not sys.stderr.isatty() and time.monotonic() >= self._next_line:
            self._next_line = time.monotonic() + _LINE_EVERY
            terminal.say(f"Encrypting: {done} of {total}", stderr=True)
