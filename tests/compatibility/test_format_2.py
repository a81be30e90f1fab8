"""The migration to format 2 gives the rows of release 1 what today's rules need."""

import json

import pytest
from alembic import command
from sqlalchemy import MetaData, Table, func, insert, inspect, select, text
from sqlalchemy.exc import DBAPIError

from fsm_agent import Actor, InvalidTransition, NotAllowed
from fsm_agent.store import schema, tables
from fsm_agent.store.engines import open_engine
from tests.support.agents import refused
from tests.support.crashes import sql
from tests.support.format_1_policies import FINANCE, agents
from tests.support.frozen import STORED

VISITOR = Actor("visitor")


@pytest.fixture
def stored(url):
    engine, _ = open_engine(url)
    with engine.begin() as connection:
        command.upgrade(schema.alembic_config(connection), "0001")
        for name, rows in json.loads((STORED / "format-1/policies.json").read_bytes()).items():
            connection.execute(insert(Table(name, MetaData(), autoload_with=connection)), rows)
        for table in (tables.runs, tables.actions) if engine.name == "postgresql" else ():
            connection.execute(select(func.setval(f"{table.name}_pk_seq", func.max(table.c.pk))))
    engine.dispose()
    return url


@pytest.fixture
def fsm(stored, connect):
    return connect(*agents()).tenant("acme")


def test_a_process_of_release_1_can_load_no_run_after_the_upgrade(stored, connect):
    # Release 1 begins each step by reading these columns, and checks the schema's version only as it starts.
    load = "SELECT pk, id, agent, state, version, epoch, wake_at, head, root_pk, tenant FROM fsm_agent_runs"
    assert sql(stored, load)
    connect()
    with pytest.raises(DBAPIError, match="epoch"):
        sql(stored, load)


def test_the_upgrade_locks_readers_out_at_its_start_so_that_none_can_deadlock_it_later(postgres_url):
    exclusive = text(
        "SELECT relname FROM pg_locks JOIN pg_class ON oid = relation "
        "WHERE pid = pg_backend_pid() AND mode = 'AccessExclusiveLock'"
    )
    engine, _ = open_engine(postgres_url)
    with engine.begin() as connection:
        schema.run_revisions(connection, "0001")
        old_tables = set(inspect(connection).get_table_names())
    with engine.begin() as connection:
        schema.run_revisions(connection, "0002")
        at_first = old_tables.intersection(connection.scalars(exclusive))
        schema.run_revisions(connection)
        at_last = old_tables.intersection(connection.scalars(exclusive))
    engine.dispose()
    assert at_first == at_last == {"fsm_agent_runs", "fsm_agent_actions"}


def test_requesters_are_passed_down_to_children_and_deciders_up(stored, connect):
    # The fixture has no follow-up to a parent, so its hold is made into one.
    sql(
        stored,
        """UPDATE fsm_agent_journal SET "trigger" = 'follow_up', actor = 'fay' WHERE "trigger" = 'hold'""",
    )
    fsm = connect(*agents()).tenant("acme")
    (child,) = fsm.runs(parent_id="held")

    assert [fsm.get(each).decided_by for each in ("doubt", "answer", "held")] == [
        (FINANCE.name,),
        ("ann",),
        (),
    ]
    heads = dict(sql(stored, "SELECT id, head FROM fsm_agent_runs"))
    requesters = [json.loads(heads[each]).get("requesters") for each in ("held", child.id, "answer", "doubt")]
    assert requesters == [["fay"], ["fay"], ["ann"], None]


def test_doubts_and_undos_are_for_those_who_could_approve_their_call(fsm):
    fsm.drive("retried")
    fsm.cancel("booked")
    doubts = [fsm.get(each).pending[0] for each in ("doubt", "cancelled", "retried", "booked", "failed-undo")]

    assert fsm.pending(actor=VISITOR, kind="in_doubt") == []
    assert sorted(map(repr, fsm.pending(actor=FINANCE, kind="in_doubt"))) == sorted(map(repr, doubts))
    assert [each.doubt.can_retry for each in doubts] == [True, False, True, True, True]
    with refused(fsm, InvalidTransition):
        fsm.resolve(doubts[1].id, "retry", by=FINANCE)
    for doubt in doubts:
        with refused(fsm, NotAllowed):
            fsm.resolve(doubt.id, "happened", by=VISITOR)
        assert fsm.resolve(doubt.id, "happened", by=FINANCE).state in ("done", "cancelled")


def test_a_held_parent_holds_its_child(fsm):
    (action,) = fsm.get("held").pending
    fsm.approve(action.id, by=FINANCE)
    assert fsm.get(action.run_id).state == "resuming"
    assert [each.kind for each in fsm.unhold("held").pending] == ["in_doubt"]


def test_secrets_stay_masked(fsm):
    for run_id in "argument", "answer":
        run = fsm.answer(fsm.get(run_id).pending[0].id, "yes", by="ann")
        assert run.pending[0].prompt == "Is ********** right?"
