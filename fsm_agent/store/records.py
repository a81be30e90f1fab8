"""The rows of the records of evidence. A record is written in the commit of what it tells."""

import logging
import os
from collections.abc import Iterable
from typing import Any

from pydantic_core import from_json
from sqlalchemy import JSON, Text, bindparam, cast, column, func, select, update

from fsm_agent.crypto.signing import Signer
from fsm_agent.store.encrypted import GRANT, RECORD
from fsm_agent.store.sql import TENANT, Insert, InsertNew, Statement, Transaction, Writes, placeholders
from fsm_agent.store.tables import grants, records
from fsm_agent.values import data, evidence
from fsm_agent.values.evidence import NewRecord
from fsm_agent.values.grants import Grant

logger = logging.getLogger("fsm_agent")

_COLUMNS = "id", "tenant", "at", "run_pk", "grant_id", "body", "signature", "content"


def _listed_rows(_: str) -> Any:
    rows = cast(bindparam("rows", type_=Text), JSON)
    typed = [column(name, records.c[name].type) for name in _COLUMNS]
    return select(func.json_to_recordset(rows).table_valued(*typed).render_derived(with_types=True))


_ADD = Insert(records, **placeholders(*_COLUMNS))
# PostgreSQL runs the parts of a merged statement in any order, and records must be numbered in theirs.
_ADD_IN_ORDER = InsertNew(records, _listed_rows, columns=_COLUMNS)
_HAS_CONTENT = records.c.content.is_not(None)
_OF_GRANT = records.c.grant_id == bindparam("target"), records.c.tenant == TENANT
_LATEST_PK = select(records.c.pk).where(*_OF_GRANT, _HAS_CONTENT).order_by(records.c.pk.desc()).limit(1)
_LATEST_OF_GRANT = Statement(lambda _: _LATEST_PK)
_GRANT_WITH_LATEST = Statement(
    lambda _: (
        select(records.c.body, records.c.signature, *RECORD.with_row, *GRANT.with_row)
        .select_from(grants.outerjoin(records, records.c.pk == _LATEST_PK.correlate(None).scalar_subquery()))
        .where(grants.c.tenant == TENANT, grants.c.id == bindparam("target"))
    )
)
_ANY = Statement(lambda _: select(records.c.pk).limit(1))
_ERASE = update(records).where(_HAS_CONTENT).values(content=None)
_ERASE_RUN = Statement(lambda _: _ERASE.where(records.c.run_pk == bindparam("target")))
_ERASE_GRANT = Statement(lambda _: _ERASE.where(*_OF_GRANT))


def adding(tx: Transaction, signer: Signer, new: Iterable[NewRecord], run_pk: int | None = None) -> Writes:
    """Salt and sign records, and return the writes that store them. Only a grant's own have no run."""
    rows = []
    for body, content in new:
        record_id, salt = os.urandom(16).hex(), os.urandom(16).hex()
        content_text = _dumps({"salt": salt, **content})
        digest = evidence.content_digest(content_text)
        body_text = _dumps({"id": record_id, "tenant": tx.tenant or None, **body, "content": digest})
        row = {
            "id": record_id,
            "tenant": tx.tenant,
            "at": body["at"].timestamp(),
            "run_pk": run_pk,
            "grant_id": body["grant_id"] if run_pk is None else None,
            "body": body_text,
            "signature": signer.sign(body_text),
            "content": RECORD.encrypt(tx, content_text, tx.tenant, record_id),
        }
        rows.append(row)
    if tx.postgres and len(rows) > 1:
        return [(_ADD_IN_ORDER, {"rows": data.dumps(rows)})]
    return [(_ADD, row) for row in rows]


def _dumps(fields: dict[str, Any]) -> str:
    return data.dumps({name: value for name, value in fields.items() if value is not None})


def add_for_grant(tx: Transaction, signer: Signer | None, grant: Grant, roles: Iterable[str]) -> None:
    """Record that a person with these roles has just made the grant, or revoked it."""
    if signer:
        tx.run_all(adding(tx, signer, [evidence.of_grant(grant, tuple(roles))]))


def warn_if_any(tx: Transaction) -> None:
    """Warn a process that has no signing key, if others keep evidence in the database."""
    if tx.rows(_ANY):
        logger.warning("this database has evidence, but this process has no signing key: its runs get none")


def has_grant(tx: Transaction, grant_id: str) -> bool:
    return bool(tx.rows(_LATEST_OF_GRANT, {"whose": tx.tenant, "target": grant_id}))


def signed_grant(tx: Transaction, signer: Signer, grant_id: str) -> Grant | None:
    """Return the grant as it is stored now, if its latest record is signed and has it so.

    One statement reads both. Between two, another process could draw from a grant that is not locked.
    """
    rows = tx.rows(_GRANT_WITH_LATEST, {"whose": tx.tenant, "target": grant_id})
    for *record, text in GRANT.intact(tx, rows):
        grant, has_record = Grant.model_validate_json(text), record[0] is not None
        for body, signature, content in RECORD.intact(tx, [record] if has_record else []):
            if (
                signer.is_signed(body, signature)
                and (fields := from_json(body)).get("tenant", "") == tx.tenant
                and fields["content"] == evidence.content_digest(content)
                and from_json(content).get("grant") == evidence.grant_digest(grant)
            ):
                return grant
        logger.warning("grant %s does not count, since no signed record has it as it is", grant_id)
    return None


def erase_run(tx: Transaction, run_pk: int) -> None:
    """Take the content, and with it the salt, from a run's records."""
    tx.run(_ERASE_RUN, {"target": run_pk})


def erase_grant(tx: Transaction, tenant: str, grant_id: str) -> None:
    tx.run(_ERASE_GRANT, {"whose": tenant, "target": grant_id})
