"""Reading the seals that were kept outside the database."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from fsm_agent.errors import InvalidInput

Seals = str | Path | Iterable[str | Path]

# This matches a JWS, whose header begins with `{"`. It also matches one that was cut short, which then fails.
_SEAL = re.compile(r"(?<![\w.-])eyJ[\w-]*(?:\.[\w-]+){0,2}", re.ASCII)
_LONGEST_LINE = 2**20


def texts(seals: Seals) -> Iterator[str]:
    """Yield each seal in these texts and files. Any other text in them, such as a log's, is passed over."""
    several = isinstance(seals, Iterable) and not isinstance(seals, str | bytes)
    for given in seals if several else [seals]:  # type: ignore[union-attr]
        if not isinstance(given, str | Path):
            raise InvalidInput(f"a kept seal must be a text or a Path, not of type {type(given).__name__}")
        found = None
        for line in _lines(given) if isinstance(given, Path) else [given]:
            for found in _SEAL.finditer(line):
                yield found[0]
        # Otherwise a job that has failed to keep seals would turn the check off unnoticed.
        if not found and isinstance(given, Path):
            raise InvalidInput(f"there is no seal in {str(given)!r}")
        if not found and str(given).strip():
            raise InvalidInput("a text that was given as a kept seal has none; to name a file, pass a Path")


def _lines(path: Path) -> Iterator[str]:
    try:
        with path.open("rb") as file:
            while line := file.readline(_LONGEST_LINE):
                # A seal is ASCII, so without its NULs a file that PowerShell wrote in UTF-16 reads the same.
                yield line.replace(b"\0", b"").decode("ascii", "replace")
    except OSError as error:
        raise InvalidInput(f"cannot read {str(path)!r}: {error.strerror}") from None
