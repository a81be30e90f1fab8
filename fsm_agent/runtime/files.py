"""The bytes of files, as a driver reads them for its model and its tools, and takes them from a result."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Any

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.files import RunFiles
from fsm_agent.errors import FsmAgentError, InvalidInput
from fsm_agent.models.protocol import Model
from fsm_agent.models.providers import ProviderModel
from fsm_agent.runtime.hosts import Host
from fsm_agent.store import files as stored_files
from fsm_agent.store.database import Database
from fsm_agent.values import data, files
from fsm_agent.values.files import Collector, File, FileRef
from fsm_agent.values.messages import Message


class DriverFiles:
    """The `FileStore` of one driver. It keeps the bytes of its latest request, which the next will repeat."""

    def __init__(self, database: Database, tenant: str) -> None:
        self._database, self._tenant = database, tenant
        self._sent: dict[str, bytes] = {}

    def read(self, digest: str) -> bytes:
        if digest in self._sent:
            return self._sent[digest]
        return self._database.read(partial(stored_files.read, digest=digest), self._tenant)

    def of_session(self, run: Checkpoint, matches: Callable[[FileRef], bool]) -> list[FileRef]:
        """Find nothing. The step that checked a call has given the run each file that the call names."""
        return []

    def source(self, run: Checkpoint, args: dict[str, Any] | None = None) -> RunFiles:
        """Return the run's files, with those of a call's stored arguments first."""
        return RunFiles(run, self, run.files_in(args))

    async def for_request(self, host: Host, model: Model, messages: Sequence[Message]) -> dict[FileRef, File]:
        """Return the files of the messages that a model is about to be sent.

        A provider's model reads the bytes itself, since it sends only as many files as the provider takes.
        """
        earlier, sent = self._sent, dict[str, bytes]()
        self._sent = sent

        def read(digest: str) -> bytes:
            sent[digest] = earlier.pop(digest, b"") or self.read(digest)
            return sent[digest]

        refs = dict.fromkeys(ref for message in messages for ref in message.files)
        found = {ref: files.stored(ref, partial(read, ref.digest)) for ref in refs}
        if not isinstance(model, ProviderModel):
            await load(host, list(found.values()))
        return found


def input_of(source: RunFiles) -> Any:
    """Return a copy of the run's input, with a `File` for each of its files."""
    if not (own := source.run.files_in(source.run.input)):
        return deepcopy(source.run.input)
    return files.replaced(source.run.input, lambda ref: source.get(ref) if ref in own else None)


async def load(host: Host, found: Sequence[File]) -> None:
    """Read the bytes of these files, without blocking an event loop."""
    if found:
        await host.store(lambda: [each.data for each in found])


def of_result(run: Checkpoint, collector: Collector, value: object, content: str) -> tuple[FileRef, ...]:
    """Return the files in a tool's result. `content` is its text, or an outline if that is too large."""
    parts = value if isinstance(value, list | tuple) else ()
    listed = [collector.add(each) for each in parts if isinstance(each, File)]
    if not collector.files:
        return ()
    try:
        refs = files.refs_in(data.parse(content, "the result"))
    except InvalidInput:
        refs = files.refs_in(listed)
    return tuple(each for each in refs if each in collector.files or run.files.get(each.key) == each)


def to_store(run: Checkpoint, collector: Collector) -> Iterable[File]:
    """Yield the new files that a tool has made. It must have their bytes: a digest alone proves nothing."""
    for ref, file in collector.files.items():
        if isinstance(file, File) and ref.key not in run.files:
            with suppress(FsmAgentError):
                yield files.stored(ref, file.data)
