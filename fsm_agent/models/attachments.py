"""Choosing the files whose bytes a provider gets, and putting them in pydantic-ai's form.

Only a file that the run was started with can fail a request. Any other that cannot be sent is left out, and a
note says why, so that no session is stuck on a file in its history.
"""

import asyncio
import codecs
import logging
import re
from collections.abc import Iterable
from typing import Any

from pydantic_ai import exceptions as ai
from pydantic_ai.messages import BinaryContent
from pydantic_ai.models import Model

from fsm_agent.errors import ContextTooLong
from fsm_agent.models.faults import translate
from fsm_agent.models.files import cannot_send, is_text, needed, not_shown
from fsm_agent.models.protocol import Request
from fsm_agent.values.files import FileRef

logger = logging.getLogger("fsm_agent")

# These are the limits of a whole request, in MB. OpenAI's stands for the providers that are not named.
_REQUEST_MB = {"anthropic": 32, "bedrock": 20, "google": 100}
_OTHER_REQUEST_MB = 50
_MOST_FILES = 100  # Anthropic takes no more images in a request.
_MOST_DOCUMENTS = {"bedrock": 5}
_ALIASES = {
    "image/jpg": "image/jpeg",
    "audio/mp3": "audio/mpeg",
    "audio/x-wav": "audio/wav",
    "audio/x-m4a": "audio/mp4",
}
_FLAGS = {
    "image": "supports_image_input",
    "audio": "supports_audio_file_input",
    "video": "supports_video_input",
    "document": "supports_document_input",
}
_REFUSING_STATUSES = 400, 413, 415, 422
# llama.cpp and Ollama answer 500 if the model has no part that reads images or audio.
_NO_SUCH_INPUT = re.compile(r"(image|audio) input|multimodal|mmproj|unsupported content", re.IGNORECASE)
_REFUSED_KEY = "refused_files"
_REFUSED = "the provider refused a request that had it"
_REPEATED = "the same file is shown above"


class Attachments:
    """The files of one request, of which each is either sent or left out for a reason."""

    def __init__(self, request: Request, members: list[Model]) -> None:
        self._request, self._members, messages = request, members, request.messages
        self._models = [each.model_name for each in members]
        self._needed = needed(messages, request.tools, request.turn)
        answered = max((i for i, each in enumerate(messages) if each.role == "assistant"), default=-1)
        self._unanswered = {file for each in messages[answered + 1 :] for file in each.files}
        self._sent: set[FileRef] = set()
        self._left_out: dict[FileRef, str] = {}
        self._refused: set[FileRef] = set()  # These were left out after a refusal of this very request.
        if newest_first := [file for each in reversed(messages) for file in each.files]:
            self._choose(dict.fromkeys(newest_first))

    def _choose(self, files: Iterable[FileRef]) -> None:
        """Choose the files that the model can take, in this order, up to the provider's limits."""
        systems = [each.system.partition("-")[0] for each in self._members]
        megabytes = min(_REQUEST_MB.get(each, _OTHER_REQUEST_MB) for each in systems)
        left = (megabytes - 1) * 10**6  # The rest of the request gets a megabyte.
        documents = min(_MOST_DOCUMENTS.get(each, _MOST_FILES) for each in systems)
        refused = self._refused_earlier()
        for file in files:
            size, why = file.size * 4 // 3, self._why_unreadable(file)
            if file.handle in refused and file not in self._unanswered:
                why = _REFUSED
            if not why and (size > left or len(self._sent) == _MOST_FILES):
                why = f"a request to this provider may have {_MOST_FILES} files, and {megabytes} MB as base64"
            if not why and _is_document(file) and sum(map(_is_document, self._sent)) == documents:
                why = f"a request to this provider may have {documents} documents"
            if not why:
                self._sent.add(file)
                left -= size
            elif file in self._needed:
                raise cannot_send(file, why)
            else:
                self._leave_out(file, why)

    def _refused_earlier(self) -> set[str]:
        found: set[str] = set()
        for message in self._request.messages:
            # The data may come from an edited snapshot, in any shape.
            match (message.provider_data or {}).get(_REFUSED_KEY):
                case {"models": self._models, "handles": list(handles)}:
                    found.update(map(str, handles))
        return found

    def _why_unreadable(self, file: FileRef) -> str:
        if not file.size:
            return "it is empty"
        unable = [each for each in self._members if not (is_text(file) or _takes(each, _type(file)))]
        return f"the model {unable[0].model_name} cannot read {file.media_type}" if unable else ""

    def _leave_out(self, file: FileRef, why: str) -> None:
        self._sent.discard(file)
        self._left_out[file] = why
        if file in self._unanswered:
            logger.warning("the model is not shown %s, because %s", file.label, why)

    async def load(self) -> None:
        """Read the bytes of the files that will be sent, without blocking the event loop."""
        if self._sent:
            await asyncio.to_thread(lambda: [self._request.file(each).data for each in self._sent])

    def parts(self, files: Iterable[FileRef], shown: set[FileRef]) -> list[str | BinaryContent]:
        """Return each file's content or a note. `shown` collects the files that the request has so far."""
        parts: list[str | BinaryContent] = []
        for file in files:
            if file not in shown and (content := self.content(file)):
                shown.add(file)
                parts += [f"[The content of {file.handle}:]", content]
            else:
                parts.append(not_shown(file, self._left_out.get(file, _REPEATED)))
        return parts

    def content(self, file: FileRef) -> str | BinaryContent | None:
        """Return what the provider gets of a file's bytes, or None if the file is left out."""
        if file not in self._sent:
            return None
        data = self._request.file(file).data
        if not is_text(file):
            return BinaryContent(data, media_type=_type(file), identifier=file.handle)
        if all(_takes(each, "text/plain") for each in self._members):
            return BinaryContent(_decoded(data).encode(), media_type="text/plain", identifier=file.handle)
        # A text cannot hold its own digest, so it cannot forge the line that ends it.
        return f"[start of {file.digest}]\n{_decoded(data)}\n[end of {file.digest}]"

    def leave_out_more(self, error: Exception) -> bool:
        """Leave out the files that are most likely to have caused this error. Return whether there were any.

        The provider has accepted the files that a reply has followed, so those go last. The first to go are
        those of earlier messages that got no reply, as when a run failed.
        """
        if not (self._sent and self._may_be_about_a_file(error)):
            return False
        groups = [self._unanswered - set(self._request.messages[-1].files), self._unanswered]
        if not _is_too_long(error):
            groups.append(self._sent)
        for group in groups:
            if suspects := (group & self._sent) - set(self._needed):
                self._refused |= suspects
                for file in suspects:
                    self._leave_out(file, _REFUSED)
                return True
        return False

    def blamed_for(self, error: Exception) -> list[FileRef]:
        """Return the files of the run's input, if this error may be about them."""
        return self._needed if self._needed and self._may_be_about_a_file(error) else []

    def _may_be_about_a_file(self, error: Exception) -> bool:
        # Later in a run, a request that is too long is left to the context window.
        return not self._request.turn if _is_too_long(error) else _may_refuse_a_file(error)

    def record(self) -> dict[str, Any]:
        """Return what the reply's `provider_data` keeps, so that later requests leave out the same files."""
        handles = sorted(file.handle for file in self._refused)
        return {_REFUSED_KEY: {"models": self._models, "handles": handles}} if handles else {}


def _is_too_long(error: Exception) -> bool:
    """Return whether a request had too many tokens. HTTP 413 is about bytes, of which files have the most."""
    return isinstance(translate(error), ContextTooLong) and getattr(error, "status_code", None) != 413


def _is_document(file: FileRef) -> bool:
    return not file.media_type.startswith(("image/", "audio/", "video/"))


def _type(file: FileRef) -> str:
    return _ALIASES.get(file.media_type, file.media_type)


def _takes(model: Model, media_type: str) -> bool:
    """Return whether a model's profile admits this type. pydantic-ai checks that only for tools' results."""
    profile: dict[str, Any] = dict(model.profile)
    is_document = BinaryContent(b"", media_type=media_type).is_document
    kind = "document" if is_document else media_type.partition("/")[0]
    listed = profile.get(f"supported_{kind}_media_types")
    return kind in _FLAGS and profile.get(_FLAGS[kind], True) and (listed is None or media_type in listed)


def _decoded(data: bytes) -> str:
    """Return a text file's text. Spreadsheets on Windows export UTF-16 and Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _may_refuse_a_file(error: BaseException) -> bool:
    if isinstance(error, BaseExceptionGroup):  # Every model of a fallback chain has failed.
        return all(map(_may_refuse_a_file, error.exceptions))
    if isinstance(error, ai.ModelAuthenticationError | ai.ModelQuotaExceededError):
        return False
    status = getattr(error, "status_code", None)
    return (
        isinstance(error, ai.ModelFeatureUnsupportedError)
        or status in _REFUSING_STATUSES
        or (status == 500 and bool(_NO_SUCH_INPUT.search(str(error))))
    )
