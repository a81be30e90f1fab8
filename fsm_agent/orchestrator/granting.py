"""Making, revoking and listing grants."""

import logging
import uuid
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import islice
from typing import Any, TypeVar

from fsm_agent.crypto.signing import Signer, needs_signing_key
from fsm_agent.definitions.agent import Agent
from fsm_agent.definitions.tools import Tool
from fsm_agent.errors import InvalidInput, NotAllowed
from fsm_agent.orchestrator.arguments import checked_reason
from fsm_agent.runtime.process import Setup
from fsm_agent.store import grants as rows
from fsm_agent.store import records
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data, grants, policy
from fsm_agent.values.actions import Actor, Excluded, actor_of, names
from fsm_agent.values.grants import Grant

logger = logging.getLogger("fsm_agent")

T = TypeVar("T")

# Each function here checks its arguments, and returns the work to do in a transaction, at the store's time.
Work = Callable[[Transaction, datetime], T]


def grant(
    setup: Setup,
    tool: Tool[..., Any] | str,
    by: str | Actor,
    expires: data.Duration,
    where: object,
    total: object,
    uses: int | None,
    only: Iterable[str] | None,
    scope: Mapping[str, str | Agent | None],
    reason: str | None,
    key: str | None,
) -> Work[Grant]:
    """Return the work that stores a grant. `scope` has its agent, user, session and stage."""
    maker, lasts = _person(by, "a grant"), timedelta(seconds=data.seconds(expires, "expires"))
    terms: dict[str, Any] = {
        "tool": data.name(tool.name if isinstance(tool, Tool) else tool, "tool"),
        "by": maker.name,
        "where": None if where is None else grants.checked_where(where),
        "total": None if total is None else grants.checked_total(total),
        "uses": None if uses is None else data.whole(uses, "uses", 1),
        "only": None if only is None else tuple(names(only, "a key of only")),
        "reason": checked_reason(reason),
    }
    for what, given in scope.items():
        name = given.name if isinstance(given, Agent) else given
        terms[what] = None if name is None else data.name(name, what)
    grant_id = uuid.uuid4().hex if key is None else data.digest(["grant", data.name(key, "idempotency_key")])

    def store(tx: Transaction, now: datetime) -> Grant:
        spent = dict.fromkeys(terms["total"] or (), Decimal(0))
        made = Grant(
            id=grant_id,
            roles=tuple(maker.roles),
            tenant=tx.tenant or None,
            created_at=now,
            expires_at=now + lasts,
            spent=spent,
            **terms,
        )
        _require_fitting(made, [tool] if isinstance(tool, Tool) else _tools_meant(setup.agents, made))
        rows.require_room(tx, made)
        _warn_if_useless(made, setup.agents)
        if rows.add(tx, made, setup.signer):
            return made
        first = rows.get(tx, grant_id)
        if first.expires_at != first.created_at + lasts or any(getattr(first, x) != terms[x] for x in terms):
            raise InvalidInput(
                "that idempotency key was used for another grant; use a new key for a new grant"
            )
        return grants.with_status(first, now)

    return store


def _tools_meant(agents: Mapping[str, Agent], made: Grant) -> list[Tool[..., Any]]:
    """Return the tools in this process that the grant names. Other processes may have others."""
    chosen = [each for each in agents.values() if made.agent in (None, each.name)]
    return [tool for each in chosen for tool in each.toolbox.called(made.tool)]


def _require_fitting(made: Grant, tools: list[Tool[..., Any]]) -> None:
    """Refuse a grant that can cover no call of any of these tools, as with a misspelt argument."""
    errors = []
    for tool in tools:
        try:
            return grants.require_fitting(made, tool.json_schema)
        except InvalidInput as error:
            errors.append(error)
    if errors:
        raise errors[0]


def _warn_if_useless(made: Grant, agents: Mapping[str, Agent]) -> None:
    """Warn if this process has rules for the tool, and none takes the grant. A deploy may yet add one."""
    chosen = [each for each in agents.values() if made.agent in (None, each.name)]
    rules = [rule for each in chosen for rule in each.toolbox.rules_of(made.tool)]
    vote = policy.Vote(made.by, made.roles, grant_id=made.id)
    if rules and not any(x.standing and (x.routed or policy.admits(x, vote, Excluded())) for x in rules):
        why = "grant %s covers nothing: no rule of %s with standing=True admits %s, who has %s"
        logger.warning(why, made.id, made.tool, made.by, ", ".join(made.roles) or "no role")


def revoke(grant_id: str, by: str | Actor, reason: str | None, signer: Signer | None) -> Work[Grant]:
    """Return the work that revokes a grant. Revoking it again changes nothing."""
    actor, reason = _person(by, "revoking"), checked_reason(reason)

    def store(tx: Transaction, now: datetime) -> Grant:
        found = rows.get(tx, grant_id, lock=True)
        if not grants.may_revoke(found, actor):
            raise NotAllowed(f"only {found.by} or an {policy.OPERATOR} may revoke grant {grant_id}")
        if not found.revoked_at:
            if not signer and records.has_grant(tx, grant_id):
                raise needs_signing_key(f"grant {grant_id}")
            found = found.model_copy(
                update={"revoked_at": now, "revoked_by": actor.name, "revoked_because": reason}
            )
            rows.save(tx, found)
            records.add_for_grant(tx, signer, found, actor.roles)
        return grants.with_status(found, now)

    return store


def listed(
    tool: Tool[..., Any] | str | None,
    by: str | Actor | None,
    active: bool | None,
    limit: int | None,
    after: str | None,
    newest_first: bool,
) -> Work[list[Grant]]:
    """Return the work that reads a page of grants."""
    name = None if tool is None else data.name(tool.name if isinstance(tool, Tool) else tool, "tool")
    maker, limit = actor_of(by, "`by`"), None if limit is None else data.whole(limit, "limit")
    only_active = active is not None and data.flag(active, "active")
    data.flag(newest_first, "newest_first")

    def read(tx: Transaction, now: datetime) -> list[Grant]:
        found = rows.listed_grants(
            tx,
            now,
            tool=name,
            by=maker.name if maker else None,
            live=only_active,
            after=after,
            newest_first=newest_first,
        )
        return list(islice((x for x in found if active in (None, x.status == "active")), limit))

    return read


def _person(by: str | Actor, what: str) -> Actor:
    if not (actor := actor_of(by, "`by`")):
        raise InvalidInput(f"{what} needs `by`: who does it")
    return actor
