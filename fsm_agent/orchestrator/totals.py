"""The work of `usage`, which sums what model calls have used and cost."""

from collections.abc import Callable
from datetime import datetime
from typing import get_args

from fsm_agent.errors import InvalidInput
from fsm_agent.store import tenants, usage
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data

# People take these words for groupings. Read as labels, they would put every call under None.
_LIKE_GROUPINGS = {
    *get_args(usage.Grouping),
    *("model", "provider", "tool", "run", "session", "label", "date", "hour", "week", "month", "year"),
}


def reading(
    group_by: str, since: datetime | None, until: datetime | None
) -> Callable[[Transaction], usage.Totals]:
    """Check the arguments, and return the function that reads the totals."""
    label = group_by.removeprefix(usage.LABEL) if isinstance(group_by, str) else group_by
    if not data.is_name(label) or "=" in label:
        raise InvalidInput(
            f"group_by must be agent, user, tenant, day or a label's name, not {data.brief(group_by)}"
        )
    if group_by not in get_args(usage.Grouping) and group_by.lower().removesuffix("s") in _LIKE_GROUPINGS:
        raise InvalidInput(
            f"there are no totals by {group_by!r}; group by agent, user, tenant or day, "
            f"or by {usage.LABEL + group_by!r} if your runs have a label of that name"
        )
    start, end = _timestamp(since, "since"), _timestamp(until, "until")
    if since and until and since > until:
        raise InvalidInput(f"since ({since.isoformat()}) is later than until ({until.isoformat()})")

    def read(tx: Transaction) -> usage.Totals:
        # Only the default tenant's orchestrator may see the others, and only when it groups by tenant.
        covers_all = group_by == "tenant" and not tx.tenant
        whose = ["", *tenants.names(tx)] if covers_all else [tx.tenant]
        return usage.totals(tx, whose, group_by, start, end)

    return read


def _timestamp(time: datetime | None, what: str) -> float | None:
    data.require_time_zone(time, what)
    return None if time is None else time.timestamp()
