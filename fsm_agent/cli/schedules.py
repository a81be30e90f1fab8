"""The command that lists the schedules."""

from typing import TYPE_CHECKING, Any

from fsm_agent.cli import terminal
from fsm_agent.cli.command import command

if TYPE_CHECKING:
    from fsm_agent import Orchestrator

_LISTED_FOR = 35 * 86400  # A schedule that no worker has had for longer has probably been removed.
_HEADINGS = {
    "name": "schedule",
    "agent": "agent",
    "cron": "cron",
    "timezone": "zone",
    "last": "last",
    "last_run_id": "its run",
    "next": "next",
    "worker_seen": "worker seen",
}


def _view(found: list[dict[str, Any]]) -> None:
    if found:
        terminal.table(list(_HEADINGS.values()), ([each[key] or "" for key in _HEADINGS] for each in found))
    else:
        terminal.say(
            "There are no schedules. One is listed once a worker has had it, and a tenant's with --tenant."
        )


@command(_view)
def schedules(fsm: "Orchestrator") -> list[dict[str, Any]]:
    """List the schedules that workers have, with the last and the next time of each, in UTC."""
    from fsm_agent.orchestrator.base import reader
    from fsm_agent.store import schedules, sql
    from fsm_agent.values.data import instant

    def shown(at: float | None) -> str | None:
        return None if at is None else f"{instant(at):%Y-%m-%dT%H:%M:%SZ}"

    given = fsm._setup.database.now()
    now, found = reader(fsm)(lambda tx: (sql.current_time(tx, given), schedules.every(tx)))
    return [
        {
            "name": name,
            "agent": each.agent,
            "cron": each.cron,
            "timezone": each.timezone,
            "last": shown(each.last),
            "last_run_id": each.last_run_id,
            "next": shown(each.next),
            "worker_seen": shown(each.through),
        }
        for name, each in sorted(found.items())
        if now - each.through <= _LISTED_FOR
    ]
