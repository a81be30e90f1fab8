"""The export of the evidence, as JSON Lines that can be checked with no database.

The first line says whose evidence it is. Each seal is followed by its records. Then come a seal's line with
no seal, the records that the chain does not cover, and a line that marks the end.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import groupby
from typing import Annotated, Any, BinaryIO, Literal, TextIO

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from fsm_agent.errors import InvalidInput
from fsm_agent.evidence.reading import Part, Reader
from fsm_agent.orchestrator.base import Base
from fsm_agent.store import tables
from fsm_agent.store.inspection import RecordRow
from fsm_agent.store.seals import SealRow
from fsm_agent.values import data
from fsm_agent.values.seals import MAX_KEY, MIN_KEY

FilePath = str | os.PathLike[str]

_LONGEST_LINE = 32 * data.MAX_BYTES
_Key = Annotated[int, Field(ge=MIN_KEY, le=MAX_KEY)]


class _Line(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=True)


class _Header(_Line):
    type: Literal["fsm-agent-evidence"] = "fsm-agent-evidence"
    version: Literal[1] = 1
    tenant: str | None


class _NewerHeader(_Line):
    model_config = ConfigDict(extra="ignore")

    type: Literal["fsm-agent-evidence"]
    version: int = Field(gt=1)


class _Seal(_Line):
    type: Literal["seal"] = "seal"
    number: _Key
    text: str
    entries: str


class _Unsealed(_Line):
    type: Literal["unsealed"] = "unsealed"


class _Record(_Line):
    type: Literal["record"] = "record"
    pk: _Key
    seal: _Key | None
    body: str
    signature: str
    content: str | None
    content_removed: bool = False  # The content was gone, though its run or grant had not been removed.


class _End(_Line):
    type: Literal["end"] = "end"


def export(
    fsm: Base, stream: TextIO, *, content: bool = True, progress: Callable[[float], object] | None = None
) -> int:
    """Write the seals and the records to a text stream, for `verify_export`. Return the number of records.

    It blocks while it reads. A tenant's view writes only that tenant's records.

    Args:
        fsm: An orchestrator of either kind.
        stream: Where the lines go. They are ASCII.
        content: With False, arguments, prompts, reasons and results are left out, as if they were erased.
        progress: A function that gets the share of the work that is done, from 0 to 1.
    """
    return write_export(Reader.of(fsm), stream, content=content, progress=progress)


def write_export(
    reader: Reader, stream: TextIO, *, content: bool, progress: Callable[[float], object] | None = None
) -> int:
    """Do as `export`. Without content, the reader's database needs no encryption key."""
    count, in_chain = 0, True
    with_content, total = (
        data.flag(content, "content"),
        data.function(progress, "progress") and reader.count(tables.records),
    )

    def write(line: _Line) -> None:
        stream.write(json.dumps(vars(line), separators=(",", ":")) + "\n")

    write(_Header(tenant=reader.tenant))
    for seal, records in reader.parts():
        if in_chain:
            write(_Seal(**seal._asdict()) if seal else _Unsealed())
        in_chain = seal is not None
        for pk, number, body, signature, text, content_removed, *_ in records:
            write(
                _Record(
                    pk=pk,
                    seal=number,
                    body=body,
                    signature=signature,
                    content=text if with_content else None,
                    content_removed=bool(content_removed),
                )
            )
            count += 1
        if progress:
            progress(count / max(total or 1, count))
    write(_End())
    return count


@contextmanager
def opened(file: FilePath) -> Iterator["ExportFile"]:
    if not isinstance(file, str | os.PathLike):
        raise InvalidInput(f"expected the path of an export, not a value of type {type(file).__name__}")
    try:
        stream = open(file, "rb")  # noqa: SIM115
    except OSError as error:
        raise InvalidInput(f"cannot read the export: {error.strerror}") from None
    with stream:
        yield ExportFile(stream)


def _whose(tenant: str | None) -> str:
    return "every tenant" if tenant is None else f"tenant {data.brief(tenant)}"


def _refuse_newer_version(first_line: bytes) -> None:
    with suppress(ValidationError):
        version = _NewerHeader.model_validate_json(first_line).version
        raise InvalidInput(
            f"the export has version {data.brief(version)}, from a newer release than this one "
            "(which reads version 1); upgrade fsm-agent"
        )


class ExportFile:
    """An export that is being read. A file that is none, is damaged or is cut short raises `InvalidInput`."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._line_number, self.bytes_read = file, 0, 0
        lines = _Header | _Seal | _Unsealed | _Record | _End
        self._adapter: TypeAdapter[Any] = TypeAdapter(Annotated[lines, Field(discriminator="type")])
        self.tenant: str | None = self._next(_Header).tenant
        self.size = os.fstat(file.fileno()).st_size

    def require_tenant(self, tenant: str | None) -> None:
        if self.tenant != tenant:
            raise InvalidInput(
                f"that is an export of {_whose(self.tenant)}, and not of {_whose(tenant)}; "
                "say whose it must be with `tenant` or --tenant"
            )

    def bodies(self) -> Iterator[tuple[int, int, str]]:
        """Yield each record's pk, its place for `content_at`, and its body."""
        if not self._file.seekable():
            raise InvalidInput("the export is read twice, so it must be a file and not a pipe")
        place = self.bytes_read
        for _, _, record in self._lines():
            if record:
                yield record.pk, place, record.body
            place = self.bytes_read

    def content_at(self, place: int) -> str | None:
        self._file.seek(place)
        record: _Record = self._next(_Record)
        return record.content

    def parts(self) -> Iterator[Part]:
        for (_, seal), lines in groupby(self._lines(), lambda each: each[:2]):
            yield Part(seal, (record for _, _, record in lines if record))

    def _lines(self) -> Iterator[tuple[int, SealRow | None, RecordRow | None]]:
        """Yield each line as the number of the line that began its part, that part's seal, and any record."""
        start, seal = 0, None
        while not isinstance(line := self._next(_Seal | _Unsealed | _Record | _End), _End):
            if isinstance(line, _Record):
                number = seal.number if seal else line.seal
                texts = line.body, line.signature, line.content
                yield start, seal, RecordRow(line.pk, number, *texts, line.content_removed)
            else:
                start = self._line_number
                seal = SealRow(line.number, line.text, line.entries) if isinstance(line, _Seal) else None
                yield start, seal, None
        # Whoever reads the file must not be shown records that were not checked.
        if self._file.read(1024).strip() or self._file.read(1):
            raise InvalidInput(f"the export goes on after its end, which is line {self._line_number}")

    def _next(self, expected: Any) -> Any:
        text = self._file.readline(_LONGEST_LINE)
        self._line_number += 1
        self.bytes_read += len(text)
        text = text.removeprefix(b"\xef\xbb\xbf")
        try:
            if isinstance(line := self._adapter.validate_json(text), expected):
                return line
        except ValidationError:
            pass
        if expected is _Header:
            _refuse_newer_version(text)
            raise InvalidInput("that is no export of evidence in UTF-8; `export-evidence -o FILE` writes one")
        raise InvalidInput(
            f"line {self._line_number} of the export is damaged" if text else "the export is cut short"
        )
