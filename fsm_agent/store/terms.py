"""The index of runs by their words, and by the people who are involved in them.

The index holds digests, and it only narrows a list down. Each run that it gives is checked again, since a
word may have become a secret, and a person with the right role may still be refused.

An encrypted database indexes only the words of labels. Even keyed digests of other words would show how often
each occurs, and which runs share it.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

from sqlalchemy import BigInteger, Double, bindparam, delete

from fsm_agent.core.checkpoint import Checkpoint, Head
from fsm_agent.core.draft import Draft
from fsm_agent.store import hours
from fsm_agent.store.sql import InsertNew, Statement, Transaction, Writes, is_listed, listed
from fsm_agent.store.tables import terms
from fsm_agent.values import data, involvement, policy, words
from fsm_agent.values.actions import Action, Actor

# An offer is a term for those who may settle a pending action, and the time from which they may.
Offer = tuple[int, float]

_ALWAYS = 0.0
_RUN_PK, _SINCE = bindparam("target", type_=BigInteger), bindparam("from_time", type_=Double)
_ADD = InsertNew(terms, lambda dialect: listed(dialect, "digests", BigInteger).add_columns(_RUN_PK, _SINCE))
_DROP = Statement(
    lambda dialect: delete(terms).where(
        is_listed(dialect, terms.c.term, "digests"), terms.c.run_pk == _RUN_PK, terms.c.since == _SINCE
    )
)
_REMOVE = Statement(lambda _: delete(terms).where(terms.c.run_pk == _RUN_PK))
_KEEP_ONLY = Statement(
    lambda dialect: delete(terms).where(
        terms.c.run_pk == _RUN_PK, ~is_listed(dialect, terms.c.term, "digests"), ~hours.IN_RANGE
    )
)


def term(tenant: str, kind: str, text: str = "") -> int:
    """Return the number under which a text is indexed. It is part of the stored format."""
    digest = blake2b(f"{tenant}\n{kind}\n{text}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big", signed=True)


def of_words(tenant: str, found: Iterable[str]) -> set[int]:
    return {term(tenant, "word", each) for each in set(found) if each != words.END_OF_TEXT}


def of_people(tenant: str, names: Iterable[str | None]) -> set[int]:
    return {term(tenant, "person", policy.person(each)) for each in names if each}


def of_actor(tenant: str, actor: Actor) -> list[int]:
    """Return the terms under which the runs that involve this person are listed."""
    offered = [term(tenant, "audience", each) for each in policy.audience_names(actor)]
    return [*of_people(tenant, [actor.name]), term(tenant, "anyone"), *offered]


def people(head: Head) -> tuple[str, ...]:
    return involvement.people(head, head.deciders)


def offers(tenant: str, action: Action, run: involvement.Owned) -> set[Offer]:
    if involvement.is_for_owners(action, run):  # The run is listed for its owners in any case.
        return {(term(tenant, "audience", policy.OPERATOR), _ALWAYS)}
    if (audience := policy.audience(action)) is None:
        return {(term(tenant, "anyone"), _ALWAYS)}
    return {
        (term(tenant, "audience", who), _ALWAYS if since == action.created_at else since.timestamp())
        for who, since in audience.items()
    }


def of_step(tx: Transaction, before: Checkpoint, draft: Draft) -> Writes:
    """Return the writes that keep the index right after a step. Most steps need none."""
    run, tenant, is_new = draft.run, before.tenant, not before.version
    lasting = hours.of_step(before, draft)
    if found := _new_words(tx, draft, is_new):
        lasting |= of_words(tenant, found)
    if (named := people(run.head)) != (known := people(before.head)):
        lasting |= of_people(tenant, set(named).difference(known))
    made, withdrawn = _changed_offers(before, run)
    if not (lasting or made or withdrawn):
        return []
    made.update((each, _ALWAYS) for each in lasting)
    return [*_writes(_ADD, run.pk, made), *_writes(_DROP, run.pk, withdrawn)]


def _new_words(tx: Transaction, draft: Draft, is_new: bool) -> list[str]:
    run = draft.run
    has_input = is_new or any("input" in line.payload for line in draft.lines)
    if tx.keyring:
        return words.of_labels(run.head.labels, run.secrets) if has_input else []
    found = words.of_run(run.agent, run.head.labels, run.input, run.secrets) if has_input else []
    for action in draft.actions.values():
        if action.id in draft.opened or action.proposed_args is not None:
            found += words.of_action(action, run.secrets)
    return found


def _changed_offers(before: Checkpoint, after: Checkpoint) -> tuple[set[Offer], set[Offer]]:
    """Return the offers of the actions that have opened, and those that no pending action makes any more."""
    tenant, was_pending, is_pending = before.tenant, before.pending, after.pending
    if not (was_pending or is_pending):
        return set(), set()
    # A question is offered anew when its run gains its first owner.
    old = {(each.id, involvement.is_for_owners(each, before.head)): each for each in was_pending}
    new = {(each.id, involvement.is_for_owners(each, after.head)): each for each in is_pending}
    made = {offer for each in new.keys() - old.keys() for offer in offers(tenant, new[each], after.head)}
    withdrawn = {
        offer for each in old.keys() - new.keys() for offer in offers(tenant, old[each], before.head)
    }
    for action in new.values():
        if not withdrawn:
            break
        withdrawn -= offers(tenant, action, after.head)
    return made, withdrawn


def _writes(statement: Statement, run_pk: int, entries: set[Offer]) -> Writes:
    return [
        (statement, {"target": run_pk, "from_time": at, "digests": each}) for at, each in by_time(entries)
    ]


def by_time(entries: Iterable[tuple[int, float]]) -> list[tuple[float, str]]:
    """Return each time with its terms as a JSON list, so that one statement can write them all."""
    grouped: dict[float, list[int]] = {}
    for each, at in entries:
        grouped.setdefault(at, []).append(each)
    return [(at, data.dumps(each)) for at, each in grouped.items()]


def remove(tx: Transaction, run_pk: int) -> None:
    tx.run(_REMOVE, {"target": run_pk})


def keep_only(tx: Transaction, run_pk: int, kept: Iterable[int]) -> None:
    """Remove the run's terms, but for these and for its hours."""
    every_hour = hours.between(tx.tenant, None, None)
    tx.run(_KEEP_ONLY, {"target": run_pk, "digests": data.dumps(list(kept)), **every_hour})


def of_word(parameter: str) -> tuple[Any, list[Any]]:
    """Return the pk column of the runs that have one word, and the conditions that select them."""
    entries = terms.alias(f"of_{parameter}")
    return entries.c.run_pk, [entries.c.term == bindparam(parameter, type_=BigInteger)]


def of_one_term(parameter: str) -> tuple[Any, list[Any]]:
    """Do as `of_word` for one of a person's terms. A run may be listed more than once."""
    pk, where = of_word(parameter)
    return pk, [*where, pk.table.c.since <= bindparam("now")]


def of_person(dialect: str, parameter: str) -> tuple[Any, list[Any]]:
    """Do as `of_word` for all of a person's terms, which the parameter has as a JSON list."""
    entries = terms.alias(f"of_{parameter}")
    theirs = is_listed(dialect, entries.c.term, parameter)
    return entries.c.run_pk, [theirs, entries.c.since <= bindparam("now")]
