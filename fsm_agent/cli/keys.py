"""The keys of a process that has no app of the user's, and the `keygen` command, which makes them.

Keys come from files or the environment. No option takes one: arguments show in `ps` and the shell's history.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fsm_agent.cli import terminal
from fsm_agent.cli.files import open_output, read_secret
from fsm_agent.errors import InvalidInput, MissingKey

if TYPE_CHECKING:
    from fsm_agent.evidence import Evidence
    from fsm_agent.gateway.config import KeyFiles

# FSM_AGENT_SIGNING_KEY is taken: it is the shared secret that signs snapshots.
EVIDENCE_KEY = "FSM_AGENT_EVIDENCE_KEY"
OLDER_KEYS = "FSM_AGENT_EVIDENCE_OLDER_KEYS"
CALLS = "FSM_AGENT_EVIDENCE_CALLS"
ENCRYPTION_KEYS = "FSM_AGENT_ENCRYPTION_KEYS"
_VARIABLES = {"evidence": EVIDENCE_KEY, "encryption_keys": ENCRYPTION_KEYS}


def orchestrator_options(files: "KeyFiles | None" = None) -> dict[str, Any]:
    """Return the constructor's arguments for the keys. A gateway's `files` override the environment."""
    options = {
        "evidence": _evidence(files),
        "encryption_keys": _encryption_keys(files.encryption_keys if files else None),
    }
    return {name: value for name, value in options.items() if value}


@contextmanager
def naming_the_variable() -> Iterator[None]:
    """Add to a `MissingKey` which variable holds that kind of key."""
    try:
        yield
    except MissingKey as error:
        if not (variable := _VARIABLES.get(error.argument or "")):
            raise
        raise MissingKey(f"{error}. Without --app, set {variable} or {variable}_FILE") from None


def _evidence(files: "KeyFiles | None") -> "Evidence | None":
    key = _read(EVIDENCE_KEY, files.signing_key if files else None, "signing key")
    older = _read(OLDER_KEYS, files.older_keys if files else None, "older keys")
    calls: Any = (files and files.calls) or os.environ.get(CALLS)
    if key is None:
        if older or calls:
            raise InvalidInput(f"older keys and calls go with a signing key; set {EVIDENCE_KEY}_FILE")
        return None
    from fsm_agent.evidence import Evidence

    return Evidence(key, calls="decided" if calls is None else calls, older_keys=[older] if older else [])


def _encryption_keys(file: Path | None) -> list[str] | None:
    if (text := _read(ENCRYPTION_KEYS, file, "encryption keys")) is None:
        return None
    from fsm_agent.crypto import key_files
    from fsm_agent.crypto.encryption import KeysFromEnvironment

    if not (keys := key_files.words(text)):
        raise InvalidInput("the list of encryption keys is empty; make one with `keygen --encryption`")
    return keys if file else KeysFromEnvironment(keys)


def _read(variable: str, file: Path | None, what: str) -> str | None:
    """Return the text of `file`, or else of the variable, or of the file that its `_FILE` form names."""
    if file is None and (path := os.environ.get(f"{variable}_FILE")) is not None:
        if variable in os.environ:
            raise InvalidInput(f"set {variable} or {variable}_FILE, not both")
        if not path:
            raise InvalidInput(f"{variable}_FILE is empty; put the path of the {what} in it, or unset it")
        file = Path(os.path.expanduser(path))
    text = read_secret(file, variable, what)
    # A file of variables often cannot hold a line break, so people write `\n` for one.
    return text and re.sub(r"\r+\n?|\\n", "\n", text)


def keygen(
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="By default signing-key.pem, or encryption-key.txt. With -, print the key.",
        ),
    ] = None,
    encryption: Annotated[bool, typer.Option("--encryption", help="Make an encryption key instead.")] = False,
) -> None:
    """Make a signing key with its public key, or an encryption key. No file is ever replaced."""
    from fsm_agent import evidence

    path = output or Path("encryption-key.txt" if encryption else "signing-key.pem")
    texts = [evidence.generate_encryption_key() + "\n"] if encryption else evidence.generate_key()
    if str(path) == "-":
        sys.stdout.writelines(texts)
        return
    if not path.name:
        raise InvalidInput("--output takes the name of a file")
    public = path.with_suffix(f".pub{path.suffix}")
    _write_all_or_none(dict(zip((path, public), texts, strict=False)))
    if encryption:
        terminal.say(f"Wrote {path}. Back it up: without it, encrypted data cannot be read.")
    else:
        public.chmod(0o644)
        terminal.say(f"Wrote {path}, which must stay secret, and its public key {public}.")


def _write_all_or_none(texts: dict[Path, str]) -> None:
    for path in filter(os.path.lexists, texts):
        raise InvalidInput(f"{str(path)!r} exists, and may be a key that is in use; choose another --output")
    written: list[Path] = []
    try:
        for path, text in texts.items():
            with open_output(path, replace=False) as stream:
                stream.write(text)
            written.append(path)
    except BaseException:
        for path in written:
            path.unlink()
        raise
