"""The `audit` command."""

import sys
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from fsm_agent.cli import arguments, files, lookup
from fsm_agent.cli.command import opened
from fsm_agent.cli.queries import AgentName, ToolName
from fsm_agent.cli.target import App, Db, Target, Tenant
from fsm_agent.errors import InvalidInput, UnknownRun

if TYPE_CHECKING:
    from fsm_agent import Orchestrator


def audit(
    context: typer.Context,
    run: Annotated[
        str | None, typer.Option("--run", metavar="RUN", help="Only this run's, and its descendants'.")
    ] = None,
    agent: AgentName = None,
    tool: ToolName = None,
    since: Annotated[str | None, typer.Option(metavar="TIME", help="From this ISO date or time on.")] = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Before this ISO date or time.")] = None,
    calls: Annotated[
        Literal["decided", "all"], typer.Option(help="With all, list the calls that needed nobody too.")
    ] = "decided",
    signed: Annotated[
        bool, typer.Option("--signed", help="Read the signed records alone, for which `verify` vouches.")
    ] = False,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Read this export of evidence, and no database.")
    ] = None,
    format: Annotated[
        Literal["jsonl", "csv"] | None, typer.Option(help="The default is jsonl, or csv for a .csv file.")
    ] = None,
    output: files.Output = None,
    as_json: Annotated[bool, typer.Option("--json", help="The same as --format jsonl.")] = False,
    app: App = None,
    db: Db = None,
    tenant: Tenant = None,
) -> None:
    """Export who asked, who decided, on which arguments, when, and with what outcome."""
    from fsm_agent.audit import records, records_of_export, write_csv, write_jsonl

    if as_json and format == "csv":
        raise InvalidInput("give --json or --format csv, not both")
    is_csv = format == "csv" or bool(output and output.suffix.lower() == ".csv" and not (format or as_json))
    write, stdout = write_csv if is_csv else write_jsonl, sys.stdout
    filters: dict[str, Any] = {"agent": agent, "tool": tool, "calls": calls}
    filters |= {"since": arguments.time(since, "--since"), "until": arguments.time(until, "--until")}
    with ExitStack() as stack:
        if export is not None:
            tenant = Target.tenant_of_export(context, app, db, tenant)
            found = records_of_export(export, run, tenant=tenant, **filters)
        else:
            fsm = stack.enter_context(opened(Target.of(context, app, db, tenant), as_json=True))
            run_id = run if run is None or signed else _run_id(fsm, run)
            found = records(fsm, run_id, signed=signed, **filters)
        if output is None or output == Path("-"):
            return write(found, stdout)
        # Excel reads a file as UTF-8 only if it begins with a BOM.
        with files.open_output(output, "utf-8-sig" if is_csv else "utf-8") as stream:
            write(found, stream)


def _run_id(fsm: "Orchestrator", typed: str) -> str:
    """Find a run by its id or a prefix of that. A removed run that has left records needs its whole id."""
    from fsm_agent.orchestrator.base import reader
    from fsm_agent.store import audited_runs

    with suppress(UnknownRun):
        reader(fsm)(partial(audited_runs.root, run_id=typed))
        return typed
    return lookup.run(fsm, typed).id
