"""The check of the seals, and of the records against them. It is the same for a database and an export."""

import json
import re
from base64 import urlsafe_b64decode
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from math import inf
from typing import Any, NotRequired

from pydantic import AwareDatetime, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from fsm_agent.crypto.signing import PublicKeys, key_id_of
from fsm_agent.errors import InvalidInput
from fsm_agent.evidence.key_uses import KeyUses
from fsm_agent.evidence.reading import Part
from fsm_agent.evidence.report import MAX_PROBLEMS, Findings, Kind
from fsm_agent.evidence.scratch import Scratch
from fsm_agent.store.inspection import RecordRow
from fsm_agent.store.seals import SealRow
from fsm_agent.values import data, evidence, seals
from fsm_agent.values.evidence import Body, body_of

_KEY_ID = re.compile(r"[\w-]{8}", re.ASCII)
_BATCH = 200
_TIME_ROUNDING = 1e-5  # A body has its time in whole microseconds.


class _Filing(TypedDict):
    """The fields of a body that are checked for every record. They parse three times as fast as a `Body`."""

    id: str
    at: AwareDatetime
    content: str
    tenant: NotRequired[str]
    run_id: NotRequired[str]
    grant_id: NotRequired[str]


_FILING = TypeAdapter(_Filing)


def add_for_record(
    findings: Findings, kind: Kind, pk: int, seal: int | None, body: Body | None, what: str
) -> None:
    """Add a problem with a record, whose body may be forged and so is quoted only as a claim."""
    name = f"record {pk}" if seal is None else f"record {pk} of seal {seal}"
    about: dict[str, Any] = {}
    if body and findings.tenant in (None, body.tenant):
        about = body.model_dump(include={"tenant", "run_id", "action_id", "grant_id"})
        told = {"": body.event, "by ": body.by, "of ": body.tool, "in run ": body.run_id}
        claim = " ".join(word + data.clip(value, 80) for word, value in told.items() if value)
        what += f" (its body claims: {claim})"
    findings.add(kind, f"{name} {what}", record=pk, seal=seal, **about)


class ChainCheck:
    """Takes the kept seals, and then the parts of the evidence in order. `finish` ends the check."""

    def __init__(self, keys: PublicKeys, findings: Findings, scratch: Scratch, *, has_columns: bool) -> None:
        self._keys, self._findings, self._scratch, self._has_columns = keys, findings, scratch, has_columns
        self.first_sealed_at = inf  # By this time, a seal shows that the database had records.
        self._last = 0  # This is the number of the seal that was checked last.
        self._expected: str | None = ""  # The next seal must name this digest, if that is known.
        self._has_forked = False
        self._key_uses = KeyUses()
        self._lost_seals: set[int] = set()
        self._unknown_keys: Counter[str] = Counter()
        self._first_signed: dict[str, str] = {}  # For each unknown key, this names the first thing it signed.

    def keep(self, texts: Iterable[str]) -> None:
        for place, text in enumerate(texts, 1):
            claims = self._claims(text, f"the kept seal in place {place}", "kept_seal_invalid")
            if claims and self._scratch.keep(claims.number, text):
                self._findings.kept_seals += 1

    def check(self, part: Part) -> None:
        entries = self._check_seal(part.seal) if part.seal else None
        records = iter(part.records)
        while batch := list(islice(records, _BATCH)):
            for record in () if part.seal else batch:
                self._note_unsealed(record)
            self._check_batch(batch, part.seal.number if part.seal else None, entries)
        if entries:
            self._scratch.add_missing((each.pk, self._last, each.digest) for each in entries.values())

    def finish(self) -> None:
        findings, scratch = self._findings, self._scratch
        if (kept := scratch.last_kept()) > self._last:
            ends = f"the chain ends at seal {self._last}" if self._last else "no seal is stored"
            why = "its end was cut off, or this is an older backup"
            findings.add("chain_cut", f"seal {kept} was kept, but {ends}: {why}", seal=kept)
        for pk, seal, moved_to, is_replaced, body in scratch.missing():
            if moved_to is not None:
                where = "out of its seal" if moved_to == pk else f"to the place of record {moved_to}"
                add_for_record(findings, "record_reordered", pk, seal, None, f"was moved {where}")
            elif is_replaced:
                add_for_record(findings, "record_changed", pk, seal, body_of(body), "is not as it was sealed")
            else:
                add_for_record(findings, "record_removed", pk, seal, None, "was removed")
        for pk, seal, body in scratch.inserted():
            what = "was slipped in: the seal does not list it"
            add_for_record(findings, "record_inserted", pk, seal, body_of(body), what)
        for first, last, count in scratch.duplicates():
            what = f"is a copy of record {first}, which is stored {count} times"
            add_for_record(findings, "record_duplicated", last, None, None, what)
        for tenant, run_id, pk in scratch.partly_erased():
            message = f"record {pk} has lost its content, though later records of its run have theirs"
            findings.add("content_removed", message, record=pk, tenant=tenant, run_id=run_id)
        findings.keys = self._key_uses.listed()
        for key_id, count in self._unknown_keys.items():
            signed = self._first_signed[key_id] + (f" and {count - 1} more name" if count > 1 else " names")
            advice = "if that key is yours, give its public key too"
            findings.add("unknown_key", f"{signed} the key {key_id}, which was not given; {advice}")

    def _check_batch(
        self, records: list[RecordRow], seal: int | None, entries: dict[int, seals.Entry] | None
    ) -> None:
        """Check the records. An entry that has its record leaves `entries`."""
        self._findings.records += len(records)
        self._findings.erased += sum(each.content is None for each in records)
        # Doing one thing for all records, and then the next, is a tenth faster than a single loop.
        body_digests = [seals.digest(each.body) for each in records]
        digests = list(map(seals.record_digest, body_digests, [each.signature for each in records]))
        filings = [_filing_of(each.body) for each in records]
        self._scratch.add_records(zip([each.pk for each in records], body_digests, digests, strict=True))
        signed = []
        for record, digest, filing in zip(records, digests, filings, strict=True):
            if entries is None:
                is_signed = self._check_signature(record, is_sealed=False)
            elif (entry := entries.get(record.pk)) and entry.digest == digest:
                del entries[record.pk]
                is_signed = entry.checked or self._check_signature(record, is_sealed=True)
            else:
                self._scratch.add_stray(record.pk, self._last, digest, record.body)
                continue
            if is_signed:
                signed.append((record, filing))
                self._check_record(record, filing)
        for key_id, count in Counter(key_id_of(record.signature) for record, _ in signed).items():
            self._key_uses.add_records(key_id, count, seal)
        if not self._has_columns:  # An export has no runs that would show whether content should be there.
            self._scratch.add_contents(
                (filing.get("tenant"), filing["run_id"], record.pk, record.content is not None)
                for record, filing in signed
                if filing and "run_id" in filing and not record.content_removed
            )

    def _check_seal(self, seal: SealRow) -> dict[int, seals.Entry] | None:
        """Check a seal's place in the chain. Return the tenant's entries by pk, if they can be trusted."""
        number, add = seal.number, self._findings.add
        self._findings.seals += 1
        expected = self._expected
        if number > self._last + 1:
            first, last = self._last + 1, number - 1
            gone = f"seal {first} was" if first == last else f"seals {first} to {last} were"
            add("seal_removed", f"{gone} removed", seal=first)
            self._lost_seals.add(first)
            expected = None
        claims = self._claims(seal.text, f"seal {number}", "seal_changed", number)
        if claims and claims.number != number:
            add("seal_changed", f"seal {number} has the text of seal {claims.number}", seal=number)
            claims = None
        if claims and expected is not None and claims.previous != expected:
            add("seal_forked", f"seal {number} does not follow the stored seal {self._last}", seal=number)
        if not self._has_forked and any(text != seal.text for text in self._scratch.kept(number)):
            self._has_forked = True  # Every later kept seal differs too.
            why = "the chain was rewritten, an older backup was sealed further, or that is another database's"
            add("seal_forked", f"seal {number} is not the one that was kept: {why}", seal=number)
        if number > 0:
            self._last, self._expected = number, seals.digest(seal.text) if claims else None
        if not claims:
            return None
        self._key_uses.add_seal(key_id_of(_key_id_in(seal.text)), number, claims.iat)
        if claims.count:
            self.first_sealed_at = min(self.first_sealed_at, claims.iat + 1)  # `iat` is rounded down.
        if seals.digest(seal.entries) != claims.entries:
            add("seal_changed", f"the list of the records of seal {number} was changed", seal=number)
            return None
        tenant = self._findings.tenant
        return {
            entry.pk: entry
            for entry in seals.load_entries(seal.entries)
            if tenant is None or entry.tenant_tag == seals.tenant_tag(entry.digest, tenant)
        }

    def _claims(self, text: str, name: str, kind: Kind, number: int | None = None) -> seals.Claims | None:
        """Return what a seal says. If it is not validly signed, add a problem of this kind instead."""
        try:
            return seals.Claims.model_validate(self._keys.claims(seals.TOKEN_KIND, text))
        except (InvalidInput, ValidationError) as error:
            if not self._note_unknown_key(_key_id_in(text), name):
                self._findings.add(kind, f"{name} is not valid: {_reason(error)}", seal=number)
            return None

    def _note_unknown_key(self, key_id: str, name: str) -> bool:
        """Count a signature by a key that was not given. Return False if that is not why it has failed."""
        key_id = key_id_of(key_id)
        is_full = key_id not in self._unknown_keys and len(self._unknown_keys) >= MAX_PROBLEMS
        if is_full or not _KEY_ID.fullmatch(key_id) or self._keys.has_key_of(key_id):
            return False
        self._unknown_keys[key_id] += 1
        self._first_signed.setdefault(key_id, name)
        return True

    def _note_unsealed(self, record: RecordRow) -> None:
        self._findings.unsealed += 1
        if (number := record.seal) is not None and number not in self._lost_seals:
            message = f"seal {number} is not stored, though record {record.pk} names it"
            self._findings.add("seal_removed", message, record=record.pk, seal=number)
            if len(self._lost_seals) < MAX_PROBLEMS:
                self._lost_seals.add(number)

    def _check_signature(self, record: RecordRow, *, is_sealed: bool) -> bool:
        """Check a signature that no sealer has confirmed, and return whether it is valid."""
        key_id = key_id_of(record.signature)
        if not self._keys.is_signed(record.body, record.signature):
            if not (body_of(record.body) and self._note_unknown_key(key_id, f"record {record.pk}")):
                self._add("record_forged", record, "has no valid signature")
            return False
        if is_sealed and (number := self._key_uses.retired_at(key_id)):
            why = f"its sealer did not accept that key, and the chain had left it at seal {number}"
            self._add("retired_key", record, f"is signed with the retired key {key_id}: {why}")
        return True

    def _add(self, kind: Kind, record: RecordRow, what: str) -> None:
        add_for_record(self._findings, kind, record.pk, record.seal, body_of(record.body), what)

    def _check_record(self, record: RecordRow, filing: _Filing | None) -> None:
        kind: Kind = "record_changed"
        if not filing:
            what = "has a body that is no record's"
        elif record.content is not None and evidence.content_digest(record.content) != filing["content"]:
            what = "has other content than was signed"
        elif self._findings.tenant not in (None, filing.get("tenant")):
            what = "belongs to another tenant"
        elif self._has_columns and (column := _wrong_column(record, filing)):
            what = f"is not filed as its body says: see its column {column}"
            if column == "run_pk" and "run_id" in filing and record.run_pk and not record.run_id:
                kind, what = "run_removed", "is of a run that was deleted, and not by clean-up"
        elif record.content_removed:
            owner = "run" if "run_id" in filing else "grant"
            kind, what = "content_removed", f"has lost its content, though its {owner} was not removed"
        else:
            return
        self._add(kind, record, what)


def _filing_of(body: str) -> _Filing | None:
    try:
        filing: _Filing = _FILING.validator.validate_json(body)
    except ValidationError:
        return None
    return filing


def _wrong_column(record: RecordRow, filing: _Filing) -> str | None:
    """Return a column by which the record is looked up, if it does not have what the body says."""
    run_id = filing.get("run_id")
    if record.id != filing["id"]:
        return "id"
    if record.tenant != filing.get("tenant", ""):
        return "tenant"
    if not abs(record.at - filing["at"].timestamp()) < _TIME_ROUNDING:
        return "at"
    if record.run_id != run_id or (run_id is None and record.run_pk is not None):
        return "run_pk"
    return None if record.grant_id == (None if run_id else filing.get("grant_id")) else "grant_id"


def _key_id_in(token: str) -> str:
    """Return the key id that a JWS claims, with nothing checked."""
    try:
        return str(json.loads(urlsafe_b64decode(token[:1000].partition(".")[0] + "=="))["kid"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return ""


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, InvalidInput) else "it lacks a seal's claims"
