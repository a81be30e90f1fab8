"""The commands that seal the evidence, check it and export it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fsm_agent.cli import files, terminal
from fsm_agent.cli.command import Json, opened
from fsm_agent.cli.target import App, Db, Target, Tenant, require_database

if TYPE_CHECKING:
    from fsm_agent.evidence import KeyUse, Report
    from fsm_agent.evidence.reading import Reader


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

    if export is None:
        with opened(Target.of(context, app, db, tenant), as_json=True) as fsm, _progress("Verifying") as show:
            report = evidence.verify(fsm, public_key, seals or (), progress=show)
    else:
        tenant = Target.tenant_of_export(context, app, db, tenant)
        with _progress("Verifying") as show:
            report = evidence.verify_export(export, public_key, seals or (), tenant=tenant, progress=show)
    if as_json:
        terminal.as_json(report.model_dump(mode="json"))
    else:
        _show(report, has_kept_seals=bool(seals))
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
    from fsm_agent.evidence.exports import write_export

    stdout = sys.stdout
    with _reader(Target.of(context, app, db, tenant), needs_keys=not no_content) as reader:
        if output is None or output == Path("-"):
            count = write_export(reader, stdout, content=not no_content)
        else:
            with files.open_output(output) as stream, _progress("Exporting") as show:
                count = write_export(reader, stream, content=not no_content, progress=show)
            terminal.say(f"Wrote {output}. Records: {count:,}.", stderr=True)
    if not count:
        terminal.say(_no_records(reader.tenant), "yellow", stderr=True)


@contextmanager
def _reader(target: Target, *, needs_keys: bool) -> Iterator["Reader"]:
    """Open the evidence. Bodies and seals are plain, so they can be read after the encryption key is lost."""
    from fsm_agent.evidence.reading import Reader
    from fsm_agent.store import schema
    from fsm_agent.store.database import Database
    from fsm_agent.values import data

    if needs_keys or not target.db:
        with opened(target, as_json=True) as fsm:
            yield Reader.of(fsm)
        return
    tenant = None if target.tenant is None else data.name(target.tenant, "a tenant's name")
    require_database(target.db)
    with closing(Database(target.db)) as database:
        schema.ensure(database, migrate=False)
        yield Reader(database, tenant)


@contextmanager
def _progress(label: str) -> Iterator[Callable[[float], None]]:
    with terminal.progress(label, lambda: 100) as show:
        yield lambda share: show(int(100 * share))


def _no_records(tenant: str | None) -> str:
    if tenant is None:
        return "There are no records. Is it the right database, and is evidence on?"
    return terminal.visible(f"There are no records of tenant {tenant!r}. Is that its exact name?")


def _use_of(key: "KeyUse") -> str:
    sealed = f", in seals {key.first_seal} to {key.last_seal}" if key.first_seal else ""
    return f"{key.id} (records: {key.records:,}{sealed}; {key.unsealed:,} unsealed)"


def _show(report: "Report", *, has_kept_seals: bool) -> None:
    for problem in report.problems:
        terminal.say(terminal.visible(f"{problem.kind}: {problem.message}"), "red")
    if report.more_problems:
        terminal.say(f"… and {report.more_problems:,} more", "red")
    none = "no kept one is valid under the given keys" if has_kept_seals else "none kept"
    kept = f"{report.kept_seals:,} kept" if report.kept_seals else f"{none}, so a cut chain would not show"
    older = report.before_evidence
    terminal.fields(
        [
            ("Tenant", report.tenant),
            ("Records", f"{report.records:,} ({report.unsealed:,} unsealed, {report.erased:,} erased)"),
            ("Seals", f"{report.seals:,} ({kept})"),
            *(("Key", _use_of(key)) for key in report.keys),
            ("Unrecorded", f"{older:,} actions and grants from before the evidence" if older else None),
        ]
    )
    if report.ok and not report.records:
        terminal.say(_no_records(report.tenant), "yellow")
    elif report.ok:
        terminal.say("No sign of tampering.", "green")
    else:
        terminal.say(f"Problems: {len(report.problems) + report.more_problems:,}.", "red")
