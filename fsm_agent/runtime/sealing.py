"""Sealing, which chains the records of evidence that no seal covers yet.

A database has one chain for all its tenants. A sealer takes the records that have no seal, and keeps no mark
of how far it has come, so a record whose transaction commits late is in a later seal.
"""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from pydantic import ValidationError

from fsm_agent import swallowed
from fsm_agent.crypto.signing import Signer
from fsm_agent.errors import InvalidInput, MissingKey
from fsm_agent.runtime.hosts import Host
from fsm_agent.runtime.process import Process
from fsm_agent.store import seals as rows
from fsm_agent.store import sql
from fsm_agent.store.database import Database
from fsm_agent.store.sql import Transaction
from fsm_agent.values import seals
from fsm_agent.values.evidence import Body

logger = logging.getLogger("fsm_agent")

BATCH = 1000  # One seal covers at most this many records, which keeps its transaction short.
_LOCKED_WAIT = 2  # A sealer waits this many seconds for records that another transaction has locked.
_LOCKED_POLL = 0.02


async def seal(process: Process, host: Host, stopping: Callable[[], bool] = bool) -> str:
    """Seal the records that have committed so far, or until `stopping` says so. Return the latest seal."""
    if not (signer := process.setup.signer):
        raise MissingKey("sealing needs the signing key; pass evidence=Evidence(signing_key)", "evidence")
    sealer = _Sealer(process.database, signer)
    batches = sealer.batches()
    while await host.call(lambda: next(batches, False)) and not stopping():
        pass
    return str(await host.call(sealer.latest))


class Timer:
    """The sealing that a worker does at intervals. It hands each new seal to the log and to `on_seal`."""

    def __init__(self) -> None:
        self._handed_over = ""

    async def fire(self, process: Process, host: Host, stopping: Callable[[], bool] = bool) -> None:
        try:
            text = await seal(process, host, stopping)
            if text != self._handed_over:
                logger.info("the latest seal is %s", text)
                if process.setup.evidence and (on_seal := process.setup.evidence.on_seal):
                    await host.call(partial(on_seal, text))
                self._handed_over = text
        except Exception as error:
            swallowed.report("sealing or its on_seal", error)
            logger.warning("sealing or its on_seal failed, and will be tried again: %s", error)


class _Sealer:
    def __init__(self, database: Database, signer: Signer) -> None:
        self._database, self._signer = database, signer

    def batches(self) -> Iterator[bool]:
        """Seal the records that have committed so far, and yield after each batch."""
        last = self._database.read(rows.last_record_pk)
        yield from self._one_pass(last)
        deadline = time.monotonic() + _LOCKED_WAIT
        while self._unsealed(seals.MIN_KEY, last, 1) and time.monotonic() < deadline:
            time.sleep(_LOCKED_POLL)
            yield from self._one_pass(last)

    def latest(self) -> str:
        """Return the latest seal. If there is none that this process can vouch for, add an empty one."""
        return self._vouched_for(self._database.read(rows.latest)) or self._append([])

    def _one_pass(self, last: int) -> Iterator[bool]:
        first = seals.MIN_KEY
        while first <= last and (found := self._unsealed(first, last, BATCH)):
            # The signatures are checked before the transaction, which on SQLite blocks every other writer.
            self._append([self._entry(each) for each in found])
            first = found[-1].pk + 1
            yield True

    def _unsealed(self, first: int, last: int, limit: int) -> list[rows.Unsealed]:
        return self._database.read(partial(rows.unsealed, first=first, last=last, limit=limit))

    def _entry(self, record: rows.Unsealed) -> seals.Entry:
        """Return a record's entry. It notes a signature that does not hold, so a forgery gains nothing."""
        try:
            tenant = Body.model_validate_json(record.body).tenant or ""
        except ValidationError:
            tenant = record.tenant
        digest = seals.record_digest(seals.digest(record.body), record.signature)
        is_signed = self._signer.is_signed(record.body, record.signature)
        return seals.Entry(record.pk, digest, seals.tenant_tag(digest, tenant), is_signed)

    def _append(self, offered: list[seals.Entry]) -> str:
        """Add a seal of those entries that no other sealer has taken meanwhile. Return the latest seal."""

        def work(tx: Transaction) -> str:
            free = rows.lock(tx, [each.pk for each in offered])
            entries, previous = [each for each in offered if each.pk in free], rows.latest(tx)
            if not entries and (text := self._vouched_for(previous)):
                return text
            listed = seals.dump_entries(entries)
            claims = seals.Claims(
                number=previous.number + 1 if previous else 1,
                previous=seals.digest(previous.text) if previous else "",
                entries=seals.digest(listed),
                count=len(entries),
                iat=int(sql.current_time(tx, self._database.now())),
            )
            text = self._signer.token(seals.TOKEN_KIND, claims.model_dump())
            rows.add(tx, rows.SealRow(claims.number, text, listed), [each.pk for each in entries])
            return text

        return self._database.write(work)

    def _vouched_for(self, row: rows.SealRow | None) -> str | None:
        """Return the row's text if one of this process's keys has signed it for that place in the chain."""
        with suppress(InvalidInput):
            if row and self._signer.claims(seals.TOKEN_KIND, row.text).get("number") == row.number:
                return row.text
        return None
