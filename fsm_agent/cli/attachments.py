"""The options that attach files to a command, and the commands that list and save a run's files."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fsm_agent.cli import lookup, terminal, views
from fsm_agent.cli.command import RunId, command, opened
from fsm_agent.cli.files import Output, open_output
from fsm_agent.cli.target import App, Db, Target, Tenant
from fsm_agent.errors import InvalidInput, UnknownFile

if TYPE_CHECKING:
    from fsm_agent import File, FileRef, Orchestrator

_TYPE = ";type="  # curl's --form has the same suffix.
_ABOUT_TYPE = f"Its extension gives its type, or write PATH{_TYPE}image/png. Repeatable."
Files = Annotated[
    list[str] | None, typer.Option("--file", "-f", metavar="PATH", help=f"A file to attach. {_ABOUT_TYPE}")
]
FileArguments = Annotated[
    list[str] | None,
    typer.Option("--file", "-f", metavar="NAME=PATH", help=f"A file for an argument. {_ABOUT_TYPE}"),
]


def message(text: str | None, paths: list[str] | None) -> "str | list[str | File]":
    """Return a message of the text and the files. One of the two may be missing."""
    if paths:
        return [*([text] if text else []), *map(_read, paths)]
    if text is None:
        raise typer.BadParameter("give a text, or --file")
    return text


def with_files(given: Any, pairs: list[str] | None, schema: dict[str, Any]) -> Any:
    """Return a JSON object with the files of `NAME=PATH`. Files for an array, or of one name, make a list."""
    from fsm_agent.values.schemas.references import types_of_argument

    if not pairs:
        return given
    if not isinstance(given, dict):
        raise InvalidInput("--file NAME=PATH adds a member to the JSON, which must be an object")
    named: dict[str, list[File]] = {}
    for pair in pairs:
        name, equals, path = pair.partition("=")
        if not (name and equals) or f"{name}=".endswith(_TYPE):
            raise InvalidInput(f"--file takes NAME=PATH here, not {pair!r}")
        if name in given:
            raise InvalidInput(f"{name} is set twice: in the JSON, and by --file")
        named.setdefault(name, []).append(_read(path))
    return given | {
        name: found if len(found) > 1 or "array" in types_of_argument(schema, name) else found[0]
        for name, found in named.items()
    }


def _read(typed: str) -> "File":
    from fsm_agent import File

    path, _, media_type = typed.partition(_TYPE)
    try:
        return File.from_path(Path(path).expanduser(), media_type or None)
    except OSError as error:
        raise InvalidInput(f"cannot read {path!r}: {error.strerror}") from None


@command(views.files)
def files(fsm: "Orchestrator", run: RunId) -> "list[FileRef]":
    """List a run's files."""
    return _files_of(fsm, run)


def file(
    context: typer.Context,
    which: Annotated[
        str, typer.Argument(metavar="FILE", help="Its whole digest. With --run, its handle or name will do.")
    ],
    run: Annotated[str | None, typer.Option("--run", metavar="RUN", help="A run that has the file.")] = None,
    output: Output = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the output if it exists.")] = False,
    app: App = None,
    db: Db = None,
    tenant: Tenant = None,
) -> None:
    """Write a stored file to stdout, or to a path of your choice."""
    from fsm_agent.values.files import DIGEST

    if output is None and sys.stdout.isatty():
        raise InvalidInput("a file's bytes could control the terminal; give --output, or use a pipe")
    if run is None and not DIGEST.fullmatch(which):
        raise InvalidInput(f"{which!r} is not a whole digest; for a handle or a name, give --run too")
    with opened(Target.of(context, app, db, tenant), as_json=True) as fsm:
        content = fsm.file(which if run is None else _digest_in(_files_of(fsm, run), which)).data
    if output is None:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
        return
    with open_output(output, replace=force) as stream:
        stream.buffer.write(content)
    terminal.say(f"Wrote {output}")


def _files_of(fsm: "Orchestrator", run: str) -> "list[FileRef]":
    from fsm_agent.orchestrator.base import reader
    from fsm_agent.store import queries
    from fsm_agent.store.secrets import Secrets

    found, read = lookup.run(fsm, run), reader(fsm)
    mask = read(lambda tx: Secrets().mask(tx, found))
    return [*map(mask, read(lambda tx: queries.run(tx, found.id)).files.values())]


def _digest_in(refs: "list[FileRef]", which: str) -> str:
    found = {ref.digest: ref.handle for ref in refs if which in (ref.digest, ref.handle, ref.name)}
    if not found:
        raise UnknownFile(f"the run has no file {which!r}; `files` lists those that it has")
    if len(found) > 1:
        raise InvalidInput(f"{which!r} is ambiguous; give one of the handles {', '.join(found.values())}")
    return next(iter(found))
