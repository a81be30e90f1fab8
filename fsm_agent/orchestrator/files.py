"""The files in a command's arguments, and the work behind `upload`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from fsm_agent.errors import InvalidInput
from fsm_agent.store import files as stored_files
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data, files
from fsm_agent.values.actions import Actor
from fsm_agent.values.files import MAX_FILES, Attachment, Collector, File, FileRef

_SWEPT_BY_AN_UPLOAD = 10


@contextmanager
def collecting() -> Iterator[dict[FileRef, Attachment]]:
    """Yield a dict that gets each file in the values that the block turns into JSON data."""
    with files.collect_into(collector := Collector()):
        yield collector.files
    if len(collector.files) > MAX_FILES:
        raise data.LimitExceeded(
            f"{len(collector.files)} files are more than the limit of {MAX_FILES} at once"
        )


def upload(file: File, by: Actor | None, tx: Transaction, now: datetime, *, sweeps: bool) -> FileRef:
    """Store a file. With `sweeps`, remove a few that stayed unused, since `gc` may never be called."""
    ref = stored_files.upload(tx, file, now.timestamp(), by)
    if sweeps:
        stored_files.sweep(tx, tx.tenant, now.timestamp(), _SWEPT_BY_AN_UPLOAD)
    return ref


def checked(file: object) -> File:
    """Return the file with its bytes and its digest at hand, so that no transaction waits for them."""
    if not isinstance(file, File):
        raise InvalidInput(f"expected a File, not {type(file).__name__}")
    return files.stored(file.ref, file.data)
