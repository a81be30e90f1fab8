"""Files, and the references that stand for them in a run.

Stored data never holds a file's bytes. Wherever a `File` becomes JSON data, its `FileRef` takes its place,
and the current `Collector` keeps the file, so that the same commit can store the bytes. The way back
from JSON data is through the current `Source`, which knows only the files of one run.
"""

import base64
import json
import mimetypes
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Protocol, Self

from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator, WithJsonSchema
from pydantic_core import CoreSchema, PydanticSerializationUnexpectedValue, SchemaSerializer, core_schema

from fsm_agent.errors import InvalidInput, UnknownFile
from fsm_agent.values import data
from fsm_agent.values.data import LimitExceeded, Value

MAX_FILE_BYTES = 32 * 2**20
MAX_FILES = 32  # One input, message or result may have this many files.
DIGEST = re.compile("[0-9a-f]{64}")
HANDLE = re.compile(r"(?<![A-Za-z0-9])file_[0-9a-f]{12}(?![A-Za-z0-9])")
SCHEMA_FORMAT = "file"  # A JSON schema marks a file parameter with this `format`.

_MEDIA_TYPE = re.compile(r"[a-z0-9][a-z0-9!#$&^_.+-]{0,126}/[a-z0-9][a-z0-9!#$&^_.+-]{0,126}")
# These are the separators of paths and lines, and the marks that make "fdp.exe" read as "exe.pdf".
_NOT_IN_A_NAME = re.compile("[/\\\\\u2028-\u202e\u2066-\u2069]")
UNKNOWN_TYPE = "application/octet-stream"


class FileTooLarge(LimitExceeded):
    """A file has more than `MAX_FILE_BYTES`."""


def _checked_type(value: object) -> str:
    """Return a media type in lower case, without parameters such as `charset`."""
    if data.is_name(value) and _MEDIA_TYPE.fullmatch(kind := str(value).partition(";")[0].strip().lower()):
        return kind
    raise InvalidInput(f"a file's media type must be like 'image/png', not {data.brief(value)}")


def guessed_type(name: str) -> str:
    """Return the media type that a name's extension suggests."""
    guessed, compression = mimetypes.guess_type(f"file{''.join(Path(name).suffixes)}")
    return guessed if guessed and not compression else UNKNOWN_TYPE


def without_marks(name: str) -> str:
    """Return a name without the separators and direction marks that no file's name may have."""
    return _NOT_IN_A_NAME.sub("", name)


def _checked_name(value: object) -> str:
    name = data.name(value, "a file's name")
    if _NOT_IN_A_NAME.search(name) or name in (".", ".."):
        raise InvalidInput(
            f"a file's name must not be a path, or have marks that turn text round: {data.brief(name)}"
        )
    return name


class FileRef(Value):
    """A file without its bytes. `digest` is their SHA-256 in hex, and `size` their number."""

    digest: str = Field(pattern=f"^{DIGEST.pattern}$")
    media_type: Annotated[str, AfterValidator(_checked_type)]
    name: Annotated[str, AfterValidator(_checked_name)] | None = None
    size: int = Field(ge=0, le=MAX_FILE_BYTES)

    @property
    def key(self) -> str:
        """A digest of the bytes, the type and the name together. It is stored, and so never changes."""
        return sha256(f"{self.digest} {self.media_type} {self.name or ''}".encode()).hexdigest()

    @property
    def handle(self) -> str:
        """The short name by which a model names the file."""
        return f"file_{self.key[:12]}"

    @property
    def label(self) -> str:
        """The line that tells a model of the file. No name can end its quotes or its line, or be a tag."""
        quoted = json.dumps(self.name, ensure_ascii=False) + ", " if self.name else ""
        named = "".join(x if x.isprintable() and x not in "[]<>" else f"\\u{ord(x):04x}" for x in quoted)
        return f"[{self.handle}: {named}{self.media_type}, {self.size} bytes]"


def _as_json(file: "File") -> Any:
    if not isinstance(file, File):  # Pydantic tries each member of a union in turn.
        raise PydanticSerializationUnexpectedValue("expected a File")
    return json_form(file)


_SERIALIZATION = core_schema.plain_serializer_function_ser_schema(_as_json, when_used="json")


class File:
    """The bytes of an image, a PDF or any other file, with their media type and perhaps a name."""

    __slots__ = ("_data", "_media_type", "_name", "_ref", "_size")
    __pydantic_serializer__ = SchemaSerializer(core_schema.any_schema(serialization=_SERIALIZATION))

    def __init__(self, data: bytes, media_type: str, name: str | None = None) -> None:
        if not isinstance(data, bytes | bytearray | memoryview):
            raise InvalidInput(
                f"a file's data must be bytes, not {type(data).__name__}; for a path, use File.from_path"
            )
        self._describe(media_type, name, memoryview(data).nbytes)
        self._data: bytes | Callable[[], bytes] = bytes(data)

    def _describe(self, media_type: str, name: str | None, size: int) -> None:
        self._media_type, self._size = _checked_type(media_type), size
        self._name = None if name is None else _checked_name(name)
        self._ref: FileRef | None = None
        # In a tool, an error here would make a call that has had its effect look as if it had failed.
        if not ((collector := _COLLECTOR.get()) and collector.in_tool):
            self._require_within_limit()

    def _require_within_limit(self) -> None:
        if self._size > MAX_FILE_BYTES:
            which = f"the file {data.brief(self._name)}" if self._name else "the file"
            raise FileTooLarge(f"{which} is larger than the limit of {MAX_FILE_BYTES // 2**20} MB")

    @classmethod
    def from_path(cls, path: str | Path, media_type: str | None = None, name: str | None = None) -> Self:
        """Read a file. By default it has the path's name, and the media type that its extension suggests."""
        path = Path(path)
        media_type = media_type or guessed_type(path.name)
        name = name or path.name.encode(errors="replace").decode()  # A path need not be UTF-8.
        if (size := path.stat().st_size) <= MAX_FILE_BYTES:
            with path.open("rb") as stream:  # A pipe has no size, so the read is limited too.
                return cls(stream.read(MAX_FILE_BYTES + 1), media_type, name)
        file = cls.__new__(cls)
        file._describe(media_type, name, size)
        file._data = path.read_bytes
        return file

    @property
    def data(self) -> bytes:
        if callable(self._data):
            self._data = self._data()
        return self._data

    @property
    def media_type(self) -> str:
        return self._media_type

    @property
    def name(self) -> str | None:
        return self._name

    @property
    def size(self) -> int:
        return self._size

    @property
    def digest(self) -> str:
        return self.ref.digest

    @property
    def ref(self) -> FileRef:
        if self._ref is None:
            self._require_within_limit()
            digest = sha256(self.data).hexdigest()
            self._ref = FileRef(digest=digest, media_type=self._media_type, name=self._name, size=self._size)
        return self._ref

    def __eq__(self, other: object) -> bool:
        return self.ref == other.ref if isinstance(other, File) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.ref)

    def __repr__(self) -> str:
        return f"<File {f'{self._name!r}, ' if self._name else ''}{self._media_type}, {self._size} bytes>"

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return File, (self.data, self._media_type, self._name)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(_from_json, serialization=_SERIALIZATION)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, Any]:
        description = "The handle of a file in this conversation. It begins with file_."
        return {"type": "string", "format": SCHEMA_FORMAT, "description": description}


Attachment = File | FileRef  # A reference stands for a file that is stored already.
Content = str | Attachment | Sequence[str | Attachment]


def ref_of(file: Attachment) -> FileRef:
    return file.ref if isinstance(file, File) else file


def stored(ref: FileRef, content: bytes | Callable[[], bytes]) -> File:
    """Return a stored file, whose digest needs no check. A function for `content` is called on first use."""
    file = File.__new__(File)
    file._describe(ref.media_type, ref.name, ref.size)
    file._ref, file._data = ref, content
    return file


def unknown_file(digest: object) -> UnknownFile:
    return UnknownFile(f"there is no file with the digest {data.brief(digest)}")


class Collector:
    """The files that have become JSON data. In a tool, a note takes the place of one that is too large."""

    def __init__(self, *, in_tool: bool = False) -> None:
        self.in_tool = in_tool
        self.files: dict[FileRef, Attachment] = {}

    def add(self, file: Attachment) -> Any:
        """Keep the file, and return its JSON form."""
        try:
            ref = ref_of(file)
        except FileTooLarge as error:
            if self.in_tool:
                return f"[The call succeeded, but {error}, and was not kept.]"
            raise
        if ref not in self.files:
            # A caller must have a file's bytes. One that was made from JSON data alone has none, and raises.
            self.files[ref] = stored(ref, file.data) if isinstance(file, File) and not self.in_tool else file
        return ref.model_dump()


class Source(Protocol):
    """The files that JSON data may name."""

    def get(self, name: str | FileRef) -> File:
        """Return the file with this handle, digest or reference, or raise `InvalidInput`."""


_COLLECTOR: ContextVar[Collector | None] = ContextVar("fsm_agent_collector", default=None)
_SOURCE: ContextVar[Source | None] = ContextVar("fsm_agent_source", default=None)


class _Converting:
    """Sets both variables for a block. Every step enters one, and `contextmanager` is much slower."""

    def __init__(self, collector: Collector | None, source: Source | None) -> None:
        self._collector, self._source = collector, source

    def __enter__(self) -> None:
        self._tokens = _COLLECTOR.set(self._collector), _SOURCE.set(self._source)

    def __exit__(self, *_: object) -> None:
        _COLLECTOR.reset(self._tokens[0])
        _SOURCE.reset(self._tokens[1])


def collect_into(collector: Collector) -> AbstractContextManager[None]:
    """Return a context in which this collector gets each file that becomes JSON data."""
    return _Converting(collector, None)


def read_from(source: Source) -> AbstractContextManager[None]:
    """Return a context in which JSON data for a `File` is looked up in this source."""
    return _Converting(None, source)


def json_form(value: object) -> Any:
    """Do as `data.json_form`, and give a file or a reference to the collector."""
    if not isinstance(value, File | FileRef):
        return data.json_form(value)
    collector = _COLLECTOR.get()
    return collector.add(value) if collector else ref_of(value).model_dump()


def joined(parts: Iterable[object]) -> str:
    """Return the text of a list of texts and files."""
    return "\n\n".join(each for each in parts if isinstance(each, str) and each)


def _from_json(value: object) -> File:
    if isinstance(value, File):
        return value
    name = value if isinstance(value, str | FileRef) else as_ref(value)
    if name is None:
        raise InvalidInput(f"give a file's handle, not {data.brief(value)}")
    if source := _SOURCE.get():
        return source.get(name)
    if isinstance(name, str):
        raise InvalidInput(f"{data.brief(name)} names no file outside its run")
    ref = name

    def missing() -> bytes:
        raise UnknownFile(f"the bytes of {ref.handle} are not at hand here; read them with fsm.file")

    return stored(ref, missing)


def as_ref(value: object) -> FileRef | None:
    """Return the reference of which this is the JSON form, if it is one."""
    if isinstance(value, dict) and value.keys() == _FIELDS:
        try:
            return FileRef.model_validate(value)
        except ValueError:
            return None
    return None


_FIELDS = FileRef.model_fields.keys()


def replaced(value: Any, change: Callable[[FileRef], Any]) -> Any:
    """Return a copy of JSON data with `change(ref)` in place of each reference, unless that is None."""
    if (ref := as_ref(value)) and (new := change(ref)) is not None:
        return new
    if isinstance(value, dict):
        return {key: replaced(each, change) for key, each in value.items()}
    return [replaced(each, change) for each in value] if isinstance(value, list) else value


def refs_in(value: Any) -> list[FileRef]:
    """Return all that looks like a reference in JSON data. Anyone can write one, so it proves nothing."""
    found: dict[FileRef, None] = {}
    replaced(value, found.setdefault)
    return list(found)


def _carried_as_json(file: File) -> dict[str, Any]:
    return file.ref.model_dump() | {"data": base64.b64encode(file.data).decode()}


def _carried_from_json(value: object) -> File:
    if isinstance(value, File):
        return value
    if not (isinstance(value, dict) and isinstance(text := value.get("data"), str)):
        raise InvalidInput("a file must have its data, in base64")
    ref = FileRef.model_validate({name: value[name] for name in value if name != "data"})
    if (file := File(base64.b64decode(text, validate=True), ref.media_type, ref.name)).ref != ref:
        raise InvalidInput(f"the data of {ref.handle} does not match its digest and size")
    return file


# A snapshot carries a file whole: its JSON form has the bytes too, and they are checked on the way in.
CarriedFile = Annotated[
    File,
    PlainValidator(_carried_from_json),
    PlainSerializer(_carried_as_json, when_used="json"),
    WithJsonSchema({"type": "object", "description": "The fields of a FileRef, and `data` in base64."}),
]
