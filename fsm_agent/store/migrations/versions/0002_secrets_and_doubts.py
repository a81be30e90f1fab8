"""Format 2. It adds tables for secrets and labels, and an index for submitted calls.

Doubts and undos now carry their call's policy, and a hold reaches children.
"""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Column, Text, column, func, insert, literal, select, table, update
from sqlalchemy import text as sql_text

from fsm_agent.store import secrets
from fsm_agent.store.sql import upsert
from fsm_agent.values import masking, policy
from fsm_agent.values.actions import Action
from fsm_agent.values.masking import SecretSet
from fsm_agent.values.messages import Message
from fsm_agent.values.schemas import secret_fields

revision = "0002"
down_revision = "0001"

LINES_PER_RUN = literal(2**31, BigInteger)
BATCH = 500

RUNS = table("fsm_agent_runs", *map(column, ["pk", "id", "tenant", "head", "root_pk", "session_id"]))
JOURNAL = table("fsm_agent_journal", column("pk", BigInteger), column("payload"))
ACTIONS = table(
    "fsm_agent_actions", *map(column, ["pk", "id", "tenant", "run_pk", "status", "restricted", "data"])
)
AUDIENCE = table("fsm_agent_audience", *map(column, ["tenant", "who", "action_pk", "since"]))

Json = dict[str, Any]


def upgrade() -> None:
    shut_out_release_1()
    store_all_secrets()
    give_deeds_their_policy()
    give_doubts_their_policy()
    hold_children()
    approved_actions.cache_clear()
    add_labels_and_submitted_calls()


def shut_out_release_1() -> None:
    """Rename a column that every step of release 1 reads, since a running process checks no schema version.

    Such a process would drop the new keys of a run that it stored, and ignore the rules in them. This comes
    first, because its lock also keeps those processes from changing a run while the upgrade reads it.
    """
    if op.get_bind().dialect.name == "postgresql":
        # Revision 0004 alters the actions. By then a list could have locked them and be waiting for the runs,
        # and the server would end that deadlock by undoing the upgrade.
        op.execute(f"LOCK TABLE {RUNS.name}, {ACTIONS.name}")
    op.alter_column(RUNS.name, "epoch", new_column_name="lease_epoch")


def add_labels_and_submitted_calls() -> None:
    key = (Column(name, Text, primary_key=True) for name in ("tenant", "label", "list"))
    op.create_table("fsm_agent_labels", *key, Column("pk", BigInteger, primary_key=True))
    where = sql_text(
        "wake_at IS NOT NULL AND state IN ('awaiting_input', 'running') AND substr(agent, 1, 5) = 'tool:'"
    )
    name, runs = "fsm_agent_runs_submitted", "fsm_agent_runs"
    op.create_index(name, runs, ["wake_at"], sqlite_where=where, postgresql_where=where)


def store_all_secrets() -> None:
    new = op.create_table(
        "fsm_agent_secrets",
        *(Column(name, Text, primary_key=True) for name in ("tenant", "owner", "digest")),
        Column("value", Text, nullable=False),
    )
    for _, run_pk, text in rows(JOURNAL, JOURNAL.c.pk // LINES_PER_RUN, JOURNAL.c.payload, '"secrets":'):
        messages = map(Message.model_validate, json.loads(text).get("messages", ()))
        store_secrets(new, run_pk, masking.secrets_in(messages))
    for _, run_pk, text in rows(ACTIONS, ACTIONS.c.run_pk, ACTIONS.c.data, '"status":"answered"'):
        action = json.loads(text)
        for each in action.get("decisions", ()):
            store_secrets(new, run_pk, secret_fields.values(action.get("json_schema", {}), each.get("value")))


def store_secrets(into: Any, run_pk: int, values: Iterable[str]) -> None:
    if not (found := SecretSet(values)):
        return
    connection = op.get_bind()
    place = RUNS.c.tenant, RUNS.c.session_id, func.coalesce(RUNS.c.root_pk, RUNS.c.pk)
    tenant, session_id, root_pk = connection.execute(select(*place).where(RUNS.c.pk == run_pk)).one()
    owned = {"tenant": tenant, "owner": secrets.owner(session_id, root_pk)}
    add = upsert(connection.dialect.name, into).on_conflict_do_nothing()
    connection.execute(add, [owned | secrets.columns(each) for each in found])
    if not session_id:
        save_head(root_pk, head_of(root_pk) | {"has_secrets": True})


def give_deeds_their_policy() -> None:
    for pk, run_pk, text in rows(JOURNAL, JOURNAL.c.pk // LINES_PER_RUN, JOURNAL.c.payload, '"deeds":'):
        payload = json.loads(text)
        if [deed for deed in payload.get("deeds", ()) if add_policy(run_pk, deed)]:
            op.execute(update(JOURNAL).where(JOURNAL.c.pk == pk).values(payload=dumps(payload)))
    for pk, _, text in rows(RUNS, RUNS.c.pk, RUNS.c.head, '"undoes":'):
        head = json.loads(text)
        if [call for call in head.get("calls", ()) if "undoes" in call and add_policy(pk, call["undoes"])]:
            save_head(pk, head)


def add_policy(run_pk: int, deed: Json) -> bool:
    """A deed does not name its call, which is known by its tool and arguments."""
    if rules := policy_of(run_pk, tool=deed["tool"], args=deed["args"]):
        deed["policy"] = rules
    return bool(rules)


def policy_of(run_pk: int, **fields: Any) -> list[Json]:
    """The rules of the run's last approved action that has these fields."""
    for action in approved_actions(op.get_bind(), run_pk):
        if all(getattr(action, name) == value for name, value in fields.items()):
            return [
                rule.model_dump(mode="json", exclude_defaults=True) for rule in policy.without_timers(action)
            ]
    return []


@lru_cache(maxsize=1)  # A run's lines are read one after another.
def approved_actions(connection: Any, run_pk: int) -> list[Action]:
    approved = select(ACTIONS.c.data).where(ACTIONS.c.run_pk == run_pk, ACTIONS.c.status == "approved")
    return list(map(Action.model_validate_json, connection.scalars(approved.order_by(ACTIONS.c.pk.desc()))))


def give_doubts_their_policy() -> None:
    """A call that is being retried has a resolved doubt, from which its next doubt takes the policy."""
    for run_pk, _, text in rows(RUNS, RUNS.c.pk, RUNS.c.head, '"kind":"in_doubt"'):
        head = json.loads(text)
        for call in head.get("calls", ()):
            if (action := call.get("action")) and action["kind"] == "in_doubt":
                undone = call.get("undoes")
                action["policy"] = (
                    undone.get("policy", []) if undone else policy_of(run_pk, call_id=call["id"])
                )
                if doubt := action.get("doubt"):
                    doubt["may_still_run"] = call.get("lingering", False)
                    doubt["can_retry"] = bool(undone) or head.get("ending") != "cancelled"
                    doubt["idempotency_key"], doubt["attempts"] = call.get("key", ""), call.get("attempt", 0)
                    doubt["approved_by"] = [vote["name"] for vote in call.get("votes", ())]
                save_head(run_pk, head)
                save_doubt(run_pk, action, head)


def save_doubt(run_pk: int, stored: Json, head: Json) -> None:
    """Rewrite the action's row, its place on people's lists, and the copy that each ancestor shows."""
    action = Action.model_validate(stored)
    this = ACTIONS.c.run_pk == run_pk, ACTIONS.c.id == action.id
    audience = policy.audience(action) if action.status == "pending" else None
    changed = update(ACTIONS).where(*this).values(data=dumps(stored), restricted=int(audience is not None))
    pk, tenant = op.get_bind().execute(changed.returning(ACTIONS.c.pk, ACTIONS.c.tenant)).one()
    for who, since in (audience or {}).items():
        op.execute(insert(AUDIENCE).values(tenant=tenant, who=who, action_pk=pk, since=since.timestamp()))
    while parent := head.get("parent"):
        head = head_of(parent_pk := pk_of(tenant, parent["run_id"]))
        for call in head.get("calls", ()):
            call["below"] = [stored if each["id"] == action.id else each for each in call.get("below", ())]
        save_head(parent_pk, head)


def hold_children() -> None:
    for _, tenant, text in rows(RUNS, RUNS.c.tenant, RUNS.c.head, '"held":true'):
        head = json.loads(text)
        child_id = live_child(head) if head.get("held") else None
        while child_id:
            head = head_of(pk := pk_of(tenant, child_id))
            save_head(pk, head | {"held_above": True})
            child_id = live_child(head)


def live_child(head: Json) -> str | None:
    actions = (call.get("action") or {} for call in head.get("calls", ()))
    return next((each["child_id"] for each in actions if "child_id" in each and "status" not in each), None)


def pk_of(tenant: str, run_id: str) -> int:
    return int(
        op.get_bind().scalars(select(RUNS.c.pk).where(RUNS.c.id == run_id, RUNS.c.tenant == tenant)).one()
    )


def rows(source: Any, also: Any, text: Any, containing: str) -> Iterator[Any]:
    """The key, one more column and the JSON of each row whose JSON has this text, a batch at a time."""
    query = select(source.c.pk, also.label("also"), text).where(text.contains(containing, autoescape=True))
    query, after = query.order_by(source.c.pk).limit(BATCH), 0
    while batch := op.get_bind().execute(query.where(source.c.pk > after)).all():
        yield from batch
        after = batch[-1][0]


def head_of(run_pk: int) -> Json:
    text = op.get_bind().execute(select(RUNS.c.head).where(RUNS.c.pk == run_pk)).scalar_one()
    head: Json = json.loads(text)
    return head


def save_head(run_pk: int, head: Json) -> None:
    op.get_bind().execute(update(RUNS).where(RUNS.c.pk == run_pk).values(head=dumps(head)))


def dumps(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
