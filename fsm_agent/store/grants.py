"""The rows of grants."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache, lru_cache
from typing import Any

from sqlalchemy import Text, bindparam, delete, func, select, update

from fsm_agent.core.draft import Draft
from fsm_agent.crypto.signing import Signer
from fsm_agent.errors import FsmAgentError, InvalidInput, UnknownGrant
from fsm_agent.store import records
from fsm_agent.store.encrypted import GRANT
from fsm_agent.store.sql import TENANT, Locked, Rows, Statement, Transaction, listed, placeholders, upsert
from fsm_agent.store.tables import grants as table
from fsm_agent.values import data, grants, policy
from fsm_agent.values.evidence import of_draw
from fsm_agent.values.grants import Grant

# Each call under a standing rule reads its tool's grants, so one person may have only this many live ones.
MAX_LIVE = 1000
_NEVER = 1e18
_BATCH = 500
_NOT_STORED = {"status"}  # A status depends on the time at which it is read.

_OURS = table.c.tenant == TENANT
_THIS = _OURS, table.c.id == bindparam("target")
_ADD = Statement(
    lambda dialect: (
        upsert(dialect, table)
        .values(
            tenant=TENANT, **placeholders("id", "tool", "maker", "session_id", "user_id", "ends_at", "data")
        )
        .on_conflict_do_nothing()
        .returning(table.c.pk)
    )
)
_SAVE = Statement(lambda _: update(table).where(*_THIS).values(placeholders("ends_at", "data")))


def unknown(grant_id: object) -> FsmAgentError:
    return UnknownGrant(f"there is no grant {data.brief(grant_id)}; `grants` lists those that exist")


def lookup_columns(grant: Grant) -> dict[str, Any]:
    """Return the columns by which a grant is looked up."""
    ends_at = min((each.timestamp() for each in (grant.expires_at, grant.revoked_at) if each), default=_NEVER)
    row = {"id": grant.id, "tool": grant.tool, "maker": policy.person(grant.by), "ends_at": ends_at}
    return row | {"session_id": grant.session_id or "", "user_id": grant.user or ""}


def _columns(tx: Transaction, grant: Grant) -> dict[str, Any]:
    text = grant.model_dump_json(exclude_defaults=True, exclude=_NOT_STORED)
    return lookup_columns(grant) | {"data": GRANT.encrypt(tx, text, tx.tenant, grant.id)}


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Grant:
    """Return a grant that must not reach the application, since later reads share it."""
    return Grant.model_validate_json(text)


def add(tx: Transaction, grant: Grant, signer: Signer | None) -> bool:
    """Store a new grant, and with a signer its record. Return False if its id is taken."""
    if not tx.rows(_ADD, {"whose": tx.tenant, **_columns(tx, grant)}):
        return False
    records.add_for_grant(tx, signer, grant, grant.roles)
    return True


def require_room(tx: Transaction, grant: Grant) -> None:
    """Refuse a new grant if its maker has too many live ones for the same tool and session."""
    alike = table.c.tool == grant.tool, table.c.session_id == (grant.session_id or ""), table.c.id != grant.id
    theirs = table.c.maker == policy.person(grant.by), table.c.ends_at > grant.created_at.timestamp()
    if tx.rows(select(func.count()).where(table.c.tenant == tx.tenant, *alike, *theirs))[0][0] >= MAX_LIVE:
        raise InvalidInput(
            f"{grant.by} has {MAX_LIVE} grants for {grant.tool} that have not expired, which is the limit; "
            "revoke some, or list several values in one `where`"
        )


def save(tx: Transaction, grant: Grant) -> None:
    row = _columns(tx, grant)
    tx.run(_SAVE, {"whose": tx.tenant, "target": grant.id, "ends_at": row["ends_at"], "data": row["data"]})


def get(tx: Transaction, grant_id: str, *, lock: bool = False) -> Grant:
    named = {"ids": data.dumps([grant_id] if data.is_name(grant_id) else [])}
    for (text,) in GRANT.rows(tx, _rows(tx, "by_id", named, lock=lock)):
        return Grant.model_validate_json(text)
    raise unknown(grant_id)


@cache
def _reading(which: str, lock: bool, skip_locked: bool = False) -> Statement:
    def build(dialect: str) -> Any:
        query = select(*GRANT.with_row).where(_OURS).order_by(table.c.pk)  # Grants are locked in this order.
        if which == "by_id":
            query = query.where(table.c.id.in_(listed(dialect, "ids", Text)))
        else:
            query = query.where(
                table.c.tool.in_(listed(dialect, "tools", Text)),
                table.c.session_id.in_(listed(dialect, "sessions", Text)),
                table.c.ends_at > bindparam("now"),
                (table.c.user_id == "") | (table.c.user_id == bindparam("user")),
            )
        return query.with_for_update(skip_locked=skip_locked) if lock else query

    return Statement(build)


def _rows(tx: Transaction, which: str, params: dict[str, Any], *, lock: bool) -> Rows:
    params = {"whose": tx.tenant, **params}
    rows = tx.rows(_reading(which, lock, lock and not tx.waits), params)
    if lock and not tx.waits and len(rows) < len(tx.rows(_reading(which, False), params)):
        raise Locked
    return rows


def _read(tx: Transaction, which: str, params: dict[str, Any], *, lock: bool) -> list[Grant]:
    """Return the grants that can be read. A damaged one covers no call, so a person is asked."""
    return [_parsed(text) for (text,) in GRANT.intact(tx, _rows(tx, which, params, lock=lock))]


class ForStep:
    """The grants that one step of a run may use. Calling it reads them, the first time.

    With `lock`, they stay locked until the commit. All the agent's tools are locked at once, so that two runs
    which call them in different orders cannot deadlock.
    """

    def __init__(
        self,
        tx: Transaction,
        tools: Callable[[], list[str]],
        now: float,
        signer: Signer | None,
        *,
        lock: bool,
    ) -> None:
        self._tx, self._tools, self._now, self._signer, self._lock = tx, tools, now, signer, lock
        self._found: list[Grant] | None = None
        self._checked: dict[str, bool] = {}

    def __call__(self, session_id: str | None, user: str | None) -> list[Grant]:
        if self._found is None:
            sessions = data.dumps(["", session_id] if session_id else [""])
            scope = {
                "tools": data.dumps(self._tools()),
                "sessions": sessions,
                "user": user or "",
            }
            self._found = _read(self._tx, "live", scope | {"now": self._now}, lock=self._lock)
        return self._found

    def is_signed(self, grant_id: str) -> bool:
        """Return whether a signed record vouches for the grant that the step has read, before any draw."""
        return self._is_signed(next(each for each in self._found or () if each.id == grant_id))

    def _is_signed(self, stored: Grant) -> bool:
        if stored.id not in self._checked:
            signed = self._signer and records.signed_grant(self._tx, self._signer, stored.id)
            if signed and not self._lock:
                # Others may have drawn since the step read it. The step that starts the call reads it again.
                signed = signed.model_copy(update={"used": stored.used, "spent": stored.spent})
            self._checked[stored.id] = signed == stored
        return self._checked[stored.id]

    def save(self, draft: Draft) -> None:
        """Store the grants that the step has made, and what it has drawn or given back."""
        signer = self._signer
        for grant in draft.new_grants:
            add(self._tx, grant, signer)
        if not (ids := {draw.grant_id for draw, _ in draft.draws}):
            return
        changed = {each.id: each for each in self._found or () if each.id in ids and self._lock}
        if others := sorted(ids - changed.keys()):
            changed |= {x.id: x for x in _read(self._tx, "by_id", {"ids": data.dumps(others)}, lock=True)}
            self._checked.clear()  # What was checked with no lock may have changed since.
        # A new record must not vouch for a grant that was changed by hand.
        signed = [key for key, each in changed.items() if self._is_signed(each)]
        for draw, times in draft.draws:
            if draw.grant_id in changed:  # Clean-up may have removed a grant that gets a draw back.
                changed[draw.grant_id] = grants.after(changed[draw.grant_id], draw, times)
        for grant in changed.values():
            save(self._tx, grant)
        if signer and signed:
            self._tx.run_all(
                records.adding(self._tx, signer, [of_draw(changed[key], draft.now) for key in signed])
            )


def listed_grants(
    tx: Transaction,
    now: datetime,
    *,
    tool: str | None,
    by: str | None,
    live: bool,
    after: str | None,
    newest_first: bool,
) -> Iterator[Grant]:
    """Yield the tenant's grants with their status. With `live`, skip those that are expired or revoked."""
    query = select(table.c.pk, *GRANT.with_row).where(table.c.tenant == tx.tenant)
    if tool is not None:
        query = query.where(table.c.tool == tool)
    if by is not None:
        query = query.where(table.c.maker == policy.person(by))
    if live:
        query = query.where(table.c.ends_at > now.timestamp())
    query = query.order_by(table.c.pk.desc() if newest_first else table.c.pk).limit(_BATCH)
    last = None if after is None else _pk_of(tx, after)
    while True:
        beyond = [] if last is None else [table.c.pk < last if newest_first else table.c.pk > last]
        rows = tx.rows(query.where(*beyond))
        for _, text in GRANT.intact(tx, rows):
            yield grants.with_status(Grant.model_validate_json(text), now)
        if len(rows) < _BATCH:
            return
        last = rows[-1][0]


def _pk_of(tx: Transaction, grant_id: str) -> int:
    this = table.c.tenant == tx.tenant, table.c.id == grant_id
    for (pk,) in tx.rows(select(table.c.pk).where(*this)) if data.is_name(grant_id) else ():
        return int(pk)
    raise unknown(grant_id)


def remove_scoped(tx: Transaction, column: str, value: str) -> None:
    """Remove the grants that are for this session or user. Another may later take the same id."""
    _remove(tx, table.c.tenant == tx.tenant, table.c[column] == value)


def remove_ended(tx: Transaction, tenant: str | None, before: float) -> None:
    """Remove the grants that expired or were revoked before this time, in one tenant or in all."""
    _remove(tx, table.c.ends_at <= before, *[] if tenant is None else [table.c.tenant == tenant])


def _remove(tx: Transaction, *where: Any) -> None:
    locked = select(table.c.pk).where(*where).order_by(table.c.pk).with_for_update().correlate(None)
    removed = delete(table).where(table.c.pk.in_(locked)).returning(table.c.tenant, table.c.id)
    for tenant, grant_id in tx.rows(removed):
        records.erase_grant(tx, tenant, grant_id)
