"""A step reads a grant and then its record. On PostgreSQL, another process may commit between the two."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from fsm_agent import Approval, Orchestrator, tool
from fsm_agent.evidence import verify
from fsm_agent.store import grants
from tests.support.evidence import EVIDENCE, PUBLIC_KEY, sql

pytestmark = pytest.mark.slow


@tool(approval=Approval(standing=True))
def pay(amount: int) -> str:
    return "paid"


@pytest.fixture
def fsm(postgres_url):
    with Orchestrator(postgres_url, tools=[pay], evidence=EVIDENCE) as fsm:
        yield fsm


@pytest.fixture
def after_the_next_read(monkeypatch):
    """Has work done, once, just after a step has read its grants."""
    read, todo = grants._read, []

    def read_and_work(*args, **options):
        found = read(*args, **options)
        if todo:
            todo.pop()()
        return found

    monkeypatch.setattr(grants, "_read", read_and_work)
    return todo.append


def submit(fsm, key, **options):
    return fsm.submit("pay", {"amount": 5}, key=key, **options)


@pytest.mark.parametrize(("uses", "status", "used"), [(2, "done", 2), (1, "waiting", 1)])
def test_a_draw_between_the_reads_is_no_forgery(fsm, after_the_next_read, caplog, uses, status, used):
    fsm.grant(pay, by="dana", expires=600, uses=uses)
    after_the_next_read(lambda: submit(fsm, "other"))

    assert submit(fsm, "k", drive=False).status == "ready"
    assert (submit(fsm, "k").status, fsm.grants(active=None)[0].used) == (status, used)
    assert "does not count" not in caplog.text and not verify(fsm, [PUBLIC_KEY]).problems


@pytest.mark.parametrize("end", ["revoked", "removed"])
def test_a_grant_that_ends_between_the_reads_covers_nothing_and_is_no_forgery(
    fsm, after_the_next_read, caplog, end
):
    grant = fsm.grant(pay, by="dana", user="sam", expires=600)
    ends = {"revoked": lambda: fsm.revoke(grant.id, by="dana"), "removed": lambda: fsm.delete_user("sam")}
    after_the_next_read(ends[end])

    assert submit(fsm, "k", user="sam", drive=False).status == "waiting"
    assert "does not count" not in caplog.text


@pytest.mark.plain
def test_a_forged_grant_that_is_put_right_between_the_reads_covers_nothing(fsm, after_the_next_read):
    fsm.grant(pay, by="dana", expires=600, where={"amount": {"lt": 3}})
    edit = "UPDATE fsm_agent_grants SET data = replace(data, :old, :new)"
    sql(fsm, edit, old='"lt":3', new='"lt":9')
    after_the_next_read(lambda: sql(fsm, edit, old='"lt":9', new='"lt":3'))

    assert submit(fsm, "k", drive=False).status == "waiting"


def test_a_start_that_has_waited_for_the_grant_finds_the_record_of_the_draw_before_it(
    fsm, after_the_next_read, caplog
):
    fsm.grant(pay, by="dana", expires=600)
    first, second = (submit(fsm, key, drive=False).run_id for key in "ab")
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
    others = []

    def let_another_queue_up():
        others.append(pool.submit(fsm.drive, second))
        while not (sql(fsm, waiting) or others[0].done()):
            time.sleep(0.01)

    with ThreadPoolExecutor() as pool:
        after_the_next_read(let_another_queue_up)
        assert fsm.drive(first).state == others[0].result().state == "done"
    assert fsm.grants()[0].used == 2
    assert "does not count" not in caplog.text and not verify(fsm, [PUBLIC_KEY]).problems
