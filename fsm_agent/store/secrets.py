"""The secrets to mask in what is shown of a run.

A secret is stored once, for the run's session or else for its family, since any run of those may repeat it.
"""

from collections.abc import Iterable
from hashlib import sha256

from pydantic_core import from_json
from sqlalchemy import bindparam, delete, func, select

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.store import digests, owners
from fsm_agent.store.encrypted import SECRET
from fsm_agent.store.sql import TENANT, Statement, Transaction, is_listed, placeholders, upsert
from fsm_agent.store.tables import runs, secrets
from fsm_agent.values import data
from fsm_agent.values.masking import NO_SECRETS, Mask, SecretSet
from fsm_agent.values.runs import Run

_MAX_CACHED = 500

_OWNED = secrets.c.tenant == TENANT, secrets.c.owner == bindparam("target")
_GET = Statement(lambda _: select(*SECRET.with_row).where(*_OWNED))
_REMOVE = Statement(lambda _: delete(secrets).where(*_OWNED))
_ADD = Statement(
    lambda dialect: (
        upsert(dialect, secrets)
        .values(tenant=TENANT, **placeholders("owner", "digest", "value"))
        .on_conflict_do_nothing()
    )
)
_SESSION_AND_ROOT = Statement(
    lambda _: select(runs.c.session_id, func.coalesce(runs.c.root_pk, runs.c.pk)).where(
        runs.c.id == bindparam("target"), runs.c.tenant == TENANT
    )
)
_PLACES = Statement(
    lambda dialect: select(runs.c.pk, runs.c.session_id, func.coalesce(runs.c.root_pk, runs.c.pk)).where(
        is_listed(dialect, runs.c.pk, "pks")
    )
)
_OF_OWNERS = Statement(
    lambda dialect: select(secrets.c.owner.label("of"), *SECRET.with_row).where(
        secrets.c.tenant == TENANT, is_listed(dialect, secrets.c.owner, "owners")
    )
)


def owner(session_id: str | None, root_pk: int) -> str:
    return owners.session(session_id) if session_id else owners.run(root_pk)


def owner_of(run: Checkpoint) -> str:
    return owner(run.head.session_id, run.head.parent.root_pk if run.head.parent else run.pk)


def get(tx: Transaction, owner: str, known: SecretSet = NO_SECRETS) -> SecretSet:
    """Return the owner's secrets, added to those that are known already."""
    rows = tx.rows(_GET, {"whose": tx.tenant, "target": owner})
    return known.plus(from_json(text) for (text,) in SECRET.rows(tx, rows))


def of_runs(tx: Transaction, pks: Iterable[int]) -> dict[int, SecretSet]:
    """Return the secrets of each run's session or family, by the run's pk."""
    places = tx.rows(_PLACES, {"pks": data.dumps(list(pks))})
    owned = {pk: owner(session_id, root_pk) for pk, session_id, root_pk in places}
    found: dict[str, list[str]] = {each: [] for each in owned.values()}
    rows = tx.rows(_OF_OWNERS, {"whose": tx.tenant, "owners": data.dumps(list(found))})
    for each, text in SECRET.rows(tx, rows):
        found[each].append(from_json(text))
    sets = {each: SecretSet(values) for each, values in found.items()}
    return {pk: sets[each] for pk, each in owned.items()}


def add(tx: Transaction, owner: str, values: Iterable[str]) -> None:
    for value in sorted(values):  # Two transactions that add the same secrets lock them in the same order.
        row = columns(value)
        row["digest"] = digests.stored(tx, row["digest"], owner)
        row["value"] = SECRET.encrypt(tx, row["value"], tx.tenant, owner, row["digest"])
        tx.run(_ADD, {"whose": tx.tenant, "owner": owner, **row})


def columns(value: str) -> dict[str, str]:
    return {"digest": sha256(value.encode()).hexdigest(), "value": data.dumps(value)}


def remove(tx: Transaction, owner: str) -> None:
    tx.run(_REMOVE, {"whose": tx.tenant, "target": owner})


class Secrets:
    """Looks up runs' secrets. It reads each owner's once, so keep it for one request or command only."""

    def __init__(self) -> None:
        self._known: dict[str, SecretSet] = {}

    def mask(self, tx: Transaction, run: Run) -> Mask:
        return Mask(run.messages, self.around(tx, run.id))

    def around(self, tx: Transaction, run_id: str) -> SecretSet:
        """Return the secrets of the run's session, or of its family if it has no session."""
        rows = tx.rows(_SESSION_AND_ROOT, {"whose": tx.tenant, "target": run_id})
        return self._of(tx, owner(*rows[0])) if rows else NO_SECRETS

    def of_session(self, tx: Transaction, session_id: str) -> SecretSet:
        return self._of(tx, owners.session(session_id))

    def _of(self, tx: Transaction, owner: str) -> SecretSet:
        if owner not in self._known:
            if len(self._known) == _MAX_CACHED:  # An audit passes through every run.
                self._known.clear()
            self._known[owner] = get(tx, owner)
        return self._known[owner]
