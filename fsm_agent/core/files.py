"""The files of a run: which of them a call may name, and how they join its messages.

A run has a file once its journal says so. Data that only looks like a file's reference gives it none, so
neither a model nor a hand-edited snapshot can reach the file of another conversation.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import FileStore, Plan
from fsm_agent.core.draft import Draft
from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, files
from fsm_agent.values.files import HANDLE, MAX_FILES, File, FileRef
from fsm_agent.values.messages import Message

PASSED_DOWN = "files"  # A child's call gains this argument, with the files that its input names.
_MOST_LISTED = 10


@dataclass
class RunFiles:
    """The `Source` of one run's files. `used` has each that it has given out.

    `pinned` are the files of a call's stored arguments. They come first, so that a later file with the same
    handle cannot take the place of one that was approved.
    """

    run: Checkpoint
    store: FileStore
    pinned: Sequence[FileRef] = ()
    used: list[File] = field(default_factory=list)

    def get(self, name: str | FileRef) -> File:
        if not (ref := self.find(name)):
            own = [each.label for each in self.run.files.values()][-_MOST_LISTED:]
            hint = f"its latest are {' '.join(own)}" if own else "give a handle that a message shows"
            if self.run.head.submission and not own:
                hint = "submit a File, or the reference of one that has been uploaded"
            asked = name if isinstance(name, str) else name.handle
            raise InvalidInput(f"this conversation has no file {data.brief(asked)}; {hint}")
        self.used.append(file := files.stored(ref, partial(self.store.read, ref.digest)))
        return file

    def find(self, name: str | FileRef) -> FileRef | None:
        """Return the file with this handle, digest or reference: the run's own, or else its session's."""
        if isinstance(name, FileRef) and self.run.files.get(name.key) == name:
            return name
        matches = partial(_has_name, name.strip() if isinstance(name, str) else name)
        found = [*filter(matches, self.pinned)] or [*filter(matches, self.run.files.values())]
        if not found and self.run.head.session_id and not self.run.head.parent:
            found = self.store.of_session(self.run, matches)
        if len(found) > 1:
            choices = " or ".join(each.model_dump_json() for each in found[:_MOST_LISTED])
            raise InvalidInput(f"{data.brief(name)} names several files; give one as {choices}")
        return found[0] if found else None


def _has_name(name: str | FileRef, ref: FileRef) -> bool:
    return name == ref if isinstance(name, FileRef) else name in (ref.handle, ref.digest)


@dataclass
class _StoredOrOffered:
    """The `FileStore` of a step. The bytes of a file that comes with the step are stored only after it."""

    draft: Draft

    def read(self, digest: str) -> bytes:
        given = (each for each in self.draft.offered.values() if each.digest == digest)
        file = next((each for each in given if isinstance(each, File)), None)
        return file.data if file else self.draft.context.files.read(digest)

    def of_session(self, run: Checkpoint, matches: Callable[[FileRef], bool]) -> list[FileRef]:
        return self.draft.context.files.of_session(run, matches)


def source_for(draft: Draft, stored: dict[str, Any] | None = None) -> RunFiles:
    """Return the run's files, with those of a call's `stored` arguments first."""
    return RunFiles(draft.run, _StoredOrOffered(draft), draft.run.files_in(stored))


def plan(draft: Draft, call: Call, given: dict[str, Any], stored: dict[str, Any] | None) -> Plan:
    """Return today's plan for a call. A file of the session that the call names becomes the run's too."""
    with files.read_from(source := source_for(draft, stored)):
        made = draft.definition.plan(draft.run, call, given, stored)
    named = [each.ref for each in source.used]
    if made.child and (passed := _mentioned(made.args.get("input"), source.find)):
        made = replace(made, args=made.args | {PASSED_DOWN: [each.model_dump() for each in passed]})
        named += passed
    draft.add_files(named)
    return made


def _mentioned(value: Any, find: Callable[[str], FileRef | None]) -> list[FileRef]:
    handles = dict.fromkeys(HANDLE.findall(data.as_text(value)))
    return list(filter(None, map(find, handles)))


def child_input(call: Call) -> Any:
    """Return the input of the call's child: its text, and the files whose handles are in that."""
    passed = call.args.get(PASSED_DOWN)
    return [call.args["input"], *passed] if passed else call.args["input"]


def of_answer(draft: Draft, answer: Any) -> tuple[str, list[FileRef]]:
    """Return the text of a child's answer, and those of the child's files that the answer names."""
    text, refs = content(draft, answer)
    if draft.offered:
        handles = set(HANDLE.findall(text))
        refs += draft.accept_files(x for x in draft.offered if x.handle in handles and x not in refs)
    return _within_limit(text, refs)


def content(draft: Draft, value: Any, refs: Iterable[FileRef] | None = None) -> tuple[str, list[FileRef]]:
    """Return a value as a message's text and files. `refs` are its files, if they are known already.

    A file, or a list of texts and files, gives only its texts. Any other value gives its JSON.
    """
    kept = draft.accept_files_in(value) if refs is None else draft.accept_files(refs)
    parts, known = value if isinstance(value, list) else [value], set(kept)
    if kept and all(isinstance(each, str) or files.as_ref(each) in known for each in parts):
        text = files.joined(parts)
    else:
        text = data.as_text(value)
    return _within_limit(text, kept)


def _within_limit(text: str, refs: list[FileRef]) -> tuple[str, list[FileRef]]:
    if len(refs) > MAX_FILES:
        text += f"\n\n[A message may have {MAX_FILES} files, so {len(refs) - MAX_FILES} more are left out.]"
    return text, refs[:MAX_FILES]


def user_message(draft: Draft, value: Any) -> Message:
    text, refs = content(draft, value)
    return Message(role="user", content=text, files=refs)
