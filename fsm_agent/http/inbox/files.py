"""The files that pages show, and the route that their links lead to."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from fsm_agent import wording
from fsm_agent.http import downloads, file_access
from fsm_agent.http.access import CurrentCaller
from fsm_agent.http.inbox.pages import Links
from fsm_agent.http.visibility import Visibility
from fsm_agent.store import files as stored_files
from fsm_agent.store import queries
from fsm_agent.values.files import FileRef, as_ref, refs_in
from fsm_agent.values.masking import Mask
from fsm_agent.values.runs import Run

router = APIRouter()

_EARLIER_RUNS = 20  # An action's page looks for files in this many earlier runs of its session.


@dataclass(frozen=True)
class ShownFile:
    """A file on a page. `address` opens it if a browser can do so safely, and `download` always saves it."""

    ref: FileRef
    address: str
    download: str

    @property
    def is_image(self) -> bool:
        return self.ref.media_type in downloads.IMAGES

    @property
    def opens(self) -> bool:
        return self.ref.media_type in downloads.INLINE

    @property
    def badge(self) -> str:
        """A few letters for the type. They never come from the name, which may pretend to another type."""
        first = wording.file_kind(self.ref).split()[0]
        return first.upper() if len(first) <= 5 else "FILE"


class PageFiles:
    """The files that a page may show. Data that only looks like a file's reference is shown as data."""

    def __init__(self, request: Request) -> None:
        self._link, self._shown = Links(request), dict[FileRef, ShownFile]()
        self._by_handle: dict[str, dict[str, Any]] = {}

    def add(self, run_id: str, refs: Iterable[FileRef], mask: Mask) -> None:
        """Take in a run's files. Each is then known with its name masked or not, and is shown masked."""
        for ref in refs:
            self._by_handle[ref.handle] = mask(ref).model_dump()
            address = partial(self._link, "files", ref.handle, run=run_id)
            self._shown |= dict.fromkeys(
                [ref, mask(ref)], ShownFile(mask(ref), address(), address(download=1))
            )

    def get(self, value: Any) -> ShownFile | None:
        """Return the file that a reference, or its JSON form, stands for."""
        ref = value if isinstance(value, FileRef) else as_ref(value)
        return self._shown.get(ref) if ref else None

    def for_handles(self, value: Any) -> Any:
        """Return a model's arguments with a reference in place of each of these files' handles."""
        if isinstance(value, dict):
            return {key: self.for_handles(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self.for_handles, value))
        return self._by_handle.get(value, value)

    def only(self, value: Any) -> list[ShownFile]:
        """Return the files of a list that has nothing else."""
        found = list(map(self.get, value)) if isinstance(value, list) else []
        return list(filter(None, found)) if all(found) else []

    def all(self, refs: Iterable[FileRef], but: Any = None) -> list[ShownFile]:
        """Return these files, without those in the JSON data `but`, which the page shows already."""
        shown = refs_in(but)
        return [file for ref in dict.fromkeys(refs) if ref not in shown and (file := self.get(ref))]


async def conversation_of(visibility: Visibility, run: Run) -> list[Run]:
    """Return the runs whose files led to this one's calls, oldest first, as far as the caller may read them.

    They are the session's earlier runs, the run's ancestors, and the run itself.
    """
    line = [run]
    while line[0].parent_id and (parent := await visibility.run(line[0].parent_id)):
        line.insert(0, parent)
    if not (session_id := line[0].session_id) or line[0].parent_id:
        return line
    ids = await visibility.fsm._transact(
        None,
        lambda tx: stored_files.earlier_runs(tx, session_id, queries.head(tx, line[0].id).pk, _EARLIER_RUNS),
    )
    return [*filter(None, [await visibility.run(each) for each in reversed(ids)]), *line]


@router.get("/files/{handle}")
async def show(caller: CurrentCaller, handle: str, run: str, download: bool = False) -> Response:
    return await downloads.response(caller, await file_access.in_run(caller, run, handle), save=download)
