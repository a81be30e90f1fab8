"""The index of runs and actions by label.

Each label has three lists: its runs, its actions, and those of its actions that are pending. A page of any
list is one range of the index, however common the label is.
"""

from typing import Any, Literal

from sqlalchemy import bindparam, case, delete, literal_column, select

from fsm_agent.store.action_pk import ACTION_PK
from fsm_agent.store.sql import TENANT, Insert, Statement, Transaction, Writes, placeholders
from fsm_agent.store.tables import actions, labels
from fsm_agent.values import data
from fsm_agent.values.actions import Action
from fsm_agent.values.labels import Labels

ListName = Literal["runs", "actions", "pending"]

_ADD_RUN = Insert(labels, tenant=TENANT, **placeholders("label", "list", "pk"))
_ADD_ACTION = Insert(labels, tenant=TENANT, pk=ACTION_PK, **placeholders("label", "list"))
_IN_LIST = (
    labels.c.tenant == TENANT,
    labels.c.label == bindparam("which"),
    labels.c.list == bindparam("among"),
)
_DROP_ACTION = Statement(lambda _: delete(labels).where(*_IN_LIST, labels.c.pk == ACTION_PK))
_DROP_RUN = Statement(lambda _: delete(labels).where(*_IN_LIST, labels.c.pk == bindparam("target")))
_DROP_ACTIONS_OF_RUN = Statement(
    lambda _: delete(labels).where(
        *_IN_LIST, labels.c.pk.in_(select(actions.c.pk).where(actions.c.run_pk == bindparam("target")))
    )
)


def digests(given: Labels) -> list[str]:
    """Return the labels as they are indexed. Their texts could be too long for a key of PostgreSQL's."""
    return [data.digest(pair) for pair in given.items()]


def of_new_run(tx: Transaction, run_pk: int, given: Labels) -> Writes:
    row = {"whose": tx.tenant, "list": "runs", "pk": run_pk}
    return [(_ADD_RUN, row | {"label": each}) for each in digests(given)]


def of_action(tx: Transaction, action: Action, *, new: bool) -> Writes:
    """Return the writes that list an action that has opened, or that take it off the pending list."""
    this, pending = {"whose": tx.tenant, "target": action.id}, action.status == "pending"
    if new:
        lists = ["actions", "pending"] if pending else ["actions"]
        return [(_ADD_ACTION, this | {"label": x, "list": y}) for x in digests(action.labels) for y in lists]
    dropped = [] if pending else digests(action.labels)
    return [(_DROP_ACTION, this | {"which": each, "among": "pending"}) for each in dropped]


def remove(tx: Transaction, run_pk: int, given: Labels | None) -> None:
    """Take a run and its actions off every list, before the actions are deleted.

    If the run's labels are not known, that takes a scan.
    """
    if given is None:
        its_action = labels.c.pk.in_(select(actions.c.pk).where(actions.c.run_pk == run_pk))
        its = case((labels.c.list == "runs", labels.c.pk == run_pk), else_=its_action)
        tx.run(delete(labels).where(labels.c.tenant == tx.tenant, its))
    for each in digests(given or {}):
        this = {"whose": tx.tenant, "target": run_pk, "which": each}
        tx.run(_DROP_RUN, this | {"among": "runs"})
        for name in "actions", "pending":
            tx.run(_DROP_ACTIONS_OF_RUN, this | {"among": name})


def of_label(parameter: str, among: ListName) -> tuple[Any, list[Any]]:
    """Return the pk column of one label's list, and the conditions that select that list."""
    listed = labels.alias(f"of_{parameter}")
    where = listed.c.tenant == TENANT, listed.c.label == bindparam(parameter)
    return listed.c.pk, [*where, listed.c.list == literal_column(f"'{among}'")]
