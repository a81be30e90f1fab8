"""The `check` command."""

import sys
from contextlib import redirect_stdout
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fsm_agent.cli import terminal
from fsm_agent.cli.command import Json
from fsm_agent.cli.target import App, Target, Tenant
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from collections.abc import Sequence

    from fsm_agent import Approval, Edge, Workflow
    from fsm_agent.definitions.proofs import Claim

UNAPPROVED = 3  # `check` exits with this status when a proof fails. 1 and 2 mean that nothing was checked.


def check(
    context: typer.Context,
    agent: Annotated[str | None, typer.Argument(help="By default, every agent.")] = None,
    stages: Annotated[
        list[str] | None, typer.Option("--stage", help="Repeatable. By default, every final stage.")
    ] = None,
    given: Annotated[
        str | None, typer.Option(metavar="JSON", help="Only for calls whose arguments meet this condition.")
    ] = None,
    roles: Annotated[
        list[str] | None,
        typer.Option(
            "--role", metavar="NAME", help="The approval must need this role. Repeat it for any of several."
        ),
    ] = None,
    as_json: Json = False,
    app: App = None,
    paused: Annotated[
        bool, typer.Option("--paused", help="Say instead what this code would do to the paused runs.")
    ] = False,
    db: Annotated[
        str | None, typer.Option(metavar="URL", help="With --paused: read this database, and not the app's.")
    ] = None,
    tenant: Tenant = None,
) -> None:
    """Prove that no run reaches a stage without an approval, or check paused runs before a deploy."""
    if paused:
        from fsm_agent.cli.check_paused import check_paused

        if stages or given is not None or roles:
            raise InvalidInput("--stage, --given and --role are for a proof, and do not go with --paused")
        if "" in (db, context.obj.db):  # An unset shell variable must not select the app's own database.
            raise InvalidInput("--db is empty; give a URL, or leave it out to check the app's own database")
        # Here alone, --db goes together with the app's code.
        db, context.obj = db or context.obj.db, replace(context.obj, db=None)
        raise typer.Exit(check_paused(Target.of(context, app, None, tenant), db, agent, as_json=as_json))
    if db is not None or tenant is not None:
        raise InvalidInput("a proof reads no database, so --db and --tenant need --paused")
    from fsm_agent.definitions.proofs import Claim
    from fsm_agent.values import data

    # JSON's null must be refused like any other value that is no condition, and not read as "no --given".
    claim = Claim(None if given is None else data.parse(given, "--given") or {}, roles or None)
    with redirect_stdout(sys.stderr):
        workflows = Target.of(context, app, None).workflows(agent)
    known = dict.fromkeys(stage for workflow in workflows.values() for stage in workflow.stages)
    # A misspelt stage must not be reported as proved.
    if unknown := [repr(stage) for stage in stages or () if stage not in known]:
        raise InvalidInput(f"there is no stage {' or '.join(unknown)}; the stages are: {', '.join(known)}")
    claim.check_spelling([edge for workflow in workflows.values() for edge in workflow.edges])
    findings = [
        _finding(name, workflow, stage, claim)
        for name, workflow in workflows.items()
        for stage in dict.fromkeys(stages or workflow.final)
        if stage in workflow.stages
    ]
    if as_json:
        terminal.as_json(findings)
    else:
        for finding in findings:
            _show(finding)
    if not all(finding["proved"] for finding in findings):
        raise typer.Exit(UNAPPROVED)


def _finding(agent: str, workflow: "Workflow", stage: str, claim: "Claim") -> dict[str, Any]:
    path = claim.path_against(workflow.initial, stage, workflow.edges_from)
    standing = [each for each in workflow.approvals_before(stage) if each.rule.standing]
    opened = (
        name for edge in workflow.edges for name, own in _calls(edge) if any(x in standing for x in own)
    )
    early = (
        f"{x} of {edge.trigger}" for edge in workflow.edges_before(stage) for x in claim.early_branches(edge)
    )
    return {
        "agent": agent,
        "workflow": workflow.name,
        "stage": stage,
        "given": claim.given and claim.words(claim.given, workflow.edges),
        "roles": list(claim.roles),
        "proved": path is None,
        "grants_can_open": list(dict.fromkeys(opened)),
        "branches_that_do_not_wait": [] if path else list(dict.fromkeys(early)),
        "path": None if path is None else [_step(edge, claim) for edge in path],
    }


def _calls(edge: "Edge") -> "list[tuple[str, Sequence[Approval]]]":
    """Return the name of each call that the edge makes, with that call's approvals."""
    if not (edge.tool and edge.tool.branches):
        return [(edge.trigger, edge.approvals)]
    return [(edge.trigger, edge.approval), *((each.name, each.approval) for each in edge.tool.parts)]


def _step(edge: "Edge", claim: "Claim") -> dict[str, Any]:
    ends = {"source": edge.source, "dest": edge.dest}
    return {"trigger": edge.trigger, **ends, "rejected": edge.rejected, "why": claim.why_open(edge)}


def _show(finding: dict[str, Any]) -> None:
    agent, stage = finding["agent"], finding["stage"]
    approval = "approval" + (f" by {' or '.join(finding['roles'])}" if finding["roles"] else "")
    approval += f", given that {finding['given']}" if finding["given"] else ""
    if finding["proved"]:
        terminal.say(f"ok    {agent}: every path to {stage!r} needs an {approval}", "green")
        if triggers := ", ".join(finding["grants_can_open"]):
            terminal.say(f"        grants can open {triggers}, with no person looking at the call")
        for branch in finding["branches_that_do_not_wait"]:
            terminal.say(f"        branch {branch} starts without waiting for that approval", "yellow")
        return
    terminal.say(f"FAIL  {agent}: {stage!r} can be reached with no {approval}", "red")
    for step in finding["path"]:
        terminal.say("        {source} --{trigger}--> {dest}  ({why})".format_map(step))
    if not finding["path"]:
        terminal.say("        it is the initial stage")
