"""A snapshot: a whole run as portable data. It may come from anywhere, so nothing in it is trusted."""

from collections.abc import Container, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import AfterValidator, ConfigDict, Field, ValidationError

from fsm_agent.errors import InvalidInput
from fsm_agent.values import data, snapshot_text
from fsm_agent.values.actions import Action, Signal
from fsm_agent.values.data import Value
from fsm_agent.values.files import CarriedFile, FileRef
from fsm_agent.values.labels import checked as checked_labels
from fsm_agent.values.masking import SecretSet
from fsm_agent.values.messages import Message, QueueItem, ToolCall, open_calls, text_of
from fsm_agent.values.records import QUEUES, Execution, ParallelCall, Queue, Submission, UndoRecord
from fsm_agent.values.runs import DONE, State
from fsm_agent.values.schemas import secret_fields
from fsm_agent.values.usage import Dollars, Usage

_Name = Annotated[str, AfterValidator(lambda value: data.name(value, "it"))]
_Count = Annotated[int, Field(ge=0, lt=2**31)]


class Step(Value):
    """A call, and what came of it. `observation` is None until it has a result."""

    call: ToolCall
    observation: str | None = None
    is_error: bool = False


class Queued(Value):
    """The id of a queued message. The digest ties the id to the text, even if the queue is edited."""

    queue: Queue
    id: _Name
    digest: str
    message: Message | None = None  # This has what the text lacks, such as files. Its own content is empty.

    @classmethod
    def of(cls, queue: Queue, key: str, item: QueueItem) -> Self:
        rest = None if isinstance(item, str) else item.model_copy(update={"content": ""})
        return cls(queue=queue, id=key, digest=data.digest(text_of(item)), message=rest)

    def item(self, text: str) -> QueueItem:
        return self.message.model_copy(update={"content": text}) if self.message else text


class Progress(Value):
    """What a restore needs beyond the conversation."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    sequence: _Count = 0
    fingerprint: str = ""
    # `max_turns`, `token_budget` and `cost_budget` count from here.
    turn_base: _Count = 0
    token_base: int = Field(default=0, ge=0)
    cost_base: Dollars = Decimal(0)
    priced_since_base: bool = False  # No call of unknown price counts against the `cost_budget`.
    cancelling: bool = False  # The run was ending, and had a call to settle or undo first.
    edits: dict[str, str] = Field(default_factory=dict)  # Open calls' results will say this of an edit.
    # The secret arguments that approvers have edited in, which the actions show only as masks.
    secret_edits: dict[str, dict[str, Any]] = Field(default_factory=dict, repr=False)
    gated: list[str] = Field(default_factory=list)  # The open calls with these ids need approval.
    met_rules: list[tuple[_Name, _Name, _Name, _Name]] = Field(default_factory=list)  # See `MetRule`.
    early: list[Message] = Field(default_factory=list)  # These results wait for an earlier call's.
    parallel: ParallelCall | None = None  # This open call waits for its branches.
    executions: list[Execution] = Field(default_factory=list)
    passed: list[str] = Field(default_factory=list)  # The messages do not show the executions with these ids.
    queued: list[Queued] = Field(default_factory=list)
    # These are the ids of all messages that were ever queued.
    seen: list[_Name] = Field(default_factory=list)
    undo_records: list[UndoRecord] = Field(
        validation_alias="deeds", serialization_alias="deeds", default_factory=list
    )
    undone: bool = False
    not_undone: list[_Name] = Field(default_factory=list)  # Calls of these tools could not be undone.
    # These people's `start` became a message to the run.
    co_starters: list[_Name] = Field(default_factory=list)
    # These others steered, followed up, answered or signalled.
    requesters: list[_Name] = Field(default_factory=list)
    # The texts in this snapshot that are known to be secret, so that a restored run masks them too.
    secret_values: list[str] = Field(default_factory=list, repr=False)
    submission: Submission | None = None  # This is set if the run is a submitted call.


class Snapshot(Value):
    """A run at one version. Change one with `model_copy(update=…)`."""

    run_id: _Name
    agent: _Name
    version: _Count
    state: State
    input: Any = None
    output: Any = None
    error: str | None = None
    messages: list[Message]
    vars: dict[str, Any] = Field(default_factory=dict)
    usage: Usage = Field(default_factory=Usage)
    turn: _Count = 0
    pending: list[Action] = Field(default_factory=list)
    steering: list[str] = Field(default_factory=list)
    follow_ups: list[str] = Field(default_factory=list)
    signals: list[Signal] = Field(default_factory=list)
    stage: _Name | None = None
    session_id: _Name | None = None
    user: _Name | None = None
    started_by: _Name | None = None
    labels: Annotated[dict[str, str], AfterValidator(checked_labels)] = Field(default_factory=dict)
    created_at: datetime
    updated_at: datetime
    progress: Progress = Field(default_factory=Progress)
    files: list[CarriedFile] = Field(default_factory=list)  # These are all of the run's, with their bytes.

    @property
    def steps(self) -> list[Step]:
        results = {each.call_id: each for each in (*self.messages, *self.progress.early) if each.call_id}
        return [
            Step(call=call, observation=result.content, is_error=result.is_error)
            if (result := results.get(call.id))
            else Step(call=call)
            for message in self.messages
            for call in message.calls
        ]

    @property
    def sequence(self) -> int:
        """Of two snapshots of one run, the later has the higher number, even if the run has moved."""
        return max(self.progress.sequence, self.version)

    def texts(self, queue: Queue) -> list[str]:
        """Return a queue's items as they are stored."""
        return [each.as_text() for each in self.signals] if queue == "signals" else list(getattr(self, queue))

    def dumps(self, signing_key: str | bytes | None = None) -> str:
        """Return the snapshot as versioned JSON. With a key it is signed, but not encrypted."""
        check_size_of_files(snapshot := checked(self))
        return snapshot_text.dumps(snapshot.model_dump(mode="json"), signing_key)

    @classmethod
    def loads(cls, text: str | bytes, signing_key: str | bytes | None = None) -> Self:
        """Read what `dumps` wrote. With a key, text that this key has not signed is refused."""
        return cls._from_data(snapshot_text.loads(text, signing_key))

    @classmethod
    def _from_data(cls, fields: dict[str, Any]) -> Self:
        try:
            snapshot = cls.model_validate(fields)
            snapshot._check()
        except ValidationError as error:
            raise InvalidInput(f"the snapshot is not valid: {data.problems(error)}") from None
        except InvalidInput as error:
            raise InvalidInput(f"the snapshot is not valid: {error}") from None
        return snapshot

    def _check(self) -> None:
        unanswered = open_calls(self.messages)
        if unanswered and self.state is DONE:
            raise InvalidInput(f"it is done, but call {data.brief(unanswered[0].id)} has no result")
        if (
            len(unanswered) > data.MAX_CALLS
            or max(len(getattr(self, queue)) for queue in QUEUES) > data.MAX_QUEUED
        ):
            raise InvalidInput(f"it has more than {data.MAX_QUEUED} open calls, or messages in one queue")
        if submission := self.progress.submission:
            made = [call.name for message in self.messages for call in message.calls]
            if made != [submission.tool] or not self.messages[0].calls or not isinstance(self.input, dict):
                raise InvalidInput("it is a submitted call, so it must hold that call and no other")
            if bool(unanswered) == bool(submission.status):
                raise InvalidInput("it is a submitted call, whose status does not fit its messages")
            data.plain([submission.args, submission.error], "the submitted call")
        if max(self.usage.total_tokens, self.usage.cached_tokens) >= 2**62 or self.usage.known_cost > 10**12:
            raise InvalidInput("its usage is out of range")
        moments = [self.created_at, self.updated_at]
        moments += [at for each in self.pending for at in (each.created_at, each.expires_at) if at]
        if not all(each.tzinfo and 1900 < each.year < 9000 for each in moments):
            raise InvalidInput("one of its times is out of range, or has no time zone")
        for what in "input", "output", "error", "vars", "steering", "follow_ups":
            for part in value if isinstance(value := getattr(self, what), list) else [value]:
                data.plain(part, what)
        for message in *self.messages, *self.progress.early:
            for part in message.content, message.provider_data, *(call.args for call in message.calls):
                data.plain(part, "a message")
        for queued in self.progress.queued:
            if (held := queued.message) and (held.role != "user" or held.calls or queued.queue == "signals"):
                raise InvalidInput("a queued message must be a user's, and have no calls")
        self._check_files()
        for secret in *self.progress.secret_values, *self.progress.secret_edits.values():
            data.plain(secret, "a secret")
        for signal in self.signals:
            data.name(signal.name, "a signal's name")
            data.plain(signal.payload, "a signal")
        if parallel := self.progress.parallel:
            _check_parallel(parallel, unanswered)
        for undo_record in self.progress.undo_records:
            for who in (who for rule in undo_record.policy for who in (*rule.roles, *rule.people)):
                data.name(who, "a role in a call to undo")
            data.name(undo_record.tool, "the tool of a call to undo")
            for part in undo_record.given, undo_record.args, undo_record.result:
                data.plain(part, "a call to undo")
        for action in self.pending:
            moved = action.move.model_dump().values() if action.move else ()
            roles = [
                name for rule in action.policy for name in (*rule.roles, *rule.people, *rule.escalate_to)
            ]
            for name in *moved, *roles, *action.to, action.signal, action.into:
                if name is not None:
                    data.name(name, "a name in an action")
            for part in action.args, action.json_schema, action.prompt:
                data.plain(part, "an action")

    def _check_files(self) -> None:
        carried = {each.ref for each in self.files}
        queued = filter(None, (each.message for each in self.progress.queued))
        named = [ref for each in (*self.messages, *self.progress.early, *queued) for ref in each.files]
        for ref in *named, *(ref for each in self.pending for ref in each.files):
            if ref not in carried:
                raise InvalidInput(f"it names {ref.handle}, which is not among its files")


def _check_parallel(parallel: ParallelCall, unanswered: Sequence[ToolCall]) -> None:
    if parallel.call_id in [each.id for each in unanswered[1:]]:
        raise InvalidInput(f"call {data.brief(parallel.call_id)} has opened its branches before its turn")
    own_ids = {made.id for first in unanswered[:1] for _, made in parallel.branch_calls(first)}
    if taken := [each.id for each in unanswered if each.id in own_ids]:
        raise InvalidInput(f"call {data.brief(taken[0])} has the id of a branch")
    if not 0 < len(parallel.branches) <= data.MAX_SIDE_BY_SIDE:
        raise InvalidInput(f"a parallel call must have 1 to {data.MAX_SIDE_BY_SIDE} branches")
    stages = filter(None, parallel.move.model_dump().values()) if parallel.move else ()
    for name in *stages, *parallel.branches, *(each.tool for each in parallel.branches.values()):
        data.name(name, "a name in a parallel call")
    data.plain([parallel.given, parallel.args], "a parallel call")


def with_secrets(snapshot: Snapshot, secrets: SecretSet) -> Snapshot:
    """Return the snapshot, naming the secrets that it holds. The session's other secrets stay out of it."""
    if not secrets:
        return snapshot
    held = sorted(secrets.found_in(secret_fields.texts(snapshot.model_dump(mode="json", exclude={"files"}))))
    return snapshot.model_copy(
        update={"progress": snapshot.progress.model_copy(update={"secret_values": held})}
    )


def load_files(snapshot: Snapshot, but: Container[FileRef] = ()) -> None:
    """Read the bytes of each file that has left them until their first use, or raise if it has none."""
    for each in snapshot.files:
        if each.ref not in but:
            _ = each.data


def check_size_of_files(snapshot: Snapshot) -> None:
    """Refuse a snapshot whose files alone are too large for its text, without reading them."""
    snapshot_text.check_size(sum(each.size for each in snapshot.files) * 4 // 3)


def checked(snapshot: object, held: Container[FileRef] = ()) -> Snapshot:
    """Return a valid copy that shares nothing with the caller's, who may have used `model_copy`."""
    if not isinstance(snapshot, Snapshot):
        hint = "; read text with Snapshot.loads" if isinstance(snapshot, str | bytes) else ""
        raise InvalidInput(f"expected a Snapshot, not {type(snapshot).__name__}{hint}")
    for what in "input", "output", "vars":
        # Pydantic would quietly write NaN as null.
        data.plain(getattr(snapshot, what), f"the snapshot's {what}", convert=data.json_form)
    try:
        fields = snapshot.model_dump(mode="json", warnings=False, exclude={"files"})
    except Exception as error:
        raise InvalidInput(f"the snapshot has no JSON form: {data.describe(error)}") from None
    result = Snapshot._from_data(fields | {"files": snapshot.files})  # A file cannot be changed.
    # A digest alone must not bring a run any stored file but those that it has already, which are `held`.
    load_files(result, but=held)
    return result
