"""The `usage` and `tenants` commands."""

from datetime import UTC
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from fsm_agent.cli import arguments, terminal
from fsm_agent.cli.command import command
from fsm_agent.errors import InvalidInput

if TYPE_CHECKING:
    from fsm_agent import Orchestrator
    from fsm_agent.values.usage import Total


def _show_totals(totals: "list[Total]") -> None:
    from fsm_agent import wording

    if not totals:
        return terminal.say("No model call has reported usage in this period.")
    groups = [(each.group or "(none)", [each.usage]) for each in totals]
    if len(totals) > 1:
        groups.append(("(all)", [each.usage for each in totals]))
    terminal.table(
        ["group", "input", "cached", "output", "cost"],
        ([name, *wording.token_counts(*usages), wording.cost(*usages)] for name, usages in groups),
    )


@command(_show_totals)
def usage(
    fsm: "Orchestrator",
    group_by: Annotated[
        str, typer.Option(metavar="WHAT", help="agent, user, tenant, day, or a label's name.")
    ] = "agent",
    since: Annotated[
        str | None, typer.Option(metavar="TIME", help="From this ISO date or time on, by default in UTC.")
    ] = None,
    until: Annotated[str | None, typer.Option(metavar="TIME", help="Before this date or time.")] = None,
) -> "list[Total]":
    """Sum the tokens and the cost of model calls."""
    from fsm_agent.store.usage import LABEL, Grouping
    from fsm_agent.values.usage import as_list

    start, end = arguments.time(since, "--since", UTC), arguments.time(until, "--until", UTC)
    totals = fsm.usage(group_by=group_by, since=start, until=end)
    if not totals and fsm._tenant and not fsm.tenants():
        raise InvalidInput(f"there is no tenant {fsm._tenant!r}; `fsm-agent tenants` lists those with data")
    if list(totals) == [None] and group_by not in get_args(Grouping):
        raise InvalidInput(
            f"no model call{' in this period' if start or end else ''} has the label "
            f"{group_by.removeprefix(LABEL)!r}; --group-by takes agent, user, tenant, day or a label's name"
        )
    return as_list(totals)


def _show_names(names: list[str]) -> None:
    for name in names:
        terminal.say(name)


@command(_show_names)
def tenants(fsm: "Orchestrator") -> list[str]:
    """List the tenants that have data."""
    return fsm.tenants()
