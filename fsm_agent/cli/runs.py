"""The commands that start a run or change its course."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fsm_agent.cli import arguments, attachments, lookup, views
from fsm_agent.cli.attachments import Files
from fsm_agent.cli.command import Common, NewLabels, Reason, RunId, command

if TYPE_CHECKING:
    from fsm_agent import Orchestrator, Run

Message = Annotated[str | None, typer.Argument(help="What to tell the agent.")]


@command(views.standing)
def start(
    fsm: "Orchestrator",
    common: Common,
    agent: Annotated[str, typer.Argument(help="The agent's name.")],
    input: Message = None,
    files: Files = None,
    run_id: Annotated[
        str | None, typer.Option(help="An id of your own. A repeat returns the same run.")
    ] = None,
    vars: Annotated[str | None, typer.Option(metavar="JSON", help="The run's vars, as an object.")] = None,
    file_vars: Annotated[
        list[str] | None,
        typer.Option("--file-var", metavar="NAME=PATH", help="A file for a var. Repeatable."),
    ] = None,
    json_input: Annotated[
        bool, typer.Option("--json-input", help="Read the input as JSON. --file is then NAME=PATH.")
    ] = False,
    session: Annotated[
        str | None, typer.Option(metavar="ID", help="The conversation that it goes on.")
    ] = None,
    user: Annotated[str | None, typer.Option(metavar="NAME", help="Whom the run is for.")] = None,
    if_busy: Annotated[
        Literal["raise", "steer", "follow_up", "follow-up"],
        typer.Option(metavar="raise|steer|follow-up", help="What to do if the session has a live run."),
    ] = "raise",
    labels: NewLabels = None,
) -> "Run":
    """Start a run, and go on until it pauses or ends."""
    if json_input and input is not None:
        value = attachments.with_files(arguments.json_value(input, "the input"), files, {})
    else:
        value = attachments.message(input, files)
    given = arguments.json_object(vars, "--vars")
    return fsm.start(
        agent,
        value,
        run_id=run_id,
        vars=attachments.with_files(given or {}, file_vars, {}) if file_vars else given,
        session_id=session,
        user=user,
        if_busy="follow_up" if if_busy == "follow-up" else if_busy,
        labels=arguments.labels(labels),
        **common,
    )


@command(views.standing)
def steer(
    fsm: "Orchestrator", common: Common, run: RunId, text: Message = None, files: Files = None
) -> "Run":
    """Redirect a run now. Calls that have not started are skipped."""
    return fsm.steer(lookup.run(fsm, run).id, attachments.message(text, files), **common)


@command(views.standing)
def follow_up(
    fsm: "Orchestrator", common: Common, run: RunId, text: Message = None, files: Files = None
) -> "Run":
    """Queue a message for when the run would otherwise end."""
    return fsm.follow_up(lookup.run(fsm, run).id, attachments.message(text, files), **common)


@command(views.standing)
def signal(
    fsm: "Orchestrator",
    common: Common,
    run: RunId,
    name: Annotated[str, typer.Argument(help="The signal's name.")],
    payload: Annotated[str | None, typer.Argument(help="JSON, which becomes the wait's result.")] = None,
) -> "Run":
    """Settle a wait. If none has begun, the signal is kept for it."""
    value = None if payload is None else arguments.json_value(payload, "the payload")
    return fsm.signal(lookup.run(fsm, run).id, name, value, **common)


@command(views.standing, needs_by=True, needs_code=True)
def move(
    fsm: "Orchestrator",
    common: Common,
    run: RunId,
    stage: Annotated[str, typer.Argument(help="A stage of the run's workflow.")],
    reason: Reason = None,
) -> "Run":
    """Put a run in another stage, past any gate. The audit shows it."""
    return fsm.move(lookup.run(fsm, run).id, stage, reason=reason, **common)


@command(views.standing)
def cancel(fsm: "Orchestrator", common: Common, run: RunId, reason: Reason = None) -> "Run":
    """End a run, once no tool call is in flight or in doubt."""
    return fsm.cancel(lookup.run(fsm, run).id, reason=reason, **common)


@command(views.standing)
def retry(fsm: "Orchestrator", common: Common, run: RunId) -> "Run":
    """Go on with a failed run from its last stored step."""
    return fsm.retry(lookup.run(fsm, run).id, **common)


@command(views.standing, needs_code=True)
def drive(fsm: "Orchestrator", run: RunId) -> "Run":
    """Do a run's outstanding work here, until it pauses or ends."""
    return fsm.drive(lookup.run(fsm, run).id)
