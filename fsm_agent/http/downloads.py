"""The response that carries a stored file. Whatever its bytes, type and name, it cannot run in our origin."""

import mimetypes
import re
from urllib.parse import quote

from fastapi import Response

from fsm_agent.http.access import Caller
from fsm_agent.values.files import UNKNOWN_TYPE, FileRef

IMAGES = "image/png", "image/jpeg", "image/gif", "image/webp"
# A browser shows these types without running a page's script. With `nosniff`, it takes none for a script.
INLINE = *IMAGES, "application/pdf", "text/plain"

_HEADERS = {
    # An image that is opened by itself is laid out by the browser's own inline styles.
    "content-security-policy": (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'; form-action 'none'; frame-ancestors 'none'"
    ),
    "referrer-policy": "no-referrer",
}
_NOT_PLAIN = re.compile(r"[^A-Za-z0-9 ._()+-]")


async def response(caller: Caller, ref: FileRef, *, save: bool = False) -> Response:
    """Return a file to show if its type is safe, and otherwise, or with `save`, one to download.

    Any other type is not even named, since `<script src>` ignores `Content-Disposition`.
    """
    safe = ref.media_type in INLINE
    disposition = f"{'inline' if safe and not save else 'attachment'}; {_names(_name_of(ref))}"
    headers = _HEADERS | {"content-disposition": disposition}
    content = (await caller.fsm.file(ref.digest)).data
    return Response(content, media_type=ref.media_type if safe else UNKNOWN_TYPE, headers=headers)


def _names(name: str) -> str:
    """Return a name as RFC 6266 has it: in plain ASCII for old clients, and percent-encoded for the rest."""
    return f"filename=\"{_NOT_PLAIN.sub('_', name)}\"; filename*=UTF-8''{quote(name, safe='')}"


def _name_of(ref: FileRef) -> str:
    return ref.name or f"file{mimetypes.guess_extension(ref.media_type) or ''}"
