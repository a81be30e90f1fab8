"""The reading of a key from its file."""

from pathlib import Path

from fsm_agent.errors import InvalidInput

MAX_BYTES = 64 * 1024


def read(path: Path, what: str) -> bytes:
    """Return the file, up to `MAX_BYTES`. `what` names the key in an error."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES)
    except OSError as error:
        raise InvalidInput(f"cannot read the file of {what}: {error.strerror}") from None
