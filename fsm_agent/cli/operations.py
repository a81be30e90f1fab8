"""The commands for operators. Those that remove data take whole ids and never a prefix."""

from typing import TYPE_CHECKING, Annotated

import typer

from fsm_agent.cli import arguments, terminal, views
from fsm_agent.cli.command import Json, command, opened
from fsm_agent.cli.rekey import rekey
from fsm_agent.cli.target import App, Db, Target, Tenant
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from fsm_agent import Orchestrator, Removed

db = typer.Typer(help="Look after the database.")
db.command()(rekey)


def gc(
    context: typer.Context,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count.")] = False,
    retention: Annotated[
        str | None, typer.Option(metavar="TIME", help="With --db: how long an ended run stays, such as 30d.")
    ] = None,
    session_ttl: Annotated[
        str | None, typer.Option(metavar="TIME", help="With --db: how long an idle session stays.")
    ] = None,
    as_json: Json = False,
    app: App = None,
    db: Db = None,
    tenant: Tenant = None,
) -> None:
    """Remove expired runs, sessions and memories: of every tenant, unless one is given."""
    target = Target.of(context, app, db, tenant)
    lifetimes = {
        "retention": arguments.duration(retention, "--retention"),
        "session_ttl": arguments.duration(session_ttl, "--session-ttl"),
    }
    if target.app and (retention or session_ttl):
        raise InvalidInput("--retention and --session-ttl go with --db; an app has its own")
    with opened(target, as_json=as_json, **lifetimes) as fsm:
        if dry_run:
            removed = fsm.gc(dry_run=True)
        else:
            with terminal.progress("Removing", lambda: _total(fsm.gc(dry_run=True))) as show:
                removed = fsm.gc(progress=lambda so_far: show(_total(so_far)))
    if target.db and not (retention or session_ttl):
        terminal.say("No run or session expires without --retention or --session-ttl.", stderr=True)
    if as_json:
        terminal.as_json(removed.model_dump())
    else:
        views.removed(removed, "Would remove" if dry_run else "Removed")


@command(views.removed)
def delete_session(
    fsm: "Orchestrator", session: Annotated[str, typer.Argument(help="The session's whole id.")]
) -> "Removed":
    """Remove a session that has no live run, with its runs and vars."""
    return fsm.delete_session(session)


@command(views.removed)
def delete_user(
    fsm: "Orchestrator", user: Annotated[str, typer.Argument(help="The user's name.")]
) -> "Removed":
    """Remove the sessions, runs, memories and shared values of a user who has no live run."""
    return fsm.delete_user(user)


def _total(removed: "Removed") -> int:
    return sum(count for _, count in removed)


def worker(
    context: typer.Context,
    concurrency: Annotated[int, typer.Option(min=1, help="How many runs to drive at a time.")] = 16,
    until_idle: Annotated[bool, typer.Option("--until-idle", help="Exit once nothing is due.")] = False,
    app: App = None,
    db: Db = None,
    tenant: Tenant = None,
) -> None:
    """Drive whatever is due. SIGTERM or Ctrl-C lets tools in flight finish."""
    with Target.of(context, app, db, tenant).open(needs_code=True) as fsm:
        if not until_idle:  # Cron mails whatever a job prints.
            terminal.say(f"Driving up to {concurrency} runs at a time. Ctrl-C stops.", stderr=True)
        fsm.work(concurrency=concurrency, until_idle=until_idle)


@db.command()
def upgrade(context: typer.Context, db: Db = None) -> None:
    """Create the tables, or bring them up to date."""
    from fsm_agent.store import schema

    # This command cannot use `--app`: with `migrate=False`, an app refuses to load until it has run.
    if (url := Target.of(context, None, db).db) is None:
        raise InvalidInput("db upgrade needs --db URL")
    found, newest = schema.upgrade(url), schema.REVISIONS[-1]
    if found is None:
        terminal.say("Created the tables. The database is up to date.")
    elif found != newest:
        terminal.say(
            f"Upgraded the tables from schema version {found} to {newest}. The database is up to date."
        )
    else:
        terminal.say("The database is up to date. Nothing was changed.")
