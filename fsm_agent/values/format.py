"""The stored format: the JSON key under which each field of an internal record is stored.

Databases and snapshots outlive the code that wrote them, so a key in this file never changes. To rename a
field in Python, change only the name on the left. Four other things have fixed names elsewhere:

- the public values, such as `Action` and `Message`, under their public field names;
- an open call, as `core/stored_call.py` lays it out;
- the payload of a journal line, under the keys of `core/journal.py`;
- the texts that are recognised by their words, in `stored_texts.py`.
"""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

from pydantic import ConfigDict

T = TypeVar("T")

KEYS: dict[str, dict[str, str]] = {
    "head": {
        "created_at": "created_at",
        "updated_at": "updated_at",
        "fingerprint": "fingerprint",
        "started_by": "started_by",
        "co_starters": "co_starters",
        "requesters": "requesters",
        "deciders": "deciders",
        "ending": "ending",
        "error": "error",
        "fatal": "fatal",
        "undone": "undone",
        "not_undone": "not_undone",
        "parent": "parent",
        "receivers": "receivers",
        "evidence_since": "evidence_since",
        "has_secrets": "has_secrets",
        "held": "held",
        "held_by_ancestor": "held_above",
        "trace": "trace",
        "next_claim": "next_claim",
        "origin": "origin",
        "versions_elsewhere": "skipped",
        "session_id": "session_id",
        "user": "user",
        "labels": "labels",
        "submission": "submission",
        "background": "background",
        "background_call": "background_call",
        "unattended": "unattended",
        "window_start": "cut",
        "first_window_start": "first_cut",
        "shorter_budget": "squeeze",
        "failed_reviews": "reviews",
        "reviewed": "reviewed",
        "reviewer": "reviewer",
        "review_edit": "edited",
        "stage": "stage",
        "stage_unconfirmed": "unproven",
        "met_rules": "met_rules",
        "automatic": "automatic",
        "calls": "calls",
        "disputes": "disputes",
        "steering": "steering",
        "follow_ups": "follow_ups",
        "signals": "signals",
        "turn": "turn",
        "input_tokens": "input_tokens",
        "output_tokens": "output_tokens",
        "cached_tokens": "cached_tokens",
        "cost": "cost",
        "priced": "priced",
        "tokenless": "tokenless",
        "turn_base": "turn_base",
        "token_base": "token_base",
        "cost_base": "cost_base",
        "unpriced_base": "unpriced_base",
        "last_effect": "effects",
        "model_effect": "asking",
        "before_run_effect": "preparing",
        "model_failures": "model_failures",
        "model_recoveries": "model_recoveries",
        "stalls": "stalls",
        "not_before": "not_before",
    },
    "vote": {"name": "name", "roles": "roles", "waited": "waited", "grant_id": "grant_id"},
    "draw": {"grant_id": "grant_id", "granted_at": "granted_at", "amounts": "amounts"},
    "parent": {
        "run_id": "run_id",
        "root_id": "root_id",
        "root_pk": "root_pk",
        "depth": "depth",
        "has_cost_budget": "has_cost_budget",
    },
    "submission": {
        "key": "key",
        "tool": "tool",
        "status": "status",
        "error": "error",
        "args": "args",
        "approved_by": "approved_by",
        "edit": "edit",
        "starter_digest": "starter_digest",
    },
    "background_call": {
        "run_id": "run_id",
        "caller_id": "caller_id",
        "call_id": "call_id",
        "tool": "tool",
        "digests": "digests",
        "agent": "agent",
    },
    "window_start": {"run_pk": "run_pk", "index": "index", "summary_pk": "summary_pk"},
    "summary": {"text": "text", "pinned": "pinned"},
    "safety": {
        "idempotent": "idempotent",
        "read_only": "read_only",
        "transactional": "transactional",
        "reconciles": "reconciles",
        "retries": "retries",
        "undoable": "undoable",
        "parallel": "parallel",
        "has_branches": "has_branches",
    },
    "execution": {"id": "id", "call_id": "call_id", "tool": "tool", "digests": "digests", "result": "result"},
    "undo_record": {
        "id": "id",
        "tool": "tool",
        "stage": "stage",
        "given": "given",
        "args": "args",
        "result": "result",
        "from_snapshot": "carried",
        "child_id": "child_id",
        "policy": "policy",
        "bound": "bound",
        "branch": "branch",
    },
    "branch_spec": {"tool": "tool", "arguments": "arguments"},
    "parallel_call": {
        "call_id": "call_id",
        "given": "given",
        "args": "args",
        "branches": "branches",
        "move": "move",
        "declined": "declined",
    },
    "finding": {
        "effects": "effects",
        "happened": "happened",
        "attempt": "attempt",
        "by": "by",
        "retried": "retried",
        "undo_record_id": "deed_id",
    },
    "dispute": {
        "call": "call",
        "reason": "reason",
        "believed": "believed",
        "value": "value",
        "undo_record_id": "deed_id",
        "descendants": "below",
        "original": "original",
    },
}


def stored_as(record: str) -> Callable[[type[T]], type[T]]:
    """Make pydantic read and write a dataclass under the keys that `KEYS` has for this record."""

    def pin(kind: Any) -> Any:
        keys = KEYS[record]
        if differing := keys.keys() ^ {each.name for each in fields(kind)}:
            raise TypeError(f"{kind.__name__} and its stored keys differ in {', '.join(sorted(differing))}")
        kind.__pydantic_config__ = ConfigDict(
            alias_generator=keys.__getitem__, serialize_by_alias=True, validate_by_name=True, extra="forbid"
        )
        return kind

    return pin
