"""The working copy that one `step` changes, and the record of what it changed."""

from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any

from fsm_agent.core import lifecycle, patch
from fsm_agent.core.actions import Action, Decision, Kind, Status
from fsm_agent.core.checkpoint import Call, Checkpoint
from fsm_agent.core.data import clip, instant
from fsm_agent.core.lifecycle import State
from fsm_agent.core.messages import Message
from fsm_agent.core.rules import Moment, Rules
from fsm_agent.core.runs import Transition
from fsm_agent.errors import UnknownAgent

_MAX_NOTE = 4000


@dataclass
class Line:
    """A line of the journal: a transition, and the payloads that came with it."""

    version: int
    trigger: str
    source: State | None
    dest: State
    at: float
    by: str | None
    action_id: str | None
    detail: str = ""
    payload: dict[str, Any] = field(default_factory=dict)

    def to_transition(self, run_id: str) -> Transition:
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
        )


class Draft:
    """Handlers change `run` and then `fire` a trigger, which writes those changes down as one line."""

    def __init__(self, checkpoint: Checkpoint, moment: Moment) -> None:
        self.run = checkpoint.copy()
        self.head = self.run.head = checkpoint.head.copy()
        self.head.calls = [call.copy() for call in self.head.calls]
        self.moment = moment
        self.lines: list[Line] = []
        self.actions: dict[str, Action] = {}
        self.opened: set[str] = set()
        self._ids = 0
        self._notes: list[str] = []
        self._payload: dict[str, Any] = {}

    @property
    def by(self) -> str | None:
        return self.moment.actor.name if self.moment.actor else None

    @property
    def rules(self) -> Rules:
        if self.moment.rules is None:
            raise UnknownAgent(
                f"this needs the code of agent {self.run.agent!r}; do it in a process that has that agent"
            )
        return self.moment.rules

    def new_id(self) -> str:
        self._ids += 1
        return blake2b(b"%d" % self._ids, key=self.moment.seed, digest_size=16).hexdigest()

    def new_effect(self) -> int:
        self.head.effects += 1
        return self.head.effects

    def backoff(self, first: float, failures: int) -> float:
        """Doubling, up to a minute. The jitter keeps runs that failed together from returning together."""
        return float(min(first * 2 ** min(failures - 1, 10), 60) * (1 - self.moment.seed[0] / 1024))

    def note(self, text: str) -> None:
        self._notes.append(clip(text, _MAX_NOTE).replace("\0", "\ufffd"))

    def add_message(self, message: Message) -> None:
        self.run.append([message])
        self._payload.setdefault("messages", []).append(message)

    def set_input(self, value: Any) -> None:
        self.run.input = self._payload["input"] = value

    def set_output(self, value: Any) -> None:
        self.run.output = self._payload["output"] = value

    def set_vars(self, value: dict[str, Any] | None) -> None:
        if value is not None and (changes := patch.diff(self.run.vars, value)):
            self.run.vars = value
            self._payload.setdefault("vars", []).extend(changes)

    def open_action(self, call: Call, kind: Kind, prompt: str, **more: Any) -> None:
        rationale = next(m.content for m in reversed(self.run.messages) if m.role == "assistant")
        call.action = action = Action(
            id=self.new_id(),
            run_id=self.run.run_id,
            agent=self.run.agent,
            kind=kind,
            tool=call.tool,
            args=call.args,
            prompt=prompt,
            rationale=rationale,
            created_at=instant(self.moment.now),
            **more,
        )
        self.actions[action.id] = action
        self.opened.add(action.id)

    def close_action(
        self, call: Call, status: Status, because: str | None = None, decision: Decision | None = None
    ) -> None:
        assert call.action
        call.action = self.actions[call.action.id] = call.action.model_copy(
            update={
                "status": status,
                "args": call.args,
                "decisions": [*call.action.decisions, decision] if decision else call.action.decisions,
                "closed_at": instant(self.moment.now),
                "closed_by": self.by,
                "closed_because": because and clip(because, _MAX_NOTE),
            }
        )

    def begin(self) -> None:
        self._add_line(lifecycle.START, None, self.by, None)

    def fire(self, trigger: str, *, by: str | None = None, action_id: str | None = None) -> None:
        run, source = self.run, self.run.state
        run.state = lifecycle.fire(source, trigger, unblocked=not run.blocked, settled=run.settled)
        self._add_line(trigger, source, by, action_id)

    def amend(self) -> None:
        """Write down a driver's next intent. It shares the line of the result before it, if there is one."""
        if self.lines:
            self._fill(self.lines[-1])
        else:
            self.fire("advance")

    def _add_line(self, trigger: str, source: State | None, by: str | None, action_id: str | None) -> None:
        run = self.run
        run.version += 1
        self.head.updated_at = self.moment.now
        self.lines.append(Line(run.version, trigger, source, run.state, self.moment.now, by, action_id))
        self._fill(self.lines[-1])

    def _fill(self, line: Line) -> None:
        line.detail = "; ".join(filter(None, [line.detail, *self._notes]))
        for key, value in self._payload.items():
            line.payload[key] = line.payload[key] + value if key in line.payload else value
        self._notes, self._payload = [], {}
