"""The calls that a run has started, and their outcomes, as its journal tells them.

A line's payload names each call that starts. Format 1 left out reads and undos, and noted only their tools'
names in the line's detail. Calls start in the model's order and undos newest first, so the name is enough to
tell which call that was.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from fsm_agent.core.journal import JournalLine, Payload, restores
from fsm_agent.values.actions import BRANCH_ID, UNDO_ID, Action
from fsm_agent.values.messages import Message, ToolCall, open_calls
from fsm_agent.values.runs import RUNNING
from fsm_agent.values.stored_texts import HANDED_OFF

_START_NOTE = re.compile(r"calling (.+?)(?: \(attempt \d+\))?")  # Format 1 wrote this note.


@dataclass
class StartedCall:
    """A call with all its attempts. `made` has the arguments as they were written, with any secrets."""

    made: ToolCall
    at: float
    approved: bool  # People or grants approved the call before it started.
    outcome: Message | None = None
    move: tuple[str, str] | None = None  # The call led from the first of these stages to the second.


def started_calls(lines: Iterable[JournalLine], actions: Mapping[str, Action]) -> list[StartedCall]:
    """Return a run's calls in the order of their starts. One that started again after a rewind is two.

    Reviews are left out, and so are calls that were handed to the background, which have runs of their own.
    """
    reader = _Reader(actions)
    for line in lines:
        reader.read(line)
    return [each for each in reader.found if not (each.outcome and each.outcome.content == HANDED_OFF)]


def undo_outcome(payload: Payload, record_id: str) -> Message:
    """Return the outcome of an undo that this line has closed. An undo's own result is not stored."""
    given_up = record_id in payload.get("given_up", ())
    content = "not undone" if given_up else "undone"
    return Message(role="tool", content=content, call_id=UNDO_ID + record_id, is_error=given_up)


class _Reader:
    """Follows a run's calls through its journal."""

    def __init__(self, actions: Mapping[str, Action]) -> None:
        self.found: list[StartedCall] = []
        self._actions = actions
        self._messages: list[Message] = []
        self._open: dict[str, ToolCall] = {}  # These calls have no result yet.
        self._finished: set[str] = set()
        self._unfinished: dict[str, StartedCall] = {}
        self._waiting: dict[str, str] = {}  # This has the kind of each call's pending action.
        self._approved: set[str] = set()
        self._to_undo: dict[str, ToolCall] = {}  # This has the undo of each undo record that stands.
        self._undoing: StartedCall | None = None  # A run undoes one call at a time.
        self._may_be_format_1 = True

    def read(self, line: JournalLine) -> None:
        payload, known = line.payload, len(self.found)
        self._read_actions(payload)
        self._open_calls(payload)
        for call_id, *_ in payload.get("started", ()):
            self._unfinished[call_id] = self._start(self._open[call_id], line.at)
        self._read_outcomes(payload)
        self._read_undos(payload)
        for call_id in payload.get("also_started", ()):
            self._may_be_format_1 = False
            if call_id.startswith(UNDO_ID):
                self._undoing = self._start(self._to_undo[call_id.removeprefix(UNDO_ID)], line.at)
            else:
                self._unfinished[call_id] = self._start(self._open[call_id], line.at)
        # The start of a child pauses the run.
        if self._may_be_format_1 and (line.dest == RUNNING or "opened" in payload):
            self._read_noted_starts(line)
        if len(new := self.found[known:]) > 1:  # They have started in the model's order, and then branches.
            place = {call_id: (call_id.startswith(BRANCH_ID), at) for at, call_id in enumerate(self._open)}
            self.found[known:] = sorted(new, key=lambda each: place.get(each.made.id, (False, 0)))

    def _read_actions(self, payload: Payload) -> None:
        opened, closed = (
            {each: self._actions[each] for each in ids}
            for ids in (payload.get("opened", ()), payload.get("closed", ()))
        )
        for action in closed.values():
            self._waiting.pop(action.call_id, None)
        self._waiting |= {each.call_id: each.kind for each in opened.values() if each.id not in closed}
        if restores(payload):  # No approval outlasts a restore.
            self._approved.clear()
            closed = {key: each for key, each in closed.items() if key in opened}
        # A call that starts after its approval has closed was approved, even if that was withdrawn later.
        self._approved |= {each.call_id for each in closed.values() if each.kind == "approval"}

    def _open_calls(self, payload: Payload) -> None:
        added = payload.get("messages", [])
        if "keep" in payload:
            del self._messages[payload["keep"] :]
        if restores(payload):
            self._open, self._finished = {call.id: call for call in open_calls(self._messages)}, set()
        self._messages += added
        self._open |= {call.id: call for message in added for call in message.calls}
        for parallel in payload.get("parallel", ()):
            if parallel_call := self._open.get(parallel.call_id):
                # The branches take the validated arguments, and start before any later call.
                branches = replace(parallel, given=parallel.given | parallel.args).branch_calls(parallel_call)
                self._open = {
                    call.id: call for _, call in branches if call.id not in self._finished
                } | self._open
        if restores(payload):
            # A call that a restore has left waiting gets its own result later. Any other has been cut off.
            going_on = {key for key, kind in self._waiting.items() if kind != "approval"}
            going_on |= {each.call_id for each in payload.get("parallel", ())}
            self._unfinished = {key: call for key, call in self._unfinished.items() if key in going_on}

    def _start(self, made: ToolCall, at: float) -> StartedCall:
        self.found.append(call := StartedCall(made, at, made.id in self._approved))
        return call

    def _read_outcomes(self, payload: Payload) -> None:
        for result in *payload.get("early", ()), *payload.get("messages", ()):
            self._finished.add(call_id := result.call_id or "")
            self._open.pop(call_id, None)
            if call := self._unfinished.pop(call_id, None):
                call.outcome = result
        if moves := payload.get("moves"):
            self._read_moves(list(moves), payload.get("messages", []))
        for result in payload.get("corrected", ()):
            if call := self._latest(result.call_id):
                call.outcome = result

    def _read_undos(self, payload: Payload) -> None:
        for each in payload.get("deeds", ()):
            self._to_undo[each.id] = ToolCall(id=UNDO_ID + each.id, name=UNDO_ID + each.tool, args=each.args)
        for record_id in payload.get("undone", ()):
            made = self._to_undo.pop(record_id)
            if undoing := self._undoing:
                # A late result may have added a newer call of the same tool after this undo was opened.
                undoing.made, undoing.approved = made, made.id in self._approved
                undoing.outcome, self._undoing = undo_outcome(payload, record_id), None
        for record_id in payload.get("retracted", ()):
            self._to_undo.pop(record_id, None)

    def _read_moves(self, moves: list[tuple[str, str, str]], joined: list[Message]) -> None:
        """Give each change of stage to its edge's call, whose result has joined the messages with it."""
        for call in (self._latest(each.call_id) for each in joined if each.call_id and not each.is_error):
            if call and (move := next((each for each in moves if each[0] == call.made.name), None)):
                moves.remove(move)
                call.move = move[1:]

    def _latest(self, call_id: str | None) -> StartedCall | None:
        return next((each for each in reversed(self.found) if each.made.id == call_id), None)

    def _read_noted_starts(self, line: JournalLine) -> None:
        noted = Counter(note[1] for each in line.detail.split("; ") if (note := _START_NOTE.fullmatch(each)))
        if not noted:
            return
        named = {call_id for call_id, *_ in line.payload.get("started", ())}
        noted -= Counter(each.made.name for each in map(self._latest, named) if each)
        opened = (self._actions[each] for each in line.payload.get("opened", ()))
        spawned = {each.call_id for each in opened if each.kind == "child"}
        for made in self._open.values():
            is_waiting = made.id in self._waiting and made.id not in spawned
            if noted[made.name] and made.id not in named and not is_waiting:
                noted[made.name] -= 1
                if made.id not in self._unfinished:  # Otherwise this is a further attempt.
                    self._unfinished[made.id] = self._start(made, line.at)
        for made in reversed(self._to_undo.values()):
            if noted[made.name] and not self._undoing:
                self._undoing = self._start(made, line.at)
