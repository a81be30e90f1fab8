"""A run's journal. Each line has one transition, and a payload with whatever that transition added.

The lines up to a version are enough to rebuild the run at that version.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from typing_extensions import TypedDict

from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.values.data import dumps, instant
from fsm_agent.values.files import FileRef
from fsm_agent.values.messages import Message, QueueItem
from fsm_agent.values.records import (
    Execution,
    Finding,
    MetRule,
    ParallelCall,
    Queue,
    Submission,
    Summary,
    UndoRecord,
)
from fsm_agent.values.runs import State, Transition

# [path, value] sets a value, and [path] deletes a key. A path is a list of keys and indexes.
Patch = list[list[Any]]


class Content(TypedDict, total=False):
    """The part of a line's payload that a driver needs. The keys are part of the stored format."""

    keep: int  # All but this many messages are dropped, before `messages` are added.
    messages: list[Message]
    input: Any
    output: Any
    vars: Patch
    passed: list[Execution]  # These replace the executions that were passed over.
    repeated: list[str]  # The executions with these ids have been run again.
    summary: Summary
    deeds: list[UndoRecord]  # These are new undo records.
    undone: list[str]  # The undo records with these ids are undone, or a person has given up on them.
    retracted: list[str]  # The calls of these undo records turned out not to have happened.
    findings: list[Finding]
    files: list[FileRef]  # The run has these from now on.


class Payload(Content, total=False):
    """A line's whole payload. The further keys repeat what the head knew, for earlier snapshots."""

    error: str | None
    spent: list[tuple[int, ...]]  # Each is turns, and then the first fields of `Spending`, or all.
    # Each adds an id and an item, or drops a slice.
    queue: list[tuple[Queue, str, QueueItem] | tuple[Queue, int, int]]
    opened: list[str]
    voted: list[str]  # This has an action's id for each vote that left the action pending.
    closed: list[str]
    gated: list[str]
    early: list[Message]
    parallel: list[ParallelCall]  # The last one replaces any earlier.
    rolled_back: list[str]  # These of `undone` were branches, and the run goes on.
    started: list[tuple[str, str, str]]  # Each has the ids of a call and its execution, and a digest.
    # These calls have started too, but are no executions: reads, undos and calls of a `parallel` tool.
    also_started: list[str]
    edits: list[tuple[str, str]]  # Each has a call's id, and what its result will say of an edit.
    # Each has a call's id, and edited arguments that are secret.
    secret_edits: list[tuple[str, dict[str, Any]]]
    corrected: list[Message]  # These are the results of calls whose first verdict was overturned.
    moves: list[tuple[str, str, str]]  # Each has a trigger, and the stages from and to which it led.
    met_rules: list[MetRule]  # These join `Head.met_rules`. In a line that `restores`, they replace it.
    tracebacks: list[tuple[str, str, str]]  # Each has a call's id, its tool, and a masked traceback.
    reason: str  # A person gave this reason for a move.
    given_up: list[str]  # These of `undone` stay in effect.
    not_undone: list[str]  # These tools join `Head.not_undone`.
    cancelling: bool
    co_starters: list[str]
    requesters: list[str]
    submission: Submission
    # Only a restore writes these keys.
    executions: list[Execution]
    seen: list[str]
    skipped: int
    bases: tuple[int, int]  # The limits count from this turn and this number of tokens.
    cost_bases: tuple[int, int]  # These are `Head.cost_base` and `Head.unpriced_base`, unless both are 0.


def restores(payload: Payload) -> bool:
    """Return whether the line takes over a snapshot, which `before_run` may do under any trigger."""
    return "bases" in payload


def fold(run: Checkpoint, payloads: Iterable[Content]) -> None:
    """Apply these lines' payloads to the run's messages, vars and other large parts."""
    added: list[Message] = []
    changes: Patch = []
    for payload in payloads:
        if "keep" in payload:
            run.set_messages([*run.messages, *added][: payload["keep"]])
            added = []
        added += payload.get("messages", ())
        changes += payload.get("vars", ())
        run.input = payload.get("input", run.input)
        run.output = payload.get("output", run.output)
        run.summary = payload.get("summary", run.summary)
        if "passed" in payload or "repeated" in payload:
            repeated = payload.get("repeated", ())
            run.passed_over = tuple(
                each for each in payload.get("passed", run.passed_over) if each.id not in repeated
            )
        if "files" in payload:
            run.add_files(payload["files"])
        if "findings" in payload:
            run.findings += tuple(payload["findings"])
        if "deeds" in payload or "undone" in payload or "retracted" in payload:
            gone = *payload.get("undone", ()), *payload.get("retracted", ())
            undo_records = (*run.undo_records, *payload.get("deeds", ()))
            run.undo_records = tuple(each for each in undo_records if each.id not in gone)
    run.append(added)
    run.vars = apply_patch(run.vars, changes)


def diff(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Patch:
    """Return the patch that turns one JSON value into another, so that only changes are stored."""
    # `==` alone takes 1, 1.0 and True for the same.
    if old is new or (old == new and dumps(old) == dumps(new)):
        return []
    if isinstance(old, dict) and isinstance(new, dict):
        patch = [[[*path, key]] for key in old if key not in new]
        for key, value in new.items():
            patch += diff(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
        return patch
    if isinstance(old, list) and isinstance(new, list) and 0 < len(old) <= len(new):
        patch = [op for index, value in enumerate(old) for op in diff(value, new[index], (*path, index))]
        return patch + [[[*path, index], new[index]] for index in range(len(old), len(new))]
    return [[list(path), new]]


def apply_patch(value: Any, patch: Patch) -> Any:
    """Return the patched value. `value` is left as it is, and shares its unchanged parts with the result."""
    root = [value]
    copies: dict[int, Any] = {}
    for path, *new in patch:
        parent: Any = root
        key: Any = 0
        for part in path:
            if id(parent[key]) not in copies:
                parent[key] = parent[key].copy()
                copies[id(parent[key])] = parent[key]
            parent, key = parent[key], part
        if not new:
            del parent[key]
        elif isinstance(parent, list) and key == len(parent):
            parent.append(new[0])
        else:
            parent[key] = new[0]
    return root[0]


@dataclass
class JournalLine:
    """A line of the journal: a transition, and the payloads that came with it."""

    version: int
    trigger: str
    source: State | None
    dest: State
    at: float
    by: str | None
    action_id: str | None
    detail: str = ""
    stage: str | None = None
    payload: Payload = field(default_factory=Payload)

    def to_transition(self, run_id: str, tenant: str) -> Transition:
        return Transition(
            run_id=run_id,
            version=self.version,
            trigger=self.trigger,
            source=self.source,
            dest=self.dest,
            at=instant(self.at),
            by=self.by,
            action_id=self.action_id,
            detail=self.detail,
            stage=self.stage,
            tenant=tenant or None,
        )
