"""`verify` and `verify_export`, which show whether the evidence was tampered with."""

from collections.abc import Callable, Iterable

from fsm_agent.crypto.signing import Key, PublicKeys
from fsm_agent.evidence import kept
from fsm_agent.evidence.chain import ChainCheck
from fsm_agent.evidence.exports import FilePath, opened
from fsm_agent.evidence.reading import Part, Reader
from fsm_agent.evidence.report import Findings, Report
from fsm_agent.evidence.scratch import SCHEMA, Scratch, temporary_database
from fsm_agent.evidence.stored import StoredCheck
from fsm_agent.orchestrator.base import Base
from fsm_agent.store import tables
from fsm_agent.values import data

Progress = Callable[[float], object]


def verify(
    fsm: Base, public_key: Key | Iterable[Key], seals: kept.Seals = (), *, progress: Progress | None = None
) -> Report:
    """Check the seals, the records, and the stored actions and grants, and report what was tampered with.

    It blocks while it reads, takes no lock, and needs no signing key.

    Args:
        fsm: An orchestrator of either kind. A tenant's view reports on that tenant, and a plain one on all.
        public_key: The public key as PEM text or a `Path`, or after a rotation a list of all of them.
        seals: Seals that were kept outside the database, as texts or as the `Path` of a file of them.
        progress: A function that gets the share of the work that is done, from 0 to 1.
    """
    reader, keys = Reader.of(fsm), PublicKeys(public_key)
    findings = Findings(reader.tenant)
    show = _shares(progress, lambda: reader.count(tables.records) + reader.count(tables.actions))
    chain = _check_chain(
        reader.parts(), keys, seals, findings, lambda: show(findings.records), has_columns=True
    )
    done = findings.records
    for count in StoredCheck(reader, findings, chain.first_sealed_at).check():
        show(done := done + count)
    return _finished(findings, progress)


def verify_export(
    file: FilePath,
    public_key: Key | Iterable[Key],
    seals: kept.Seals = (),
    *,
    tenant: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Check the seals and the records in a file that `export` has written. The rest is as in `verify`.

    `tenant` says whose export it must be, and None means everyone's. The file's own word is not taken for
    that, since a file with no records would then pass as the export of a tenant who has none.
    """
    tenant = None if tenant is None else data.name(tenant, "a tenant's name")
    keys = PublicKeys(public_key)
    with opened(file) as exported:
        exported.require_tenant(tenant)
        findings = Findings(tenant)
        show = _shares(progress, lambda: exported.size)
        _check_chain(
            exported.parts(), keys, seals, findings, lambda: show(exported.bytes_read), has_columns=False
        )
    return _finished(findings, progress)


def _check_chain(
    parts: Iterable[Part],
    keys: PublicKeys,
    seals: kept.Seals,
    findings: Findings,
    after_part: Callable[[], object],
    *,
    has_columns: bool,
) -> ChainCheck:
    with temporary_database(SCHEMA) as db:
        chain = ChainCheck(keys, findings, Scratch(db), has_columns=has_columns)
        # The kept seals are read first, so that none can be newer than the chain that is read.
        chain.keep(kept.texts(seals))
        for part in parts:
            chain.check(part)
            after_part()
        chain.finish()
        return chain


def _shares(progress: Progress | None, total: Callable[[], int]) -> Callable[[int], object]:
    """Return a function that tells `progress` which share of the total an amount of work is."""
    if not data.function(progress, "progress") or not progress:
        return lambda _: None
    whole = max(total(), 1)
    return lambda done: progress(min(done / whole, 1.0))


def _finished(findings: Findings, progress: Progress | None) -> Report:
    if progress:
        progress(1.0)
    return findings.report()
