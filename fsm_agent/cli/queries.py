"""The commands that only read."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import typer

from fsm_agent.cli import arguments, lookup, terminal, views
from fsm_agent.cli.command import Roles, RunId, Version, actor, command, opened
from fsm_agent.cli.target import App, Db, Target, Tenant
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from fsm_agent import Action, Orchestrator, Run, Transition

# These are the values of `State`, whose module imports pydantic.
StateName = Literal["idle", "running", "awaiting_input", "resuming", "done", "failed", "cancelled"]
_STATE_HELP = f"Only {', '.join(get_args(StateName))}."
AgentName = Annotated[str | None, typer.Option(help="Only this agent's, or with tool:NAME that tool's.")]
ToolName = Annotated[str | None, typer.Option(help="Only calls of this tool.")]
SessionId = Annotated[str | None, typer.Option(metavar="ID", help="Only this session's.")]
UserName = Annotated[str | None, typer.Option(metavar="NAME", help="Only this user's.")]
Labels = Annotated[
    list[str] | None, typer.Option("--label", metavar="NAME=VALUE", help="Only with this label. Repeatable.")
]
Search = Annotated[str | None, typer.Option(metavar="WORDS", help="Only those that have all these words.")]
NewestFirst = Annotated[bool, typer.Option("--newest-first", help="Reverse the order.")]
Limit = Annotated[int | None, typer.Option(min=1, help="At most this many.")]
After = Annotated[str | None, typer.Option(metavar="ID", help="Only those after this one.")]


@command(views.runs)
def runs(
    fsm: "Orchestrator",
    state: Annotated[StateName | None, typer.Option(metavar="STATE", help=_STATE_HELP)] = None,
    agent: AgentName = None,
    stage: Annotated[str | None, typer.Option(help="Only those in this stage.")] = None,
    parent: Annotated[str | None, typer.Option(metavar="RUN", help="Only this run's children.")] = None,
    session: SessionId = None,
    user: UserName = None,
    labels: Labels = None,
    search: Search = None,
    newest_first: NewestFirst = False,
    limit: Limit = None,
    after: After = None,
) -> "list[Run]":
    """List runs, oldest first."""
    return fsm.runs(
        state=state,
        agent=agent,
        stage=stage,
        parent_id=None if parent is None else lookup.run(fsm, parent).id,
        session_id=session,
        user=user,
        labels=arguments.labels(labels),
        search=search,
        newest_first=newest_first,
        limit=limit,
        after=after and lookup.run(fsm, after).id,
    )


@command(views.actions_or_count)
def pending(
    fsm: "Orchestrator",
    run: Annotated[str | None, typer.Option("--run", metavar="RUN", help="Only this run's.")] = None,
    kind: Annotated[str | None, typer.Option(help="Only of this kind, such as approval.")] = None,
    agent: AgentName = None,
    tool: ToolName = None,
    by: Annotated[str | None, typer.Option(metavar="NAME", help="Only what this person may decide.")] = None,
    roles: Roles = None,
    session: SessionId = None,
    user: UserName = None,
    labels: Labels = None,
    search: Search = None,
    order: Annotated[
        Literal["oldest", "newest", "deadline"], typer.Option(help="What comes first.")
    ] = "oldest",
    count: Annotated[bool, typer.Option("--count", help="Print only how many there are.")] = False,
    limit: Limit = None,
    after: After = None,
) -> "list[Action] | int":
    """List what waits for a person, with whole arguments."""
    filters: dict[str, Any] = {
        "run_id": None if run is None else lookup.run(fsm, run).id,
        "actor": actor(by, roles),
        "kind": kind,
        "agent": agent,
        "tool": tool,
        "session_id": session,
        "user": user,
        "labels": arguments.labels(labels),
        "search": search,
    }
    if not count:
        return fsm.pending(**filters, order=order, limit=limit, after=after and lookup.action(fsm, after).id)
    if after is not None:
        raise InvalidInput("--count counts from the beginning, so it takes no --after")
    return fsm.count_pending(**filters, at_most=limit)


@command(views.any_actions)
def actions(
    fsm: "Orchestrator",
    run: Annotated[str | None, typer.Option("--run", metavar="RUN", help="Only this run's.")] = None,
    decided_by: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this person's, by when they decided.")
    ] = None,
    agent: AgentName = None,
    tool: ToolName = None,
    labels: Labels = None,
    newest_first: NewestFirst = False,
    limit: Limit = None,
    after: After = None,
) -> "list[Action]":
    """List actions, pending or settled, oldest first."""
    return fsm.actions(
        run_id=None if run is None else lookup.run(fsm, run).id,
        decided_by=decided_by,
        agent=agent,
        tool=tool,
        labels=arguments.labels(labels),
        newest_first=newest_first,
        limit=limit,
        after=after and lookup.action(fsm, after).id,
    )


@command(views.shown)
def show(fsm: "Orchestrator", run: RunId, version: Version = None) -> views.Shown:
    """Show a run, its messages, its tools' tracebacks and what it waits for."""
    from fsm_agent.orchestrator.base import reader
    from fsm_agent.store import tracebacks

    found = lookup.run(fsm, run)
    shown = found if version is None else fsm.snapshot(found.id, version)
    latest = reader(fsm)(lambda tx: tracebacks.of_run(tx, found.id, shown.version))
    return views.Shown(shown, latest)


@command(views.history)
def history(fsm: "Orchestrator", run: RunId) -> "list[Transition]":
    """List a run's transitions."""
    return fsm.history(lookup.run(fsm, run).id)


def diagram(
    context: typer.Context,
    run: Annotated[str | None, typer.Argument(help="Mark this run's path.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a .svg, .png, .dot or .mmd file.")
    ] = None,
    format: Annotated[
        Literal["mermaid", "dot", "svg"] | None, typer.Option(help="What to print. The default is mermaid.")
    ] = None,
    full: Annotated[bool, typer.Option("--full", help="Show every transition of the lifecycle.")] = False,
    states: Annotated[
        bool, typer.Option("--lifecycle", help="Draw the run's states, even if it has a workflow.")
    ] = False,
    workflow: Annotated[str | None, typer.Option(metavar="AGENT", help="Draw this agent's workflow.")] = None,
    fleet: Annotated[bool, typer.Option("--fleet", help="Count the runs in each state.")] = False,
    agent: Annotated[str | None, typer.Option(help="Count this agent's runs, in each stage too.")] = None,
    app: App = None,
    db: Db = None,
    tenant: Tenant = None,
) -> None:
    """Draw the lifecycle, a workflow, one run's path, or where all runs are."""
    from fsm_agent.diagram import lifecycle

    if output and format:
        raise InvalidInput("give --format or --output, not both: a file's suffix says its format")
    fleet = fleet or agent is not None
    if full and run is not None:
        raise InvalidInput("--full draws the lifecycle, so it takes no run")
    if sum([run is not None or full or states, workflow is not None, fleet]) > 1:
        raise InvalidInput("draw one thing at a time: the lifecycle, a run, --workflow or --fleet")
    if workflow is not None:
        with redirect_stdout(sys.stderr):
            drawing = Target.of(context, app, db).workflows(workflow)[workflow].diagram()
    elif run is not None or fleet:
        with opened(Target.of(context, app, db, tenant), as_json=True) as fsm:
            run_id = None if run is None else lookup.run(fsm, run).id
            drawing = fsm.diagram(run_id, agent=agent, lifecycle=states)
    else:
        drawing = lifecycle(full)
    if output:
        terminal.say(f"Wrote {drawing.save(output)}")
    else:
        sys.stdout.write(getattr(drawing, format or "mermaid")())
