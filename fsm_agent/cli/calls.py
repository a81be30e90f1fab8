"""The commands that submit one call of a tool, and that say where it stands."""

from typing import TYPE_CHECKING, Annotated

import typer

from fsm_agent.cli import arguments, attachments, views
from fsm_agent.cli.attachments import FileArguments
from fsm_agent.cli.command import By, NewLabels, NoDrive, Roles, actor, command

if TYPE_CHECKING:
    from fsm_agent import Orchestrator, Outcome


@command(views.submitted_call, needs_code=True)
def submit(
    fsm: "Orchestrator",
    tool: Annotated[str, typer.Argument(help="The name of a tool in the app's tools=.")],
    key: Annotated[
        str,
        typer.Option("--key", metavar="KEY", help="Your name for this call. A repeat does not repeat it."),
    ],
    args: Annotated[str, typer.Argument(help="The arguments, as a JSON object.")] = "{}",
    files: FileArguments = None,
    rationale: Annotated[str, typer.Option(metavar="TEXT", help="Why. Approvers read it.")] = "",
    wait: Annotated[
        str | None, typer.Option(metavar="TIME", help="How long to wait for it to end, such as 10m.")
    ] = None,
    user: Annotated[str | None, typer.Option(metavar="NAME", help="Whom the call is for.")] = None,
    labels: NewLabels = None,
    by: By = None,
    roles: Roles = None,
    no_drive: NoDrive = False,
) -> "Outcome":
    """Make one call of a tool under its policy, with no agent."""
    from fsm_agent.definitions.tool_agent import ToolAgent
    from fsm_agent.values.records import SUBMITTED

    given = arguments.json_object(args, "the arguments") or {}
    known = fsm._setup.agents.get(SUBMITTED + tool)
    return fsm.submit(
        tool,
        attachments.with_files(given, files, known.tool.json_schema if isinstance(known, ToolAgent) else {}),
        key=key,
        by=actor(by, roles),
        user=user,
        labels=arguments.labels(labels),
        rationale=rationale,
        wait=arguments.duration(wait, "--wait"),
        drive=not no_drive,
    )


@command(views.submitted_call)
def outcome(
    fsm: "Orchestrator", key: Annotated[str, typer.Argument(help="The call's whole key.")]
) -> "Outcome":
    """Show where a submitted call stands."""
    return fsm.outcome(key)
