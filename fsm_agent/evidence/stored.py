"""The check of the stored actions and grants against their records."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from fsm_agent.evidence.chain import add_for_record
from fsm_agent.evidence.reading import Reader, grouped, last_key
from fsm_agent.evidence.report import Findings, Kind
from fsm_agent.store import inspection
from fsm_agent.store.grants import lookup_columns
from fsm_agent.store.inspection import ActionRow, BareRecordRow, GrantRow, RunRow, RunsPage
from fsm_agent.store.runs import REMOVED
from fsm_agent.values import data, evidence
from fsm_agent.values.actions import Action
from fsm_agent.values.evidence import Body, body_of
from fsm_agent.values.grants import Grant

M = TypeVar("M", bound=BaseModel)

_NEVER = datetime.max.replace(tzinfo=UTC)


class _Record(NamedTuple):
    row: BareRecordRow
    body: Body


# A vote is a decision, or a grant that let a call start: the verdict, person, roles, time and grant.
_Vote = tuple[str, str | None, tuple[str, ...], datetime | None, str | None]
_Problem = tuple[Kind, str]
_ActionKey = tuple[int, str | None]  # These are the run's pk and the action's id.
_COLUMNS = attrgetter("id", "agent", "kind", "tool", "status")


class StoredCheck:
    """Compares the stored actions and grants with the records. `ChainCheck` says whether the records hold."""

    def __init__(self, reader: Reader, findings: Findings, first_sealed_at: float) -> None:
        self._reader, self._findings = reader, findings
        first = _parsed(reader.database.read_snapshot(inspection.first_records))
        # The first records may be another tenant's, which a view does not check. It does check each seal.
        self._began_at = min([first_sealed_at, *(each.body.at.timestamp() for each in first)])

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
        of_action: defaultdict[_ActionKey, list[_Record]] = defaultdict(list)
        taken_back: dict[_ActionKey, int] = {}  # This has the pk of the latest record that says so.
        for record in _parsed(page.records):
            its_row, body = record
            if (run := runs.get(its_row.run_pk or 0)) and run.id == body.run_id:
                if body.kind:
                    of_action[run.pk, body.action_id].append(record)
                elif body.status == "not_started":
                    taken_back[run.pk, body.action_id] = its_row.pk
        for (run_pk, _), records in of_action.items():
            if column := _wrong_column_of_run(runs[run_pk], records[-1].body):
                self._add(records[-1], "record_changed", f"disagrees with the column {column} of its run")
        handed_on: dict[_ActionKey, set[_Vote]] = {}
        # Doing one thing for all actions, and then the next, is a tenth faster than a single loop.
        actions = [_value(Action, row.data) for row in page.actions]
        digests = [_digest(evidence.action_digest, each) for each in actions]
        for row, action, digest in zip(page.actions, actions, digests, strict=True):
            run, records = runs.get(row.run_pk), of_action.pop(key := (row.run_pk, row.id), [])
            problem: _Problem | None
            if not run or run.state == REMOVED:
                problem = "action_changed", "is stored, though its run is not"
            elif not action:
                problem = "action_changed", "cannot be read"
            else:
                recorded = {_vote_of(body) for _, body in records}.union(handed_on.pop(key, ()))
                # Decisions pass, with no new record, to the action that an edit or a lapsed grant opens.
                if records and action.replaced_by:
                    handed_on[run.pk, action.replaced_by] = recorded.intersection(_decisions(action))
                problem = _difference(run, row, action, digest, records, taken_back.get(key))
                problem = problem or self._unrecorded(run, action, bool(records), recorded)
            if problem:
                name = f"action {data.clip(row.id, 80)}" + (f" of run {data.clip(run.id, 80)}" if run else "")
                about = {"tenant": row.tenant or None, "run_id": run and run.id, "action_id": row.id}
                self._findings.add(problem[0], f"{name} {problem[1]}", **about)
        for (run_pk, action_id), (*_, record) in of_action.items():
            if runs[run_pk].state != REMOVED or record.row.content is not None:
                self._add(record, "action_removed", f"is of action {action_id}, which was deleted")

    def _unrecorded(
        self, run: RunRow, action: Action, has_records: bool, recorded: set[_Vote]
    ) -> _Problem | None:
        """Return a problem if something lacks the record that it needs. Count what is too old to need one."""
        has_older_votes = False
        for vote in _decisions(action) + _grant_votes(action):
            if vote not in recorded:
                verdict, by, _, at, grant_id = vote
                # The action's digest leaves out the votes of grants, but none is older than its action.
                if self._needs_record(at, run) or (
                    grant_id is not None and self._needs_record(action.created_at, run)
                ):
                    what = f"has a decision with no record: {verdict} by {data.brief(by)}"
                    return "action_changed" if has_records else "action_unrecorded", what
                has_older_votes = True
        lacks_record = not has_records and action.status != "pending" and action.kind != "child"
        if lacks_record and self._needs_record(action.closed_at, run):
            return "action_unrecorded", f"is {action.status}, but has no record"
        self._findings.before_evidence += lacks_record or has_older_votes
        return None

    def _check_grant(self, row: GrantRow, records: list[_Record]) -> None:
        name = f"grant {data.clip(row.id, 80)}"
        add = partial(self._findings.add, tenant=row.tenant or None, grant_id=row.id)
        grant = _value(Grant, row.data)
        if not grant or not grant.created_at.tzinfo:
            return add("grant_changed", f"{name} cannot be read")
        if not _is_filed(row, grant):
            return add("grant_changed", f"{name} has columns that disagree with its data")
        # After clean-up, an idempotency key can give a new grant the id of an old one.
        records = [x for x in records if x.row.content is not None or x.body.at >= grant.created_at]
        if records:
            if not _matches(records, "grant", _digest(evidence.grant_digest, grant)):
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
        return at.timestamp() > self._began_at or (run is not None and at >= _evidence_since(run))

    def _add(self, record: _Record, kind: Kind, what: str) -> None:
        add_for_record(self._findings, kind, record.row.pk, record.row.seal, record.body, what)


def _difference(
    run: RunRow,
    row: ActionRow,
    action: Action,
    digest: str | None,
    records: list[_Record],
    taken_back: int | None,
) -> _Problem | None:
    """Return how an action differs from its row or its records, if it does."""
    is_filed = _COLUMNS(row) == _COLUMNS(action) and row.tenant == run.tenant == (action.tenant or "")
    if not is_filed or action.run_id != run.id:
        return "action_changed", "has columns that disagree with its data"
    if not _matches(records, "action", digest):
        return "action_changed", f"is not as record {records[-1].row.pk} left it"
    # An attempt that is taken back takes back what it has drawn from grants, and a later one draws anew.
    drawn = [x for x in records if x.body.grant_id and (taken_back is None or x.row.pk > taken_back)]
    for its_row, body in drawn:
        if body.at == drawn[-1].body.at and _vote_of(body) not in _grant_votes(action):
            return "action_changed", f"lacks the vote of a grant that record {its_row.pk} has"
    return None


def _wrong_column_of_run(run: RunRow, body: Body) -> str | None:
    """Return a column by which the audit finds the run, if it does not have what the body says."""
    is_removed = run.state == REMOVED
    if run.agent != ("" if is_removed else body.agent):
        return "agent"
    return None if run.parent_id == body.parent_id or (is_removed and not run.parent_id) else "parent_id"


def _is_filed(row: GrantRow, grant: Grant) -> bool:
    try:
        return lookup_columns(grant).items() <= row._asdict().items()
    except (ValueError, OverflowError, OSError):  # A zoneless time may have no timestamp.
        return False


def _parsed(rows: list[BareRecordRow]) -> list[_Record]:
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


def _digest(digest_of: Callable[[M], str], value: M | None) -> str | None:
    try:
        return None if value is None else digest_of(value)
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


def _matches(records: list[_Record], name: str, digest: str | None) -> bool:
    """Return whether this is the digest that the latest record has under this name.

    Content that is lost or changed says nothing, and is reported by itself.
    """
    for row, body in reversed(records):
        if row.content is None or evidence.content_digest(row.content) != body.content:
            break
        if recorded := _field(row.content, name):
            return bool(recorded == digest)
    return True


def _vote_of(body: Body) -> _Vote:
    return body.event, body.by, tuple(body.roles), body.at, body.grant_id


def _decisions(action: Action) -> list[_Vote]:
    return [(x.verdict, x.by, tuple(x.roles), x.at, None) for x in action.decisions]


def _grant_votes(action: Action) -> list[_Vote]:
    return [("approve", x.by, x.roles, x.used_at, x.grant_id) for x in action.standing if x.used_at]


def _evidence_since(run: RunRow) -> datetime:
    with suppress(ValueError, TypeError, OverflowError, OSError):
        if since := _field(run.head, "evidence_since"):
            return data.instant(since)
    return _NEVER
