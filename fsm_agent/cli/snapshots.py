"""The commands that export, import, fork, rewind, hold and compare runs."""

from typing import TYPE_CHECKING, Annotated

import typer

from fsm_agent.cli import differences, files, lookup, terminal, views
from fsm_agent.cli.command import Common, RunId, Version, command, masked, opened
from fsm_agent.cli.target import App, Db, Target, Tenant

if TYPE_CHECKING:
    from fsm_agent import Orchestrator, Run


def export(
    context: typer.Context,
    run: RunId,
    version: Version = None,
    output: files.Output = None,
    key_file: files.KeyFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, also with --output.")] = False,
    app: App = None,
    db: Db = None,
    tenant: Tenant = None,
) -> None:
    """Write a run's snapshot, signed if there is a key."""
    key = files.signing_key(key_file)
    with opened(Target.of(context, app, db, tenant), as_json=True) as fsm:
        snapshot = fsm.snapshot(lookup.run(fsm, run).id, version)
    text, signed = snapshot.dumps(key), key is not None
    if output is None or str(output) == "-":
        return files.print_ascii(text)
    with files.open_output(output) as stream:
        stream.write(text)
    if as_json:
        terminal.as_json(
            {"run_id": snapshot.run_id, "version": snapshot.version, "file": str(output), "signed": signed}
        )
    else:
        what = f"version {snapshot.version} of run {snapshot.run_id}"
        terminal.say(f"Wrote {what} to {output}, {'signed' if signed else 'unsigned'}.", stderr=True)


@command(views.restored)
def import_(
    fsm: "Orchestrator",
    common: Common,
    file: Annotated[str, typer.Argument(metavar="FILE", help="What `export` wrote, or - for stdin.")],
    key_file: files.KeyFile = None,
) -> views.Restored:
    """Restore a run from a snapshot. With a key, only one that it signed."""
    from fsm_agent.values.snapshots import Snapshot

    key = files.signing_key(key_file)
    run = fsm.restore(Snapshot.loads(files.read_snapshot(file), key), **common)
    if key is None:
        terminal.say("There is no signing key, so the snapshot was not checked for changes.", stderr=True)
    return _with_passed_over(fsm, run)


@command(views.restored)
def fork(
    fsm: "Orchestrator",
    common: Common,
    run: RunId,
    at: Annotated[
        int | None, typer.Argument(metavar="[VERSION]", min=1, help="The same as --version.")
    ] = None,
    version: Version = None,
    new_id: Annotated[str | None, typer.Option(metavar="ID", help="An id of your own for the fork.")] = None,
) -> views.Restored:
    """Make a new run from a version of this one."""
    forked = fsm.fork(lookup.run(fsm, run).id, _either(at, version), new_id=new_id, **common)
    return _with_passed_over(fsm, forked)


@command(views.restored)
def rewind(
    fsm: "Orchestrator",
    common: Common,
    run: RunId,
    to: Annotated[int | None, typer.Argument(metavar="VERSION", min=1, help="See `history`.")] = None,
    version: Annotated[int | None, typer.Option(metavar="N", min=1, help="The same as VERSION.")] = None,
) -> views.Restored:
    """Take a run back to an earlier version. No call is undone."""
    if (version := _either(to, version)) is None:
        raise typer.BadParameter("say which version to go back to")
    return _with_passed_over(fsm, fsm.rewind(lookup.run(fsm, run).id, version, **common))


@command(views.standing)
def hold(fsm: "Orchestrator", common: Common, run: RunId) -> "Run":
    """Stop a run at its next boundary, and wait for that."""
    return fsm.hold(lookup.run(fsm, run).id, **common)


@command(views.standing)
def unhold(fsm: "Orchestrator", common: Common, run: RunId) -> "Run":
    """Let a held run go on."""
    return fsm.unhold(lookup.run(fsm, run).id, **common)


@command(views.changes)
def diff(
    fsm: "Orchestrator",
    run: RunId,
    before: Annotated[int, typer.Argument(metavar="A", min=1, help="A version.")],
    after: Annotated[int, typer.Argument(metavar="B", min=1, help="The version to compare it with.")],
) -> list[differences.Change]:
    """Show what differs between two versions of a run."""
    run_id = lookup.run(fsm, run).id
    return differences.changes_between(*masked(fsm, [fsm.snapshot(run_id, at) for at in (before, after)]))


def _either(argument: int | None, option: int | None) -> int | None:
    if argument and option:
        raise typer.BadParameter("give the version once")
    return argument or option


def _with_passed_over(fsm: "Orchestrator", run: "Run") -> views.Restored:
    progress = fsm.snapshot(run.id, run.version).progress
    passed = set(progress.passed)
    return views.Restored(run, [each for each in progress.executions if each.id in passed])
