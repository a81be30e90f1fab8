"""Everything that is known about a run, at one version."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, takewhile
from operator import attrgetter
from typing import Any, Self

from fsm_agent.core.call import Call, Finished, RollingBack
from fsm_agent.core.stored_call import StoredCall
from fsm_agent.values import data
from fsm_agent.values.actions import Action, Excluded, Signal
from fsm_agent.values.copies import Copies
from fsm_agent.values.files import FileRef, refs_in, replaced
from fsm_agent.values.format import stored_as
from fsm_agent.values.masking import NO_SECRETS, Mask, SecretSet
from fsm_agent.values.messages import Message, QueueItem, text_of
from fsm_agent.values.records import (
    NO_SUMMARY,
    BackgroundCall,
    ClaimKind,
    Execution,
    Finding,
    MetRule,
    Parent,
    Submission,
    Summary,
    Trace,
    UndoRecord,
    WindowStart,
)
from fsm_agent.values.runs import ENDED, IDLE, RESUMING, Ending, Run, State
from fsm_agent.values.usage import Spending


class _Copyable:
    def copy(self) -> Self:
        """Return a shallow copy. This is several times as fast as `copy.copy`."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin


@stored_as("dispute")
@dataclass(frozen=True)
class Dispute:
    """A late result has contradicted a finding. `call` is in doubt, until a person says which is right."""

    call: StoredCall
    reason: str
    believed: bool | None = None  # The run takes the call to have happened. After a restore this is None.
    value: Any = None  # This is the late result, which the call's undo would need.
    undo_record_id: str | None = None
    # If the call was a descendant's, these are the id and the agent of each run from that one up to this.
    descendants: tuple[tuple[str, str], ...] = ()
    original: StoredCall | None = None  # This is the call as that descendant had it.


@stored_as("head")
@dataclass
class Head(_Copyable):
    """The small part of a run that is stored in its row, and that each commit rewrites."""

    created_at: float
    updated_at: float
    fingerprint: str  # This is a digest of the arguments of `start`.

    # These say whose run it is.
    started_by: str | None = None
    co_starters: tuple[str, ...] = ()
    # These others have steered, followed up, answered or signalled, here or in an ancestor.
    requesters: tuple[str, ...] = ()
    deciders: tuple[str, ...] = ()  # These people have decided an action here or in a descendant.
    parent: Parent | None = None
    session_id: str | None = None
    user: str | None = None
    labels: dict[str, str] = field(default_factory=dict)
    submission: Submission | None = None  # This is set if the run is one submitted call.

    # These belong to background calls.
    background: tuple[BackgroundCall, ...] = ()  # The session's model has yet to hear the outcome of these.
    background_call: BackgroundCall | None = None  # This is set if the run is that call's own.
    unattended: int = 0  # This many outcomes in a row have led to the run, with no person taking part.

    # These hold the work in progress.
    calls: list[StoredCall] = field(default_factory=list)
    disputes: list[Dispute] = field(default_factory=list)
    steering: tuple[QueueItem, ...] = ()
    follow_ups: tuple[QueueItem, ...] = ()
    signals: tuple[str, ...] = ()
    held: bool = False
    held_by_ancestor: bool = False

    # These count the effects. A model's or `before_run`'s id is 0 unless it is in flight.
    last_effect: int = 0
    model_effect: int = 0
    before_run_effect: int = 0
    model_failures: int = 0
    model_recoveries: int = 0
    stalls: int = 0  # This many drivers have lost the lease and lived. Each has doubled its length.
    not_before: float = 0  # The model is not tried again before this time.
    next_claim: ClaimKind = "resume"

    # These say how the run will end, once it is settled.
    ending: Ending | None = None
    error: str | None = None
    fatal: bool = False  # `retry` cannot mend the error, so the run undoes its calls.
    undone: bool = False
    not_undone: tuple[str, ...] = ()  # Calls of these tools could not be undone, here or in a child.

    # These are turns and the fields of `Spending`. The limits count from the bases, which `retry` moves up.
    turn: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cost: int = 0
    priced: int = 0
    tokenless: int = 0
    turn_base: int = 0
    token_base: int = 0
    cost_base: int = 0
    unpriced_base: int = 0

    # These belong to the workflow.
    stage: str | None = None
    stage_unconfirmed: bool = False  # A snapshot has set the stage, or the vars that its gates had read.
    # The run's edges have met these approval rules. In an unconfirmed stage they are asked for again.
    met_rules: tuple[MetRule, ...] = ()
    automatic: bool = False  # The run has no model. It takes its edges by itself, or is a submitted call.

    # These belong to the review.
    failed_reviews: int = 0
    reviewed: bool = False  # The last message is an answer that has passed.
    reviewer: str | None = None  # This agent passed it, if an agent did.
    review_edit: Any = None  # The person who passed it changed the review's arguments to these.

    # These belong to the context window.
    window_start: WindowStart | None = None
    first_window_start: WindowStart | None = None  # The session's previous run left the window here.
    shorter_budget: int = 0  # A request was too long, and its one retry may have this many tokens.

    # These belong to snapshots.
    origin: tuple[str, int] | None = None  # `before_run` gave the snapshot of this run and sequence.
    versions_elsewhere: int = 0  # The run has had this many more versions in another database.

    receivers: int = 0  # This many `notify` functions hear of the run's actions.
    evidence_since: float = 0  # From this time on, only a process with a signing key may change the run.
    has_secrets: bool = False  # Most runs have none, and are loaded without looking for any.
    trace: Trace = ("", "")

    @property
    def first_call(self) -> Call | None:
        """The open call whose turn it is. A review is the only open call, and so is a run's own undo."""
        return self.calls[0] if self.calls else None

    @property
    def branches(self) -> list[Call]:
        """The branches of the first call. They follow it in `calls`, and so does the undo of one."""
        return [call for call in self.calls if call.branch]

    @property
    def is_rolling_back(self) -> bool:
        return bool(self.calls) and type(self.calls[0].phase) is RollingBack

    @property
    def side_by_side(self) -> bool:
        """Whether it is the turn of several calls, none of which waits for another."""
        return bool(self.calls) and (self.calls[0].has_open_branches or self.calls[0].is_parallel_child)

    @property
    def current_calls(self) -> list[Call]:
        """The calls whose turn it is: the first, its branches, or the parallel children at the front."""
        if not self.side_by_side:
            return self.calls[:1]
        unfinished = (call for call in self.calls if type(call.phase) is not Finished)
        if self.calls[0].has_open_branches:
            return [call for call in unfinished if call.branch or call.undoes]
        return list(islice(takewhile(attrgetter("is_parallel_child"), unfinished), data.MAX_SIDE_BY_SIDE))

    @property
    def runnable_calls(self) -> list[Call]:
        """The current calls that wait for no action. A run that is ending begins no more side by side."""
        only_settles = self.ending and self.side_by_side
        return [
            call
            for call in self.current_calls
            if not call.pending and (not only_settles or call.unsettled or call.undoes)
        ]

    @property
    def disputed_and_open_calls(self) -> list[Call]:
        """The disputed calls, and then the open ones."""
        return [*(each.call for each in self.disputes), *self.calls] if self.disputes else self.calls

    @property
    def spending(self) -> Spending:
        return Spending(
            self.input_tokens, self.output_tokens, self.cached_tokens, self.cost, self.priced, self.tokenless
        )

    @property
    def starters(self) -> tuple[str, ...]:
        return (self.started_by, *self.co_starters) if self.started_by else self.co_starters

    @property
    def excluded(self) -> Excluded:
        return Excluded(self.starters, self.requesters)

    @property
    def is_held(self) -> bool:
        return self.held or self.held_by_ancestor

    @property
    def stopped_by_hold(self) -> bool:
        """Whether a hold stops the run. It does not stop a cancel."""
        return self.is_held and self.ending != "cancelled"

    @property
    def holds_children(self) -> bool:
        """While a late result waits for a person, a child must not make what may be a second payment."""
        return self.is_held or bool(self.disputes)

    def fail(self, error: str, *, fatal: bool = False) -> None:
        """Have the run fail once it is settled, unless it is ending already."""
        if not self.ending:
            # A parent builds on its child's failure at once, so nothing can mend that.
            self.ending, self.error, self.fatal = "failed", error, fatal or self.parent is not None

    def start_afresh(self) -> None:
        """Forget any failure, and count the limits from now."""
        self.ending = self.error = None
        self.fatal = False
        self.turn_base, self.token_base = self.turn, self.input_tokens + self.output_tokens
        self.cost_base, self.unpriced_base = self.cost, self.spending.unpriced
        self.model_failures = self.model_recoveries = self.failed_reviews = self.shorter_budget = 0
        self.not_before = 0


@dataclass
class Checkpoint(_Copyable):
    """A run at one version: its row, its head, and what its journal adds up to.

    Only `step` changes one, and only its own copy. The large parts are replaced and never mutated.
    """

    pk: int  # This is the primary key of the run's row.
    run_id: str
    agent: str
    state: State
    version: int
    epoch: int  # This rises whenever a driver gains or loses the run.
    wake_at: float | None  # A worker should look then: at the end of a lease or a delay, or at a deadline.
    head: Head
    tenant: str = ""

    messages: tuple[Message, ...] = ()
    call_ids: frozenset[str] = frozenset()
    secrets: SecretSet = NO_SECRETS  # These are the secrets of its session, or else of its family.
    input: Any = None
    output: Any = None
    vars: dict[str, Any] = field(default_factory=dict)
    passed_over: tuple[Execution, ...] = ()  # A restore has gone back to before these executions.
    undo_records: tuple[UndoRecord, ...] = ()  # These are oldest first.
    findings: tuple[Finding, ...] = ()
    summary: Summary = NO_SUMMARY
    files: dict[str, FileRef] = field(default_factory=dict)  # This has all that it has had, by their keys.
    # These are the runs of `head.background` by id, without their journals. A removed one is None.
    background: "Mapping[str, Checkpoint | None]" = field(default_factory=dict)

    # The store keeps these notes, so that a command on a large run need not read or serialize all of it.
    journal_bytes: int = 0
    dumped_calls: dict[str, tuple[tuple[Any, ...], str]] = field(default_factory=dict)
    cached: bool = False  # Later commands use its objects, so the application gets copies of them.
    copies: Copies | None = None  # `to_run` made these last time.

    def working_copy(self) -> "Checkpoint":
        """Return a copy whose head and calls can be changed without changing this one."""
        twin = self.copy()
        twin.head = head = self.head.copy()
        head.calls = [call.copy() for call in head.calls]
        head.disputes = [replace(each, call=each.call.copy()) for each in head.disputes]
        return twin

    @property
    def settled(self) -> bool:
        """Whether nothing is under way or unknown. A run cannot end before that."""
        return not (self.head.disputes or any(map(attrgetter("unsettled"), self.head.calls)))

    @property
    def blocked(self) -> bool:
        """Whether the run can do nothing until a pending action is settled."""
        head = self.head
        if head.side_by_side and not head.disputes:
            return not head.runnable_calls and any(call.pending for call in head.current_calls)
        calls = head.disputed_and_open_calls
        return bool(calls) and calls[0].pending is not None

    @property
    def owes_undo(self) -> bool:
        return (self.head.ending == "cancelled" or self.head.fatal) and bool(self.undo_records)

    @property
    def wants_driver(self) -> bool:
        return self.state in (IDLE, RESUMING) and not self.head.stopped_by_hold

    @property
    def pending(self) -> list[Action]:
        """The actions that the run waits for. A child's own actions stand in for the wait for that child."""
        calls = self.head.disputed_and_open_calls
        return [each for call in calls if (own := call.pending) for each in call.child_pending or [own]]

    @property
    def mask(self) -> Mask:
        return Mask((), self.secrets)

    def live_background(self, *, own: bool = False) -> "dict[str, Checkpoint]":
        """Return the live runs of the session's background calls by id, or only those of this run's calls."""
        ids = (each.run_id for each in self.head.background if not own or each.caller_id == self.run_id)
        return {key: run for key in ids if (run := self.background.get(key)) and run.state not in ENDED}

    def call(self, call_id: str) -> Call | None:
        return next((call for call in self.head.calls if call.id == call_id), None)

    def pending_call(self, action_id: str) -> Call | None:
        """Return the call that waits for this action."""
        calls = self.head.disputed_and_open_calls
        return next((call for call in calls if (own := call.pending) and own.id == action_id), None)

    def set_messages(self, messages: Sequence[Message]) -> None:
        self.messages, self.call_ids = (), frozenset()
        self.append(messages)

    def append(self, messages: Sequence[Message]) -> None:
        self.messages += tuple(messages)
        if ids := [call.id for message in messages for call in message.calls]:
            self.call_ids = self.call_ids.union(ids)

    def add_files(self, refs: Sequence[FileRef]) -> None:
        self.files = self.files | {each.key: each for each in refs}

    @property
    def may_have_files(self) -> bool:
        """Whether data is worth searching for references to the run's files."""
        return bool(self.files)

    def files_in(self, value: Any) -> list[FileRef]:
        """Return those of the run's files that this JSON data refers to."""
        if not self.may_have_files:
            return []
        return [each for each in refs_in(value) if self.files.get(each.key) == each]

    def with_handles(self, value: Any) -> Any:
        """Return JSON data with a handle for each of the run's files, which is how a schema takes one."""
        own = {each: each.handle for each in self.files_in(value)}
        return replaced(value, own.get) if own else value

    def to_run(self) -> Run:
        head = self.head
        copies = self.copies = Copies(self.copies)
        run = Run(
            id=self.run_id,
            agent=self.agent,
            state=self.state,
            version=self.version,
            input=data.deep_copy(self.input) if self.cached else self.input,
            output=self.output,
            error=head.error,
            pending=copies.of(self.pending),
            steering=list(map(text_of, head.steering)),
            follow_ups=list(map(text_of, head.follow_ups)),
            signals=[Signal.from_text(text) for text in head.signals],
            messages=copies.of(self.messages) if self.cached else list(self.messages),
            vars=data.deep_copy(self.vars) if self.vars else {},
            usage=head.spending.to_usage(),
            started_by=head.started_by,
            ending=head.ending,
            held=head.is_held,
            stage=head.stage,
            session_id=head.session_id,
            user=head.user,
            tenant=self.tenant or None,
            parent_id=head.parent.run_id if head.parent else None,
            created_at=data.instant(head.created_at),
            updated_at=data.instant(head.updated_at),
            labels=head.labels,
            co_starters=head.co_starters,
            decided_by=head.deciders,
            background=[
                action for each in self.live_background(own=True).values() for action in each.pending
            ],
        )
        return run._knowing(self.secrets) if self.secrets else run
