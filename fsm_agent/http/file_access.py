"""Who may upload, read and attach a file.

A digest proves nothing. A file that the caller may not read gets the same refusal as one that does not exist,
and a file's name and type always come from a run that the caller may read.
"""

import base64
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import parse_qs, unquote_to_bytes, urlsplit

from starlette.exceptions import HTTPException

from fsm_agent.authorization import UPLOAD
from fsm_agent.errors import InvalidInput, UnknownFile, UnknownRun, UnknownSession
from fsm_agent.http.access import Caller
from fsm_agent.http.visibility import Visibility
from fsm_agent.runtime.hosts import call_off_loop
from fsm_agent.store import files as stored_files
from fsm_agent.values import data, files
from fsm_agent.values.files import MAX_FILE_BYTES, MAX_FILES, Attachment, File, FileRef
from fsm_agent.wording import background_tool

# With no run named, only this many of the latest runs that have a file are asked about.
_MAX_EXAMINED = 500
# Clients send these types when they were told none.
_NO_TYPE = "", files.UNKNOWN_TYPE, "application/x-www-form-urlencoded"


def too_large() -> HTTPException:
    return HTTPException(413, f"the file is larger than the limit of {MAX_FILE_BYTES // 2**20} MB")


async def received(caller: Caller, content: bytes, media_type: str | None, name: str | None) -> File:
    """Return the file that a client sent, if they may upload. The name loses folders and direction marks."""
    await caller.require(UPLOAD, None)
    if len(content) > MAX_FILE_BYTES:
        raise too_large()
    name = files.without_marks(PureWindowsPath(name).name) if name else None
    if not media_type or media_type.partition(";")[0].strip().lower() in _NO_TYPE:
        media_type = files.guessed_type(name or "")
    file = File(content, media_type, name or None)
    await call_off_loop(lambda: file.ref)  # The digest of a large file would hold up the event loop.
    return file


async def from_url(caller: Caller, url: str, media_type: str | None, name: str | None) -> Attachment:
    """Return the file in a `data:` URL, or the one at `/api/files/{digest}`. No URL is ever fetched."""
    if url.startswith("data:"):
        declared, content = await call_off_loop(lambda: _decoded(url))
        return await received(caller, content, media_type or declared, name)
    with suppress(ValueError):
        parts = urlsplit(url)
        _, ours, digest = parts.path.rpartition("/api/files/")
        if ours and (run_ids := parse_qs(parts.query).get("run_id")):
            return await in_run(caller, run_ids[0], digest)
        if ours and files.DIGEST.fullmatch(digest):
            return await _own_upload(caller, digest) or await by_digest(caller, digest)
    raise InvalidInput(f"a file needs a data URL or /api/files/DIGEST, not {data.brief(url)}")


def _decoded(url: str) -> tuple[str, bytes]:
    """Return a data URL's media type and bytes. `urllib` would skip whatever is not base64."""
    header, _, encoded = url.removeprefix("data:").partition(",")
    content = unquote_to_bytes(encoded)
    try:
        return header, base64.b64decode(content, validate=True) if header.endswith(";base64") else content
    except ValueError:
        raise InvalidInput("a file's data URL is not valid base64") from None


async def attached(caller: Caller, value: Any) -> Any:
    """Return JSON data with a `FileRef` for each reference in it, so that a command attaches those files.

    The caller must have uploaded each file, or be able to read it.
    """
    if not (refs := files.refs_in(value)):
        return value
    if len(refs) > MAX_FILES:
        raise data.LimitExceeded(f"{len(refs)} files are more than the limit of {MAX_FILES} at once")
    visibility = Visibility(caller)
    for ref in refs:
        if not await _may_attach(visibility, ref):
            raise UnknownFile(
                f"you have no file with the digest {ref.digest}; upload it, and attach it within a day"
            )
    return files.replaced(value, lambda ref: ref)


async def in_run(caller: Caller, run_id: str, which: str) -> FileRef:
    """Return the file of a run that has this digest or handle, with secrets masked in its name."""
    visibility = Visibility(caller)
    if run := await visibility.run(run_id):
        for ref in reversed(await visibility.files_of(run_id)):
            if which in (ref.digest, ref.handle):
                return (await visibility.mask(run))(ref)
    raise UnknownFile(f"there is no file {data.brief(which)} in a run {data.brief(run_id)}")


async def by_digest(caller: Caller, digest: str) -> FileRef:
    """Return a file as the latest run that the caller may read has it, with secrets masked in its name."""
    visibility = Visibility(caller)
    if ref := await _first_readable(visibility, await _holders(caller, digest)):
        return ref
    raise files.unknown_file(digest)


async def _own_upload(caller: Caller, digest: str) -> FileRef | None:
    return await caller.fsm._transact(None, lambda tx: stored_files.upload_of(tx, digest, caller.actor))


async def _holders(caller: Caller, digest: str) -> list[stored_files.Holder]:
    found = await caller.fsm._transact(None, lambda tx: stored_files.holders_of(tx, digest, _MAX_EXAMINED))
    return [each for each in found if each.run_id is not None]


async def _first_readable(visibility: Visibility, holders: list[stored_files.Holder]) -> FileRef | None:
    for each in holders:
        if not each.removed and (run := await visibility.run(str(each.run_id))):
            return (await visibility.mask(run))(each.ref)
    # The messages that a session keeps of its removed runs are for those who may read the session.
    for session_id, ref in {each.session_id: each.ref for each in holders if each.removed}.items():
        with suppress(UnknownSession):
            session = await visibility.fsm.session(session_id or "")
            await visibility.caller.require_of_session(session)
            shown = await visibility.masked_session(session)
            kept = (each for message in shown.messages for each in message.files)
            if found := next((each for each in kept if each.digest == ref.digest), None):
                return found
    return None


async def _may_attach(visibility: Visibility, ref: FileRef) -> bool:
    caller = visibility.caller
    if await _own_upload(caller, ref.digest):
        return True
    if await _first_readable(visibility, holders := await _holders(caller, ref.digest)):
        return True
    # A run takes over its starter's upload. Someone who may not read that run must still be able to repeat
    # their request.
    for each in holders:
        with suppress(UnknownRun):
            run = await caller.fsm.get(str(each.run_id))
            wrote_input = run.started_by == caller.actor.name and not (run.parent_id or background_tool(run))
            if wrote_input and ref in files.refs_in(run.input):
                return True
    return False
