"""The working copy that one `step` changes, and the record of what it changed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from hashlib import blake2b
from typing import Any, NamedTuple, TypeVar, cast

from fsm_agent.core import journal, lifecycle
from fsm_agent.core.call import Call
from fsm_agent.core.checkpoint import Checkpoint
from fsm_agent.core.context import AgentDefinition, Plan, StepContext
from fsm_agent.core.events import Change, Event
from fsm_agent.core.journal import JournalLine
from fsm_agent.errors import UnknownAgent
from fsm_agent.values import evidence, grants, runs
from fsm_agent.values.actions import Action, Actor, Decision, Doubt, Kind, Status
from fsm_agent.values.data import clip, instant
from fsm_agent.values.files import File, FileRef, refs_in
from fsm_agent.values.grants import Draw, Grant
from fsm_agent.values.masking import secrets_in
from fsm_agent.values.messages import Message, QueueItem
from fsm_agent.values.policy import Vote
from fsm_agent.values.records import Finding, MetRule, Queue, Submission
from fsm_agent.values.runs import State
from fsm_agent.values.usage import NOTHING_SPENT, Spending

T = TypeVar("T")

_MAX_NOTE = 4000


class FamilyEvent(NamedTuple):
    """An event for another run of the family, and the person behind it, if there is one."""

    run_id: str
    event: Event
    actor: Actor | None = None


FamilyEvents = list[FamilyEvent]


class Draft:
    """A step's changes so far. A handler changes `run`, and then calls `fire` to journal that as one line."""

    def __init__(self, checkpoint: Checkpoint, context: StepContext) -> None:
        self.run = checkpoint.working_copy()
        self.head = self.run.head
        self.context = context
        self.actor: Actor | None = None  # This person's command is being applied just now.
        self.lines: list[JournalLine] = []
        self.actions: dict[str, Action] = {}
        self.opened: set[str] = set()
        self.announced: list[Action] = []  # Receivers hear of each as it was at that moment.
        self.warnings: list[str] = []  # The process logs these once the step is stored.
        self.family_events: FamilyEvents = []  # Other runs take these in the same commit.
        self.changes: list[Change] = []
        self.billed: Spending | None = None  # The step's model call has used this.
        self.new_secrets: set[str] = set()
        self.offered = context.offered  # The run may accept these files, if its new data refers to them.
        self.new_grants: list[Grant] = []
        self.records: list[evidence.NewRecord] = []
        self.draws: list[tuple[Draw, int]] = []  # Each is taken (1), or comes back (-1).
        self.plans: dict[str, Plan] = {}  # This has the plan of each call that has passed its last check.
        # `grants.py` keeps the result of its latest search here.
        self.covering: tuple[object, dict[Vote, Draw]] | None = None
        self.branch_results: dict[str, Any] = {}  # Each branch's result waits here to go to its var.
        self.to_hand_off: set[str] = set()  # The calls with these ids go to the background if they start.
        self._ids = 0
        self._notes: list[str] = []
        self._payload: dict[str, Any] = {}

    @property
    def by(self) -> str | None:
        return self.actor.name if self.actor else None

    @contextmanager
    def unattributed(self) -> Iterator[None]:
        """Attribute what happens in this block to nobody, since it follows from the run's own state."""
        actor, self.actor = self.actor, None
        yield
        self.actor = actor

    def send(self, run_id: str, event: Event) -> None:
        """Have another run of the family take this event, in the same commit."""
        self.family_events.append(FamilyEvent(run_id, event, self.actor))

    @property
    def now(self) -> datetime:
        return instant(self.context.now)

    @property
    def definition(self) -> AgentDefinition:
        if self.context.definition is None:
            raise UnknownAgent(
                f"this needs the code of agent {self.run.agent!r}; do it in a process that has that agent"
            )
        return self.context.definition

    @property
    def may_lack_model(self) -> bool:
        """Whether the run has no model, or was restored without its code and has yet to find out."""
        return self.head.automatic or not (self.context.definition or self.head.last_effect)

    def grants(self) -> Iterable[Grant]:
        """Return the grants that may cover the run's calls, as this step has left them so far."""
        stored = self.context.grants(self.head.session_id, self.head.user)
        by_id = {each.id: each for each in (*stored, *self.new_grants)}
        for draw, times in self.draws:
            if draw.grant_id in by_id:
                by_id[draw.grant_id] = grants.after(by_id[draw.grant_id], draw, times)
        return by_id.values()

    def new_id(self) -> str:
        self._ids += 1
        return blake2b(b"%d" % self._ids, key=self.context.seed, digest_size=16).hexdigest()

    def new_effect(self) -> int:
        self.head.last_effect += 1
        return self.head.last_effect

    def backoff(self, first: float, failures: int) -> float:
        """Return a retry delay that doubles up to a minute. Jitter spreads out runs that failed together."""
        return float(min(first * 2 ** min(failures - 1, 10), 60) * (1 - self.context.seed[0] / 1024))

    def note(self, text: str) -> None:
        """Add to the detail of the next journal line."""
        self._notes.append(clip(self.masked(text), _MAX_NOTE).replace("\0", "\ufffd"))

    def add_secrets(self, values: Iterable[str]) -> None:
        """Mask these texts from now on, in this run and in the others of its session or family."""
        if new := self.run.secrets.lacking(values):
            self.run.secrets = self.run.secrets.plus(new)
            self.new_secrets |= new

    def masked(self, value: T) -> T:
        """Return the value with the run's secrets hidden."""
        # An answer may be a secret that is too short to be among the run's.
        if not (self.run.secrets or (isinstance(value, Action) and value.status == "answered")):
            return value
        mask = self.run.mask
        return cast(T, mask(value) if isinstance(value, Action | Doubt) else mask.data(value))

    def put(self, key: str, value: Any) -> None:
        """Set a part of the next line's `Payload`."""
        self._payload[key] = value

    def record(self, key: str, *items: Any) -> None:
        """Add to a list in the next line's `Payload`."""
        if items:
            self._payload.setdefault(key, []).extend(items)

    def offer_files(self, files: Iterable[File]) -> None:
        if new := {each.ref: each for each in files}:
            self.offered = {**self.offered, **new}

    def add_files(self, refs: Iterable[FileRef]) -> None:
        """Give the run these files, which the caller knows that it may have."""
        if new := [each for each in dict.fromkeys(refs) if self.run.files.get(each.key) != each]:
            self.run.add_files(new)
            self.record("files", *new)

    def accept_files(self, refs: Iterable[FileRef]) -> list[FileRef]:
        """Return those of these files that the run has or is offered. It has them from now on."""
        accepted = [each for each in refs if each in self.offered or self.run.files.get(each.key) == each]
        self.add_files(accepted)
        return accepted

    def accept_files_in(self, value: Any) -> list[FileRef]:
        """Do as `accept_files`, for the files that this JSON data refers to."""
        return self.accept_files(refs_in(value)) if self.offered or self.run.may_have_files else []

    def add_message(self, message: Message) -> None:
        self.head.reviewed = False
        self.run.append([message])
        if message.files:
            self.accept_files(message.files)
        if message.calls:
            self.add_secrets(secrets_in([message]))
        self.record("messages", message)

    def set_messages(self, messages: Sequence[Message]) -> None:
        """Replace the run's messages. Only those after the common beginning are stored again."""
        stored = self.run.messages[: len(self.run.messages) - len(self._payload.pop("messages", ()))]
        pairs = list(zip(stored, messages, strict=False))
        same = (old.model_dump_json() == new.model_dump_json() for old, new in pairs)
        keep = next((index for index, equal in enumerate(same) if not equal), len(pairs))
        if (cut := self.head.window_start) and cut.summary_pk == self.run.pk and keep < len(stored):
            # The window's summary may tell of messages that are gone.
            self.head.window_start = self.head.first_window_start
        self.head.reviewed &= keep == len(messages) == len(stored)
        self.put("keep", keep)
        self.record("messages", *messages[keep:])
        self.run.set_messages(messages)
        self.add_secrets(secrets_in(messages[keep:]))

    def spend(self, turns: int, spending: Spending = NOTHING_SPENT) -> None:
        """Count turns, tokens and cost against the run's limits."""
        head = self.head
        head.turn += turns
        head.input_tokens += spending.input
        head.output_tokens += spending.output
        head.cached_tokens += spending.cached
        head.cost += spending.cost
        head.priced += spending.priced
        head.tokenless += spending.tokenless
        if turns or any(spending):
            self.record("spent", (turns, *spending.stored()))

    def bill(self, turns: int, spending: Spending) -> None:
        """Do as `spend` for the run's own model call, which also counts in the totals of usage."""
        self.spend(turns, spending)
        if any(spending):
            self.billed = self.billed.plus(spending) if self.billed else spending

    def add_not_undone(self, tools: Iterable[str]) -> None:
        """Note that calls of these tools stand, though the work that they were part of is given up."""
        if new := [each for each in dict.fromkeys(tools) if each not in self.head.not_undone]:
            self.head.not_undone += tuple(new)
            self.record("not_undone", *new)

    def add_met_rules(self, rules: Iterable[MetRule]) -> None:
        """Add to the run's met rules. A rule has one entry, however often a loop takes its edge."""
        known = {each[:3]: each for each in self.head.met_rules}
        for rule in rules:
            key = rule[:3]
            # The text for other voters matches no digest, so a fork will ask an operator.
            entry = rule if known.get(key, rule) == rule else (*key, "several sets of voters")
            if known.get(key) != entry:
                known[key] = entry
                self.record("met_rules", entry)
        self.head.met_rules = tuple(known.values())

    def add_finding(self, finding: Finding) -> None:
        self.run.findings += (finding,)
        self.record("findings", finding)

    def enqueue(self, queue: Queue, item: QueueItem, key: str | None = None) -> None:
        if isinstance(item, Message):
            self.accept_files(item.files)
        setattr(self.head, queue, (*getattr(self.head, queue), item))
        self.record("queue", (queue, key or self.new_id()[:16], item))

    def dequeue(self, queue: Queue, start: int = 0, stop: int | None = None) -> tuple[QueueItem, ...]:
        """Remove a slice of a queue, and return it."""
        items: tuple[QueueItem, ...] = getattr(self.head, queue)
        if taken := items[start:stop]:
            setattr(self.head, queue, items[:start] + items[start + len(taken) :])
            self.record("queue", (queue, start, start + len(taken)))
        return taken

    def set_input(self, value: Any) -> None:
        self.run.input = self._payload["input"] = value

    def set_output(self, value: Any) -> None:
        self.run.output = self._payload["output"] = value

    def set_submission(self, submission: Submission) -> None:
        self.head.submission = self._payload["submission"] = submission

    def set_vars(self, value: dict[str, Any] | None) -> None:
        if value is not None and (value or self.run.vars) and (changes := journal.diff(self.run.vars, value)):
            self.run.vars = value
            self.record("vars", *changes)
            if self.offered:
                self.accept_files_in(value)
            if self.context.definition:
                self.add_secrets(self.definition.secrets_in_vars(value))

    def open_action(
        self, call: Call, kind: Kind, prompt: str, like: Action | None = None, **more: Any
    ) -> Action:
        """Return a new action for the call's next phase. It keeps the id of `like`, a snapshot's action."""
        replies = (each.content for each in reversed(self.run.messages) if each.role == "assistant")
        action = Action(
            id=more.pop("id", None) or (like.id if like else self.new_id()),
            run_id=self.run.run_id,
            agent=self.run.agent,
            tenant=self.run.tenant or None,
            labels=self.head.labels,
            kind=kind,
            tool=call.tool,
            call_id=call.id,
            # An approver must see exactly what will run, even where another argument repeats a secret.
            args=call.args if kind == "approval" else self.masked(call.args),
            files=self.run.files_in(call.args),
            prompt=self.masked(prompt),
            rationale=self.masked(more.pop("rationale", "" if call.undoes else next(replies, ""))),
            started_by=self.head.started_by,
            co_starters=self.head.co_starters,
            requesters=self.head.requesters,
            move=call.move,
            branch=call.branch,
            doubt=self.masked(more.pop("doubt", like and like.doubt)),
            created_at=instant(like.created_at.timestamp() if like else self.context.now),
            **more,
        )
        self.actions[action.id] = action
        if action.status == "pending":
            self.announced.append(self.masked(action))
        self.opened.add(action.id)
        self.record("opened", action.id)
        return action

    def change_action(self, call: Call, *, announce: bool = False, **changes: Any) -> Action:
        """Update the call's latest action. With `announce`, receivers are told."""
        assert call.action
        if "args" in changes:
            changes["files"] = self.run.files_in(changes["args"])
        action = self.actions[call.action.id] = call.action.model_copy(update=changes)
        if call.action is call.closed_action:  # An approval that was given can still be withdrawn.
            call.closed_action = action
        else:
            call.update_phase(action=action)
        if announce:
            self.announced.append(self.masked(action))
        return action

    def close_action(
        self,
        call: Call,
        status: Status,
        because: str | None = None,
        decision: Decision | None = None,
        **more: Any,
    ) -> None:
        assert call.action
        self.record("closed", call.action.id)
        changes = {
            "status": status,
            "decisions": [*call.action.decisions, decision] if decision else call.action.decisions,
            "closed_at": self.now,
            "closed_by": self.by,
            "closed_because": because and clip(self.masked(because), _MAX_NOTE),
        }
        action = self.change_action(call, announce=True, **changes | more)
        if self.context.signer and not decision and action.kind != "child":
            self.records.append(evidence.of_action(action, status, action.closed_because, by=self.by))

    def begin(self) -> None:
        """Journal the first line of a new run."""
        self._add_line(lifecycle.START, None, self.head.started_by, None)

    def fire(
        self, trigger: str, *, by: str | None = None, action_id: str | None = None, end: State | None = None
    ) -> None:
        """Move the run by the lifecycle's table, and journal all changes since the last line."""
        run, source = self.run, self.run.state
        run.state = lifecycle.next_state(run, trigger, end)
        if run.state in runs.ENDED:
            self.head.held = self.head.held_by_ancestor = False
        self._add_line(trigger, source, by, action_id)

    @property
    def has_unjournalled_changes(self) -> bool:
        return bool(self._notes or self._payload)

    def store_intent(self) -> None:
        """Journal a driver's next intent. It shares the line of the result before it, if there is one."""
        if self.lines:
            self._fill(self.lines[-1])
        else:
            self.fire("advance")

    def _add_line(self, trigger: str, source: State | None, by: str | None, action_id: str | None) -> None:
        run = self.run
        run.version += 1
        self.head.updated_at = self.context.now
        self.lines.append(
            JournalLine(run.version, trigger, source, run.state, self.context.now, by, action_id)
        )
        self._fill(self.lines[-1])

    def _fill(self, line: JournalLine) -> None:
        line.stage = self.head.stage
        if self._notes:
            line.detail, self._notes = "; ".join(filter(None, [line.detail, *self._notes])), []
        if self._payload:
            payload: Any = line.payload
            for key, value in self._payload.items():
                payload[key] = payload[key] + value if key in payload else value
            self._payload = {}
