"""The bytes of files, stored once for a tenant, and the rows that say who holds each.

A run holds its files until it is removed, and an upload holds its file for a day. Removing a run only lets
its rows expire. `sweep` then deletes the bytes that nothing holds, so a crash in between leaks nothing.

Whoever adds a holder first locks the file's row against deletion. `sweep` locks the row too, and only then
looks for holders. It skips a row that is locked, so it can be in no deadlock.

In an encrypted database, digests and holders' keys are keyed. A holder has the same digest as its file.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, exists, select, tuple_, update

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.draft import Draft
from fsm_agent.errors import DamagedData, InvalidInput, UnknownFile
from fsm_agent.store import digests
from fsm_agent.store.encrypted import FILE, FILE_REF
from fsm_agent.store.runs import REMOVED
from fsm_agent.store.sql import TENANT, Locked, Rows, Statement, Transaction, is_listed, placeholders, upsert
from fsm_agent.store.tables import file_holders as holders
from fsm_agent.store.tables import files, runs
from fsm_agent.values import data, policy
from fsm_agent.values.actions import Actor
from fsm_agent.values.files import DIGEST, Attachment, File, FileRef, ref_of, stored, unknown_file

UPLOAD_LIFETIME = 86400
_UPLOAD = 0  # An upload's row has this in place of a run's pk.
_RELEASED = 0.0  # A removed run's rows expire at this time.

_FILE = files.c.tenant == TENANT, files.c.digest == bindparam("target")
_ITS_HOLDERS = holders.c.tenant == TENANT, holders.c.digest == bindparam("target")
_KEY = tuple_(*holders.primary_key.columns)
_READ = Statement(lambda _: select(files.c.data).where(*_FILE))
_WRITE = Statement(
    lambda dialect: (
        upsert(dialect, files)
        .values(tenant=TENANT, **placeholders("digest", "size", "data"))
        .on_conflict_do_nothing()
    )
)
_KEEP = Statement(lambda _: select(files.c.size).where(*_FILE).with_for_update(read=True, key_share=True))
_LOCK_IF_FREE = Statement(lambda _: select(files.c.size).where(*_FILE).with_for_update(skip_locked=True))
_HOLD = Statement(
    lambda dialect: (
        upsert(dialect, holders)
        .values(tenant=TENANT, **placeholders("digest", "run_pk", "key", "ref", "expires_at"))
        .on_conflict_do_update(
            index_elements=list(holders.primary_key.columns), set_=placeholders("expires_at")
        )
    )
)
_END_UPLOAD = Statement(
    lambda _: delete(holders).where(
        _KEY.in_(
            select(*holders.primary_key.columns)
            .where(*_ITS_HOLDERS, holders.c.run_pk == _UPLOAD, holders.c.key == bindparam("which"))
            .with_for_update(skip_locked=True)
            .correlate(None)
        )
    )
)
_HOLDERS = Statement(
    lambda _: (
        select(runs.c.id, runs.c.state, runs.c.session_id, *FILE_REF.with_row)
        .outerjoin(runs, runs.c.pk == holders.c.run_pk)
        .where(*_ITS_HOLDERS, holders.c.expires_at.is_distinct_from(_RELEASED))
        .order_by(holders.c.run_pk.desc())
        .limit(bindparam("most"))
    )
)
_UPLOADS = Statement(
    lambda _: select(holders.c.key, *FILE_REF.with_row).where(
        *_ITS_HOLDERS, holders.c.run_pk == _UPLOAD, holders.c.expires_at != _RELEASED
    )
)
_EARLIER_RUNS = Statement(
    lambda _: (
        select(runs.c.id)
        .where(runs.c.session_id == bindparam("target"), runs.c.tenant == TENANT, runs.c.root_pk.is_(None))
        .where(runs.c.pk < bindparam("before"), exists().where(holders.c.run_pk == runs.c.pk))
        .order_by(runs.c.pk.desc())
        .limit(bindparam("most"))
    )
)
_OF_SESSION = Statement(
    lambda _: (
        select(*FILE_REF.with_row)
        .join(runs, runs.c.pk == holders.c.run_pk)
        .where(runs.c.session_id == bindparam("target"), runs.c.tenant == TENANT, runs.c.root_pk.is_(None))
        .where(runs.c.pk < bindparam("before"), holders.c.expires_at.is_(None))
    )
)
_RELEASE = Statement(
    lambda dialect: (
        update(holders)
        .where(holders.c.run_pk == bindparam("target"), holders.c.expires_at.is_(None))
        .where(~is_listed(dialect, holders.c.key, "kept"))
        .values(expires_at=_RELEASED)
    )
)
_DROP_EXPIRED = Statement(
    lambda _: delete(holders).where(*_ITS_HOLDERS, holders.c.expires_at <= bindparam("now"))
)
_DROP_IF_UNHELD = Statement(lambda _: delete(files).where(*_FILE, ~exists().where(*_ITS_HOLDERS)))


class Holder(NamedTuple):
    """A run that has a file, or with no `run_id` an upload.

    If the run is `removed`, the file is only in the messages that its session has kept.
    """

    ref: FileRef
    run_id: str | None
    removed: bool
    session_id: str | None


def _this(tx: Transaction, digest: str) -> dict[str, str]:
    return {"whose": tx.tenant, "target": digest}


def _find(tx: Transaction, query: Statement, digest: str, **params: object) -> tuple[str, Rows]:
    """Run a query about one file. Return the form of the digest that has rows, and those rows."""
    for form in digests.forms(tx, digest):
        if rows := tx.rows(query, {**_this(tx, form), **params}):
            return form, rows
    return "", ()


def read(tx: Transaction, digest: str) -> bytes:
    """Return a file's bytes. Nothing else reads them from the database."""
    form, rows = _find(tx, _READ, digest)
    for (content,) in rows:
        found = bytes(FILE.decrypt(tx, content, tx.tenant, form))
        if sha256(found).hexdigest() != digest:  # A vote names a file by its digest alone.
            raise DamagedData("a file's bytes do not match its digest, so the database has been changed")
        return found
    raise unknown_file(digest)


def _write(tx: Transaction, file: File) -> None:
    """Store a file's bytes. Nothing else writes them to the database."""
    digest = digests.stored(tx, file.digest)
    content = FILE.encrypt(tx, file.data, tx.tenant, digest)
    tx.run(_WRITE, {"whose": tx.tenant, "digest": digest, "size": file.size, "data": content})


def holders_of(tx: Transaction, digest: str, most: int = 2**31 - 1) -> list[Holder]:
    """Return the runs that have a file, newest first, and then its uploads."""
    is_digest = isinstance(digest, str) and DIGEST.fullmatch(digest)
    rows = _find(tx, _HOLDERS, digest, most=most)[1] if is_digest else ()
    return [
        Holder(FileRef.model_validate_json(ref), run_id, state == REMOVED, session_id)
        for run_id, state, session_id, ref in FILE_REF.rows(tx, rows)
    ]


def _uploader(by: Actor | None) -> str:
    """Return what ends the key of an upload's row. Each person has their own, so that none ends another's."""
    return f" {data.digest(policy.person(by.name))}" if by else ""


def upload_of(tx: Transaction, digest: str, by: Actor) -> FileRef | None:
    """Return this person's upload of these bytes, unless they have given it to a run."""
    uploads = FILE_REF.rows(tx, _find(tx, _UPLOADS, digest)[1])
    own = (ref for key, ref in uploads if key.endswith(_uploader(by)))
    return next(map(FileRef.model_validate_json, own), None)


def earlier_runs(tx: Transaction, session_id: str, run_pk: int, most: int) -> list[str]:
    """Return the ids of a session's runs before this one that have files, newest first."""
    params = {"whose": tx.tenant, "target": session_id, "before": run_pk, "most": most}
    return [run_id for (run_id,) in tx.rows(_EARLIER_RUNS, params)]


def get(tx: Transaction, which: str | FileRef) -> File:
    """Return a file. For a bare digest, it has the type and the name that its newest holder gave it."""
    digest = which.digest if isinstance(which, FileRef) else which
    for holder in holders_of(tx, digest, 1):
        ref = which.model_copy(update={"size": holder.ref.size}) if isinstance(which, FileRef) else holder.ref
        return stored(ref, read(tx, digest))
    raise unknown_file(digest)


def _hold(
    tx: Transaction, file: Attachment, run_pk: int, expires_at: float | None = None, by: Actor | None = None
) -> str:
    """Add a holder, and return the form of the digest that the file's rows have."""
    ref = ref_of(file)
    while not (found := _find(tx, _KEEP, ref.digest))[1]:
        if not isinstance(file, File):
            raise unknown_file(ref.digest)
        if not tx.waits:  # The transaction is shared with other writes, which must not wait for megabytes.
            raise Locked
        _write(tx, file)
    digest, ((size,),) = found
    if size != ref.size:
        raise InvalidInput(f"the file with the digest {ref.digest} has {size} bytes, not {ref.size}")
    row: dict[str, Any] = {
        "digest": digest,
        "run_pk": run_pk,
        "key": digests.stored(tx, ref.key) + _uploader(by),
    }
    row["ref"] = FILE_REF.encrypt(tx, ref.model_dump_json(), tx.tenant, *row.values())
    tx.run(_HOLD, {"whose": tx.tenant, "expires_at": expires_at, **row})
    return digest


def add(
    tx: Transaction,
    run_pk: int,
    refs: Iterable[FileRef],
    offered: Mapping[FileRef, Attachment],
    by: Actor | None,
) -> None:
    """Have a run hold these files. Those whose bytes are not stored yet are taken from `offered`."""
    # Two transactions that add the same new files lock them in the same order.
    for ref in sorted(refs, key=lambda each: each.digest):
        digest = _hold(tx, offered.get(ref, ref), run_pk)
        for key in {form + end for form in digests.forms(tx, ref.key) for end in ("", _uploader(by))}:
            tx.run(_END_UPLOAD, _this(tx, digest) | {"which": key})


def upload(tx: Transaction, file: File, now: float, by: Actor | None) -> FileRef:
    """Store a file that no run has yet."""
    _hold(tx, file, _UPLOAD, now + UPLOAD_LIFETIME, by)
    return file.ref


def release(tx: Transaction, run_pk: int, kept: Collection[FileRef] = ()) -> None:
    """Let go of a removed run's files, except for `kept`."""
    keys = [form for each in kept for form in digests.forms(tx, each.key)]
    tx.run(_RELEASE, {"target": run_pk, "kept": data.dumps(keys)})


def release_uploads(tx: Transaction, by: Actor) -> None:
    """Let go of the files that this person has uploaded."""
    theirs = holders.c.tenant == tx.tenant, holders.c.run_pk == _UPLOAD, holders.c.key.endswith(_uploader(by))
    tx.run(update(holders).where(*theirs).values(expires_at=_RELEASED))


def sweep(tx: Transaction, tenant: str | None, now: float, most: int) -> int:
    """Delete expired holders, and the bytes that they alone held. Return for how many files it did.

    The transaction must not be a caller's. In REPEATABLE READ it would miss a holder that was just added.
    """
    expired = select(holders.c.tenant, holders.c.digest).distinct().where(holders.c.expires_at <= now)
    if tenant is not None:
        expired = expired.where(holders.c.tenant == tenant)
    count = 0
    for whose, digest in tx.rows(expired.limit(most)):
        if tx.rows(_LOCK_IF_FREE, this := {"whose": whose, "target": digest}):
            tx.run(_DROP_EXPIRED, this | {"now": now})
            tx.run(_DROP_IF_UNHELD, this)
            count += 1
    return count


class _Interruption(BaseException):
    """Carries a failure of the database out of a step.

    A user's `when` function may be what reads a file, and an ordinary exception would count as its own.
    """

    def __init__(self, error: Exception) -> None:
        self.error = error


@contextmanager
def _interrupting() -> Iterator[None]:
    try:
        yield
    except UnknownFile:
        raise
    except Exception as error:
        raise _Interruption(error) from None


class ForStep:
    """The `FileStore` of one step, which is made inside its `with` block. Few steps use it."""

    def __init__(self, tx: Transaction, *, lock: bool = True) -> None:
        self._tx, self._lock = tx, lock  # A lock keeps clean-up from a file that the step takes.

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, raised: object, traceback: object) -> None:
        if isinstance(raised, _Interruption):
            raise raised.error from None

    @_interrupting()
    def read(self, digest: str) -> bytes:
        return read(self._tx, digest)

    @_interrupting()
    def of_session(self, run: Checkpoint, matches: Callable[[FileRef], bool]) -> list[FileRef]:
        tx = self._tx
        rows = tx.rows(_OF_SESSION, {"whose": tx.tenant, "target": run.head.session_id, "before": run.pk})
        refs = (FileRef.model_validate_json(text) for (text,) in dict.fromkeys(FILE_REF.rows(tx, rows)))
        return [
            each for each in refs if matches(each) and (not self._lock or _find(tx, _KEEP, each.digest)[1])
        ]

    def save(self, draft: Draft) -> None:
        """Have the run hold the files that the step has given it."""
        if added := [ref for line in draft.lines for ref in line.payload.get("files", ())]:
            add(self._tx, draft.run.pk, added, draft.offered, draft.context.actor)
