"""The index of runs by the hours in which something happened in them, which serves the audit's time filter.

Its entries are rows of `terms`. A run's first commit writes to that table in any case, so the index costs a
further statement only in a run's first commit of a later hour. An hour's term is a digest of the tenant
followed by the hour's number, so a span of time is a range of terms.
"""

from datetime import datetime
from functools import lru_cache
from hashlib import blake2b

from sqlalchemy import BigInteger, bindparam

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft
from fsm_agent.store.tables import terms

_HOURS = 2**24  # These last from 1970 to the year 3883. A time outside them counts as the nearest hour.
_MICROSECOND = 1e-6

IN_RANGE = terms.c.term.between(bindparam("first", type_=BigInteger), bindparam("last", type_=BigInteger))


@lru_cache(maxsize=1024)
def _first_term(tenant: str) -> int:
    digest = blake2b(f"{tenant}\nhours".encode(), digest_size=5).digest()
    return int.from_bytes(digest, "big", signed=True) * _HOURS


def term(tenant: str, at: float) -> int:
    """Return the term of the hour that contains this time. It is part of the stored format."""
    return _first_term(tenant) + min(max(int(_hour(at)), 0), _HOURS - 1)


def _hour(at: float) -> float:
    return (at + _MICROSECOND / 2) // 3600  # A time is shown rounded to the microsecond.


def of_step(before: Checkpoint, draft: Draft) -> set[int]:
    """Return the terms that a step adds to its run. Most steps are in the hour of the step before."""
    tenant, now = before.tenant, draft.context.now
    if before.version and not draft.actions and _hour(now) == _hour(before.head.updated_at):
        return set()
    found = {term(tenant, now)}
    for action in draft.actions.values():
        # An action expires at its deadline, and one from a snapshot keeps the time at which it was opened.
        if action.status in ("expired", "pending"):
            found.add(term(tenant, (action.closed_at or action.created_at).timestamp()))
    if before.version:
        found.discard(term(tenant, before.head.updated_at))
    return found


def between(tenant: str, since: datetime | None, until: datetime | None) -> dict[str, int]:
    """Return the parameters of `IN_RANGE` for the hours that overlap this span, which excludes `until`."""
    first = since.timestamp() if since else 0
    last = until.timestamp() - _MICROSECOND if until else 3600 * _HOURS
    return {"first": term(tenant, first), "last": term(tenant, last)}
