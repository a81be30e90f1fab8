"""The `fsm-agent` command.

`--help` has to be quick, so nothing here imports pydantic or the store until a command runs.
"""

import io
import sys
from collections.abc import Callable, Sequence
from functools import cache

import typer

from fsm_agent.cli import (
    attachments,
    audit,
    calls,
    check,
    decisions,
    demo,
    gateway,
    grants,
    keys,
    operations,
    queries,
    runs,
    schedules,
    seals,
    server,
    snapshots,
    terminal,
    usage,
)
from fsm_agent.cli.target import App, Db, Target, Tenant
from fsm_agent.errors import FsmAgentError

_PANELS: dict[str, list[Callable[..., None]]] = {
    "Try it": [demo.demo],
    "Runs": [
        runs.start,
        runs.steer,
        runs.follow_up,
        runs.signal,
        runs.cancel,
        runs.retry,
        runs.move,
        runs.drive,
    ],
    "Calls without an agent": [calls.submit, calls.outcome],
    "Decisions": [
        queries.pending,
        decisions.approve,
        decisions.reject,
        decisions.answer,
        decisions.resolve,
        decisions.decide_many,
    ],
    "Standing approvals": [grants.grant, grants.grants, grants.revoke],
    "Reading": [queries.runs, queries.actions, queries.show, queries.history, queries.diagram],
    "Files": [attachments.files, attachments.file],
    "Assurance": [check.check, audit.audit, seals.seal, seals.verify, seals.export_evidence],
    "Snapshots": [
        snapshots.export,
        snapshots.import_,
        snapshots.fork,
        snapshots.rewind,
        snapshots.hold,
        snapshots.unhold,
        snapshots.diff,
    ],
    "Operations": [
        server.serve,
        gateway.gateway,
        operations.worker,
        usage.usage,
        usage.tenants,
        schedules.schedules,
        keys.keygen,
        operations.gc,
        operations.delete_session,
        operations.delete_user,
    ],
}

cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for _panel, _commands in _PANELS.items():
    for _command in _commands:
        _name = _command.__name__.rstrip("_").replace("_", "-")
        cli.command(_name, rich_help_panel=_panel)(_command)
cli.add_typer(operations.db, name="db", rich_help_panel="Operations")


@cli.callback()
def _root(context: typer.Context, app: App = None, db: Db = None, tenant: Tenant = None) -> None:
    """Durable AI agents with approvals. Any unique prefix of an id will do for the id."""
    context.obj = Target(app, db, tenant)


@cache
def _built() -> Callable[..., int | None]:
    """Return the command. Typer would build it anew for each call, which takes longer than most commands."""
    return typer.main.get_command(cli)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        with keys.naming_the_variable():
            return int(_built()(words or ["--help"], prog_name="fsm-agent", standalone_mode=False) or 0)
    except typer.Abort:
        return 130
    except (FsmAgentError, OSError) as error:
        terminal.error(str(error))
        return 1
    except Exception as error:
        # Typer's usage errors have no public base class that all its releases share.
        if not hasattr(error, "format_message"):
            raise
        terminal.error(f"{error.format_message()} (see --help)")
        return 2
