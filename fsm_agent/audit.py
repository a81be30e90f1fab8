"""The audit trail of requests, decisions and outcomes. Reading it needs none of an agent's code."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Any, Literal, TextIO

from pydantic import Field

from fsm_agent.core.journal import JournalLine
from fsm_agent.core.started_calls import StartedCall, started_calls, undo_outcome
from fsm_agent.diagram.text import visible
from fsm_agent.evidence import by_run
from fsm_agent.evidence.by_run import Signed
from fsm_agent.evidence.exports import FilePath
from fsm_agent.evidence.reading import Reader
from fsm_agent.orchestrator.base import Base, reader
from fsm_agent.store import actions as stored_actions
from fsm_agent.store import audited_runs, journal, queries, runs
from fsm_agent.store.lists import Outline
from fsm_agent.store.secrets import Secrets
from fsm_agent.store.sql import Transaction
from fsm_agent.values import data
from fsm_agent.values.actions import UNDO_ID, Action
from fsm_agent.values.masking import Mask
from fsm_agent.values.messages import Message
from fsm_agent.values.policy import asked_at, describe_with_condition

__all__ = ["Record", "records", "records_of_export", "write_csv", "write_jsonl"]

_AGENT_OF_A_TOMBSTONE = ""
_KEPT_FIELDS = {"at", "event", "by", "roles", "run_id", "parent_id", "agent", "kind", "tool", "grant_id"}
_KEPT_FIELDS |= {"from_stage", "to_stage"}
_CONTENT_FIELDS = {"reason", "started_by", "prompt", "policy", "asked_at", "args", "edit", "value"}
# This says how a call has ended, by the status of an outcome in its evidence, or by a verdict on its doubt.
_OUTCOMES = dict.fromkeys(["done", "happened"], "done")
_OUTCOMES |= dict.fromkeys(["failed", "not_happened", "not_started"], "failed")
# This matches where a formula would begin. In much of Europe, spreadsheets also split at semicolons.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]{0,255}[-=+@\uff0d\uff1d\uff0b\uff20]|[\s"]{256})""")


class Record(data.Value):
    """A person's decision, an action that nobody has settled, an operator's move, or a call."""

    at: datetime
    event: str
    by: str | None = None
    roles: list[str] = Field(default_factory=list)
    reason: str | None = None
    run_id: str
    parent_id: str | None
    agent: str
    started_by: str | None
    action_id: str | None = None
    kind: str | None = None
    tool: str | None = None
    prompt: str | None = None
    policy: list[str] = Field(default_factory=list)
    asked_at: datetime | None = None
    expires_at: datetime | None = None
    escalated_at: datetime | None = None
    args: dict[str, Any] | None = None  # These are the arguments as this person saw them.
    edit: dict[str, Any] | None = None
    value: Any = None
    status: str | None = None
    approved_args: dict[str, Any] | None = None
    replaced_by: str | None = None
    result: str | None = None
    error: str | None = None
    from_stage: str | None = None
    to_stage: str | None = None
    grant_id: str | None = None  # The vote was given ahead, by this grant. `at` is when the call started.
    outcome: Literal["done", "failed"] | None = None  # The call ended with a result, or with an error.
    erased: bool = False  # The content is gone, and this is what the bodies of the evidence still tell.


@dataclass(frozen=True)
class _Filter:
    agent: str | None
    tool: str | None
    since: datetime | None
    until: datetime | None
    calls: str

    def __post_init__(self) -> None:
        data.require_time_zone(self.since, "since")
        data.require_time_zone(self.until, "until")
        for name, value in ("agent", self.agent), ("tool", self.tool):
            if value is not None:
                data.name(value, name)
        data.one_of(self.calls, ("decided", "all"), "calls")

    def applied(self, runs: Iterable[Iterable[Record]]) -> Iterator[Record]:
        """Return the records that pass, each run's in time order."""
        since, until = self.since, self.until
        return (
            record
            for run in runs
            for record in sorted(run, key=lambda record: record.at)
            if self.agent in (None, record.agent) and self.tool in (None, record.tool)
            if (since is None or since <= record.at) and (until is None or record.at < until)
        )


def records(
    fsm: Base,
    run_id: str | None = None,
    *,
    agent: str | None = None,
    tool: str | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    calls: Literal["decided", "all"] = "decided",
    signed: bool = False,
) -> Iterator[Record]:
    """Return the records run by run, each run's in time order.

    The iterator holds one run in memory at a time, and blocks while it reads.

    Args:
        fsm: An orchestrator of either kind.
        run_id: Only this run and its descendants.
        agent: Only this agent's runs.
        tool: Only calls of this tool or edge.
        since: Only what happened at this time or later.
        until: Only what happened before this time.
        calls: With "all", each call that needed nobody has a record too.
        signed: Read the signed records of evidence alone. `verify` vouches only for those.
    """
    wanted, all_calls = _Filter(agent, tool, since, until, calls), calls == "all"
    if data.flag(signed, "signed"):
        source = Reader.of(fsm)
        found = by_run.of_database(source, by_run.Choice(source.tenant, run_id, since, until))
        return wanted.applied(_of_evidence(run, all_calls) for run in found)
    read = reader(fsm)
    if run_id is None:
        chosen = audited_runs.in_span(read, agent, since, until)
    else:
        chosen = audited_runs.family(read, read(partial(audited_runs.root, run_id=run_id)))
    of_run = partial(_of_run, tool=tool, all_calls=all_calls, secrets=Secrets())
    return wanted.applied(
        read(partial(of_run, run=run))
        for run in chosen
        if agent is None or run.agent in (agent, _AGENT_OF_A_TOMBSTONE)
    )


def records_of_export(
    file: FilePath,
    run_id: str | None = None,
    *,
    tenant: str | None = None,
    agent: str | None = None,
    tool: str | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    calls: Literal["decided", "all"] = "decided",
) -> Iterator[Record]:
    """Do as `records` with `signed=True`, but read a file that `evidence.export` has written.

    The records are those of `tenant`, and None means the default tenant.
    """
    wanted = _Filter(agent, tool, since, until, calls)
    tenant = None if tenant is None else data.name(tenant, "a tenant's name")
    found = by_run.of_export(file, by_run.Choice(tenant, run_id, since, until))
    return wanted.applied(_of_evidence(run, calls == "all") for run in found)


def write_jsonl(records: Iterable[Record], stream: TextIO) -> None:
    """Write one line of ASCII JSON for each record, with every value exact."""
    for record in records:
        stream.write(json.dumps(record.model_dump(mode="json")) + "\n")


def write_csv(records: Iterable[Record], stream: TextIO) -> None:
    """Write a header, and a row for each record. Formulas and hidden characters are escaped."""
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(Record.model_fields)
    for record in records:
        writer.writerow(map(_cell, record.model_dump(mode="json").values()))


def _cell(value: Any) -> str:
    text = "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return _FORMULA.sub("'", visible(text))


def _of_run(
    tx: Transaction, run: Outline, tool: str | None, all_calls: bool, secrets: Secrets
) -> list[Record]:
    found = _of_kept_run(tx, run, tool, all_calls, secrets)
    if found is None:
        return list(_of_evidence([Signed(body, None) for body in audited_runs.bodies(tx, run.pk)], all_calls))
    return found


def _of_kept_run(
    tx: Transaction, run: Outline, tool: str | None, all_calls: bool, secrets: Secrets
) -> list[Record] | None:
    """Return the run's records, or None if the run has been removed."""
    read_lines = partial(journal.lines, tx, run.pk, journal.LAST_VERSION)
    # The run may go on meanwhile. To tell its calls apart, each action that a line names must be known.
    lines = read_lines() if all_calls else []
    every = stored_actions.all_of_run(tx, run.pk)  # A list would leave out a damaged one.
    actions = [action for action in every if action.kind != "child" and tool in (None, action.tool)]
    may_have_moves = run.stage is not None and tool is None
    if not (actions or may_have_moves or all_calls):
        # A run that was removed just now has lost its actions too.
        return [] if queries.find(tx, run.id) else None
    lines = lines or read_lines()
    mask = Mask((), secrets.around(tx, run.id))
    if not (row := queries.find(tx, run.id)):  # It was removed just now, so what was read may be incomplete.
        return None
    about = {"run_id": run.id, "parent_id": run.parent_id, "agent": run.agent}
    actions = [mask(action) if action.kind == "question" else action for action in actions]
    outcomes = _outcomes(actions, lines)
    found = [each for action in actions for each in _of_action(action, about | outcomes.get(action.id, {}))]
    if may_have_moves or all_calls:
        about["started_by"] = runs.head_of(row).started_by
    if may_have_moves:
        found += _moves(lines, about)
    if all_calls:
        calls = started_calls(lines, {action.id: action for action in every})
        found += (_of_call(x, about, mask) for x in calls if not x.approved and tool in (None, x.made.name))
    return list(map(mask, found)) if mask else found


def _of_evidence(run: Sequence[Signed], all_calls: bool) -> Iterator[Record]:
    """Yield the records that a run's evidence gives."""
    actions = {each.body.action_id: _as_left_by(each) for each in run if each.body.kind}
    # A call is known by its idempotency key.
    outcomes: dict[str | None, dict[str, Any]] = {}
    stages: dict[str | None, tuple[str | None, str | None]] = {}
    for body, content in run:
        if body.event == "start":
            stages[body.idempotency_key] = body.from_stage, body.to_stage
        elif body.idempotency_key and body.event in ("outcome", "happened", "not_happened"):
            outcome = _OUTCOMES.get((body.status if body.event == "outcome" else body.event) or "")
            texts = _picked(content, {"result", "error"}) if outcome else {}
            outcomes[body.idempotency_key] = {"outcome": outcome, **texts}
    listed: set[str | None] = set()
    for body, content in run:
        fields = body.model_dump(include=_KEPT_FIELDS)
        fields["started_by"] = None
        fields |= _picked(content, _CONTENT_FIELDS)
        if body.kind:
            fields |= actions[body.action_id]
        elif body.event == "start" and body.idempotency_key not in listed:
            listed.add(body.idempotency_key)
            if body.approved_by or not all_calls:
                continue
            fields |= {"event": "call", "from_stage": None, "to_stage": None}
        elif body.event != "move":
            continue
        if _tells_of_a_call(body.kind, fields.get("status")):
            fields |= outcomes.get(body.idempotency_key, {})
            if fields.get("outcome") == "done":
                fields["from_stage"], fields["to_stage"] = stages.get(body.idempotency_key, (None, None))
        yield Record(**fields, erased=content is None)


def _as_left_by(latest: Signed) -> dict[str, Any]:
    """Return the fields that all of an action's records take from its latest one."""
    body, content = latest.body, latest.content or {}
    approved_args = content.get("approved_args", content.get("args")) if body.status == "approved" else None
    fields = {"action_id": body.action_id, "status": body.status, "approved_args": approved_args}
    return fields | _picked(content, {"replaced_by"})


def _picked(content: dict[str, Any] | None, names: set[str]) -> dict[str, Any]:
    return {name: value for name, value in (content or {}).items() if name in names}


def _tells_of_a_call(kind: str | None, status: str | None) -> bool:
    """Return whether a record has its call's `outcome`. A call that was not approved has none."""
    return kind in (None, "in_doubt") or status == "approved"


def _of_call(call: StartedCall, about: dict[str, Any], mask: Mask) -> Record:
    source, dest = call.move or (None, None)
    return Record(
        at=data.instant(call.at),
        event="call",
        tool=call.made.name,
        args=mask(call.made.model_copy(update={"args": call.made.arguments()})).arguments(),
        from_stage=source,
        to_stage=dest,
        **about | (_ended_with(call.outcome) if call.outcome else {}),
    )


def _ended_with(result: Message) -> dict[str, Any]:
    """Return the fields of a record that tell how its call ended."""
    if result.is_error:
        return {"outcome": "failed", "result": None, "error": result.content}
    return {"outcome": "done", "result": result.content, "error": None}


def _of_action(action: Action, about: dict[str, Any]) -> Iterator[Record]:
    # An edit settles or replaces its action, so everyone who decided on this one saw the proposal.
    seen = action.as_proposed()
    if not _tells_of_a_call(action.kind, action.status):
        about = about | {"outcome": None}
    record = partial(
        Record,
        **about,
        started_by=action.started_by,
        action_id=action.id,
        kind=action.kind,
        tool=action.tool,
        prompt=seen.prompt,
        policy=[describe_with_condition(rule) for rule in action.policy],
        asked_at=asked_at(action),
        expires_at=action.expires_at,
        escalated_at=action.escalated_at,
        args=seen.args,
        status=action.status,
        approved_args=action.args if action.status == "approved" else None,
        replaced_by=action.replaced_by,
    )
    for each in action.decisions:
        said = {"by": each.by, "roles": each.roles, "reason": each.reason, "value": each.value}
        yield record(at=each.at or action.created_at, event=each.verdict, edit=each.args, **said)
    used = [(each, each.used_at) for each in action.standing if each.used_at]
    for vote, at in used:
        yield record(at=at, event="approve", by=vote.by, roles=list(vote.roles), grant_id=vote.grant_id)
    if action.status in ("pending", "expired", "withdrawn") or not (action.decisions or used):
        at = action.closed_at or action.created_at
        yield record(at=at, event=action.status, by=action.closed_by, reason=action.closed_because)


def _outcomes(actions: Sequence[Action], lines: Sequence[JournalLine]) -> dict[str, dict[str, Any]]:
    """Return the first result of each action's call after the action closed. A rewound call has several."""
    settled = {action.id: action for action in actions if action.status not in ("pending", "withdrawn")}
    waiting: dict[str, list[Action]] = {}
    outcomes: dict[str, dict[str, Any]] = {}
    for line in lines:
        payload = line.payload
        # A restore's results are not those of the calls decided here.
        if line.trigger == "restore":
            waiting.clear()
            continue
        for action in filter(None, map(settled.get, payload.get("closed", ()))):
            waiting.setdefault(action.call_id, []).append(action)
        for message in payload.get("corrected", ()):
            for action in settled.values():
                if action.call_id == message.call_id:
                    outcomes[action.id] = outcomes.get(action.id, {}) | _ended_with(message)
        moves = list(payload.get("moves", ()))
        for message in *payload.get("early", ()), *payload.get("messages", ()):
            for action in waiting.pop(message.call_id or "", ()):
                outcome = outcomes[action.id] = _ended_with(message)
                for trigger, source, dest in moves:
                    if action.move and (trigger, source) == (action.tool, action.move.source):
                        outcome |= {"from_stage": source, "to_stage": dest}
        for undo_record in payload.get("undone", ()):
            for action in waiting.pop(UNDO_ID + undo_record, ()):
                outcomes[action.id] = _ended_with(undo_outcome(payload, undo_record))
    return outcomes


def _moves(lines: Sequence[JournalLine], about: dict[str, Any]) -> Iterator[Record]:
    for line in lines:
        for trigger, source, dest in line.payload.get("moves", ()):
            if not trigger:
                yield Record(
                    at=data.instant(line.at),
                    event="move",
                    by=line.by,
                    reason=line.payload.get("reason"),
                    from_stage=source or None,
                    to_stage=dest,
                    **about,
                )
