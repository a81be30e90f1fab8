"""Commands for whoever runs the service."""

from typing import Annotated

import typer

from fsm_agent.cli import terminal
from fsm_agent.cli.connect import App, Db, Target, Tenant
from fsm_agent.errors import InvalidInput

db = typer.Typer(help="Look after the database.")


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
        terminal.say(f"Driving up to {concurrency} runs at a time. Ctrl-C stops.", aside=True)
        fsm.work(concurrency=concurrency, until_idle=until_idle)


@db.command()
def upgrade(context: typer.Context, db: Db = None) -> None:
    """Create the tables, or bring them up to date."""
    from fsm_agent.store import schema

    # An app will not do: with `migrate=False` it refuses to load until this command has run.
    if (url := Target.of(context, None, db).db) is None:
        raise InvalidInput("db upgrade needs --db URL")
    schema.upgrade(url)
    terminal.say("The database is up to date.")
