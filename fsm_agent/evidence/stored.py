"""The check of the stored actions and grants against their records."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from fsm_agent.evidence.chain import add_for_record, body_of
from fsm_agent.evidence.reading import Reader, grouped, last_key
from fsm_agent.evidence.report import Findings, Kind
from fsm_agent.store import inspection
from fsm_agent.store.inspection import ActionRow, GrantRow, RecordRow, RunRow, RunsPage
from fsm_agent.store.runs import REMOVED
from fsm_agent.values import data, evidence
from fsm_agent.values.actions import Action
from fsm_agent.values.evidence import Body
from fsm_agent.values.grants import Grant

M = TypeVar("M", bound=BaseModel)

_NEVER = datetime.max.replace(tzinfo=UTC)


class _Record(NamedTuple):
    row: RecordRow
    body: Body


# A vote is a decision, or a grant that let a call start: the verdict, person, roles, time and grant.
_Vote = tuple[str, str | None, tuple[str, ...], datetime | None, str | None]
_COLUMNS = attrgetter("id", "agent", "kind", "tool", "status")


class StoredCheck:
    """Compares the stored actions and grants with the records. `ChainCheck` says whether the records hold."""

    def __init__(self, reader: Reader, findings: Findings) -> None:
        self._reader, self._findings = reader, findings
        first = _parsed(reader.database.read_snapshot(inspection.first_records))
        self._first_record_at = min((each.body.at for each in first), default=_NEVER)

    def check(self) -> Iterator[int]:
        """Check everything, and yield how many actions each page had."""
        for page in self._reader.pages(inspection.runs, lambda page: page.last):
            self._check_runs(page)
            yield len(page.actions)
        for grants, rows in self._reader.pages(inspection.grants, lambda page: last_key(page[0])):
            records = grouped(_parsed(rows), lambda record: (record.body.tenant or "", record.body.grant_id))
            for grant in grants:
                self._check_grant(grant, records[grant.tenant, grant.id])
        named = set()
        for rows in self._reader.pages(inspection.without_grant, last_key):
            for record in _parsed(rows):
                if (grant_id := record.body.grant_id) not in named:
                    named.add(grant_id)
                    self._add(record, "grant_removed", f"is of grant {grant_id}, which was deleted")

    def _check_runs(self, page: RunsPage) -> None:
        runs = {run.pk: run for run in page.runs}
        records = [each for each in _parsed(page.records) if each.row.run_id == each.body.run_id]
        # An edit's vote is stored in two actions and recorded once, so a vote is looked for in its whole run.
        votes = {(row.run_pk, _vote_of(body)) for row, body in records}
        # An attempt that is taken back also takes back what it has drawn from grants.
        taken_back = {(row.run_pk, body.action_id) for row, body in records if body.status == "not_started"}
        of_action = grouped((x for x in records if x.body.kind), lambda x: (x.row.run_pk, x.body.action_id))
        for row in page.actions:
            run, its_records = runs.get(row.run_pk), of_action.pop(key := (row.run_pk, row.id), [])
            if run and run.state != REMOVED:
                problem = self._problem_with_action(run, row, its_records, votes, key in taken_back)
            else:
                problem = "action_changed", "is stored, though its run is not"
            if problem:
                name = f"action {data.clip(row.id, 80)}" + (f" of run {data.clip(run.id, 80)}" if run else "")
                about = {"tenant": row.tenant or None, "run_id": run and run.id, "action_id": row.id}
                self._findings.add(problem[0], f"{name} {problem[1]}", **about)
        for (_, action_id), (*_, record) in of_action.items():
            if record.row.run_state != REMOVED or record.row.content is not None:
                self._add(record, "action_removed", f"is of action {action_id}, which was deleted")

    def _problem_with_action(
        self,
        run: RunRow,
        row: ActionRow,
        records: list[_Record],
        recorded: set[tuple[int | None, _Vote]],
        was_taken_back: bool,
    ) -> tuple[Kind, str] | None:
        if not (action := _value(Action, row.data)):
            return "action_changed", "cannot be read"
        if _COLUMNS(row) != _COLUMNS(action) or action.run_id != run.id or row.tenant != run.tenant:
            return "action_changed", "has columns that disagree with its data"
        if not _matches(records, "action", evidence.action_digest, action):
            return "action_changed", f"is not as record {records[-1].row.pk} left it"
        votes, has_older_votes = _votes(action), False
        for its_row, body in () if was_taken_back else records:
            if body.grant_id and body.at == records[-1].body.at and _vote_of(body) not in votes:
                return "action_changed", f"lacks the vote of a grant that record {its_row.pk} has"
        for vote in votes:
            if (run.pk, vote) not in recorded:
                verdict, by, _, at, _ = vote
                if self._needs_record(at, run):
                    what = f"has a decision with no record: {verdict} by {data.brief(by)}"
                    return "action_changed" if records else "action_unrecorded", what
                has_older_votes = True
        lacks_record = not records and action.status != "pending" and action.kind != "child"
        if lacks_record and self._needs_record(action.closed_at, run):
            return "action_unrecorded", f"is {action.status}, but has no record"
        self._findings.before_evidence += lacks_record or has_older_votes
        return None

    def _check_grant(self, row: GrantRow, records: list[_Record]) -> None:
        name = f"grant {data.clip(row.id, 80)}"
        add = partial(self._findings.add, tenant=row.tenant or None, grant_id=row.id)
        grant = _value(Grant, row.data)
        if not grant or grant.id != row.id or not grant.created_at.tzinfo:
            return add("grant_changed", f"{name} cannot be read")
        # After clean-up, an idempotency key can give a new grant the id of an old one.
        records = [x for x in records if x.row.content is not None or x.body.at >= grant.created_at]
        for record in records:
            if record.row.content is None:
                self._add(record, "content_removed", "has lost its content, though its grant was not removed")
        if records:
            if not _matches(records, "grant", evidence.grant_digest, grant):
                add("grant_changed", f"{name} is not as record {records[-1].row.pk} left it")
        elif self._needs_record(grant.created_at):
            add("grant_unrecorded", f"{name} has no record")
        else:
            self._findings.before_evidence += 1
        return None

    def _needs_record(self, at: datetime | None, run: RunRow | None = None) -> bool:
        """Return whether evidence was on at this time. A missing or zoneless time is no excuse."""
        if not (at and at.tzinfo):
            return True
        return at > self._first_record_at or (run is not None and at >= _evidence_since(run))

    def _add(self, record: _Record, kind: Kind, what: str) -> None:
        add_for_record(self._findings, kind, record.row.pk, record.row.seal, record.body, what)


def _parsed(rows: list[RecordRow]) -> list[_Record]:
    """Return the records whose bodies can be read. `ChainCheck` reports the others."""
    return [_Record(row, body) for row in rows if (body := body_of(row.body))]


def _value(kind: type[M], text: str) -> M | None:
    try:
        return kind.model_validate_json(text)
    except ValidationError:
        return None


def _field(text: str, name: str) -> Any:
    try:
        return from_json(text).get(name)
    except (ValueError, AttributeError):
        return None


def _matches(records: list[_Record], name: str, digest_of: Callable[[M], str], value: M) -> bool:
    """Return whether the value has the digest that the latest record has under this name.

    Content that is lost or changed says nothing, and is reported by itself.
    """
    for row, body in reversed(records):
        if row.content is None or evidence.content_digest(row.content) != body.content:
            break
        if digest := _field(row.content, name):
            try:
                return bool(digest == digest_of(value))
            except (ValueError, TypeError, LookupError, RecursionError):
                return False
    return True


def _vote_of(body: Body) -> _Vote:
    return body.event, body.by, tuple(body.roles), body.at, body.grant_id


def _votes(action: Action) -> list[_Vote]:
    decisions: list[_Vote] = [(x.verdict, x.by, tuple(x.roles), x.at, None) for x in action.decisions]
    return decisions + [
        ("approve", x.by, x.roles, x.used_at, x.grant_id) for x in action.standing if x.used_at
    ]


def _evidence_since(run: RunRow) -> datetime:
    with suppress(ValueError, TypeError, OverflowError, OSError):
        if since := _field(run.head, "evidence_since"):
            return data.instant(since)
    return _NEVER
