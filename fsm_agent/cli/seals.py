"""The commands that seal the evidence, check it and export it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fsm_agent.cli import files, terminal
from fsm_agent.cli.command import Json, opened
from fsm_agent.cli.target import App, Db, Target, Tenant
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from fsm_agent.evidence import Report


def seal(
    context: typer.Context, as_json: Json = False, app: App = None, db: Db = None, tenant: Tenant = None
) -> None:
    """Seal the new records, and print the latest seal as one line. Keep it outside the database."""
    with opened(Target.of(context, app, db, tenant), as_json=True) as fsm:
        text = fsm.seal()
    if as_json:
        terminal.as_json({"seal": text})
    else:
        sys.stdout.write(text + "\n")


def verify(
    context: typer.Context,
    public_key: Annotated[
        list[Path], typer.Option(metavar="FILE", help="The public key. Repeatable, after a rotation.")
    ],
    seals: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A file of kept seals. Repeatable.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Check this export, and no database.")
    ] = None,
    as_json: Json = False,
    app: App = None,
    db: Db = None,
    tenant: Tenant = None,
) -> None:
    """Check that no record, seal, decision or grant was tampered with. The exit status is 1 if one was."""
    from fsm_agent import evidence

    target = Target.of(context, app, db, tenant)
    if export is None:
        with opened(target, as_json=True) as fsm, _progress("Verifying") as show:
            report = evidence.verify(fsm, public_key, seals or (), progress=show)
    elif app or context.obj.app or target.db:
        raise InvalidInput("give --export or a database, not both")
    else:
        with _progress("Verifying") as show:
            report = evidence.verify_export(
                export, public_key, seals or (), tenant=target.tenant, progress=show
            )
    if as_json:
        terminal.as_json(report.model_dump(mode="json"))
    else:
        _show(report)
    if not report.ok:
        raise typer.Exit(1)


def export_evidence(
    context: typer.Context,
    output: files.Output = None,
    no_content: Annotated[
        bool, typer.Option("--no-content", help="Leave out arguments, prompts, reasons and results.")
    ] = False,
    app: App = None,
    db: Db = None,
    tenant: Tenant = None,
) -> None:
    """Write the seals and records to a file that `verify --export` checks with no database."""
    from fsm_agent import evidence

    stdout = sys.stdout
    with opened(Target.of(context, app, db, tenant), as_json=True) as fsm:
        if output is None or output == Path("-"):
            evidence.export(fsm, stdout, content=not no_content)
            return
        with files.open_output(output) as stream, _progress("Exporting") as show:
            count = evidence.export(fsm, stream, content=not no_content, progress=show)
    terminal.say(f"Wrote {output}. Records: {count:,}.", stderr=True)


@contextmanager
def _progress(label: str) -> Iterator[Callable[[float], None]]:
    with terminal.progress(label, lambda: 100) as show:
        yield lambda share: show(int(100 * share))


def _show(report: "Report") -> None:
    for problem in report.problems:
        terminal.say(terminal.visible(f"{problem.kind}: {problem.message}"), "red")
    if report.more_problems:
        terminal.say(f"… and {report.more_problems:,} more", "red")
    kept = f"{report.kept_seals:,} kept" if report.kept_seals else "none kept, so a cut chain would not show"
    older = report.before_evidence
    terminal.fields(
        [
            ("Tenant", report.tenant),
            ("Records", f"{report.records:,} ({report.unsealed:,} unsealed, {report.erased:,} erased)"),
            ("Seals", f"{report.seals:,} ({kept})"),
            ("Unrecorded", f"{older:,} actions and grants from before the evidence" if older else None),
        ]
    )
    if report.ok:
        terminal.say("No sign of tampering.", "green")
    else:
        terminal.say(f"Problems: {len(report.problems) + report.more_problems:,}.", "red")
