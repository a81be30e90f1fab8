"""The files that commands read and write, and the key that signs a snapshot."""

import json
import os
import re
import sys
import tempfile
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, BinaryIO, TextIO

import typer

from fsm_agent.errors import InvalidInput

KEY_VARIABLE = "FSM_AGENT_SIGNING_KEY"
_MAX_TOML_BYTES = 2**20
_MAX_KEY_BYTES = 64 * 1024

Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write this file, not stdout.")
]
# No option takes the key itself: arguments show in `ps` and in the shell's history.
KeyFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help=f"A file that holds the signing key. Or set {KEY_VARIABLE}."),
]


def read_small(file: Path, what: str, most: int) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(most + 1)
    except OSError as error:
        # The message omits the file's name, in case the user passed the secret itself.
        raise InvalidInput(f"cannot read {what}: {error.strerror}") from None
    if len(content) > most:
        limit = f"{most // 2**20} MB" if most >= 2**20 else f"{most // 1024} KB"
        raise InvalidInput(f"{what} is larger than {limit}")
    return content


def read_toml(file: Path, what: str) -> dict[str, Any]:
    from fsm_agent.values.data import decode

    try:
        text = re.sub("\r+\n|\r", "\n", decode(read_small(file, what, _MAX_TOML_BYTES)))
        return tomllib.loads(text)
    except UnicodeError:
        raise InvalidInput(f"cannot tell {what}'s encoding; save it as UTF-8") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InvalidInput(f"{what} is not valid TOML: {error}{_odd_character(text, error)}") from None


def _odd_character(text: str, error: Exception) -> str:
    """Name the space or quote at the error's place, if it only looks like ASCII, as pasted ones often do."""
    if not (place := re.search(r"at line (\d+), column (\d+)\)$", str(error))):
        return ""
    line, column = map(int, place.groups())
    found = text.split("\n")[line - 1][column - 1 : column]
    if found.isascii() or unicodedata.category(found) not in ("Zs", "Cf", "Pi", "Pf"):
        return ""
    return f"; the character there is U+{ord(found):04X} ({unicodedata.name(found).lower()}), so retype it"


def signing_key(file: Path | None) -> str | None:
    return read_secret(file, KEY_VARIABLE, "key")


def read_secret(file: Path | None, variable: str, what: str) -> str | None:
    """Return the secret, if any. An empty one is refused, so that a failed load cannot turn checking off."""
    from fsm_agent.values.data import decode

    if file is None:
        if (key := os.environ.get(variable)) == "":
            raise InvalidInput(f"{variable} is empty; put the {what} in it, or unset it")
        return key
    try:
        key = decode(read_small(file, f"the {what} file", _MAX_KEY_BYTES), binary=True).rstrip("\r\n")
    except UnicodeError:
        raise InvalidInput(f"the {what} file starts as UTF-16, but does not go on so") from None
    if not key:
        raise InvalidInput(f"the {what} file is empty")
    return key


def read_snapshot(name: str) -> bytes:
    """Return the file's bytes, or those of standard input for `-`."""
    from fsm_agent.values.snapshot_text import check_size

    try:
        if name != "-":
            with open(name, "rb") as stream:
                check_size(os.fstat(stream.fileno()).st_size)
                return _read_bounded(stream)
        if sys.stdin is None:
            raise InvalidInput("cannot read the snapshot: standard input is closed")
        return _read_bounded(sys.stdin.buffer)
    except OSError as error:
        raise InvalidInput(f"cannot read {name!r}: {error.strerror}") from None


@contextmanager
def open_output(path: Path, encoding: str = "utf-8", *, replace: bool = True) -> Iterator[TextIO]:
    """Open a file to write atomically. Only its owner may read it, since it holds a run's data."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
            with path.open("w", encoding=encoding, newline="") as stream:
                yield stream
        elif replace:
            yield from _write_atomically(Path(os.path.realpath(path)), encoding)
        else:
            yield from _write_new(path, encoding)
    except FileExistsError:
        raise InvalidInput(f"{str(path)!r} exists; choose another path, or give --force") from None
    except OSError as error:
        raise InvalidInput(f"cannot write {str(path)!r}: {error.strerror}") from None


def print_ascii(text: str) -> None:
    """Print JSON as ASCII, which no terminal interprets and no shell redirection garbles."""
    from fsm_agent.values.snapshot_text import MAX_BYTES

    escaped = json.dumps(json.loads(text), separators=(",", ":"))
    if len(escaped) >= MAX_BYTES:
        raise InvalidInput("the snapshot is too large to print in ASCII; write it with --output")
    sys.stdout.write(escaped + "\n")


def _write_new(path: Path, encoding: str) -> Iterator[TextIO]:
    path.touch(0o600, exist_ok=False)  # Of two processes that race for the name, only one gets it.
    try:
        yield from _write_atomically(path, encoding)
    except BaseException:
        path.unlink()
        raise


def _write_atomically(path: Path, encoding: str) -> Iterator[TextIO]:
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".snapshot-")
    try:
        with open(descriptor, "w", encoding=encoding, newline="") as stream:
            yield stream
            stream.flush()
            os.fsync(descriptor)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _read_bounded(stream: BinaryIO) -> bytes:
    """Read a stream up to the size limit. A pipe has no size to check first, and may never end."""
    from fsm_agent.values.snapshot_text import check_size

    chunks, size = [], 0
    while chunk := stream.read(2**20):
        check_size(size := size + len(chunk))
        chunks.append(chunk)
    return b"".join(chunks)
